//! What a picture is painted with. Hue means depth and nothing else, except that red marks a fault.

/// No ramp tells 30 depths apart, so a few well separated colours repeat.
pub const DEPTH_COLOURS: u32 = 6;

/// A role that a palette gives a colour. Where lines meet, the later ink wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ink(pub(super) u8);

/// Each ink's name, and its 0xRRGGBB in the light and the dark theme.
const INKS: [(&str, u32, u32); Ink::COUNT] = [
    ("empty", 0xedeae3, 0x2a2d35),
    ("active", 0xffffff, 0x474c59),
    ("depth-0", 0xef7a5c, 0xea775a),
    ("depth-1", 0x569be6, 0x5496df),
    ("depth-2", 0xf9cd62, 0xefc45e),
    ("depth-3", 0x74cfbb, 0x6cc5b2),
    ("depth-4", 0xa385d0, 0x9f81ca),
    ("depth-5", 0xcfe6f7, 0xc0d8ea),
    ("plain", 0xb9b1a4, 0xa09a90),
    ("fault", 0xd81e3c, 0xff4d67),
    ("defect", 0x14161c, 0xffffff),
    ("halo", 0xffffff, 0x14161c),
    ("grid", 0xd9d5cb, 0x3a3e49),
    ("outline", 0x23262f, 0x101217),
];

impl Ink {
    pub const COUNT: usize = 14;
    pub const EMPTY: Self = Self(0);
    /// An empty cell inside the active call's square.
    pub const ACTIVE: Self = Self(1);
    /// A tile that no call laid, and so has no depth.
    pub const PLAIN: Self = Self(8);
    pub const FAULT: Self = Self(9);
    /// The defect, and the marks drawn over the board.
    pub const DEFECT: Self = Self(10);
    /// The contrasting edge that keeps a mark readable on any tile.
    pub const HALO: Self = Self(11);
    pub const GRID: Self = Self(12);
    pub const OUTLINE: Self = Self(13);

    pub const fn of_depth(depth: u32) -> Self {
        Self(2 + (depth % DEPTH_COLOURS) as u8)
    }

    /// In the order of a [`Palette`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub const fn name(self) -> &'static str {
        INKS[self.0 as usize].0
    }

    #[inline(always)]
    pub(super) const fn is_blank(self) -> bool {
        self.0 <= Self::ACTIVE.0
    }
}

/// A colour for each ink, as the bytes red, green, blue and alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette(pub [[u8; 4]; Ink::COUNT]);

impl Palette {
    pub fn standard(dark: bool) -> Self {
        Self(INKS.map(|(_, light_rgb, dark_rgb)| {
            ((if dark { dark_rgb } else { light_rgb }) << 8 | 0xff).to_be_bytes()
        }))
    }

    #[inline]
    pub fn rgba(&self, ink: Ink) -> [u8; 4] {
        self.0[ink.0 as usize]
    }

    /// As CSS and SVG write it.
    pub fn css(&self, ink: Ink) -> String {
        let rgba = u32::from_be_bytes(self.rgba(ink));
        if rgba & 0xff == 0xff { format!("#{:06x}", rgba >> 8) } else { format!("#{rgba:08x}") }
    }
}

//! The colours that a theme has, and that an author may replace.

use std::fmt::Write;

use super::Ink;

/// Red, green, blue and alpha.
pub type Rgba = [u8; 4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// Black line art on white.
    Print,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Light, Self::Dark, Self::Print];

    pub const fn name(self) -> &'static str {
        ["light", "dark", "print"][self as usize]
    }
}

/// Each fixed ink's name, and its 0xRRGGBB in each theme.
const INKS: [(Ink, &str, [u32; 3]); 8] = [
    (Ink::EMPTY, "empty", [0xe9e9ef, 0x262932, 0xffffff]),
    (Ink::ACTIVE, "active", [0xd5d8e8, 0x3a3f4d, 0xffffff]),
    (Ink::PLAIN, "plain", [0xb3b0b8, 0x858493, 0xffffff]),
    (Ink::FAULT, "fault", [0xd4112c, 0xff3b4e, 0x555555]),
    (Ink::DEFECT, "defect", [0x14161c, 0xffffff, 0x000000]),
    (Ink::HALO, "halo", [0xffffff, 0x0c0d11, 0xffffff]),
    (Ink::GRID, "grid", [0xfbfaf7, 0x191b21, 0xffffff]),
    (Ink::OUTLINE, "outline", [0x23262f, 0x101217, 0x000000]),
];

/// The depths that an author can give a colour. Deeper ones repeat them.
const OWN_DEPTHS: [&str; 6] = ["depth-0", "depth-1", "depth-2", "depth-3", "depth-4", "depth-5"];

/// A theme, and the colours that replace its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    pub theme: Theme,
    /// For each of [`Self::named`]. One with no alpha is left to the theme.
    pub custom: [Rgba; INKS.len() + OWN_DEPTHS.len()],
}

impl From<Theme> for Palette {
    fn from(theme: Theme) -> Self {
        Self { theme, ..Self::default() }
    }
}

impl Palette {
    /// The inks that an author can colour.
    pub fn named() -> impl Iterator<Item = (Ink, &'static str)> {
        let depth = |nth: usize| (Ink::of_depth(nth as u32), OWN_DEPTHS[nth]);
        (0..INKS.len() + OWN_DEPTHS.len()).map(move |nth| {
            INKS.get(nth).map_or_else(|| depth(nth - INKS.len()), |&(ink, name, _)| (ink, name))
        })
    }

    fn slot(ink: Ink) -> usize {
        match ink.depth() {
            Some(depth) => INKS.len() + depth as usize % OWN_DEPTHS.len(),
            None => INKS.iter().position(|known| known.0 == ink).unwrap_or(0),
        }
    }

    /// The author's colour for an ink. Line art has none.
    pub(super) fn chosen(&self, ink: Ink) -> Option<Rgba> {
        Some(self.custom[Self::slot(ink)]).filter(|colour| colour[3] > 0 && self.theme != Theme::Print)
    }

    /// The colour of an ink that is not a depth's.
    pub(super) fn fixed(&self, ink: Ink) -> Rgba {
        self.chosen(ink).unwrap_or(opaque(INKS[Self::slot(ink)].2[self.theme as usize]))
    }
}

pub(super) const fn opaque(rgb: u32) -> Rgba {
    (rgb << 8 | 0xff).to_be_bytes()
}

/// `share` of the way from one colour to another. A share outside 0 to 1 stops at the nearer colour.
pub(super) fn mix(from: Rgba, to: Rgba, share: f64) -> Rgba {
    const PAIR: u32 = 0x00ff_00ff;
    let amount = if share < 1.0 { (share * 256.0) as u32 } else { 256 };
    let (from, to) = (u32::from_le_bytes(from), u32::from_le_bytes(to));
    let even = (from & PAIR) * (256 - amount) + (to & PAIR) * amount;
    let odd = (from >> 8 & PAIR) * (256 - amount) + (to >> 8 & PAIR) * amount;
    (even >> 8 & PAIR | odd & !PAIR).to_le_bytes()
}

/// As CSS and SVG write a colour, less its alpha.
pub fn css(colour: Rgba) -> String {
    let mut text = String::new();
    let _ = write!(text, "#{:06x}", u32::from_be_bytes(colour) >> 8);
    text
}

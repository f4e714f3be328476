//! Painted frames as a looping GIF. Each frame stores only the pixels that changed.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::{Ink, Palette};

/// The colour index that leaves the previous frame's pixel showing.
const UNCHANGED: u8 = 255;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: usize,
    colours: Vec<[u8; 3]>,
    nearest: FxHashMap<[u8; 4], u8>,
    shown: Vec<u8>,
}

/// Every ink exactly, and the blends that anti-aliasing makes of it with the inks of lines and marks.
fn colour_table(palette: &Palette) -> Vec<[u8; 3]> {
    let blend = |under: Ink, over: Ink, fifths: u32| {
        let channel = |ink, i: usize| u32::from(palette.rgba(ink)[i]);
        [0, 1, 2].map(|i| ((channel(under, i) * (5 - fifths) + channel(over, i) * fifths) / 5) as u8)
    };
    let mut colours: Vec<_> = Ink::all().map(|ink| blend(ink, ink, 0)).collect();
    for over in [Ink::OUTLINE, Ink::DEFECT, Ink::HALO] {
        colours.extend(Ink::all().flat_map(|under| (1..5).map(move |fifths| blend(under, over, fifths))));
    }
    colours
}

impl Animation {
    /// For frames `size` pixels square, painted with `palette`.
    pub fn new(size: u16, palette: &Palette) -> Result<Self, EncodingError> {
        let colours = colour_table(palette);
        let mut table = colours.concat();
        table.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), size, size, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let size = usize::from(size);
        Ok(Self {
            encoder,
            size,
            colours,
            nearest: FxHashMap::default(),
            shown: vec![UNCHANGED; size * size],
        })
    }

    fn index(&mut self, pixel: [u8; 4]) -> u8 {
        let distance =
            |colour: &[u8; 3]| (0..3).map(|i| u32::from(colour[i].abs_diff(pixel[i])).pow(2)).sum::<u32>();
        let search =
            || (0..).zip(&self.colours).min_by_key(|(_, colour)| distance(colour)).map_or(0, |(i, _)| i);
        *self.nearest.entry(pixel).or_insert_with(search)
    }

    /// Adds a frame of RGBA bytes, to be shown for `delay` hundredths of a second. One that changes
    /// nothing, as when the work is out of view, is left out unless it is a `pause`.
    pub fn push(&mut self, rgba: &[u8], delay: u16, pause: bool) -> Result<(), EncodingError> {
        let size = self.size;
        let mut changes = vec![UNCHANGED; size * size];
        let ([mut top, mut left], [mut bottom, mut right]) = ([size - 1; 2], [0; 2]);
        let mut last = None;
        for (at, &pixel) in rgba.as_chunks::<4>().0.iter().enumerate().take(size * size) {
            let index = match last {
                Some((same, index)) if same == pixel => index,
                _ => last.insert((pixel, self.index(pixel))).1,
            };
            if self.shown[at] != index {
                (self.shown[at], changes[at]) = (index, index);
                let (y, x) = (at / size, at % size);
                (top, bottom, left, right) = (top.min(y), y, left.min(x), right.max(x));
            }
        }
        if top > bottom && !pause {
            return Ok(());
        }
        // A pause with no change is one transparent pixel.
        let (bottom, right) = (bottom.max(top), right.max(left));
        let cropped = (top..=bottom).flat_map(|y| &changes[y * size..][left..=right]).copied().collect();
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            left: left as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            buffer: Cow::Owned(cropped),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

//! Painted frames as a looping GIF. Each frame stores only the pixels that changed, in colours of its own.

use std::borrow::Cow;
use std::cmp::Reverse;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::Rgba;

/// No painted pixel is transparent, so this can stand for one that the previous frame has right.
const UNCHANGED: Rgba = [0; 4];
const MOST_COLOURS: usize = 256;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: usize,
    shown: Vec<Rgba>,
}

/// A colour table, and each pixel's place in it. [`UNCHANGED`] comes first, then the commonest colours;
/// the rest, which are traces of anti-aliasing, take the nearest of those.
fn index(pixels: &[Rgba]) -> (Vec<u8>, Vec<u8>) {
    let runs = || pixels.chunk_by(|a, b| a == b);
    let mut counts = FxHashMap::from_iter([(UNCHANGED, usize::MAX)]);
    for run in runs().filter(|run| run[0] != UNCHANGED) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colours: Vec<Rgba> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| (Reverse(counts[colour]), *colour));
    let table = &colours[..colours.len().min(MOST_COLOURS)];
    let place = |(rank, colour): (usize, &Rgba)| {
        let distance =
            |nth: &usize| (0..3).map(|i| u32::from(table[*nth][i].abs_diff(colour[i])).pow(2)).sum::<u32>();
        let nearest = if rank < table.len() { Some(rank) } else { (1..table.len()).min_by_key(distance) };
        (*colour, nearest.unwrap_or(0) as u8)
    };
    let places: FxHashMap<Rgba, u8> = colours.iter().enumerate().map(place).collect();
    let mut indices = Vec::with_capacity(pixels.len());
    runs().for_each(|run| indices.resize(indices.len() + run.len(), places[&run[0]]));
    (table.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect(), indices)
}

impl Animation {
    /// For frames `size` pixels square.
    pub fn new(size: u16) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), size, size, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let size = usize::from(size);
        Ok(Self { encoder, size, shown: vec![UNCHANGED; size * size] })
    }

    /// Adds a frame of RGBA bytes, to be shown for `delay` hundredths of a second. One that changes
    /// nothing, as when the work is out of view, is left out unless it is a `pause`.
    pub fn push(&mut self, rgba: &[u8], delay: u16, pause: bool) -> Result<(), EncodingError> {
        let size = self.size;
        let mut changes = vec![UNCHANGED; size * size];
        let ([mut top, mut left], [mut bottom, mut right]) = ([size - 1; 2], [0; 2]);
        for (at, &pixel) in rgba.as_chunks::<4>().0.iter().enumerate().take(size * size) {
            if self.shown[at] != pixel {
                (self.shown[at], changes[at]) = (pixel, pixel);
                let (y, x) = (at / size, at % size);
                (top, bottom, left, right) = (top.min(y), y, left.min(x), right.max(x));
            }
        }
        if top > bottom && !pause {
            return Ok(());
        }
        // A pause with no change is one transparent pixel.
        let (bottom, right) = (bottom.max(top), right.max(left));
        let cropped: Vec<_> =
            (top..=bottom).flat_map(|y| &changes[y * size..][left..=right]).copied().collect();
        let (table, indices) = index(&cropped);
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(0),
            top: top as u16,
            left: left as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            palette: Some(table),
            buffer: Cow::Owned(indices),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

//! Numbers as ready-made text, and the buffer that they are copied into.

use std::io::{self, Write};

/// A number's digits and a space, with their length in the last byte. The fixed size makes a copy
/// one machine move.
#[derive(Clone, Copy, Default)]
pub(super) struct Numeral([u8; Self::SIZE]);

impl Numeral {
    pub const SIZE: usize = 16;

    pub fn new(number: u32) -> Self {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number).as_bytes();
        let mut bytes = [b' '; Self::SIZE];
        bytes[..digits.len()].copy_from_slice(digits);
        bytes[Self::SIZE - 1] = digits.len() as u8 + 1;
        Self(bytes)
    }

    #[inline]
    fn len(&self) -> usize {
        usize::from(self.0[Self::SIZE - 1]) % Self::SIZE
    }

    /// Copies it to `room[at..]` and returns where it ends. The bytes after that are overwritten.
    #[inline]
    pub fn put(&self, room: &mut [u8], at: usize) -> usize {
        room[at..at + Self::SIZE].copy_from_slice(&self.0);
        at + self.len()
    }
}

/// Fills `numerals` with `first`, `first + 1` and so on.
pub(super) fn count_from(first: u32, mut numerals: &mut [Numeral]) {
    let mut number = first;
    while !numerals.is_empty() {
        // Within a hundred only the last two digits change, so the rest is copied.
        let (ending, span) = if number < 100 { (0, 1) } else { (number % 100, 100) };
        let hundred = Numeral::new(number - ending);
        let (run, rest) = numerals.split_at_mut(numerals.len().min((span - ending) as usize));
        let at = hundred.len().saturating_sub(3);
        for (numeral, ending) in run.iter_mut().zip(&ENDINGS[ending as usize..]) {
            *numeral = hundred;
            if span > 1 {
                numeral.0[at..at + 2].copy_from_slice(ending);
            }
        }
        number += run.len() as u32;
        numerals = rest;
    }
}

/// "00" to "99".
const ENDINGS: [[u8; 2]; 100] = {
    let mut endings = [[0; 2]; 100];
    let mut i = 0;
    while i < 100 {
        endings[i] = [b'0' + i as u8 / 10, b'0' + i as u8 % 10];
        i += 1;
    }
    endings
};

/// Gathers text and passes it on in chunks. Unlike a `BufWriter`, it lends out its spare room.
pub(super) struct Chunks<'a> {
    out: &'a mut dyn Write,
    bytes: Vec<u8>,
    len: usize,
}

impl<'a> Chunks<'a> {
    const SIZE: usize = 48 << 10;

    /// For appends of at most `numerals` numerals each.
    pub fn new(out: &'a mut dyn Write, numerals: usize) -> Self {
        Self { out, bytes: vec![0; Self::SIZE + (numerals + 1) * Numeral::SIZE], len: 0 }
    }

    /// `fill` writes whole lines at the start of its argument, and returns their length.
    #[inline]
    pub fn append(&mut self, fill: impl FnOnce(&mut [u8]) -> usize) -> io::Result<()> {
        self.len += fill(&mut self.bytes[self.len..]);
        if self.len >= Self::SIZE { self.drain() } else { Ok(()) }
    }

    pub fn drain(&mut self) -> io::Result<()> {
        self.out.write_all(&self.bytes[..std::mem::take(&mut self.len)])
    }
}

//! What is written in one place of a grid or a list: a number, or a name such as `A` or `*`.

use rustc_hash::FxHashMap;

/// Names take the lowest values, so that a million labels are a million plain integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::judge) struct Label(i32);

impl Label {
    const FIRST_WORD: i32 = i32::MIN + 128;
    const FIRST_NUMBER: i32 = i32::MIN + (1 << 23);

    /// Stands in for text that cannot be a label.
    pub const PROSE: Self = Self(i32::MIN);
    /// A cell left empty.
    pub const BLANK: Self = Self::ascii(b' ');
    pub const ELLIPSIS: Self = Self(i32::MIN + 1);

    pub const fn ascii(symbol: u8) -> Self {
        Self(i32::MIN + symbol as i32)
    }

    #[inline]
    pub fn of_number(number: i64) -> Option<Self> {
        i32::try_from(number).ok().filter(|&number| number >= Self::FIRST_NUMBER).map(Self)
    }

    #[inline]
    pub fn number(self) -> Option<i32> {
        (self.0 >= Self::FIRST_NUMBER).then_some(self.0)
    }

    /// Numbers rank as numbers, and single letters as in the alphabet.
    #[inline]
    pub fn rank(self) -> i64 {
        self.0.into()
    }

    /// Whether it comes just after `earlier`, as 4 does after 3 and B after A.
    pub fn follows(self, earlier: Self) -> bool {
        earlier.0.checked_add(1) == Some(self.0) && !(Self::FIRST_WORD..Self::FIRST_NUMBER).contains(&self.0)
    }

    /// Whether it is the kind of thing that programs fill an empty board with.
    #[inline]
    pub fn looks_empty(self) -> bool {
        let letter = || (self.0.wrapping_sub(i32::MIN) as u8).is_ascii_alphanumeric();
        matches!(self.0, 0 | -1) || (self.0 < Self::FIRST_WORD && !letter())
    }
}

/// Hands out the same label for the same name.
#[derive(Default)]
pub(super) struct Names<'a> {
    pub spellings: Spellings,
    labels: FxHashMap<&'a str, Label>,
    /// Whether [`Label::ELLIPSIS`] was handed out.
    pub elided: bool,
}

impl<'a> Names<'a> {
    /// Once there are more names than the largest board has tiles, the rest count as prose.
    pub fn label(&mut self, word: &'a str) -> Label {
        let next = Label::FIRST_WORD + self.spellings.0.len() as i32;
        match word.as_bytes() {
            &[symbol] => Label::ascii(symbol),
            _ if word == "..." || word == "…" => {
                self.elided = true;
                Label::ELLIPSIS
            }
            _ if next == Label::FIRST_NUMBER => Label::PROSE,
            _ => *self.labels.entry(word).or_insert_with(|| {
                self.spellings.0.push(word.chars().take(24).collect());
                Label(next)
            }),
        }
    }
}

/// The text behind the labels that are words, cut to a length that suits a message.
#[derive(Clone, Debug, Default)]
pub(in crate::judge) struct Spellings(Vec<Box<str>>);

impl Spellings {
    pub fn text(&self, label: Label) -> String {
        match label {
            Label::PROSE | Label::ELLIPSIS => "...".into(),
            Label(number @ Label::FIRST_NUMBER..) => number.to_string(),
            Label(word @ Label::FIRST_WORD..) => self.0[(word - Label::FIRST_WORD) as usize].to_string(),
            Label(symbol) => char::from((symbol - i32::MIN) as u8).into(),
        }
    }
}

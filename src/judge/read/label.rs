//! What is written in one place of a grid or a list: a number, or a name such as `A` or `*`.

use rustc_hash::FxHashMap;

use crate::judge::printable::printable;

/// Names take the lowest values, so that a million labels are a million plain integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::judge) struct Label(pub i32);

impl Label {
    const FIRST_NAME: i32 = i32::MIN + 128;
    const FIRST_NUMBER: i32 = i32::MIN + (1 << 21);

    /// Stands in for a stretch of text that cannot be a label.
    pub const PROSE: Self = Self::ascii(0);
    /// Prose that is one bare word, which a program may have printed for the defect.
    pub const WORD: Self = Self::ascii(1);
    pub const ELLIPSIS: Self = Self::ascii(2);
    /// A cell with no value.
    pub const BLANK: Self = Self::ascii(b' ');

    const fn ascii(symbol: u8) -> Self {
        Self(i32::MIN + symbol as i32)
    }

    #[inline]
    pub fn of_number(number: i64) -> Option<Self> {
        i32::try_from(number).ok().filter(|&number| number >= Self::FIRST_NUMBER).map(Self)
    }

    #[inline]
    pub fn number(self) -> Option<i32> {
        self.is_number().then_some(self.0)
    }

    #[inline]
    pub fn is_number(self) -> bool {
        self.0 >= Self::FIRST_NUMBER
    }

    #[inline]
    pub fn is_prose(self) -> bool {
        self <= Self::WORD
    }

    /// Its place among the [`Spellings`], if it is a name of more than one byte.
    pub fn name_index(self) -> Option<usize> {
        (Self::FIRST_NAME..Self::FIRST_NUMBER).contains(&self.0).then(|| (self.0 - Self::FIRST_NAME) as usize)
    }

    /// Whether it comes just after `earlier`, as 4 does after 3 and B after A.
    pub fn follows(self, earlier: Self) -> bool {
        earlier.0.checked_add(1) == Some(self.0) && self.name_index().is_none()
    }

    /// Whether it is the kind of thing that programs fill an empty board with.
    #[inline]
    pub fn looks_empty(self) -> bool {
        matches!(self.0, 0 | -1) || (self.0 < Self::FIRST_NAME && !(self.0 as u8).is_ascii_alphanumeric())
    }

    /// `name` spells the name at an index.
    pub fn text(self, name: impl FnOnce(usize) -> String) -> String {
        match self.name_index() {
            Some(index) => name(index),
            None if self.is_number() => self.0.to_string(),
            None if self <= Self::ELLIPSIS => "...".into(),
            None => char::from(self.0 as u8).into(),
        }
    }
}

/// Hands out the same label for the same name.
#[derive(Default)]
pub(super) struct Names<'a> {
    in_order: Vec<&'a str>,
    labels: FxHashMap<&'a str, Label>,
}

impl<'a> Names<'a> {
    /// Once the names run out, new ones count as prose, so that a log cannot fill the memory with them.
    pub fn label(&mut self, name: &'a str) -> Label {
        let next = Label::FIRST_NAME + self.in_order.len() as i32;
        match name.as_bytes() {
            &[symbol] => Label::ascii(symbol),
            _ if next == Label::FIRST_NUMBER => self.labels.get(name).copied().unwrap_or(Label::PROSE),
            _ => *self.labels.entry(name).or_insert_with(|| {
                self.in_order.push(name);
                Label(next)
            }),
        }
    }

    /// As far as the last name that `labels` use.
    pub fn spellings(&self, labels: &[Label]) -> Spellings {
        let labels = if self.in_order.is_empty() { &[] } else { labels };
        let used = labels.iter().filter_map(|label| label.name_index()).max().map_or(0, |last| last + 1);
        Spellings(self.in_order[..used].iter().map(|name| quote(name).into()).collect())
    }
}

/// The text behind the labels that are names.
#[derive(Clone, Debug, Default)]
pub(in crate::judge) struct Spellings(pub Vec<Box<str>>);

impl Spellings {
    pub fn text(&self, label: Label) -> String {
        label.text(|index| self.0[index].to_string())
    }
}

/// The user's text, short and safe enough for a message.
pub(in crate::judge) fn quote(text: &str) -> String {
    printable(&text.chars().take(24).collect::<String>()).into()
}

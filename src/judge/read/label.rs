//! What is written in one place of a grid or a list: a number, or a name such as `A` or `*`.

/// The names of more than one byte, in the order met.
pub type Names<'a> = indexmap::IndexSet<&'a str, rustc_hash::FxBuildHasher>;

/// Names take the lowest values, so that a million labels are a million plain integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub i32);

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

    /// Once the names run out, new ones count as prose, so that a log cannot fill the memory with them.
    pub fn of_name<'a>(name: &'a str, names: &mut Names<'a>) -> Self {
        let nth = |index: usize| Self(Self::FIRST_NAME + index as i32);
        match name.as_bytes() {
            &[symbol] => Self::ascii(symbol),
            _ if nth(names.len()).is_number() => names.get_index_of(name).map_or(Self::PROSE, nth),
            _ => nth(names.insert_full(name).0),
        }
    }

    pub fn number(self) -> Option<i32> {
        self.is_number().then_some(self.0)
    }

    pub fn is_number(self) -> bool {
        self.0 >= Self::FIRST_NUMBER
    }

    pub fn is_prose(self) -> bool {
        self <= Self::WORD
    }

    /// Its place among the [`Names`].
    pub fn name_index(self) -> Option<usize> {
        (Self::FIRST_NAME..Self::FIRST_NUMBER).contains(&self.0).then(|| (self.0 - Self::FIRST_NAME) as usize)
    }

    /// Whether it comes just after `earlier`, as 4 does after 3 and B after A.
    pub fn follows(self, earlier: Self) -> bool {
        earlier.0.checked_add(1) == Some(self.0) && self.name_index().is_none()
    }

    /// Whether it is the kind of thing that programs fill an empty board with.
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

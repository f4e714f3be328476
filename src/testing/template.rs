//! Text with placeholders for a board's size and defect.

use serde::Serialize;

use crate::Board;

/// What a placeholder tells the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Size,
    Row,
    Column,
}

struct Placeholder {
    name: &'static str,
    role: Role,
    value: fn(Board) -> u32,
}

const PLACEHOLDERS: [Placeholder; 8] = [
    Placeholder { name: "{k}", role: Role::Size, value: Board::k },
    Placeholder { name: "{side}", role: Role::Size, value: Board::side },
    Placeholder { name: "{row}", role: Role::Row, value: |board| board.defect().row },
    Placeholder { name: "{col}", role: Role::Column, value: |board| board.defect().col },
    Placeholder { name: "{row0}", role: Role::Row, value: |board| board.defect().row - 1 },
    Placeholder { name: "{col0}", role: Role::Column, value: |board| board.defect().col - 1 },
    Placeholder { name: "{up}", role: Role::Row, value: |board| board.side() - board.defect().row + 1 },
    Placeholder { name: "{up0}", role: Role::Row, value: |board| board.side() - board.defect().row },
];

/// Braces that hold no placeholder's name are plain text, so an argument may be a script.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Template(String);

impl Template {
    pub(super) fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// As typed on one line, with `\n` for a line break and `\t` for a tab.
    pub(super) fn unescaped(typed: &str) -> Self {
        Self(typed.replace("\\n", "\n").replace("\\t", "\t"))
    }

    /// As it would be typed on one line.
    pub fn escaped(&self) -> String {
        self.0.replace('\n', "\\n").replace('\t', "\\t")
    }

    /// Every placeholder, for a message.
    pub fn names() -> String {
        PLACEHOLDERS.map(|placeholder| placeholder.name).join(" ")
    }

    pub fn fill(&self, board: Board) -> String {
        let used = PLACEHOLDERS.iter().filter(|placeholder| self.0.contains(placeholder.name));
        used.fold(self.0.clone(), |text, Placeholder { name, value, .. }| {
            text.replace(name, &value(board).to_string())
        })
    }

    pub(super) fn gives(&self, role: Role) -> bool {
        PLACEHOLDERS.iter().any(|placeholder| placeholder.role == role && self.0.contains(placeholder.name))
    }

    pub(super) fn counts_from_zero(&self) -> bool {
        self.0.contains("{col0}")
    }

    /// The first word in braces that is no placeholder.
    pub(super) fn misspelling(&self) -> Option<&str> {
        let braced = self.0.match_indices('{').filter_map(|(at, _)| self.0[at..].split_inclusive('}').next());
        braced.filter(|word| word.ends_with('}')).find(|&word| {
            let name = &word[1..word.len() - 1];
            name.chars().all(char::is_alphanumeric) && PLACEHOLDERS.iter().all(|known| known.name != word)
        })
    }
}

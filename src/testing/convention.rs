//! How one program is given a board, and how its answer is read.

use serde::{Serialize, Serializer};

use super::{Spelling, Template};
use crate::Board;
use crate::judge::{Base, Format, Hints};

/// How the convention came to be known, and so how far to trust it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Provenance {
    /// The problem's statement.
    Judge,
    /// The user's template.
    Given,
    /// The program tiles boards rightly when they are spelled so.
    Found,
    /// Some of its answers are wrong, but they fit this clearly better than any other.
    Likely,
    /// Its answers do not settle it.
    Assumed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Convention {
    pub source: Provenance,
    /// For standard input.
    pub template: Template,
    /// What the template means, unless it is the user's.
    pub spelling: Option<Spelling>,
    /// What the program's list of tiles counts from. It is 1 for a grid.
    #[serde(serialize_with = "digit")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "0 | 1"))]
    pub output_base: Base,
    /// Whether trying showed a list of tiles, and not a grid.
    #[serde(skip)]
    pub listed: bool,
    #[serde(skip)]
    pub(super) arguments: Vec<Template>,
    #[serde(skip)]
    pub(super) format: Option<Format>,
}

impl Convention {
    pub(super) fn new(source: Provenance, template: Template) -> Self {
        let (spelling, output_base, listed) = (None, Base::One, false);
        Self { source, template, spelling, output_base, listed, arguments: Vec::new(), format: None }
    }

    pub(super) fn spelled(source: Provenance, spelling: Spelling) -> Self {
        Self { spelling: Some(spelling), ..Self::new(source, spelling.template()) }
    }

    /// The program's standard input for `board`.
    pub fn input(&self, board: Board) -> String {
        let text = self.template.fill(board);
        if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
    }

    pub fn arguments(&self, board: Board) -> Vec<String> {
        self.arguments.iter().map(|argument| argument.fill(board)).collect()
    }

    /// What the checker needs to judge the answer for `board`.
    pub fn hints(&self, board: Board) -> Hints {
        Hints { format: self.format, base: self.output_base, ..Hints::from(board) }
    }
}

fn digit<S: Serializer>(base: &Base, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8((*base == Base::One).into())
}

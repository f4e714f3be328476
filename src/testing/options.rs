//! What the user asks of a test.

use serde::Deserialize;

use super::template::Role;
use super::{Convention, Provenance, Spelling, Template};
use crate::RangeError;
use crate::judge::{Format, MAX_CHECK_K};

/// The judges' own limit.
const JUDGES_MAX_K: u32 = 10;
/// The largest board that fits the textbooks' 100 × 100 array.
const USUAL_MAX_K: u32 = 6;
/// An input fits in any pipe, so writing it never waits for the program.
const MAX_INPUT_BYTES: usize = 2000;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TestOptions {
    pub format: Option<Format>,
    /// A template for standard input.
    pub input: Option<String>,
    /// The program's arguments, which may have placeholders too.
    pub arguments: Vec<String>,
    pub max_k: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionsError {
    #[error(transparent)]
    MaxK(#[from] RangeError),
    #[error("the input is longer than {MAX_INPUT_BYTES} bytes")]
    TooLong,
    #[error("the input has {0}, which is no placeholder; they are {names}", names = Template::names())]
    UnknownPlaceholder(String),
    #[error("no placeholder gives the program {0}; they are {names}", names = Template::names())]
    NotGiven(&'static str),
}

impl TestOptions {
    pub(super) fn checked_max_k(&self) -> Result<u32, RangeError> {
        let max_k = self.max_k.unwrap_or(if self.format.is_some() { JUDGES_MAX_K } else { USUAL_MAX_K });
        RangeError::check("the largest k", max_k.into(), 1, MAX_CHECK_K.into()).map(|_| max_k)
    }

    /// The convention as far as the options settle it, or `None` if it must all be found.
    pub(super) fn convention(&self) -> Result<Option<Convention>, OptionsError> {
        let arguments: Vec<Template> = self.arguments.iter().map(Template::new).collect();
        if self.input.as_ref().is_some_and(|input| input.len() > MAX_INPUT_BYTES) {
            return Err(OptionsError::TooLong);
        }
        let given = self.input.as_deref().map(Template::unescaped);
        if let Some(word) = given.as_ref().and_then(Template::misspelling) {
            return Err(OptionsError::UnknownPlaceholder(word.to_owned()));
        }
        let roles = [(Role::Size, "the size"), (Role::Row, "the row"), (Role::Column, "the column")];
        let in_arguments = |role| arguments.iter().any(|argument| argument.gives(role));
        let mut convention = match (given, self.format) {
            (None, Some(format)) => Convention::spelled(Provenance::Judge, Spelling::of_judge(format)),
            (None, None) if !roles.iter().any(|&(role, _)| in_arguments(role)) => return Ok(None),
            (given, _) => Convention::new(Provenance::Given, given.unwrap_or_default()),
        };
        if let Some((_, what)) =
            roles.iter().find(|&&(role, _)| !convention.template.gives(role) && !in_arguments(role))
        {
            return Err(OptionsError::NotGiven(what));
        }
        (convention.arguments, convention.format) = (arguments, self.format);
        Ok(Some(convention))
    }
}

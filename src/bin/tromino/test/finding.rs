//! All that is known of one program once its test is over.

use tromino::Board;
use tromino::judge::{Verdict, check};
use tromino::testing::{Ending, Outcome, Session, TestSummary, TestVerdict};

use super::build::Unfit;

pub struct Finding<'a> {
    pub name: &'a str,
    pub boards: &'a [Board],
    pub summary: TestSummary,
    pub state: State<'a>,
}

pub enum State<'a> {
    Right,
    Failed(Box<Failed<'a>>),
    Unfit(Unfit),
}

/// The run on the smallest board that fails.
pub struct Failed<'a> {
    pub board: Board,
    pub input: String,
    pub arguments: Vec<String>,
    pub outcome: &'a Outcome,
    /// The checker's verdict on its output, unless that was endless.
    pub checked: Option<Verdict>,
    /// The compiler's.
    pub warnings: String,
}

impl<'a> Finding<'a> {
    pub fn tested(name: &'a str, session: &'a Session, warnings: &str) -> Self {
        let state = match session.failure().zip(session.convention()) {
            None => State::Right,
            Some((failure, convention)) => {
                let (board, outcome) = (failure.board, &failure.outcome);
                let is_endless = outcome.ending == Ending::Flood;
                State::Failed(Box::new(Failed {
                    board,
                    input: convention.input(board),
                    arguments: convention.arguments(board),
                    outcome,
                    checked: (!is_endless).then(|| check(&outcome.stdout, convention.hints(board)).into()),
                    warnings: warnings.to_owned(),
                }))
            }
        };
        Self { name, boards: session.boards(), summary: session.summary(), state }
    }

    pub fn unfit(name: &'a str, session: &'a Session, unfit: Unfit) -> Self {
        let summary = TestSummary { convention: None, ..session.summary() };
        Self { name, boards: session.boards(), summary, state: State::Unfit(unfit) }
    }

    pub fn is_right(&self) -> bool {
        matches!(self.state, State::Right)
    }

    pub fn verdict(&self) -> &'static str {
        if matches!(self.state, State::Unfit(_)) { "compile-error" } else { self.summary.verdict.name() }
    }

    pub fn failed(&self) -> Option<&Failed<'a>> {
        if let State::Failed(failed) = &self.state { Some(failed) } else { None }
    }

    /// One line on what went wrong, where the verdict does not say it all.
    pub fn reason(&self) -> Option<String> {
        match &self.state {
            State::Right => None,
            State::Unfit(Unfit { reason, log }) => Some(error_line(log).unwrap_or(reason).to_owned()),
            State::Failed(failed) => match (self.summary.verdict, &failed.checked) {
                (TestVerdict::Crash, _) => {
                    Some(error_line(&failed.outcome.stderr).unwrap_or(&failed.outcome.detail).to_owned())
                }
                (TestVerdict::Wrong, Some(Verdict::Unreadable { .. }))
                    if failed.outcome.stdout.trim().is_empty() =>
                {
                    Some("it printed nothing".to_owned())
                }
                (TestVerdict::Wrong, Some(Verdict::Unreadable { .. })) => {
                    Some("its output is unreadable".to_owned())
                }
                (TestVerdict::Wrong, Some(checked)) => {
                    let names: Vec<String> =
                        checked.english().causes.into_iter().map(|(name, _)| name).collect();
                    (!names.is_empty()).then(|| names.join(", or "))
                }
                _ => Some(failed.outcome.detail.clone()),
            },
        }
    }
}

/// What a compiler or an exception says, from its name on: `error: ...`, `IndexError: ...`.
fn error_line(log: &str) -> Option<&str> {
    let is_name = |word: &str| {
        let word = word.trim_end_matches(':');
        word == "error"
            || word == "undefined"
            || (word != "Exception" && (word.ends_with("Error") || word.ends_with("Exception")))
    };
    // Indented lines quote the source or the stack.
    log.lines().filter(|line| !line.starts_with(char::is_whitespace)).find_map(|line| {
        let name = line.split(' ').find(|word| is_name(word))?;
        Some(&line[line.find(name)?..])
    })
}

//! A short round of predictions about a real run, the same for everyone who has its seed.
//!
//! ```
//! use tromino::quiz::{Answer, Round, Setup};
//!
//! let round = Round::new(2024, Setup::default())?;
//! let first = &round.questions[0];
//! assert_eq!(first.grade(Answer::Cell(round.run.board.defect())), Ok(None));
//! # Ok::<(), tromino::RangeError>(())
//! ```

mod choices;
mod dice;
mod grade;
mod picture;
mod prompt;
mod question;
mod round;

pub use choices::Miscount;
pub use grade::{Answer, Grade, Mistake, WrongForm};
pub use picture::QuestionPicture;
pub use prompt::{Prompt, Quiz};
pub use question::{Ask, Input, Question, Solution};
pub use round::{K_RANGE, Round, Setup};

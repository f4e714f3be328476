//! Cuts text into rows of labels. A row is a line, unless brackets say otherwise.

use std::borrow::Cow;

use super::label::{Label, Names};
use super::token::{self, Token, is_colon, is_separator, narrow};
use crate::judge::findings::{MAX_CHECK_K, Unreadable};

/// Room for the largest board twice over, and for a list of it.
const MAX_LABELS: usize = 3 << (2 * MAX_CHECK_K);
const MAX_ROWS: usize = (1 << (2 * MAX_CHECK_K - 1)) - 2;

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub line: u32,
    start: u32,
    end: u32,
    /// How many of its labels are prose.
    pub prose: u32,
    /// A hash of that prose: rows printed by one statement have the same, and plain rows have 0.
    pub wording: u32,
}

impl Row {
    /// How many values it has.
    pub fn width(&self) -> usize {
        (self.end - self.start - self.prose) as usize
    }
}

#[derive(Default)]
pub struct Lexed<'a> {
    pub text: &'a str,
    pub rows: Vec<Row>,
    pub labels: Vec<Label>,
    pub names: Names<'a>,
}

impl Lexed<'_> {
    pub fn labels(&self, row: &Row) -> &[Label] {
        &self.labels[row.start as usize..row.end as usize]
    }

    /// The stretches of a row's values that no prose breaks.
    pub fn stretches(&self, row: &Row) -> impl DoubleEndedIterator<Item = &[Label]> {
        self.labels(row).split(|label| label.is_prose())
    }
}

pub fn lex(text: &str) -> Result<Lexed<'_>, Unreadable> {
    let mut lexer = Lexer { rest: text.trim_end_matches('\0'), line: 1, ..Lexer::default() };
    lexer.labels.reserve((text.len() / 4).min(MAX_LABELS));
    while !lexer.rest.is_empty() {
        lexer.plain_numbers();
        lexer.anything_else()?;
        if lexer.labels.len() > MAX_LABELS || lexer.rows.len() > MAX_ROWS {
            return Err(Unreadable::TooLarge);
        }
    }
    lexer.end_row();
    Ok(Lexed { text, rows: lexer.rows, labels: lexer.labels, names: lexer.names })
}

#[derive(Default)]
struct Lexer<'a> {
    rest: &'a str,
    line: u32,
    rows: Vec<Row>,
    labels: Vec<Label>,
    names: Names<'a>,
    row: Row,
    /// How many of the row's labels could be part of a ruled line.
    strokes: u32,
    /// How many labels there were when the innermost bracket opened, until a bracket closes.
    opened: Option<usize>,
    /// Whether the row goes on across lines, as far as the next closing bracket.
    is_joined: bool,
}

impl Lexer<'_> {
    /// Takes a run of spaces and unsigned numbers, which is nearly all of a large answer.
    fn plain_numbers(&mut self) {
        // The limit on labels is tested between runs, so none goes on for long.
        let bytes = &self.rest.as_bytes()[..self.rest.len().min(1 << 20)];
        let (mut labels, mut rest) = (std::mem::take(&mut self.labels), bytes);
        while let Some(word) = rest.first_chunk::<8>() {
            let digits = u64::from_le_bytes(*word) ^ 0x3030_3030_3030_3030;
            let others = (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
            let len = (others.trailing_zeros() / 8).min(7) as usize;
            let ends_line = word[len] == b'\n';
            if !ends_line && !matches!(word[len], b' ' | b'\t' | b',') {
                break;
            } else if len > 0 {
                labels.push(Label(value_of(digits << (64 - 8 * len))));
            }
            if ends_line {
                rest = &rest[len..];
                break;
            }
            rest = &rest[len + 1..];
        }
        (self.labels, self.rest) = (labels, &self.rest[bytes.len() - rest.len()..]);
    }

    fn anything_else(&mut self) -> Result<(), Unreadable> {
        let Some(c) = self.rest.chars().next() else { return Ok(()) };
        let mut after = &self.rest[c.len_utf8()..];
        match c {
            '\n' => self.end_line(),
            '\r' if !after.starts_with('\n') => self.end_line(),
            '\0' => return Err(Unreadable::NotText { line: self.line }),
            '[' | '{' | '(' => self.open(c, after),
            ']' | '}' | ')' => self.close(c, after),
            // A colour code.
            '\x1b' if after.starts_with('[') => {
                after = after[1..].trim_start_matches(|c| matches!(c, '0'..='?'));
                after = after.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(after);
            }
            _ if is_separator(c) => {}
            _ => after = &self.rest[self.empty_items().unwrap_or_else(|| self.word())..],
        }
        self.rest = after;
        Ok(())
    }

    /// Takes one word, and returns its length.
    fn word(&mut self) -> usize {
        let (raw, after) = self.rest.split_at(token::word_len(self.rest));
        let word: Cow<str> = if raw.is_ascii() { raw.into() } else { raw.chars().map(narrow).collect() };
        let next = after.trim_start_matches([' ', '"', '\'']);
        let is_caption = word.starts_with(char::is_alphabetic) && next.starts_with(is_colon);
        // A type's name is decoration: Node's Int32Array(4) with its length, and numpy's np.int64(3).
        let is_type = word.chars().all(|c| c.is_ascii_alphanumeric() || c == '.');
        if is_type && word.ends_with("Array") && after.starts_with('(') {
            return raw.len() + 1 + token::digits(&after[1..]);
        } else if let Some(value) = token::value(&word) {
            self.add(Token::Value(value));
        } else if token::is_name(&word) && !is_caption {
            self.strokes += u32::from(word.chars().all(|c| "-+_~*#—".contains(c)));
            let name = Label::of_name(raw, &mut self.names);
            self.add(if name.is_prose() { Token::Wordless } else { Token::Value(name) });
        } else if !(is_type && word.starts_with("np.")) {
            token::cut(&word, |token| self.add(token));
        }
        raw.len()
    }

    /// A stretch of prose is one label. A few short words just before it, as in "k, x and y", are part of it.
    fn add(&mut self, token: Token) {
        if let Token::Value(label) = token {
            return self.labels.push(label);
        } else if let Token::Prose(words) = token {
            let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
            self.row.wording = words.bytes().fold(self.row.wording, mix) | 1;
        }
        let row = &self.labels[self.row.start as usize..];
        let is_name = |label: &&Label| !label.is_prose() && !label.is_number();
        let short = row.iter().rev().take(4).take_while(is_name).count();
        let before = row.iter().nth_back(short);
        let goes_on = short < 4 && before.is_some_and(|label| label.is_prose());
        if goes_on || (short < 4 && before.is_none()) {
            self.labels.truncate(self.labels.len() - short - usize::from(goes_on));
        }
        self.labels.push(if goes_on || matches!(token, Token::Wordless) {
            Label::PROSE
        } else {
            Label::WORD
        });
        self.row.prose += u32::from(!goes_on);
    }

    /// Node prints a run of unset cells as `<3 empty items>`. Returns the length of that text.
    fn empty_items(&mut self) -> Option<usize> {
        let end = self.rest.strip_prefix('<')?.bytes().take(20).position(|byte| byte == b'>')?;
        let count: usize =
            self.rest[1..=end].trim_end_matches('s').strip_suffix(" empty item")?.parse().ok()?;
        self.labels.extend(std::iter::repeat_n(Label::BLANK, count.min(1 << MAX_CHECK_K)));
        Some(end + 2)
    }

    fn open(&mut self, bracket: char, after: &str) {
        if bracket != '(' && after.starts_with(['[', '{', '(']) {
            self.end_row();
        }
        self.opened = Some(self.labels.len());
        // numpy and Node wrap a long row, and a JSON printer gives each value a line.
        self.is_joined = bracket == '[' && after.bytes().find(|byte| b"[](){}:".contains(byte)) == Some(b']');
    }

    /// A group of values is a row if it is the last of a nest, or another like it follows.
    fn close(&mut self, bracket: char, after: &str) {
        self.is_joined = false;
        let Some(inside) = self.opened.take().and_then(|opened| self.labels.get(opened..)) else { return };
        let next = after.trim_start_matches([' ', ',', ';']);
        let ends = match bracket {
            ')' => inside.len() >= 3 && next.starts_with(['(', ')', ']']),
            _ => inside.len() >= 2 && next.starts_with(['[', '{', ']', '}']),
        };
        // An aside such as "(1-10)" is prose to its end.
        if bracket == ')' && inside.iter().any(|label| label.is_prose()) {
            self.add(Token::Wordless);
        }
        if ends {
            self.end_row();
        }
    }

    fn end_line(&mut self) {
        if !self.is_joined || self.labels.len() == self.row.start as usize {
            self.end_row();
        } else if self.row.line == 0 {
            self.row.line = self.line;
        }
        self.line += 1;
    }

    fn end_row(&mut self) {
        let Self { row, rows, labels, .. } = self;
        row.end = labels.len() as u32;
        if row.end - row.start > self.strokes || row.prose > 0 {
            rows.push(Row { line: if row.line == 0 { self.line } else { row.line }, ..*row });
        } else {
            labels.truncate(row.start as usize);
        }
        (self.row, self.strokes) = (Row { start: labels.len() as u32, ..Row::default() }, 0);
    }
}

/// The number that eight digit values spell, the first in the lowest byte. Three multiplications
/// join them in pairs, fours and eights, with no branch on the number's length.
fn value_of(digits: u64) -> i32 {
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000).wrapping_add(fours >> 32) as i32
}

//! Cuts text into rows of labels. A row is a line, unless brackets say otherwise.

use super::label::{Label, Names};
use super::token::{Token, is_separator, token};
use crate::judge::findings::{MAX_CHECK_K, Unreadable};

/// Room for the largest board twice over, and for a list of it.
const MAX_LABELS: usize = 3 << (2 * MAX_CHECK_K);
const MAX_ROWS: usize = (1 << (2 * MAX_CHECK_K - 1)) - 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub line: u32,
    pub start: u32,
    pub end: u32,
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
pub(super) struct Lexed<'a> {
    pub rows: Vec<Row>,
    pub labels: Vec<Label>,
    pub names: Names<'a>,
}

impl Lexed<'_> {
    pub fn labels(&self, row: &Row) -> &[Label] {
        &self.labels[row.start as usize..row.end as usize]
    }

    /// The values after all prose.
    pub fn tail(&self, row: &Row) -> &[Label] {
        self.labels(row).rsplit(|label| label.is_prose()).next().unwrap_or_default()
    }
}

/// The lines as the lexer counts them: a lone CR ends one too.
pub(in crate::judge) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

pub(super) fn lex(text: &str) -> Result<Lexed<'_>, Unreadable> {
    let text = text.trim_end_matches('\0');
    let mut lexer = Lexer { text, line: 1, ..Lexer::default() };
    lexer.lexed.labels.reserve((text.len() / 4).min(MAX_LABELS));
    while lexer.at < text.len() {
        lexer.plain_numbers();
        lexer.anything_else()?;
        if lexer.lexed.labels.len() > MAX_LABELS || lexer.lexed.rows.len() > MAX_ROWS {
            return Err(Unreadable::TooLarge);
        }
    }
    lexer.end_row();
    Ok(lexer.lexed)
}

#[derive(Default)]
struct Lexer<'a> {
    text: &'a str,
    at: usize,
    line: u32,
    lexed: Lexed<'a>,
    row: Row,
    /// How many of the row's labels could be part of a ruled line.
    strokes: u32,
    /// How many labels there were when the innermost bracket opened, until a bracket closes.
    opened: Option<usize>,
    /// The row goes on across lines as far as this closing bracket.
    joined_until: usize,
    /// Where the last colour code ended.
    coloured: usize,
}

impl Lexer<'_> {
    /// Takes a run of spaces and unsigned numbers, which is nearly all of a large answer.
    fn plain_numbers(&mut self) {
        // The limit on labels is tested between runs, so none goes on for long.
        let bytes = &self.text.as_bytes()[..self.text.len().min(self.at + (1 << 20))];
        let (mut labels, mut rest) = (std::mem::take(&mut self.lexed.labels), &bytes[self.at..]);
        while let Some(word) = rest.first_chunk::<8>() {
            let digits = u64::from_le_bytes(*word) ^ 0x3030_3030_3030_3030;
            let others = (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
            let len = (others.trailing_zeros() / 8).min(7) as usize;
            let number = || Label(value_of(digits << (64 - 8 * len)));
            match word[len] {
                b' ' | b'\t' | b',' if len == 0 => {}
                b' ' | b'\t' | b',' => labels.push(number()),
                b'\n' if len > 0 => {
                    labels.push(number());
                    rest = &rest[len..];
                    break;
                }
                _ => break,
            }
            rest = &rest[len + 1..];
        }
        (self.lexed.labels, self.at) = (labels, bytes.len() - rest.len());
    }

    fn anything_else(&mut self) -> Result<(), Unreadable> {
        let rest = &self.text[self.at..];
        let Some(c) = rest.chars().next() else { return Ok(()) };
        let mut len = c.len_utf8();
        match c {
            '\n' => self.end_line(),
            '\r' if !rest.starts_with("\r\n") => self.end_line(),
            '\0' => return Err(Unreadable::NotText { line: self.line }),
            '[' | '{' | '(' => self.open(c, &rest[1..]),
            ']' | '}' | ')' => self.close(c, &rest[1..]),
            '\x1b' if rest.starts_with("\x1b[") => {
                len = rest[2..].find(|c| !matches!(c, '0'..='?')).map_or(rest.len(), |end| end + 2);
                len += usize::from(rest[len..].starts_with(|c: char| c.is_ascii_alphabetic()));
                self.coloured = self.at + len;
            }
            '<' => len = self.empty_items(rest).unwrap_or_else(|| self.token()),
            _ if is_separator(c) => {}
            _ => len = self.token(),
        }
        self.at += len;
        Ok(())
    }

    fn token(&mut self) -> usize {
        let (done, rest) = self.text.split_at(self.at);
        let before = done.chars().next_back().filter(|_| self.at != self.coloured).unwrap_or(' ');
        let (token, len) = token(before, rest);
        match token {
            Token::Nothing => {}
            Token::Colon => self.prose(Label::PROSE),
            Token::Value(label) => self.lexed.labels.push(label),
            Token::Name(name) => {
                self.strokes += u32::from(name.chars().all(|c| "-+_~*#—".contains(c)));
                match self.lexed.names.label(name) {
                    Label::PROSE => self.prose(Label::PROSE),
                    label => self.lexed.labels.push(label),
                }
            }
            Token::Prose(words) => {
                let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
                self.row.wording = words.bytes().fold(self.row.wording, mix) | 1;
                self.prose(Label::WORD);
            }
        }
        len
    }

    /// A stretch of prose is one label. A few short words just before it, as in "k, x and y", are part of it.
    fn prose(&mut self, label: Label) {
        let labels = &mut self.lexed.labels;
        let row = &labels[self.row.start as usize..];
        let short =
            row.iter().rev().take(4).take_while(|label| !label.is_prose() && !label.is_number()).count();
        let before = row.len().checked_sub(short + 1).map(|at| row[at]);
        if short < 4 && before.is_some_and(Label::is_prose) {
            labels.splice(labels.len() - short - 1.., [Label::PROSE]);
            return;
        }
        if short < 4 && before.is_none() {
            labels.truncate(self.row.start as usize);
        }
        labels.push(label);
        self.row.prose += 1;
    }

    /// Node prints a run of unset cells as `<3 empty items>`. Returns the length of that text.
    fn empty_items(&mut self, rest: &str) -> Option<usize> {
        let end = rest.bytes().take(20).position(|byte| byte == b'>')?;
        let count: usize = rest[1..end].trim_end_matches('s').strip_suffix(" empty item")?.parse().ok()?;
        self.lexed.labels.extend(std::iter::repeat_n(Label::BLANK, count.min(1 << MAX_CHECK_K)));
        Some(end + 1)
    }

    fn open(&mut self, bracket: char, after: &str) {
        if bracket != '(' && after.starts_with(['[', '{', '(']) {
            self.end_row();
        }
        self.opened = Some(self.lexed.labels.len());
        // numpy and Node wrap a long row, and a JSON printer gives each value a line.
        if bracket == '[' {
            let inside = after.bytes().position(|b| b"[](){}:".contains(&b));
            if let Some(len) = inside.filter(|&len| after.as_bytes()[len] == b']') {
                self.joined_until = self.at + 1 + len;
            }
        }
    }

    /// A group of values is a row if it is the last of a nest, or another like it follows.
    fn close(&mut self, bracket: char, after: &str) {
        let Some(opened) = self.opened.take() else { return };
        let inside = self.lexed.labels.get(opened..).unwrap_or_default();
        let values = inside.len();
        // An aside such as "(1-10)" is prose to its end.
        if bracket == ')' && inside.iter().any(|label| label.is_prose()) {
            self.prose(Label::PROSE);
        }
        let next = after.trim_start_matches([' ', ',', ';']);
        let ends = match bracket {
            ')' => values >= 3 && next.starts_with(['(', ')', ']']),
            _ => values >= 2 && next.starts_with(['[', '{', ']', '}']),
        };
        if ends {
            self.end_row();
        }
    }

    fn end_line(&mut self) {
        if self.at >= self.joined_until || self.lexed.labels.len() == self.row.start as usize {
            self.end_row();
        } else if self.row.line == 0 {
            self.row.line = self.line;
        }
        self.line += 1;
    }

    fn end_row(&mut self) {
        let Self { row, lexed, .. } = self;
        row.end = lexed.labels.len() as u32;
        if row.end - row.start > self.strokes || row.prose > 0 {
            lexed.rows.push(Row { line: if row.line == 0 { self.line } else { row.line }, ..*row });
        } else {
            lexed.labels.truncate(row.start as usize);
        }
        self.row = Row { start: lexed.labels.len() as u32, ..Row::default() };
        self.strokes = 0;
    }
}

/// The number that eight digit values spell, the first in the lowest byte. Three multiplications
/// join them in pairs, fours and eights, with no branch on the number's length.
#[inline]
fn value_of(digits: u64) -> i32 {
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000).wrapping_add(fours >> 32) as i32
}

//! Tells numbers, names and prose apart. A word that is not one value is cut at its numbers.

use super::label::Label;

/// What languages and spreadsheets print for a value that they lack.
const PLACEHOLDERS: [&str; 8] = ["none", "null", "nil", "nan", "inf", "undefined", "n/a", "#n/a"];

pub enum Token<'a> {
    Value(Label),
    Prose(&'a str),
    /// Prose that says nothing of its row's wording, such as the colon that ends a prompt.
    Wordless,
}

/// The ASCII character that a full-width or typeset one stands for.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '−' | '–' => '-',
        '→' => '>',
        _ => c,
    }
}

/// It introduces a value, so the word before it is a caption and not a label.
pub fn is_colon(c: char) -> bool {
    matches!(narrow(c), ':' | '=' | '>')
}

/// What may stand between words: spaces, quotes, brackets, list punctuation and table frames.
pub fn is_separator(c: char) -> bool {
    if c.is_ascii_alphanumeric() {
        return false;
    }
    let is_unseen = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}') || c.is_control();
    let is_mark = matches!(narrow(c), ',' | ';' | '|' | '"' | '\'' | '`' | '(' | ')' | '[' | ']' | '{' | '}');
    c.is_whitespace() || is_unseen || is_mark || matches!(c, '、' | '【' | '】' | '¦' | '─'..='╿' | '‘'..='‟')
}

/// The value of a whole word that is a number, or that stands where one is lacking.
pub fn value(word: &str) -> Option<Label> {
    match word {
        "..." => Some(Label::ELLIPSIS),
        _ if number_len(word) == word.len() => whole_number(word),
        _ => PLACEHOLDERS.iter().any(|blank| blank.eq_ignore_ascii_case(word)).then_some(Label::BLANK),
    }
}

/// Whether a word could be a label: `A`, `T12`, `1F`, `*`, `■`, or a number of any size.
pub fn is_name(word: &str) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_lettered = stem == "-" || (stem.len() <= 2 && stem.chars().all(|c| c.is_ascii_alphabetic()));
    let is_hex = word.len() <= 4 && digits(word) > 0 && word.chars().all(|c| c.is_ascii_hexdigit());
    let is_symbol = word.chars().all(|c| c.is_ascii_punctuation() && !is_colon(c));
    // A picture may come with a variation selector, or as two undecodable bytes.
    let mut after = word.chars().skip(1);
    let is_short = after.next().is_none_or(|second| !second.is_alphabetic()) && after.next().is_none();
    let is_picture = is_short && word.chars().all(|c| !c.is_ascii());
    is_lettered || is_hex || is_symbol || is_picture
}

/// The length of the word that `text` starts with. A caption ends at its colon, so that what follows is read
/// as it would be alone: `x=None`, `shape=T1`.
pub fn word_len(text: &str) -> usize {
    let word = text.split(is_separator).next().unwrap_or_default();
    word.split_inclusive(is_colon).next().map_or(0, str::len)
}

/// Gives the numbers within a word such as `x=5`, and the prose around them.
pub fn cut(word: &str, mut give: impl FnMut(Token)) {
    let mut rest = word;
    while !rest.is_empty() {
        let after_digit = word[..word.len() - rest.len()].ends_with(|c: char| c.is_ascii_digit());
        let start = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
        // In "2024-01-02" it is a dash, but in "12-1 13" a narrow column has run into a defect.
        let is_dash = after_digit && start == 1 && &rest[1..][..digits(&rest[1..])] != "1";
        let is_sign = rest[..start].ends_with('-') && start < rest.len() && !is_dash;
        let (text, after) = rest.split_at(start - usize::from(is_sign));
        let number;
        (number, rest) = after.split_at(number_len(after));
        // A date, a time or a size such as 8*8 is not a row of values. Other punctuation is decoration.
        let is_joint = after_digit && !text.is_empty() && !number.is_empty();
        let words = text.trim_matches(|c: char| c.is_ascii_punctuation());
        if is_joint || !words.is_empty() {
            give(Token::Prose(words));
        }
        if text.contains(is_colon) || words.contains(|c: char| c.is_ascii_punctuation()) {
            give(Token::Wordless);
        }
        if !number.is_empty() {
            give(whole_number(number).map_or(Token::Prose("."), Token::Value));
        }
    }
}

pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of the number that `text` starts with, in any dress: `3`, `-1`, `3.`, `3.0`, `1.20e+01`.
fn number_len(text: &str) -> usize {
    let past = |at: usize| at + digits(&text[at..]);
    let whole = past(usize::from(text.starts_with('-')));
    let end = if text[whole..].starts_with('.') { past(whole + 1) } else { whole };
    match text.as_bytes()[end..] {
        _ if matches!(&text[..whole], "" | "-") => 0,
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => past(end + 2),
        _ => end,
    }
}

fn whole_number(number: &str) -> Option<Label> {
    let value: f64 = number.parse().ok()?;
    Some(Label(value as i32)).filter(|label| label.is_number() && f64::from(label.0) == value)
}

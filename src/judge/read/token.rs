//! Tells numbers, names and prose apart, one token at a time.

use super::label::Label;

/// What languages and spreadsheets print for a value that they lack.
const PLACEHOLDERS: [&str; 8] = ["none", "null", "nil", "nan", "inf", "undefined", "n/a", "#n/a"];

pub(super) enum Token<'a> {
    Value(Label),
    /// Short and standing alone, so it may be a label: `A`, `T12`, `*`, `■`.
    Name(&'a str),
    Prose(&'a str),
    /// Ends a caption or a prompt, and says nothing of its wording.
    Colon,
    /// Decoration.
    Nothing,
}

/// What may stand between values: spaces, quotes, brackets, list punctuation and table frames.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c, ',' | ';' | '|' | '"' | '\'' | '`' | '(' | ')' | '[' | ']' | '{' | '}')
        || matches!(
            c,
            '，' | '、' | '；' | '｜' | '（' | '）' | '［' | '］' | '【' | '】' | '｛' | '｝' | '¦'
        )
        || matches!(c, '\u{2500}'..='\u{257f}' | '\u{200b}'..='\u{200f}' | '‘'..='‟' | '\u{2060}' | '\u{feff}')
}

/// Introduces a value, so the word before it is a caption and not a label.
fn is_colon(c: char) -> bool {
    matches!(c, ':' | '=' | '>' | '：' | '＝' | '→')
}

fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '－' | '–')
}

fn digit(c: char) -> Option<u32> {
    c.to_digit(10).or_else(|| ('０'..='９').contains(&c).then(|| c as u32 - '０' as u32))
}

/// Whatever is not ASCII counts, since a prompt in another encoding decodes to anything at all.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || !(c.is_ascii() || is_separator(c) || is_colon(c) || is_minus(c) || digit(c).is_some())
}

fn span(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.find(|c| !wanted(c)).unwrap_or(text.len())
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c| digit(c).is_some())
}

/// The token at the start of `rest`, which is no separator, and its length.
/// `before` is the character before it.
pub(super) fn token(before: char, rest: &str) -> (Token<'_>, usize) {
    let after_digit = digit(before).is_some();
    let unsigned = rest.strip_prefix(is_minus).filter(|unsigned| starts_with_digit(unsigned));
    match unsigned {
        // In "2024-01-02" it is a dash, but in "12-1 13" a narrow column has run into a defect.
        Some(digits)
            if !after_digit || digits.strip_prefix('1').is_some_and(|end| !starts_with_digit(end)) =>
        {
            number(rest, rest.len() - digits.len())
        }
        _ if starts_with_digit(rest) => number(rest, 0),
        _ if rest.starts_with(is_letter) => placeholder(rest).unwrap_or_else(|| word(before, rest)),
        _ => placeholder(rest).unwrap_or_else(|| symbols(before, rest)),
    }
}

fn placeholder(text: &str) -> Option<(Token<'_>, usize)> {
    let word = PLACEHOLDERS.iter().find(|word| {
        let (start, after) = text.split_at_checked(word.len()).unwrap_or_default();
        start.eq_ignore_ascii_case(word) && after.chars().next().is_none_or(is_separator)
    })?;
    Some((Token::Value(Label::BLANK), word.len()))
}

/// A whole number in any dress: `3`, `-1`, `3.`, `3.0`, `1.20e+01`. `sign` is the length of its minus.
fn number(text: &str, sign: usize) -> (Token<'_>, usize) {
    let digits_at = |at: usize| at + span(&text[at..], |c| digit(c).is_some());
    let whole = digits_at(sign);
    let mut end = if text[whole..].starts_with('.') { digits_at(whole + 1) } else { whole };
    let exponent = ["e+", "e-", "E+", "E-"].iter().any(|mark| text[end..].starts_with(mark));
    if exponent && starts_with_digit(&text[end + 2..]) {
        end = digits_at(end + 2);
    }
    let hex = text.bytes().take(4).take_while(u8::is_ascii_hexdigit).count();
    if sign == 0 && hex > end && text[hex..].chars().next().is_none_or(is_separator) {
        return (Token::Name(&text[..hex]), hex);
    }
    let value = if text[whole..end].bytes().all(|byte| matches!(byte, b'.' | b'0')) {
        let grow = |value: i64, digit: u32| value.saturating_mul(10).saturating_add(digit.into());
        text[sign..whole].chars().filter_map(digit).fold(0, grow)
    } else {
        match text[sign..end].parse::<f64>() {
            Ok(value) if value == value as i64 as f64 => value as i64,
            _ => return (Token::Prose("."), end),
        }
    };
    let label = Label::of_number(if sign > 0 { -value } else { value });
    (label.map_or(Token::Name(&text[..end]), Token::Value), end)
}

fn word(before: char, text: &str) -> (Token<'_>, usize) {
    // A type's name is decoration: numpy's np.int64(3), and Node's Int32Array(4) with its length.
    let (name, after) =
        text.split_at(text.bytes().take(20).take_while(|&b| b.is_ascii_alphanumeric() || b == b'.').count());
    if name.starts_with("np.") {
        return (Token::Nothing, name.len());
    } else if let Some(length) = after.strip_prefix('(').filter(|_| name.ends_with("Array")) {
        return (Token::Nothing, name.len() + 1 + span(length, |c| c.is_ascii_digit()));
    }
    let letters = &text[..span(text, is_letter)];
    let short = match letters.is_ascii() {
        true => letters.len() <= 2,
        // A picture may come with a variation selector, or as two undecodable bytes.
        false => letters.chars().nth(2).is_none() && !letters.chars().skip(1).any(char::is_alphabetic),
    };
    let numbered =
        if short && letters.is_ascii() { span(&text[letters.len()..], |c| c.is_ascii_digit()) } else { 0 };
    let (name, after) = text.split_at(letters.len() + numbered);
    let alone = is_separator(before) && after.chars().next().is_none_or(is_separator);
    if short && alone && !after.trim_start_matches([' ', '"', '\'']).starts_with(is_colon) {
        (Token::Name(name), name.len())
    } else {
        (Token::Prose(letters), letters.len())
    }
}

fn symbols(before: char, text: &str) -> (Token<'_>, usize) {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let mut end = first + span(&text[first..], |c| !is_separator(c) && !is_letter(c) && digit(c).is_none());
    if end > first && text[..end].ends_with('-') && starts_with_digit(&text[end..]) {
        end -= 1;
    }
    let (run, after) = text.split_at(end);
    let token = if digit(before).is_some() && starts_with_digit(after) {
        // A date, a time or a size such as 8*8 is not a row of values.
        Token::Prose(run)
    } else if run.contains(is_colon) {
        Token::Colon
    } else if is_separator(before) && after.chars().next().is_none_or(is_separator) {
        if run == "..." { Token::Value(Label::ELLIPSIS) } else { Token::Name(run) }
    } else {
        Token::Nothing
    };
    (token, end)
}

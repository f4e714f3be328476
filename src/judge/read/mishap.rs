//! Text that is not an answer at all: source code, the report of a crash, or values run together.

use super::text::lines;

/// These signs stand near one end of a text, so a huge output costs no more than a small one.
const REACH: usize = 128 << 10;
const DECLARATIONS: [&str; 6] = ["def ", "int main", "void ", "function ", "fn ", "public static "];
const CRASHES: [&str; 11] = [
    "Traceback (most recent call last)",
    "File \"",
    ": error: ",
    "Exception in thread",
    "Segmentation fault",
    "段错误",
    "(core dumped)",
    "terminate called",
    "ERROR: AddressSanitizer",
    "panicked at",
    "Maximum call stack size exceeded",
];

fn first_line(text: &str, test: impl Fn(&str) -> bool) -> Option<u32> {
    let start = &text[..(0..=REACH.min(text.len())).rfind(|&end| text.is_char_boundary(end))?];
    lines(start).position(|line| test(line.trim())).map(|index| index as u32 + 1)
}

pub fn source_code(text: &str) -> Option<u32> {
    let declares = |line: &str| DECLARATIONS.iter().any(|word| line.starts_with(word)) && line.contains('(');
    first_line(text, |line| line.starts_with("#include") || declares(line))
}

/// Where the report of a crash starts.
pub fn crash(text: &str) -> Option<usize> {
    let mut end = text.len().saturating_sub(REACH)..text.len();
    let from = end.find(|&at| text.as_bytes()[at] > b'9' && text.is_char_boundary(at))?;
    let sign = from + CRASHES.iter().filter_map(|sign| text[from..].find(sign)).min()?;
    // The answer may have stopped in the middle of this line.
    let line = text[..sign].rfind('\n').map_or(0, |end| end + 1);
    Some(text[line..sign].find(|c: char| c.is_alphabetic() || c == '=').map_or(sign, |word| line + word))
}

/// A line of numbers in which one is too long to be a label or, among several such lines, a lone one.
pub fn run_together(text: &str) -> Option<u32> {
    let is_numeric = |line: &str| line.bytes().all(|byte| byte.is_ascii_digit() || b"- ".contains(&byte));
    let is_lone =
        |line: &str| is_numeric(line) && line.len() > 2 && !line.contains(' ') && !line.contains("--");
    let is_long = |word: &str| word.bytes().filter(u8::is_ascii_digit).count() > 8;
    let several = lines(text).take(64).filter(|line| is_lone(line.trim())).count() >= 3;
    first_line(text, |line| (is_numeric(line) && line.split(' ').any(is_long)) || (several && is_lone(line)))
}

//! Other people's text: its encoding, its lines, and quotations of it that are safe for a terminal.

use std::borrow::Cow;

/// UTF-8, or UTF-16 where a byte-order mark says so. Text in any other encoding loses its words and
/// keeps its numbers.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The lines as the lexer counts them: a lone CR ends one too.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The line that the byte at `offset` is on.
pub fn line_at(text: &str, offset: usize) -> u32 {
    let before = &text[..offset];
    lines(before).count() as u32 + u32::from(before.is_empty() || before.ends_with('\n'))
}

/// Spells out each control character, and each that turns the direction of the text, as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let is_safe =
        |c: char| !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_safe(c) { String::from(c) } else { c.escape_default().collect() }).collect()
}

/// Short and safe enough for a message.
pub fn quote(text: &str) -> String {
    printable(&text.chars().take(24).collect::<String>())
}

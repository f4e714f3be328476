//! Other people's text, made safe for a terminal.

use std::borrow::Cow;

/// Spells out each control character, and each that turns the direction of the text, as `\u{1b}`.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars().map(|c| if is_unsafe(c) { c.escape_default().collect() } else { String::from(c) }).collect()
}

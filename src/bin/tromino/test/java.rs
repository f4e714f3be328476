//! The two names that building a Java source needs: its file's, and its main class's.

use std::path::Path;
use std::{fs, io};

/// The name of the top-level public class.
pub fn public_class(source: &str) -> Option<&str> {
    let (mut rest, mut depth, mut words) = (source, 0, Vec::new());
    let in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
        let length = match first {
            '/' if rest.starts_with("//") => through("\n"),
            '/' if rest.starts_with("/*") => through("*/"),
            '"' | '\'' => literal_length(rest, first),
            _ if in_word(first) => rest.find(|c| !in_word(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        depth += i32::from(first == '{') - i32::from(first == '}');
        if depth == 0 && in_word(first) {
            words.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
    words.into_iter().skip_while(|&word| word != "public").skip_while(|&word| word != "class").nth(1)
}

fn literal_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let end = text[1..].find(|c| {
        let closes = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    });
    end.map_or(text.len(), |at| at + 2)
}

/// The full name of the first class under `folder` that has `main(String[])` among its constants.
pub fn main_class(folder: &Path) -> io::Result<Option<String>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            if let Some(class) = main_class(&path)? {
                return Ok(Some(format!("{name}.{class}")));
            }
            continue;
        }
        let class = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
        if class.contains("\0\x04main") && class.contains("([Ljava/lang/String;)V") {
            return Ok(Some(name.into_owned()));
        }
    }
    Ok(None)
}

#[test]
fn the_public_class_is_found_among_comments_strings_and_other_classes() {
    let source = r#"/* public class A */ // public class B
        class Cell { char c = '}'; String s = "\"} public class C"; public class D {} }
        public final class 棋盘{}"#;
    assert_eq!(public_class(source), Some("棋盘"));
    assert_eq!(public_class("class Main { public class Inner {} } /"), None);
}

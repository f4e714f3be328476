//! The little that has to be known of how LLVM spells its IR.

/// The characters of `text` outside quotes, each with its position and its depth in brackets.
fn outline(text: &str) -> impl Iterator<Item = (usize, u8, i32)> {
    let (mut depth, mut quoted) = (0, false);
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        quoted ^= byte == b'"';
        match byte {
            _ if quoted => return None,
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
        Some((at, byte, depth))
    })
}

/// The parts between the outermost commas, less the attached metadata and alignment.
pub fn operands(text: &str) -> Vec<&str> {
    let commas = outline(text).filter(|&(_, byte, depth)| byte == b',' && depth == 0).map(|(at, ..)| at);
    let mut start = 0;
    commas
        .chain([text.len()])
        .map(|end| text[std::mem::replace(&mut start, end + 1)..end].trim())
        .filter(|part| !part.is_empty() && !part.starts_with('!') && !part.starts_with("align "))
        .collect()
}

/// What stands in the brackets after the function's name, in a call or a definition.
pub fn arguments(code: &str) -> &str {
    let named = code.find('@').map_or("", |at| &code[at..]);
    let mut inside = outline(named).skip_while(|&(_, byte, _)| byte != b'(');
    match (inside.next(), inside.find(|&(.., depth)| depth == 0)) {
        (Some((open, ..)), Some((close, ..))) => &named[open + 1..close],
        _ => "",
    }
}

/// The type and the value of an operand such as `i32 noundef %top`.
pub fn typed(operand: &str) -> (&str, &str) {
    let kind = operand.split(' ').next().unwrap_or_default();
    let last_word = outline(operand).filter(|&(_, byte, depth)| byte == b' ' && depth == 0).last();
    let value = operand.find("getelementptr ").or(last_word.map(|(at, ..)| at + 1));
    (kind, &operand[value.unwrap_or(0)..])
}

pub fn is_integer(kind: &str) -> bool {
    matches!(kind, "i1" | "i8" | "i16" | "i32" | "i64")
}

/// The value of `name: value` in a metadata node.
pub fn field<'a>(node: &'a str, name: &str) -> Option<&'a str> {
    let fields = node.split_once('(')?.1.strip_suffix(')')?;
    operands(fields).into_iter().find_map(|part| part.strip_prefix(name)?.strip_prefix(": "))
}

pub fn parameter_name(operand: &str) -> String {
    unescape(typed(operand).1.trim_matches(['%', '"']).trim_end_matches(".coerce"))
}

/// A name's bytes beyond ASCII are written `\E6`.
pub fn unescape(name: &str) -> String {
    let mut parts = name.split('\\');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        let (hex, rest) = part.split_at_checked(2).unwrap_or(("", part));
        bytes.extend(u8::from_str_radix(hex, 16).into_iter().chain(rest.bytes()));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

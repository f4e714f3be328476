//! Which earlier lines of a call worked out the values that a later one uses.
//!
//! It goes by the names in the text, which serves C, C++ and Python alike, and by the lines that really ran.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::trace::Trace;

/// A call's statements further back than this many visits are not looked at.
const MAX_LOOK_BACK: usize = 20_000;
/// Brackets that stay open for longer are taken for a misreading.
const MAX_STATEMENT_LINES: usize = 12;

/// One line, or the lines over which a bracket stays open.
struct Statement<'a> {
    lines: RangeInclusive<u32>,
    is_indented: bool,
    words: Vec<&'a str>,
}

fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

/// Names, runs of operator signs, and single other signs, less what is quoted and any comment.
fn words(line: &str, is_python: bool) -> Vec<&str> {
    let code = line.split(if is_python { "#" } else { "//" }).next().unwrap_or_default();
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let is_sign = |c: char| "=<>!+-*/%&|^".contains(c);
    let mut words = Vec::new();
    for mut rest in code.split('"').step_by(2).map(str::trim_start) {
        while let Some(first) = rest.chars().next() {
            let goes_on = |c: char| is_letter(first) && is_letter(c) || is_sign(first) && is_sign(c);
            let length = rest.find(|c| !goes_on(c)).unwrap_or(rest.len()).max(first.len_utf8());
            words.push(&rest[..length]);
            rest = rest[length..].trim_start();
        }
    }
    words
}

fn statements(source: &str, is_python: bool) -> Vec<Statement<'_>> {
    let mut statements: Vec<Statement> = Vec::new();
    let mut open = 0;
    for (line, number) in source.lines().zip(1..) {
        let words = words(line, is_python);
        let count = |signs: &str| words.iter().filter(|word| signs.contains(**word)).count() as i32;
        let change = count("([") - count(")]");
        match statements
            .last_mut()
            .filter(|last| open > 0 && last.lines.clone().count() < MAX_STATEMENT_LINES)
        {
            Some(last) => {
                last.lines = *last.lines.start()..=number;
                last.words.extend(words);
                open += change;
            }
            None => {
                statements.push(Statement {
                    lines: number..=number,
                    is_indented: line.starts_with([' ', '\t']),
                    words,
                });
                open = change;
            }
        }
    }
    statements
}

impl<'a> Statement<'a> {
    fn names(&self) -> impl Iterator<Item = &'a str> {
        self.words.iter().copied().filter(|word| is_name(word))
    }

    /// Whether it spells out a table at the top level, where any call may use it.
    fn is_table(&self) -> bool {
        let values = self.words.iter().skip_while(|&&word| word != "=").skip(1);
        let is_spelled = values.clone().next().is_some_and(|word| "{[(".contains(word));
        !self.is_indented && is_spelled && values.filter(|&&word| word == ",").count() > 1
    }

    /// The names that it gives a value, whole or in part.
    fn assigned(&self) -> Vec<&'a str> {
        let mut assigned = Vec::new();
        let (mut targets, mut depth) = (Vec::new(), 0);
        for (at, &word) in self.words.iter().enumerate() {
            let is_test = ["==", "!=", "<=", ">="].iter().any(|test| word.starts_with(test));
            match word {
                "[" => depth += 1,
                "]" => depth -= 1,
                _ if depth > 0 => {}
                _ if is_name(word) => targets.push(word),
                "," | "." => {}
                _ if word.contains('=') && !is_test => assigned.append(&mut targets),
                "++" | "--" | ">>" => {
                    assigned.extend(targets.pop().into_iter().chain(self.words.get(at + 1).copied()))
                }
                _ => targets.clear(),
            }
        }
        // A declaration starts with its type, which other lines name too.
        assigned.retain(|word| !["int", "long", "bool", "auto", "const", "self"].contains(word));
        assigned
    }
}

/// The lines that gave their values to the stack's lines at `visit`, and to the lines in `tests`.
pub(super) fn sources(trace: &Trace, visit: usize, tests: &[u32], source: &str) -> BTreeSet<u32> {
    let is_python = trace.functions.first().is_some_and(|outermost| outermost.name == "<module>");
    let statements = statements(source, is_python);
    let statement = |line: u32| statements.get(statements.partition_point(|found| *found.lines.end() < line));
    let mut marked = BTreeSet::new();
    let (mut line, mut end) = (trace.visits[visit].line, visit);
    for call in trace.callers(trace.visits[visit].call).take(64) {
        let mut wanted: FxHashSet<&str> = statement(line).iter().flat_map(|found| found.names()).collect();
        // Other writes to the same array give this one nothing.
        if let Some(write) = statement(line).filter(|found| found.words.get(1) == Some(&"[")) {
            wanted.remove(write.words[0]);
        }
        // The line of this call whose helpers, met next on the way back, returned something that is wanted.
        let mut is_fed = false;
        let start = trace.calls[call].first_visit.max(end.saturating_sub(MAX_LOOK_BACK));
        for earlier in trace.visits[start..end].iter().rev() {
            let Some(found) = statement(earlier.line) else { continue };
            let activation = &trace.calls[earlier.call];
            let is_heading = earlier.line == trace.functions[activation.function].line;
            let is_helper = activation.parent == Some(call) && activation.owner != earlier.call;
            if is_heading || !(earlier.call == call || is_helper && is_fed) {
                continue;
            }
            let gives = found.assigned().iter().any(|name| wanted.contains(name))
                || is_helper && found.words.contains(&"return");
            if gives {
                marked.extend(found.lines.clone());
            }
            if gives || tests.contains(&earlier.line) {
                wanted.extend(found.names());
            }
            if !is_helper {
                is_fed = gives || tests.contains(&earlier.line);
            }
        }
        let tables = statements.iter().filter(|found| found.is_table());
        let used = tables.filter(|table| table.assigned().iter().any(|name| wanted.contains(name)));
        marked.extend(used.flat_map(|table| table.lines.clone()));
        (line, end) = (trace.calls[call].called_from, trace.calls[call].first_visit);
    }
    marked
}

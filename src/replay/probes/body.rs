//! Copies one of the program's functions, instruction by instruction, with probes between.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::syntax::{arguments, is_integer, operands, typed};

/// The outcome of a test that decides nothing by itself.
const NEITHER: u8 = 2;

/// How a value came about, as far as it matters for telling `board[i][j]`.
#[derive(Clone, Copy)]
enum Origin<'a> {
    /// `array[index]`, of an array, a pointer or a standard container.
    Element { array: &'a str, index: &'a str },
    /// The same place in the source as another value: a row that is loaded or decays, or a struct's field.
    Like(&'a str),
    /// `index` times the length of a row, in an array of variable length.
    Scaled { index: &'a str },
}

pub struct Body<'a, 'out> {
    out: &'out mut String,
    origins: FxHashMap<&'a str, Origin<'a>>,
    /// The line last reported in this block.
    line: Option<u32>,
    temporaries: u32,
}

impl<'a, 'out> Body<'a, 'out> {
    pub fn new(out: &'out mut String) -> Self {
        Self { out, origins: FxHashMap::default(), line: None, temporaries: 0 }
    }

    pub fn copy(&mut self, code: &str) {
        self.out.extend([code, "\n"]);
    }

    pub fn enter(&mut self, function: usize, parameters: &[&str]) {
        self.probe(&format!("enter(i32 {function})"));
        for (position, parameter) in parameters.iter().enumerate() {
            let (kind, value) = typed(parameter);
            if is_integer(kind) {
                let value = self.number(kind, value);
                self.probe(&format!("argument(i32 {position}, double {value})"));
            }
        }
    }

    pub fn instruction(&mut self, code: &'a str, line: Option<u32>) {
        let (name, rest) = match code.trim_start() {
            text if text.starts_with('%') => text.split_once(" = ").unwrap_or(("", text)),
            text => ("", text),
        };
        let (operation, rest) = rest.split_once(' ').unwrap_or((rest, ""));
        let parts = operands(rest);
        if !code.starts_with(' ') {
            self.line = None;
        }
        self.note_origin(name, operation, rest, &parts);

        // A bounds check is clang's own, and nothing may stand before a `phi` or inside a `switch`.
        let line = line.filter(|_| !code.contains("!nosanitize") && operation != "phi");
        if let Some(line) = line.filter(|_| !operation.starts_with(']')) {
            if !is_joint(operation, rest) && self.line.replace(line) != Some(line) {
                self.probe(&format!("line(i32 {line})"));
            }
            self.test(line, operation, &parts);
        }
        if operation == "ret" {
            self.probe("leave()");
        }
        self.copy(code);
        match (operation, &parts[..]) {
            ("store", [value, place]) => self.write(typed(place).1, typed(value)),
            ("call", _) => self.library_call(rest),
            _ => {}
        }
    }

    fn note_origin(&mut self, name: &'a str, operation: &str, rest: &'a str, parts: &[&'a str]) {
        let value = |operand: &&'a str| typed(operand).1;
        let origin = match (operation, parts) {
            ("getelementptr", [_, array, .., index]) if name.starts_with("%arrayidx") => (typed(index).0
                == "i32")
                .then(|| Origin::Element { array: value(array), index: value(index) }),
            ("getelementptr", [_, from, ..]) | ("load", ["ptr", from]) => Some(Origin::Like(value(from))),
            ("mul", [index, _]) if !name.starts_with("%mul") => Some(Origin::Scaled { index: value(index) }),
            ("call", _) if calls_method(rest, &["ixB", "2atB"]) => match &operands(arguments(rest))[..] {
                [array, index] if typed(index).0 == "i32" => {
                    Some(Origin::Element { array: value(array), index: value(index) })
                }
                _ => None,
            },
            _ => None,
        };
        self.origins.extend(origin.map(|origin| (name, origin)));
    }

    /// The array and the index, if `place` is an element of one.
    fn element(&self, place: &str) -> Option<(&'a str, &'a str)> {
        match *self.origins.get(place)? {
            Origin::Element { array, index } => match self.origins.get(index) {
                Some(&Origin::Scaled { index }) => Some((array, index)),
                _ => Some((array, index)),
            },
            Origin::Like(other) => self.element(other),
            Origin::Scaled { .. } => None,
        }
    }

    fn write(&mut self, place: &str, (kind, value): (&str, &str)) {
        let Some((array, index)) = self.element(place).filter(|_| kind != "ptr") else { return };
        let value = self.number(kind, value);
        self.probe(&match self.element(array) {
            Some((rows, row)) => format!("store(ptr {rows}, i32 {row}, i32 {index}, double {value})"),
            None => format!("slot(ptr {array}, i32 {index}, double {value})"),
        });
    }

    fn library_call(&mut self, call: &str) {
        let Some((_, first)) = operands(arguments(call)).first().map(|operand| typed(operand)) else {
            return;
        };
        if calls_method(call, &["9push_back", "12emplace_back"]) {
            self.probe(&format!("append(ptr {first})"));
        } else if call.contains("@llvm.memcpy") {
            self.write(first, ("struct", ""));
        }
    }

    fn test(&mut self, line: u32, operation: &str, parts: &[&str]) {
        let outcome = match (operation, parts) {
            ("br", [condition, then, otherwise]) => {
                let [then, otherwise] = [then, otherwise].map(|label| outcome_of(typed(label).1));
                self.temporary(&format!("select {condition}, i32 {then}, i32 {otherwise}"))
            }
            ("icmp" | "fcmp" | "select" | "switch", _) => NEITHER.to_string(),
            _ => return,
        };
        self.probe(&format!("test(i32 {line}, i32 {outcome})"));
    }

    /// A value as a `double`. Only whole numbers are told apart.
    fn number(&mut self, kind: &str, value: &str) -> String {
        match kind {
            "i1" => self.temporary(&format!("uitofp i1 {value} to double")),
            _ if is_integer(kind) => self.temporary(&format!("sitofp {kind} {value} to double")),
            _ => "0.0".to_owned(),
        }
    }

    fn temporary(&mut self, instruction: &str) -> String {
        self.temporaries += 1;
        let name = format!("%probe.{}", self.temporaries);
        let _ = writeln!(self.out, "  {name} = {instruction}");
        name
    }

    fn probe(&mut self, call: &str) {
        let _ = writeln!(self.out, "  call void @probe.{call}");
    }
}

/// Whether it calls a method of the standard library whose mangled name has one of `names` in it.
fn calls_method(call: &str, names: &[&str]) -> bool {
    let callee = call.split_once("@_ZNSt").and_then(|(_, rest)| rest.split('(').next());
    callee.is_some_and(|callee| names.iter().any(|name| callee.contains(name)))
}

/// Whether it only leads out of a block, and stands for nothing that the author wrote.
fn is_joint(operation: &str, rest: &str) -> bool {
    let joints = ["label %if.end", "label %for.inc", "label %cond.end"];
    operation == "br" && joints.iter().any(|joint| rest.starts_with(joint))
}

/// What it says of a test that the program goes on to this block.
fn outcome_of(label: &str) -> u8 {
    match label.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "%if.then" | "%cond.true" => 1,
        "%if.else" | "%if.end" | "%cond.false" => 0,
        _ => NEITHER,
    }
}

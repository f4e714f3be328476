//! Adds probes to the LLVM IR that clang makes of a C or C++ program, so that running it leaves a trace.
//!
//! The IR is unoptimized text with line tables. It keeps clang's own names for values and blocks, which
//! tell a subscript from other address arithmetic, and a test's true branch from its false one.

mod body;
mod syntax;

use std::fmt::Write;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::ProgramFunction;
use body::Body;
use syntax::{field, operands};

/// The name under which the program is given to clang.
const FILE: &str = "\"program\"";

/// The methods of the page's recorder, and their parameters.
const PROBES: [(&str, &str); 8] = [
    ("line", "i32"),
    ("enter", "i32"),
    ("argument", "i32, double"),
    ("leave", ""),
    ("test", "i32, i32"),
    ("store", "ptr, i32, i32, double"),
    ("slot", "ptr, i32, double"),
    ("append", "ptr"),
];

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Probed {
    pub ir: String,
    /// The program's own functions, in the order that the trace numbers them.
    pub functions: Vec<ProgramFunction>,
}

/// The module's numbered metadata, such as `!34` and its `!DILocation(line: 6, …)`.
struct Metadata<'a>(FxHashMap<&'a str, &'a str>);

impl<'a> Metadata<'a> {
    /// What a line of IR points at with its `!dbg`.
    fn of(&self, code: &str) -> Option<&'a str> {
        let id = code.rsplit_once("!dbg ")?.1.split([',', ' ']).next()?;
        self.0.get(id).copied()
    }

    fn line(&self, code: &str) -> Option<u32> {
        field(self.of(code)?, "line")?.parse().ok().filter(|&line| line > 0)
    }

    /// The name of the function that `code` defines, if the program's author wrote it.
    fn own_function(&self, code: &str) -> Option<&'a str> {
        let function = self.of(code).filter(|_| code.starts_with("define "))?;
        let file = self.0.get(field(function, "file")?)?;
        let is_own = field(file, "filename")? == FILE && !function.contains("DIFlagArtificial");
        let name = function.split_once("name: \"")?.1.split(['"', '<']).next()?;
        is_own.then_some(if name == "operator()" { "lambda" } else { name })
    }
}

pub fn add_probes(ir: &str) -> Probed {
    let numbered = ir.lines().filter(|code| code.starts_with('!'));
    let metadata = Metadata(numbered.filter_map(|code| code.split_once(" = ")).collect());
    let mut probed = Probed { ir: String::with_capacity(ir.len() * 5 / 4), functions: Vec::new() };
    let mut lines = ir.lines();
    while let Some(code) = lines.next() {
        probed.ir.extend([code, "\n"]);
        let Some(name) = metadata.own_function(code) else { continue };
        let parameters = operands(syntax::arguments(code));
        let mut body = Body::new(&mut probed.ir);
        body.copy(lines.next().unwrap_or_default());
        body.enter(probed.functions.len(), &parameters);
        for code in lines.by_ref().take_while(|&code| code != "}") {
            body.instruction(code, metadata.line(code));
        }
        body.copy("}");
        probed.functions.push(ProgramFunction {
            name: syntax::unescape(name),
            line: metadata.line(code).unwrap_or(1),
            parameters: parameters.iter().map(|text| syntax::parameter_name(text)).collect(),
        });
    }
    for (name, parameters) in PROBES {
        let import = format!(r#""wasm-import-module"="probe" "wasm-import-name"="{name}""#);
        let _ = writeln!(probed.ir, "declare void @probe.{name}({parameters}) {import}");
    }
    probed
}

//! Testing a program: the core against programs that are closures, and the command against real ones.

mod cli;
mod conventions;
mod limits;
mod session;

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use tromino::testing::{Ending, Job, Outcome, Session, TestOptions};

use crate::oracle::{self, Pos};

fn up_to(max_k: u32) -> TestOptions {
    TestOptions { max_k: Some(max_k), ..TestOptions::default() }
}

/// Drives a session to its end, one job at a time.
fn drive(options: TestOptions, mut program: impl FnMut(&Job) -> Outcome) -> Session {
    let mut session = Session::new(options).unwrap();
    while let Some(job) = session.next_job() {
        session.record(job.id, program(&job));
    }
    assert!(session.is_done());
    session
}

fn ended(ending: Ending, stderr: &str) -> Outcome {
    Outcome { ending, stderr: stderr.to_owned(), ..Outcome::finished(String::new()) }
}

fn numbers(text: &str) -> Vec<u64> {
    text.split([' ', ',', '\n']).filter_map(|word| word.parse().ok()).collect()
}

/// For an input that has k, then the row and the column from 1.
fn board(job: &Job) -> (u32, Pos) {
    let [k, row, col] = numbers(&job.input)[..] else { panic!("{job:?}") };
    (k as u32, (row, col))
}

fn grid(k: u32, defect: Pos) -> String {
    let line = |row: &Vec<u64>| row.iter().map(|label| format!("{label} ")).collect::<String>() + "\n";
    oracle::grid(k, defect, "rows").iter().map(line).collect()
}

/// A line `x y c` for each tile, counting from `base`.
fn list(k: u32, defect: Pos, base: u64) -> String {
    let line = |step: oracle::Step| {
        let (middle, hole) = ((step.top_left.0 + step.size / 2, step.top_left.1 + step.size / 2), step.hole);
        let (down, right) = (u64::from(hole.0 >= middle.0), u64::from(hole.1 >= middle.1));
        format!("{} {} {}\n", middle.0 - down - 1 + base, middle.1 - right - 1 + base, 1 + 2 * down + right)
    };
    oracle::events(k, defect, "rows", 0, usize::MAX)
        .into_iter()
        .filter(|step| step.tile.is_some())
        .map(line)
        .collect()
}

/// A right program that prints a grid, given `k`, `row` and `col` from 1.
const PYTHON: &str = "
n, g, t = 2**k, {(row, col): 0}, 0
def go(a, b, n):
    global t
    if n == 1: return
    h, t = n // 2, t + 1
    parts = [(a + i * h, b + j * h, (a + h - 1 + i, b + h - 1 + j)) for i in (0, 1) for j in (0, 1)]
    g.update({m: t for x, y, m in parts if not any(x <= r < x + h and y <= c < y + h for r, c in g)})
    for x, y, m in parts: go(x, y, h)
go(1, 1, n)
for r in range(n): print(*(g[r + 1, c + 1] for c in range(n)))
";

/// [`PYTHON`], with `twist` run once it has read its input.
fn python(twist: &str) -> String {
    format!("import sys\nk, row, col = map(int, sys.stdin.read().split())\n{twist}{PYTHON}")
}

/// A folder of programs, in which the command is run, with its scratch folders in `.tmp`.
struct Folder(TempDir);

struct Printed {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        std::fs::create_dir(folder.path().join(".tmp")).unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        folder
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tromino"));
        command.arg("test").args(args).current_dir(self.path()).env("TMPDIR", self.path().join(".tmp"));
        command
    }

    fn test(&self, args: &[&str]) -> Printed {
        Printed::by(&mut self.command(args))
    }

    fn count(&self, folder: &str) -> usize {
        self.path().join(folder).read_dir().unwrap().count()
    }
}

impl Printed {
    fn by(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), stdout, stderr }
    }

    /// These fields of each line of JSON.
    fn fields(&self, names: &[&str]) -> Value {
        let pick = |line: Value| names.iter().map(|&name| line[name].clone()).collect::<Value>();
        self.stdout.lines().map(|line| pick(serde_json::from_str(line).unwrap())).collect()
    }
}

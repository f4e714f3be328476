use serde_json::json;

use super::{Folder, Printed, python};

const TROMINO: &str = env!("CARGO_BIN_EXE_tromino");

/// It has a global named `size`, which C++17 refuses, and its board is on the stack.
const CPP: &str = r#"#include <cstdio>
#include <iterator>
using namespace std;
int size;
void go(int a, int b, int n, int x, int y) {
    if (n == 1) return;
    int h = n / 2, down = x >= a + h, right = y >= b + h;
    printf("%d %d %d\n", a + h - down, b + h - right, 1 + 2 * down + right);
    for (int i = 0; i < 2; i++) for (int j = 0; j < 2; j++) {
        bool own = i == down && j == right;
        go(a + i * h, b + j * h, h, own ? x : a + h - 1 + i, own ? y : b + h - 1 + j);
    }
}
int main() {
    volatile int board[2049][2049];
    int x, y;
    scanf("%d%d%d", &size, &x, &y);
    board[0][0] = 0;
    go(1, 1, 1 << size, x, y);
}
"#;

#[test]
fn a_folder_gets_a_row_for_each_source_and_one_bad_program_stops_none() {
    let folder = Folder::with(&[
        ("class/a.py", &python("if (k, row) == (2, 3): row = 1")),
        ("class/b.cpp", "int main() { oops }"),
        ("class/c/main.py", &python("assert col < 4")),
        ("class/d.cpp", CPP),
        ("class/e.py", "def f(:"),
        ("class/notes.txt", ""),
        ("class/._a.py", ""),
    ]);
    let printed = folder.test(&["--json", "--max-k", "2", "class", "class/notes.txt", "gone.py"]);
    assert_eq!(
        printed.fields(&["verdict", "passed", "total", "k", "row", "col"]),
        json!([
            ["wrong", 16, 20, 2, 3, 1],
            ["compile-error", 0, 20, null, null, null],
            ["crash", 16, 20, 2, 1, 4],
            ["right", 20, 20, null, null, null],
            ["compile-error", 0, 20, null, null, null],
            ["compile-error", 0, 20, null, null, null],
            ["compile-error", 0, 20, null, null, null],
        ])
    );
    assert_eq!(printed.fields(&["reason"])[2], json!(["AssertionError"]));
    assert_eq!((printed.code, &printed.stderr[..], folder.count(".tmp")), (1, "", 0));
}

#[test]
fn one_program_gets_its_convention_the_failing_input_and_the_checkers_report() {
    let source = python("k, row, col = k.bit_length() - 1, row + 1, col + 1\nif row == 4: row = 3");
    let Printed { code, stdout, .. } = Folder::with(&[("a.py", &source)]).test(&["--max-k", "2", "a.py"]);
    assert_eq!(code, 1);
    for part in [
        "a.py: wrong. It passed 16 of 20 boards.",
        "the side, then the row and column from 0, on one line",
        "    . . . .\n    x x x x\n",
        "k = 2, with the defect in row 4, column 1",
        "Its input:\n    4 3 0\n",
        "\nWrong",
    ] {
        assert!(stdout.contains(part), "{part:?} is not in\n{stdout}");
    }
}

#[test]
fn a_command_takes_placeholders_and_files_from_here_and_runs_elsewhere() {
    let folder =
        Folder::with(&[("a.py", &python("assert not __import__('os').listdir()\nopen('litter', 'w')"))]);
    let printed = folder.test(&["--max-k", "1", "--format", "b2163", "--", "python3", "a.py"]);
    assert_eq!((printed.code, folder.count("."), folder.count(".tmp")), (0, 2, 0), "{}", printed.stdout);

    let solve = "solve --format p1228 -k {k} --row {row} --col {col}".split(' ');
    let args: Vec<&str> = ["--json", "--", TROMINO].into_iter().chain(solve).collect();
    assert_eq!(folder.test(&args).fields(&["verdict", "passed"]), json!([["right", 114]]));
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::with(&[("a.cpp", ""), ("b.c", ""), ("c.py", ""), ("D.java", "")]);
    let printed = Printed::by(folder.command(&["."]).env("PATH", ""));
    assert!(
        ["g++", "gcc", "python", "javac"].iter().all(|tool| printed.stdout.contains(tool)),
        "{}",
        printed.stdout
    );
    assert_eq!(printed.code, 1);
}

#[test]
fn bad_usage_exits_with_2_before_anything_runs() {
    let folder = Folder::with(&[("a.py", "")]);
    let mistakes = [
        "gone.py",
        "--json --csv a.py",
        "--max-k 13 a.py",
        "--timeout 0 a.py",
        "--input {k} a.py",
        "-- no-such",
    ];
    for args in mistakes.iter().map(|args| args.split(' ').collect()).chain([Vec::new()]) {
        let printed = folder.test(&args);
        assert!(
            printed.code == 2 && printed.stdout.is_empty() && printed.stderr.contains("error"),
            "{args:?}"
        );
    }
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = ["=1+1", "@a", "007", "1-2", "张三, 2班.txt", "2024001.txt"];
    let folder = Folder::with(&names.map(|name| (name, "")));
    let csv = folder.test(&[&["--csv"], &names[..]].concat()).stdout;
    let rows =
        csv.strip_prefix("\u{feff}program,verdict,passed,total,tried,k,row,col,input,reason\r\n").unwrap();
    let cells: Vec<&str> =
        rows.lines().map(|row| row.split_once(",compile-error,0,114,").unwrap().0).collect();
    assert_eq!(cells, ["'=1+1", "'@a", "'007", "'1-2", "\"张三, 2班.txt\"", "2024001.txt"]);
}

#[cfg(unix)]
#[test]
fn control_characters_in_names_and_outputs_never_reach_the_terminal() {
    let (name, source) =
        ("a\x1b[2J\u{9b}\n.py", "print('\\x1b]0;x\\x07\\x9b')\nraise OSError('\\x1b[31m\\x7f')");
    let folder = Folder::with(&[(name, source), ("b\x1b.c", "\x1b[2J")]);
    for args in [&[name][..], &["b\x1b.c"], &["."], &["--json", "."], &["--csv", "."], &["gone\x1b"]] {
        let printed = folder.test(&[&["--max-k", "1", "--format", "b2163"], args].concat());
        let text = (printed.stdout + &printed.stderr).replace("\r\n", "\n");
        assert!(text.contains("1b") && !text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    }
    assert_eq!(
        folder.test(&["--json", "--max-k", "1", "--format", "b2163", name]).fields(&["program"]),
        json!([[name]])
    );
}

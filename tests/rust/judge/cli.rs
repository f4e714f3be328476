use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::{grid, list, plain};
use crate::oracle;

fn tromino(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tromino"));
    command.args(args.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit code, stdout and stderr.
fn run(args: &str, stdin: &str) -> (i32, String, String) {
    let mut child = tromino(args).spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn solve_takes_the_board_from_options_or_stdin_in_each_problems_own_order() {
    let printed = |rows| (0, plain(&rows), String::new());
    assert_eq!(run("solve --format p1228", "3\n2 7\n"), printed(list(3, (2, 7), "defect-first")));
    assert_eq!(run("solve --format B2163 -k 3 --row 2 --col 7", ""), printed(grid(3, (2, 7), "columns")));
    assert_eq!(run("solve --format b2163 --order rows", "3 2 7"), printed(grid(3, (2, 7), "rows")));
}

#[test]
fn trace_starts_at_any_step_of_the_largest_board() {
    let (_, out, _) = run("trace -k 30 --row 5 --col 9 --from 999999999999999999 --limit 8", "");
    let expected = oracle::events(30, (5, 9), "rows", 999_999_999_999_999_998, 8);
    assert_eq!(out.lines().count(), 8);
    for (line, step) in out.lines().zip(expected) {
        let event: Value = serde_json::from_str(line).unwrap();
        let (number, cells) = step.tile.map(|(number, cells)| (number.to_string(), cells)).unzip();
        let fields = ["step", "kind", "hole", "tile", "cells"].map(|name| &event[name]);
        assert_eq!(json!(fields), json!([step.step.to_string(), step.kind, step.hole, number, cells]));
    }
}

#[test]
fn check_gives_its_verdict_as_an_exit_code_and_as_json() {
    let answer = plain(&grid(2, (1, 3), "rows"));
    assert_eq!([run("check", &answer).0, run("check", "no answer").0], [0, 2]);
    let (code, out, _) = run("check --row 3 --col 1 --json", &answer);
    let verdict: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        (code, &verdict["verdict"], &verdict["firstWrongCall"]["step"]),
        (1, &json!("wrong"), &json!("3"))
    );
    assert_eq!(verdict["causes"], json!([{ "kind": "row-and-column-swapped" }]));
    assert_eq!(verdict["faults"][0], json!({ "kind": "covered-defect", "line": 3, "cells": [[3, 1]] }));
}

#[test]
fn check_counts_from_zero_when_told_to_and_says_so_when_that_would_fit() {
    let answer = plain(&grid(2, (3, 1), "rows"));
    let (code, out, _) = run("check --base 0 -k 2 --row 2 --col 0", &answer);
    assert!(code == 0 && out.contains("with its defect at (2, 0), counting from 0"), "{out}");
    assert!(run("check -k 2 --row 2 --col 0", "").1.contains("counted from 0"));
    assert!(run("check -k 2 --row 2 --col 1", &plain(&grid(2, (3, 2), "rows"))).1.contains("add --base 0"));
    assert!(
        run("check --base 0 -k 2 --row 4 --col 0", "")
            .1
            .contains("row must be a whole number from 0 to 3, not 4")
    );
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let said = run("check \x1b[2Jx", "").2 + &run("check --format b2163", "0 1\n1 \x1b]0;x\x071").1;
    assert!(said.contains("\\u{1b}[2Jx") && !said.contains(|c: char| c.is_control() && c != '\n'), "{said}");
}

#[test]
fn bad_requests_are_refused_with_the_reason() {
    for (args, reason) in [
        (
            "solve --format p1911 -k 16 --row 1 --col 1",
            "too large: k must be a whole number from 1 to 15, not 16\n",
        ),
        ("solve --format p1911 -k 3", "--row"),
        ("solve --format p1911", "three whole numbers"),
        ("trace -k 1 --row 1 --col 1 --from 5", "from 0 to 4"),
        ("check -k 13", "from 1 to 12"),
        ("check no-such-file", "cannot read no-such-file"),
    ] {
        let (code, out, err) = run(args, "");
        assert!(code == 2 && (out + &err).contains(reason), "{args}: {err}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in ["solve --format p1911 -k 15 --row 1 --col 1", "trace -k 30 --row 1 --col 1"] {
        let mut child = tromino(args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for args in ["solve --format p1228 -k 1 --row 1 --col 1", "trace -k 1 --row 1 --col 1"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = tromino(args).stdout(full).output().unwrap();
        assert!(output.status.code() == Some(2) && output.stderr.starts_with(b"error: cannot write"));
    }
}

#[test]
fn svg_draws_a_step_and_refuses_one_past_the_end() {
    let (code, out, _) = run("svg -k 2 --row 1 --col 1 --step 6 --labels order", "");
    assert_eq!((code, out.starts_with("<svg"), out.matches("<text").count()), (0, true, 2));
    let options =
        "--step end --depth 1 --highlight tile(4,4) --explode 1 --rulers --theme print --labels depth";
    let (code, out, error) = run(&format!("svg -k 3 --row 1 --col 1 {options}"), "");
    assert_eq!((code, out.matches("<text").count(), error.as_str()), (0, 5 + 2 * 8, ""));
    let (code, _, error) = run("svg -k 7 --row 1 --col 1 --labels order", "");
    assert!(code == 0 && error.contains("labels are left out"));
    let (code, _, error) = run("svg -k 2 --row 1 --col 1 --highlight cell(5,1)", "");
    assert!(code == 2 && error.contains("cell(5,1)"));
    let (code, out, error) = run("svg -k 2 --row 1 --col 1 --step 21", "");
    assert_eq!((code, out.as_str()), (2, ""));
    assert!(error.contains("--step must be a whole number from 0 to 20, not 21"), "{error}");
}

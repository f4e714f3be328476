use tromino::judge::{
    Base, Fact, FaultKind, Format, Hints, Note, Unreadable, Verdict, check, check_bytes, read_input,
};
use tromino::{Board, Cell};

use super::{Rows, boards, grid, hints, list, plain, print};
use crate::oracle::Pos;

fn number(n: i64) -> String {
    n.to_string()
}

fn line(_: usize, row: String) -> String {
    row + "\n"
}

fn node(n: i64) -> String {
    if n == 0 { "<1 empty item>".into() } else { number(n) }
}

/// What can happen to any answer.
pub fn dressed(rows: &Rows, k: u32, (r, c): Pos) -> Vec<String> {
    let clean = plain(rows);
    let nested = |between, open, close| print(rows, number, between, |_, row| format!("{open}{row}{close}"));
    let around = [
        (format!("{k}\n{r} {c}\n"), ""),
        (
            format!("{k} {r} {c}\n"),
            "\n--------------------------------\nProcess exited after 0.0412 seconds with return value 0\n请按任意键继续. . .",
        ),
        (
            format!("Enter k (1-10): {k}\nEnter row and column: {r} {c}\nResult:\n"),
            "\nProcess finished with exit code 0\n",
        ),
        (
            "请输入 k（2 的幂）：请输入坐标 x,y：".into(),
            "\nD:\\lab2\\x64\\a.exe (进程 1234)已退出，代码为 0。\n",
        ),
        ("2027-01-02 10:30:00\n$ ./a.out\n".into(), "\nreal\t0m0.003s\nuser\t0m0.001s\nsys\t0m0.002s\n"),
        ("Enter k, x and y: ".into(), "OK\n"),
        ("Give k (1-10) ".into(), ""),
        ("k? x? y? ".into(), ""),
        ("```\n".into(), "```\n共 21 块，用时 3ms\n"),
    ];
    let mut texts = Vec::from(around.map(|(above, below)| above + &clean + below));
    texts.extend([
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " "),
        clean.replace(' ', "\n"),
        clean.replace(' ', "\u{a0}"),
        clean.trim_end().to_owned() + " Press any key to continue . . .",
        print(rows, |n| format!("{n:>5}"), "", |_, row| row + "\n\n"),
        print(rows, |n| format!("{n:03}"), "\t", line),
        print(rows, |n| format!("\"{n}\""), ";", line),
        print(rows, |n| format!("{n}.0"), "，", line),
        print(rows, |n| format!("\x1b[1;3{}m{n}\x1b[0m", n % 8), " ", line),
        print(rows, |n| format!("np.int64({n})"), ", ", |_, row| format!("[{row}]\n")),
        print(rows, number, " | ", |_, row| format!("| {row} |\n+---+---+\n")),
        print(rows, number, " │ ", |_, row| format!("│ {row} │\n├───┼───┤\n")),
        print(rows, number, " ", |at, row| format!("第{at}行：{row}\n")),
        format!("[{}]", nested(", ", "[", "], ")),
        format!("[{}]", nested(" ", "[", "] ")),
        format!("[\n{}]", nested(",\n    ", "  [\n    ", "\n  ],\n")),
        format!("array([{}], dtype=int32)", nested("., ", "[", ".],\n").trim_end()),
    ]);
    texts
}

#[track_caller]
fn assert_all_right(texts: Vec<String>, k: u32, defect: Pos) {
    let board = (k, Some(Cell::new(defect.0 as u32, defect.1 as u32)));
    let cases = texts.iter().flat_map(|text| [(text, Hints::default()), (text, hints(k, defect))]);
    let misread = cases.filter_map(|(text, hints)| match check(text, hints) {
        Ok(report) if report.is_right() && (report.k, report.defect) == board => None,
        result => Some(format!("{text:?} with k = {:?}: {:?}", hints.k, Verdict::from(result).to_string())),
    });
    let misread: Vec<String> = misread.collect();
    assert!(misread.is_empty(), "{board:?}\n{}", misread.join("\n"));
}

#[test]
fn a_grid_is_read_however_a_program_prints_it() {
    for (k, defect) in boards(2..=4) {
        let rows = grid(k, defect, "rows");
        let mut texts = dressed(&rows, k, defect);
        for mark in ["-1", "*", "X", "■", "None", "hole", "999", ""] {
            texts.push(print(
                &rows,
                |n| format!("{:>5}", if n == 0 { mark.into() } else { number(n) }),
                "",
                line,
            ));
        }
        let header = plain(&vec![(0..1 << k).collect()]);
        texts.extend([
            header.clone() + &plain(&rows),
            header + &print(&rows, number, " ", |at, row| format!("{} | {row}\n", at - 1)),
            print(&rows, |n| format!("{n:2}"), "", line),
            "Input:".to_owned() + &print(&rows, |n| format!("{n:2}"), "", line),
            print(&rows, |n| format!("{n:<2}"), "", line),
            print(&rows, |n| format!("{n:<2}"), "", |_, row| row.trim_end().to_owned() + "\n"),
            "Size? ".to_owned() + &print(&rows, |_| ".".into(), " ", line) + "\n" + &plain(&rows),
            print(&rows, |n| number((n == 0).into()), " ", line) + &plain(&rows),
            format!("[\n{}]", print(&rows, node, ", ", |_, row| format!("  [ {row} ],\n"))),
            format!("[\n{}]", print(&rows, node, ",\n    ", |_, row| format!("  [\n    {row}\n  ],\n"))),
            format!(
                "[\n{}]",
                print(&rows, number, ", ", |_, row| format!("  Int32Array({}) [ {row} ],\n", 1 << k))
            ),
            print(&rows, |n| format!("T{n}"), " ", line),
            print(&rows, |n| format!("{n:X}"), " ", line),
            print(&rows, |_| "0".into(), " ", line) + "After:\n" + &plain(&rows),
        ]);
        if k <= 3 {
            let letter = |n| char::from(b'@' + n as u8).to_string();
            texts.extend([print(&rows, letter, " ", line), print(&rows, letter, "", line)]);
            texts.extend(
                ["请输入：", "Enter k, x and y: "]
                    .map(|prompt| prompt.to_owned() + &print(&rows, letter, " ", line)),
            );
        }
        assert_all_right(texts, k, defect);
    }
}

#[test]
fn a_list_is_read_however_a_program_prints_it() {
    for (k, defect) in boards(2..=4) {
        for rows in ["rows", "defect-first"].map(|order| list(k, defect, order)) {
            let mut texts = dressed(&rows, k, defect);
            texts.extend([
                format!("{k} {} {}\n{}", defect.0 - 1, defect.1 - 1, plain(&rows)),
                rows.iter()
                    .map(|t| format!("{{\"x\": {}, \"y\": {}, \"c\": {}}}, ", t[0], t[1], t[2]))
                    .collect(),
                format!("x y c\n{}", plain(&rows)),
                "Enter k, x and y: ".to_owned()
                    + &print(&rows, number, " ", |at, row| format!("Tile {at}: {row}\n")),
                format!("{}\n{}", rows.len(), plain(&rows)),
                print(&rows, number, " ", |at, row| format!("{at}. {row}\n")),
                format!("[{}]", print(&rows, number, ", ", |_, row| format!("({row}), "))),
                rows.iter().map(|t| format!("x={}, y={}, shape={}\n", t[0], t[1], t[2])).collect(),
            ]);
            assert_all_right(texts, k, defect);
        }
    }
}

#[test]
fn a_name_after_a_caption_is_not_taken_for_the_number_in_it() {
    let listed = |shape: &str| {
        let tiles = list(2, (1, 1), "rows");
        let lines =
            tiles.iter().map(|tile| format!("x={}, y={}, shape={shape}{}\n", tile[0], tile[1], tile[2]));
        check(&lines.collect::<String>(), hints(2, (1, 1)))
    };
    assert!(listed("").unwrap().is_right());
    assert_eq!(listed("T").unwrap_err(), Unreadable::NotANumber { line: 1, text: "T1".into() });
}

#[test]
fn the_smallest_board_is_told_from_its_echoed_input() {
    for (k, (r, c)) in boards(1..=1) {
        for clean in [grid(k, (r, c), "rows"), list(k, (r, c), "rows")].iter().map(plain) {
            let above = [
                String::new(),
                format!("1\n{r} {c}\n"),
                format!("1 {r} {c}\n"),
                "Input k: ".into(),
                "k, x and y: ".into(),
                format!("k? x? y? 2 {} {}\n", r - 1, c - 1),
            ];
            assert_all_right(above.map(|above| above + &clean).into(), k, (r, c));
        }
        let drafted = "step 1\n0 0\n0 0\n".to_owned() + &plain(&grid(k, (r, c), "rows"));
        let letters = print(&grid(k, (r, c), "rows"), |n| ["#", "A"][n as usize].into(), "", line);
        assert_all_right(vec![drafted, letters], k, (r, c));
    }
}

#[test]
fn saved_files_are_read_in_utf_16_gbk_and_with_a_byte_order_mark() {
    let text = plain(&grid(3, (2, 7), "rows"));
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = encoding_rs::GBK.encode(&format!("请输入棋盘的阶数2的幂：{text}请按任意键继续")).0.into_owned();
    for bytes in [utf16, gbk, format!("\u{feff}{text}").into_bytes()] {
        assert!(check_bytes(&bytes, hints(3, (2, 7))).unwrap().is_right());
    }
}

#[test]
fn text_that_has_no_one_reading_is_refused_with_its_line() {
    let refusal = |text: &str| check(text, Hints::default()).unwrap_err();
    assert_eq!(
        refusal("0 2 3 3\n2 2 1 3\n4 11 5\n4 4 5 5\n"),
        Unreadable::Ragged { line: 3, found: 3, expected: 4 }
    );
    assert_eq!(refusal("[[1 1 ... 2 2]\n [1 3 ... 4 2]]"), Unreadable::Elided { line: 1 });
    assert_eq!(refusal("3 3 1\n2 2 1\n1 ? 3\n4 1 2\n"), Unreadable::NotANumber { line: 3, text: "?".into() });
    assert_eq!(refusal("3\n3 3\nSegmentation fault (core dumped)\n"), Unreadable::Crashed { line: 3 });
    assert_eq!(refusal("3\n3 3\nGoodbye\n"), Unreadable::NoAnswer);
}

#[test]
fn the_judges_input_is_read_on_one_line_or_two() {
    for text in ["3\r\n2 7\r\n", "3 2 7", "k=3，(2, 7)"] {
        assert_eq!(read_input(text).ok(), Board::new(3, 2, 7).ok());
    }
    assert_eq!(
        read_input("3 -2 7").unwrap_err().to_string(),
        "row must be a whole number from 1 to 8, not -2"
    );
    assert!(read_input("3 2").is_err() && read_input("2.5 1 1").is_err());
}

#[test]
fn a_long_list_with_a_line_missing_is_not_taken_for_a_packed_grid() {
    for order in ["rows", "columns", "defect-first"] {
        let mut rows = list(8, (30, 7), order);
        rows.remove(5000);
        let report = check(&plain(&rows), Hints::default()).unwrap();
        assert_eq!((report.k, report.totals.uncovered_cells), (8, 3), "{order}");
    }
}

#[test]
fn each_tiles_three_cells_are_read_however_bracketed() {
    for (k, defect) in boards(1..=4) {
        let events = crate::oracle::events(k, defect, "rows", 0, usize::MAX);
        let tiles: Vec<_> = events.into_iter().filter_map(|event| event.tile).collect();
        let spell = |style: &str, less: u64| -> String {
            let line = |(nth, cells): &(u64, Vec<Pos>)| {
                let fill = |text: String, (name, (x, y)): (&str, &Pos)| {
                    text.replace(name, &format!("{},{}", x - less, y - less))
                };
                ["b", "a", "c"].into_iter().zip(cells).fold(style.replace('#', &nth.to_string()), fill)
            };
            tiles.iter().map(line).collect()
        };
        let styles = [
            "a b c\n",
            "(a) (b) (c)\n",
            "#: (a) (b) (c)\n",
            "Tile #: a b c\n",
            "[[a], [b], [c]]\n",
            "a b c #\n",
        ];
        let styles = styles.into_iter().chain([
            "((a), (b), (c)), ",
            "[(a), (b), (c)], ",
            "{{a},{b},{c}}",
            "a\nb\nc\n\n",
        ]);
        assert_all_right(styles.map(|style| "Tiles:\n".to_owned() + &spell(style, 0)).collect(), k, defect);
        assert!(
            check(&spell("a b c\n", 1), Hints { base: Base::Zero, ..hints(k, defect) }).unwrap().is_right()
        );
        assert!(!check(&spell("a b c\n", 1), hints(k, defect)).unwrap().is_right());
        assert!(check(&spell("a b b\n", 0), hints(k, defect)).ok().is_none_or(|report| !report.is_right()));
    }
}

#[test]
fn no_number_is_passed_over_in_silence() {
    for clean in [grid(3, (2, 7), "rows"), list(3, (2, 7), "rows")].iter().map(plain) {
        let is_right = |text: String| check(&text, hints(3, (2, 7))).is_ok_and(|report| report.is_right());
        for surplus in ["9", "1 1", "2 7 4", "8 8 1 2"] {
            let last = clean.trim_end();
            assert!(
                !is_right(format!("{surplus} {clean}")) && !is_right(format!("Result: {surplus} {clean}")),
                "{surplus}"
            );
            assert!(
                !is_right(format!("{last} {surplus}")) && !is_right(format!("{last} {surplus} Done")),
                "{surplus}"
            );
            assert!(surplus == "9" || !is_right(format!("{clean}{surplus}\n")), "{surplus}");
        }
        let notes = |text: String| check(&text, hints(3, (2, 7))).unwrap().notes;
        let below = clean.lines().count() as u32 + 3;
        assert!(
            notes(format!("Title\n{clean}Also\n7 7 7 7 7\n")).contains(&Note::OtherNumbers { line: below })
        );
        assert!(notes(format!("3 2 7 {clean}")).contains(&Note::OtherNumbers { line: 1 }));
    }
}

#[test]
fn of_several_cases_the_one_for_the_given_board_is_checked_with_a_note() {
    for answer in [grid, list] {
        let cases = [(2, (1, 1)), (2, (4, 2)), (3, (5, 5))];
        let text: String = cases
            .iter()
            .map(|&(k, defect)| format!("Case:\n{}", plain(&answer(k, defect, "rows"))))
            .collect();
        for (k, defect) in cases {
            let report = check(&text, hints(k, defect)).unwrap();
            assert!(
                report.is_right() && matches!(report.notes[0], Note::SeveralCases { count: 3, .. }),
                "{report}"
            );
        }
        assert!(!check(&text, hints(2, (3, 3))).unwrap().is_right());
    }
}

#[test]
fn source_code_a_traceback_and_values_run_together_are_named() {
    let refusal = |text: &str| check(text, Hints::default()).unwrap_err();
    let code = "// mine\n#include <cstdio>\nint dx[4] = {0, 0, 1, 1};\nint dy[4] = {0, 1, 0, 1};\n";
    assert_eq!(refusal(code), Unreadable::SourceCode { line: 2 });
    assert_eq!(refusal("n = 0\ndef f(x, y, s):\n    f(1, 1, 2)\n"), Unreadable::SourceCode { line: 2 });
    assert_eq!(
        refusal("  File \"a.py\", line 3\n    if x\nSyntaxError: expected ':'\n"),
        Unreadable::Crashed { line: 1 }
    );
    let traceback = "Traceback (most recent call last):\n".to_owned()
        + &"  File \"a.py\", line 9, in f\n    f(1, 1, 2)\n".repeat(5);
    assert_eq!(refusal(&format!("k?\n{traceback}")), Unreadable::Crashed { line: 2 });
    let report =
        check(&(plain(&list(3, (2, 7), "rows")[..9].to_vec()) + &traceback), hints(3, (2, 7))).unwrap();
    assert_eq!((report.notes[0], report.totals.uncovered_cells), (Note::Crashed { line: 10 }, 36));
    for rows in [grid(3, (2, 7), "rows"), grid(5, (2, 7), "rows"), list(3, (2, 7), "rows")] {
        assert_eq!(refusal(&print(&rows, number, "", line)), Unreadable::RunTogether { line: 1 });
    }
}

#[test]
fn a_log_of_distinct_lines_is_read_past() {
    let word = |n: u32| n.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
    let log: String = (0..140_000).map(|n| format!("visit{} {n} 7\n", word(n))).collect();
    assert!(check(&(log + &plain(&grid(3, (2, 7), "rows"))), hints(3, (2, 7))).unwrap().is_right());
}

#[test]
fn a_tile_that_lost_a_value_is_named_by_its_line_and_a_title_is_not() {
    let rest = plain(&list(3, (2, 7), "rows")[1..].to_vec());
    for hints in [Hints::default(), hints(3, (2, 7))] {
        for (above, line) in [("", 1), ("3\n2 7\n", 3), ("x,y,c\n", 2)] {
            for damaged in ["n/a", "5 n/a 2", "5 4 n/a", "n/a 4 2", "5,,2", ",4,2", "nan nan nan", "5 4 oops"]
            {
                let refusal = check(&format!("{above}{damaged}\n{rest}"), hints).unwrap_err().to_string();
                assert!(refusal.starts_with(&format!("line {line} ")), "{above}{damaged}: {refusal}");
            }
        }
        let within = rest.replacen('\n', "\n5 n/a 2\n", 1);
        assert_eq!(check(&within, hints).err(), Some(Unreadable::DamagedTile { line: 2 }));
        let captioned = print(&list(3, (2, 7), "rows"), |n| format!("v={n}"), ", ", line);
        let refusal = check(&captioned.replacen("\nv=", "\nv=1, v=1, v=None\nv=", 1), hints).err();
        assert_eq!(refusal, Some(Unreadable::DamagedTile { line: 2 }));
        for above in ["3\n2 7\n", "Result\n", "21\n", "x y c\n", "Defect: 2 7\n"] {
            assert!(!check(&format!("{above}{rest}"), hints).unwrap().is_right(), "{above}");
        }
    }
}

#[test]
fn a_small_grid_that_lacks_a_column_is_not_taken_for_a_list_where_a_grid_is_asked_for() {
    let rows: Rows = grid(2, (1, 3), "rows").into_iter().map(|row| row[..3].to_vec()).collect();
    let report = check(&plain(&rows), Hints { format: Some(Format::B2163), ..hints(2, (1, 3)) }).unwrap();
    assert_eq!(report.faults[0].kind, FaultKind::WrongSize { rows: 4, cols: 3, side: 4 });
}

#[test]
fn no_call_is_blamed_for_a_grid_that_is_printed_one_row_and_column_off() {
    let mut rows = vec![vec![0; 4]];
    rows.extend(grid(2, (1, 3), "rows")[..3].iter().map(|row| [&[0], &row[..3]].concat()));
    let report = check(&plain(&rows), hints(2, (1, 3))).unwrap();
    assert_eq!((report.facts, report.first_wrong_call), (vec![Fact::EmptyEdge { at: 1 }], None));
}

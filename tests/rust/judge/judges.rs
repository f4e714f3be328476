//! With a format, the verdict is the judge's.

use tromino::judge::{Base, FaultKind, Format, Hints, Note, Report, check, write_answer};
use tromino::{Board, Order, Run};

fn answer(format: Format) -> String {
    let mut bytes = Vec::new();
    write_answer(Run::new(Board::new(3, 2, 7).unwrap(), Order::Rows), format, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn judged(format: Format, text: &str) -> Report {
    check(text, Hints { format: Some(format), ..super::hints(3, (2, 7)) }).unwrap()
}

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(at, line)| change(at + 1, line) + "\n").collect()
}

#[test]
fn a_right_tiling_that_the_judge_would_reject_is_wrong_and_both_are_said() {
    for format in Format::ALL {
        let clean = answer(format);
        for text in [
            clean.replacen(' ', ".0 ", 1),
            clean.replace(' ', "\u{a0}"),
            each_line(&clean, |_, line| format!("({})", line.trim().replace(' ', ", "))),
            each_line(&clean, |at, line| format!("{at} {line}")),
            format!("Enter k: {clean}"),
            format!("21\n{clean}"),
            format!("3 7 2\n{clean}"),
            format!("{clean}21\n"),
            format!("{clean}Done\n"),
            format!("{clean}--------\n"),
            format!("\x1b[32m{clean}"),
        ] {
            let report = judged(format, &text);
            assert!(
                report.tiling_right && !report.is_right() && report.first_wrong_call.is_none(),
                "{report}{text}"
            );
            assert!(report.to_string().contains("The tiling is right, but"));
            assert!(check(&text, super::hints(3, (2, 7))).unwrap().is_right());
        }
    }
}

#[test]
fn each_objection_names_what_it_is_to() {
    let objection = |format, text: String| {
        judged(format, &text).faults.into_iter().map(|fault| (fault.kind, fault.line)).next()
    };
    let (list, grid) = (answer(Format::P1228), answer(Format::B2163));
    let floats =
        each_line(&list, |at, line| if at == 4 { line.replacen(' ', ".0 ", 1) } else { line.into() });
    assert_eq!(
        objection(Format::P1228, floats),
        Some((FaultKind::NotAnInteger { text: "1.0".into() }, Some(4)))
    );
    assert_eq!(
        objection(Format::P1228, list.clone() + "21"),
        Some((FaultKind::NumberCount { found: 64, expected: 63 }, Some(22)))
    );
    let minus_one = FaultKind::WrongNumber { label: "-1".into(), expected: 0 };
    assert_eq!(objection(Format::B2163, grid.replace(" 0 ", " -1 ")), Some((minus_one, Some(2))));

    let from_zero = super::list(2, (1, 1), "rows").iter().map(|t| vec![t[0] - 1, t[1] - 1, t[2]]).collect();
    let report = super::report(
        &from_zero,
        Hints { format: Some(Format::P1228), base: Base::Zero, ..Hints::default() },
    );
    assert!(report.tiling_right && report.faults[0].kind == FaultKind::ZeroBased);
}

#[test]
fn p1911_compares_lines_where_the_others_take_any_white_space() {
    for format in Format::ALL {
        let clean = answer(format);
        for text in [
            clean.replace(' ', "\t"),
            clean.replace(' ', "  "),
            clean.replace('\n', " "),
            format!("\n{clean}"),
            format!("0{clean}"),
        ] {
            assert_eq!(judged(format, &text).is_right(), format != Format::P1911, "{text}");
        }
        for text in [
            clean.replace(" \n", "\n"),
            clean.replace('\n', "  \r\n"),
            clean.trim_end().into(),
            clean.clone() + "\n\n",
        ] {
            assert!(judged(format, &text).is_right(), "{text}");
        }
    }
}

#[test]
fn the_typed_input_and_a_consoles_closing_lines_are_passed_over_with_a_note() {
    for format in Format::ALL {
        let (clean, line) = (answer(format), answer(format).lines().count() as u32 + 4);
        for closing in [
            "--------------------------------\nProcess exited after 1.5 seconds with return value 0\n请按任意键继续. . .",
            "Process finished with exit code 0\n",
            "D:\\a\\x64\\a.exe (进程 8816)已退出，代码为 0。\n按任意键关闭此窗口. . .",
        ] {
            let report = judged(format, &format!("3\n2 7\n{clean}\n{closing}"));
            assert!(
                report.is_right() && report.notes == [Note::TypedInput, Note::ClosingLine { line }],
                "{report}"
            );
        }
    }
}

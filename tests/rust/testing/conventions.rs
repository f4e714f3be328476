use tromino::judge::{Base, Format};
use tromino::testing::{Ending, Job, Outcome, Provenance, Session, TestOptions, TestVerdict};

use super::{board, drive, ended, grid, list, numbers, up_to};
use crate::oracle::Pos;

/// Reads as a Python program written for `template` would: strictly, and within the board.
fn read(template: &str, job: &Job) -> Result<(u32, Pos), Outcome> {
    let gaps = |text: &str| text.trim_end().matches([' ', ',', '\n']).collect::<String>();
    if gaps(template) != gaps(&job.input) {
        return Err(ended(Ending::Crash, "ValueError: invalid literal for int()"));
    }
    let values: Vec<(&str, u64)> = template.split([' ', ',', '\n']).zip(numbers(&job.input)).collect();
    let get = |name: &str| values.iter().find(|(other, _)| *other == name).map(|&(_, value)| value);
    let side = get("{side}").unwrap_or_else(|| 1 << get("{k}").unwrap());
    let from_one =
        |name: &str| get(&format!("{{{name}}}")).or(get(&format!("{{{name}0}}")).map(|value| value + 1));
    let row = from_one("row").unwrap_or_else(|| (side + 1).saturating_sub(from_one("up").unwrap()));
    let col = from_one("col").unwrap();
    let fits = side > 1 && side.is_power_of_two() && (1..=side).contains(&row) && (1..=side).contains(&col);
    if fits { Ok((side.ilog2(), (row, col))) } else { Err(ended(Ending::Crash, "IndexError")) }
}

fn tested(template: &str, print: impl Fn(u32, Pos) -> String) -> Session {
    drive(up_to(2), |job| {
        read(template, job).map_or_else(|crash| crash, |(k, at)| Outcome::finished(print(k, at)))
    })
}

fn templates() -> Vec<String> {
    let places = ["{row} {col}", "{row0} {col0}", "{up} {col}", "{up0} {col0}"];
    let both_orders =
        places.iter().flat_map(|place| [place.to_string(), place.rsplit(' ').collect::<Vec<_>>().join(" ")]);
    both_orders.flat_map(|place| ["{k}", "{side}"].map(|size| format!("{size} {place}"))).collect()
}

#[track_caller]
fn assert_convention(session: &Session, source: Provenance, template: &str, output_base: Base) {
    let convention = session.convention().unwrap();
    let found = (convention.source, convention.template.escaped(), convention.output_base);
    assert_eq!(found, (source, template.replace('\n', "\\n"), output_base));
}

#[test]
fn a_right_program_passes_and_is_described_in_every_convention() {
    for plain in templates() {
        let (size, place) = plain.split_once(' ').unwrap();
        let broken = [plain.replacen(' ', "\n", 1), plain.replace(' ', "\n")];
        let rare = [format!("{size}\n{}", place.replace(' ', ",")), format!("{place} {size}")];
        for template in broken.iter().chain(&rare).chain([&plain]) {
            for (output_base, session) in [
                (Base::One, tested(template, grid)),
                (Base::One, tested(template, |k, at| format!("Size? Row? Column? \n{}Done.\n", grid(k, at)))),
                (Base::One, tested(template, |k, at| list(k, at, 1))),
                (Base::Zero, tested(template, |k, at| list(k, at, 0))),
            ] {
                assert_convention(&session, Provenance::Found, template, output_base);
                assert_eq!(session.summary().passed, 20, "{template}: {:?}", session.failure());
            }
        }
    }
}

#[test]
fn a_wrong_program_shows_its_convention_too() {
    for template in templates() {
        let last_tile_lost = |k, at| {
            let text = list(k, at, 0);
            if k == 1 { text } else { text.trim_end().rsplit_once('\n').unwrap().0.to_owned() }
        };
        let session = tested(&template, last_tile_lost);
        assert_convention(&session, Provenance::Likely, &template, Base::Zero);
        assert_eq!((session.summary().passed, session.summary().failure), (4, Some(4)));

        let session = tested(&template, |k, at| grid(k, at).replace("3 ", "2 "));
        assert_convention(&session, Provenance::Likely, &template, Base::One);
    }
}

#[test]
fn a_program_whose_array_is_small_fails_only_beyond_it() {
    let template = "{k} {row0} {col0}";
    let session = drive(up_to(4), |job| match read(template, job) {
        Ok((k @ 1..=3, at)) => Outcome::finished(grid(k, at)),
        _ => ended(Ending::Crash, ""),
    });
    assert_convention(&session, Provenance::Likely, template, Base::One);
    assert_eq!((session.summary().passed, session.failure().unwrap().board.k()), (84, 4));
}

#[test]
fn outputs_that_show_nothing_are_not_said_to_show_a_convention() {
    for session in
        [tested("{k} {row} {col}", |_, _| "hello".into()), tested("{k} {row} {col}", |k, _| grid(k, (1, 1)))]
    {
        assert_convention(&session, Provenance::Assumed, "{k} {row} {col}", Base::One);
        assert_eq!(session.summary().verdict, TestVerdict::Wrong);
    }
}

#[test]
fn a_program_that_never_answers_is_blamed_for_its_own_fault_and_not_for_a_misread_input() {
    for (ending, stderr) in [(Ending::Crash, "RecursionError"), (Ending::Timeout, ""), (Ending::Flood, "")] {
        let session =
            drive(up_to(2), |job| read("{k}\n{row}\n{col}", job).err().unwrap_or(ended(ending, stderr)));
        assert_eq!(session.failure().unwrap().outcome, ended(ending, stderr));
    }
}

#[test]
fn a_scanf_that_stops_at_a_missing_comma_is_not_taken_for_another_convention() {
    for largest_k in [3, 6] {
        let session = drive(up_to(2), |job| {
            let (k, (row, col)) = board(job);
            let col = if job.input.contains(',') { col } else { 0 };
            let answer = || Outcome::finished(grid(k, (row % (1 << k) + 1, col % (1 << k) + 1)));
            if k <= largest_k { answer() } else { ended(Ending::Crash, "") }
        });
        assert_convention(&session, Provenance::Found, "{k}\n{row0},{col0}", Base::One);
    }
}

#[test]
fn a_format_gives_the_judges_input_and_allows_no_other_convention() {
    for (format, first) in
        [(Format::P1228, "1\n1 1\n"), (Format::B2163, "1\n1 1\n"), (Format::P1911, "1 1 1\n")]
    {
        let mut session = Session::new(TestOptions { format: Some(format), ..up_to(2) }).unwrap();
        assert_eq!(session.next_job().unwrap().input, first);
    }
    let from_zero = drive(TestOptions { format: Some(Format::P1228), ..up_to(2) }, |job| {
        Outcome::finished(list(board(job).0, board(job).1, 0))
    });
    assert_eq!(from_zero.summary().passed, 0);
}

#[test]
fn placeholders_fill_the_input_and_the_arguments() {
    let arguments = vec!["--at={row0}:{up0}".to_owned(), "{print}".to_owned()];
    let options =
        TestOptions { input: Some("{k}\\n{row} {col}\\t{side} {up} {col0}".into()), arguments, ..up_to(3) };
    let mut jobs = Vec::new();
    let session = drive(options, |job| {
        jobs.push((job.input.clone(), job.arguments.join(" ")));
        let values = numbers(&job.input.replace('\t', " "));
        Outcome::finished(list(values[0] as u32, (values[1], values[2]), 0))
    });
    assert!(jobs.contains(&("3\n2 5\t8 7 4\n".into(), "--at=1:6 {print}".into())));
    assert_convention(&session, Provenance::Given, "{k}\n{row} {col}\\t{side} {up} {col0}", Base::Zero);
    assert_eq!(session.summary().passed, 84);
}

#[test]
fn a_template_that_cannot_give_the_board_is_refused() {
    let error = |input: &str| {
        Session::new(TestOptions { input: Some(input.into()), ..up_to(2) }).err().unwrap().to_string()
    };
    assert!(error("{n} {row} {col}").contains("{n}, which is no placeholder"));
    assert!(error("{k} {row} 1").contains("the column"));
    assert!(error(&"{k} {row} {col}".repeat(1000)).contains("longer"));
}

use proptest::prelude::*;
use tromino::judge::Format;
use tromino::testing::{Ending, Job, Outcome, Session, TestOptions, TestVerdict};

use super::{board, drive, ended, grid, up_to};

fn boards(options: TestOptions) -> Vec<(u32, u32, u32)> {
    let session = Session::new(options).unwrap();
    session.boards().iter().map(|board| (board.k(), board.defect().row, board.defect().col)).collect()
}

fn b2163(max_k: u32) -> TestOptions {
    TestOptions { format: Some(Format::B2163), ..up_to(max_k) }
}

#[test]
fn every_small_board_is_tried_then_corners_centres_and_others_smallest_first() {
    let all = boards(TestOptions { format: Some(Format::P1228), ..TestOptions::default() });
    assert!(all.is_sorted_by(|a, b| a < b));
    assert_eq!(all.iter().filter(|&&(k, ..)| k <= 3).count(), 4 + 16 + 64);
    for k in 4..=10 {
        let side = 1 << k;
        for ends in [[1, side], [side / 2, side / 2 + 1]] {
            assert!(ends.iter().all(|&row| ends.iter().all(|&col| all.contains(&(k, row, col)))));
        }
        assert_eq!(all.iter().filter(|board| board.0 == k).count(), 10);
    }
    assert_eq!(boards(TestOptions::default()), all[..114]);
    assert!(Session::new(up_to(0)).is_err() && Session::new(up_to(13)).is_err());
}

#[test]
fn the_verdict_is_that_of_the_smallest_board_that_fails() {
    let summary = drive(b2163(3), |job| match board(job) {
        (2, (3, 2)) => Outcome { ending: Ending::Crash, ..Outcome::finished(grid(2, (3, 2))) },
        (3, _) => Outcome::finished(grid(3, (1, 1))),
        (k, defect) => Outcome::finished(grid(k, defect)),
    })
    .summary();
    assert_eq!((summary.verdict, summary.failure), (TestVerdict::Crash, Some(4 + 9)));
    assert_eq!((summary.passed, summary.tried, summary.total), (20, 84, 84));
}

#[test]
fn only_a_judge_minds_a_program_that_answers_and_then_waits_for_enter() {
    let pausing =
        |job: &Job| Outcome { stdout: grid(board(job).0, board(job).1), ..ended(Ending::Crash, "EOFError") };
    let verdicts = [up_to(2), b2163(2)].map(|options| drive(options, pausing).summary().verdict);
    assert_eq!(verdicts, [TestVerdict::Right, TestVerdict::Crash]);
}

#[test]
fn an_endless_loop_is_met_only_a_few_times() {
    let mut runs = 0;
    let session = drive(TestOptions::default(), |_| {
        runs += 1;
        ended(Ending::Timeout, "")
    });
    let summary = session.summary();
    assert_eq!((runs, summary.verdict, summary.tried, summary.total), (4, TestVerdict::Timeout, 2, 114));
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn the_order_in_which_jobs_end_changes_nothing(
        fates in prop::collection::vec(0..24u8, 20),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 7),
    ) {
        let program = |job: &Job| match (job.board.map(|index| fates[index]), board(job)) {
            (Some(0), _) => ended(Ending::Timeout, ""),
            (Some(1), _) => ended(Ending::Flood, ""),
            (Some(2), _) => ended(Ending::Crash, ""),
            (_, (k, defect)) => Outcome::finished(grid(k, defect)),
        };
        let (mut session, mut running) = (Session::new(up_to(2)).unwrap(), Vec::new());
        for pick in picks.iter().cycle() {
            running.extend(std::iter::from_fn(|| session.next_job()));
            if session.is_done() {
                break;
            }
            let job: Job = running.swap_remove(pick.index(running.len()));
            session.record(job.id, program(&job));
        }
        prop_assert_eq!(session.summary(), drive(up_to(2), program).summary());
    }
}

//! The Rust tests, linked as one program.

mod judge;
mod oracle;
mod picture;
mod puzzle;
mod quiz;
mod recursion;
mod replay;
mod testing;

/// Seeded, so that a failure repeats.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(3),
        failure_persistence: None,
        ..Default::default()
    }
}

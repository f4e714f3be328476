//! Testing a program on many boards, for a caller that runs it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::args::{Checked, refuse};
use super::convert::{from_js, to_js};
use crate::Board;
use crate::testing::{Job, Outcome, Session, TestOptions, TestSummary, TestVerdict};

#[wasm_bindgen]
pub struct TestSession(Session);

#[wasm_bindgen]
impl TestSession {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<TestOptions>) -> Checked<Self> {
        Session::new(from_js(options)?).map(Self).map_err(|error| refuse(&error.to_string()))
    }

    /// Smallest first.
    pub fn boards(&self) -> Checked<Vec<Ts<Board>>> {
        self.0.boards().iter().map(to_js).collect()
    }

    /// With every job recorded, `undefined` is the end.
    #[wasm_bindgen(js_name = next)]
    pub fn next_job(&mut self) -> Checked<Option<Ts<Job>>> {
        self.0.next_job().as_ref().map(to_js).transpose()
    }

    /// If the job was for a board, returns that board's verdict.
    pub fn record(&mut self, id: usize, outcome: &Ts<Outcome>) -> Checked<Option<Ts<TestVerdict>>> {
        self.0.record(id, from_js(outcome)?).as_ref().map(to_js).transpose()
    }

    pub fn summary(&self) -> Checked<Ts<TestSummary>> {
        to_js(&self.0.summary())
    }

    /// The standard input for the board at `index`, once the convention is settled.
    pub fn input(&self, index: usize) -> Option<String> {
        Some(self.0.convention()?.input(*self.0.boards().get(index)?))
    }
}

//! Tracing a student's program, and replaying one run of it.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::args::{Checked, JsView, refuse};
use super::canvas::{JsPainted, JsTarget, draw};
use super::convert::{from_js, to_js};
use crate::Board;
use crate::judge::{Base, Format, Hints};
use crate::replay::{
    Following, Probed, ProgramFunction, Recording, Replay, ReplayStep, WrongMoment, add_probes,
};

#[wasm_bindgen(js_name = addProbes)]
pub fn add_probes_to(ir: &str) -> Checked<Ts<Probed>> {
    to_js(&add_probes(ir))
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordedRun {
    board: Board,
    #[serde(default)]
    format: Option<Format>,
    base: Base,
    source: String,
    functions: Vec<ProgramFunction>,
    finished: bool,
    overflowed: bool,
}

/// The slow part, for a worker.
#[wasm_bindgen(js_name = replayOf)]
pub fn replay_of(run: &Ts<RecordedRun>, output: &[u8], events: &[f64]) -> Checked<Ts<Replay>> {
    let RecordedRun { board, format, base, source, functions, finished, overflowed } = from_js(run)?;
    let hints = Hints { format, base, ..Hints::from(board) };
    hints.validate().map_err(|reason| refuse(&reason.to_string()))?;
    let source = &source;
    to_js(&Replay::new(Recording { board, hints, source, output, events, functions, finished, overflowed }))
}

#[wasm_bindgen]
pub struct RunReplay(Replay);

#[wasm_bindgen]
impl RunReplay {
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &Ts<Replay>) -> Checked<Self> {
        from_js(replay).map(Self)
    }

    pub fn following(&self) -> Checked<Ts<Following>> {
        to_js(&self.0.following())
    }

    #[wasm_bindgen(js_name = wrongMoment)]
    pub fn wrong_moment(&self) -> Checked<Option<Ts<WrongMoment>>> {
        self.0.wrong_moment().map(to_js).transpose()
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self) -> usize {
        self.0.last_step()
    }

    #[wasm_bindgen(js_name = nextLaying)]
    pub fn next_laying(&self, step: usize, forward: bool) -> usize {
        self.0.next_laying(step, forward)
    }

    pub fn at(&self, step: usize) -> Checked<Ts<ReplayStep>> {
        to_js(&self.0.at(step))
    }

    pub fn paint(&self, target: &JsTarget, step: usize, view: &JsView) -> Checked<JsPainted> {
        draw(target, &self.0.picture(step), view)
    }
}

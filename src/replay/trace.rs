//! Reads the trace of one run: the calls that it made, the lines that it visited, and what it did there.

use serde::{Deserialize, Serialize};

/// One of the program's own functions.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ProgramFunction {
    pub name: String,
    pub line: u32,
    pub parameters: Vec<String>,
}

/// One call of one of those functions.
pub(super) struct Activation {
    pub function: usize,
    pub parent: Option<usize>,
    /// The line at which the parent waits for it.
    pub called_from: u32,
    /// The whole numbers among them, each with its position.
    pub arguments: Vec<(usize, i64)>,
    pub first_visit: usize,
    /// `None` if the run ended inside it.
    pub last_visit: Option<usize>,
    /// The call of the recursion that it is, or that it helps. Outside the recursion, the outermost call.
    pub owner: usize,
    /// How many calls of its own function it is inside.
    pub nesting: u32,
}

/// A stay on one line of one call.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub call: usize,
    pub line: u32,
}

pub(super) struct Test {
    pub visit: usize,
    pub line: u32,
    pub outcome: Option<bool>,
}

/// `array[row][col] = value`, or `array[col] = value`.
#[derive(Clone, Copy)]
pub(super) struct Store {
    pub visit: usize,
    pub array: i64,
    pub row: Option<i64>,
    pub col: i64,
    pub value: i64,
}

#[derive(Default)]
pub(super) struct Trace {
    pub functions: Vec<ProgramFunction>,
    pub calls: Vec<Activation>,
    pub visits: Vec<Visit>,
    pub tests: Vec<Test>,
    pub stores: Vec<Store>,
    /// The visit, and the list that grew.
    pub appends: Vec<(usize, i64)>,
    /// The visit, and the length of the output after it.
    pub prints: Vec<(usize, usize)>,
}

/// A function with this many parameters may be the recursion, on a board too small to show it.
const RECURSION_PARAMETERS: usize = 3;

impl Trace {
    /// The events are those of the page's recorder. The program has had a hand in them, so any that
    /// make no sense are passed over.
    pub fn read(events: &[f64], functions: Vec<ProgramFunction>) -> Self {
        let mut trace = Self { functions, ..Self::default() };
        let mut open = vec![0; trace.functions.len()];
        let mut at: Option<Visit> = None;
        for event in events.as_chunks::<5>().0 {
            let [kind, a, b, c, d] = event.map(|number| number as i64);
            if let (1, Some(nesting)) = (kind, open.get_mut(a as usize)) {
                at = Some(trace.enter(a as usize, at, *nesting));
                *nesting += 1;
            }
            let Some(here) = at.as_mut().filter(|_| kind != 1) else { continue };
            if kind == 0 {
                here.line = a as u32;
            }
            let (visit, call) = (trace.visit(*here), &mut trace.calls[here.call]);
            match kind {
                2 => call.arguments.push((a as usize, b)),
                3 => {
                    call.last_visit = Some(visit);
                    open[call.function] -= 1;
                    at = call.parent.map(|parent| Visit { call: parent, line: call.called_from });
                }
                4 => trace.tests.push(Test { visit, line: a as u32, outcome: (b < 2).then_some(b == 1) }),
                5 => trace.stores.push(Store { visit, array: a, row: Some(b), col: c, value: d }),
                6 => trace.stores.push(Store { visit, array: a, row: None, col: b, value: d }),
                7 => trace.appends.push((visit, a)),
                8 => trace.prints.push((visit, a as usize)),
                _ => {}
            }
        }
        trace.find_owners();
        trace
    }

    fn enter(&mut self, function: usize, from: Option<Visit>, nesting: u32) -> Visit {
        let call = self.calls.len();
        self.calls.push(Activation {
            function,
            parent: from.map(|from| from.call),
            called_from: from.map_or(0, |from| from.line),
            arguments: Vec::new(),
            first_visit: self.visits.len(),
            last_visit: None,
            owner: call,
            nesting,
        });
        let start = Visit { call, line: self.functions[function].line };
        self.visits.push(start);
        start
    }

    /// The index of the visit under way, which is a new one unless it is also the last.
    fn visit(&mut self, here: Visit) -> usize {
        if self.visits.last().is_none_or(|last| (last.call, last.line) != (here.call, here.line)) {
            self.visits.push(here);
        }
        self.visits.len() - 1
    }

    fn find_owners(&mut self) {
        let mut recursive = vec![false; self.functions.len()];
        for call in &self.calls {
            recursive[call.function] |= call.nesting > 0;
        }
        for index in 0..self.calls.len() {
            let Activation { function, parent: Some(parent), .. } = self.calls[index] else { continue };
            let inherited = self.calls[parent].owner;
            let may_be_recursion = self.calls[inherited].parent.is_none()
                && self.functions[function].parameters.len() >= RECURSION_PARAMETERS;
            if !recursive[function] && !may_be_recursion {
                self.calls[index].owner = inherited;
            }
        }
    }

    pub fn owner_at(&self, visit: usize) -> usize {
        self.calls[self.visits[visit].call].owner
    }

    /// `call`, its caller, and so on outwards.
    pub fn callers(&self, call: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(call), |&call| self.calls[call].parent)
    }

    /// The visit during which the output's byte at `offset` was printed.
    pub fn printing(&self, offset: usize) -> Option<usize> {
        self.prints.get(self.prints.partition_point(|&(_, end)| end <= offset)).map(|&(visit, _)| visit)
    }
}

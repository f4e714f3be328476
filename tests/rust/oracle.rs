//! The tiling worked out the plain way, sharing no code with the engine.

pub type Pos = (u64, u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub step: u64,
    pub kind: &'static str,
    pub depth: u32,
    pub top_left: Pos,
    pub size: u64,
    pub hole: Pos,
    /// The number and cells of the tile laid, for a `place`.
    pub tile: Option<(u64, Vec<Pos>)>,
}

struct Walk {
    order: &'static str,
    skip: u64,
    limit: usize,
    step: u64,
    tiles: u64,
    out: Vec<Step>,
}

impl Walk {
    fn call(&mut self, (top, left): Pos, size: u64, hole: Pos, depth: u32) {
        let calls = (size * size - 1) / 3;
        if size == 1 || self.step + 4 * calls <= self.skip || self.out.len() >= self.limit {
            self.step += 4 * calls;
            self.tiles += calls;
            return;
        }
        let emit = |walk: &mut Self, kind, tile| {
            walk.step += 1;
            if walk.step > walk.skip && walk.out.len() < walk.limit {
                walk.out.push(Step { step: walk.step, kind, depth, top_left: (top, left), size, hole, tile });
            }
        };
        let half = size / 2;
        let (r, c) = (top + half, left + half);
        let corners = [(top, left), (top, c), (r, left), (r, c)];
        let mut holes = [(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)];
        let held = corners.iter().rposition(|&(t, l)| hole.0 >= t && hole.1 >= l).unwrap();
        let cells: Vec<Pos> = (0..4).filter(|&q| q != held).map(|q| holes[q]).collect();
        holes[held] = hole;
        emit(self, "enter", None);
        emit(self, "split", None);
        let plan = match self.order {
            "rows" => "*0123",
            "columns" => "*0213",
            _ => ["0*231", "1*023", "2*301", "3*012"][held],
        };
        for action in plan.chars() {
            if let Some(q) = action.to_digit(4) {
                self.call(corners[q as usize], half, holes[q as usize], depth + 1);
            } else {
                self.tiles += 1;
                emit(self, "place", Some((self.tiles, cells.clone())));
            }
        }
        emit(self, "leave", None);
    }
}

/// Up to `limit` events, after the first `skip`.
pub fn events(k: u32, defect: Pos, order: &'static str, skip: u64, limit: usize) -> Vec<Step> {
    let mut walk = Walk { order, skip, limit, step: 0, tiles: 0, out: Vec::new() };
    walk.call((1, 1), 1 << k, defect, 0);
    walk.out
}

/// The finished board, each cell holding its tile's number in the order laid, and the defect 0.
pub fn grid(k: u32, defect: Pos, order: &'static str) -> Vec<Vec<u64>> {
    let mut grid = vec![vec![0; 1 << k]; 1 << k];
    for (number, cells) in events(k, defect, order, 0, usize::MAX).into_iter().filter_map(|e| e.tile) {
        for (row, col) in cells {
            grid[row as usize - 1][col as usize - 1] = number;
        }
    }
    grid
}

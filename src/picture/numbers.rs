//! The numbers that a scene can write on its tiles.

use super::walk::{Visit, Walk};
use super::{Label, Scene, Sheet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    #[default]
    None,
    Depth,
    /// The tile's number in the order laid.
    Order,
    /// Its number when the board is read row by row.
    P1911,
    /// P1228's shape, 1 to 4.
    Shape,
}

impl Labels {
    pub const ALL: [Self; 5] = [Self::None, Self::Depth, Self::Order, Self::P1911, Self::Shape];

    pub const fn name(self) -> &'static str {
        ["none", "depth", "order", "p1911", "shape"][self as usize]
    }
}

impl Scene {
    pub(super) fn numbers(&self, sheet: &Sheet) -> Vec<Label> {
        let mut labels = Vec::new();
        if self.labels == Labels::None {
            return labels;
        }
        // Every tile of the finished board by its first cell, where P1911 counts up by one along each row.
        let mut frames = vec![None; sheet.rows * sheet.cols];
        Walk { step: u64::MAX, lowest: 1, ..self.walk(sheet) }.descend(
            &self.run.root(),
            &mut |visit, frame| {
                if let Some(at) = sheet.index(frame.call.tile().cells()[0]).filter(|_| visit == Visit::Tile) {
                    frames[at] = Some(*frame);
                }
                true
            },
        );
        for row in frames.chunks(sheet.cols) {
            let mut previous = None;
            for frame in row.iter().flatten() {
                let tile = frame.call.tile();
                let number = match self.labels {
                    Labels::None | Labels::Depth => frame.depth.into(),
                    Labels::Order => frame.tile_number(),
                    Labels::P1911 => {
                        previous.map_or_else(|| self.run.reading_number(tile), |number| number + 1)
                    }
                    Labels::Shape => tile.shape().into(),
                };
                previous = Some(number);
                if frame.place() <= self.step && frame.depth <= self.depth {
                    labels.push(Label::on_tile(tile, format!("{number}")));
                }
            }
        }
        labels
    }
}

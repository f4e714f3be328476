//! Numbers written on tiles, where they fit.

use super::scene::Window;
use super::{Scene, Viewport};
use crate::Frame;

/// In CSS pixels.
const SMALLEST_TYPE: f64 = 9.0;
/// A generous width for a digit, as a share of the type size.
const DIGIT_WIDTH: f64 = 0.64;
/// The largest type, as a share of a cell.
const TYPE_IN_CELL: f64 = 0.5;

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

/// A number and its centre, in device pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub number: u64,
    pub x: i32,
    pub y: i32,
}

/// The labels in view, which share one type size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lettering {
    pub size: i32,
    pub labels: Vec<Label>,
}

impl Lettering {
    /// Where a label's digits stand, so that they look centred.
    pub fn baseline(&self, label: &Label) -> i32 {
        label.y + self.size * 9 / 25
    }
}

impl Scene {
    fn number(&self, frame: &Frame) -> u64 {
        match self.labels {
            Labels::None | Labels::Depth => frame.depth.into(),
            Labels::Order => frame.tile_number(),
            Labels::P1911 => self.run.reading_number(frame.call.tile()),
            Labels::Shape => frame.call.tile().shape().into(),
        }
    }

    /// `None` if no labels are wanted, or they would be too small to read. A label sits on its tile's
    /// corner cell, or along the tile's level arm when that allows much larger type.
    pub fn lettering(&self, viewport: &Viewport) -> Option<Lettering> {
        let (cell, least) = (viewport.cell(), SMALLEST_TYPE * viewport.ratio);
        if self.labels == Labels::None || viewport.coarseness() > 0 || cell * TYPE_IN_CELL < least {
            return None;
        }
        let size_across = |cells: f64, largest: u64| {
            let digits = f64::from(largest.max(1).ilog10() + 1);
            (cell * (cells - 0.25) / (digits * DIGIT_WIDTH)).min(cell * TYPE_IN_CELL).min(least + cell * 0.22)
        };
        let (mut tiles, mut largest) = (Vec::new(), 0);
        self.each_tile(&Window::of(&self.blank_sheet(viewport)), &mut |frame| {
            if size_across(2.0, largest) >= least {
                let number = self.number(frame);
                largest = largest.max(number);
                tiles.push((frame.call.tile(), number));
            }
        });
        let (in_corner, along_arm) = (size_across(1.0, largest), size_across(2.0, largest));
        let on_arm = in_corner < least.max(along_arm * 0.8);
        let labels = tiles.iter().map(|&(tile, number)| {
            let x = if on_arm { f64::from(tile.origin.col) } else { f64::from(tile.corner().col) - 0.5 };
            Label {
                number,
                x: viewport.x(x) as i32,
                y: viewport.y(f64::from(tile.corner().row) - 0.5) as i32,
            }
        });
        let size = if on_arm { along_arm } else { in_corner } as i32;
        (along_arm >= least).then(|| Lettering { size, labels: labels.collect() })
    }
}

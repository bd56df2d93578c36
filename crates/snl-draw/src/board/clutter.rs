//! Where the art lies, so that snakes can wind round it and numbers can keep out of its way.

use crate::geometry::{Point, point};

const SQUARE: f64 = 5.0;

/// A coarse map of the picture, with a bit for each square that holds art.
#[derive(Clone)]
pub struct Clutter {
    columns: usize,
    rows: usize,
    bits: Vec<u64>,
}

impl Clutter {
    pub fn new(size: Point) -> Self {
        let (columns, rows) = ((size.x / SQUARE) as usize + 1, (size.y / SQUARE) as usize + 1);
        Self { columns, rows, bits: vec![0; (columns * rows).div_ceil(64)] }
    }

    /// Marks a disc.
    pub fn mark(&mut self, centre: Point, radius: f64) {
        let reach = point(radius, radius);
        for (index, middle) in self.squares(centre - reach, centre + reach) {
            if (middle - centre).length() <= radius {
                self.bits[index / 64] |= 1 << (index % 64);
            }
        }
    }

    /// Marks a rectangle.
    pub fn mark_between(&mut self, low: Point, high: Point) {
        for (index, _) in self.squares(low, high) {
            self.bits[index / 64] |= 1 << (index % 64);
        }
    }

    /// How many squares of a rectangle hold art.
    pub fn within(&self, low: Point, high: Point) -> usize {
        let marked = |&(index, _): &(usize, Point)| self.bits[index / 64] >> (index % 64) & 1 == 1;
        self.squares(low, high).filter(marked).count()
    }

    fn squares(&self, low: Point, high: Point) -> impl Iterator<Item = (usize, Point)> + use<> {
        let span = |low: f64, high: f64, limit: usize| {
            (low / SQUARE) as usize..((high / SQUARE) as usize + 1).min(limit)
        };
        let (columns, across) = (self.columns, span(low.x, high.x, self.columns));
        span(low.y, high.y, self.rows).flat_map(move |row| {
            across.clone().map(move |column| {
                (row * columns + column, point(column as f64 + 0.5, row as f64 + 0.5) * SQUARE)
            })
        })
    }
}

//! The line that a snake or ladder is drawn along, and that tokens follow.

use std::f32::consts::PI;

use snl_core::Cell;

use super::grid::{Grid, Spot, Window};

/// A place on the board in dots, which are square.
pub type Point = (f32, f32);

/// Dots across and down a character.
pub const DOTS: Spot = (4, 8);

pub fn spot_of(point: Point) -> Spot {
    ((point.0 / DOTS.0 as f32).floor() as i32, (point.1 / DOTS.1 as f32).floor() as i32)
}

#[derive(Clone, Copy, Debug)]
pub struct Track {
    start: Point,
    /// One dot's step towards the end.
    pub heading: Point,
    pub length: f32,
    /// How far a snake swings to the side; its sign says which side comes first.
    sway: f32,
    bends: f32,
}

impl Track {
    pub fn new(grid: Grid, from: Cell, to: Cell) -> Self {
        let tall = (grid.height * DOTS.1) as f32;
        // Right of centre, to keep clear of the numbers.
        let point = |cell: Cell, down: f32| {
            let (x, y) = grid.corner(cell);
            (((x + grid.width / 2 + 1) * DOTS.0) as f32, (y * DOTS.1) as f32 + down)
        };
        let middle = ((grid.height / 2 * DOTS.1) + DOTS.1 / 2) as f32;
        let level = grid.corner(from).1 == grid.corner(to).1;
        let (start, end) = match (to > from, level) {
            (_, true) => (point(from, middle), point(to, middle)),
            (true, _) => (point(from, tall - DOTS.1 as f32 - 0.5), point(to, tall * 0.45)),
            (false, _) => (point(from, middle), point(to, tall * 0.7)),
        };
        let length = (end.0 - start.0).hypot(end.1 - start.1).max(1.0);
        let side = if from.is_multiple_of(2) { 1.0 } else { -1.0 };
        Self {
            start,
            heading: ((end.0 - start.0) / length, (end.1 - start.1) / length),
            length,
            sway: if to > from { 0.0 } else { side * tall * if level { 0.13 } else { 0.22 } },
            bends: (length / (tall * 1.15)).round().max(2.0),
        }
    }

    /// The point `along` dots from the start and `aside` dots off the line.
    pub fn point(self, along: f32, aside: f32) -> Point {
        let aside = aside + self.sway * (PI * self.bends * along / self.length).sin();
        let (x, y) = self.heading;
        (self.start.0 + x * along - y * aside, self.start.1 + y * along + x * aside)
    }

    /// The stretch that can show in `window`, so that a long jump costs no more than a short one.
    pub fn stretch(self, window: Window) -> Option<(f32, f32)> {
        let margin = (window.grid.height * DOTS.1) as f32 / 2.0;
        let axis = |start: f32, heading: f32, origin: i32, length: u16, dots: i32| {
            let near = ((origin * dots) as f32 - margin - start) / heading;
            let far = (((origin + i32::from(length)) * dots) as f32 + margin - start) / heading;
            (near.min(far), near.max(far))
        };
        let x = axis(self.start.0, self.heading.0, window.origin.0, window.size.width, DOTS.0);
        let y = axis(self.start.1, self.heading.1, window.origin.1, window.size.height, DOTS.1);
        let (first, last) = (x.0.max(y.0).max(0.0), x.1.min(y.1).min(self.length));
        (first <= last).then_some((first, last))
    }

    /// The multiples of `step` within the [`stretch`](Self::stretch).
    pub fn steps(self, window: Window, step: f32) -> impl Iterator<Item = f32> {
        let (first, last) = self.stretch(window).unwrap_or((step, 0.0));
        ((first / step).ceil() as u32..=(last / step) as u32).map(move |count| count as f32 * step)
    }
}

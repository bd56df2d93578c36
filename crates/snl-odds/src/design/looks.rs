//! What makes a board look designed. Distances are in cells.

use snl_core::{Cell, Layout};

type Point = (f64, f64);

/// An element as a line on the board. One that is no jump has both ends on its cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    pub from: Cell,
    pub to: Cell,
    ends: [Point; 2],
}

impl Stroke {
    pub(super) fn new(layout: Layout, from: Cell, to: Cell) -> Option<Self> {
        let point =
            |cell| layout.place(Cell::max(cell, 1)).map(|at| (at.column.into(), at.row.into()));
        Some(Self { from, to, ends: [point(from)?, point(to)?] })
    }

    fn extent(self) -> Point {
        let [a, b] = self.ends;
        ((a.0 - b.0).abs(), (a.1 - b.1).abs())
    }

    /// What is wrong with it alone: lying nearly flat, or being too short to matter or to draw well.
    pub(super) fn awkwardness(self) -> f64 {
        let (across, up) = self.extent();
        let pointless = (1..4).contains(&self.from.abs_diff(self.to));
        let stubby = across == 0.0 && up == 1.0;
        2.0 * (across - 1.5 * up).max(0.0) + 2.0 * f64::from(stubby) + 10.0 * f64::from(pointless)
    }

    /// How much the two get in each other's way, or repeat each other.
    pub(super) fn clash(self, other: Self) -> f64 {
        const REACH: f64 = 4.0;
        let ([a, b], [c, d]) = (self.ends, other.ends);
        let apart = |axis: fn(Point) -> f64| {
            axis(a).min(axis(b)) - axis(c).max(axis(d)) > REACH
                || axis(c).min(axis(d)) - axis(a).max(axis(b)) > REACH
        };
        if apart(|point| point.1) || apart(|point| point.0) {
            return 0.0;
        }
        let crosses = side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0;
        let gaps = [to_line(a, c, d), to_line(b, c, d), to_line(c, a, b), to_line(d, a, b)];
        let touching: f64 =
            gaps.iter().map(|gap| 8.0 * (0.95 - gap).max(0.0) + 0.25 / (0.5 + gap * gap)).sum();
        let alike = self.from.cmp(&self.to) == other.from.cmp(&other.to);
        let bunched = (1.0 - distance(a, c) / REACH).max(0.0);
        let repeated = if self.extent() == other.extent() { 0.5 } else { 0.0 };
        touching
            + if crosses { 4.0 } else { 0.0 }
            + if alike { 2.5 * bunched + repeated } else { 0.0 }
    }
}

fn side(a: Point, b: Point, point: Point) -> f64 {
    (b.0 - a.0) * (point.1 - a.1) - (b.1 - a.1) * (point.0 - a.0)
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

/// The distance from `point` to the nearest point between `a` and `b`.
fn to_line(point: Point, a: Point, b: Point) -> f64 {
    let (x, y) = (b.0 - a.0, b.1 - a.1);
    let along =
        (((point.0 - a.0) * x + (point.1 - a.1) * y) / (x * x + y * y).max(1.0)).clamp(0.0, 1.0);
    distance(point, (a.0 + along * x, a.1 + along * y))
}

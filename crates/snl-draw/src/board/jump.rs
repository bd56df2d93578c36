//! Whatever takes a token from one cell to another.

use snl_core::{Cell, CellKind, Item, LADDER, SNAKE};

use super::ladder::Ladder;
use super::snake::Snake;
use super::trail::Trail;
use crate::drawing::Drawing;
use crate::geometry::Point;
use crate::palette::{Palette, Rgb};

pub struct Jump {
    pub from: Cell,
    pub to: Cell,
    pub kind: &'static CellKind,
    pub ends: [Point; 2],
    pub figure: Figure,
}

#[derive(Clone, Copy)]
pub enum Figure {
    Snake(Snake),
    Ladder(Ladder),
    Trail(Trail),
}

/// Whether `item` is drawn as itself. Every other kind is a badge with its sign.
pub fn is_creature(item: &Item) -> bool {
    [&SNAKE, &LADDER].contains(&item.kind)
}

impl Figure {
    pub fn of(item: &Item, [from, to]: [Point; 2], build: f64, detail: usize, size: Point) -> Self {
        match item.kind {
            kind if *kind == SNAKE => Self::Snake(Snake::between(from, to, build, detail)),
            kind if *kind == LADDER => Self::Ladder(Ladder { foot: from, top: to, build }),
            _ => Self::Trail(Trail::between(from, to, build, size)),
        }
    }

    /// SVG path data for a token to follow.
    pub fn path(self) -> String {
        match self {
            Self::Snake(snake) => snake.path(),
            Self::Ladder(ladder) => ladder.path(),
            Self::Trail(trail) => trail.path(),
        }
    }
}

/// Ladders, then snakes from the top down, so that no body lies over a head; then trails.
pub fn draw_all(jumps: &[Jump], drawing: &mut Drawing, palette: &Palette, detail: usize) {
    let (mut snakes, mut trails) = (Vec::new(), Drawing::default());
    for jump in jumps {
        match jump.figure {
            Figure::Ladder(ladder) => ladder.draw(drawing, palette, detail),
            Figure::Snake(snake) => snakes.push(snake),
            Figure::Trail(trail) => {
                let coat = palette.coat(Rgb::of(jump.kind.sign.colour));
                trail.draw(&mut trails, coat.line, detail);
            }
        }
    }
    for (number, snake) in snakes.into_iter().enumerate().rev() {
        snake.draw(drawing, palette, number, detail);
    }
    drawing.0.extend(trails.0);
}

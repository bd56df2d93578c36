//! A snake: a winding, tapering body with markings, and a head.

use std::f64::consts::PI;

use super::clutter::Clutter;
use crate::drawing::{Drawing, fill, line};
use crate::geometry::{Placement, Point, Short, curve_through, point};
use crate::palette::{Coat, Palette, Rgb, SHADOW, SHADOW_OFFSET};
use crate::svg::put;

/// The length of one bend, to the left or to the right.
const BEND: f64 = 115.0;
const POINTS_PER_BEND: usize = 5;
const HEAD_RADIUS: f64 = 24.0;
const MARK_SPACING: f64 = 25.0;

#[derive(Clone, Copy)]
pub struct Snake {
    head: Point,
    tail: Point,
    bends: usize,
    /// How far each bend swings out; the sign gives the side of the first.
    swing: f64,
    /// How far the whole body bows to one side.
    bow: f64,
    /// Its girth and the size of its head, where 1 is a full-grown snake's.
    build: f64,
}

impl Snake {
    /// The plainest snake, with at most `detail` points to its spine.
    pub fn between(head: Point, tail: Point, build: f64, detail: usize) -> Self {
        let length = (tail - head).length();
        let bends = ((length / BEND).round() as usize).min(detail / POINTS_PER_BEND).max(2);
        Self { head, tail, bends, swing: (length * 0.11).min(29.0) * build, bow: 0.0, build }
    }

    /// The same snake, wound so as to cross little `clutter` and to stay within `size`.
    pub fn avoiding(self, clutter: impl Fn(Point, Point) -> usize, size: Point) -> Self {
        let bow = (self.length() * 0.13).min(60.0);
        let shapes = [0.0, 0.5, -0.5, 1.0, -1.0].into_iter().flat_map(|lean| {
            [1.0, -1.0].map(|side| Self { swing: self.swing * side, bow: bow * lean, ..self })
        });
        let reach = point(13.0, 13.0) * self.build;
        let cost = |snake: &Self| -> usize {
            let at = |spot: Point| {
                let room = spot.x.min(spot.y).min(size.x - spot.x).min(size.y - spot.y);
                clutter(spot - reach, spot + reach)
                    + (32.0 * self.build - room).max(0.0) as usize * 20
            };
            snake.shares(20.0).map(|share| at(snake.spine(share))).sum()
        };
        shapes.min_by_key(cost).unwrap_or(self)
    }

    pub fn mark(self, clutter: &mut Clutter) {
        for share in self.shares(7.0) {
            clutter.mark(self.spine(share), self.girth(share) + 2.0);
        }
        self.mark_face(clutter);
    }

    /// Marks the head and the tongue.
    pub fn mark_face(self, clutter: &mut Clutter) {
        clutter.mark(self.head, HEAD_RADIUS * self.build);
        clutter.mark(self.head - self.heading(0.0) * 32.0 * self.build, 9.0);
    }

    /// Path data down the middle, from head to tail.
    pub fn path(self) -> String {
        let points: Vec<_> = self.knots().map(|share| self.spine(share)).collect();
        format!("M{}{}", points[0], curve_through(&points))
    }

    /// Draws it as the board's snake of this `number`, which picks its colours and markings.
    pub fn draw(self, drawing: &mut Drawing, palette: &Palette, number: usize, detail: usize) {
        let coat = palette.snakes[number % palette.snakes.len()];
        let flank = |side: f64| self.knots().map(move |share| self.skin(share, side));
        let (left, right): (Vec<_>, Vec<_>) = (flank(1.0).collect(), flank(-1.0).rev().collect());
        let (down, up) = (curve_through(&left), curve_through(&right));
        let body = |shift: Point| format!("M{}{down}L{}{up}", left[0] + shift, right[0] + shift);
        if palette.shadows {
            drawing.shape(fill(SHADOW).faint(0.17), body(SHADOW_OFFSET * self.build));
        }
        drawing.shape(fill(coat.fill).edged(coat.line, 2.4 * self.build), body(point(0.0, 0.0)));

        let neck = (HEAD_RADIUS + 4.0) * self.build / self.length();
        let spacing = (MARK_SPACING * self.build).max(self.length() / detail as f64);
        let mut marks = String::new();
        for (i, share) in self.shares(spacing).enumerate() {
            if (neck..0.95).contains(&share) {
                self.marking(&mut marks, share, number % 3, i);
            }
        }
        // Markings of the body's own colour need an outline to show.
        let paint = fill(coat.marks);
        drawing.shape(
            if coat.marks == coat.fill { paint.edged(coat.line, 1.2) } else { paint },
            marks,
        );
        let place = Placement::at(self.head).facing(self.heading(0.0) * -1.0).zoomed(self.build);
        drawing.group(place, head(coat, palette));
    }

    /// One spot, band or diamond.
    fn marking(self, path: &mut String, share: f64, pattern: usize, count: usize) {
        let (girth, along) = (self.girth(share), self.heading(share));
        let (centre, across) = (self.spine(share), along.across() * (girth - 1.2));
        match pattern {
            0 => {
                let side = if count.is_multiple_of(2) { 0.25 } else { -0.25 };
                let radius = girth * 0.45;
                let top = centre + across * side - point(0.0, radius);
                put!(path, "M{top}a{0} {0} 0 1 0 .1 0z", Short(radius));
            }
            1 => {
                let (long, bulge) = (along * 8.0 * self.build, along * (girth * 0.6));
                let (over, back) = (across * -2.0, across * 2.0);
                put!(path, "M{}q{} {over}", centre + across - long * 0.5, bulge - across);
                put!(path, "l{long}q{} {back}z", bulge + across);
            }
            _ => {
                let (long, wide) = (along * (girth * 0.8), across * 0.62);
                put!(
                    path,
                    "M{}l{} {} {}z",
                    centre - long,
                    long + wide,
                    long - wide,
                    (long + wide) * -1.0
                );
            }
        }
    }

    fn length(self) -> f64 {
        (self.tail - self.head).length()
    }

    /// Shares of the length, from 0 at the head to 1 at the tail, about `spacing` apart.
    fn shares(self, spacing: f64) -> impl DoubleEndedIterator<Item = f64> {
        let steps = (self.length() / spacing).round().max(1.0);
        (0..=steps as u32).map(move |step| f64::from(step) / steps)
    }

    fn knots(self) -> impl DoubleEndedIterator<Item = f64> {
        self.shares(self.length() / (self.bends * POINTS_PER_BEND) as f64)
    }

    fn spine(self, share: f64) -> Point {
        // The bends ease in, so that the neck is nearly straight.
        let ease = 1.0 - 0.7 / (1.0 + (share * self.length() / 45.0).powi(2));
        let wave = self.swing * ease * (share * PI * self.bends as f64).sin();
        let aside = wave + self.bow * (share * PI).sin();
        self.head.towards(self.tail, share) + (self.tail - self.head).unit().across() * aside
    }

    fn heading(self, share: f64) -> Point {
        (self.spine(share + 1.0 / self.length()) - self.spine(share)).unit()
    }

    /// Half the body's width.
    fn girth(self, share: f64) -> f64 {
        let widest = (10.5 + self.length() / 150.0).min(14.5) * self.build;
        let to_tail = (1.0 - share) * self.length() / (self.length() * 0.65).min(320.0);
        let taper = 1.0 - (1.0 - to_tail.min(1.0)).powi(2);
        1.3 + (widest - 1.3) * taper
    }

    /// A point on the outline, for a `side` of 1 or -1.
    fn skin(self, share: f64, side: f64) -> Point {
        self.spine(share) + self.heading(share).across() * (self.girth(share) * side)
    }
}

/// A head that looks along the x axis.
fn head(coat: Coat, palette: &Palette) -> Drawing {
    let mut head = Drawing::default();
    head.shape(line(palette.tongue, 3.0), "M22 0h10l6-5m-6 5 6 5");
    let skull = "M-21-10C-17-25 4-24 15-15 29-8 29 8 15 15 4 24-17 25-21 10";
    head.shape(fill(coat.fill).edged(coat.line, 2.4), skull);
    let eyes = "M-1-19a8.5 8.5 0 1 0 .1 0zm0 21a8.5 8.5 0 1 0 .1 0z";
    head.shape(fill(Rgb::WHITE).edged(coat.line, 1.8), eyes);
    head.shape(line(palette.text, 9.0), "M1-9.5h.1M1 9.5h.1");
    head.shape(line(Rgb::WHITE, 3.0), "M2.5-11h.1M2.5 8h.1");
    head.shape(line(coat.line, 2.8), "M17-4.5h1M17 4.5h1");
    head
}

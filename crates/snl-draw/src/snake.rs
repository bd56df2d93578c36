//! A snake: a winding, tapering body with markings, and a head.

use std::f64::consts::PI;

use crate::clutter::Clutter;
use crate::geometry::{Point, curve_through, point};
use crate::markup::{Short, put};
use crate::palette::{Coat, Palette, shadow};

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
}

impl Snake {
    /// The plainest snake, with at most `detail` points to its spine.
    pub fn between(head: Point, tail: Point, detail: usize) -> Self {
        let length = (tail - head).length();
        let bends = ((length / BEND).round() as usize).min(detail / POINTS_PER_BEND).max(2);
        Self { head, tail, bends, swing: (length * 0.11).min(29.0), bow: 0.0 }
    }

    /// The same snake, wound so as to cross little `clutter` and to stay within `size`.
    pub fn avoiding(self, clutter: &Clutter, size: Point) -> Self {
        let bow = (self.length() * 0.13).min(60.0);
        let shapes = [0.0, 0.5, -0.5, 1.0, -1.0].into_iter().flat_map(|lean| {
            [1.0, -1.0].map(|side| Self { swing: self.swing * side, bow: bow * lean, ..self })
        });
        let reach = point(13.0, 13.0);
        let cost = |snake: &Self| -> usize {
            let at = |spot: Point| {
                let room = spot.x.min(spot.y).min(size.x - spot.x).min(size.y - spot.y);
                clutter.within(spot - reach, spot + reach) + (32.0 - room).max(0.0) as usize * 20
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
        clutter.mark(self.head, HEAD_RADIUS);
        clutter.mark(self.head - self.heading(0.0) * 32.0, 9.0);
    }

    /// Points down the middle, from head to tail.
    pub fn points(self) -> Vec<Point> {
        self.knots().map(|share| self.spine(share)).collect()
    }

    /// Draws it as the board's snake of this `number`, which picks its colours and markings.
    pub fn draw(self, svg: &mut String, palette: &Palette, number: usize, detail: usize) {
        let coat = palette.snakes[number % palette.snakes.len()];
        let Coat { fill, line, marks } = coat;
        let flank = |side: f64| self.knots().map(move |share| self.skin(share, side));
        let (left, right): (Vec<_>, Vec<_>) = (flank(1.0).collect(), flank(-1.0).rev().collect());
        let (down, up) = (curve_through(&left), curve_through(&right));
        let head = self.head.facing(self.heading(0.0) * -1.0);
        let (id, neck, tip) = (format!("snl-snake{number}"), left[0], right[0]);
        put!(svg, r#"<defs><path id="{id}" d="M{neck}{down}L{tip}{up}"/></defs>"#);
        if palette.shadows {
            put!(svg, r##"<use href="#{id}" {}/>"##, shadow("fill", ""));
        }
        put!(svg, r##"<g fill="{fill}" stroke="{line}" stroke-width="2.4"><use href="#{id}"/>"##);
        // Markings of the body's own colour need an outline to show.
        let outline = if marks == fill { 1.2 } else { 0.0 };
        put!(svg, r#"<path fill="{marks}" stroke-width="{outline}" d=""#);
        let neck = (HEAD_RADIUS + 4.0) / self.length();
        let spacing = MARK_SPACING.max(self.length() / detail as f64);
        for (i, share) in self.shares(spacing).enumerate() {
            if (neck..0.95).contains(&share) {
                self.marking(svg, share, number % 3, i);
            }
        }
        put!(svg, "\"/><use href=\"#snl-head\" transform=\"{head}\"/></g>\n");
    }

    /// The head that all snakes share. It looks along the x axis, and takes its snake's colours.
    pub fn define_head(svg: &mut String, palette: &Palette) {
        let (tongue, dark) = (palette.tongue, palette.text);
        put!(
            svg,
            r#"<g id="snl-head"><path fill="none" stroke="{tongue}" stroke-width="3" d="M22 0h10l6-5m-6 5 6 5"/>"#
        );
        svg.push_str(r#"<path d="M-21-10C-17-25 4-24 15-15 29-8 29 8 15 15 4 24-17 25-21 10"/>"#);
        svg.push_str(r##"<path fill="#fff" stroke-width="1.8" d="M-1-19a8.5 8.5 0 1 0 .1 0zm0 21a8.5 8.5 0 1 0 .1 0z"/>"##);
        put!(svg, r#"<path stroke="{dark}" stroke-width="9" d="M1-9.5h.1M1 9.5h.1"/>"#);
        svg.push_str(r##"<path stroke="#fff" stroke-width="3" d="M2.5-11h.1M2.5 8h.1"/>"##);
        svg.push_str(r#"<path stroke-width="2.8" d="M17-4.5h1M17 4.5h1"/></g>"#);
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
                let (long, bulge) = (along * 8.0, along * (girth * 0.6));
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
        let widest = (10.5 + self.length() / 150.0).min(14.5);
        let to_tail = (1.0 - share) * self.length() / (self.length() * 0.65).min(320.0);
        let taper = 1.0 - (1.0 - to_tail.min(1.0)).powi(2);
        1.3 + (widest - 1.3) * taper
    }

    /// A point on the outline, for a `side` of 1 or -1.
    fn skin(self, share: f64, side: f64) -> Point {
        self.spine(share) + self.heading(share).across() * (self.girth(share) * side)
    }
}

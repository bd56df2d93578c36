//! The dotted hop from a cell that moves a token, such as a move, to where the token lands.

use super::clutter::Clutter;
use crate::drawing::{Drawing, fill, line};
use crate::geometry::{Point, point};
use crate::palette::Rgb;

const DOT_SPACING: f64 = 13.0;

#[derive(Clone, Copy)]
pub struct Trail {
    from: Point,
    /// The curve leaves `from` and meets `to` in line with this point.
    via: Point,
    to: Point,
    build: f64,
}

impl Trail {
    /// A hop that arches upwards, or sideways if it is steep, and stays within `size`.
    pub fn between(from: Point, to: Point, build: f64, size: Point) -> Self {
        let (way, middle) = (to - from, from.towards(to, 0.5));
        let aside = way.unit().across() * (way.length() * 0.35).min(84.0) * build * build;
        let steep = way.y.abs() > 3.0 * way.x.abs();
        let flip = if steep { aside.x * (middle.x - size.x / 2.0) > 0.0 } else { aside.y > 0.0 };
        let via = middle + aside * if flip { -1.0 } else { 1.0 };
        Self { from, via: point(via.x, via.y.max(0.0)), to, build }
    }

    pub fn path(self) -> String {
        format!("M{}Q{} {}", self.from, self.via, self.to)
    }

    pub fn mark(self, clutter: &mut Clutter) {
        self.dots(usize::MAX).chain([self.to]).for_each(|dot| clutter.mark(dot, 6.0));
    }

    /// Draws it with at most `detail` dots.
    pub fn draw(self, drawing: &mut Drawing, colour: Rgb, detail: usize) {
        let dots: String = self.dots(detail).map(|dot| format!("M{dot}h.1")).collect();
        drawing.shape(line(colour, 6.5 * self.build), dots);
        let ahead = (self.to - self.via).unit() * (14.0 * self.build);
        let (base, aside) = (self.to - ahead * 0.6, ahead.across() * 0.62);
        let arrow = format!("M{}L{}L{}z", base + aside, base + ahead * 1.2, base - aside);
        drawing.shape(fill(colour).edged(colour, 3.0), arrow);
    }

    fn dots(self, most: usize) -> impl Iterator<Item = Point> {
        let steps = ((self.to - self.from).length() / (DOT_SPACING * self.build)) as usize;
        let steps = steps.clamp(2, most);
        (1..steps).map(move |step| {
            let share = step as f64 / steps as f64;
            self.from.towards(self.via, share).towards(self.via.towards(self.to, share), share)
        })
    }
}

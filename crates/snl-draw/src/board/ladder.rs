//! A ladder: two rails and their rungs.

use super::clutter::Clutter;
use crate::drawing::{Drawing, line};
use crate::geometry::{Placement, Point, Short};
use crate::palette::{Palette, SHADOW, SHADOW_OFFSET};

const HALF_WIDTH: f64 = 14.0;
const RUNG_SPACING: f64 = 27.0;

#[derive(Clone, Copy)]
pub struct Ladder {
    pub foot: Point,
    pub top: Point,
    /// Its width, where 1 is a full-sized ladder's.
    pub build: f64,
}

impl Ladder {
    pub fn mark(self, clutter: &mut Clutter) {
        let steps = ((self.top - self.foot).length() / 10.0).ceil();
        for step in 0..=steps as u32 {
            let at = self.foot.towards(self.top, f64::from(step) / steps);
            clutter.mark(at, (HALF_WIDTH + 5.0) * self.build);
        }
    }

    pub fn path(self) -> String {
        format!("M{}L{}", self.foot, self.top)
    }

    /// Draws it with at most `detail` rungs.
    pub fn draw(self, drawing: &mut Drawing, palette: &Palette, detail: usize) {
        let way = self.top - self.foot;
        if palette.shadows {
            let foot = self.foot + SHADOW_OFFSET * self.build;
            let aside = way.unit().across() * (HALF_WIDTH * self.build);
            let rails = format!("M{}l{way}M{}l{way}", foot - aside, foot + aside);
            drawing.shape(line(SHADOW, 9.0 * self.build).faint(0.17), rails);
        }
        let length = way.length() / self.build;
        let count = (length / RUNG_SPACING).round().clamp(1.0, detail as f64);
        let rung = |rung: u32| (f64::from(rung) + 0.5) * length / count;
        let rungs: String = (0..count as u32).map(|i| format!("M{:.0}-13v26", rung(i))).collect();
        let rails = format!("M0-{HALF_WIDTH}h{0}M0 {HALF_WIDTH}h{0}", Short(length));
        let (coat, mut ladder) = (palette.ladder, Drawing::default());
        ladder.shape(line(coat.line, 8.0), &rungs);
        ladder.shape(line(coat.marks, 4.0), rungs);
        ladder.shape(line(coat.line, 9.5), &rails);
        ladder.shape(line(coat.fill, 5.5), rails);
        drawing.group(Placement::at(self.foot).facing(way).zoomed(self.build), ladder);
    }
}

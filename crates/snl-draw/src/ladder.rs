//! A ladder: two rails and their rungs.

use crate::clutter::Clutter;
use crate::geometry::Point;
use crate::markup::{Short, put};
use crate::palette::{Palette, shadow};

const HALF_WIDTH: f64 = 14.0;
const RUNG_SPACING: f64 = 27.0;

pub struct Ladder {
    pub foot: Point,
    pub top: Point,
}

impl Ladder {
    pub fn mark(&self, clutter: &mut Clutter) {
        let steps = ((self.top - self.foot).length() / 10.0).ceil();
        for step in 0..=steps as u32 {
            clutter.mark(self.foot.towards(self.top, f64::from(step) / steps), HALF_WIDTH + 5.0);
        }
    }

    /// Draws it with at most `detail` rungs.
    pub fn draw(&self, svg: &mut String, palette: &Palette, detail: usize) {
        let way = self.top - self.foot;
        let (place, length) = (self.foot.facing(way), way.length());
        let spacing = length / (length / RUNG_SPACING).round().min(detail as f64);
        let width = 2.0 * HALF_WIDTH;
        // The rungs are the dashes of one broad line.
        let rungs = |thickness: f64| {
            format!(
                r#"stroke-linecap="butt" stroke-width="{width}" stroke-dasharray="{thickness} {:.2}" d="M{} 0H{}""#,
                spacing - thickness,
                Short((spacing - thickness) / 2.0),
                Short(length - 1.0),
            )
        };
        let rails = format!(r#"d="M0-{HALF_WIDTH}h{0}M0 {HALF_WIDTH}h{0}""#, Short(length));
        if palette.shadows {
            put!(svg, r#"<path {} stroke-width="9" {rails}/>"#, shadow("stroke", &place));
        }
        let coat = palette.ladder;
        put!(svg, r#"<g transform="{place}" fill="none" stroke="{}">"#, coat.line);
        put!(svg, r#"<path {}/><path stroke="{}" {}/>"#, rungs(8.0), coat.marks, rungs(4.0));
        put!(svg, r#"<path stroke-width="9.5" {rails}/>"#);
        put!(svg, "<path stroke=\"{}\" stroke-width=\"5.5\" {rails}/></g>\n", coat.fill);
    }
}

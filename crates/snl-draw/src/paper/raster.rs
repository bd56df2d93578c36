//! Painting shapes onto pixels.
//!
//! Shapes are first flattened into straight edges. The image is then painted in bands, each small
//! enough to stay in the processor's cache, on as many threads as there are cores.

mod band;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Mutex;
use std::thread;

use kurbo::{Affine, BezPath, PathEl};

use self::band::Band;
use super::letter::Bitmap;
use crate::drawing::Paint;

/// How far a curve's straight pieces may stray from it, in pixels.
const TOLERANCE: f64 = 0.1;
const BAND_ROWS: usize = 48;

/// A straight piece of a shape, from one `[x, y]` to another.
type Edge = [[f32; 2]; 2];

/// What is to be painted, in order, each with the heights that it reaches.
#[derive(Default)]
pub struct Scene<'a>(Vec<(Range<f32>, Layer<'a>)>);

enum Layer<'a> {
    Shape(Shape),
    Bitmap(&'a Bitmap, Affine),
}

struct Shape {
    paint: Paint,
    /// Half the width of its line.
    radius: f32,
    edges: Vec<Edge>,
    /// Where a part of the path is left open, a fill closes it and a line does not.
    gaps: Vec<Edge>,
}

impl<'a> Scene<'a> {
    pub fn add(&mut self, paint: Paint, path: &BezPath, place: Affine) {
        let (mut edges, mut gaps) = (Vec::new(), Vec::new());
        let (mut first, mut pen, mut top, mut bottom) = ([0.0; 2], [0.0; 2], f32::MAX, f32::MIN);
        kurbo::flatten(path.iter().map(|it| place * it), TOLERANCE, |element| {
            let to = element.end_point().map_or(first, |to| [to.x as f32, to.y as f32]);
            if let PathEl::MoveTo(_) = element {
                gaps.extend((pen != first).then_some([pen, first]));
                first = to;
            } else {
                edges.push([pen, to]);
            }
            (pen, top, bottom) = (to, top.min(to[1]), bottom.max(to[1]));
        });
        gaps.push([pen, first]);
        edges.shrink_to_fit();
        let width = paint.line.map_or(0.0, |(_, width)| width * place.determinant().abs().sqrt());
        let radius = width as f32 / 2.0;
        let heights = top - radius - 1.0..bottom + radius + 1.0;
        self.0.push((heights, Layer::Shape(Shape { paint, radius, edges, gaps })));
    }

    pub fn add_bitmap(&mut self, bitmap: &'a Bitmap, place: Affine) {
        let area = place.transform_rect_bbox(bitmap.area);
        self.0.push((area.y0 as f32..area.y1 as f32, Layer::Bitmap(bitmap, place)));
    }

    /// The scene on white, row by row.
    pub fn paint(&self, columns: usize, rows: usize) -> Vec<[u8; 3]> {
        let mut pixels = vec![[0; 3]; columns * rows];
        let bands =
            Mutex::new(pixels.chunks_mut(columns * BAND_ROWS).zip((0..).step_by(BAND_ROWS)));
        let next = || bands.lock().ok()?.next();
        let work = || {
            while let Some((pixels, top)) = next() {
                let mut band = Band::white(pixels, columns, top);
                let (top, bottom) = (top as f32, (top + BAND_ROWS) as f32);
                for (_, layer) in self.0.iter().filter(|(it, _)| it.start < bottom && it.end > top)
                {
                    match layer {
                        Layer::Shape(shape) => band.paint(shape),
                        Layer::Bitmap(bitmap, place) => band.paint_bitmap(bitmap, *place),
                    }
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(work);
            }
            work();
        });
        pixels
    }
}

//! Painting shapes onto pixels.
//!
//! A large board is tens of thousands of thin lines. They all have round ends, so a pixel's cover
//! is simply a matter of its distance from the line, and no outline of the line is needed.

use std::ops::Range;

use kurbo::{Affine, BezPath, PathEl, Point, Rect};

use super::letter::Bitmap;
use crate::drawing::Paint;
use crate::palette::Rgb;

/// How far a curve's straight pieces may stray from it, in pixels.
const TOLERANCE: f64 = 0.08;

/// A straight piece of a shape, from one `[x, y]` to another.
type Edge = [[f32; 2]; 2];

pub struct Canvas {
    columns: usize,
    rows: usize,
    pub pixels: Vec<[u8; 3]>,
    /// How much of each pixel of `area` the shape in hand covers. All 0 between shapes.
    cover: Vec<f32>,
    area: [Range<usize>; 2],
    /// For each row of `area`, the part that the shape touches.
    touched: Vec<Range<usize>>,
}

impl Canvas {
    pub fn white(columns: usize, rows: usize) -> Self {
        let pixels = vec![[255; 3]; columns * rows];
        Self { columns, rows, pixels, cover: Vec::new(), area: [0..0, 0..0], touched: Vec::new() }
    }

    pub fn paint(&mut self, paint: Paint, path: &BezPath, place: Affine) {
        // Where a part of the path is left open, a fill closes it and a line does not.
        let (mut edges, mut gaps) = (Vec::<Edge>::new(), Vec::new());
        let (mut first, mut pen) = ([0.0; 2], [0.0; 2]);
        kurbo::flatten(path.iter().map(|it| place * it), TOLERANCE, |element| {
            let to = element.end_point().map_or(first, |to| [to.x as f32, to.y as f32]);
            if let PathEl::MoveTo(_) = element {
                gaps.extend((pen != first).then_some([pen, first]));
                first = to;
            } else {
                edges.push([pen, to]);
            }
            pen = to;
        });
        gaps.push([pen, first]);

        let radius =
            paint.line.map_or(0.0, |(_, width)| width * place.determinant().abs().sqrt() / 2.0);
        let corners = edges.iter().flatten().map(|&[x, y]| Point::from((x, y)));
        let area = corners
            .fold(Rect::new(f64::MAX, f64::MAX, f64::MIN, f64::MIN), |it, at| it.union_pt(at));
        if !self.begin(area.inflate(radius + 1.0, radius + 1.0)) {
            return;
        }
        let origin = [self.area[0].start as f32, self.area[1].start as f32];
        let local = |edge: &Edge| edge.map(|[x, y]| [x - origin[0], y - origin[1]]);
        if let Some(colour) = paint.fill {
            edges.iter().chain(&gaps).for_each(|edge| self.add_edge(local(edge)));
            self.blend(colour, paint.opacity, |winding, change| {
                *winding += change;
                let turns = winding.abs();
                if paint.even_odd { 1.0 - (1.0 - turns % 2.0).abs() } else { turns.min(1.0) }
            });
        }
        if let Some((colour, _)) = paint.line {
            edges.iter().for_each(|edge| self.add_line(local(edge), radius as f32));
            self.blend(colour, paint.opacity, |_, cover| cover);
        }
    }

    /// Paints `bitmap` by taking nine samples of it for each pixel.
    pub fn paint_bitmap(&mut self, bitmap: &Bitmap, place: Affine) {
        let (area, size) = (bitmap.area, (bitmap.columns as f64, bitmap.rows() as f64));
        let from_bitmap = place
            .pre_translate(area.origin().to_vec2())
            .pre_scale_non_uniform(area.width() / size.0, area.height() / size.1);
        let (to_bitmap, [columns, rows]) =
            (from_bitmap.inverse(), self.within(place.transform_rect_bbox(area)));
        for (row, column) in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
            let pixel = &mut self.pixels[row * self.columns + column];
            let mut sum = [0; 3];
            for sample in 0..9 {
                let part = |third: u8| (f64::from(third) + 0.5) / 3.0;
                let at = to_bitmap
                    * Point::new(column as f64 + part(sample % 3), row as f64 + part(sample / 3));
                let inside = (0.0..size.0).contains(&at.x) && (0.0..size.1).contains(&at.y);
                let index = at.y as usize * bitmap.columns + at.x as usize;
                let [colour @ .., opacity] = if inside { bitmap.pixels[index] } else { [0; 4] };
                let mixed = mix(*pixel, colour, u32::from(opacity) * 256 / 255);
                sum = [0, 1, 2].map(|i| sum[i] + u32::from(mixed[i]));
            }
            *pixel = sum.map(|channel| (channel / 9) as u8);
        }
    }

    /// The columns and rows of the canvas that `area` reaches.
    fn within(&self, area: Rect) -> [Range<usize>; 2] {
        let span = |low: f64, high: f64, limit| low as usize..((high + 1.0) as usize).min(limit);
        [span(area.x0, area.x1, self.columns), span(area.y0, area.y1, self.rows)]
    }

    /// Gets ready for a shape within `area`, and says whether any of that is on the canvas.
    fn begin(&mut self, area: Rect) -> bool {
        self.area = self.within(area);
        let needed = self.stride() * self.area[1].len();
        if needed > self.cover.len() {
            self.cover = vec![0.0; needed];
        }
        self.touched.clear();
        self.touched.resize(self.area[1].len(), 0..0);
        !self.area.iter().any(Range::is_empty)
    }

    /// An edge on the right border changes the two places beyond it.
    fn stride(&self) -> usize {
        self.area[0].len() + 2
    }

    fn touch(&mut self, row: usize, columns: Range<usize>) -> &mut [f32] {
        let (start, known) = (row * self.stride(), &mut self.touched[row]);
        let first = if known.end == 0 { columns.start } else { known.start.min(columns.start) };
        *known = first..known.end.max(columns.end);
        &mut self.cover[start + columns.start..start + columns.end]
    }

    /// Notes in each pixel by how much an edge changes the cover, coming from the left.
    fn add_edge(&mut self, [from, to]: Edge) {
        let (sign, [x0, y0], [x1, y1]) =
            if from[1] < to[1] { (1.0, from, to) } else { (-1.0, to, from) };
        if y0 == y1 {
            return;
        }
        let (slope, limit) = ((x1 - x0) / (y1 - y0), self.area[0].len() as f32);
        for row in y0 as usize..(y1.ceil() as usize).min(self.touched.len()) {
            let (top, bottom) = (y0.max(row as f32), y1.min(row as f32 + 1.0));
            let [a, b] = [top, bottom].map(|y| (x0 + (y - y0) * slope).clamp(0.0, limit));
            let (left, right, height) = (a.min(b), a.max(b), (bottom - top) * sign);
            let first = left as usize;
            let changes = self.touch(row, first..right as usize + 2);
            for column in 0..changes.len() - 1 {
                // The piece of the edge in this pixel covers what is right of it here, and all beyond.
                let border = (first + column) as f32;
                let (from, to) = (left.max(border), right.min(border + 1.0));
                let piece =
                    if changes.len() == 2 { height } else { height * (to - from) / (right - left) };
                let beyond = piece * ((from + to) / 2.0 - border);
                changes[column] += piece - beyond;
                changes[column + 1] += beyond;
            }
        }
    }

    /// Covers the pixels within `radius` of an edge.
    fn add_line(&mut self, [[x0, y0], [x1, y1]]: Edge, radius: f32) {
        let (dx, dy, reach) = (x1 - x0, y1 - y0, radius + 0.5);
        let (per_length, most) = ((dx * dx + dy * dy).max(1e-12).recip(), (2.0 * radius).min(1.0));
        let span = |a: f32, b: f32, limit: usize| {
            (a.min(b) - radius) as usize..((a.max(b) + radius + 1.0) as usize).min(limit)
        };
        for row in span(y0, y1, self.touched.len()) {
            let y = row as f32 + 0.5 - y0;
            let along = |y: f32| x0 + dx * (y / dy).clamp(0.0, 1.0);
            let (a, b) =
                if dy.abs() < 1.0 { (x0, x1) } else { (along(y - reach), along(y + reach)) };
            let columns = span(a, b, self.area[0].len());
            if columns.is_empty() {
                continue;
            }
            let mut x = columns.start as f32 + 0.5 - x0;
            for cover in self.touch(row, columns) {
                let share = ((x * dx + y * dy) * per_length).clamp(0.0, 1.0);
                let (across, down) = (x - share * dx, y - share * dy);
                let near = reach - (across * across + down * down).sqrt();
                *cover = cover.max(near.min(most));
                x += 1.0;
            }
        }
    }

    /// Paints what was noted, and forgets it. `cover_of` has a running total for each row.
    fn blend(&mut self, colour: Rgb, opacity: f64, cover_of: impl Fn(&mut f32, f32) -> f32) {
        let (colour, strength, stride) = (colour.channels(), opacity as f32 * 256.0, self.stride());
        for (row, touched) in self.touched.iter_mut().enumerate() {
            let touched = std::mem::take(touched);
            let notes = &mut self.cover[row * stride..][touched.clone()];
            let start = (self.area[1].start + row) * self.columns + self.area[0].start;
            let pixels = &mut self.pixels[start..][touched.start..self.area[0].len()];
            let mut total = 0.0;
            for (pixel, &note) in pixels.iter_mut().zip(&*notes) {
                match (cover_of(&mut total, note) * strength + 0.5) as u32 {
                    0 => {}
                    256.. => *pixel = colour,
                    share => *pixel = mix(*pixel, colour, share),
                }
            }
            notes.fill(0.0);
        }
    }
}

/// `share` 256ths of `over` on `under`.
fn mix(under: [u8; 3], over: [u8; 3], share: u32) -> [u8; 3] {
    [0, 1, 2]
        .map(|i| ((u32::from(under[i]) * (256 - share) + u32::from(over[i]) * share) >> 8) as u8)
}

#[cfg(test)]
mod tests;

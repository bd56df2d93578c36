//! Painting on a few rows of pixels.
//!
//! A large board is tens of thousands of thin lines. They all have round ends, so a pixel's cover
//! is simply a matter of its distance from the line, and no outline of the line is needed.

use std::ops::Range;

use kurbo::{Affine, Point};

use super::{Edge, Shape};
use crate::palette::Rgb;
use crate::paper::letter::Bitmap;

/// Lines are worked out for this many pixels at once, which the processor does in one step.
const LANES: usize = 4;

pub struct Band<'a> {
    pixels: &'a mut [[u8; 3]],
    columns: usize,
    top: f32,
    /// A note for each pixel on the shape in hand, with some to spare in each row. All are 0
    /// between shapes.
    notes: Vec<f32>,
    /// For each row, the part that has notes.
    touched: Vec<Range<usize>>,
}

impl<'a> Band<'a> {
    pub fn white(pixels: &'a mut [[u8; 3]], columns: usize, top: usize) -> Self {
        pixels.fill([255; 3]);
        let rows = pixels.len() / columns;
        let (notes, touched) = (vec![0.0; (columns + LANES) * rows], vec![0..0; rows]);
        Self { pixels, columns, top: top as f32, notes, touched }
    }

    pub fn paint(&mut self, Shape { paint, radius, edges, gaps }: &Shape) {
        let (top, rows) = (self.top, self.touched.len() as f32);
        let local = |edge: &Edge| edge.map(|[x, y]| [x, y - top]);
        let near =
            |&[[_, y0], [_, y1]]: &Edge| y0.max(y1) > -1.0 - radius && y0.min(y1) < rows + radius;
        if let Some(colour) = paint.fill {
            edges.iter().chain(gaps).map(local).filter(near).for_each(|edge| self.add_edge(edge));
            self.blend(colour, paint.opacity, |winding, change| {
                *winding += change;
                let turns = winding.abs();
                if paint.even_odd { 1.0 - (1.0 - turns % 2.0).abs() } else { turns }
            });
        }
        if let Some((colour, _)) = paint.line {
            edges.iter().map(local).filter(near).for_each(|edge| self.add_line(edge, *radius));
            self.blend(colour, paint.opacity, |_, cover| cover);
        }
    }

    /// Paints `bitmap` by taking nine samples of it for each pixel.
    pub fn paint_bitmap(&mut self, bitmap: &Bitmap, place: Affine) {
        let place = place.then_translate((0.0, -f64::from(self.top)).into());
        let (area, size) = (bitmap.area, (bitmap.columns as f64, bitmap.rows() as f64));
        let to_bitmap = (place.pre_translate(area.origin().to_vec2()))
            .pre_scale_non_uniform(area.width() / size.0, area.height() / size.1)
            .inverse();
        let area = place.transform_rect_bbox(area);
        for row in span(area.y0 as f32, area.y1 as f32, self.touched.len()) {
            for column in span(area.x0 as f32, area.x1 as f32, self.columns) {
                let (pixel, mut sum) = (&mut self.pixels[row * self.columns + column], [0; 3]);
                for sample in 0..9_u8 {
                    let [x, y] = [sample % 3, sample / 3].map(|it| (f64::from(it) + 0.5) / 3.0);
                    let at = to_bitmap * Point::new(column as f64 + x, row as f64 + y);
                    let inside = (0.0..size.0).contains(&at.x) && (0.0..size.1).contains(&at.y);
                    let index = at.y as usize * bitmap.columns + at.x as usize;
                    let [colour @ .., opacity] = if inside { bitmap.pixels[index] } else { [0; 4] };
                    let mixed = mix(*pixel, colour, u32::from(opacity) * 256 / 255);
                    sum = [0, 1, 2].map(|i| sum[i] + u32::from(mixed[i]));
                }
                *pixel = sum.map(|channel| (channel / 9) as u8);
            }
        }
    }

    fn touch(&mut self, row: usize, columns: Range<usize>) -> &mut [f32] {
        let (start, known) = (row * (self.columns + LANES), &mut self.touched[row]);
        let first = if known.end == 0 { columns.start } else { known.start.min(columns.start) };
        *known = first..known.end.max(columns.end);
        &mut self.notes[start + columns.start..start + columns.end]
    }

    /// Notes in each pixel by how much an edge changes the cover, coming from the left.
    fn add_edge(&mut self, [from, to]: Edge) {
        let (sign, [x0, y0], [x1, y1]) =
            if from[1] < to[1] { (1.0, from, to) } else { (-1.0, to, from) };
        if y0 == y1 || y1 <= 0.0 {
            return;
        }
        let (slope, limit) = ((x1 - x0) / (y1 - y0), self.columns as f32);
        for row in span(y0, y1, self.touched.len()) {
            let (top, bottom) = (y0.max(row as u16 as f32), y1.min(row as u16 as f32 + 1.0));
            let [a, b] = [top, bottom].map(|y| (x0 + (y - y0) * slope).clamp(0.0, limit));
            let (left, right, height) = (a.min(b), a.max(b), (bottom - top) * sign);
            let (first, last) = (left as u16, right as u16);
            let changes = self.touch(row, first.into()..usize::from(last) + 2);
            for (index, column) in (first..last + 1).enumerate() {
                // The piece of the edge in this pixel covers what is right of it, here and beyond.
                let border = f32::from(column);
                let (from, to) = (left.max(border), right.min(border + 1.0));
                let piece =
                    if first == last { height } else { height * (to - from) / (right - left) };
                let beyond = piece * ((from + to) / 2.0 - border);
                changes[index] += piece - beyond;
                changes[index + 1] += beyond;
            }
        }
    }

    /// Notes the cover of the pixels within `radius` of an edge.
    fn add_line(&mut self, [[x0, y0], [x1, y1]]: Edge, radius: f32) {
        let (dx, dy, reach) = (x1 - x0, y1 - y0, radius + 0.5);
        let (per_length, most) = ((dx * dx + dy * dy).max(1e-12).recip(), (2.0 * radius).min(1.0));
        let (leftmost, rightmost) = (x0.min(x1) - radius, x0.max(x1) + radius);
        // How far the line reaches along a row, to each side of where its middle crosses that.
        let (slope, aside) = match dy.abs() < 1.0 {
            true => (0.0, f32::MAX),
            false => (dx / dy, reach * (1.0 + (dx / dy).powi(2)).sqrt() - 0.5),
        };
        for row in span(y0.min(y1) - radius, y0.max(y1) + radius, self.touched.len()) {
            let y = row as u16 as f32 + 0.5 - y0;
            let middle = x0 + y * slope;
            let columns = span(
                higher(leftmost, middle - aside),
                lower(rightmost, middle + aside),
                self.columns,
            );
            if columns.is_empty() {
                continue;
            }
            let mut x = columns.start as u16 as f32 + 0.5 - x0;
            let columns = columns.start..columns.start + columns.len().next_multiple_of(LANES);
            for covers in self.touch(row, columns).as_chunks_mut::<LANES>().0 {
                *covers = std::array::from_fn(|lane| {
                    let x = x + lane as f32;
                    let share = lower(higher((x * dx + y * dy) * per_length, 0.0), 1.0);
                    let (across, down) = (x - share * dx, y - share * dy);
                    let cover = reach - (across * across + down * down).sqrt();
                    higher(covers[lane], lower(cover, most))
                });
                x += LANES as f32;
            }
        }
    }

    /// Paints what was noted, and forgets it. `cover_of` has a running total for each row.
    fn blend(&mut self, colour: Rgb, opacity: f64, cover_of: impl Fn(&mut f32, f32) -> f32) {
        let (colour, strength) = (colour.channels(), opacity as f32 * 256.0);
        for (row, touched) in self.touched.iter_mut().enumerate().filter(|(_, it)| it.end > 0) {
            let notes = &mut self.notes[row * (self.columns + LANES)..][touched.clone()];
            let pixels = &mut self.pixels[row * self.columns..][touched.start..self.columns];
            let mut total = 0.0;
            for (pixel, &note) in pixels.iter_mut().zip(&*notes) {
                let share = lower(cover_of(&mut total, note), 1.0) * strength + 0.5;
                if share >= 256.0 {
                    *pixel = colour;
                } else if share >= 1.0 {
                    *pixel = mix(*pixel, colour, (share as u8).into());
                }
            }
            notes.fill(0.0);
            *touched = 0..0;
        }
    }
}

/// The pixels from `low` to `high`, of the first `limit`.
fn span(low: f32, high: f32, limit: usize) -> Range<usize> {
    usize::from(low as u16)..usize::from((high + 1.0) as u16).min(limit)
}

// Unlike `f32::min` and `max`, these take no care over NaN, and so are one instruction each.
fn lower(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn higher(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// `share` 256ths of `over` on `under`.
fn mix(under: [u8; 3], over: [u8; 3], share: u32) -> [u8; 3] {
    [0, 1, 2]
        .map(|i| ((u32::from(under[i]) * (256 - share) + u32::from(over[i]) * share) >> 8) as u8)
}

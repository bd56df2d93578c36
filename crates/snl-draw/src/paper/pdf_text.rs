//! Real text in a PDF, to search, copy and read aloud.
//!
//! Its fonts are of Type 3, whose glyphs are little drawings. That one form serves every kind of
//! font, colour emoji included. A glyph here is a whole [`Letter`], so that it maps back to the
//! text exactly as typed, also where a script reorders its signs.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use kurbo::{Affine, Shape};
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Rect, Ref, Str};

use super::letter::{Bitmap, EM, Letter};
use super::pdf::{File, deflated, matrix, name, shares, trace};
use super::shaping::Lettering;
use crate::drawing::fill;
use crate::text::Text;

/// A font has 256 codes. The first is a blank called "m", by whose width readers judge its size.
const GLYPHS: usize = 255;

struct Glyph {
    says: String,
    advance: f64,
    look: Option<Arc<Letter>>,
}

#[derive(Default)]
pub struct Typefaces {
    glyphs: Vec<Glyph>,
    /// Which glyphs each letter became, by its number.
    known: HashMap<usize, Range<usize>>,
}

impl Typefaces {
    pub fn set(&mut self, content: &mut Content, text: &Text, lettering: &Lettering) {
        let [red, green, blue] = shares(text.colour);
        content.set_fill_rgb(red, green, blue).begin_text();
        for (placement, line) in lettering.lines(text) {
            content.set_text_matrix(matrix(Affine::from(placement).pre_scale_non_uniform(EM, -EM)));
            let glyphs: Vec<_> =
                line.letters.iter().flat_map(|(_, it)| self.glyphs_of(it)).collect();
            for run in glyphs.chunk_by(|a, b| a / GLYPHS == b / GLYPHS) {
                let codes: Vec<_> = run.iter().map(|glyph| (glyph % GLYPHS + 1) as u8).collect();
                content
                    .set_font(Name(name('F', run[0] / GLYPHS).as_bytes()), 1.0)
                    .show(Str(&codes));
            }
        }
        content.end_text();
    }

    fn glyphs_of(&mut self, letter: &Arc<Letter>) -> Range<usize> {
        let add = || {
            // Readers turn right-to-left text round a character at a time, so each needs a glyph.
            let parts: Vec<String> = match letter.backwards && letter.bitmaps.is_empty() {
                true => letter.says.chars().rev().map(String::from).collect(),
                false => vec![letter.says.clone()],
            };
            let (first, advance) = (self.glyphs.len(), letter.advance / parts.len() as f64);
            let mut look = Some(letter.clone());
            self.glyphs.extend(parts.into_iter().map(|says| Glyph {
                says,
                advance,
                look: look.take(),
            }));
            first..self.glyphs.len()
        };
        self.known.entry(letter.number).or_insert_with(add).clone()
    }

    /// Writes the fonts, and gives their ids in order.
    pub fn write(self, file: &mut File) -> Vec<Ref> {
        self.glyphs.chunks(GLYPHS).map(|glyphs| write_font(file, glyphs)).collect()
    }
}

fn write_font(file: &mut File, glyphs: &[Glyph]) -> Ref {
    let blank = Glyph { says: " ".into(), advance: 0.6 * EM, look: None };
    let glyphs: Vec<_> = [&blank].into_iter().chain(glyphs).collect();
    let names = (0..glyphs.len()).map(|code| if code == 0 { "m".into() } else { name('g', code) });
    let names: Vec<String> = names.collect();
    let names = || names.iter().map(|name| Name(name.as_bytes()));
    let drawings: Vec<_> = glyphs.iter().map(|glyph| write_glyph(file, glyph)).collect();

    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut meanings = UnicodeCmap::<u8>::new(Name(b"Meanings"), system);
    for (code, glyph) in glyphs.iter().enumerate() {
        // The format allows one glyph no more than this.
        meanings.pair_with_multiple(code as u8, glyph.says.chars().take(128));
    }
    let (meanings, id) = (file.stream(&meanings.finish()), file.new_id());

    let (mut font, unit) = (file.pdf.type3_font(id), EM.recip() as f32);
    font.bbox(Rect::new(0.0, 0.0, 0.0, 0.0)).matrix([unit, 0.0, 0.0, -unit, 0.0, 0.0]);
    font.first_char(0).last_char((glyphs.len() - 1) as u8).to_unicode(meanings);
    font.widths(glyphs.iter().map(|glyph| glyph.advance as f32));
    font.char_procs().pairs(names().zip(drawings));
    font.encoding_custom().differences().consecutive(0, names());
    font.pair(Name(b"Resources"), file.resources);
    id
}

fn write_glyph(file: &mut File, glyph: &Glyph) -> Ref {
    let (mut content, advance, blank) = (Content::new(), glyph.advance as f32, Letter::default());
    let Letter { layers, bitmaps, .. } = glyph.look.as_deref().unwrap_or(&blank);
    if bitmaps.is_empty() && layers.iter().all(|layer| layer.colour.is_none()) {
        let areas = layers.iter().map(|layer| layer.outline.bounding_box());
        let area = areas.reduce(|all, area| all.union(area)).unwrap_or_default().expand();
        let [left, top, right, bottom] = [area.x0, area.y0, area.x1, area.y1].map(|it| it as f32);
        content.start_shape_glyph(advance, left, top, right, bottom);
    } else {
        content.start_color_glyph(advance);
    }
    for layer in layers {
        if let Some((colour, opacity)) = layer.colour {
            file.paint(&mut content, fill(colour).faint(opacity), &layer.outline);
        } else {
            trace(&mut content, &layer.outline);
            content.fill_nonzero();
        }
    }
    for bitmap in bitmaps {
        let (area, id) = (bitmap.area, write_bitmap(file, bitmap));
        let place = Affine::new([area.width(), 0.0, 0.0, -area.height(), area.x0, area.y1]);
        content.save_state().transform(matrix(place));
        file.show(&mut content, id);
        content.restore_state();
    }
    file.stream(&content.finish())
}

fn write_bitmap(file: &mut File, bitmap: &Bitmap) -> Ref {
    let mut write = |channels: Range<usize>, space: &[u8], mask: Option<Ref>| {
        let bytes: Vec<u8> =
            bitmap.pixels.iter().flat_map(|it| &it[channels.clone()]).copied().collect();
        let (id, bytes) = (file.new_id(), deflated(&bytes));
        let mut image = file.pdf.image_xobject(id, &bytes);
        image.width(bitmap.columns as i32).height(bitmap.rows() as i32).bits_per_component(8);
        image.color_space_name(Name(space)).interpolate(true).filter(Filter::FlateDecode);
        if let Some(mask) = mask {
            image.s_mask(mask);
        }
        image.finish();
        id
    };
    let mask = write(3..4, b"DeviceGray", None);
    write(0..3, b"DeviceRGB", Some(mask))
}

//! Turning a line of text into letters in their places. As in a browser, the line is cut into
//! runs of one direction, one script and one font, and HarfBuzz's algorithm shapes each run.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::Range;
use std::ptr;
use std::sync::Arc;

use rustybuzz::{Direction, ShapePlan, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Font, Fonts, Need};
use super::letter::{EM, Glyph, Letter};
use crate::DrawError;
use crate::drawing::{Drawing, Mark};
use crate::geometry::{Placement, point};
use crate::text::{Align, Estimate, Line, Ruler, Text, is_emoji};

/// A shaped line: its letters from left to right, each with its distance from the left end.
#[derive(Debug, Default)]
pub struct Shaped {
    pub letters: Vec<(f64, Arc<Letter>)>,
    width: f64,
}

/// Every line of some drawings, shaped.
#[derive(Clone, Debug, Default)]
pub struct Lettering([HashMap<String, Arc<Shaped>>; 2]);

impl Lettering {
    /// Each line of `text`, with the placement of its left end in units of [`EM`].
    pub fn lines<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = (Placement, &'a Shaped)> {
        let share = match text.align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        text.lines.iter().map(move |Line { words, at, size }| {
            let (shaped, zoom) = (&*self.0[usize::from(text.right_to_left)][words], size / EM);
            (Placement::at(*at - point(shaped.width * zoom * share, 0.0)).zoomed(zoom), shaped)
        })
    }
}

/// A character that no font has, and what kind of font would.
#[derive(Clone, Copy)]
struct Missing(char, Need);

/// The font, what it says, its glyphs and its advance tell one letter from another.
type LetterKey = (*const (), String, Vec<Glyph>, i32);

#[derive(Default)]
pub struct Shaper {
    fonts: Fonts,
    lines: RefCell<Lettering>,
    letters: RefCell<HashMap<LetterKey, Arc<Letter>>>,
    plans: RefCell<HashMap<(*const (), Direction, rustybuzz::Script), ShapePlan>>,
    /// Searching every font for a letter in vain is slow, and once is enough to refuse the sheet.
    is_doomed: Cell<bool>,
}

impl Ruler for Shaper {
    fn width(&self, line: &str, right_to_left: bool) -> f64 {
        if !self.is_doomed.get() {
            match self.line(line, right_to_left) {
                Ok(shaped) => return shaped.width / EM,
                Err(_) => self.is_doomed.set(true),
            }
        }
        Estimate.width(line, right_to_left)
    }
}

impl Shaper {
    /// Shapes all the text of `drawing`, or says which has no font.
    pub fn shape(&self, drawing: &Drawing) -> Result<(), DrawError> {
        drawing.0.iter().try_for_each(|mark| match mark {
            Mark::Shape(..) => Ok(()),
            Mark::Group(_, group) => self.shape(group),
            Mark::Text(text) => text.lines.iter().try_for_each(|line| {
                let Err(Missing(c, need)) = self.line(&line.words, text.right_to_left) else {
                    return Ok(());
                };
                let text = text.typed.clone();
                Err(match c.script() {
                    Script::Unknown if need != Need::Emoji => {
                        DrawError::NoSuchLetter { text, code: format!("U+{:04X}", u32::from(c)) }
                    }
                    _ => DrawError::NoFont { text, font: need.font_name() },
                })
            }),
        })
    }

    pub fn finish(self) -> Lettering {
        self.lines.into_inner()
    }

    fn line(&self, line: &str, right_to_left: bool) -> Result<Arc<Shaped>, Missing> {
        if let Some(known) = self.lines.borrow().0[usize::from(right_to_left)].get(line) {
            return Ok(known.clone());
        }
        let mut shaped = Shaped::default();
        if !line.is_empty() {
            let level = if right_to_left { Level::rtl() } else { Level::ltr() };
            let (levels, runs) =
                ParagraphBidiInfo::new(line, Some(level)).visual_runs(0..line.len());
            for run in runs {
                let (text, backwards) = (&line[run.clone()], levels[run.start].is_rtl());
                let mut stretches = self.stretches(text)?;
                if backwards {
                    stretches.reverse();
                }
                for (bytes, font) in stretches {
                    self.shape_run(&mut shaped, &text[bytes], font, backwards);
                }
            }
        }
        let shaped = Arc::new(shaped);
        self.lines.borrow_mut().0[usize::from(right_to_left)].insert(line.into(), shaped.clone());
        Ok(shaped)
    }

    /// Cuts `text` wherever its script or its font changes.
    fn stretches(&self, text: &str) -> Result<Vec<(Range<usize>, Font)>, Missing> {
        let is_kana = |c: char| matches!(c.script(), Script::Hiragana | Script::Katakana);
        let japanese = text.chars().any(is_kana);
        let script_of = |text: &str| {
            let shared = [Script::Common, Script::Inherited];
            let own = text.chars().map(|c| c.script()).find(|script| !shared.contains(script));
            // Japanese has its own forms of the Han characters.
            own.map(|own| if japanese && own == Script::Han { Script::Hiragana } else { own })
        };
        // Digits and punctuation belong to the script before them, or else to the first.
        let mut script = script_of(text).unwrap_or(Script::Common);
        let mut parts: Vec<(Range<usize>, Need, bool)> = Vec::new();
        for (at, grapheme) in text.grapheme_indices(true) {
            script = script_of(grapheme).unwrap_or(script);
            let need = if is_emoji(grapheme) { Need::Emoji } else { Need::Script(script) };
            let embedded = need != Need::Emoji && Fonts::embedded(grapheme).is_some();
            match parts.last_mut() {
                Some(last) if (last.1, last.2) == (need, embedded) => last.0.end += grapheme.len(),
                _ => parts.push((at..at + grapheme.len(), need, embedded)),
            }
        }
        let mut stretches = Vec::new();
        for (bytes, need, embedded) in parts {
            let font = |text| {
                if embedded { Fonts::embedded(text) } else { self.fonts.installed(text, need) }
            };
            // One font for a whole word keeps its letters joined.
            if let Some(font) = font(&text[bytes.clone()]) {
                stretches.push((bytes, font));
                continue;
            }
            for (at, grapheme) in text[bytes.clone()].grapheme_indices(true) {
                let first = grapheme.chars().next().unwrap_or_default();
                let start = bytes.start + at;
                let font = font(grapheme).ok_or(Missing(first, need))?;
                stretches.push((start..start + grapheme.len(), font));
            }
        }
        Ok(stretches)
    }

    fn shape_run(&self, shaped: &mut Shaped, text: &str, font: Font, backwards: bool) {
        let direction = if backwards { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let (id, script) = (ptr::from_ref(font).cast(), buffer.script());
        let mut plans = self.plans.borrow_mut();
        let plan = || ShapePlan::new(font, direction, Some(script), None, &[]);
        let plan = plans.entry((id, direction, script)).or_insert_with(plan);
        let output = rustybuzz::shape_with_plan(font, plan, buffer);

        let glyphs: Vec<_> = output.glyph_infos().iter().zip(output.glyph_positions()).collect();
        let mut starts: Vec<_> = glyphs.iter().map(|(info, _)| info.cluster as usize).collect();
        starts.push(text.len());
        starts.sort_unstable();
        let zoom = EM / f64::from(font.units_per_em());
        for cluster in glyphs.chunk_by(|a, b| a.0.cluster == b.0.cluster) {
            let start = cluster[0].0.cluster as usize;
            let says = &text[start..starts[starts.partition_point(|&other| other <= start)]];
            let (mut pen, mut parts) = (0, Vec::new());
            for (info, at) in cluster {
                parts.push(Glyph {
                    id: info.glyph_id as u16,
                    x: pen + at.x_offset,
                    y: at.y_offset,
                });
                pen += at.x_advance;
            }
            let advance = f64::from(pen) * zoom;
            let mut letters = self.letters.borrow_mut();
            let number = letters.len();
            let letter = letters.entry((id, says.into(), parts, pen)).or_insert_with_key(|key| {
                Arc::new(Letter { number, backwards, advance, ..Letter::trace(font, says, &key.2) })
            });
            shaped.letters.push((shaped.width, letter.clone()));
            shaped.width += advance;
        }
    }
}

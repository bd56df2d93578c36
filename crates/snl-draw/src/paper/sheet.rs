//! Pages whose words have been shaped, ready to become files.

use std::sync::OnceLock;

use snl_core::{Cell, Setup};

use super::shaping::{Lettering, Shaper};
use super::{outlined, pdf, png};
use crate::drawing::{Drawing, fill};
use crate::geometry::{Point, point, rectangle};
use crate::pages::{Page, Pages};
use crate::palette::Rgb;
use crate::{DrawError, Part, SheetOptions};

/// The most pixels on a PNG's longer side.
pub const MAX_PIXELS: u32 = 8_000;

/// What is to be printed, ready to become a PDF, SVGs or PNGs. It is one page, unless the options
/// ask for a kit or a poster.
#[derive(Clone, Debug)]
pub struct Sheet {
    pages: Pages,
    lettering: Lettering,
    language: String,
    first_svg: OnceLock<String>,
}

impl Sheet {
    /// Draws `setup`. It fails on text that no font can draw, an unsound heat map, or too large a
    /// poster.
    pub fn new(setup: &Setup, options: &SheetOptions) -> Result<Self, DrawError> {
        let shaper = Shaper::default();
        let pages = Pages::new(setup, options, &shaper)?;
        pages.all.iter().try_for_each(|page| shaper.shape(&page.drawing))?;
        let language = options.language_for(setup).code().to_owned();
        Ok(Self { pages, lettering: shaper.finish(), language, first_svg: OnceLock::new() })
    }

    /// What each page is for, in order.
    pub fn parts(&self) -> Vec<Part> {
        self.pages.all.iter().map(|page| page.part).collect()
    }

    /// The side of a cell on paper, in millimetres.
    pub fn cell_millimetres(&self) -> f64 {
        self.pages.cell_millimetres()
    }

    /// The cells whose labels are printed smaller than [`SMALLEST_LABEL`](crate::SMALLEST_LABEL).
    pub fn small_labels(&self) -> &[Cell] {
        &self.pages.small_labels
    }

    /// All the pages as one PDF, in vectors and real text.
    pub fn pdf(&self) -> Result<Vec<u8>, DrawError> {
        pdf::write(&self.pages.all, &self.lettering, &self.pages.title, &self.language)
    }

    /// The first page as an SVG file that needs no fonts.
    pub fn svg(&self) -> &str {
        self.first_svg.get_or_init(|| self.svg_of(&self.pages.all[0]))
    }

    /// Each page as [`svg`](Self::svg) gives the first.
    pub fn svgs(&self) -> impl Iterator<Item = String> {
        self.pages.all.iter().map(|page| self.svg_of(page))
    }

    /// The first page as a PNG with `pixels` on its longer side, up to [`MAX_PIXELS`]. Given none,
    /// it has 200 to the inch, or more if the numbers need it.
    pub fn png(&self, pixels: Option<u32>) -> Result<Vec<u8>, DrawError> {
        self.png_of(&self.pages.all[0], pixels)
    }

    /// Each page as [`png`](Self::png) gives the first.
    pub fn pngs(&self, pixels: Option<u32>) -> impl Iterator<Item = Result<Vec<u8>, DrawError>> {
        self.pages.all.iter().map(move |page| self.png_of(page, pixels))
    }

    fn svg_of(&self, page: &Page) -> String {
        let (mut drawing, size) = trimmed(page);
        let mut paper = Drawing::default();
        paper.shape(fill(Rgb::WHITE), rectangle(point(0.0, 0.0), size + point(1.0, 1.0), 0.0));
        drawing.0.splice(..0, paper.0);
        outlined::write(&drawing, size, &self.lettering, &self.pages.title, &self.language)
    }

    fn png_of(&self, page: &Page, pixels: Option<u32>) -> Result<Vec<u8>, DrawError> {
        let (drawing, size) = trimmed(page);
        let longer = size.x.max(size.y);
        let for_numbers = if page.part == Part::Board { 30.0 / self.pages.cell } else { 0.0 };
        let legible = (longer * for_numbers.max(200.0 / 72.0)).min(4_000.0);
        let pixels = pixels.map_or(legible, |pixels| pixels.min(MAX_PIXELS).into());
        png::write(&drawing, size, &self.lettering, pixels / longer)
    }
}

fn trimmed(page: &Page) -> (Drawing, Point) {
    let mut drawing = Drawing::default();
    drawing.put(point(0.0, -page.spare), page.drawing.clone());
    (drawing, page.size - point(0.0, 2.0 * page.spare))
}

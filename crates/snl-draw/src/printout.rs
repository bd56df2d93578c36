//! The pages to print, for a browser.

use serde::Serialize;
use snl_core::{Cell, Setup};

use crate::drawing::Drawing;
use crate::geometry::{MILLIMETRE, Placement, point};
use crate::pages::{Page, Pages, Part};
use crate::text::Estimate;
use crate::{DrawError, MAX_POSTER, SheetOptions, svg};

/// Each sheet of a poster holds the whole board, so this bounds the cells of all sheets together.
const MOST_CELLS: u32 = 40_000;

/// The pages that `snl print` makes, as SVG whose words a browser sets in its own fonts.
/// It serializes with these field names.
#[derive(Clone, Debug, Serialize)]
pub struct Printout {
    /// The width of every page.
    pub width_mm: f64,
    /// The height of every page.
    pub height_mm: f64,
    /// All are upright, so that they print in one go: a wide board lies on its side.
    pub pages: Vec<PrintedPage>,
    /// The side of a cell on paper.
    pub cell_mm: f64,
    /// The cells whose labels are too small to read.
    pub small_labels: Vec<Cell>,
}

/// One page of a [`Printout`].
#[derive(Clone, Debug, Serialize)]
pub struct PrintedPage {
    /// What it is for.
    pub part: Part,
    /// One `<svg>` element as large as the paper, margins included, with no styles, scripts or ids.
    pub svg: String,
}

impl Printout {
    /// Lays out the pages. It fails on an unsound heat map, or too large a poster.
    pub fn new(setup: &Setup, options: &SheetOptions) -> Result<Self, DrawError> {
        let most = (MOST_CELLS / u32::from(setup.board().cells())).isqrt().min(MAX_POSTER.into());
        if u32::from(options.poster) > most {
            return Err(DrawError::Poster { most: most as usize });
        }
        let pages = Pages::new(setup, options, &Estimate)?;
        let (design, zoom) = options.paper.design();
        let paper = design * zoom;
        let upright = |Page { part, drawing, size, .. }: Page| {
            let mut page = Drawing::default();
            match size.x > size.y {
                true => {
                    page.group(Placement::at(point(paper.x, 0.0)).facing(point(0.0, 1.0)), drawing)
                }
                false => page = drawing,
            }
            PrintedPage { part, svg: svg::for_browser(&page, paper, &svg::true_size(paper)) }
        };
        let millimetres = |length: f64| (length / MILLIMETRE * 10.0).round() / 10.0;
        Ok(Self {
            width_mm: millimetres(paper.x),
            height_mm: millimetres(paper.y),
            cell_mm: pages.cell_millimetres(),
            pages: pages.all.into_iter().map(upright).collect(),
            small_labels: pages.small_labels,
        })
    }
}

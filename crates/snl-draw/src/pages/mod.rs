//! The pages to print, laid out once for the files and for the browser. Lengths are in points.

mod answers;
mod board;
mod cards;
mod counters;
mod dice;
mod options;
mod poster;
mod rules;
mod typist;

use serde::Serialize;
use snl_core::{Cell, Setup};

use self::board::BoardPage;
pub use self::options::{MAX_POSTER, Paper, SheetOptions};
use self::typist::Typist;
use crate::DrawError;
use crate::drawing::Drawing;
use crate::geometry::{MILLIMETRE, Placement, Point, point};
use crate::text::{Estimate, Ruler};

/// More than home printers leave blank.
const MARGIN: f64 = 28.0;
/// Letters smaller than this many points are too small to read across a table.
pub const SMALLEST_LABEL: f64 = 7.0;

/// What a page is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// The board and its rules, or one sheet of a poster of them.
    Board,
    /// Counters and dice.
    Pieces,
    /// Question cards.
    Cards,
    /// The answer key.
    Answers,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub part: Part,
    pub drawing: Drawing,
    pub size: Point,
    /// The blank above and below a lone board, which a picture of the page leaves out.
    pub spare: f64,
}

#[derive(Clone, Debug)]
pub struct Pages {
    pub all: Vec<Page>,
    #[cfg_attr(not(feature = "paper"), expect(dead_code))]
    pub title: String,
    /// The side of a cell on paper.
    pub cell: f64,
    pub small_labels: Vec<Cell>,
}

impl Pages {
    pub fn new(
        setup: &Setup,
        options: &SheetOptions,
        ruler: &dyn Ruler,
    ) -> Result<Self, DrawError> {
        let typist = Typist::new(setup, options, ruler);
        let board = BoardPage::new(setup, options, &typist);
        let (cell, small_labels) = (board.cell(options), board.small_labels(options));
        let (title, mut all) = (board.title.clone(), board.pages(options, &typist)?);
        let (page, zoom) = options.paper.design();
        if options.kit {
            let mut pieces = vec![counters::panel(setup, cell / zoom, &typist)];
            pieces.extend(dice::panels(setup.dice(), &typist));
            let pieces = pieces.chunks(2).map(|panels| {
                let mut drawing = Drawing::default();
                for (half, panel) in [0.0, 0.5].into_iter().zip(panels) {
                    drawing.put(point(0.0, half * typist.room.y), panel.clone());
                }
                (Part::Pieces, drawing)
            });
            let questions = cards::deal(&setup.draft().questions, &typist);
            let cards =
                cards::pages(&questions, &title, &typist).into_iter().map(|it| (Part::Cards, it));
            let answers = answers::pages(&questions, &title, &typist)
                .into_iter()
                .map(|it| (Part::Answers, it));
            for (part, content) in pieces.chain(cards).chain(answers) {
                let mut drawing = Drawing::default();
                drawing.put(point(MARGIN, MARGIN), content);
                all.push(Page { part, drawing, size: page, spare: 0.0 });
            }
        }
        Ok(Self {
            all: all.into_iter().map(|page| page.zoomed(zoom)).collect(),
            title,
            cell,
            small_labels,
        })
    }

    pub fn cell_millimetres(&self) -> f64 {
        self.cell / MILLIMETRE
    }
}

impl Page {
    fn zoomed(self, zoom: f64) -> Self {
        let mut drawing = Drawing::default();
        drawing.group(Placement::at(point(0.0, 0.0)).zoomed(zoom), self.drawing);
        Self { drawing, size: self.size * zoom, spare: self.spare * zoom, ..self }
    }
}

/// The cells whose labels would be printed smaller than 7 points. It draws nothing, so it is quick.
pub fn small_labels(setup: &Setup, options: &SheetOptions) -> Vec<Cell> {
    let typist = Typist::new(setup, options, &Estimate);
    BoardPage::new(setup, options, &typist).small_labels(options)
}

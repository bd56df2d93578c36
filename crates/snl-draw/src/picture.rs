//! The board alone, for a screen.

use serde::Serialize;
use snl_core::{Cell, CellKind, Draft, Setup};
use snl_words::Language;

use crate::board::heat::{self, Heat, Scale};
use crate::board::{Art, Plan, badge, labels};
use crate::drawing::Drawing;
use crate::geometry::{CELL, Point, point};
use crate::palette::{Palette, Style};
use crate::text::Estimate;
use crate::{DrawError, svg};

/// A board without title or rules, and where things are on it. All lengths are in the units of
/// the SVG's `viewBox`, from its top left. It serializes with these field names.
#[derive(Clone, Debug, Serialize)]
pub struct Picture {
    /// One `<svg>` element, with no styles, scripts or ids. Its words are `<text>`.
    pub svg: String,
    /// The picture's width.
    pub width: u32,
    /// The picture's height.
    pub height: u32,
    /// The side of a cell.
    pub cell_size: u32,
    /// The middle of each cell as `[x, y]`, from cell 0 to the last.
    pub centres: Vec<[u32; 2]>,
    /// Where tokens can line up on cell 0, as `[x, y, width, height]`; none if they start on 1.
    pub bay: Option<[u32; 4]>,
    /// Every snake, ladder and move that can be taken, by rising start.
    pub jumps: Vec<JumpPath>,
    /// The kinds of cell that the board has.
    pub legend: Vec<KindSign>,
    /// The key to the heat map, if there is one.
    pub heat: Option<HeatKey>,
}

/// The way that a token takes along a snake, a ladder or a move.
#[derive(Clone, Debug, Serialize)]
pub struct JumpPath {
    /// The cell that it starts on.
    pub from: Cell,
    /// Where it leads.
    pub to: Cell,
    /// The name of its kind of cell.
    pub kind: &'static str,
    /// SVG path data, from within the one cell to within the other.
    pub path: String,
    /// Where the path starts, as `[x, y]`.
    pub start: [u32; 2],
    /// Where the path ends.
    pub end: [u32; 2],
}

/// A kind of cell and its [`sign`].
#[derive(Clone, Debug, Serialize)]
pub struct KindSign {
    /// The kind's name.
    pub kind: &'static str,
    /// One `<svg>` element.
    pub svg: String,
}

/// What a heat map's colours stand for.
#[derive(Clone, Debug, Serialize)]
pub struct HeatKey {
    /// The value of the hottest colour. That of the coldest is 0.
    pub highest: f64,
    /// The colours from cold to hot, as `#rrggbb`.
    pub colours: Vec<String>,
}

impl Picture {
    /// Draws the board of `setup` in colour, with "start" and "finish" in English.
    pub fn of(setup: &Setup) -> Self {
        Self::in_language(setup, Language::ENGLISH)
    }

    /// Draws the board of `setup` in colour.
    pub fn in_language(setup: &Setup, language: Language) -> Self {
        Self::draw(Plan::of(setup), language, None)
    }

    /// Draws a draft, faults and all, and leaves out whatever is off the board. `heat` has a value
    /// for each cell from 0. It fails only if the draft has no grid, or `heat` does not fit it.
    pub fn sketch(
        draft: &Draft,
        language: Language,
        heat: Option<&[f64]>,
    ) -> Result<Self, DrawError> {
        let layout = draft.layout().ok_or(DrawError::NoGrid)?;
        let scale = heat.map(|values| Scale::new(Heat { values, caption: "" }, layout.cells()));
        Ok(Self::draw(Plan::new(draft, layout, draft.items()), language, scale.transpose()?))
    }

    fn draw(plan: Plan, language: Language, scale: Option<Scale>) -> Self {
        let (road, size, labels) = (plan.road, plan.road.size(), labels::fit(&plan, &Estimate));
        let legend = plan
            .kinds()
            .into_iter()
            .map(|kind| KindSign { kind: kind.name, svg: sign(kind) })
            .collect();
        let (art, palette) = (Art::new(plan, labels), Palette::of(Style::Colour, scale.is_some()));
        let drawing = art.draw(palette, scale, language, &Estimate);

        let whole = |at: Point| [at.x as u32, at.y as u32];
        let jumps = art.jumps.iter().map(|jump| {
            let [start, end] = jump.ends.map(whole);
            let (kind, path) = (jump.kind.name, jump.figure.path());
            JumpPath { from: jump.from, to: jump.to, kind, path, start, end }
        });
        let (corner, bay) = road.bounds(0);
        // The word "start" takes the first cell's width, where there is more than that.
        let word = if bay.x > CELL { CELL } else { 0.0 };
        let bay = [corner.x + word, corner.y, bay.x - word, bay.y].map(|length| length as u32);
        let colours = || (0..heat::SHADES).map(|step| heat::shade(step, palette).to_string());
        Self {
            svg: svg::for_browser(&drawing, size, ""),
            width: size.x as u32,
            height: size.y as u32,
            cell_size: CELL as u32,
            centres: (0..=road.finish).map(|cell| whole(road.centre(cell))).collect(),
            bay: (road.start == 0).then_some(bay),
            jumps: jumps.collect(),
            legend,
            heat: scale
                .map(|scale| HeatKey { highest: scale.highest, colours: colours().collect() }),
        }
    }
}

/// The round badge of a kind of cell as a square `<svg>`, for a legend or a tool's button.
pub fn sign(kind: &CellKind) -> String {
    let (half, mut drawing) = (point(1.0, 1.0) * (badge::RADIUS + 2.0), Drawing::default());
    drawing.put(half, badge::of_kind(kind, Palette::of(Style::Colour, false)));
    svg::for_browser(&drawing, half * 2.0, r#"aria-hidden="true""#)
}

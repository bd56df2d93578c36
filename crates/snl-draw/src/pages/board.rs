//! The board's own page: title, board, the key to a heat map, and rules.

use snl_core::{Cell, Setup};
use snl_words::message;

use super::poster::Poster;
use super::rules::Rules;
use super::typist::Typist;
use super::{MARGIN, MAX_POSTER, Page, Part, SMALLEST_LABEL, SheetOptions};
use crate::DrawError;
use crate::board::heat::{self, Scale};
use crate::board::labels::{self, Labels};
use crate::board::{Art, Plan};
use crate::drawing::{Drawing, fill, line};
use crate::geometry::{CELL, Placement, Point, point, rectangle};
use crate::text::{Align, Block, legible};

const TITLE_SIZE: f64 = 38.0;
const KEY_HEIGHT: f64 = 54.0;

pub struct BoardPage<'a> {
    pub title: String,
    plan: Plan<'a>,
    labels: Labels,
    fit: Fit,
}

/// The page one way up, and what fits on it.
struct Fit {
    page: Point,
    title: Block,
    rules: Rules,
    /// Points to a unit of the board.
    zoom: f64,
    /// The size of all that is drawn.
    content: Point,
}

impl<'a> BoardPage<'a> {
    pub fn new(setup: &'a Setup, options: &SheetOptions, typist: &Typist) -> Self {
        let own =
            || typist.language.say(&setup.draft().title().unwrap_or(message!("board-classic")));
        let title = legible(&options.title.map_or_else(own, String::from));
        let (plan, words) = (Plan::of(setup), typist.typed(&title));
        let (board, key) =
            (plan.road.size(), if options.heat.is_some() { KEY_HEIGHT } else { 0.0 });
        let told = if options.without_rules { Vec::new() } else { setup.rules_told() };
        let fit = |page: Point, rule_size: f64| {
            let room = page - point(MARGIN, MARGIN) * 2.0;
            let title = words.fit(point(room.x, 66.0), TITLE_SIZE);
            let rules = Rules::new(&told, &plan.kinds(), room, rule_size, typist);
            let others = height_of(&title) + key + rules.size.y;
            let zoom = (room.x / board.x).min((room.y - others) / board.y);
            let width =
                if key > 0.0 { room.x } else { title.width.max(rules.size.x).max(board.x * zoom) };
            Fit { page, title, rules, zoom, content: point(width, others + board.y * zoom) }
        };
        // Of those that make the board equally large, the last is taken.
        let upright = options.paper.design().0;
        let fits =
            [point(upright.y, upright.x), upright].map(|page| [fit(page, 10.5), fit(page, 13.0)]);
        let fit = fits.into_iter().flatten().max_by(|a, b| a.zoom.total_cmp(&b.zoom));
        Self {
            title,
            labels: labels::fit(&plan, typist.ruler),
            plan,
            fit: fit.expect("there are four"),
        }
    }

    fn poster(&self, options: &SheetOptions) -> Option<Poster> {
        let across = options.poster.min(MAX_POSTER);
        (across > 1).then(|| Poster::new(self.fit.content, self.fit.page, across))
    }

    /// The side of a cell on paper.
    pub fn cell(&self, options: &SheetOptions) -> f64 {
        let poster = self.poster(options).map_or(1.0, |poster| poster.zoom);
        CELL * self.fit.zoom * poster * options.paper.design().1
    }

    pub fn small_labels(&self, options: &SheetOptions) -> Vec<Cell> {
        let points_to_a_unit = self.cell(options) / CELL;
        let small =
            self.labels.iter().filter(|(_, it)| it.size() * points_to_a_unit < SMALLEST_LABEL);
        small.map(|(&cell, _)| cell).collect()
    }

    pub fn pages(self, options: &SheetOptions, typist: &Typist) -> Result<Vec<Page>, DrawError> {
        if options.poster > MAX_POSTER {
            return Err(DrawError::Poster { most: MAX_POSTER.into() });
        }
        let (poster, Self { plan, labels, fit, .. }) = (self.poster(options), self);
        let scale = options.heat.map(|heat| Scale::new(heat, plan.road.finish)).transpose()?;
        let Typist { palette, language, ruler, .. } = *typist;
        let (middle, board) = (fit.content.x / 2.0, plan.road.size() * fit.zoom);

        let (mut content, top) = (Drawing::default(), height_of(&fit.title));
        let at = point(middle, fit.title.height() / 2.0);
        content.text(fit.title.centred(at, palette.title));
        let place = Placement::at(point(middle - board.x / 2.0, top)).zoomed(fit.zoom);
        content.group(place, Art::new(plan, labels).draw(palette, scale, language, ruler));
        if let Some(scale) = scale {
            content.put(point(middle, top + board.y), heat_key(scale, typist));
        }
        let rules = fit.rules.size;
        content.put(point(middle - rules.x / 2.0, fit.content.y - rules.y), fit.rules.drawing);

        if let Some(poster) = poster {
            return Ok(poster.pages(content, typist));
        }
        let (corner, mut drawing) = ((fit.page - fit.content) * 0.5, Drawing::default());
        drawing.put(corner, content);
        let spare = if options.kit { 0.0 } else { corner.y - MARGIN };
        Ok(vec![Page { part: Part::Board, drawing, size: fit.page, spare }])
    }
}

/// A title's height with the gap below it.
fn height_of(title: &Block) -> f64 {
    if title.width > 0.0 { title.height() + 9.0 } else { 0.0 }
}

/// A heat map's colours from nothing to the highest value, and its caption, below the origin.
fn heat_key(scale: Scale, typist: &Typist) -> Drawing {
    const SWATCH: f64 = 10.0;
    let (half, ink) = (f64::from(heat::SHADES) * SWATCH / 2.0, typist.palette.text);
    let mut key = Drawing::default();
    let bar = |left: f64| rectangle(point(left, 12.0), point(half - left, 12.0), 0.0);
    for step in 0..heat::SHADES {
        key.shape(fill(heat::shade(step, typist.palette)), bar(f64::from(step) * SWATCH - half));
    }
    key.shape(line(ink, 0.6), bar(-half));
    let words = |text: &str, width| typist.typed(text).fit(point(width, 24.0), 11.0);
    key.text(words("0", 99.0).around(point(-half - 6.0, 18.0), Align::Right, ink));
    let highest = words(&heat::figure(scale.highest), 99.0);
    key.text(highest.around(point(half + 6.0, 18.0), Align::Left, ink));
    key.text(words(scale.heat.caption, typist.room.x).centred(point(0.0, 39.0), ink));
    key
}

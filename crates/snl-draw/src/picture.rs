//! The board alone: road, ladders, snakes, emblems and, over them all, the numbers.

use std::collections::BTreeSet;

use serde::Serialize;
use snl_core::{Cell, Kind, Setup};

use crate::clutter::Clutter;
use crate::emblem::{self, Emblem};
use crate::geometry::{CELL, Point, curve_through, point};
use crate::heat::{self, Scale};
use crate::ladder::Ladder;
use crate::lettering::Lettering;
use crate::markup::{Batch, OPENING, put};
use crate::numerals;
use crate::palette::{Palette, Style};
use crate::road::Road;
use crate::snake::Snake;

/// The bends, markings and rungs that all jumps share, so that no board makes a huge picture.
const DETAIL: usize = 40_000;
/// The total length of jumps, in cells, past which art is everywhere and nothing can dodge it.
const CROWDED: f64 = 20_000.0;
/// Art sits a little below and to the right of a cell's middle, away from its number.
const ART_OFFSET: Point = point(7.0, 10.0);

/// A board without title or rules, and where things are on it. All lengths are in the units of
/// the SVG's `viewBox`, from its top left. It serializes with these field names.
#[derive(Clone, Debug, Serialize)]
pub struct Picture {
    /// One `<svg>` element. It has no styles, scripts, fonts or text of the user's.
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
    /// Every snake and ladder that can be taken, by rising start.
    pub jumps: Vec<JumpPath>,
}

/// The way that a token takes along a snake or a ladder.
#[derive(Clone, Debug, Serialize)]
pub struct JumpPath {
    /// The snake's head or the ladder's foot.
    pub from: Cell,
    /// Where it leads.
    pub to: Cell,
    /// SVG path data, from within the one cell to within the other.
    pub path: String,
}

impl Picture {
    /// Draws the board of `setup` in colour.
    pub fn of(setup: &Setup) -> Self {
        let art = Art::of(setup);
        let (road, size) = (art.road, art.road.size());
        let mut svg = format!("{OPENING} viewBox=\"0 0 {size}\">\n");
        art.draw(&mut svg, Palette::of(Style::Colour, false), None);
        svg.push_str("</svg>\n");

        let whole = |at: Point| [at.x as u32, at.y as u32];
        let ladders = art.ladders.iter().map(|&(from, to, ref ladder)| JumpPath {
            from,
            to,
            path: format!("M{}L{}", ladder.foot, ladder.top),
        });
        let snakes = art.snakes.iter().map(|&(from, to, snake)| {
            let points = snake.points();
            JumpPath { from, to, path: format!("M{}{}", points[0], curve_through(&points)) }
        });
        let mut jumps: Vec<_> = ladders.chain(snakes).collect();
        jumps.sort_by_key(|jump| jump.from);
        let (corner, bay) = road.bounds(0);
        // The word "start" takes the first cell's width, where there is more than that.
        let word = if bay.x > CELL { CELL } else { 0.0 };
        let bay = [corner.x + word, corner.y, bay.x - word, bay.y].map(|length| length as u32);
        Self {
            svg,
            width: size.x as u32,
            height: size.y as u32,
            cell_size: CELL as u32,
            centres: (0..=road.finish).map(|cell| whole(road.centre(cell))).collect(),
            bay: (road.start == 0).then_some(bay),
            jumps,
        }
    }
}

/// Everything on a board, each thing in its place.
pub struct Art {
    pub road: Road,
    ladders: Vec<(Cell, Cell, Ladder)>,
    snakes: Vec<(Cell, Cell, Snake)>,
    emblems: Vec<(Point, Emblem)>,
    /// All the art, and the snakes' faces alone. A crowded board has neither.
    clutter: Option<(Clutter, Clutter)>,
    /// The most parts that one jump may have.
    detail: usize,
}

impl Art {
    pub fn of(setup: &Setup) -> Self {
        let (board, road) = (setup.board(), Road::of(setup));
        // Ends keep clear of the word "start" and of the trophy.
        let spot = |cell| match cell {
            0 => road.centre(cell) + point(30.0, -16.0),
            _ if cell == road.finish => road.centre(cell) + point(7.0, 24.0),
            _ => road.centre(cell) + ART_OFFSET,
        };
        let detail = (DETAIL / board.jumps().count().max(1)).clamp(8, 1000);
        let (mut ladders, mut snakes) = (Vec::new(), Vec::new());
        let mut emblems = vec![(road.centre(road.finish) + point(17.0, 6.0), Emblem::Trophy)];
        // What lies on the start never acts, so drawing it would mislead.
        for (cell, kind) in board.kinds().filter(|&(cell, _)| cell != road.start) {
            match kind {
                Kind::Ladder(to) => {
                    ladders.push((cell, to, Ladder { foot: spot(cell), top: spot(to) }))
                }
                Kind::Snake(to) => {
                    snakes.push((cell, to, Snake::between(spot(cell), spot(to), detail)))
                }
                Kind::Shield => emblems.push((spot(cell), Emblem::Shield)),
                Kind::Boost => emblems.push((spot(cell), Emblem::Boost)),
                Kind::Custom(_) => emblems.push((spot(cell), Emblem::Star)),
            }
        }

        let length: f64 = board.jumps().map(|(from, to)| (spot(to) - spot(from)).length()).sum();
        let clutter = (length < CROWDED * CELL).then(|| {
            let (mut clutter, mut faces) = (Clutter::new(road.size()), Clutter::new(road.size()));
            ladders.iter().for_each(|(.., ladder)| ladder.mark(&mut clutter));
            emblems.iter().for_each(|&(at, _)| clutter.mark(at, emblem::RADIUS));
            snakes.iter().for_each(|&(head, ..)| clutter.mark(spot(head), 20.0));
            for (.., snake) in &mut snakes {
                *snake = snake.avoiding(&clutter, road.size());
                snake.mark(&mut clutter);
                snake.mark_face(&mut faces);
            }
            (clutter, faces)
        });
        Self { road, ladders, snakes, emblems, clutter, detail }
    }

    pub fn draw(&self, svg: &mut String, palette: &Palette, scale: Option<Scale>) {
        svg.push_str("<defs>");
        Snake::define_head(svg, palette);
        let used: BTreeSet<Emblem> = self.emblems.iter().map(|&(_, emblem)| emblem).collect();
        used.into_iter().for_each(|emblem| emblem.define(svg, palette));
        svg.push_str("</defs>\n");

        let colour = |cell| match scale {
            Some(scale) if cell > 0 => scale.colour(cell, palette),
            Some(_) => palette.plain.to_owned(),
            None => self.road.colour(cell, palette).to_owned(),
        };
        self.road.draw(svg, palette, colour);
        // On a crowded board shadows cost much and show nothing.
        let palette = &Palette { shadows: palette.shadows && self.clutter.is_some(), ..*palette };
        for (.., ladder) in &self.ladders {
            ladder.draw(svg, palette, self.detail);
        }
        // From the top down, so that no body lies over a head.
        for (number, (.., snake)) in self.snakes.iter().enumerate().rev() {
            snake.draw(svg, palette, number, self.detail);
        }
        for &(at, emblem) in &self.emblems {
            // The heat map's figure takes the trophy's place.
            if emblem != Emblem::Trophy || scale.is_none() {
                emblem.draw(svg, at);
            }
        }
        self.draw_words(svg, palette, colour);
        self.draw_numbers(svg, palette, scale, colour);
    }

    fn draw_words(&self, svg: &mut String, palette: &Palette, colour: impl Fn(Cell) -> String) {
        for (cell, word) in [(self.road.start, "START"), (self.road.finish, "FINISH")] {
            let (drop, size) = if cell == 0 { (15.0, 23.0) } else { (41.0, 16.0) };
            let (word, at) = (Lettering::latin(word), self.road.centre(cell) + point(0.0, drop));
            let (ink, halo) = (palette.text, colour(cell));
            let paint =
                format!(r#"fill="{ink}" stroke="{halo}" stroke-width="30" paint-order="stroke""#);
            word.draw_centred(svg, at, size, &paint);
        }
    }

    fn draw_numbers(
        &self,
        svg: &mut String,
        palette: &Palette,
        scale: Option<Scale>,
        colour: impl Fn(Cell) -> String,
    ) {
        const SMALL: f64 = 0.68;
        let [mut halos, mut numbers, mut value_halos, mut values] = <[Batch; 4]>::default();
        for cell in 1..=self.road.finish {
            let number = cell.to_string();
            let has_word = cell == self.road.start || cell == self.road.finish;
            let (at, touched) = self.number_spot(cell, &number, has_word || scale.is_some());
            numerals::write(numbers.path(palette.text), &number, at);
            if touched {
                numerals::write(halos.path(&colour(cell)), &number, at);
            }
            let figure = scale.map(|scale| heat::figure(scale.value(cell)));
            // A longer figure would spill out of its cell.
            if let Some(figure) = figure.filter(|figure| figure.len() <= 7) {
                let corner =
                    self.road.centre(cell) + point(36.0, if has_word { 18.0 } else { 37.0 });
                let at = corner * SMALL.recip() - point(numerals::width(&figure), numerals::HEIGHT);
                numerals::write(value_halos.path(&colour(cell)), &figure, at);
                numerals::write(values.path(palette.text), &figure, at);
            }
        }
        halos.write(svg, "stroke", r#"fill="none" stroke-width="12""#);
        numbers.write(svg, "stroke", r#"fill="none" stroke-width="3.7""#);
        if scale.is_some() {
            put!(svg, r#"<g transform="scale({SMALL})" fill="none">"#);
            value_halos.write(svg, "stroke", r#"stroke-width="14""#);
            values.write(svg, "stroke", r#"stroke-width="3""#);
            svg.push_str("</g>\n");
        }
    }

    /// The corner of `cell` where its number meets the least art, and whether it meets any.
    fn number_spot(&self, cell: Cell, number: &str, top_only: bool) -> (Point, bool) {
        let size = point(numerals::width(number), numerals::HEIGHT);
        let free = point(CELL, CELL) - size;
        let (left, top) = (14.0_f64.min(free.x / 2.0), 15.0);
        let (right, bottom) = (free.x - left, free.y - top);
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)]
            .map(|(x, y)| self.road.bounds(cell).0 + point(x, y));
        let Some((clutter, faces)) = &self.clutter else { return (corners[0], true) };
        let margin = point(3.0, 3.0);
        let meets = |art: &Clutter, at: Point| art.within(at - margin, at + size + margin);
        // A number leaves its usual corner only for a clearly better one.
        let cost = |&(rank, &at): &(usize, &Point)| {
            meets(clutter, at) + 3 * meets(faces, at) + [0, 6, 4, 6][rank]
        };
        let choices = corners.iter().take(if top_only { 2 } else { 4 }).enumerate();
        let at = choices.min_by_key(cost).map_or(corners[0], |(_, &at)| at);
        (at, meets(clutter, at) > 0)
    }
}

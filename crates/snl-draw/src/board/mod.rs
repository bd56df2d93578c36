//! The board alone: road, jumps and signs and, over them all, the labels and numbers.

pub mod badge;
mod clutter;
pub mod heat;
mod jump;
pub mod labels;
mod ladder;
mod numbers;
pub mod numerals;
mod plan;
mod road;
mod snake;
mod trail;

use std::collections::BTreeMap;

use snl_core::{Cell, Item};
use snl_words::{Language, message};

use self::clutter::Clutter;
use self::heat::Scale;
use self::jump::{Figure, Jump};
use self::labels::{Label, Labels};
pub use self::plan::Plan;
use crate::drawing::Drawing;
use crate::geometry::{CELL, Placement, Point, point};
use crate::palette::{Palette, Rgb};
use crate::text::{Ruler, Words};

/// The bends, markings and rungs that all jumps share, so that no board makes a huge picture.
const DETAIL: usize = 40_000;
/// The total length of jumps, in cells, past which art is everywhere and nothing can dodge it.
const CROWDED: f64 = 20_000.0;
/// Art sits a little below and to the right of a cell's middle, away from its number.
const ART_OFFSET: Point = point(7.0, 10.0);
const BADGE_OFFSET: Point = point(12.0, 14.0);
/// In a cell with a label it is smaller, and keeps to the top right corner.
const CORNER_OFFSET: Point = point(28.0, -27.0);
const SLIM: f64 = 0.68;

/// Everything on a board, each thing in its place.
pub struct Art<'a> {
    pub plan: Plan<'a>,
    pub jumps: Vec<Jump>,
    badges: BTreeMap<Cell, (Placement, Item)>,
    labels: Labels,
    /// All the art, and the faces of snakes and signs alone. A crowded board has neither.
    clutter: Option<(Clutter, Clutter)>,
    /// The most parts that one jump may have.
    detail: usize,
}

impl<'a> Art<'a> {
    pub fn new(plan: Plan<'a>, labels: Labels) -> Self {
        let road = plan.road;
        let place = |cell, offset| match labels.contains_key(&cell) {
            true => Placement::at(road.centre(cell) + CORNER_OFFSET).zoomed(0.62),
            false => Placement::at(road.centre(cell) + offset),
        };
        let has_badge = |item: &Item| !jump::is_creature(item) || plan.end_of(item).is_none();
        let badges = plan.items.iter().filter(|(_, item)| has_badge(item));
        let badges: BTreeMap<_, _> =
            badges.map(|(&cell, &item)| (cell, (place(cell, BADGE_OFFSET), item))).collect();

        // An end keeps clear of the word "start", of the trophy and of any badge.
        let end = |cell| {
            let is_taken = cell == road.finish || badges.contains_key(&cell);
            match (cell, labels.contains_key(&cell), is_taken) {
                (0, ..) => road.centre(cell) + point(30.0, -16.0),
                (_, true, true) => road.centre(cell) + point(0.0, -29.0),
                (_, false, true) if cell == road.finish => road.centre(cell) + point(-22.0, 4.0),
                (_, false, true) => road.centre(cell) + point(-28.0, 24.0),
                (.., false) => place(cell, ART_OFFSET).origin,
            }
        };
        let detail = (DETAIL / plan.items.len().max(1)).clamp(8, 1000);
        let is_wordy = labels.len() * 5 > road.finish.into();
        let jump = |(&from, item): (&Cell, &Item)| {
            let to = plan.end_of(item)?;
            let slim = is_wordy || labels.contains_key(&from) || labels.contains_key(&to);
            let start = badges.get(&from).map_or(place(from, ART_OFFSET), |&(place, _)| place);
            let (ends, build) = ([start.origin, end(to)], if slim { SLIM } else { 1.0 });
            let figure = Figure::of(item, ends, build, detail, road.size());
            Some(Jump { from, to, kind: item.kind, ends, figure })
        };
        let jumps = plan.items.iter().filter_map(jump).collect();
        let mut art = Self { plan, jumps, badges, labels, clutter: None, detail };
        let length: f64 = art.jumps.iter().map(|it| (it.ends[1] - it.ends[0]).length()).sum();
        art.clutter = (length < CROWDED * CELL).then(|| art.wind_snakes());
        art
    }

    /// Winds each snake round the labels and the other art, and gives the map of where art lies.
    fn wind_snakes(&mut self) -> (Clutter, Clutter) {
        let size = self.plan.road.size();
        let mut faces = Clutter::new(size);
        let badges = self.badges.values().map(|&(place, _)| place);
        for place in badges.chain([self.trophy_place()]) {
            faces.mark(place.origin, badge::RADIUS * place.zoom);
        }
        let mut art = faces.clone();
        for jump in &self.jumps {
            match jump.figure {
                Figure::Snake(_) => art.mark(jump.ends[0], 20.0),
                Figure::Ladder(ladder) => ladder.mark(&mut art),
                Figure::Trail(trail) => trail.mark(&mut art),
            }
        }
        let mut words = Clutter::new(size);
        self.labels
            .values()
            .flat_map(Label::areas)
            .for_each(|(low, high)| words.mark_between(low, high));
        for jump in &mut self.jumps {
            if let Figure::Snake(snake) = &mut jump.figure {
                *snake = snake
                    .avoiding(|low, high| art.within(low, high) + words.within(low, high), size);
                snake.mark(&mut art);
                snake.mark_face(&mut faces);
            }
        }
        (art, faces)
    }

    fn trophy_place(&self) -> Placement {
        let road = self.plan.road;
        match self.labels.contains_key(&road.finish) {
            true => Placement::at(road.centre(road.finish) + point(23.0, -23.0)).zoomed(0.72),
            false => Placement::at(road.centre(road.finish) + point(21.0, 4.0)).zoomed(0.86),
        }
    }

    fn meets_art(&self, low: Point, high: Point) -> bool {
        self.clutter.as_ref().is_none_or(|(art, _)| art.within(low, high) > 0)
    }

    pub fn draw(
        &self,
        palette: &Palette,
        scale: Option<Scale>,
        language: Language,
        ruler: &dyn Ruler,
    ) -> Drawing {
        let (road, mut drawing) = (self.plan.road, Drawing::default());
        let colour = |cell| match (scale, self.badges.get(&cell)) {
            (Some(scale), _) if cell > 0 => scale.colour(cell, palette),
            (Some(_), _) => palette.plain,
            (None, Some((_, item))) => {
                palette.coat(Rgb::of(item.kind.sign.colour)).fill.towards(Rgb::WHITE, 0.68)
            }
            // Full gold would swallow a yellow emoji.
            (None, None) if cell == road.finish && self.labels.contains_key(&cell) => {
                palette.finish.towards(Rgb::WHITE, 0.55)
            }
            (None, None) => road.colour(cell, palette),
        };
        road.draw(&mut drawing, palette, if self.labels.is_empty() { 11.0 } else { 6.0 }, colour);
        // On a crowded board shadows cost much and show nothing.
        let palette = &Palette { shadows: palette.shadows && self.clutter.is_some(), ..*palette };
        jump::draw_all(&self.jumps, &mut drawing, palette, self.detail);
        // The heat map's figure takes the trophy's place.
        if scale.is_none() {
            drawing.group(self.trophy_place(), badge::trophy(palette));
        }
        for (&cell, label) in &self.labels {
            label.draw(&mut drawing, palette.text, colour(cell), self);
        }
        for (&cell, (place, item)) in &self.badges {
            let way = road.centre(self.plan.end_of(item).unwrap_or(cell)) - road.centre(cell);
            drawing.group(*place, badge::of_item(item, way, palette));
        }
        let ends = [(road.start, message!("sheet-start")), (road.finish, message!("sheet-finish"))];
        for (cell, word) in ends.iter().filter(|(cell, _)| !self.labels.contains_key(cell)) {
            let (drop, size) = if *cell == 0 { (4.0, 23.0) } else { (34.0, 16.0) };
            let word = Words::new(&language.say(word), ruler).fit(point(78.0, 30.0), size);
            let word = Label::of(word, road.centre(*cell) + point(0.0, drop));
            word.draw(&mut drawing, palette.text, colour(*cell), self);
        }
        self.draw_numbers(&mut drawing, palette, scale, colour);
        drawing
    }
}

//! Question cards to cut apart. They give no answer away; the answer key has those.

use snl_core::Question;
use snl_words::message;

use super::typist::{GREY, HEADING, Typist};
use crate::drawing::{Drawing, fill, line};
use crate::geometry::{Point, circle, dashed, point, rectangle, rounded};
use crate::palette::Rgb;
use crate::text::{Estimate, Ruler};

/// The blank between a cutting line and a card's border.
const BLEED: f64 = 7.0;
const BAND: f64 = 22.0;
const PADDING: f64 = 9.0;
/// The largest letters of a question and of a choice.
const QUESTION: f64 = 24.0;
const CHOICE: f64 = 14.0;

/// A question as it is printed.
pub struct Card<'a> {
    pub number: usize,
    pub question: &'a Question,
    /// Each choice with its letter, if it is a multiple-choice question.
    pub choices: Vec<(String, &'a str)>,
}

/// Numbers the questions and mixes their choices, the same way at every printing.
pub fn deal<'a>(questions: &'a [Question], typist: &Typist) -> Vec<Card<'a>> {
    let letters = typist.language.say(&message!("sheet-choice-letters"));
    let letter =
        |index| letters.split(' ').nth(index).map_or_else(|| (index + 1).to_string(), String::from);
    let card = |(number, question): (usize, &'a Question)| {
        let right = question.answers.first().filter(|_| !question.wrong.is_empty());
        let mut choices: Vec<_> =
            right.into_iter().chain(&question.wrong).map(String::as_str).collect();
        choices.sort_by_cached_key(|choice| scramble(choice.bytes().chain(question.text.bytes())));
        let choices = choices.into_iter().enumerate().map(|(index, it)| (letter(index), it));
        Card { number, question, choices: choices.collect() }
    };
    (1..).zip(questions).map(card).collect()
}

/// A number that only `bytes` decide, on every platform.
fn scramble(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0, |sum: u64, byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    })
}

pub fn pages(cards: &[Card], title: &str, typist: &Typist) -> Vec<Drawing> {
    // The wordiest card decides how many go on a page.
    let length = |card: &Card| {
        let choices = card.choices.iter().map(|(_, choice)| Estimate.width(choice, false) + 4.0);
        Estimate.width(&card.question.text, false) + choices.sum::<f64>()
    };
    let (columns, rows): (u8, u8) = match cards.iter().map(length).fold(0.0, f64::max) {
        ..45.0 => (3, 6),
        ..190.0 => (2, 4),
        _ => (2, 2),
    };
    let room = typist.room - point(0.0, HEADING);
    let size = point(room.x / f64::from(columns), room.y / f64::from(rows));
    let page = |cards: &[Card]| {
        let mut page =
            typist.headed(&message!("sheet-cards"), &typist.said(&message!("sheet-cards-how")));
        for (slot, card) in (0..).zip(cards) {
            let middle = point(f64::from(slot % columns) + 0.5, f64::from(slot / columns) + 0.5);
            let middle =
                typist.along(point(middle.x * size.x, HEADING + middle.y * size.y), room.x);
            page.put(
                middle - size * 0.5 + point(BLEED, BLEED),
                card.draw(size - point(BLEED, BLEED) * 2.0, title, typist),
            );
        }
        let rows = (cards.len() as u8).div_ceil(columns);
        let at = |column: u8, row: u8| {
            point(size.x * f64::from(column), HEADING + size.y * f64::from(row))
        };
        let across = (0..=rows).map(|row| dashed(at(0, row), at(columns, row), 4.0));
        let down = (0..=columns).map(|column| dashed(at(column, 0), at(column, rows), 4.0));
        page.shape(line(GREY, 0.4), across.chain(down).collect::<String>());
        page
    };
    cards.chunks((columns * rows).into()).map(page).collect()
}

impl Card<'_> {
    fn draw(&self, size: Point, title: &str, typist: &Typist) -> Drawing {
        let (palette, mut card) = (typist.palette, Drawing::default());
        let (tint, origin, mut band) =
            (palette.tint(self.number - 1), point(0.0, 0.0), String::new());
        rounded(&mut band, origin, point(size.x, BAND), [10.0, 10.0, 0.0, 0.0]);
        card.shape(fill(tint), band);
        card.shape(line(palette.title, 1.2), rectangle(origin, size, 10.0));
        let number = typist.typed(&self.number.to_string()).fit(point(size.x, BAND), 14.0);
        let (width, at) = (number.width, point(PADDING, BAND / 2.0 + 0.5));
        card.text(typist.start(number, at, size.x, palette.title));
        let title =
            typist.typed(title).fit(point(size.x - 2.0 * (width + 2.0 * PADDING), BAND - 4.0), 8.5);
        card.text(title.centred(point(size.x / 2.0, BAND / 2.0 + 0.5), palette.title));

        let room = size - point(2.0 * PADDING, BAND + 12.0);
        let mut choices = Drawing::default();
        let below = self.draw_choices(&mut choices, room, tint, typist);
        let question = typist.typed(&self.question.text).fit(room - point(0.0, below), QUESTION);
        card.text(
            question
                .centred(point(size.x / 2.0, BAND + 5.0 + (room.y - below) / 2.0), palette.text),
        );
        card.put(point(PADDING, size.y - 6.0 - below), choices);
        card
    }

    /// Draws the choices in at most three fifths of `room`, and gives the height that they took.
    fn draw_choices(&self, drawing: &mut Drawing, room: Point, tint: Rgb, typist: &Typist) -> f64 {
        let widest = self.choices.iter().map(|it| Estimate.width(it.1, false)).fold(0.0, f64::max);
        // Short choices go side by side, in as few rows as can be, and those equally full.
        let most = ((room.x / (widest * 12.0 + 30.0)) as usize).max(1);
        let columns = self.choices.len().div_ceil(self.choices.len().div_ceil(most).max(1)).max(1);
        let rows = self.choices.len().div_ceil(columns) as f64;
        let lines = (widest * 11.0 / (room.x - 24.0)).ceil().max(1.0);
        let slot = point(room.x / columns as f64, (room.y * 0.6 / rows).min(8.0 + 14.0 * lines));
        let radius = (slot.y * 0.42).min(8.0);
        let (ink, text_room) = (typist.palette.text, slot - point(2.0 * radius + 8.0, 0.0));
        let choices: Vec<_> = self.choices.iter().map(|(_, choice)| typist.typed(choice)).collect();
        // All are of one size, so that none stands out.
        let size = choices.iter().map(|it| it.fill(text_room, CHOICE).size).fold(CHOICE, f64::min);
        for (index, ((letter, _), choice)) in self.choices.iter().zip(choices).enumerate() {
            let at =
                point((index % columns) as f64 * slot.x, ((index / columns) as f64 + 0.5) * slot.y);
            let middle = typist.along(at + point(radius + 1.0, 0.0), room.x);
            drawing.shape(fill(tint).edged(typist.palette.title, 0.7), circle(middle, radius));
            let letter = typist.typed(letter).fit(point(1.6, 2.0) * radius, 1.2 * radius);
            drawing.text(letter.centred(middle, ink));
            let at = at + point(2.0 * radius + 6.0, 0.0);
            drawing.text(typist.start(choice.fill(text_room, size), at, room.x, ink));
        }
        rows * slot.y
    }
}

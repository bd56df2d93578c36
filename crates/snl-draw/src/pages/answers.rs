//! The answer key: each card's number, its question and what is right.

use snl_words::message;

use super::cards::Card;
use super::typist::{GREY, HEADING, Typist};
use crate::drawing::{Drawing, fill, line};
use crate::geometry::{Point, point, rectangle};
use crate::palette::Style;
use crate::text::{Estimate, Ruler, Words};

const GUTTER: f64 = 18.0;
const NUMBER: f64 = 30.0;
const GAP: f64 = 8.0;

/// No pages at all if no question has an answer.
pub fn pages(cards: &[Card], title: &str, typist: &Typist) -> Vec<Drawing> {
    let cards = cards.iter().filter(|card| !card.question.answers.is_empty());
    let rows: Vec<_> = cards.map(|card| (card, answer(card))).collect();
    // Rows are measured by the estimate, so that a browser and a file break pages at the same row.
    let mean = |text: &dyn Fn(&(&Card, String)) -> f64| {
        rows.iter().map(text).sum::<f64>() / rows.len() as f64
    };
    let question = mean(&|(card, _)| Estimate.width(&card.question.text, false));
    let answer = mean(&|(_, answer)| Estimate.width(answer, false));
    let size = if rows.len() > 60 { 9.2 } else { 12.0 };
    let columns: u8 = if (question + answer) * size < 190.0 { 2 } else { 1 };
    let width = (typist.room.x + GUTTER) / f64::from(columns) - GUTTER;
    let room = width - NUMBER - 2.0 * GAP;
    let question = room * (question / (question + answer)).clamp(0.35, 0.68);
    let widths = [NUMBER, question + GAP, room - question + GAP];

    let tallest = typist.room.y - HEADING;
    let height = |(card, answer): &(&Card, String)| {
        let height = |text, width| Words::new(text, &Estimate).wrap(width - GAP, size).height();
        (height(&card.question.text, widths[1]).max(height(answer, widths[2])) + 0.26 * size)
            .min(tallest)
    };
    let heights: Vec<_> = rows.iter().map(height).collect();
    // Columns end level with each other, unless all the rows make just one short one.
    let even = (heights.iter().sum::<f64>() / f64::from(columns) - 0.1).max(tallest / 3.0);

    let (mut pages, mut column, mut top) = (Vec::new(), 0, 0.0);
    for (index, ((card, answer), height)) in rows.iter().zip(heights).enumerate() {
        if top + height > tallest || top > even {
            (column, top) = (column + 1, 0.0);
        }
        if pages.len() <= column / usize::from(columns) {
            pages.push(typist.headed(&message!("sheet-answers"), &typist.typed(title)));
        }
        let left = (column % usize::from(columns)) as f64 * (width + GUTTER);
        let middle = typist.along(point(left + width / 2.0, HEADING + top), typist.room.x);
        let number = card.number.to_string();
        let texts = [&number, &card.question.text, answer].map(String::as_str);
        let row = row(texts, widths, point(width, height), size, index, typist);
        pages.last_mut().expect("there is one").put(middle - point(width / 2.0, 0.0), row);
        top += height;
    }
    pages
}

/// Every right answer, after the letter of the right choice if the card has choices.
fn answer(card: &Card) -> String {
    let answers = &card.question.answers;
    match card.choices.iter().find(|(_, choice)| answers.iter().any(|it| it == choice)) {
        Some((letter, choice)) => format!("{letter} · {choice}"),
        None => answers.join(" / "),
    }
}

fn row(
    texts: [&str; 3],
    widths: [f64; 3],
    size: Point,
    letters: f64,
    index: usize,
    typist: &Typist,
) -> Drawing {
    let (palette, mut row) = (typist.palette, Drawing::default());
    match palette.style {
        Style::Ink => row.shape(line(GREY, 0.3), format!("M{}L{size}", point(0.0, size.y))),
        _ if index.is_multiple_of(2) => {
            let stripe = palette.tint(1).towards(palette.plain, 0.55);
            row.shape(fill(stripe), rectangle(point(0.0, 0.0), size, 4.0));
        }
        _ => {}
    }
    let mut left = GAP / 2.0;
    for ((text, width), colour) in
        texts.into_iter().zip(widths).zip([GREY, palette.text, palette.title])
    {
        let (words, room) = (typist.typed(text), point(width - GAP, size.y));
        let block = Some(words.wrap(room.x, letters)).filter(|it| it.height() <= room.y);
        let block = block.unwrap_or_else(|| words.fill(room, letters));
        row.text(typist.start(block, point(left, size.y / 2.0), size.x, colour));
        left += width;
    }
    row
}

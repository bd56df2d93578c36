//! The end of a game: places, ladders, snakes and how the dice fell.

use std::cmp::Reverse;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use snl_core::{Colour, Face, Seat};
use strum::VariantArray;

use crate::screen::{View, tally::Tally, text};

const PLACES: [&str; 8] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
/// Dice with more faces are counted in groups.
const COLUMNS: usize = 6;
const NAME: usize = 10;
/// The width of a line up to the faces.
const LEFT: usize = 4 + NAME + 22;

pub fn lines(view: &View, tallies: &[Tally], width: usize) -> Vec<Line<'static>> {
    let (game, look) = (view.session.game(), view.look);
    let (players, dice, places) = (game.players(), game.setup().dice(), view.position.places());
    let faces: Vec<Face> = (1..=dice.faces()).collect();
    let groups: Vec<&[Face]> = faces.chunks(faces.len().div_ceil(COLUMNS)).collect();
    // In a narrow window the faces go below the rest.
    let narrow = width < LEFT + 6 * groups.len();
    let indent = if narrow { 9 } else { LEFT };

    let mut lines = vec![confetti(view, width), banner(view, width), confetti(view, width)];
    let heading = Line::from(format!("{:>LEFT$}", "ladders snakes"));
    let labels = groups.iter().map(|group| match group {
        [first, .., last] => format!("{first}-{}", last % 100),
        _ => format!("{}s", group[0]),
    });
    let mut add = |mut line: Line<'static>, label: &str, columns: Vec<String>, style: Style| {
        if narrow && line.width() > 0 {
            lines.push(std::mem::take(&mut line).style(style));
        }
        if line.width() == 0 {
            line.push_span(format!("{label:>indent$}"));
        }
        line.extend(columns.iter().map(|column| Span::from(format!("{column:>6}"))));
        lines.push(line.style(style));
    };
    add(heading, "", labels.collect(), Style::new().bold());

    let cells = view.position.cells();
    let place = |seat: Seat| places.iter().position(|&placed| placed == seat);
    let mut seats: Vec<Seat> = (0..players.len()).collect();
    seats.sort_by_key(|&seat| (place(seat).unwrap_or(usize::MAX), Reverse(cells[seat])));
    for seat in seats {
        let Tally { ladders, snakes, faces } = &tallies[seat];
        let name = text::pad(&players[seat].name, NAME, look);
        let result = place(seat).map_or(format!("on {}", cells[seat]), |it| PLACES[it].into());
        let facts = format!(" {name} {result:<8}{ladders:>6}{snakes:>7}");
        let thrown = faces.iter().sum::<usize>() as f64;
        let seen = |group: &&[Face]| {
            group.iter().map(|&face| faces[usize::from(face) - 1]).sum::<usize>().to_string()
        };
        let due = |group: &&[Face]| {
            let due = thrown * group.iter().map(|&face| dice.chance(face)).sum::<f64>();
            format!("{due:.*}", usize::from(due < 100.0))
        };
        let line = Line::from(vec![look.chip(players, seat), facts.into()]);
        add(line, "thrown", groups.iter().map(seen).collect(), Style::new());
        add(Line::default(), "expected", groups.iter().map(due).collect(), Style::new().dim());
    }
    lines
}

fn banner(view: &View, width: usize) -> Line<'static> {
    let (game, look) = (view.session.game(), view.look);
    let Some(winner) = game.places().next() else { return Line::default() };
    let (name, star) = (text::clip(&winner.name, width - 20, look), look.sign("★", "*"));
    let words = format!("  {star}  {name} wins!  {star}  ");
    Line::from(Span::styled(words, look.player(winner.colour))).centered()
}

fn confetti(view: &View, width: usize) -> Line<'static> {
    let (look, rolls) = (view.look, view.session.game().throws().len());
    let piece = |column: usize| {
        let chance = (column + rolls).wrapping_mul(2_654_435_761) >> 7;
        let signs = look.sign(["✦", "•", "▪", "·"], ["*", "o", "+", "."]);
        let colour = look.player(Colour::VARIANTS[column * 3 % Colour::VARIANTS.len()]).bg;
        Span::styled(
            format!("{} ", signs[chance % signs.len()]),
            Style { fg: colour, ..Style::new() },
        )
    };
    Line::from_iter((0..width / 2).map(piece))
}

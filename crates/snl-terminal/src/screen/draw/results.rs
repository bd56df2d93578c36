//! The end of a game: places, ladders, snakes, what was missed and how the dice fell.

use std::cmp::Reverse;

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use snl_core::{Colour, Face, Seat};
use strum::VariantArray;

use crate::screen::text::{self, columns};
use crate::screen::{View, tally::Tally};

/// Dice with more faces are counted in groups.
const COLUMNS: usize = 6;
/// The least room for a name.
const NAME: usize = 10;

pub fn lines(view: &View, tallies: &[Tally], width: usize) -> Vec<Line<'static>> {
    let mut lines = vec![confetti(view, width), banner(view, width), confetti(view, width)];
    let report = view.session.quiz().report(view.look.language, view.session.game());
    lines.extend(table(view, tallies, width, report.is_empty()));
    for (score, missed) in report {
        lines.push(Line::default());
        lines.extend(text::paragraph(&score, width).map(Line::bold));
        let wrapped = missed.iter().flat_map(|line| text::wrap(line, width - 2));
        lines.extend(wrapped.map(|line| Line::from(format!("  {line}"))));
    }
    lines
}

fn table(view: &View, tallies: &[Tally], width: usize, with_faces: bool) -> Vec<Line<'static>> {
    let (game, look, language) = (view.session.game(), view.look, view.look.language);
    let (players, dice, places) = (game.players(), game.setup().dice(), view.position.places());
    let right = |text: &str, width: usize| " ".repeat(width.saturating_sub(columns(text))) + text;
    let cells = view.position.cells();
    let place = |seat: Seat| places.iter().position(|&placed| placed == seat);
    let mut seats: Vec<Seat> = (0..players.len()).collect();
    seats.sort_by_key(|&seat| (place(seat).unwrap_or(usize::MAX), Reverse(cells[seat])));
    let result = |seat: Seat| match place(seat) {
        Some(place) => say!(language, "term-place", place = place + 1),
        None => say!(language, "term-on-cell", cell = cells[seat]),
    };
    let results = seats.iter().map(|&seat| columns(&result(seat))).max().unwrap_or(0).max(6) + 1;
    let (ladders, snakes) = (say!(language, "term-ladders"), say!(language, "term-snakes"));
    let beside_name = 5 + results + columns(&ladders) + 1 + columns(&snakes);

    let faces: Vec<Face> = (1..=dice.faces()).filter(|_| with_faces).collect();
    let groups: Vec<&[Face]> = faces.chunks(faces.len().div_ceil(COLUMNS).max(1)).collect();
    let (thrown, expected) = (say!(language, "term-thrown"), say!(language, "term-expected"));
    let longest = players.iter().map(|player| columns(&player.name)).max().unwrap_or(0);
    let name = longest.min(width.saturating_sub(beside_name + 5 * groups.len())).max(NAME);
    let left = beside_name + name;
    // In a narrow window the faces go below the rest.
    let narrow = with_faces && width < left + 5 * groups.len();
    let indent = if narrow { columns(&thrown).max(columns(&expected)) } else { left };
    let column = (width.saturating_sub(indent) / groups.len().max(1)).min(6);

    let mut lines = Vec::new();
    let mut add = |mut line: Line<'static>, label: &str, figures: Vec<String>, style: Style| {
        if narrow && line.width() > 0 {
            lines.push(std::mem::take(&mut line).style(style));
        }
        if line.width() == 0 {
            line.push_span(right(label, indent));
        }
        line.extend(figures.iter().map(|text| Span::from(right(text, column))));
        lines.push(line.style(style));
    };
    let labels = groups.iter().map(|group| match group {
        [first, .., last] => format!("{first}-{}", last % 100),
        _ => say!(language, "term-face-column", face = group[0]),
    });
    let heading = Line::from(right(&format!("{ladders} {snakes}"), left));
    add(heading, "", labels.collect(), Style::new().bold());

    for seat in seats {
        let tally = &tallies[seat];
        let facts = [
            text::pad(&players[seat].name, name, look) + " ",
            text::pad(&result(seat), results, look),
            right(&tally.ladders.to_string(), columns(&ladders)),
            right(&tally.snakes.to_string(), columns(&snakes) + 1),
        ];
        let all = tally.faces.iter().sum::<usize>() as f64;
        let seen = |group: &&[Face]| {
            group.iter().map(|&face| tally.faces[usize::from(face) - 1]).sum::<usize>().to_string()
        };
        let due = |group: &&[Face]| {
            let due = all * group.iter().map(|&face| dice.chance(face)).sum::<f64>();
            format!("{due:.*}", usize::from(due < 100.0))
        };
        let line = Line::from(vec![look.chip(players, seat), " ".into(), facts.concat().into()]);
        add(line, &thrown, groups.iter().map(seen).collect(), Style::new());
        if with_faces {
            add(Line::default(), &expected, groups.iter().map(due).collect(), Style::new().dim());
        }
    }
    lines
}

fn banner(view: &View, width: usize) -> Line<'static> {
    let (game, look) = (view.session.game(), view.look);
    let Some(winner) = game.places().next() else { return Line::default() };
    let (name, star) = (text::clip(&winner.name, width - 26, look), look.sign("★", "*"));
    let words = format!("  {star}  {}  {star}  ", say!(look.language, "term-wins", name = name));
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

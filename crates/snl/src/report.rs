//! Odds for people and for spreadsheets.

pub mod chart;
pub mod csv;
pub mod figures;
pub mod heat;
pub mod plot;
pub mod words;

use indicatif::HumanFloatCount;
use snl_core::{Players, Setup};
use snl_odds::{JumpEffect, shares_to};

use crate::output::count;

/// "Garden: 64 cells, 2 players."
pub fn heading(setup: &Setup, players: &Players) -> String {
    let cells = count(setup.board().cells().into(), "cell");
    format!("{}: {cells}, {}.", title(setup), count(players.len() as u64, "player"))
}

pub fn title(setup: &Setup) -> &str {
    setup.name().unwrap_or("Untitled board")
}

/// What a game's length is counted in.
pub fn unit(players: &Players) -> &'static str {
    if players.len() > 1 { "round" } else { "turn" }
}

pub fn jump_kind(jump: &JumpEffect) -> &'static str {
    if jump.to > jump.from { "ladder" } else { "snake" }
}

/// "12.34%".
pub fn chance(chance: f64) -> String {
    shares_to(&[chance, 1.0 - chance], 2)[0].to_string()
}

/// A count or a mean, with no more digits than are known.
pub fn figure(value: f64, decimals: usize) -> String {
    match value {
        ..1e3 => format!("{value:.decimals$}"),
        ..1e6 if decimals > 1 => format!("{value:.decimals$}"),
        ..1e15 => format!("{:.0}", HumanFloatCount(value.round())),
        _ => format!("{value:.8e}"),
    }
}

/// Rows as columns of text: the first to the left, the others to the right.
pub fn table(rows: &[Vec<String>]) -> String {
    use unicode_width::UnicodeWidthStr;
    let widest =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|it| it.width()).max();
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (text, width))| {
            let padding = " ".repeat(width - text.width());
            if column == 0 { format!("  {text}{padding}") } else { format!("  {padding}{text}") }
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

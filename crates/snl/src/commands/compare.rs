use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;
use snl_files::{csv, csv::Field, printable};
use snl_odds::shares_to;

use crate::args::analysed::AnalysisArgs;
use crate::args::setup::{SetupArgs, SetupFlags};
use crate::output;
use crate::report::figures::{self, Figures};
use crate::report::{self, chance, figure};

/// Put the odds of several boards side by side
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl compare classic quick --players 4\n  \
    snl compare before.toml after.toml --plot lengths.svg")]
pub struct Args {
    /// Two or more: each a built-in name, a board file or a saved game
    #[arg(value_name = "BOARD", num_args = 2.., required = true)]
    boards: Vec<PathBuf>,
    #[command(flatten)]
    asked: AnalysisArgs,
    /// Print a JSON array, with the figures of `odds --json` for each board
    #[arg(long)]
    json: bool,
    /// Print CSV, with a row for each board
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    flags: SetupFlags,
}

#[derive(Serialize)]
struct Column {
    board: String,
    cells: u16,
    #[serde(flatten)]
    figures: Figures,
}

/// A figure's name for people and in CSV, its decimals, and where it is.
type Row = (&'static str, &'static str, usize, fn(&Column) -> f64);

const ROWS: [Row; 11] = [
    ("Cells", "cells", 0, |it| it.cells.into()),
    ("Mean rounds", "rounds_mean", 1, |it| it.figures.rounds.mean),
    ("Give or take", "rounds_sd", 1, |it| it.figures.rounds.sd),
    ("Half end by round", "rounds_median", 0, |it| it.figures.rounds.median),
    ("9 in 10 end by", "rounds_p90", 0, |it| it.figures.rounds.p90),
    ("99 in 100 end by", "rounds_p99", 0, |it| it.figures.rounds.p99),
    ("Likeliest last round", "rounds_mode", 0, |it| it.figures.rounds.mode),
    ("Turns in the whole game", "turns_mean", 1, |it| it.figures.turns.mean),
    ("Minutes", "minutes_mean", 1, |it| it.figures.minutes.mean),
    ("Turns for one token", "solo_mean", 1, |it| it.figures.solo.summary.mean),
    ("Fewest rolls", "fewest_rolls", 0, |it| it.figures.fewest_rolls as f64),
];

pub fn run(args: Args) -> Result<()> {
    let Args { boards, asked, json, csv, flags } = args;
    asked.check_plot()?;
    let (mut setup, mut columns, mut seatings) =
        (SetupArgs { board: vec![], flags }, vec![], vec![]);
    for path in boards {
        let board = path.to_string_lossy().into_owned();
        setup.board = vec![path];
        let game = asked.load(&setup)?;
        let odds = figures::odds(&game).with_context(|| format!("{board:?}"))?;
        let (cells, figures) = (game.setup.board().cells(), Figures::new(&game, odds, &asked));
        columns.push(Column { board, cells, figures });
        seatings.push(game.players);
    }
    let lengths: Vec<_> = columns.iter().map(|it| (it.board.clone(), &it.figures.length)).collect();
    let players = seatings.iter().max_by_key(|players| players.len()).expect("there are boards");
    asked.write_plot(report::unit(players), &lengths)?;

    // Saved games bring their own players.
    let same = seatings.iter().all(|others| others == players);
    let name =
        |seat: usize| if same { players[seat].name.clone() } else { format!("Seat {}", seat + 1) };
    let names: Vec<String> = (0..players.len()).map(name).collect();
    Ok(match (json, csv) {
        (true, _) => output::json(&columns),
        (_, true) => output::line(as_csv(&columns, names.len()).trim_end()),
        _ => output::line(as_text(&columns, &names, &asked)),
    }?)
}

fn as_text(columns: &[Column], names: &[String], asked: &AnalysisArgs) -> String {
    let row = |name: &str, cell: &dyn Fn(&Column) -> Option<String>| -> Vec<String> {
        let cells = columns.iter().map(|column| cell(column).unwrap_or_default());
        std::iter::once(name.into()).chain(cells).collect()
    };
    let mut rows = vec![row("", &|it| Some(printable(&it.board).to_string()))];
    rows.extend(
        ROWS.map(|(name, _, places, pick)| row(name, &|it| Some(figure(pick(it), places)))),
    );
    if let Some(rounds) = asked.within {
        rows.push(row(&format!("A finish by round {rounds}"), &|it| it.figures.within.map(chance)));
    }
    for (seat, name) in names.iter().enumerate().filter(|_| names.len() > 1) {
        let share = |it: &Column| Some(shares_to(&it.figures.win, 2).get(seat)?.to_string());
        rows.push(row(&format!("{name} wins"), &share));
    }
    let is_exact = |it: &Column| it.figures.turns.mean_95.is_none();
    if !columns.iter().all(is_exact) {
        rows.push(row("Method", &|it| {
            Some(if is_exact(it) { "exact" } else { "simulated" }.into())
        }));
    }
    format!("{}\n\nMinutes are at {} seconds a turn.", report::table(&rows), asked.pace.seconds)
}

fn as_csv(columns: &[Column], seats: usize) -> String {
    let within = columns[0].figures.within.map(|_| "within");
    let header = ["board", "exact"].into_iter().chain(ROWS.map(|row| row.1)).chain(within);
    let wins = (1..=seats).map(|seat| Field::from(format!("win_{seat}")));
    let row = |it: &Column| {
        let numbers = ROWS.map(|row| row.3(it)).into_iter().chain(it.figures.within);
        let wins =
            (0..seats).map(|seat| it.figures.win.get(seat).map(Field::number).unwrap_or_default());
        let words = [Field::from(&it.board), Field::from(it.figures.exact.to_string())];
        words.into_iter().chain(numbers.map(Field::number)).chain(wins).collect::<Vec<_>>()
    };
    csv::write(
        std::iter::once(header.map(Field::from).chain(wins).collect())
            .chain(columns.iter().map(row)),
    )
}

//! Tables for spreadsheets. They hold only numbers and fixed words, so nothing needs quoting.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, anyhow, ensure};
use snl_core::{Model, Mover, Setup, Token};
use snl_odds::{Chain, Features, Odds, OddsError};

use super::{figure, figures, jump_kind};
use crate::{args::analysed::Analysed, output};

/// A spreadsheet holds little more than this.
const MAX_ROWS: f64 = 1e6;
const MAX_MATRIX_STATES: usize = 2000;
/// The distribution ends where less than this chance is left.
const TAIL: f64 = 1e-12;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Contents {
    /// The chance of each length
    Distribution,
    /// Each cell's landings and turns left
    Cells,
    /// What each snake and ladder does to the length
    Effects,
    /// The chance that one token's turn leads from each cell to each other
    Textbook,
    /// The chance that one token's single roll leads from each state to each other
    Matrix,
    /// The same as a list, without the zeros
    Transitions,
}

pub fn print(contents: Contents, game: &Analysed) -> Result<()> {
    let (setup, out) = (&game.setup, &mut BufWriter::new(io::stdout().lock()));
    ensure!(
        contents == Contents::Distribution || !game.is_under_way(),
        "only --csv distribution depends on a position; for this table, give the board alone"
    );
    match contents {
        Contents::Distribution => distribution(&figures::odds(game)?, out)?,
        Contents::Cells => cells(setup, out)?,
        Contents::Effects => effects(setup, out)?,
        Contents::Textbook => textbook(game, out)?,
        Contents::Matrix => matrix(&model_of_rolls(game), out)?,
        Contents::Transitions => transitions(&model_of_rolls(game), out)?,
    }
    Ok(out.flush()?)
}

/// The model, after a note on how it differs from the game.
fn model_of_rolls(game: &Analysed) -> Model {
    let model = Model::new(&game.setup);
    let features = Features::of(&model, game.players.len());
    output::note("Each step of this table is one roll, or one missed turn, of one token.");
    if features.extra_rolls {
        output::note(
            "A turn can have several rolls here, so it solves to rolls and not to the turns that \
             `snl odds` gives. In --csv textbook a step is a turn.",
        );
    }
    if features.tokens_meet() {
        output::note("It leaves out captures and swaps, which take more than one token.");
    }
    model
}

fn textbook(game: &Analysed, out: &mut impl Write) -> Result<()> {
    let (setup, cells) = (&game.setup, game.setup.rules().start..=game.setup.board().cells());
    ensure!(
        usize::from(*cells.end()) <= MAX_MATRIX_STATES,
        "the matrix has {} cells, past the limit of {MAX_MATRIX_STATES}; use --csv transitions",
        cells.end()
    );
    ensure!(
        !Features::of(&Model::new(setup), game.players.len()).tokens_meet(),
        "this game has no textbook matrix, as captures or swaps make a turn depend on the other \
         tokens; add --players 1 for that of one token alone"
    );
    let rows = snl_odds::textbook_matrix(setup).map_err(|error| match error {
        OddsError::NoTextbookMatrix => anyhow!("{error}; --csv matrix has a row for each state"),
        error => error.into(),
    })?;
    let names: Vec<String> = cells.map(|cell| cell.to_string()).collect();
    Ok(square(&names, rows.into_iter(), out)?)
}

fn square(
    names: &[String],
    rows: impl Iterator<Item = Vec<f64>>,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "from,{}", names.join(","))?;
    for (name, row) in names.iter().zip(rows) {
        write!(out, "{name}")?;
        row.iter().try_for_each(|chance| write!(out, ",{chance}"))?;
        writeln!(out)?;
    }
    Ok(())
}

fn effects(setup: &Setup, out: &mut impl Write) -> Result<()> {
    let effects = snl_odds::jump_effects(setup)?;
    writeln!(out, "kind,from,to,times_taken,turns_added")?;
    for jump in &effects {
        let added = jump.turns_added().map(|turns| format!("{turns:?}")).unwrap_or_default();
        writeln!(out, "{},{},{},{:?},{added}", jump_kind(jump), jump.from, jump.to, jump.uses)?;
    }
    Ok(())
}

fn distribution(odds: &Odds, out: &mut impl Write) -> Result<()> {
    let rows = odds.solo.quantile(1.0 - TAIL).max(odds.rounds.quantile(1.0 - TAIL));
    ensure!(
        rows <= MAX_ROWS,
        "the distribution has {} rows, past the limit of {}; --json gives its quantiles",
        figure(rows, 0),
        figure(MAX_ROWS, 0)
    );
    if let Some(estimate) = &odds.estimate {
        output::warn(format_args!(
            "the rounds are estimates from {}",
            output::count(estimate.games(), "game")
        ));
    }
    writeln!(out, "length,solo,solo_cumulative,rounds,rounds_cumulative")?;
    let (mut solo_sum, mut rounds_sum) = (0.0_f64, 0.0_f64);
    for (length, (solo, rounds)) in
        (1..=rows as u64).zip(odds.solo.chances().zip(odds.rounds.chances()))
    {
        (solo_sum, rounds_sum) = ((solo_sum + solo).min(1.0), (rounds_sum + rounds).min(1.0));
        writeln!(out, "{length},{solo:?},{solo_sum:?},{rounds:?},{rounds_sum:?}")?;
    }
    Ok(())
}

fn cells(setup: &Setup, out: &mut impl Write) -> Result<()> {
    let cells = snl_odds::cell_figures(setup)?;
    writeln!(out, "cell,landings,turns_left")?;
    for (cell, figures) in cells.iter().enumerate().skip(setup.rules().start.into()) {
        let turns_left = figures.turns_left.map(|turns| format!("{turns:?}")).unwrap_or_default();
        writeln!(out, "{cell},{:?},{turns_left}", figures.landings)?;
    }
    Ok(())
}

fn matrix(model: &Model, out: &mut impl Write) -> Result<()> {
    let (chain, order) = (Chain::new(model), by_cell(model));
    ensure!(
        order.len() <= MAX_MATRIX_STATES,
        "the matrix has {} states, past the limit of {MAX_MATRIX_STATES}; use --csv transitions",
        order.len()
    );
    let names: Vec<String> = order.iter().map(|&state| name(model.states()[state])).collect();
    let row = |&state: &usize| {
        let mut row = vec![0.0; order.len()];
        chain.edges(state).iter().for_each(|edge| row[edge.transition.state()] += edge.chance);
        order.iter().map(|&to| row[to]).collect()
    };
    Ok(square(&names, order.iter().map(row), out)?)
}

fn transitions(model: &Model, out: &mut impl Write) -> Result<()> {
    let chain = Chain::new(model);
    let names: Vec<String> = model.states().iter().copied().map(name).collect();
    writeln!(out, "from,to,chance,landed,rolls_again")?;
    for state in by_cell(model) {
        for snl_odds::Edge { transition, chance } in chain.edges(state) {
            let (to, landed, again) =
                (&names[transition.state()], transition.landed(), transition.rolls_again());
            writeln!(out, "{},{to},{chance:?},{landed},{again}", names[state])?;
        }
    }
    Ok(())
}

fn by_cell(model: &Model) -> Vec<usize> {
    let mut order: Vec<usize> = (0..model.states().len()).collect();
    order.sort_by_key(|&state| model.states()[state].token.cell);
    order
}

/// "22", "22 shield", "13 owing a turn", "28 after 1 extra from 22".
fn name(state: Mover) -> String {
    let token = |token: Token| {
        let text =
            token.power_ups().fold(token.cell.to_string(), |text, it| format!("{text} {it}"));
        if token.owes_turn() { text + " owing a turn" } else { text }
    };
    let extra = (state.extra_rolls > 0).then(|| format!(" after {} extra", state.extra_rolls));
    let began = state.began.map(|began| format!(" from {}", token(began)));
    [Some(token(state.token)), extra, began].into_iter().flatten().collect()
}

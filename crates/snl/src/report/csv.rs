//! Tables for spreadsheets. They hold only numbers and fixed words, so nothing needs quoting.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use snl_core::{Model, Mover, Players, Setup, Token};
use snl_odds::{Chain, Odds};

use super::figure;
use crate::output;

/// A spreadsheet holds little more than this.
const MAX_ROWS: f64 = 1e6;
const MAX_MATRIX_STATES: usize = 2000;
/// The distribution ends where less than this chance is left.
const TAIL: f64 = 1e-12;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Table {
    /// The chance of each length
    Distribution,
    /// Each cell's landings and turns left
    Cells,
    /// The chance that one roll leads from each state to each other
    Matrix,
    /// The same as a list, without the zeros
    Transitions,
}

pub fn print(table: Table, setup: &Setup, players: &Players) -> Result<()> {
    let out = &mut BufWriter::new(io::stdout().lock());
    match table {
        Table::Distribution => distribution(&Odds::new(setup, players)?, out)?,
        Table::Cells => cells(setup, out)?,
        Table::Matrix => matrix(&Model::new(setup), out)?,
        Table::Transitions => transitions(&Model::new(setup), out)?,
    }
    Ok(out.flush()?)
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
    writeln!(out, "from,{}", names.join(","))?;
    for (&state, name) in order.iter().zip(&names) {
        let mut row = vec![0.0; order.len()];
        chain.edges(state).iter().for_each(|edge| row[edge.transition.state()] += edge.chance);
        write!(out, "{name}")?;
        order.iter().try_for_each(|&to| write!(out, ",{}", row[to]))?;
        writeln!(out)?;
    }
    Ok(())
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

/// "22", "22 shield", "28 after 1 extra from 22".
fn name(state: Mover) -> String {
    let token = |token: Token| {
        token.power_ups().fold(token.cell.to_string(), |text, held| format!("{text} {held}"))
    };
    let extra = (state.extra_rolls > 0).then(|| format!(" after {} extra", state.extra_rolls));
    let began = state.began.map(|began| format!(" from {}", token(began)));
    [Some(token(state.token)), extra, began].into_iter().flatten().collect()
}

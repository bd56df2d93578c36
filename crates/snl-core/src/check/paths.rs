//! Checks on the model that a token can always finish.

use crate::{Cell, Faults, Model, Setup, Subject, model::Unexplorable};
use crate::{MAX_STATES, MAX_TRANSITIONS};

pub(super) fn check(setup: &Setup, faults: &mut Faults) {
    let (cause, fix) = match Model::explore(setup) {
        Err(Unexplorable::TooLarge) => (
            format!(
                "this set-up is too large to check: its model passes {MAX_STATES} states or \
                 {MAX_TRANSITIONS} transitions"
            ),
            "use fewer cells, dice or power-ups, or another third-extra",
        ),
        Err(Unexplorable::Loop(cell)) => (
            format!("jumps through cell {cell} form a loop"),
            "move one of them, or set jumps to once",
        ),
        Ok(model) => match dead_ends(&model).as_slice() {
            [] => return,
            cells => (
                format!("a token can reach {} and never finish from there", name(cells)),
                "open a way on: move a snake, add a ladder, or change the dice or the finish rule",
            ),
        },
    };
    faults.add(Subject::Whole, cause, fix);
}

/// The cells of the states that have no path to the finish, in order.
fn dead_ends(model: &Model) -> Vec<Cell> {
    let mut cells: Vec<Cell> = (model.states().iter().zip(can_finish(model)))
        .filter_map(|(state, can)| (!can).then_some(state.token.cell))
        .collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Searches backwards from the finish, in time linear in the model.
fn can_finish(model: &Model) -> Vec<bool> {
    const NONE: u32 = u32::MAX;
    let states = model.states().len();
    let mut can = vec![false; states];
    can[Model::FINISH] = true;
    // Far states come last and lead on to the finish, so one pass backwards settles most. Only
    // the others are put on lists, each to wait for one of its successors.
    let (mut first_waiting, mut waiting) = (vec![NONE; states], Vec::<(u32, u32)>::new());
    let mut settled = Vec::new();
    for state in (Model::START..states).rev() {
        let successors = model.transitions(state).iter().map(|transition| transition.state());
        if successors.clone().any(|next| can[next]) {
            settled.push(state);
        } else {
            for next in successors {
                waiting.push((state as u32, first_waiting[next]));
                first_waiting[next] = waiting.len() as u32 - 1;
            }
        }
        while let Some(state) = settled.pop() {
            can[state] = true;
            let mut link = std::mem::replace(&mut first_waiting[state], NONE);
            while let Some(&(waiter, next_link)) = waiting.get(link as usize) {
                settled.push(waiter as usize);
                link = next_link;
            }
        }
    }
    can
}

/// "cell 7", or "cells 0 to 9, 12" and no more than fits in a message.
fn name(cells: &[Cell]) -> String {
    const MOST_RUNS: usize = 8;
    let mut runs: Vec<String> = (cells.chunk_by(|a, b| a + 1 == *b))
        .map(|run| match run {
            [first, .., last] => format!("{first} to {last}"),
            _ => run[0].to_string(),
        })
        .collect();
    if runs.len() > MOST_RUNS {
        runs.splice(MOST_RUNS.., ["and more".into()]);
    }
    format!("cell{} {}", if cells.len() == 1 { "" } else { "s" }, runs.join(", "))
}

//! The shortest game.

use std::collections::VecDeque;

use snl_core::{Model, Throw};

/// The throws of one game that a lone token finishes in the fewest rolls, with whichever answers
/// help it most and the picks that a computer makes.
pub fn fewest_rolls(model: &Model) -> Vec<Throw> {
    fewest_rolls_from(model, Model::START)
}

pub(crate) fn fewest_rolls_from(model: &Model, start: usize) -> Vec<Throw> {
    // A missed turn takes no roll.
    let rolling =
        |state| if model.is_pass(state) { model.transitions(state)[0].state() } else { state };
    let start = rolling(start);
    let (mut way_in, mut queue) = (vec![None; model.states().len()], VecDeque::from([start]));
    while let Some(state) = queue.pop_front().filter(|&state| state != Model::FINISH) {
        for (transition, outcome) in model.transitions(state).iter().zip(model.outcomes()) {
            let next = rolling(transition.state());
            if next != start && way_in[next].is_none() {
                way_in[next] = Some((state, outcome.throws[0]));
                queue.push_back(next);
            }
        }
    }
    let steps = std::iter::successors(way_in[Model::FINISH], |&(state, _)| way_in[state]);
    let mut throws: Vec<Throw> = steps.map(|(_, throw)| throw).collect();
    throws.reverse();
    throws
}

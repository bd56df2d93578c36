//! The shortest game.

use snl_core::{Model, Throw};

/// The throws of one game that a lone token finishes in the fewest rolls.
pub fn fewest_rolls(model: &Model) -> Vec<Throw> {
    // States are numbered by the fewest rolls that reach them, so the first way in is a best one.
    let mut way_in = vec![None; model.states().len()];
    for state in Model::START..model.states().len() {
        for (transition, outcome) in model.transitions(state).iter().zip(model.outcomes()) {
            way_in[transition.state()].get_or_insert((state, outcome.throws[0]));
        }
    }
    way_in[Model::START] = None;
    let steps = std::iter::successors(way_in[Model::FINISH], |&(state, _)| way_in[state]);
    let mut throws: Vec<Throw> = steps.map(|(_, throw)| throw).collect();
    throws.reverse();
    throws
}

//! What a model's transitions can do, by which the methods are chosen.

use snl_core::{Model, Mover};

/// What can happen in a game besides a plain move.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// A turn can have several rolls.
    pub extra_rolls: bool,
    /// A turn can have none.
    pub missed_turns: bool,
    /// A token can send another to the start.
    pub captures: bool,
    /// A token can change cells with another.
    pub swaps: bool,
}

impl Features {
    /// Those of `seats` players on `model`.
    pub fn of(model: &Model, seats: usize) -> Self {
        let states = || 0..model.states().len();
        let (extra_rolls, swaps) = states()
            .flat_map(|state| model.transitions(state))
            .fold((false, false), |(again, swaps), it| {
                (again | it.rolls_again(), swaps | it.swaps())
            });
        Self {
            extra_rolls,
            missed_turns: states().any(|state| model.is_pass(state)),
            captures: seats > 1 && model.setup().rules().capture,
            swaps: seats > 1 && swaps,
        }
    }

    /// Whether tokens act on each other.
    pub fn tokens_meet(self) -> bool {
        self.captures || self.swaps
    }
}

/// Whether a turn can begin in `state`.
pub(crate) fn begins_turn(state: Mover) -> bool {
    state == state.token.into()
}

/// The number of a model's transitions, which most costs grow with.
pub(crate) fn size(model: &Model) -> f64 {
    (model.states().len() * model.outcomes().len()) as f64
}

/// The work of playing one roll by the rules.
pub(crate) const STEPS_TO_PLAY: f64 = 70.0;

/// The work of checking a draft like this model's, and building its model.
pub(crate) fn steps_to_build(model: &Model) -> f64 {
    let (states, setup) = (model.states(), model.setup());
    // A state that remembers where its turn began has most of its row copied.
    let copied = states.iter().filter(|it| it.began.is_some()).count() as f64 / states.len() as f64;
    // The best picks are found by solving the board many times over.
    let picks = if setup.rules().pick_die { 150.0 + 150.0 * copied } else { 0.0 };
    (STEPS_TO_PLAY * (1.0 - 0.8 * copied) + picks) * size(model) + 300.0 * states.len() as f64
}

//! What each cell, snake and ladder means to one token's game.

use serde::Serialize;
use snl_core::{Cell, Model, Setup};

use crate::exact::elimination::Eliminated;
use crate::{
    Budget, OddsError,
    features::{STEPS_TO_PLAY, begins_turn, size, steps_to_build},
};

/// One cell in a lone token's game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct CellFigures {
    /// How often, on average, the token arrives here, by a roll or by a jump.
    pub landings: f64,
    /// How often it takes the jump that starts here.
    pub jumps: f64,
    /// The mean turns left for a token that rests here with as few power-ups as it can, and
    /// owes no turn. `None` where no turn can begin.
    pub turns_left: Option<f64>,
}

/// The figures of every cell, from 0 to the last.
pub fn cell_figures(setup: &Setup) -> Result<Vec<CellFigures>, OddsError> {
    cell_figures_within(&Model::new(setup), &Budget::full())
}

/// As [`cell_figures`], within `budget`.
pub fn cell_figures_within(model: &Model, budget: &Budget) -> Result<Vec<CellFigures>, OddsError> {
    let (setup, budget) = (model.setup(), budget.for_task("a figure for each cell"));
    budget.spend(STEPS_TO_PLAY * size(model))?;
    let eliminated = Eliminated::of(model, &budget)?;
    let (rolls_from, turns_left) = (eliminated.rolls_from(), eliminated.turns_left());
    if !turns_left.iter().chain(&rolls_from).all(|figure| figure.is_finite()) {
        return Err(OddsError::TooLong);
    }

    let mut cells = vec![CellFigures::default(); usize::from(setup.board().cells()) + 1];
    let mut fewest_held = vec![usize::MAX; cells.len()];
    for (state, mover) in model.states().iter().enumerate() {
        let (cell, held) = (usize::from(mover.token.cell), mover.token.power_ups().count());
        if begins_turn(*mover) && !model.is_pass(state) && held < fewest_held[cell] {
            (fewest_held[cell], cells[cell].turns_left) = (held, Some(turns_left[state]));
        }
        for (outcome, transition) in model.transitions(state).iter().enumerate() {
            let times = rolls_from[state] * model.outcomes()[outcome].chance;
            if transition.landed() {
                cells[usize::from(model.states()[transition.state()].token.cell)].landings += times;
            }
            model.events(state, outcome, |event| {
                if let Some((from, _)) = event.jump() {
                    cells[usize::from(from)].landings += times;
                    cells[usize::from(from)].jumps += times;
                }
            });
        }
    }
    Ok(cells)
}

/// What one snake or ladder does to a lone token's game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct JumpEffect {
    /// Its start.
    pub from: Cell,
    /// Its end.
    pub to: Cell,
    /// How often it is taken, on average.
    pub uses: f64,
    /// The mean turns without it, less the mean with it: above 0 if it shortens the game.
    /// `None` if without it a token might never finish.
    pub turns_without: Option<f64>,
}

impl JumpEffect {
    /// What having it does to one token's mean turns: above 0 if it lengthens the game.
    pub fn turns_added(&self) -> Option<f64> {
        self.turns_without.map(|turns| 0.0 - turns)
    }
}

/// The effect of every snake and ladder, the largest first.
pub fn jump_effects(setup: &Setup) -> Result<Vec<JumpEffect>, OddsError> {
    jump_effects_within(&Model::new(setup), &Budget::full())
}

/// As [`jump_effects`], within `budget`.
pub fn jump_effects_within(model: &Model, budget: &Budget) -> Result<Vec<JumpEffect>, OddsError> {
    let (setup, budget) = (model.setup(), budget.for_task("the effect of each snake and ladder"));
    // A board without one jump takes about the same work as this one, which so shows the whole.
    let one_share = budget.part(budget.left() / (setup.board().jumps().count() + 2) as f64);
    one_share.spend(steps_to_build(model))?;
    let mean = Eliminated::of(model, &one_share)?.mean()?;
    let cells = cell_figures_within(model, &budget)?;

    let effect = |(from, to): (Cell, Cell)| {
        budget.spend(steps_to_build(model))?;
        let mut without = setup.draft().clone();
        without.clear(from.into());
        let solved = Model::of(&without).ok().map(|it| Eliminated::of(&it, &budget)?.mean());
        let turns_without = solved.transpose()?.map(|without| without - mean);
        Ok(JumpEffect { from, to, uses: cells[usize::from(from)].jumps, turns_without })
    };
    let mut effects = setup.board().jumps().map(effect).collect::<Result<Vec<_>, _>>()?;
    let size = |effect: &JumpEffect| effect.turns_without.map_or(f64::INFINITY, f64::abs);
    effects.sort_by(|a, b| size(b).total_cmp(&size(a)));
    Ok(effects)
}

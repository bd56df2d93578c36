//! What each cell, snake and ladder means to one token's game.

use serde::Serialize;
use snl_core::{Cell, Model, Setup};

use crate::error::{MAX_WORK, OddsError};
use crate::exact::elimination::{Eliminated, Real};
use crate::exact::solo::Solo;

/// One cell in a lone token's game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct CellFigures {
    /// How often, on average, the token arrives here, by a roll or by a jump.
    pub landings: f64,
    /// How often it takes the jump that starts here.
    pub jumps: f64,
    /// The mean turns left for a token that rests here with as few power-ups as it can.
    /// `None` where no turn can begin.
    pub turns_left: Option<f64>,
}

/// The figures of every cell, from 0 to the last.
pub fn cell_figures(setup: &Setup) -> Result<Vec<CellFigures>, OddsError> {
    let model = Model::new(setup);
    let chances: Vec<f64> = model.outcomes().iter().map(|outcome| outcome.chance).collect();
    let eliminated = Eliminated::new(&model, Real, &chances, MAX_WORK)
        .ok_or(OddsError::TooMuchWork("a figure for each cell"))?;
    let (rolls_from, turns_left) = (eliminated.rolls_from(), eliminated.turns_left());
    if !turns_left.iter().chain(&rolls_from).all(|figure| figure.is_finite()) {
        return Err(OddsError::TooLong);
    }

    let mut cells = vec![CellFigures::default(); usize::from(setup.board().cells()) + 1];
    let mut fewest_held = vec![usize::MAX; cells.len()];
    for (state, mover) in model.states().iter().enumerate() {
        let (cell, held) = (usize::from(mover.token.cell), mover.token.power_ups().count());
        if mover.extra_rolls == 0 && held < fewest_held[cell] {
            (fewest_held[cell], cells[cell].turns_left) = (held, Some(turns_left[state]));
        }
        for (outcome, transition) in model.transitions(state).iter().enumerate() {
            let times = rolls_from[state] * chances[outcome];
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

/// The effect of every snake and ladder, by rising start.
pub fn jump_effects(setup: &Setup) -> Result<Vec<JumpEffect>, OddsError> {
    let model = Model::new(setup);
    let solo = Solo::new(&model);
    let length = solo.length(Model::START)?;
    let rebuilding = 100.0 * (model.states().len() * model.outcomes().len()) as f64;
    let work_each = solo.work() * length.spans.len() as f64 + rebuilding;
    if work_each * setup.board().jumps().count() as f64 > MAX_WORK {
        return Err(OddsError::TooMuchWork("the effect of each snake and ladder"));
    }

    let (mean, cells) = (length.mean(), cell_figures(setup)?);
    let effect = |(from, to): (Cell, Cell)| {
        let mut without = setup.draft().clone();
        without.snakes.retain(|snake| snake.0 != from.into());
        without.ladders.retain(|ladder| ladder.0 != from.into());
        let solve = |setup| Solo::new(&Model::new(&setup)).length(Model::START);
        let turns_without = without.check().ok().map(solve).transpose()?.map(|it| it.mean() - mean);
        Ok(JumpEffect { from, to, uses: cells[usize::from(from)].jumps, turns_without })
    };
    setup.board().jumps().map(effect).collect()
}

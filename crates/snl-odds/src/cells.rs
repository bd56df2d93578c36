//! What each cell, snake and ladder means to one token's game.

use serde::Serialize;
use snl_core::{Cell, Model, Setup};

use crate::error::{MAX_WORK, OddsError};
use crate::exact::elimination::{Eliminated, Real};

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
    let chances = chances(&model);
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
    let rebuilding = 100.0 * (model.states().len() * model.outcomes().len()) as f64;
    let work_each = MAX_WORK / setup.board().jumps().count().max(1) as f64 - rebuilding;
    let solve = |model: &Model, most_work| {
        let eliminated = Eliminated::new(model, Real, &chances(model), most_work);
        let mean = eliminated
            .ok_or(OddsError::TooMuchWork("the effect of each snake and ladder"))?
            .turns_left()[Model::START];
        mean.is_finite().then_some(mean).ok_or(OddsError::TooLong)
    };

    // The boards without one jump take about the same work as this one.
    let (mean, cells) = (solve(&model, work_each)?, cell_figures(setup)?);
    let effect = |(from, to): (Cell, Cell)| {
        let mut without = setup.draft().clone();
        without.snakes.retain(|snake| snake.0 != from.into());
        without.ladders.retain(|ladder| ladder.0 != from.into());
        let solved = without.check().ok().map(|setup| solve(&Model::new(&setup), MAX_WORK));
        let turns_without = solved.transpose()?.map(|without| without - mean);
        Ok(JumpEffect { from, to, uses: cells[usize::from(from)].jumps, turns_without })
    };
    setup.board().jumps().map(effect).collect()
}

fn chances(model: &Model) -> Vec<f64> {
    model.outcomes().iter().map(|outcome| outcome.chance).collect()
}

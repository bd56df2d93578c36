//! Who is likely to win from here.

use std::num::NonZero;

use snl_core::{Model, Move, Pending, Players, Position, Setup, step};

use crate::budget::if_affordable;
use crate::lineup::{Lineup, decided};
use crate::simulate::{Sampler, Wanted};
use crate::{Budget, OddsError, solver::Solver};

const TASK: &str = "a live chance to win";
/// With fewer simulated games than this, a chance could be out by three points.
const FEWEST_GAMES: u64 = 1000;

/// Live chances to win, for any position of one game.
#[derive(Clone, Debug)]
pub struct Chances {
    model: Model,
    /// `None` if positions are simulated.
    solver: Option<Solver>,
}

impl Chances {
    /// Prepares for a game, within [`Budget::live`].
    pub fn new(setup: &Setup, players: &Players) -> Result<Self, OddsError> {
        Self::within(setup, players, &Budget::live())
    }

    /// Prepares for a game whose positions will each get a budget like this one.
    pub fn within(setup: &Setup, players: &Players, budget: &Budget) -> Result<Self, OddsError> {
        let (model, lineup) = (Model::new(setup), Lineup::at_start(players.len()));
        let most_work = budget.left();
        let solver = if_affordable(Solver::new(&model, &lineup, most_work / 2.0, budget))?;
        let quick = |solver: &Solver| solver.work(lineup.len()).is_some_and(|it| it < most_work);
        Ok(Self { solver: solver.filter(quick), model })
    }

    /// False if chances are estimated from up to 20,000 games, which are good to 0.7 points.
    pub fn is_exact(&self) -> bool {
        self.solver.is_some()
    }

    /// Each seat's chance to finish first, if it can be had within [`Budget::live`].
    pub fn at(&self, position: &Position) -> Option<Vec<f64>> {
        self.at_within(position, &Budget::live()).ok()
    }

    /// Each seat's chance to finish first. A roll that waits is finished as a computer would.
    pub fn at_within(&self, position: &Position, budget: &Budget) -> Result<Vec<f64>, OddsError> {
        if let Some(win) = decided(position) {
            return Ok(win);
        }
        let (setup, budget) = (self.model.setup(), &budget.for_task(TASK));
        let after = |choice: Move, budget: &Budget| {
            let (position, _) = step(setup, position, choice).ok_or(OddsError::GameOver)?;
            self.at_within(&position, budget)
        };
        match position.pending() {
            None => self.between_rolls(position, budget),
            Some(Pending::Pick { .. }) => {
                after(Move::Pick(setup.hint(position).map_or(0, |hint| hint.die)), budget)
            }
            Some(Pending::Question { .. }) => {
                // A simulation takes most of what it is given, and an exact answer what it needs.
                let share = if self.is_exact() { 1.0 } else { 0.5 };
                let right = after(Move::Answer(true), &budget.part(share * budget.left()))?;
                let (wrong, skill) = (after(Move::Answer(false), budget)?, setup.skill());
                Ok(right.iter().zip(wrong).map(|(a, b)| skill * a + (1.0 - skill) * b).collect())
            }
        }
    }

    fn between_rolls(&self, position: &Position, budget: &Budget) -> Result<Vec<f64>, OddsError> {
        let lineup = Lineup::at(&self.model, position)?;
        let win = match &self.solver {
            Some(solver) => solver.race(&lineup, budget)?.win,
            None => {
                let wanted =
                    Wanted { games: 20_000, precision: 1.0, threads: NonZero::<usize>::MIN };
                let sampler = Sampler::new(&self.model, &lineup, false, None, budget)?;
                let estimate = sampler.sample(wanted, budget)?;
                (estimate.games() >= FEWEST_GAMES)
                    .then(|| estimate.win())
                    .ok_or(budget.refusal())?
            }
        };
        Ok(lineup.by_seat(position, &win))
    }
}

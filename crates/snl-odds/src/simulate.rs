//! Playing many games and counting, as an independent check on the exact odds.
//!
//! Games are played in batches, each with dice of its own, and results are whole numbers. So a
//! seed gives the same result on any number of threads and with any vector instructions.

mod estimate;
mod lanes;
mod roll_by_roll;
mod sampler;
mod scores;
mod shuffle_table;
mod singly;
mod strides;
mod throws;
mod word_table;

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use snl_core::{Model, Players, Setup};

use crate::budget::if_affordable;
use crate::solver::Solver;
use crate::{Budget, Length, OddsError, lineup::Lineup, odds::joint_work};
pub use estimate::Estimate;
pub use lanes::Instructions;
pub(crate) use sampler::{Sampler, Wanted};
pub use singly::SimulatedGame;
use singly::Singly;

/// A cautious speed for one thread, by which long runs are refused.
const STEPS_A_DAY: f64 = 4e9 * 86_400.0;

/// What to simulate.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// How many games.
    pub games: NonZero<u64>,
    /// Fixes the result.
    pub seed: u64,
    /// The most threads to use.
    pub threads: NonZero<usize>,
    /// The most that the processor is asked to do.
    pub instructions: Instructions,
}

impl Plan {
    /// `games` games on every core, with the best instructions that there are.
    pub fn new(games: NonZero<u64>, seed: u64) -> Self {
        Self { games, seed, threads: every_core(), instructions: Instructions::Best }
    }
}

pub(crate) fn every_core() -> NonZero<usize> {
    std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN)
}

/// A running simulation, as other threads see it.
#[derive(Debug, Default)]
pub struct Progress {
    games: AtomicU64,
    stopping: AtomicBool,
}

impl Progress {
    /// The games finished so far.
    pub fn games(&self) -> u64 {
        self.games.load(Relaxed)
    }

    /// Begins no more games. Those under way are played out, or short ones would count too much.
    pub fn stop(&self) {
        self.stopping.store(true, Relaxed);
    }
}

/// The exact figures that a simulation can be held against.
#[derive(Clone, Debug)]
pub struct Solved {
    /// The round in which the first player finishes.
    pub rounds: Length,
    /// Each seat's chance to finish first.
    pub win: Vec<f64>,
}

/// Plays one set-up's games.
pub struct Simulator {
    model: Model,
    lineup: Lineup,
    /// One token's turns, if they are known.
    alone: Option<Length>,
    exact: Option<Solved>,
}

impl Simulator {
    /// Prepares a simulation, and solves the game too if it can. It refuses one that never ends.
    pub fn new(setup: &Setup, players: &Players) -> Result<Self, OddsError> {
        let (model, lineup) = (Model::new(setup), Lineup::at_start(players.len()));
        let (joint_work, budget) = (joint_work(&model, players.len()), Budget::full());
        let solver = if_affordable(Solver::new(&model, &lineup, joint_work, &budget))?;
        let race = if_affordable(solver.as_ref().map(|it| it.race(&lineup, &budget)).transpose())?;
        let exact = race.flatten().map(|race| Solved { rounds: race.rounds, win: race.win });
        Ok(Self { model, lineup, alone: solver.map(|solver| solver.alone), exact })
    }

    /// The exact odds, where they can be had.
    pub fn exact(&self) -> Option<&Solved> {
        self.exact.as_ref()
    }

    /// Plays exactly the planned games, each to its first finisher, unless `progress` is stopped.
    pub fn run(&self, plan: Plan, progress: &Progress) -> Result<Estimate, OddsError> {
        let (sampler, budget) = (self.sampler(false)?, Budget::new(f64::INFINITY));
        self.check_time(&sampler, plan)?;
        sampler.run(plan, progress, &budget)
    }

    /// The planned games one by one, on this thread, each played until it is over.
    pub fn each_game(
        &self,
        plan: Plan,
    ) -> Result<impl Iterator<Item = Result<SimulatedGame, OddsError>>, OddsError> {
        let plays_on = self.lineup.plays_on(&self.model);
        let sampler = self.sampler(plays_on)?;
        self.check_time(&sampler, Plan { threads: NonZero::<usize>::MIN, ..plan })?;
        let (singly, most_rolls) =
            (Singly::new(&self.model, &self.lineup, plays_on), sampler.most_rolls);
        let mut bits = singly::bits(plan.seed, 0);
        let game =
            move |_| singly.game(&mut bits, most_rolls).ok_or(OddsError::Endless(most_rolls));
        Ok((0..plan.games.get()).map(game))
    }

    fn sampler(&self, plays_on: bool) -> Result<Sampler<'_>, OddsError> {
        let Self { model, lineup, alone, exact } = self;
        let sampler =
            Sampler::new(model, lineup, plays_on, alone.as_ref(), &Budget::new(f64::INFINITY))?;
        Ok(match exact {
            Some(exact) if !plays_on => sampler.known_to_last(&exact.rounds),
            _ => sampler,
        })
    }

    fn check_time(&self, sampler: &Sampler, plan: Plan) -> Result<(), OddsError> {
        let rolls_each = match &self.exact {
            Some(exact) => exact.rounds.mean() * self.lineup.len() as f64,
            None => sampler.trial(&Budget::new(f64::INFINITY))?.rolls_a_game(),
        };
        let days = sampler.steps_for(plan, rolls_each) / STEPS_A_DAY;
        let rolls = rolls_each * plan.games.get() as f64;
        if days > 1.0 { Err(OddsError::TooManyRolls { rolls, days }) } else { Ok(()) }
    }
}

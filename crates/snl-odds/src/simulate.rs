//! Playing many games and counting, as an independent check on the exact odds.
//!
//! Games are played in batches, each with dice of its own, and results are whole numbers. So a
//! seed gives the same result on any number of threads and with any vector instructions.

mod batch;
mod estimate;
mod kernel;
mod ledger;
mod shuffle_table;
mod throws;
mod word_table;

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use snl_core::{Model, Players, Setup, UNATTENDED_ROLLS};

use crate::{Length, Odds, OddsError, odds::full_effort};
pub use batch::Instructions;
use batch::{Batch, Player};
pub use estimate::Estimate;

/// Games played side by side.
const LANES: usize = 256;
/// A cautious speed for one thread, by which long runs are refused.
const ROLLS_A_DAY: f64 = 2e9 * 86_400.0;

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
        let threads = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        Self { games, seed, threads, instructions: Instructions::Best }
    }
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

/// Plays one set-up's games to their first finisher.
pub struct Simulator {
    player: Player,
    exact: Option<Odds>,
    /// The rolls in a game, roughly, if that is known without playing.
    expected_rolls: Option<f64>,
    /// The rolls after which a game that is not known to end counts as endless.
    most_rolls: u64,
}

impl Simulator {
    /// Prepares a simulation, and solves the game too if it can. It refuses one that never ends.
    pub fn new(setup: &Setup, players: &Players) -> Result<Self, OddsError> {
        let (model, starts) = (Model::new(setup), vec![Model::START; players.len()]);
        Ok(match Odds::solve(&model, players.len(), full_effort(&model, players.len())) {
            Ok((odds, true)) => Self {
                player: Player::new(&model, starts),
                expected_rolls: Some(
                    odds.rounds.mean() * players.len() as f64 * rolls_a_turn(&model),
                ),
                exact: Some(odds),
                most_rolls: u64::MAX,
            },
            Ok((odds, false)) => Self::unsolved(&model, starts, Some(&odds.rounds)),
            Err(OddsError::TooMuchWork(_)) => Self::unsolved(&model, starts, None),
            Err(error) => return Err(error),
        })
    }

    /// `apart` is the game's length without capture, which sets the scale of "too long".
    pub(crate) fn unsolved(model: &Model, starts: Vec<usize>, apart: Option<&Length>) -> Self {
        let usual = apart.map_or(1e5, |rounds| rounds.mean() * starts.len() as f64);
        let most_rolls = (100.0 * usual).clamp(UNATTENDED_ROLLS as f64, 1e7) as u64;
        Self { player: Player::new(model, starts), exact: None, expected_rolls: None, most_rolls }
    }

    /// The exact odds, where they can be had.
    pub fn exact(&self) -> Option<&Odds> {
        self.exact.as_ref()
    }

    /// Plays exactly the planned games, unless `progress` is stopped first.
    pub fn run(&self, plan: Plan, progress: &Progress) -> Result<Estimate, OddsError> {
        let (games, rolls_each) = (plan.games.get(), self.rolls_each()?);
        let batches = games.div_ceil((games / 32).clamp(1 << 13, 1 << 18));
        // A few batches share out evenly only if their number is round.
        let batches = if batches < 32 { batches.next_power_of_two() } else { batches };
        let threads = (plan.threads.get() as u64).min(batches);
        // Every lane rolls on until the longest game of its batch is over.
        let rolls = rolls_each * games as f64;
        let days = rolls.max(rolls_each * 6.0 * LANES as f64) / ROLLS_A_DAY / threads as f64;
        if days > 1.0 {
            return Err(OddsError::TooManyRolls { rolls, days });
        }

        let next_batch = AtomicU64::new(0);
        let work = || {
            let mut estimate = Estimate::new(self.player.seats());
            loop {
                let number = next_batch.fetch_add(1, Relaxed);
                if number >= batches || number > 0 && progress.stopping.load(Relaxed) {
                    return Ok(estimate);
                }
                let games = games / batches + u64::from(number < games % batches);
                let batch =
                    Batch { seed: plan.seed, number, games, most_rolls: self.most_rolls, progress };
                self.player
                    .play(batch, plan.instructions, &mut estimate)
                    .inspect_err(|_| progress.stop())?;
            }
        };
        std::thread::scope(|scope| {
            // Threads that the system refuses are done without.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            let own = work();
            let others =
                others.into_iter().map(|it| it.join().expect("a simulation does not panic"));
            others.fold(own, |sum, other| Ok(sum?.merged(&other?)))
        })
    }

    /// Up to `games` games within about `rolls` rolls, the same every time.
    pub(crate) fn sample(&self, games: u64, rolls: f64) -> Result<Estimate, OddsError> {
        let games = games.min((rolls / self.rolls_each()?) as u64).max(LANES as u64);
        self.run(Plan::new(games.try_into().expect("there are lanes"), 0), &Progress::default())
    }

    fn rolls_each(&self) -> Result<f64, OddsError> {
        if let Some(rolls) = self.expected_rolls {
            return Ok(rolls);
        }
        let (mut trial, progress) = (Estimate::new(self.player.seats()), &Progress::default());
        let batch = Batch {
            seed: 0,
            number: 0,
            games: LANES as u64,
            most_rolls: self.most_rolls,
            progress,
        };
        self.player.play(batch, Instructions::Best, &mut trial)?;
        Ok(trial.rolls() as f64 / trial.games() as f64)
    }
}

/// Judged by the first roll, which is near enough for an estimate of time.
fn rolls_a_turn(model: &Model) -> f64 {
    let ends = model
        .transitions(Model::START)
        .iter()
        .zip(model.outcomes())
        .filter(|it| !it.0.rolls_again());
    1.0 / ends.map(|(_, outcome)| outcome.chance).sum::<f64>().max(0.01)
}

//! Sharing games out in batches, to the quickest player that the rules allow.

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use snl_core::{Model, UNATTENDED_ROLLS};

use super::lanes::{LANES, Lanes};
use super::{Estimate, Instructions, Plan, Progress, singly::Singly};
use crate::features::{Features, size};
use crate::{Budget, Length, OddsError, lineup::Lineup};

/// The rolls after which a game that is not known to end counts as endless, at the most.
const MOST_ROLLS: f64 = 1e7;

/// How large a sample should be, if the budget allows it.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    /// At least so many games.
    pub games: u64,
    /// And enough for the mean's 95% interval to reach no further than this share of it.
    pub precision: f64,
    pub threads: NonZero<usize>,
}

/// Some games with dice of their own.
#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub seed: u64,
    pub number: u64,
    pub games: u64,
    pub instructions: Instructions,
    pub most_rolls: u64,
    steps_a_roll: f64,
    progress: &'a Progress,
    budget: &'a Budget<'a>,
}

impl Batch<'_> {
    /// Reports what was played since the last call, and tells whether more games may begin.
    pub(super) fn report(&self, games: u64, rolls: u64) -> Result<bool, OddsError> {
        self.progress.games.fetch_add(games, Relaxed);
        self.budget.charge(rolls as f64 * self.steps_a_roll)?;
        Ok(!self.progress.stopping.load(Relaxed))
    }

    /// The rolls that the budget still allows.
    pub(super) fn rolls_left(&self) -> u64 {
        (self.budget.left() / self.steps_a_roll) as u64
    }
}

enum Player<'a> {
    Lanes(Lanes<'a>),
    Singly(Singly<'a>),
}

/// A set-up and a position, made ready to play.
pub(crate) struct Sampler<'a> {
    player: Player<'a>,
    seats: usize,
    steps_a_roll: f64,
    /// The rolls after which a game counts as endless.
    pub(super) most_rolls: u64,
}

impl<'a> Sampler<'a> {
    /// `alone` is one token's length, which sets the scale of "too long".
    pub(crate) fn new(
        model: &'a Model,
        lineup: &'a Lineup,
        plays_on: bool,
        alone: Option<&Length>,
        budget: &Budget,
    ) -> Result<Self, OddsError> {
        let (seats, features) = (lineup.len(), Features::of(model, lineup.len()));
        let packing = 20.0 * size(model);
        let side_by_side = !plays_on && !features.swaps && packing < budget.left() / 3.0;
        budget.spend(if side_by_side { packing } else { 0.0 })?;
        let lanes = side_by_side.then(|| Lanes::new(model, &lineup.states, features)).flatten();
        let meetings = if features.tokens_meet() { seats as f64 } else { 0.0 };
        let cache_misses = if size(model) > 5e5 { 2.0 } else { 1.0 };
        let (player, steps) = match lanes {
            Some(lanes) => (Player::Lanes(lanes), 2.0 + meetings / 4.0),
            None => (Player::Singly(Singly::new(model, lineup, plays_on)), 14.0 + 2.0 * meetings),
        };
        let usual = alone.map_or(MOST_ROLLS, |turns| turns.mean() * seats as f64);
        let most_rolls = (100.0 * usual).clamp(UNATTENDED_ROLLS as f64, MOST_ROLLS) as u64;
        Ok(Self { player, seats, steps_a_roll: steps * cache_misses, most_rolls })
    }

    /// Allows as many rolls as a game of these `rounds` could need.
    pub(super) fn known_to_last(self, rounds: &Length) -> Self {
        let turns = rounds.quantile(1.0 - 1e-9) * self.seats as f64;
        Self { most_rolls: (100.0 * turns).max(self.most_rolls as f64) as u64, ..self }
    }

    /// As many games as are wanted and the budget allows, and the same ones every time.
    pub(crate) fn sample(&self, wanted: Wanted, budget: &Budget) -> Result<Estimate, OddsError> {
        let budget = budget.for_task("a simulation");
        let before = budget.spent();
        let trial = self.trial(&budget)?;
        let precise = trial.games() as f64 * (trial.relative_error() / wanted.precision).powi(2);
        // The trial's cost is that of waiting for the longest game, which each batch pays again.
        let spare = 0.6 * budget.left() - (budget.spent() - before);
        let affordable = spare / (trial.rolls_a_game() * self.steps_a_roll);
        let games = precise.max(wanted.games as f64).min(affordable) as u64;
        match NonZero::new(games).filter(|_| games > trial.games()) {
            Some(games) => {
                let (threads, instructions) = (wanted.threads, Instructions::Best);
                let plan = Plan { games, seed: 0, threads, instructions };
                self.run(plan, &Progress::default(), &budget)
            }
            None => Ok(trial),
        }
    }

    /// A few games, to see how long they are.
    pub(super) fn trial(&self, budget: &Budget) -> Result<Estimate, OddsError> {
        let games = NonZero::new(self.at_once().max(64)).expect("it is at least 64");
        let (threads, instructions) = (NonZero::<usize>::MIN, Instructions::Best);
        self.run(Plan { games, seed: 0, threads, instructions }, &Progress::default(), budget)
    }

    /// The steps that each thread takes for `plan`, if a game has `rolls` rolls.
    pub(super) fn steps_for(&self, plan: Plan, rolls: f64) -> f64 {
        let threads = (plan.threads.get() as u64).min(batches(plan));
        // Every lane rolls on until the longest game of its batch is over.
        let games = (plan.games.get() as f64 / threads as f64).max(6.0 * self.at_once() as f64);
        games * rolls * self.steps_a_roll
    }

    fn at_once(&self) -> u64 {
        if matches!(self.player, Player::Lanes(_)) { LANES as u64 } else { 1 }
    }

    pub(super) fn run(
        &self,
        plan: Plan,
        progress: &Progress,
        budget: &Budget,
    ) -> Result<Estimate, OddsError> {
        let (games, batches, next_batch) = (plan.games.get(), batches(plan), AtomicU64::new(0));
        let work = || {
            let mut estimate = Estimate::new(self.seats);
            loop {
                let number = next_batch.fetch_add(1, Relaxed);
                if number >= batches || number > 0 && progress.stopping.load(Relaxed) {
                    return Ok(estimate);
                }
                let batch = Batch {
                    seed: plan.seed,
                    number,
                    games: games / batches + u64::from(number < games % batches),
                    instructions: plan.instructions,
                    most_rolls: self.most_rolls,
                    steps_a_roll: self.steps_a_roll,
                    progress,
                    budget,
                };
                let played = match &self.player {
                    Player::Lanes(lanes) => lanes.play(batch, &mut estimate),
                    Player::Singly(singly) => singly.play(batch, &mut estimate),
                };
                played.inspect_err(|_| progress.stop())?;
            }
        };
        let threads = (plan.threads.get() as u64).min(batches);
        if threads == 1 {
            return work();
        }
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
}

fn batches(plan: Plan) -> u64 {
    let games = plan.games.get();
    let batches = games.div_ceil((games / 32).clamp(1 << 13, 1 << 18));
    // A few batches share out evenly only if their number is round.
    if batches < 32 { batches.next_power_of_two() } else { batches }
}

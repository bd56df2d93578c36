//! A game's length and fairness, at once and to about 1%.

use std::num::NonZero;

use serde::Serialize;
use snl_core::Model;

use crate::budget::if_affordable;
use crate::simulate::{Sampler, Wanted};
use crate::solver::{Effort, Outlook};
use crate::{Budget, OddsError, lineup::Lineup};

/// The pace by which turns become minutes, unless another is given.
pub const SECONDS_A_TURN: f64 = 10.0;

/// A quick look at a game from its start: exact where that is cheap, and otherwise simulated.
/// The same model and budget always give the same figures.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Preview {
    /// The mean round in which the first player finishes.
    pub rounds: f64,
    /// Everyone's turns until the game is over, on average. A missed turn is one.
    pub turns: f64,
    /// Each seat's chance to finish first.
    pub win: Vec<f64>,
    /// How far each of those may be out (the 95% interval); 0 if they are exact.
    pub win_margin: f64,
    /// False if `rounds`, `turns` or `win` comes from a simulation.
    pub exact: bool,
    #[serde(skip)]
    timed_turns: Spread,
}

/// A length that varies from game to game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spread {
    /// The average.
    pub mean: f64,
    /// One game in ten is this short, or shorter.
    pub p10: f64,
    /// Half of all games are.
    pub median: f64,
    /// Nine games in ten are.
    pub p90: f64,
}

impl Spread {
    fn new(mean: f64, quantile: impl Fn(f64) -> f64) -> Self {
        Self { mean, p10: quantile(0.1), median: quantile(0.5), p90: quantile(0.9) }
    }

    fn times(self, factor: f64) -> Self {
        let [mean, p10, median, p90] =
            [self.mean, self.p10, self.median, self.p90].map(|figure| figure * factor);
        Self { mean, p10, median, p90 }
    }
}

impl Preview {
    /// The game of `seats` players, from 1 to 8, on `model`.
    pub fn new(model: &Model, seats: usize, budget: &Budget) -> Result<Self, OddsError> {
        let sample = Wanted { games: 10_000, precision: 0.01, threads: NonZero::<usize>::MIN };
        let effort = Effort { joint_work: budget.left() / 10.0, sample };
        let seats = seats.clamp(1, snl_core::MAX_PLAYERS);
        Self::of(&Outlook::at_start(model, seats, effort, budget)?, model, budget)
    }

    pub(crate) fn of(outlook: &Outlook, model: &Model, budget: &Budget) -> Result<Self, OddsError> {
        let (rounds, lineup) = (&outlook.race.rounds, Lineup::at_start(outlook.race.win.len()));
        let mean = timed_turns(outlook, lineup.plays_on(model));
        // A mean can be exact under `until = all`, but a spread takes games played to the end.
        let whole_games = match &outlook.turns_estimate {
            _ if !lineup.plays_on(model) => None,
            Some(estimate) => Some(estimate.clone()),
            None => {
                let wanted = Wanted { games: 4000, precision: 1.0, threads: NonZero::<usize>::MIN };
                let budget = budget.part(budget.left() / 2.0);
                let sampler = Sampler::new(model, &lineup, true, None, &budget);
                match sampler.and_then(|sampler| sampler.sample(wanted, &budget)) {
                    Err(OddsError::Endless(_)) => None,
                    sampled => if_affordable(sampled)?,
                }
            }
        };
        let timed_turns = match whole_games {
            Some(estimate) => Spread::new(mean, |chance| estimate.whole_game_quantile(chance)),
            None => Spread::new(mean, |chance| rounds.quantile(chance) * mean / rounds.mean()),
        };
        let intervals = outlook.race_estimate.iter().flat_map(|estimate| estimate.win_intervals());
        Ok(Self {
            rounds: rounds.mean(),
            turns: outlook.turns,
            win: outlook.race.win.clone(),
            win_margin: intervals.map(|[low, high]| (high - low) / 2.0).fold(0.0, f64::max),
            exact: outlook.turns_estimate.is_none(),
            timed_turns,
        })
    }

    /// The whole game's length at `pace` seconds a turn, with its missed turns and wrong answers.
    /// Where the first finish ends the game, the last round is timed in full.
    pub fn minutes(&self, pace: f64) -> Spread {
        self.timed_turns.times(pace / 60.0)
    }
}

/// The turns by which a game is timed.
pub(crate) fn timed_turns(outlook: &Outlook, plays_on: bool) -> f64 {
    let race = &outlook.race;
    if plays_on { outlook.turns } else { race.rounds.mean() * race.win.len() as f64 }
}

//! How long a game lasts and who wins it.

use snl_core::{Model, Players, Position, Setup, Throw};

use crate::fewest::fewest_rolls_from;
use crate::lineup::Lineup;
use crate::simulate::{Wanted, every_core};
use crate::solver::{Outlook, Solver};
use crate::{Budget, Estimate, Length, OddsError, preview::timed_turns};

/// About a thousand million simulated rolls.
const SAMPLE_WORK: f64 = 4.5e9;

/// The odds of a game, from its start or from a position.
#[derive(Clone, Debug)]
pub struct Odds {
    /// The turns that the token to move would take alone. Always exact.
    pub solo: Length,
    /// The round in which the next player finishes. A round begins with the player to move.
    pub rounds: Length,
    /// Everyone's turns until the game is over, on average. A missed turn is one.
    pub turns: f64,
    /// Each seat's chance to finish first.
    pub win: Vec<f64>,
    /// The throws with which the token to move, alone, finishes in the fewest rolls.
    pub shortest: Vec<Throw>,
    /// The simulation that `rounds` and `win` come from, if they are not exact.
    pub estimate: Option<Estimate>,
    /// The simulation that `turns` comes from, if it is not exact.
    pub turns_estimate: Option<Estimate>,
    /// False if the game is too long to find the best picks. The odds are then those of good ones.
    pub picks_are_perfect: bool,
    timed_turns: f64,
}

impl Odds {
    /// Solves the game exactly or, where captures or swaps make that too large, simulates it.
    pub fn new(setup: &Setup, players: &Players) -> Result<Self, OddsError> {
        Self::at(setup, &Position::new(setup, players))
    }

    /// The same from `position`. A roll that waits for a pick or an answer counts as not thrown.
    pub fn at(setup: &Setup, position: &Position) -> Result<Self, OddsError> {
        let model = Model::including(setup, position).map_err(OddsError::Position)?;
        let (lineup, exact) = (Lineup::at(&model, position)?, Budget::full());
        let solver = Solver::new(&model, &lineup, joint_work(&model, lineup.len()), &exact)?;
        let wanted = Wanted { games: 1_000_000, precision: 1.0, threads: every_core() };
        let outlook = Outlook::new(
            &model,
            &lineup,
            (Some(&solver), &Budget::full()),
            wanted,
            &Budget::new(SAMPLE_WORK),
        )?;
        Ok(Self {
            timed_turns: timed_turns(&outlook, lineup.plays_on(&model)),
            picks_are_perfect: model.picks_are_perfect(),
            solo: solver.alone,
            rounds: outlook.race.rounds,
            turns: outlook.turns,
            win: lineup.by_seat(position, &outlook.race.win),
            shortest: fewest_rolls_from(&model, lineup.states[0]),
            estimate: outlook.race_estimate,
            turns_estimate: outlook.turns_estimate,
        })
    }

    /// The whole game's mean length at `pace` seconds a turn, as a [`Preview`](crate::Preview)
    /// gives it.
    pub fn minutes(&self, pace: f64) -> f64 {
        self.timed_turns * pace / 60.0
    }
}

/// The work worth spending on tokens that meet. Two on the usual board get all that there is.
pub(crate) fn joint_work(model: &Model, seats: usize) -> f64 {
    let usual = seats == 2 && model.setup().board().cells() <= 100;
    if usual { f64::INFINITY } else { Budget::full().left() / 4.0 }
}

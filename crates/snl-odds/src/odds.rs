//! How long a game lasts and who wins it.

use snl_core::{Model, Players, Setup, Throw};

use crate::error::{MAX_WORK, OddsError};
use crate::exact::{joint::Joint, solo::Solo};
use crate::{Estimate, Length, Simulator, fewest_rolls, race::race};

/// The odds of a game from its start.
#[derive(Clone, Debug)]
pub struct Odds {
    /// One token's turns to finish. Always exact.
    pub solo: Length,
    /// The round in which the first player finishes.
    pub rounds: Length,
    /// Each seat's chance to finish first.
    pub win: Vec<f64>,
    /// The throws of one game that a lone token finishes in the fewest rolls.
    pub shortest: Vec<Throw>,
    /// The simulation that `rounds` and `win` come from, if they are not exact.
    pub estimate: Option<Estimate>,
}

impl Odds {
    /// Solves the game exactly or, where capture makes that too large, simulates it.
    pub fn new(setup: &Setup, players: &Players) -> Result<Self, OddsError> {
        let model = Model::new(setup);
        Self::within(&model, players.len(), full_effort(&model, players.len()), 1_000_000)
    }

    /// Simulates up to `games` games if solving tokens together takes more than `most_work`.
    pub(crate) fn within(
        model: &Model,
        seats: usize,
        most_work: f64,
        games: u64,
    ) -> Result<Self, OddsError> {
        /// About a second's worth.
        const ROLLS: f64 = 1e9;
        let (mut odds, exact) = Self::solve(model, seats, most_work)?;
        if !exact {
            let simulator =
                Simulator::unsolved(model, vec![Model::START; seats], Some(&odds.rounds));
            let estimate = simulator.sample(games, ROLLS)?;
            (odds.rounds, odds.win) = (estimate.length(), estimate.win());
            odds.estimate = Some(estimate);
        }
        Ok(odds)
    }

    /// The odds and whether they are right: if not, they are those of the game without capture.
    pub(crate) fn solve(
        model: &Model,
        seats: usize,
        most_work: f64,
    ) -> Result<(Self, bool), OddsError> {
        let solo = Solo::new(model).length(Model::START)?;
        let (mut raced, mut exact) = (race(&vec![&solo; seats]), true);
        if model.setup().rules().capture && seats > 1 {
            let turns = (seats * solo.spans.len()) as f64;
            let joint = Joint::new(model, seats, most_work / turns);
            joint.as_ref().map(Joint::check_ends).transpose()?;
            match joint.map(|joint| joint.race(&vec![Model::START; seats])) {
                None | Some(Err(OddsError::TooMuchWork(_))) => exact = false,
                Some(solved) => raced = solved?,
            }
        }
        let (rounds, win) = raced;
        Ok((Self { solo, rounds, win, shortest: fewest_rolls(model), estimate: None }, exact))
    }
}

/// The work worth spending on tokens that can capture. Two on the usual board are always solved.
pub(crate) fn full_effort(model: &Model, seats: usize) -> f64 {
    if seats == 2 && model.setup().board().cells() <= 100 { f64::INFINITY } else { MAX_WORK / 4.0 }
}

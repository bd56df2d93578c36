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
        /// About a second's worth.
        const ROLLS: f64 = 5e8;
        let model = Model::new(setup);
        let (mut odds, exact) = Self::solve(&model, players.len())?;
        if !exact {
            let simulator =
                Simulator::unsolved(&model, vec![Model::START; players.len()], Some(&odds.rounds));
            let estimate = simulator.sample(1_000_000, ROLLS)?;
            (odds.rounds, odds.win) = (estimate.length(), estimate.win());
            odds.estimate = Some(estimate);
        }
        Ok(odds)
    }

    /// The odds and whether they are right: if not, they are those of the game without capture.
    pub(crate) fn solve(model: &Model, seats: usize) -> Result<(Self, bool), OddsError> {
        let solo = Solo::new(model).length(Model::START)?;
        let (mut raced, mut exact) = (race(&vec![&solo; seats]), true);
        if model.setup().rules().capture && seats > 1 {
            let turns = (seats * solo.spans.len()) as f64;
            // Two players on the usual board are solved whatever the rules.
            let usual = seats == 2 && model.setup().board().cells() <= 100;
            let joint = Joint::new(
                model,
                seats,
                if usual { f64::INFINITY } else { MAX_WORK / 4.0 / turns },
            );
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

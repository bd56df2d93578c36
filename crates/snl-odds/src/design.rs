//! Boards made to order.
//!
//! Each jump is put where it looks best among a few tries. Then jumps are moved one at a time,
//! for as long as that brings the game's length nearer to the order.

mod looks;
mod search;
mod sketch;

use snl_core::{Draft, Faults, Model, Players, Setup};

use crate::{Odds, OddsError, Summary};
use search::Search;

/// The pace by which minutes become rounds, unless another is given.
pub const SECONDS_A_TURN: f64 = 10.0;

/// How far the mean may be from the order.
const PROMISED: f64 = 0.01;

/// What to design.
#[derive(Clone, Debug)]
pub struct Order {
    /// The size, title, dice and rules. Its elements are replaced.
    pub base: Draft,
    /// Who plays.
    pub players: Players,
    /// The number of snakes.
    pub snakes: usize,
    /// The number of ladders.
    pub ladders: usize,
    /// The number of shields.
    pub shields: usize,
    /// The number of boosts.
    pub boosts: usize,
    /// The mean round in which the first player finishes. `None` takes what comes naturally.
    pub rounds: Option<f64>,
    /// The round by which nine games in ten must be over.
    pub most_p90: Option<f64>,
    /// The same order with the same seed gives the same board.
    pub seed: u64,
}

/// A finished board.
#[derive(Clone, Debug)]
pub struct Design {
    /// The board, with the order's dice and rules.
    pub setup: Setup,
    /// Its length in rounds.
    pub rounds: Summary,
    /// False if capture meant simulating that length.
    pub exact: bool,
}

/// Why an order cannot be met.
#[derive(Clone, Debug, thiserror::Error)]
pub enum DesignError {
    /// The size, dice or rules are at fault.
    #[error(transparent)]
    Base(#[from] Faults),
    /// The length is not a number above 0.
    #[error("a game cannot last {0} rounds; ask for a length above 0")]
    NoLength(f64),
    /// The elements do not fit.
    #[error(
        "the snakes, ladders and power-ups do not fit: no two share a cell, and each jump leaves \
         its row; ask for fewer of them, or for more cells"
    )]
    Crowded,
    /// No board was found that is near enough.
    #[error(
        "no board was found that meets the order: the nearest lasts {:.1} rounds on average, and \
         nine games in ten end by round {}; ask for a length nearer that, or {fix}",
        nearest.mean, nearest.p90
    )]
    OutOfReach {
        /// The length of the nearest board.
        nearest: Summary,
        /// What else would help.
        fix: &'static str,
    },
    /// No board's length could be worked out.
    #[error(transparent)]
    Odds(#[from] OddsError),
}

impl Order {
    /// A usual number of snakes and ladders for the size of `base`, and no power-ups.
    pub fn new(base: Draft, players: Players, seed: u64) -> Self {
        let cells = base.cells.clamp(0, 1 << 20) as usize;
        let jumps = ((cells + 3) / 11).min(4 + cells / 20);
        let (shields, boosts, rounds, most_p90) = Default::default();
        Self {
            base,
            players,
            snakes: jumps,
            ladders: jumps,
            shields,
            boosts,
            rounds,
            most_p90,
            seed,
        }
    }

    /// As [`new`](Self::new), for a game of `rounds` rounds, on the size of board that suits it.
    pub fn sized_for(base: Draft, players: Players, rounds: f64, seed: u64) -> Self {
        const SIZES: [i64; 11] = [30, 42, 64, 100, 144, 225, 400, 625, 1024, 2500, 10_000];
        let steps = f64::from(base.dice.count) * (f64::from(base.dice.faces) + 1.0) / 2.0;
        // The first of several players finishes sooner than one alone.
        let suited = rounds * steps * (players.len() as f64).sqrt().sqrt();
        let misfit = |cells: &i64| {
            let ratio = suited / *cells as f64;
            ratio.max(1.0 / ratio) / if *cells == 100 { 1.3 } else { 1.0 }
        };
        let cells = SIZES.into_iter().min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or(100);
        Self { rounds: Some(rounds), ..Self::new(Draft { cells, ..base }, players, seed) }
    }

    /// The rounds that `players` get through in `minutes`.
    pub fn rounds_in(minutes: f64, seconds_a_turn: f64, players: &Players) -> f64 {
        minutes * 60.0 / seconds_a_turn / players.len() as f64
    }

    /// Makes the board.
    pub fn design(&self) -> Result<Design, DesignError> {
        let mut lengths = [self.rounds, self.most_p90].into_iter().flatten();
        if let Some(length) = lengths.find(|length| !length.is_normal() || *length < 0.0) {
            return Err(DesignError::NoLength(length));
        }
        let mut search = Search::new(self)?;
        let mut found = search.best_of_several()?;
        let mut best: Option<(f64, Design)> = None;
        // The search leaves capture out, so it is corrected by what capture is seen to do.
        for _ in 0..10 {
            let odds = Odds::within(&Model::new(&found.setup), self.players.len(), 1e8, 100_000)?;
            let (rounds, apart) = (odds.rounds.summary(), found.rounds.summary());
            let margin =
                odds.estimate.as_ref().map_or(0.0, |it| it.mean_interval()[1] / rounds.mean - 1.0);
            let off = self.rounds.map_or(0.0, |wanted| (rounds.mean / wanted - 1.0).abs() + margin);
            let miss = (off - PROMISED).max(0.0)
                + self.most_p90.map_or(0.0, |most| (rounds.p90 / most - 1.0).max(0.0));
            if best.as_ref().is_none_or(|(least, _)| miss < *least) {
                best = Some((
                    miss,
                    Design { setup: found.setup.clone(), rounds, exact: odds.estimate.is_none() },
                ));
            }
            if miss == 0.0 || rounds == apart {
                break;
            }
            let scale = |wanted: Option<f64>, seen: f64| wanted.map_or(1.0, |wanted| wanted / seen);
            found = search.correct(
                found,
                scale(self.rounds, rounds.mean),
                scale(self.most_p90, rounds.p90),
            )?;
        }
        let (miss, design) = best.expect("the loop runs");
        let fix = match self.rounds.map(|wanted| design.rounds.mean / wanted) {
            _ if miss == 0.0 => return Ok(design),
            _ if self.most_p90.is_some_and(|most| design.rounds.p90 > most) => {
                "allow the longest games more"
            }
            Some(ratio) if ratio > 1.0 + PROMISED => {
                "for fewer cells, fewer snakes or more ladders"
            }
            Some(ratio) if ratio < 1.0 - PROMISED => "for more cells, more snakes or fewer ladders",
            _ => "try another seed",
        };
        Err(DesignError::OutOfReach { nearest: design.rounds, fix })
    }
}

//! One game's odds, as `--json` gives them.

use anyhow::Result;
use serde::Serialize;
use snl_core::{Position, Throw};
use snl_odds::{Estimate, JumpEffect, Length, Odds, Summary};

use crate::args::analysed::{Analysed, AnalysisArgs};
use crate::output;

#[derive(Serialize)]
pub struct Figures {
    pub exact: bool,
    pub fewest_rolls: usize,
    pub solo: Solo,
    pub rounds: Summary,
    pub turns: Turns,
    pub minutes: Minutes,
    pub win: Vec<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within: Option<f64>,
    pub shortest_game: Vec<Throw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Position>,
    #[serde(flatten)]
    pub estimate: Option<Intervals>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effects: Option<Vec<JumpEffect>>,
    /// The distribution that `rounds` describes.
    #[serde(skip)]
    pub length: Length,
}

#[derive(Serialize)]
pub struct Solo {
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_fraction: Option<String>,
}

#[derive(Serialize)]
pub struct Turns {
    pub mean: f64,
    /// Only where the mean is simulated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_95: Option<[f64; 2]>,
}

#[derive(Serialize)]
pub struct Minutes {
    pub mean: f64,
    pub pace: f64,
}

/// How far an estimate can be trusted.
#[derive(Serialize)]
pub struct Intervals {
    pub games: u64,
    pub rounds_mean_95: [f64; 2],
    pub win_95: Vec<[f64; 2]>,
}

impl Intervals {
    pub fn of(estimate: &Estimate) -> Self {
        Self {
            games: estimate.games(),
            rounds_mean_95: estimate.mean_interval(),
            win_95: estimate.win_intervals(),
        }
    }

    /// An estimate counts from the player to roll, and leaves out those who have finished.
    fn by_seat(mut self, position: &Position) -> Self {
        match position.places().first() {
            None => self.win_95.rotate_right(position.next().unwrap_or(0)),
            Some(&winner) => {
                let seats = 0..position.tokens().len();
                self.win_95 = seats.map(|seat| [f64::from(seat == winner); 2]).collect();
            }
        }
        self
    }
}

/// The odds of `game`, with a warning if they are not those of perfect play.
pub fn odds(game: &Analysed) -> Result<Odds> {
    let odds = Odds::at(&game.setup, &game.position)?;
    if !odds.picks_are_perfect {
        output::warn("this game is too long to find the best picks, so these are for good ones");
    }
    Ok(odds)
}

impl Figures {
    pub fn new(game: &Analysed, odds: Odds, asked: &AnalysisArgs) -> Self {
        let pace = asked.pace.seconds;
        let mean_95 = odds.turns_estimate.as_ref().map(Estimate::turns_interval);
        Self {
            exact: odds.estimate.is_none(),
            fewest_rolls: odds.shortest.len(),
            solo: Solo { summary: odds.solo.summary(), mean_fraction: None },
            rounds: odds.rounds.summary(),
            turns: Turns { mean: odds.turns, mean_95 },
            minutes: Minutes { mean: odds.minutes(pace), pace },
            within: asked.within.map(|rounds| odds.rounds.chance_within(rounds as f64)),
            from: game.is_under_way().then_some(game.position),
            estimate: odds.estimate.as_ref().map(|it| Intervals::of(it).by_seat(&game.position)),
            effects: None,
            win: odds.win,
            shortest_game: odds.shortest,
            length: odds.rounds,
        }
    }
}

//! What simulated games came to.

use std::collections::BTreeMap;

use crate::length::{Length, Span, Summary};

/// Standard errors on each side of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;
/// Longer counts of rounds are kept to this many leading bits, so that memory has a bound.
const EXACT_BITS: u32 = 14;

/// The tally of a simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    wins: Vec<u64>,
    /// Games by their rounds.
    lengths: BTreeMap<u64, u64>,
    rounds: u128,
    squared_rounds: u128,
    pub(super) rolls: u64,
}

impl Estimate {
    pub(super) fn new(seats: usize) -> Self {
        Self {
            wins: vec![0; seats],
            lengths: BTreeMap::new(),
            rounds: 0,
            squared_rounds: 0,
            rolls: 0,
        }
    }

    /// Counts `games` games that ended in their `turns`th turn, all seats' turns counted.
    pub(super) fn add(&mut self, turns: u64, games: u64) {
        let seats = self.wins.len() as u64;
        let rounds = turns.div_ceil(seats);
        self.wins[((turns - 1) % seats) as usize] += games;
        let dropped_bits = (rounds.ilog2() + 1).saturating_sub(EXACT_BITS);
        *self.lengths.entry(rounds >> dropped_bits << dropped_bits).or_default() += games;
        self.rounds += u128::from(rounds) * u128::from(games);
        self.squared_rounds += u128::from(rounds).pow(2) * u128::from(games);
    }

    pub(super) fn merged(mut self, other: &Self) -> Self {
        self.wins.iter_mut().zip(&other.wins).for_each(|(wins, more)| *wins += more);
        other
            .lengths
            .iter()
            .for_each(|(&rounds, games)| *self.lengths.entry(rounds).or_default() += games);
        self.rounds += other.rounds;
        self.squared_rounds += other.squared_rounds;
        self.rolls += other.rolls;
        self
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.wins.iter().sum()
    }

    /// The rolls that they contain.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    /// The round in which the first player finished. Quantiles past 16,384 have four digits.
    pub fn rounds(&self) -> Summary {
        let games = self.games();
        let quantile = |percent: u128| {
            let mut seen = 0;
            let mut reaches = |count: u64| {
                seen += u128::from(count);
                100 * seen >= percent * u128::from(games)
            };
            self.lengths
                .iter()
                .find(|&(_, &count)| reaches(count))
                .map_or(0.0, |(&rounds, _)| rounds as f64)
        };
        // A count that stands for several rounds is likelier than each of them.
        let density = |&(&rounds, &games): &(&u64, &u64)| {
            games >> (rounds.ilog2() + 1).saturating_sub(EXACT_BITS)
        };
        let mode =
            self.lengths.iter().rev().max_by_key(density).map_or(0.0, |(&rounds, _)| rounds as f64);
        let mean = self.rounds as f64 / games as f64;
        let squares = self.squared_rounds as f64 - mean * self.rounds as f64;
        let sd = (squares.max(0.0) / (games.max(2) - 1) as f64).sqrt();
        Summary { mean, sd, median: quantile(50), mode, p90: quantile(90), p99: quantile(99) }
    }

    /// The 95% interval of the mean of [`rounds`](Self::rounds).
    pub fn mean_interval(&self) -> [f64; 2] {
        let Summary { mean, sd, .. } = self.rounds();
        let margin = Z * sd / (self.games() as f64).sqrt();
        [mean - margin, mean + margin]
    }

    /// The share of games that each seat won.
    pub fn win(&self) -> Vec<f64> {
        self.wins.iter().map(|&wins| wins as f64 / self.games() as f64).collect()
    }

    /// The 95% interval of each seat's chance, by Wilson's method.
    pub fn win_intervals(&self) -> Vec<[f64; 2]> {
        let (games, pull) = (self.games() as f64, Z * Z / self.games() as f64);
        let interval = |share: f64| {
            let margin = Z * ((share * (1.0 - share) + pull / 4.0) / games).sqrt();
            [-margin, margin]
                .map(|margin| ((share + pull / 2.0 + margin) / (1.0 + pull)).clamp(0.0, 1.0))
        };
        self.win().into_iter().map(interval).collect()
    }

    /// The distribution of rounds, as it was seen.
    pub fn length(&self) -> Length {
        let (mut spans, mut covered, mut left) = (Vec::new(), 0, self.games());
        for (&rounds, &games) in &self.lengths {
            let gap = (rounds - covered - 1) as f64;
            spans.extend((gap > 0.0).then_some(Span { turns: gap, decay: 0.0 }));
            (covered, left) = (rounds, left - games);
            spans.push(Span::new(1.0, games as f64, left as f64));
        }
        Length::new(spans)
    }
}

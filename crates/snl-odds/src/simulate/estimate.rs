//! What simulated games came to.

use std::collections::BTreeMap;

use crate::length::{Length, Span, Summary};
use crate::race::turns_to_first;

/// Standard errors on each side of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;
/// Larger counts are kept to this many leading bits, so that memory has a bound.
const EXACT_BITS: u32 = 14;

/// The tally of a simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    wins: Vec<u64>,
    rounds: Tally,
    /// Everyone's turns, for games that were played on for all places.
    whole_games: Tally,
    pub(super) rolls: u64,
}

/// Games by a count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Tally {
    counts: BTreeMap<u64, u64>,
    games: u64,
    sum: u128,
    squares: u128,
}

impl Tally {
    fn add(&mut self, count: u64, games: u64) {
        *self.counts.entry(count >> dropped_bits(count) << dropped_bits(count)).or_default() +=
            games;
        self.games += games;
        self.sum += u128::from(count) * u128::from(games);
        self.squares += u128::from(count).pow(2) * u128::from(games);
    }

    fn merge(&mut self, other: &Self) {
        for (&count, games) in &other.counts {
            *self.counts.entry(count).or_default() += games;
        }
        self.games += other.games;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    fn mean(&self) -> f64 {
        self.sum as f64 / self.games as f64
    }

    fn sd(&self) -> f64 {
        let squares = self.squares as f64 - self.mean() * self.sum as f64;
        (squares.max(0.0) / (self.games.max(2) - 1) as f64).sqrt()
    }

    /// How far the mean's 95% interval reaches.
    fn margin(&self) -> f64 {
        Z * self.sd() / (self.games as f64).sqrt()
    }

    fn quantile(&self, percent: u128) -> f64 {
        let mut seen = 0;
        let mut reaches = |games: u64| {
            seen += u128::from(games);
            100 * seen >= percent * u128::from(self.games)
        };
        self.counts.iter().find(|&(_, &games)| reaches(games)).map_or(0.0, |(&it, _)| it as f64)
    }
}

fn dropped_bits(count: u64) -> u32 {
    (count.ilog2() + 1).saturating_sub(EXACT_BITS)
}

impl Estimate {
    pub(super) fn new(seats: usize) -> Self {
        let (rounds, whole_games) = Default::default();
        Self { wins: vec![0; seats], rounds, whole_games, rolls: 0 }
    }

    /// Counts `games` games that were won in their `turns`th turn, all seats' turns counted.
    pub(super) fn add(&mut self, turns: u64, games: u64) {
        let seats = self.wins.len() as u64;
        self.wins[((turns - 1) % seats) as usize] += games;
        self.rounds.add(turns.div_ceil(seats), games);
    }

    pub(super) fn add_whole_game(&mut self, turns: u64) {
        self.whole_games.add(turns, 1);
    }

    pub(super) fn merged(mut self, other: &Self) -> Self {
        self.wins.iter_mut().zip(&other.wins).for_each(|(wins, more)| *wins += more);
        self.rounds.merge(&other.rounds);
        self.whole_games.merge(&other.whole_games);
        self.rolls += other.rolls;
        self
    }

    /// The steps that a game takes to play: its rolls, or its turns if many were missed.
    pub(super) fn rolls_a_game(&self) -> f64 {
        (self.rolls as f64 / self.games() as f64).max(self.turns())
    }

    /// How far the 95% interval of the mean length reaches, as a share of it.
    pub(crate) fn relative_error(&self) -> f64 {
        let tally = if self.whole_games.games > 0 { &self.whole_games } else { &self.rounds };
        tally.margin() / tally.mean()
    }

    pub(crate) fn whole_game_quantile(&self, chance: f64) -> f64 {
        self.whole_games.quantile((100.0 * chance).round() as u128)
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.rounds.games
    }

    /// The rolls that they contain.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    /// The round in which the first player finished. Quantiles past 16,384 have four digits.
    pub fn rounds(&self) -> Summary {
        // A count that stands for several rounds is likelier than each of them.
        let density = |&(&rounds, &games): &(&u64, &u64)| games >> dropped_bits(rounds);
        let likeliest = self.rounds.counts.iter().rev().max_by_key(density);
        let mode = likeliest.map_or(0.0, |(&rounds, _)| rounds as f64);
        let [median, p90, p99] = [50, 90, 99].map(|percent| self.rounds.quantile(percent));
        Summary { mean: self.rounds.mean(), sd: self.rounds.sd(), median, mode, p90, p99 }
    }

    /// The 95% interval of the mean of [`rounds`](Self::rounds).
    pub fn mean_interval(&self) -> [f64; 2] {
        [-1.0, 1.0].map(|side| self.rounds.mean() + side * self.rounds.margin())
    }

    /// Everyone's turns in a game as far as it was played, on average.
    pub fn turns(&self) -> f64 {
        match self.whole_games.games {
            0 => turns_to_first(self.rounds.mean(), &self.win()),
            _ => self.whole_games.mean(),
        }
    }

    /// The 95% interval of [`turns`](Self::turns).
    pub fn turns_interval(&self) -> [f64; 2] {
        let margin = match self.whole_games.games {
            0 => self.rounds.margin() * self.wins.len() as f64,
            _ => self.whole_games.margin(),
        };
        [-1.0, 1.0].map(|side| self.turns() + side * margin)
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
        for (&rounds, &games) in &self.rounds.counts {
            let gap = (rounds - covered - 1) as f64;
            spans.extend((gap > 0.0).then_some(Span { turns: gap, decay: 0.0 }));
            (covered, left) = (rounds, left - games);
            spans.push(Span::new(1.0, games as f64, left as f64));
        }
        Length::new(spans)
    }
}

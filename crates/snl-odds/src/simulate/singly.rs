//! One game at a time: slower than lanes, but it plays swaps, and plays on for all places.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use snl_core::{Cell, MAX_PLAYERS, Model, Seat, Transition, captures, swaps_with};

use super::{Estimate, sampler::Batch, throws::seeds};
use crate::{OddsError, features::Features, lineup::Lineup};

/// One game of a simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SimulatedGame {
    /// The seat that finished first.
    pub winner: Seat,
    /// The round in which it did.
    pub rounds: u64,
    /// Everyone's turns until the game was over, missed ones included.
    pub turns: u64,
    /// Everyone's rolls until then.
    pub rolls: u64,
}

pub(super) struct Singly<'a> {
    model: &'a Model,
    lineup: &'a Lineup,
    features: Features,
    plays_on: bool,
    /// Each state's cell, and whether its turn has a roll.
    states: Vec<(Cell, bool)>,
    /// Walker's alias table: an outcome keeps the draws below its bound, and gives the rest away.
    aliases: Vec<(u64, usize)>,
}

/// Each token's state and cell, in the order of play.
struct Tokens {
    states: [usize; MAX_PLAYERS],
    cells: [Cell; MAX_PLAYERS],
}

pub(super) fn bits(seed: u64, batch: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::from_rng(&mut seeds(seed, batch))
}

impl<'a> Singly<'a> {
    pub(super) fn new(model: &'a Model, lineup: &'a Lineup, plays_on: bool) -> Self {
        let states = model.states().iter().enumerate();
        let states = states.map(|(number, it)| (it.token.cell, !model.is_pass(number))).collect();
        let features = Features::of(model, lineup.len());
        Self { model, lineup, features, plays_on, states, aliases: aliases(model) }
    }

    pub(super) fn play(&self, batch: Batch, estimate: &mut Estimate) -> Result<(), OddsError> {
        const QUIET_ROLLS: u64 = 1 << 16;
        let (mut bits, mut left) = (bits(batch.seed, batch.number), batch.games);
        while left > 0 {
            let (mut games, mut rolls) = (0, 0);
            let most_rolls = batch.most_rolls.min(batch.rolls_left());
            while games < left && rolls < QUIET_ROLLS {
                let Some(game) = self.game(&mut bits, most_rolls) else {
                    batch.report(games, rolls + most_rolls + 1)?;
                    return Err(OddsError::Endless(most_rolls));
                };
                let seats = self.lineup.len() as u64;
                estimate.add((game.rounds - 1) * seats + game.winner as u64 + 1, 1);
                if self.plays_on {
                    estimate.add_whole_game(game.turns);
                }
                (games, rolls) = (games + 1, rolls + game.rolls);
            }
            estimate.rolls += rolls;
            left = if batch.report(games, rolls)? { left - games } else { 0 };
        }
        Ok(())
    }

    /// `None` if it passes `most_rolls`. The winner is a place in the line-up.
    pub(super) fn game(
        &self,
        bits: &mut Xoshiro256PlusPlus,
        most_rolls: u64,
    ) -> Option<SimulatedGame> {
        let seats = self.lineup.len();
        let mut tokens = Tokens { states: [0; MAX_PLAYERS], cells: [0; MAX_PLAYERS] };
        (0..seats).for_each(|at| self.put(&mut tokens, at, self.lineup.states[at]));
        let mut next: [usize; MAX_PLAYERS] =
            std::array::from_fn(|at| if at + 1 == seats { 0 } else { at + 1 });
        let (mut mover, mut unfinished, mut first) = (0, seats, None);
        let (mut turns, mut rolls) = (0, 0);
        while rolls <= most_rolls {
            let state = tokens.states[mover];
            let transition = self.model.transitions(state)[self.draw(bits.next_u64())];
            rolls += u64::from(self.states[state].1);
            self.put(&mut tokens, mover, transition.state());
            if self.features.tokens_meet() {
                self.meet(&mut tokens, mover, transition);
            }
            if transition.rolls_again() {
                continue;
            }
            turns += 1;
            if transition.state() == Model::FINISH {
                let (winner, rounds) =
                    *first.get_or_insert((mover, u64::div_ceil(turns, seats as u64)));
                unfinished -= 1;
                if !self.plays_on || unfinished <= 1 {
                    return Some(SimulatedGame { winner, rounds, turns, rolls });
                }
                next = next.map(|after| if after == mover { next[mover] } else { after });
            }
            mover = next[mover];
        }
        None
    }

    #[inline(always)]
    fn draw(&self, word: u64) -> usize {
        let scaled = u128::from(word) * self.aliases.len() as u128;
        let (outcome, fraction) = ((scaled >> 64) as usize, scaled as u64);
        let (bound, alias) = self.aliases[outcome];
        std::hint::select_unpredictable(fraction < bound, outcome, alias)
    }

    #[inline(always)]
    fn put(&self, tokens: &mut Tokens, at: usize, state: usize) {
        (tokens.states[at], tokens.cells[at]) = (state, self.states[state].0);
    }

    #[inline(always)]
    fn meet(&self, tokens: &mut Tokens, mover: usize, transition: Transition) {
        let [start, last] = [Model::START, Model::FINISH].map(|state| self.states[state].0);
        let (cell, others) = (tokens.cells[mover], 0..self.lineup.len());
        if self.features.captures {
            for other in others.clone() {
                let landed = transition.landed() & (other != mover);
                if captures(landed, cell, tokens.cells[other], start, last) {
                    self.put(tokens, other, Model::START);
                }
            }
        }
        if transition.swaps() {
            let (seats, cells) = (&self.lineup.seats, tokens.cells);
            let lowest = others.clone().min_by_key(|&at| seats[at]).unwrap_or(0);
            let by_seat = (lowest..others.end).chain(0..lowest);
            let unfinished = by_seat.filter(|&at| at != mover && cells[at] != last);
            let seat = swaps_with(cell, unfinished.map(|at| (seats[at], cells[at])));
            if let Some(other) = seat.and_then(|seat| seats.iter().position(|&it| it == seat)) {
                for (at, to) in [(mover, cells[other]), (other, cell)] {
                    self.put(tokens, at, self.model.moved_to(tokens.states[at], to));
                }
            }
        }
    }
}

fn aliases(model: &Model) -> Vec<(u64, usize)> {
    let count = model.outcomes().len();
    let mut shares: Vec<f64> = model.outcomes().iter().map(|it| it.chance * count as f64).collect();
    let mut aliases: Vec<_> = (0..count).map(|outcome| (u64::MAX, outcome)).collect();
    let (mut poor, mut rich): (Vec<_>, Vec<_>) = (0..count).partition(|&it| shares[it] < 1.0);
    while let (Some(small), Some(&large)) = (poor.pop(), rich.last()) {
        aliases[small] = ((shares[small] * u64::MAX as f64) as u64, large);
        shares[large] -= 1.0 - shares[small];
        if shares[large] < 1.0 {
            poor.extend(rich.pop());
        }
    }
    aliases
}

//! Several turns in one look-up, for tokens that never meet, roll again or miss a turn.
//!
//! Such tokens keep in step. So each can play the next few rounds on its own, and the game goes
//! to whichever finished in the earliest of them.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u16x32};
use snl_core::{MAX_PLAYERS, Model};

use super::lanes::{GROUP, GROUPS, Kernel, PlayBlock};
use super::scores::{Block, Clock};
use super::throws::{answers_wrongly, outcomes_by_throw};
use super::word_table::gather;
use crate::vector::{Aligned, lanes};

/// More columns than this make the dice slow to draw, and more entries miss the cache.
const MOST_COLUMNS: usize = 256;
const MOST_ENTRIES: usize = 300_000;
const MOST_ROUNDS: u16 = 4;

/// A token below `rounds` has finished in that round of the stride, from 0. Any other is its state
/// plus `rounds`.
pub(super) struct Strides {
    next: Vec<u16>,
    columns: u32,
    rounds: u16,
    starts: Vec<u16>,
}

impl Strides {
    pub(super) fn boxed(model: &Model, starts: &[usize]) -> Option<Box<dyn Kernel>> {
        let (states, outcomes) = (model.states().len(), outcomes_by_throw(model));
        let columns = |rounds: u16| outcomes.len().saturating_pow(rounds.into());
        let asks = answers_wrongly(model);
        let fits = |&rounds: &u16| {
            states * columns(rounds) <= MOST_ENTRIES
                && (rounds == 1 || columns(rounds) <= MOST_COLUMNS && !asks)
        };
        let rounds = (1..=MOST_ROUNDS).take_while(fits).last()?;
        u16::try_from(states + usize::from(rounds)).ok()?;

        let mut next = vec![0; usize::from(rounds) * columns(rounds)];
        for state in 0..states as u16 {
            let mut row = vec![state + rounds];
            for round in 0..rounds {
                let after = |token: u16, outcome: Option<usize>| {
                    let Some(state) = token.checked_sub(rounds) else { return token };
                    match model.transitions(state.into())[outcome.unwrap_or(0)].state() {
                        Model::FINISH => round,
                        state => state as u16 + rounds,
                    }
                };
                let ways = |&token| outcomes.iter().map(move |&outcome| after(token, outcome));
                row = row.iter().flat_map(ways).collect();
            }
            next.append(&mut row);
        }
        let starts = starts.iter().map(|&state| state as u16 + rounds).collect();
        Some(Box::new(Self { next, columns: columns(rounds) as u32, rounds, starts }))
    }

    /// Plays a stride in every lane. `tokens` has each group's in the order of play.
    #[inline(always)]
    fn stride<S: Simd>(
        &self,
        simd: S,
        Tokens { tokens, throws, places }: &mut Tokens,
        ends: &mut [u64],
        turns: &mut [[u8; GROUP]],
    ) {
        // Each pass is over all the groups, so that its stores have landed when they are read.
        let (seats, next) = (self.starts.len(), &self.next[..]);
        let (tokens, columns) = (&mut tokens.0[..seats * GROUPS], self.columns);
        for ((places, tokens), throws) in places.0.iter_mut().zip(&*tokens).zip(&throws.0) {
            *places = lanes(|lane| u32::from(tokens[lane]) * columns + u32::from(throws[lane]));
        }
        for (places, tokens) in places.0.iter().zip(&mut *tokens) {
            gather(places, tokens, |at| next[at as usize]);
        }
        for ((tokens, ends), turns) in tokens.chunks_exact_mut(seats).zip(ends).zip(turns) {
            let (low, high) = (self.settle(simd, tokens, 0), self.settle(simd, tokens, GROUP / 2));
            let first = simd.saturating_narrow_u16x32(low, high);
            *ends = !first.simd_eq(self.rounds as u8 * seats as u8).to_bitmask();
            *turns = first.into();
        }
    }

    /// For half a group from `lane`: the turn of the stride, from 0, in which each game ended, or
    /// else all its turns. A lane whose game ended begins another.
    #[inline(always)]
    fn settle<S: Simd>(&self, simd: S, tokens: &mut [[u16; GROUP]], lane: usize) -> u16x32<S> {
        let (half, seats) = (lane..lane + GROUP / 2, tokens.len() as u16);
        let all_turns = u16x32::splat(simd, self.rounds * seats);
        let mut first = all_turns;
        for (seat, tokens) in (0_u16..).zip(&*tokens) {
            let rounds = u16x32::from_slice(simd, &tokens[half.clone()]).min(self.rounds);
            first = first.min(rounds * seats + seat);
        }
        let goes_on = first.simd_eq(all_turns);
        for (tokens, &start) in tokens.iter_mut().zip(&self.starts) {
            let tokens = &mut tokens[half.clone()];
            let kept = goes_on.select(u16x32::from_slice(simd, tokens), u16x32::splat(simd, start));
            kept.store_slice(tokens);
        }
        first
    }
}

/// For each token of each group: where it is, what it has thrown, and that entry of the table.
struct Tokens {
    tokens: Aligned<[[u16; GROUP]; MAX_PLAYERS * GROUPS]>,
    throws: Aligned<[[u16; GROUP]; MAX_PLAYERS * GROUPS]>,
    places: Aligned<[[u32; GROUP]; MAX_PLAYERS * GROUPS]>,
}

impl Kernel for Strides {
    fn clock(&self) -> Clock {
        Clock::Strides { rounds: self.rounds.into(), seats: self.starts.len() as u64 }
    }

    fn throws_at_once(&self) -> u32 {
        self.rounds.into()
    }

    fn begin(&self, level: Level) -> Box<PlayBlock<'_>> {
        let seats = self.starts.len();
        let tokens = Aligned(std::array::from_fn(|at| [self.starts[at % seats]; GROUP]));
        let mut tokens = Box::new(Tokens { tokens, throws: tokens, places: Aligned([[0; _]; _]) });
        Box::new(move |dice, Block { ends, turns, .. }| {
            for (ends, turns) in ends.chunks_mut(GROUPS).zip(turns.chunks_mut(GROUPS)) {
                dice.fill(level, &mut tokens.throws.0[..seats * GROUPS]);
                dispatch!(level, simd => self.stride(simd, &mut tokens, ends, turns));
            }
        })
    }
}

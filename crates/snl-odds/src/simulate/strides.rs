//! Several turns in one look-up, for tokens that never meet, roll again or miss a turn.
//!
//! Such tokens keep in step. So each can play the next few rounds on its own, and the game goes
//! to whichever finished in the earliest of them.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};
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

    /// Plays a stride of one group, and returns the lanes whose game ended, which begin another.
    /// `turns` gets the turn of the stride, from 0, in which each ended.
    #[inline(always)]
    fn stride<S: Simd>(
        &self,
        simd: S,
        tokens: &mut [[u16; GROUP]],
        throws: &[[u16; GROUP]],
        turns: &mut [u8; GROUP],
    ) -> u64 {
        let (seats, next) = (self.starts.len() as u16, &self.next[..]);
        let mut places = Aligned([[0; GROUP]; MAX_PLAYERS]);
        for ((places, tokens), throws) in places.0.iter_mut().zip(&*tokens).zip(throws) {
            *places =
                lanes(|lane| u32::from(tokens[lane]) * self.columns + u32::from(throws[lane]));
        }
        for (places, tokens) in places.0.iter().zip(&mut *tokens) {
            gather(places, tokens, |at| next[at as usize]);
        }
        let all_turns = self.rounds * seats;
        let mut first = [all_turns; GROUP];
        for (seat, tokens) in (0..).zip(&*tokens) {
            first = lanes(|lane| first[lane].min(tokens[lane].min(self.rounds) * seats + seat));
        }
        for (tokens, &start) in tokens.iter_mut().zip(&self.starts) {
            *tokens = lanes(|lane| if first[lane] < all_turns { start } else { tokens[lane] });
        }
        *turns = lanes(|lane| first[lane] as u8);
        !u8x64::simd_from(simd, *turns).simd_eq(all_turns as u8).to_bitmask()
    }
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
        let mut tokens = Box::new(Aligned([[0; GROUP]; MAX_PLAYERS * GROUPS]));
        let mut throws = tokens.clone();
        (tokens.0.iter_mut().zip(self.starts.iter().cycle()))
            .for_each(|(it, &start)| it.fill(start));
        Box::new(move |dice, Block { ends, turns, .. }| {
            for (ends, turns) in ends.chunks_mut(GROUPS).zip(turns.chunks_mut(GROUPS)) {
                dice.fill(level, &mut throws.0[..seats * GROUPS]);
                let groups = tokens.0.chunks_mut(seats).zip(throws.0.chunks(seats));
                dispatch!(level, simd => {
                    for ((ends, turns), (tokens, throws)) in ends.iter_mut().zip(turns).zip(groups) {
                        *ends = self.stride(simd, tokens, throws, turns);
                    }
                });
            }
        })
    }
}

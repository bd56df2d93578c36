//! A small model, packed into the few hundred bytes that byte shuffles can look up.
//!
//! Neighbouring states mostly lead to the same places, one throw apart, so their rows are laid
//! over each other. A token is the place where its row begins.

use std::array::from_fn;

use fearless_simd::{Simd, i8x64, prelude::*, u8x16, u8x64};
use snl_core::Model;

use super::{lanes::GROUP, roll_by_roll::Table, throws::outcomes_by_throw};
use crate::vector::Aligned;

const FINISH: u8 = 255;
/// Stands for whichever state is looking, which lets rows of blocked rolls overlap.
const STAY: u8 = 254;

pub(super) struct ShuffleTable {
    tokens: Vec<u8>,
    bytes: Aligned<[u8; 256]>,
    /// The same with each block of 16 xor the one before it, in each half of 128.
    differences: Aligned<[u8; 256]>,
    /// The blocks in use.
    blocks: usize,
    /// The one throw that earns an extra roll, if any does.
    again: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Free,
    Stay,
    To(usize),
}

impl ShuffleTable {
    /// `None` if the rows do not fit, or if extra rolls depend on more than the throw.
    pub(super) fn new(model: &Model) -> Option<Self> {
        let size = usize::from(STAY);
        let (states, outcomes) = (model.states(), outcomes_by_throw(model));
        let mut order: Vec<usize> =
            (states.len() <= size).then(|| (Model::START..states.len()).collect())?;
        order.sort_by_cached_key(|&it| {
            (
                states[it].token.power_ups().map(|kind| 1 << kind as u8).sum::<u8>(),
                states[it].token.cell,
            )
        });
        let row = |state| {
            outcomes
                .iter()
                .enumerate()
                .filter_map(move |(throw, it)| Some((throw, model.transitions(state)[(*it)?])))
        };

        let mut all = order.iter().flat_map(|&state| row(state));
        let again = all.clone().find(|(_, it)| it.rolls_again()).map_or(255, |(throw, _)| throw);
        if !all
            .all(|(throw, it)| it.state() == Model::FINISH || it.rolls_again() == (throw == again))
        {
            return None;
        }

        let (mut entries, mut tokens) = (vec![Entry::Free; size], vec![FINISH; states.len()]);
        let mut earliest = 0;
        for state in order {
            let agrees = |entry, to| {
                entry == Entry::Free
                    || entry == Entry::To(to)
                    || entry == Entry::Stay && to == state
            };
            let fits = |&first: &usize| {
                row(state).all(|(throw, it)| agrees(entries[first + throw], it.state()))
            };
            let first = (earliest..=size.checked_sub(outcomes.len())?).find(fits)?;
            for (throw, it) in row(state) {
                if entries[first + throw] == Entry::Free {
                    entries[first + throw] = if it.landed() || it.state() != state {
                        Entry::To(it.state())
                    } else {
                        Entry::Stay
                    };
                }
            }
            (tokens[state], earliest) = (first as u8, first + 1);
        }
        let bytes: [u8; 256] = from_fn(|at| {
            if let Some(&Entry::To(state)) = entries.get(at) { tokens[state] } else { STAY }
        });
        let differences = from_fn(|at| bytes[at] ^ if at % 128 < 16 { 0 } else { bytes[at - 16] });
        let (bytes, differences) = (Aligned(bytes), Aligned(differences));
        let blocks = (earliest - 1 + outcomes.len()).div_ceil(16);
        Some(Self { tokens, bytes, differences, blocks, again: again as u8 })
    }

    /// The bytes at `places` within `BLOCKS` blocks from `first`, and 0 for places from 128.
    ///
    /// On x86 a shuffle gives 0 for a negative place, and otherwise reads its low four bits. So
    /// each block up to the one that holds a place adds its difference, and the others nothing.
    #[inline(always)]
    fn shuffle<S: Simd, const BLOCKS: usize>(
        &self,
        simd: S,
        first: usize,
        places: u8x64<S>,
    ) -> u8x64<S> {
        let (mut found, mut places): (_, i8x64<S>) = (u8x64::splat(simd, 0), places.bitcast());
        for at in first..first + BLOCKS {
            let block = u8x16::from_slice(simd, &self.differences.0[16 * at..][..16]);
            let within: u8x64<S> = places.bitcast();
            found ^= u8x64::block_splat(block).swizzle_dyn_within_blocks(within);
            places = places.saturating_sub(16);
        }
        found
    }
}

/// Whether one instruction can pick bytes from a whole 64-byte register.
#[inline(always)]
fn shuffles_across_blocks<S: Simd>(_simd: S) -> bool {
    #[cfg(target_arch = "x86_64")]
    return _simd.level().as_avx512().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    true
}

impl Table for ShuffleTable {
    type Token = u8;
    type Throw = u8;

    fn token(&self, state: usize) -> u8 {
        self.tokens[state]
    }

    #[inline(always)]
    fn look_up<S: Simd>(
        &self,
        simd: S,
        tokens: &[u8; GROUP],
        throws: &[u8; GROUP],
        moved: &mut [u8; GROUP],
    ) {
        let tokens = u8x64::simd_from(simd, *tokens);
        let places = tokens + u8x64::simd_from(simd, *throws);
        let found = if shuffles_across_blocks(simd) {
            let quarter = |at: usize| u8x64::from_slice(simd, &self.bytes.0[64 * at..][..64]);
            let low = simd.concat_swizzle_dyn_u8x64(quarter(0), quarter(1), places);
            if self.blocks > 8 {
                let high = simd.concat_swizzle_dyn_u8x64(quarter(2), quarter(3), places ^ 128);
                places.simd_lt(128).select(low, high)
            } else {
                low
            }
        } else if self.blocks <= 7 {
            self.shuffle::<S, 7>(simd, 0, places)
        } else if self.blocks <= 10 {
            self.shuffle::<S, 8>(simd, 0, places) ^ self.shuffle::<S, 2>(simd, 8, places ^ 128)
        } else {
            self.shuffle::<S, 8>(simd, 0, places) ^ self.shuffle::<S, 8>(simd, 8, places ^ 128)
        };
        *moved = found.simd_eq(STAY).select(tokens, found).into();
    }

    #[inline(always)]
    fn is_finished(&self, token: u8) -> bool {
        token == FINISH
    }

    #[inline(always)]
    fn rolls_again(&self, _: u8, throw: u8) -> bool {
        throw == self.again
    }
}

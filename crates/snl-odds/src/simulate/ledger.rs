//! Turns the ends of games in lanes into counts.
//!
//! The games that count are the first so many to *begin*, each played to its end. Stopping at
//! the first so many to end would favour short ones.

use super::kernel::GROUP;
use super::{Estimate, LANES};

/// Rolls in each lane between two visits to the ledger.
pub(super) const BLOCK: usize = 32;
pub(super) const GROUPS: usize = LANES / GROUP;
/// Games shorter than this many turns are counted in a flat array.
const SHORT: usize = 1 << 14;
const IDLE: u64 = u64::MAX;

/// What the kernel leaves after a block of rolls: a mask of ends and the turn counters after each.
#[repr(align(64))]
pub(super) struct Block {
    pub ends: [u64; BLOCK * GROUPS],
    pub turns: [[u8; GROUP]; BLOCK * GROUPS],
}

pub(super) struct Ledger {
    /// Games still to begin, and games under way.
    pub unbegun: u64,
    pub playing: u64,
    /// Rolls in each lane before this block.
    pub rolls: u64,
    /// Each lane's turns before this block, and when its game began; `IDLE` if it has none.
    turns: [u64; LANES],
    began: [u64; LANES],
    /// With room for writing a few past the last.
    ends: Box<[u16; BLOCK * LANES + GROUP]>,
    short: Box<[u32; SHORT]>,
}

impl Ledger {
    pub(super) fn new(games: u64) -> Self {
        let playing = games.min(LANES as u64);
        Self {
            unbegun: games - playing,
            playing,
            rolls: 0,
            turns: [0; LANES],
            began: std::array::from_fn(|lane| if (lane as u64) < playing { 0 } else { IDLE }),
            ends: Box::new([0; BLOCK * LANES + GROUP]),
            short: Box::new([0; SHORT]),
        }
    }

    /// Counts the games that ended in `block`, and returns how many.
    #[inline(always)]
    pub(super) fn enter<const EXTRA: bool>(
        &mut self,
        block: &Block,
        estimate: &mut Estimate,
    ) -> u64 {
        let count = self.list_ends(&block.ends);
        let (before, rolls) = (self.unbegun + self.playing, self.rolls);
        let counters = block.turns.as_flattened();
        let mut record = |at: usize, began: &mut u64| {
            let now = match EXTRA {
                true => self.turns[at % LANES] + u64::from(counters[at % (BLOCK * LANES)]),
                false => rolls + (at / LANES) as u64 + 1,
            };
            let turns = now - std::mem::replace(began, now);
            match self.short.get_mut(turns as usize) {
                Some(games) => *games += 1,
                None => estimate.add(turns, 1),
            }
        };

        let (followed, last) = self.ends[..count].split_at(count.min(self.unbegun as usize));
        followed.iter().for_each(|&at| record(at.into(), &mut self.began[usize::from(at) % LANES]));
        self.unbegun -= followed.len() as u64;
        let mut rolls_in_lanes = 0;
        for &at in last {
            let began = &mut self.began[usize::from(at) % LANES];
            if *began != IDLE {
                record(at.into(), began);
                (*began, self.playing) = (IDLE, self.playing - 1);
                rolls_in_lanes += rolls + u64::from(at) / LANES as u64 + 1;
            }
        }
        estimate.rolls += rolls_in_lanes;

        self.rolls += BLOCK as u64;
        let counted = counters[(BLOCK - 1) * LANES..]
            .iter()
            .map(|&turns| if EXTRA { turns.into() } else { BLOCK as u64 });
        self.turns.iter_mut().zip(counted).for_each(|(turns, counted)| *turns += counted);
        before - self.unbegun - self.playing
    }

    /// Lists the set bits in order. Four are written whether there or not: a loop that stopped
    /// at the last would be mispredicted nearly every time.
    #[inline(always)]
    fn list_ends(&mut self, masks: &[u64; BLOCK * GROUPS]) -> usize {
        let mut count = 0;
        for (first, &(mut mask)) in (0..).step_by(GROUP).zip(masks) {
            let ends = mask.count_ones();
            for slots in self.ends[count..][..GROUP].as_chunks_mut::<4>().0 {
                for slot in slots {
                    *slot = first + mask.trailing_zeros() as u16;
                    mask &= mask.wrapping_sub(1);
                }
                if mask == 0 {
                    break;
                }
            }
            count += ends as usize;
        }
        count
    }

    /// The turns of the longest game under way.
    pub(super) fn longest(&self) -> u64 {
        self.turns
            .iter()
            .zip(self.began)
            .map(|(turns, began)| turns.saturating_sub(began))
            .max()
            .unwrap_or(0)
    }

    pub(super) fn close(self, estimate: &mut Estimate) {
        for (turns, &games) in (0..).zip(self.short.iter()).filter(|&(_, &games)| games > 0) {
            estimate.add(turns, games.into());
        }
    }
}

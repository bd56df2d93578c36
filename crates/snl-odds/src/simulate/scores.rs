//! Turns the ends of games in lanes into counts.
//!
//! The games that count are the first so many to *begin*, each played to its end. Stopping at
//! the first so many to end would favour short ones.

use fearless_simd::{Level, dispatch};

use super::Estimate;
use super::lanes::{GROUP, GROUPS, LANES};

/// Steps in each lane between two counts.
pub(super) const BLOCK: usize = 32;
/// Games shorter than this many turns are counted in a flat array.
const SHORT: usize = 1 << 14;
const IDLE: u64 = u64::MAX;

/// How a kernel's steps tell the turns.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Clock {
    /// A step is a roll and a turn.
    Rolls,
    /// A step is a roll or a missed turn, and the block has each lane's turns so far in it.
    Counted { missed_turns: bool },
    /// A step is several rounds, and the block has the turn in which each game ended.
    Strides { rounds: u64, seats: u64 },
}

impl Clock {
    pub(super) fn look_ups(self) -> u64 {
        if let Self::Strides { seats, .. } = self { seats } else { 1 }
    }

    fn turns_a_step(self) -> u64 {
        if let Self::Strides { rounds, seats } = self { rounds * seats } else { 1 }
    }
}

/// What a kernel leaves for each step of each group. A mask has a bit for each lane.
#[repr(align(64))]
pub(super) struct Block {
    pub ends: [u64; BLOCK * GROUPS],
    pub passes: [u64; BLOCK * GROUPS],
    pub turns: [[u8; GROUP]; BLOCK * GROUPS],
}

impl Block {
    pub(super) const EMPTY: Self = Self {
        ends: [0; BLOCK * GROUPS],
        passes: [0; BLOCK * GROUPS],
        turns: [[0; GROUP]; BLOCK * GROUPS],
    };
}

pub(super) struct Scores {
    /// Games still to begin, and games under way.
    pub unbegun: u64,
    pub playing: u64,
    /// Steps in each lane before this block.
    pub steps: u64,
    clock: Clock,
    /// Each lane's turns before this block, if they are counted.
    turns: [u64; LANES],
    /// The turn at which each lane's game began; `IDLE` if it has none.
    began: [u64; LANES],
    /// The lanes that are not idle.
    busy: [u64; GROUPS],
    /// `began` as it was last seen, and the step at which it was first seen so.
    watched: [(u64, u64); LANES],
    /// The steps that the idle lanes took, and the missed turns of all.
    steps_taken: u64,
    passes: u64,
    /// The places in the block at which games ended, with room for writing a few past the last.
    ends: Box<[u16; BLOCK * LANES + GROUP]>,
    /// Games by their turns, and the turns of the longer ones.
    short: Box<[u32; SHORT]>,
    long_turns: u64,
}

impl Scores {
    pub(super) fn new(games: u64, clock: Clock) -> Self {
        let playing = games.min(LANES as u64);
        let mut busy = [0; GROUPS];
        (0..playing as usize).for_each(|lane| busy[lane / GROUP] |= 1 << (lane % GROUP));
        Self {
            unbegun: games - playing,
            playing,
            steps: 0,
            clock,
            turns: [0; LANES],
            began: std::array::from_fn(|lane| if (lane as u64) < playing { 0 } else { IDLE }),
            busy,
            watched: [(0, 0); LANES],
            steps_taken: 0,
            passes: 0,
            ends: Box::new([0; BLOCK * LANES + GROUP]),
            short: Box::new([0; SHORT]),
            long_turns: 0,
        }
    }

    /// Counts the games that ended in `block`.
    pub(super) fn enter(&mut self, level: Level, block: &Block, estimate: &mut Estimate) {
        let count = dispatch!(level, _ => {
            if self.clock == (Clock::Counted { missed_turns: true }) {
                let passes = block.passes.iter().zip(self.busy.iter().cycle());
                self.passes += passes.map(|(it, busy)| u64::from((it & busy).count_ones())).sum::<u64>();
            }
            self.list_ends(&block.ends)
        });
        let (steps, counters) = (self.steps, block.turns.as_flattened());
        let counter = |at: usize| u64::from(counters[at % (BLOCK * LANES)]);
        let step = |at: usize| steps + (at / LANES) as u64;
        match self.clock {
            Clock::Rolls => self.count(count, block, estimate, |at, _| [step(at) + 1; 2]),
            Clock::Counted { .. } => {
                self.count(count, block, estimate, |at, before| [before + counter(at); 2]);
                let counted = &counters[(BLOCK - 1) * LANES..];
                self.turns.iter_mut().zip(counted).for_each(|(it, &more)| *it += u64::from(more));
            }
            Clock::Strides { rounds, seats } => self.count(count, block, estimate, |at, _| {
                [counter(at) + 1, rounds * seats].map(|turns| step(at) * rounds * seats + turns)
            }),
        }
        self.steps += BLOCK as u64;
    }

    /// `times` gives the turn in which a game ended and the turn after which the next begins, from
    /// its place in the block and its lane's turns before the block.
    fn count(
        &mut self,
        ends: usize,
        block: &Block,
        estimate: &mut Estimate,
        times: impl Fn(usize, u64) -> [u64; 2],
    ) {
        let mut record = |at: usize, began: &mut u64| {
            let [ended, next] = times(at, self.turns[at % LANES]);
            let turns = ended - std::mem::replace(began, next);
            match self.short.get_mut(turns as usize) {
                Some(games) => *games += 1,
                None => {
                    estimate.add(turns, 1);
                    self.long_turns += turns;
                }
            }
        };

        let (followed, last) = self.ends[..ends].split_at((ends as u64).min(self.unbegun) as usize);
        followed.iter().for_each(|&at| record(at.into(), &mut self.began[usize::from(at) % LANES]));
        self.unbegun -= followed.len() as u64;
        for at in last.iter().map(|&at| usize::from(at)) {
            let (began, bit) = (&mut self.began[at % LANES], 1 << (at % GROUP));
            if *began != IDLE {
                record(at, began);
                (*began, self.playing) = (IDLE, self.playing - 1);
                self.busy[at % LANES / GROUP] &= !bit;
                self.steps_taken += self.steps + (at / LANES) as u64 + 1;
                let later = block.passes[at / GROUP..].iter().step_by(GROUPS);
                self.passes -= later.filter(|&passes| passes & bit != 0).count() as u64;
            }
        }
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

    /// About the rolls of the longest game under way, as far as earlier calls have seen them.
    pub(super) fn rolls_in_longest(&mut self) -> u64 {
        let mut earliest = self.steps;
        for (watched, began) in self.watched.iter_mut().zip(self.began) {
            if watched.0 != began || began == IDLE {
                *watched = (began, self.steps);
            }
            earliest = earliest.min(watched.1);
        }
        (self.steps - earliest) * self.clock.turns_a_step()
    }

    pub(super) fn close(self, estimate: &mut Estimate) {
        let mut all_turns = self.long_turns;
        for (turns, &games) in (0..).zip(self.short.iter()).filter(|&(_, &games)| games > 0) {
            estimate.add(turns, games.into());
            all_turns += turns * u64::from(games);
        }
        estimate.rolls += match self.clock {
            Clock::Counted { .. } => self.steps_taken - self.passes,
            Clock::Rolls | Clock::Strides { .. } => all_turns,
        };
    }
}

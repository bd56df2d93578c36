//! One roll in each of many games at once, with no branches, for the compiler to vectorise.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};
use snl_core::MAX_PLAYERS;

use super::lanes::{GROUP, GROUPS, Kernel, PlayBlock};
use super::scores::{BLOCK, Block, Clock};
use super::throws::Column;
use crate::features::Features;
use crate::vector::{Aligned, lanes};

/// The model's transitions, packed for looking up many at once.
pub(super) trait Table: Send + Sync + 'static {
    /// A packed state.
    type Token: Copy + Default + PartialEq + Send + Sync;
    /// A packed throw.
    type Throw: Column;

    fn token(&self, state: usize) -> Self::Token;
    /// Writes each token after its throw to `moved`.
    fn look_up<S: Simd>(
        &self,
        simd: S,
        tokens: &[Self::Token; GROUP],
        throws: &[Self::Throw; GROUP],
        moved: &mut [Self::Token; GROUP],
    );
    fn is_finished(&self, token: Self::Token) -> bool;
    fn rolls_again(&self, token: Self::Token, throw: Self::Throw) -> bool;
    /// Whether its turn is a missed one.
    #[inline(always)]
    fn passes(&self, _token: Self::Token) -> bool {
        false
    }
    /// `other` once `mover` has moved.
    #[inline(always)]
    fn after_capture(&self, _mover: Self::Token, other: Self::Token) -> Self::Token {
        other
    }
}

pub(super) struct RollByRoll<T: Table> {
    table: T,
    starts: Vec<T::Token>,
    features: Features,
}

/// For each group of lanes, its tokens: the mover first, and then the others in their order.
type Queues<Token> = [[[Token; GROUP]; MAX_PLAYERS]; GROUPS];

impl<T: Table> RollByRoll<T> {
    pub(super) fn boxed(
        table: Option<T>,
        starts: &[usize],
        features: Features,
    ) -> Option<Box<dyn Kernel>> {
        let table = table?;
        let starts = starts.iter().map(|&state| table.token(state)).collect();
        Some(Box::new(Self { table, starts, features }))
    }

    #[inline(always)]
    fn play_block<S: Simd, const EXTRA: bool>(
        &self,
        simd: S,
        queues: &mut Queues<T::Token>,
        throws: &[[T::Throw; GROUP]; BLOCK * GROUPS],
        block: &mut Block,
    ) {
        let Self { table, starts, features } = self;
        let Aligned(moved) = &mut Aligned([[T::Token::default(); GROUP]; GROUPS]);
        let mut turns = [[0; GROUP]; GROUPS];
        for (roll, throws) in throws.as_chunks::<GROUPS>().0.iter().enumerate() {
            // All look-ups come first, so that their stores have landed when they are read.
            for group in 0..GROUPS {
                table.look_up(simd, &queues[group][0], &throws[group], &mut moved[group]);
            }
            for group in 0..GROUPS {
                let (at, queue) = (roll * GROUPS + group, &mut queues[group][..starts.len()]);
                if EXTRA && features.missed_turns {
                    block.passes[at] = mask(simd, |lane| table.passes(queue[0][lane]));
                }
                let (moved, throws, turns) = (&moved[group], &throws[group], &mut turns[group]);
                complete_roll::<T, EXTRA>(table, starts, queue, moved, throws, turns);
                block.ends[at] = mask(simd, |lane| table.is_finished(moved[lane]));
                if EXTRA {
                    block.turns[at] = *turns;
                }
            }
        }
    }
}

impl<T: Table> Kernel for RollByRoll<T> {
    fn clock(&self) -> Clock {
        let Features { extra_rolls, missed_turns, .. } = self.features;
        if extra_rolls || missed_turns { Clock::Counted { missed_turns } } else { Clock::Rolls }
    }

    fn begin(&self, level: Level) -> Box<PlayBlock<'_>> {
        let mut queues = Box::new(Aligned([[[T::Token::default(); GROUP]; MAX_PLAYERS]; GROUPS]));
        for queue in &mut queues.0 {
            queue.iter_mut().zip(&self.starts).for_each(|(tokens, &start)| tokens.fill(start));
        }
        let mut throws = Box::new(Aligned([[T::Throw::default(); GROUP]; BLOCK * GROUPS]));
        Box::new(move |dice, block| {
            let (queues, throws) = (&mut queues.0, &mut throws.0);
            dice.fill(level, throws);
            match self.clock() {
                Clock::Rolls => {
                    dispatch!(level, simd => self.play_block::<_, false>(simd, queues, throws, block))
                }
                _ => {
                    dispatch!(level, simd => self.play_block::<_, true>(simd, queues, throws, block))
                }
            }
        })
    }
}

/// A bit for each lane.
#[inline(always)]
fn mask<S: Simd>(simd: S, is_set: impl Fn(usize) -> bool) -> u64 {
    let flags: [u8; GROUP] = lanes(|lane| if is_set(lane) { u8::MAX } else { 0 });
    u8x64::simd_from(simd, flags).simd_eq(u8::MAX).to_bitmask()
}

/// Completes a roll in each lane, given the `moved` tokens. A lane whose game ends begins another.
///
/// `turns` counts each lane's turns; without `EXTRA` rolls every roll is one, and it is left alone.
#[inline(always)]
fn complete_roll<T: Table, const EXTRA: bool>(
    table: &T,
    starts: &[T::Token],
    queue: &mut [[T::Token; GROUP]],
    moved: &[T::Token; GROUP],
    throws: &[T::Throw; GROUP],
    turns: &mut [u8; GROUP],
) {
    let (moved, throws) = (*moved, *throws);
    let finished = |lane: usize| table.is_finished(moved[lane]);
    let stays = |lane: usize| EXTRA && table.rolls_again(moved[lane], throws[lane]);
    let pick = |lane: usize, start, staying, passing| {
        let going_on = if stays(lane) { staying } else { passing };
        if finished(lane) { start } else { going_on }
    };

    let (mut here, last) = (moved, queue.len() - 1);
    for place in 0..last {
        let (behind, start) = (queue[place + 1], starts[place]);
        let behind: [T::Token; GROUP] =
            lanes(|lane| table.after_capture(moved[lane], behind[lane]));
        queue[place] = lanes(|lane| pick(lane, start, here[lane], behind[lane]));
        here = behind;
    }
    let start = starts[last];
    queue[last] = lanes(|lane| pick(lane, start, here[lane], moved[lane]));

    if EXTRA {
        *turns = lanes(|lane| turns[lane].wrapping_add(u8::from(!stays(lane) | finished(lane))));
    }
}

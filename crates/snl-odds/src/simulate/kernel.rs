//! One roll in each of many games at once, with no branches, for the compiler to vectorise.

use fearless_simd::{Simd, prelude::*, u8x64};

use crate::vector::lanes;

/// Lanes handled together: one bit each of a `u64`.
pub(super) const GROUP: usize = 64;

/// The model's transitions, packed for looking up many at once.
pub(super) trait Table {
    /// A packed state.
    type Token: Copy + Default + PartialEq;
    /// A packed throw.
    type Throw: Copy + Default;

    fn token(&self, state: usize) -> Self::Token;
    fn narrow(throw: u16) -> Self::Throw;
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
    /// `other` once `mover` has moved.
    #[inline(always)]
    fn after_capture(&self, _mover: Self::Token, other: Self::Token) -> Self::Token {
        other
    }
}

/// Completes a roll in each lane, given the `moved` tokens, and
/// returns the lanes whose game ended, which begin another.
///
/// `queue` has the mover first, and then the others in the order that they move. `turns` counts
/// each lane's turns, wrapping; without `EXTRA` rolls every roll is a turn, and it is left alone.
#[inline(always)]
pub(super) fn complete_roll<S: Simd, T: Table, const EXTRA: bool>(
    simd: S,
    table: &T,
    starts: &[T::Token],
    queue: &mut [[T::Token; GROUP]],
    moved: &[T::Token; GROUP],
    throws: &[T::Throw; GROUP],
    turns: &mut [u8; GROUP],
) -> u64 {
    let moved = *moved;
    let finished = |lane: usize| table.is_finished(moved[lane]);
    let stays =
        |lane: usize| EXTRA && table.rolls_again(moved[lane], throws[lane]) & !finished(lane);
    let pick = |lane: usize, start, staying, passing| {
        let going_on = if stays(lane) { staying } else { passing };
        if finished(lane) { start } else { going_on }
    };

    let mut here = moved;
    for place in 1..queue.len() {
        let behind: [T::Token; GROUP] =
            lanes(|lane| table.after_capture(moved[lane], queue[place][lane]));
        queue[place - 1] = lanes(|lane| pick(lane, starts[place - 1], here[lane], behind[lane]));
        here = behind;
    }
    let last = queue.len() - 1;
    queue[last] = lanes(|lane| pick(lane, starts[last], here[lane], moved[lane]));

    if EXTRA {
        *turns = lanes(|lane| turns[lane].wrapping_add(u8::from(!stays(lane))));
    }
    let flags: [u8; GROUP] = lanes(|lane| if finished(lane) { u8::MAX } else { 0 });
    u8x64::simd_from(simd, flags).simd_eq(u8::MAX).to_bitmask()
}

//! Unbiased throws in bulk. A throw is its place in [`DiceSet::throws`], and where questions
//! are asked all the throws come again with a wrong answer.

use std::array::from_fn;
use std::hint::black_box;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64, u16x32, u64x8};
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};
use snl_core::{DiceSet, Model};

use super::lanes::GROUP;
use crate::vector::lanes;

const HALF: usize = GROUP / 2;

/// What holds a throw.
pub(super) trait Column: Copy + Default + Into<u16> {
    fn narrow(throw: u16) -> Self;
}

impl Column for u8 {
    #[inline(always)]
    fn narrow(throw: u16) -> u8 {
        throw as u8
    }
}

impl Column for u16 {
    #[inline(always)]
    fn narrow(throw: u16) -> u16 {
        throw
    }
}

/// Each throw's outcome. An impossible throw has none.
pub(super) fn outcomes_by_throw(model: &Model) -> Vec<Option<usize>> {
    let dice = model.setup().dice();
    let (faces, throws) = (usize::from(dice.faces()), dice.throws().count());
    let mut outcomes = vec![None; throws * if answers_wrongly(model) { 2 } else { 1 }];
    for (number, outcome) in model.outcomes().iter().enumerate() {
        let wrong = usize::from(!outcome.right);
        for throw in &outcome.throws {
            outcomes[throw.iter().fold(wrong, |at, &face| at * faces + usize::from(face) - 1)] =
                Some(number);
        }
    }
    outcomes
}

pub(super) fn answers_wrongly(model: &Model) -> bool {
    model.outcomes().iter().any(|outcome| !outcome.right)
}

/// The seeds of one batch's generators.
pub(super) fn seeds(seed: u64, batch: u64) -> SplitMix64 {
    let mix = |seed| SplitMix64::seed_from_u64(seed).next_u64();
    SplitMix64::seed_from_u64(mix(mix(seed) ^ batch))
}

/// Eight xoshiro256++ generators side by side.
struct Streams<S: Simd>([u64x8<S>; 4]);

impl<S: Simd> Streams<S> {
    #[inline(always)]
    fn next(&mut self) -> u16x32<S> {
        let [a, b, c, d] = self.0;
        let words = rotate_left(a + d, 23) + a;
        let (c, d) = (c ^ a, d ^ b);
        self.0 = [a ^ d, b ^ c, c ^ (b << 17), rotate_left(d, 45)];
        words.bitcast()
    }
}

#[inline(always)]
fn rotate_left<S: Simd>(words: u64x8<S>, bits: u32) -> u64x8<S> {
    (words << bits) | (words >> (64 - bits))
}

/// Each throw comes from 16 random bits or, for one small die, two do. The rare values that
/// would bias it are settled apart, with bits from a spare generator.
pub(super) struct Throws<'a> {
    streams: [[u64; 8]; 4],
    spare: Xoshiro256PlusPlus,
    dice: &'a DiceSet,
    /// The dice in one throw, or in several that are drawn as one.
    count: u32,
    /// Where questions are asked: the 64-bit values below this are right answers.
    skill: Option<u64>,
    /// For weighted dice: the 16-bit values within which the engine moves on to the next face.
    boundaries: Vec<u16>,
}

impl<'a> Throws<'a> {
    pub(super) fn new(model: &'a Model, at_once: u32, seed: u64, batch: u64) -> Self {
        let (dice, mut seeds) = (model.setup().dice(), seeds(seed, batch));
        let streams = from_fn(|_| from_fn(|_| seeds.next_u64()));
        let boundary = |face: u8| {
            let passes =
                |high: u16| dice.weighted_face(u64::from(high) << 48 | u64::MAX >> 16) > face;
            (0..16).rev().fold(0, |found, bit| {
                if passes((found | 1 << bit) - 1) { found } else { found | 1 << bit }
            })
        };
        let boundaries = (1..dice.faces()).filter(|_| !dice.is_fair()).map(boundary).collect();
        let skill =
            answers_wrongly(model).then(|| (model.setup().skill() * u64::MAX as f64) as u64);
        let (spare, count) =
            (Xoshiro256PlusPlus::from_rng(&mut seeds), at_once * u32::from(dice.count()));
        Self { streams, spare, dice, count, skill, boundaries }
    }

    /// Fills `groups` with throws.
    pub(super) fn fill<T: Column>(&mut self, level: Level, groups: &mut [[T; GROUP]]) {
        dispatch!(level, simd => self.fill_with(simd, groups));
    }

    #[inline(always)]
    fn fill_with<S: Simd, T: Column>(&mut self, simd: S, groups: &mut [[T; GROUP]]) {
        let (throws, narrow) = (u16::from(self.dice.faces()).pow(self.count), T::narrow);
        let mut streams = Streams(self.streams.map(|words| u64x8::simd_from(simd, words)));
        let factors = &[throws; HALF];
        if !self.boundaries.is_empty() {
            for half in groups.as_flattened_mut().as_chunks_mut::<HALF>().0 {
                let throws = self.weighted(simd, &mut streams);
                *half = lanes(|lane| narrow(throws[lane]));
            }
        } else if throws <= 20 {
            // A plain shift would be merged into `high_half`, and spoil its one instruction.
            let (uneven, next_byte) = (uneven(throws * throws), black_box(1_u16 << 8));
            for group in &mut *groups {
                let bits = self.even_bits(simd, &mut streams, throws * throws, uneven);
                let (first, second) =
                    (high_half(simd, bits, factors), high_half(simd, bits * throws, factors));
                let throws: u8x64<S> = (first | (second * next_byte)).bitcast();
                *group = lanes(|lane| narrow(throws[lane].into()));
            }
        } else {
            let uneven = uneven(throws);
            for half in groups.as_flattened_mut().as_chunks_mut::<HALF>().0 {
                let throws =
                    high_half(simd, self.even_bits(simd, &mut streams, throws, uneven), factors);
                *half = lanes(|lane| narrow(throws[lane]));
            }
        }
        if let Some(skill) = self.skill {
            for half in groups.as_flattened_mut().as_chunks_mut::<HALF>().0 {
                let wrong = self.wrong_answers(simd, &mut streams, skill) * throws;
                *half = lanes(|lane| narrow(half[lane].into() + wrong[lane]));
            }
        }
        self.streams = streams.0.map(Into::into);
    }

    /// 1 for a wrong answer and 0 for a right one.
    #[inline(always)]
    fn wrong_answers<S: Simd>(
        &mut self,
        simd: S,
        streams: &mut Streams<S>,
        skill: u64,
    ) -> u16x32<S> {
        let (bits, boundary) = (streams.next(), (skill >> 48) as u16);
        if bits.simd_eq(boundary).any_true() {
            return self.settle(bits.into(), &|word| u16::from(word >= skill)).simd_into(simd);
        }
        bits.saturating_sub(boundary).min(1)
    }

    /// Bits of which the high half of the product with `values` is uniform (Lemire's method).
    #[inline(always)]
    fn even_bits<S: Simd>(
        &mut self,
        simd: S,
        streams: &mut Streams<S>,
        values: u16,
        uneven: u16,
    ) -> u16x32<S> {
        let bits = streams.next();
        if (bits * values).simd_lt(uneven).any_true() {
            return self.redraw(bits.into(), values, uneven).simd_into(simd);
        }
        bits
    }

    #[cold]
    #[inline(never)]
    fn redraw(&mut self, mut all: [u16; HALF], values: u16, uneven: u16) -> [u16; HALF] {
        for bits in &mut all {
            while bits.wrapping_mul(values) < uneven {
                *bits = (self.spare.next_u64() >> 48) as u16;
            }
        }
        all
    }

    #[inline(always)]
    fn weighted<S: Simd>(&mut self, simd: S, streams: &mut Streams<S>) -> u16x32<S> {
        let zero = u16x32::splat(simd, 0);
        let mut throws = zero;
        for _ in 0..self.count {
            let (bits, mut faces, mut nearest) = (streams.next(), zero, !zero);
            for &boundary in &self.boundaries {
                faces += bits.saturating_sub(boundary).min(1);
                nearest = nearest.min(bits ^ boundary);
            }
            if nearest.simd_eq(zero).any_true() {
                let dice = self.dice;
                let face = |word| u16::from(dice.weighted_face(word)) - 1;
                faces = self.settle(bits.into(), &face).simd_into(simd);
            }
            throws = throws * u16::from(self.dice.faces()) + faces;
        }
        throws
    }

    /// Bits on a boundary need more bits after them to tell what they mean.
    #[cold]
    #[inline(never)]
    fn settle(&mut self, bits: [u16; HALF], meaning: &dyn Fn(u64) -> u16) -> [u16; HALF] {
        bits.map(|high| meaning(u64::from(high) << 48 | self.spare.next_u64() >> 16))
    }
}

/// How many of the 65,536 patterns are left over when they are shared among `values`.
fn uneven(values: u16) -> u16 {
    values.wrapping_neg() % values
}

/// The compiler has one instruction for this only if it sees the factors widened on the spot.
#[inline(always)]
fn high_half<S: Simd>(simd: S, bits: u16x32<S>, factors: &[u16; HALF]) -> u16x32<S> {
    let factors = black_box(factors);
    lanes::<u16, HALF>(|lane| ((u32::from(bits[lane]) * u32::from(factors[lane])) >> 16) as u16)
        .simd_into(simd)
}

#[cfg(test)]
mod tests {
    use snl_core::Draft;

    use super::*;

    #[test]
    fn each_stream_is_xoshiro() {
        let state = [1_u64, 2, 3, 4];
        let seed = state.map(u64::to_le_bytes).as_flattened().try_into().unwrap();
        let mut reference = Xoshiro256PlusPlus::from_seed(seed);
        dispatch!(Level::new(), simd => {
            let mut streams = Streams(state.map(|word| u64x8::splat(simd, word)));
            for _ in 0..100 {
                let word = reference.next_u64();
                assert_eq!(*streams.next(), from_fn(|i| (word >> (16 * (i % 4))) as u16));
            }
        });
    }

    #[test]
    fn throws_come_as_often_as_their_chance() {
        let plain = || {
            Draft::new(2).rules(snl_core::Rules {
                finish: snl_core::Finish::Overshoot,
                ..Default::default()
            })
        };
        // Without redrawing, some throws of 4d6 would be 2% too likely.
        let weights = [0.0, 1.0, 1e-5, 0.0, 3.0, 0.0];
        for draft in [
            plain(),
            plain().dice(1, 20),
            plain().dice(4, 6),
            plain().weights(weights),
            plain().dice(2, 6).weights(weights),
        ] {
            let setup = draft.check().unwrap();
            let dice = setup.dice();
            let mut groups = vec![[0_u16; GROUP]; 100_000];
            Throws::new(&Model::new(&setup), 1, 1, 0).fill(Level::new(), &mut groups);
            let mut counts = vec![0.0; dice.throws().count()];
            groups.as_flattened().iter().for_each(|&throw| counts[usize::from(throw)] += 1.0);

            let mut chi_squared = 0.0;
            for (throw, count) in dice.throws().zip(&counts) {
                let chance: f64 = throw.iter().map(|&face| dice.chance(face)).product();
                let expected = chance * (groups.len() * GROUP) as f64;
                assert!(chance > 0.0 || *count == 0.0, "{throw:?} is impossible");
                chi_squared +=
                    if chance > 0.0 { (count - expected).powi(2) / expected } else { 0.0 };
            }
            let freedom = counts.len() as f64;
            assert!(
                chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(),
                "{chi_squared} for {dice:?}"
            );
        }
    }
}

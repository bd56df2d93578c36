//! Unbiased throws in bulk. A throw is its place in [`DiceSet::throws`].

use std::array::from_fn;

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};
use snl_core::DiceSet;

use super::kernel::GROUP;

const STREAMS: usize = 8;
const HALF: usize = GROUP / 2;

/// Eight xoshiro256++ generators side by side, which fill one vector register.
struct Streams([[u64; STREAMS]; 4]);

impl Streams {
    #[inline(always)]
    fn next(&mut self) -> [u16; HALF] {
        let [a, b, c, d] = self.0;
        let words: [u64; STREAMS] =
            from_fn(|i| a[i].wrapping_add(d[i]).rotate_left(23).wrapping_add(a[i]).to_le());
        let (c, d): ([u64; STREAMS], [u64; STREAMS]) =
            (from_fn(|i| c[i] ^ a[i]), from_fn(|i| d[i] ^ b[i]));
        self.0 = [
            from_fn(|i| a[i] ^ d[i]),
            from_fn(|i| b[i] ^ c[i]),
            from_fn(|i| c[i] ^ b[i] << 17),
            from_fn(|i| d[i].rotate_left(45)),
        ];
        let halves: [u16; HALF] = bytemuck::cast(words);
        from_fn(|i| u16::from_le(halves[i]))
    }
}

/// Each throw comes from 16 random bits. The rare values that would bias it are settled by
/// one die at a time, with the engine's own mapping.
pub(super) struct Throws<'a> {
    streams: Streams,
    spare: Xoshiro256PlusPlus,
    dice: &'a DiceSet,
    /// For weighted dice: the 16-bit values within which the engine moves on to the next face.
    boundaries: Vec<u16>,
}

impl<'a> Throws<'a> {
    pub(super) fn new(dice: &'a DiceSet, seed: u64, batch: u64) -> Self {
        let mix = |seed| SplitMix64::seed_from_u64(seed).next_u64();
        let mut seeds = SplitMix64::seed_from_u64(mix(mix(seed) ^ batch));
        let streams = Streams(from_fn(|_| from_fn(|_| seeds.next_u64())));
        let boundary = |face: u8| {
            let passes =
                |high: u16| dice.weighted_face(u64::from(high) << 48 | u64::MAX >> 16) > face;
            (0..16).rev().fold(0, |found, bit| {
                if passes((found | 1 << bit) - 1) { found } else { found | 1 << bit }
            })
        };
        let boundaries = (1..dice.faces()).filter(|_| !dice.is_fair()).map(boundary).collect();
        Self { streams, spare: Xoshiro256PlusPlus::from_rng(&mut seeds), dice, boundaries }
    }

    /// Fills `groups` with throws, narrowed by `narrow`.
    #[inline(always)]
    pub(super) fn fill<T: Copy>(&mut self, groups: &mut [[T; GROUP]], narrow: impl Fn(u16) -> T) {
        let throws = u16::from(self.dice.faces()).pow(self.dice.count().into());
        // A copy stays in registers.
        let mut streams = Streams(self.streams.0);
        if !self.boundaries.is_empty() {
            for half in groups.as_flattened_mut().as_chunks_mut::<HALF>().0 {
                let throws = self.weighted(&mut streams);
                *half = from_fn(|i| narrow(throws[i]));
            }
        } else if throws <= 20 {
            let uneven = ((1 << 16) % u32::from(throws * throws)) as u16;
            for group in groups {
                let bits = self.even_bits(&mut streams, throws * throws, uneven);
                let pairs: [u16; HALF] = from_fn(|i| {
                    let (first, rest) = (high_half(bits[i], throws), bits[i].wrapping_mul(throws));
                    (first | high_half(rest, throws) << 8).to_le()
                });
                let throws: [u8; GROUP] = bytemuck::cast(pairs);
                *group = from_fn(|i| narrow(throws[i].into()));
            }
        } else {
            let uneven = ((1 << 16) % u32::from(throws)) as u16;
            for half in groups.as_flattened_mut().as_chunks_mut::<HALF>().0 {
                let bits = self.even_bits(&mut streams, throws, uneven);
                *half = from_fn(|i| narrow(high_half(bits[i], throws)));
            }
        }
        self.streams = streams;
    }

    /// Bits of which the high half of the product with `values` is uniform (Lemire's method).
    #[inline(always)]
    fn even_bits(&mut self, streams: &mut Streams, values: u16, uneven: u16) -> [u16; HALF] {
        let bits = streams.next();
        let biased =
            bits.iter().fold(false, |any, bits| any | (bits.wrapping_mul(values) < uneven));
        if biased { self.redraw(bits, values, uneven) } else { bits }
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
    fn weighted(&mut self, streams: &mut Streams) -> [u16; HALF] {
        let mut throws = [0; HALF];
        for _ in 0..self.dice.count() {
            let (bits, mut faces, mut nearest) = (streams.next(), [0; HALF], [u16::MAX; HALF]);
            for &boundary in &self.boundaries {
                faces = from_fn(|i| faces[i] + u16::from(bits[i] > boundary));
                nearest = from_fn(|i| nearest[i].min(bits[i] ^ boundary));
            }
            if nearest.iter().fold(false, |any, &nearest| any | (nearest == 0)) {
                faces = self.settle(bits);
            }
            throws = from_fn(|i| throws[i] * u16::from(self.dice.faces()) + faces[i]);
        }
        throws
    }

    /// Bits on a boundary need more bits after them to tell the face.
    #[cold]
    #[inline(never)]
    fn settle(&mut self, bits: [u16; HALF]) -> [u16; HALF] {
        bits.map(|high| {
            self.dice.weighted_face(u64::from(high) << 48 | self.spare.next_u64() >> 16) as u16 - 1
        })
    }
}

#[inline(always)]
fn high_half(a: u16, b: u16) -> u16 {
    ((u32::from(a) * u32::from(b)) >> 16) as u16
}

#[cfg(test)]
mod tests {
    use snl_core::Draft;

    use super::*;

    #[test]
    fn each_stream_is_xoshiro() {
        let state = [1_u64, 2, 3, 4];
        let mut streams = Streams(state.map(|word| [word; STREAMS]));
        let mut reference = Xoshiro256PlusPlus::from_seed(bytemuck::cast(state.map(u64::to_le)));
        for _ in 0..100 {
            let word = reference.next_u64();
            assert_eq!(streams.next(), from_fn(|i| (word >> (16 * (i % 4))) as u16));
        }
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
            let mut groups = vec![[0; GROUP]; 100_000];
            Throws::new(dice, 1, 0).fill(&mut groups, |throw| throw);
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

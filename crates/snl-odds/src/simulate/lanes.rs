//! Many games side by side, with the quickest table that holds the model.

use fearless_simd::Level;
use snl_core::Model;

use super::roll_by_roll::RollByRoll;
use super::scores::{Block, Clock, Scores};
use super::shuffle_table::ShuffleTable;
use super::{Estimate, sampler::Batch, strides::Strides, throws::Throws, word_table::WordTable};
use crate::{OddsError, features::Features};

/// Games played side by side.
pub(super) const LANES: usize = 256;
/// Lanes handled together: one bit each of a `u64`.
pub(super) const GROUP: usize = 64;
pub(super) const GROUPS: usize = LANES / GROUP;

/// Which vector instructions a simulation may use. The result is the same with each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    /// The best that this processor has.
    Best,
    /// No more than AVX2, as on most x86 processors.
    Avx2,
    /// Only what every processor of this kind has, and no byte shuffles.
    Portable,
}

impl Instructions {
    fn level(self) -> Level {
        match self {
            Self::Best => Level::new(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 if let Some(avx2) = Level::new().as_avx2() => Level::Avx2(avx2),
            Self::Avx2 | Self::Portable => Level::baseline(),
        }
    }

    fn shuffles(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        return self.level().as_avx2().is_some();
        #[cfg(not(target_arch = "x86_64"))]
        return self == Self::Best && !cfg!(target_family = "wasm");
    }
}

/// A way to play a block of steps in every lane.
pub(super) trait Kernel: Send + Sync {
    fn clock(&self) -> Clock;
    /// The throws that one step takes from each token that moves.
    fn throws_at_once(&self) -> u32 {
        1
    }
    /// Begins a game in every lane. Each call of the result plays one block.
    fn begin(&self, level: Level) -> Box<PlayBlock<'_>>;
}

pub(super) type PlayBlock<'a> = dyn FnMut(&mut Throws, &mut Block) + 'a;

pub(super) struct Lanes<'a> {
    model: &'a Model,
    /// It plays the same games as `general`, where the processor has the instructions.
    shuffled: Option<Box<dyn Kernel>>,
    general: Box<dyn Kernel>,
}

impl<'a> Lanes<'a> {
    /// `starts` has each token's state, in the order of play. `None` if no table holds the model.
    pub(super) fn new(model: &'a Model, starts: &[usize], features: Features) -> Option<Self> {
        let simple = !features.captures && !features.missed_turns;
        let shuffled = simple.then(|| ShuffleTable::new(model)).flatten();
        let strides = (simple && !features.extra_rolls && shuffled.is_none())
            .then(|| Strides::boxed(model, starts));
        let general = strides.flatten().or_else(|| match features.captures {
            true => RollByRoll::boxed(WordTable::<u16, true>::new(model), starts, features)
                .or_else(|| {
                    RollByRoll::boxed(WordTable::<u32, true>::new(model), starts, features)
                }),
            false => RollByRoll::boxed(WordTable::<u16, false>::new(model), starts, features)
                .or_else(|| {
                    RollByRoll::boxed(WordTable::<u32, false>::new(model), starts, features)
                }),
        })?;
        Some(Self { model, shuffled: RollByRoll::boxed(shuffled, starts, features), general })
    }

    pub(super) fn play(&self, batch: Batch, estimate: &mut Estimate) -> Result<(), OddsError> {
        /// Blocks between two looks at the world outside.
        const QUIET_BLOCKS: usize = 64;
        let shuffled = self.shuffled.as_ref().filter(|_| batch.instructions.shuffles());
        let (kernel, level) = (shuffled.unwrap_or(&self.general), batch.instructions.level());
        let mut dice = Throws::new(self.model, kernel.throws_at_once(), batch.seed, batch.number);
        let (mut play_block, mut block) = (kernel.begin(level), Box::new(Block::EMPTY));
        let mut scores = Scores::new(batch.games, kernel.clock());

        while scores.playing > 0 {
            let (unfinished, steps) = (scores.unbegun + scores.playing, scores.steps);
            for _ in 0..QUIET_BLOCKS {
                play_block(&mut dice, &mut block);
                scores.enter(level, &block, estimate);
                if scores.playing == 0 {
                    break;
                }
            }
            let rolls = (scores.steps - steps) * LANES as u64 * kernel.clock().look_ups();
            if !batch.report(unfinished - scores.unbegun - scores.playing, rolls)? {
                scores.unbegun = 0;
            }
            if scores.rolls_in_longest() > batch.most_rolls {
                return Err(OddsError::Endless(batch.most_rolls));
            }
        }
        scores.close(estimate);
        Ok(())
    }
}

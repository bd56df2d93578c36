//! Plays one batch of games with the quickest table that holds the model.

use std::sync::atomic::Ordering::Relaxed;

use fearless_simd::{Level, Simd, dispatch};
use snl_core::{DiceSet, MAX_PLAYERS, Model};

use super::kernel::{self, GROUP, Table};
use super::ledger::{BLOCK, Block, GROUPS, Ledger};
use super::{
    Estimate, Progress, shuffle_table::ShuffleTable, throws::Throws, word_table::WordTable,
};
use crate::{OddsError, vector::Aligned};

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
}

#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub seed: u64,
    pub number: u64,
    pub games: u64,
    pub most_rolls: u64,
    pub progress: &'a Progress,
}

/// A set-up made ready to play.
pub(super) struct Player {
    dice: DiceSet,
    /// Each token's first state, in the order of play.
    starts: Vec<usize>,
    extra_rolls: bool,
    shuffled: Option<Box<dyn Playable>>,
    words: Box<dyn Playable>,
}

impl Player {
    pub(super) fn new(model: &Model, starts: Vec<usize>) -> Self {
        fn boxed<T: Playable + 'static>(table: Option<T>) -> Option<Box<dyn Playable>> {
            Some(Box::new(table?))
        }
        let capture = model.setup().rules().capture && starts.len() > 1;
        let shuffled = || {
            boxed(ShuffleTable::<7>::new(model))
                .or_else(|| boxed(ShuffleTable::<10>::new(model)))
                .or_else(|| boxed(ShuffleTable::<16>::new(model)))
        };
        let words = if capture {
            boxed(WordTable::<u16, true>::new(model))
                .or_else(|| boxed(WordTable::<u32, true>::new(model)))
                .or_else(|| boxed(WordTable::<u64, true>::new(model)))
        } else {
            boxed(WordTable::<u16, false>::new(model))
                .or_else(|| boxed(WordTable::<u32, false>::new(model)))
        };
        let mut transitions = (0..model.states().len()).flat_map(|state| model.transitions(state));
        Self {
            dice: model.setup().dice().clone(),
            starts,
            extra_rolls: transitions.any(|transition| transition.rolls_again()),
            shuffled: (!capture).then(shuffled).flatten(),
            words: words.expect("the largest model fits the widest word"),
        }
    }

    pub(super) fn seats(&self) -> usize {
        self.starts.len()
    }

    pub(super) fn play(
        &self,
        batch: Batch,
        instructions: Instructions,
        estimate: &mut Estimate,
    ) -> Result<(), OddsError> {
        let level = instructions.level();
        #[cfg(target_arch = "x86_64")]
        let shuffles = level.as_avx2().is_some();
        #[cfg(not(target_arch = "x86_64"))]
        let shuffles = instructions == Instructions::Best;
        self.shuffled
            .as_ref()
            .filter(|_| shuffles)
            .unwrap_or(&self.words)
            .play(self, batch, level, estimate)
    }
}

trait Playable: Send + Sync {
    fn play(
        &self,
        player: &Player,
        batch: Batch,
        level: Level,
        estimate: &mut Estimate,
    ) -> Result<(), OddsError>;
}

impl<T: Table + Send + Sync> Playable for T {
    fn play(
        &self,
        player: &Player,
        batch: Batch,
        level: Level,
        estimate: &mut Estimate,
    ) -> Result<(), OddsError> {
        match player.extra_rolls {
            true => {
                dispatch!(level, simd => play::<_, T, true>(simd, self, player, batch, estimate))
            }
            false => {
                dispatch!(level, simd => play::<_, T, false>(simd, self, player, batch, estimate))
            }
        }
    }
}

#[inline(always)]
fn play<S: Simd, T: Table, const EXTRA: bool>(
    simd: S,
    table: &T,
    player: &Player,
    batch: Batch,
    estimate: &mut Estimate,
) -> Result<(), OddsError> {
    /// Blocks between two looks at the world outside.
    const QUIET_BLOCKS: usize = 256;
    let starts: Vec<T::Token> = player.starts.iter().map(|&state| table.token(state)).collect();
    let Aligned(queues) = &mut Aligned([[[T::Token::default(); GROUP]; MAX_PLAYERS]; GROUPS]);
    for queue in queues.iter_mut() {
        queue.iter_mut().zip(&starts).for_each(|(tokens, &start)| tokens.fill(start));
    }
    let Aligned(moved) = &mut Aligned([[T::Token::default(); GROUP]; GROUPS]);
    let mut dice = Throws::new(&player.dice, batch.seed, batch.number);
    let Aligned(throws) = &mut Aligned([[T::Throw::default(); GROUP]; BLOCK * GROUPS]);
    let mut block = Block { ends: [0; BLOCK * GROUPS], turns: [[0; GROUP]; BLOCK * GROUPS] };
    let mut ledger = Ledger::new(batch.games);

    while ledger.playing > 0 {
        let mut ended = 0;
        for _ in 0..QUIET_BLOCKS {
            dice.fill(simd, throws, T::narrow);
            let mut turns = [[0; GROUP]; GROUPS];
            for (roll, throws) in throws.as_chunks::<GROUPS>().0.iter().enumerate() {
                // All look-ups come first, so that their stores have landed when they are read.
                for group in 0..GROUPS {
                    table.look_up(simd, &queues[group][0], &throws[group], &mut moved[group]);
                }
                for group in 0..GROUPS {
                    let (at, queue) = (roll * GROUPS + group, &mut queues[group][..starts.len()]);
                    let (moved, turns) = (&moved[group], &mut turns[group]);
                    block.ends[at] = kernel::complete_roll::<S, T, EXTRA>(
                        simd,
                        table,
                        &starts,
                        queue,
                        moved,
                        &throws[group],
                        turns,
                    );
                    if EXTRA {
                        block.turns[at] = *turns;
                    }
                }
            }
            ended += ledger.enter::<EXTRA>(&block, estimate);
            if ledger.playing == 0 {
                break;
            }
        }
        batch.progress.games.fetch_add(ended, Relaxed);
        if batch.progress.stopping.load(Relaxed) {
            ledger.unbegun = 0;
        }
        if ledger.longest() > batch.most_rolls {
            return Err(OddsError::Endless(batch.most_rolls));
        }
    }
    ledger.close(estimate);
    Ok(())
}

//! Many turns at once, for small games that take too long to settle.

use fearless_simd::{Level, dispatch};

use super::stepping::{Played, Turn};
use crate::vector::{add_scaled, sum};
use crate::{Budget, OddsError};

/// The most states for which a full matrix is squared.
pub(super) const MAX_STATES: usize = 600;

/// What `stride` turns do, as a full matrix.
pub(super) struct Squared {
    rows: Vec<Vec<f64>>,
    /// Each state's chance to finish within the stride, kept apart so that it keeps its digits.
    ends: Vec<f64>,
    stride: f64,
    level: Level,
}

impl Squared {
    /// The matrix over the states that can follow `chances`, and those chances in its order.
    /// `None` if there are too many of them.
    pub(super) fn new(
        turn: &mut dyn Turn,
        chances: &[f64],
        budget: &Budget,
    ) -> Result<Option<(Self, Vec<f64>)>, OddsError> {
        let mut slots: Vec<usize> =
            (0..chances.len()).filter(|&slot| chances[slot] > 0.0).collect();
        let mut known: Vec<bool> = chances.iter().map(|&chance| chance > 0.0).collect();
        let (mut rows, mut ends) = (Vec::<Vec<f64>>::new(), Vec::new());
        while let Some(&slot) = slots.get(rows.len()) {
            if slots.len() > MAX_STATES {
                return Ok(None);
            }
            let (mut before, mut after) = (vec![0.0; chances.len()], vec![0.0; chances.len()]);
            before[slot] = 1.0;
            let played = turn.play(&mut before, &mut after, budget.left());
            budget.charge(played.work + 4.0 * chances.len() as f64)?;
            ends.push(played.ends);
            let reached = (0..after.len()).filter(|&slot| after[slot] > 0.0);
            slots.extend(reached.filter(|&slot| !std::mem::replace(&mut known[slot], true)));
            rows.push(slots.iter().map(|&slot| after[slot]).collect());
        }
        rows.iter_mut().for_each(|row| row.resize(slots.len(), 0.0));
        let squared = Self { rows, ends, stride: 1.0, level: Level::new() };
        Ok(Some((squared, slots.iter().map(|&slot| chances[slot]).collect())))
    }

    fn multiply(&self, before: &[f64], after: &mut [f64]) -> Played {
        after.fill(0.0);
        let (mut ends, mut work) = (0.0, 0.0);
        dispatch!(self.level, _ => {
            for ((&chance, row), &row_ends) in before.iter().zip(&self.rows).zip(&self.ends) {
                if chance > 0.0 {
                    add_scaled(after, chance, row);
                    ends += chance * row_ends;
                    work += row.len() as f64 / 3.0 + 10.0;
                }
            }
        });
        Played { ends, goes_on: sum(after), work }
    }
}

impl Turn for Squared {
    fn strides(&self) -> bool {
        true
    }

    fn slots(&self) -> usize {
        self.rows.len()
    }

    fn play(&mut self, before: &mut [f64], after: &mut [f64], _: f64) -> Played {
        self.multiply(before, after)
    }

    fn stride(&self) -> f64 {
        self.stride
    }

    fn lengthen_stride(&mut self) -> f64 {
        let (mut rows, mut ends, mut work) = (self.rows.clone(), self.ends.clone(), 0.0);
        for ((row, ends), once) in rows.iter_mut().zip(&mut ends).zip(&self.rows) {
            let played = self.multiply(once, row);
            *ends += played.ends;
            work += played.work;
            // Otherwise each squaring would double the row's rounding error.
            let scale = if *ends < 0.5 { (1.0 - *ends) / played.goes_on } else { 1.0 };
            row.iter_mut().for_each(|it| *it = if *it < 1e-140 { 0.0 } else { *it * scale });
        }
        (self.rows, self.ends, self.stride) = (rows, ends, 2.0 * self.stride);
        work
    }
}

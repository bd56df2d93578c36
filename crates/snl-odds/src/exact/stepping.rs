//! A game's length, by carrying the chance of every state forward a turn at a time.
//!
//! The unfinished games soon settle into a shape that no longer changes. From then on each turn
//! ends the same share of them, and the rest of the distribution is known however long it is.

use super::squaring::{self, Squared};
use crate::length::{Length, Span};
use crate::{Budget, OddsError, error::MAX_MEAN};

/// What a turn does to the chances of a game's states.
pub(super) trait Turn {
    /// Whether the stride can grow.
    fn strides(&self) -> bool {
        false
    }
    /// The length of the vectors of chances.
    fn slots(&self) -> usize;
    /// Writes the chances after a turn to `after`, and may spoil `before`. Past `most_work` it
    /// may give up, and then reports more work than that.
    fn play(&mut self, before: &mut [f64], after: &mut [f64], most_work: f64) -> Played;
    /// The turns that one call of `play` stands for.
    fn stride(&self) -> f64 {
        1.0
    }
    /// Doubles the stride, if it can, and returns the work done.
    fn lengthen_stride(&mut self) -> f64 {
        0.0
    }
}

pub(super) struct Played {
    pub ends: f64,
    pub goes_on: f64,
    pub work: f64,
}

/// The mean's greatest relative error from treating the tail as settled.
const TOLERANCE: f64 = 1e-13;
/// Below this a chance cannot matter within `MAX_MEAN` turns, and processors slow down on it.
const NEGLIGIBLE: f64 = 1e-200;
/// Ratios that differ by less are equal but for rounding.
const ROUNDING: f64 = 1e-14;
const CHECK_EVERY: usize = 8;
const MAX_SPANS: usize = 1 << 21;

pub(super) fn length(
    turn: &mut dyn Turn,
    start: usize,
    budget: &Budget,
) -> Result<Length, OddsError> {
    let mut chances = vec![0.0; turn.slots()];
    chances[start] = 1.0;
    let mut walk = Walk::new(chances);
    // A small game that is slow to settle is cheaper to take in great strides.
    let small = turn.slots() <= 4 * squaring::MAX_STATES;
    let patience = if small { (budget.left() / 4.0).min(1e8) } else { f64::INFINITY };
    let mut ending = walk.run(turn, patience, budget)?;
    if ending == Ending::Stalled && settles_alike_from_anywhere(turn, &walk, patience, budget)? {
        ending = Ending::Settled;
    }
    if ending != Ending::Settled {
        ending = match Squared::new(turn, &walk.chances, budget)? {
            Some((mut squared, chances)) => {
                walk.chances = chances;
                walk.run(&mut squared, f64::INFINITY, budget)?
            }
            None => walk.run(turn, f64::INFINITY, budget)?,
        };
    }
    match ending {
        Ending::Settled if walk.decay() * MAX_MEAN > 1.0 => Ok(Length::new(walk.spans)),
        Ending::Settled | Ending::TooLong => Err(OddsError::TooLong),
        Ending::Stalled | Ending::OutOfPatience => Err(budget.refusal()),
    }
}

/// Two traps that tokens hardly ever leave look settled in any mixture. Another start gives
/// another mixture and so another decay, which a truly settled shape does not.
fn settles_alike_from_anywhere(
    turn: &mut dyn Turn,
    walk: &Walk,
    patience: f64,
    budget: &Budget,
) -> Result<bool, OddsError> {
    let mut other = Walk::new(walk.chances.iter().map(|&chance| f64::from(chance > 0.0)).collect());
    Ok(other.run(turn, patience, budget)? != Ending::OutOfPatience
        && (other.decay() - walk.decay()).abs() <= 1e-10 * walk.decay())
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Settled,
    /// The shape changes by no more than rounding, but too few games end to be sure of it.
    Stalled,
    OutOfPatience,
    TooLong,
}

struct Walk {
    chances: Vec<f64>,
    spans: Vec<Span>,
    turns: f64,
    /// The mean, counting only the turns so far.
    mean: f64,
}

impl Walk {
    fn new(chances: Vec<f64>) -> Self {
        Self { chances, spans: Vec::new(), turns: 0.0, mean: 1.0 }
    }

    fn decay(&self) -> f64 {
        self.spans.last().map_or(0.0, |span| span.decay)
    }

    fn run(
        &mut self,
        turn: &mut dyn Turn,
        patience: f64,
        budget: &Budget,
    ) -> Result<Ending, OddsError> {
        let (mut spare, mut before) = (self.chances.clone(), self.chances.clone());
        let last_step = budget.spent() + patience;
        let most_spans = MAX_SPANS * (1 + usize::from(turn.strides()));
        while budget.spent() < last_step && self.spans.len() < most_spans {
            let (stride, decay_at_last_check) = (turn.stride(), self.decay());
            let (mut goes_on, mut earlier_decay) = (0.0, 0.0);
            let (mut work, most_work) = (3.0 * before.len() as f64, budget.left());
            // Checking costs more than a turn, so a long walk checks less often.
            let unchecked = CHECK_EVERY.max(self.spans.len() / 64).min(64);
            for turns_left in (0..unchecked).rev() {
                if turns_left == 0 {
                    before.copy_from_slice(&self.chances);
                }
                let played = turn.play(&mut self.chances, &mut spare, most_work - work);
                work += played.work + 100.0;
                if work > most_work {
                    break;
                }
                std::mem::swap(&mut self.chances, &mut spare);
                (goes_on, earlier_decay) = (played.goes_on, self.decay());
                self.spans.push(Span::new(stride, played.ends, goes_on));
                self.turns += stride;
                self.mean += goes_on * stride;
                if goes_on < NEGLIGIBLE {
                    self.spans.push(Span::new(1.0, 1.0, 0.0));
                    return budget.charge(work).map(|()| Ending::Settled);
                }
            }
            budget.charge(work)?;

            // No later turn can keep a larger share of the games than any one state just kept.
            let (most_kept, kept) = (self.greatest_ratio(&before), (-self.decay() * stride).exp());
            let doubt = (most_kept - kept).max(ROUNDING / 10.0);
            let error = goes_on * stride * doubt / (1.0 - most_kept).powi(2);
            if most_kept < 1.0 && error < TOLERANCE * self.mean && self.decay() > 0.0 {
                return Ok(Ending::Settled);
            }
            let steady = (self.decay() - decay_at_last_check).abs() <= ROUNDING * self.decay();
            if doubt < ROUNDING && steady && !turn.strides() {
                return Ok(Ending::Stalled);
            }
            if self.mean > MAX_MEAN {
                return Ok(Ending::TooLong);
            }
            // Within a stride the decay counts as constant, which is good to nine digits.
            let weight = (goes_on * self.turns / self.mean).min(1.0);
            let steady = (self.decay() - earlier_decay).abs() * stride * weight < 5e-10;
            // Where tokens go round and round the decay never steadies, but soon averages out.
            if steady && stride < self.turns / 256.0
                || stride < self.turns / 4096.0 && turn.strides() && self.wavers(unchecked)
            {
                budget.charge(turn.lengthen_stride())?;
            }
        }
        Ok(Ending::OutOfPatience)
    }

    /// Whether the decay both rose and fell in the last `spans` spans, by more than rounding.
    fn wavers(&self, spans: usize) -> bool {
        let pairs = self.spans[self.spans.len() - spans..].windows(2);
        let changes = |from: usize| {
            pairs.clone().any(|pair| pair[1 - from].decay > pair[from].decay * (1.0 + 1e-9))
        };
        changes(0) && changes(1)
    }

    /// The most that any state's chance grew in the last turn. Negligible chances are dropped.
    fn greatest_ratio(&mut self, before: &[f64]) -> f64 {
        let mut greatest = 0.0;
        for (after, &before) in self.chances.iter_mut().zip(before) {
            if *after < NEGLIGIBLE * 1e-50 {
                *after = 0.0;
            } else if *after > greatest * before && *after > NEGLIGIBLE {
                greatest = *after / before;
            }
        }
        greatest
    }
}

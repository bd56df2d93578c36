//! The search for a board of the right length.

use super::guide::{Guess, Guide};
use super::sketch::{Chooser, Sketch};
use super::{DesignError, Freedom, Order};
use crate::{Budget, OddsError};

/// How near the mean gets before the search stops.
const AIMED: f64 = 0.003;
/// The same where each move spoils a little of someone's own board.
const AIMED_WITH_FEW_MOVES: f64 = 0.008;
/// The same by a rough guide that has not yet been corrected.
const AIMED_AT_FIRST: f64 = 0.04;

/// A sketch with the guide's measure of it.
pub(super) struct Trial {
    pub sketch: Sketch,
    guess: Guess,
    too_long: bool,
    /// How far its mean is from the order, as a share.
    off: f64,
    /// How far it is from the whole order; 0 if near enough.
    miss: f64,
}

impl Trial {
    /// Whether the guide left out nothing that counts, given the true figures.
    pub(super) fn is_told_truly(&self, mean: f64, p90: f64) -> bool {
        let same_tail = self.guess.rounds.as_ref().is_some_and(|it| it.quantile(0.9) == p90);
        same_tail && (self.guess.mean / mean - 1.0).abs() < 1e-12
    }
}

pub(super) struct Search<'a> {
    order: &'a Order,
    guide: Guide<'a>,
    empty: Sketch,
    chooser: Chooser,
    mean: f64,
    most_p90: Option<f64>,
    /// The effort that is still worth making. Unlike the budget, it usually runs out.
    patience: f64,
    whole_budget: &'a Budget<'a>,
    /// The part of it for this stage.
    budget: Budget<'a>,
    corrected: bool,
    failure: DesignError,
}

impl<'a> Search<'a> {
    /// `scale` is for the guide, if it is known.
    pub(super) fn new(
        order: &'a Order,
        scale: Option<f64>,
        budget: &'a Budget,
    ) -> Result<Self, DesignError> {
        let (mut guide, empty) = (Guide::new(order), Sketch::new(order)?);
        guide.scale = scale.filter(|_| guide.is_rough());
        let most_p90 = order.most_p90.map(|most| order.in_rounds(most));
        let mean = match order.wanted() {
            Some(wanted) => wanted,
            None => {
                let natural = 0.9 * guide.guess(&guide.base.clone(), budget)?.mean;
                most_p90.map_or(natural, |most| natural.min(most / 1.6))
            }
        };
        // Chasing a bound below the mean would only stretch the tail, so aim at the tightest usual.
        let most_p90 = most_p90.map(|most| if most > mean { most } else { 1.3 * mean });
        Ok(Self {
            order,
            guide,
            empty,
            chooser: Chooser::new(order.seed),
            mean,
            most_p90,
            patience: patience(order),
            whole_budget: budget,
            budget: budget.part(0.5 * budget.left()),
            corrected: false,
            failure: DesignError::Crowded,
        })
    }

    /// The order's own board if it can be made to fit. Otherwise the best-looking of a few new
    /// ones that meet the order, or else the nearest.
    pub(super) fn first_board(&mut self) -> Result<Trial, DesignError> {
        let mut found = Vec::new();
        if self.order.freedom == Freedom::FewJumps {
            let own = self.measure(Some(self.empty.with(self.order.movable())));
            match own.map(|trial| self.refine(trial)) {
                Some(trial) if trial.off < 0.02 => return Ok(trial),
                trial => found.extend(trial),
            }
        }
        let (wanted, mut met) = ((800 / self.order.base.cells as usize).clamp(1, 8), 0);
        let wanted = if self.guide.is_rough() { 1 } else { wanted };
        while met < wanted && self.goes_on() {
            found.extend(self.first_sketch().map(|trial| self.refine(trial)));
            // Looks are not worth the whole of the time that meeting the order is.
            self.patience *= if met > 0 { 0.7 } else { 1.0 };
            met = found.iter().filter(|trial| trial.miss == 0.0).count();
        }
        self.whole_budget.spend(0.0)?;
        let rank = |trial: &Trial| (trial.miss, trial.sketch.ugliness());
        let best = found.into_iter().min_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("no NaN"));
        best.ok_or_else(|| self.failure.clone())
    }

    /// Goes on from `trial`, now that its mean is known to need scaling by `mean` and its tail by
    /// `p90`.
    pub(super) fn correct(&mut self, trial: Trial, mean: f64, p90: f64) -> Option<Trial> {
        (self.mean, self.corrected) = (trial.guess.mean * mean, true);
        let tail = self.most_p90.and(trial.guess.rounds.as_ref());
        self.most_p90 = tail.map(|rounds| rounds.quantile(0.9) * p90);
        self.patience = self.patience.max(patience(self.order) / 4.0);
        self.budget = self.whole_budget.part(0.5 * self.whole_budget.left());
        let trial = self.measure(Some(trial.sketch))?;
        Some(self.refine(trial))
    }

    fn goes_on(&self) -> bool {
        self.patience > 0.0 && self.budget.left() > 0.0 && self.budget.spend(0.0).is_ok()
    }

    /// Draws whole boards, leaning further to snakes or to ladders until the length is about right.
    fn first_sketch(&mut self) -> Option<Trial> {
        let (mut lean, mut best) = (0.0, None::<Trial>);
        for halvings in 1..=6 {
            self.afford(self.empty.steps_to_fill(self.order))?;
            let sketch = self.empty.filled(self.order, lean, &mut self.chooser);
            let trial = self.measure(sketch);
            lean += if trial.as_ref().is_none_or(|it| it.too_long) { -1.0 } else { 1.0 }
                / f64::from(1 << halvings);
            best = [best, trial].into_iter().flatten().min_by(|a, b| a.miss.total_cmp(&b.miss));
            let spare = self.budget.left() - 2.0 * self.empty.steps_to_fill(self.order);
            if best.as_ref().is_some_and(|best| best.off < 0.05 || spare < 0.0) {
                break;
            }
        }
        best
    }

    fn refine(&mut self, mut best: Trial) -> Trial {
        const MOST_FAILURES: usize = 250;
        let mut failures = 0;
        while best.miss > 0.0 && failures < MOST_FAILURES && self.goes_on() {
            // Looks give way to length only as the search runs out of better ideas.
            let haste = (failures as f64 / 60.0).min(1.0);
            let lean = (haste + best.off).min(1.0) * if best.too_long { -1.0 } else { 1.0 };
            let sketch = best.sketch.varied(best.off, lean, haste, &mut self.chooser);
            self.afford(best.sketch.steps_to_vary(best.off));
            // A move of someone's own jump has to be worth it.
            let gain =
                if self.order.freedom == Freedom::FewJumps { 0.5 + haste / 2.0 } else { 1.0 };
            match self.measure(sketch).filter(|trial| trial.miss < gain * best.miss) {
                Some(better) => (best, failures) = (better, failures / 2),
                None => failures += 1,
            }
        }
        best
    }

    fn afford(&mut self, steps: f64) -> Option<()> {
        self.budget.charge(steps).map_err(|error| self.fail(error)).ok()
    }

    /// Running out of work says less than any earlier failure.
    fn fail(&mut self, error: OddsError) {
        if !matches!((&self.failure, &error), (DesignError::Odds(_), OddsError::TooMuchWork(_))) {
            self.failure = error.into();
        }
    }

    fn measure(&mut self, sketch: Option<Sketch>) -> Option<Trial> {
        self.patience -= 300.0 * self.order.base.cells.max(100) as f64;
        let sketch = sketch?;
        // One board that is hard to solve must not take all that is left.
        let budget = self.budget.part(self.whole_budget.left() / 4.0);
        let guess = match self.guide.guess(&sketch.draft(&self.guide.base), &budget) {
            Ok(guess) => guess,
            Err(DesignError::Odds(error)) => {
                self.fail(error);
                return None;
            }
            Err(_) => return None,
        };
        self.patience -= guess.effort;
        let ratio = guess.mean / self.mean;
        let allowed = match self.order.freedom {
            _ if self.order.wanted().is_none() => 0.15,
            _ if guess.rounds.is_none() && !self.corrected => AIMED_AT_FIRST,
            Freedom::FewJumps => AIMED_WITH_FEW_MOVES,
            Freedom::Jumps | Freedom::JumpsAndSize => AIMED,
        };
        let tail = self.most_p90.zip(guess.rounds.as_ref());
        let dragging = tail.map_or(0.0, |(most, it)| (it.chance_over(most.floor()) - 0.1).max(0.0));
        let off = (ratio.ln().abs() - allowed).max(0.0);
        // A mean that is slightly off weighs little, or no move that trims the tail would be kept.
        let miss = off * (0.15 + 4.0 * off) + dragging;
        Some(Trial { sketch, guess, too_long: ratio > 1.0, off, miss })
    }
}

/// About a third of a second on 100 cells.
fn patience(order: &Order) -> f64 {
    3.5e8 * (order.base.cells as f64 / 400.0).max(1.0)
}

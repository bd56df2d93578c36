//! The search for a board of the right length.

use snl_core::{Model, Setup};

use super::sketch::{Chooser, Sketch};
use super::{DesignError, Order};
use crate::exact::solo::Solo;
use crate::{Length, error::MAX_WORK, race::race};

/// How near the mean gets before the search stops.
const AIMED: f64 = 0.003;

/// A sketch that was measured, as if there were no capture.
pub(super) struct Trial {
    sketch: Sketch,
    pub setup: Setup,
    pub rounds: Length,
    too_long: bool,
    /// How far its mean is from the order, as a share.
    off: f64,
    /// How far it is from the whole order; 0 if near enough.
    miss: f64,
}

pub(super) struct Search<'a> {
    order: &'a Order,
    empty: Sketch,
    chooser: Chooser,
    rounds: f64,
    most_p90: Option<f64>,
    /// Counted, not timed, so that a seed gives the same board on a slow machine.
    work_left: f64,
    failure: DesignError,
}

impl<'a> Search<'a> {
    pub(super) fn new(order: &'a Order) -> Result<Self, DesignError> {
        let empty = Sketch::new(order)?;
        let setup = empty.draft(order).check()?;
        let length = Solo::new(&Model::new(&setup)).length(Model::START)?;
        let work_left = budget(order);
        let natural = 0.9 * race(&vec![&length; order.players.len()]).0.mean();
        let natural = order.most_p90.map_or(natural, |most| natural.min(most / 1.6));
        let rounds = order.rounds.unwrap_or(natural);
        // Chasing a bound below the mean would only stretch the tail, so aim at the tightest usual.
        let most_p90 = order.most_p90.map(|most| if most > rounds { most } else { 1.3 * rounds });
        let (chooser, failure) = (Chooser::new(order.seed), DesignError::Crowded);
        Ok(Self { order, empty, chooser, rounds, most_p90, work_left, failure })
    }

    /// The best-looking of a few boards that meet the order, or else the nearest.
    pub(super) fn best_of_several(&mut self) -> Result<Trial, DesignError> {
        let wanted = (800 / self.order.base.cells as usize).clamp(1, 8);
        let (mut found, mut met) = (Vec::new(), 0);
        while met < wanted && self.work_left > 0.0 {
            found.extend(self.first_sketch().map(|trial| self.refine(trial)));
            // Looks are not worth the whole of the time that meeting the order is.
            self.work_left *= if met > 0 { 0.7 } else { 1.0 };
            met = found.iter().filter(|trial| trial.miss == 0.0).count();
        }
        let rank = |trial: &Trial| (trial.miss, trial.sketch.ugliness());
        let best = found.into_iter().min_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("no NaN"));
        best.ok_or_else(|| self.failure.clone())
    }

    /// Goes on from `trial`, now that its mean is known to need scaling by `mean` and its tail by `p90`.
    pub(super) fn correct(
        &mut self,
        trial: Trial,
        mean: f64,
        p90: f64,
    ) -> Result<Trial, DesignError> {
        self.rounds = trial.rounds.mean() * mean;
        self.most_p90 = self.most_p90.map(|_| trial.rounds.quantile(0.9) * p90);
        self.work_left = self.work_left.max(budget(self.order) / 4.0);
        let trial = self.measure(Some(trial.sketch)).ok_or_else(|| self.failure.clone())?;
        Ok(self.refine(trial))
    }

    /// Draws whole boards, leaning further to snakes or to ladders until the length is about right.
    fn first_sketch(&mut self) -> Option<Trial> {
        let (mut lean, mut best) = (0.0, None::<Trial>);
        for halvings in 1..=6 {
            let sketch = self.empty.filled(self.order, lean, &mut self.chooser);
            let trial = self.measure(sketch);
            lean += if trial.as_ref().is_none_or(|it| it.too_long) { -1.0 } else { 1.0 }
                / f64::from(1 << halvings);
            best = [best, trial].into_iter().flatten().min_by(|a, b| a.miss.total_cmp(&b.miss));
            if best.as_ref().is_some_and(|best| best.off < 0.05) {
                break;
            }
        }
        best
    }

    fn refine(&mut self, mut best: Trial) -> Trial {
        const PATIENCE: usize = 250;
        let mut failures = 0;
        while best.miss > 0.0 && failures < PATIENCE && self.work_left > 0.0 {
            // Looks give way to length only as the search runs out of better ideas.
            let haste = (failures as f64 / 60.0).min(1.0);
            let lean = (haste + best.off).min(1.0) * if best.too_long { -1.0 } else { 1.0 };
            let sketch = best.sketch.varied(best.off, lean, haste, &mut self.chooser);
            match self.measure(sketch).filter(|trial| trial.miss < best.miss) {
                Some(better) => (best, failures) = (better, failures / 2),
                None => failures += 1,
            }
        }
        best
    }

    fn measure(&mut self, sketch: Option<Sketch>) -> Option<Trial> {
        self.work_left -= 300.0 * self.order.base.cells.max(100) as f64;
        let sketch = sketch?;
        let setup = sketch.draft(self.order).check().ok()?;
        let model = Model::new(&setup);
        let solo = Solo::new(&model);
        let length = solo
            .length(Model::START)
            .inspect_err(|error| {
                (self.failure, self.work_left) =
                    (error.clone().into(), self.work_left - MAX_WORK / 4.0);
            })
            .ok()?;
        let transitions = model.states().len() * model.outcomes().len();
        self.work_left -=
            50.0 * transitions as f64 + (solo.work() + 100.0) * length.spans.len() as f64;
        let (rounds, _) = race(&vec![&length; self.order.players.len()]);
        let ratio = rounds.mean() / self.rounds;
        let allowed = if self.order.rounds.is_some() { AIMED } else { 0.15 };
        let dragging =
            self.most_p90.map_or(0.0, |most| (rounds.chance_over(most.floor()) - 0.1).max(0.0));
        let off = (ratio.ln().abs() - allowed).max(0.0);
        // A mean that is slightly off weighs little, or no move that trims the tail would be kept.
        let miss = off * (0.15 + 4.0 * off) + dragging;
        Some(Trial { sketch, setup, rounds, too_long: ratio > 1.0, off, miss })
    }
}

/// About a third of a second on 100 cells, and several seconds on 10,000.
fn budget(order: &Order) -> f64 {
    3.5e8 * (order.base.cells as f64 / 400.0).max(1.0)
}

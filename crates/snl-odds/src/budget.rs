//! How much work an answer may take.

use std::borrow::Borrow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::OddsError;

/// The work that one job may do, after which it gives up or settles for an estimate.
///
/// Work is counted in steps of about a third of a nanosecond, and never timed. So a slow machine
/// gives the same answers as a quick one, and no clock is needed. Clones draw on the same work.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use snl_core::{Draft, Model};
/// use snl_odds::{Budget, OddsError, Preview};
///
/// let model = Model::new(&Draft::classic().check()?);
/// let nobody_waits = AtomicBool::new(true);
/// let budget = Budget::preview().until(&nobody_waits);
/// assert_eq!(Preview::new(&model, 2, &budget), Err(OddsError::Stopped));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Budget<'a> {
    spent: Arc<AtomicU64>,
    limit: f64,
    stop: Option<Arc<dyn Borrow<AtomicBool> + Send + Sync + 'a>>,
    /// What the work is for, as a refusal names it.
    task: &'static str,
}

impl<'a> Budget<'a> {
    /// A budget of so many steps.
    pub fn new(steps: f64) -> Self {
        Self { spent: Arc::default(), limit: steps, stop: None, task: "the exact length" }
    }

    /// For figures that follow each change to a board: under a tenth of a second.
    pub fn preview() -> Self {
        Self::new(2e8)
    }

    /// For the chances in one position: about a sixth of a second.
    pub fn live() -> Self {
        Self::new(5e8)
    }

    /// For a board that someone is waiting for: under a second.
    pub fn design() -> Self {
        Self::new(1.7e9)
    }

    /// For a command: a few seconds.
    pub fn full() -> Self {
        Self::new(1e10)
    }

    /// The same budget, which also ends with [`OddsError::Stopped`] once `flag` is set.
    pub fn until(self, flag: impl Borrow<AtomicBool> + Send + Sync + 'a) -> Self {
        Self { stop: Some(Arc::new(flag)), ..self }
    }

    /// The steps taken so far.
    pub fn spent(&self) -> f64 {
        self.spent.load(Relaxed) as f64
    }

    pub(crate) fn left(&self) -> f64 {
        (self.limit - self.spent()).max(0.0).floor()
    }

    /// At most `steps` of what is left.
    pub(crate) fn part(&self, steps: f64) -> Self {
        Self { limit: self.limit.min(self.spent() + steps), ..self.clone() }
    }

    pub(crate) fn for_task(&self, task: &'static str) -> Self {
        Self { task, ..self.clone() }
    }

    /// Takes `steps` for work that is about to be done, or takes nothing and refuses.
    pub(crate) fn spend(&self, steps: f64) -> Result<(), OddsError> {
        if self.stop.as_deref().is_some_and(|flag| flag.borrow().load(Relaxed)) {
            return Err(OddsError::Stopped);
        }
        if steps > self.left() {
            return Err(self.refusal());
        }
        self.spent.fetch_add(steps as u64, Relaxed);
        Ok(())
    }

    /// Takes `steps` for work that is done already, and refuses if there were not so many.
    pub(crate) fn charge(&self, steps: f64) -> Result<(), OddsError> {
        self.spend(steps).inspect_err(|_| {
            self.spent.fetch_add(steps.min(self.left()) as u64, Relaxed);
        })
    }

    pub(crate) fn refusal(&self) -> OddsError {
        OddsError::TooMuchWork(self.task)
    }
}

/// `None` where only the work ran out, so that a cheaper method can be tried.
pub(crate) fn if_affordable<T>(result: Result<T, OddsError>) -> Result<Option<T>, OddsError> {
    match result {
        Err(OddsError::TooMuchWork(_)) => Ok(None),
        result => result.map(Some),
    }
}

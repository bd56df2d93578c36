//! Choosing the method: exact where the budget allows it, and otherwise simulated.

use snl_core::Model;

use crate::budget::if_affordable;
use crate::exact::{joint::Joint, solo::Solo};
use crate::race::{Race, race, turns_for_all_places};
use crate::simulate::{Sampler, Wanted};
use crate::{Budget, Estimate, Length, OddsError, features::Features, lineup::Lineup};

/// The exact methods that one game allows.
#[derive(Clone, Debug)]
pub(crate) struct Solver {
    solo: Solo,
    /// A lone token's turns from the state that the solver was made for.
    pub alone: Length,
    from: usize,
    tokens_meet: bool,
    joint: Option<Joint>,
}

/// How a game will go.
#[derive(Clone, Debug)]
pub(crate) struct Outlook {
    pub race: Race,
    /// Everyone's turns until the game is over, on average.
    pub turns: f64,
    /// The simulation behind `race`, if it is not exact.
    pub race_estimate: Option<Estimate>,
    /// The same for `turns`.
    pub turns_estimate: Option<Estimate>,
}

/// What to spend on a game whose tokens meet.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The most work that solving it is expected to take.
    pub joint_work: f64,
    pub sample: Wanted,
}

impl Solver {
    pub(crate) fn new(
        model: &Model,
        lineup: &Lineup,
        joint_work: f64,
        budget: &Budget,
    ) -> Result<Self, OddsError> {
        let (solo, from) = (Solo::new(model, budget)?, lineup.states[0]);
        let alone = solo.length(from, budget)?;
        let tokens_meet = Features::of(model, lineup.len()).tokens_meet();
        let turns = (lineup.len() * alone.spans.len()) as f64;
        let joint = tokens_meet.then(|| Joint::new(model, lineup.len(), joint_work / turns));
        let mut joint = joint.flatten();
        if let Some(checked) = joint.as_ref().map(|joint| joint.check_ends(&lineup.states, budget))
        {
            joint = if_affordable(checked)?.and(joint);
        }
        Ok(Self { solo, alone, from, tokens_meet, joint })
    }

    /// Roughly what [`race`](Self::race) takes for so many tokens; `None` if it cannot be had.
    pub(crate) fn work(&self, seats: usize) -> Option<f64> {
        let each_turn = match &self.joint {
            Some(joint) => joint.work(),
            None => (!self.tokens_meet).then(|| self.solo.work())?,
        };
        Some(each_turn * (seats * self.alone.spans.len()) as f64)
    }

    /// The game up to its first finish.
    pub(crate) fn race(&self, lineup: &Lineup, budget: &Budget) -> Result<Race, OddsError> {
        match &self.joint {
            Some(joint) => joint.race(&lineup.states, budget),
            None => self.apart(lineup, budget, race),
        }
    }

    /// Gives `then` each token's own turns, if those tell all.
    fn apart<T>(
        &self,
        lineup: &Lineup,
        budget: &Budget,
        then: impl FnOnce(&[&Length]) -> T,
    ) -> Result<T, OddsError> {
        if self.tokens_meet {
            return Err(budget.refusal());
        }
        let mut lengths = std::collections::BTreeMap::new();
        for &state in &lineup.states {
            if state != self.from && !lengths.contains_key(&state) {
                lengths.insert(state, self.solo.length(state, budget)?);
            }
        }
        let length = |state| lengths.get(state).unwrap_or(&self.alone);
        Ok(then(&lineup.states.iter().map(length).collect::<Vec<_>>()))
    }
}

impl Outlook {
    /// Solves what `solver` can within `exact`, and simulates the rest within `budget`.
    pub(crate) fn new(
        model: &Model,
        lineup: &Lineup,
        (solver, exact): (Option<&Solver>, &Budget),
        wanted: Wanted,
        budget: &Budget,
    ) -> Result<Self, OddsError> {
        let plays_on = lineup.plays_on(model);
        let solved = solver.map(|solver| {
            if plays_on && !solver.tokens_meet {
                let both =
                    |runners: &[&Length]| (race(runners), Some(turns_for_all_places(runners)));
                return solver.apart(lineup, exact, both);
            }
            let race = solver.race(lineup, exact)?;
            let turns = (!plays_on).then(|| race.turns());
            Ok((race, turns))
        });
        let solved = match if_affordable(solved.transpose())?.flatten() {
            Some((race, Some(turns))) => {
                return Ok(Self { race, turns, race_estimate: None, turns_estimate: None });
            }
            solved => solved.map(|(race, _)| race),
        };

        let alone = solver.map(|solver| &solver.alone);
        let estimate =
            Sampler::new(model, lineup, plays_on, alone, budget)?.sample(wanted, budget)?;
        Ok(Self {
            turns: estimate.turns(),
            race_estimate: solved.is_none().then(|| estimate.clone()),
            race: solved.unwrap_or_else(|| Race { rounds: estimate.length(), win: estimate.win() }),
            turns_estimate: Some(estimate),
        })
    }

    /// From the start, with a third of the budget for the exact methods.
    pub(crate) fn at_start(
        model: &Model,
        seats: usize,
        effort: Effort,
        budget: &Budget,
    ) -> Result<Self, OddsError> {
        let (lineup, exact) = (Lineup::at_start(seats), budget.part(budget.left() / 3.0));
        let solver = if_affordable(Solver::new(model, &lineup, effort.joint_work, &exact))?;
        Self::new(model, &lineup, (solver.as_ref(), &exact), effort.sample, budget)
    }
}

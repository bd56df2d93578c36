//! The quick measure that steers the search. It takes no account of captures or swaps.

use snl_core::{Draft, Model, ThirdExtra};

use super::{DesignError, Order};
use crate::exact::{elimination::Eliminated, solo::Solo};
use crate::features::{size, steps_to_build};
use crate::race::{race, turns_for_all_places};
use crate::{Budget, Length};

/// Above this many cells times throws, following a game turn by turn is too slow for a search.
const LARGE: f64 = 7000.0;

pub(super) struct Guide<'a> {
    order: &'a Order,
    /// What every board of the search has on it.
    pub base: Draft,
    /// Whether the mean of one token alone is enough to go by, once `scale` is known.
    rough: bool,
    /// The ordered kind of length over that mean.
    pub scale: Option<f64>,
}

/// A board's length by the guide.
pub(super) struct Guess {
    /// In turns for each player.
    pub mean: f64,
    /// The round of the first finish, unless the guess is rough.
    pub rounds: Option<Length>,
    /// What it counts for against the search's own patience.
    pub effort: f64,
}

impl<'a> Guide<'a> {
    pub(super) fn new(order: &'a Order) -> Self {
        let mut base = order.kept().without_questions();
        base.labels.clear();
        let throws = f64::from(base.dice.faces).powf(base.dice.count.into());
        let large = base.cells as f64 * throws > LARGE && order.wanted().is_some();
        // Remembering where each turn began makes a model many times larger, and changes little.
        let costly = large || base.dice.count > 1 && order.wanted().is_some();
        if costly && base.rules.third_extra == ThirdExtra::Cancel {
            base.rules.third_extra = ThirdExtra::Skip;
        }
        Self { order, base, rough: large && order.most_p90.is_none(), scale: None }
    }

    pub(super) fn is_rough(&self) -> bool {
        self.rough
    }

    pub(super) fn guess(&mut self, draft: &Draft, budget: &Budget) -> Result<Guess, DesignError> {
        let model = Model::of(draft)?;
        budget.charge(steps_to_build(&model))?;
        if let Some(scale) = self.scale {
            let mean = scale * Eliminated::of(&model, budget)?.mean()?;
            return Ok(Guess { mean, rounds: None, effort: 0.0 });
        }
        let solo = Solo::new(&model, budget)?;
        let alone = solo.length(Model::START, budget)?;
        budget.charge(300.0 * (alone.spans.len() * self.order.players.len()) as f64)?;
        let runners = vec![&alone; self.order.players.len()];
        let rounds = race(&runners).rounds;
        let mean = match self.order.counts_all_places() {
            true => turns_for_all_places(&runners) / runners.len() as f64,
            false => rounds.mean(),
        };
        self.scale = self.rough.then(|| mean / alone.mean());
        let effort = 50.0 * size(&model) + (solo.work() + 100.0) * alone.spans.len() as f64;
        Ok(Guess { mean, rounds: (!self.rough).then_some(rounds), effort })
    }
}

//! The quick measure that steers the search. It takes no account of captures or swaps.

use snl_core::{Draft, Model, ThirdExtra};

use super::{DesignError, Order};
use crate::exact::{elimination::Eliminated, solo::Solo};
use crate::features::{size, steps_to_build};
use crate::race::{race, turns_for_all_places};
use crate::{Budget, Length, OddsError, budget::if_affordable};

/// Above this many cells times throws, following a game turn by turn is too slow for a search.
const LARGE: f64 = 7000.0;

pub(super) struct Guide<'a> {
    order: &'a Order,
    /// What every board of the search has on it.
    pub base: Draft,
    /// Whether the mean of one token alone is enough to go by, once `scale` is known.
    rough: bool,
    /// The ordered kind of length over that mean.
    scale: Option<f64>,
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

/// The order on a size at which a board with no jumps is not far from the length.
pub(super) fn with_suitable_size(order: &Order, budget: &Budget) -> Result<Order, DesignError> {
    let (mut order, mut shrunk) = (order.clone(), false);
    let mut ratio = loop {
        let (cells, ratio) = (order.base.cells, bare_over_wanted(&order, budget)?);
        let other = match ratio {
            2.0.. => order.sizes().rfind(|&size| size < cells),
            ..0.4 if !shrunk => order.sizes().find(|&size| size > cells),
            _ => None,
        };
        let Some(other) = other else { break ratio };
        (order, shrunk) = (order.resized(other), other < cells);
    };
    // Each trial of a large board is dear, and its size sets its length better than its jumps do.
    if order.base.cells >= 400 && Guide::new(&order).rough {
        // On such a board the first to finish is not far ahead.
        ratio /= order.share_of_lone_game().sqrt();
        let side =
            (order.base.cells as f64 / ratio.clamp(0.4, 2.0)).sqrt().round().min(100.0) as i64;
        let resized = order.resized((side * side).max(order.sizes().next().unwrap_or(0)));
        let other = bare_over_wanted(&resized, budget)? / order.share_of_lone_game().sqrt();
        if other.ln().abs() < ratio.ln().abs() {
            return Ok(resized);
        }
    }
    Ok(order)
}

/// Roughly, the length with no new jumps over the ordered one.
fn bare_over_wanted(order: &Order, budget: &Budget) -> Result<f64, DesignError> {
    let model = Model::of(&Guide::new(order).base)?;
    budget.charge(steps_to_build(&model))?;
    let alone = match Eliminated::of(&model, budget).and_then(|it| it.mean()) {
        Err(OddsError::TooLong) => None,
        mean => if_affordable(mean)?,
    };
    let natural = alone.unwrap_or(f64::INFINITY) * order.share_of_lone_game();
    Ok(natural / order.wanted().unwrap_or(natural))
}

//! Choosing the size of a board.

use snl_core::{Draft, MAX_CELLS, Model};

use super::sketch::{Chooser, Sketch};
use super::{DesignError, Order, guide::Guide};
use crate::exact::elimination::Eliminated;
use crate::{Budget, OddsError, budget::if_affordable, features::steps_to_build};

/// The order on a size at which the jumps have little to make up for, and for a rough guide the
/// true length over one token's mean, if that was measured on the way.
pub(super) fn suited(order: &Order, budget: &Budget) -> Result<(Order, Option<f64>), DesignError> {
    if Guide::new(order).is_rough() {
        return any_square(order, budget);
    }
    let (mut order, mut shrunk) = (order.clone(), false);
    loop {
        let cells = order.base.cells;
        let bare = alone(&Guide::new(&order).base, budget)? * order.share_of_lone_game();
        let other = match bare / order.wanted().unwrap_or(bare) {
            2.0.. => order.sizes().rfind(|&size| size < cells),
            ..0.4 if !shrunk => order.sizes().find(|&size| size > cells),
            _ => None,
        };
        let Some(other) = other else { return Ok((order, None)) };
        (order, shrunk) = (order.resized(other), other < cells);
    }
}

/// The size to try next, when the nearest board was `ratio` times as long as the order.
pub(super) fn after_miss(order: &Order, ratio: f64) -> Option<Order> {
    let cells = order.base.cells;
    let other = if Guide::new(order).is_rough() {
        let side = (cells as f64 / ratio.clamp(0.3, 3.0)).sqrt().round() as i64;
        Some((side * side).min(MAX_CELLS.into()).max(order.sizes().next()?))
    } else if ratio < 1.0 {
        order.sizes().find(|&size| size > cells)
    } else {
        order.sizes().rfind(|&size| size < cells)
    };
    other.filter(|&other| other != cells).map(|other| order.resized(other))
}

/// Where each trial is dear there can be few, so the size itself has to be about right.
fn any_square(order: &Order, budget: &Budget) -> Result<(Order, Option<f64>), DesignError> {
    let (mut order, mut best, mut scale) = (order.clone(), None::<(f64, Order)>, None);
    let enough = 0.6 * budget.left();
    for _ in 0..5 {
        let (empty, base) = (Sketch::new(&order)?, Guide::new(&order).base);
        budget.charge(empty.steps_to_fill(&order))?;
        let usual = empty.filled(&order, 0.0, &mut Chooser::new(order.seed)).unwrap_or(empty);
        let alone = alone(&usual.draft(&base), budget).or_else(|_| alone(&base, budget))?;
        let over_wanted = |scale: Option<f64>| {
            alone * scale.unwrap_or(order.share_of_lone_game()) / order.wanted().unwrap_or(alone)
        };
        if scale.is_none() && (0.5..2.0).contains(&over_wanted(None)) {
            let measured = order.measure(&usual, &budget.part(budget.left() / 3.0));
            scale = measured.ok().map(|board| board.mean / alone);
            best = None;
        }
        let (ratio, off) = (over_wanted(scale), over_wanted(scale).ln().abs());
        best = best.filter(|(least, _)| *least <= off).or(Some((off, order.clone())));
        match after_miss(&order, ratio) {
            Some(other) if off > 0.08 && budget.left() > enough => order = other,
            Some(other) if off > 0.3 => return Ok((other, scale)),
            _ => break,
        }
    }
    Ok((best.map_or(order, |(_, order)| order), scale))
}

/// One token's mean turns; infinite if they are too many to work out.
fn alone(board: &Draft, budget: &Budget) -> Result<f64, DesignError> {
    let model = Model::of(board)?;
    budget.charge(steps_to_build(&model))?;
    Ok(match Eliminated::of(&model, budget).and_then(|it| it.mean()) {
        Err(OddsError::TooLong) => f64::INFINITY,
        mean => if_affordable(mean)?.unwrap_or(f64::INFINITY),
    })
}

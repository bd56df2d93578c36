//! Boards made to order, and boards fitted to a length.

use serde::Deserialize;
use snl_core::{DiceShape, Draft, Rules};
use snl_odds::{Budget, DesignError, Order};
use snl_words::message;

use crate::request::Teams;
use crate::setups::Described;
use crate::{Code, MOST_MINUTES, Refusal, Request};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Design {
    minutes: f64,
    players: Option<usize>,
    pace: Option<f64>,
    /// By default, the size that suits the length.
    cells: Option<i64>,
    #[serde(default)]
    dice: DiceShape,
    weights: Option<Vec<f64>>,
    #[serde(default)]
    rules: Rules,
    skill: Option<f64>,
    seed: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fit {
    setup: Draft,
    minutes: f64,
    players: Option<usize>,
    pace: Option<f64>,
    /// The start cells of the jumps that stay.
    #[serde(default)]
    keep: Vec<i64>,
    seed: Option<u64>,
}

pub(crate) fn design(request: &Request) -> Result<String, Refusal> {
    let Design { minutes, players, pace, cells, dice, weights, rules, skill, seed } =
        request.json()?;
    let minutes = in_range(minutes, request)?;
    let (players, pace) = request.teams(Teams { players, pace })?;
    let base = Draft { dice, weights, rules, skill, ..Draft::default() };
    let seed = seed.unwrap_or(request.seed);
    let order = match cells {
        None => Order::sized_for(base, players, minutes, pace, seed),
        Some(cells) => {
            let order = Order::new(Draft { cells, ..base }, players, seed);
            Order { minutes: Some(minutes), pace, ..order }
        }
    };
    fulfil(&order, request)
}

pub(crate) fn fit(request: &Request) -> Result<String, Refusal> {
    let Fit { setup, minutes, players, pace, keep, seed } = request.json()?;
    let minutes = in_range(minutes, request)?;
    let (players, pace) = request.teams(Teams { players, pace })?;
    fulfil(&Order::fit(setup, players, minutes, pace, keep, seed.unwrap_or(request.seed)), request)
}

fn in_range(minutes: f64, request: &Request) -> Result<f64, Refusal> {
    if minutes > 0.0 && minutes <= MOST_MINUTES {
        return Ok(minutes);
    }
    Err(request.refuse(Code::BadRequest, &message!("studio-minutes", most = MOST_MINUTES as usize)))
}

fn fulfil(order: &Order, request: &Request) -> Result<String, Refusal> {
    match order.design_within(&Budget::design().until(request.stop)) {
        Ok(design) => request.reply(&Described::new(&design.setup, request)),
        Err(DesignError::Base(faults)) => Err(request.faulty(&faults)),
        Err(error) => Err(request.refuse(Code::BadSetup, &error.message())),
    }
}

//! What a board looks like, how long it takes and who wins it.

use serde::{Deserialize, Serialize};
use snl_core::{Cell, Draft, Model};
use snl_draw::{Paper, Picture, SheetOptions};
use snl_odds::{Budget, OddsError};

use crate::setups::Described;
use crate::{Fault, Refusal, Request};

/// How long a set-up's games last.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Length {
    /// The mean round in which someone finishes.
    rounds: f64,
    /// The whole game, on average.
    minutes: f64,
    /// One game in ten takes fewer minutes than this.
    shortest: f64,
    /// One game in ten takes more minutes than this.
    longest: f64,
    /// False if it comes from a simulation.
    exact: bool,
}

/// The figures of a game. They are null if it cannot be analysed.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Figures {
    length: Option<Length>,
    /// Each seat's chance to finish first.
    win: Option<Vec<f64>>,
    /// The same as percentages that add up.
    shares: Option<Vec<String>>,
    /// Why something is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    note: Option<String>,
}

/// A set-up that can be played.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Preview {
    #[serde(flatten)]
    described: Described,
    #[cfg_attr(test, ts(type = "Picture"))]
    picture: Picture,
    #[serde(flatten)]
    figures: Figures,
}

/// A set-up that is being made, and may have faults.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Review {
    #[serde(flatten)]
    described: Described,
    /// Null if the board's size is impossible.
    #[cfg_attr(test, ts(type = "Picture | null"))]
    picture: Option<Picture>,
    #[serde(flatten)]
    figures: Figures,
    faults: Vec<Fault>,
    /// The cells whose labels would print too small to read.
    small_labels: Vec<Cell>,
    /// Only from `/effects`, the largest first.
    effects: Vec<Effect>,
}

/// What one jump does to one token's game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Effect {
    kind: &'static str,
    from: Cell,
    to: Cell,
    /// The turns that it adds. Null if without it a token might never finish.
    turns: Option<f64>,
}

/// How a board will be printed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Printing {
    paper: Paper,
    style: snl_draw::Style,
    poster: u8,
}

impl Printing {
    pub fn options(self) -> SheetOptions<'static> {
        let Self { paper, style, poster } = self;
        SheetOptions { paper, style, poster, kit: true, ..SheetOptions::default() }
    }
}

pub(crate) fn preview(request: &Request) -> Result<String, Refusal> {
    let setup = request.setup()?.setup;
    request.reply(&Preview {
        figures: figures(&Model::new(&setup), request)?,
        described: Described::new(&setup, request),
        picture: Picture::in_language(&setup, request.language),
    })
}

pub(crate) fn review(request: &Request) -> Result<String, Refusal> {
    review_with(request, |_| Ok((None, Vec::new())))
}

pub(crate) fn effects(request: &Request) -> Result<String, Refusal> {
    review_with(request, |model| {
        let budget = Budget::design().until(request.stop);
        let cells = snl_odds::cell_figures_within(model, &budget)?;
        let effect = |effect: &snl_odds::JumpEffect| Effect {
            kind: model.setup().board().item(effect.from).map_or("", |item| item.kind.name),
            from: effect.from,
            to: effect.to,
            turns: effect.turns_added(),
        };
        let effects = snl_odds::jump_effects_within(model, &budget)?.iter().map(effect).collect();
        Ok((Some(cells.iter().map(|cell| cell.landings).collect()), effects))
    })
}

/// The landings on each cell, and the jumps' effects.
type Study = (Option<Vec<f64>>, Vec<Effect>);

fn review_with(
    request: &Request,
    study: impl FnOnce(&Model) -> Result<Study, OddsError>,
) -> Result<String, Refusal> {
    let (draft, printing): (Draft, Printing) = (request.json()?, request.query()?);
    let sketch = |heat: Option<&[f64]>| Picture::sketch(&draft, request.language, heat).ok();
    let review = match Model::of(&draft) {
        Ok(model) => {
            let mut figures = figures(&model, request)?;
            let (heat, effects) = study(&model).unwrap_or_else(|error| {
                figures.note = Some(request.say(&error.message()));
                Study::default()
            });
            Review {
                described: Described::new(model.setup(), request),
                picture: sketch(heat.as_deref()),
                figures,
                faults: Vec::new(),
                small_labels: snl_draw::small_labels(model.setup(), &printing.options()),
                effects,
            }
        }
        Err(faults) => Review {
            picture: sketch(None),
            described: Described { setup: draft, rules: vec![], words: vec![], asks: false },
            figures: Figures::default(),
            faults: request.faulty(&faults).faults,
            small_labels: Vec::new(),
            effects: Vec::new(),
        },
    };
    request.reply(&review)
}

fn figures(model: &Model, request: &Request) -> Result<Figures, Refusal> {
    let (players, pace) = request.teams(request.query()?)?;
    let budget = Budget::preview().until(request.stop);
    Ok(match snl_odds::Preview::new(model, players.len(), &budget) {
        Ok(odds) => {
            let (minutes, rounds, exact) = (odds.minutes(pace), odds.rounds, odds.exact);
            let (minutes, shortest, longest) = (minutes.mean, minutes.p10, minutes.p90);
            Figures {
                length: Some(Length { rounds, minutes, shortest, longest, exact }),
                shares: Some(snl_odds::shares(&odds.win).iter().map(ToString::to_string).collect()),
                win: Some(odds.win),
                note: None,
            }
        }
        Err(error) => Figures { note: Some(request.say(&error.message())), ..Figures::default() },
    })
}

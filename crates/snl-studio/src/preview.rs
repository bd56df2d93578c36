//! What a board looks like, how long it takes and who wins it.

use serde::{Deserialize, Serialize};
use snl_core::{Cell, Draft, Model};
use snl_draw::{Paper, Picture, SheetOptions};
use snl_odds::OddsError;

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
                figures.note = Some(error.to_string());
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
    Ok(match snl_odds::Odds::new(model.setup(), &players) {
        Ok(odds) => {
            let (rounds, exact) = (odds.rounds.mean(), odds.estimate.is_none());
            let time = |rounds: f64| rounds * players.len() as f64 * pace / 60.0;
            let [shortest, longest] = [0.1, 0.9].map(|it| time(odds.rounds.quantile(it)));
            Figures {
                length: Some(Length { rounds, minutes: time(rounds), shortest, longest, exact }),
                shares: Some(odds.win.iter().map(|it| format!("{:.0}%", it * 100.0)).collect()),
                win: Some(odds.win),
                note: None,
            }
        }
        Err(error) => Figures { note: Some(error.to_string()), ..Figures::default() },
    })
}

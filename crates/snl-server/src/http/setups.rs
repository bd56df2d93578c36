//! Requests about set-ups: choosing one, and making a game of it.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use snl_core::{BUILT_IN, Players};

use super::extract::{Asked, Sent, parse, receive};
use super::{App, Reply, Shared};
use crate::gate::{Address, Allowance};
use crate::limits::{DESIGN_MINUTES, SETUP_BYTES};
use crate::wire::{BoardEntry, Code, Created, Described, Design, Length};
use crate::workshop;

type From = Extension<Address>;

#[derive(Deserialize)]
pub struct File {
    name: Option<String>,
}

#[derive(Deserialize)]
pub struct Table {
    players: Option<usize>,
}

pub async fn boards() -> Json<Vec<BoardEntry>> {
    let entries = BUILT_IN.iter().map(|board| BoardEntry {
        name: board.name.into(),
        about: board.about.into(),
        setup: board.draft(),
    });
    Json(entries.collect())
}

pub async fn create(State(app): Shared, from: From, body: Body) -> Reply {
    app.gate.spend(from.0, Allowance::Games)?;
    let shared = setup_in(&app, body).await?;
    let created = app.hall.create(&shared, Vec::new()).await?;
    let created = Created { warnings: shared.warnings.clone(), ..created };
    Ok((StatusCode::CREATED, Json(created)).into_response())
}

pub async fn read(State(app): Shared, from: From, Asked(file): Asked<File>, body: Body) -> Reply {
    #[derive(Serialize)]
    struct Read<'a> {
        #[serde(flatten)]
        described: Described,
        warnings: &'a [String],
    }
    app.gate.spend(from.0, Allowance::Studies)?;
    let bytes = receive(body, SETUP_BYTES).await?;
    let shared = app.hall.workshop.read(file.name.as_deref().or(Some("board")), &bytes).await?;
    Ok(Json(Read { described: (&shared.setup).into(), warnings: &shared.warnings }).into_response())
}

pub async fn preview(State(app): Shared, from: From, table: Asked<Table>, body: Body) -> Reply {
    #[derive(Serialize)]
    struct Preview<'a> {
        #[serde(flatten)]
        described: Described,
        picture: &'a RawValue,
        length: Option<Length>,
        #[serde(skip_serializing_if = "Option::is_none")]
        note: Option<String>,
    }
    app.gate.spend(from.0, Allowance::Studies)?;
    let (shared, workshop) = (setup_in(&app, body).await?, &app.hall.workshop);
    let length = workshop.length(&shared, players(table.0.players)?).await?;
    let picture = &*workshop.picture(shared.hash, shared.setup.clone()).await?;
    let (described, note) =
        ((&shared.setup).into(), length.as_ref().err().map(|it| it.to_string()));
    Ok(Json(Preview { described, picture, length: length.ok(), note }).into_response())
}

pub async fn design(State(app): Shared, from: From, Sent(wish): Sent<Design>) -> Reply {
    app.gate.spend(from.0, Allowance::Studies)?;
    let in_range = wish.minutes > 0.0 && wish.minutes <= DESIGN_MINUTES;
    Code::BadRequest
        .unless(in_range, format!("ask for over 0 and up to {DESIGN_MINUTES} minutes"))?;
    let players = players(wish.players)?;
    Ok(Json(Described::from(&app.hall.workshop.design(wish, players).await?)).into_response())
}

fn players(count: Option<usize>) -> Reply<Players> {
    Players::numbered(count.unwrap_or(2)).map_err(|faults| Code::BadRequest.because(faults).into())
}

async fn setup_in(app: &App, body: Body) -> Reply<Arc<workshop::Shared>> {
    let bytes = receive(body, SETUP_BYTES).await?;
    let keys: HashMap<String, IgnoredAny> = parse(&bytes)?;
    if keys.keys().any(|key| !["dice", "weights", "rules"].contains(&key.as_str())) {
        return Ok(app.hall.workshop.read(None, &bytes).await?);
    }
    // Added as text, so that the reader still sees a key that is given twice.
    let (board, comma) = (BUILT_IN[0].name, if keys.is_empty() { "" } else { "," });
    let rest = bytes.trim_ascii_start().strip_prefix(b"{").unwrap_or(b"}");
    let json = [format!(r#"{{"board":"{board}"{comma}"#).as_bytes(), rest].concat();
    Ok(app.hall.workshop.read(None, &json).await?)
}

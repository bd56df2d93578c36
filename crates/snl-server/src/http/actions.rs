//! Requests that make or change a game.

use std::sync::Arc;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use snl_core::Setup;
use snl_room::wire::{Action, Code, Play};
use snl_room::{NewGame, Request, Room};

use super::extract::{Client, InPath, idempotency_key, keys, receive};
use super::{App, Caller, Shared, respond, wrong_method};
use crate::boards::SentSetup;
use crate::failure::{Failure, Result};
use crate::limiter::Allowance;
use crate::limits::MESSAGE_BYTES;
use crate::random::random;
use crate::workers::Kind;
use snl_studio::SETUP_BYTES;

/// Makes a game that others can join.
pub async fn create(
    app: Shared,
    client: Caller,
    headers: HeaderMap,
    body: Body,
) -> Result<Response> {
    app.games.limiter.spend(client.address, Allowance::Games)?;
    let body = receive(body, SETUP_BYTES).await?;
    let repeat = idempotency_key(&headers, client.language)?;
    let sent = app.games.boards.read(client.address, body.clone(), client.language).await?;
    let make = move |setup: &Setup| Ok(NewGame::online(setup, repeat.as_ref(), &body, random()));
    store(&app, *client, sent, make).await
}

/// Makes a game on one device, which starts at once.
pub async fn play(app: Shared, client: Caller, headers: HeaderMap, body: Body) -> Result<Response> {
    let Client { address, language } = *client;
    app.games.limiter.spend(address, Allowance::Games)?;
    let body = receive(body, SETUP_BYTES + MESSAGE_BYTES).await?;
    let (repeat, play) = (idempotency_key(&headers, language)?, Play::parse(&body, language)?);
    let setup = Bytes::copy_from_slice(play.setup.get().as_bytes());
    let sent = app.games.boards.read(address, setup, language).await?;
    let make = move |setup: &Setup| {
        Ok(NewGame::on_device(setup, &play, repeat.as_ref(), &body, random(), language)?)
    };
    store(&app, *client, sent, make).await
}

async fn store(
    app: &App,
    client: Client,
    sent: Arc<SentSetup>,
    make: impl FnOnce(&Setup) -> Result<NewGame> + Send + 'static,
) -> Result<Response> {
    // Its secret and its key are hashes of the whole set-up, which may be large.
    let (setup, workers) = (sent.setup.clone(), &app.games.boards.workers);
    let game = workers.run_once(Kind::Check, client.address, move |_| make(&setup)).await??;
    app.games.create(client.address, &game, &sent, client.language).await?;
    Ok((StatusCode::CREATED, Json(game.created(sent.warnings.clone()))).into_response())
}

pub async fn act(
    State(app): Shared,
    client: Caller,
    InPath { game, name, .. }: InPath,
    headers: HeaderMap,
    body: Body,
) -> Result<Response> {
    let Client { address, language } = *client;
    if !Action::exists(&name) {
        let live = app.games.visit(address, &game).await?;
        return Err(match live.room.view(&name, &keys(&headers), language, live.age()) {
            Err(unknown) if unknown.error == Code::NotFound => unknown.into(),
            _ => wrong_method(),
        });
    }
    let body = receive(body, MESSAGE_BYTES).await?;
    let repeat = idempotency_key(&headers, language)?;
    let request = Request::parse(&name, keys(&headers), &body, repeat, language, random())?;
    if request.may_make_game() {
        app.games.limiter.spend(address, Allowance::Games)?;
    }
    // In a task of its own, so that the others hear of the event even if this client hangs up.
    let acting = tokio::spawn(async move {
        let decide = |room: &mut Room, now| Ok(room.decide(&request, now)?);
        let (live, applied) = app.games.change(Some(address), &game, decide).await?;
        respond(live.room.reply(&request, applied.as_ref()))
    });
    acting.await.map_err(|_| Failure::store_failed())?
}

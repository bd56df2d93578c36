//! Requests that only look at a game.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use fast_qr::convert::svg::SvgBuilder;

use super::extract::InPath;
use super::{App, Reply, Shared};
use crate::hall::History;
use crate::link::qr_code;
use crate::wire::{self, Chances, Code, Described, Share};
use snl_room::RoomConfig;

pub async fn state(State(app): Shared, game: InPath) -> Reply<Json<wire::State>> {
    Ok(Json(app.hall.visit(&game.room).await?.table.state()))
}

pub async fn setup(State(app): Shared, game: InPath) -> Reply<Json<Described>> {
    Ok(Json(Described::from(&charter(&app, &game).await?.setup)))
}

pub async fn picture(State(app): Shared, game: InPath) -> Reply {
    let setup = charter(&app, &game).await?.setup;
    Ok(Json(&*app.hall.workshop.picture(game.room.setup, setup).await?).into_response())
}

pub async fn chances(State(app): Shared, game: InPath) -> Reply<Json<Chances>> {
    let (seq, played) = {
        let table = &app.hall.visit(&game.room).await?.table;
        let played =
            table.game().map(|it| (it.setup().clone(), it.players().clone(), *it.position()));
        (table.seq(), played)
    };
    let found = match played {
        Some((setup, players, position)) => {
            app.hall.workshop.win(game.room.setup, setup, players, position).await?
        }
        None => None,
    };
    let (win, exact) = found.unzip();
    Ok(Json(Chances { seq, win, text: Vec::new(), exact: exact.unwrap_or(false) }))
}

pub async fn record(State(app): Shared, game: InPath) -> Reply {
    let history = History::new(&app.hall, game.room.number, charter(&app, &game).await?);
    let headers = [
        (header::CONTENT_TYPE, "application/jsonl; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"game.jsonl\""),
    ];
    Ok((headers, history.record().await?).into_response())
}

pub async fn share(State(app): Shared, game: InPath, headers: HeaderMap) -> Json<Share> {
    Json(link(&app, &game, &headers))
}

pub async fn qr(State(app): Shared, game: InPath, headers: HeaderMap) -> Reply {
    let code = qr_code(&link(&app, &game, &headers).url);
    let code =
        code.ok_or_else(|| Code::BadRequest.because("the link is too long for a QR code"))?;
    let svg = SvgBuilder::default().to_str(&code);
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg).into_response())
}

async fn charter(app: &App, game: &InPath) -> Reply<RoomConfig> {
    Ok(app.hall.visit(&game.room).await?.table.config().clone())
}

/// A client that lies in these headers spoils only the link that it gets itself.
fn link(app: &App, game: &InPath, headers: &HeaderMap) -> Share {
    let secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let host = headers.get("x-forwarded-host").or(headers.get(header::HOST));
    let host = host.and_then(|host| host.as_bytes().try_into().ok());
    let origin = app.links.origin(host.map(|host| (if secure { "https" } else { "http" }, host)));
    Share { url: format!("{}/g/{}", origin.url, game.id), ..origin }
}

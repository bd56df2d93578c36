//! Requests that only look at a game.

use axum::Json;
use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use fast_qr::convert::svg::SvgBuilder;
use futures_util::{StreamExt, TryStreamExt, stream};
use snl_room::wire::{Code, Refusal, Share};
use snl_room::{Recorder, Reply, View};
use snl_words::Language;

use super::extract::{Client, InPath, keys};
use super::{Caller, JSON, Shared, respond};
use crate::failure::{Failure, Result};
use crate::games::History;
use crate::link::qr_code;
use crate::store::PIECE;
use crate::workers::Kind;

pub async fn look(
    app: Shared,
    client: Caller,
    path: InPath,
    headers: HeaderMap,
) -> Result<Response> {
    let (Client { address, language }, boards, game) = (*client, &app.games.boards, &path.game);
    let view = {
        let live = app.games.visit(address, game).await?;
        live.room.view(&path.name, &keys(&headers), language, live.age())?
    };
    respond(match view {
        View::Ready(reply) => reply,
        View::Picture(setup) => {
            let picture = boards.picture(address, (game.setup, setup), language).await?;
            return Ok((JSON, picture).into_response());
        }
        View::Chances(job) => job.reply(boards.win(address, game.setup, &job).await?),
        View::Work(work) => boards.workers.run_once(Kind::Pick, address, |_| work()).await??,
        View::Record(recorder) => {
            return record(recorder, History::new(&app.games, game.number), language).await;
        }
    })
}

/// Sends a record a piece at a time, as fast as the client takes it.
async fn record(recorder: Box<Recorder>, history: History, language: Language) -> Result<Response> {
    type Rest = Option<(Box<Recorder>, History)>;
    async fn piece(
        (mut recorder, mut history): (Box<Recorder>, History),
        language: Language,
    ) -> Result<(Reply, Rest)> {
        for _ in 0..PIECE {
            match history.next().await? {
                Some(entry) => recorder.add(entry)?,
                None => return Ok((recorder.finish(language)?, None)),
            }
        }
        Ok((recorder.take(), Some((recorder, history))))
    }
    let (first, rest) = piece((recorder, history), language).await?;
    let rest = stream::try_unfold(rest, move |rest| async move {
        let Some(rest) = rest else { return Ok(None) };
        let (reply, rest) = piece(rest, language).await.map_err(|it| it.refusal(language))?;
        Ok::<_, Refusal>(Some((Bytes::from(reply.body), rest)))
    });
    Ok(respond(first)?.map(|first| {
        Body::from_stream(first.into_data_stream().chain(rest.map_err(axum::Error::new)))
    }))
}

/// A client that lies in its headers spoils only the link that it gets itself.
pub async fn share(app: Shared, path: InPath, headers: HeaderMap) -> Json<Share> {
    let secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let host = headers.get("x-forwarded-host").or(headers.get(header::HOST));
    let host = host.and_then(|host| host.as_bytes().try_into().ok());
    let origin = app.links.origin(host.map(|host| (if secure { "https" } else { "http" }, host)));
    Json(Share { url: format!("{}/g/{}", origin.url, path.id), ..origin })
}

pub async fn qr(app: Shared, path: InPath, headers: HeaderMap) -> Result<Response> {
    let too_long = || Failure::mistake(Code::BadRequest, "the link is too long for a QR code");
    let code = qr_code(&share(app, path, headers).await.url).ok_or_else(too_long)?;
    let svg = SvgBuilder::default().to_str(&code);
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg).into_response())
}

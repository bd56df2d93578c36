//! The parts of a request. Each is refused in the protocol's own form.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{FromRequestParts, Query, Request};
use axum::http::{HeaderMap, header, request::Parts};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::Deserialize;
use snl_room::wire::Code;
use snl_room::{IdempotencyKey, Keys};
use snl_words::{Language, message};
use tokio::time::timeout;

use super::{App, Connection};
use crate::failure::{Failure, Result};
use crate::games::OpenGame;
use crate::limiter::Address;
use crate::limits::CLIENT_WAIT;

/// Who is asking.
#[derive(Clone, Copy)]
pub struct Client {
    pub address: Address,
    pub language: Language,
}

impl Client {
    pub fn of(request: &Request, behind_proxy: bool) -> Self {
        #[derive(Deserialize)]
        struct Wish {
            language: String,
        }
        let connection = request.extensions().get::<Connection>().expect("the listener adds it");
        let forwarded = behind_proxy.then(|| forwarded_for(request.headers())).flatten();
        let wish =
            request.uri().query().and_then(|_| Query::<Wish>::try_from_uri(request.uri()).ok());
        let language = wish.and_then(|wish| wish.language.split(',').find_map(Language::find));
        Self {
            address: forwarded.unwrap_or(connection.peer).into(),
            language: language.unwrap_or(Language::ENGLISH),
        }
    }
}

/// The last address, which alone is the proxy's own word: the client may have sent the others.
/// Proxies write it with or without a port, and IPv6 with or without brackets.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    let with_port = last.parse().map(|address: SocketAddr| address.ip());
    with_port.or_else(|_| last.trim_matches(['[', ']']).parse()).ok()
}

/// What `/api/games/ID/NAME` names.
pub struct InPath {
    pub game: Arc<OpenGame>,
    pub id: String,
    /// Empty if the path ends with the id.
    pub name: String,
}

impl FromRequestParts<Arc<App>> for InPath {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        let client = parts.extensions.get::<Client>().expect("the guard adds it");
        let mut steps = parts.uri.path().split('/').skip(3).map(String::from);
        let (id, name) = (steps.next().unwrap_or_default(), steps.next().unwrap_or_default());
        Ok(Self { game: app.games.find(client.address, &id).await?, id, name })
    }
}

/// The bearer's keys, which may be none.
pub fn keys(headers: &HeaderMap) -> Keys {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    let bearer = value.and_then(|value| value.trim().split_once(' '));
    Keys::parse(
        bearer.filter(|it| it.0.eq_ignore_ascii_case("bearer")).map_or("", |it| it.1.trim()),
    )
}

pub fn idempotency_key(headers: &HeaderMap, language: Language) -> Result<Option<IdempotencyKey>> {
    let Some(value) = headers.get("idempotency-key") else { return Ok(None) };
    Ok(Some(IdempotencyKey::new(value.to_str().unwrap_or_default(), language)?))
}

/// A body of at most `most` bytes, whatever its content type says.
pub async fn receive(body: Body, most: usize) -> Result<Bytes> {
    match timeout(CLIENT_WAIT, Limited::new(body, most).collect()).await {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => {
            Err(Failure::Server(Code::TooLarge, message!("server-too-large", size = most >> 10)))
        }
        Ok(Err(_)) => {
            Err(Failure::mistake(Code::BadRequest, "the body was cut off; send it again"))
        }
        Err(_) => Err(Failure::Server(Code::TooSlow, message!("server-too-slow"))),
    }
}

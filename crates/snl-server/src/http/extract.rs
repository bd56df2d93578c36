//! The parts of a request. Each is refused in the protocol's own form.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::{header, request::Parts};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::{App, Refused, Reply};
use crate::limits::{CLIENT_WAIT, MESSAGE_BYTES};
use crate::room::Room;
use crate::wire::Code;
use snl_room::Digest;

/// The game that the path names.
pub struct InPath {
    pub id: String,
    pub room: Arc<Room>,
}

impl FromRequestParts<Arc<App>> for InPath {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let id = Path::<String>::from_request_parts(parts, app).await;
        let id = id.map(|Path(id)| id).unwrap_or_default();
        Ok(Self { room: app.hall.room(&id).await?, id })
    }
}

/// The hash of the bearer's key.
pub struct Key(pub Digest);

impl<S: Sync> FromRequestParts<S> for Key {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
        match value.and_then(|value| value.trim().split_once(' ')) {
            Some((scheme, key)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(Digest::of(key.trim())))
            }
            _ => Err(Code::NoKey.because("send your key as `Authorization: Bearer KEY`").into()),
        }
    }
}

/// The query string.
pub struct Asked<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Asked<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        let query = Query::try_from_uri(&parts.uri).map_err(|it| Code::BadRequest.because(it))?;
        Ok(Self(query.0))
    }
}

/// A small JSON body, whatever its content type says.
pub struct Sent<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Sent<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, _: &S) -> Reply<Self> {
        parse(&receive(request.into_body(), MESSAGE_BYTES).await?).map(Self)
    }
}

/// Reads a JSON object. No bytes at all count as an empty one.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Reply<T> {
    let bytes = if bytes.is_empty() { b"{}" } else { bytes.trim_ascii_start() };
    Code::BadRequest.unless(bytes.starts_with(b"{"), "send a JSON object")?;
    serde_json::from_slice(bytes).map_err(|error| {
        Code::BadRequest.because(format_args!("that JSON will not do: {error}")).into()
    })
}

pub async fn receive(body: Body, most: usize) -> Reply<Bytes> {
    match timeout(CLIENT_WAIT, Limited::new(body, most).collect()).await {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => {
            Err(Code::TooLarge.because(format_args!("the body is over {} KiB", most >> 10)).into())
        }
        Ok(Err(_)) => Err(Code::BadRequest.because("the body was cut off; send it again").into()),
        Err(_) => {
            Err(Code::TooSlow.because("the body took too long to arrive; send it again").into())
        }
    }
}

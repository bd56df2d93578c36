//! The browser game's files, which are part of the binary, and the operator's two pages.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use snl_web::Page;

use super::{Caller, Shared, not_found};
use crate::failure::Result;
use snl_room::wire::Code;

pub async fn index(headers: HeaderMap) -> Result<Response> {
    embedded("index.html", &headers)
}

/// The page explains a bad link itself, and the status tells scripts.
pub async fn game(
    State(app): Shared,
    client: Caller,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response> {
    // A link copied from a sentence may have brought its full stop along.
    let rest = uri.path().strip_prefix("/g/").unwrap_or_default();
    let id = rest.split(|it: char| !it.is_ascii_alphanumeric()).next().unwrap_or_default();
    match app.games.find(client.address, id).await {
        Err(failure) if failure.code() == Code::NoGame => {
            Ok((StatusCode::NOT_FOUND, index(HeaderMap::new()).await).into_response())
        }
        _ => index(headers).await,
    }
}

pub async fn file(uri: Uri, headers: HeaderMap) -> Result<Response> {
    embedded(uri.path().trim_start_matches("/web/"), &headers)
}

pub async fn health(State(app): Shared) -> Result<&'static str> {
    app.games.store.check_health().await?;
    Ok("ok\n")
}

pub async fn metrics(State(app): Shared) -> impl IntoResponse {
    let metrics = &app.metrics;
    metrics.rooms.set(app.games.count() as i64);
    metrics.sockets.set(app.games.limiter.sockets.total() as i64);
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, kind)], metrics.text())
}

fn embedded(name: &str, headers: &HeaderMap) -> Result<Response> {
    let file = Page::served(name).ok_or_else(not_found)?;
    // Weak, since the compressed file has it too.
    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    // Browsers ask for the icon again whenever the address changes.
    let lasting = if name.ends_with(".svg") { "max-age=86400" } else { "no-cache" };
    let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, lasting)];
    let parsed: ETag = tag.parse().expect("hexadecimal in quotes is a tag");
    if headers.typed_get::<IfNoneMatch>().is_some_and(|known| !known.precondition_passes(&parsed)) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let kind = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    Ok((caching, [(header::CONTENT_TYPE, kind)], file.data).into_response())
}

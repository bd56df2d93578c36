//! Requests that are about no game: boards, their previews and designs, and the page's words.

use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use snl_studio::{Cost, Route};

use super::extract::receive;
use super::{Caller, JSON, Shared, not_found, wrong_method};
use crate::failure::Result;
use crate::limiter::Allowance;

pub async fn answer(app: Shared, client: Caller, request: Request) -> Result<Response> {
    let (head, body) = request.into_parts();
    let route =
        head.uri.path().strip_prefix("/api/").and_then(Route::find).ok_or_else(not_found)?;
    if head.method != route.method && (head.method != "HEAD" || route.method != "GET") {
        return Err(wrong_method());
    }
    match route.cost {
        Cost::Free => {}
        Cost::Light => app.games.limiter.spend(client.address, Allowance::LightWork)?,
        Cost::Heavy => app.games.limiter.spend(client.address, Allowance::HeavyWork)?,
    }
    let asked =
        (head.uri.query().unwrap_or_default().into(), receive(body, route.most_bytes).await?);
    let json = app.games.boards.answer(client.address, route, asked, client.language).await?;
    Ok((JSON, json).into_response())
}

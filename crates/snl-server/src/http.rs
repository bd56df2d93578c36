//! The HTTP interface: its routes, and what holds for every request.

mod actions;
mod extract;
mod pages;
mod socket;
mod studio;
mod views;

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Extension, Json, Router};
use snl_room::wire::Code;
use snl_words::Language;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};
use tower_http::csrf::CsrfLayer;

use crate::failure::{Failure, Result};
use crate::games::Games;
use crate::limiter::{Allowance, Permit};
use crate::link::Links;
use crate::metrics::Metrics;
use extract::Client;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";

/// Sent with every reply, unless it has its own.
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A page's address lets anyone into its game. `no-referrer` can hide a post's `Origin` too.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

const JSON: [(HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/json")];

pub struct App {
    pub games: Arc<Games>,
    pub metrics: Metrics,
    pub links: Links,
    pub behind_proxy: bool,
}

/// The connection that a request came by. It counts as open while any clone lives.
#[derive(Clone)]
pub struct Connection {
    pub peer: IpAddr,
    pub _permit: Arc<Permit>,
}

type Shared = State<Arc<App>>;
type Caller = Extension<Client>;

pub fn router(app: Arc<App>) -> Router {
    // Otherwise any web page could fill the disk of a server on its visitor's machine.
    let same_origin = CsrfLayer::new().with_rejection_response(|_| {
        Failure::mistake(Code::NotAllowed, "other sites cannot post here").into_response()
    });
    let public = app.links.public_url.as_ref();
    let with_public = public.and_then(|url| same_origin.clone().add_trusted_origin(url).ok());
    let worth_compressing = SizeAbove::new(512).and(NotForContentType::const_new("font/"));
    Router::new()
        .route("/", get(pages::index))
        .route("/g", get(pages::game))
        .route("/g/", get(pages::game))
        .route("/g/{*id}", get(pages::game))
        .route("/web/{*file}", get(pages::file))
        .route("/healthz", get(pages::health))
        .route("/metrics", get(pages::metrics))
        .route("/api/{route}", any(studio::answer))
        .route("/api/play", post(actions::play))
        .route("/api/games", post(actions::create))
        .route("/api/games/{id}", get(views::look))
        .route("/api/games/{id}/{name}", get(views::look).post(actions::act))
        .route("/api/games/{id}/share", get(views::share))
        .route("/api/games/{id}/qr.svg", get(views::qr))
        .route("/api/games/{id}/events", get(socket::open))
        .fallback(async || not_found())
        .method_not_allowed_fallback(async || wrong_method())
        .layer(with_public.unwrap_or(same_origin))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard))
        .layer(CompressionLayer::new().compress_when(worth_compressing))
        .with_state(app)
}

async fn guard(State(app): Shared, mut request: Request, next: Next) -> Response {
    let client = Client::of(&request, app.behind_proxy);
    request.extensions_mut().insert(client);
    let mut response = match app.games.limiter.spend(client.address, Allowance::Requests) {
        Ok(()) => next.run(request).await,
        Err(failure) => failure.into_response(),
    };
    if let Some(failure) = response.extensions_mut().remove::<Failure>() {
        app.metrics.refused(failure.code());
        let allowed = response.headers_mut().remove(header::ALLOW);
        response = refuse(failure, client.language);
        response.headers_mut().extend(allowed.map(|methods| (header::ALLOW, methods)));
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    // Only a document is bound by the policies, which are longer than many a reply.
    let kind = response.headers().get(header::CONTENT_TYPE).map(HeaderValue::as_bytes);
    let inert: [&[u8]; 4] = [b"application/json", b"text/javascript", b"text/css", b"font/"];
    if kind.is_some_and(|kind| inert.iter().any(|start| kind.starts_with(start))) {
        response.headers_mut().remove(header::CONTENT_SECURITY_POLICY);
        response.headers_mut().remove(header::REFERRER_POLICY);
    }
    response
}

impl IntoResponse for Failure {
    /// Only [`guard`] knows the client's language, so it writes the reply.
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}

fn refuse(failure: Failure, language: Language) -> Response {
    let advice = match failure.code() {
        Code::NoKey => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
        Code::RateLimited | Code::Busy => Some([(header::RETRY_AFTER, "6")]),
        Code::StoreFailed => Some([(header::RETRY_AFTER, "1")]),
        _ => None,
    };
    let status = status(failure.code().status());
    match failure {
        Failure::Studio(with_faults) => (status, Json(with_faults)).into_response(),
        _ => (status, advice, Json(failure.refusal(language))).into_response(),
    }
}

/// A room's reply, as HTTP.
fn respond(reply: snl_room::Reply) -> Result<Response> {
    let download = reply
        .file_name
        .map(|name| [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))]);
    let kind = [(header::CONTENT_TYPE, reply.content_type)];
    Ok((status(reply.status), kind, download, reply.body).into_response())
}

fn status(number: u16) -> StatusCode {
    StatusCode::from_u16(number).expect("the protocol has only real statuses")
}

fn not_found() -> Failure {
    Failure::mistake(Code::NotFound, "there is nothing at that path")
}

fn wrong_method() -> Failure {
    Failure::mistake(Code::WrongMethod, "that path takes another method")
}

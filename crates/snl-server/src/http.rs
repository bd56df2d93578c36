//! The HTTP interface: its routes, and what holds for every request.

mod extract;
mod games;
mod pages;
mod setups;
mod socket;
mod views;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};
use tower_http::csrf::CsrfLayer;

use crate::gate::{Address, Allowance, Gate, Pass};
use crate::hall::Hall;
use crate::link::Links;
use crate::wire::{Code, Refusal};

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

pub struct App {
    pub hall: Arc<Hall>,
    pub gate: Gate,
    pub links: Links,
    pub behind_proxy: bool,
}

/// The connection that a request came by. It counts as open while any clone lives.
#[derive(Clone)]
pub struct Connection {
    pub peer: IpAddr,
    pub _pass: Arc<Pass>,
}

type Shared = State<Arc<App>>;
type Reply<T = Response> = Result<T, Refused>;

/// A refusal on its way to a client.
pub struct Refused(Refusal);

impl<E: Into<Refusal>> From<E> for Refused {
    fn from(refusal: E) -> Self {
        Self(refusal.into())
    }
}

pub fn router(app: Arc<App>) -> Router {
    // Otherwise any web page could fill the disk of a server on its visitor's machine.
    let same_origin = CsrfLayer::new().with_rejection_response(|_| {
        Refused(Code::NotAllowed.because("other sites cannot post here")).into_response()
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
        .route("/api/boards", get(setups::boards))
        .route("/api/read", post(setups::read))
        .route("/api/design", post(setups::design))
        .route("/api/preview", post(setups::preview))
        .route("/api/games", post(setups::create))
        .route("/api/games/{id}", get(views::state))
        .route("/api/games/{id}/setup", get(views::setup))
        .route("/api/games/{id}/picture", get(views::picture))
        .route("/api/games/{id}/chances", get(views::chances))
        .route("/api/games/{id}/share", get(views::share))
        .route("/api/games/{id}/qr.svg", get(views::qr))
        .route("/api/games/{id}/record", get(views::record))
        .route("/api/games/{id}/events", get(socket::open))
        .route("/api/games/{id}/players", post(games::join))
        .route("/api/games/{id}/computers", post(games::seat_computer))
        .route("/api/games/{id}/remove", post(games::remove))
        .route("/api/games/{id}/start", post(games::start))
        .route("/api/games/{id}/roll", post(games::roll))
        .route("/api/games/{id}/undo", post(games::undo))
        .route("/api/games/{id}/vote", post(games::vote))
        .route("/api/games/{id}/hand-over", post(games::hand_over))
        .route("/api/games/{id}/take-back", post(games::take_back))
        .route("/api/games/{id}/leave", post(games::leave))
        .route("/api/games/{id}/rematch", post(games::rematch))
        .fallback(async || Refused(Code::NotFound.because("there is nothing at that path")))
        .method_not_allowed_fallback(async || {
            Refused(Code::WrongMethod.because("that path takes another method"))
        })
        .layer(with_public.unwrap_or(same_origin))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard))
        .layer(CompressionLayer::new().compress_when(worth_compressing))
        .with_state(app)
}

async fn guard(State(app): Shared, mut request: Request, next: Next) -> Response {
    let mut response = match admit(&app, &request) {
        Ok(address) => {
            request.extensions_mut().insert(address);
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    if let Some(&code) = response.extensions().get::<Code>() {
        app.hall.metrics.refused(code);
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(app: &App, request: &Request) -> Reply<Address> {
    let (headers, connection) = (request.headers(), request.extensions().get::<Connection>());
    // Only the last address is the proxy's own word: the client may have sent the others.
    let forwarded =
        headers.get_all("x-forwarded-for").iter().next_back().filter(|_| app.behind_proxy);
    let forwarded = forwarded.and_then(|list| client(list.to_str().ok()?.rsplit(',').next()?));
    let address = forwarded.unwrap_or(connection.expect("the listener adds it").peer).into();
    app.gate.spend(address, Allowance::Requests)?;
    Ok(address)
}

/// An address as proxies write it: with or without a port, and IPv6 with or without brackets.
fn client(text: &str) -> Option<IpAddr> {
    let with_port = text.trim().parse().map(|it: SocketAddr| it.ip());
    with_port.or_else(|_| text.trim().trim_matches(['[', ']']).parse()).ok()
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let code = self.0.error;
        let status = StatusCode::from_u16(code.status()).expect("every code has a real status");
        let advice = match code {
            Code::NoKey => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            Code::RateLimited | Code::Busy => Some([(header::RETRY_AFTER, "6")]),
            Code::StoreFailed => Some([(header::RETRY_AFTER, "1")]),
            _ => None,
        };
        (status, advice, axum::Extension(code), Json(self.0)).into_response()
    }
}

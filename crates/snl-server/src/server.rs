//! The listener: it accepts connections, bounds them, and stops cleanly.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use std::{future::Future, io};

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio::time::{interval, sleep, timeout};

use crate::boards::Boards;
use crate::games::{Games, Pace};
use crate::http::{self, App, Connection};
use crate::limiter::Limiter;
use crate::limits;
use crate::link::{Links, qr_code};
use crate::metrics::Metrics;
use crate::store::{Database, Store, StoreError};
use crate::workers::Workers;

/// How to run a server.
#[derive(Clone)]
pub struct Config {
    /// Where to listen. Port 0 takes a free one.
    pub bind: SocketAddr,
    /// Where to keep games.
    pub database: Database,
    /// What share links begin with, if not the address that the host's browser used.
    pub public_url: Option<String>,
    /// Whether to believe the last address in `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// Whether the limits on one address apply.
    pub rate_limit: bool,
    /// How long to wait for things.
    pub pace: Pace,
}

impl Config {
    /// A server that faces its clients directly, with the usual limits and pace.
    pub fn new(bind: SocketAddr, database: Database) -> Self {
        let [computer, patience, idle] = [2, 60, 60].map(Duration::from_secs);
        let pace = Pace { computer, patience, idle };
        Self { bind, database, public_url: None, behind_proxy: false, rate_limit: true, pace }
    }
}

/// Why a server does not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The address is taken, or is not this machine's.
    #[error("cannot listen on {0}: {1}; choose another address or port with --bind")]
    Bind(SocketAddr, io::Error),
    /// The database cannot be used.
    #[error("cannot keep games in {0}: {1}")]
    Store(String, StoreError),
}

/// A server that has its port and its database, and is ready to [`run`](Self::run).
pub struct Server {
    listener: TcpListener,
    app: Arc<App>,
}

impl Server {
    /// Opens the database and takes the port.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let (listening, listener) =
            listen(config.bind).map_err(|error| StartError::Bind(config.bind, error))?;
        let (metrics, name) = (Metrics::new(), config.database.to_string());
        let store = Store::open(config.database, metrics.clone()).await;
        let store = store.map_err(|error| StartError::Store(name, error))?;
        let public_url = config.public_url.map(|url| url.trim_end_matches('/').to_owned());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let boards = Boards::new(Workers::new(cores, metrics.clone()));
        let limiter = Limiter::new(config.rate_limit, config.behind_proxy, most_connections());
        let app = App {
            games: Games::new(store, boards, limiter, config.pace).into(),
            metrics,
            links: Links { listening, public_url },
            behind_proxy: config.behind_proxy,
        };
        Ok(Self { listener, app: app.into() })
    }

    /// The start page, for a browser on this machine.
    pub fn local_url(&self) -> String {
        format!("http://{}", self.app.links.local_address())
    }

    /// The start page for other devices, the likeliest first; none if they cannot reach it.
    pub fn outer_urls(&self) -> Vec<String> {
        let links = &self.app.links;
        let found = || links.outer_addresses().iter().map(|it| format!("http://{it}")).collect();
        links.public_url.clone().map_or_else(found, |url| vec![url])
    }

    /// The first of [`outer_urls`](Self::outer_urls) as a QR code for a terminal.
    pub fn qr_code(&self) -> Option<String> {
        Some(qr_code(self.outer_urls().first()?)?.to_str())
    }

    /// Serves until `stop` is done, then finishes the requests under way and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, app } = self;
        let upkeep = tokio::spawn(Arc::clone(&app.games).keep_up());
        let (router, stopping) = (http::router(Arc::clone(&app)), watch::Sender::new(()));
        let (mut stop, mut tidy) = (pin!(stop), interval(Duration::from_secs(60)));
        loop {
            tokio::select! {
                accepted = listener.accept() => match accepted {
                    Ok((stream, peer)) => {
                        let permit = app.games.limiter.connections.admit(peer.ip().into());
                        let Some(permit) = permit else { continue };
                        let connection = Connection { peer: peer.ip(), _permit: permit.into() };
                        tokio::spawn(serve(stream, connection, router.clone(), stopping.subscribe()));
                    }
                    Err(error) => {
                        tracing::warn!(%error, "cannot accept a connection");
                        sleep(Duration::from_millis(50)).await;
                    }
                },
                _ = tidy.tick() => app.games.limiter.tidy(),
                () = &mut stop => break,
            }
        }

        tracing::info!("stopping");
        drop(listener);
        stopping.send_replace(());
        let drained = async {
            while app.games.limiter.connections.total() > 0 {
                app.games.dismiss_all().await;
                sleep(Duration::from_millis(20)).await;
            }
        };
        let _ = timeout(limits::SHUTDOWN_WAIT, drained).await;
        upkeep.abort();
        let _ = timeout(limits::SHUTDOWN_WAIT, app.games.store.close()).await;
    }
}

fn listen(address: SocketAddr) -> io::Result<(SocketAddr, TcpListener)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart every client comes back at once.
    Ok((socket.local_addr()?, socket.listen(4096)?))
}

/// Asks the system for enough open files, and leaves some of them to the database.
fn most_connections() -> usize {
    const SPARE: usize = 64;
    let wanted = limits::CONNECTIONS + SPARE;
    let files = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |it| it as usize);
    files.min(wanted).saturating_sub(SPARE).max(1)
}

/// Answers one connection's requests. A WebSocket leaves this for a task of its own.
async fn serve(stream: TcpStream, from: Connection, router: Router, mut stop: watch::Receiver<()>) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(from.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::CLIENT_WAIT)
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(limits::CONNECTION_LIFE, stop.changed()) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(2 * limits::CLIENT_WAIT, connection).await;
}

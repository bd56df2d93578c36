use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use snl_server::{Config, Database, Server};
use snl_terminal::{OwnServer, data_folder, remote::Link};
use tokio::sync::oneshot;

use crate::args::{guest::GuestArgs, setup::SetupArgs};
use crate::output;

/// The same each time if it is free, so that a family's bookmark and firewall rule still hold.
const USUAL_PORT: u16 = 8080;

/// Make an online game and sit down in it; others join by its link or QR code
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl host --name Ann\n  snl host quiz.toml --watch\n  \
                        snl host --server https://snl.example.org")]
pub struct Args {
    /// Make the game on this server [default: serve it from here, on the local network]
    #[arg(long, value_name = "URL", value_parser = Link::server)]
    server: Option<Link>,
    /// Where to listen when serving it from here [default: 0.0.0.0:8080, or else a free port]
    #[arg(long, value_name = "ADDRESS:PORT", conflicts_with = "server")]
    bind: Option<SocketAddr>,
    #[command(flatten)]
    guest: GuestArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

pub fn run(Args { server, bind, guest, setup }: Args) -> Result<()> {
    let (setup, mut app) = (setup.load()?, guest.screen.app(false));
    let name = (!guest.watch).then(|| guest.name()).transpose()?;
    let (mut admission, _server) = app.open_lobby(&setup, server, bind, guest.ca.as_deref())?;
    if let Some(name) = name {
        guest.sit(&mut admission, name)?;
    }
    app.join(admission, output::warnings())
}

/// Starts a server on a thread of its own. Each port has its own database, so that two can run.
pub fn serve(bind: Option<SocketAddr>) -> Result<OwnServer> {
    let address = match bind {
        Some(address) if address.port() != 0 => address,
        Some(address) => TcpListener::bind(address)?.local_addr()?,
        None => {
            let ports = [USUAL_PORT, 0].map(|port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)));
            TcpListener::bind(&ports[..])?.local_addr()?
        }
    };
    let file = data_folder::made("hosted")?.join(format!("{}.db", address.port()));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let server = runtime.block_on(Server::start(Config::new(address, Database::Sqlite(file))))?;
    let (url, (stop, stopped)) = (server.local_url(), oneshot::channel());
    let thread = thread::spawn(move || {
        runtime.block_on(server.run(async { drop(stopped.await) }));
        // An analysis that nobody waits for any more need not finish.
        runtime.shutdown_background();
    });
    Ok(OwnServer { url, address, running: Box::new(Running(Some((stop, thread)))) })
}

/// Stops the server when it is dropped, and waits for it to close its database.
struct Running(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Drop for Running {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

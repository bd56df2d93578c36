use std::io;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::{thread::available_parallelism, time::Duration};

use anyhow::Result;
use snl_server::{Config, Pace, Server};
use tokio::runtime::Builder;
use tracing_subscriber::filter::LevelFilter;

use crate::args::database::DatabaseArgs;
use crate::output;

/// Host online games, for browsers and for `snl join`
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  snl serve --lan\n  snl serve --database postgres://snl@db/snl"
)]
pub struct Args {
    /// Where to listen; port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080", value_parser = address)]
    bind: SocketAddr,
    /// Let in other devices on your network, and print a link and a QR code for them
    #[arg(long)]
    lan: bool,
    #[command(flatten)]
    database: DatabaseArgs,
    /// What shared links begin with, such as https://snl.example.org
    #[arg(long, value_name = "URL", value_parser = origin)]
    public_url: Option<String>,
    /// Take each client's address from the X-Forwarded-For of your reverse proxy
    #[arg(long)]
    behind_proxy: bool,
    /// Lift the limits on one address, for load tests
    #[arg(long)]
    no_rate_limit: bool,
    /// How long a computer player takes to roll
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    computer_delay: Duration,
    /// How long a game waits before any player may hand the mover's seat to the computer
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    patience: Duration,
    /// How long a game that nobody has open stays in memory
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    idle: Duration,
    /// The least that is logged to standard error: off, error, warn or info
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
}

pub fn run(args: Args) -> Result<()> {
    let logger = tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(args.log);
    logger.with_target(false).log_internal_errors(false).init();
    let config = Config {
        bind: match args.bind {
            bind if args.lan && bind.ip().is_loopback() => {
                (Ipv4Addr::UNSPECIFIED, bind.port()).into()
            }
            bind => bind,
        },
        database: args.database.chosen()?,
        public_url: args.public_url,
        behind_proxy: args.behind_proxy,
        rate_limit: !args.no_rate_limit,
        pace: Pace { computer: args.computer_delay, patience: args.patience, idle: args.idle },
    };
    let one_core = available_parallelism().is_ok_and(|cores| cores.get() == 1);
    let mut runtime =
        if one_core { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    let runtime = runtime.enable_all().build()?;
    let served = runtime.block_on(async {
        let (stop, server) = (stop_signal()?, Server::start(config.clone()).await?);
        output::line(greeting(&server, &config))?;
        server.run(stop).await;
        Ok(())
    });
    // An analysis that nobody waits for any more need not finish.
    runtime.shutdown_background();
    served
}

fn greeting(server: &Server, config: &Config) -> String {
    let others = match (server.outer_urls().as_slice(), server.qr_code()) {
        ([], _) if config.bind.ip().is_loopback() => {
            "Only this computer can reach it. To let in others on your network: snl serve --lan"
                .into()
        }
        ([], _) => "This computer is on no network, so others cannot reach it yet.".into(),
        (urls, code) => {
            format!("On other devices, open {}\n{}", urls.join(" or "), code.unwrap_or_default())
        }
    };
    let (url, database) = (server.local_url(), &config.database);
    format!("Play at {url}\n{others}\nGames are kept in {database}. Ctrl-C stops the server.")
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut end) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|found| found.min());
    found.ok_or("give an address and a port, such as 127.0.0.1:8080")
}

fn origin(text: &str) -> Result<String, &'static str> {
    let uri = text.parse::<ureq::http::Uri>().ok().filter(|uri| {
        matches!(uri.scheme_str(), Some("http" | "https"))
            && uri.path() == "/"
            && uri.query().is_none()
    });
    uri.map(|_| text.into())
        .ok_or("give a scheme and a host with no path, such as https://snl.example.org")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("give a number of seconds, such as 1.5")
}

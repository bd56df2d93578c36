//! Speed beside the peers, and the time and memory of everything that users call.
//!
//! `cargo bench -p snl --bench speed -- [PART] [--peers FOLDER]`

mod boards;
mod commands;
mod engine;
mod exact;
mod http;
mod library;
mod measure;
mod peers;
mod simulation;
#[cfg(unix)]
mod terminal;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Args {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// A writable copy of the peers' folder, by its full path
    #[arg(long, env = "SNL_PEERS")]
    peers: Option<PathBuf>,
    /// `cargo bench` passes this, and `cargo test` does not.
    #[arg(long, hide = true)]
    bench: bool,
    /// One library call on one size, in a process of its own so that its memory can be told.
    #[arg(long, hide = true, num_args = 2)]
    call: Vec<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Commands,
    Library,
    Http,
    Engine,
    Simulation,
    Exact,
    #[cfg(unix)]
    Terminal,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    if let [call, size] = args.call[..] {
        library::time_one(call, size);
        return Ok(());
    }
    if !args.bench {
        return Ok(());
    }
    let peers = args.peers.map(peers::Peers::new).transpose()?;
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        match part {
            Part::Commands => commands::run()?,
            Part::Library => library::run()?,
            Part::Http => http::run()?,
            Part::Engine => engine::run(peers.as_ref())?,
            Part::Simulation => simulation::run(peers.as_ref())?,
            Part::Exact => exact::run(peers.as_ref())?,
            #[cfg(unix)]
            Part::Terminal => terminal::run()?,
        }
    }
    Ok(())
}

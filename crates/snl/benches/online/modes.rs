//! What is measured, and how it is printed.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use snl_core::{Draft, MAX_CELLS};
use tempfile::TempDir;

use crate::contender::Contender;
use crate::load::{Figures, Load, Pace};
use crate::postgres::Postgres;
use crate::protocol::Protocol;
use crate::{boards, floor};

const WARM_UP: f64 = 3.0;
const STEADY: Pace = Pace::Steady(5000.0);
const CLASSIC: &str = "{}";

#[derive(Parser)]
struct Options {
    /// What to measure
    #[arg(default_values = ["speed", "latency", "classroom", "heavy"])]
    modes: Vec<Mode>,
    /// A copy of the peers' folder, after `npm install` in its `online`; they need Node 22
    #[arg(long, env = "SNL_PEERS", value_name = "FOLDER")]
    peers: Option<PathBuf>,
    /// The numbers of games at which speed is measured
    #[arg(long, value_delimiter = ',', default_value = "20,200,2000")]
    games: Vec<usize>,
    /// The length of each measurement
    #[arg(long, default_value_t = 4, value_parser = 1..=60)]
    seconds: i64,
    /// The length of the soak
    #[arg(long, default_value_t = 10, value_parser = 1..=60)]
    minutes: i64,
    #[arg(long, hide = true)]
    bench: bool,
    #[arg(long, hide = true)]
    be_the_floor: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Mode {
    /// Moves a second, flat out
    Speed,
    /// Latency at 5,000 moves a second
    Latency,
    /// 35 orders for a board at once, on two cores
    Classroom,
    /// The heaviest requests, and what others wait meanwhile, on two cores
    Heavy,
    /// Memory for an idle game with two sockets
    Memory,
    /// 10,000 sockets with their games in play
    Sockets,
    /// Memory while classic games begin and end
    Soak,
    /// Speed on an empty database, and after a million rolls of classic games
    Million,
    /// One and two servers on a private PostgreSQL; set SNL_TEST_POSTGRES_BIN
    Postgres,
}

struct Bench {
    options: Options,
    /// Beside the build, because the usual temporary folder may be in memory.
    folder: TempDir,
    long_board: String,
}

pub fn run() -> Result<()> {
    let options = Options::parse();
    let files = rlimit::increase_nofile_limit(16_384)?;
    ensure!(files >= 11_000, "only {files} files may be open; raise the limit with ulimit -n");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    if options.be_the_floor {
        return runtime.block_on(floor::serve());
    }
    let (folder, long_board) = (TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?, long_board()?);
    let bench = Bench { options, folder, long_board };
    runtime.block_on(async {
        for mode in &bench.options.modes {
            run_on(if matches!(mode, Mode::Postgres) { "0,1" } else { "1" })?;
            match mode {
                Mode::Speed => bench.speed().await,
                Mode::Latency => bench.compare("1000 games at 5,000 moves/s", 1000, STEADY).await,
                Mode::Classroom => boards::classroom(&bench.snl_on_two_cores()?[0]).await,
                Mode::Heavy => boards::heavy(&bench.snl_on_two_cores()?).await,
                Mode::Memory => bench.memory().await,
                Mode::Sockets => bench.sockets().await,
                Mode::Soak => bench.soak().await,
                Mode::Million => bench.million().await,
                Mode::Postgres => bench.postgres().await,
            }?;
        }
        Ok(())
    })
}

impl Bench {
    fn new_database(&self) -> PathBuf {
        self.folder.path().join(format!("{}.db", snl_core::fresh_seed()))
    }

    fn snl(&self, setup: &str) -> Result<[Contender; 1]> {
        Ok([Contender::snl("0", &self.new_database(), setup)?])
    }

    fn snl_on_two_cores(&self) -> Result<[Contender; 1]> {
        Ok([Contender::snl("0,1", &self.new_database(), &self.long_board)?])
    }

    /// Starts each server only when its turn comes.
    fn contenders(&self) -> impl Iterator<Item = (&str, Result<[Contender; 1]>)> {
        let peers = [("Colyseus", Protocol::Colyseus), ("boardgame.io", Protocol::BoardgameIo)];
        let peers = peers.into_iter().filter_map(|(name, protocol)| {
            let peer = Contender::peer(self.options.peers.as_ref()?, protocol);
            Some((name, peer.map(|peer| [peer])))
        });
        let floor = std::iter::once_with(|| ("the floor", Contender::floor().map(|it| [it])));
        std::iter::once(("snl", self.snl(&self.long_board))).chain(floor).chain(peers)
    }

    async fn measure(&self, servers: &[Contender], games: usize, pace: Pace) -> Result<Figures> {
        let mut load = Load::open(servers, games).await?;
        load.go(pace);
        load.wait(WARM_UP).await?;
        load.measure(self.options.seconds as f64).await
    }

    async fn compare(&self, title: &str, games: usize, pace: Pace) -> Result<()> {
        println!("{title}");
        let mut ours = None;
        for (name, server) in self.contenders() {
            let figures = self.measure(&server?, games, pace).await?;
            let ratio = *ours.get_or_insert(figures.moves_a_second) / figures.moves_a_second;
            let shown = pace == Pace::Flat && name != "snl";
            let ratio = if shown { format!("  snl is {ratio:.2}×") } else { String::new() };
            println!("  {name:13}{figures}{ratio}");
        }
        Ok(())
    }

    async fn speed(&self) -> Result<()> {
        for &games in &self.options.games {
            self.compare(&format!("{games} games, flat out"), games, Pace::Flat).await?;
        }
        Ok(())
    }

    async fn memory(&self) -> Result<()> {
        const GAMES: usize = 2000;
        println!("{GAMES} idle games with two sockets each, after 30 s");
        for (name, server) in self.contenders() {
            let server = server?;
            Load::open(&server, 0).await?.wait(1.0).await?;
            let empty = server[0].resident_kib()?;
            let mut load = Load::open(&server, GAMES).await?;
            load.wait(30.0).await?;
            let each = (server[0].resident_kib()? - empty) / GAMES as f64;
            println!("  {name:13}{each:5.1} KiB a game, over {:.0} MiB when empty", empty / 1024.0);
        }
        Ok(())
    }

    async fn sockets(&self) -> Result<()> {
        println!("10,000 sockets, their 5000 games at 5,000 moves/s");
        let server = self.snl(&self.long_board)?;
        let figures = self.measure(&server, 5000, STEADY).await?;
        println!("  {:13}{figures}  {:.0} MiB", "snl", server[0].resident_kib()? / 1024.0);
        Ok(())
    }

    async fn soak(&self) -> Result<()> {
        println!("1000 classic games at 5,000 moves/s, each replaced when it ends");
        let server = self.snl(CLASSIC)?;
        let mut load = Load::open(&server, 1000).await?;
        load.go(STEADY);
        for minute in 1..=self.options.minutes {
            let figures = load.measure(60.0).await?;
            println!(
                "  minute {minute:<6}{figures}  {:.1} MiB",
                server[0].resident_kib()? / 1024.0
            );
        }
        Ok(())
    }

    async fn million(&self) -> Result<()> {
        let (full, mut rolls) = (self.new_database(), 0);
        {
            let server = [Contender::snl("0", &full, CLASSIC)?];
            let mut load = Load::open(&server, 40).await?;
            load.go(Pace::Flat);
            while rolls < 1_000_000 {
                rolls += load.measure(1.0).await?.moves;
            }
        }
        println!("200 games, flat out; {rolls} rolls take {} MiB", full.metadata()?.len() >> 20);
        for _ in 0..2 {
            for (name, database) in [("none stored", &self.new_database()), ("a million", &full)] {
                let server = [Contender::snl("0", database, &self.long_board)?];
                println!("  {name:13}{}", self.measure(&server, 200, Pace::Flat).await?);
            }
        }
        Ok(())
    }

    async fn postgres(&self) -> Result<()> {
        let postgres = Postgres::start().context("there is no PostgreSQL to measure")?;
        let start = |_| Contender::snl("0,1", postgres.url().as_ref(), &self.long_board);
        for (title, pace) in [("flat out", Pace::Flat), ("at 5,000 moves/s", STEADY)] {
            println!("1000 games {title}; PostgreSQL, servers and client share two cores");
            for (name, count) in [("one server", 1), ("two servers", 2)] {
                let servers = (0..count).map(start).collect::<Result<Vec<_>>>()?;
                println!("  {name:13}{}", self.measure(&servers, 1000, pace).await?);
            }
        }
        Ok(())
    }
}

/// The classic jumps in every hundred of 10,000 cells: the peers' games never end.
fn long_board() -> Result<String> {
    let (classic, cells) = (Draft::classic(), i64::from(MAX_CELLS));
    let repeated = |jumps: &[(i64, i64)]| {
        let shifted = |by| jumps.iter().map(move |(from, to)| (from + by, to + by));
        (0..cells).step_by(100).flat_map(shifted).collect()
    };
    let (snakes, ladders) = (repeated(&classic.snakes), repeated(&classic.ladders));
    Ok(serde_json::to_string(&Draft { snakes, ladders, ..Draft::new(cells) })?)
}

/// Moves this process to `cores`.
fn run_on(cores: &str) -> Result<()> {
    let mut taskset = Command::new("taskset");
    taskset.args(["-apc", cores, &std::process::id().to_string()]).stdout(Stdio::null());
    ensure!(taskset.status()?.success(), "cannot run on the cores {cores}");
    Ok(())
}

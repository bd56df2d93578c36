//! Many games at once, each with one move in flight.

use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fmt, mem};

use anyhow::{Result, ensure};
use futures_util::{StreamExt, stream};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep};

use crate::contender::{Contender, cpu_seconds};
use crate::protocol::{Endpoint, Match};

/// The games that are set up at once.
const OPENING: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Idle,
    /// Each game rolls as soon as both players have its last move.
    Flat,
    /// Moves a second over all games, evenly spread.
    Steady(f64),
}

pub struct Load<'a> {
    servers: &'a [Contender],
    games: JoinSet<Result<()>>,
    pace: watch::Sender<Pace>,
    latencies: Arc<Mutex<Vec<Duration>>>,
}

#[derive(Clone, Copy)]
pub struct Figures {
    pub moves: usize,
    pub moves_a_second: f64,
    pub median: Duration,
    pub p99: Duration,
    /// Of the servers' processes.
    pub cpu_a_move: Duration,
    pub switches_a_move: f64,
    /// The shares of one core that were in use.
    pub server_busy: f64,
    pub client_busy: f64,
}

impl<'a> Load<'a> {
    /// Opens `count` idle games. With two servers, each game has a player at each.
    pub async fn open(servers: &'a [Contender], count: usize) -> Result<Self> {
        let (pace, latencies) = (watch::Sender::new(Pace::Idle), Arc::default());
        let mut load = Self { servers, games: JoinSet::new(), pace, latencies };
        let open = async |index: usize| {
            let ends = [index, index + 1].map(|at| servers[at % servers.len()].endpoint.clone());
            (index, ends[0].open(&ends[1]).await, ends)
        };
        let at_once = if servers[0].endpoint.pairs_in_order() { 1 } else { OPENING };
        let mut opened = stream::iter(0..count).map(open).buffer_unordered(at_once);
        while let Some((index, game, ends)) = opened.next().await {
            let (pace, latencies) = (load.pace.subscribe(), Arc::clone(&load.latencies));
            load.games.spawn(play(game?, ends, (index, count), pace, latencies));
        }
        Ok(load)
    }

    /// Ends the idling, for good.
    pub fn go(&self, pace: Pace) {
        self.pace.send_replace(pace);
    }

    /// Lets the games run, and fails if any of them does.
    pub async fn wait(&mut self, seconds: f64) -> Result<()> {
        tokio::select! {
            Some(ended) = self.games.join_next() => ended?,
            () = sleep(Duration::from_secs_f64(seconds)) => Ok(()),
        }
    }

    pub async fn measure(&mut self, seconds: f64) -> Result<Figures> {
        let servers = self.servers;
        let cpu = || -> Result<_> {
            let server = servers.iter().map(Contender::cpu_seconds).sum::<Result<f64>>()?;
            let switches = servers.iter().map(Contender::switches).sum::<Result<u64>>()?;
            Ok((server, cpu_seconds(std::process::id())?, switches))
        };
        self.latencies.lock().unwrap().clear();
        let (began, before) = (Instant::now(), cpu()?);
        self.wait(seconds).await?;
        let (wall, after) = (began.elapsed().as_secs_f64(), cpu()?);
        let mut latencies = mem::take(&mut *self.latencies.lock().unwrap());
        latencies.sort_unstable();
        let moves = latencies.len();
        ensure!(moves > 0, "no move was made");
        Ok(Figures {
            moves,
            moves_a_second: moves as f64 / wall,
            median: latencies[moves / 2],
            p99: latencies[moves * 99 / 100],
            cpu_a_move: Duration::from_secs_f64((after.0 - before.0) / moves as f64),
            switches_a_move: after.2.saturating_sub(before.2) as f64 / moves as f64,
            server_busy: (after.0 - before.0) / wall,
            client_busy: (after.1 - before.1) / wall,
        })
    }
}

/// Plays `game`, and a new one whenever it ends.
async fn play(
    mut game: Match,
    ends: [Endpoint; 2],
    (index, count): (usize, usize),
    mut pace: watch::Receiver<Pace>,
    latencies: Arc<Mutex<Vec<Duration>>>,
) -> Result<()> {
    let pace = tokio::select! {
        pace = pace.wait_for(|&pace| pace != Pace::Idle) => *pace?,
        failure = game.idle() => return failure,
    };
    let mut turns = None;
    if let Pace::Steady(rate) = pace {
        let after = |moves| Duration::from_secs_f64(moves as f64 / rate);
        let turns = turns.insert(interval_at(Instant::now() + after(index), after(count)));
        // A game that misses a turn keeps its place in the spread.
        turns.set_missed_tick_behavior(MissedTickBehavior::Skip);
    }
    loop {
        if let Some(turns) = &mut turns {
            turns.tick().await;
        }
        let sent = Instant::now();
        let goes_on = game.roll().await?;
        latencies.lock().unwrap().push(sent.elapsed());
        if !goes_on {
            game = ends[0].open(&ends[1]).await?;
        }
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let millis = |time: Duration| time.as_secs_f64() * 1e3;
        write!(
            f,
            "{:6.0} moves/s  p50 {:6.2} ms  p99 {:7.2} ms  {:5.1} µs CPU and {:4.2} switches a move  \
             server {:3.0}%  client {:3.0}%",
            self.moves_a_second,
            millis(self.median),
            millis(self.p99),
            millis(self.cpu_a_move) * 1e3,
            self.switches_a_move,
            self.server_busy * 100.0,
            self.client_busy * 100.0,
        )
    }
}

//! Work that takes a processor's time. It runs off the async threads, so that no roll waits for it.
//!
//! Each kind has a lane of its own, so that none waits for a heavier kind. Work stops when the
//! future that waits for it is dropped, as it is when a client hangs up.

mod lane;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::timeout;

use crate::failure::{Failure, Result};
use crate::limiter::Address;
use crate::metrics::Metrics;
use lane::{Lane, Turn};

/// How long work that should be light may keep other such work waiting.
const LIGHT_WORK: Duration = Duration::from_millis(200);

/// Becomes true when the work's result is no longer wanted.
pub type Stop = Arc<AtomicBool>;

#[derive(Clone, Copy)]
pub enum Kind {
    /// Checking and drawing, which making or showing a game waits for.
    Check,
    /// Checking a large board with many different throws.
    LargeCheck,
    /// A computer's pick, or a hint.
    Pick,
    /// A preview or live chances. On a rare board it turns out to be heavy.
    Light,
    /// Designing, and reading files.
    Heavy,
}

pub struct Workers {
    /// By [`Kind`].
    lanes: [Lane; 5],
    /// For light work that has turned out not to be.
    overdue: Lane,
    metrics: Metrics,
}

impl Workers {
    pub fn new(cores: usize, metrics: Metrics) -> Self {
        let half = cores.div_ceil(2);
        Self {
            lanes: [cores + 1, half, half, cores, cores].map(Lane::new),
            overdue: Lane::new(half),
            metrics,
        }
    }

    /// Runs `work` for a client at `address`. Light work that is overdue may be run a second time.
    pub async fn run<T: Send + 'static>(
        &self,
        kind: Kind,
        address: Address,
        work: impl FnOnce(&Stop) -> T + Clone + Send + 'static,
    ) -> Result<T> {
        if !matches!(kind, Kind::Light) {
            return self.run_once(kind, address, work).await;
        }
        let mut job = self.start(self.lanes[kind as usize].enter(address).await?, work.clone());
        if let Ok(result) = timeout(LIGHT_WORK, job.result()).await {
            return result;
        }
        match self.overdue.try_enter() {
            Some(turn) => job.turn = Some(turn),
            None => {
                drop(job);
                job = self.start(self.overdue.enter(address).await?, work);
            }
        }
        job.result().await
    }

    /// Runs `work` to its end in the lane of its kind.
    pub async fn run_once<T: Send + 'static>(
        &self,
        kind: Kind,
        address: Address,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<T> {
        self.start(self.lanes[kind as usize].enter(address).await?, work).result().await
    }

    fn start<T: Send + 'static>(
        &self,
        turn: Turn,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Job<T> {
        let (stop, metrics) = (Stop::default(), self.metrics.clone());
        let ((give_turn, given_turn), flag) = (oneshot::channel(), Arc::clone(&stop));
        let thread = spawn_blocking(move || {
            let _kept_until_done = given_turn;
            metrics.jobs.inc();
            let result = work(&flag);
            metrics.stopped_jobs.inc_by(flag.load(Ordering::Relaxed).into());
            metrics.jobs.dec();
            result
        });
        Job { thread, stop, turn: Some(turn), give_turn: Some(give_turn) }
    }
}

/// Work under way.
struct Job<T> {
    thread: JoinHandle<T>,
    stop: Stop,
    turn: Option<Turn>,
    give_turn: Option<oneshot::Sender<Turn>>,
}

impl<T> Job<T> {
    async fn result(&mut self) -> Result<T> {
        (&mut self.thread).await.map_err(|_| Failure::busy())
    }
}

impl<T> Drop for Job<T> {
    /// The thread gets the turn, so that the lane is not free until the work has really stopped.
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        if let Some((give, turn)) = self.give_turn.take().zip(self.turn.take()) {
            let _ = give.send(turn);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use tokio::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn endless_work_holds_up_no_light_work_and_stops_when_nobody_waits() {
        let (workers, address) =
            (Arc::new(Workers::new(1, Metrics::new())), IpAddr::from([0; 4]).into());
        let (say, mut said) = mpsc::unbounded_channel();
        let endless = move |stop: &Stop| {
            say.send("began").unwrap();
            while !stop.load(Ordering::Relaxed) {
                std::thread::sleep(Duration::from_millis(1));
            }
            say.send("stopped").unwrap();
        };
        let clients = [Kind::Heavy, Kind::Light, Kind::Light].map(|kind| {
            let (workers, endless) = (Arc::clone(&workers), endless.clone());
            tokio::spawn(async move { workers.run(kind, address, endless).await })
        });
        drop(endless);
        // The second light job finds no place among the overdue, and has to wait for one.
        for expected in ["began", "began", "began", "stopped"] {
            assert_eq!(said.recv().await, Some(expected));
        }
        assert_eq!(workers.run(Kind::Light, address, |_| 1).await.unwrap(), 1);
        assert_eq!(workers.run(Kind::Check, address, |_| 2).await.unwrap(), 2);

        clients.iter().for_each(JoinHandle::abort);
        while said.recv().await.is_some() {}
        assert!(workers.metrics.stopped_jobs.get() >= 1);
    }
}

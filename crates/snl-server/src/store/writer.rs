//! Group commit: one task writes all that is waiting in one transaction, with one sync to disk.

use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::mpsc;
use tokio::task::{spawn_blocking, yield_now};

use super::batch::{Batch, Job, Written};
use super::connection::Connection;
use super::{Database, StoreError};
use crate::metrics::Metrics;

/// The most jobs in one transaction.
const BATCH: usize = 4096;

pub struct Writer {
    pub database: Database,
    pub connection: Option<Connection>,
    pub sender: u64,
    pub metrics: Metrics,
    /// When the last commit was, unless one has failed since.
    pub last_success: Arc<Mutex<Option<Instant>>>,
}

impl Writer {
    pub async fn run(mut self, mut queue: mpsc::UnboundedReceiver<Job>) {
        // On one core another thread could only take turns with this one, and each turn costs.
        let stays_here = Handle::current().runtime_flavor() == RuntimeFlavor::CurrentThread
            && !self.database.is_shared();
        while let Some(first) = queue.recv().await {
            // Lets every game that is ready add its job.
            yield_now().await;
            let mut batch = Batch::default();
            let others = std::iter::from_fn(|| queue.try_recv().ok());
            std::iter::once(first).chain(others).take(BATCH).for_each(|job| batch.add(job));
            let commit = move || (self.commit(&mut batch), self, batch);
            let done = if stays_here { Ok(commit()) } else { spawn_blocking(commit).await };
            let Ok((written, writer, batch)) = done else { return };
            let stop = batch.stop;
            batch.answer(&written);
            if stop {
                return;
            }
            self = writer;
        }
    }

    fn commit(&mut self, batch: &mut Batch) -> Result<Written, StoreError> {
        let began = Instant::now();
        // After a failure the connection is dropped, and its transaction with it.
        let written = self.begin().and_then(|mut db| {
            let written = batch.write(&mut db, self.sender)?;
            db.commit()?;
            self.connection = Some(db);
            self.metrics.games.inc_by(written.made.iter().filter(|&&made| made).count() as u64);
            self.metrics.events.inc_by(written.stored.len() as u64);
            Ok(written)
        });
        *self.last_success.lock() = written.is_ok().then(Instant::now);
        self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        written
    }

    /// Begins a transaction, on a new connection if the last has died since.
    fn begin(&mut self) -> Result<Connection, StoreError> {
        if let Some(mut db) = self.connection.take()
            && db.begin().is_ok()
        {
            return Ok(db);
        }
        let mut db = Connection::open(&self.database)?;
        db.begin().map(|()| db)
    }
}

//! A few connections for reading, used off the async threads.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::connection::Connection;
use super::{Database, StoreError};
use crate::limits::STORE_WAIT;

const CONNECTIONS: u32 = 4;

pub struct Readers {
    database: Database,
    idle: Mutex<Vec<Connection>>,
    turns: Arc<Semaphore>,
}

impl Readers {
    pub fn new(database: Database) -> Arc<Self> {
        let turns = Semaphore::new(CONNECTIONS as usize).into();
        Arc::new(Self { database, idle: Mutex::default(), turns })
    }

    /// Runs `query`, and again on a new connection if an old one fails: it may have died unused.
    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        query: impl Fn(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let readers = Arc::clone(self);
        let read = async move {
            let turn = Arc::clone(&readers.turns).acquire_owned().await.ok()?;
            let read = tokio::task::spawn_blocking(move || {
                let _turn = turn;
                let run = |mut db| query(&mut db).inspect(|_| readers.idle.lock().push(db));
                let old = readers.idle.lock().pop();
                let found = old.and_then(|db| run(db).ok());
                found.map_or_else(|| run(Connection::open(&readers.database)?), Ok)
            });
            read.await.ok()
        };
        // Boxed, so that it does not weigh on every idle socket's task.
        let read = Box::pin(timeout(STORE_WAIT, read)).await.ok().flatten();
        read.unwrap_or_else(|| Err(StoreError::new("the database does not answer")))
    }

    /// Waits for the reads under way, and takes no more.
    pub async fn close(&self) {
        let _all = self.turns.acquire_many(CONNECTIONS).await;
        self.turns.close();
        self.idle.lock().clear();
    }
}

//! PostgreSQL: its addresses, and a blocking session on which no wait is without end.

mod address;
mod parameters;
mod tls;

use std::collections::HashMap;
use std::error::Error;
use std::pin::pin;

use futures_util::TryStreamExt;
use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Client, Statement};

use super::StoreError;
use super::connection::{Row, Value};
use crate::limits::STORE_WAIT;
pub use address::PostgresAddress;

/// The time-out frees the rows of a server that freezes in the middle of a commit.
const SETTINGS: &str = "
    SET idle_in_transaction_session_timeout = '5s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

pub struct Session {
    client: Client,
    statements: HashMap<String, Statement>,
    driver: Driver,
}

/// Drives one connection on the thread that uses it.
struct Driver(Option<Runtime>);

impl Session {
    pub fn open(address: &PostgresAddress) -> Result<Self, StoreError> {
        let driver = Driver(Some(Builder::new_current_thread().enable_all().build()?));
        let client = driver.wait(async {
            let (client, connection) = address.connect().await?;
            tokio::spawn(connection);
            client.batch_execute(SETTINGS).await.map(|()| client)
        })?;
        Ok(Self { client, statements: HashMap::new(), driver })
    }

    pub fn script(&mut self, statements: &str) -> Result<(), StoreError> {
        self.driver.wait(self.client.batch_execute(statements))
    }

    /// Passes on a statement's rows, and returns how many it gave or changed.
    pub fn run(
        &mut self,
        sql: &str,
        values: &[Value],
        take: &mut dyn FnMut(Row) -> Result<(), StoreError>,
    ) -> Result<u64, StoreError> {
        let (types, values): (Vec<_>, Vec<_>) = values.iter().map(typed).unzip();
        if !self.statements.contains_key(sql) {
            let prepared = self.driver.wait(self.client.prepare_typed(sql, &types))?;
            self.statements.insert(sql.into(), prepared);
        }
        let mut rows =
            pin!(self.driver.wait(self.client.query_raw(&self.statements[sql], values))?);
        while let Some(row) = self.driver.wait(rows.try_next())? {
            let value = |column: usize| match *row.columns()[column].type_() {
                Type::INT8 => row.try_get(column).map(Value::Number),
                _ => row.try_get(column).map(Value::Text),
            };
            take(Row(&(0..row.len()).map(value).collect::<Result<Vec<_>, _>>()?))?;
        }
        Ok(rows.rows_affected().unwrap_or(0))
    }
}

fn typed<'a>(value: &'a Value) -> (Type, &'a dyn ToSql) {
    match value {
        Value::Number(number) => (Type::INT8, number),
        Value::Text(text) => (Type::TEXT, text),
    }
}

impl Driver {
    fn wait<T>(
        &self,
        reply: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T, StoreError> {
        self.0.as_ref().expect("it runs until it is dropped").block_on(in_time(reply))
    }
}

impl Drop for Driver {
    /// A runtime's own drop would panic on an async thread.
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

pub async fn in_time<T>(
    reply: impl Future<Output = Result<T, tokio_postgres::Error>>,
) -> Result<T, StoreError> {
    let reply = timeout(STORE_WAIT, reply).await;
    Ok(reply.map_err(|_| StoreError::new("the database does not answer"))??)
}

impl From<tokio_postgres::Error> for StoreError {
    /// A server's detail is left out: it can quote a row, and so a game's id or secret.
    fn from(error: tokio_postgres::Error) -> Self {
        Self(match (error.as_db_error(), error.source()) {
            (Some(refusal), _) if *refusal.code() == SqlState::INSUFFICIENT_PRIVILEGE => format!(
                "{}; snl's role must own its tables, so have the database's owner run: \
                 GRANT CREATE ON SCHEMA public TO the_role",
                refusal.message()
            ),
            (Some(refusal), _) => refusal.message().into(),
            (None, Some(cause)) => format!("{error}: {cause}"),
            (None, None) => error.to_string(),
        })
    }
}

//! `snl serve`, `snl join` and `snl verify`, as real processes.
#![cfg(unix)]

mod addresses;
mod client;
mod crashes;
mod dice;
mod hosting;
mod interface;
mod joining;
mod limits;
mod operating;
#[path = "../../../snl-server/tests/fixtures/postgres.rs"]
mod postgres;
#[allow(dead_code, reason = "the terminal's tests use the rest")]
#[path = "../terminal/pty.rs"]
mod pty;
mod questions;
mod repeats;
mod seats;
mod server;
mod several;
mod stalls;

/// Makes two tests of each function that takes a database.
macro_rules! on_each_database {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use crate::server::Database;

            #[test]
            fn sqlite() {
                super::$test(&Database::sqlite());
            }

            #[test]
            fn postgres() {
                Database::postgres().inspect(super::$test);
            }
        }
    )*};
}
use on_each_database;

/// A server with `flags` on a new SQLite file, which lasts as long as the second value.
fn alone(flags: &str) -> (server::Server, server::Database) {
    let database = server::Database::sqlite();
    (server::Server::start(&database, flags), database)
}

/// Runs `snl COMMAND FILE FLAGS` on a file that holds `record`.
fn run_on(record: &str, command: &str, flags: &[&str]) -> std::process::Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record).unwrap();
    std::process::Command::new(server::SNL)
        .arg(command)
        .arg(file.path())
        .args(flags)
        .output()
        .unwrap()
}

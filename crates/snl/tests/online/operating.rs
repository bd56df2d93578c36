//! `snl backup`, `snl restore` and `snl prune`, beside a running server.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;

use crate::client::{Game, number};
use crate::server::{Database, SNL, Server};

crate::on_each_database!(
    a_busy_server_is_backed_up_and_its_games_go_on_elsewhere,
    old_games_are_deleted_and_others_stay,
    a_version_1_database_is_backed_up_as_it_is,
);

/// What the command printed, or its error.
fn operate(database: &Database, words: &str, file: Option<&Path>) -> Result<String, String> {
    let mut command = Command::new(SNL);
    command.args(words.split(' ')).args(file).arg("--database").arg(database.name());
    let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// An empty database of the same kind.
fn another(database: &Database) -> Database {
    match database {
        Database::Sqlite(_) => Database::sqlite(),
        Database::Postgres(_) => Database::postgres().unwrap(),
    }
}

fn a_busy_server_is_backed_up_and_its_games_go_on_elsewhere(database: &Database) {
    let (server, backup) = (Server::start(database, "--no-rate-limit"), Database::sqlite());
    let (busy, lobby) = (Game::endless(&server), Game::lobby(&server, json!({}), &["Ann"]));
    let before = (0..40).map(|_| number(&busy.roll()["seq"])).max().unwrap();
    let done = AtomicBool::new(false);
    let said = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Ordering::Relaxed) {
                busy.roll();
            }
        });
        (operate(database, "backup", Some(&backup.name())), done.store(true, Ordering::Relaxed)).0
    });
    assert!(said.unwrap().ends_with(": 2\n"));
    assert_eq!(backup.name().metadata().unwrap().permissions().mode() & 0o077, 0);
    assert_eq!(backup.name().parent().unwrap().read_dir().unwrap().count(), 1);
    assert!(operate(database, "backup", Some(&backup.name())).unwrap_err().contains("exists"));
    let late = lobby.join(json!({"name": "Bo"})).is(201);

    let restored = another(database);
    operate(&restored, "restore", Some(&backup.name())).unwrap();
    assert!(operate(&restored, "restore", Some(&backup.name())).unwrap_err().contains("in use"));
    let server = Server::start(&restored, "");
    assert!(number(&busy.at(&server).roll()["seq"]) > before);
    assert_ne!(lobby.at(&server).join(json!({"name": "Cy"})).is(201)["id"], late["id"]);
    Game::started(&server, json!({})).roll();
}

fn old_games_are_deleted_and_others_stay(database: &Database) {
    assert!(operate(database, "prune --days 0", None).unwrap_err().contains(" no "));
    let server = Server::start(database, "");
    let (played, left) = (Game::endless(&server), Game::started(&server, json!({"cells": 9000})));
    (0..40).for_each(|_| drop(left.roll()));
    database.sql("UPDATE snl_games SET created = 1; UPDATE snl_tails SET changed = 1");
    played.roll();
    assert!(operate(database, "prune --days 30 --dry-run", None).unwrap().ends_with(": 1\n"));
    assert!(operate(database, "prune --days 30", None).unwrap().ends_with(": 1\n"));
    let count = |table| database.sql(&format!("SELECT count(*) FROM snl_{table}"));
    assert_eq!(["games", "tails", "setups", "chapters"].map(count), ["1", "1", "1", "0"]);

    // The server still has it in memory, and finds out as it tries to store a roll.
    left.try_roll(&left.state()).unwrap().refuses(503, "store_failed");
    left.get("").refuses(404, "no_game");
    assert_eq!(count("tails"), "1");
    played.roll();
    Game::started(&server, json!({"cells": 9000})).roll();
}

fn a_version_1_database_is_backed_up_as_it_is(database: &Database) {
    database.fill_with_sample(1);
    let (backup, restored) = (Database::sqlite(), another(database));
    operate(database, "backup", Some(&backup.name())).unwrap();
    assert!(operate(database, "prune --days 0", None).unwrap_err().contains("earlier release"));
    let version = |database: &Database| database.sql("SELECT max(version) FROM snl_schema");
    assert_eq!([database, &backup].map(version), ["1", "1"]);
    operate(&restored, "restore", Some(&backup.name())).unwrap();
    crate::crashes::finish_the_sample(&restored);
}

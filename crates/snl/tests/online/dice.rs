//! Dice that can be checked.

use serde_json::{Value, json};
use snl_core::{Dice, Move, Seeded, Status};
use snl_files::saved::{Record, SavedGame};

use crate::client::{Game, text};
use crate::{alone, run_on};

/// Ann's first roll was undone. The faces were worked out from the manual with another program.
pub const SAMPLE: &str = include_str!("samples/version-1.jsonl");

fn failure(record: &str, flags: &[&str]) -> String {
    let output = run_on(record, "verify", flags);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_secret_comes_with_the_last_roll_and_no_sooner() {
    let (server, _database) = alone("");
    let game = Game::lobby(&server, json!({"cells": 30}), &[]);
    let commitment = text(&game.state()["commitment"]);
    let key = text(&game.join(json!({"name": "Ann", "nonce": "mine"})).is(201)["key"]);
    let game = Game { keys: vec![key], ..game };
    game.by_host("start", json!({})).is(200);
    game.roll();
    game.by(0, "undo", json!({"seq": 3})).is(200);
    let early = game.get("/record").text;
    assert!(failure(&early, &[]).contains("unfinished"));
    let mut seen = early + &game.roll().to_string();

    let end = game.finish();
    let mut events = game.watch(0).up_to(&end["seq"]);
    assert_eq!(events.pop().unwrap()["secret"], end["secret"]);
    seen += &json!(events).to_string();
    assert!(!seen.contains(&text(&end["secret"])));
    game.by(0, "undo", json!({"seq": end["seq"]})).refuses(409, "finished");

    let (record, lineup) = (game.get("/record").text, text(&end["lineup"]));
    let told = String::from_utf8(run_on(&record, "verify", &[]).stdout).unwrap();
    for line in ["Winner: Ann.", "Board: 30 cells", "After roll 1: a roll of Ann's was undone"] {
        assert!(told.contains(line), "{told}");
    }
    assert!(failure(&record, &["--lineup", &commitment]).contains("another line-up"));
    let flags = ["--json", "--commitment", &commitment, "--lineup", &lineup, "--nonce", "mine"];
    let verified = run_on(&record, "verify", &flags).stdout;
    assert_eq!(serde_json::from_slice::<Value>(&verified).unwrap()["undone"], 1);
}

#[test]
fn any_altered_roll_fails_even_if_the_rest_is_made_to_fit() {
    assert!(run_on(SAMPLE, "verify", &[]).status.success());
    let saved = SavedGame::read(SAMPLE.as_bytes()).unwrap();
    for (index, altered) in saved.records.iter().enumerate() {
        let Record::Roll { dice, .. } = altered else { continue };
        let (mut game, mut forged) = (saved.header.game(), saved.header.line().unwrap());
        for record in &saved.records[..index] {
            record.apply(&mut game).unwrap();
            forged += &record.line();
        }
        let (mut throw, mut later) = (vec![dice[0] % 6 + 1], Seeded::new(1));
        while game.status() == Status::InProgress {
            let roll = game.roll_faces(&throw).unwrap();
            forged += &Record::of(Move::Throw(roll.dice), &roll).line();
            throw = later.throw(saved.header.setup.dice()).unwrap().into();
        }
        forged += &saved.records.last().unwrap().line();
        assert!(failure(&forged, &[]).contains("the committed dice give"));
    }
}

#[test]
fn an_altered_secret_nonce_or_move_fails() {
    assert!(
        failure(&SAMPLE.replace("\"secret\":\"00", "\"secret\":\"01"), &[]).contains("commitment")
    );
    assert!(failure(&SAMPLE.replace("from Bo", "from Cy"), &[]).contains("committed dice"));
    assert!(failure(&SAMPLE.replace("\"to\":20", "\"to\":19"), &[]).contains("by the rules"));
    assert!(failure(&SAMPLE.replace("{\"type\":\"undo\"}\n", ""), &[]).contains("by the rules"));
    assert!(failure(SAMPLE, &["--commitment", "00"]).contains("another commitment"));
    assert!(failure(SAMPLE, &["--nonce", "other"]).contains("no seat"));
}

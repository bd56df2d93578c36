//! Logs from before: of version 1, and from a backup.

use snl_files::saved::SavedGame;
use snl_room::Secret;

use super::*;

/// A game of version 1, whose secret is all zeros and whose keys are "host" and "Ann".
fn version_1(board: Value) -> Shell {
    let game = NewGame {
        id: "old".into(),
        host: Digest::of("host"),
        secret: Secret::from_hex(&"00".repeat(32)).unwrap(),
        entries: Vec::new(),
        host_key: "host".into(),
    };
    let mut shell = Shell::of(game, setup(board));
    let key = Digest::of("Ann");
    let join = format!(r#"{{"join":{{"name":"Ann","colour":"red","nonce":"","key":"{key}"}}}}"#);
    shell.store(Entry::parse(&join).unwrap());
    shell.keys.push(("Ann".into(), "Ann".into()));
    shell
}

#[test]
fn a_game_of_version_1_keeps_its_ids_and_dice_and_verifies() {
    let mut game = version_1(json!({"cells": 1000, "dice": "1d100"}));
    assert_eq!(
        (game.id("Ann"), game.takes("host", "start")["dice_version"].clone()),
        (1, json!(1))
    );
    let faces = [(); 4].map(|()| {
        let face = game.rolls("Ann")["roll"]["dice"][0].clone();
        game.takes("Ann", "undo");
        face
    });
    // Worked out from the manual with another program. Undo never brings a throw back.
    assert_eq!(faces, [81, 3, 94, 9]);
    game.takes("host", "end");
    let record = game.fetch("", "record").unwrap().body;
    let verified = snl_room::verify(&SavedGame::read(record.as_bytes()).unwrap()).unwrap();
    assert_eq!((verified.dice_version, verified.rolls, verified.undone), (1, 4, 4));
}

#[test]
fn every_line_of_version_1_is_written_as_it_was() {
    let lines = r#"{"leave":1} "start" [3,4] {"undo_asked":{"seat":0,"rolls":1}} {"undo_agreed":1}
        {"undo_refused":1} {"undo":{"seat":0,"rolls":1}} {"hand_over":0} {"take_back":0}
        {"rematch":"id"} {"join":{"name":"Robo","colour":"red","nonce":"","key":null}}"#;
    for line in lines.split_whitespace() {
        assert_eq!(Entry::parse(line).unwrap().line().trim_end(), line);
    }
}

#[test]
fn a_line_that_cannot_have_happened_is_damage_and_no_panic() {
    let lines = r#"{"leave":1} [3] {"pick":0} {"answer":{"right":true}} {"overrule":true} "end"
        {"shuffle":[1]} {"undo_asked":{"seat":4,"rolls":1}} {"undo_agreed":0} {"hand_over":9}"#;
    for line in lines.split_whitespace() {
        let applied = version_1(long()).room.apply(Entry::parse(line).unwrap(), Duration::ZERO);
        assert!(applied.is_err(), "{line}");
    }
}

#[test]
fn a_newcomer_after_a_restore_gets_no_earlier_players_id() {
    let lost = Shell::lobby(long(), &["Ann", "Bo"]);
    let mut restored = Shell::lobby(long(), &["Ann"]);
    restored.requests = lost.requests;
    restored.join("Cy");
    assert_eq!(restored.room.seq(), lost.room.seq());
    assert_ne!(restored.id("Cy"), lost.id("Bo"));
    let offers = restored.room.offers(&lost.keys("Bo"), ENGLISH, restored.now);
    assert!(offers.you.players.is_empty());
}

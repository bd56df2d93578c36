//! The faults that players report in online games: double rolls, stolen seats, endless waits.

use serde_json::{Value, json};

use crate::alone;
use crate::client::{Game, at_once, eventually, number, text};

#[test]
fn a_double_click_on_a_six_rolls_once() {
    let (server, _database) = alone("");
    let always_six =
        json!({"weights": [0, 0, 0, 0, 0, 1], "cells": 60, "rules": {"extra-roll": "six"}});
    let game = Game::started(&server, always_six);
    let mut replies = at_once(8, |_| game.by(0, "roll", json!({"seq": 3})));
    replies.sort_by_key(|reply| reply.status);
    assert_eq!(replies.remove(0).is(200)["next"], 0);
    for retry in replies {
        assert_eq!(retry.refuses(409, "stale")["state"]["positions"], json!([6, 0]));
    }
    assert_eq!(game.roll()["positions"], json!([12, 0]));
}

#[test]
fn reconnecting_beside_an_open_socket_keeps_seats_and_positions() {
    let (server, _database) = alone("");
    let game = Game::started(&server, json!({}));
    let (before, hello) = (game.state(), json!({"type": "hello", "keys": [game.keys[0]]}));
    let mut old = game.watch(3);
    old.say(hello.clone());
    assert_eq!(old.next()["players"], json!([game.ids()[0]]));
    game.roll();
    let after = game.roll();

    let mut new = game.watch(3);
    assert_eq!(new.up_to(&after["seq"])[1]["positions"], after["positions"]);
    new.say(hello);
    assert_eq!(new.next()["players"], json!([game.ids()[0]]));
    new.say(json!({"type": "roll", "seq": 5, "key": game.keys[0]}));
    assert_eq!(new.next(), old.up_to(&json!(6))[2]);
    assert_eq!(game.state()["players"], before["players"]);
}

#[test]
fn nothing_public_takes_over_a_seat() {
    let (server, _database) = alone("");
    let (game, other) = (Game::started(&server, json!({})), Game::started(&server, json!({})));
    let (before, body) = (game.state(), json!({"seq": 3, "player": game.ids()[0], "agree": true}));
    let public =
        [&game.id, "0", "1", "Ann", "from Ann", "null", before["commitment"].as_str().unwrap()];
    for action in ["roll", "undo", "vote", "hand-over", "take-back", "leave", "start", "remove"] {
        game.client.post(&game.path(&format!("/{action}")), &body).refuses(401, "no_key");
        game.try_act(action, "", body.clone()).unwrap().refuses(401, "no_key");
        for key in public.into_iter().chain([&*other.keys[0], &other.host]) {
            game.try_act(action, key, body.clone()).unwrap().refuses(403, "wrong_key");
        }
    }
    game.by_host("roll", body).refuses(403, "not_allowed");
    assert_eq!(game.state(), before);
}

#[test]
fn keys_are_in_no_event_record_log_or_file() {
    let (server, database) = alone("");
    let game = Game::started(&server, json!({"cells": 10}));
    let end = game.finish();
    let mut seen = json!(game.watch(0).up_to(&end["seq"])).to_string() + &server.log();
    seen.extend(["", "/record", "/share"].map(|end| game.get(end).text));
    seen += &game.client.get("/metrics").text;
    for file in database.name().parent().unwrap().read_dir().unwrap() {
        seen += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    assert!(seen.contains(r#"{"join":{"name":"Ann""#), "the database's text is searched");
    assert!(game.keys.iter().chain([&game.host]).all(|key| !seen.contains(key)));
    assert!(!server.log().contains(&game.id));
}

#[test]
fn when_the_mover_leaves_the_computer_plays_on_and_undo_remembers_it() {
    let (server, _database) = alone("--computer-delay 0");
    let game = Game::started(&server, json!({}));
    let mut socket = game.watch(3);
    game.roll();
    game.by(1, "leave", json!({})).is(200);
    let computers = socket.until(|event| event["type"] == "roll" && event["seat"] == 1);
    assert_eq!(computers["next"], 0);

    let undone = game.by(0, "undo", json!({"seq": computers["seq"]})).is(200);
    assert_eq!((&undone["positions"], &undone["next"]), (&json!([0, 0]), &json!(0)));
    assert_eq!(undone["players"][1]["control"], "left");
    game.by(1, "take-back", json!({})).refuses(403, "wrong_key");
    game.roll();
    socket.until(|event| event["type"] == "roll" && event["seat"] == 1);
}

#[test]
fn the_host_hands_over_an_absent_seat_and_its_player_takes_it_back() {
    let (server, _database) = alone("--computer-delay 0 --patience 1000");
    let game = Game::started(&server, json!({}));
    let (mut ann, mut host) = (game.watch(3), game.watch(3));
    ann.say(json!({"type": "hello", "keys": [game.keys[0]]}));
    ann.next();
    host.say(json!({"type": "hello", "keys": [game.host]}));
    assert_eq!(
        host.next(),
        json!({"type": "presence", "players": [game.ids()[0]], "host": true, "stalled": false})
    );
    game.by_host("hand-over", json!({"player": game.ids()[0]})).refuses(403, "not_allowed");

    drop(ann);
    assert_eq!(host.next()["players"], json!([]));
    game.by_host("hand-over", json!({"player": game.ids()[0]})).is(200);
    host.until(|event| event["type"] == "roll");
    assert_eq!(game.by(0, "take-back", json!({})).is(200)["players"][0]["control"], "person");
    game.roll();
    assert_eq!(game.roll()["roll"]["seat"], 0);
}

#[test]
fn nobody_waits_for_ever_for_an_absent_host() {
    let (server, _database) = alone("--computer-delay 0 --patience 0.2");
    let game = Game::lobby(&server, json!({}), &["Host", "Bo"]);
    let allowed = |action| {
        eventually(|| {
            (game.by(1, action, json!({"player": game.ids()[0]})).status == 200).then_some(())
        })
    };
    allowed("start");
    allowed("hand-over");
    assert_eq!(game.watch(4).next()["player"], "Host");
}

#[test]
fn a_device_is_told_what_it_may_do_and_how_long_to_wait() {
    let (server, _database) = alone("--patience 1000");
    let game = Game::lobby(&server, json!({}), &["Ann", "Bo"]);
    let offer = |message: &Value, id: &str| {
        message["offers"].as_array()?.iter().find(|offer| offer["id"] == id).cloned()
    };
    let mut ann = game.watch(2);
    ann.say(json!({"type": "hello", "keys": [game.keys[0]], "offers": true}));
    let in_lobby = ann.until(|message| message["type"] == "offers");
    assert!(number(&offer(&in_lobby, "start").unwrap()["wait"]) > 900);

    game.by_host("start", json!({})).is(200);
    let roll = offer(&ann.until(|message| message["at"] == 3), "roll").unwrap();
    game.by(0, &text(&roll["action"]), roll["body"].clone()).is(200);
    assert_eq!(offer(&ann.until(|message| message["at"] == 4), "roll"), None);
}

#[test]
fn a_host_who_is_there_but_idle_keeps_nobody_waiting_for_ever() {
    let (server, _database) = alone("--patience 0.2");
    let game = Game::lobby(&server, json!({}), &["Ann"]);
    let mut host = game.watch(1);
    host.say(json!({"type": "hello", "keys": [game.host]}));
    assert_eq!(host.next()["host"], true);
    eventually(|| (game.by(0, "start", json!({})).status == 200).then_some(()));
}

#[test]
fn an_undo_goes_through_once_its_absent_voter_has_a_stand_in() {
    let (server, _database) = alone("--computer-delay 1000 --patience 1000");
    let game = Game::started(&server, json!({}));
    game.by(0, "undo", json!({"seq": game.roll()["seq"]})).is(200);
    game.by_host("hand-over", json!({"player": game.ids()[1]})).is(200);
    let undone = game.watch(5).until(|event| event["type"] == "undo");
    assert_eq!(undone["state"]["positions"], json!([0, 0]));
}

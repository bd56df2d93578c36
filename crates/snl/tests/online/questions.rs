//! Rolls that wait for a pick or an answer.

use serde_json::{Value, json};

use crate::alone;
use crate::client::{Game, eventually};
use crate::server::{Database, Server};

crate::on_each_database!(a_waiting_roll_survives_a_kill);

/// Every die shows 3, where the question is.
fn quiz(question: Value) -> Value {
    json!({
        "version": 2, "cells": 30, "weights": [0, 0, 1, 0, 0, 0], "question-cells": [3, 6],
        "questions": [question],
    })
}

fn a_waiting_roll_survives_a_kill(database: &Database) {
    let setup = json!({
        "version": 2, "dice": "2d6", "cells": 30, "rules": {"pick-die": true, "ask": "always"},
        "questions": [{"text": "7 × 8?", "answers": ["56"], "wrong": ["54", "63", "49"]}],
    });
    let mut server = Server::start(database, "");
    // A double leaves nothing to pick.
    let (mut game, picking) = eventually(|| {
        let game = Game::started(&server, setup.clone());
        let state = game.roll();
        (state["pending"]["type"] == "pick").then_some((game, state))
    });
    let mut survives = |game: &mut Game, state: &Value| {
        server.kill();
        server = Server::start(database, "");
        *game = game.at(&server);
        assert_eq!((&game.state(), state.get("roll")), (state, None));
    };
    survives(&mut game, &picking);
    let state = game.by(0, "pick", json!({"seq": picking["seq"], "die": 2})).is(200);
    survives(&mut game, &state);
    assert_eq!(state["pending"]["choices"].as_array().unwrap().len(), 4);
    let done = game.by(0, "answer", json!({"seq": state["seq"], "answer": "56"})).is(200);
    assert_eq!(
        (&done["pending"], &done["roll"]["to"]),
        (&Value::Null, &picking["pending"]["dice"][1])
    );
}

#[test]
fn no_player_or_watcher_can_fetch_an_answer_before_it_is_given() {
    let (server, _database) = alone("");
    let game =
        Game::started(&server, quiz(json!({"text": "Which river?", "answers": ["Zambezi"]})));
    let mut sockets = [game.watch(0), game.watch(0)];
    sockets[0].say(json!({"type": "hello", "keys": game.keys, "offers": true}));
    let waiting = game.roll();
    let mut seen = waiting.to_string();
    seen += &game.by(1, "roll", json!({"seq": waiting["seq"]})).text;
    for socket in &mut sockets {
        socket.say(json!({"type": "ping"}));
        socket.until(|message| {
            seen += &message.to_string();
            message["type"] == "pong"
        });
    }
    let fetch = |end: &str, key: &str| {
        let headers = [("authorization", &*format!("Bearer {key}"))];
        game.client.send(&game.path(end), &headers, None).unwrap().text
    };
    for end in
        "/setup /picture /chances /share /record /offers /hint /report /report.csv".split(' ')
    {
        seen.extend(["", &game.keys[0], &game.keys[1]].map(|key| fetch(end, key)));
    }
    assert!(seen.contains("Which river?") && !seen.contains("Zambezi"));
    assert!(fetch("/setup", &game.host).contains("Zambezi"));

    let passed = game.by(0, "answer", json!({"seq": waiting["seq"], "answer": ""})).is(200);
    assert_eq!(
        (&passed["answered"]["answers"], &passed["roll"]["to"]),
        (&json!(["Zambezi"]), &json!(0))
    );
}

#[test]
fn only_the_host_judges_overrules_ends_and_begins_the_rematch() {
    let (server, _database) = alone("");
    let game = Game::started(&server, quiz(json!({"text": "Name a river."})));
    let by_host_alone = |action, body: Value| {
        game.by(0, action, body.clone()).refuses(403, "not_allowed");
        game.by_host(action, body)
    };
    let judged = by_host_alone("answer", json!({"seq": game.roll()["seq"], "right": true})).is(200);
    assert_eq!(judged["positions"], json!([3, 0]));
    let overruled =
        by_host_alone("overrule", json!({"seq": judged["seq"], "right": false})).is(200);
    assert_eq!(overruled["positions"], json!([0, 0]));
    game.by_host("answer", json!({"seq": game.roll()["seq"], "right": true})).is(200);
    let ended = by_host_alone("end", json!({})).is(200);
    assert_eq!((&ended["status"], &ended["places"]), (&json!("finished"), &json!([1, 0])));
    by_host_alone("rematch", json!({})).is(201);
}

#[test]
fn a_computer_picks_and_answers_by_itself() {
    let (server, _database) = alone("--computer-delay 0");
    let setup = json!({
        "version": 2, "cells": 200, "dice": "2d6",
        "rules": {"pick-die": true, "ask": "always", "finish": "overshoot"},
        "questions": [{"text": "7 × 8?", "answers": ["56"]}],
    });
    let game = Game::lobby(&server, setup, &[]);
    game.by_host("computers", json!({})).is(200);
    game.by_host("start", json!({})).is(200);
    let mut socket = game.watch(0);
    for pending in ["pick", "question"] {
        socket.until(|event| event["state"]["pending"]["type"] == pending);
    }
    socket.until(|event| event["status"] == "finished");
}

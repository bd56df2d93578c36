//! The HTTP interface that scripts rely on.

use serde_json::{Value, json};

use crate::client::{Client, Game, number, text};
use crate::server::{Database, Server};
use crate::{alone, run_on};

crate::on_each_database!(a_game_from_lobby_to_rematch);

fn a_game_from_lobby_to_rematch(database: &Database) {
    let server = Server::start(database, "");
    let game = Game::lobby(&server, json!({}), &["Ann", "Bo'); --\"\\"]);
    let lobby = game.state();
    assert_eq!((&lobby["status"], &lobby["seq"]), (&json!("waiting"), &json!(2)));
    assert_eq!((&lobby["next"], &lobby["positions"]), (&Value::Null, &json!([0, 0])));
    assert_eq!(lobby["players"][1]["name"], "Bo'); --\"\\");
    game.by(0, "roll", json!({"seq": 2})).refuses(409, "not_started");

    let mut live = game.watch(0);
    let started = game.by_host("start", json!({})).is(200);
    assert_eq!((&started["status"], &started["next"]), (&json!("in_progress"), &json!(0)));
    let refused = game.by(1, "roll", json!({"seq": 3})).refuses(409, "not_your_turn");
    assert_eq!(refused["state"], started);
    game.join(json!({"name": "Late"})).refuses(409, "started");
    game.by(0, "rematch", json!({})).refuses(409, "not_finished");

    let (mut state, mut rolls) = (started, Vec::new());
    while state["status"] == "in_progress" {
        state = game.try_roll(&state).unwrap().is(200);
        rolls.push(state["roll"].clone());
    }
    assert_eq!(state["positions"][number(&state["places"][0]) as usize], 100);
    game.by(0, "roll", json!({"seq": state["seq"]})).refuses(409, "finished");

    // The replies, the live events, the stored events and the record all tell one story.
    let events = live.up_to(&state["seq"]);
    assert_eq!(game.watch(0).up_to(&state["seq"]), events);
    assert_eq!(game.watch(5).up_to(&state["seq"]), events[5..]);
    for (event, roll) in events[3..].iter().zip(&rolls) {
        assert_eq!(event["type"], "roll");
        assert!(roll.as_object().unwrap().iter().all(|(key, value)| event[key] == *value));
    }
    let record = game.get("/record").text;
    let replayed = run_on(&record, "replay", &["--json"]).stdout;
    let replayed = serde_json::Deserializer::from_slice(&replayed).into_iter::<Value>();
    assert_eq!(replayed.take(rolls.len()).map(Result::unwrap).collect::<Vec<_>>(), rolls);
    assert!(run_on(&record, "verify", &[]).status.success());

    let next = game.by(1, "rematch", json!({})).is(201);
    assert_eq!(game.by_host("rematch", json!({})).is(200), json!({"id": next["id"]}));
    assert_eq!(live.next()["state"]["rematch"], next["id"]);
    let next = Game { id: text(&next["id"]), host: text(&next["host_key"]), ..game.clone() };
    assert_ne!(next.state()["commitment"], state["commitment"]);
    assert_eq!(next.get("/setup").json, game.get("/setup").json);
    next.by_host("start", json!({})).refuses(409, "no_players");
    game.client.get("/healthz").is(200);
}

#[test]
fn a_set_up_is_a_boards_keys_or_a_built_in_name() {
    let (server, _database) = alone("");
    let stored = |body| Game::lobby(&server, body, &[]).get("/setup").is(200)["setup"].clone();
    assert_eq!(stored(json!({}))["ladders"][0], json!([1, 38]));
    let classic = stored(json!({"dice": "2d6"}));
    assert_eq!((&classic["ladders"][0], &classic["dice"]), (&json!([1, 38]), &json!("2d6")));
    let demo = stored(json!({"board": "demo", "dice": "2d6", "rules": {"extra-roll": "doubles"}}));
    assert_eq!((&demo["ladders"][0], &demo["dice"]), (&json!([3, 22]), &json!("2d6")));
    assert_eq!(demo["rules"]["extra-roll"], "doubles");
    assert_eq!(stored(demo.clone()), demo);
    let own = stored(json!({"version": 1, "cells": 64, "snakes": [[17, 4]], "shields": [12]}));
    assert_eq!((&own["cells"], &own["snakes"]), (&json!(64), &json!([[17, 4]])));

    let client = Client::of(&server);
    let faults = client.post("/api/games", json!({"snakes": [[4, 17]], "ladders": [[30, 2]]}));
    let faults = text(&faults.refuses(400, "bad_setup")["message"]);
    assert!(faults.lines().count() == 2 && faults.starts_with("the snake"), "{faults}");
    for body in ["[]", "cells = 10", "{\"cells\":", "null"] {
        client.post("/api/games", body).refuses(400, "bad_request");
    }
    client.post("/api/games", r#"{"cells":10,"cells":20}"#).refuses(400, "bad_setup");
    client.post("/api/games", r#"{"dice":"2d6","dice":"1d6"}"#).refuses(400, "bad_setup");
    client.post("/api/games", "").is(201);
    let warned = client.post("/api/games", json!({"cells": 10, "author": "Ann"})).is(201);
    assert!(text(&warned["warnings"][0]).contains("author"));
}

#[test]
fn every_error_is_json_with_a_stable_code() {
    let (server, _database) = alone("");
    let game = Game::started(&server, json!({}));
    for path in ["/api/games/nope", "/api/games/%00", "/api/games/%ff/record"] {
        game.client.get(path).refuses(404, "no_game");
    }
    game.client.get("/api/nothing").refuses(404, "not_found");
    game.get("/roll").refuses(405, "wrong_method");
    game.get("/events").refuses(400, "bad_request");
    for body in [json!({}), json!({"seq": -1}), json!({"seq": "3"}), json!([3])] {
        game.by(0, "roll", body).refuses(400, "bad_request");
    }
    game.by(0, "roll", json!({"seq": u64::MAX})).refuses(409, "stale");
    assert_eq!(game.try_watch(4).err(), Some(409));
    assert_eq!(game.state()["seq"], 3);
}

#[test]
fn a_board_can_be_listed_uploaded_designed_and_previewed() {
    let (server, _database) = alone("");
    let client = Client::of(&server);
    let classic = &client.get("/api/boards").is(200)[0]["setup"];
    let preview = client.post("/api/preview?players=2", classic).is(200);
    assert!((preview["length"]["rounds"].as_f64().unwrap() - 26.331).abs() < 1e-3);
    assert_eq!(preview["picture"]["centres"].as_array().unwrap().len(), 101);
    client.post("/api/preview?players=9", classic).refuses(400, "bad_request");

    let read = client.post("/api/read?name=mine.csv", "from,to\n3,22\n17,4\n").is(200);
    assert_eq!(read["setup"]["snakes"], json!([[17, 4]]));

    let made = client.post("/api/design", json!({"minutes": 5, "players": 3, "seed": 1})).is(200);
    let length = &client.post("/api/preview?players=3", &made["setup"]).is(200)["length"];
    assert!((length["minutes"].as_f64().unwrap() - 5.0).abs() < 0.06);
    client.post("/api/design", json!({"minutes": 0})).refuses(400, "bad_request");

    let game = Game::started(&server, json!({}));
    assert_eq!(game.get("/picture").is(200), preview["picture"]);
    let chances = game.get("/chances").is(200);
    assert!((chances["win"][0].as_f64().unwrap() - 0.5079).abs() < 1e-4);
}

#[test]
fn a_socket_can_roll_and_is_told_why_not() {
    let (server, _database) = alone("");
    let game = Game::started(&server, json!({}));
    let (mut ann, mut bo) = (game.watch(3), game.watch(3));
    let roll = json!({"type": "roll", "seq": 3, "key": game.keys[0]});
    ann.say(roll.clone());
    assert_eq!(ann.next(), bo.next());
    for (message, code) in [
        (roll, "stale"),
        (json!({"type": "roll", "seq": 4, "key": ""}), "wrong_key"),
        (json!({"type": "dance"}), "bad_request"),
    ] {
        ann.say(message);
        assert_eq!(ann.next()["error"], code);
    }
    bo.say(json!({"type": "ping"}));
    assert_eq!(bo.next(), json!({"type": "pong"}));
    assert_eq!(game.state()["seq"], 4);
}

//! Requests that take much work or much room: each has an end, and holds nobody else up.
//! How long they take is for the benchmarks.

use std::io::Write;
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::client::{Client, Game, Reply, at_once, eventually, number};
use crate::{alone, run_on};

/// A six is all but certain, so a turn all but never ends.
fn endless_turns() -> Value {
    json!({"weights": [1, 1, 1, 1, 1, 1e20], "rules": {"extra-roll": "six", "capture": true}})
}

fn intricate() -> Value {
    json!({"dice": "3d6", "rules": {"extra-roll": "six", "third-extra": "cancel", "capture": true}})
}

/// Asks again if the server is busy, as the page does: a loaded machine can make it so.
fn patiently(client: &Client, path: &str, body: &Value) -> Reply {
    eventually(|| Some(client.post(path, body)).filter(|reply| reply.json["error"] != "busy"))
}

fn with(mut body: Value, key: &str, value: impl Into<Value>) -> Value {
    body[key] = value.into();
    body
}

#[test]
fn heavy_requests_all_end_and_others_are_served_meanwhile() {
    let (server, _database) = alone("--idle 0");
    let ladders: Vec<_> = (1..9997).step_by(2).map(|cell| [cell, cell + 2]).collect();
    let chain = json!({
        "cells": 10_000, "ladders": ladders, "dice": "2d36", "shields": [2], "boosts": [4],
        "rules": {"finish": "overshoot"},
    });
    let heavy = [
        ("/api/preview?players=4", endless_turns()),
        ("/api/preview?players=2", with(intricate(), "board", "powers")),
        ("/api/design", with(intricate(), "minutes", 30)),
        ("/api/design", json!({"minutes": 1e300})),
        ("/api/games", chain),
    ];
    let game = Game::endless(&server);
    at_once(heavy.len() + 1, |index| match heavy.get(index) {
        Some((path, body)) => {
            let reply = patiently(&Client::of(&server), path, body);
            assert!([200, 201, 400].contains(&reply.status), "{path}: {}", reply.text);
        }
        None => {
            game.roll();
            Game::started(&server, json!({"cells": 30})).roll();
            assert!(
                patiently(&game.client, "/api/preview", &json!({})).is(200)["length"].is_object()
            );
        }
    });
    eventually(|| (game.client.metric("snl_jobs ") == 0).then_some(()));
}

#[test]
fn work_stops_when_its_client_hangs_up() {
    let (server, _database) = alone("--no-rate-limit");
    let (client, body) = (Client::of(&server), with(intricate(), "minutes", 300).to_string());
    let head =
        format!("POST /api/design HTTP/1.1\r\nhost: x\r\ncontent-length: {}\r\n\r\n", body.len());
    // On a busy machine the work may be over before the client has gone.
    eventually(|| {
        let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
        stream.write_all((head.clone() + &body).as_bytes()).unwrap();
        (0..100).find(|_| client.metric("snl_jobs ") > 0);
        drop(stream);
        eventually(|| (client.metric("snl_jobs ") == 0).then_some(()));
        (client.metric("snl_stopped_jobs_total") > 0).then_some(())
    });
}

#[test]
fn a_whole_class_orders_and_previews_at_once() {
    let (server, _database) = alone("");
    at_once(35, |seed| {
        let client = Client::of(&server);
        let order = json!({"minutes": 10, "players": 3, "rules": {"capture": true}, "seed": seed});
        let board = &patiently(&client, "/api/design", &order).is(200)["setup"];
        let length = &patiently(&client, "/api/preview?players=3", board).is(200)["length"];
        assert!((length["minutes"].as_f64().unwrap() - 10.0).abs() < 0.5, "{length}");
    });
}

#[test]
fn minutes_are_the_whole_games() {
    let (server, _database) = alone("");
    let client = Client::of(&server);
    let minutes = |setup: &Value| {
        client.post("/api/preview?players=4", setup).is(200)["length"]["minutes"].as_f64().unwrap()
    };
    let all_places = json!({"rules": {"until": "all"}});
    assert_eq!((minutes(&json!({})).round(), minutes(&all_places).round()), (13.0, 22.0));
    let order = with(with(all_places, "minutes", 15), "players", 4);
    assert_eq!(minutes(&client.post("/api/design", order).is(200)["setup"]).round(), 15.0);
}

#[test]
fn an_address_stores_only_so_much_and_others_go_on() {
    let (server, database) = alone("--behind-proxy");
    let client = Client::of(&server);
    let question = |number| json!({"text": format!("{number:x<200}"), "answers": ["y".repeat(50)]});
    let quiz =
        json!({"version": 2, "cells": 30, "questions": Value::from_iter((0..2000).map(question))});
    let create = |from, name: usize| {
        let body = with(quiz.clone(), "name", name.to_string()).to_string();
        client.send("/api/games", &[("x-forwarded-for", from)], Some(body.as_bytes())).unwrap()
    };
    // One set-up is stored, and counted, once.
    (0..12).for_each(|_| drop(create("192.0.2.1", 0).is(201)));
    let made = (1..90).take_while(|&name| create("192.0.2.1", name).status == 201).count();
    assert!((15..30).contains(&made), "{made}");
    assert!(database.name().metadata().unwrap().len() < 20_000_000);
    create("192.0.2.2", 99).is(201);
}

#[test]
fn joining_and_being_removed_cannot_go_on_for_ever() {
    let (server, _database) = alone("");
    let game = Game::lobby(&server, json!({}), &[]);
    let refusal = (0..200).find_map(|_| {
        let reply = game.join(json!({"name": "Ann", "nonce": "x".repeat(256)}));
        if reply.status != 201 {
            return Some(reply);
        }
        game.by_host("remove", json!({"player": reply.json["id"]})).is(200);
        None
    });
    refusal.unwrap().refuses(409, "too_long");
}

#[test]
fn a_history_of_many_pieces_comes_whole_beside_sockets_that_read_nothing() {
    let (server, _database) = alone("--computer-delay 0");
    let game = Game::lobby(&server, json!({"cells": 900, "dice": "1d2"}), &[]);
    for action in ["computers", "computers", "start"] {
        game.by_host(action, json!({})).is(200);
    }
    let last = game.watch(0).until(|event| event["status"] == "finished");
    assert!(number(&last["seq"]) > 1024);

    let _never_read: Vec<_> = (0..20).map(|_| game.watch(0)).collect();
    for after in [0, 511, 512, 1024] {
        assert_eq!(game.watch(after).up_to(&last["seq"]).last(), Some(&last));
    }
    assert!(run_on(&game.get("/record").text, "verify", &[]).status.success());
}

//! `Idempotency-Key`: a request whose reply was lost can be sent again, to any server.

use serde_json::{Value, json};

use crate::client::{Client, Game, Reply, at_once, text};
use crate::server::{Database, Server};

crate::on_each_database!(a_game_or_a_seat_is_made_once_even_across_a_kill);

/// Posts with a long enough key, made from `name`.
fn post(client: &Client, path: &str, name: &str, bearer: &str, body: &Value) -> Reply {
    let (key, bearer) = (format!("{name:-<32}"), format!("Bearer {bearer}"));
    let headers = [("idempotency-key", key.as_str()), ("authorization", &bearer)];
    client.send(path, &headers, Some(body.to_string().as_bytes())).unwrap()
}

fn game_of(client: &Client, made: &Value) -> Game {
    let (id, host) = (text(&made["id"]), text(&made["host_key"]));
    Game { client: client.clone(), id, host, keys: Vec::new() }
}

fn a_game_or_a_seat_is_made_once_even_across_a_kill(database: &Database) {
    let (setup, ann) = (json!({"cells": 10}), json!({"name": "Ann", "nonce": "hers"}));
    let send_all = |server: &Server| {
        let client = Client::of(server);
        let made = post(&client, "/api/games", "game", "", &setup).is(201);
        let game = game_of(&client, &made);
        let seat = post(&client, &game.path("/players"), "seat", "", &ann).is(201);
        let state = post(&client, &game.path("/computers"), "robo", &game.host, &json!({})).is(200);
        let on_device = json!({"setup": setup, "players": [{}, {}]});
        (game, [made, seat, state, post(&client, "/api/play", "play", "", &on_device).is(201)])
    };
    let (_, first) = send_all(&Server::start(database, ""));
    let server = Server::start(database, "");
    let (game, again) = send_all(&server);
    assert_eq!(again, first);
    assert_eq!((&game.state()["seq"], game.client.metric("snl_games_total")), (&json!(2), 0));

    let (client, players) = (&game.client, game.path("/players"));
    post(client, "/api/games", "game", "", &json!({"cells": 11})).refuses(422, "key_reused");
    post(client, &players, "seat", "", &json!({"name": "Bo"})).refuses(422, "key_reused");
    for path in ["/api/games", &players] {
        let short = client.send(path, &[("idempotency-key", &"x".repeat(31))], Some(b"{}"));
        short.unwrap().refuses(400, "bad_request");
    }
    game.by_host("remove", json!({"player": first[1]["id"]})).is(200);
    post(client, &players, "seat", "", &ann).refuses(409, "removed");

    game.by_host("start", json!({})).is(200);
    game.by_host("end", json!({})).is(200);
    let rematch = || post(client, &game.path("/rematch"), "next", &game.host, &json!({})).is(201);
    let next = rematch();
    assert_eq!(rematch(), next);
    game_of(client, &next).by_host("start", json!({})).is(200);

    if let Database::Sqlite(folder) = database {
        let files = folder.path().read_dir().unwrap().map(|it| std::fs::read(it.unwrap().path()));
        let stored =
            String::from_utf8_lossy(&files.flatten().flatten().collect::<Vec<_>>()).into_owned();
        assert!(stored.contains("hers"), "the database's text is searched");
        assert!(
            [&game.host, &text(&first[1]["key"]), "seat---"].iter().all(|it| !stored.contains(it))
        );
    }
}

#[test]
fn the_same_request_at_two_servers_at_once_acts_once() {
    crate::several::with_two("", |servers, postgres| {
        let clients = servers.each_ref().map(Client::of);
        for round in 0..10 {
            let twice = |path: &str, body| {
                let send =
                    |index: usize| post(&clients[index % 2], path, &round.to_string(), "", &body);
                let replies = at_once(4, |index| send(index).is(201));
                assert!(replies.iter().all(|reply| *reply == replies[0]));
                replies[0].clone()
            };
            let game = game_of(&clients[0], &twice("/api/games", json!({})));
            twice(&game.path("/players"), json!({"name": "Ann"}));
            assert_eq!(game.state()["seq"], 1);
        }
        assert_eq!(postgres.sql("SELECT count(*) FROM snl_games"), "10");
    });
}

//! Limits: far above a classroom's use, and refused at once past that.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;
use tungstenite::Message;

use crate::alone;
use crate::client::{Client, DEADLINE, Game, at_once, eventually};

#[test]
fn a_classroom_behind_one_address_meets_no_limit() {
    let (server, _database) = alone("");
    at_once(30, |_| {
        let client = Client::of(&server);
        (0..30).for_each(|_| drop(client.get("/").is(200)));
        client.post("/api/preview", json!({})).is(200);
        let game = Game::started(&server, json!({}));
        let _sockets = [game.watch(0), game.watch(0)];
        for _ in 0..5 {
            game.roll();
            game.get("/chances").is(200);
        }
    });
}

#[test]
fn an_address_gets_only_so_many_games_and_a_forged_one_is_not_believed() {
    for (flags, others_get_in) in [("", false), ("--behind-proxy", true)] {
        let (server, _database) = alone(flags);
        let client = Client::of(&server);
        let create =
            |from| client.send("/api/games", &[("x-forwarded-for", from)], Some(b"")).unwrap();
        let made = (0..700).take_while(|_| create("192.0.2.1").status == 201).count();
        assert!((600..700).contains(&made));
        // An allowance may come back between two tries, but not between each of three.
        let refused = |from| (0..3).map(|_| create(from)).find(|reply| reply.status == 429);
        let refusal = refused("192.0.2.2, 192.0.2.1").unwrap();
        assert!(refusal.headers.contains_key("retry-after"));
        refusal.refuses(429, "rate_limited");
        assert!(refused("192.0.2.1:4711").is_some() && refused("[::ffff:192.0.2.1]").is_some());
        for other in ["192.0.2.2", "192.0.2.3:4711", "[2001:db8::1]:4711"] {
            assert_eq!(refused(other).is_none(), others_get_in);
        }
    }
}

#[test]
fn a_flood_of_messages_refuses() {
    let (server, _database) = alone("");
    let mut socket = Game::started(&server, json!({})).watch(3);
    eventually(|| {
        (0..500).for_each(|_| socket.say(json!({"type": "ping"})));
        (0..500).map(|_| socket.next()).find(|reply| reply["error"] == "rate_limited")
    });
}

#[test]
fn a_game_takes_only_so_many_sockets_and_frees_their_places() {
    let (server, _database) = alone("");
    let game = Game::started(&server, json!({}));
    let mut sockets: Vec<_> = (0..400).map(|_| game.watch(3)).collect();
    assert_eq!(game.try_watch(3).err(), Some(429));
    sockets.pop();
    eventually(|| game.try_watch(3).ok());
}

#[test]
fn large_bodies_messages_and_names_are_refused() {
    let (server, _database) = alone("");
    let game = Game::lobby(&server, json!({}), &["Ann"]);
    game.client.post("/api/games", " ".repeat((1 << 20) + 1)).refuses(413, "too_large");
    game.join(json!({"name": "x".repeat(4096)})).refuses(413, "too_large");
    for name in ["", "ann", "\u{1b}[2J", &"x".repeat(41)] {
        game.join(json!({"name": name})).refuses(400, "bad_player");
    }
    game.join(json!({"name": "Bo", "nonce": "x".repeat(257)})).refuses(400, "bad_player");
    let mut socket = game.watch(1);
    socket.say(json!({"type": "ping", "padding": "x".repeat(4096)}));
    let Message::Close(Some(farewell)) = socket.socket.read().unwrap() else { panic!("no close") };
    assert_eq!(u16::from(farewell.code), 1009);
    assert_eq!(game.state()["seq"], 1);
}

#[test]
fn slow_clients_are_dropped_and_hold_nobody_up() {
    let (server, _database) = alone("");
    let dawdle = |bytes: &[u8]| {
        let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        stream.write_all(bytes).unwrap();
        stream
    };
    let mut in_headers = dawdle(b"GET / HTTP/1.1\r\n");
    let mut in_body = dawdle(b"POST /api/games HTTP/1.1\r\nhost: x\r\ncontent-length: 9\r\n\r\n{");
    let game = Game::started(&server, json!({}));
    let (_never_reads, mut reads) = (game.watch(0), game.watch(0));
    reads.up_to(&game.finish()["seq"]);
    drop(reads);

    in_headers.read_to_end(&mut Vec::new()).unwrap();
    let mut answer = String::new();
    in_body.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 408"), "{answer}");
    eventually(|| {
        std::thread::sleep(std::time::Duration::from_millis(200));
        (game.client.metric("snl_sockets") == 0).then_some(())
    });
    assert_eq!(game.client.metric("snl_slow_sockets_total"), 1);
}

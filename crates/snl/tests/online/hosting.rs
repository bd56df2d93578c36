//! Running a server: its words, its pages, its memory and its end.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;
use tungstenite::Message;
use tungstenite::protocol::frame::coding::CloseCode;

use crate::alone;
use crate::client::{Client, Game, eventually};
use crate::server::{Database, SNL, Server};

#[test]
fn on_loopback_it_says_how_to_let_others_in() {
    let (server, _database) = alone("");
    assert!(server.greeting.contains("--lan"));
    let game = Game::lobby(&server, json!({}), &[]);
    let url = format!("{}/g/{}", server.url, game.id);
    assert_eq!(game.get("/share").is(200), json!({"url": url, "loopback": true}));
    assert!(game.get("/qr.svg").text.starts_with("<svg"));
}

#[test]
fn behind_a_proxy_links_name_the_public_address() {
    let proxied = [("host", "snl.example"), ("x-forwarded-proto", "https")];
    for (flags, headers) in [("", &proxied[..]), ("--public-url https://snl.example/", &[])] {
        let (server, _database) = alone(flags);
        let game = Game::lobby(&server, json!({}), &[]);
        let share = game.client.send(&game.path("/share"), headers, None).unwrap().is(200);
        let url = format!("https://snl.example/g/{}", game.id);
        assert_eq!(share, json!({"url": url, "loopback": false}));
    }
}

#[test]
fn pages_come_with_a_strict_policy_and_other_sites_cannot_post() {
    let (server, _database) = alone("");
    let game = Game::lobby(&server, json!({}), &["<script>"]);
    let (client, page) = (&game.client, game.client.get(&format!("/g/{}", game.id)));
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    assert_eq!((page.status, &page.text), (200, &client.get("/").text));
    for (path, status) in [("/g/nope", 404), ("/g/", 404), (&format!("/g/{}.", game.id), 200)] {
        let reply = client.get(path);
        assert_eq!((reply.status, &reply.text), (status, &page.text));
    }
    let post = |header| client.send("/api/games", &[header], Some(b"{}")).unwrap();
    for foreign in
        [("sec-fetch-site", "cross-site"), ("origin", "http://other.test"), ("origin", "null")]
    {
        post(foreign).refuses(403, "not_allowed");
    }
    post(("origin", &server.url)).is(201);
}

#[test]
fn files_and_replies_are_compressed_and_a_known_file_is_not_sent_again() {
    let (server, _database) = alone("");
    let client = Client::of(&server);
    for path in ["/", "/web/base/dom.js", "/api/words"] {
        let packed = client.send(path, &[("accept-encoding", "gzip")], None).unwrap();
        assert_eq!(
            (packed.status, &packed.headers["content-encoding"]),
            (200, &"gzip".parse().unwrap())
        );
    }
    let tag = client.get("/").headers["etag"].to_str().unwrap().replace("W/", "");
    for (known, status) in
        [(format!("W/{tag}"), 304), (format!("\"a\", {tag}"), 304), ("\"a\"".into(), 200)]
    {
        assert_eq!(client.send("/", &[("if-none-match", &known)], None).unwrap().status, status);
    }
}

#[test]
fn no_request_makes_it_read_a_file() {
    let (server, database) = alone("");
    let (client, board) = (Client::of(&server), database.name().with_file_name("board.toml"));
    std::fs::write(&board, "ladders = [[3, 22]]").unwrap();
    client.post("/api/games", json!({"board": board})).refuses(400, "bad_setup");
    let name = board.display().to_string().replace(' ', "%20");
    client.post(&format!("/api/read?name={name}"), "").refuses(400, "bad_setup");
    for path in [&format!("/web/{name}"), "/web/../Cargo.toml", "/web/..%2fCargo.toml"] {
        client.get(path).refuses(404, "not_found");
    }
}

#[test]
fn idle_games_leave_memory_and_come_back() {
    let (server, _database) = alone("--idle 0 --no-rate-limit");
    let (idle, watched) = (Game::started(&server, json!({})), Game::started(&server, json!({})));
    let mut socket = watched.watch(3);
    idle.roll();
    let before = idle.state();
    eventually(|| (idle.client.metric("snl_rooms") == 1).then_some(()));
    assert_eq!(idle.state(), before);
    assert_eq!(idle.roll()["roll"]["seat"], 1);
    socket.up_to(&watched.roll()["seq"]);
}

#[test]
fn it_stops_cleanly_and_leaves_everything_in_one_private_file() {
    let (mut server, database) = alone("");
    let game = Game::started(&server, json!({}));
    let (rolled, mut socket) = (game.roll(), game.watch(4));
    let stop = format!("kill -TERM {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &stop]).status().unwrap().success());
    let Message::Close(Some(farewell)) = socket.socket.read().unwrap() else { panic!("no close") };
    assert_eq!(farewell.code, CloseCode::Away);
    assert!(server.process.wait().unwrap().success());
    assert_eq!(database.name().metadata().unwrap().permissions().mode() & 0o077, 0);

    let restored = Database::sqlite();
    std::fs::copy(database.name(), restored.name()).unwrap();
    let server = Server::start(&restored, "");
    assert_eq!(game.at(&server).state()["positions"], rolled["positions"]);
}

#[test]
fn it_says_why_it_cannot_start() {
    let (server, database) = alone("");
    let failure = |bind: &str, database: &std::path::Path| {
        let mut command = Command::new(SNL);
        let output = command.args(["serve", "--bind", bind, "--database"]).arg(database).output();
        assert_eq!(output.as_ref().unwrap().status.code(), Some(1));
        String::from_utf8(output.unwrap().stderr).unwrap()
    };
    let (free, notes) = ("127.0.0.1:0", database.name().with_file_name("notes.txt"));
    assert!(failure(server.url.trim_start_matches("http://"), &notes).contains("--bind"));
    assert!(failure(free, &database.name()).contains("another snl server"));
    std::fs::write(&notes, "my notes").unwrap();
    assert!(failure(free, &notes).contains("not a database"));
    assert_eq!(std::fs::read_to_string(&notes).unwrap(), "my notes");

    assert!(!failure(free, &notes.join("\u{1b}[2J")).contains('\u{1b}'));
    let nowhere = format!("postgres:///snl?password=sesame&host={}", notes.display());
    assert!(!failure(free, nowhere.as_ref()).contains("sesame"));
}

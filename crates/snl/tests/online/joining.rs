//! `snl join` and `snl host`, in plain lines and on the full screen, over http and https.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::sync::Arc;

use rustls::{ServerConfig, crypto::ring};
use serde_json::json;
use tempfile::{TempDir, tempdir};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;

use crate::client::{Game, eventually};
use crate::pty::Pty;
use crate::server::SNL;

/// A board of twelve cells whose die always shows 3.
fn threes() -> serde_json::Value {
    json!({"cells": 12, "weights": [0, 0, 1, 0, 0, 0]})
}

fn join(home: &TempDir, words: &str) -> Child {
    let mut snl = Command::new(SNL);
    snl.arg("join").args(words.split(' ')).current_dir(home).env("XDG_DATA_HOME", home.path());
    snl.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn start_with(game: &Game, players: usize) {
    eventually(|| game.state()["players"].get(players - 1).cloned());
    game.by_host("start", json!({})).is(200);
}

fn said(child: Child) -> (bool, String) {
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    (status.success(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

#[test]
fn the_full_screen_plays_and_gets_its_seat_back() {
    let ((server, _database), home) = (crate::alone(""), tempdir().unwrap());
    let game = Game::lobby(&server, threes(), &["Ann"]);
    let open = |flags| {
        Pty::run(
            Pty::snl(home.path(), &format!("join {}/g/{} {flags}", server.url, game.id)),
            80,
            24,
        )
    };
    let mut tess = open("--name Tess");
    tess.shows("You have a seat as Tess");
    start_with(&game, 2);
    game.roll();
    tess.shows("Tess, your turn").press("  ").shows("Tess rolls 3: 0 to 3").press("q").ends();
    assert_eq!(game.roll()["positions"], json!([6, 3]));

    let mut tess = open("");
    tess.shows("Tess, your turn").press(" ").shows("Tess rolls 3: 3 to 6").press("u");
    let request = eventually(|| game.state()["undo"]["seq"].as_u64());
    game.by(0, "vote", json!({"seq": request, "agree": true})).is(200);
    for cell in [6, 9] {
        tess.shows("Tess, your turn").press(" ").shows(&format!("{} to {cell}", cell - 3));
        tess.shows("Ann is next");
        game.roll();
    }
    tess.shows("Ann wins!").shows("The dice were checked, and pass");
}

#[test]
fn a_held_key_on_a_six_rolls_once() {
    let ((server, _database), home) = (crate::alone(""), tempdir().unwrap());
    let sixes =
        json!({"cells": 600, "weights": [0, 0, 0, 0, 0, 1], "rules": {"extra-roll": "six"}});
    let game = Game::lobby(&server, sixes, &[]);
    let words = format!("join {}/g/{} --name Tess", server.url, game.id);
    let mut tess = Pty::run(Pty::snl(home.path(), &words), 80, 24);
    start_with(&game, 1);
    tess.shows("Tess, your turn");
    for _ in 0..20 {
        tess.press(" ");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    tess.shows("Tess rolls 6").press("q").ends();
    assert_eq!(game.state()["positions"], json!([6]));
    assert!(tess.text().contains("'Tess'"), "{}", tess.text());
}

#[test]
fn over_https_it_plays_only_with_a_certificate_that_it_trusts() {
    let ((server, _database), home) = (crate::alone("--computer-delay 0"), tempdir().unwrap());
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    std::fs::write(home.path().join("ca.pem"), own.cert.pem()).unwrap();
    let (chain, key) = (vec![own.cert.der().clone()], own.signing_key.serialize_der().try_into());
    #[allow(deprecated, reason = "ring has no post-quantum keys, and builds far sooner")]
    let tls = ServerConfig::builder_with_provider(ring::default_provider().into());
    let tls = tls
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(chain, key.unwrap());
    let (tls, behind) = (TlsAcceptor::from(Arc::new(tls.unwrap())), server.url[7..].to_owned());

    let runtime = tokio::runtime::Runtime::new().unwrap();
    let proxy = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let game = Game::lobby(&server, threes(), &[]);
    let link = format!("https://{}/g/{}", proxy.local_addr().unwrap(), game.id);
    runtime.spawn(async move {
        while let Ok((client, _)) = proxy.accept().await {
            let (client, server) = (tls.accept(client), TcpStream::connect(behind.clone()));
            tokio::spawn(async {
                tokio::io::copy_bidirectional(&mut client.await?, &mut server.await?).await
            });
        }
    });

    let (passed, told) = said(join(&home, &format!("{link} --name Tess --auto")));
    assert!(!passed && told.contains("--ca"), "{told}");
    game.by_host("computers", json!({})).is(200);
    let tess = join(&home, &format!("{link} --name Tess --auto --ca ca.pem"));
    start_with(&game, 2);
    let (passed, told) = said(tess);
    assert!(passed && told.contains("Tess rolls 3: 6 to 9") && told.contains("pass."), "{told}");
}

#[test]
fn a_wrong_link_says_what_is_wrong() {
    let ((server, _database), home) = (crate::alone(""), tempdir().unwrap());
    for (link, words) in [("/g/nothing", "no such game"), ("/", "whole link")] {
        let (passed, told) = said(join(&home, &format!("{}{link} --name Tess", server.url)));
        assert!(!passed && told.contains(words), "{told}");
    }
}

#[test]
fn a_version_1_seat_file_still_holds_its_seat() {
    let ((server, _database), home) = (crate::alone(""), tempdir().unwrap());
    let game = Game::lobby(&server, threes(), &["Ann"]);
    let origin = server.url.replace("://", "+").replace(':', "+");
    let folder = home.path().join("snl/seats").join(origin).join(&game.id);
    std::fs::create_dir_all(&folder).unwrap();
    let ticket = include_str!("samples/version-1-seat.json").replace("KEY", &game.keys[0]);
    let ticket = ticket.replace("\"player\":1", &format!("\"player\":{}", game.ids()[0]));
    std::fs::write(folder.join("1.json"), ticket).unwrap();
    let (passed, told) = said(join(&home, &format!("{}/g/{}", server.url, game.id)));
    assert!(passed && told.contains("Welcome back, Ann"), "{told}");
}

/// Every roll is a 3, and asks a question.
const QUIZ: &str = r#"
cells = 9
weights = [0, 0, 1, 0, 0, 0]
rules = { ask = "always" }
questions = [{ text = "7 × 8?", answers = ["56"] }]
"#;

fn link_on(screen: &mut Pty) -> String {
    let text = screen.shows("/g/").shows("quit").text();
    text.split_whitespace().find(|word| word.contains("/g/")).unwrap().into()
}

#[test]
fn a_terminal_hosts_a_quiz_judges_it_and_serves_it_again_after_quitting() {
    let (home, away) = (tempdir().unwrap(), tempdir().unwrap());
    std::fs::write(home.path().join("quiz.toml"), QUIZ).unwrap();
    let words = "host quiz.toml --name Ann --bind 127.0.0.1:0";
    let mut ann = Pty::run(Pty::snl(home.path(), words), 100, 30);
    let link = link_on(&mut ann);
    let mut bo = Pty::run(Pty::snl(away.path(), &format!("join {link} --name ann")), 100, 30);
    bo.shows("Your name:").press("Bo\r").shows("You have a seat as Bo");

    ann.shows("Bo").shows("s  start").press("s").shows("Space  roll").press(" ");
    ann.shows("Enter  answer").press("54\r").shows("Wrong. The answer is 56.");
    ann.shows("o  overrule").press("o").shows("Overruled");
    bo.shows("Overruled").shows("Space  roll").press(" ").shows("Tab  pass");
    assert!(!bo.text().contains("show") && !bo.text().contains("right  "), "{}", bo.text());

    ann.shows("Question for Bo").press("q").shows("Stop the server?").press("y");
    assert!(ann.ends().success());
    bo.shows("Reconnecting");
    let mut ann = Pty::run(Pty::snl(home.path(), "resume"), 100, 30);
    ann.shows("Question for Bo").shows("wrong").press("n").shows("Ann, your turn");
    ann.shows("e  end").press("e");
    ann.shows("End the game now?").press("y").shows("Ann wins!").shows("Missed: 7 × 8? (56)");
    bo.shows("Ann wins!").shows("The dice were checked, and pass").press("q").ends();

    let mut replay = Pty::run(Pty::snl(away.path(), "replay --plain"), 100, 30);
    replay.shows("Bo rolls 3: 0 to 3, answers wrongly").shows("Ann wins after 2 rolls.");
}

#[test]
fn the_start_screen_hosts_and_joins_and_lets_a_refusal_be_mended() {
    let ((server, _database), home, away) =
        (crate::alone(""), tempdir().unwrap(), tempdir().unwrap());
    let mut ann = Pty::run(Pty::snl(home.path(), ""), 100, 30);
    ann.shows("Host an online").press(&format!("\x1b[B\rAnn\r{}", server.url));
    let link = link_on(ann.shows(&server.url).press("\r").shows("Online as Ann"));
    let mut bo = Pty::run(Pty::snl(away.path(), ""), 100, 30);
    bo.shows("Join an online").press("\x1b[B\x1b[B\rnonsense\rAnn\r").shows("whole link");
    bo.press(&format!("\x15{link}\r\r")).shows("two players").press("\x15Bo\r");
    bo.shows("Online as Bo");
}

#[test]
fn a_script_hosts_on_a_server_and_its_commands_wait_for_their_turn() {
    let ((server, _database), home) = (crate::alone(""), tempdir().unwrap());
    let mut snl = Command::new(SNL);
    let words = "host quick --name Ann --server";
    snl.args(words.split(' ')).arg(&server.url).env("XDG_DATA_HOME", home.path());
    let mut host = snl.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    host.stdin.take().unwrap().write_all(b"start\n\nboard\nquit\n").unwrap();
    let (passed, told) = said(host);
    for words in [&format!("{}/g/", server.url), "Ann rolls", "48 cells.", "Your seat is kept"] {
        assert!(passed && told.contains(words), "{words} in {told}");
    }
}

//! Several servers on one PostgreSQL.

use std::sync::mpsc;

use serde_json::json;

use crate::client::{DEADLINE, Game, at_once, eventually, number};
use crate::crashes::Witness;
use crate::postgres::Postgres;
use crate::run_on;
use crate::server::{Database, Server};

/// Starts two servers together on an empty database, so that both try to make its tables.
pub fn with_two(flags: &str, test: impl FnOnce([Server; 2], &Postgres)) {
    if let Some(ref database @ Database::Postgres(ref postgres)) = Database::postgres() {
        let flags = format!("--no-rate-limit {flags}");
        let servers = at_once(2, |_| Server::start(database, &flags));
        test(servers.try_into().ok().unwrap(), postgres);
    }
}

#[test]
fn the_same_roll_at_two_servers_happens_once() {
    with_two("", |servers, _| {
        let game = Game::endless(&servers[0]);
        let games = servers.each_ref().map(|server| game.at(server));
        let mut sockets = games.each_ref().map(|game| game.watch(0));
        for round in 0..100 {
            let state = games[round % 2].state();
            assert_eq!(state["seq"], 3 + round);
            let mut replies = at_once(2, |index| games[index].try_roll(&state).unwrap());
            replies.sort_by_key(|reply| reply.status);
            let (rolled, refused) = (replies.remove(0).is(200), replies.remove(0));
            assert_eq!(refused.refuses(409, "stale")["state"]["positions"], rolled["positions"]);
        }
        assert_eq!(sockets[0].up_to(&json!(103)), sockets[1].up_to(&json!(103)));
    });
}

#[test]
fn any_server_takes_any_request() {
    with_two("", |servers, _| {
        let game = Game::lobby(&servers[0], json!({}), &[]);
        let join =
            |index: usize| game.at(&servers[index % 2]).join(json!({"name": index.to_string()}));
        let (mut joined, full): (Vec<_>, _) =
            at_once(10, join).into_iter().partition(|it| it.status == 201);
        joined.sort_by_key(|reply| number(&reply.json["seat"]));
        assert!(joined.iter().map(|reply| number(&reply.json["seat"])).eq(0..8));
        full.into_iter().for_each(|reply| drop(reply.refuses(409, "full")));

        let keys = joined.iter().map(|reply| crate::client::text(&reply.json["key"])).collect();
        let game = Game { keys, ..game };
        let games = servers.each_ref().map(|server| game.at(server));
        let (mut here, mut there) = (games[0].watch(8), games[1].watch(8));
        here.say(json!({"type": "hello", "keys": [game.keys[0]]}));
        there.say(json!({"type": "hello", "keys": [game.keys[1]]}));
        here.until(|message| message["players"] == json!(game.ids()[..2]));
        there.until(|message| message["players"] == json!(game.ids()[..2]));

        let mut state = games[1].by_host("start", json!({})).is(200);
        while state["status"] == "in_progress" {
            state = games[number(&state["seq"]) as usize % 2].try_roll(&state).unwrap().is(200);
        }
        let next = at_once(2, |index| games[index].by(index, "rematch", json!({})));
        assert_eq!(
            (next[0].status + next[1].status, &next[0].json["id"]),
            (401, &next[1].json["id"])
        );
    });
}

#[test]
fn when_a_server_is_killed_its_players_and_computers_go_on_at_the_other() {
    with_two("--computer-delay 0.01", |[mut doomed, other], _| {
        let computers =
            Game::lobby(&doomed, json!({"cells": 1000, "rules": {"finish": "overshoot"}}), &[]);
        (0..2).for_each(|_| drop(computers.by_host("computers", json!({})).is(200)));
        let mut witnesses: Vec<_> = (0..6).map(|_| Witness::of(Game::endless(&doomed))).collect();
        let mut sockets = [computers.watch(2), computers.at(&other).watch(2)];
        computers.by_host("start", json!({})).is(200);

        let (rolled, rolls) = mpsc::channel();
        std::thread::scope(|scope| {
            for witness in &mut witnesses {
                scope.spawn(|| witness.play(witness.game.state(), || rolled.send(()).unwrap()));
            }
            (0..100).for_each(|_| rolls.recv_timeout(DEADLINE).unwrap());
            sockets[0].up_to(&json!(20));
            doomed.kill();
        });
        for witness in &mut witnesses {
            witness.game = witness.game.at(&other);
            // The dead server's last commit may still be on its way.
            eventually(|| {
                witness.game.try_roll(&witness.game.state()).filter(|it| it.status == 200)
            });
            witness.finds_every_roll();
        }

        sockets[1].next();
        for turn in 0.. {
            let event = sockets[1].next();
            assert_eq!(event["seat"], turn % 2);
            if event["status"] == "finished" {
                break;
            }
        }
        assert!(run_on(&computers.at(&other).get("/record").text, "verify", &[]).status.success());
    });
}

#[test]
fn while_postgres_restarts_clients_get_an_error_and_then_every_event() {
    with_two("", |servers, postgres| {
        let mut witness = Witness::of(Game::endless(&servers[0]));
        let games = servers.each_ref().map(|server| witness.game.at(server));
        let mut sockets = games.each_ref().map(|game| game.watch(0));
        let (rolled, rolls) = mpsc::channel();
        std::thread::scope(|scope| {
            scope.spawn(|| witness.play(games[0].state(), || rolled.send(()).unwrap()));
            (0..40).for_each(|_| rolls.recv_timeout(DEADLINE).unwrap());
            postgres.crash();
        });
        at_once(2, |index| {
            let seq = json!({"seq": witness.last_heard()});
            games[index].by(0, "roll", seq).refuses(503, "store_failed");
            games[index].client.get("/healthz").refuses(503, "store_failed");
        });

        postgres.resume();
        games[1].roll();
        let seq = &games[0].roll()["seq"];
        assert_eq!(sockets[0].up_to(seq), sockets[1].up_to(seq));
        witness.finds_every_roll();
    });
}

#[test]
fn events_that_pass_while_the_listening_connection_is_down_still_arrive() {
    with_two("", |servers, postgres| {
        let game = Game::endless(&servers[0]);
        let mut socket = game.at(&servers[1]).watch(0);
        // Listeners are the connections whose last statement was one of these two.
        let listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' OR query = 'SELECT 1'";
        for _ in 0..3 {
            eventually(|| {
                (postgres.sql(&format!("SELECT count(*) {listeners}")) == "2").then_some(())
            });
            postgres.sql(&format!("SELECT pg_terminate_backend(pid) {listeners}"));
            game.roll();
            socket.up_to(&game.roll()["seq"]);
        }
        assert!(servers[1].log().contains("lost the connection that listens"));
    });
}

//! The lobby, and a host who is not there to run it.

use super::*;

fn wait_to_start(shell: &Shell, who: &str) -> Option<u64> {
    shell.offers(who).offers.iter().find(|offer| offer.id == "start").unwrap().wait
}

#[test]
fn seats_close_up_and_keys_follow_them() {
    let mut game = Shell::lobby(long(), &["Ann", "Bo", "Cy"]);
    let (ann, bo) = (json!({"player": game.id("Ann")}), json!({"player": game.id("Bo")}));
    game.refuses("Bo", "remove", ann.clone(), "not_allowed");
    game.does("host", "remove", ann);
    assert_eq!(game.last()["news"], json!(["Ann was removed from the game"]));
    assert!(game.offers("Ann").note.starts_with("You were removed"));
    game.does("host", "start", json!({}));
    game.refuses("Ann", "roll", json!({}), "wrong_key");
    game.rolls("Bo");
    game.refuses("host", "remove", bo, "started");
}

#[test]
fn guests_are_told_when_they_may_start_and_keep_that_right() {
    let mut game = Shell::lobby(long(), &["Ann", "Bo"]);
    game.present("host Ann");
    game.wait(10);
    game.present("Ann");
    game.wait(20);
    assert_eq!(wait_to_start(&game, "Ann"), Some(40));
    assert_eq!(game.refuses("Ann", "start", json!({}), "not_allowed")["wait"], 40);
    game.room.review(game.now);
    game.wait(40);
    assert!(game.room.review(game.now));
    assert_eq!(game.offers("Ann").note, "The host is away, so you can start the game");
    game.does("Ann", "remove", json!({"player": game.id("Bo")}));
    game.takes("Ann", "computers");
    game.join("Cy");
    game.takes("Ann", "start");
}

#[test]
fn a_host_who_only_has_the_page_open_is_not_waited_for_for_ever() {
    let mut game = Shell::lobby(long(), &["Ann"]);
    game.present("host Ann");
    game.wait(170);
    assert_eq!(wait_to_start(&game, "Ann"), Some(10));
    game.present("host Ann");
    game.wait(179);
    game.refuses("Ann", "start", json!({}), "not_allowed");
    game.wait(1);
    game.takes("Ann", "start");
}

#[test]
fn a_reload_in_a_quiet_lobby_costs_the_host_nothing() {
    let mut game = Shell::lobby(long(), &["Ann"]);
    game.present("host Ann");
    game.wait(100);
    game.present("Ann");
    assert_eq!(wait_to_start(&game, "Ann"), Some(PATIENCE));
}

#[test]
fn the_first_guest_waits_however_long_the_lobby_was_empty() {
    let mut game = Shell::lobby(long(), &[]);
    game.wait(1000);
    game.join("Ann");
    assert_eq!(wait_to_start(&game, "Ann"), Some(PATIENCE));
}

#[test]
fn a_shuffle_gives_every_order_and_keys_keep_their_players() {
    let mut game = Shell::lobby(long(), &["Ann", "Bo", "Cy"]);
    let names = |game: &Shell| game.state().players.into_iter().map(|it| it.name).collect();
    let mut orders = std::collections::HashSet::<Vec<String>>::new();
    for _ in 0..60 {
        game.takes("host", "shuffle");
        orders.insert(names(&game));
    }
    assert_eq!(orders.len(), 6);
    game.takes("host", "start");
    let first = game.state().players[0].name.clone();
    assert_eq!(game.rolls(&first)["roll"]["player"], first);
}

#[test]
fn a_lobby_cannot_be_made_to_grow_without_end() {
    let mut game = Shell::lobby(long(), &[]);
    game.refuses("", "players", json!({"name": "Ann", "nonce": "n".repeat(257)}), "bad_player");
    let join = json!({"name": "Ann", "nonce": "\u{1}".repeat(256)});
    for _ in 0..100 {
        let id = game.does("", "players", join.clone())["id"].clone();
        game.does("host", "remove", json!({"player": id}));
    }
    game.refuses("", "players", join, "too_long");
    assert!(game.log.iter().map(|entry| entry.line().len()).sum::<usize>() < 200_000);
}

#[test]
fn a_rematch_waits_for_someone_who_had_a_stand_in() {
    let mut game = Shell::lobby(short(), &["Ann", "Bo", "Cy"]);
    game.does("host", "computers", json!({"level": "easy"}));
    game.takes("host", "start");
    game.does("Bo", "hand-over", json!({"player": game.id("Bo")}));
    game.does("Cy", "leave", json!({}));
    game.refuses("Ann", "rematch", json!({}), "not_finished");
    game.rolls("Ann");
    let made = game.takes("Ann", "rematch");
    assert_eq!((&made["http"], &made["expected"]), (&json!(201), &json!(["Ann", "Bo"])));
    assert_eq!(game.takes("Bo", "rematch"), json!({"http": 200, "id": made["id"]}));

    let next = game.rematch.take().unwrap();
    assert_eq!((&next.id, &next.host_key), (&text(&made["id"]), &text(&made["host_key"])));
    let next = Shell::of(next, setup(short())).state();
    assert_eq!(
        json!(next.players.iter().map(|it| (&it.name, it.level)).collect::<Vec<_>>()),
        json!([["Robo", "easy"]])
    );
    assert_ne!(next.commitment, game.state().commitment);
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

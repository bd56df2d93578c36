//! A game on one device.

use snl_room::wire::{Play, Refusal};

use super::*;

fn play(board: Value, players: Value) -> Result<Shell, Refusal> {
    let (body, setup) = (json!({"setup": board, "players": players}).to_string(), setup(board));
    let play = Play::parse(body.as_bytes(), ENGLISH)?;
    let game = NewGame::on_device(&setup, &play, None, body.as_bytes(), [0; 32], ENGLISH)?;
    Ok(Shell::of(game, setup))
}

fn names(game: &Shell) -> Vec<String> {
    game.state().players.into_iter().map(|player| player.name).collect()
}

#[test]
fn everyone_gets_a_name_that_is_free() {
    let players = json!([{}, {"name": "player 1"}, {"computer": true}, {"name": "Robo"}, {}]);
    let game = play(long(), players).unwrap();
    assert_eq!(names(&game), ["Player 2", "player 1", "Chip", "Robo", "Player 5"]);
    for players in [json!([]), json!(vec![json!({}); 9]), json!([{"name": "A"}, {"name": "a"}])] {
        assert_eq!(json!(play(long(), players).err())["error"], "bad_player");
    }
}

#[test]
fn one_key_plays_for_everyone_and_undoes_without_a_vote() {
    let mut game = play(long(), json!([{}, {}, {"computer": true}])).unwrap();
    game.takes("host", "roll");
    let after_one = game.state().positions;
    assert_eq!(game.offers("host").note, "Player 2’s turn");
    let seen = game.takes("host", "roll")["seq"].clone();
    assert!(game.offers("host").get("roll").is_none());
    assert!(game.goes_on());
    game.refuses("host", "undo", json!({"seq": seen}), "stale");
    assert_eq!(game.takes("host", "undo")["positions"], json!(after_one));
    game.refuses("host", "leave", json!({"player": game.id("Player 1")}), "not_allowed");
}

#[test]
fn undo_takes_back_a_roll_that_waits_and_no_other() {
    let board = json!({"cells": 100, "rules": {"ask": "always"}});
    let mut game = play(board, json!([{}, {}])).unwrap();
    game.takes("host", "roll");
    let after_one = game.takes("host", "right")["positions"].clone();
    game.takes("host", "roll");
    let undone = game.takes("host", "undo");
    assert_eq!(
        json!([undone["positions"], undone["pending"], undone["next"]]),
        json!([after_one, null, 1])
    );
    assert_eq!(game.last()["rolls"], 0);
}

#[test]
fn the_rematch_has_begun_with_the_same_key_and_every_seat_given_back() {
    let mut game = play(short(), json!([{}, {}, {"computer": true}])).unwrap();
    game.does("host", "hand-over", json!({"player": game.id("Player 2")}));
    game.takes("host", "roll");
    let (made, again) = (game.takes("host", "rematch"), game.takes("host", "rematch"));
    assert!(made["host_key"] == game.keys[0].1 && again["host_key"] == made["host_key"]);
    let next = Shell::of(game.rematch.take().unwrap(), setup(short()));
    assert_eq!((names(&next), next.state().on_device), (names(&game), true));
    assert_eq!(next.get("", "")["players"][1]["control"], "person");
    assert!(next.offers("host").get("roll").is_some());
}

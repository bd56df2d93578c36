//! Requests that are sent again.

use super::*;

const ONCE: Option<&str> = Some("0123456789abcdef0123456789abcdef");
const OTHER: Option<&str> = Some("fedcba9876543210fedcba9876543210");

#[test]
fn a_join_acts_once_and_gets_the_same_key_even_after_the_start() {
    let (mut game, ann) = (Shell::lobby(long(), &[]), json!({"name": "Ann"}));
    assert_eq!(game.send_once("", "players", &ann, Some("short"))["http"], 400);
    let first = game.send_once("", "players", &ann, ONCE);
    game.takes("host", "start");
    assert_eq!(game.send_once("", "players", &ann, ONCE), first);
    assert_eq!(game.send_once("", "players", &json!({"name": "Bo"}), ONCE)["http"], 422);
    assert_eq!(game.state().players.len(), 1);
    let stored = game.log[0].line();
    assert!(!stored.contains(first["key"].as_str().unwrap()) && !stored.contains(ONCE.unwrap()));
}

#[test]
fn it_revives_no_removed_seat() {
    let (mut game, ann) = (Shell::lobby(long(), &[]), json!({"name": "Ann"}));
    let id = game.send_once("", "players", &ann, ONCE)["id"].clone();
    game.does("host", "remove", json!({"player": id}));
    assert_eq!(game.send_once("", "players", &ann, ONCE)["error"], "removed");
    assert_eq!(game.send_once("", "players", &ann, OTHER)["http"], 201);
}

#[test]
fn a_computer_is_seated_once() {
    let mut game = Shell::lobby(long(), &[]);
    let seated = [ONCE, ONCE, OTHER].map(|once| {
        game.send_once("host", "computers", &json!({}), once)["players"].as_array().unwrap().len()
    });
    assert_eq!(seated, [1, 1, 2]);
    assert_eq!(game.send_once("", "players", &json!({"name": "A"}), ONCE)["error"], "key_reused");
}

#[test]
fn whoever_made_the_rematch_gets_its_key_again() {
    let mut game = Shell::started(short(), &["Ann"]);
    game.rolls("Ann");
    let first = game.send_once("Ann", "rematch", &json!({}), ONCE);
    assert!(first["host_key"].is_string());
    assert_eq!(game.send_once("Ann", "rematch", &json!({}), ONCE), first);
    assert_eq!(game.send_once("Ann", "rematch", &json!({}), OTHER)["host_key"], Value::Null);
}

#[test]
fn a_new_game_has_the_same_id_and_key_but_dice_that_its_host_cannot_foresee() {
    let once = IdempotencyKey::new(ONCE.unwrap(), ENGLISH).unwrap();
    let make = |body: &str, random| {
        NewGame::online(&setup(long()), Some(&once), body.as_bytes(), [random; 32])
    };
    let (first, again) =
        (make(r#"{"cells":9,"name":"A"}"#, 1), make(r#"{"name": "A", "cells": 9}"#, 2));
    assert_eq!((&first.id, &first.host_key), (&again.id, &again.host_key));
    assert!(again.repeats(first.host, ENGLISH).is_ok());
    assert_ne!(first.secret.reveal(), again.secret.reveal());
    let other = make(r#"{"cells":10}"#, 3);
    assert!(other.id == first.id && other.repeats(first.host, ENGLISH).is_err());
}

//! Rolls, picks, computers and the end.

use super::*;

fn picking() -> Value {
    json!({"cells": 30, "dice": "2d6", "ladders": [[2, 28]], "rules": {"pick-die": true}})
}

#[test]
fn only_a_change_of_position_or_mover_makes_a_roll_stale() {
    let mut game = Shell::started(long(), &["Ann", "Bo", "Cy"]);
    game.rolls("Ann");
    game.does("Cy", "leave", json!({}));
    game.does("Ann", "undo", json!({}));
    game.refuses("Bo", "roll", json!({"seq": 4}), "stale");
    game.refuses("Ann", "roll", json!({"seq": 5}), "not_your_turn");
    game.does("Bo", "roll", json!({"seq": 5}));
}

#[test]
fn a_roll_waits_for_its_pick() {
    let mut game = Shell::started(picking(), &["Ann", "Bo"]);
    game.refuses("Ann", "pick", json!({"die": 1}), "not_pending");
    assert_eq!(game.get("", "hint")["error"], "not_pending");
    game.throws(json!([5, 2]));
    assert_eq!(game.get("", "")["pending"], json!({"type": "pick", "dice": [5, 2]}));
    assert_eq!(game.last()["text"], "Ann rolls 5 and 2, and picks one");
    assert_eq!(
        json!(game.offers("Ann").get("pick-2").unwrap().landing),
        json!({"lands": 2, "to": 28})
    );
    let hint = game.get("", "hint");
    assert!(hint["die"] == 2 && hint["saves"].as_f64().unwrap() > 1.0, "{hint}");

    game.refuses("Ann", "roll", json!({}), "pending");
    game.refuses("Bo", "pick", json!({"die": 1}), "not_your_turn");
    game.refuses("Ann", "pick", json!({"die": 0}), "bad_request");
    game.refuses("Ann", "pick", json!({"die": 3}), "bad_request");
    let picked = game.does("Ann", "pick", json!({"die": 2}));
    assert_eq!((&picked["roll"]["to"], &picked["pending"]), (&json!(28), &Value::Null));
    game.refuses("Ann", "pick", json!({"seq": 4, "die": 2}), "stale");
}

#[test]
fn a_computer_picks_as_well_as_its_level_says() {
    let takes_the_ladder = |level: &str, name: u32| {
        let mut game = Shell::lobby(picking(), &[]);
        game.does("host", "computers", json!({"level": level, "name": name.to_string()}));
        game.takes("host", "start");
        game.throws(json!([5, 2]));
        assert!(game.goes_on());
        game.state().positions == [28]
    };
    assert!((0..20).all(|name| takes_the_ladder("perfect", name)));
    assert!((3..18).contains(&(0..20).filter(|&name| takes_the_ladder("easy", name)).count()));
}

#[test]
fn the_winner_is_announced_on_her_own_roll() {
    let board = json!({"cells": 2, "rules": {"start": 1, "finish": "overshoot", "until": "all"}});
    let mut game = Shell::started(board, &["Ann", "Bo", "Cy"]);
    game.rolls("Ann");
    assert_eq!(game.last()["news"], json!(["Ann wins!"]));
    assert_eq!(game.rolls("Bo")["status"], "finished");
    assert_eq!(game.last()["news"], Value::Null);
    assert_eq!(game.offers("Cy").note, "The game is over, and Ann came first");
}

#[test]
fn the_host_ends_the_game_with_places_by_cell_and_ties_by_seat() {
    let mut game = Shell::started(long(), &["Ann", "Bo", "Cy"]);
    [3, 5, 3].into_iter().for_each(|face| game.throws(json!([face])));
    game.refuses("Bo", "end", json!({}), "not_allowed");
    let ended = game.takes("host", "end");
    assert_eq!((&ended["places"], &ended["ended_early"]), (&json!([1, 0, 2]), &json!(true)));
    assert!(ended["secret"].is_string());
    game.refuses("host", "end", json!({}), "finished");
}

#[test]
fn a_mover_is_waited_for_but_not_for_ever() {
    let mut game = Shell::started(long(), &["Ann", "Bo"]);
    game.present("Bo");
    let (ann, bo) = (format!("hand-over-{}", game.id("Ann")), game.id("Bo"));
    game.wait(45);
    // Nothing but a move winds the clock back.
    game.does("Bo", "hand-over", json!({"player": bo}));
    game.does("Bo", "take-back", json!({}));
    let offers = game.offers("Bo");
    assert_eq!(offers.note, "Waiting for Ann, who is away");
    assert_eq!(offers.offers.iter().find(|offer| offer.id == ann).unwrap().wait, Some(15));
    game.wait(15);
    game.takes("Bo", &ann);
    assert!(game.goes_on());
    assert_eq!(game.state().next, Some(1));
}

#[test]
fn bad_requests_name_their_cause() {
    let mut game = Shell::started(long(), &["Ann"]);
    game.refuses("Ann", "dance", json!({}), "not_found");
    game.refuses("", "roll", json!({}), "no_key");
    game.refuses("Ann", "roll", json!({"seq": "two"}), "bad_request");
    game.refuses("host", "roll", json!({}), "not_allowed");
    assert_eq!(game.send_once("Ann", "roll", &json!([2]), None)["message"], "send a JSON object");
    assert_eq!(game.get("", "roll")["http"], 405);
    assert_eq!(game.get("", "dance")["http"], 404);
}

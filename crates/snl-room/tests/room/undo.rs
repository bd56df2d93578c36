//! Taking rolls back.

use super::*;

/// Ann and Bo have rolled.
fn under_way() -> Shell {
    let mut game = Shell::started(long(), &["Ann", "Bo", "Cy"]);
    game.rolls("Ann");
    game.rolls("Bo");
    game
}

#[test]
fn it_needs_everyone_and_a_roll_of_ones_own() {
    let mut game = under_way();
    assert!(game.offers("Cy").get("undo").is_none());
    game.refuses("Cy", "undo", json!({}), "no_undo");
    game.takes("Ann", "undo");
    assert_eq!(game.offers("Bo").note, "Ann asks to undo the last 2 rolls. Do you agree?");
    assert_eq!(game.offers("Ann").note, "Waiting for Bo and Cy to agree to the undo");
    game.refuses("Ann", "vote", json!({"agree": true}), "no_change");
    game.refuses("host", "vote", json!({"agree": true}), "not_allowed");
    game.takes("Cy", "agree");
    assert_eq!(game.takes("Bo", "agree")["positions"], json!([0, 0, 0]));
    game.refuses("Ann", "roll", json!({"seq": 6}), "stale");
}

#[test]
fn a_device_asks_for_its_last_roll_and_votes_for_all_its_seats() {
    let mut game = under_way();
    let asked = game.takes("Ann Bo", "undo");
    assert_eq!(asked["undo"], json!({"seq": 7, "seat": 1, "rolls": 1, "waiting": [2]}));
    game.takes("Cy", "agree");
    game.takes("Ann", "undo");
    assert_eq!(game.takes("Bo Cy", "agree")["positions"], json!([0, 0, 0]));
}

#[test]
fn it_is_not_offered_again_after_a_refusal_and_is_never_dropped_unsaid() {
    let mut game = under_way();
    game.takes("Bo", "undo");
    game.takes("Ann", "refuse");
    assert!(game.offers("Bo").get("undo").is_none());
    game.rolls("Cy");
    for action in ["roll", "leave"] {
        let asked = game.takes("Cy", "undo")["seq"].clone();
        game.does("Ann", action, json!({}));
        let said = "The game went on, so the undo that Cy asked for is off";
        assert_eq!(game.last()["news"], json!([said]));
        game.refuses("Bo", "vote", json!({"seq": asked, "agree": true}), "no_undo");
    }
}

#[test]
fn handing_over_the_last_voters_seat_carries_it_out_at_once() {
    let mut game = Shell::started(long(), &["Ann", "Bo"]);
    game.present("host Ann");
    game.rolls("Ann");
    game.takes("Ann", "undo");
    game.does("host", "hand-over", json!({"player": game.id("Bo")}));
    assert_eq!(game.room.due(game.now).unwrap().beats, 0);
    assert!(game.goes_on());
    assert_eq!((game.state().positions, game.state().next), (vec![0, 0], Some(0)));
}

#[test]
fn a_player_with_a_stand_in_has_a_say_only_while_they_are_there() {
    let mut game = under_way();
    game.present("Ann Bo Cy");
    game.does("Ann", "hand-over", json!({"player": game.id("Ann")}));
    game.takes("Bo", "undo");
    game.takes("Cy", "agree");
    assert!(!game.goes_on());
    game.present("Bo Cy");
    assert!(game.goes_on());
    assert_eq!(game.last()["text"], "Bo undoes the last roll");
}

#[test]
fn a_voter_who_never_answers_can_be_handed_over() {
    let mut game = under_way();
    game.takes("Bo", "undo");
    game.takes("Cy", "agree");
    game.wait(PATIENCE);
    game.takes("Bo", &format!("hand-over-{}", game.id("Ann")));
    assert!(game.goes_on());
    assert_eq!(game.state().next, Some(1));
}

#[test]
fn a_computer_waits_for_a_vote_but_not_for_ever() {
    let mut game = under_way();
    game.does("Cy", "leave", json!({}));
    game.takes("Bo", "undo");
    assert!(!game.goes_on());
    game.wait(PATIENCE);
    assert!(game.goes_on());
}

//! Questions, their answers and the report.

use super::*;

fn quiz(question: Value) -> Shell {
    let board = json!({"cells": 1000, "rules": {"ask": "always"}, "questions": [question]});
    Shell::started(board, &["Ann", "Bo"])
}

fn typed() -> Shell {
    quiz(json!({"text": "Capital of Peru?", "answers": ["Lima"]}))
}

#[test]
fn only_the_host_can_learn_an_answer_before_it_is_given() {
    let mut game = typed();
    let reply = game.rolls("Ann");
    assert_eq!(
        (&reply["pending"]["text"], &reply["roll"]),
        (&json!("Capital of Peru?"), &Value::Null)
    );
    for who in ["", "Ann", "Bo"] {
        for view in ["", "setup", "offers", "record", "report", "report.csv", "hint", "chances"] {
            let seen = game.fetch(who, view).map_or_else(|it| json!(it).to_string(), |it| it.body);
            assert!(!seen.contains("Lima"), "{who} sees it in {view}");
        }
    }
    assert!(!json!(game.events).to_string().contains("Lima"));
    assert_eq!(game.offers("host").answers, ["Lima"]);
    assert_eq!(game.get("host", "setup")["setup"]["questions"][0]["answers"], json!(["Lima"]));

    let reply = game.does("Ann", "answer", json!({"answer": "Quito"}));
    let shown = &reply["answered"];
    assert_eq!(
        json!([shown["answers"], shown["given"], shown["right"]]),
        json!([["Lima"], "Quito", false])
    );
    assert_eq!((&reply["roll"]["to"], &game.last()["answered"]), (&json!(0), shown));
    assert_eq!(game.rolls("Bo")["answered"], Value::Null);
}

#[test]
fn only_the_host_judges_but_the_mover_may_always_pass() {
    let mut game = quiz(json!({"text": "Tell us about your pet"}));
    for pass in [
        ("pass", json!({})),
        ("answer", json!({"right": false})),
        ("answer", json!({"answer": " "})),
    ] {
        assert_eq!(game.rolls("Ann Bo")["pending"]["form"], "spoken");
        game.refuses("Ann Bo", "answer", json!({"right": true}), "not_allowed");
        game.refuses("Ann Bo", "answer", json!({"answer": "A cat"}), "not_allowed");
        game.refuses("host", "answer", json!({}), "bad_request");
        assert_eq!(game.does("Ann Bo", pass.0, pass.1)["answered"]["passed"], true);
    }
    game.rolls("Bo");
    assert!(game.offers("Bo").note.starts_with("The host is away"));
    game.refuses("Ann", "pass", json!({}), "not_your_turn");
    assert_ne!(game.takes("host", "right")["roll"]["to"], 0);
}

#[test]
fn a_choice_is_judged_exactly_and_typing_leniently() {
    let mut game = quiz(json!({"text": "Of Poland", "answers": ["Polish"], "wrong": ["polish"]}));
    for (who, choice, right) in [("Ann", "polish", false), ("Bo", "Polish", true)] {
        game.rolls(who);
        let offer =
            game.offers(who).offers.into_iter().find(|offer| offer.label == choice).unwrap();
        assert_eq!(game.takes(who, &offer.id)["answered"]["right"], right);
    }
    let mut game = typed();
    game.rolls("Ann");
    assert_eq!(game.does("Ann", "answer", json!({"answer": " lima. "}))["answered"]["right"], true);
}

#[test]
fn the_host_can_overrule_until_the_next_roll() {
    let mut game = typed();
    game.throws(json!([4]));
    game.refuses("host", "overrule", json!({"right": true}), "not_pending");
    game.does("Ann", "answer", json!({"answer": "Leema"}));
    game.refuses("Ann", "overrule", json!({"right": true}), "not_allowed");
    game.refuses("host", "overrule", json!({"right": false}), "no_change");
    let seen = game.room.seq();
    let reply = game.takes("host", "overrule");
    assert_eq!((&reply["roll"]["dice"], &reply["positions"]), (&json!([4]), &json!([4, 0])));
    assert_eq!(game.last()["type"], "overrule");
    game.refuses("host", "overrule", json!({"seq": seen, "right": true}), "stale");
    assert_eq!(game.takes("host", "overrule")["positions"], json!([0, 0]));
    game.rolls("Bo");
    game.refuses("host", "overrule", json!({"right": true}), "not_pending");
}

#[test]
fn a_computer_leaves_time_to_read_and_to_overrule() {
    let mut game = typed();
    game.does("Bo", "leave", json!({}));
    game.rolls("Ann");
    game.takes("Ann", "pass");
    assert_eq!(game.room.due(game.now).unwrap().beats, 5);
    assert!(game.goes_on());
    game.refuses("host", "answer", json!({"right": true}), "not_your_turn");
    assert!(game.goes_on());
    assert_eq!(game.get("host", "report")["questions"][0]["asked"], 1);
}

#[test]
fn the_report_holds_the_answers_that_stand() {
    let mut game = typed();
    let answers = |game: &mut Shell, answer: &str| {
        game.throws(json!([2]));
        game.does("Ann Bo", "answer", json!({"answer": answer}));
    };
    ["=1+1\u{1b}", "Lima", "", "Leema"].into_iter().for_each(|it| answers(&mut game, it));
    game.takes("host", "overrule");
    answers(&mut game, "undone");
    game.takes("Ann Bo", "undo");
    game.takes("host", "end");

    assert_eq!(game.get("Ann", "report")["error"], "not_allowed");
    let report = game.get("host", "report");
    let counts = |team: &Value| json!([team["name"], team["place"], team["asked"], team["right"]]);
    assert_eq!(counts(&report["teams"][0]), json!(["Bo", 1, 2, 2]));
    assert_eq!(counts(&report["teams"][1]), json!(["Ann", 2, 2, 0]));
    assert_eq!(report["teams"][1]["missed"][0]["given"], "=1+1 ");
    assert_eq!(report["questions"][0]["missed"], 2);
    let file = game.fetch("host", "report.csv").unwrap().body;
    let rows: Vec<_> = file.lines().collect();
    assert_eq!((rows.len(), rows[2]), (5, "Ann,Capital of Peru?,passed,,Lima"));
    assert!(!rows[1].contains(",=") && !rows[1].contains(",\"="), "a formula: {}", rows[1]);
}

#[test]
fn only_the_host_begins_the_rematch_of_a_quiz() {
    let mut game = typed();
    game.takes("host", "end");
    game.refuses("Ann", "rematch", json!({}), "not_allowed");
    assert!(game.offers("Ann").note.ends_with("Only the host can begin the next game"));
    let id = game.takes("host", "rematch")["id"].clone();
    assert_eq!(game.takes("Ann", "rematch"), json!({"http": 200, "id": id}));
}

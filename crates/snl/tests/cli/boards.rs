use serde_json::json;

use crate::{Folder, snl};

#[test]
fn every_listed_board_checks() {
    for board in snl("boards --json").json().as_array().unwrap() {
        assert_eq!(
            snl(&format!("check {} --json", board["name"].as_str().unwrap())).json()["cells"],
            board["cells"]
        );
    }
}

#[test]
fn several_files_and_standard_input_are_one_board() {
    let folder = Folder::with(&[("snakes.csv", "62,19\n17,4")]);
    assert_eq!(
        folder.typing("check snakes.csv - --json", "ladders = [[3, 22]]").json(),
        json!({"cells": 100, "snakes": [[17, 4], [62, 19]], "ladders": [[3, 22]], "shields": [], "boosts": []})
    );
    assert!(folder.snl("check snakes.csv").done().contains("100 cells, since no size is given"));
}

#[test]
fn errors_point_at_the_line_and_say_how_to_mend_it() {
    let folder = Folder::with(&[(
        "b.toml",
        "snakes = [\n  [7, 31],\n]\nladders = [[90, 150]]\n\"\\u001b[2Jsnake\" = 1",
    )]);
    let run = folder.snl("check b.toml");
    assert!(!run.err.contains('\u{1b}'));
    run.refused(
        1,
        &["b.toml:2:3", "swap its ends", "b.toml:4:12", "end it on 1 to 100", "b.toml:5:1"],
    );
}

#[test]
fn a_board_is_written_in_each_form_but_over_no_file() {
    let folder = Folder::with(&[("kept.toml", "precious")]);
    for name in ["b.toml", "b.json", "b.csv"] {
        folder.snl(&format!("check powers --finish bounce -o {name}")).done();
        assert_eq!(
            folder.snl(&format!("check {name}")).done(),
            folder.snl("check powers --finish bounce").done()
        );
    }
    folder.snl("check classic -o kept.toml").refused(1, &["kept.toml", "--force"]);
    folder.snl("check classic -o b.yaml").refused(1, &[".toml"]);
    assert_eq!(folder.read("kept.toml"), "precious");
    folder.snl("check classic -o kept.toml --force").done();
    assert!(folder.read("kept.toml").starts_with("version = 1\n"));
}

#[test]
fn a_size_with_no_board_means_one_thing_on_every_command() {
    let folder = Folder::with(&[]);
    folder.snl("play --cells 150 --seed 1 --auto --save game.jsonl").done();
    let header = folder.read("game.jsonl");
    let header: serde_json::Value = serde_json::from_str(header.lines().next().unwrap()).unwrap();
    let folder = Folder::with(&[("played.json", &header["setup"].to_string())]);
    let designed = snl("odds --cells 150 --json");
    assert!(designed.err.contains("--seed 1"));
    assert_eq!(designed.json(), folder.snl("odds played.json --json").json());
}

#[test]
fn questions_labels_and_new_keys_are_reported() {
    let folder =
        Folder::with(&[("b.csv", "9, go back 3"), ("q.txt", "2 + 2?\t4"), ("l.txt", "\ncat")]);
    let flags = "--questions q.txt --labels l.txt --dice 2d6 --pick-die --ask ALWAYS --skill 0.5";
    let report = folder.snl(&format!("check b.csv {flags} --json")).json();
    assert_eq!(report["moves"], json!([[9, -3]]));
    assert_eq!(report["labels"], json!({"2": "cat"}));
    assert_eq!(report["questions"], json!([{"text": "2 + 2?", "answers": ["4"], "wrong": []}]));
    assert_eq!((&report["rules"]["ask"], &report["skill"]), (&json!("always"), &json!(0.5)));
    assert_eq!(report["rules"]["pick-die"], true);
    let unpicked = folder.snl(&format!("check {flags} --no-pick-die --json")).json();
    assert_ne!(unpicked["rules"]["pick-die"], true);
}

#[test]
fn a_quoted_line_or_name_cannot_steer_the_terminal() {
    let name = "a\u{202e}.txt";
    let run = Folder::with(&[(name, "5 27\n\u{9b}2J 9")]).snl(&format!("check {name}"));
    assert!(!run.err.contains(['\u{9b}', '\u{202e}']), "{}", run.err);
    run.refused(1, &[".txt:2:1"]);
}

#[test]
fn an_order_at_the_edge_gets_a_board_or_a_near_one() {
    snl("design --minutes 3 --players 8 --seed 1").done();
    let refusal = snl("design --rounds 20 --max-p90 10 --seed 1").err;
    assert!(refusal.contains("by round 26"), "{refusal}");
}

#[test]
fn a_designed_board_lasts_as_ordered() {
    let folder = Folder::with(&[]);
    folder.snl("design --cells 100 --snakes 9 --ladders 9 --rounds 20 --players 3 --finish bounce --seed 4 -o b.toml").done();
    let mean =
        folder.snl("odds b.toml --players 3 --json").json()["rounds"]["mean"].as_f64().unwrap();
    assert!((mean - 20.0).abs() <= 0.2, "{mean}");
    folder.snl("design --rounds 2 -o c.toml").refused(1, &["nearest"]);
    assert!(!folder.path("c.toml").exists());
}

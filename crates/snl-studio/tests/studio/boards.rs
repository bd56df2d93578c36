//! Menus, previews and designs.

use serde_json::{Value, json};
use snl_core::{CellKind, OPTIONS};
use snl_studio::{Code, ROUTES, read_setup};
use snl_words::Language;

use crate::{get, list, post, refused, send};

fn minutes(query: &str, setup: &Value) -> f64 {
    post(&format!("review?{query}"), setup)["length"]["minutes"].as_f64().unwrap()
}

#[test]
fn words_come_by_part_in_the_first_known_language() {
    let words = get("words?language=tlh,en-GB&part=maker");
    assert_eq!(words["language"], "en");
    assert_eq!(words["messages"]["maker-play"], "Play");
    assert!(get("words")["messages"].get("maker-play").is_none());
    assert_eq!(refused("words?part=other", "").error, Code::BadRequest);
}

#[test]
fn every_choice_can_be_sent_back() {
    let choices = get("choices");
    assert_eq!(list(&choices["kinds"]).len(), CellKind::all().len());
    for kind in list(&choices["kinds"]) {
        let entry = match kind["field"].as_str().unwrap() {
            "none" => json!(9),
            _ => json!([9, if kind["name"] == "ladder" { 12 } else { 2 }]),
        };
        let key = kind["key"].as_str().unwrap();
        assert_eq!(post("preview", json!({"cells": 30, key: [entry]}))["setup"][key][0], entry);
    }
    for (option, offered) in OPTIONS.iter().zip(list(&choices["options"])) {
        for (text, choice) in option.values.offered().iter().zip(list(&offered["values"])) {
            let mut rules = json!({"extra-roll": "six"});
            if !choice["value"].is_null() {
                rules[option.key] = choice["value"].clone();
            }
            let body = json!({"board": "quick", "dice": "2d6", "rules": rules}).to_string();
            let setup = read_setup(body.as_bytes(), Language::ENGLISH).unwrap().setup;
            assert_eq!(option.get(setup.rules()), *text, "{body}");
        }
    }
}

#[test]
fn a_built_in_board_is_the_same_by_name_and_by_its_keys() {
    for board in list(&get("boards")) {
        let by_name = post("preview", json!({"board": board["name"], "rules": {}}));
        assert_eq!(by_name, post("preview", &board["setup"]));
    }
    assert_eq!(post("preview", ""), post("preview", json!({"board": "classic"})));
}

#[test]
fn a_preview_has_the_whole_games_length() {
    let preview = post("preview?players=4", json!({}));
    let length = |key: &str| preview["length"][key].as_f64().unwrap();
    assert_eq!(length("minutes").round(), 13.0);
    assert!(length("shortest") < length("minutes") && length("minutes") < length("longest"));
    assert_eq!(list(&preview["win"]).len(), 4);

    let mut setup = preview["setup"].clone();
    assert!((minutes("players=4&pace=30", &setup) / length("minutes") - 3.0).abs() < 1e-9);
    setup["rules"]["until"] = "all".into();
    assert_eq!(minutes("players=4", &setup).round(), 22.0);
}

#[test]
fn faults_name_their_cell_or_question() {
    let setup =
        json!({"cells": 30, "snakes": [[5, 9]], "questions": [{"text": "a"}, {"text": ""}]});
    let refusal = refused("preview", &setup);
    assert_eq!((refusal.error, refusal.message.lines().count()), (Code::BadSetup, 2));
    let places: Vec<_> = refusal.faults.iter().map(|it| (it.cell, it.question)).collect();
    assert_eq!(places, [(None, Some(1)), (Some(5), None)]);

    let review = post("review", &setup);
    assert_eq!(review["faults"], json!(refusal.faults));
    assert_eq!(list(&review["picture"]["centres"]).len(), 31);
    assert!(review["length"].is_null());
}

#[test]
fn a_fault_names_the_pages_fields_and_the_message_the_files_keys() {
    let refusal = refused("preview", json!({"rules": {"extra-roll": "doubles"}}));
    assert!(refusal.message.contains("set dice to 2d6"));
    assert!(refusal.faults[0].message.contains("choose two dice"));
}

#[test]
fn effects_say_which_way_each_jump_pulls() {
    let study = post("effects", json!({"cells": 50, "snakes": [[47, 2]], "ladders": [[3, 20]]}));
    let effects = list(&study["effects"]).iter();
    let ways: Vec<_> = effects.map(|it| (&it["kind"], it["turns"].as_f64() > Some(0.0))).collect();
    assert_eq!(ways, [(&json!("snake"), true), (&json!("ladder"), false)]);
    assert!(study["picture"]["heat"].is_object());
}

#[test]
fn an_order_is_met_at_its_own_pace_and_skill() {
    let order = json!({
        "minutes": 20, "players": 4, "pace": 20, "cells": 30, "skill": 0.6, "rules": {"ask": "always"}
    });
    let setup = &post("design", order)["setup"];
    assert_eq!((&setup["cells"], &setup["skill"]), (&json!(30), &json!(0.6)));
    assert!((minutes("players=4&pace=20", setup) - 20.0).abs() < 0.5);
}

#[test]
fn fitting_leaves_kept_jumps_and_words_alone() {
    let mut setup = get("boards")[0]["setup"].clone();
    setup["labels"] = json!({"3": "el gato"});
    let fitted = &post("fit", json!({"setup": setup, "minutes": 6, "keep": [87, 28]}))["setup"];
    assert!((minutes("", fitted) - 6.0).abs() < 0.2);
    assert!(list(&fitted["snakes"]).contains(&json!([87, 24])));
    assert!(list(&fitted["ladders"]).contains(&json!([28, 84])));
    assert_eq!(fitted["labels"], setup["labels"]);
}

#[test]
fn what_cannot_be_done_is_refused_with_its_code() {
    for (address, body, code) in [
        ("preview", "[]", Code::BadRequest),
        ("preview?players=9", "{}", Code::BadRequest),
        ("preview?pace=NaN", "{}", Code::BadRequest),
        ("preview", r#"{"board":"nowhere"}"#, Code::BadSetup),
        ("preview", r#"{"dice":"1d6","dice":"2d6"}"#, Code::BadSetup),
        ("design", r#"{"minutes":1e300}"#, Code::BadRequest),
        ("design", r#"{"minutes":5,"cells":-4}"#, Code::BadSetup),
        ("design", r#"{"minutes":0.01,"cells":100}"#, Code::BadSetup),
    ] {
        assert_eq!(refused(address, body).error, code, "{address} {body}");
    }
    for route in ROUTES {
        assert_eq!(refused(route.path, " ".repeat(route.most_bytes + 1)).status(), 413);
    }
    assert_eq!(send("preview", b"{}", true).unwrap_err().error, Code::Busy);
}

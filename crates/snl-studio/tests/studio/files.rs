//! Files in, and files and paper out.

use serde_json::json;
use snl_studio::Code;

use crate::{list, post, refused};

#[test]
fn the_pages_choices_hold_where_a_file_is_silent() {
    let with = r#"with={"dice":"2d6","rules":{"finish":"bounce","capture":true}}"#;
    let read = post(&format!("read?name=a.txt&cells=30&{with}"), "Ladders:\n3 -> 22");
    assert_eq!((&read["setup"]["cells"], &read["gives_size"]), (&json!(30), &json!(false)));
    assert_eq!(read["setup"]["dice"], "2d6");

    let file = "cells = 40\ndice = \"1d8\"\nladders = [[3, 22]]\n[rules]\nfinish = \"exact\"";
    let setup = &post(&format!("read?name=a.toml&cells=30&{with}"), file)["setup"];
    assert_eq!((&setup["cells"], &setup["dice"]), (&json!(40), &json!("1d8")));
    assert_eq!(setup["rules"]["finish"], "exact");
    assert_eq!(setup["rules"]["capture"], true);
}

#[test]
fn several_files_make_one_board() {
    let setup = &post("read?name=ladders.csv&size=5&name=snakes.csv", "3,22\n17,4\n")["setup"];
    assert_eq!((&setup["ladders"], &setup["snakes"]), (&json!([[3, 22]]), &json!([[17, 4]])));
    for sizes in ["name=a&size=99", "name=a&size=2", "name=a&name=b", "name=a&size=x"] {
        assert_eq!(refused(&format!("read?{sizes}"), "3,22").error, Code::BadRequest, "{sizes}");
    }
}

#[test]
fn pasted_lists_become_labels_and_questions() {
    assert_eq!(post("labels", "uno\n\ntres\n")["labels"], json!({"1": "uno", "3": "tres"}));
    let read = post("questions", "7 × 8?\t56\n9 × 9?\t81\n");
    assert_eq!(read["questions"][1], json!({"text": "9 × 9?", "answers": ["81"]}));

    let read = post("questions?name=a.gift", "Two? {=2 ~3}\n\nMatch {=a -> b =c -> d =e -> f}\n");
    assert_eq!((list(&read["questions"]).len(), list(&read["left_out"]).len()), (1, 1));
}

#[test]
fn a_written_board_reads_back_the_same() {
    let setup = &post(
        "preview",
        json!({
            "name": "Week 3: a/b", "cells": 30, "moves": [[9, -3]], "skill": 0.6,
            "labels": {"2": "</text> \"a\" \\"},
            "questions": [{"text": "</script>\n?", "answers": ["a"], "wrong": ["b"]}],
        }),
    )["setup"];
    let file = post("write", setup);
    assert_eq!(file["name"], "Week-3-a-b.toml");
    assert_eq!(&post("read?name=a.toml", file["text"].as_str().unwrap())["setup"], setup);
}

#[test]
fn a_label_too_small_for_one_sheet_fits_a_poster() {
    let label = "a very long sentence about what you did last summer and why";
    let setup = json!({"cells": 144, "labels": {"7": label, "8": "cat"}});
    assert_eq!(post("review?paper=a4", &setup)["small_labels"], json!([7]));
    assert_eq!(post("kit?paper=a4", &setup)["small_labels"], json!([7]));
    assert_eq!(post("review?paper=a3&poster=2", &setup)["small_labels"], json!([]));
}

#[test]
fn a_kit_has_every_part_on_the_paper_asked_for() {
    let setup = json!({"cells": 30, "questions": [{"text": "7 × 8?", "answers": ["56"]}]});
    let kit = post("kit?paper=a3&style=ink", setup);
    let parts: Vec<_> = list(&kit["pages"]).iter().map(|page| &page["part"]).collect();
    assert_eq!(parts, ["board", "pieces", "cards", "answers"]);
    assert_eq!(kit["width_mm"].as_f64().unwrap().round(), 297.0);
}

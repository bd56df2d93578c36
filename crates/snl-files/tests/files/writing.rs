use proptest::{collection::vec, prelude::*};
use snl_core::arbitrary::{seeded, setups};
use snl_files::board::{Format, in_words, write};

use crate::read;

const FILES: [(&str, Format); 3] =
    [("a.toml", Format::Toml), ("a.json", Format::Json), ("a.csv", Format::Csv)];

#[test]
fn version_1_files_open_whole() {
    let expected = serde_json::json!({
        "name": "Orchard", "cells": 64, "columns": 16, "dice": "2d6", "weights": [1.0, 1.0, 1.0, 1.0, 1.0, 2.5],
        "snakes": [[17, 4], [62, 19]], "ladders": [[3, 22]], "shields": [12], "boosts": [30],
        "rules": {
            "start": 1, "enter": [1, 6], "finish": "bounce", "jumps": "once",
            "extra-roll": "doubles", "third-extra": "cancel", "capture": true, "until": "all",
        },
    });
    let samples = [
        include_str!("samples/version-1.toml"),
        include_str!("samples/version-1.json"),
        include_str!("samples/version-1.csv"),
    ];
    for ((name, _), sample) in FILES.into_iter().zip(samples) {
        assert_eq!(serde_json::json!(read(name, sample).unwrap().draft()), expected, "{name}");
    }
}

#[test]
fn a_version_2_file_opens_whole_and_is_written_the_same() {
    let sample = include_str!("samples/version-2.toml");
    assert_eq!(write(read("a.toml", sample).unwrap().draft(), Format::Toml).unwrap(), sample);
}

#[test]
fn a_board_in_words_leaves_nothing_out() {
    let setup = read("a.toml", include_str!("samples/version-2.toml")).unwrap();
    let lines: Vec<_> = in_words(&setup).iter().map(ToString::to_string).collect();
    assert_eq!(lines.len(), 8);
    for line in [
        "1 ladder: 3 to 22.",
        "2 \"move\" cells: 9 (back 3), 14 (forward 2).",
        "1 label: \"el gato 🐈\" on 3.",
        "2 questions.",
    ] {
        assert!(lines.contains(&line.into()), "{lines:?}");
    }
}

/// Any text, and text that looks like something else.
const TEXT: &str = "[^\\p{C}\u{fffd}]{0,12}|[-=+@'\" ,;#|/0-9]{0,6}|(from|to|[ ,;|]|17|snake|null|question|answer|2-Jan|miss a turn|\\[\\.\\.\\.\\]){1,5}";

#[test]
fn a_name_is_no_formula_in_a_spreadsheet() {
    let draft = snl_core::Draft { name: Some("=1+1".into()), ..Default::default() };
    assert!(write(&draft, Format::Csv).unwrap().contains("name,'=1+1"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn writing_then_reading_is_the_identity(
        setup in setups(300),
        name in proptest::option::of(TEXT),
        label in proptest::option::of(TEXT),
        question in proptest::option::of((TEXT, vec(TEXT, 0..3), vec(TEXT, 0..2))),
        columns in proptest::option::of(1..3_i64),
        scale in prop::sample::select(vec![1.0, 0.1, 1e-30, 1e30]),
    ) {
        let mut draft = snl_core::Draft { name, columns, ..setup.draft().clone() };
        draft.weights.iter_mut().flatten().for_each(|weight| *weight *= scale);
        draft.labels.extend(label.map(|label| (1, label)));
        draft.questions.extend(question.map(|(text, answers, wrong)| snl_core::Question { text, answers, wrong }));
        let Ok(setup) = draft.check() else { return Ok(()) };
        let draft = setup.draft();
        for (name, format) in FILES {
            let text = write(draft, format).unwrap();
            for name in [name, "standard input"] {
                let read = read(name, &text).map(|setup| serde_json::json!(setup.draft())).map_err(|it| it.to_string());
                prop_assert_eq!(read, Ok(serde_json::json!(draft)), "{}", text);
            }
        }
    }
}

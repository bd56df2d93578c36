//! Picks and questions: from flags, in plain lines and in saved games.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::Folder;

const QUIZ: &str = r#"
cells = 30
ladders = [[5, 20]]
rules = { ask = "always" }
labels = { 3 = "el gato" }
questions = [{ text = "Opposite of start?", answers = ["end"] }]
"#;
const CHOICES: &str = r#"
cells = 30
question-cells = [1, 2, 3, 4, 5, 6]
questions = [
  { text = "1 + 1?", answers = ["2"], wrong = ["1", "3"] },
  { text = "1 + 2?", answers = ["3"], wrong = ["1", "2"] },
]
"#;

fn folder() -> Folder {
    let plain = "cells = 30\nladders = [[5, 20]]";
    Folder::with(&[("quiz.toml", QUIZ), ("choices.toml", CHOICES), ("b.toml", plain)])
}

/// Each roll's resting cell. The last line must be a position with nothing waiting.
fn cells(folder: &Folder, words: &str) -> Value {
    let mut lines = folder.snl(&format!("{words} --json")).json_lines();
    assert!(lines.pop().unwrap()["pending"].is_null());
    lines.iter().map(|roll| roll["to"].clone()).collect()
}

#[track_caller]
fn in_order(told: &str, parts: &[&str]) {
    parts.iter().fold(told, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in\n{told}")).1
    });
}

#[test]
fn the_game_stops_before_a_roll_that_has_no_answer_or_pick() {
    let (folder, pick) = (folder(), "play b.toml --dice 2d6 --pick-die --rolls 3,3,2,5,1,4");
    let ask = "play b.toml --ask jumps --rolls 5,1,2,4,1";
    assert_eq!(cells(&folder, &format!("{ask} --answers wrong --save game")), json!([5, 1, 7]));
    assert_eq!(cells(&folder, "resume game --rolls 4 --answers right,wrong"), json!([20]));
    assert_eq!(cells(&folder, &format!("{ask} --answers=")), json!([]));
    // Two threes leave nothing to choose, and still use up a pick.
    assert_eq!(cells(&folder, &format!("{pick} --picks 2,1")), json!([3, 2]));
    assert_eq!(cells(&folder, &format!("{pick} --picks 1,2,1,2,2")), json!([3, 20, 4]));
    assert_eq!(cells(&folder, &format!("{pick} --picks 1,2,1,9")), json!([3, 20, 4]));
    assert_eq!(cells(&folder, pick)[1], 20);
    folder.snl(&format!("{pick} --picks 3")).refused(1, &["--picks", "1 to 2"]);
    folder.snl(&format!("{ask} --answers yes")).refused(2, &["right or wrong"]);
    folder.snl("play --answers right").refused(2, &["--rolls"]);
}

#[test]
fn a_quiz_in_plain_lines() {
    let folder = folder();
    let typed =
        "\u{feff}3\nEnd\n5\nfinish\noverrule\n1\nshow\nwrong\n1\npass\nundo\nredo\nend\nquit\n";
    let told =
        folder.typing("play quiz.toml --players Ann,Bo --real-dice --save game", typed).done();
    let ending = "Ann answered 1 of 2 questions rightly.\n  Missed: Opposite of start? (end)\n";
    in_order(
        &told,
        &[
            "Question for Ann: Opposite of start?\n",
            "Right! The answer is end.\nAnn rolls 3: 0 to 3",
            "On 3: el gato\n",
            "Wrong. The answer is end.\nBo rolls 5: 0 to 5",
            "Undone: Bo rolls 5",
            "climbs a ladder to 20\n",
            "\nThe answer is end.\n",
            "goes back to 3\n",
            "Undone: Bo rolls 1",
            "goes back to 20\n",
            ending,
            "Bo wins after 4 rolls. Second: Ann.\n",
        ],
    );
    in_order(&folder.snl("replay game").done(), &["Question for Ann", ending, "Bo wins"]);
    let missed = folder.snl("replay game --missed").done();
    in_order(&missed, &["player,", "Ann,Opposite of start?,end,1", "Bo,Opposite of start?,end,1"]);
}

#[test]
fn a_pick_in_plain_lines_is_the_face_and_has_a_hint() {
    let words = "play b.toml --players Ann --real-dice --dice 2d6 --pick-die";
    let told = folder().typing(words, "5 2\n1\nhint\n5\n").done();
    in_order(
        &told,
        &["Pick a die: type 5 or 2.", "Type 5 or 2.", "Pick the 5: on average", "to 20"],
    );
}

#[test]
fn a_question_that_waits_outlives_a_kill() {
    let folder = folder();
    let mut game = folder.command("play choices.toml --players Ann --save game").spawn().unwrap();
    game.stdin.as_mut().unwrap().write_all(b"\n").unwrap();
    let lines = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    let asked: Vec<String> = lines.skip(2).take(6).collect();
    game.kill().unwrap();
    game.wait().unwrap();
    assert_eq!(asked[5], "Type a, b or c, or pass.");

    let answer = if asked[1].contains("1 + 1") { ") 2" } else { ") 3" };
    let letter = asked.iter().find_map(|line| line.strip_suffix(answer)).unwrap();
    let told = folder.typing("resume game", &format!("9\n{letter}\n")).done();
    in_order(&told, &[&asked.join("\n"), "The question waits", "Right!"]);
}

#[test]
fn easy_computers_pick_otherwise_and_stay_easy_in_a_saved_game() {
    let folder = folder();
    let play =
        |flags| cells(&folder, &format!("play --dice 2d6 --pick-die --bots 1 --seed 1 {flags}"));
    assert_ne!(play("--auto --level easy"), play("--auto"));
    folder.snl("play --dice 2d6 --pick-die --bots 1 --seed 1 --level easy --save game").done();
    assert_eq!(cells(&folder, "resume game --auto"), play("--auto --level easy"));
}

#[test]
fn sentences_follow_the_language_and_json_does_not() {
    let (folder, words) = (folder(), "play quiz.toml --bots 1 --seed 1 --auto");
    let printed = |flags: &str| folder.snl(&format!("{words} {flags}")).done();
    for language in snl_words::Language::all().skip(1) {
        let flag = format!("--language {}", language.code());
        assert_eq!(printed(&format!("{flag} --json")), printed("--json"));
        assert!(!printed(&flag).contains(" rolls "), "{language:?}");
        assert!(!folder.snl(&format!("check none.toml {flag}")).err.contains('␦'), "{language:?}");
    }
    let mut in_spain = folder.command(words);
    in_spain.env("LC_ALL", "es_ES.UTF-8");
    assert_eq!(crate::Run::of(in_spain, "").done(), printed("--language en-GB"));
    folder.snl("--language tlh boards").refused(2, &["tlh", "en"]);
}

#[test]
fn errors_pass_on_no_control_codes() {
    let folder = Folder::with(&[("b.toml", "cells = \"\u{9b}2J\"")]);
    let database =
        if cfg!(feature = "online") { "backup x --database no/\u{1b}c/x.db" } else { "host" };
    for words in ["play b.toml", "play \u{202e}b", "resume \u{1b}c", database] {
        let run = folder.snl(words);
        assert!(run.status == Some(1) && run.err.starts_with("error"), "{run:?}");
        assert!(!run.err.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{run:?}");
    }
}

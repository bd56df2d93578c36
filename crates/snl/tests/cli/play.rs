use crate::{Folder, snl};

#[test]
fn json_has_the_documented_form() {
    assert_eq!(
        snl("play demo --players Ann,Bo --rolls 3 --json").done(),
        r#"{"seat":0,"player":"Ann","dice":[3],"from":0,"to":22,"positions":[22,0],"events":[{"type":"ladder","from":3,"to":22}]}
{"status":"in_progress","positions":[22,0],"next":1,"places":[]}
"#
    );
}

#[test]
fn a_seed_repeats_a_game_in_every_release() {
    let told = snl("play --auto --seed 1 --players Ann,Bo").done();
    assert!(
        told.ends_with("76 to 80, climbs a ladder to 100, and wins\nBo wins after 34 rolls.\n"),
        "{told}"
    );
}

#[test]
fn plain_mode_takes_commands_and_real_dice() {
    let input = "3\n9\nundo\nredo\n2\nhistory\nboard\nquit\n6\n";
    let told = Folder::with(&[]).typing("play demo --players Ann,Bo --real-dice", input).done();
    for line in [
        "Ann rolls 3: 0 to 3, climbs a ladder to 22",
        "from 1 to 6",
        "Undone: Ann rolls 3",
        "2. Bo rolls 2: 0 to 2",
        "17 to 7",
        "Ann is on 22. Bo is on 2.",
    ] {
        assert!(told.contains(line), "{line} in {told}");
    }
    assert!(!told.contains("rolls 6"));
}

#[test]
fn the_end_of_input_ends_it_quietly() {
    let run = Folder::with(&[]).typing("play --seed 1", "\n\n");
    assert_eq!(run.err, "");
    assert_eq!(run.done().matches(" rolls ").count(), 2);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for words in ["play --auto --cells 10000 --json", "odds --csv matrix", "odds", "boards"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Folder::with(&[]).command(words).stdout(writer).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !said.contains("error"), "{words}: {said}");
    }
}

#[test]
fn an_endless_game_stops_with_an_error() {
    let folder = Folder::with(&[("b.txt", "cells: 20\n1-10\n2-10\n3-10\n4-10\n5-10\n6-10")]);
    let played = folder
        .command("play b.txt --capture --auto --json")
        .stdout(std::process::Stdio::null())
        .output()
        .unwrap();
    assert_eq!(played.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&played.stderr).contains("1000000 rolls"));
    folder.snl("odds b.txt --capture").refused(1, &["never end"]);
    folder.snl("simulate b.txt --capture").refused(1, &["never end"]);
}

#[test]
fn faults_of_board_and_players_come_together() {
    snl("play --players Ann,,ann --extra-roll doubles")
        .refused(1, &["doubles", "empty", "two players"]);
    snl("play --rolls 3,7").refused(1, &["--rolls", "7"]);
    snl("play --weights 0,0,0,0,0,0 --auto").refused(1, &["all zero"]);
}

#[test]
fn wrong_usage_has_status_2() {
    snl("play --finish sideways").refused(2, &["bounce"]);
    snl("play --players Ann:mauve").refused(2, &["mauve", "red"]);
    snl("check").refused(2, &["BOARD"]);
}

#[test]
fn flags_override_the_file() {
    let folder = Folder::with(&[("b.toml", "cells = 20\n[rules]\ncapture = true\nenter = [6]")]);
    let end = |flags| {
        folder.snl(&format!("play b.toml {flags} --rolls 2,2 --json")).json_lines()[2]["positions"]
            .to_string()
    };
    assert_eq!(
        [end(""), end("--enter none"), end("--enter none --no-capture")],
        ["[0,0]", "[0,2]", "[2,2]"]
    );
}

#[test]
fn a_size_without_a_board_gets_a_new_one() {
    let play = || snl("play --cells 50 --seed 3 --auto --json").json_lines();
    let rolls = play();
    assert_eq!(rolls[rolls.len() - 2]["to"], 50);
    assert_eq!(rolls, play());
}

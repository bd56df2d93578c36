use std::fs;
use std::io::{BufRead, BufReader, Read, Write};

use crate::Folder;

const GAME: &str = "play powers --players Ann,Bo,Cy --extra-roll six --capture --seed 5";

fn with_game(rolls: usize) -> Folder {
    let folder = Folder::with(&[]);
    folder.typing(&format!("{GAME} --save game"), &"\n".repeat(rolls)).done();
    folder
}

#[test]
fn replay_prints_what_play_printed() {
    let folder = Folder::with(&[]);
    let played = folder.snl(&format!("{GAME} --auto --json --save game")).done();
    assert_eq!(folder.snl("replay game --json").done(), played);
}

#[test]
fn a_seeded_game_goes_on_as_if_never_stopped() {
    let (first, then) = ("\n\n\nundo\nundo\nredo\n", "\nundo\n\n");
    let (stopped, whole) = (Folder::with(&[]), Folder::with(&[]));
    stopped.typing(&format!("{GAME} --save game"), first).done();
    stopped.typing("resume game", then).done();
    whole.typing(&format!("{GAME} --save game"), &format!("{first}{then}")).done();
    assert_eq!(stopped.read("game"), whole.read("game"));

    let folder = with_game(9);
    folder.snl("resume game --auto").done();
    let unbroken = folder.snl(&format!("{GAME} --auto --json")).done();
    assert_eq!(folder.snl("replay game --json").done(), unbroken);
}

#[test]
fn a_game_opens_without_its_board_file() {
    let folder = Folder::with(&[("b.toml", "cells = 12\nladders = [[2, 9]]")]);
    folder.snl("play b.toml --rolls 1,1 --save game").done();
    fs::remove_file(folder.path("b.toml")).unwrap();
    assert_eq!(folder.snl("resume game --rolls 1 --json").json_lines()[0]["to"], 9);
}

#[test]
fn interactive_games_save_themselves_and_never_over_another() {
    let folder = Folder::with(&[]);
    folder.snl("resume").refused(1, &["no saved game"]);
    folder.typing("play --players Ann --real-dice", "2\n").done();
    folder.typing("play --players Bo --real-dice", "3\n").done();
    folder.snl("play --auto").done();
    assert_eq!(fs::read_dir(folder.path("snl/games")).unwrap().count(), 2);
    assert!(folder.snl("resume").done().contains("Bo is on 3"));
    assert!(folder.snl("replay snl/games/game-0001.jsonl").done().contains("Ann is on 2"));
}

#[cfg(unix)]
#[test]
fn the_latest_game_may_be_one_with_a_file_of_its_own() {
    let folder = Folder::with(&[]);
    folder.typing("play --players Ann --real-dice", "2\n").done();
    folder.typing("play --players Bo --real-dice --save mine", "3\n").done();
    assert!(folder.snl("resume").done().contains("Bo is on 3"));
    fs::remove_file(folder.path("mine")).unwrap();
    assert!(folder.snl("resume").done().contains("Ann is on 2"));
    folder.typing("play --players Cy --real-dice", "5\n").done();
    assert!(folder.snl("resume").done().contains("Cy is on 5") && !folder.path("mine").exists());
}

#[test]
fn undo_goes_back_to_the_last_roll_of_a_person() {
    let folder = Folder::with(&[]);
    folder.typing("play --bots 2 --seed 1 --save game", "\n\nundo\n").done();
    let lines = folder.snl("replay game --json").json_lines();
    assert_eq!((lines.len(), &lines[3]["next"]), (4, &0.into()));
}

#[test]
fn save_refuses_a_file_that_exists() {
    let folder = Folder::with(&[("game", "precious")]);
    folder.snl("play --auto --save game").refused(1, &["game", "--force"]);
    assert_eq!(folder.read("game"), "precious");
}

#[test]
fn a_kill_loses_no_roll_that_was_shown() {
    let folder = Folder::with(&[("b.toml", "cells = 10000\nsnakes = [[9999, 1]]")]);
    folder.snl("play b.toml --dice 1d2 --players 8 --rolls 1 --save game").done();
    for kill in 0..30 {
        let before = folder.snl("replay game --json").done().lines().count() - 1;
        let mut child = folder.command("resume game --json").spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(&[b'\n'; 300]).unwrap();
        let (mut out, mut shown) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        for _ in 0..=kill {
            out.read_line(&mut shown).unwrap();
        }
        std::thread::sleep(std::time::Duration::from_micros(kill * 137 % 900));
        child.kill().unwrap();
        child.wait().unwrap();
        out.read_to_string(&mut shown).unwrap();

        let kept = folder.snl("replay game --json").done();
        let since: String = kept.split_inclusive('\n').skip(before).collect();
        assert!(!shown.is_empty() && since.starts_with(&shown), "lost at kill {kill}");
    }
}

#[test]
fn a_half_written_last_record_is_dropped_with_a_notice() {
    let folder = with_game(3);
    let whole = folder.read("game");
    let last = whole.lines().last().unwrap().len();
    for cut in 2..=last {
        fs::write(folder.path("game"), &whole[..whole.len() - cut]).unwrap();
        let run = folder.typing("resume game", "\n");
        assert!(run.err.contains("half-written"), "{}", run.err);
        assert_eq!(folder.read("game"), whole);
    }
}

#[test]
fn a_file_that_an_editor_saved_goes_on() {
    let folder = with_game(3);
    let edited = format!("\u{feff}{}", folder.read("game").trim_end().replace('\n', "\r\n"));
    fs::write(folder.path("edited"), edited).unwrap();
    let [plain, edited] = ["game", "edited"].map(|file| {
        assert_eq!(folder.snl(&format!("resume {file} --auto")).err, "");
        folder.snl(&format!("replay {file}")).done()
    });
    assert_eq!(plain, edited);
}

#[test]
fn a_damaged_or_newer_file_is_refused_and_left_alone() {
    let folder = with_game(3);
    let whole = folder.read("game");
    for (text, words) in [
        (whole.replacen("\"version\":", "\"version\":9", 1), &["version 9", "newer"][..]),
        (whole.replacen("\"seat\":0", "\"seat\":1", 1), &["line 2", "damaged"]),
        (whole.replacen("\"roll\"", "\"ro\0l\"", 1), &["line 2", "damaged"]),
        (whole.replacen("\"cells\":100", "\"cells\":10", 1), &["line 1", "damaged"]),
        (whole.clone() + "{\"type\":\"redo\"}\n", &["line 5", "no roll to redo"]),
        (whole[..40].into(), &["not a saved game"]),
    ] {
        fs::write(folder.path("game"), &text).unwrap();
        folder.snl("resume game --auto").refused(1, words);
        assert_eq!(folder.read("game"), text);
    }
}

#[test]
fn a_second_program_cannot_take_the_file() {
    let folder = with_game(1);
    let (before, mut first) = (folder.read("game"), folder.command("resume game").spawn().unwrap());
    first.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    folder.snl("resume game --auto").refused(1, &["in use"]);
    folder.snl("play --auto --save game --force").refused(1, &["in use"]);
    assert!(first.wait().unwrap().success());
    assert_eq!(folder.read("game"), before);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_the_file_is_as_it_was() {
    let folder = with_game(1);
    let before = folder.read("game");
    // Room for a few of the rolls, which are saved together or not at all.
    folder.snl_under("ulimit -f 2", "resume game --auto").refused(1, &["free some space"]);
    assert_eq!(folder.read("game"), before);
    folder.snl_under("ulimit -f 0", "play --auto --save new").refused(1, &["free some space"]);
    assert!(!folder.path("new").exists());
}

#[test]
fn a_version_1_game_opens_whole() {
    let folder = Folder::with(&[("game", include_str!("samples/version-1.jsonl"))]);
    insta::assert_snapshot!(
        folder.snl("replay game").done() + &folder.typing("resume game", "redo\nrules\n\n").done()
    );
}

use std::process::Command;
use std::{fs, thread::sleep, time::Duration};

use portable_pty::CommandBuilder;
use tempfile::{TempDir, tempdir};

use crate::pty::Pty;

const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
/// From Play to the first name. Host and Join are among the rows between.
const TO_NAME: usize = if cfg!(feature = "online") { 5 } else { 3 };
const UP: &str = "\x1b[A";
const END: &str = "\x1b[F";

fn open(folder: &TempDir, words: &str) -> Pty {
    Pty::run(Pty::snl(folder.path(), words), 80, 24)
}

fn printed(folder: &TempDir, words: &str) -> String {
    let mut snl = Command::new(env!("CARGO_BIN_EXE_snl"));
    snl.args(words.split(' ')).current_dir(folder).env("XDG_DATA_HOME", folder.path());
    String::from_utf8(snl.output().unwrap().stdout).unwrap()
}

#[test]
fn a_whole_game_with_its_results_and_a_rematch() {
    let folder = tempdir().unwrap();
    let mut game = open(&folder, "play --players Ann,Bo --seed 1 --save game");
    game.shows("Ann, your turn").shows("51%");
    game.press(&" ".repeat(34)).shows("Game over").shows("Bo wins!").shows("expected");
    let unattended = printed(&folder, "play --players Ann,Bo --seed 1 --auto");
    assert_eq!(printed(&folder, "replay game"), unattended);

    game.press("n").shows("A new game").press(" q");
    assert!(game.ends().success());
    assert_eq!(printed(&folder, "replay game"), unattended);
    assert_eq!(printed(&folder, "replay").matches(" rolls ").count(), 1);
}

#[test]
fn keys_in_a_burst_are_neither_dropped_nor_doubled() {
    let folder = tempdir().unwrap();
    let mut game = open(&folder, "play long --seed 2 --save game");
    game.shows("your turn").press(&"   uur".repeat(10)).press("q").ends();
    let saved = fs::read_to_string(folder.path().join("game")).unwrap();
    let count = |kind| saved.matches(&format!("\"type\":\"{kind}\"")).count();
    assert_eq!(["roll", "undo", "redo"].map(count), [30, 20, 10]);
}

#[test]
fn enter_alone_starts_a_game_and_later_continues_it() {
    let folder = tempdir().unwrap();
    let mut game = open(&folder, "");
    game.shows("Play a new game").press("\r").shows("Player 1, your turn");
    game.press(" ").shows("Computer rolls").shows("Player 1, your turn").press("q").ends();
    let before = printed(&folder, "replay");
    assert_eq!(before.matches(" rolls ").count(), 2);

    let mut game = open(&folder, "");
    game.shows("Continue").press("\r").shows(before.lines().nth(1).unwrap());
}

#[test]
fn the_start_screen_takes_names_and_makes_a_new_board() {
    let folder = tempdir().unwrap();
    let mut game = open(&folder, "");
    game.shows("Play a new game")
        .press(&format!("{}Quinn\r{RIGHT}{DOWN}{LEFT}\r", DOWN.repeat(TO_NAME)));
    game.shows("Quinn, your turn").shows("A New Board").shows("Computer 2");
}

#[test]
fn the_start_screen_opens_a_file_and_remembers_it_and_the_rules() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("garden.toml"), "name = \"Garden\"\ncells = 30").unwrap();
    let mut game = open(&folder, "");
    game.shows("Play a new game").press(&format!("{}\rgar", DOWN.repeat(TO_NAME + 3)));
    game.shows("garden.toml").press(&format!("\r{}{RIGHT}", DOWN.repeat(5)));
    game.shows("Bounce back").press("q").ends();

    let mut game = open(&folder, "");
    game.shows("garden.toml").shows("Bounce back").press("\r").shows("Garden");
    game.press(" ").shows("Computer rolls").press("?").shows("bounce back").press("q").ends();

    let mut game = open(&folder, "");
    game.shows("Continue").press(&format!("{}{UP}\r", DOWN.repeat(TO_NAME)));
    game.shows("Garden: Player 1 is on").press("\r").shows("Player 1, your turn");
}

#[test]
fn a_resize_is_drawn_after_a_key_that_is_not_known() {
    let folder = tempdir().unwrap();
    let mut game = open(&folder, "play --players Ann");
    game.shows("Ann, your turn").press("\x1b[E");
    // The key must have been read by the time of the resize, or this would pass anyway.
    sleep(Duration::from_millis(300));
    game.resize(30, 8).shows("50x16");
}

#[test]
fn warnings_are_shown_on_the_screen_that_covers_them() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("quick"), "cells = 30").unwrap();
    let mut game = open(&folder, "play quick --players Ann");
    game.shows("Please note").shows("built-in").press(" ").shows("Space  roll");
}

#[test]
fn real_dice_are_typed_and_undo_skips_the_computer() {
    let folder = tempdir().unwrap();
    let mut game = open(&folder, "play demo --players Ann --bots 1 --real-dice --seed 1");
    game.shows("what did you throw?").press("9").shows("A die shows 1 to 6");
    game.press("3").shows("Computer rolls").press("u");
    game.shows("Undone: Ann rolls 3: 0 to 3, climbs a ladder to 22");
    game.press("?").shows("How to play").shows("exact");
}

#[test]
fn a_replay_steps_both_ways() {
    let folder = tempdir().unwrap();
    printed(&folder, "play --players Ann,Bo --seed 1 --auto --save game");
    let mut replay = open(&folder, "replay game");
    replay.shows("roll 0 of 34").press(&RIGHT.repeat(3)).shows("roll 3 of 34");
    replay.press(LEFT).shows("roll 2 of 34").press(END).shows("Bo wins!");
}

#[test]
fn a_tiny_window_says_what_it_needs_and_the_game_survives_it() {
    let folder = tempdir().unwrap();
    let mut game = open(&folder, "play demo --players Ann,Bo --real-dice");
    game.shows("Ann, what").press("3").resize(30, 8).shows("50x16");
    game.resize(140, 45).shows("★ GOAL ★").shows("climbs a ladder to 22");
}

#[test]
fn no_colour_and_ascii_are_kept_to() {
    let folder = tempdir().unwrap();
    let mut command = Pty::snl(folder.path(), "play quick --ascii --seed 1");
    command.env("NO_COLOR", "1");
    let mut game = Pty::run(command, 80, 24);
    game.shows("your turn").press(&" ".repeat(200)).shows("Game over").press("q").ends();
    let written = String::from_utf8(game.bytes.clone()).unwrap();
    assert!(written.is_ascii() && !written.contains("8;5;"));
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    let folder = tempdir().unwrap();
    for keys in ["q", "\x03"] {
        assert!(open(&folder, "play").shows("your turn").press(" ").press(keys).ends().success());
    }
    for signal in ["-TERM", "-HUP", "-INT"] {
        let mut game = open(&folder, "play");
        let process = game.shows("your turn").child.process_id().unwrap().to_string();
        Command::new("kill").args([signal, &process]).status().unwrap();
        assert!(game.ends().signal().is_some());
    }
}

#[test]
fn the_terminal_is_restored_before_a_panic_is_reported() {
    const INSIDE: &str = "SNL_TEST_PANIC";
    if std::env::var_os(INSIDE).is_some() {
        let _console = snl_terminal::screen::Console::open().unwrap();
        panic!("on purpose");
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "before_a_panic"]);
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut test = Pty::run(command, 80, 24);
    assert_eq!(test.ends().exit_code(), 101);
    assert!(test.text().contains("on purpose"), "{}", test.text());
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_game_never_wakes() {
    let folder = tempdir().unwrap();
    let mut game = open(&folder, "play --players Ann,Bo");
    let process = game.press(" ").shows("Bo, your turn").child.process_id().unwrap();
    let work = || -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
        let status = threads.map(|it| fs::read_to_string(it.path().join("status")).unwrap());
        let lines = status.flat_map(|text| text.lines().map(String::from).collect::<Vec<_>>());
        lines.filter(|line| line.contains("ctxt_switches") || line.starts_with("State")).collect()
    };
    // The chances may still be on their way at first.
    let sleeps_through_a_second = |_| {
        let before = work();
        sleep(Duration::from_secs(1));
        before == work() && !before.iter().any(|line| line.contains("running"))
    };
    assert!((0..20).any(sleeps_through_a_second));
}

//! What `verify` proves of a record.

use snl_files::saved::{Record, SavedGame};
use snl_room::{Kept, Secret, Verified, VerifyError};

use super::*;

fn board() -> Value {
    json!({"cells": 40, "ladders": [[3, 22]], "rules": {"finish": "overshoot"}})
}

fn finished() -> Shell {
    let mut game = Shell::started(board(), &["Ann", "Bo"]);
    while game.state().next.is_some() {
        game.rolls("Ann Bo");
    }
    game
}

fn record(game: &Shell) -> String {
    game.fetch("", "record").unwrap().body
}

fn verify(record: &str) -> Result<Verified, VerifyError> {
    snl_room::verify(&SavedGame::read(record.as_bytes()).unwrap())
}

/// A whole game under an altered header, by someone who knows the secret and plays by its dice.
fn forged(game: &Shell, alter: impl Fn(&mut Value)) -> String {
    let mut header: Value = serde_json::from_str(record(game).lines().next().unwrap()).unwrap();
    alter(&mut header);
    let mut text = format!("{header}\n");
    let mut saved = SavedGame::read(text.as_bytes()).unwrap();
    let secret = game.state().secret.unwrap();
    let nonces = header["dice"]["nonces"].as_array().unwrap().iter();
    let seats =
        saved.header.players.iter().zip(nonces).map(|(it, n)| (&*it.name, n.as_str().unwrap()));
    let dice = Secret::from_hex(&secret).unwrap().dice(seats);
    for earlier in 0.. {
        let faces = dice.throw_after(earlier, saved.header.setup.dice());
        let Ok(roll) = saved.game.roll_faces(&faces) else { break };
        text += &Record::of(snl_core::Move::Throw(faces), &roll).line();
    }
    text + &Record::Reveal { secret }.line()
}

#[test]
fn the_dice_are_those_of_the_manual() {
    let secret = Secret::new([0; 32], &setup(json!({"cells": 1000, "dice": "1d100"})));
    let dice = secret.dice([("Ann", "abc"), ("Bö", "")].into_iter());
    let set = setup(json!({"cells": 1000, "dice": "1d100"}));
    // Worked out from the manual with another program.
    assert_eq!(
        secret.commitment().to_string(),
        "ed9ba3e8a0b0aa1b0a6eb9b73e97e8a8cb845e96a1baf2d7a9fc86a7cee1b53b"
    );
    assert_eq!(
        dice.lineup().unwrap().to_string(),
        "946c32da44a9a9c7ac30612ba27363ed458d527ddf57787a5e864803a0d73dd0"
    );
    assert_eq!(
        [0, 1, 2, 3].map(|earlier| dice.throw_after(earlier, set.dice())[0]),
        [88, 13, 45, 53]
    );
}

#[test]
fn a_true_record_passes_against_what_a_player_kept() {
    let game = finished();
    let (state, verified) = (game.state(), verify(&record(&game)).unwrap());
    assert_eq!(verified.places, [state.players[state.places[0]].name.clone()]);
    let kept = Kept {
        commitment: Some(state.commitment),
        lineup: state.lineup,
        nonces: vec!["Bo!".into()],
    };
    assert_eq!((verified.matches(&kept), verified.dice_version), (Ok(()), 2));
    assert!(verified.matches(&Kept { nonces: vec!["Cy!".into()], ..Kept::default() }).is_err());
    assert!(verified.matches(&Kept { commitment: Some("00".into()), ..Kept::default() }).is_err());
    assert!(verify(&forged(&game, |_| ())).is_ok());
}

#[test]
fn another_board_or_rule_fails_however_well_it_is_played() {
    let game = finished();
    let ladder = forged(&game, |header| header["setup"]["ladders"] = json!([[3, 22], [5, 39]]));
    let rule = forged(&game, |header| header["setup"]["rules"]["capture"] = true.into());
    assert_eq!(
        [ladder, rule].map(|it| verify(&it).unwrap_err()),
        [VerifyError::WrongSetup, VerifyError::WrongSetup]
    );
    let older = forged(&game, |header| header["dice"]["version"] = 1.into());
    assert!(matches!(verify(&older), Err(VerifyError::Altered(_))));
}

#[test]
fn swapped_names_fail() {
    let game = finished();
    let swap = |text: &str| {
        text.replace("\"Ann\"", "?").replace("\"Bo\"", "\"Ann\"").replace('?', "\"Bo\"")
    };
    assert!(matches!(verify(&swap(&record(&game))), Err(VerifyError::WrongRoll { .. })));
    let replayed = forged(&game, |header| *header = swap(&header.to_string()).parse().unwrap());
    let kept = Kept { lineup: game.state().lineup, ..Kept::default() };
    assert_eq!(verify(&replayed).unwrap().matches(&kept), Err(VerifyError::OtherLineup));
}

#[test]
fn it_lists_what_it_cannot_prove_and_holds_no_question() {
    let board = json!({
        "cells": 1000, "dice": "2d20",
        "rules": {"pick-die": true, "ask": "always"},
        "questions": [{"text": "Capital of Peru?", "answers": ["Lima"]}],
    });
    let mut game = Shell::started(board, &["Ann", "Bo"]);
    let face = game.rolls("Ann")["pending"]["dice"][1].clone();
    game.takes("Ann", "pick-2");
    game.takes("Ann", "pass");
    game.takes("host", "overrule");
    game.rolls("Bo");
    game.takes("Ann Bo", "undo");
    game.takes("host", "end");
    let record = record(&game);
    assert!(!record.contains("Peru"));
    let listed = json!([
        {"type": "pick", "roll": 1, "player": "Ann", "face": face},
        {"type": "answer", "roll": 1, "player": "Ann", "right": false},
        {"type": "overrule", "roll": 1, "player": "Ann", "right": true},
        {"type": "undo", "roll": 2, "player": "Bo"},
        {"type": "end", "roll": 2},
    ]);
    assert_eq!(json!(verify(&record).unwrap().unproven), listed);
}

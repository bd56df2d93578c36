//! Whatever anyone does, offers are what would be carried out, and the events give the state.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use snl_files::saved::SavedGame;
use snl_room::wire::{Action, Status};
use strum::VariantNames;

use super::*;

const DEVICES: [&str; 4] = ["host", "Ann", "Bo Cy", "Di"];

fn board() -> Value {
    json!({
        "cells": 40, "dice": "2d6", "snakes": [[17, 4]], "ladders": [[3, 12]], "shields": [5],
        "miss-a-turn": [6, 9], "swaps": [8], "question-cells": [2, 7, 10, 14],
        "rules": {"capture": true, "extra-roll": "doubles", "until": "all", "pick-die": true, "ask": "jumps"},
        "questions": [{"text": "A", "answers": ["1"], "wrong": ["2"]}, {"text": "B", "answers": ["?"]}, {"text": "C"}],
    })
}

/// Fails if an action that needs no more than `seq` would pass without being offered.
fn check_nothing_is_held_back(game: &mut Shell, who: &str) {
    let (offers, seq) = (game.offers(who), game.room.seq());
    let body = json!({"seq": seq}).to_string();
    for name in ["start", "shuffle", "computers", "roll", "pass", "undo", "end", "rematch"] {
        let request = Request::parse(name, game.keys(who), body.as_bytes(), None, ENGLISH, [0; 32]);
        let allowed = game.room.decide(&request.unwrap(), game.now).is_ok();
        assert_eq!(offers.get(name).is_some(), allowed, "{name} for {who}");
    }
}

fn play(steps: Vec<(usize, usize, u8)>) -> Vec<&'static str> {
    let mut game = Shell::lobby(board(), &["Ann", "Bo", "Cy", "Di"]);
    let (mut followed, mut taken) = (game.state(), Vec::new());
    for (device, choice, luck) in steps {
        let (who, told) = (DEVICES[device], game.events.len());
        check_nothing_is_held_back(&mut game, who);
        let is_likely = |action: &Action| match action {
            Action::End {} | Action::Leave(_) | Action::Remove(_) => luck == 2 && choice < 40,
            Action::Undo(_) | Action::HandOver(_) | Action::Overrule(_) => luck < 6,
            _ => true,
        };
        let mut offers = game.offers(who).offers;
        offers.retain(|offer| is_likely(&offer.action));
        match (luck, offers.get(choice % offers.len().max(1))) {
            (0, _) => game.wait(PATIENCE),
            (1, _) => game.present(who),
            (_, None) => drop(game.goes_on()),
            (_, Some(offer)) => {
                let (name, mut body) = (offer.action.name(), offer.action.body());
                match offer.id.as_str() {
                    "players" => body["name"] = format!("Guest {told}").into(),
                    "answer" => body["answer"] = "typed".into(),
                    _ => {}
                }
                let answer = game.send(who, name, body);
                assert_eq!(answer["error"].is_null(), offer.wait.is_none(), "{offer:?}: {answer}");
                taken.push(name);
                game.goes_on();
            }
        }
        game.events[told..].iter().for_each(|event| followed.follow(event));
        assert_eq!(followed, game.state());
        assert_eq!(followed.secret.is_some(), followed.status == Status::Finished);
    }
    if followed.status == Status::Finished {
        let record = game.fetch("", "record").unwrap().body;
        let verified = snl_room::verify(&SavedGame::read(record.as_bytes()).unwrap()).unwrap();
        assert_eq!(verified.positions, followed.positions);
    }
    taken
}

#[test]
fn every_offer_holds_and_every_action_is_offered() {
    let config = Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let taken = std::cell::RefCell::new(std::collections::HashSet::new());
    let steps = prop::collection::vec((0..DEVICES.len(), 0..120_usize, 0..16_u8), 400);
    let result = TestRunner::new(config).run(&steps, |steps| {
        taken.borrow_mut().extend(play(steps));
        Ok(())
    });
    result.unwrap();
    let never: Vec<_> =
        Action::VARIANTS.iter().filter(|name| !taken.borrow().contains(*name)).collect();
    assert!(never.is_empty(), "never taken: {never:?}");
}

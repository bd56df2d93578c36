use std::collections::HashSet;
use std::mem::discriminant;

use proptest::prelude::*;
use proptest::{strategy::ValueTree, test_runner::TestRunner};
use snl_core::arbitrary::{seeded, setups};
use snl_core::*;

/// A game after up to 300 rolls, with the position before each roll and at the end.
fn play(setup: &Setup, seats: usize, seed: u64, level: Level) -> (Game, Vec<Position>, Vec<Roll>) {
    let mut game =
        Game::new(setup.clone(), Players::numbered(seats).unwrap(), Seeded::new(seed)).unwrap();
    let (mut positions, mut rolls) = (vec![*game.position()], Vec::new());
    while rolls.len() < 300 && game.status() == Status::InProgress {
        rolls.push(game.roll_as_computer(level).unwrap());
        positions.push(*game.position());
    }
    (game, positions, rolls)
}

/// The properties below prove nothing of what their set-ups never hold.
#[test]
fn random_set_ups_have_every_kind_and_option_and_their_games_every_event() {
    let mut runner = TestRunner::new(seeded(1));
    let (mut unseen, mut events) = (HashSet::new(), HashSet::new());
    unseen.extend(CellKind::all().iter().map(|kind| (kind.name, String::new())));
    for option in OPTIONS {
        unseen.extend(option.values.offered().iter().map(|&value| (option.key, value.into())));
    }
    for seed in 0..200 {
        let setup = setups(80).new_tree(&mut runner).unwrap().current();
        setup.board().items().for_each(|item| _ = unseen.remove(&(item.kind.name, String::new())));
        OPTIONS
            .iter()
            .for_each(|option| _ = unseen.remove(&(option.key, option.get(setup.rules()))));
        for roll in play(&setup, 3, seed, Level::Easy).2 {
            events.extend(roll.events.iter().map(discriminant));
            assert!(!roll.narrate(&setup, &Players::numbered(3).unwrap()).contains("roll-"));
        }
    }
    assert_eq!(unseen, HashSet::new());
    assert_eq!(events.len(), 20, "all but a custom element's jump");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn tokens_stay_on_the_board(setup in setups(80), seats in 1..=8_usize, seed: u64) {
        let on_board = setup.rules().start..=setup.board().cells();
        for roll in play(&setup, seats, seed, Level::Easy).2 {
            prop_assert!(roll.positions.iter().chain(&roll.hops()).all(|cell| on_board.contains(cell)));
            prop_assert_eq!(roll.positions[roll.seat], roll.to);
            prop_assert_eq!(roll.hops().last().copied(), roll.landed());
        }
    }

    #[test]
    fn undo_retraces_the_game_and_redo_is_its_inverse(setup in setups(80), seats in 1..=8_usize, seed: u64) {
        let (mut game, positions, rolls) = play(&setup, seats, seed, Level::Easy);
        for (roll, before) in rolls.iter().zip(&positions).rev().take(140) {
            prop_assert_eq!((game.undo(), game.position()), (Some(roll.clone()), before));
        }
        for (roll, after) in rolls.iter().zip(&positions[1..]).skip(game.throws().len()) {
            prop_assert_eq!((game.redo(), game.position()), (Some(roll.clone()), after));
        }
        prop_assert_eq!(game.redo(), None);
        prop_assert_eq!(game.history().collect::<Vec<_>>(), rolls);
    }

    #[test]
    fn a_restored_game_goes_on_as_the_saved_one_does(setup in setups(80), seats in 1..=8_usize, seed: u64) {
        let (mut game, _, rolls) = play(&setup, seats, seed, Level::Easy);
        let json = serde_json::to_string(&rolls).unwrap();
        prop_assert_eq!(serde_json::from_str::<Vec<Roll>>(&json).unwrap(), rolls);
        game.undo();
        game.roll().unwrap();
        let json = serde_json::to_string(&game.save()).unwrap();
        let mut restored = Game::restore(serde_json::from_str(&json).unwrap()).unwrap();
        for _ in 0..5 {
            prop_assert_eq!((restored.position(), restored.card()), (game.position(), game.card()));
            prop_assert_eq!(restored.roll_as_computer(Level::Easy), game.roll_as_computer(Level::Easy));
        }
    }

    #[test]
    fn the_model_foresees_every_roll(setup in setups(80), seed: u64) {
        let model = Model::new(&setup);
        let (_, positions, rolls) = play(&setup, 1, seed, Level::Perfect);
        let number = |at: &Position| at.mover().map_or(Model::FINISH, |it| model.number(it).unwrap());
        for (roll, pair) in rolls.iter().zip(positions.windows(2)) {
            let fits = |it: &Outcome| it.throws.contains(&roll.dice) && roll.answer().is_none_or(|right| right == it.right);
            let outcome = model.outcomes().iter().position(fits).unwrap();
            let transition = model.transitions(number(&pair[0]))[outcome];
            let mut next = transition.state();
            prop_assert_eq!(model.is_pass(next), roll.events.contains(&Event::PassedOver { seat: 0 }));
            if model.is_pass(next) {
                next = model.transitions(next)[0].state();
            }
            prop_assert_eq!(next, number(&pair[1]));
            prop_assert_eq!(transition.rolls_again(), roll.events.contains(&Event::ExtraRoll));
        }
    }

    #[test]
    fn the_model_has_every_state_that_tokens_put_each_other_in(setup in setups(40), seed: u64) {
        let model = Model::new(&setup);
        for position in play(&setup, 4, seed, Level::Easy).1 {
            for (seat, &token) in position.tokens().iter().enumerate() {
                let mover = position.mover().filter(|_| position.next() == Some(seat));
                prop_assert!(model.number(mover.unwrap_or(token.into())).is_some());
            }
        }
    }

    #[test]
    fn a_finished_game_has_its_places(setup in setups(20), seats in 1..=8_usize, seed: u64) {
        let game = play(&setup, seats, seed, Level::Perfect).0;
        prop_assume!(game.status() == Status::Finished);
        let mut places = game.position().places();
        places.sort_unstable();
        prop_assert!(places.windows(2).all(|pair| pair[0] < pair[1]));
        prop_assert_eq!(places.len(), if setup.rules().until == Until::All { seats } else { 1 });
    }
}

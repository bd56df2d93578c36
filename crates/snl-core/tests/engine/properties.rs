use proptest::prelude::*;
use snl_core::arbitrary::{seeded, setups};
use snl_core::*;

/// A game after up to 300 rolls, with the position before each roll and at the end.
fn play(setup: &Setup, seats: usize, seed: u64) -> (Game, Vec<Position>, Vec<Roll>) {
    let mut game =
        Game::new(setup.clone(), Players::numbered(seats).unwrap(), Seeded::new(seed)).unwrap();
    let (mut positions, mut rolls) = (vec![*game.position()], Vec::new());
    while rolls.len() < 300
        && let Ok(roll) = game.roll()
    {
        positions.push(*game.position());
        rolls.push(roll);
    }
    (game, positions, rolls)
}

#[derive(Debug)]
struct Inert;

impl BoardElement for Inert {
    fn kind(&self) -> Kind {
        Kind::Custom("inert")
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn tokens_stay_on_the_board(setup in setups(80), seats in 1..=8_usize, seed: u64) {
        let on_board = setup.rules().start..=setup.board().cells();
        for roll in play(&setup, seats, seed).2 {
            prop_assert!(roll.positions.iter().chain(&roll.hops()).all(|cell| on_board.contains(cell)));
            prop_assert_eq!(roll.positions[roll.seat], roll.to);
            prop_assert_eq!(roll.hops().last().copied(), roll.landed());
        }
    }

    #[test]
    fn undo_retraces_the_game_and_redo_is_its_inverse(setup in setups(80), seats in 1..=8_usize, seed: u64) {
        let (mut game, positions, rolls) = play(&setup, seats, seed);
        for (roll, before) in rolls.iter().zip(&positions).rev() {
            prop_assert_eq!((game.undo(), game.position()), (Some(roll.clone()), before));
        }
        prop_assert_eq!(game.undo(), None);
        for (roll, after) in rolls.iter().zip(&positions[1..]) {
            prop_assert_eq!((game.redo(), game.position()), (Some(roll.clone()), after));
        }
        prop_assert_eq!(game.redo(), None);
    }

    #[test]
    fn replaying_the_history_gives_the_same_game(setup in setups(80), seats in 1..=8_usize, seed: u64) {
        let (game, positions, rolls) = play(&setup, seats, seed);
        let json = serde_json::to_string(&game.history().collect::<Vec<_>>()).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Vec<Roll>>(&json).unwrap(), &rolls);
        let end = rolls.iter().fold(positions[0], |at, roll| step(&setup, &at, roll.dice).unwrap().0);
        prop_assert_eq!(&end, game.position());
    }

    /// Any custom element turns off the cache of landings.
    #[test]
    fn cached_landings_are_those_of_the_rules(setup in setups(80), seats in 1..=8_usize, seed: u64) {
        let free = (1..setup.board().cells()).find(|&cell| setup.board().element(cell).is_none());
        prop_assume!(free.is_some());
        let uncached = setup.draft().clone().element(free.unwrap().into(), Inert).check().unwrap();
        let (cached, uncached) = (play(&setup, seats, seed), play(&uncached, seats, seed));
        prop_assert_eq!((cached.1, cached.2), (uncached.1, uncached.2));
    }

    #[test]
    fn the_model_foresees_every_roll(setup in setups(80), seed: u64) {
        let (model, (_, positions, rolls)) = (Model::new(&setup), play(&setup, 1, seed));
        let number = |at: &Position| at.mover().map_or(Model::FINISH, |it| model.number(it).unwrap());
        for (roll, pair) in rolls.iter().zip(positions.windows(2)) {
            let outcome = model.outcomes().iter().position(|it| it.throws.contains(&roll.dice)).unwrap();
            let transition = model.transitions(number(&pair[0]))[outcome];
            prop_assert_eq!(transition.state(), number(&pair[1]));
            prop_assert_eq!(transition.rolls_again(), roll.events.contains(&Event::ExtraRoll));
            prop_assert_eq!(transition.landed(), roll.landed().is_some());
        }
    }

    #[test]
    fn a_finished_game_has_its_places(setup in setups(20), seats in 1..=8_usize, seed: u64) {
        let game = play(&setup, seats, seed).0;
        let mut places = game.position().places();
        if game.status() == Status::Finished {
            places.sort_unstable();
            prop_assert!(places.windows(2).all(|pair| pair[0] < pair[1]));
            prop_assert_eq!(places.len(), if setup.rules().until == Until::All { seats } else { 1 });
        }
    }
}

//! Independent methods must agree, over random boards and rule mixes.

use proptest::prelude::*;
use snl_core::arbitrary::{seeded, setups};
use snl_core::*;
use snl_odds::*;

use crate::{near, seats, simulate};

#[track_caller]
fn within_chance(found: f64, exact: f64, sd: f64, games: u64) {
    assert!(
        (found - exact).abs() <= 5.0 * sd / (games as f64).sqrt() + 3.0 / games as f64,
        "{found} is not {exact}"
    );
}

#[track_caller]
fn same_wins(found: &[f64], exact: &[f64], games: u64) {
    for (&found, &exact) in found.iter().zip(exact) {
        within_chance(found, exact, (exact * (1.0 - exact)).max(0.0).sqrt(), games);
    }
}

/// What games came to when the engine itself played them, as perfect computers.
#[derive(Default)]
struct Played {
    /// For each game: the round of the next finish, everyone's turns, and their rolls.
    counts: Vec<[f64; 3]>,
    win: Vec<f64>,
}

const GAMES: u64 = 1000;

impl Played {
    fn from(setup: &Setup, position: Position) -> Self {
        Self::after(setup, position, None)
    }

    /// With `throw` as the first one. Its roll is counted only if it waits.
    fn after(setup: &Setup, position: Position, throw: Option<Throw>) -> Self {
        let players = seats(position.tokens().len());
        let racing = (players.len() - position.places().len()) as f64;
        let mut played = Self { win: vec![0.0; players.len()], ..Self::default() };
        for seed in 0..GAMES {
            let mut game =
                Game::starting_at(position, setup.clone(), players.clone(), Seeded::new(seed))
                    .unwrap();
            throw.inspect(|throw| assert!(game.roll_faces(throw).is_ok()));
            let (mut rounds, mut turns, mut rolls) = (None, 0.0, 0.0);
            while game.status() == Status::InProgress {
                let events = game.roll_as_computer(Level::Perfect).unwrap().events;
                (turns, rolls) =
                    (turns + f64::from(!events.contains(&Event::ExtraRoll)), rolls + 1.0);
                for event in events {
                    match event {
                        Event::Finish { .. } => rounds = rounds.or(Some((turns / racing).ceil())),
                        Event::PassedOver { .. } => turns += 1.0,
                        _ => {}
                    }
                }
            }
            played.counts.push([rounds.unwrap(), turns, rolls]);
            played.win[game.position().places()[0]] += 1.0 / GAMES as f64;
        }
        played
    }

    /// Holds the mean of count number `which` to `mean`, which is exact or from far more games.
    #[track_caller]
    fn has_mean(&self, which: usize, mean: f64) {
        let average = |of: &dyn Fn(f64) -> f64| {
            self.counts.iter().map(|counts| of(counts[which])).sum::<f64>() / GAMES as f64
        };
        let sd = average(&|count| (count - mean).powi(2)).sqrt();
        within_chance(average(&|count| count), mean, sd, GAMES * 3 / 4);
    }
}

/// The odds of a game that is quick to play. One that never ends, or is long, is rejected, and
/// a test that rejects as many set-ups as it passes fails.
fn quick(setup: &Setup, position: &Position) -> Result<Preview, TestCaseError> {
    match Preview::new(&Model::new(setup), position.tokens().len(), &Budget::new(2e7)) {
        Ok(preview) if preview.turns < 100.0 && preview.minutes(60.0).p90 < 300.0 => Ok(preview),
        _ => Err(TestCaseError::reject("too long")),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn simulation_agrees_with_the_exact_odds(setup in setups(30), players in 1..=4_usize) {
        let meet = Features::of(&Model::new(&setup), players).tokens_meet();
        let players = seats(if meet { 2 } else { players });
        quick(&setup, &Position::new(&setup, &players))?;
        let simulator = Simulator::new(&setup, &players).unwrap();
        let exact = simulator.exact().unwrap();
        let rounds = exact.rounds.summary();
        let estimate = simulate(&simulator, 20_000, 1, Instructions::Best);
        within_chance(estimate.rounds().mean, rounds.mean, rounds.sd, 20_000);
        same_wins(&estimate.win(), &exact.win, 20_000);
    }

    #[test]
    fn stepping_elimination_and_fractions_agree(setup in setups(40)) {
        let mean = Odds::new(&setup, &seats(1)).unwrap().solo.mean();
        near(cell_figures(&setup).unwrap()[usize::from(setup.rules().start)].turns_left.unwrap(), mean, 1e-9);
        prop_assume!(Model::new(&setup).states().len() < 300);
        let (numerator, denominator) = mean_fraction(&setup).unwrap();
        near(((numerator << 50_u32) / denominator).to_string().parse::<f64>().unwrap() / 2_f64.powi(50), mean, 1e-9);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn previews_and_simulations_agree_with_real_games(setup in setups(20), players in 1..=5_usize) {
        let start = Position::new(&setup, &seats(players));
        let (preview, played) = (quick(&setup, &start)?, Played::from(&setup, start));
        played.has_mean(0, preview.rounds);
        played.has_mean(1, preview.turns);
        same_wins(&played.win, &preview.win, GAMES * 3 / 4);

        let simulator = Simulator::new(&setup, &seats(players)).unwrap();
        let games = simulator.each_game(Plan::new(10_000.try_into().unwrap(), 1)).unwrap();
        played.has_mean(2, games.map(|game| game.unwrap().rolls as f64).sum::<f64>() / 1e4);
        if setup.rules().until == Until::First {
            played.has_mean(2, simulate(&simulator, 10_000, 1, Instructions::Best).rolls() as f64 / 1e4);
        }
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn odds_from_a_position_agree_with_real_games(setup in setups(16), players in 2..=4_usize, rolls in 1..8_usize, seed: u64) {
        let mut game = Game::new(setup.clone(), seats(players), Seeded::new(seed)).unwrap();
        quick(&setup, game.position())?;
        let mut position = *game.position();
        while game.throws().len() < rolls && game.roll_as_computer(Level::Easy).is_ok() {
            position = if game.status() == Status::InProgress { *game.position() } else { position };
        }
        let (odds, played) = (Odds::at(&setup, &position).unwrap(), Played::from(&setup, position));
        played.has_mean(0, odds.rounds.mean());
        played.has_mean(1, odds.turns);
        same_wins(&played.win, &odds.win, GAMES * 3 / 4);

        // The next roll may wait for a pick or an answer.
        let throw = Seeded::new(seed).throw(setup.dice()).unwrap();
        let (next, _) = step(&setup, &position, throw).unwrap();
        let chances = Chances::new(&setup, game.players()).unwrap();
        same_wins(&played.win, &chances.at(&position).unwrap(), GAMES * 3 / 4);
        if next.pending().is_some() {
            same_wins(&Played::after(&setup, position, Some(throw)).win, &chances.at(&next).unwrap(), GAMES * 3 / 4);
        }
    }
}

/// A swap comes with a capture and an extra roll, moves a token that owes a turn, and breaks ties.
#[test]
fn swaps_agree_with_real_games_from_any_seat() {
    let rules =
        Rules { capture: true, extra_roll: ExtraRoll::Six, until: Until::All, ..Rules::default() };
    let board = Draft::new(24).swap(6).swap(9).swap(14).miss_a_turn(16).shield(4).snake(21, 2);
    for (capture, cells) in [(true, &[3, 16][..]), (false, &[0, 20, 5, 20]), (true, &[0, 0, 0])] {
        let setup = board.clone().rules(Rules { capture, ..rules.clone() }).check().unwrap();
        let start = Position::at(&setup, cells).unwrap();
        let (position, _) = step(&setup, &start, Throw::new(&[1]).unwrap()).unwrap();
        let (odds, played) = (Odds::at(&setup, &position).unwrap(), Played::from(&setup, position));
        assert_eq!(odds.estimate.is_none(), cells.len() == 2);
        played.has_mean(1, odds.turns);
        same_wins(&played.win, &odds.win, GAMES);
    }
}

#[test]
fn three_who_capture_are_solved_and_eight_are_estimated() {
    let setup = Draft::new(24)
        .snake(17, 4)
        .ladder(3, 11)
        .shield(6)
        .rules(Rules { capture: true, ..Rules::default() });
    let setup = setup.check().unwrap();
    let simulator = Simulator::new(&setup, &seats(3)).unwrap();
    let (estimate, exact) =
        (simulate(&simulator, 500_000, 2, Instructions::Best), simulator.exact().unwrap());
    within_chance(estimate.rounds().mean, exact.rounds.mean(), exact.rounds.summary().sd, 500_000);
    same_wins(&estimate.win(), &exact.win, 500_000);

    let eight = Odds::new(&setup, &seats(8)).unwrap();
    near(eight.rounds.mean(), eight.estimate.unwrap().rounds().mean, 1e-12);
}

#[test]
fn a_custom_element_is_solved_with_no_new_code() {
    #[derive(Debug)]
    struct Trampoline;
    impl BoardElement for Trampoline {
        fn kind(&self) -> Kind {
            Kind::Custom("trampoline")
        }
        fn land(&self, landing: Landing) -> Effect {
            Effect::Jump(landing.token.cell + landing.steps)
        }
    }
    // From 0 a 2 bounces on to the finish. From 1 both faces lead to 3, which takes 2 turns.
    let setup = Draft::new(4).dice(1, 2).element(2, Trampoline).check().unwrap();
    assert_eq!(mean_fraction(&setup).unwrap(), (5_u8.into(), 2_u8.into()));
    near(Odds::new(&setup, &seats(1)).unwrap().solo.mean(), 2.5, 1e-13);
}

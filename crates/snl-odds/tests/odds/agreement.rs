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

/// Plays on from `position` with the engine itself, and returns the winner.
fn winner(setup: &Setup, mut position: Position, dice: &mut Seeded) -> Seat {
    while position.places().is_empty() {
        position = step(setup, &position, dice.throw(setup.dice()).unwrap()).unwrap().0;
    }
    position.places()[0]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn simulation_agrees_with_the_exact_odds(setup in setups(30), players in 1..=4_usize) {
        let players = if setup.rules().capture { players.min(2) } else { players };
        let Ok(simulator) = Simulator::new(&setup, &seats(players)) else { return Ok(()) };
        let exact = simulator.exact().unwrap();
        let rounds = exact.rounds.summary();
        prop_assume!(rounds.mean < 300.0);
        let estimate = simulate(&simulator, 20_000, 1, Instructions::Best);
        within_chance(estimate.rounds().mean, rounds.mean, rounds.sd, 20_000);
        same_wins(&estimate.win(), &exact.win, 20_000);
    }

    #[test]
    fn stepping_elimination_and_fractions_agree(setup in setups(40)) {
        let mean = Odds::new(&setup, &seats(1)).unwrap().solo.mean();
        near(cell_figures(&setup).unwrap()[usize::from(setup.rules().start)].turns_left.unwrap(), mean, 1e-9);
        let (numerator, denominator) = mean_fraction(&setup).unwrap();
        near(((numerator << 50_u32) / denominator).to_string().parse::<f64>().unwrap() / 2_f64.powi(50), mean, 1e-9);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn live_chances_agree_with_real_games(setup in setups(16), players in 2..=3_usize, rolls in 0..8_usize, seed: u64) {
        let Ok(odds) = Odds::new(&setup, &seats(players)) else { return Ok(()) };
        prop_assume!(odds.rounds.mean() < 60.0);
        let mut game = Game::new(setup.clone(), seats(players), Seeded::new(seed)).unwrap();
        while game.throws().len() < rolls && game.roll().is_ok() {}
        let chances = Chances::new(&setup, game.players()).unwrap().at(game.position()).unwrap();
        let (mut dice, mut shares) = (Seeded::new(!seed), vec![0.0; players]);
        (0..2000).for_each(|_| shares[winner(&setup, *game.position(), &mut dice)] += 1.0 / 2000.0);
        same_wins(&shares, &chances, 1800);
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

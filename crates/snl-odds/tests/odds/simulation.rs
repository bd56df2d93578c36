use proptest::prelude::*;
use snl_core::arbitrary::{seeded, setups};
use snl_core::*;
use snl_odds::*;

use crate::{classic, near, seats, simulate};

fn simulator(draft: &Draft, players: usize) -> Simulator {
    Simulator::new(&draft.check().unwrap(), &seats(players)).unwrap()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn all_instructions_give_the_same_result(setup in setups(200), players in 1..=8_usize) {
        let mut draft = setup.draft().clone();
        draft.rules.capture &= players > 4 && draft.cells > 60;
        let model = Model::of(&draft).unwrap();
        let players = if Features::of(&model, players).swaps { players.max(3) } else { players };
        prop_assume!(Preview::new(&model, players, &Budget::new(2e7)).is_ok_and(|it| it.rounds < 300.0));
        let simulator = simulator(&draft, players);
        let run = |instructions| simulate(&simulator, 700, 1, instructions);
        prop_assert_eq!(run(Instructions::Best), run(Instructions::Portable));
        prop_assert_eq!(run(Instructions::Avx2), run(Instructions::Portable));
    }
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads_and_any_processor() {
    let simulator = simulator(&Draft::classic(), 2);
    let one = simulate(&simulator, 100_003, 1, Instructions::Best);
    assert_eq!(one, simulate(&simulator, 100_003, 5, Instructions::Portable));
    assert_eq!((one.games(), one.rolls()), (100_003, 5_218_278));
}

#[test]
fn exactly_the_games_asked_for_with_the_rolls_that_they_hold() {
    let simulator = simulator(&Draft::classic(), 1);
    for games in [1, 63, 256, 257, 8193] {
        let estimate = simulate(&simulator, games, 2, Instructions::Best);
        assert_eq!(estimate.games(), games);
        near(estimate.rolls() as f64, estimate.rounds().mean * games as f64, 1e-12);
    }
}

#[test]
fn extra_rolls_count_as_rolls_and_not_as_turns() {
    let sixes = Draft::new(18).weights([0.0, 0.0, 0.0, 0.0, 0.0, 1.0]);
    let sixes = sixes.rules(classic(|it| it.extra_roll = ExtraRoll::Six).rules);
    let estimate = simulate(&simulator(&sixes, 2), 1000, 1, Instructions::Best);
    assert_eq!(
        (estimate.rolls(), estimate.rounds().mean, estimate.win()),
        (3000, 1.0, vec![1.0, 0.0])
    );
}

#[test]
fn a_missed_turn_counts_as_a_turn_and_not_as_a_roll() {
    let ones = Draft::new(5).dice(1, 2).weights([1.0, 0.0]).miss_a_turn(2);
    let simulator = simulator(&ones, 2);
    let estimate = simulate(&simulator, 1000, 1, Instructions::Best);
    assert_eq!((estimate.rolls(), estimate.rounds().mean, estimate.turns()), (9000, 6.0, 11.0));
    let game = simulator.each_game(Plan::new(1.try_into().unwrap(), 1)).unwrap().next();
    assert_eq!(game, Some(Ok(SimulatedGame { winner: 0, rounds: 6, turns: 11, rolls: 9 })));
}

/// Boards too large for byte shuffles play several rounds in one look-up.
#[test]
fn several_rounds_at_once_end_in_the_right_turn() {
    for (cells, faces, players) in [(400, 6, 3), (301, 2, 8), (3000, 6, 2), (500, 20, 1)] {
        let simulator = simulator(&Draft::new(cells).dice(1, faces).snake(200, 150), players);
        let estimate = simulate(&simulator, 100_000, 1, Instructions::Best);
        let exact = simulator.exact().unwrap();
        let rounds = exact.rounds.summary();
        near(estimate.rounds().mean, rounds.mean, 4.0 * rounds.sd / rounds.mean / 1e5_f64.sqrt());
        (estimate.win().iter().zip(&exact.win)).for_each(|(&a, &b)| assert!((a - b).abs() < 0.007));
        near(estimate.rolls() as f64, estimate.turns() * 1e5, 1e-12);
    }
}

#[test]
fn small_runs_do_not_favour_short_games() {
    let simulator = simulator(&Draft::classic(), 1);
    let run = |seed| {
        simulator.run(Plan::new(300.try_into().unwrap(), seed), &Progress::default()).unwrap()
    };
    near((0..500).map(|seed| run(seed).rounds().mean).sum::<f64>() / 500.0, 39.225, 0.007);
}

#[test]
fn long_games_and_wide_tables_are_counted_rightly() {
    let long =
        (8..44).filter(|cell| cell % 6 != 1).fold(Draft::new(44), |it, head| it.snake(head, 1));
    let wide = Draft::new(10_000).dice(4, 6).shield(20).boost(30).snake(5000, 10);
    for draft in [long, wide] {
        let simulator = simulator(&draft, 2);
        let (exact, estimate) = (
            simulator.exact().unwrap().rounds.summary(),
            simulate(&simulator, 512, 1, Instructions::Best),
        );
        near(estimate.rounds().mean, exact.mean, 4.0 * exact.sd / exact.mean / 512_f64.sqrt());
        near(estimate.rounds().median, exact.median, 0.2);
    }
}

#[test]
fn a_stopped_run_keeps_what_it_has() {
    let progress = Progress::default();
    progress.stop();
    let plan = Plan::new(1_000_000_000.try_into().unwrap(), 1);
    let estimate = simulator(&Draft::classic(), 1).run(plan, &progress).unwrap();
    assert_eq!(estimate.games(), progress.games());
    assert!((256..1_000_000).contains(&estimate.games()));
    near(estimate.rounds().mean, 39.225, 0.02);
}

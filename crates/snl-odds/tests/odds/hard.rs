//! Boards on which turn-by-turn stepping or subtraction would fail.

use snl_core::*;
use snl_odds::*;

use crate::{classic, near, odds, seats};

/// Only a run of `sixes` sixes leads on from `first`; any slip goes back to `home`.
fn gauntlet(draft: Draft, first: i64, sixes: i64, home: i64) -> Draft {
    let heads = (first + 1..first + 6 * sixes).filter(|cell| (cell - first) % 6 != 0);
    heads.fold(draft, |draft, head| draft.snake(head, home))
}

fn exact_mean(draft: &Draft) -> f64 {
    let (numerator, denominator) = mean_fraction(&draft.check().unwrap()).unwrap();
    ((numerator << 64_u32) / denominator).to_string().parse::<f64>().unwrap() / 2_f64.powi(64)
}

#[test]
fn ten_trillion_turns() {
    let draft =
        (8..100).filter(|cell| cell % 6 != 1).fold(Draft::new(100), |it, head| it.snake(head, 1));
    let (odds, mean) = (odds(&draft, 2), 10_155_995_666_845.0);
    let solo = odds.solo.summary();
    near(solo.mean, mean, 1e-12);
    // So long a wait is memoryless.
    near(solo.sd, mean, 1e-10);
    near(solo.median, mean * 2_f64.ln(), 1e-10);
    near(solo.p99, mean * 100_f64.ln(), 1e-10);
    near(odds.rounds.mean(), mean / 2.0, 1e-10);
    near(odds.win[0], 0.5, 1e-12);

    let refusal = Simulator::new(&draft.check().unwrap(), &seats(2)).unwrap();
    let refusal = refusal.run(Plan::new(1000.try_into().unwrap(), 1), &Progress::default());
    assert!(matches!(refusal, Err(OddsError::TooManyRolls { .. })));
}

#[test]
fn two_traps_in_a_row() {
    let draft = gauntlet(gauntlet(Draft::new(200), 7, 14, 7), 100, 14, 100);
    let (odds, mean) = (odds(&draft, 2), exact_mean(&draft));
    near(odds.solo.mean(), mean, 1e-9);
    assert!(odds.solo.summary().sd < 0.8 * mean, "two waits are steadier than one");
    near(odds.win.iter().sum(), 1.0, 1e-10);
}

#[test]
fn two_traps_side_by_side() {
    let draft = Draft::new(400)
        .ladder(1, 10)
        .ladder(2, 200)
        .ladder(10 + 6 * 20, 400)
        .ladder(200 + 6 * 22, 400);
    let draft = gauntlet(gauntlet(draft, 10, 20, 10), 200, 22, 200);
    let draft = (3..=6).fold(draft, |draft, foot| draft.ladder(foot, 10));
    near(odds(&draft, 1).solo.mean(), exact_mean(&draft), 1e-9);
}

#[test]
fn a_trap_that_is_hardly_ever_entered() {
    let draft = gauntlet(Draft::new(400).ladder(160, 200), 4, 26, 4);
    let mut draft = gauntlet(draft, 200, 30, 200).ladder(380, 400);
    // A slip in the first gauntlet wins, so only 26 sixes lead into the second.
    let (first, second): (Vec<_>, Vec<_>) = draft.snakes.iter().partition(|snake| snake.1 == 4);
    draft.ladders.extend(first.iter().map(|&(cell, _)| (cell, 400)));
    draft.snakes = second;
    let mean = exact_mean(&draft);
    assert!(mean > 100.0, "the trap is what counts: {mean}");
    near(odds(&draft, 1).solo.mean(), mean, 1e-9);
}

#[test]
fn dice_that_leave_nothing_to_chance() {
    let odds = odds(&Draft::new(10).weights([0.0, 1.0, 0.0, 0.0, 0.0, 0.0]), 3);
    assert_eq!(
        odds.rounds.summary(),
        Summary { mean: 5.0, sd: 0.0, median: 5.0, mode: 5.0, p90: 5.0, p99: 5.0 }
    );
    assert_eq!(odds.win, [1.0, 0.0, 0.0]);
}

#[test]
fn a_game_that_can_end_only_every_third_turn() {
    let draft = Draft::new(7)
        .dice(1, 2)
        .ladder(1, 2)
        .ladder(3, 4)
        .snake(5, 0)
        .ladder(6, 7)
        .weights([1e6, 1.0]);
    near(odds(&draft, 1).solo.mean(), 3.0 * (1e6 + 1.0), 1e-6);
}

#[test]
fn a_die_that_nearly_always_leads_round_in_a_circle() {
    for face in 0..6 {
        let weights: Vec<f64> = (0..6).map(|it| if it == face { 1e7 } else { 1.0 }).collect();
        for draft in [Draft::classic(), classic(|it| it.extra_roll = ExtraRoll::Six)] {
            let draft = draft.weights(weights.clone());
            let odds = odds(&draft, 2);
            near(odds.solo.mean(), exact_mean(&draft), 1e-6);
            near(odds.win.iter().sum(), 1.0, 1e-9);
        }
    }
}

#[test]
fn a_turn_that_never_ends_is_an_error() {
    for capture in [false, true] {
        let draft = classic(|it| (it.extra_roll, it.capture) = (ExtraRoll::Six, capture));
        let setup = draft.weights([1.0, 1.0, 1.0, 1.0, 1.0, 1e20]).check().unwrap();
        let (simulator, plan) =
            (Simulator::new(&setup, &seats(4)).unwrap(), Plan::new(9.try_into().unwrap(), 1));
        assert!(matches!(simulator.run(plan, &Progress::default()), Err(OddsError::Endless(_))));
        assert_eq!(Odds::new(&setup, &seats(4)).is_err(), capture);
        assert_eq!(Preview::new(&Model::new(&setup), 4, &Budget::preview()).is_err(), capture);
    }
}

#[test]
fn a_quantile_on_a_boundary_takes_the_lower_count() {
    let coin = Draft::new(2).dice(1, 2).rules(Rules { start: 1, ..Rules::default() });
    let solo = odds(&coin, 1).solo;
    assert_eq!([0.5, 0.75, 0.875, 0.876].map(|chance| solo.quantile(chance)), [1.0, 2.0, 3.0, 4.0]);
}

#[test]
fn a_length_past_floating_point_is_refused() {
    let setup = gauntlet(Draft::new(3000), 7, 490, 7).check().unwrap();
    assert_eq!(Odds::new(&setup, &seats(2)).err(), Some(OddsError::TooLong));
}

#[test]
fn a_game_that_never_ends_is_an_error() {
    let endless = |cells| {
        let draft = (1..=6).fold(Draft::new(cells), |draft, foot| draft.ladder(foot, 10));
        draft.rules(Rules { capture: true, ..Rules::default() }).check().unwrap()
    };
    assert_eq!(Odds::new(&endless(20), &seats(2)).err(), Some(OddsError::NeverEnds));
    assert_eq!(Simulator::new(&endless(20), &seats(3)).err(), Some(OddsError::NeverEnds));
    assert!(matches!(Odds::new(&endless(100), &seats(8)), Err(OddsError::Endless(_))));
}

use snl_core::*;
use snl_odds::*;

use crate::{classic, near, seats};

fn order(rounds: f64, seed: u64) -> Order {
    Order { rounds: Some(rounds), ..Order::new(Draft::default(), seats(2), seed) }
}

fn rounds(order: &Order) -> Summary {
    Odds::new(&order.design().unwrap().setup, &order.players).unwrap().rounds.summary()
}

#[test]
fn the_mean_is_within_one_percent_under_any_rules() {
    let rules = [
        classic(|_| {}).rules,
        classic(|it| it.capture = true).rules,
        classic(|it| (it.start, it.finish, it.extra_roll) = (1, Finish::Bounce, ExtraRoll::Six))
            .rules,
    ];
    for (seed, (rules, wanted)) in
        (0..).zip(rules.iter().flat_map(|it| [12.0, 20.0, 55.0].map(|n| (it, n))))
    {
        let order = Order {
            base: Draft::default().rules(rules.clone()),
            shields: 1,
            boosts: 2,
            ..order(wanted, seed)
        };
        near(rounds(&order).mean, wanted, 0.01);
    }
}

#[test]
fn few_games_drag_if_that_is_ordered() {
    let rounds = rounds(&Order { most_p90: Some(28.0), ..order(20.0, 1) });
    near(rounds.mean, 20.0, 0.01);
    assert!(rounds.p90 <= 28.0);
}

#[test]
fn boards_look_designed() {
    for seed in 0..5 {
        let setup = order(22.0, seed).design().unwrap().setup;
        let (layout, jumps) =
            (Layout::of(setup.board()), setup.board().jumps().collect::<Vec<_>>());
        assert_eq!((setup.draft().snakes.len(), setup.draft().ladders.len()), (9, 9));
        let row = |cell| layout.place(cell).unwrap().row;
        let distinct = |mut values: Vec<u16>| {
            values.sort_unstable();
            values.dedup();
            values.len()
        };
        assert!(jumps.iter().all(|&(from, to)| row(from) != row(to)));
        assert_eq!(distinct(jumps.iter().flat_map(|&(from, to)| [from, to]).collect()), 36);
        assert!(distinct(jumps.iter().map(|&(from, _)| row(from)).collect()) >= 8);
        assert!(distinct(jumps.iter().map(|&(from, to)| from.abs_diff(to)).collect()) >= 10);
    }
}

/// `snl play --cells N --seed S` promises the same game in every release, board included.
#[test]
fn a_seed_gives_the_same_board() {
    let jumps = |seed| {
        Order::new(Draft::new(40), seats(2), seed)
            .design()
            .unwrap()
            .setup
            .board()
            .jumps()
            .collect::<Vec<_>>()
    };
    assert_eq!(jumps(1), [(9, 23), (11, 7), (16, 32), (29, 37), (35, 15), (39, 21)]);
    assert_ne!(jumps(1), jumps(2));
}

#[test]
fn every_small_size_gets_a_board() {
    for cells in 2..30 {
        assert_eq!(
            Order::new(Draft::new(cells), seats(2), 1).design().unwrap().setup.board().cells(),
            cells as u16
        );
    }
}

#[test]
fn an_impossible_order_is_refused_with_the_nearest_length() {
    let Err(DesignError::OutOfReach { nearest, .. }) = order(2.0, 1).design() else { panic!() };
    assert!((2.0..9.0).contains(&nearest.mean));
    assert!(matches!(Order { snakes: 60, ..order(20.0, 1) }.design(), Err(DesignError::Crowded)));
    assert!(matches!(order(f64::NAN, 1).design(), Err(DesignError::NoLength(_))));
}

#[test]
fn the_built_in_boards_last_as_long_as_they_say() {
    for (name, minutes) in [("quick", 5.0), ("long", 20.0)] {
        let odds = crate::odds(&Draft::built_in(name).unwrap(), 2);
        near(odds.rounds.mean(), Order::rounds_in(minutes, SECONDS_A_TURN, &seats(2)), 0.01);
    }
}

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
            specials: vec![(&SHIELD, 1), (&BOOST, 2)],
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
    assert!((2.0..9.0).contains(&nearest.rounds.mean));
    assert!(matches!(Order { snakes: 60, ..order(20.0, 1) }.design(), Err(DesignError::Crowded)));
    for rounds in [f64::NAN, 0.0, -1.0, 1e300] {
        assert!(matches!(order(rounds, 1).design(), Err(DesignError::NoLength(_))));
    }
}

fn timed(base: Draft, players: usize, minutes: f64) -> Result<Design, DesignError> {
    Order::sized_for(base, seats(players), minutes, SECONDS_A_TURN, 1)
        .design_within(&Budget::design())
}

fn minutes(setup: &Setup, players: usize) -> f64 {
    Odds::new(setup, &seats(players)).unwrap().minutes(SECONDS_A_TURN)
}

#[test]
fn minutes_are_those_of_the_whole_game() {
    let all = Rules { until: Until::All, ..Rules::default() };
    for rules in [all.clone(), Rules { capture: true, ask: Some(Ask::Always), ..all }] {
        let design = timed(Draft::default().rules(rules), 4, 20.0).unwrap();
        near(Odds::new(&design.setup, &seats(4)).unwrap().turns, 120.0, 0.01);
    }
}

#[test]
fn every_kind_of_cell_can_be_ordered() {
    let kinds = CellKind::all().into_iter().filter(|kind| kind.field != Field::End);
    let order = Order { specials: kinds.map(|kind| (kind, 2)).collect(), ..order(22.0, 1) };
    let setup = order.design().unwrap().setup;
    for (kind, count) in order.specials {
        assert_eq!(setup.board().items().filter(|item| item.kind == kind).count(), count);
    }
    near(Odds::new(&setup, &seats(2)).unwrap().rounds.mean(), 22.0, 0.01);
}

#[test]
fn a_fit_keeps_what_is_pinned_or_special_and_moves_few_jumps() {
    let question = Question { text: "7 × 8?".into(), answers: vec!["56".into()], wrong: vec![] };
    let board =
        Draft::classic().miss_a_turn(13).question_cell(30).label(3, "gato").question(question);
    for wanted in [8.0, 10.0, 12.0] {
        let order = Order::fit(board.clone(), seats(2), wanted, SECONDS_A_TURN, vec![28, 87], 1);
        let setup = order.design_within(&Budget::design()).unwrap().setup;
        near(minutes(&setup, 2), wanted, 0.01);
        let fitted = setup.draft();
        assert_eq!((&fitted.specials, &fitted.labels), (&board.specials, &board.labels));
        assert_eq!(fitted.questions, board.questions);
        assert!(fitted.ladders.contains(&(28, 84)) && fitted.snakes.contains(&(87, 24)));
        let moved = fitted.items().filter(|item| board.items().all(|it| it != *item)).count();
        assert!((1..=6).contains(&moved), "{moved} jumps moved");
        assert_eq!(fitted.items().count(), board.items().count());
    }
}

#[test]
fn a_refusal_suggests_another_length_that_can_be_had() {
    let enter = Draft::default().rules(Rules { enter: vec![6], ..Rules::default() });
    assert!(timed(enter.clone(), 6, 2.0).is_ok());
    near(minutes(&timed(Draft::default().dice(2, 20), 2, 20.0).unwrap().setup, 2), 20.0, 0.03);

    let refusal = timed(enter.clone(), 8, 1.0).unwrap_err().message().to_string();
    let suggested: f64 = refusal.split(' ').find_map(|word| word.parse().ok()).unwrap();
    assert!(suggested > 1.0 && timed(enter, 8, suggested).is_ok(), "{refusal}");
}

#[test]
fn the_built_in_boards_last_as_long_as_they_say() {
    for (name, minutes) in [("quick", 5.0), ("long", 20.0)] {
        let odds = crate::odds(&Draft::built_in(name).unwrap(), 2);
        near(odds.minutes(SECONDS_A_TURN), minutes, 0.01);
    }
}

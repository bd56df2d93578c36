use snl_core::*;

fn causes(draft: Draft) -> Vec<String> {
    draft.check().unwrap_err().iter().map(|fault| fault.cause().to_string()).collect()
}

#[test]
fn every_built_in_board_passes() {
    for board in BUILT_IN {
        assert_eq!(board.draft().check().err(), None, "{}", board.name);
    }
}

#[test]
fn a_ladder_cannot_lead_off_the_board() {
    assert_eq!(
        causes(Draft::new(100).ladder(90, 101)),
        ["the ladder from 90 to 101 ends off the board of 100 cells"]
    );
    assert_eq!(causes(Draft::new(100).ladder(90, 65_536 + 95)).len(), 1, "it must not wrap round");
}

#[test]
fn all_faults_come_at_once() {
    let rules =
        Rules { start: 1, extra_roll: ExtraRoll::Doubles, enter: vec![7], ..Rules::default() };
    let draft = Draft::new(50)
        .snake(5, 9)
        .snake(8, 0)
        .ladder(7, 7)
        .ladder(20, 30)
        .shield(20)
        .boost(50)
        .snake(30, 20);
    assert_eq!(
        causes(draft.rules(rules)),
        [
            "the snake from 5 to 9 goes up",
            "the snake from 8 to 0 ends off the board of 50 cells",
            "the ladder from 7 to 7 ends on its own cell",
            "cell 20 holds both a ladder and a shield",
            "the boost on 50 is on the last cell",
            "jumps form a loop: 20 to 30 to 20",
            "extra-roll doubles cannot happen with one die",
            "enter needs a 7, which 1d6 cannot show",
        ]
    );
}

#[test]
fn a_trap_is_found_even_with_a_way_round_it() {
    let draft = (20..=25).fold(Draft::new(40).ladder(2, 30), |draft, head| draft.snake(head, 9));
    assert_eq!(
        causes(draft.clone()),
        ["a token can reach cells 3 to 19 and never finish from there"]
    );
    assert!(draft.shield(12).check().is_ok(), "a shield is a way through");
}

#[test]
fn a_loop_through_the_start_is_none() {
    let draft = Draft::new(20).ladder(1, 9).snake(9, 1);
    assert!(draft.check().is_err());
    assert!(draft.rules(Rules { start: 1, ..Rules::default() }).check().is_ok());
}

#[test]
fn weights_must_be_usable() {
    assert_eq!(causes(Draft::classic().weights([0.0; 6])), ["the weights are all zero"]);
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(causes(Draft::classic().weights([1.0, 1.0, 1.0, 1.0, 1.0, bad])).len(), 1);
    }
    assert_eq!(causes(Draft::classic().weights([1.0; 5])), ["5 weights do not fit 1d6"]);
    assert!(Draft::classic().weights([f64::MAX; 6]).check().unwrap().dice().is_fair());
    assert!(
        causes(Draft::new(9).weights([0.0, 1.0, 0.0, 0.0, 0.0, 0.0]))[0].contains("never finish")
    );
}

#[test]
fn sizes_have_limits() {
    for cells in [i64::MIN, 0, 1, 10_001, i64::MAX] {
        assert!(Draft::new(cells).check().is_err(), "{cells}");
    }
    for (count, faces, fits) in [
        (4, 6, true),
        (2, 20, true),
        (1, 100, true),
        (4, 7, false),
        (0, 6, false),
        (1, 1, false),
        (u32::MAX, u32::MAX, false),
    ] {
        assert_eq!(Draft::new(100).dice(count, faces).check().is_ok(), fits, "{count}d{faces}");
    }
}

#[test]
fn a_model_past_the_limit_is_refused() {
    let rules =
        Rules { extra_roll: ExtraRoll::Six, third_extra: ThirdExtra::Cancel, ..Rules::default() };
    assert!(causes(Draft::new(10_000).dice(2, 36).rules(rules))[0].contains("too large"));
}

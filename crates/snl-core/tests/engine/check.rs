use snl_core::*;

fn causes(draft: Draft) -> Vec<String> {
    draft.check().unwrap_err().iter().map(|fault| fault.cause().to_string()).collect()
}

#[test]
fn every_built_in_board_passes() {
    for board in BUILT_IN {
        for language in Language::all() {
            let setup = board.draft_in(language).check().unwrap();
            let labels = setup.draft().labels.len() as Cell;
            assert!([0, setup.board().cells()].contains(&labels), "{} {language:?}", board.name);
        }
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

#[test]
fn moves_stay_on_the_board_and_form_no_loop() {
    assert_eq!(
        causes(
            Draft::new(20).move_by(2, -3).move_by(18, 3).move_by(4, 0).move_by(9, -3).ladder(6, 9)
        ),
        [
            "the move from 2 to -1 ends off the board of 20 cells",
            "the move from 18 to 21 ends off the board of 20 cells",
            "the move from 4 to 4 ends on its own cell",
            "jumps form a loop: 6 to 9 to 6",
        ]
    );
    assert_eq!(causes(Draft::new(20).move_by(5, i64::MAX).move_by(6, 65_537)).len(), 2);
}

#[test]
fn picks_and_skill_must_be_usable() {
    let picks = Rules { pick_die: true, ..Rules::default() };
    assert_eq!(causes(Draft::classic().rules(picks)), ["pick-die needs more than one die"]);
    for skill in [0.0, -0.5, 1.5, f64::NAN] {
        assert_eq!(causes(Draft::classic().skill(skill)), [format!("skill cannot be {skill}")]);
    }
}

#[test]
fn either_answer_is_a_way_on_but_at_full_skill_only_the_right_one() {
    let asks = |ask| Rules { ask: Some(ask), ..Rules::default() };
    let wall = (10..=15).fold(Draft::new(30), |draft, head| draft.snake(head, 2));
    assert!(wall.check().is_err());
    assert!(wall.rules(asks(Ask::Jumps)).skill(1.0).check().is_ok());

    // Every ladder leads to a snake, so only a wrong answer gets past them.
    let trap = (10..=15).fold(Draft::new(30).snake(25, 2), |draft, foot| draft.ladder(foot, 25));
    assert!(trap.clone().rules(asks(Ask::Jumps)).check().is_ok());
    assert!(causes(trap.rules(asks(Ask::Jumps)).skill(1.0))[0].contains("always answers rightly"));
}

#[test]
fn with_swaps_a_token_may_be_anywhere_holding_anything() {
    let ones = Draft::new(9).weights([1.0, 0.0, 0.0, 0.0, 0.0, 0.0]).boost(1).ladder(5, 7);
    let boosted = |draft: &Draft| {
        let model = Model::of(draft).unwrap();
        let holders = model.states().iter().filter(|state| state.token.holds(PowerUp::Boost));
        holders.map(|state| state.token.cell).collect::<Vec<_>>()
    };
    assert_eq!(boosted(&ones), [1]);
    assert_eq!(boosted(&ones.swap(3)), [1, 0, 3, 4, 7, 8, 2, 6]);
}

#[test]
fn long_chains_are_checked_as_they_are_played() {
    let chained =
        (1..9_998).step_by(2).fold(Draft::new(10_000), |it, foot| it.ladder(foot, foot + 2));
    let model = Model::of(&chained.dice(2, 36).shield(2).boost(4)).unwrap();
    let from_start = |faces: &[Face]| {
        let throw = Throw::new(faces).unwrap();
        let outcome = model.outcomes().iter().position(|it| it.throws.contains(&throw)).unwrap();
        model.states()[model.transitions(Model::START)[outcome].state()].token.cell
    };
    assert_eq!([from_start(&[1, 2]), from_start(&[3, 3])], [9_999, 6]);
}

#[test]
fn labels_and_questions_are_checked_and_cannot_steer_a_screen() {
    let no_right = Question { text: "Which?".into(), wrong: vec!["b".into()], answers: vec![] };
    let both = Question { wrong: vec!["a".into()], ..Question::new("Which?", "a") };
    let draft = Draft::new(20).label(21, "x").label(3, "x".repeat(201));
    let faults = draft.question(no_right).question(both).question(Question::new(" ", "a")).check();
    let subjects: Vec<Subject> = faults.unwrap_err().iter().map(|fault| fault.subject).collect();
    let questions = [0, 1, 2].map(Subject::Question);
    assert_eq!(subjects, [&[Subject::Label(3), Subject::Label(21)][..], &questions].concat());

    let draft = Draft::new(20).label(3, "a\x1b[2J\u{202e}\tb").label(4, " ");
    let setup = draft.question(Question::new("one\r\ntwo\u{9b}", "</text>")).check().unwrap();
    assert_eq!((setup.label(3), setup.label(4)), (Some("a[2J b"), None));
    assert_eq!(setup.draft().questions, [Question::new("one\ntwo", "</text>")]);
}

#[test]
fn questions_that_no_cell_would_ask_are_asked_on_jumps() {
    let quiz = Draft::new(20).ladder(3, 9).question(Question::new("7 × 8?", "56"));
    assert_eq!(quiz.check().unwrap().rules().ask, Some(Ask::Jumps));
    assert_eq!(quiz.without_questions().rules.ask, Some(Ask::Jumps));
    assert!(!quiz.question_cell(5).check().unwrap().asks_on(3));
}

#[test]
fn a_shield_stops_a_long_chain_at_its_first_snake() {
    let down = (21..=40).fold(Draft::new(60).shield(1), |it, head| it.snake(head, head - 1));
    let draft = (2..=12).fold(down, |it, foot| it.ladder(foot, foot + 1)).ladder(13, 40);
    let setup = draft.ladder(19, 50).snake(20, 14).check().unwrap();
    let model = Model::new(&setup);
    let after = |state: usize, face: usize| model.transitions(state)[face - 1].state();
    let rests = [Model::START, after(Model::START, 1)].map(|it| model.states()[after(it, 2)].token);
    assert_eq!(rests, [Token::on(14), Token::on(40)]);
}

//! Rolls that wait, the deck, hints and computers.

use std::sync::mpsc;

use snl_core::*;

use crate::played;

fn picking(draft: Draft) -> Draft {
    draft.dice(2, 6).rules(Rules { pick_die: true, ..Rules::default() })
}

/// One player, who is asked on every cell.
fn quiz(questions: usize, seed: u64) -> Game {
    let question = |n| Question { wrong: vec!["b".into(), "c".into()], ..Question::new(n, "a") };
    let draft = Draft::new(10_000).rules(Rules { ask: Some(Ask::Always), ..Rules::default() });
    let draft = (0..questions).fold(draft, |draft, n| draft.question(question(n.to_string())));
    Game::new(draft.check().unwrap(), Players::numbered(1).unwrap(), Seeded::new(seed)).unwrap()
}

fn draw(game: &mut Game) -> Card {
    game.roll().unwrap();
    let card = game.card().unwrap();
    game.answer(true).unwrap();
    card
}

#[test]
fn a_waiting_roll_moves_nothing_and_takes_only_what_it_waits_for() {
    let mut game = played(picking(Draft::new(30).question_cell(5)), 2, &[]);
    assert_eq!(game.answer(true), Err(PlayError::WaitsForRoll));
    let thrown = game.roll_faces(&[2, 5]).unwrap();
    assert_eq!((thrown.hops(), game.waiting_roll()), (vec![], Some(thrown)));
    for refused in [game.roll(), game.answer(true), game.pick(2)] {
        assert_eq!(refused, Err(PlayError::WaitsForPick));
    }
    assert_eq!(game.pick(1).unwrap().hops(), [1, 2, 3, 4, 5]);
    assert_eq!(game.pick(0), Err(PlayError::WaitsForAnswer));
    assert_eq!((game.position().cells()[0], game.throws().len()), (0, 0));

    let roll = game.answer(false).unwrap();
    assert_eq!((roll.pick(), roll.answer(), roll.to), (Some(1), Some(false), 0));
    assert_eq!(
        roll.narrate(game.setup(), game.players()),
        "Player 1 rolls 2 and 5: picks the 5, 0 to 5, answers wrongly, goes back to 0"
    );
}

#[test]
fn nobody_is_asked_for_a_pick_that_changes_nothing() {
    let asked = |draft, faces: &[Face]| played(picking(draft), 1, faces).waiting_roll().is_some();
    assert!(asked(Draft::new(30), &[2, 5]));
    assert!(!asked(Draft::new(30), &[4, 4]));
    assert!(!asked(Draft::new(3), &[4, 6]), "both are too high");
    assert!(!asked(Draft::new(30).ladder(2, 5), &[2, 5]));
    assert!(asked(Draft::new(30).ladder(2, 5).question_cell(5), &[2, 5]));
}

#[test]
fn a_hint_names_the_better_die_and_the_turns_that_it_saves() {
    // From 2 any throw with a 1 wins, which takes 36/11 turns on average. From 3 it is won already.
    let hint = played(picking(Draft::new(3)), 1, &[2, 3]).hint().unwrap();
    assert_eq!(hint.die, 1);
    assert!((hint.saves - 36.0 / 11.0).abs() < 1e-4, "{hint:?}");
    assert_eq!(played(picking(Draft::new(30).ladder(1, 28)), 1, &[6, 1]).hint().unwrap().die, 1);
}

#[test]
fn perfect_picks_never_circle_inside_one_turn() {
    let circle = (1..=6).fold(Draft::new(40).roll_again(10), |it, foot| it.ladder(foot, 10));
    let circle = (11..=15).fold(circle, |it, head| it.snake(head, 10));
    let setup = picking(circle).check().unwrap();
    assert!(Model::new(&setup).picks_are_perfect());
    Game::new(setup, Players::numbered(1).unwrap(), Seeded::new(1)).unwrap().play_to_end().unwrap();
}

#[test]
fn perfect_computers_beat_easy_ones_and_answer_with_their_skill() {
    let mut draft = picking(Draft::classic()).skill(0.6);
    draft.rules.ask = Some(Ask::Jumps);
    let (setup, mut wins, mut answers) = (draft.check().unwrap(), 0, Vec::new());
    for seed in 0..300 {
        let players = Players::numbered(2).unwrap();
        let mut game = Game::new(setup.clone(), players, Seeded::new(seed)).unwrap();
        while let Some(seat) = game.position().next() {
            let level = [Level::Easy, Level::Perfect][seat];
            answers.extend(game.roll_as_computer(level).unwrap().answer());
        }
        wins += game.position().places()[0];
    }
    let right = answers.iter().filter(|&&right| right).count() as f64 / answers.len() as f64;
    assert!(wins > 220 && (right - 0.6).abs() < 0.03, "{wins} wins, {right} right");
}

#[test]
fn the_deck_repeats_nothing_until_it_runs_out_and_choices_are_shuffled() {
    let mut game = quiz(7, 1);
    let cards: Vec<Card> = (0..21).map(|_| draw(&mut game)).collect();
    let orders: Vec<Vec<usize>> =
        cards.chunks(7).map(|deck| deck.iter().flat_map(|card| card.number).collect()).collect();
    for mut order in orders.clone() {
        order.sort_unstable();
        assert_eq!(order, [0, 1, 2, 3, 4, 5, 6]);
    }
    assert_ne!(orders[0], orders[1]);
    assert!((0..3).all(|place| cards.iter().any(|card| card.choices[place] == "a")));
    assert_eq!(game.asked().map(|(_, card)| card).collect::<Vec<_>>(), cards);
}

#[test]
fn a_seed_draws_the_same_cards_in_every_release() {
    let mut game = quiz(10, 42);
    let cards = [(); 4].map(|()| draw(&mut game)).map(|card| card.text + &card.choices.concat());
    assert_eq!(cards, ["6abc", "1cba", "8cab", "5bca"]);
}

#[test]
fn redo_and_overrule_keep_the_question_and_a_fresh_roll_draws_another() {
    let mut game = quiz(50, 1);
    let thrown = game.roll().unwrap();
    let card = game.card();
    assert_eq!(game.overrule(true), Err(PlayError::NothingToOverrule));
    assert_eq!((game.undo(), game.card()), (Some(thrown.clone()), None));
    assert_eq!((game.redo(), game.card()), (Some(thrown.clone()), card.clone()));

    assert_eq!(game.answer(false).unwrap().to, 0);
    assert_eq!(game.overrule(true).unwrap().to, thrown.to);
    assert_eq!((game.throws().len(), game.last_card()), (1, card.clone()));
    game.undo();
    assert_ne!(Some(draw(&mut game)), card);
}

#[test]
fn observers_can_keep_a_true_list_of_rolls_through_waits() {
    let (mut game, (sender, heard)) = (quiz(3, 1), mpsc::channel());
    game.observe(move |notice: &Notice| sender.send(notice.clone()).unwrap());
    let waiting = game.roll().unwrap();
    let (wrong, right) = (game.answer(false).unwrap(), game.overrule(true).unwrap());
    let dropped = game.roll().unwrap();
    game.undo();
    let expected = [
        Notice::Waiting(waiting),
        Notice::Rolled(wrong.clone()),
        Notice::Undone(wrong),
        Notice::Rolled(right),
        Notice::Waiting(dropped),
    ];
    assert_eq!(heard.try_iter().collect::<Vec<_>>(), expected);
}

#[test]
fn with_no_questions_the_label_is_asked() {
    let draft = Draft::new(30).question_cell(2).question_cell(3).label(2, "Name a bird");
    assert_eq!(played(draft.clone(), 1, &[2]).card().unwrap().text, "Name a bird");
    assert_eq!(played(draft, 1, &[3]).card().unwrap().text, "");
}

#[test]
fn typing_is_judged_kindly() {
    for (answer, typed, right) in [
        ("Paris", "  paris. ", true),
        ("3.5", "3,5", true),
        ("3,5", "3.5.", true),
        ("café", "CAFE\u{301}", true),
        ("Straße", "STRASSE", true),
        ("New York", "new  york", true),
        ("5.6", "٥٫٦", true),
        ("५६", "56", true),
        ("35", "3.5", false),
        ("café", "cafe", false),
        ("a, b", "a. b", false),
        (".", "", false),
    ] {
        assert_eq!(Question::new("?", answer).accepts(typed), right, "{typed:?} for {answer:?}");
    }
    let capitals = Question { wrong: vec!["paris".into()], ..Question::new("Spelt?", "Paris") };
    assert!(capitals.accepts("Paris") && !capitals.accepts("paris"));
}

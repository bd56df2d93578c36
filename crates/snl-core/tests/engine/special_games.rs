//! Games worked out from the rules, for the special cells, questions and picks.

use snl_core::*;

/// Plays `rolls` and returns the game. Each roll is its faces, then any pick (`p2`, from 1) or
/// answer (`right`, `wrong`), and after `=` the seat that must move and the cell where it must rest.
fn play(mut draft: Draft, rules: &str, seats: usize, rolls: &str) -> Game {
    for (key, value) in rules.split(' ').filter_map(|rule| rule.split_once('=')) {
        RuleOption::find(key).unwrap().set(&mut draft.rules, value).unwrap();
    }
    let mut game = crate::played(draft, seats, &[]);
    for roll in rolls.split(", ") {
        let (moves, expected) = roll.split_once(" = ").unwrap();
        let faces: Vec<Face> = moves.split(' ').filter_map(|face| face.parse().ok()).collect();
        let mut played = game.roll_faces(&faces).unwrap();
        if let Some(Pending::Pick { .. }) = played.pending {
            let die = moves.split(' ').find_map(|word| word.strip_prefix('p')).expect(roll);
            played = game.pick(die.parse::<usize>().unwrap() - 1).unwrap();
        }
        let asked = moves.ends_with("right") || moves.ends_with("wrong");
        assert_eq!(played.pending.is_some(), asked, "{roll}");
        if asked {
            played = game.answer(moves.ends_with("right")).unwrap();
        }
        assert_eq!(format!("{} on {}", played.seat, played.to), expected, "{roll}");
    }
    game
}

#[test]
fn miss_a_turn_the_other_player_rolls_twice() {
    let rolls = "3 = 0 on 3, 1 = 1 on 1, 1 = 1 on 2, 2 = 0 on 5";
    let game = play(Draft::new(30).miss_a_turn(3), "", 2, rolls);
    assert_eq!(game.position().cells()[..], [5, 2]);
    assert!(game.position().places().is_empty());
}

#[test]
fn miss_a_turn_ends_a_turn_that_a_six_would_have_extended() {
    let rolls = "6 = 0 on 6, 1 = 1 on 1, 1 = 1 on 2, 2 = 0 on 8";
    let game = play(Draft::new(30).miss_a_turn(6), "extra-roll=six", 2, rolls);
    assert_eq!(game.position().cells()[..], [8, 2]);
    assert!(game.position().places().is_empty());
}

#[test]
fn both_miss_a_turn_and_the_order_holds() {
    let rolls = "3 = 0 on 3, 3 = 1 on 3, 1 = 0 on 4, 2 = 1 on 5";
    let game = play(Draft::new(30).miss_a_turn(3), "", 2, rolls);
    assert_eq!(game.position().cells()[..], [4, 5]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_blocked_roll_on_miss_a_turn_misses_no_second_one() {
    let rolls = "6 = 0 on 6, 1 = 1 on 1, 1 = 1 on 2, 5 = 0 on 6, 1 = 1 on 3, 1 = 0 on 7";
    let game = play(Draft::new(8).miss_a_turn(6), "", 2, rolls);
    assert_eq!(game.position().cells()[..], [7, 3]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_captured_token_owes_no_turn() {
    let rolls = "3 = 0 on 3, 3 = 1 on 3, 1 = 0 on 1, 1 = 0 on 2";
    let game = play(Draft::new(30).miss_a_turn(3), "capture=on", 2, rolls);
    assert_eq!(game.position().cells()[..], [2, 3]);
    assert!(game.position().places().is_empty());
}

#[test]
fn roll_again_at_a_ladders_top() {
    let rolls = "2 = 0 on 9, 4 = 0 on 13, 1 = 1 on 1";
    let game = play(Draft::new(30).ladder(2, 9).roll_again(9), "", 2, rolls);
    assert_eq!(game.position().cells()[..], [13, 1]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_six_onto_roll_again_is_one_more_roll_not_two() {
    let rolls = "6 = 0 on 6, 1 = 0 on 7, 2 = 1 on 2";
    let game = play(Draft::new(30).roll_again(6), "extra-roll=six", 2, rolls);
    assert_eq!(game.position().cells()[..], [7, 2]);
    assert!(game.position().places().is_empty());
}

#[test]
fn cancel_reaches_back_across_roll_again() {
    let rolls = "2 = 0 on 2, 6 = 0 on 8, 6 = 0 on 14, 6 = 0 on 0, 1 = 0 on 1";
    let game = play(Draft::new(40).roll_again(2), "extra-roll=six third-extra=cancel", 1, rolls);
    assert_eq!(game.position().cells()[..], [1]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_move_chains_into_a_ladder() {
    let rolls = "5 = 0 on 20";
    let game = play(Draft::new(30).ladder(2, 20).move_by(5, -3), "", 1, rolls);
    assert_eq!(game.position().cells()[..], [20]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_shield_does_not_stop_a_move_back() {
    let rolls = "2 = 0 on 2, 4 = 0 on 3, 5 = 0 on 8";
    let game = play(Draft::new(30).snake(8, 1).shield(2).move_by(6, -3), "", 1, rolls);
    assert_eq!(game.position().cells()[..], [8]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_swap_takes_the_leaders_cell_where_nothing_acts() {
    let rolls = "5 = 0 on 5, 2 = 1 on 5, 3 = 0 on 8, 1 = 1 on 6";
    let game = play(Draft::new(30).boost(5).swap(2), "", 2, rolls);
    assert_eq!(game.position().cells()[..], [8, 6]);
    assert!(game.position().places().is_empty());
}

#[test]
fn the_leader_swaps_with_nobody() {
    let rolls = "1 = 0 on 1, 5 = 1 on 5";
    let game = play(Draft::new(30).swap(5), "", 2, rolls);
    assert_eq!(game.position().cells()[..], [1, 5]);
    assert!(game.position().places().is_empty());
}

#[test]
fn of_two_leaders_the_lower_seat_is_swapped() {
    let rolls = "5 = 0 on 5, 5 = 1 on 5, 2 = 2 on 5";
    let game = play(Draft::new(30).swap(2), "", 3, rolls);
    assert_eq!(game.position().cells()[..], [2, 5, 5]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_wrong_answer_goes_back_a_right_one_stays() {
    let rolls = "4 wrong = 0 on 0, 4 right = 1 on 4";
    let game = play(Draft::new(30).question_cell(4), "", 2, rolls);
    assert_eq!(game.position().cells()[..], [0, 4]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_ladder_is_climbed_only_on_a_right_answer() {
    let rolls = "3 wrong = 0 on 3, 3 right = 1 on 20";
    let game = play(Draft::new(30).ladder(3, 20), "ask=jumps", 2, rolls);
    assert_eq!(game.position().cells()[..], [3, 20]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_right_answer_escapes_the_snake() {
    let rolls = "5 right = 0 on 5, 5 wrong = 1 on 1";
    let game = play(Draft::new(30).snake(5, 1), "ask=jumps", 2, rolls);
    assert_eq!(game.position().cells()[..], [5, 1]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_right_answer_keeps_the_shield() {
    let rolls = "2 = 0 on 2, 3 right = 0 on 5, 3 wrong = 0 on 8";
    let game = play(Draft::new(30).snake(5, 1).snake(8, 3).shield(2), "ask=jumps", 1, rolls);
    assert_eq!(game.position().cells()[..], [8]);
    assert!(game.position().places().is_empty());
}

#[test]
fn one_question_a_roll_even_in_a_chain() {
    let rolls = "2 right = 0 on 9";
    let game = play(Draft::new(40).snake(15, 9).ladder(2, 15), "ask=jumps", 1, rolls);
    assert_eq!(game.position().cells()[..], [9]);
    assert!(game.position().places().is_empty());
}

#[test]
fn always_the_finish_asks_too_and_a_blocked_roll_does_not() {
    let rolls = "4 right = 0 on 4, 5 = 0 on 4, 2 wrong = 0 on 4, 2 right = 0 on 6";
    let game = play(Draft::new(6), "ask=always", 1, rolls);
    assert_eq!(game.position().cells()[..], [6]);
    assert_eq!(game.position().places()[..], [0]);
}

#[test]
fn pick_a_die() {
    let rolls = "2 5 p2 = 0 on 20, 6 1 p1 = 1 on 6";
    let game = play(Draft::new(30).ladder(5, 20).dice(2, 6), "pick-die=on", 2, rolls);
    assert_eq!(game.position().cells()[..], [20, 6]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_picked_die_that_is_too_high_stays() {
    let rolls = "6 1 p1 = 0 on 6, 5 2 p1 = 0 on 6";
    let game = play(Draft::new(8).dice(2, 6), "pick-die=on", 1, rolls);
    assert_eq!(game.position().cells()[..], [6]);
    assert!(game.position().places().is_empty());
}

#[test]
fn a_swapped_token_keeps_the_turn_that_it_owes_and_a_finisher_is_not_swapped() {
    let draft = Draft::new(9).swap(2).miss_a_turn(5).ladder(6, 9);
    let game = play(draft, "until=all", 3, "6 = 0 on 9, 5 = 1 on 5, 2 = 2 on 5");
    assert_eq!(game.position().cells()[..], [9, 2, 5]);
    assert_eq!(game.position().next(), Some(2));
}

#[test]
fn a_wrong_answer_spends_the_boost_captures_nobody_and_keeps_the_extra_roll() {
    let draft = Draft::new(40).boost(1).question_cell(13).ladder(2, 13);
    let rolls = "1 = 0 on 1, 2 = 1 on 13, 6 wrong = 0 on 1, 3 = 0 on 4";
    let game = play(draft, "capture=on extra-roll=six", 2, rolls);
    assert_eq!(game.position().cells()[..], [4, 13]);
}

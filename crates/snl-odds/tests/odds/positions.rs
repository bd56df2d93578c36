//! Odds from a position, and the textbook's matrix.

use snl_core::*;
use snl_odds::*;

use crate::{classic, near, odds};

fn at(draft: &Draft, cells: &[Cell]) -> Odds {
    let setup = draft.check().unwrap();
    Odds::at(&setup, &Position::at(&setup, cells).unwrap()).unwrap()
}

/// From 99 each turn wins with chance 1/6.
#[test]
fn players_beside_the_finish() {
    let two = at(&Draft::classic(), &[99, 99]);
    near(two.win[0], 6.0 / 11.0, 1e-12);
    near(two.turns, 6.0, 1e-12);
    near(two.rounds.chance_within(2.0), 1.0 - (5.0_f64 / 6.0).powi(4), 1e-12);
    assert_eq!((two.rounds.chance_within(0.0), two.shortest.len()), (0.0, 1));
    near(at(&classic(|it| it.until = Until::All), &[99; 5]).turns, 4.0 * 6.0, 1e-12);
}

#[test]
fn a_token_may_be_put_where_play_never_leaves_one() {
    near(at(&Draft::classic(), &[98]).solo.mean(), 6.0, 1e-12);
}

#[test]
fn the_textbook_matrix_takes_a_turn_a_step() {
    let sixes =
        classic(|it| (it.extra_roll, it.third_extra) = (ExtraRoll::Six, ThirdExtra::Cancel));
    for draft in [Draft::classic(), sixes, classic(|it| it.ask = Some(Ask::Jumps)).roll_again(5)] {
        let rows = textbook_matrix(&draft.check().unwrap()).unwrap();
        assert_eq!(rows.len(), 101);
        rows.iter().for_each(|row| near(row.iter().sum(), 1.0, 1e-12));
        let mut left = vec![0.0; 101];
        for _ in 0..800 {
            let after =
                |row: &Vec<f64>| 1.0 + row.iter().zip(&left).map(|(a, b)| a * b).sum::<f64>();
            left = rows[..100].iter().map(after).chain([0.0]).collect();
        }
        near(left[0], odds(&draft, 1).solo.mean(), 1e-9);
    }
    for draft in [Draft::classic().shield(2), Draft::classic().miss_a_turn(2)] {
        assert_eq!(textbook_matrix(&draft.check().unwrap()), Err(OddsError::NoTextbookMatrix));
    }
}

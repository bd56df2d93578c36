//! Figures from a separate implementation of the rules, and from the literature.

use snl_core::*;
use snl_odds::*;

use crate::{classic, near, odds};

/// Each length is its mean, standard deviation, median, mode, and 90th and 99th percentiles.
fn check(draft: Draft, fewest: usize, solo: [f64; 6], rounds: [f64; 6], win: &[f64]) {
    let odds = odds(&draft, win.len());
    let figures = |it: Summary| [it.mean, it.sd, it.median, it.mode, it.p90, it.p99];
    let found =
        [&figures(odds.solo.summary())[..], &figures(odds.rounds.summary()), &odds.win].concat();
    for (found, known) in found.into_iter().zip([&solo[..], &rounds, win].concat()) {
        assert!((found - known).abs() < 6e-7, "{found} is not {known}");
    }
    assert!(odds.estimate.is_none());

    // The quickest finish is one, with the best picks and some answers.
    let setup = draft.check().unwrap();
    let mut positions = vec![Position::new(&setup, &Players::numbered(1).unwrap())];
    for &throw in &odds.shortest {
        positions = positions.iter().flat_map(|it| after(&setup, it, throw.into())).collect();
    }
    assert_eq!(odds.shortest.len(), fewest);
    assert!(positions.iter().any(|position| position.status() == Status::Finished));
}

/// Where a roll can end.
fn after(setup: &Setup, position: &Position, next: Move) -> Vec<Position> {
    let Some((position, _)) = step(setup, position, next) else { return Vec::new() };
    let moves = match position.pending() {
        None => return vec![position],
        Some(Pending::Pick { .. }) => vec![Move::Pick(setup.hint(&position).unwrap().die)],
        Some(Pending::Question { .. }) => vec![Move::Answer(true), Move::Answer(false)],
    };
    moves.into_iter().flat_map(|next| after(setup, &position, next)).collect()
}

#[test]
fn classic_for_two() {
    check(
        Draft::classic(),
        7,
        [39.225122, 25.224957, 32.0, 22.0, 72.0, 128.0],
        [26.330957, 13.488722, 23.0, 18.0, 44.0, 72.0],
        &[0.507912, 0.492088],
    );
}

#[test]
fn classic_for_four() {
    check(
        Draft::classic(),
        7,
        [39.225122, 25.224957, 32.0, 22.0, 72.0, 128.0],
        [19.266975, 7.758924, 18.0, 14.0, 29.0, 44.0],
        &[0.260079, 0.253225, 0.246575, 0.240122],
    );
}

#[test]
fn one_more_ladder_lengthens_it() {
    check(
        Draft::classic().ladder(79, 81),
        7,
        [41.948742, 27.82825, 34.0, 22.0, 78.0, 140.0],
        [27.765465, 14.751666, 24.0, 19.0, 47.0, 78.0],
        &[0.507282, 0.492718],
    );
}

#[test]
fn a_spinner_of_fifteen() {
    check(
        Draft::classic().dice(1, 15),
        3,
        [25.805895, 16.528329, 22.0, 13.0, 48.0, 82.0],
        [17.23339, 9.122971, 15.0, 11.0, 29.0, 48.0],
        &[0.511656, 0.488344],
    );
}

#[test]
fn bouncing() {
    check(
        classic(|it| it.finish = Finish::Bounce),
        7,
        [43.324597, 30.254245, 35.0, 21.0, 83.0, 151.0],
        [28.013638, 15.703056, 24.0, 18.0, 48.0, 83.0],
        &[0.506982, 0.493018],
    );
}

#[test]
fn overshooting() {
    check(
        classic(|it| it.finish = Finish::Overshoot),
        7,
        [35.834938, 23.353803, 29.0, 20.0, 66.0, 119.0],
        [23.968405, 12.282259, 21.0, 17.0, 40.0, 66.0],
        &[0.508784, 0.491216],
    );
}

#[test]
fn a_game_of_sixes() {
    check(
        classic(|it| {
            (it.enter, it.extra_roll, it.third_extra) =
                (vec![6], ExtraRoll::Six, ThirdExtra::Cancel)
        }),
        8,
        [38.563182, 22.457365, 33.0, 24.0, 68.0, 116.0],
        [22.609532, 9.293419, 21.0, 18.0, 35.0, 52.0],
        &[0.343226, 0.333221, 0.323553],
    );
}

#[test]
fn doubles() {
    check(
        classic(|it| it.extra_roll = ExtraRoll::Doubles).dice(2, 6),
        5,
        [19.832085, 10.739341, 17.0, 13.0, 34.0, 56.0],
        [14.181859, 6.25724, 13.0, 11.0, 22.0, 34.0],
        &[0.516491, 0.483509],
    );
}

#[test]
fn power_ups_and_weights() {
    check(
        Draft::classic()
            .shield(12)
            .shield(45)
            .boost(30)
            .boost(70)
            .weights([1.0, 1.0, 1.0, 1.0, 1.0, 3.0]),
        6,
        [31.006575, 17.976327, 26.0, 19.0, 54.0, 93.0],
        [21.744123, 9.827261, 20.0, 17.0, 35.0, 54.0],
        &[0.510745, 0.489255],
    );
}

#[test]
fn capture() {
    check(
        Draft::new(20)
            .snake(17, 4)
            .ladder(3, 11)
            .rules(Rules { capture: true, ..Rules::default() }),
        3,
        [11.618324, 6.583351, 10.0, 6.0, 20.0, 34.0],
        [9.314269, 4.740536, 8.0, 6.0, 16.0, 25.0],
        &[0.51536, 0.48464],
    );
}

#[test]
fn special_cells() {
    check(
        Draft::classic()
            .miss_a_turn(13)
            .miss_a_turn(58)
            .roll_again(5)
            .roll_again(40)
            .move_by(33, -3)
            .move_by(70, 4)
            .move_by(90, -90),
        6,
        [51.579822, 39.260953, 40.0, 21.0, 103.0, 192.0],
        [21.617565, 10.613154, 19.0, 15.0, 35.0, 58.0],
        &[0.257638, 0.252471, 0.247417, 0.242474],
    );
}

#[test]
fn questions_on_jumps() {
    check(
        classic(|it| it.ask = Some(Ask::Jumps)).skill(0.6),
        7,
        [31.610068, 13.72644, 29.0, 27.0, 49.0, 76.0],
        [19.554998, 5.933351, 19.0, 19.0, 27.0, 35.0],
        &[0.263339, 0.254177, 0.245424, 0.23706],
    );
}

#[test]
fn a_question_on_every_cell() {
    check(
        Draft::new(30)
            .snake(27, 5)
            .ladder(3, 22)
            .rules(Rules { ask: Some(Ask::Always), ..Rules::default() }),
        3,
        [16.988715, 8.800754, 15.0, 12.0, 28.0, 46.0],
        [10.495135, 4.209557, 10.0, 10.0, 16.0, 22.0],
        &[0.356033, 0.332696, 0.311271],
    );
}

#[test]
fn a_swap() {
    check(
        Draft::new(20).snake(17, 4).ladder(3, 11).miss_a_turn(13).swap(7),
        3,
        [12.015485, 6.756342, 10.0, 7.0, 21.0, 35.0],
        [8.492471, 3.876187, 8.0, 6.0, 14.0, 21.0],
        &[0.513439, 0.486561],
    );
}

#[test]
fn the_better_of_two_dice() {
    check(
        classic(|it| it.pick_die = true).dice(2, 6),
        7,
        [14.919167, 5.553883, 14.0, 11.0, 22.0, 32.0],
        [11.9257, 3.442219, 11.0, 10.0, 17.0, 22.0],
        &[0.529712, 0.470288],
    );
}

/// As the result of Althoen, King and Schilling (1993) is quoted.
#[test]
fn the_classic_mean_as_a_fraction() {
    let (numerator, denominator) = mean_fraction(&Draft::classic().check().unwrap()).unwrap();
    assert_eq!(
        numerator.to_string(),
        "225837582538403273407117496273279920181931269186581786048583"
    );
    assert_eq!(
        denominator.to_string(),
        "5757472998140039232950575874628786131130999406013041613400"
    );
}

/// VanderPlas (2017).
#[test]
fn the_chance_of_seven_turns() {
    let chances: Vec<f64> = odds(&Draft::classic(), 1).solo.chances().take(7).collect();
    assert_eq!(chances[..6], [0.0; 6]);
    near(chances[6], 0.00151105967, 1e-8);
}

#[test]
fn turns_left_near_the_end() {
    let cells = cell_figures(&Draft::classic().check().unwrap()).unwrap();
    near(cells[97].turns_left.unwrap(), 10.785831, 1e-7);
    near(cells[99].turns_left.unwrap(), 6.0, 1e-14);
    assert_eq!(cells[98].turns_left, None);
    near(cells[100].landings, 1.0, 1e-14);
}

#[test]
fn a_ladder_can_lengthen_the_game() {
    let effects = jump_effects(&Draft::classic().ladder(79, 81).check().unwrap()).unwrap();
    let ladder = effects.iter().find(|effect| effect.from == 79).unwrap();
    near(ladder.turns_added().unwrap(), 41.948742 - 39.225122, 1e-6);
    assert!(effects.is_sorted_by_key(|effect| -effect.turns_without.unwrap().abs()));
}

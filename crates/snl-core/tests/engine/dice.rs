use snl_core::*;

fn faces(draft: Draft, seed: u64, throws: usize) -> Vec<Face> {
    let (setup, mut dice) = (draft.check().unwrap(), Seeded::new(seed));
    (0..throws).flat_map(|_| dice.throw(setup.dice()).unwrap().to_vec()).collect()
}

/// Worked out apart from this code, from the published SplitMix64 and xoshiro256++.
#[test]
fn a_seed_rolls_the_same_on_every_platform_and_in_every_release() {
    assert_eq!(faces(Draft::classic(), 42, 12), [5, 2, 6, 5, 5, 4, 1, 4, 2, 6, 4, 6]);
    assert_eq!(faces(Draft::classic().dice(2, 20), 7, 4), [2, 4, 15, 9, 20, 10, 15, 7]);
    assert_eq!(
        faces(Draft::classic().weights([1.0, 0.0, 1.0, 1.0, 1.0, 4.0]), 42, 12),
        [6, 4, 6, 6, 6, 6, 3, 6, 3, 6, 6, 6]
    );
}

#[test]
fn a_face_without_weight_never_shows() {
    let setup = Draft::new(6).weights([0.0, 1.0, 0.0, 1.0, 0.0, 0.0]).check().unwrap();
    assert_eq!(setup.dice().draw(|| 0)[..], [2]);
    assert_eq!(setup.dice().draw(|| u64::MAX)[..], [4]);
}

#[test]
fn words_that_would_bias_a_die_are_thrown_away() {
    let mut words = [0, u64::MAX].into_iter();
    assert_eq!(Draft::classic().check().unwrap().dice().draw(|| words.next().unwrap())[..], [6]);
}

#[test]
fn dice_with_weights_of_their_own_are_checked_with_them() {
    struct Twos;
    impl Dice for Twos {
        fn throw(&mut self, set: &DiceSet) -> Result<Throw, PlayError> {
            Ok(set.showing(&[2])?)
        }
        fn weights(&self) -> Option<Vec<f64>> {
            Some(vec![0.0, 1.0, 0.0, 0.0, 0.0, 0.0])
        }
    }
    let game =
        |cells| Game::new(Draft::new(cells).check().unwrap(), Players::numbered(1).unwrap(), Twos);
    assert_eq!(Model::new(game(10).unwrap().setup()).states().len(), 6);
    assert!(game(11).is_err());
}

#[test]
fn dice_show_just_their_own_count_and_faces() {
    let edges = [0, 1, 2, 6, 7, 100, 101, 127, 128, 129, 134, 255];
    for (count, most) in [(1, 100), (2, 6), (4, 2)] {
        let setup = Draft::new(50).dice(count, most).check().unwrap();
        for (length, first, last) in
            (1..=5).flat_map(|n| edges.map(|a| edges.map(|b| (n, a, b)))).flatten()
        {
            let mut faces = vec![first; length];
            faces[length - 1] = last;
            let fits = length == count as usize
                && faces.iter().all(|&face| (1..=most).contains(&face.into()));
            assert_eq!(setup.dice().showing(&faces).is_ok(), fits, "{faces:?}");
        }
    }
}

#[test]
fn real_dice_show_what_the_hand_shows_and_keep_step_with_their_seed() {
    let (setup, (mut dice, hand)) = (Draft::classic().check().unwrap(), Real::new(42));
    hand.show(&[9]);
    assert!(dice.throw(setup.dice()).is_err());
    hand.show(&[1]);
    assert_eq!([(); 3].map(|()| dice.throw(setup.dice()).unwrap()[0]), [1, 2, 6]);
}

use std::sync::mpsc;

use snl_core::*;

use crate::played;

fn sixes(third_extra: ThirdExtra) -> Rules {
    Rules { extra_roll: ExtraRoll::Six, third_extra, ..Rules::default() }
}

#[test]
fn undoing_a_win_gives_the_turn_back_to_the_winner() {
    let mut game = played(Draft::new(6), 3, &[1, 6]);
    assert_eq!(game.places().map(|player| player.id).collect::<Vec<_>>(), [1]);
    game.undo().unwrap();
    assert_eq!(game.status(), Status::InProgress);
    assert_eq!(game.position().next(), Some(1));
    assert!(game.position().places().is_empty());
}

#[test]
fn undo_restores_power_ups_and_captured_tokens() {
    let rules = Rules { capture: true, ..Rules::default() };
    let mut game = played(Draft::new(30).shield(2).snake(5, 1).rules(rules), 2, &[2, 2]);
    assert_eq!(game.position().tokens()[0], Token::on(0));
    game.undo();
    assert!(game.position().tokens()[0].holds(PowerUp::Shield));
    assert_eq!(game.position().tokens()[1], Token::on(0));

    game.roll_faces(&[1]).unwrap();
    assert_eq!(game.roll_faces(&[3]).unwrap().to, 5);
    game.undo();
    assert_eq!(game.roll_faces(&[3]).unwrap().to, 5, "the shield is back");
}

#[test]
fn undo_restores_the_count_of_sixes() {
    let mut game = played(Draft::new(40).rules(sixes(ThirdExtra::Restart)), 2, &[6, 6, 1]);
    game.undo();
    assert_eq!(game.roll_faces(&[6]).unwrap().to, 0);
    game.undo();
    game.undo();
    assert_eq!(game.roll_faces(&[6]).unwrap().to, 12);
}

#[test]
fn a_ladder_to_the_last_cell_wins_and_play_stops() {
    let mut game = played(Draft::new(20).ladder(6, 20).rules(sixes(ThirdExtra::Allow)), 2, &[6]);
    let events = game.history().next().unwrap().events;
    assert_eq!(events[..], [Event::Ladder { from: 6, to: 20 }, Event::Finish { place: 1 }]);
    let end = *game.position();
    assert_eq!(game.roll(), Err(PlayError::GameOver));
    assert_eq!(game.roll_faces(&[1]), Err(PlayError::GameOver));
    assert_eq!((*game.position(), game.throws().len()), (end, 1));
}

#[test]
fn a_blocked_roll_passes_the_turn_and_is_heard() {
    let mut game = played(Draft::new(5), 2, &[]);
    let (sender, heard) = mpsc::channel();
    game.observe(move |notice: &Notice| sender.send(notice.clone()).unwrap());
    let roll = game.roll_faces(&[6]).unwrap();
    assert_eq!(roll.events[..], [Event::Blocked { by: BlockedBy::Finish }]);
    assert_eq!(game.position().next(), Some(1));
    assert_eq!(heard.try_recv(), Ok(Notice::Rolled(roll)));
}

#[test]
fn a_bounce_takes_the_snake_that_it_lands_on() {
    let rules = Rules { finish: Finish::Bounce, ..Rules::default() };
    let roll =
        played(Draft::new(10).snake(8, 2).rules(rules), 1, &[6, 6]).history().last().unwrap();
    assert_eq!(
        roll.events[..],
        [Event::Bounce { from: 10, to: 8 }, Event::Snake { from: 8, to: 2 }]
    );
    assert_eq!(roll.hops(), [7, 8, 9, 10, 9, 8]);
}

#[test]
fn a_cancelled_turn_captures_nobody_and_revives_nobody() {
    let rules = Rules { capture: true, ..sixes(ThirdExtra::Cancel) };
    let game = played(Draft::new(40).ladder(1, 8).rules(rules), 2, &[2, 1, 6, 6, 6]);
    assert_eq!(game.position().cells()[..], [2, 0]);
}

#[test]
fn observers_hear_rolls_undo_redo_and_the_end_in_order() {
    let mut game = played(Draft::new(4), 2, &[]);
    let (sender, heard) = mpsc::channel();
    game.observe(|_: &Notice| panic!("the next observer must not suffer"));
    game.observe(move |notice: &Notice| sender.send(notice.clone()).unwrap());
    let roll = game.roll_faces(&[4]).unwrap();
    let (end, reopened) = (Notice::Ended(*game.position()), Notice::Reopened(*game.position()));
    game.undo();
    game.redo();
    let expected = [
        Notice::Rolled(roll.clone()),
        end.clone(),
        reopened,
        Notice::Undone(roll.clone()),
        Notice::Redone(roll),
        end,
    ];
    assert_eq!(heard.try_iter().collect::<Vec<_>>(), expected);
}

#[test]
fn a_roll_after_an_undo_is_fresh_and_drops_the_redo() {
    let setup = Draft::new(30).check().unwrap();
    let mut game = Game::new(setup, Players::numbered(1).unwrap(), Rigged::new([1, 2])).unwrap();
    game.roll().unwrap();
    game.undo();
    assert_eq!(game.roll().unwrap().to, 2);
    assert_eq!(game.redo(), None);
    assert_eq!(game.roll(), Err(PlayError::OutOfFaces));
    assert_eq!(game.position().cells()[..], [2]);
}

#[test]
fn faces_that_the_dice_lack_change_nothing() {
    let mut game = played(Draft::new(30), 1, &[]);
    for faces in [&[7][..], &[0], &[], &[1, 2], &[1; 5]] {
        assert!(matches!(game.roll_faces(faces), Err(PlayError::BadThrow(_))), "{faces:?}");
    }
    assert!(game.throws().is_empty());
}

#[test]
fn an_endless_game_stops_at_the_stated_number_of_rolls() {
    let draft = (1..=6).fold(Draft::new(20), |draft, foot| draft.ladder(foot, 10));
    let setup = draft.rules(Rules { capture: true, ..Rules::default() }).check().unwrap();
    let mut game = Game::new(setup, Players::numbered(2).unwrap(), Seeded::new(1)).unwrap();
    assert_eq!(game.play_to_end(), Err(PlayError::TooLong));
    assert_eq!(game.throws().len(), UNATTENDED_ROLLS);
}

#[test]
fn rolls_read_aloud() {
    let rules = Rules { capture: true, finish: Finish::Bounce, ..sixes(ThirdExtra::Allow) };
    let game =
        played(Draft::new(12).boost(2).shield(6).snake(8, 1).rules(rules), 2, &[2, 6, 2, 4, 5, 1]);
    let told: Vec<String> =
        game.history().map(|roll| roll.narrate(game.setup(), game.players())).collect();
    assert_eq!(
        told,
        [
            "Player 1 rolls 2: 0 to 2, picks up a boost",
            "Player 2 rolls 6: 0 to 6, picks up a shield, and rolls again",
            "Player 2 rolls 2: 6 to 8, a shield stops the snake",
            "Player 1 rolls 4: a boost makes it 8, 2 to 10",
            "Player 2 rolls 5: 8 to 12, bounces back to 11",
            "Player 1 rolls 1: 10 to 11, sends Player 2 back to the start",
        ]
    );
}

#[test]
fn a_game_can_begin_anywhere_that_it_can_end_from() {
    let setup = Draft::classic().check().unwrap();
    let (position, players) = (Position::at(&setup, &[97, 16]).unwrap(), Players::numbered(2));
    let mut game =
        Game::starting_at(position, setup.clone(), players.unwrap(), Rigged::new([3])).unwrap();
    assert_eq!(game.roll().unwrap().to, 100);
    game.undo();
    assert_eq!(game.position(), &position);
    assert!(Position::at(&setup, &[100]).is_err() && Position::at(&setup, &[]).is_err());
    assert!(
        Game::starting_at(position, setup, Players::numbered(3).unwrap(), Seeded::new(1)).is_err()
    );

    let twos = Draft::new(10).weights([0.0, 1.0, 0.0, 0.0, 0.0, 0.0]).check().unwrap();
    assert!(Position::at(&twos, &[3]).unwrap_err().to_string().contains("never finish"));
}

#[test]
fn ending_early_gives_places_by_cell_and_then_by_seat() {
    let rules = Rules { until: Until::All, ..Rules::default() };
    let mut game = played(Draft::new(6).rules(rules), 4, &[2, 4, 6, 4]);
    game.end().unwrap();
    assert_eq!(game.position().places()[..], [2, 1, 3, 0]);
    assert_eq!((game.end(), game.roll()), (Err(PlayError::GameOver), Err(PlayError::GameOver)));
}

use std::sync::{Arc, Mutex};
use std::thread;

use snl_core::*;

fn long_game() -> Game {
    let setup = Draft::new(10_000).snake(50, 3).ladder(7, 40).check().unwrap();
    Game::new(setup, Players::numbered(4).unwrap(), Seeded::new(5)).unwrap()
}

fn on_threads(shared: &SharedGame, work: impl Fn(usize, &SharedGame) + Sync) {
    thread::scope(|scope| {
        for number in 0..4 {
            let (work, handle) = (&work, shared.clone());
            scope.spawn(move || work(number, &handle));
        }
    });
}

#[test]
fn no_roll_is_lost_or_doubled() {
    let shared = SharedGame::new(long_game());
    on_threads(&shared, |_, game| (0..500).for_each(|_| drop(game.roll().unwrap())));
    let mut alone = long_game();
    let rolls: Vec<Roll> = (0..2000).map(|_| alone.roll().unwrap()).collect();
    assert_eq!(shared.snapshot(), (*alone.position(), rolls));
}

#[test]
fn readers_never_see_half_a_roll_and_observers_hear_the_true_order() {
    let mirror = Arc::new(Mutex::new(Vec::new()));
    let (shared, heard) = (SharedGame::new(long_game()), mirror.clone());
    shared.observe(move |notice: &Notice| match notice {
        Notice::Rolled(roll) | Notice::Redone(roll) => heard.lock().unwrap().push(roll.clone()),
        Notice::Undone(roll) => assert_eq!(heard.lock().unwrap().pop().as_ref(), Some(roll)),
        _ => {}
    });
    on_threads(&shared, |number, game| {
        for turn in 0..400 {
            match number {
                0 | 1 => drop(game.roll().unwrap()),
                2 => drop(if turn % 3 == 0 { game.redo() } else { game.undo() }),
                _ => {
                    let (position, rolls) = game.snapshot();
                    assert_eq!(position.next(), Some(rolls.len() % 4));
                    assert!(rolls.last().is_none_or(|last| last.positions == position.cells()));
                }
            }
        }
    });
    assert_eq!(*mirror.lock().unwrap(), shared.snapshot().1);
}

#[test]
fn an_observer_may_read_the_game_play_it_or_panic() {
    let shared = SharedGame::new(long_game());
    let (handle, heard) = (shared.clone(), Arc::new(Mutex::new(0)));
    let counter = heard.clone();
    shared.observe(|_: &Notice| panic!("a faulty observer"));
    shared.observe(move |notice: &Notice| {
        *counter.lock().unwrap() += 1;
        assert_eq!(handle.position().tokens().len(), 4);
        if matches!(notice, Notice::Rolled(_)) && *counter.lock().unwrap() == 1 {
            handle.observe(|_: &Notice| {});
            handle.roll().unwrap();
        }
    });
    on_threads(&shared, |_, game| (0..100).for_each(|_| drop(game.roll().unwrap())));
    assert_eq!((shared.snapshot().1.len(), *heard.lock().unwrap()), (401, 401));
}

#[test]
fn a_seat_never_rolls_out_of_turn() {
    let shared = SharedGame::new(long_game());
    on_threads(&shared, |seat, game| {
        for _ in 0..50 {
            let roll = loop {
                match game.roll_for(seat) {
                    Err(PlayError::NotYourTurn) => thread::yield_now(),
                    other => break other.unwrap(),
                }
            };
            assert_eq!(roll.seat, seat);
        }
    });
    assert_eq!(shared.snapshot().1.len(), 200);
}

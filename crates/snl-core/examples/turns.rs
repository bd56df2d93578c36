//! A thread for each player. None can roll out of turn, however the threads are scheduled.

use std::thread;

use snl_core::{Draft, Game, PlayError, Players, Seeded, SharedGame};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::new(Draft::classic().check()?, Players::numbered(3)?, Seeded::new(1))?;
    let shared = SharedGame::new(game);
    thread::scope(|scope| {
        for seat in 0..3 {
            let shared = shared.clone();
            scope.spawn(move || {
                while shared.roll_for(seat) != Err(PlayError::GameOver) {
                    thread::yield_now();
                }
            });
        }
    });
    let (position, rolls) = shared.snapshot();
    println!("Seat {} wins after {} rolls.", position.places()[0], rolls.len());
    assert!(rolls.iter().enumerate().all(|(number, roll)| roll.seat == number % 3));
    Ok(())
}

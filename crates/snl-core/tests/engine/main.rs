//! The engine, through its public interface.

mod check;
mod decisions;
mod dice;
mod elements;
mod game;
mod players;
mod properties;
mod registry;
mod shared;
mod special_games;

use snl_core::{Draft, Face, Game, Players, Rigged};

/// A game of `seats` players after rolling all of `faces`.
fn played(draft: Draft, seats: usize, faces: &[Face]) -> Game {
    let setup = draft.check().unwrap();
    let rolls = faces.len() / usize::from(setup.dice().count());
    let mut game =
        Game::new(setup, Players::numbered(seats).unwrap(), Rigged::new(faces.to_vec())).unwrap();
    (0..rolls).for_each(|_| assert!(game.roll().is_ok()));
    game
}

//! What happened to each player over a whole game.

use snl_core::{Event, Game};

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub ladders: usize,
    pub snakes: usize,
    /// How often each face showed, from face 1.
    pub faces: Vec<usize>,
}

impl Tally {
    /// One for each seat.
    pub fn of(game: &Game) -> Vec<Self> {
        let faces = vec![0; game.setup().dice().faces().into()];
        let mut tallies = vec![Self { faces, ..Self::default() }; game.players().len()];
        for roll in game.history() {
            let tally = &mut tallies[roll.seat];
            roll.dice.iter().for_each(|&face| tally.faces[usize::from(face) - 1] += 1);
            for event in roll.events {
                tally.ladders += usize::from(matches!(event, Event::Ladder { .. }));
                tally.snakes += usize::from(matches!(event, Event::Snake { .. }));
            }
        }
        tallies
    }
}

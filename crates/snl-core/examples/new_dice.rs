//! A new kind of dice: a shuffled deck of the faces, so that bad luck cannot last.

use snl_core::{Dice, DiceSet, Draft, Face, Game, PlayError, Players, Seeded, Throw};

/// Deals every face once before it deals any again.
struct Deck {
    dealt: Vec<Face>,
    chance: Seeded,
}

impl Dice for Deck {
    fn throw(&mut self, set: &DiceSet) -> Result<Throw, PlayError> {
        if self.dealt.len() == usize::from(set.faces()) {
            self.dealt.clear();
        }
        loop {
            let throw = self.chance.throw(set)?;
            if !self.dealt.contains(&throw[0]) {
                self.dealt.push(throw[0]);
                return Ok(throw);
            }
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let deck = Deck { dealt: Vec::new(), chance: Seeded::new(1) };
    let mut game = Game::new(Draft::classic().check()?, Players::named(["Ann", "Bo"])?, deck)?;
    game.play_to_end()?;
    for deal in game.throws().chunks(6) {
        println!("{deal:?}");
        assert!((1..deal.len()).all(|next| !deal[..next].contains(&deal[next])));
    }
    Ok(())
}

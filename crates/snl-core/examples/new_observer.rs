//! An observer that counts wins and the cells lost to snakes, and is not fooled by undo.

use std::sync::{Arc, Mutex};

use snl_core::{Draft, Event, Game, Notice, Observer, Players, Roll, Seeded};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Score {
    wins: u16,
    lost_to_snakes: u16,
}

#[derive(Clone, Default)]
struct Scorer(Arc<Mutex<Score>>);

fn slid(roll: &Roll) -> u16 {
    roll.events
        .iter()
        .map(|event| if let Event::Snake { from, to } = event { from - to } else { 0 })
        .sum()
}

impl Observer for Scorer {
    fn hear(&mut self, notice: &Notice) {
        let mut score = self.0.lock().unwrap();
        match notice {
            Notice::Rolled(roll) | Notice::Redone(roll) => score.lost_to_snakes += slid(roll),
            Notice::Undone(roll) => score.lost_to_snakes -= slid(roll),
            Notice::Ended(_) => score.wins += 1,
            Notice::Reopened(_) => score.wins -= 1,
            _ => {}
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Draft::classic().check()?, Players::numbered(4)?, Seeded::new(2))?;
    let scorer = Scorer::default();
    game.observe(scorer.clone());
    game.play_to_end()?;
    let score = *scorer.0.lock().unwrap();
    println!("{score:?}");

    while game.undo().is_some() {}
    assert_eq!(*scorer.0.lock().unwrap(), Score::default());
    while game.redo().is_some() {}
    assert_eq!(*scorer.0.lock().unwrap(), Score { wins: 1, ..score });
    Ok(())
}

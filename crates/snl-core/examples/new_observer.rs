//! An observer that counts the cells lost to snakes, and is not fooled by undo.

use snl_core::{Draft, Event, Game, Notice, Observer, Players, Roll, Seeded};

#[derive(Default)]
struct SnakeMeter {
    lost: u16,
}

fn slid(roll: &Roll) -> u16 {
    roll.events
        .iter()
        .map(|event| if let Event::Snake { from, to } = event { from - to } else { 0 })
        .sum()
}

impl Observer for SnakeMeter {
    fn hear(&mut self, notice: &Notice) {
        match notice {
            Notice::Rolled(roll) | Notice::Redone(roll) => self.lost += slid(roll),
            Notice::Undone(roll) => self.lost -= slid(roll),
            Notice::Ended(_) => println!("The snakes took {} cells.", self.lost),
            _ => {}
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Draft::classic().check()?, Players::numbered(4)?, Seeded::new(2))?;
    game.observe(SnakeMeter::default());
    game.play_to_end()?;
    Ok(())
}

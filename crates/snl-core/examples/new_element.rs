//! A new board element: a trampoline that throws a token on by the roll that brought it.

use snl_core::{BoardElement, Draft, Effect, Game, Kind, Landing, Model, Players, Rigged};

#[derive(Debug)]
struct Trampoline;

impl BoardElement for Trampoline {
    fn kind(&self) -> Kind {
        Kind::Custom("trampoline")
    }

    fn land(&self, landing: Landing) -> Effect {
        Effect::Jump(landing.token.cell + landing.steps)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let setup = Draft::new(30).element(5, Trampoline).ladder(10, 21).check()?;
    // The check and the model know the trampoline already, and so do the odds built on them.
    println!("One token can be in {} states.", Model::new(&setup).states().len());

    let mut game = Game::new(setup, Players::named(["Ann"])?, Rigged::new([5]))?;
    let roll = game.roll()?;
    println!("{}", roll.narrate(game.setup(), game.players()));
    assert_eq!(roll.to, 21);
    Ok(())
}

//! A new kind of cell, from outside the crate: a toll, which sends a token back unless it pays a
//! shield. Once it is registered, files, the check, the odds and the pictures all know it.

use std::sync::Arc;

use snl_core::{BoardElement, CellKind, Draft, Effect, Field, Game, Kind, Landing, Players};
use snl_core::{PowerUp, Rigged, Sign};

/// The entry in the registry.
pub static TOLL: CellKind = CellKind {
    name: "toll",
    key: "tolls",
    field: Field::None,
    since: 2,
    reads_throw: false,
    sign: Sign { letter: 'T', symbol: '¤', colour: [160, 60, 60], path: "M2 4h20v5h-7v13H9V9H2z" },
    make: |_| Arc::new(Toll),
};

/// Its name, and its sentence in the rules.
pub const WORDS: &str = "
cell-toll = toll
    .rule = At a toll, give up a shield or go back three cells.
";

#[derive(Debug)]
struct Toll;

impl BoardElement for Toll {
    fn kind(&self) -> Kind {
        Kind::Registered(&TOLL)
    }

    fn land(&self, landing: Landing) -> Effect {
        match landing.token.holds(PowerUp::Shield) {
            true => Effect::Spend(PowerUp::Shield),
            false => Effect::Move(-3),
        }
    }
}

/// Registers the toll and plays on it.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    TOLL.register(WORDS)?;
    let draft: Draft = serde_json::from_str(r#"{"cells": 20, "shields": [2], "tolls": [5]}"#)?;
    let players = Players::named(["Ann", "Bo"])?;
    let mut game = Game::new(draft.check()?, players, Rigged::new([2, 5, 3]))?;
    for _ in 0..3 {
        println!("{}", game.roll()?.narrate(game.setup(), game.players()));
    }
    assert_eq!(game.position().cells()[..], [5, 2]);
    Ok(())
}

//! Three players on the demo board with rigged dice, and their last five moves.

use snl_core::{Draft, Game, Players, Rigged};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let setup = Draft::built_in("demo").ok_or("the demo board is built in")?.check()?;
    let faces =
        [3, 6, 5, 4, 5, 6, 4, 4, 6, 6, 5].into_iter().chain([6; 18]).chain([5, 6, 5, 1, 4, 4]);
    let mut game = Game::new(setup, Players::named(["Ann", "Bo", "Cy"])?, Rigged::new(faces))?;
    game.play_to_end()?;
    for roll in game.last_rolls(5) {
        println!("{}", roll.narrate(game.setup(), game.players()));
    }
    assert_eq!(game.places().count(), 1);
    Ok(())
}

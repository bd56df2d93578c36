//! Rolls that wait: a player picks a die with the hint's help, and answers a question.

use snl_core::{Draft, Game, Pending, Players, Question, Rigged, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules { pick_die: true, ..Rules::default() };
    let draft = Draft::new(30).ladder(2, 21).dice(2, 6).rules(rules);
    let setup = draft.question(Question::new("7 × 8?", "56")).check()?;
    let mut game = Game::new(setup, Players::named(["Ann"])?, Rigged::new([6, 2]))?;

    let mut roll = game.roll()?;
    while let Some(pending) = roll.pending {
        roll = match pending {
            Pending::Pick { .. } => game.pick(game.hint().ok_or("a pick has a hint")?.die)?,
            Pending::Question { .. } => {
                game.answer(game.card().is_some_and(|card| card.accepts("56")))?
            }
        };
    }
    println!("{}", roll.narrate(game.setup(), game.players()));
    assert_eq!(roll.to, 21);
    Ok(())
}

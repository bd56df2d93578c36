//! What a roll costs through `Game`, with its history kept.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use snl_core::{Draft, Game, Players, Seeded};

use crate::measure::{best, header, ratio, row, time};
use crate::{boards, peers::Peers};

pub fn run(peers: Option<&Peers>) -> Result<()> {
    let scalar = peers.map(Peers::scalar).transpose()?;
    header(&["`Game::roll`, two players", "A roll", "Times `scalar.c`'s time"]);
    let report = |name, seconds| row(name, [time(seconds), ratio(Some(seconds), scalar)]);
    let players = Players::numbered(2)?;

    for (name, draft) in [
        ("Classic, whole games", Draft::classic()),
        ("10,000 cells, whole games", boards::of_size(10_000)),
    ] {
        let setup = draft.check()?;
        let play = |seed| {
            let mut game =
                Game::new(setup.clone(), players.clone(), Seeded::new(seed)).expect("plain dice");
            while black_box(game.roll()).is_ok() {}
            game.throws().len()
        };
        let rolls = || (0..2_000_000 / draft.cells as u64).map(play).sum::<usize>();
        report(name, best(rolls) / rolls() as f64);
    }

    // Hardly anyone finishes this board.
    let setup = (8..100)
        .filter(|cell| cell % 6 != 1)
        .fold(Draft::new(100), |it, head| it.snake(head, 1))
        .check()?;
    const WINDOW: usize = 50;
    for (name, earlier) in
        [("A long game, rolls 10 to 59", 9), ("The same game from roll 1,000,000", 999_999)]
    {
        let mut windows = Vec::new();
        for seed in 0..41 {
            let mut game = Game::new(setup.clone(), players.clone(), Seeded::new(seed))?;
            let mut roll = |rolls| (0..rolls).all(|_| black_box(game.roll()).is_ok());
            roll(earlier);
            let start = Instant::now();
            roll(WINDOW);
            windows.push(start.elapsed());
        }
        windows.sort();
        report(name, windows[windows.len() / 2].as_secs_f64() / WINDOW as f64);
    }
    Ok(())
}

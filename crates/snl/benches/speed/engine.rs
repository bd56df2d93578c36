//! What a roll costs through `Game`, with its history kept.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use snl_core::{Draft, ExtraRoll, Finish, Game, Players, Rules, Seeded};

use crate::measure::{best, header, ratio, row, time};
use crate::{boards, peers::Peers};

pub fn run(peers: Option<&Peers>) -> Result<()> {
    let scalar = peers.map(Peers::scalar).transpose()?;
    header(&["Two players", "A roll", "Times `scalar.c`'s time"]);
    let report = |name, seconds| row(name, [time(seconds), ratio(Some(seconds), scalar)]);
    let players = Players::numbered(2)?;
    let (extra_roll, finish) = (ExtraRoll::Six, Finish::Bounce);
    let house_rules = Rules { extra_roll, finish, capture: true, ..Rules::default() };

    let to_end: fn(&mut Game) = |game| game.play_to_end().expect("a short game");
    for (name, draft, finish) in [
        ("Classic, `play_to_end`", Draft::classic(), to_end),
        ("Classic, a `roll` at a time", Draft::classic(), |game| roll(game, usize::MAX)),
        ("10,000 cells, `play_to_end`", boards::of_size(10_000), to_end),
        (
            "Classic with extra rolls, bounce and capture",
            Draft::classic().rules(house_rules),
            to_end,
        ),
    ] {
        let setup = draft.check()?;
        let play = |seed| {
            let mut game =
                Game::new(setup.clone(), players.clone(), Seeded::new(seed)).expect("plain dice");
            finish(&mut game);
            black_box(&game).throws().len()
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
            roll(&mut game, earlier);
            let start = Instant::now();
            roll(&mut game, WINDOW);
            windows.push(start.elapsed());
        }
        windows.sort();
        report(name, windows[windows.len() / 2].as_secs_f64() / WINDOW as f64);
    }
    Ok(())
}

fn roll(game: &mut Game, most: usize) {
    for _ in 0..most {
        let Ok(roll) = game.roll() else { break };
        black_box(roll);
    }
}

//! The library's main calls.

use std::process::Command;

use anyhow::Result;
use snl_core::{Game, Model, Players, Seeded, Setup};
use snl_odds::{Budget, Chances, Odds, Preview};

use crate::boards;
use crate::measure::{best, output_and_peak, row, time_and_memory};

type Timed = fn(&Setup, &Players) -> f64;

const CALLS: [(&str, Timed); 9] = [
    ("Draft::check", |setup, _| best(|| setup.draft().check())),
    ("Model::new", |setup, _| best(|| Model::new(setup))),
    ("Game::play_to_end", |setup, players| best(|| played(setup, players))),
    ("Game::undo and redo", |setup, players| {
        let mut game = played(setup, players);
        best(|| (0..100).all(|_| game.undo().and(game.redo()).is_some())) / 100.0
    }),
    ("Odds::new", |setup, players| best(|| Odds::new(setup, players))),
    ("Chances::at", |setup, players| {
        let (chances, start) =
            (Chances::new(setup, players), snl_core::Position::new(setup, players));
        let chances = chances.expect("within the live limit");
        best(|| chances.at(&start))
    }),
    ("Model::of", |setup, _| best(|| Model::of(setup.draft()))),
    ("Preview::new", |setup, players| {
        let model = Model::new(setup);
        best(|| Preview::new(&model, players.len(), &Budget::preview()))
    }),
    ("cell_figures", |setup, _| best(|| snl_odds::cell_figures(setup))),
];

fn played(setup: &Setup, players: &Players) -> Game {
    let mut game = Game::new(setup.clone(), players.clone(), Seeded::new(1)).expect("plain dice");
    game.play_to_end().expect("a short game");
    game
}

pub fn time_one(call: usize, size: usize) {
    let setup = boards::of_size(boards::SIZES[size]).check().expect("a legal board");
    print!("{}", CALLS[call].1(&setup, &Players::numbered(2).expect("two players")));
}

pub fn run() -> Result<()> {
    boards::size_header("Library call");
    for (call, (name, _)) in CALLS.iter().enumerate() {
        let timed = |size: usize| {
            let mut command = Command::new(std::env::current_exe()?);
            command.args(["--call", &call.to_string(), &size.to_string()]);
            let (seconds, peak) = output_and_peak(&command)?;
            Ok(time_and_memory((seconds.parse()?, peak)))
        };
        row(&format!("`{name}`"), (0..boards::SIZES.len()).map(timed).collect::<Result<Vec<_>>>()?);
    }
    Ok(())
}

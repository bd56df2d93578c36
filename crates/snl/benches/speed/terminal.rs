//! The full-screen game: how soon it shows, and what a frame costs.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/terminal/pty.rs"]
mod pty;

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::{Terminal, TerminalOptions, Viewport, backend::CrosstermBackend, layout::Rect};
use snl_core::{Draft, Game, Players, Seeded};
use snl_files::board::{self, Format};
use snl_terminal::screen::{Look, Screen, View};
use snl_terminal::{Quiz, Replay};

use crate::boards;
use crate::measure::{header, row, time};
use pty::Pty;

pub fn run() -> Result<()> {
    header(&["Board and window", "First frame, from launch", "A frame, median", "99th percentile"]);
    let folder = tempfile::tempdir()?;
    let labels = (1..=100).map(|cell| (cell, format!("साँप {cell} 🐍"))).collect();
    let labelled = Draft { labels, ..Draft::classic() };
    for (name, draft) in [
        ("Classic", Draft::classic()),
        ("Classic with labels", labelled),
        ("10,000 cells", boards::of_size(10_000)),
    ] {
        std::fs::write(folder.path().join("b.toml"), board::write(&draft, Format::Toml)?)?;
        for (width, height) in [(80, 24), (200, 60)] {
            let launch = |_| {
                let (command, start) = (Pty::snl(folder.path(), "play b.toml"), Instant::now());
                let mut game = Pty::run(command, width, height);
                game.shows("quit");
                start.elapsed()
            };
            let (first, frames) = ((0..21).map(launch).collect(), frames(&draft, width, height)?);
            let figures = [quantile(first, 50), quantile(frames.clone(), 50), quantile(frames, 99)];
            row(&format!("{name}, {width}×{height}"), figures);
        }
    }
    Ok(())
}

/// Every frame of forty animated rolls, from the tick to the bytes for the terminal.
fn frames(draft: &Draft, width: u16, height: u16) -> Result<Vec<Duration>> {
    let mut game = Game::new(draft.check()?, Players::numbered(4)?, Seeded::new(1))?;
    while game.throws().len() < 40 && game.roll().is_ok() {}
    let mut replay = Replay::new(game, Quiz::Deck, Default::default());
    let mut view =
        View::new(&mut replay, Look { colour: true, ascii: false, language: Default::default() });
    let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, width, height)) };
    let mut terminal = Terminal::with_options(CrosstermBackend::new(Vec::new()), options)?;
    let _ = view.press(KeyCode::Char('p'));
    let mut frames = Vec::new();
    loop {
        let start = Instant::now();
        let moving = view.tick(Duration::from_millis(30));
        terminal.draw(|frame| view.draw(frame.buffer_mut()))?;
        frames.push(start.elapsed());
        if !moving {
            return Ok(frames);
        }
    }
}

fn quantile(mut times: Vec<Duration>, percent: usize) -> String {
    times.sort();
    time(times[times.len() * percent / 100].as_secs_f64())
}

//! A game told a line at a time: in sentences, or as JSON.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;
use snl_core::{Game, Roll};

use crate::output;

pub struct Lines {
    out: BufWriter<StdoutLock<'static>>,
    json: bool,
}

impl Lines {
    pub fn new(json: bool) -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, io::stdout().lock()), json }
    }

    pub fn roll(&mut self, game: &Game, roll: &Roll) -> io::Result<()> {
        if self.json {
            self.write_json(&roll.named(game.players()))
        } else {
            self.say(roll.narrate(game.setup(), game.players()))
        }
    }

    pub fn undone(&mut self, game: &Game, roll: &Roll) -> io::Result<()> {
        if self.json {
            self.write_json(&serde_json::json!({ "undone": roll.named(game.players()) }))
        } else {
            self.say(format_args!("Undone: {}", roll.narrate(game.setup(), game.players())))
        }
    }

    /// The last line: the result, or where an unfinished game stands.
    pub fn closing(&mut self, game: &Game) -> io::Result<()> {
        if self.json {
            return self.write_json(game.position());
        }
        match game.next_player() {
            Some(next) => self.say(format_args!("{} {} is next.", standing(game), next.name)),
            None => self.say(result(game)),
        }
    }

    /// Words for people, which stay out of the way of JSON.
    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        if self.json {
            output::note(text);
            return Ok(());
        }
        writeln!(self.out, "{text}")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn write_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        self.out.write_all(b"\n")
    }
}

/// "Ann is on 22 with a shield. Bo is on 0."
pub fn standing(game: &Game) -> String {
    let sentences = game.players().iter().zip(game.position().tokens()).map(|(player, token)| {
        let held: Vec<String> = token.power_ups().map(|kind| format!("a {kind}")).collect();
        let with = if held.is_empty() { "" } else { " with " };
        format!("{} is on {}{with}{}.", player.name, token.cell, held.join(" and "))
    });
    sentences.collect::<Vec<_>>().join(" ")
}

/// "Ann wins after 35 rolls. Second: Bo."
pub fn result(game: &Game) -> String {
    const PLACES: [&str; 7] = ["Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];
    let mut names = game.places().map(|player| player.name.as_str());
    let rolls = output::count(game.throws().len() as u64, "roll");
    let first = format!("{} wins after {rolls}.", names.next().unwrap_or("Nobody"));
    PLACES.iter().zip(names).fold(first, |text, (place, name)| format!("{text} {place}: {name}."))
}

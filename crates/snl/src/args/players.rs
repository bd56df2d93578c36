//! `--players`: a count, or names with optional colours.

use snl_core::{Colour, Faults, MAX_PLAYERS, Players, Seat};
use snl_terminal::local::{self, Person};
use snl_words::Language;
use strum::VariantArray;

#[derive(clap::Args, Default)]
pub struct PlayerArgs {
    /// A count or names: 3, Ann,Bo,Cy or with colours Ann:red,Bo [default: 2]
    #[arg(long, value_name = "WHO", value_parser = parse, help_heading = None::<&str>)]
    players: Option<Box<[Person]>>,
}

impl PlayerArgs {
    pub fn seat(&self) -> Result<Players, Faults> {
        Ok(self.seat_with_bots(0, Language::ENGLISH)?.0)
    }

    /// The players that were given, or else `count` of them.
    pub fn seat_or(&self, count: usize) -> Result<Players, Faults> {
        if self.are_given() { self.seat() } else { Players::numbered(count) }
    }

    pub fn are_given(&self) -> bool {
        self.players.is_some()
    }

    /// The people, then `bots` computer players; and the seats of those.
    pub fn seat_with_bots(
        &self,
        bots: usize,
        language: Language,
    ) -> Result<(Players, Vec<Seat>), Faults> {
        let default = || numbered(if bots == 0 { 2 } else { 1 });
        local::seat(&self.players.clone().unwrap_or_else(default), bots, language)
    }
}

fn numbered(count: usize) -> Box<[Person]> {
    vec![(None, None); count.min(MAX_PLAYERS + 1)].into()
}

fn parse(text: &str) -> Result<Box<[Person]>, String> {
    if text.trim().parse::<f64>().is_ok_and(f64::is_finite) {
        let whole =
            text.trim().parse().map_err(|_| format!("give a count from 1 to {MAX_PLAYERS}"));
        return whole.map(numbered);
    }
    // Chinese, Japanese and Arabic keyboards have commas of their own.
    text.split([',', '，', '、', '،']).map(wish).collect()
}

fn wish(text: &str) -> Result<Person, String> {
    let Some((name, word)) = text.rsplit_once(':') else { return Ok((Some(text.into()), None)) };
    Ok((Some(name.into()), Some(colour(word)?)))
}

pub fn colour(word: &str) -> Result<Colour, String> {
    word.trim().parse().map_err(|_| {
        let colours: Vec<String> = Colour::VARIANTS.iter().map(Colour::to_string).collect();
        format!("{word:?} is not a colour; choose from {}", colours.join(", "))
    })
}

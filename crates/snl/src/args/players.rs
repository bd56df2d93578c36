//! `--players`: a count, or names with optional colours.

use snl_core::{Colour, Faults, MAX_PLAYERS, Players, Seat};
use strum::VariantArray;

#[derive(clap::Args, Default)]
pub struct PlayerArgs {
    /// A count or names: 3, Ann,Bo,Cy or with colours Ann:red,Bo [default: 2]
    #[arg(long, value_name = "WHO", value_parser = parse, help_heading = None::<&str>)]
    players: Option<Box<[Wish]>>,
}

type Wish = (String, Option<Colour>);

impl PlayerArgs {
    pub fn seat(&self) -> Result<Players, Faults> {
        Ok(self.seat_with_bots(0)?.0)
    }

    /// The people, then `bots` computer players; and the seats of those.
    pub fn seat_with_bots(&self, bots: usize) -> Result<(Players, Vec<Seat>), Faults> {
        let default = || numbered(if bots == 0 { 2 } else { 1 });
        with_bots(self.players.clone().unwrap_or_else(default).into(), bots)
    }
}

/// Seats `people`, then `bots` computer players under names that nobody has taken.
pub fn with_bots(people: Vec<Wish>, bots: usize) -> Result<(Players, Vec<Seat>), Faults> {
    let names = (1..).map(|n| if n == 1 { "Computer".into() } else { format!("Computer {n}") });
    let free =
        names.filter(|name| people.iter().all(|(taken, _)| !taken.eq_ignore_ascii_case(name)));
    let players =
        Players::coloured(people.iter().cloned().chain(free.take(bots).map(|name| (name, None))))?;
    let bots = (people.len()..players.len()).collect();
    Ok((players, bots))
}

fn numbered(count: usize) -> Box<[Wish]> {
    (1..=count.min(MAX_PLAYERS + 1)).map(|number| (format!("Player {number}"), None)).collect()
}

fn parse(text: &str) -> Result<Box<[Wish]>, String> {
    if text.trim().parse::<f64>().is_ok_and(f64::is_finite) {
        let whole =
            text.trim().parse().map_err(|_| format!("give a count from 1 to {MAX_PLAYERS}"));
        return whole.map(numbered);
    }
    // Chinese, Japanese and Arabic keyboards have commas of their own.
    text.split([',', '，', '、', '،']).map(wish).collect()
}

fn wish(text: &str) -> Result<Wish, String> {
    let Some((name, word)) = text.rsplit_once(':') else { return Ok((text.into(), None)) };
    Ok((name.into(), Some(colour(word)?)))
}

pub fn colour(word: &str) -> Result<Colour, String> {
    word.trim().parse().map_err(|_| {
        let colours: Vec<String> = Colour::VARIANTS.iter().map(Colour::to_string).collect();
        format!("{word:?} is not a colour; choose from {}", colours.join(", "))
    })
}

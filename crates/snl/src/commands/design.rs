use anyhow::Result;
use snl_core::{DEFAULT_CELLS, Draft};
use snl_files::board::{self, Format};
use snl_odds::{Order, SECONDS_A_TURN};

use crate::args::{out_file::BoardOut, players::PlayerArgs, setup::SetupFlags};
use crate::output::{self, count};
use crate::report::figure;

/// Make a board whose game lasts as long as you ask
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl design --minutes 5 --players 3 -o quick.toml\n  \
    snl design --cells 100 --snakes 9 --ladders 9 --rounds 20 -o garden.toml")]
pub struct Args {
    /// The mean length in rounds, met to within 1%
    #[arg(long, value_name = "N")]
    rounds: Option<f64>,
    /// The mean length in minutes; without --cells it chooses the size too
    #[arg(long, value_name = "N", conflicts_with = "rounds")]
    minutes: Option<f64>,
    /// The seconds that one player's turn takes
    #[arg(long, value_name = "SECONDS", default_value_t = SECONDS_A_TURN)]
    pace: f64,
    /// Nine games in ten must end within this many rounds or, with --minutes, minutes
    #[arg(long, value_name = "N")]
    max_p90: Option<f64>,
    #[command(flatten)]
    players: PlayerArgs,
    /// The number of snakes [default: 9 on 100 cells]
    #[arg(long, value_name = "N")]
    snakes: Option<usize>,
    /// The number of ladders [default: 9 on 100 cells]
    #[arg(long, value_name = "N")]
    ladders: Option<usize>,
    /// The number of shields
    #[arg(long, value_name = "N", default_value_t = 0)]
    shields: usize,
    /// The number of boosts
    #[arg(long, value_name = "N", default_value_t = 0)]
    boosts: usize,
    /// Cells in a row [default: about as many as rows]
    #[arg(long, value_name = "N")]
    columns: Option<i64>,
    /// The board's title
    #[arg(long)]
    name: Option<String>,
    /// Make the same board again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the board as JSON; without this or -o it is printed as TOML
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    out: BoardOut,
    #[command(flatten)]
    flags: SetupFlags,
}

pub fn run(args: Args) -> Result<()> {
    anyhow::ensure!(
        args.pace > 0.0,
        "a turn cannot take {} seconds; give a --pace above 0",
        args.pace
    );
    args.out.check_free()?;
    let order = args.order()?;
    let design = order.design()?;
    let minutes = design.preview.minutes(args.pace);
    output::note(format_args!(
        "{} cells, from seed {}. For {} it lasts {}{} rounds on average, or {} minutes at {} seconds a turn.\n\
         Nine games in ten end by round {}, or {} minutes.",
        order.base.cells,
        order.seed,
        count(order.players.len() as u64, "player"),
        if design.preview.exact { "" } else { "an estimated " },
        figure(design.rounds.mean, 1),
        figure(minutes.mean, 1),
        args.pace,
        figure(design.rounds.p90, 0),
        figure(minutes.p90, 1),
    ));
    args.out.write(&design.setup)?;
    if args.json || args.out.output.is_none() {
        let format = if args.json { Format::Json } else { Format::Toml };
        output::line(board::write(design.setup.draft(), format)?.trim_end())?;
    }
    Ok(())
}

impl Args {
    fn order(&self) -> Result<Order> {
        let mut base = Draft {
            name: self.name.clone(),
            columns: self.columns,
            ..Draft::new(DEFAULT_CELLS.into())
        };
        self.flags.apply(&mut base);
        let (players, seed) =
            (self.players.seat()?, self.seed.unwrap_or_else(snl_core::fresh_seed));
        // Counts of jumps are chosen with the usual board in mind.
        let free_size = self.minutes.is_some()
            && self.flags.cells.is_none()
            && self.snakes.or(self.ladders).is_none();
        let usual = match self.minutes.filter(|_| free_size) {
            Some(minutes) => Order::sized_for(base, players, minutes, self.pace, seed),
            None => Order::new(base, players, seed),
        };
        Ok(Order {
            snakes: self.snakes.unwrap_or(usual.snakes),
            ladders: self.ladders.unwrap_or(usual.ladders),
            specials: vec![(&snl_core::SHIELD, self.shields), (&snl_core::BOOST, self.boosts)],
            rounds: self.rounds,
            minutes: self.minutes,
            pace: self.pace,
            most_p90: self.max_p90,
            ..usual
        })
    }
}

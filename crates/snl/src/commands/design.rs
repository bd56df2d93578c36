use anyhow::{Result, ensure};
use snl_files::board::{self, BoardReader, Format};
use snl_odds::{Freedom, Order};

use crate::args::{analysed::Pace, out_file::BoardOut, players::PlayerArgs};
use crate::args::{setup::SetupArgs, special_counts::SpecialCounts};
use crate::output::{self, count};
use crate::report::figure;

/// Make a board whose game lasts as long as you ask
#[derive(clap::Args)]
#[command(
    after_help = "Given a BOARD, it keeps all but the snakes and ladders, and moves as few of those\n\
    as it can. With no length, or with counts, it draws them anew.\n\nExamples:\n  snl design --minutes 5 --players 3 -o quick.toml\n  \
    snl design --cells 100 --snakes 9 --ladders 9 --rounds 20 -o garden.toml\n  \
    snl design lesson.toml --minutes 15 --pin 4,27 -o fitted.toml"
)]
pub struct Args {
    /// The mean length in rounds, met to within 1%
    #[arg(long, value_name = "N")]
    rounds: Option<f64>,
    /// The whole game's mean length in minutes; without --cells or a BOARD it chooses the size too
    #[arg(long, value_name = "N", conflicts_with = "rounds")]
    minutes: Option<f64>,
    #[command(flatten)]
    pace: Pace,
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
    #[command(flatten)]
    specials: SpecialCounts,
    /// The starts of the BOARD's snakes and ladders that must stay where they are
    #[arg(long, value_name = "CELLS", value_delimiter = ',', requires = "board")]
    pin: Vec<i64>,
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
    setup: SetupArgs,
}

pub fn run(args: Args) -> Result<()> {
    args.out.check_free()?;
    let order = args.order()?;
    let design = order.design()?;
    let minutes = design.preview.minutes(args.pace.seconds);
    output::note(format_args!(
        "{} cells, from seed {}. For {} it lasts {}{} rounds on average, or {} minutes at {} seconds a turn.\n\
         Nine games in ten end by round {}, or {} minutes.",
        design.setup.board().cells(),
        order.seed,
        count(order.players.len() as u64, "player"),
        if design.preview.exact { "" } else { "an estimated " },
        figure(design.rounds.mean, 1),
        figure(minutes.mean, 1),
        args.pace.seconds,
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
        let (flags, has_board) = (&self.setup.flags, !self.setup.board.is_empty());
        let reader =
            if has_board { self.setup.read() } else { flags.onto(BoardReader::of(vec![])) };
        let mut base = reader?.check()?.draft().clone();
        (base.name, base.columns) =
            (self.name.clone().or(base.name), self.columns.or(base.columns));
        for cell in &self.pin {
            ensure!(
                base.snakes.iter().chain(&base.ladders).any(|jump| jump.0 == *cell),
                "no snake or ladder starts on {cell}; give --pin a snake's head or a ladder's foot"
            );
        }

        let (players, pace, pinned) = (self.players.seat()?, self.pace.seconds, self.pin.clone());
        let seed = self.seed.unwrap_or_else(snl_core::fresh_seed);
        let counts_jumps = self.snakes.or(self.ladders).is_some();
        let mut usual = match self.minutes {
            _ if has_board => Order::fit(base, players, 0.0, pace, pinned, seed),
            // Counts of jumps are chosen with the usual board in mind.
            Some(minutes) if flags.cells.is_none() && !counts_jumps => {
                Order::sized_for(base, players, minutes, pace, seed)
            }
            _ => Order::new(base, players, seed),
        };
        let adds = counts_jumps || self.specials.0.iter().any(|&(_, count)| count > 0);
        if has_board && (adds || self.minutes.or(self.rounds).is_none()) {
            usual.freedom = Freedom::Jumps;
        }
        Ok(Order {
            snakes: self.snakes.unwrap_or(usual.snakes),
            ladders: self.ladders.unwrap_or(usual.ladders),
            specials: self.specials.0.clone(),
            rounds: self.rounds,
            minutes: self.minutes,
            pace,
            most_p90: self.max_p90,
            ..usual
        })
    }
}

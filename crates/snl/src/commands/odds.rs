use std::io::stdout;

use anyhow::{Result, ensure};
use snl_core::{Layout, Setup};

use crate::args::{analysed::AnalysisArgs, setup::SetupArgs};
use crate::output;
use crate::report::figures::{self, Figures};
use crate::report::{self, chart, csv, heat, words};

/// Work out exactly how long a game lasts and who is likely to win
#[derive(clap::Args)]
#[command(after_help = "BOARD may be a saved game, for the odds from its position.\n\n\
    Examples:\n  snl odds --players 4 --finish bounce\n  snl odds --at 45,67 --within 10\n  \
    snl odds garden.toml --csv cells")]
pub struct Args {
    #[command(flatten)]
    asked: AnalysisArgs,
    /// Add the mean of one token's turns as an exact fraction
    #[arg(long, conflicts_with = "at")]
    fraction: bool,
    /// Add what each snake and ladder does to the length
    #[arg(long)]
    effects: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print a table as CSV
    #[arg(long, value_name = "TABLE", num_args = 0..=1)]
    #[arg(conflicts_with_all = ["json", "fraction", "within", "plot"])]
    csv: Option<Option<csv::Contents>>,
    #[command(flatten)]
    setup: SetupArgs,
}

pub fn run(args: Args) -> Result<()> {
    args.asked.check_plot()?;
    let game = args.asked.load(&args.setup)?;
    if let Some(contents) = args.csv {
        let usual = if args.effects { csv::Contents::Effects } else { csv::Contents::Distribution };
        ensure!(
            !args.effects || contents.is_none_or(|it| it == usual),
            "--effects is a table of its own; ask for one table at a time"
        );
        return csv::print(contents.unwrap_or(usual), &game);
    }
    ensure!(
        !args.fraction || !game.is_under_way(),
        "--fraction is for a game from its start; give the board in place of the saved game"
    );
    // First what may be refused.
    let fraction = args.fraction.then(|| snl_odds::mean_fraction(&game.setup)).transpose()?;
    let effects = args.effects.then(|| snl_odds::jump_effects(&game.setup)).transpose()?;
    let mut figures =
        Figures { effects, ..Figures::new(&game, figures::odds(&game)?, &args.asked) };
    figures.solo.mean_fraction = fraction.map(|(above, below)| format!("{above}/{below}"));

    let (heading, unit) =
        (report::heading(&game.setup, &game.players), report::unit(&game.players));
    args.asked.write_plot(unit, &[(report::title(&game.setup).into(), &figures.length)])?;
    if args.json {
        return Ok(output::json(&figures)?);
    }
    let event = if game.plays_on() { "the next finish comes" } else { "it ends" };
    let parts = [
        Some(heading),
        game.is_under_way().then(|| words::position(&game)),
        Some(words::summary(&figures, &game)),
        (game.players.len() > 1).then(|| words::wins(&figures, &game)),
        Some(words::whole_game(&figures, &game, args.asked.within)),
        Some(chart::bars(&figures.length, unit, event)),
        (!game.is_under_way()).then(|| landings(&game.setup)),
        figures.effects.as_deref().map(words::effects),
    ];
    Ok(output::line(parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))?)
}

fn landings(setup: &Setup) -> String {
    let layout = Layout::of(setup.board());
    match heat::fits(layout).then(|| snl_odds::cell_figures(setup)) {
        Some(Ok(cells)) => heat::map(layout, &cells, output::takes_colour(&stdout())),
        Some(Err(error)) => format!("There is no map of landings: {error}."),
        None => {
            "For the landings on a board this large, see --csv cells or `snl print --heat`.".into()
        }
    }
}

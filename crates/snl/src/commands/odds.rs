use std::io::stdout;

use anyhow::Result;
use serde::Serialize;
use snl_core::{Layout, Players, Setup, Throw};
use snl_odds::{JumpEffect, Odds, Summary};

use super::simulate::Intervals;
use crate::args::{players::PlayerArgs, setup::SetupArgs};
use crate::output::{self, count};
use crate::report::{self, chart, csv, figure, heat};

/// Work out exactly how long a game lasts and who is likely to win
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  snl odds --players 4 --finish bounce\n  snl odds garden.toml --csv cells"
)]
pub struct Args {
    #[command(flatten)]
    players: PlayerArgs,
    /// Add the mean of one token's turns as an exact fraction
    #[arg(long)]
    fraction: bool,
    /// Add what each snake and ladder does to the length
    #[arg(long)]
    effects: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print a table as CSV
    #[arg(long, value_name = "TABLE", num_args = 0..=1, default_missing_value = "distribution")]
    #[arg(conflicts_with_all = ["json", "fraction", "effects"])]
    csv: Option<csv::Table>,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    exact: bool,
    fewest_rolls: usize,
    solo: Solo,
    rounds: Summary,
    win: &'a [f64],
    shortest_game: &'a [Throw],
    #[serde(flatten)]
    estimate: Option<Intervals>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effects: Option<Vec<JumpEffect>>,
}

#[derive(Serialize)]
struct Solo {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_fraction: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    let (setup, players) = args.setup.load_with(args.players.seat())?;
    if let Some(table) = args.csv {
        return csv::print(table, &setup, &players);
    }
    // First what may be refused.
    let fraction = args.fraction.then(|| snl_odds::mean_fraction(&setup)).transpose()?;
    let effects = args.effects.then(|| snl_odds::jump_effects(&setup)).transpose()?;
    let odds = Odds::new(&setup, &players)?;
    let mean_fraction =
        fraction.map(|(numerator, denominator)| format!("{numerator}/{denominator}"));
    let report = Report {
        exact: odds.estimate.is_none(),
        fewest_rolls: odds.shortest.len(),
        solo: Solo { summary: odds.solo.summary(), mean_fraction },
        rounds: odds.rounds.summary(),
        win: &odds.win,
        shortest_game: &odds.shortest,
        estimate: odds.estimate.as_ref().map(Intervals::of),
        effects,
    };
    if args.json {
        return Ok(output::json(&report)?);
    }

    let mut parts = vec![report::heading(&setup, &players), summary(&report, &players)];
    parts.extend((players.len() > 1).then(|| wins(&report, &players)));
    parts.push(chart::bars(&odds.rounds, if players.len() > 1 { "round" } else { "turn" }));
    parts.push(landings(&setup));
    parts.extend(report.effects.as_deref().map(effects_table));
    Ok(output::line(parts.join("\n\n"))?)
}

fn summary(report: &Report, players: &Players) -> String {
    let Summary { mean, sd, median, mode, p90, p99 } = report.rounds;
    let unit = if players.len() > 1 { "round" } else { "turn" };
    let [median, mode, p90, p99] = [median, mode, p90, p99].map(|count| figure(count, 0));
    let mut lines = vec![
        format!(
            "A game lasts {} {unit}s on average, give or take {}.",
            figure(mean, 1),
            figure(sd, 1)
        ),
        format!(
            "Half of all games end by {unit} {median}, 9 in 10 by {p90} and 99 in 100 by {p99}."
        ),
        format!("The likeliest to be the last is {unit} {mode}."),
    ];
    if let Some(Intervals { games, rounds_mean_95: [low, high], .. }) = report.estimate {
        lines.push(format!(
            "With capture this game is too large to solve, so rounds and chances are estimates\n\
             from {}. The mean is {} to {} (95% interval).",
            count(games, "simulated game"),
            figure(low, 2),
            figure(high, 2)
        ));
    }
    if players.len() > 1 {
        lines.push(format!(
            "One token alone takes {} turns on average.",
            figure(report.solo.summary.mean, 1)
        ));
    }
    lines.extend(
        report.solo.mean_fraction.iter().map(|fraction| format!("Exactly, that is {fraction}.")),
    );

    const SHOWN: usize = 30;
    let faces = |throw: &Throw| throw.iter().map(u8::to_string).collect::<Vec<_>>().join("+");
    let mut throws: Vec<String> = report.shortest_game.iter().take(SHOWN).map(faces).collect();
    throws.extend((report.fewest_rolls > SHOWN).then(|| "and so on (--json has them all)".into()));
    lines.push(format!(
        "The quickest finish takes {}: {}.",
        count(report.fewest_rolls as u64, "roll"),
        throws.join(", ")
    ));
    lines.join("\n")
}

fn wins(report: &Report, players: &Players) -> String {
    let row = |seat: usize| {
        let margin = report
            .estimate
            .as_ref()
            .map(|it| format!("± {:.2}", 50.0 * (it.win_95[seat][1] - it.win_95[seat][0])));
        [players[seat].name.clone(), format!("{:.2}%", 100.0 * report.win[seat])]
            .into_iter()
            .chain(margin)
            .collect()
    };
    format!("Chance to win\n{}", report::table(&(0..players.len()).map(row).collect::<Vec<_>>()))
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

fn effects_table(effects: &[JumpEffect]) -> String {
    let row = |&JumpEffect { from, to, uses, turns_without }: &JumpEffect| {
        let is_ladder = to > from;
        let (change, remark) = match turns_without {
            Some(turns) if is_ladder && turns < -0.005 => {
                (format!("{turns:+.2}"), "lengthens the game")
            }
            Some(turns) if !is_ladder && turns > 0.005 => {
                (format!("{turns:+.2}"), "shortens the game")
            }
            Some(turns) => (format!("{turns:+.2}"), ""),
            None => ("may never end".into(), ""),
        };
        vec![
            format!("{} {from} to {to}", if is_ladder { "ladder" } else { "snake" }),
            figure(uses, 2),
            change,
            remark.into(),
        ]
    };
    let header = ["", "Times taken", "Turns without it"].map(String::from).into();
    let rows: Vec<_> = std::iter::once(header).chain(effects.iter().map(row)).collect();
    format!("What each jump does to one token's game\n{}", report::table(&rows))
}

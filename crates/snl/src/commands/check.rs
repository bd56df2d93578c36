use anyhow::Result;
use serde::Serialize;
use snl_core::{DiceShape, Draft, Rules};

use crate::args::{out_file::BoardOut, setup::SetupArgs};
use crate::{board_text, output};

/// Read a board, check it, and say what was read
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  snl check garden.toml\n  snl check snakes.csv ladders.csv -o garden.toml"
)]
#[command(mut_arg("board", |board| board.required(true)))]
pub struct Args {
    /// Print the board as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    out: BoardOut,
    #[command(flatten)]
    setup: SetupArgs,
}

/// Dice and rules appear only where they differ from the plain game's.
#[derive(Serialize)]
struct Report<'a> {
    cells: i64,
    snakes: &'a [(i64, i64)],
    ladders: &'a [(i64, i64)],
    shields: &'a [i64],
    boosts: &'a [i64],
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<DiceShape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: &'a Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a Rules>,
}

pub fn run(args: Args) -> Result<()> {
    let reading = args.setup.read()?;
    let setup = reading.check()?;
    args.out.write(&setup)?;
    let Draft { cells, snakes, ladders, shields, boosts, dice, weights, rules, .. } = setup.draft();
    let assumed = !reading.gives_size() && args.setup.flags.cells.is_none();
    if args.json {
        if assumed {
            output::note(format_args!("No size is given, so the board has {cells} cells."));
        }
        let dice = Some(*dice).filter(|&dice| dice != DiceShape::default());
        let rules = Some(rules).filter(|&rules| *rules != Rules::default());
        let cells = *cells;
        return Ok(output::json(&Report {
            cells,
            snakes,
            ladders,
            shields,
            boosts,
            dice,
            weights,
            rules,
        })?);
    }

    let why = if assumed { ", since no size is given" } else { "" };
    let mut lines =
        vec![format!("{}: {cells} cells{why}.", setup.name().unwrap_or("Untitled board"))];
    lines.extend(board_text::elements(setup.board()));
    lines.push(setup.describe().join(" "));
    lines.push("It can be played: a token can finish from every cell that it can reach.".into());
    Ok(output::line(lines.join("\n"))?)
}

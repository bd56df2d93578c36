use anyhow::Result;
use serde::Serialize;
use snl_core::BUILT_IN;

use crate::output;

/// List the built-in boards
#[derive(clap::Args)]
#[command(after_help = "Example:\n  snl boards")]
pub struct Args {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    about: &'static str,
    cells: i64,
    snakes: usize,
    ladders: usize,
    power_ups: usize,
}

pub fn run(args: Args) -> Result<()> {
    let entries: Vec<Entry> = BUILT_IN
        .iter()
        .map(|board| {
            let draft = board.draft();
            Entry {
                name: board.name,
                about: board.about,
                cells: draft.cells,
                snakes: draft.snakes.len(),
                ladders: draft.ladders.len(),
                power_ups: draft.shields.len() + draft.boosts.len(),
            }
        })
        .collect();
    if args.json {
        return Ok(output::json(&entries)?);
    }
    output::line("Name      Cells  Snakes  Ladders  Power-ups")?;
    for Entry { name, about, cells, snakes, ladders, power_ups } in entries {
        output::line(format_args!(
            "{name:<9} {cells:>5}  {snakes:>6}  {ladders:>7}  {power_ups:>9}  {about}"
        ))?;
    }
    Ok(())
}

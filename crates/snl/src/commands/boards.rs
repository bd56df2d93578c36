use anyhow::Result;
use serde::Serialize;
use snl_core::{BUILT_IN, BuiltIn, Language};
use snl_words::message;
use unicode_width::UnicodeWidthStr;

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
    about: String,
    cells: i64,
    snakes: usize,
    ladders: usize,
    power_ups: usize,
    /// Cells that hold anything else.
    special_cells: usize,
    labels: usize,
    questions: usize,
}

impl Entry {
    fn of(board: &BuiltIn, language: Language) -> Self {
        let draft = board.draft();
        // Power-ups are the special cells that the first version of the board file had.
        let power_ups = draft.specials.iter().filter(|item| item.kind.since == 1).count();
        Self {
            name: board.name,
            about: language.say(&board.about()),
            cells: draft.cells,
            snakes: draft.snakes.len(),
            ladders: draft.ladders.len(),
            power_ups,
            special_cells: draft.specials.len() - power_ups,
            labels: draft.labels.len(),
            questions: draft.questions.len(),
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    let language = crate::language::of_output();
    let entries: Vec<Entry> = BUILT_IN.iter().map(|board| Entry::of(board, language)).collect();
    if args.json {
        return Ok(output::json(&entries)?);
    }
    let heading = |part| language.say(&message!("file-boards").attribute(part));
    let headings = ["cells", "snakes", "ladders", "power-ups"].map(heading);
    let first = language.say(&message!("file-boards"));
    let width = entries.iter().map(|it| it.name.len()).fold(first.width().max(8), usize::max);
    output::line(format_args!(
        "{first}{}  {}",
        " ".repeat(width - first.width()),
        headings.join("  ")
    ))?;
    for entry in &entries {
        let counts = [entry.cells as usize, entry.snakes, entry.ladders, entry.power_ups];
        let column =
            |(count, heading): (&usize, &String)| format!("  {count:>0$}", heading.width());
        let counts: String = counts.iter().zip(&headings).map(column).collect();
        output::line(format_args!("{:width$}{counts}  {}", entry.name, entry.about))?;
    }
    Ok(())
}

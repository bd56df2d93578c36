use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::{PathBufValueParser, TypedValueParser};
use snl_draw::{Heat, MAX_PIXELS, Paper, Sheet, SheetOptions, Style};
use snl_files::new_file;

use crate::args::setup::SetupArgs;
use crate::output;

/// Below this width in millimetres, a cell no longer holds a small button.
const PLAYABLE_CELL: f64 = 9.0;

/// Draw a board to print, as PDF, SVG or PNG
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl print -o classic.pdf\n  \
    snl print garden.toml --ink --paper letter -o garden.pdf\n  snl print --heat -o heat.png")]
pub struct Args {
    /// The file to write; its ending, .pdf, .svg or .png, picks the format
    #[arg(short, long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(with_format))]
    output: (PathBuf, Format),
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// The paper to fit
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: PaperName,
    /// Black lines on white, to save ink or to colour in
    #[arg(long)]
    ink: bool,
    /// Colour each cell by how often a token lands on it
    #[arg(long)]
    heat: bool,
    /// A title in place of the board's name; "" for none
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave the rules out
    #[arg(long)]
    no_rules: bool,
    /// The longer side of a PNG [default: 200 to the inch, or more on large boards]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(16..=i64::from(MAX_PIXELS)))]
    pixels: Option<u32>,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Pdf,
    Svg,
    Png,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum PaperName {
    #[default]
    A4,
    A3,
    Letter,
}

fn with_format(path: PathBuf) -> Result<(PathBuf, Format), &'static str> {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let format = Format::from_str(&ending, true).or(Err("end the name in .pdf, .svg or .png"))?;
    Ok((path, format))
}

pub fn run(args: Args) -> Result<()> {
    let (path, format) = &args.output;
    new_file::check_free(path, args.force)?;
    let setup = args.setup.load()?;
    let figures = args.heat.then(|| snl_odds::cell_figures(&setup)).transpose()?;
    let landings: Option<Vec<f64>> =
        figures.map(|cells| cells.iter().map(|cell| cell.landings).collect());
    let caption = "How often a lone token lands on each cell, on average, in one game";
    let options = SheetOptions {
        style: if args.ink { Style::Ink } else { Style::Colour },
        paper: match args.paper {
            PaperName::A4 => Paper::A4,
            PaperName::A3 => Paper::A3,
            PaperName::Letter => Paper::Letter,
        },
        title: args.title.as_deref(),
        without_rules: args.no_rules,
        heat: landings.as_deref().map(|values| Heat { values, caption }),
        ..SheetOptions::default()
    };
    let sheet = Sheet::new(&setup, &options)?;
    let bytes = match format {
        Format::Pdf => sheet.pdf()?,
        Format::Svg => sheet.svg().into(),
        Format::Png => sheet.png(args.pixels)?,
    };
    new_file::create(path, &bytes, args.force)?;

    let cell = sheet.cell_millimetres();
    output::note(format_args!("Wrote {path:?}; on paper a cell is {cell:.1} mm wide."));
    if cell < PLAYABLE_CELL && !args.heat {
        output::warn("that is small for tokens; print a PDF or SVG enlarged, or on larger paper");
    }
    Ok(())
}

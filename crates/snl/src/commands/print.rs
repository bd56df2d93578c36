use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::{PathBufValueParser, TypedValueParser};
use snl_draw::{
    DrawError, Heat, MAX_PIXELS, MAX_POSTER, Paper, SMALLEST_LABEL, Sheet, SheetOptions, Style,
};
use snl_files::new_file;
use snl_words::{Argument, List, Message, message};

use crate::args::setup::SetupArgs;
use crate::{language, output};

/// Below this width in millimetres, a cell no longer holds a small button.
const PLAYABLE_CELL: f64 = 9.0;
/// A warning names no more cells than this.
const CELLS_NAMED: usize = 12;

/// Draw a board to print, or a whole kit, as PDF, SVG or PNG
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl print -o classic.pdf\n  \
    snl print garden.toml --ink --paper letter -o garden.pdf\n  \
    snl print --questions quiz.csv --kit --poster 2 -o kit.pdf\n  snl print --heat -o heat.png")]
pub struct Args {
    /// The file to write; its ending, .pdf, .svg or .png, picks the format
    #[arg(short, long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(with_format))]
    output: (PathBuf, Format),
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Add counters, a die to fold, question cards and an answer key
    #[arg(long)]
    kit: bool,
    /// Enlarge the board to N sheets across, to cut and glue together
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_POSTER)))]
    poster: Option<u8>,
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
    let mut options = SheetOptions {
        style: if args.ink { Style::Ink } else { Style::Colour },
        paper: match args.paper {
            PaperName::A4 => Paper::A4,
            PaperName::A3 => Paper::A3,
            PaperName::Letter => Paper::Letter,
        },
        title: args.title.as_deref(),
        without_rules: args.no_rules,
        heat: None,
        language: language::chosen(),
        kit: args.kit,
        poster: args.poster.unwrap_or(1),
    };
    let caption = options.language_for(&setup).say(&message!("sheet-heat"));
    options.heat = landings.as_deref().map(|values| Heat { values, caption: &caption });

    let say = |message: Message| language::of_output().say(&message);
    let refusal = |error: DrawError| anyhow::Error::msg(say(error.message()));
    let sheet = Sheet::new(&setup, &options).map_err(refusal)?;
    let files = match format {
        Format::Pdf => sheet.pdf().map(|pdf| vec![pdf]),
        Format::Svg => Ok(sheet.svgs().map(String::into_bytes).collect()),
        Format::Png => sheet.pngs(args.pixels).collect(),
    };
    let files = files.map_err(refusal)?;
    let paths: Vec<_> = (1..=files.len()).map(|page| path_of(page, path)).collect();
    // Nothing is written unless everything can be.
    paths.iter().try_for_each(|path| new_file::check_free(path, args.force))?;
    for (path, bytes) in paths.iter().zip(&files) {
        new_file::create(path, bytes, args.force)?;
    }

    output::note(say(written(&sheet, &paths)));
    if sheet.cell_millimetres() < PLAYABLE_CELL && !args.heat {
        output::warn(say(message!("sheet-small-cells")));
    }
    if !sheet.small_labels().is_empty() {
        output::warn(say(small_labels(&sheet)));
    }
    Ok(())
}

/// A picture holds one page, so the pages after `kit.png` are `kit-2.png` and so on.
fn path_of(page: usize, first: &Path) -> PathBuf {
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{page}."));
    name.push(first.extension().unwrap_or_default());
    if page == 1 { first.into() } else { first.with_file_name(name) }
}

fn written(sheet: &Sheet, paths: &[PathBuf]) -> Message {
    let quoted = |index: usize| format!("{:?}", paths[index]);
    let message = match paths.len() {
        1 => message!("sheet-written", file = quoted(0)),
        count => message!("sheet-written-files", first = quoted(0), last = quoted(count - 1)),
    };
    let width = Argument::decimal(sheet.cell_millimetres(), 1);
    message.with("pages", sheet.parts().len()).with("width", width)
}

fn small_labels(sheet: &Sheet) -> Message {
    let cells = sheet.small_labels();
    let named = cells.iter().take(CELLS_NAMED).map(ToString::to_string);
    let named = List::of(named.chain((cells.len() > CELLS_NAMED).then(|| "…".into())));
    message!("sheet-small-labels", count = cells.len(), cells = named, points = SMALLEST_LABEL)
}

//! The board argument and the flags that override it.

use std::path::{Path, PathBuf};
use std::{fmt::Display, fs::File, io, str::FromStr};

use anyhow::{Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use snl_core::{
    BUILT_IN, Cell, DEFAULT_CELLS, DiceShape, Draft, ExtraRoll, Face, Faults, Finish, Jumps, Setup,
    ThirdExtra, Until,
};
use snl_files::board::{Problem, Reading, Source};
use strum::VariantArray;

use crate::output;

#[derive(clap::Args, Default)]
pub struct SetupArgs {
    /// A built-in name, a file, several files read as one board, or - for standard input
    #[arg(value_name = "BOARD")]
    pub board: Vec<PathBuf>,
    #[command(flatten)]
    pub flags: SetupFlags,
}

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Set-up (overrides the board file)")]
pub struct SetupFlags {
    /// The number of cells
    #[arg(long, value_name = "N")]
    pub cells: Option<i64>,
    /// The dice, such as 2d6
    #[arg(long)]
    dice: Option<DiceShape>,
    /// One weight a face, such as 1,1,1,1,1,3
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    weights: Option<Vec<f64>>,
    /// Where tokens begin: 0 (off the board) or 1
    #[arg(long, value_name = "CELL")]
    start: Option<Cell>,
    /// Faces that let a token leave the start, such as 1,6; or none
    #[arg(long, value_name = "FACES", value_parser = faces_or_none)]
    enter: Option<Box<[Face]>>,
    /// What a roll past the last cell does
    #[arg(long, value_parser = one_of::<Finish>(), ignore_case = true)]
    finish: Option<Finish>,
    /// Whether a jump that ends on another goes on
    #[arg(long, value_parser = one_of::<Jumps>(), ignore_case = true)]
    jumps: Option<Jumps>,
    /// Which throws earn another roll
    #[arg(long, value_name = "WHEN", value_parser = one_of::<ExtraRoll>(), ignore_case = true)]
    extra_roll: Option<ExtraRoll>,
    /// What a third such throw in one turn does
    #[arg(long, value_name = "RULE", value_parser = one_of::<ThirdExtra>(), ignore_case = true)]
    third_extra: Option<ThirdExtra>,
    /// Landing on other tokens sends them to the start
    #[arg(long, overrides_with = "no_capture")]
    capture: bool,
    /// Switch off capture
    #[arg(long)]
    no_capture: bool,
    /// Stop at the first finisher, or play on for all places
    #[arg(long, value_parser = one_of::<Until>(), ignore_case = true)]
    until: Option<Until>,
}

impl SetupArgs {
    /// Reads the board, applies the flags and checks the result.
    pub fn load(&self) -> Result<Setup> {
        Ok(self.read()?.check()?)
    }

    /// As [`load`](Self::load), with the players' faults reported in the same breath.
    pub fn load_with<P>(&self, players: Result<P, Faults>) -> Result<(Setup, P)> {
        match (self.read()?.check(), players) {
            (Ok(setup), Ok(players)) => Ok((setup, players)),
            (setup, players) => {
                let mut problems = setup.err().unwrap_or_default();
                problems.0.extend(players.err().unwrap_or_default().iter().map(Problem::from));
                Err(problems.into())
            }
        }
    }

    /// Reads the board and applies the flags. Warnings are printed.
    pub fn read(&self) -> Result<Reading> {
        if let Some(cells) =
            self.flags.cells.filter(|&it| self.board.is_empty() && it != i64::from(DEFAULT_CELLS))
        {
            let fix = format!("for a board of that size, run `snl design --cells {cells} -o FILE`");
            ensure!(
                cells > DEFAULT_CELLS.into(),
                "the classic board does not fit in {cells} cells; {fix}"
            );
            output::warn(format_args!("this is the classic board with empty cells added; {fix}"));
        }
        let default = [BUILT_IN[0].name.into()];
        let names = if self.board.is_empty() { &default[..] } else { &self.board };
        let mut reading =
            Reading::of(names.iter().map(|name| source(name)).collect::<Result<_>>()?);
        reading.warnings().iter().for_each(output::warn);
        reading.change(|draft| self.flags.apply(draft));
        Ok(reading)
    }
}

fn source(path: &Path) -> Result<Source> {
    let name = path.to_string_lossy();
    if let Some(built_in) = Source::built_in(&name) {
        if path.is_file() {
            output::warn(format_args!(
                "{name} is the built-in board; for the file, write ./{name}"
            ));
        }
        return Ok(built_in);
    }
    let read = match &*name {
        "-" => Source::read("standard input", io::stdin()),
        _ => File::open(path).and_then(|file| Source::read(&name, file)),
    };
    read.map_err(|cause| {
        let names: Vec<&str> = BUILT_IN.iter().map(|board| board.name).collect();
        anyhow!("cannot read {path:?}: {cause}; name a board file, or one of {}", names.join(", "))
    })
}

impl SetupFlags {
    /// Overrides `draft`, and returns the keys of the values that it set.
    pub fn apply(&self, draft: &mut Draft) -> Vec<&'static str> {
        fn set<T>(value: &mut T, flag: Option<T>) -> bool {
            flag.map(|flag| *value = flag).is_some()
        }
        let rules = &mut draft.rules;
        let keys = [
            ("cells", set(&mut draft.cells, self.cells)),
            ("dice", set(&mut draft.dice, self.dice)),
            ("weights", set(&mut draft.weights, self.weights.clone().map(Some))),
            ("start", set(&mut rules.start, self.start)),
            ("enter", set(&mut rules.enter, self.enter.clone().map(Vec::from))),
            ("finish", set(&mut rules.finish, self.finish)),
            ("jumps", set(&mut rules.jumps, self.jumps)),
            ("extra-roll", set(&mut rules.extra_roll, self.extra_roll)),
            ("third-extra", set(&mut rules.third_extra, self.third_extra)),
            ("until", set(&mut rules.until, self.until)),
        ];
        rules.capture = (rules.capture || self.capture) && !self.no_capture;
        keys.into_iter().filter_map(|(key, was_set)| was_set.then_some(key)).collect()
    }
}

fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Display + FromStr<Err = strum::ParseError> + Clone + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(T::to_string))
        .try_map(|word| word.parse::<T>())
}

fn faces_or_none(text: &str) -> Result<Box<[Face]>, &'static str> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Box::default());
    }
    let faces: Result<_, _> = text.split(',').map(|face| face.trim().parse()).collect();
    faces.map_err(|_| "give faces such as 1,6, or none")
}

//! The board argument and the flags that override it.

use std::path::{Path, PathBuf};
use std::{fs::File, io};

use anyhow::{Result, anyhow};
use snl_core::{BUILT_IN, DiceShape, Draft, Faults, Players, Setup};
use snl_files::{Problem, Source, board::BoardReader, printable};
use snl_odds::Order;
use snl_words::{List, message};

use super::rules::RuleFlags;
use crate::output;

/// The seed of a board that `--cells` asks for, where the command has none of its own.
const USUAL_SEED: u64 = 1;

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
    /// The number of cells; with no board, a new one of that size is designed
    #[arg(long, value_name = "N")]
    pub cells: Option<i64>,
    /// The dice, such as 2d6
    #[arg(long)]
    dice: Option<DiceShape>,
    /// One weight for each face, such as 1,1,1,1,1,3
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    weights: Option<Vec<f64>>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Questions from a spreadsheet, a list of lines, or Moodle's Aiken or GIFT
    #[arg(long, value_name = "FILE")]
    pub questions: Option<PathBuf>,
    /// Words for the cells, one a line, from cell 1
    #[arg(long, value_name = "FILE")]
    pub labels: Option<PathBuf>,
    /// The chance that computers and analysis answer rightly [default: 0.75]
    #[arg(long, value_name = "CHANCE", allow_hyphen_values = true)]
    skill: Option<f64>,
}

impl SetupArgs {
    /// Reads the board, applies the flags and checks the result.
    pub fn load(&self) -> Result<Setup> {
        Ok(self.load_with(Players::numbered(2))?.0)
    }

    /// As [`load`](Self::load), with the players' faults reported in the same breath.
    pub fn load_with(&self, players: Result<Players, Faults>) -> Result<(Setup, Players)> {
        let loaded = self.load_for(players, |players| players, USUAL_SEED)?;
        if self.is_to_be_designed() {
            output::note(output::say(&message!("file-designed", seed = USUAL_SEED)));
        }
        Ok(loaded)
    }

    /// As [`load_with`](Self::load_with). A size with no board gets one designed from `seed`.
    pub fn load_for<P>(
        &self,
        seated: Result<P, Faults>,
        players: impl Fn(&P) -> &Players,
        seed: u64,
    ) -> Result<(Setup, P)> {
        match (self.read()?.check(), seated) {
            (Ok(bare), Ok(seated)) if self.is_to_be_designed() => {
                let order = Order::new(bare.draft().clone(), players(&seated).clone(), seed);
                Ok((order.design()?.setup, seated))
            }
            (Ok(setup), Ok(seated)) => Ok((setup, seated)),
            (setup, seated) => {
                let mut problems = setup.err().unwrap_or_default();
                problems.0.extend(seated.err().unwrap_or_default().iter().map(Problem::from));
                Err(problems.into())
            }
        }
    }

    pub fn is_to_be_designed(&self) -> bool {
        self.board.is_empty() && self.flags.cells.is_some()
    }

    /// Reads the files and applies the flags. Warnings are printed.
    pub fn read(&self) -> Result<BoardReader> {
        let mut boards: Vec<_> = self.board.iter().map(|it| board(it)).collect::<Result<_>>()?;
        if boards.is_empty() && !self.is_to_be_designed() {
            boards.extend(Source::built_in(BUILT_IN[0].name));
        }
        self.flags.onto(BoardReader::in_language(boards, crate::language::of_output()))
    }
}

impl SetupFlags {
    /// Overrides `draft`, and returns the keys of the values that it set. It reads no file.
    pub fn apply(&self, draft: &mut Draft) -> Vec<&'static str> {
        fn set<T>(value: &mut T, flag: Option<T>) -> bool {
            flag.map(|flag| *value = flag).is_some()
        }
        let keys = [
            ("cells", set(&mut draft.cells, self.cells)),
            ("dice", set(&mut draft.dice, self.dice)),
            ("weights", set(&mut draft.weights, self.weights.clone().map(Some))),
            ("skill", set(&mut draft.skill, self.skill.map(Some))),
        ];
        let keys = keys.into_iter().filter_map(|(key, was_set)| was_set.then_some(key));
        keys.chain(self.rules.apply(&mut draft.rules)).collect()
    }

    /// Adds the flags to what `reader` has read, their files included, and prints its warnings.
    pub fn onto(&self, mut reader: BoardReader) -> Result<BoardReader> {
        let words = |path: &Path| {
            file(path).map_err(|cause| {
                let (file, cause) = (printable(&path.to_string_lossy()), cause.to_string());
                anyhow!(output::say(&message!("file-not-read", file = file, cause = cause)))
            })
        };
        if let Some(path) = &self.questions {
            reader.add_questions(words(path)?);
        }
        if let Some(path) = &self.labels {
            reader.add_labels(words(path)?);
        }
        reader.warnings().iter().for_each(|it| output::warn(output::say(&it.message())));
        reader.change(|draft| self.apply(draft));
        Ok(reader)
    }
}

fn board(path: &Path) -> Result<Source> {
    let name = printable(&path.to_string_lossy());
    if let Some(built_in) = Source::built_in(&name) {
        if path.is_file() {
            output::warn(output::say(&message!("file-hidden-by-built-in", name = name)));
        }
        return Ok(built_in);
    }
    file(path).map_err(|cause| {
        let (cause, boards) = (cause.to_string(), List::of(BUILT_IN.iter().map(|it| it.name)));
        anyhow!(output::say(&message!(
            "file-board-not-read",
            file = name,
            cause = cause,
            boards = boards
        )))
    })
}

fn file(path: &Path) -> io::Result<Source> {
    match &*path.to_string_lossy() {
        "-" => Source::read("standard input", io::stdin()),
        name => Source::read(name, File::open(path)?),
    }
}

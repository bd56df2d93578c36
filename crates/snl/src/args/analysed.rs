//! What `odds` and `compare` are asked: a board or a saved game, and the figures wanted of it.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use snl_core::{Cell, Players, Position, Setup, Until};
use snl_files::save_file::{self, SaveError};
use snl_files::{new_file, saved::ReadError};
use snl_odds::{Length, SECONDS_A_TURN};

use super::{players::PlayerArgs, setup::SetupArgs};
use crate::output::{self, count};
use crate::report::plot;

#[derive(clap::Args)]
pub struct AnalysisArgs {
    #[command(flatten)]
    players: PlayerArgs,
    /// From these cells, by seat, with the first player to roll: 45,67
    #[arg(long, value_name = "CELLS", value_delimiter = ',')]
    at: Vec<Cell>,
    /// Add the chance that someone finishes by this round
    #[arg(long, value_name = "N", value_parser = whole_number)]
    pub within: Option<u64>,
    #[command(flatten)]
    pub pace: Pace,
    /// Draw the chance of each length in an .svg file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Let --plot replace a file that exists
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Pace {
    /// The seconds that one player's turn takes, with any question
    #[arg(long = "pace", value_name = "SECONDS", default_value_t = SECONDS_A_TURN)]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    pub seconds: f64,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1e-6..=1e9).contains(seconds));
    seconds.ok_or("give the seconds that a turn takes, above 0, such as 10")
}

/// Takes `1_000_000` and `1e6` too.
pub fn whole_number(text: &str) -> Result<u64, &'static str> {
    let number = text.replace('_', "").parse::<f64>().ok();
    number
        .filter(|it| it.fract() == 0.0 && *it >= 0.0)
        .map(|it| it as u64)
        .ok_or("give a whole number")
}

/// A game to work out the odds of.
pub struct Analysed {
    pub setup: Setup,
    pub players: Players,
    pub position: Position,
}

impl Analysed {
    pub fn is_under_way(&self) -> bool {
        self.position != Position::new(&self.setup, &self.players)
    }

    /// Whether the game goes on after the next finish.
    pub fn plays_on(&self) -> bool {
        let unfinished = self.players.len() - self.position.places().len();
        self.setup.rules().until == Until::All && unfinished > 2
    }
}

impl AnalysisArgs {
    pub fn load(&self, board: &SetupArgs) -> Result<Analysed> {
        let mut game = match self.saved_game(board)? {
            Some(game) => game,
            None => {
                let seats = if self.at.is_empty() { 2 } else { self.at.len() };
                let (setup, players) = board.load_with(self.players.seat_or(seats))?;
                Analysed { position: Position::new(&setup, &players), setup, players }
            }
        };
        if !self.at.is_empty() {
            ensure!(
                self.at.len() == game.players.len(),
                "--at has {} for {}; give one cell for each",
                count(self.at.len() as u64, "cell"),
                count(game.players.len() as u64, "player")
            );
            game.position = Position::at(&game.setup, &self.at)?;
        }
        Ok(game)
    }

    fn saved_game(&self, board: &SetupArgs) -> Result<Option<Analysed>> {
        let [path] = &board.board[..] else { return Ok(None) };
        let is_built_in = snl_core::BuiltIn::find(&path.to_string_lossy()).is_some();
        let saved = match (path.is_file() && !is_built_in).then(|| save_file::read(path)) {
            None | Some(Err(SaveError::Read(_, ReadError::NotAGame | ReadError::Io(_)))) => {
                return Ok(None);
            }
            Some(saved) => saved?,
        };
        if saved.torn {
            output::warn(format_args!(
                "the last record of {path:?} is half-written, and is left out"
            ));
        }
        let (setup, mut draft) = (saved.game.setup(), saved.game.setup().draft().clone());
        board.flags.apply(&mut draft);
        ensure!(
            !self.players.are_given()
                && board.flags.questions.as_ref().or(board.flags.labels.as_ref()).is_none()
                && serde_json::to_value(draft)? == serde_json::to_value(setup.draft())?,
            "{path:?} is a saved game, which has its own players and rules; leave those flags out"
        );
        let position = saved.game.position().between_rolls();
        if position != *saved.game.position() {
            output::note("A roll is waiting. These are the odds from before its dice were thrown.");
        }
        Ok(Some(Analysed { setup: setup.clone(), players: saved.game.players().clone(), position }))
    }

    /// Fails now if [`write_plot`](Self::write_plot) would for the file's name.
    pub fn check_plot(&self) -> Result<()> {
        if let Some(path) = &self.plot {
            (path.extension().filter(|it| it.eq_ignore_ascii_case("svg"))).with_context(|| {
                format!("cannot draw {path:?}: a plot is SVG, so end its name in .svg")
            })?;
            new_file::check_free(path, self.force)?;
        }
        Ok(())
    }

    pub fn write_plot(&self, unit: &str, lengths: &[(String, &Length)]) -> Result<()> {
        if let Some(path) = &self.plot {
            new_file::create(path, plot::svg(unit, lengths).as_bytes(), self.force)?;
            output::note(format_args!("Wrote {path:?}."));
        }
        Ok(())
    }
}

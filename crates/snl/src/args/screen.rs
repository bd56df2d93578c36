//! Whether a game takes the full screen, and what it may draw with.

use std::io::{self, IsTerminal};

use clap::builder::FalseyValueParser;
use snl_terminal::{App, screen::Look};

use crate::{language, output};

#[derive(clap::Args, Default)]
#[command(next_help_heading = None::<&str>)]
pub struct ScreenArgs {
    /// Print plain lines, as for a screen reader, and not the full screen
    #[arg(long)]
    plain: bool,
    /// Draw the full screen with ASCII characters only
    #[arg(long, env = "SNL_ASCII", hide_env_values = true, value_parser = FalseyValueParser::new())]
    ascii: bool,
}

impl ScreenArgs {
    /// As if no flag were given.
    pub fn from_environment() -> Self {
        use clap::{Args, FromArgMatches};
        let matches = Self::augment_args(clap::Command::new("snl")).get_matches_from(["snl"]);
        Self::from_arg_matches(&matches).unwrap_or_default()
    }

    /// Shows games as these flags and the terminal allow, or as JSON.
    pub fn app(&self, json: bool) -> App {
        let mut app = App::new(language::of_output(), self.look().filter(|_| !json));
        app.json = json;
        #[cfg(feature = "online")]
        app.serve.replace(crate::commands::host::serve);
        app
    }

    /// `None` for plain lines.
    fn look(&self) -> Option<Look> {
        let term = std::env::var("TERM").unwrap_or_default();
        let terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && term != "dumb";
        // The Linux console's font has no Braille and few blocks.
        let ascii = self.ascii || term == "linux";
        let colour = output::takes_colour(&io::stdout());
        (terminal && !self.plain).then(|| Look { colour, ascii, language: language::of_output() })
    }
}

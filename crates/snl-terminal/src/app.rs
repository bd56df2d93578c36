//! Puts a session on the full screen or into plain lines.

use std::any::Any;
use std::net::SocketAddr;
use std::path::Path;

use anyhow::Result;
use snl_core::Status;
use snl_files::save_file::SaveFile;
use snl_files::saved::SavedGame;
use snl_words::Language;

use crate::local::Saving;
use crate::plain::{Dialogue, Lines};
use crate::screen::{Choice, Console, Look, StartScreen, View};
use crate::{LocalGame, Quiz, Replay, Session, Waker, data_folder, output};

/// A server inside this program. It stops when this is dropped.
pub struct OwnServer {
    /// Where this computer finds it.
    pub url: String,
    /// Where it listens. A server started there again has the same games.
    pub address: SocketAddr,
    /// Whatever keeps it running.
    pub running: Box<dyn Any>,
}

/// Starts a server at an address, or else wherever it can on the local network.
pub type Serve = fn(Option<SocketAddr>) -> Result<OwnServer>;

/// How games are shown.
#[derive(Default)]
pub struct App {
    /// The language of all that is said.
    pub language: Language,
    /// `None` for plain lines.
    pub look: Option<Look>,
    /// Whether plain lines are JSON.
    pub json: bool,
    /// Whether an online seat plays by itself.
    pub auto: bool,
    /// How to host a game, if this program can.
    pub serve: Option<Serve>,
    /// The terminal, from when it is first needed.
    console: Option<Console>,
}

impl App {
    /// Shows games on the full screen if there is a `look`.
    pub fn new(language: Language, look: Option<Look>) -> Self {
        Self { language, look, ..Self::default() }
    }

    /// Shows the start screen, and plays what is chosen there.
    pub fn start(mut self, look: Look) -> Result<()> {
        let mut screen = StartScreen::remembering(look, self.serve.is_some());
        loop {
            let console = self.console()?;
            console.run(&mut screen)?;
            let Some(choice) = screen.take_choice() else { return Ok(()) };
            console.show(&mut screen)?;
            match self.begin(choice) {
                // No game has been shown, as that gives the terminal back.
                Err(error) if self.console.is_some() => screen.refuse(&error),
                played => return played,
            }
        }
    }

    fn begin(&mut self, choice: Choice) -> Result<()> {
        match choice {
            Choice::New(header) => {
                self.play(LocalGame::new(*header, Saving::OncePlayed, self.language)?, Vec::new())
            }
            Choice::Open(path) => {
                let (file, saved) = SaveFile::open(&path)?;
                let warnings = Vec::from_iter(self.torn(&path, &saved));
                self.resume(file, saved, warnings)
            }
            #[cfg(feature = "online")]
            Choice::Host { setup, name, server } => {
                let server = (!server.is_empty()).then(|| crate::remote::Link::server(&server));
                let (mut admission, _server) =
                    self.open_lobby(&setup, server.transpose()?, None, None)?;
                admission.sit(&name, None)?;
                self.join(admission, Vec::new())
            }
            #[cfg(feature = "online")]
            Choice::Join { link, name } => {
                let api = crate::remote::Api::new(link.parse()?, None, self.language)?;
                let mut admission = crate::remote::Admission::new(api)?;
                if !admission.sit_again(Some(&name))? {
                    admission.sit(&name, None)?;
                }
                self.join(admission, Vec::new())
            }
            #[cfg(not(feature = "online"))]
            Choice::Host { .. } | Choice::Join { .. } => Ok(()),
        }
    }

    /// What to say if the game at `path` ends in half a record.
    pub fn torn(&self, path: &Path, saved: &SavedGame) -> Option<String> {
        saved.torn.then(|| say!(self.language, "term-torn", file = format!("{path:?}")))
    }

    /// Plays until someone quits. Plain lines leave `warnings` to standard error, but the full
    /// screen covers that, and so shows them itself.
    pub fn play(&mut self, game: LocalGame, warnings: Vec<String>) -> Result<()> {
        if let Some(file) = game.file() {
            // The game is safe in its file, whether or not a bare `snl resume` can find it.
            let _ = data_folder::remember(file.path());
        }
        self.attend(warnings, |_| Ok(game))
    }

    /// Goes on with a saved game. For one that was played online, that is to join it again.
    pub fn resume(
        &mut self,
        file: SaveFile,
        saved: SavedGame,
        warnings: Vec<String>,
    ) -> Result<()> {
        #[cfg(feature = "online")]
        if let snl_files::saved::DiceSource::Online { commitment, .. } = &saved.header.dice {
            drop(file);
            let (admission, _server) = self.come_back(commitment)?;
            return self.join(admission, warnings);
        }
        self.play(LocalGame::resume(file, saved, self.language)?, warnings)
    }

    /// Shows a saved game roll by roll.
    pub fn replay(&mut self, saved: SavedGame) -> Result<()> {
        let (quiz, game) = (Quiz::of_saved(&saved.header), saved.game);
        let Some(look) = self.look else {
            let mut lines = Lines::new(self.language, self.json);
            lines.rolls(&game, &quiz, usize::MAX)?;
            lines.closing(&game, &quiz)?;
            return Ok(lines.flush()?);
        };
        let (mut replay, console) = (Replay::new(game, quiz, self.language), self.console()?);
        console.run(&mut View::new(&mut replay, look).with_chances(console.waker()))?;
        self.console = None;
        Ok(())
    }

    /// Runs the session that `open` makes until someone quits.
    pub(crate) fn attend<S: Session>(
        &mut self,
        warnings: Vec<String>,
        open: impl FnOnce(Waker) -> Result<S>,
    ) -> Result<()> {
        let Some(look) = self.look else {
            let (dialogue, mut lines) = (Dialogue::default(), Lines::new(self.language, self.json));
            let played = dialogue.run(&mut open(dialogue.waker())?, &mut lines, self.auto);
            lines.flush()?;
            return played;
        };
        let console = self.console()?;
        let mut session = open(console.waker())?;
        let view = View::new(&mut session, look).with_warnings(&warnings);
        let played = console.run(&mut view.with_chances(console.waker()));
        self.console = None;
        let farewell = session.leave();
        played?;
        if session.game().status() == Status::Finished {
            let mut lines = Lines::new(self.language, false);
            lines.closing(session.game(), session.quiz())?;
            lines.flush()?;
        }
        Ok(farewell?.map_or(Ok(()), output::line)?)
    }

    fn console(&mut self) -> Result<&mut Console> {
        let console = self.console.take().map_or_else(Console::open, Ok)?;
        Ok(self.console.insert(console))
    }
}

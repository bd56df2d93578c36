//! What the start screen asks in a box of its own: a link, a server, a file or an earlier game.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use anyhow::{Result, ensure};
use crossterm::event::KeyCode;
use snl_core::Setup;
use snl_files::saved::SavedGame;
use snl_words::{Language, Message, message};

use super::{Choice, turn, type_into};
use crate::{data_folder, words};

const MAX_FIELD_CHARS: usize = 1024;
/// A folder with more is narrowed by typing.
const MAX_ENTRIES: usize = 2000;

pub struct Dialog {
    purpose: Purpose,
    pub title: Message,
    /// Each one's label and text.
    pub fields: Vec<(Message, String)>,
    pub entries: Vec<(String, PathBuf)>,
    /// A field or, after those, an entry.
    pub focus: usize,
}

enum Purpose {
    Host(Setup),
    Join,
    BoardFile,
    EarlierGame,
}

pub enum Outcome {
    Open,
    Closed,
    Chosen(Choice),
    BoardFile(PathBuf),
}

impl Dialog {
    fn new(purpose: Purpose, title: Message, fields: Vec<(Message, String)>) -> Self {
        Self { purpose, title, fields, entries: Vec::new(), focus: 0 }
    }

    pub fn host(setup: Setup, name: String) -> Self {
        let fields = vec![(message!("term-your-name"), name), (message!("term-server"), "".into())];
        Self::new(Purpose::Host(setup), message!("term-host"), fields)
    }

    pub fn join(name: String) -> Self {
        let fields = vec![(message!("term-link"), "".into()), (message!("term-your-name"), name)];
        Self::new(Purpose::Join, message!("term-join"), fields)
    }

    pub fn board_file() -> Self {
        let fields = vec![(message!("term-file-name"), String::new())];
        Self {
            entries: files(""),
            ..Self::new(Purpose::BoardFile, message!("term-open-file"), fields)
        }
    }

    pub fn earlier_game(language: Language) -> Result<Self> {
        let entries: Vec<_> =
            data_folder::recent().map(|(path, saved)| (about(language, &saved), path)).collect();
        ensure!(!entries.is_empty(), message!("term-no-earlier-game"));
        Ok(Self {
            entries,
            ..Self::new(Purpose::EarlierGame, message!("term-earlier"), Vec::new())
        })
    }

    pub fn press(&mut self, key: KeyCode) -> Outcome {
        let rows = self.fields.len() + self.entries.len();
        match key {
            KeyCode::Esc => return Outcome::Closed,
            KeyCode::Char('q') if self.fields.is_empty() => return Outcome::Closed,
            KeyCode::Enter => return self.enter(),
            KeyCode::Down | KeyCode::Tab => self.focus = turn(self.focus, rows, true),
            KeyCode::Up | KeyCode::BackTab => self.focus = turn(self.focus, rows, false),
            KeyCode::Char(letter) => self.edit(|text| type_into(text, letter, MAX_FIELD_CHARS)),
            KeyCode::Backspace => self.edit(|text| _ = text.pop()),
            KeyCode::Delete => self.edit(String::clear),
            _ => {}
        }
        Outcome::Open
    }

    /// Goes to the field that a refusal is about: the name, or else the address.
    #[cfg(feature = "online")]
    pub fn mend(&mut self, the_name: bool) {
        self.focus = match self.purpose {
            Purpose::Host(_) => usize::from(!the_name),
            Purpose::Join => usize::from(the_name),
            Purpose::BoardFile | Purpose::EarlierGame => self.focus,
        };
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        let Some(last) = self.fields.len().checked_sub(1) else { return };
        self.focus = self.focus.min(last);
        change(&mut self.fields[self.focus].1);
        if let Purpose::BoardFile = self.purpose {
            self.entries = files(&self.fields[0].1);
        }
    }

    fn enter(&mut self) -> Outcome {
        let typed = |index: usize| self.fields[index].1.trim().to_owned();
        let entry = self.focus.checked_sub(self.fields.len()).map(|it| self.entries[it].1.clone());
        match &self.purpose {
            Purpose::EarlierGame => {
                entry.map_or(Outcome::Open, |it| Outcome::Chosen(Choice::Open(it)))
            }
            Purpose::BoardFile => {
                let only = || (self.entries.len() == 1).then(|| self.entries[0].1.clone());
                let named = path_of(&typed(0));
                let path = entry.or_else(|| only().filter(|_| !named.exists())).unwrap_or(named);
                if path.is_dir() {
                    let folder = path.to_string_lossy().trim_end_matches(is_separator).to_owned();
                    self.edit(|text| *text = format!("{folder}{MAIN_SEPARATOR}"));
                    return Outcome::Open;
                }
                std::path::absolute(path).map_or(Outcome::Open, Outcome::BoardFile)
            }
            _ if typed(0).is_empty() || self.focus == 0 => {
                self.focus = usize::from(!typed(0).is_empty());
                Outcome::Open
            }
            Purpose::Host(setup) => Outcome::Chosen(Choice::Host {
                setup: setup.clone(),
                name: typed(0),
                server: typed(1),
            }),
            Purpose::Join => Outcome::Chosen(Choice::Join { link: typed(0), name: typed(1) }),
        }
    }
}

/// A path as people type it, or as a terminal writes a file that is dropped on it.
fn path_of(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['\'', '"']));
    let in_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    in_home.map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

/// The folders and then the files whose paths begin with `typed`.
fn files(typed: &str) -> Vec<(String, PathBuf)> {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let (folder, start) = (path_of(folder), start.to_lowercase());
    let entry = |path: PathBuf| {
        let name = path.file_name()?.to_str()?;
        let hidden = name.starts_with('.') && !start.starts_with('.');
        (!hidden && name.to_lowercase().starts_with(&start))
            .then(|| (!path.is_dir(), words::tame(name), folder.join(name)))
    };
    let entries = data_folder::entries(Path::new(".").join(&folder)).filter_map(entry);
    let mut found: Vec<_> = entries.take(MAX_ENTRIES).collect();
    found.sort();
    let shown = |(is_file, name, path)| {
        (if is_file { name } else { format!("{name}{MAIN_SEPARATOR}") }, path)
    };
    found.into_iter().map(shown).collect()
}

/// "Classic: Ann is on 22. Bo is on 6. Bo is next."
pub fn about(language: Language, saved: &SavedGame) -> String {
    let (board, summary) =
        (words::title(language, saved.game.setup()), words::summary(language, &saved.game));
    match data_folder::is_online(&saved.header) {
        true => say!(language, "term-about-online", summary = summary),
        false if board.is_empty() => summary,
        false => say!(language, "term-about-game", board = board, summary = summary),
    }
}

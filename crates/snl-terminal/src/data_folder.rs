//! The folder in which interactive games save themselves.

use std::path::{Path, PathBuf};
use std::{cmp::Reverse, fs};

use anyhow::{Result, anyhow};
use etcetera::BaseStrategy;
use snl_files::new_file::WriteError;
use snl_files::save_file::{self, SaveError, SaveFile};
use snl_files::saved::{DiceSource, Header, SavedGame};
use snl_words::message;

/// So many games are looked through for one to go on with.
const RECENT: usize = 20;

/// Where snl keeps what it is not told to keep elsewhere.
pub fn root() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.data_dir().join("snl"))
}

/// A folder under the [`root`], made if need be.
pub fn made(name: &str) -> Result<PathBuf> {
    let folder = root()?.join(name);
    fs::create_dir_all(&folder).map_err(|cause| {
        anyhow!(message!(
            "term-no-folder",
            folder = format!("{folder:?}"),
            cause = cause.to_string()
        ))
    })?;
    Ok(folder)
}

/// Starts a file under a number that no game has.
pub(crate) fn new_game(header: &Header) -> Result<SaveFile> {
    loop {
        match SaveFile::create(&free_name()?, header, false) {
            // Another snl took the name just now.
            Err(SaveError::Write(WriteError::Exists(_))) => {}
            created => return Ok(created?),
        }
    }
}

/// Counts a game that is kept elsewhere among those here, by a link to it.
pub(crate) fn remember(file: &Path) -> Result<()> {
    let file = file.canonicalize()?;
    if file.is_file() && !games().iter().any(|game| game.canonicalize().is_ok_and(|it| it == file))
    {
        #[cfg(unix)]
        std::os::unix::fs::symlink(file, free_name()?)?;
    }
    Ok(())
}

fn free_name() -> Result<PathBuf> {
    let folder = made("games")?;
    let mut names =
        (games().len() + 1..).map(|number| folder.join(format!("game-{number:04}.jsonl")));
    Ok(names.find(|name| name.symlink_metadata().is_err()).expect("the numbers never end"))
}

/// What a folder holds, or nothing if it cannot be read.
pub(crate) fn entries(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The saved games, the one last played first.
fn games() -> Vec<PathBuf> {
    let is_game =
        |path: &PathBuf| path.extension().is_some_and(|it| it == "jsonl") && path.exists();
    let paths = root().into_iter().flat_map(|root| entries(root.join("games")));
    let mut games: Vec<PathBuf> = paths.filter(is_game).collect();
    let played = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    games.sort_by_cached_key(|path| Reverse((played(path), path.clone())));
    games
}

/// `file`, or else the game last played.
pub fn or_latest(file: Option<PathBuf>) -> Result<PathBuf> {
    file.or_else(|| games().into_iter().next())
        .ok_or_else(|| anyhow!(message!("term-no-saved-game")))
}

/// The recent games that open, the one last played first. Each is read when it is reached.
pub(crate) fn recent() -> impl Iterator<Item = (PathBuf, SavedGame)> {
    let read = |path: PathBuf| save_file::read(&path).ok().map(|saved| (path, saved));
    games().into_iter().take(RECENT).filter_map(read)
}

/// The last played of the recent games that can go on. An online game has most likely gone on
/// without us, unless it is the very last.
pub fn latest_unfinished() -> Option<(PathBuf, SavedGame)> {
    let goes_on = |(index, (_, saved)): &(usize, (PathBuf, SavedGame))| {
        saved.game.next_player().is_some() && (*index == 0 || !is_online(&saved.header))
    };
    recent().enumerate().find(goes_on).map(|(_, game)| game)
}

pub(crate) fn is_online(header: &Header) -> bool {
    matches!(header.dice, DiceSource::Online { .. })
}

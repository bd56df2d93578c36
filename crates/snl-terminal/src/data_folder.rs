//! The folder in which interactive games save themselves.

use std::path::{Path, PathBuf};
use std::{cmp::Reverse, fs};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use snl_files::new_file::WriteError;
use snl_files::save_file::{self, SaveError, SaveFile};
use snl_files::saved::{Header, SavedGame};

/// Where snl keeps what it is not told to keep elsewhere.
pub fn root() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.data_dir().join("snl"))
}

fn folder() -> Result<PathBuf> {
    Ok(root()?.join("games"))
}

/// Starts a file under a number that no game has.
pub fn new_game(header: &Header) -> Result<SaveFile> {
    loop {
        match SaveFile::create(&free_name()?, header, false) {
            // Another snl took the name just now.
            Err(SaveError::Write(WriteError::Exists(_))) => {}
            created => return Ok(created?),
        }
    }
}

/// Counts a game that is kept elsewhere among those here, by a link to it.
pub fn remember(file: &Path) -> Result<()> {
    let file = file.canonicalize()?;
    if file.is_file() && !games().iter().any(|game| game.canonicalize().is_ok_and(|it| it == file))
    {
        #[cfg(unix)]
        std::os::unix::fs::symlink(file, free_name()?)?;
    }
    Ok(())
}

fn free_name() -> Result<PathBuf> {
    let folder = folder()?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {folder:?}"))?;
    let mut names =
        (games().len() + 1..).map(|number| folder.join(format!("game-{number:04}.jsonl")));
    Ok(names.find(|name| name.symlink_metadata().is_err()).expect("the numbers never end"))
}

/// The saved games, the one last played first.
fn games() -> Vec<PathBuf> {
    let entries = folder().ok().and_then(|folder| fs::read_dir(folder).ok());
    let mut games: Vec<PathBuf> =
        (entries.into_iter().flatten().flatten().map(|entry| entry.path()))
            .filter(|path| {
                path.extension().is_some_and(|extension| extension == "jsonl") && path.exists()
            })
            .collect();
    let played = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    games.sort_by_cached_key(|path| Reverse((played(path), path.clone())));
    games
}

/// `file`, or else the game last played.
pub fn or_latest(file: Option<PathBuf>) -> Result<PathBuf> {
    file.or_else(|| games().into_iter().next())
        .context("there is no saved game yet; start one with `snl play`, or name a file")
}

/// The last played of the recent games that can go on.
pub fn latest_unfinished() -> Option<(PathBuf, SavedGame)> {
    const RECENT: usize = 20;
    games().into_iter().take(RECENT).find_map(|path| {
        let saved = save_file::read(&path).ok()?;
        saved.game.next_player().is_some().then_some((path, saved))
    })
}

/// Who played last, and on what.
pub fn latest_header() -> Option<Header> {
    Some(save_file::read(games().first()?).ok()?.header)
}

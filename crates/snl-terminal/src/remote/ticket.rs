//! What holds a seat, kept where only this user can read it.

use std::fs::{self, File};
use std::{io::Write, path::PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use snl_room::wire::PlayerId;

use super::Link;
use crate::data_folder;

const VERSION: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Ticket {
    pub player: PlayerId,
    pub key: String,
    /// Whoever asks first for a rematch hosts it.
    pub host_key: Option<String>,
    /// The hash that the server had published before it heard `nonce`.
    pub commitment: String,
    pub nonce: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    ticket: Ticket,
}

impl Ticket {
    /// This user's seats in a game, the earliest first.
    pub fn all(link: &Link) -> Vec<Self> {
        let entries = folder(link).ok().and_then(|folder| fs::read_dir(folder).ok());
        let mut tickets: Vec<Self> = (entries.into_iter().flatten().flatten())
            .filter_map(|entry| {
                serde_json::from_slice::<Stored>(&fs::read(entry.path()).ok()?).ok()
            })
            .filter_map(|stored| (stored.version == VERSION).then_some(stored.ticket))
            .collect();
        tickets.sort_by_key(|ticket| ticket.player);
        tickets
    }

    pub fn keep(&self, link: &Link) -> Result<()> {
        let (folder, mut folders, mut options) =
            (folder(link)?, fs::DirBuilder::new(), File::options());
        #[cfg(unix)]
        {
            std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        folders.recursive(true).create(&folder)?;
        let path = folder.join(format!("{}.json", self.player));
        let mut file = options.write(true).create(true).truncate(true).open(path)?;
        file.write_all(&serde_json::to_vec(&Stored { version: VERSION, ticket: self.clone() })?)?;
        Ok(file.sync_all()?)
    }
}

/// Each server has its own, so that none is ever sent another's key.
fn folder(link: &Link) -> Result<PathBuf> {
    let server = link.origin("http").replace("://", "+").replace(':', "+");
    Ok(data_folder::root()?.join("seats").join(server).join(&link.id))
}

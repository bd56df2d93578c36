//! The seat file: what holds a seat, kept where only this user can read it.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::{io::Write, path::PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use snl_room::wire::PlayerId;

use super::Link;
use crate::data_folder::{self, entries};

const VERSION: u32 = 2;
/// The `player` of a host who has no seat.
pub const NO_SEAT: PlayerId = 0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub player: PlayerId,
    pub key: String,
    pub host_key: Option<String>,
    /// The hash that the server had published before it heard `nonce`.
    pub commitment: String,
    pub nonce: String,
    /// Version 1 has none.
    pub way_back: Option<WayBack>,
}

/// All that `snl resume` needs to find the game again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WayBack {
    pub link: String,
    /// The file that `--ca` named.
    pub authority: Option<PathBuf>,
    /// Where this program served the game, if it did.
    pub served_at: Option<SocketAddr>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    ticket: Ticket,
}

impl Ticket {
    /// This user's seats in a game.
    pub fn all(link: &Link) -> Vec<Self> {
        folder(link).into_iter().flat_map(entries).filter_map(Self::read).collect()
    }

    /// The way back to the game with this commitment.
    pub fn way_back_to(commitment: &str) -> Option<WayBack> {
        let servers = entries(data_folder::root().ok()?.join("seats"));
        let tickets = servers.flat_map(entries).flat_map(entries).filter_map(Self::read);
        tickets
            .filter(|it| it.commitment == commitment)
            .filter_map(|it| it.way_back)
            .max_by_key(|it| it.served_at)
    }

    fn read(path: PathBuf) -> Option<Self> {
        Self::parse(&fs::read(path).ok()?)
    }

    fn parse(text: &[u8]) -> Option<Self> {
        let Stored { version, ticket } = serde_json::from_slice(text).ok()?;
        (version <= VERSION).then_some(ticket)
    }

    pub fn keys(&self) -> Vec<String> {
        [&self.key]
            .into_iter()
            .chain(&self.host_key)
            .filter(|key| !key.is_empty())
            .cloned()
            .collect()
    }

    pub fn keep(&self, link: &Link) -> Result<()> {
        let folder = folder(link)?;
        let (mut folders, mut options) = (fs::DirBuilder::new(), File::options());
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_version_opens_whole() {
        let read = |version, more| {
            let keys = r#""player":1,"key":"a","host_key":"b","commitment":"5d41","nonce":"9f00""#;
            Ticket::parse(format!(r#"{{"version":{version},{keys}{more}}}"#).as_bytes())
        };
        let first = read(1, "").unwrap();
        assert_eq!(
            (first.player, first.keys(), &*first.nonce),
            (1, vec!["a".into(), "b".into()], "9f00")
        );
        let more = r#","way_back":{"link":"http://127.0.0.1:81/g/x","authority":null,"served_at":"0.0.0.0:81"}"#;
        let (link, served_at) = ("http://127.0.0.1:81/g/x".into(), "0.0.0.0:81".parse().ok());
        let way_back = Some(WayBack { link, authority: None, served_at });
        assert_eq!(read(2, more), Some(Ticket { way_back, ..first }));
        assert_eq!(read(3, more), None);
    }
}

//! The link to an online game.

use std::{fmt, str::FromStr};

use snl_words::{Message, message};
use ureq::http::Uri;

/// A game on a server, or the server alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    secure: bool,
    pub(super) host: String,
    pub(super) port: u16,
    /// Safe to put in a path or a file's name.
    pub(super) id: String,
    /// Those of a seat that is being moved from another device.
    pub(super) keys: Vec<String>,
}

impl Link {
    /// A server, from its address.
    pub fn server(text: &str) -> Result<Self, Message> {
        let server = Self::split(text).filter(|(_, path)| path.is_empty());
        server.map(|(server, _)| server).ok_or_else(|| message!("term-not-a-server"))
    }

    /// The server in an address, and the path on it.
    fn split(text: &str) -> Option<(Self, String)> {
        let uri: Uri = text.trim().parse().ok()?;
        let scheme = uri.scheme_str().filter(|it| matches!(*it, "http" | "https"))?;
        let (secure, host) = (scheme == "https", uri.host()?.to_ascii_lowercase());
        let port = match uri.authority()?.as_str().eq_ignore_ascii_case(&host) {
            true if secure => 443,
            true => 80,
            false => uri.port_u16()?,
        };
        let server = Self { secure, host, port, id: String::new(), keys: Vec::new() };
        // A link that was copied from the end of a sentence has its full stop.
        Some((server, uri.path().trim_end_matches(['/', '.']).into()))
    }

    /// Another game on the same server.
    pub(super) fn sibling(&self, id: &str) -> Option<Self> {
        let sibling = Self { id: id.into(), keys: Vec::new(), ..self.clone() };
        (is_plain(id) && id.len() <= 64).then_some(sibling)
    }

    /// The address of `path` under this game, for the `http` or the `ws` family of schemes.
    pub(super) fn api(&self, family: &str, path: &str) -> String {
        format!("{}/api/games/{}{path}", self.origin(family), self.id)
    }

    pub(super) fn origin(&self, family: &str) -> String {
        let scheme = format!("{family}{}", if self.secure { "s" } else { "" });
        match (self.secure, self.port) {
            (false, 80) | (true, 443) => format!("{scheme}://{}", self.host),
            (_, port) => format!("{scheme}://{}:{port}", self.host),
        }
    }
}

fn is_plain(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
}

impl FromStr for Link {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (address, keys) = text.trim().split_once("#keys=").unwrap_or((text, ""));
        let parse = || {
            let (server, path) = Self::split(address)?;
            let id = path.strip_prefix("/g/").or(path.strip_prefix("/api/games/"))?;
            let keys = keys.split('.').filter(|key| is_plain(key)).map(String::from).collect();
            Some(Self { keys, ..server.sibling(id)? })
        };
        parse().ok_or_else(|| message!("term-not-a-link"))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/g/{}", self.origin("http"), self.id)
    }
}

#[cfg(test)]
mod tests {
    use super::Link;

    #[test]
    fn links_are_read_or_refused() {
        let read = |text: &str| text.parse::<Link>().map(|link| link.api("ws", "/events")).ok();
        assert_eq!(read("https://A.test/g/x1/?a#b").unwrap(), "wss://a.test/api/games/x1/events");
        assert_eq!(read("http://[::1]:81/g/x1").unwrap(), "ws://[::1]:81/api/games/x1/events");
        assert_eq!(read("http://a.test/g/x1.").unwrap(), "ws://a.test/api/games/x1/events");
        assert_eq!("http://a.test/g/x#keys=k1.k2".parse::<Link>().unwrap().keys, ["k1", "k2"]);
        for bad in ["a.test/g/x", "http://a.test", "http://a.test/g/..", "http://a.test:99999/g/x"]
        {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}

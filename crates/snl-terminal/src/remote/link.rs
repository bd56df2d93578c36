//! The link to an online game.

use std::{fmt, str::FromStr};

use ureq::http::Uri;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub secure: bool,
    pub host: String,
    pub port: u16,
    /// Safe to put in a path or a file's name.
    pub id: String,
}

impl Link {
    /// Another game on the same server.
    pub fn sibling(&self, id: &str) -> Option<Self> {
        let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        (plain && (1..=64).contains(&id.len())).then(|| Self { id: id.into(), ..self.clone() })
    }

    /// The address of `path` under this game, for the `http` or the `ws` family of schemes.
    pub fn api(&self, family: &str, path: &str) -> String {
        format!("{}/api/games/{}{path}", self.origin(family), self.id)
    }

    pub fn origin(&self, family: &str) -> String {
        let scheme = format!("{family}{}", if self.secure { "s" } else { "" });
        match (self.secure, self.port) {
            (false, 80) | (true, 443) => format!("{scheme}://{}", self.host),
            (_, port) => format!("{scheme}://{}:{port}", self.host),
        }
    }
}

impl FromStr for Link {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let uri: Uri = text.trim().parse().ok()?;
            let scheme = uri.scheme_str().filter(|it| matches!(*it, "http" | "https"))?;
            let (secure, host) = (scheme == "https", uri.host()?.to_ascii_lowercase());
            let port = match uri.authority()?.as_str().eq_ignore_ascii_case(&host) {
                true if secure => 443,
                true => 80,
                false => uri.port_u16()?,
            };
            let path = uri.path().trim_end_matches('/');
            let id = path.strip_prefix("/g/").or(path.strip_prefix("/api/games/"))?;
            Self { secure, host, port, id: String::new() }.sibling(id)
        };
        parse().ok_or("give a game's whole link, such as http://192.168.1.5:8080/g/7kq2m")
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
        for bad in ["a.test/g/x", "http://a.test", "http://a.test/g/..", "http://a.test:99999/g/x"]
        {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}

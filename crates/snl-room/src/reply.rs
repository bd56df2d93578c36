//! An answer, ready to send.

use serde::Serialize;

/// What a request that succeeds gets back.
#[derive(Clone)]
pub struct Reply {
    /// The HTTP status.
    pub status: u16,
    /// The type of the body.
    pub content_type: &'static str,
    /// The name to save it under, if it is a download. It needs no quoting.
    pub file_name: Option<String>,
    /// The body.
    pub body: String,
}

impl Reply {
    /// `value` as JSON.
    pub fn json(status: u16, value: &impl Serialize) -> Self {
        let body = serde_json::to_string(value).expect("a reply is plain data");
        Self { status, content_type: "application/json", file_name: None, body }
    }

    /// A download whose name begins like the game's id, so that two games' files do not clash.
    pub(crate) fn file(id: &str, ending: &str, content_type: &'static str, body: String) -> Self {
        let id: String = id.chars().filter(char::is_ascii_alphanumeric).take(8).collect();
        Self { status: 200, content_type, file_name: Some(format!("snl-{id}{ending}")), body }
    }
}

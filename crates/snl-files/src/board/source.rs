//! One file's text, and the choice of a parser for it.

use std::io::{self, Read};
use std::{path::Path, sync::Arc};

use super::collector::{Collector, Sink};
use super::{keys, node, text, words};

/// The largest board file. One with 10,000 jumps takes about a fifth of it.
pub const MAX_BYTES: usize = 1 << 20;

/// A board file: its name, for messages and for its ending, and its text.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    too_large: bool,
}

impl Source {
    /// From bytes in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        let too_large = bytes.len() > MAX_BYTES;
        let (text, _, _) = encoding_rs::UTF_8.decode(if too_large { &[] } else { bytes });
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.replace(char::is_control, "?"), text, too_large }
    }

    /// From a reader, of which it takes little more than [`MAX_BYTES`].
    pub fn read(name: &str, reader: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Self::new(name, &bytes))
    }

    /// The built-in board called `name`, if there is one.
    pub fn built_in(name: &str) -> Option<Self> {
        snl_core::Draft::built_in(name)?;
        Some(Self::new(name, format!("board = {name:?}").as_bytes()))
    }

    /// The file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's text, with `\n` for every line break.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn read_into(self, collector: &mut Collector, one_of_several: bool) {
        let source = Arc::new(self);
        let (text, path) = (source.text(), Path::new(source.name()));
        // Among several files "snakes.csv" tells what it holds. Alone, it may just name the game.
        let stem = path.file_stem().and_then(|stem| stem.to_str()).filter(|_| one_of_several);
        let mut sink = Sink::new(collector, &source, stem.and_then(words::only_kind_in));
        if source.too_large {
            let cause = format!("the file is over {} MiB", MAX_BYTES >> 20);
            return sink.refuse(0..0, cause, "no board needs that much, so check the file's name");
        }
        if text.contains('\0') {
            return sink.refuse(0..0, "the file is not text", "save it as CSV or as UTF-8 text");
        }

        let ending = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        let tight: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
        let like_json = tight.starts_with('{') || tight == "[[" || tight == "[{";
        match ending.as_deref() {
            Some("toml") => keys::read(node::toml(text), &mut sink),
            Some("json" | "yaml" | "yml") => keys::read(node::yaml(text), &mut sink),
            Some("csv" | "tsv") => text::read(text, &mut sink),
            _ if let tree @ Ok(_) = node::toml(text) => keys::read(tree, &mut sink),
            _ if like_json => keys::read(node::yaml(text), &mut sink),
            _ => {
                let as_text = |sink: &mut Sink| text::read(text, sink);
                let as_yaml = |sink: &mut Sink| keys::read(node::yaml(text), sink);
                if !sink.attempt(as_text) && !sink.attempt(as_yaml) {
                    as_text(&mut sink);
                }
            }
        }
        if !sink.said_anything() {
            let cause = "the file is empty, or has no board in it";
            sink.refuse(0..0, cause, "list jumps such as \"ladder 3 to 22\", one a line");
        }
    }
}

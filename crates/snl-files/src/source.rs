//! A file's bytes, and the text that they hold.

mod ods;
mod workbook;

use std::io::{self, Read};
use std::{
    path::Path,
    sync::{Arc, OnceLock},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::{Flaw, MAX_BYTES, Problem, Problems, printable::excerpt};

/// A file as it was given: text in any encoding, or an `.xlsx` or `.ods` workbook.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    bytes: Vec<u8>,
}

/// The text of a file, or of one sheet of a workbook with a tab between cells.
#[derive(Debug, Default)]
pub(crate) struct Text {
    /// What messages call it.
    pub name: String,
    /// It has `\n` for every line break.
    pub content: String,
    pub sheet: Option<String>,
    line_breaks: OnceLock<Vec<usize>>,
}

impl Source {
    /// `name` is for messages, and its ending may tell the format. Pasted text needs none.
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        Self { name: excerpt(name, 4096), bytes: bytes[..bytes.len().min(MAX_BYTES + 1)].into() }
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

    /// The file's one text, or a text for each sheet that is not empty.
    pub(crate) fn texts(&self) -> Result<Vec<Arc<Text>>, Problems> {
        let text = |name, content: &str, sheet| {
            let content = content.replace("\r\n", "\n").replace('\r', "\n");
            Arc::new(Text { name, content, sheet, line_breaks: OnceLock::new() })
        };
        if self.bytes.len() > MAX_BYTES {
            return Err(self.problem(Flaw::TooLarge { most: MAX_BYTES >> 20 }).into());
        }
        if !self.bytes.starts_with(b"PK\x03\x04") {
            let content = decode(&self.bytes).map_err(|flaw| self.problem(flaw))?;
            return Ok(vec![text(self.name.clone(), &content, None)]);
        }
        let sheets = workbook::sheets(&self.bytes).map_err(|flaw| self.problem(flaw))?;
        let several = sheets.len() > 1;
        let of_sheet = |(sheet, content): (String, String)| {
            let which = if several { format!(" [{}]", excerpt(&sheet, 40)) } else { String::new() };
            text(format!("{}{which}", self.name), &content, Some(sheet))
        };
        Ok(sheets.into_iter().map(of_sheet).collect())
    }

    /// A problem with the file as a whole.
    pub(crate) fn problem(&self, flaw: Flaw) -> Problem {
        let text = Text { name: self.name.clone(), ..Text::default() };
        Problem::at(&Arc::new(text), 0..0, flaw)
    }
}

fn decode(bytes: &[u8]) -> Result<String, Flaw> {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    };
    let is_utf_8 = Encoding::utf8_valid_up_to(bytes) == bytes.len();
    let (text, ..) = if is_utf_8 { UTF_8 } else { guess() }.decode(bytes);
    let start = text.trim_start();
    let other = [
        ("<?xml", "XML"),
        ("<!DOCTYPE", "HTML"),
        ("<html", "HTML"),
        ("%PDF", "PDF"),
        ("{\\rtf", "RTF"),
    ];
    match other.into_iter().find(|(mark, _)| start.starts_with(mark)) {
        Some((_, format)) => Err(Flaw::OtherFormat { format: format.into() }),
        None if text.contains('\0') => Err(Flaw::NotText),
        None => Ok(unfenced(&text).unwrap_or(&text).into()),
    }
}

/// What lies inside a Markdown code block, as it is copied from a chat or a web page.
fn unfenced(text: &str) -> Option<&str> {
    let (_, inside) = text.trim().strip_prefix("```")?.split_once('\n')?;
    inside.strip_suffix("```")
}

impl Text {
    /// The line, from 1, on which the byte at `offset` lies.
    pub fn line_at(&self, offset: usize) -> usize {
        let find = || self.content.match_indices('\n').map(|(at, _)| at).collect();
        self.line_breaks.get_or_init(find).partition_point(|&at| at < offset) + 1
    }

    /// The name's ending in small letters. A sheet counts as tab-separated values.
    pub fn ending(&self) -> String {
        let ending = Path::new(&self.name).extension().unwrap_or_default().to_string_lossy();
        if self.sheet.is_some() { "tsv".into() } else { ending.to_lowercase() }
    }
}

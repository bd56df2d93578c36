//! Keeps the page's `studio.d.ts` the same as the replies' types.

use std::{env, fs};

use ts_rs::{Config, TS};

use crate::files::{BoardFile, BoardRead, LabelsRead, QuestionsRead};
use crate::menus::{BoardEntry, Choices, Kind, RuleChoice, RuleValue};
use crate::preview::{Effect, Length, Preview, Review};
use crate::{Fault, setups::Described};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../snl-web/page/studio.d.ts");
const UPDATE: &str = "UPDATE_TYPES=1 cargo test -p snl-studio --lib";

/// The types of other crates.
const BORROWED: &str = "\
import type { Setup as Keys } from \"./protocol.js\";

export type Question = { text: string, answers?: string[], wrong?: string[] };

export type Setup = Keys & { columns?: number, skill?: number, language?: string, \
questions?: Question[] };

export type Picture = import(\"./base/picture.js\").Picture & \
{ heat: { highest: number, colours: string[] } | null };

export type Kit = { width_mm: number, height_mm: number, \
pages: { part: string, svg: string }[], small_labels: number[] };
";

#[test]
fn the_page_has_these_types() {
    let config = Config::new().with_large_int("number");
    let mut text = format!("// Generated from snl-studio by: {UPDATE}\n\n{BORROWED}");
    macro_rules! declare {
        ($($name:ident)*) => {$(
            text += &format!("\n{}export {}\n", $name::docs().unwrap_or_default(), $name::decl(&config));
        )*};
    }
    declare! {
        BoardEntry Choices Kind RuleChoice RuleValue Described Preview Review Length Effect Fault
        BoardRead QuestionsRead LabelsRead BoardFile
    }
    let text: String = text.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, &text).unwrap();
    }
    let kept = fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(kept == text, "studio.d.ts is stale; run: {UPDATE}");
}

//! Keeps the page's `protocol.d.ts` the same as these types.

use std::{env, fs};

use snl_core::Colour;
use strum::VariantArray;
use ts_rs::{Config, TS};

use super::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../snl-web/page/protocol.d.ts");
const UPDATE: &str = "UPDATE_TYPES=1 cargo test -p snl-room --lib typescript";

/// The engine's types, which are open to new kinds of cell.
const ENGINE: &str = "\
/** A board file's keys. */
export type Setup = { name?: string, cells: number, snakes: number[][], ladders: number[][], \
dice: string, weights?: number[], rules: Record<string, unknown>, \
labels?: Record<string, string>, [key: string]: unknown };

/** One thing that happened during a roll. */
export type RollEvent = { type: string, from?: number, to?: number, seat?: number, \
cell?: number, die?: number, steps?: number, right?: boolean, place?: number, \
[key: string]: unknown };

/** What one roll did. */
export type Roll = { seat: number, dice: number[], from: number, to: number, \
positions: number[], events: RollEvent[] };
";

fn one_of(name: &str, values: &[impl std::fmt::Display]) -> String {
    let values: Vec<_> = values.iter().map(|value| format!("\"{value}\"")).collect();
    format!("export type {name} = {};\n", values.join(" | "))
}

fn declarations() -> String {
    let config = Config::new().with_large_int("number");
    let mut text = format!(
        "// Generated from snl_room::wire by: {UPDATE}\n\n{ENGINE}\n{}\n{}",
        one_of("Colour", Colour::VARIANTS),
        one_of("Level", Level::VARIANTS)
    );
    macro_rules! declare {
        ($($name:ident)*) => {$(
            let docs = $name::docs().unwrap_or_default();
            text += &format!("\n{docs}export {}\n", $name::decl(&config));
        )*};
    }
    declare! {
        State Status Player Control Pending Form Answered UndoRequest
        Message Event EventKind Rolled Notice Presence Offers You Offer Landing
        Action Join Computer Target Seen Pick Answer Overrule Vote OwnSeat
        Play Seating ClientMessage
        Created Joined Described Chances Hint Share Refusal Code
        Report TeamReport Miss QuestionReport
    }
    text.lines().map(|line| line.trim_end().to_owned() + "\n").collect()
}

#[test]
fn the_page_has_these_types() {
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, declarations()).unwrap();
    }
    let kept = fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(kept == declarations(), "protocol.d.ts is stale; run: {UPDATE}");
}

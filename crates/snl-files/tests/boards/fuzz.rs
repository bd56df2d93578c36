//! Damaged files never panic the reader, and damage to one line never silently loses another.
//!
//! `SNL_FUZZ_CASES=3000000 cargo test --release -p snl-files fuzz` runs for longer.

use proptest::prelude::*;
use proptest::{collection::vec, sample::Index, sample::select};
use snl_core::arbitrary::seeded;
use snl_files::board::{Reading, Source};

use crate::forms::{FORMS, JUMPS};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", " ", ",", ";", "\t", "\"", "'", "#", "-", ":", "=", ".", "[", "]", "{", "}", "|", "//",
    "&a", "*a", "0", "7", "99999999999999999999", "1e9", "x", "→", "é", "İ", "５", "\u{feff}",
    "\u{1b}", "snake", "ladders", "shield", "to", "from", "top", "cells", "rows", "board",
    "rules", "name",
];

fn cases() -> u32 {
    std::env::var("SNL_FUZZ_CASES").map_or(1500, |cases| cases.parse().unwrap())
}

proptest! {
    #![proptest_config(seeded(cases()))]

    #[test]
    fn edits_never_panic((name, form) in select(FORMS), edits in vec((any::<Index>(), 0..4_usize, select(PIECES)), 1..6), unnamed: bool) {
        let mut bytes = form.as_bytes().to_vec();
        for (at, removed, piece) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), piece.bytes());
        }
        let reading = Reading::of(vec![Source::new(if unnamed { "-" } else { name }, &bytes)]);
        let problems = reading.check().err().unwrap_or_default().0;
        for problem in problems.iter().chain(reading.warnings()) {
            prop_assert!(!problem.to_string().contains(char::is_control), "{problem:?}");
        }
    }

    #[test]
    fn a_stray_line_loses_no_jump(header in select(&["", "from,to\n", "Ladders and snakes\n"][..]), at in 0..=4_usize, pieces in vec(select(PIECES), 1..5)) {
        let mut lines: Vec<String> = JUMPS.iter().map(|(from, to)| format!("{from},{to}")).collect();
        lines.insert(at, pieces.concat());
        // A second header is entitled to turn the columns round.
        prop_assume!(!pieces.contains(&"to") && !pieces.contains(&"top"));
        let text = header.to_owned() + &lines.join("\n");
        for name in ["a.csv", "-"] {
            if let Ok(setup) = crate::read(name, &text) && setup.draft().shields.is_empty() {
                prop_assert!(JUMPS.iter().all(|&jump| setup.board().jumps().any(|it| it == jump)), "{text}");
            }
        }
    }
}

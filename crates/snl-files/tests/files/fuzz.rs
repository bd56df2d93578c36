//! Damaged files never panic a reader, and no line that could be a jump goes unnoticed.
//!
//! `SNL_FUZZ_CASES=1000000 cargo test --release -p snl-files fuzz` runs for longer.

use proptest::prelude::*;
use proptest::{collection::vec, sample::Index, sample::select};
use snl_core::arbitrary::seeded;
use snl_files::{Source, labels, saved::SavedGame};

use crate::forms::{FORMS, JUMPS};
use crate::workbooks::{ODS_BOARD, ods_parts, xlsx_parts, zipped};
use crate::{cells, questions, read, reader};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", " ", ",", ";", "\t", "\"", "'", "#", "-", ":", "=", ".", "[", "]", "{", "}", "|", "//",
    "&a", "*a", "0", "7", "99999999999999999999", "2147483647", "1e9", "x", "→", "é", "İ", "５", "½",
    "\u{feff}", "\u{1b}", "\u{9b}", "snake", "ladders", "shield", "to", "from", "top", "cells",
    "rows", "board", "rules", "name", "~", "\\", "%", "<", ">", "::", "back", "ANSWER:", "A. ",
];

/// Ways to write a jump from A to B, sound and otherwise.
#[rustfmt::skip]
const JUMP_LINES: &[&str] = &[
    "A B", "A,B", "A;B", "A\tB", "A-B", "A -> B", "A to B", "A: B", "A = B", "(A, B)", "[A, B]",
    "- A: B", "  - [A, B]", "A → B", "A/B", "A..B", "A|B", "\"A\",\"B\"", "A,B,", ",A,B", "x,A,B",
    "Player goes from A to B", "Players on A go to B", "de A a B", "Von A nach B", "A then B",
    "jump A B", "portal A B", "portal,A,B", "portal: A B", "extra = \"A to B\"", "extra = [A, B]",
    "Land on A, go to B!", "Square A leads to square B", "A becomes B", "from=A to=B", "A, oops, B",
];

type Edits = Vec<(Index, usize, &'static str)>;

fn edits() -> impl Strategy<Value = Edits> {
    vec((any::<Index>(), 0..4_usize, select(PIECES)), 1..6)
}

fn edited(text: &str, edits: Edits) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (at, removed, piece) in edits {
        let at = at.index(bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + removed), piece.bytes());
    }
    bytes
}

fn boards() -> Vec<(&'static str, &'static str)> {
    FORMS.iter().copied().chain(cells::BOARDS.iter().map(|it| (it.0, it.1))).collect()
}

fn cases() -> u32 {
    std::env::var("SNL_FUZZ_CASES").map_or(600, |cases| cases.parse().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: u32::MAX, ..seeded(cases()) })]

    #[test]
    fn a_line_that_could_be_a_jump_is_used_or_refused(
        (name, form) in select(FORMS),
        line in select(JUMP_LINES),
        at: Index,
        (from, to) in select(&[(61, 73), (73, 61), (12, 19), (97, 2)][..]),
        unnamed: bool,
    ) {
        let line = line.replace('A', &from.to_string()).replace('B', &to.to_string());
        let mut lines: Vec<&str> = form.lines().collect();
        let at = at.index(lines.len() + 1);
        // Inside a quoted note it is part of the note.
        prop_assume!(lines[..at].concat().matches('"').count().is_multiple_of(2));
        lines.insert(at, &line);
        let text = lines.join("\n");
        if let Ok(setup) = read(if unnamed { "-" } else { name }, &text) {
            let jumps: Vec<_> = setup.board().jumps().collect();
            let is_jump = jumps.contains(&(from, to)) || jumps.contains(&(to, from));
            // Under the key "shields", the two numbers are used as two shields.
            prop_assert!(is_jump || setup.draft().specials.len() == 2, "{text}");
            prop_assert!(JUMPS.iter().all(|jump| jumps.contains(jump)), "{text}");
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
            if let Ok(setup) = read(name, &text) && setup.draft().specials.is_empty() {
                prop_assert!(JUMPS.iter().all(|&jump| setup.board().jumps().any(|it| it == jump)), "{text}");
            }
        }
    }

    #[test]
    fn edited_boards_never_panic((name, form) in select(boards()), edits in edits(), unnamed: bool) {
        let reader = reader(if unnamed { "-" } else { name }, edited(form, edits));
        let problems = reader.check().err().unwrap_or_default().0;
        for problem in problems.iter().chain(reader.warnings()) {
            prop_assert!(!problem.to_string().contains(char::is_control), "{problem:?}");
        }
    }

    #[test]
    fn edited_questions_and_labels_never_panic((name, form, _) in select(questions::FORMS), edits in edits()) {
        let source = Source::new(name, &edited(form, edits));
        let problems = snl_files::questions::read(source.clone()).map_or_else(|it| it.0, |it| it.left_out);
        for problem in problems.iter().chain(&labels::read(source).err().unwrap_or_default().0) {
            prop_assert!(!problem.to_string().contains(char::is_control), "{problem:?}");
        }
    }

    #[test]
    fn edited_workbooks_never_panic(is_ods: bool, part: Index, edits in edits()) {
        let mut parts = if is_ods { ods_parts(ODS_BOARD) } else { xlsx_parts(&[("One", "from|to\n5@0|46103@1\n0.5@2")]) };
        let part = part.get_mut(&mut parts);
        part.1 = String::from_utf8_lossy(&edited(&part.1, edits)).into();
        prop_assert!(!crate::summary("a", zipped(&parts)).replace('\n', "").contains(char::is_control));
    }

    #[test]
    fn edited_saved_games_never_panic(edits in edits()) {
        let read = SavedGame::read(&edited(include_str!("samples/version-2.jsonl"), edits)[..]);
        prop_assert!(read.err().is_none_or(|error| !error.to_string().contains(char::is_control)));
    }
}

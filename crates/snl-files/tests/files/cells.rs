//! Special cells, labels, sizes and included boards, as people write them.

use snl_core::{Finish, Rules};
use snl_files::{Source, board::BoardReader};

use crate::{read, reader, summary};

const SPECIAL: &str =
    "100: roll-again 5, miss-a-turn 7, move 9 -3, question 12, move 14 2, swap 22";

#[rustfmt::skip]
pub const BOARDS: &[(&str, &str, &str)] = &[
    ("a.toml", "version = 2\nmiss-a-turn = [7]\nroll-again = [5]\nswaps = [22]\nmoves = [[9, -3], [14, 2]]\nquestion-cells = [12]", SPECIAL),
    ("a.json", r#"{"missATurn": [7], "roll_again": 5, "Swaps": [22], "moves": {"9": -3, "14": 2}, "questions": [12]}"#, SPECIAL),
    ("a.csv", "7, miss a turn\n9, go back 3\n5, roll again\n14, move forward 2 spaces\n22, swap with the leader\n12, question", SPECIAL),
    ("a.csv", "Square;Action\n5;Roll again!\n7;Lose a turn\n9;Go back 3 spaces\n12;?question\n14;+2\n22;Swap places\n", SPECIAL),
    ("a.csv", "Type,Cell,Steps\nskip a turn,7,\ngo back,9,3\nmove,14,2\nroll again,5,\nswap,22,\nquiz,12,", SPECIAL),
    ("a.txt", "Miss a turn: 7\nRoll again:\n5\nSquare 9: 3 spaces back\n14 - forward to 16\nswap 22\nQuestions: 12", SPECIAL),
    ("a.yaml", "cells:\n  5: roll again\n  7: miss a turn\n  9: back 3\n  12: question\n  14: advance 2\n  22: swap", SPECIAL),
    ("a.txt", "9, go back to the start", "100: move 9 -9"),
    ("a.csv", "cell,action\n3,ladder to 22\n17,go to 4", "100: ladder 3 22, snake 17 4"),
    // Version 1 took "moves" for jumps.
    ("a.json", r#"{"version": 1, "moves": [[3, 22]]}"#, "100: ladder 3 22"),
    ("a.json", r#"{"moves": {"3": 22, "62": 19, "41": 79}}"#, "100: ladder 3 22, ladder 41 79, snake 62 19"),
    ("a.json", r#"{"moves": [{"from": 3, "to": 22}]}"#, "100: ladder 3 22"),
    ("a.json", r#"{"snakes": [[17, 4]], "moves": [{"from": 3, "to": 22}]}"#, "100: ladder 3 22, snake 17 4"),
    ("a.json", r#"{"shields": [12], "moves": [[41, 79]]}"#, "100: shield 12, ladder 41 79"),
    ("a.json", r#"{"swaps": [12], "moves": [[3, 22]]}"#, "100: move 3 22, swap 12"),
    ("a.toml", "snakes = []\nladders = []\nshields = []\nboosts = []\nmoves = [[3, 22]]", "100: move 3 22"),
    // Distances.
    ("a.csv", "Square,Action,Spaces\n9,back,3\n12,forward,2", "100: move 9 -3, move 12 2"),
    ("a.txt", "9, move 3 spaces\n19, go on 2\n34 falls to 8", "100: move 9 3, move 19 2, snake 34 8"),
    // Labels.
    ("a.toml", "[labels]\n3 = \"el gato\"\n4 = 56", r#"100: 3 "el gato", 4 "56""#),
    ("a.csv", "Cell,Word,Goes to\n3,\"cat, # 1\",22\n4,snake,", r#"100: ladder 3 22, 3 "cat, # 1", 4 "snake""#),
    ("a.txt", "Labels:\n3, el gato\n4: 7 × 8\nLadders:\n3 22", r#"100: ladder 3 22, 3 "el gato", 4 "7 × 8""#),
    ("a.csv", "from,to,label\n3,22,the long one", "100: ladder 3 22"),
    // Sizes.
    ("a.json", r#"{"rows": 2, "cols": 2, "tiles": [{"id": 1, "nextTile": 2}, {"id": 2, "nextTile": 3, "action": {"type": "LadderAction", "destinationTileId": 3}}, {"id": 3, "nextTile": 4}, {"id": 4}]}"#, "4: ladder 2 3"),
    ("a.json", r#"{"tiles": [{"id": 1}, {"id": 2}, {"id": 3}, {"id": 4}], "specialTiles": [{"id": 3, "action": {"type": "Snake", "destinationTileId": 1}}]}"#, "4: snake 3 1"),
    ("a.csv", "square,goes to\n1,\n2,4\n3,\n4,\n5,", "5: ladder 2 4"),
    ("a.json", r#"{"rows": 5, "columns": 7, "snakeHeads": [21, 33], "snakeTails": [2, 15], "ladderStarts": [6], "ladderEnds": [28]}"#, "35: ladder 6 28, snake 21 2, snake 33 15"),
    ("a.json", r#"{"size": [6, 6], "snakes": {"heads": [21, 33], "tails": [2, 15]}}"#, "36: snake 21 2, snake 33 15"),
    ("a.txt", "ROWS=5\nCOLS=5\nDICE=1d6\nSNAKES=1\n21:8\nLADDERS=1\n2:13", "25: ladder 2 13, snake 21 8"),
    ("a.yaml", "cells: 50\nsnakeCount: 1\nsnakes: {40: 3}\nmines: []", "50: snake 40 3"),
    // Others.
    ("a.csv", "from,to,isLadder\n3,22,true\n17,4,false", "100: ladder 3 22, snake 17 4"),
    ("a.txt", "Year 3/4 board\nGrades 3-5\n17 to 4", "100: snake 17 4"),
    ("a.json", r#"[{"id": 1, "x": 0, "y": 0}, {"id": 2, "to": 3}, {"id": 3}, {"id": 4}]"#, "4: ladder 2 3"),
    ("a.csv", "from,to\n5,27\n7,miss a turn\n9,go back 3", "100: ladder 5 27, miss-a-turn 7, move 9 -3"),
    ("a.txt", "Ages 5-7, 2-4 players\n5 27", "100: ladder 5 27"),
    ("a.csv", "From,To,Event,Weight\n5,27,Helped a friend,1\n34,8,Go back!,1", "100: ladder 5 27, snake 34 8"),
    ("a.json", r#"{"label": "Mine", "source": "a book", "target": "web", "skill": "easy", "jumps": [[5, 27]]}"#, "100: ladder 5 27"),
    ("a.csv", "Snake,From,To\n1,34,8\n2,93,51", "100: snake 34 8, snake 93 51"),
    ("a.txt", "L5-27,S34-8,L48-66", "100: ladder 5 27, snake 34 8, ladder 48 66"),
    ("a.csv", "Class 3A, week 14\n\nfrom,to\n5,27", "100: ladder 5 27"),
    ("a.txt", "٥ → ٢٧\n३४ ८", "100: ladder 5 27, snake 34 8"),
    ("a.toml", "board = \"demo\"\nladders = [[3, 40]]\nshields = [17]\nremove = [5, 11, 20, 54, 62]", "100: ladder 3 40, shield 17, ladder 71 91, snake 98 79"),
];

#[test]
fn each_is_read() {
    let differs = |(name, text, wanted): &(&str, &str, &str)| {
        let read = summary(name, text);
        (read != *wanted).then(|| format!("{text:?}: {read}"))
    };
    assert_eq!(BOARDS.iter().filter_map(differs).collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn dice_may_be_counted() {
    for text in ["diceCount: 2\ndiceSides: 4", "dice: {count: 2, sides: 4}", "dice: 2D4"] {
        assert_eq!(read("a.yaml", text).unwrap().draft().dice.to_string(), "2d4", "{text}");
    }
}

#[test]
fn a_size_from_outside_settles_a_doubt() {
    for text in ["size: 8\nladders: {2: 19}", "n: 64\nladders: {2: 19}", "rows: 8"] {
        let mut reader = reader("a.yaml", text);
        assert!(reader.check().is_err(), "{text}");
        reader.change(|draft| {
            draft.cells = 64;
            vec!["cells"]
        });
        assert_eq!(reader.check().unwrap().board().cells(), 64);
    }
}

#[test]
fn rules_from_outside_hold_where_the_files_are_silent() {
    let files = [("a.txt", "capture: off"), ("b.txt", "5 27")];
    let mut reader = BoardReader::of(files.map(|it| Source::new(it.0, it.1.as_bytes())).into());
    reader.under(&Rules { capture: true, finish: Finish::Bounce, ..Rules::default() });
    assert_eq!(
        *reader.check().unwrap().rules(),
        Rules { finish: Finish::Bounce, ..Rules::default() }
    );
}

#[test]
fn a_built_in_board_keeps_its_own_rules() {
    let mut reader = BoardReader::of(vec![Source::built_in("times-tables").unwrap()]);
    reader.under(&Rules::default());
    let built_in = snl_core::Draft::built_in("times-tables").unwrap().check().unwrap();
    assert_eq!(
        serde_json::json!(reader.check().unwrap().draft()),
        serde_json::json!(built_in.draft())
    );
}

#[test]
fn a_kind_that_is_lacking_is_named_once() {
    let tile = |id| format!(r#"{{"id": {id}, "action": {{"type": "trapdoor"}}}}"#);
    let tiles = format!("[{}]", (1..30).map(tile).collect::<Vec<_>>().join(","));
    let rows: String = (1..30).map(|cell| format!("trapdoor,{cell},40\n")).collect();
    let xml = format!("<board>\n{}</board>", "<snake from=\"34\" to=\"8\"/>\n".repeat(25));
    for (name, text) in [
        ("a.json", tiles),
        ("a.csv", format!("type,from,to\n{rows}")),
        ("a.txt", rows),
        ("a.txt", xml),
    ] {
        let problems = read(name, &text).unwrap_err();
        assert_eq!(problems.0.len(), 1, "{problems}");
        assert!(
            ["trapdoor", "XML"].iter().any(|it| problems.to_string().contains(it)),
            "{problems}"
        );
    }
}

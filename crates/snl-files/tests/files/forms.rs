//! One board, written in every way that people write it.

use snl_files::{Source, board::BoardReader};

use snl_core::{BOOST, SHIELD};

use crate::read;

pub const JUMPS: [(u16, u16); 4] = [(5, 27), (34, 8), (48, 66), (93, 51)];

#[rustfmt::skip]
pub const FORMS: &[(&str, &str)] = &[
    ("a.toml", "snakes = [[34, 8], [93, 51]]\nladders = [[5, 27], [48, 66]]\n"),
    ("a.toml", "[ladders]\n5 = 27\n48 = 66\n[snakes]\n34 = 8\n93 = 51\n"),
    ("a.toml", "[[snake]]\nhead = 34\ntail = 8\n[[snake]]\nhead = 93\ntail = 51\n[board]\nsize = \"10x10\"\njumps = [\"5-27\", \"48-66\"]\n"),
    ("a.json", r#"{"size": 100.0, "snakes": [[34, 8.0], [93, 51]], "ladders": [["5", "27"], [48, 66]]}"#),
    ("a.json", "{\n\t\"LADDERS\":{\"5\":\"27\",\"48\":\"66\"},\n\t\"Snakes\":{\"34\":8,\"93\":51},\"name\":\"\\ud83d\\udc0d \\/\"\n}"),
    ("a.json", r#"{"author": "Class 3", "totalCells": "100", "chutes": [{"tail": 8, "head": 34}, {"start": 93, "end": 51, "colour": "red"}], "ladders": [{"top": 27, "bottom": 5}, {"from": 48, "to": 66}]}"#),
    ("a.json", r#"{"width": 10, "height": 10, "jumps": [{"type": "Ladder", "from": 5, "to": 27}, {"from": 34, "to": 8}, ["ladder", 48, 66], [93, 51]]}"#),
    ("a.json", r#"{"5": 27, "34": 8, "48": 66, "93": 51}"#),
    ("a.json", "[[5, 27], [34, 8], [48, 66], [93, 51]]"),
    ("a.yaml", "---\nboard_size: 100 # usual\nchutes:\n  34: 8\n  93: 51\nladders:\n  - [5, 27]\n  - from: 48\n    to: 66\nshields:\n"),
    ("a.yml", "snakes:\n  - 34: 8\n  - 93 -> 51\nladders: {5: 27, 48: 66}\nplayers: [Ann, Bo]\n"),
    ("a.csv", "5,27\n48,66\n34,8\n93,51"),
    ("a.csv", "5.0E+00,2.7E+01\n48,66\n34,8\n93,51"),
    ("a.json", "// Picnic\n{\n  // \"snakes\": [[9, 2]],\n  \"jumps\": [[5, 27], [34, 8], [48, 66], [93, 51]],\n}"),
    ("a.csv", "To,From\n27,5\n66,48\n8,34\n51,93\n"),
    ("a.csv", "Room 12, autumn 2026;;\n;;\nKind;Start;End\nLADDER;5;27\n;;\nladder; 48 ;66\nSnake;34,0;8,0\nchute;93;51\n"),
    ("a.csv", "sep=;\n\"id\";\"end square\";\"note\";\"start square\"\n1;\"27\";\"a; b\nc 1 2\";\"5\"\n2;66;;48\n3;8;;34\n4;51.00;;93\n"),
    ("a.csv", "Snake head,Snake tail,,Ladder top,Ladder bottom\n34,8,,27,5\n93,51,,,\n,,,66,48\n"),
    ("a.csv", "Snakes,,,Ladders,\nfrom,to,,from,to\n34,8,,5,27\n93,51,,48,66\n"),
    ("a.csv", "Snakes,\ntop,bottom\n34,8\n93,51\n,\nLadders,\ntop,bottom\n27,5\n66,48\n"),
    ("a.csv", "L,5,27\n48,66,ladder\nS,34,8\nsnake,93,51,,\n"),
    ("a.tsv", "#\tfrom\tto\n1\t5\t27\n2\t48\t66\n3\t34\t8\n4\t93\t51\n"),
    ("a.md", "| to | from |\n|---|---|\n| 27 | 5 |\n| 66 | 48 |\n| 8 | 34 |\n| 51 | 93 |\n"),
    ("a.txt", "# to from\n27 5\n66  48\n8 34\n51 93\n"),
    ("a.txt", "# Picnic, 2 to 4 players\nSnakes:\n34 → 8\n93 to 51\n\nLadders:\n5-27\n48 -> 66 # the long one\n"),
    ("a.txt", "Picnic board, ages 4 to 8\n2026-12-24\n100 squares\nLadders (2):\n1. 5 – 27\n2) 48=>66\nSnakes\n- 34 down to 8\n* Snake #2: from 93 to 51\n"),
    ("a.txt", "Snakes and Ladders\nsnakes: 34-8, 93-51\nladders: (5, 27) (48, 66)\n"),
    ("a.txt", "５→２７\n４８，６６\n34\u{a0}8\n93|51\n"),
    ("a.txt", "2\n34 8\n93 51\n2\n5 27\n48 66\n3\nAnn\nBo\nCy\n"),
    ("a.txt", "100\n2\n5 27\n48 66\n2\n34 8\n93 51\n"),
    ("a.txt", "100\n5 27\n48 66\n34 8\n93 51\n"),
    ("a.txt", "10x10\nSnake # 1: 34 to 8\nSnake #2: 93 to 51\n#60 40\nLadder # 1: 5 to 27\nLadders # the good part\n48 66\n"),
    ("a.csv", "No.,Snake high,Snake low,Snake length,Ladder lower,Ladder upper\n1,34,8,26,5,27\n2,93,51,42,48,66\n"),
    ("a.csv", ",from,to,points\n0,5,27,3\n1,48,66,3\n2,34,8,0\n3,93,51,0\n"),
    ("a.json", r#"{"snakes": [[34, 8], [93, 51]], "game": {"size": 100, "ladders": [[5, 27], [48, 66]]}}"#),
    ("a.yaml", "snakes: {34:8, 93: 51}\nladders: {5:27, 48:66}\ncellSize: 40\n"),
    ("a.txt", "size: 100 squares\nsnakes:\n  - head: 34\n    tail: 8\n  - head: 93\n    tail: 51\nladders:\n  - top: 27\n    bottom: 5\n  - top: 66\n    bottom: 48\n"),
    ("a.txt", "Snakes and Ladders 1-100\nYear 2 Week 5\n2-4 players\nList of snakes:\n34 8\n93 51\n# Ladders\n5 climbs up to 27\n48 66\n"),
    ("a.csv", "Snakes and Ladders,,\nCategory,Top,Bottom\nSnake,34,8\nSnake,93,51\nLadder,27,5\nLadder,66,48\n"),
    ("a.csv", "Snake's start,To,Foot of ladder,Ladder's top\n34,8,5,27\n93,51,48,66\n"),
    ("a.csv", "Goes to,Starting square\n8,34\n51,93\n27,5\n66,48\n"),
    ("a.conf", "# LADDER=2,99 was too kind\nSIZE=100\nLADDER=5,27\nLADDER=48,66\nSNAKE=34,8\nSNAKE=93,51\n"),
    ("a.ini", "[snakes]\n34=8\n93=51\n; a remark\n[ladders]\n5=27\n48=66\n"),
];

#[track_caller]
fn assert_reads(name: &str, bytes: &[u8], form: &str) {
    let setup =
        read(name, bytes).unwrap_or_else(|problems| panic!("{problems}\nin {name}:\n{form}"));
    assert_eq!(
        (setup.board().cells(), setup.board().jumps().collect()),
        (100, JUMPS.to_vec()),
        "{form}"
    );
}

#[test]
fn every_form_gives_the_board_however_it_is_saved() {
    for (name, form) in FORMS {
        for text in [
            form.to_string(),
            form.replace('\n', "\r\n"),
            form.replace('\n', "\r"),
            format!("\n\n{form}\n \n"),
        ] {
            let marked = format!("\u{feff}{text}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
                assert_reads(name, bytes, &text);
                assert_reads(&name.to_uppercase(), bytes, &text);
                assert_reads("standard input", bytes, &text);
            }
        }
    }
}

#[test]
fn a_windows_code_page_is_read() {
    let text = b"F\xeate de l'\xe9cole\nLadders\n\x95 5 \x96 27\n48 66\nSnakes\n34 8\n93 51";
    assert_reads("a.txt", text, "");
    assert_eq!(read("a.txt", text).unwrap().name(), Some("Fête de l'école"));
}

#[test]
fn a_file_name_tells_which_end_is_which() {
    let sources = |snakes: &str| {
        vec![
            Source::new("my-snakes.csv", snakes.as_bytes()),
            Source::new("ladders.csv", b"top,bottom\n27,5\n66,48"),
        ]
    };
    let setup = BoardReader::of(sources("top,bottom\n34,8\n93,51")).check().unwrap();
    assert_eq!(setup.board().jumps().collect::<Vec<_>>(), JUMPS);
    assert!(BoardReader::of(sources("8,34")).check().unwrap_err().to_string().contains("goes up"));
}

#[test]
fn a_harmless_unknown_key_is_only_a_warning() {
    let reading =
        BoardReader::of(vec![Source::new("a.toml", b"theme = \"sea\"\nladders = [[5, 27]]")]);
    assert!(reading.check().is_ok() && !reading.gives_size());
    assert!(reading.warnings()[0].to_string().contains("line 1: the key \"theme\""));
}

#[test]
fn typed_settings_and_power_ups() {
    let setup = read(
        "a.txt",
        "Board size: 8x8\ndice: 2d6\nfinish = Bounce\nShields:\n12, 45\nboost 30\nladder 5 27",
    )
    .unwrap();
    let draft = setup.draft();
    assert_eq!(
        (draft.cells, draft.dice.count, draft.rules.finish),
        (64, 2, snl_core::Finish::Bounce)
    );
    assert_eq!(draft.specials, [SHIELD.on(12, 0), BOOST.on(30, 0), SHIELD.on(45, 0)]);
    assert_eq!(draft.ladders, [(5, 27)]);
}

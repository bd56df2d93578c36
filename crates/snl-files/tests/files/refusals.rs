//! Files that must be refused, and what the message must name.

use snl_files::MAX_BYTES;

use crate::read;

#[rustfmt::skip]
const REFUSED: &[(&str, &str, &[&str])] = &[
    // What the checker finds.
    ("a.toml", "ladders = [[33, 70]]\nsnakes = [[33, 9]]", &["cell 33", "line 1"]),
    ("a.toml", "ladders = [[80, 140]]\nsnakes = [[100, 6], [12, 44]]", &["140", "100", "44"]),
    ("a.toml", "ladders = [[8, 26]]\nsnakes = [[26, 8]]", &["loop", "8", "26"]),
    ("a.txt", "cells: 30\n12-2\n13-2\n14-2\n15-2\n16-2\n17-2", &["never finish"]),
    ("a.txt", "cells: 30\n1-25\n12-8\n13-8\n14-8\n15-8\n16-8\n17-8", &["never finish"]),
    ("a.yaml", "size: 8\nladders:\n  2: 19", &["8 cells", "19"]),
    // Keys.
    ("a.json", r#"{"snakes": {"55": 4, "55": 9}}"#, &["55"]),
    ("a.toml", "laders = [[5, 27]]\nsnakes = [[34, 8]]", &["laders", "ladders?"]),
    ("a.toml", "cels = 64\nsnakes = [[34, 8]]", &["cels", "cells?"]),
    ("a.toml", "snakes = [[34, 8]]\n[rules]\ncaptrue = true\nspeed = 2", &["captrue", "speed"]),
    ("a.toml", "[rules]\nfinish = \"exact\"\nsnakes = [[34, 8]]", &["snakes", "above"]),
    ("a.toml", "portals = [[5, 27]]", &["portals"]),
    ("a.toml", "cells = 50\nextra = \"5 to 27\"", &["extra"]),
    ("a.toml", "version = 3\nwormholes = [[5, 27]]", &["newer"]),
    ("a.toml", "cells = 50\nrows = 8\ncolumns = 8", &["8 rows"]),
    ("a.toml", "rows = 8\nladders = [[5, 27]]", &["rows, 8"]),
    ("a.toml", "ladders = [5, 27, 48, 66]", &["5, 27, 48, 66"]),
    ("a.toml", "ladders = [[5.5, 27]]", &["5.5"]),
    ("a.json", r#"{"ladders": [{"from": 5}]}"#, &["5"]),
    ("a.json", r#"{"jumps": [{"type": "portal", "from": 5, "to": 27}]}"#, &["portal"]),
    ("a.json", "{/* \"snakes\": [[34, 8]], */\n\"ladders\": [[5, 27]]}", &["line 1"]),
    ("a.json", r#"{"ladders": [[5, 27], [48"#, &["not valid"]),
    ("a.json", r#"{"snakes": {"heads": [93, 34], "tails": [51]}}"#, &["34"]),
    ("a.json", r#"{"moves": [[3, 22]]}"#, &["from 3 to 22", "forward by 22"]),
    ("a.json", r#"{"ladders": [[5, 27]], "extraTurnOnSix": true}"#, &["extraTurnOnSix"]),
    ("a.json", r#"{"tiles": [{"id": 1, "next": 2}, {"id": 2, "next": 9}]}"#, &["2, 9"]),
    ("a.yaml", "game:
  boardSize: 12
  snakeCount: 4", &["snakeCount: 4"]),
    ("a.txt", "dice=6
5 27", &["1d6"]),
    ("a.toml", "board = \"classic\"
remove = [29]", &["29"]),
    ("a.toml", "[[questions]]
text = \"Why?\"
options = [1, 2]", &["options"]),
    ("a.json", r#"{"snakes": [[34, 8]], "game": [{"ladders": [[5, 27]]}]}"#, &["game"]),
    ("a.json", r#"{"snakes": [[17, 4]], "moves": [[3, 22]]}"#, &["from 3 to 22", "forward by 22"]),
    ("a.toml", "board = \"demo\"\nmoves = [[30, 44]]", &["from 30 to 44"]),
    ("a.json", r#"{"snakes": [{"from": [3, 1], "to": [1, 0]}]}"#, &["3 1"]),
    ("a.json", r#"{"snakes": [[17, 4]], "levelSize": 50}"#, &["50 cells"]),
    // What a cell does, in a column that is not known.
    ("a.csv", "Square,Label,Ziel\n9,cat,30", &["Ziel"]),
    ("a.csv", "Square,Label,Notes\n9,cat,miss a turn", &["miss a turn", "action"]),
    ("a.csv", "Square,Word,Description\n9,cat,go to 30", &["go to 30"]),
    ("a.json", r#"[{"id": 1}, {"id": 2, "warp": 3}, {"id": 3}]"#, &["warp"]),
    ("a.json", r#"[{"id": 1}, {"id": 2, "skipTurn": true}, {"id": 3}]"#, &["true"]),
    // Distances and cells that would pass for jumps.
    ("a.csv", "9,go 3 spaces", &["go 3 spaces"]),
    ("a.csv", "19,drop 3", &["drop 3"]),
    ("a.csv", "Square,Go back\n9,3", &["Go back"]),
    ("a.txt", "Quiz\n17 4\n3 22", &["3 22"]),
    // Columns.
    ("a.csv", "From,To,From.1,To.1\n34,8,5,27", &["From.1"]),
    ("a.csv", "from,to,von,nach\n34,8,5,27", &["nach"]),
    ("a.csv", "from,to,Board size\n34,8,64", &["Board size"]),
    ("a.csv", "Destination,Landing square\n8,34\n27,5", &["Destination", "from and to"]),
    ("a.csv", "Square;Action
5;22", &["5, 22"]),
    ("a.csv", "Square;Text
5;Miss a turn", &["a label, or what the cell does"]),
    ("a.csv", "Square;Goes to
5;27
48;", &["48"]),
    ("a.csv", "Snakes,Ladders\n34,5\n93,48", &["Snakes,Ladders"]),
    ("a.txt", "Ziel Start\n8 34", &["Ziel Start"]),
    ("a.csv", "#,From,To\n#1,34,8\n2,5,27", &["#1,34,8", "comment"]),
    ("snakes/board.csv", "Top,Bottom\n34,8", &["a snake or a ladder"]),
    ("snakes.csv", "Top,Bottom\n34,8", &["a snake or a ladder", "type"]),
    ("a.csv", "Type,Top,Bottom\nSnakes,34,8\n,93,51", &["line 3", "a snake or a ladder"]),
    ("a.csv", "Snakes,,,Ladders,\nHead,Tail,,Head,Tail\n34,8,,27,5", &["a snake or a ladder"]),
    // A size that would be passed over.
    ("a.txt", "Picnic board (64 squares)\n34 8", &["64 cells"]),
    ("a.csv", "8x8 board,\nfrom,to\n34,8", &["64 cells"]),
    ("a.txt", "Snakes and Ladders 1-50\n34 8", &["50 cells"]),
    ("a.json", r#"{"grid": 8, "snakes": [[34, 8]]}"#, &["side", "64"]),
    ("a.txt", "64 2\n34 8\n5 27", &["64 2"]),
    ("a.json", r#"{"n": 45, "snakes": [[34, 8]]}"#, &["45 cells"]),
    ("a.txt", "5 8\n4 19\n34 8", &["\"5 8\"", "40"]),
    ("a.txt", "7 9\n\nL 4 19\nS 25 9", &["\"7 9\"", "63"]),
    // Lines.
    ("a.txt", "Player falls from 44 to 25\n5 27", &["44 to 25"]),
    ("a.csv", "Von 44 nach 25\nfrom,to\n5,27", &["44 nach 25"]),
    ("a.csv", "Ladders\n19-Apr\n48-66", &["19-Apr", "date"]),
    ("a.csv", "Apr-66\n48-66", &["Apr-66", "date"]),
    ("a.txt", "5 27\nThe other is on 48", &["48"]),
    ("a.txt", "5 27\nMines\n12 45", &["Mines"]),
    ("a.txt", "5 27\n7, miss 2 turns", &["miss 2 turns"]),
    ("a.csv", "type,from,to\nladder,5,27\nTotal,5,27", &["Total"]),
    ("a.csv", "5,27\n34,8\nTotal,39,35", &["Total"]),
    ("a.yaml", "12 19 author: Ann\nsnakes: {34: 8}", &["12 19"]),
    ("a.csv", "5/27/2026\n34-8", &["5/27/2026", "date"]),
    ("a.txt", "Roll 2 dice\n34 8", &["2 dice"]),
    ("a.txt", "First to 50 wins\n34 8", &["50 cells"]),
    ("a.txt", "34 8\nAuthor: Ann, ladders: 5-27", &["5-27"]),
    ("a.txt", "27 from 5", &["27 from 5"]),
    ("a.xml", "<?xml version=\"1.0\"?><board/>", &["XML is"]),
    ("a.txt", "34 to 8 player goes back\n5 to 27", &["34 to 8"]),
    ("a.txt", "Snakes:\nHead: 34\nTail: 8\nLadders:\n5 to 27", &["Head: 34"]),
    ("a.txt", "Square 5: go up 22", &["go up 22"]),
    ("a.txt", "2 1\n5 27\n48 66\n34 8", &["2 1", "count"]),
    ("a.txt", "", &["empty"]),
    ("a.txt", "# only a remark\n", &["empty"]),
    ("a.txt", "4\n34 8\n93 51\n1\n5 27", &["4 stands alone"]),
    ("a.txt", "2\n8 34\n51 93\n2\n5 27\n48 66", &["goes up"]),
    ("a.csv", "from,to\n5,27\n48,\n34,8", &["48", "line 3"]),
    ("a.csv", "from,to\n5,27\n,48\n34,8", &["48"]),
    ("a.csv", "99,\n5,27", &["99"]),
    ("a.csv", "5,27\n1\n34,8", &["1 stands alone"]),
    ("a.csv", "from,to\n5,27\n48,#REF!", &["48"]),
    ("a.csv", "from,to\n5,27,48,66", &["48"]),
    ("a.csv", "from,to,note\n5,27,\"open\n48,66,\n34,8,", &["quote"]),
    ("a.csv", "to,from\n27,5\n48 66", &["48 66"]),
    ("a.csv", "3,0;22,0", &["3,0"]),
    ("a.csv", "from,to\n1.000,27", &["1.000"]),
    ("a.ini", "LADDER=5,27\n;SNAKE=34,8", &["comment"]),
    ("a.csv", "NaN,27\n34,8", &["NaN"]),
    ("a.txt", "five -> 27\n34,8", &["five"]),
    ("a.txt", "34,-8", &["34,-8"]),
    ("a.txt", "34 -8", &["34 -8"]),
    ("a.txt", "5 +27", &["5 +27"]),
    ("a.txt", "8 <- 34", &["8 <- 34"]),
    ("a.txt", "5 27 48", &["5 27 48"]),
    ("a.txt", "snek 34 8\n5 27", &["snek"]),
    ("a.txt", "5 27\n4B 66", &["4B"]),
    ("a.txt", "5 27\nsnake from nine to two", &["nine"]),
    ("a.txt", "5 27\nSheilds\n12 45", &["Sheilds"]),
    ("a.txt", "5 27\nPortals:\n12 45", &["Portals"]),
    ("a.txt", "Snakes:\n8 34", &["goes up"]),
    ("a.txt", "cells: 50\ncells: 60", &["twice"]),
    ("a.xlsx", "PK\u{3}\u{4}\0\0", &["not text", "CSV"]),
];

#[test]
fn each_is_refused_by_name() {
    let wrong = REFUSED.iter().filter_map(|(name, text, words)| {
        let message =
            read(name, text).map_or_else(|it| it.to_string(), |it| format!("{:?}", it.draft()));
        (read(name, text).is_ok() || !words.iter().all(|word| message.contains(word)))
            .then(|| format!("{text:?}: {message}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn size_and_nesting_have_limits() {
    assert!(
        read("a.csv", vec![b'\n'; MAX_BYTES + 1]).unwrap_err().to_string().contains("over 4 MiB")
    );
    assert!(crate::summary("a.csv", "# a\n".repeat(50_001)).contains("over 50000 lines"));
    let bomb: String =
        (1..30).map(|n| format!("k{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    for (name, text) in [
        ("a.json", "[".repeat(100_000)),
        ("a.json", "[".repeat(20) + &"]".repeat(20)),
        ("a.toml", format!("snakes = {}", "[".repeat(100_000))),
        ("a.toml", format!("snakes = {}{}", "[".repeat(20), "]".repeat(20))),
        ("a.toml", "a.".repeat(100_000) + "a = 1"),
        ("a.yaml", "- ".repeat(100_000)),
        ("a.yaml", format!("k0: &a0 [1, 2]\n{bomb}")),
    ] {
        assert!(read(name, &text).is_err() && read("a", &text).is_err(), "{}", &text[..30]);
    }
}

//! Every command that reads or writes a file, on the worst files, with little memory and time.

use std::fs::{self, File};

use crate::Folder;

/// 1 GiB of address space, and ten seconds of processor time.
const CAPS: &str = "ulimit -v 1048576; ulimit -t 10";

const READERS: [&str; 10] = [
    "play --auto FILE",
    "check FILE",
    "odds FILE",
    "simulate FILE",
    "print -o out.svg FILE",
    "resume --auto FILE",
    "replay FILE",
    "verify FILE",
    "join http://SERVER/g/x --ca FILE",
    "serve --bind 127.0.0.1:0 --database FILE",
];

#[test]
fn every_command_refuses_every_bad_file() {
    let deep = |open: &str| open.repeat(200_000);
    let laughs = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9)));
    let folder = Folder::with(&[
        ("empty", ""),
        ("deep.json", &format!("{{\"snakes\":{}", deep("["))),
        ("deep.toml", &format!("snakes = {}", deep("["))),
        ("deep.yaml", &format!("snakes: {}", deep("{a: "))),
        ("aliases.yaml", &format!("a0: &a0 [1, 2]\n{}", laughs.collect::<String>())),
        ("hashes.txt", &deep("1#")),
        ("wide.csv", &format!("{}\n{}", "from,to,".repeat(60_000), "5,27,".repeat(60_000))),
        ("cut.json", "{\"cells\": 100, \"snakes\": [[16, 6], [47, 2"),
        ("cut.toml", "cells = 100\nsnakes = [[16, 6], [47, 2"),
        ("cut.csv", "from,to\n16,6\n47,"),
        ("cut.jsonl", &include_str!("samples/version-1.jsonl")[..200]),
    ]);
    let binary: Vec<u8> = (0..50_000_u32).map(|n| (n.wrapping_mul(n) >> 3) as u8).collect();
    fs::write(folder.path("binary"), binary).unwrap();
    File::create(folder.path("huge")).unwrap().set_len(8 << 30).unwrap();
    fs::create_dir(folder.path("folder")).unwrap();

    let present = fs::read_dir(folder.path("")).unwrap().map(|it| it.unwrap().file_name());
    let mut files: Vec<String> = present.map(|name| name.into_string().unwrap()).collect();
    files.extend(["no/such/file", "/dev/zero"].map(String::from));
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let readers = READERS.map(|it| it.replace("SERVER", &server.local_addr().unwrap().to_string()));
    for file in &files {
        for words in &readers {
            // An empty file is how a SQLite database begins.
            if !(words.starts_with("serve") && file == "empty") {
                folder.snl_under(CAPS, &words.replace("FILE", file)).refused(1, &[file]);
            }
        }
    }
    assert!(!folder.path("out.svg").exists());
    assert_eq!(folder.read("cut.csv"), "from,to\n16,6\n47,");
}

#[test]
fn every_command_refuses_an_output_that_it_cannot_or_must_not_write() {
    for (words, kept) in [
        ("check classic -o", "kept.toml"),
        ("design --seed 1 -o", "kept.toml"),
        ("print -o", "kept.svg"),
        ("play --auto --save", "kept.jsonl"),
    ] {
        let folder = Folder::with(&[(kept, "precious")]);
        fs::create_dir(folder.path(&format!("folder-{kept}"))).unwrap();
        for (limit, target, reason) in [
            (CAPS, kept.to_owned(), "--force"),
            (CAPS, format!("folder-{kept} --force"), "is a folder"),
            (CAPS, format!("missing/{kept}"), "create its folder"),
            (CAPS, format!("{kept}/{kept}"), "cannot write"),
            ("ulimit -f 0", format!("{kept} --force"), "free some space"),
        ] {
            folder.snl_under(limit, &format!("{words} {target}")).refused(1, &[reason]);
        }
        assert_eq!(folder.read(kept), "precious");
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2, "{words} left a file");
    }
}

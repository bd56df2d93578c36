//! Every command, as a whole process.

use std::fs;

use anyhow::Result;
use snl_files::board::{self, Format};

use crate::measure::{header, process, row, snl, time_and_memory};
use crate::{boards, http::Server};

const COMMANDS: [&str; 30] = [
    "check b.toml",
    "check b.json",
    "check b.csv",
    "play b.toml --auto --seed 1",
    "play b.toml --auto --seed 1 --json --save game --force",
    "resume game --auto",
    "replay game --json",
    "verify online",
    "odds b.toml",
    "odds b.toml --csv distribution",
    "odds b.toml --csv cells",
    "odds b.toml --extra-roll six",
    "odds b.toml --capture",
    "odds b.toml --ask jumps",
    "odds b.toml --dice 2d6 --pick-die",
    "odds b.toml --players 8 --until all",
    "odds b.toml --at 5,20 --within 9 --plot b.svg --force",
    "odds special.toml",
    "odds b.toml --csv textbook",
    "compare b.toml b.json",
    "odds b.toml --fraction",
    "odds b.toml --effects",
    "simulate b.toml --games 100000 --seed 1",
    "simulate special.toml --games 10000 --seed 1",
    "simulate b.toml --games 10000 --seed 1 --csv games",
    "design b.toml --rounds ROUNDS --seed 1",
    "design --cells CELLS --rounds ROUNDS --seed 1",
    "print b.toml -o b.svg --force",
    "print b.toml -o b.pdf --force",
    "print b.toml -o b.png --force",
];

pub fn run() -> Result<()> {
    header(&["On the classic board", "Whole process"]);
    for words in ["boards", "check classic", "odds", "play --auto"] {
        row(&format!("`snl {words}`"), [time_and_memory(process(snl().args(words.split(' ')))?)]);
    }

    let (server, mut folders) = (Server::start()?, Vec::new());
    for cells in boards::SIZES {
        let (folder, draft) = (tempfile::tempdir()?, boards::of_size(cells));
        for (name, format) in
            [("b.toml", Format::Toml), ("b.json", Format::Json), ("b.csv", Format::Csv)]
        {
            fs::write(folder.path().join(name), board::write(&draft, format)?)?;
        }
        let special = board::write(&boards::with_every_kind(draft.clone()), Format::Toml)?;
        fs::write(folder.path().join("special.toml"), special)?;
        fs::write(folder.path().join("online"), server.finished_record(&draft)?)?;
        folders.push((cells, folder));
    }
    drop(server);

    boards::size_header("Command");
    for words in COMMANDS {
        let timed = folders.iter().map(|(cells, folder)| {
            let words = words
                .replace("CELLS", &cells.to_string())
                .replace("ROUNDS", &(cells / 4).to_string());
            process(snl().args(words.split(' ')).current_dir(folder))
                .map_or("refused".into(), time_and_memory)
        });
        row(&format!("`{words}`"), timed);
    }
    Ok(())
}

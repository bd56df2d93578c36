//! The exact mean and distribution, beside numpy and scipy.

use std::fs;

use anyhow::Result;
use snl_core::{Draft, Players};
use snl_files::board::{self, Format};
use snl_odds::Odds;

use crate::measure::{best, header, process, ratio, row, snl, time, time_and_memory};
use crate::{boards, peers::Peers};

pub fn run(peers: Option<&Peers>) -> Result<()> {
    header(&["Board", "snl", "`exact.py`, inside its process", "Times its speed"]);
    let report = |name: &str, ours: String, seconds, theirs: Option<f64>| {
        row(name, [ours, theirs.map(time).unwrap_or_default(), ratio(theirs, Some(seconds))]);
    };

    let players = Players::numbered(2)?;
    let solve = |draft: &Draft| {
        let odds =
            Odds::new(&draft.check().expect("a legal board"), &players).expect("a solvable one");
        (odds.solo.summary(), odds.rounds.summary())
    };
    let seconds = best(|| solve(&Draft::classic()));
    let theirs =
        peers.map(|peers| peers.exact(&["dense"], &peers.board("mb-100.txt"))).transpose()?;
    report("Classic, library call", time(seconds), seconds, theirs);
    let hard =
        (8..100).filter(|cell| cell % 6 != 1).fold(Draft::new(100), |it, head| it.snake(head, 1));
    let seconds = best(|| solve(&hard));
    report("10^13 turns, library call", time(seconds), seconds, None);

    let folder = tempfile::tempdir()?;
    let mut files = Vec::new();
    // With jumps of any length, a direct sparse solve takes scipy far longer than iterating.
    for (jumps, kind, reach, method) in [
        ("jumps of any length", "any", 10_000, "bicgstab"),
        ("jumps up to 30", "short", 30, "sparse"),
    ] {
        files.extend(peers.map(|it| {
            (format!("the peers', {jumps}"), it.board(&format!("{kind}-10000")), method)
        }));
        let (draft, path) = (boards::random(10_000, reach, 5), folder.path().join(kind));
        let pairs =
            draft.snakes.iter().chain(&draft.ladders).map(|(from, to)| format!("{from} {to}\n"));
        fs::write(path.with_extension("txt"), format!("10000\n{}", pairs.collect::<String>()))?;
        fs::write(path.with_extension("toml"), board::write(&draft, Format::Toml)?)?;
        files.push((format!("another, {jumps}"), path, method));
    }
    for (name, path, method) in files {
        let ours = process(snl().arg("odds").arg(path.with_extension("toml")))?;
        let theirs =
            peers.map(|peers| peers.exact(&[method], &path.with_extension("txt"))).transpose()?;
        report(
            &format!("10,000 cells, {name}; whole process"),
            time_and_memory(ours),
            ours.0,
            theirs,
        );
    }
    Ok(())
}

use serde_json::json;

use crate::{Folder, snl};

#[test]
fn odds_have_the_documented_form() {
    let odds = snl("odds --json --fraction --effects").json();
    assert_eq!(
        [&odds["exact"], &odds["fewest_rolls"], &odds["solo"]["median"], &odds["rounds"]["p99"]],
        [&json!(true), &json!(7), &json!(32), &json!(72)]
    );
    assert!(odds["solo"]["mean"].to_string().starts_with("39.2251223082"));
    assert!(odds["solo"]["mean_fraction"].as_str().unwrap().starts_with("2258375825"));
    assert_eq!(odds["effects"].as_array().unwrap().len(), 19);
}

#[test]
fn odds_for_people() {
    insta::assert_snapshot!(snl("odds --players Ann,美咲 --effects").done());
}

#[test]
fn estimates_are_labelled_with_their_error() {
    let odds = snl("odds --capture --players 6 --json").json();
    assert_eq!((&odds["exact"], odds["win_95"].as_array().unwrap().len()), (&json!(false), 6));
    assert!(snl("odds --capture --players 6").done().contains("estimates"));
}

#[test]
fn tables_add_up() {
    let table = |name| -> Vec<Vec<f64>> {
        let text = snl(&format!("odds --csv {name}")).done();
        text.lines()
            .skip(1)
            .map(|row| row.split(',').map(|it| it.parse().unwrap_or(f64::NAN)).collect())
            .collect()
    };
    let mean: f64 = table("distribution").iter().map(|row| row[0] * row[1]).sum();
    assert!((mean - 39.225122308).abs() < 1e-8, "{mean}");
    assert!((table("cells")[0][2] - mean).abs() < 1e-8);
    let matrix = table("matrix");
    assert_eq!((matrix.len(), matrix[0].len()), (82, 83));
    assert!(matrix.iter().all(|row| (row[1..].iter().sum::<f64>() - 1.0).abs() < 1e-12));
}

#[test]
fn the_matrix_says_what_it_is_and_the_textbook_one_has_every_cell() {
    let said = snl("odds --csv matrix --extra-roll six --capture").err;
    assert!(
        ["one roll", "--csv textbook", "captures"].iter().all(|it| said.contains(it)),
        "{said}"
    );
    let textbook = snl("odds --csv textbook --extra-roll six").done();
    assert_eq!(textbook.lines().map(|row| row.split(',').count()).collect::<Vec<_>>(), [102; 102]);
    snl("odds --csv textbook --capture").refused(1, &["no textbook matrix", "--players 1"]);
    snl("odds powers --csv textbook").refused(1, &["no textbook matrix", "--csv matrix"]);

    let effects = snl("odds --effects --csv").done();
    assert!(effects.starts_with("kind,from,to,times_taken,turns_added\n"));
    assert_eq!((effects.lines().count(), &effects), (20, &snl("odds --csv effects").done()));
}

#[test]
fn odds_from_cells_and_from_a_saved_game() {
    let odds = snl("odds --at 99,99 --within 1 --json").json();
    for (figure, known) in [
        (&odds["win"][0], 6.0 / 11.0),
        (&odds["within"], 11.0 / 36.0),
        (&odds["turns"]["mean"], 6.0),
    ] {
        assert!((figure.as_f64().unwrap() - known).abs() < 1e-12, "{odds}");
    }
    snl("odds --at 1,2 --players 3").refused(1, &["2 cells", "3 players"]);
    snl("odds --at 5,100").refused(1, &["100"]);

    // The first player climbs to 38, and the second is to roll.
    let folder = Folder::with(&[]);
    folder.snl("play --rolls 1 --save game.jsonl").done();
    let (saved, placed) =
        (folder.snl("odds game.jsonl --json").json(), snl("odds --at 0,38 --json").json());
    assert_eq!((&saved["win"][0], &saved["rounds"]), (&placed["win"][1], &placed["rounds"]));
    folder.snl("odds game.jsonl --capture").refused(1, &["saved game"]);
    folder.snl("resume game.jsonl --auto").done();
    folder.snl("odds game.jsonl").refused(1, &["over"]);
}

#[test]
fn boards_are_compared_and_plotted() {
    let folder = Folder::with(&[("a&b.toml", "cells = 30"), ("old.svg", "mine")]);
    let both = folder.snl("compare classic a&b.toml --players 3 --json --plot new.svg").json();
    let alone = folder.snl("odds a&b.toml --players 3 --json").json();
    assert_eq!((&both[1]["board"], &both[1]["turns"]), (&json!("a&b.toml"), &alone["turns"]));
    assert!(folder.read("new.svg").contains(">a&amp;b.toml: "));
    assert_eq!(folder.snl("compare classic quick long --csv").done().lines().count(), 4);
    folder.snl("odds --plot old.svg").refused(1, &["old.svg"]);
    folder.snl("odds --plot new.png").refused(1, &[".svg"]);
}

#[test]
fn a_sample_has_a_row_for_each_whole_game() {
    let text = snl("simulate --games 4000 --seed 1 --players 4 --until all --csv games").done();
    let turns =
        text.lines().skip(1).map(|row| row.split(',').nth(2).unwrap().parse::<f64>().unwrap());
    let exact =
        snl("odds --players 4 --until all --json").json()["turns"]["mean"].as_f64().unwrap();
    assert!((turns.sum::<f64>() / 4000.0 - exact).abs() < 3.0);
    assert_eq!(text.lines().count(), 4001);
}

#[test]
fn a_board_is_fitted_and_new_cells_are_ordered() {
    let fitted = snl("design classic --minutes 12 --pin 28,87 --seed 1 --json").json();
    assert!(fitted["ladders"].as_array().unwrap().contains(&json!([28, 84])));
    let special = snl("design --miss-a-turn 2 --swaps 1 --moves 3 --seed 1 --json").json();
    assert_eq!(
        ["miss-a-turn", "swaps", "moves"].map(|key| special[key].as_array().unwrap().len()),
        [2, 1, 3]
    );
    snl("design classic --minutes 12 --pin 29").refused(1, &["29"]);
    snl("design --minutes 1e300").refused(1, &["cannot last"]);
}

#[test]
fn a_simulation_repeats_and_counts_its_games() {
    let run = |threads| {
        snl(&format!("simulate --games 30000 --seed 5 --threads {threads} --json")).json()
    };
    let figures = run(1);
    assert_eq!(figures, run(3));
    assert_eq!(figures["games"], 30000);
    assert!((figures["rounds"]["mean"].as_f64().unwrap() - 26.331).abs() < 0.4);
    snl("simulate --games 1e18").refused(1, &["days"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_what_is_known_so_far() {
    let folder = Folder::with(&[]);
    // A signal that comes before its handler kills the process; then it is tried again, later.
    for patience in [200, 2000, 20_000] {
        let child = folder.command("simulate --games 1e11 --json").spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(patience));
        std::process::Command::new("kill")
            .args(["-INT", &child.id().to_string()])
            .status()
            .unwrap();
        let output = child.wait_with_output().unwrap();
        if output.status.code().is_some() {
            let figures: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
            assert!((1..100_000_000_000).contains(&figures["games"].as_u64().unwrap()));
            return assert!(String::from_utf8_lossy(&output.stderr).contains("interrupted"));
        }
    }
    panic!("it never handled the signal");
}

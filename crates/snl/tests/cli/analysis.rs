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

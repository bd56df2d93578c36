//! Games whose every move is known, played through `snl play --json`.

use serde_json::json;

use crate::Folder;

/// `moves` has "faces:seat>cell" for each roll. Bare faces at its end must be left unplayed.
#[track_caller]
fn check(board: &str, flags: &str, moves: &str, positions: &[u16], places: &[usize]) {
    let faces: Vec<&str> = moves.split(' ').map(|it| it.split(':').next().unwrap()).collect();
    let folder = Folder::with(&[("board.toml", &board.replace("; ", "\n"))]);
    let mut lines = folder
        .snl(&format!("play board.toml {flags} --rolls {} --json", faces.join(",")))
        .json_lines();

    let closing = lines.pop().unwrap();
    let told = lines.iter().map(|roll| {
        let faces = roll["dice"].to_string();
        format!("{}:{}>{}", faces.trim_matches(['[', ']']), roll["seat"], roll["to"])
    });
    assert_eq!(
        told.collect::<Vec<_>>(),
        moves.split(' ').filter(|it| it.contains(':')).collect::<Vec<_>>()
    );
    assert_eq!((&closing["positions"], &closing["places"]), (&json!(positions), &json!(places)));
    assert_eq!(closing["status"], if places.is_empty() { "in_progress" } else { "finished" });
    assert_eq!(closing["next"].is_null(), !places.is_empty());
}

#[test]
fn demo_for_three() {
    check(
        "board = \"demo\"",
        "--players 3",
        "3:0>22 6:1>6 5:2>8 4:0>26 5:1>26 6:2>14 4:0>30 4:1>30 6:2>29 6:0>36 5:1>35 6:2>35 \
         6:0>42 6:1>41 6:2>41 6:0>48 6:1>47 6:2>47 6:0>34 6:1>53 6:2>53 6:0>40 6:1>59 6:2>59 \
         6:0>46 6:1>65 6:2>65 6:0>52 6:1>91 5:2>70 6:0>58 5:1>96 1:2>91 4:0>19 4:1>100 6",
        &[19, 100, 91],
        &[1],
    );
}

#[test]
fn ladder_to_the_finish_ends_play() {
    check("cells = 20; ladders = [[4, 20]]", "--players 2", "4:0>20 3", &[20, 0], &[0]);
}

#[test]
fn too_high_stays_and_passes() {
    check("cells = 10", "--players 2", "6:0>6 1:1>1 5:0>6 2:1>3", &[6, 3], &[]);
}

#[test]
fn bounce() {
    check("cells = 10", "--finish bounce --players 1", "6:0>6 6:0>8", &[8], &[]);
}

#[test]
fn bounce_onto_a_snake() {
    check("cells = 10; snakes = [[8, 2]]", "--finish bounce --players 1", "6:0>6 6:0>2", &[2], &[]);
}

#[test]
fn bounce_no_lower_than_1() {
    check("cells = 3", "--finish bounce --players 1", "6:0>1", &[1], &[]);
}

#[test]
fn overshoot() {
    check("cells = 10", "--finish overshoot --players 1", "6:0>6 6:0>10", &[10], &[0]);
}

#[test]
fn chained_jumps() {
    check(
        "cells = 40; snakes = [[30, 9]]; ladders = [[2, 15], [15, 30]]",
        "--players 1",
        "2:0>9",
        &[9],
        &[],
    );
}

#[test]
fn once_leaves_a_ladder_unclimbed() {
    check(
        "cells = 40; ladders = [[2, 15], [15, 30]]",
        "--jumps once --players 1",
        "2:0>15 1:0>16",
        &[16],
        &[],
    );
}

#[test]
fn once_and_blocked_on_a_snake() {
    check(
        "cells = 20; snakes = [[19, 3]]; ladders = [[2, 19]]",
        "--jumps once --players 1",
        "2:0>19 5:0>19",
        &[19],
        &[],
    );
}

#[test]
fn once_allows_a_loop() {
    check(
        "cells = 20; snakes = [[15, 5]]; ladders = [[5, 15]]",
        "--jumps once --players 1",
        "5:0>15",
        &[15],
        &[],
    );
}

#[test]
fn start_1_has_no_ladder() {
    check("cells = 20; ladders = [[1, 12]]", "--start 1 --players 1", "2:0>3", &[3], &[]);
}

#[test]
fn start_1_has_no_ladder_after_a_snake() {
    check(
        "cells = 20; snakes = [[4, 1]]; ladders = [[1, 12]]",
        "--start 1 --players 1",
        "3:0>1",
        &[1],
        &[],
    );
}

#[test]
fn snake_off_the_board() {
    check("cells = 20; snakes = [[3, 0]]", "--players 1", "3:0>0 2:0>2", &[2], &[]);
}

#[test]
fn entering() {
    check("cells = 20", "--enter 1,6 --players 2", "3:0>0 6:1>6 1:0>1 2:1>8", &[1, 8], &[]);
}

#[test]
fn six_again_though_blocked() {
    check("cells = 10", "--extra-roll six --players 2", "6:0>6 6:0>6 1:0>7 2:1>2", &[7, 2], &[]);
}

#[test]
fn third_six_skipped() {
    check(
        "cells = 40",
        "--extra-roll six --third-extra skip --players 2",
        "2:0>2 1:1>1 6:0>8 6:0>14 6:0>14 1:1>2",
        &[14, 2],
        &[],
    );
}

#[test]
fn third_six_cancels() {
    check(
        "cells = 40",
        "--extra-roll six --third-extra cancel --players 2",
        "2:0>2 1:1>1 6:0>8 6:0>14 6:0>2 1:1>2",
        &[2, 2],
        &[],
    );
}

#[test]
fn third_six_restarts() {
    check(
        "cells = 40",
        "--extra-roll six --third-extra restart --players 2",
        "2:0>2 1:1>1 6:0>8 6:0>14 6:0>0 1:1>2",
        &[0, 2],
        &[],
    );
}

#[test]
fn cancel_returns_the_shield() {
    check(
        "cells = 40; snakes = [[5, 3], [8, 1]]; shields = [2]",
        "--extra-roll six --third-extra cancel --players 1",
        "2:0>2 6:0>8 6:0>14 6:0>2 3:0>5",
        &[5],
        &[],
    );
}

#[test]
fn doubles() {
    check(
        "cells = 40",
        "--dice 2d6 --extra-roll doubles --players 2",
        "2,2:0>4 1,3:0>8 1,2:1>3",
        &[8, 3],
        &[],
    );
}

#[test]
fn first_die_near_the_finish() {
    check("cells = 10", "--dice 2d6 --players 1", "4,5:0>9 3,1:0>9 1,6:0>10", &[10], &[0]);
}

#[test]
fn shield_works_once() {
    check(
        "cells = 30; snakes = [[5, 1], [8, 3]]; shields = [2]",
        "--players 1",
        "2:0>2 3:0>5 3:0>3",
        &[3],
        &[],
    );
}

#[test]
fn shield_ends_a_chain() {
    check(
        "cells = 30; snakes = [[20, 6]]; ladders = [[4, 20]]; shields = [2]",
        "--players 1",
        "2:0>2 2:0>20",
        &[20],
        &[],
    );
}

#[test]
fn boost_works_once() {
    check("cells = 30; boosts = [2]", "--players 1", "2:0>2 5:0>12 1:0>13", &[13], &[]);
}

#[test]
fn boost_is_lost_when_blocked() {
    check("cells = 10; boosts = [6]", "--players 1", "6:0>6 3:0>6 3:0>9", &[9], &[]);
}

#[test]
fn pick_up_after_a_ladder() {
    check(
        "cells = 30; ladders = [[2, 10]]; boosts = [10]",
        "--players 1",
        "2:0>10 3:0>16",
        &[16],
        &[],
    );
}

#[test]
fn capture_after_a_jump() {
    check("cells = 30; ladders = [[2, 5]]", "--capture --players 2", "5:0>5 2:1>5", &[0, 5], &[]);
}

#[test]
fn capture_takes_power_ups() {
    check("cells = 30; boosts = [4]", "--capture --players 2", "4:0>4 4:1>4 3:0>3", &[3, 4], &[]);
}

#[test]
fn places_for_all() {
    check(
        "cells = 6",
        "--until all --players 3",
        "6:0>6 1:1>1 2:2>2 1:1>2 4:2>6",
        &[6, 2, 6],
        &[0, 2, 1],
    );
}

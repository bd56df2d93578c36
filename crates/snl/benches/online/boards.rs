//! Requests about boards: a whole class's at once, and the heaviest beside the lightest.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use crate::contender::Contender;
use crate::load::{Load, Pace};

const CLASS: usize = 35;
/// How many of each heavy request are sent at once.
const COPIES: usize = 4;

/// Each pupil orders a board and previews it.
pub async fn classroom(server: &Contender) -> Result<()> {
    println!("{CLASS} orders at once: ten minutes for three players with capture, each previewed");
    let (began, before) = (Instant::now(), server.cpu_seconds()?);
    let pupil = async |seed| -> Result<Duration> {
        let order = json!({"minutes": 10, "players": 3, "rules": {"capture": true}, "seed": seed});
        let board = server.endpoint.post("/api/design", "", order).await?;
        server.endpoint.post("/api/preview?players=3", "", &board["setup"]).await?;
        Ok(began.elapsed())
    };
    let mut times = try_join_all((0..CLASS).map(pupil)).await?;
    times.sort_unstable();
    let (half, all, cpu) = (times[CLASS / 2], times[CLASS - 1], server.cpu_seconds()? - before);
    println!("  half answered in {half:.2?} and all in {all:.2?}, for {cpu:.2} s of CPU");
    Ok(())
}

/// What others meet while the server works on its heaviest requests.
pub async fn heavy(servers: &[Contender; 1]) -> Result<()> {
    println!("{COPIES} of each heavy request at once, beside 100 games at 1,000 moves/s");
    println!("  {:24}status    last  CPU each | slowest preview  new game  roll (p99)", "");
    let [server] = servers;
    let mut load = Load::open(servers, 100).await?;
    load.go(Pace::Steady(1000.0));
    load.wait(0.5).await?;
    for (name, path, body) in requests() {
        let (began, before) = (Instant::now(), server.cpu_seconds()?);
        // They differ, so that none is answered from another's work.
        let field = |copy: usize| match path {
            "/api/design" => ("seed", json!(copy)),
            _ => ("name", json!(copy.to_string())),
        };
        let send = |copy| {
            let (mut body, (key, value)) = (body.clone(), field(copy));
            body[key] = value;
            server.endpoint.status_of(path, body)
        };
        let heavy = async {
            let statuses = try_join_all((0..COPIES).map(send)).await?;
            Ok((statuses[0], began.elapsed(), (server.cpu_seconds()? - before) / COPIES as f64))
        };
        let slowest = async |path| {
            let mut slowest = Duration::ZERO;
            for count in 0..5 {
                let asked = Instant::now();
                let setup = json!({"board": "classic", "name": format!("{name} {count}")});
                server.endpoint.post(path, "", setup).await?;
                slowest = slowest.max(asked.elapsed());
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            anyhow::Ok(slowest)
        };
        let ((status, last, cpu), preview, game, rolls) = tokio::try_join!(
            heavy,
            slowest("/api/preview"),
            slowest("/api/games"),
            load.measure(0.5)
        )?;
        let roll = rolls.p99;
        println!(
            "  {name:24}{status:6}{last:>8.1?}{cpu:8.2} s |{preview:>16.0?}{game:>10.0?}{roll:>12.0?}"
        );
    }
    Ok(())
}

fn requests() -> [(&'static str, &'static str, Value); 5] {
    let rules = json!({"extra-roll": "six", "third-extra": "cancel", "capture": true});
    let endless = json!({"extra-roll": "six", "capture": true});
    let ladders: Vec<_> = (1..9997).step_by(2).map(|cell| [cell, cell + 2]).collect();
    let chain = json!({
        "cells": 10_000, "ladders": ladders, "dice": "2d36", "shields": [2], "boosts": [4],
        "rules": {"finish": "overshoot"},
    });
    let weights = [1.0, 1.0, 1.0, 1.0, 1.0, 1e20];
    [
        (
            "preview endless turns",
            "/api/preview?players=4",
            json!({"board": "classic", "weights": weights, "rules": endless}),
        ),
        (
            "preview powers, 3d6",
            "/api/preview",
            json!({"board": "powers", "dice": "3d6", "rules": rules}),
        ),
        (
            "order 30 minutes, 3d6",
            "/api/design",
            json!({"minutes": 30, "dice": "3d6", "rules": rules}),
        ),
        ("order 600 minutes", "/api/design", json!({"minutes": 600})),
        ("game of 5,000 ladders", "/api/games", chain),
    ]
}

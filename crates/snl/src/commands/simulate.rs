use std::io::{self, BufWriter, Write};
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use signal_hook::{consts::SIGINT, flag};
use snl_core::{Players, Until};
use snl_odds::{Estimate, Plan, Progress, SimulatedGame, Simulator, Summary, shares_to};

use crate::args::{analysed::whole_number, players::PlayerArgs, setup::SetupArgs};
use crate::output::{self, count};
use crate::report::figures::{Intervals, Turns};
use crate::report::{self, figure};

/// Play many games and count, beside the exact figures
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  snl simulate --games 100000000 --players 4 --capture\n  \
    snl simulate --games 1000 --csv games")]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = games)]
    games: NonZero<u64>,
    #[command(flatten)]
    players: PlayerArgs,
    /// Repeat a run, on any machine and any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The most threads to use [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print a table as CSV
    #[arg(long, value_name = "TABLE", num_args = 0..=1, default_missing_value = "games")]
    #[arg(conflicts_with = "json")]
    csv: Option<Contents>,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Contents {
    /// A row for each game: its winner, rounds, turns and rolls
    Games,
}

fn games(text: &str) -> Result<NonZero<u64>, &'static str> {
    whole_number(text).ok().and_then(NonZero::new).ok_or("give a whole number from 1 up")
}

#[derive(Serialize)]
struct Report<'a> {
    exact: bool,
    rounds: Summary,
    /// Only where the first finish ends the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<Turns>,
    win: Vec<f64>,
    rolls: u64,
    #[serde(flatten)]
    intervals: Intervals,
    seed: u64,
    solved: Option<Solved<'a>>,
}

#[derive(Serialize)]
struct Solved<'a> {
    rounds: Summary,
    win: &'a [f64],
}

pub fn run(args: Args) -> Result<()> {
    let (setup, players) = args.setup.load_with(args.players.seat())?;
    let mut plan = Plan::new(args.games, args.seed.unwrap_or_else(snl_core::fresh_seed));
    plan.threads = args.threads.unwrap_or(plan.threads);
    let simulator = Simulator::new(&setup, &players)?;
    if let Some(Contents::Games) = args.csv {
        if args.seed.is_none() {
            output::note(format_args!("From seed {}.", plan.seed));
        }
        return each_game(&simulator, plan);
    }
    let estimate = run_watched(&simulator, plan)?;
    let is_whole = setup.rules().until == Until::First || players.len() <= 2;

    let report = Report {
        exact: false,
        rounds: estimate.rounds(),
        turns: is_whole
            .then(|| Turns { mean: estimate.turns(), mean_95: Some(estimate.turns_interval()) }),
        win: estimate.win(),
        rolls: estimate.rolls(),
        intervals: Intervals::of(&estimate),
        seed: plan.seed,
        solved: simulator.exact().map(|it| Solved { rounds: it.rounds.summary(), win: &it.win }),
    };
    if args.json {
        output::json(&report)?;
    } else {
        let played = format!(
            "{} with {}, from seed {}.",
            count(estimate.games(), "game"),
            count(report.rolls, "roll"),
            plan.seed
        );
        output::line(format_args!(
            "{}\n{played}\n\n{}",
            report::heading(&setup, &players),
            table(&report, &players)
        ))?;
    }
    ensure!(
        estimate.games() == plan.games.get(),
        "interrupted; the figures are for the {} played",
        count(estimate.games(), "game")
    );
    Ok(())
}

fn each_game(simulator: &Simulator, plan: Plan) -> Result<()> {
    let (games, mut out) = (simulator.each_game(plan)?, BufWriter::new(io::stdout().lock()));
    writeln!(out, "game,rounds,turns,rolls,winner")?;
    for (number, game) in (1_u64..).zip(games) {
        let SimulatedGame { winner, rounds, turns, rolls } = game?;
        writeln!(out, "{number},{rounds},{turns},{rolls},{winner}")?;
    }
    Ok(out.flush()?)
}

/// Runs with a progress bar, if it takes a while, until done or until Ctrl-C.
fn run_watched(simulator: &Simulator, plan: Plan) -> Result<Estimate> {
    let interrupted = Arc::new(AtomicBool::new(false));
    // The first Ctrl-C plays out the games under way; a second leaves at once.
    flag::register_conditional_default(SIGINT, interrupted.clone())?;
    flag::register(SIGINT, interrupted.clone())?;
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} games, {eta} left {msg}")?;
    let (progress, (running, ended)) = (&Progress::default(), mpsc::channel::<()>());
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut bar = None;
            while ended.recv_timeout(Duration::from_millis(200))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                let bar = bar.get_or_insert_with(|| {
                    ProgressBar::new(plan.games.get()).with_style(style.clone())
                });
                bar.set_position(progress.games());
                if interrupted.load(Relaxed) {
                    bar.set_message("(finishing the games under way)");
                    progress.stop();
                }
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        let estimate = simulator.run(plan, progress);
        drop(running);
        Ok(estimate?)
    })
}

fn table(report: &Report, players: &Players) -> String {
    type Pick = fn(Summary) -> f64;
    const FIGURES: [(&str, Pick, usize); 6] = [
        ("Mean rounds", |it| it.mean, 3),
        ("Standard deviation", |it| it.sd, 3),
        ("Median", |it| it.median, 0),
        ("Likeliest", |it| it.mode, 0),
        ("9 in 10 end by", |it| it.p90, 0),
        ("99 in 100 end by", |it| it.p99, 0),
    ];
    let solved = report.solved.as_ref();
    let mut rows = vec![
        ["", "Simulated", "95% interval", if solved.is_some() { "Exact" } else { "" }]
            .map(String::from)
            .to_vec(),
    ];
    for (name, pick, decimals) in FIGURES {
        let show = |value| figure(value, decimals);
        let interval = if rows.len() == 1 {
            report.intervals.rounds_mean_95.map(show).join(" to ")
        } else {
            String::new()
        };
        let exact = solved.map(|it| show(pick(it.rounds))).unwrap_or_default();
        rows.push(vec![name.into(), show(pick(report.rounds)), interval, exact]);
    }
    for player in players.iter().filter(|_| players.len() > 1) {
        let show = |chance: f64| shares_to(&[chance, 1.0 - chance], 3)[0].to_string();
        let share = |win: &[f64]| shares_to(win, 3)[player.id].to_string();
        let interval = report.intervals.win_95[player.id].map(show).join(" to ");
        let exact = solved.map(|it| share(it.win)).unwrap_or_default();
        rows.push(vec![format!("{} wins", player.name), share(&report.win), interval, exact]);
    }
    report::table(&rows)
        + if solved.is_some() { "" } else { "\n\nThis game is too large to solve exactly." }
}

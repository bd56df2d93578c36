//! Timing, and printing the results as Markdown tables.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

const PATIENCE: Duration = Duration::from_millis(500);

/// The seconds of the quickest run: of at least three, and of as many as fit in half a second.
pub fn best<T>(mut work: impl FnMut() -> T) -> f64 {
    let (began, mut runs, mut best) = (Instant::now(), 0, f64::INFINITY);
    while runs < 3 || began.elapsed() < PATIENCE {
        let start = Instant::now();
        std::hint::black_box(work());
        (runs, best) = (runs + 1, best.min(start.elapsed().as_secs_f64()));
    }
    best
}

pub fn snl() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snl"));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// The seconds and peak bytes of a whole process.
pub fn process(command: &mut Command) -> Result<(f64, u64)> {
    let (_, peak) = output_and_peak(command)?;
    Ok((best(|| command.status()), peak))
}

/// It asks GNU time, since a direct child's peak would include this process's own.
pub fn output_and_peak(command: &Command) -> Result<(String, u64)> {
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    timed.current_dir(command.get_current_dir().unwrap_or(".".as_ref()));
    let output = timed.output().context("install GNU time")?;
    ensure!(output.status.success(), "{command:?} failed");
    let kib: u64 = str::from_utf8(&output.stderr)?.lines().last().unwrap_or_default().parse()?;
    Ok((String::from_utf8(output.stdout)?, kib << 10))
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-8 => format!("{:.2} ns", seconds * 1e9),
        ..1e-7 => format!("{:.1} ns", seconds * 1e9),
        ..1e-5 => format!("{:.1} µs", seconds * 1e6),
        ..1e-3 => format!("{:.0} µs", seconds * 1e6),
        ..0.1 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn time_and_memory((seconds, bytes): (f64, u64)) -> String {
    format!("{}, {} MiB", time(seconds), bytes.div_ceil(1 << 20))
}

pub fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!("| {name} | {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

/// `part` over `whole`, where a peer gave one of them.
pub fn ratio(part: Option<f64>, whole: Option<f64>) -> String {
    part.zip(whole).map_or("".into(), |(part, whole)| format!("{:.1}×", part / whole))
}

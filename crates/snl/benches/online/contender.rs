//! A server under test, as a process.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

use crate::protocol::{Endpoint, Protocol};

pub struct Contender {
    process: Child,
    pub endpoint: Endpoint,
}

impl Contender {
    /// `snl serve` on `cores`, whose games are made from the JSON `setup`.
    pub fn snl(cores: &str, database: &Path, setup: &str) -> Result<Self> {
        let mut command = Command::new("taskset");
        command.args(["-c", cores, env!("CARGO_BIN_EXE_snl"), "serve", "--bind=127.0.0.1:0"]);
        command.args(["--no-rate-limit", "--log=warn", "--database"]).arg(database);
        Self::start(command, "Play at http://127.0.0.1:", Protocol::Snl(setup.into()))
    }

    /// The peers' `online/server.mjs` under `folder`, on core 0.
    pub fn peer(folder: &Path, protocol: Protocol) -> Result<Self> {
        let name = if matches!(protocol, Protocol::Colyseus) { "colyseus-now" } else { "bgio" };
        let mut command = Command::new("taskset");
        command.args(["-c", "0", "node"]).arg(folder.join("online/server.mjs")).arg(name);
        command.env("NODE_ENV", "production");
        Self::start(command, "PORT ", protocol)
    }

    /// This program as the bare server of `floor.rs`, on core 0.
    pub fn floor() -> Result<Self> {
        let mut command = Command::new("taskset");
        command.args(["-c", "0"]).arg(std::env::current_exe()?).args(["--bench", "--be-the-floor"]);
        Self::start(command, "PORT ", Protocol::Floor)
    }

    fn start(mut command: Command, before_port: &str, protocol: Protocol) -> Result<Self> {
        let mut process = command.stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(process.stdout.as_mut().context("no output")?);
        let mut lines = output.lines().map_while(Result::ok);
        let port = lines.find_map(|line| line.strip_prefix(before_port)?.parse().ok());
        let port = port.with_context(|| format!("{command:?} did not start"))?;
        Ok(Self { process, endpoint: Endpoint::new(port, protocol) })
    }

    pub fn resident_kib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        Ok(line.context("the server has died")?.trim_end_matches("kB").trim().parse()?)
    }

    /// How often any of its threads that are still alive has left a core.
    pub fn switches(&self) -> Result<u64> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.id()))?.flatten();
        let statuses: String =
            threads.flat_map(|thread| fs::read_to_string(thread.path().join("status"))).collect();
        let counts = statuses.lines().filter_map(|line| line.split_once("ctxt_switches:"));
        counts.map(|(_, count)| Ok(count.trim().parse::<u64>()?)).sum()
    }

    pub fn cpu_seconds(&self) -> Result<f64> {
        cpu_seconds(self.process.id())
    }
}

impl Drop for Contender {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// User and system time of all a process's threads.
pub fn cpu_seconds(process: u32) -> Result<f64> {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let fields = stat.rsplit_once(") ").context("no name in stat")?.1.split(' ');
    fields.skip(11).take(2).map(|ticks| Ok(ticks.parse::<f64>()? / TICKS_A_SECOND)).sum()
}

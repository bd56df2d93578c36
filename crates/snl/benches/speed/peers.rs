//! The baselines, run from their own folder.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub struct Peers {
    folder: PathBuf,
}

impl Peers {
    pub fn new(folder: PathBuf) -> Result<Self> {
        let peers = Self { folder };
        peers.output("cc", &["-O3", "-march=native", "scalar.c", "-o", "scalar"])?;
        peers.output("python3", &["boards.py", "boards"])?;
        Ok(peers)
    }

    pub fn board(&self, file: &str) -> PathBuf {
        self.folder.join("boards").join(file)
    }

    /// The seconds that `scalar.c` takes for a roll.
    pub fn scalar(&self) -> Result<f64> {
        let said = self.output("./scalar", &[])?;
        let seconds =
            said.split(' ').find_map(|word| word.parse::<f64>().ok()).context("no time")? / 1e9;
        println!("\nscalar.c takes {} a roll.", crate::measure::time(seconds));
        Ok(seconds)
    }

    /// The seconds that `exact.py` takes inside its process, with the best method for each stage.
    pub fn exact(&self, methods: &[&str], board: &Path) -> Result<f64> {
        let mut stages = [f64::INFINITY; 3];
        for method in methods {
            let said =
                self.output("python3", &["exact.py", method, &board.to_string_lossy(), "3"])?;
            let times = said
                .split(' ')
                .filter_map(|word| word.strip_suffix("ms")?.split_once('=')?.1.parse::<f64>().ok());
            stages.iter_mut().zip(times).for_each(|(best, time)| *best = best.min(time / 1e3));
        }
        Ok(stages.iter().sum())
    }

    fn output(&self, program: &str, args: &[&str]) -> Result<String> {
        let mut command = Command::new(program);
        // Where these are set, they hold numpy to slower code.
        command.env_remove("OPENBLAS_CORETYPE").env_remove("OPENBLAS_L2_SIZE");
        let output = command
            .args(args)
            .current_dir(&self.folder)
            .output()
            .with_context(|| format!("{command:?}"))?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    }
}

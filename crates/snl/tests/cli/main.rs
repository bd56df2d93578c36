//! The commands, run as a user or a script runs them.

mod analysis;
#[cfg(all(unix, feature = "print"))]
mod bad_input;
mod boards;
mod decisions;
mod games;
mod help;
#[cfg(all(unix, feature = "online", feature = "print"))]
mod manual;
mod play;
#[cfg(feature = "print")]
mod print;
mod saves;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

const SNL: &str = env!("CARGO_BIN_EXE_snl");

/// A working folder and data folder of a test's own.
struct Folder(tempfile::TempDir);

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| std::fs::write(folder.path(name), text).unwrap());
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, words: &str) -> Command {
        self.prepare(Command::new(SNL), words)
    }

    fn prepare(&self, mut command: Command, words: &str) -> Command {
        command
            .args(words.split_whitespace())
            .current_dir(&self.0)
            .env("XDG_DATA_HOME", self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn snl(&self, words: &str) -> Run {
        self.typing(words, "")
    }

    /// Runs it after the shell's `limits`. A file past its limit is like one on a full disk.
    #[cfg(unix)]
    fn snl_under(&self, limits: &str, words: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("trap '' XFSZ; {limits}; exec \"$@\""), "sh", SNL]);
        Run::of(self.prepare(shell, words), "")
    }

    fn typing(&self, words: &str, input: &str) -> Run {
        Run::of(self.command(words), input)
    }
}

fn snl(words: &str) -> Run {
    Folder::with(&[]).snl(words)
}

impl Run {
    fn of(mut command: Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        // It may have refused before reading anything.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn done(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self.out
    }

    #[track_caller]
    fn json_lines(self) -> Vec<Value> {
        self.done().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.done()).unwrap()
    }

    /// It failed with `status`, printed no result, and named all of `words`.
    #[track_caller]
    fn refused(self, status: i32, words: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (Some(status), ""), "{}", self.err);
        assert!(words.iter().all(|word| self.err.contains(word)), "{words:?} in {}", self.err);
    }
}

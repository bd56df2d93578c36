//! A real `snl serve`, on a free loopback port.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::{NamedTempFile, TempDir};

use crate::postgres::Postgres;

pub const SNL: &str = env!("CARGO_BIN_EXE_snl");

pub enum Database {
    Sqlite(TempDir),
    Postgres(Postgres),
}

impl Database {
    pub fn sqlite() -> Self {
        Self::Sqlite(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    pub fn postgres() -> Option<Self> {
        Postgres::start().map(Self::Postgres)
    }

    /// What to give `--database`. The file's name would trip a careless URL.
    pub fn name(&self) -> PathBuf {
        match self {
            Self::Sqlite(folder) => folder.path().join("my games?%41.db"),
            Self::Postgres(postgres) => postgres.url().into(),
        }
    }

    /// Runs statements, or a query for one number.
    pub fn sql(&self, sql: &str) -> String {
        let sqlite = match self {
            Self::Sqlite(_) => rusqlite::Connection::open(self.name()).unwrap(),
            Self::Postgres(postgres) => return postgres.sql(sql),
        };
        match sql.starts_with("SELECT") {
            true => sqlite.query_one(sql, [], |row| row.get::<_, i64>(0)).unwrap().to_string(),
            false => sqlite.execute_batch(sql).map(|()| String::new()).unwrap(),
        }
    }

    /// Becomes the sample of a stored `version`.
    pub fn fill_with_sample(&self, version: u32) {
        let sample =
            format!("{}/tests/online/samples/version-{version}", env!("CARGO_MANIFEST_DIR"));
        match self {
            Self::Sqlite(_) => drop(fs::copy(sample + ".db", self.name()).unwrap()),
            Self::Postgres(postgres) => {
                drop(postgres.sql(&fs::read_to_string(sample + ".sql").unwrap()))
            }
        }
    }
}

pub struct Server {
    pub process: Child,
    pub url: String,
    /// Its first three lines.
    pub greeting: String,
    log: NamedTempFile,
}

impl Server {
    pub fn start(database: &Database, flags: &str) -> Self {
        Self::start_by(Command::new(SNL), database, flags)
    }

    /// Starts it by `command`, which must become `snl` and pass on further arguments.
    pub fn start_by(mut command: Command, database: &Database, flags: &str) -> Self {
        let log = NamedTempFile::new().unwrap();
        command.args(["serve", "--bind=127.0.0.1:0", "--database"]).arg(database.name());
        command.args(flags.split_whitespace()).stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut process = command.spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines().take(3);
        let lines: Vec<String> = lines.map(Result::unwrap).collect();
        let url = lines.first().and_then(|line| line.strip_prefix("Play at ")).unwrap_or_default();
        let server = Self { process, url: url.into(), greeting: lines.join("\n"), log };
        assert!(!server.url.is_empty(), "the server did not start: {}", server.log());
        server
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        let _ = self.process.kill();
        self.process.wait().unwrap();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

//! A program on a real pseudo-terminal, and the screen that it draws.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

const DEADLINE: Duration = Duration::from_secs(60);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// All that the program has written so far.
    pub bytes: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    settings: String,
}

impl Pty {
    /// `snl WORDS`, with `folder` as its working folder and its data folder.
    pub fn snl(folder: &Path, words: &str) -> CommandBuilder {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_snl"));
        command.args(words.split_whitespace());
        command.cwd(folder);
        command.env("XDG_DATA_HOME", folder);
        command.env("TERM", "xterm-256color");
        ["NO_COLOR", "SNL_ASCII"].into_iter().for_each(|name| command.env_remove(name));
        command
    }

    pub fn run(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() });
        let (pair, (sender, output)) = (pair.unwrap(), mpsc::channel());
        let (mut reader, master) = (pair.master.try_clone_reader().unwrap(), pair.master);
        let settings = format!("{:?}", master.get_termios());
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(end @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..end].to_vec());
            }
        });
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            parser: vt100::Parser::new(length(rows), length(cols), 0),
            bytes: Vec::new(),
            keyboard: master.take_writer().unwrap(),
            master,
            output,
            settings,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(length(rows), length(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        while !self.text().contains(words) {
            assert!(self.read(), "no {words:?} in\n{}", self.text());
        }
        self
    }

    /// Waits for the end, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        while self.read() {}
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor(), "{}", self.text());
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings);
        self.child.wait().unwrap()
    }

    fn read(&mut self) -> bool {
        let Ok(chunk) = self.output.recv_timeout(DEADLINE) else { return false };
        self.parser.process(&chunk);
        self.bytes.extend(chunk);
        true
    }
}

fn length(characters: u16) -> NonZero<u16> {
    characters.try_into().unwrap()
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill().and_then(|()| self.child.wait());
        }
    }
}

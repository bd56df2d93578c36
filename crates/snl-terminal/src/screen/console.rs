//! The loop that draws a screen and feeds it keys.

use std::io::{self, BufWriter, Stdout};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{sync::Arc, thread};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer};

use super::{terminal, text};
use crate::Waker;

const FRAME: Duration = Duration::from_millis(30);

/// Something that fills the terminal until a key ends it.
pub trait Screen {
    /// Lets time pass, and tells whether anything is still moving.
    fn tick(&mut self, _elapsed: Duration) -> bool {
        false
    }

    /// Draws a frame on an empty buffer.
    fn draw(&mut self, buffer: &mut Buffer);

    /// Takes a key.
    fn press(&mut self, key: KeyCode) -> ControlFlow<()>;
}

/// The terminal, which is restored when this is dropped. Make only one: it keeps the keyboard.
pub struct Console {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    /// `None` only wakes the loop.
    inputs: Receiver<Option<io::Result<Event>>>,
    sender: Sender<Option<io::Result<Event>>>,
}

impl Console {
    /// Takes over the terminal.
    pub fn open() -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let (sender, inputs) = mpsc::channel();
        let console = Self { terminal: Terminal::new(backend)?, inputs, sender: sender.clone() };
        let resizes = sender.clone();
        terminal::guard(move || drop(resizes.send(Some(Ok(Event::Resize(0, 0))))))?;
        terminal::take()?;
        thread::spawn(move || while sender.send(Some(event::read())).is_ok() {});
        Ok(console)
    }

    /// Makes [`run`](Self::run) tick and draw.
    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(None)))
    }

    /// Draws one frame, to be seen while something slow is done.
    pub fn show(&mut self, screen: &mut impl Screen) -> io::Result<()> {
        let drawn = self.terminal.draw(|frame| {
            screen.draw(frame.buffer_mut());
            text::mark_covered(frame.buffer_mut());
        });
        drawn.map(drop)
    }

    /// Shows `screen` until it ends or Ctrl-C is pressed. While nothing moves, it sleeps.
    pub fn run(&mut self, screen: &mut impl Screen) -> io::Result<()> {
        let mut elapsed = Duration::ZERO;
        loop {
            let (moving, began) = (screen.tick(elapsed), Instant::now());
            self.show(screen)?;
            let mut input = match moving {
                true => self.inputs.recv_timeout(FRAME).ok(),
                false => self.inputs.recv().ok(),
            };
            elapsed = if moving { began.elapsed() } else { Duration::ZERO };
            while let Some(event) = input {
                if let Some(event) = event
                    && self.obey(event?, screen)?.is_break()
                {
                    return Ok(());
                }
                input = self.inputs.try_recv().ok();
            }
        }
    }

    fn obey(&mut self, event: Event, screen: &mut impl Screen) -> io::Result<ControlFlow<()>> {
        let key = match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            // A window that shrinks and grows back between two frames has lost its text.
            Event::Resize(..) => return self.repaint(),
            _ => return Ok(Continue(())),
        };
        match (key.modifiers == KeyModifiers::CONTROL, key.code) {
            (false, code) => Ok(screen.press(code)),
            (true, KeyCode::Char('c' | 'd')) => Ok(Break(())),
            // Enter arrives as a line feed if it was typed before the terminal was taken.
            (true, KeyCode::Char('j')) => Ok(screen.press(KeyCode::Enter)),
            (true, KeyCode::Char('h')) => Ok(screen.press(KeyCode::Backspace)),
            (true, KeyCode::Char('u')) => Ok(screen.press(KeyCode::Delete)),
            (true, KeyCode::Char('z')) => terminal::suspend().and_then(|()| self.repaint()),
            (true, _) => self.repaint(),
        }
    }

    fn repaint(&mut self) -> io::Result<ControlFlow<()>> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into()).map(Continue)
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        // Otherwise the terminal's own drop would complain on a standard error that has gone.
        let _ = self.terminal.show_cursor();
        terminal::give_back();
    }
}

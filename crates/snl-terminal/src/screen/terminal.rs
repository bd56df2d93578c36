//! Taking over the terminal, and giving it back however the program ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style::ResetColor};

static TAKEN: AtomicBool = AtomicBool::new(false);

pub fn take() -> io::Result<()> {
    let mut out = io::stdout().lock();
    TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(out, EnterAlternateScreen, cursor::Hide)
}

/// Tells whether there was anything to give back.
pub fn give_back() -> bool {
    let taken = TAKEN.swap(false, Ordering::SeqCst);
    if taken {
        // A terminal that has gone needs no restoring, and cannot be told that it failed.
        let _ = terminal::disable_raw_mode();
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, cursor::Show);
    }
    taken
}

/// Gives the terminal back before a panic is reported or a signal ends the program.
///
/// It also calls `resized`, as crossterm tells of no resize while it waits after an unknown key.
pub fn guard(
    #[cfg_attr(not(unix), allow(unused))] resized: impl Fn() + Send + 'static,
) -> io::Result<()> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let _no_more_frames = io::stdout().lock();
        let was_taken = give_back();
        report(panic);
        if was_taken {
            // Whichever thread it was, the others must not draw on the restored screen.
            std::process::exit(101);
        }
    }));

    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
        let mut signals =
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH])?;
        std::thread::spawn(move || {
            for signal in &mut signals {
                if signal == SIGWINCH {
                    resized();
                    continue;
                }
                let _no_more_frames = io::stdout().lock();
                give_back();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
    Ok(())
}

/// Returns to the shell, as Ctrl-Z does, until the job is brought back.
pub fn suspend() -> io::Result<()> {
    give_back();
    #[cfg(unix)]
    signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
    take()
}

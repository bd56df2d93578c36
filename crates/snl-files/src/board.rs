//! Reads a board however people keep it, and writes it in the product's own forms.
//!
//! ```
//! use snl_files::board::{Reading, Source};
//!
//! let typed = Source::new("garden.txt", b"Ladders:\n3 -> 22\nSnakes:\n17 to 4");
//! let setup = Reading::of(vec![typed]).check()?;
//! assert_eq!(setup.board().jumps().collect::<Vec<_>>(), [(3, 22), (17, 4)]);
//! # Ok::<(), snl_files::board::Problems>(())
//! ```

mod collector;
mod counts;
mod in_words;
mod keys;
mod lists;
mod node;
mod phrase;
mod problem;
mod size;
mod source;
mod table;
mod text;
mod words;
mod write;

use snl_core::{Draft, Setup, Subject};

use collector::Collector;
pub use in_words::in_words;
pub use problem::{Place, Problem, Problems};
pub use source::{MAX_BYTES, Source};
pub use write::{Format, write};

/// The version of the board file's keys that this release writes.
pub const VERSION: i64 = 2;
/// The deepest nesting of lists and tables that is read.
pub const MAX_DEPTH: usize = 16;

/// What one or more files say, before the check.
#[derive(Debug)]
pub struct Reading(Collector);

impl Reading {
    /// Reads `sources` as one board. What is wrong with them comes out in [`check`](Self::check).
    pub fn of(sources: Vec<Source>) -> Self {
        let mut collector = Collector::default();
        let several = sources.len() > 1;
        for source in sources {
            source.read_into(&mut collector, several);
        }
        collector.settle_size();
        Self(collector)
    }

    /// What was passed over as no part of the board.
    pub fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }

    /// Whether a size was given. Otherwise the board has 100 cells.
    pub fn gives_size(&self) -> bool {
        self.0.places.contains_key(&Subject::Key("cells"))
    }

    /// Lets `change` override values. It returns their keys, whose lines are then not blamed.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft) -> Vec<&'static str>) {
        for key in change(&mut self.0.draft) {
            self.0.places.remove(&Subject::Key(key));
        }
    }

    /// The set-up, or all that is wrong with the files and with what they describe.
    pub fn check(&self) -> Result<Setup, Problems> {
        let Collector { draft, problems, places, .. } = &self.0;
        let mut all = problems.clone();
        all.extend(self.0.doubt_about_size().filter(|_| !self.gives_size()));
        match draft.check() {
            Ok(setup) if all.is_empty() => return Ok(setup),
            Ok(_) => {}
            Err(faults) => all.extend(
                // A line that was not understood may be the way out of a dead end.
                (faults
                    .iter()
                    .filter(|fault| problems.is_empty() || fault.subject != Subject::Whole))
                .map(|fault| Problem {
                    place: places.get(&fault.subject).cloned(),
                    ..fault.into()
                }),
            ),
        }
        Err(Problems(all))
    }
}

//! Reading and writing boards.

mod forms;
mod fuzz;
mod refusals;
mod writing;

use snl_core::Setup;
use snl_files::board::{Problems, Reading, Source};

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Setup, Problems> {
    Reading::of(vec![Source::new(name, bytes.as_ref())]).check()
}

//! Layouts, pictures and sheets, through the public interface.

mod layout;
mod picture;
mod sheet;

use snl_core::{Draft, Setup};

/// A small board with one of everything, and a short top row.
fn garden() -> Setup {
    let draft = Draft { name: Some("Zoë".into()), columns: Some(4), ..Draft::new(14) };
    draft.ladder(2, 10).snake(13, 6).snake(8, 0).shield(3).boost(11).check().unwrap()
}

fn blank(cells: i64, columns: i64) -> Setup {
    Draft { columns: Some(columns), ..Draft::new(cells) }.check().unwrap()
}

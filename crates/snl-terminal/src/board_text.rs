//! A board in words, which a screen reader manages better than a drawing.

use snl_core::{Board, Kind};

use crate::output::count;

/// One line for each kind of element: "2 ladders: 3 to 22, 41 to 79."
pub fn elements(board: &Board) -> Vec<String> {
    let place = |(cell, kind): (_, Kind)| match kind.end() {
        Some(end) => format!("{cell} to {end}"),
        None => format!("{cell}"),
    };
    let line = |name: &str| {
        let places: Vec<_> =
            board.kinds().filter(|(_, kind)| kind.name() == name).map(place).collect();
        (!places.is_empty())
            .then(|| format!("{}: {}.", count(places.len() as u64, name), places.join(", ")))
    };
    ["ladder", "snake", "shield", "boost"].into_iter().filter_map(line).collect()
}

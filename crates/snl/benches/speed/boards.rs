//! Random boards that nothing was tuned to.

use snl_core::{CellKind, Dice, Draft, Field, Seeded};

/// A small board, a usual one, and ten and a hundred times that.
pub const SIZES: [i64; 4] = [30, 100, 1000, 10_000];

pub fn size_header(first: &str) {
    crate::measure::header(&[first, "30 cells", "100 cells", "1,000 cells", "10,000 cells"]);
}

/// About a fifth of the cells start a jump of up to `reach` cells, and none ends on another.
pub fn random(cells: i64, reach: i64, seed: u64) -> Draft {
    let percentile = Draft::new(2).dice(1, 100).check().expect("a plain board");
    let mut dice = Seeded::new(seed);
    let mut below = |bound: i64| {
        let mut digit = || i64::from(dice.throw(percentile.dice()).expect("random dice")[0]) - 1;
        (digit() * 10_000 + digit() * 100 + digit()) % bound
    };
    loop {
        let starts: Vec<bool> =
            (0..=cells).map(|cell| (2..cells).contains(&cell) && below(5) == 0).collect();
        let mut draft = Draft::new(cells);
        for from in (0..cells).filter(|&cell| starts[cell as usize]) {
            let (lowest, highest) = ((from - reach).max(1), (from + reach).min(cells));
            let mut ends = std::iter::repeat_with(|| lowest + below(highest - lowest + 1));
            let to = ends.find(|&to| !starts[to as usize]).expect("there is no last try");
            draft = if to < from { draft.snake(from, to) } else { draft.ladder(from, to) };
        }
        if draft.check().is_ok() {
            return draft;
        }
    }
}

/// With one of each kind of cell that is no snake or ladder.
pub fn with_every_kind(mut draft: Draft) -> Draft {
    let kinds = CellKind::all().into_iter().filter(|kind| kind.field != Field::End);
    for (first, kind) in (2..).step_by(draft.cells as usize / 10).zip(kinds) {
        let item = |cell| kind.on(cell, if kind.field == Field::Steps { 2 } else { 0 });
        let mut drafts = (first..draft.cells).map(|cell| draft.clone().with(item(cell)));
        draft = drafts.find(|draft| draft.check().is_ok()).expect("a cell is free");
    }
    draft
}

pub fn of_size(cells: i64) -> Draft {
    random(cells, 30, 11)
}

//! Checks the board's size and each element's place.

use std::iter::successors;

use rustc_hash::FxHashMap;
use snl_words::List;

use crate::{Board, Cell, Draft, Faults, Item, Jumps, Kind, LADDER, MAX_CELLS, Problem, SNAKE};
use crate::{Slot, Subject};

/// The board without its faulty elements, or `None` if tokens could not be moved on it.
pub(super) fn check(draft: &Draft, faults: &mut Faults) -> Option<Board> {
    let sized = (2..=MAX_CELLS.into()).contains(&draft.cells);
    if !sized {
        faults.add(Subject::Key("cells"), Problem::Cells { cells: draft.cells, most: MAX_CELLS });
    }
    let cells = if sized { draft.cells as Cell } else { MAX_CELLS };
    let columns = draft.columns.unwrap_or(Board::default_columns(cells).into());
    if !(1..=cells.into()).contains(&columns) {
        faults.add(Subject::Key("columns"), Problem::Columns { cells, columns });
    }

    let mut filling = Filling {
        board: Board { columns: columns as u16, slots: vec![None; usize::from(cells) + 1] },
        subjects: vec![Subject::Whole; usize::from(cells) + 1],
        start: draft.rules.start,
        faults,
    };
    let mut counts = FxHashMap::default();
    for item in draft.items() {
        let index = counts.entry(item.kind.key).and_modify(|index| *index += 1).or_insert(0);
        let subject = Subject::Item(item.kind.key, *index);
        let (element, ends_well) = ((item.kind.make)(item), filling.ends_well(subject, item));
        if filling.is_free(subject, item.cell, element.kind()) && ends_well {
            filling.place(subject, item.cell, Slot { element, item: Some(item) });
        }
    }
    for (index, (cell, element)) in draft.custom.iter().cloned().enumerate() {
        if filling.is_free(Subject::Custom(index), cell, element.kind()) {
            filling.place(Subject::Custom(index), cell, Slot { element, item: None });
        }
    }
    if draft.rules.jumps == Jumps::Chain {
        filling.break_loops();
    }
    sized.then_some(filling.board)
}

/// A board being filled, which remembers where each element came from.
struct Filling<'a> {
    board: Board,
    subjects: Vec<Subject>,
    start: Cell,
    faults: &'a mut Faults,
}

impl Filling<'_> {
    fn ends_well(&mut self, subject: Subject, item: Item) -> bool {
        let (from, Some(to)) = (item.cell, item.end()) else { return true };
        let cells = i64::from(self.board.cells());
        let lowest = i64::from(self.start != 0 || *item.kind == LADDER);
        let (kind, earlier_faults) = (|| item.kind.title(), self.faults.len());
        let mut add = |problem| self.faults.add_on(from, subject, problem);
        if to == from {
            add(Problem::OwnCell { kind: kind(), from, to });
        } else if to > from && *item.kind == SNAKE {
            add(Problem::SnakeUp { from, to });
        } else if to < from && *item.kind == LADDER {
            add(Problem::LadderDown { from, to });
        }
        if to < lowest {
            add(Problem::EndsBelow { kind: kind(), from, to, lowest, cells });
        } else if to > cells {
            add(Problem::EndsBeyond { kind: kind(), from, to, lowest, cells });
        }
        self.faults.len() == earlier_faults
    }

    fn is_free(&mut self, subject: Subject, cell: i64, kind: Kind) -> bool {
        let highest = i64::from(self.board.cells()) - 1;
        let problem = match self.board.element(cell as Cell).map(|other| other.kind()) {
            _ if cell < 1 => Problem::LiesBelow { kind: kind.title(), cell, highest },
            _ if cell == highest + 1 => Problem::LiesOnLast { kind: kind.title(), cell, highest },
            _ if cell > highest => Problem::LiesBeyond { kind: kind.title(), cell, highest },
            Some(other) if other.name() == kind.name() => {
                Problem::TwoAlike { kind: kind.title(), cell }
            }
            Some(other) => Problem::TwoThings { kind: kind.title(), other: other.title(), cell },
            None => return true,
        };
        self.faults.add_on(cell, subject, problem);
        false
    }

    fn place(&mut self, subject: Subject, cell: i64, slot: Slot) {
        self.board.slots[cell as usize] = Some(slot);
        self.subjects[cell as usize] = subject;
    }

    /// Reports each loop of jumps, reachable or not, and takes one jump out of it.
    fn break_loops(&mut self) {
        let mut first_seen_from = vec![None; self.board.slots.len()];
        for origin in 1..self.board.cells() {
            let mut cell = origin;
            while let Some(end) = self.end_of(cell)
                && first_seen_from[usize::from(cell)].is_none()
            {
                first_seen_from[usize::from(cell)] = Some(origin);
                cell = end;
            }
            if first_seen_from[usize::from(cell)] == Some(origin) {
                let onward = |&at: &Cell| self.end_of(at).filter(|&next| next != cell);
                let path = successors(Some(cell), onward).chain([cell]);
                let problem = Problem::Loop { cells: List::separated_by("fault-loop-then", path) };
                self.faults.add_on(cell.into(), self.subjects[usize::from(cell)], problem);
                self.board.slots[usize::from(cell)] = None;
            }
        }
    }

    fn end_of(&self, cell: Cell) -> Option<Cell> {
        Some(self.board.item(cell).filter(|_| cell != self.start)?.end()? as Cell)
    }
}

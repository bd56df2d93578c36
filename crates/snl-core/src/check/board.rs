//! Checks the board's size and each element's place.

use std::sync::Arc;

use crate::{Board, BoardElement, Boost, Cell, Draft, Faults, Jumps, Ladder, Shield, Snake};
use crate::{MAX_CELLS, Subject, player::is_unprintable};

const MAX_TITLE_CHARS: usize = 200;

/// The board without its faulty elements, or `None` if tokens could not be moved on it.
pub(super) fn check(draft: &Draft, faults: &mut Faults) -> Option<Board> {
    if let Some(name) = &draft.name
        && (name.chars().count() > MAX_TITLE_CHARS || name.chars().any(is_unprintable))
    {
        let cause = "the board's name is too long or holds a control character";
        let fix = format!("use one line of up to {MAX_TITLE_CHARS} characters");
        faults.add(Subject::Key("name"), cause, fix);
    }
    let sized = (2..=MAX_CELLS.into()).contains(&draft.cells);
    if !sized {
        let cause = format!("a board cannot have {} cells", draft.cells);
        faults.add(Subject::Key("cells"), cause, format!("set cells to 2 to {MAX_CELLS}"));
    }
    let last = if sized { draft.cells as Cell } else { MAX_CELLS };
    let columns = draft.columns.unwrap_or(Board::default_columns(last).into());
    if !(1..=last.into()).contains(&columns) {
        let cause = format!("a board of {last} cells cannot have {columns} columns");
        faults.add(Subject::Key("columns"), cause, format!("set columns to 1 to {last}"));
    }

    let mut layout = Layout {
        board: Board { columns: columns as u16, slots: vec![None; usize::from(last) + 1] },
        subjects: vec![Subject::Whole; usize::from(last) + 1],
        start: draft.rules.start,
        faults,
    };
    for (i, &(head, tail)) in draft.snakes.iter().enumerate() {
        layout.jump(Subject::Snake(i), head, tail, Arc::new(Snake(tail as Cell)));
    }
    for (i, &(foot, top)) in draft.ladders.iter().enumerate() {
        layout.jump(Subject::Ladder(i), foot, top, Arc::new(Ladder(top as Cell)));
    }
    for (i, &cell) in draft.shields.iter().enumerate() {
        layout.place(Subject::Shield(i), cell, Arc::new(Shield));
    }
    for (i, &cell) in draft.boosts.iter().enumerate() {
        layout.place(Subject::Boost(i), cell, Arc::new(Boost));
    }
    for (i, (cell, element)) in draft.custom.iter().enumerate() {
        layout.place(Subject::Custom(i), *cell, element.clone());
    }
    if draft.rules.jumps == Jumps::Chain {
        layout.break_loops();
    }
    sized.then_some(layout.board)
}

/// A board being filled, which remembers where each element came from.
struct Layout<'a> {
    board: Board,
    subjects: Vec<Subject>,
    start: Cell,
    faults: &'a mut Faults,
}

impl Layout<'_> {
    fn jump(&mut self, subject: Subject, from: i64, to: i64, element: Arc<dyn BoardElement>) {
        let last = i64::from(self.board.cells());
        let is_snake = matches!(subject, Subject::Snake(_));
        let lowest = i64::from(self.start != 0 || !is_snake);
        let jump = || format!("the {} from {from} to {to}", element.kind().name());
        let earlier_faults = self.faults.len();
        if from == to {
            let cause = format!("{} ends on its own cell", jump());
            self.faults.add(subject, cause, "move one end, or remove it");
        } else if is_snake != (to < from) {
            let (way, other) = if is_snake { ("up", "ladder") } else { ("down", "snake") };
            let fix = format!("swap its ends, or list it as a {other}");
            self.faults.add(subject, format!("{} goes {way}", jump()), fix);
        }
        if !(lowest..=last).contains(&to) {
            let cause = format!("{} ends off the board of {last} cells", jump());
            let or = if to > last { ", or set more cells" } else { "" };
            self.faults.add(subject, cause, format!("end it on {lowest} to {last}{or}"));
        }
        if self.faults.len() == earlier_faults {
            self.place(subject, from, element);
        } else {
            self.is_free(subject, from, element.kind().name());
        }
    }

    fn place(&mut self, subject: Subject, cell: i64, element: Arc<dyn BoardElement>) {
        if self.is_free(subject, cell, element.kind().name()) {
            self.board.slots[cell as usize] = Some(element);
            self.subjects[cell as usize] = subject;
        }
    }

    fn is_free(&mut self, subject: Subject, cell: i64, name: &str) -> bool {
        let last = i64::from(self.board.cells());
        if !(1..last).contains(&cell) {
            let place = if cell == last { "on the last cell" } else { "off the board" };
            let or = if cell >= last { ", or set more cells" } else { "" };
            let fix = format!("put it on 1 to {}{or}", last - 1);
            self.faults.add(subject, format!("the {name} on {cell} is {place}"), fix);
            false
        } else if let Some(other) = self.board.element(cell as Cell) {
            let cause = match other.kind().name() {
                other if other == name => format!("cell {cell} holds two {name}s"),
                other => format!("cell {cell} holds both a {other} and a {name}"),
            };
            self.faults.add(subject, cause, "a cell holds one thing, so move or remove one");
            false
        } else {
            true
        }
    }

    /// Reports each loop of snakes and ladders, reachable or not, and takes one jump out of it.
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
                let rest = std::iter::successors(self.end_of(cell), |&next| self.end_of(next));
                let rest = rest.take_while(|&next| next != cell);
                let path: String = rest.map(|next| format!(" to {next}")).collect();
                let cause = format!("jumps form a loop: {cell}{path} to {cell}");
                let fix = "move one end, or set jumps to once";
                self.faults.add(self.subjects[usize::from(cell)], cause, fix);
                self.board.slots[usize::from(cell)] = None;
            }
        }
    }

    fn end_of(&self, cell: Cell) -> Option<Cell> {
        self.board.element(cell).filter(|_| cell != self.start)?.kind().end()
    }
}

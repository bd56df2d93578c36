//! The board's size, where it is not plainly given.

use std::collections::BTreeSet;

use snl_core::{DEFAULT_CELLS, Field, Item, Subject};

use super::facts::Fact;
use super::vocabulary::{has_digits, number};
use super::{BoardReader, assemble::Said};
use crate::{Flaw, Location, Problem};

/// Words that were passed over are not taken to promise a larger board than this.
const LARGEST_LIKELY: i64 = 1000;

impl BoardReader {
    /// Works out the size from rows and columns, or from a list of every cell.
    pub(super) fn settle_size(&mut self, said: &Said) {
        if let Some(rows) = self.given.get("rows").and_then(|rows| number(rows)) {
            let (at, cells) = (self.locations[&Subject::Key("rows")].clone(), self.draft.cells);
            match (self.gives_size(), self.draft.columns) {
                (false, Some(columns)) => self.set(&at, "cells", &(rows * columns).to_string()),
                (false, None) => {
                    self.doubts_about_size.push(Problem::in_file(at, Flaw::RowsAlone { rows }))
                }
                (true, Some(columns)) if columns > 0 && (cells - 1) / columns + 1 != rows => {
                    self.refuse(&at, Flaw::RowsDisagree { rows, columns, cells });
                }
                _ => {}
            }
        }
        let tile = |(at, fact): &(Location, Fact)| match *fact {
            Fact::Tile(cell, bare) => Some((cell, bare.then(|| at.clone()))),
            _ => None,
        };
        let cells: BTreeSet<i64> = said.iter().filter_map(tile).map(|it| it.0).collect();
        let bare = said.iter().filter_map(tile).find_map(|(cell, at)| Some((cell, at?)));
        let (Some((cell, at)), Some(&first), Some(&last)) = (bare, cells.first(), cells.last())
        else {
            return;
        };
        if !(0..=1).contains(&first) || last - first + 1 != cells.len() as i64 {
            // The cells in between may be those that were not understood.
            if self.problems.is_empty() {
                self.refuse(&at, Flaw::BareCell { cell });
            }
        } else if !self.gives_size() || first == 0 || last > self.draft.cells {
            self.set(&at, "cells", &last.to_string());
        }
    }

    /// A size may be the side of the board, or lie in words that were passed over.
    pub(super) fn doubt_size(&mut self, said: &Said) {
        let reach =
            |it: Item| if it.kind.field == Field::End { it.cell.max(it.value) } else { it.cell };
        let Some(highest) = self.draft.items().map(reach).max() else { return };
        let (cells, usual) = (self.draft.cells, i64::from(DEFAULT_CELLS));
        let doubt = said.iter().find_map(|(at, fact)| {
            let flaw = match fact {
                Fact::Setting("size", text) if has_digits(text) && number(text) == Some(cells) => {
                    let is_side = cells < highest
                        && highest <= cells * cells
                        && cells * cells <= LARGEST_LIKELY;
                    is_side.then(|| Flaw::SizeIsSide {
                        side: cells,
                        cells: cells * cells,
                        highest,
                    })?
                }
                Fact::MaybeSize(text, sizes) if !self.gives_size() && !sizes.contains(&usual) => {
                    let &cells =
                        sizes.iter().find(|size| (highest..=LARGEST_LIKELY).contains(size))?;
                    Flaw::MaybeSize { text: text.clone(), cells }
                }
                _ => return None,
            };
            Some(Problem::in_file(at.clone(), flaw))
        });
        // What is in doubt is not ignored.
        let span = |problem: &Problem| problem.location.as_ref().map(|it| it.span.clone());
        self.warnings.retain(|warning| doubt.as_ref().is_none_or(|it| span(it) != span(warning)));
        self.doubts_about_size.extend(doubt);
    }
}

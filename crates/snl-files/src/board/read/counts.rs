//! Numbers with no words beside them: counts, sizes or jumps?

use super::facts::{Fact, Facts, Reach};
use super::vocabulary::{LADDERS, SNAKES};
use crate::{Flaw, rows::Span};

/// The lone number above a run, and its items' places among the facts.
type Run = (Option<(Span, i64)>, Vec<usize>);

/// Typed items, parted at each heading and at each lone number.
#[derive(Default)]
pub(super) struct Runs {
    runs: Vec<Run>,
    starts_with_bare_pair: bool,
}

impl Runs {
    pub fn begin(&mut self, lone_number: Option<(Span, i64)>) {
        self.runs.push((lone_number, Vec::new()));
    }

    /// Whether the latest run has begun to list items.
    pub fn has_items(&self) -> bool {
        self.runs.last().is_some_and(|run| !run.1.is_empty())
    }

    pub fn add(&mut self, fact: usize, is_bare_pair: bool) {
        self.starts_with_bare_pair |= self.runs.is_empty() && is_bare_pair;
        match self.runs.last_mut() {
            Some(run) => run.1.push(fact),
            None => self.runs.push((None, vec![fact])),
        }
    }

    /// A lone number counts the jumps below it, or the names at the end, or at the top is the size.
    pub fn settle(self, facts: &mut Facts) {
        let jump = |&at: &usize| match facts.said[at].1 {
            Fact::Item(kind, from, Reach::Pair(to) | Reach::To(to)) => {
                Some((from, to, kind.is_some()))
            }
            _ => None,
        };
        let jumps: Vec<_> = self.runs.iter().flat_map(|run| &run.1).filter_map(jump).collect();
        if let Some((&(first, second, _), others)) = jumps.split_first()
            && self.starts_with_bare_pair
            && may_be_size_or_counts(first, second, others)
        {
            let span = facts.said[self.runs[0].1[0]].0.clone();
            let text = crate::problem::quote(&facts.text.content[span.clone()]);
            facts.refuse(&span, Flaw::JumpOrSize { text, cells: first * second });
        }
        let highest = jumps.iter().map(|it| it.0.max(it.1)).max();
        let (mut lists, mut amid_uncounted) = (Vec::new(), false);
        for (at, (lone_number, items)) in self.runs.iter().enumerate() {
            let follows_uncounted = std::mem::replace(&mut amid_uncounted, !items.is_empty());
            let Some((span, count)) = lone_number.clone() else { continue };
            let counts_names = items.is_empty()
                && !lists.is_empty()
                && at + 1 == self.runs.len()
                && at > 1
                && count <= snl_core::MAX_PLAYERS as i64;
            // Amid uncounted jumps, a number that happens to fit is half a jump.
            if !follows_uncounted && (count == items.len() as i64 || counts_names) {
                lists.extend((!items.is_empty()).then_some(items));
                amid_uncounted = false;
            } else if at == 0 && highest.is_some_and(|highest| count >= highest) {
                facts.ignore(&span, Flaw::LoneSize { cells: count });
                facts.add(&span, Fact::Setting("cells", count.to_string()));
            } else {
                facts.refuse(&span, Flaw::LoneNumber { number: count, listed: items.len() });
            }
        }
        // Two counted lists are the snakes and the ladders, so the check will notice a stray.
        if let ([first, second], Some(&(from, to, false))) = (&lists[..], jumps.first()) {
            let kinds = if to < from { [SNAKES, LADDERS] } else { [LADDERS, SNAKES] };
            for (&at, named) in
                first.iter().map(|at| (at, kinds[0])).chain(second.iter().map(|at| (at, kinds[1])))
            {
                if let Fact::Item(kind @ None, ..) = &mut facts.said[at].1 {
                    *kind = Some(named);
                }
            }
        }
    }
}

/// Whether a first line of two numbers fits `others` as rows and columns, or as a size and a count,
/// or as two counts. Each of the others has its ends, and whether its kind is named.
fn may_be_size_or_counts(first: i64, second: i64, others: &[(i64, i64, bool)]) -> bool {
    let Some(highest) = others.iter().map(|it| it.0.max(it.1)).max() else { return false };
    let stands_out = others.iter().all(|it| it.2);
    let (short, long, cells) = (first.min(second), first.max(second), first * second);
    let grid =
        long <= 20 && cells >= highest && (stands_out || long <= 2 * short && cells <= 2 * highest);
    let size = first >= highest
        && (second > 1 && second == others.len() as i64 || stands_out && second <= 8);
    let runs = others.chunk_by(|a, b| (a.0 < a.1) == (b.0 < b.1));
    grid || size || runs.map(|run| run.len() as i64).eq([first, second])
}

//! Counted lists, in which a lone number says how many jumps follow.

use super::collector::{Sink, Span};
use super::words::Thing;

const MOST_PLAYERS: i64 = snl_core::MAX_PLAYERS as i64;

/// Typed jumps, held back until the counts around them are known.
#[derive(Default)]
pub(super) struct Counted {
    /// Each lone number, and how many jumps came before it.
    counts: Vec<(Span, i64, usize)>,
    /// How many jumps came before each heading.
    headings: Vec<usize>,
    jumps: Vec<Jump>,
}

pub(super) struct Jump {
    pub span: Span,
    pub thing: Option<Thing>,
    pub from: i64,
    pub to: i64,
}

impl Jump {
    /// Whether its numbers are the counts of the two kinds in `others`, or a size and their count.
    fn might_count(&self, others: &[Self]) -> bool {
        let runs = others.chunk_by(|a, b| (a.from < a.to) == (b.from < b.to));
        let two_counts = runs.map(|run| run.len() as i64).eq([self.from, self.to]);
        let all_fit = others.iter().all(|other| other.from.max(other.to) <= self.from);
        self.thing.is_none()
            && (two_counts || all_fit && self.to > 1 && self.to == others.len() as i64)
    }
}

impl Counted {
    pub fn is_empty(&self) -> bool {
        self.counts.is_empty() && self.jumps.is_empty()
    }

    pub fn count(&mut self, span: Span, count: i64) {
        self.counts.push((span, count, self.jumps.len()));
    }

    pub fn heading(&mut self) {
        self.headings.push(self.jumps.len());
    }

    pub fn jump(&mut self, jump: Jump) {
        self.jumps.push(jump);
    }

    /// A lone number counts the jumps below it, or the names at the end, or at the top is the size.
    pub fn settle(self, sink: &mut Sink) {
        let Self { counts, headings, mut jumps } = self;
        if let Some((first, others)) = jumps.split_first().filter(|_| counts.is_empty())
            && first.might_count(others)
        {
            let cause =
                format!("{} and {} may be a jump, or count those below", first.from, first.to);
            let fix = "put each count on its own line above its list or, if this is a jump, call it a snake or a ladder";
            sink.refuse(first.span.clone(), cause, fix);
        }
        let ends = counts.iter().skip(1).map(|count| count.2).chain([jumps.len()]);
        let highest = jumps.iter().map(|jump| jump.from.max(jump.to)).max();
        let mut lists = Vec::new();
        for (at, ((span, count, first), end)) in counts.iter().cloned().zip(ends).enumerate() {
            let next_heading = headings.get(headings.partition_point(|&at| at <= first));
            let end = next_heading.map_or(end, |&heading| end.min(heading));
            let listed = end - first;
            let counts_names =
                listed == 0 && at >= 2 && at + 1 == counts.len() && count <= MOST_PLAYERS;
            // Amid uncounted jumps, a number that happens to fit is half a jump.
            if (counts[0].2 == 0 || headings.binary_search(&first).is_ok())
                && (count == listed as i64 || counts_names)
            {
                lists.extend((listed > 0).then_some(first..end));
                sink.note_something_said();
            } else if at == 0 && first == 0 && highest.is_some_and(|highest| count >= highest) {
                let cause = format!("the lone {count} is read as the size");
                sink.warn(
                    span.clone(),
                    cause,
                    "write \"cells:\" before it to silence this warning",
                );
                sink.set(span, "cells", count, |it| &mut it.draft.cells);
            } else {
                let cause =
                    format!("{count} stands alone, but the jumps listed below it number {listed}");
                sink.refuse(
                    span,
                    cause,
                    "mend the count, or if it is half a jump add the other end",
                );
            }
        }
        // Two counted lists are the snakes and the ladders, so the check will notice a stray.
        if let [first, second] = &lists[..] {
            let leading = Thing::of_jump(jumps[first.start].from, jumps[first.start].to);
            let other = if leading == Thing::Snake { Thing::Ladder } else { Thing::Snake };
            for (list, thing) in [(first, leading), (second, other)] {
                jumps[list.clone()]
                    .iter_mut()
                    .for_each(|jump| jump.thing = jump.thing.or(Some(thing)));
            }
        }
        jumps.into_iter().for_each(|jump| sink.jump(jump.span, jump.thing, jump.from, jump.to));
    }
}

//! Gathers what files say into one draft, and remembers where each part was said.

use std::{collections::HashMap, ops::Range, sync::Arc};

use snl_core::{DEFAULT_CELLS, Draft, Subject};

use super::{Place, Problem, Problems, Source, size, words, words::Thing};

pub(super) type Span = Range<usize>;

#[derive(Clone, Debug, Default)]
pub(super) struct Collector {
    pub draft: Draft,
    pub rows: Option<i64>,
    pub places: HashMap<Subject, Place>,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// The sizes that each line or key which was passed over may mean.
    size_hints: Vec<(Place, Vec<i64>)>,
}

impl Collector {
    /// A size that the board would fit, that was passed over, and that it has not got.
    pub fn doubt_about_size(&self) -> Option<Problem> {
        let Draft { cells, snakes, ladders, .. } = &self.draft;
        let highest = snakes.iter().chain(ladders).map(|&(from, to)| from.max(to)).max()?;
        let mut hints = self.size_hints.iter().filter(|(_, sizes)| !sizes.contains(cells));
        hints.find_map(|(place, sizes)| {
            let size = sizes.iter().find(|&&size| size >= highest)?;
            let cause = format!("this may mean that the board has {size} cells");
            let fix = format!("add \"cells: {size}\" or, if it has {cells}, \"cells: {cells}\"");
            (*cells == i64::from(DEFAULT_CELLS)).then(|| Problem {
                place: Some(place.clone()),
                cause,
                fix,
            })
        })
    }

    /// Works out the size from rows and columns, once every file has had its say.
    pub fn settle_size(&mut self) {
        let Some(rows) = self.rows else { return };
        let place = self.places[&Subject::Key("rows")].clone();
        let cells = self.places.contains_key(&Subject::Key("cells")).then_some(self.draft.cells);
        let cause = match (cells, self.draft.columns) {
            (None, Some(columns)) => {
                self.draft.cells = rows.saturating_mul(columns);
                self.places.insert(Subject::Key("cells"), place);
                return;
            }
            (None, None) => format!("{rows} rows alone do not give the board's size"),
            (Some(cells), Some(columns))
                if cells > 0 && columns > 0 && (cells - 1) / columns + 1 != rows =>
            {
                format!("{rows} rows of {columns} do not make {cells} cells")
            }
            (Some(_), _) => return,
        };
        let fix = "give either cells, or both rows and columns".into();
        self.problems.push(Problem { place: Some(place), cause, fix });
    }
}

/// The collector, as the reader of one file sees it.
pub(super) struct Sink<'a> {
    collector: &'a mut Collector,
    source: &'a Arc<Source>,
    /// What the file's name says that its jumps are.
    pub kind: Option<Thing>,
    /// The kinds of jump that the names of their ends are enough to tell in this file.
    pub told_by_ends: Vec<Thing>,
    said: bool,
}

impl<'a> Sink<'a> {
    pub fn new(collector: &'a mut Collector, source: &'a Arc<Source>, kind: Option<Thing>) -> Self {
        let told_by_ends = words::told_by_ends(source.name(), source.text());
        Self { collector, source, kind, told_by_ends, said: false }
    }

    pub fn said_anything(&self) -> bool {
        self.said
    }

    pub fn note_something_said(&mut self) {
        self.said = true;
    }

    /// Keeps what `read` finds only if it finds no problem, and tells whether it did.
    pub fn attempt(&mut self, read: impl FnOnce(&mut Sink)) -> bool {
        let mut trial = Collector { problems: Vec::new(), ..self.collector.clone() };
        let mut sink = Sink::new(&mut trial, self.source, self.kind);
        read(&mut sink);
        let (said, clean) = (sink.said, trial.problems.is_empty());
        if clean {
            trial.problems.append(&mut self.collector.problems);
            (*self.collector, self.said) = (trial, said);
        }
        clean
    }

    pub fn refuse(&mut self, span: Span, cause: impl Into<String>, fix: impl Into<String>) {
        self.said = true;
        if self.collector.problems.len() <= Problems::SHOWN {
            let problem =
                Problem { place: Some(self.place(span)), cause: cause.into(), fix: fix.into() };
            self.collector.problems.push(problem);
        }
    }

    pub fn warn(&mut self, span: Span, cause: String, fix: &str) {
        let warnings = &self.collector.warnings;
        if warnings.len() < Problems::SHOWN && warnings.iter().all(|given| given.cause != cause) {
            let warning = Problem { place: Some(self.place(span)), cause, fix: fix.into() };
            self.collector.warnings.push(warning);
        }
    }

    /// Notes text that is no part of the board, unless it gives the size.
    pub fn pass_over(&mut self, span: Span, text: &str) {
        let sizes = size::hinted_in(text);
        if !sizes.is_empty() && self.collector.size_hints.len() < Problems::SHOWN {
            self.collector.size_hints.push((self.place(span), sizes));
        }
    }

    /// A jump that nothing calls a snake or a ladder is told by its direction.
    pub fn jump(&mut self, span: Span, kind: Option<Thing>, from: i64, to: i64) {
        let draft = &mut self.collector.draft;
        let subject = match kind.or(self.kind).unwrap_or(Thing::of_jump(from, to)) {
            Thing::Snake => Subject::Item("snakes", push(&mut draft.snakes, (from, to))),
            _ => Subject::Item("ladders", push(&mut draft.ladders, (from, to))),
        };
        self.locate(subject, span);
    }

    pub fn power_up(&mut self, span: Span, kind: Thing, cell: i64) {
        let draft = &mut self.collector.draft;
        let kind = if kind == Thing::Shield { &snl_core::SHIELD } else { &snl_core::BOOST };
        let subject = Subject::Item(kind.key, draft.items().filter(|it| it.kind == kind).count());
        draft.add(kind.on(cell, 0));
        self.locate(subject, span);
    }

    /// Sets a single value, which may be given again only if it is the same.
    pub fn set<T: PartialEq>(
        &mut self,
        span: Span,
        key: &'static str,
        value: T,
        field: impl FnOnce(&mut Collector) -> &mut T,
    ) {
        let earlier = self.collector.places.get(&Subject::Key(key)).cloned();
        let field = field(self.collector);
        match earlier {
            Some(earlier) if *field != value => {
                let (file, line) = (earlier.source.name(), earlier.line());
                let cause =
                    format!("{key} is given twice, and differently on line {line} of {file}");
                self.refuse(span, cause, "remove one");
            }
            _ => {
                *field = value;
                self.locate(Subject::Key(key), span);
            }
        }
    }

    /// The first title stands, unless a `name` key says otherwise.
    pub fn title(&mut self, title: &str) -> bool {
        let first = self.collector.draft.name.is_none();
        self.collector.draft.name.get_or_insert_with(|| title.into());
        first
    }

    pub fn name(&mut self, span: Span, name: &str) {
        if name.contains(char::REPLACEMENT_CHARACTER) {
            self.warn(
                span.clone(),
                "some letters of the name are lost".into(),
                "save the file as UTF-8",
            );
        }
        if !self.collector.places.contains_key(&Subject::Key("name")) {
            self.set(span, "name", Some(name.into()), |it| &mut it.draft.name);
        }
    }

    /// Adds all of a built-in board.
    pub fn include(&mut self, board: Draft) {
        self.title(board.name.as_deref().unwrap_or_default());
        self.set(0..0, "cells", board.cells, |it| &mut it.draft.cells);
        let draft = &mut self.collector.draft;
        draft.columns = draft.columns.or(board.columns);
        draft.snakes.extend(board.snakes);
        draft.ladders.extend(board.ladders);
        draft.specials.extend(board.specials);
    }

    fn locate(&mut self, subject: Subject, span: Span) {
        self.said = true;
        self.collector.places.insert(subject, self.place(span));
    }

    fn place(&self, span: Span) -> Place {
        Place { source: self.source.clone(), span }
    }
}

fn push<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}

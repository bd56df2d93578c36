//! Makes one draft of the facts, and refuses those that disagree.

use std::collections::{BTreeSet, HashMap, HashSet};

use snl_core::{CellKind, DEFAULT_CELLS, Draft, Field, Item, Language, Subject};

use super::facts::{Fact, Reach};
use super::vocabulary::{Kind, LADDERS, MOVES, MOVES_OR_JUMPS, SNAKES, has_digits, number};
use super::{BoardReader, settings};
use crate::{Flaw, Location, Problem, Problems, problem::quote};

type Said = [(Location, Fact)];

/// Words that were passed over are not taken to promise a larger board than this.
const LARGEST_LIKELY: i64 = 1000;
/// Among more than this, some board is there twice, which the check refuses.
const MOST_INCLUDED: usize = snl_core::BUILT_IN.len() + 1;

impl BoardReader {
    pub(super) fn assemble(&mut self, said: Vec<(Location, Fact)>, language: Language) {
        for (at, fact) in &said {
            match fact {
                Fact::Setting(key, value) => self.set(at, key, value),
                Fact::Label(_, text) if text.trim().is_empty() => {}
                Fact::Label(cell, text) => {
                    self.check_letters(at, text);
                    if self.draft.labels.insert(*cell, text.clone()).is_some_and(|it| it != *text) {
                        self.refuse(at, Flaw::TwoLabels { cell: *cell });
                    }
                    self.locations.insert(Subject::Label(*cell), at.clone());
                }
                Fact::Question(question) => {
                    let texts = [&question.text]
                        .into_iter()
                        .chain(&question.answers)
                        .chain(&question.wrong);
                    texts.for_each(|text| self.check_letters(at, text));
                    self.locations
                        .insert(Subject::Question(self.draft.questions.len()), at.clone());
                    self.draft.questions.push(question.clone());
                }
                Fact::Title(title) => drop(self.draft.name.get_or_insert_with(|| title.clone())),
                _ => {}
            }
        }
        self.settle_size(&said);
        let language = self.draft.language.as_deref().and_then(Language::find).unwrap_or(language);
        let included: Vec<_> = said
            .iter()
            .filter_map(|(at, fact)| match fact {
                Fact::Include(board) => Some((at, board.draft_in(language))),
                _ => None,
            })
            .take(MOST_INCLUDED)
            .collect();
        included.iter().for_each(|(_, board)| self.fall_back_on(board));
        self.place_items(&said, &included);
        self.doubt_size(&said);
    }

    fn refuse(&mut self, at: &Location, flaw: Flaw) {
        if self.problems.len() <= Problems::SHOWN {
            self.problems.push(Problem::in_file(at.clone(), flaw));
        }
    }

    fn check_letters(&mut self, at: &Location, text: &str) {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            self.refuse(at, Flaw::LostLetters);
        }
    }

    /// A value may be given again only if it is the same.
    fn set(&mut self, at: &Location, key: &'static str, text: &str) {
        let key = if key == "size" { "cells" } else { key };
        let may_repeat = matches!(key, "name" | "version");
        if text.trim().is_empty() && !matches!(key, "name" | "enter")
            || may_repeat && self.gives(key) && number(text).is_none()
            || key == "remove"
        {
            return;
        }
        if key == "name" && text.contains(char::REPLACEMENT_CHARACTER) {
            return self.warnings.push(Problem::in_file(at.clone(), Flaw::LostLetters));
        }
        match settings::set(&mut self.draft, key, text) {
            Err(fix) => self.refuse(at, Flaw::BadValue { key: key.into(), text: quote(text), fix }),
            Ok(value)
                if !may_repeat && self.given.get(key).is_some_and(|given| *given != value) =>
            {
                if self.problems.len() <= Problems::SHOWN {
                    let line = self.locations.get(&Subject::Key(key)).map_or(1, Location::line);
                    self.refuse(at, Flaw::GivenTwice { key: key.into(), line });
                }
            }
            Ok(value) => {
                self.given.insert(key, value);
                self.locations.insert(Subject::Key(key), at.clone());
            }
        }
    }

    /// Works out the size from rows and columns, or from a list of every cell.
    fn settle_size(&mut self, said: &Said) {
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
            self.refuse(&at, Flaw::BareCell { cell });
        } else if !self.gives_size() || first == 0 || last > self.draft.cells {
            self.set(&at, "cells", &last.to_string());
        }
    }

    /// Takes from an included board whatever the files do not say, but for its items.
    fn fall_back_on(&mut self, board: &Draft) {
        let given = |key| self.given.contains_key(key);
        let draft = &mut self.draft;
        draft.name = draft.name.take().or(board.name.clone());
        draft.cells = if given("cells") { draft.cells } else { board.cells };
        draft.columns = draft.columns.or(board.columns);
        draft.skill = draft.skill.or(board.skill);
        draft.language = draft.language.take().or(board.language.clone());
        if !["dice", "dice-count", "dice-faces", "weights"].into_iter().any(given) {
            (draft.dice, draft.weights) = (board.dice, board.weights.clone());
        }
        if draft.questions.is_empty() {
            draft.questions = board.questions.clone();
        }
        draft.labels =
            board.labels.clone().into_iter().chain(std::mem::take(&mut draft.labels)).collect();
        self.given.entry("cells").or_default();
        self.under(&board.rules);
    }

    /// What the files put on a cell takes the place of what an included board has there.
    fn place_items(&mut self, said: &Said, included: &[(&Location, Draft)]) {
        let names_kinds = said.iter().any(|(_, fact)| match fact {
            Fact::Lists(kind) | Fact::Item(Some(kind), ..) if *kind != MOVES_OR_JUMPS => true,
            Fact::Item(Some(_), _, Reach::By(_) | Reach::Pair(..=-1)) => true,
            _ => matches!(fact, Fact::Include(_) | Fact::Label(..) | Fact::Question(_)),
        });
        let version = self.given.get("version").and_then(|version| number(version));
        let pairs = || {
            said.iter().filter_map(|(at, fact)| match *fact {
                Fact::Item(Some(MOVES_OR_JUMPS), cell, Reach::Pair(number)) => {
                    Some((at, cell, number))
                }
                _ => None,
            })
        };
        let are_steps = version.map_or(names_kinds, |version| version > 1);
        let may_be_steps =
            pairs().all(|(_, cell, steps)| steps > 0 && cell + steps <= self.draft.cells);
        if let Some((at, cell, number)) =
            pairs().next().filter(|_| version.is_none() && !are_steps && may_be_steps)
        {
            self.refuse(at, Flaw::MoveOrJump { cell, number });
        }
        let (mut items, mut taken) = (Vec::new(), HashSet::new());
        for (at, fact) in said {
            match fact {
                &Fact::Item(kind, cell, reach) => match self.item(kind, cell, reach, are_steps) {
                    Ok(item) => items.push((at, item)),
                    Err(flaw) => self.refuse(at, flaw),
                },
                Fact::Setting("remove", cells) => {
                    for cell in cells.split([',', ';', ' ']).filter(|it| !it.is_empty()) {
                        let holds =
                            |board: &Draft| board.items().any(|it| Some(it.cell) == number(cell));
                        match included.iter().any(|it| holds(&it.1)) {
                            true => taken.extend(number(cell)),
                            false => self.refuse(at, Flaw::NothingToRemove { cell: quote(cell) }),
                        }
                    }
                }
                _ => {}
            }
        }
        taken.extend(items.iter().map(|it| it.1.cell));
        for (at, board) in included {
            items.extend(board.items().filter(|it| !taken.contains(&it.cell)).map(|it| (*at, it)));
        }
        let mut counts: HashMap<Kind, usize> = HashMap::new();
        for (at, item) in items {
            let count = counts.entry(item.kind.key).or_default();
            self.locations.insert(Subject::Item(item.kind.key, *count), at.clone());
            *count += 1;
            self.draft.add(item);
        }
        for (at, fact) in said {
            let &Fact::Count(kind, count) = fact else { continue };
            let listed = counts.get(kind).copied().unwrap_or(0);
            if count != listed as i64 && self.problems.len() <= Problems::SHOWN {
                self.refuse(at, Flaw::CountDisagrees { text: at_text(at), count, listed });
            }
        }
    }

    fn item(
        &self,
        kind: Option<Kind>,
        cell: i64,
        reach: Reach,
        moves_are_steps: bool,
    ) -> Result<Item, Flaw> {
        let by_direction = |end| if end < cell { SNAKES } else { LADDERS };
        let kind = match (kind, reach) {
            (None, Reach::To(end) | Reach::Pair(end)) => by_direction(end),
            (Some(MOVES_OR_JUMPS), Reach::To(end) | Reach::Pair(end @ 0..)) if !moves_are_steps => {
                by_direction(end)
            }

            (None | Some(MOVES_OR_JUMPS), _) => MOVES,
            (Some(kind), _) => kind,
        };
        let kind = CellKind::find(kind).ok_or(Flaw::UnknownKind { kind: kind.into() })?;
        let start = i64::from(self.draft.rules.start);
        let value = match (kind.field, reach) {
            (Field::None, Reach::Nowhere) => 0,
            (Field::End, Reach::To(end) | Reach::Pair(end)) => end,
            (Field::End, Reach::Start) => start,
            (Field::Steps, Reach::By(steps) | Reach::Pair(steps)) => steps,
            (Field::Steps, Reach::To(end)) => end - cell,
            (Field::Steps, Reach::Start) => start - cell,
            _ => return Err(Flaw::WrongShape { kind: kind.title(), cell }),
        };
        Ok(Item { kind, cell, value })
    }

    /// A size may be the side of the board, or lie in words that were passed over.
    fn doubt_size(&mut self, said: &Said) {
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
        self.doubts_about_size.extend(doubt);
    }
}

fn at_text(at: &Location) -> String {
    let before = &at.text()[..at.text().floor_char_boundary(at.span.start)];
    let start = before.rfind(['\n', ',', '{']).map_or(0, |at| at + 1);
    quote(at.text().get(start..at.span.end).unwrap_or_default())
}

//! Makes one draft of the facts, and refuses those that disagree.

use std::collections::{HashMap, HashSet};

use snl_core::{CellKind, Draft, Field, Item, Language, OPTIONS, Subject};

use super::facts::{Fact, Reach};
use super::vocabulary::{Kind, LADDERS, MOVES, MOVES_OR_JUMPS, SNAKES, came_later, number};
use super::{BoardReader, settings};
use crate::{Flaw, Location, Problem, Problems, problem::quote};

pub(super) type Said = [(Location, Fact)];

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
        included.iter().for_each(|(at, board)| self.fall_back_on(at, board));
        self.place_items(&said, &included);
        self.doubt_size(&said);
    }

    pub(super) fn refuse(&mut self, at: &Location, flaw: Flaw) {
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
    pub(super) fn set(&mut self, at: &Location, key: &'static str, text: &str) {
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
            Err(fix) => self.refuse(at, Flaw::BadValue { key, text: quote(text), fix }),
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

    /// Takes from an included board whatever the files do not say, but for its items.
    fn fall_back_on(&mut self, at: &Location, board: &Draft) {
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
        for option in OPTIONS.iter().filter(|option| !option.is_default(&board.rules)) {
            if !self.gives(option.key) {
                self.set(at, option.key, &option.get(&board.rules));
            }
        }
    }

    /// What the files put on a cell takes the place of what an included board has there.
    fn place_items(&mut self, said: &Said, included: &[(&Location, Draft)]) {
        // Only what version 1 could not say shows that "moves" are steps.
        let is_new = said.iter().any(|(_, fact)| match *fact {
            Fact::Item(Some(kind), _, reach) => {
                came_later(kind) || matches!(reach, Reach::By(_) | Reach::Pair(..=-1))
            }
            _ => matches!(fact, Fact::Label(..) | Fact::Question(_)),
        });
        // So do the four lists that snl's own set-ups always have, which leave no use for "jumps".
        let lists = |kind| said.iter().any(|it| matches!(it.1, Fact::Lists(its) if its == kind));
        let is_new = is_new || [SNAKES, LADDERS, "shields", "boosts"].into_iter().all(lists);
        let version = self.given.get("version").and_then(|version| number(version));
        let pairs = || {
            said.iter().filter_map(|(at, fact)| match *fact {
                Fact::Item(Some(MOVES_OR_JUMPS), cell, Reach::Pair(number)) => {
                    Some((at, cell, number))
                }
                _ => None,
            })
        };
        let are_steps = version.map_or(is_new, |version| version > 1);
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
}

fn at_text(at: &Location) -> String {
    let before = &at.text()[..at.text().floor_char_boundary(at.span.start)];
    let start = before.rfind(['\n', ',', '{']).map_or(0, |at| at + 1);
    quote(at.text().get(start..at.span.end).unwrap_or_default())
}

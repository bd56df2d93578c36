//! Reads files as one board, and remembers where each part of it was said.

mod assemble;
mod columns;
mod counts;
mod entry;
mod facts;
mod keys;
mod lines;
mod node;
mod phrase;
mod prose;
mod settings;
mod size;
mod table;
mod tree;
mod vocabulary;

use std::collections::HashMap;
use std::{path::Path, sync::Arc};

use snl_core::{Draft, Language, OPTIONS, Rules, Setup, Subject};

use self::facts::Facts;
use self::vocabulary::{LADDERS, SNAKES, Vocabulary, kinds_in};

use crate::{Flaw, Location, Problem, Problems, Source, labels, questions, source::Text};

/// What one or more files say, before the check.
#[derive(Debug, Default)]
pub struct BoardReader {
    draft: Draft,
    locations: HashMap<Subject, Location>,
    /// The keys that the files give, with their values.
    given: HashMap<&'static str, String>,
    problems: Vec<Problem>,
    /// Problems that a size given from outside settles.
    doubts_about_size: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl BoardReader {
    /// Reads `sources` as one board. What is wrong with them comes out in [`check`](Self::check).
    pub fn of(sources: Vec<Source>) -> Self {
        Self::in_language(sources, Language::ENGLISH)
    }

    /// As [`of`](Self::of), with a built-in board's words in `language` unless the files name one.
    pub fn in_language(sources: Vec<Source>, language: Language) -> Self {
        let (mut reader, vocabulary, mut said) = (Self::default(), Vocabulary::new(), Vec::new());
        for source in &sources {
            let before = (said.len(), reader.problems.len());
            let texts = source.texts().map_err(|problems| reader.problems.extend(problems.0));
            let texts = texts.unwrap_or_default();
            for text in &texts {
                let facts = facts_of(text, &vocabulary, sources.len() > 1 || texts.len() > 1);
                let problem = |(span, flaw)| Problem::at(text, span, flaw);
                reader.problems.extend(facts.refused.into_iter().map(problem));
                reader.warnings.extend(facts.ignored.into_iter().map(problem));
                said.extend(
                    facts.said.into_iter().map(|(span, fact)| (Location::new(text, span), fact)),
                );
            }
            if before.1 == reader.problems.len()
                && said[before.0..].iter().all(|it| it.1.is_aside())
            {
                reader.problems.push(source.problem(Flaw::NoBoard));
            }
        }
        reader.assemble(said, language);
        reader
    }

    /// What was passed over or left out.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// The board as it was read, which may not pass the check.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whether `key`, such as `"dice"` or `"finish"`, was given.
    pub fn gives(&self, key: &str) -> bool {
        self.given.contains_key(key)
    }

    /// Whether a size was given. Otherwise the board has 100 cells.
    pub fn gives_size(&self) -> bool {
        self.gives("cells")
    }

    /// Lets `rules` hold wherever the files are silent.
    pub fn under(&mut self, rules: &Rules) {
        for option in OPTIONS.iter().filter(|option| !self.given.contains_key(option.key)) {
            // A value that does not come back is none that the option could be given.
            let _ = option.set(&mut self.draft.rules, &option.get(rules));
        }
    }

    /// Lets `change` override values. It returns their keys, whose lines are then not blamed.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft) -> Vec<&'static str>) {
        for key in change(&mut self.draft) {
            self.locations.remove(&Subject::Key(key));
            self.given.insert(key, String::new());
            self.doubts_about_size.retain(|_| key != "cells");
        }
    }

    /// Takes the board's questions from a file of their own. Those left out become warnings.
    pub fn add_questions(&mut self, source: Source) {
        match questions::read(source) {
            Ok(found) => {
                self.locations.extend((0..).map(Subject::Question).zip(found.locations));
                self.draft.questions = found.questions;
                self.warnings.extend(found.left_out);
            }
            Err(problems) => self.problems.extend(problems.0),
        }
    }

    /// Takes the board's labels from a file of their own.
    pub fn add_labels(&mut self, source: Source) {
        match labels::located(&source) {
            Ok(labels) => {
                self.draft.labels.clear();
                for (location, cell, label) in labels {
                    self.locations.insert(Subject::Label(cell), location);
                    self.draft.labels.insert(cell, label);
                }
            }
            Err(problems) => self.problems.extend(problems.0),
        }
    }

    /// The set-up, or all that is wrong with the files and with what they describe.
    pub fn check(&self) -> Result<Setup, Problems> {
        let mut all = [&self.problems[..], &self.doubts_about_size].concat();
        let faults = match self.draft.check() {
            Ok(setup) if all.is_empty() => return Ok(setup),
            // With the size in doubt, what lies off the board is no news.
            Err(faults) if self.doubts_about_size.is_empty() => faults,
            _ => return Err(Problems(all)),
        };
        // A line that was not understood may be the way out of a dead end.
        for fault in
            faults.iter().filter(|it| self.problems.is_empty() || it.subject != Subject::Whole)
        {
            all.push(Problem {
                location: self.locations.get(&fault.subject).cloned(),
                ..fault.into()
            });
        }
        Err(Problems(all))
    }
}

/// Chooses the front end by the name's ending, or else by trying each.
fn facts_of<'a>(text: &'a Arc<Text>, words: &'a Vocabulary, one_of_several: bool) -> Facts<'a> {
    let path = Path::new(&text.name);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let named = text
        .sheet
        .iter()
        .map(String::as_str)
        .chain([&*stem])
        .map(|it| kinds_in(&words.read(if it.len() > 1 { it } else { "" })));
    // Among several files "snakes.csv" tells what it holds. Alone, it may just name the game.
    let kind = named.filter(|_| one_of_several).find_map(|kinds| match kinds[..] {
        [kind @ (SNAKES | LADDERS)] => Some(kind),
        _ => None,
    });
    let by = |front_end: &dyn Fn(&mut Facts)| {
        let mentions = Default::default();
        let mut facts =
            Facts { text, words, kind, mentions, said: vec![], refused: vec![], ignored: vec![] };
        front_end(&mut facts);
        facts
    };
    let of_tree = |tree: node::Parsed| by(&|facts| tree::read(&tree, facts));
    let content = &text.content;
    let start: String = content.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    match text.ending().as_str() {
        _ if start.starts_with('<') && content.trim_end().ends_with('>') => {
            by(&|facts| facts.refuse(&(0..0), Flaw::OtherFormat { format: "XML".into() }))
        }
        "toml" => of_tree(node::toml(content)),
        "json" | "yaml" | "yml" => of_tree(node::yaml(content)),
        "csv" | "tsv" => by(&lines::read),
        _ if let tree @ Ok(_) = node::toml(content) => of_tree(tree),
        _ if start.starts_with('{') || start == "[[" || start == "[{" => {
            of_tree(node::yaml(content))
        }
        _ => {
            let typed = by(&lines::read);
            let unread = |facts: &Facts| (facts.refused.len(), facts.ignored.len());
            let yaml = (unread(&typed) > (0, 0)).then(|| node::yaml(content));
            let yaml =
                yaml.filter(|tree| tree.as_ref().is_ok_and(|it| it.text().is_none())).map(of_tree);
            yaml.filter(|yaml| yaml.refused.is_empty() && unread(yaml) < unread(&typed))
                .unwrap_or(typed)
        }
    }
}

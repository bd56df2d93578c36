//! Files in, and files and paper out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use snl_core::{DiceShape, Draft, Question, Rules};
use snl_draw::Printout;
use snl_files::board::{BoardReader, Format};
use snl_files::{Problem, Problems, Source};

use crate::preview::Printing;
use crate::setups::Described;
use crate::{Checked, Code, Refusal, Request};

/// A board that was read from files.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BoardRead {
    #[serde(flatten)]
    described: Described,
    /// What was passed over.
    warnings: Vec<String>,
    /// False if the files did not say how many cells there are.
    gives_size: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct QuestionsRead {
    #[cfg_attr(test, ts(type = "Question[]"))]
    questions: Vec<Question>,
    /// A sentence for each one that cannot be played.
    left_out: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LabelsRead {
    /// By cell.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    labels: BTreeMap<i64, String>,
}

/// A board as a file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BoardFile {
    name: String,
    text: String,
}

/// What the page had chosen. It holds wherever the files are silent.
#[derive(Default, Deserialize)]
#[serde(default)]
struct House {
    dice: Option<DiceShape>,
    weights: Option<Vec<f64>>,
    rules: Rules,
}

pub(crate) fn read(request: &Request) -> Result<String, Refusal> {
    #[derive(Deserialize)]
    struct Query {
        cells: Option<i64>,
        with: Option<String>,
    }
    let Query { cells, with } = request.query()?;
    let house: House = Request { body: with.unwrap_or_default().as_bytes(), ..*request }.json()?;
    let mut reader = BoardReader::in_language(sources(request, "board")?, request.language);
    let gives_size = reader.gives_size();
    let gives_dice = reader.gives("dice") || reader.gives("weights");
    reader.under(&house.rules);
    reader.change(|draft| {
        let mut changed = Vec::new();
        if let Some(cells) = cells.filter(|_| !gives_size) {
            draft.cells = cells;
            changed.push("cells");
        }
        if !gives_dice {
            (draft.dice, draft.weights) = (house.dice.unwrap_or(draft.dice), house.weights);
        }
        changed
    });
    let setup = reader.check().map_err(|problems| refusal(&problems, request))?;
    let (described, warnings) = (Described::new(&setup, request), told(reader.warnings(), request));
    request.reply(&BoardRead { described, warnings, gives_size })
}

/// Reads a request's own JSON, whose lines nobody can look up.
pub(crate) fn read_json(request: &Request, json: &[u8]) -> Result<Checked, Refusal> {
    let reader = BoardReader::of(vec![Source::new("setup.json", json)]);
    match reader.check() {
        Ok(setup) => Ok(Checked { setup, warnings: told(reader.warnings(), request) }),
        Err(mut problems) => {
            problems.0.iter_mut().for_each(|problem| problem.location = None);
            Err(refusal(&problems, request))
        }
    }
}

pub(crate) fn questions(request: &Request) -> Result<String, Refusal> {
    let found = snl_files::questions::read(source(request)?).map_err(|it| refusal(&it, request))?;
    let left_out = told(&found.left_out, request);
    request.reply(&QuestionsRead { questions: found.questions, left_out })
}

pub(crate) fn labels(request: &Request) -> Result<String, Refusal> {
    let labels = snl_files::labels::read(source(request)?).map_err(|it| refusal(&it, request))?;
    request.reply(&LabelsRead { labels })
}

pub(crate) fn write(request: &Request) -> Result<String, Refusal> {
    let setup = request.setup()?.setup;
    let draft = setup.draft();
    let text = snl_files::board::write(draft, Format::Toml).map_err(|it| request.malformed(it))?;
    request.reply(&BoardFile { name: format!("{}.toml", file_stem(draft)), text })
}

pub(crate) fn kit(request: &Request) -> Result<String, Refusal> {
    let setup = request.setup()?.setup;
    let mut options = request.query::<Printing>()?.options();
    options.language = setup.draft().language.is_none().then_some(request.language);
    let printout = Printout::new(&setup, &options);
    request.reply(&printout.map_err(|error| request.refuse(Code::BadSetup, &error.message()))?)
}

/// The board's title, without what some system forbids in a file's name.
fn file_stem(draft: &Draft) -> String {
    let forbidden = |it: char| it.is_whitespace() || it.is_control() || it.is_ascii_punctuation();
    let title: String = draft.name.iter().flat_map(|name| name.chars()).take(60).collect();
    let words: Vec<_> = title.split(forbidden).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "board".into() } else { words.join("-") }
}

/// The files in the body: one for each `name`, each as long as its `size`. The last may do without.
fn sources(request: &Request, unnamed: &str) -> Result<Vec<Source>, Refusal> {
    let query: Vec<(String, String)> = request.query()?;
    let values = |key| query.iter().filter(move |pair| pair.0 == key).map(|pair| pair.1.as_str());
    let mut names: Vec<_> = values("name").collect();
    names.extend(names.is_empty().then_some(unnamed));
    let (mut sizes, mut rest, mut sources) = (values("size"), request.body, Vec::new());
    let misfit = || request.malformed("the files' sizes must add up to the body's");
    for (index, name) in names.iter().enumerate() {
        let unsized_last = (index + 1 == names.len()).then_some(rest.len());
        let size = sizes.next().map_or(unsized_last, |size| size.parse().ok());
        let bytes = size.and_then(|size| rest.split_off(..size)).ok_or_else(misfit)?;
        sources.push(Source::new(name, bytes));
    }
    if rest.is_empty() { Ok(sources) } else { Err(misfit()) }
}

/// The one file in the body. With no name it is pasted text.
fn source(request: &Request) -> Result<Source, Refusal> {
    let [source] =
        sources(request, "")?.try_into().map_err(|_| request.malformed("send one file"))?;
    Ok(source)
}

fn told(problems: &[Problem], request: &Request) -> Vec<String> {
    problems.iter().map(|problem| request.say(&problem.message())).collect()
}

fn refusal(problems: &Problems, request: &Request) -> Refusal {
    let told = problems.0.iter().map(|problem| (problem.message(), problem.fault()));
    Refusal::of_faults(told, request.language)
}

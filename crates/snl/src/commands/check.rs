use anyhow::Result;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;
use snl_core::{CellKind, Draft, Question};
use snl_files::board;
use snl_words::{List, Message, message};

use crate::args::{out_file::BoardOut, setup::SetupArgs};
use crate::output;

/// Read a board, its questions and its labels, check them, and say what was read
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  snl check garden.toml\n  snl check snakes.csv ladders.csv -o garden.toml\n  snl check quick --questions sums.xlsx -o sums.toml"
)]
#[command(mut_arg("board", |board| board.required_unless_present_any(["questions", "labels"])))]
pub struct Args {
    /// Print the board as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    out: BoardOut,
    #[command(flatten)]
    setup: SetupArgs,
}

/// The size and the lists of version 1, and then whatever else differs from the plain game.
struct Report<'a>(&'a Draft);

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (draft, plain) = (self.0, Draft::default());
        let (given, mut map) = (json!(draft), serializer.serialize_map(None)?);
        if draft.version() > 1 {
            map.serialize_entry("version", &draft.version())?;
        }
        map.serialize_entry("cells", &draft.cells)?;
        for key in CellKind::all().iter().map(|kind| kind.key).filter(|&key| !given[key].is_null())
        {
            map.serialize_entry(key, &given[key])?;
        }
        let usual = json!(plain);
        for key in ["dice", "weights", "skill", "language"]
            .into_iter()
            .filter(|&key| given[key] != usual[key])
        {
            map.serialize_entry(key, &given[key])?;
        }
        if draft.rules != plain.rules {
            map.serialize_entry("rules", &draft.rules)?;
        }
        if !draft.labels.is_empty() {
            map.serialize_entry("labels", &draft.labels)?;
        }
        if !draft.questions.is_empty() {
            let whole =
                |it: &Question| json!({"text": it.text, "answers": it.answers, "wrong": it.wrong});
            map.serialize_entry(
                "questions",
                &draft.questions.iter().map(whole).collect::<Vec<_>>(),
            )?;
        }
        map.end()
    }
}

pub fn run(args: Args) -> Result<()> {
    let (setup, assumed) = if args.setup.is_to_be_designed() {
        (args.setup.load()?, false)
    } else {
        let reader = args.setup.read()?;
        (reader.check()?, !reader.gives_size())
    };
    args.out.write(&setup)?;
    let (draft, cells) = (setup.draft(), setup.board().cells());
    if args.json {
        if assumed {
            output::note(output::say(&message!("file-size-assumed", cells = cells)));
        }
        return Ok(output::json(&Report(draft))?);
    }

    let title = draft.title().unwrap_or_else(|| message!("file-untitled"));
    let heading = match assumed {
        true => message!("file-heading-assumed", title = title, cells = cells),
        false => message!("file-heading", title = title, cells = cells),
    };
    let in_words = [heading].into_iter().chain(board::in_words(&setup));
    let questions = (1..).zip(&draft.questions).map(question);
    let mut lines: Vec<_> = in_words.chain(questions).map(|it| output::say(&it)).collect();
    lines.push(setup.rules_told().iter().map(output::say).collect::<Vec<_>>().join(" "));
    lines.push(output::say(&message!("file-playable")));
    Ok(output::line(lines.join("\n"))?)
}

/// A question with its key, so that a teacher can see that it was read rightly.
fn question((number, question): (usize, &Question)) -> Message {
    let text = question.text.replace('\n', " ");
    let [answers, wrong] = [&question.answers, &question.wrong]
        .map(|it| List::separated_by("file-answer-separator", it));
    match (question.answers.is_empty(), question.wrong.is_empty()) {
        (true, _) => message!("file-question-open", number = number, text = text),
        (_, true) => {
            message!("file-question-typed", number = number, text = text, answers = answers)
        }
        _ => message!(
            "file-question-choice",
            number = number,
            text = text,
            answers = answers,
            wrong = wrong
        ),
    }
}

//! What the three lesson boards have on them.

use snl_words::{Language, Message};

use crate::{Ask, Draft, Finish, Question, Rules};

/// Every product from 2 × 2 to 10 × 10, as multiple choice among its neighbours in the table.
pub(super) fn times_tables(draft: Draft, _: Language) -> Draft {
    let pairs = (2..=10_u8).flat_map(|first| (first..=10).map(move |second| (first, second)));
    let sum = |(first, second): (u8, u8)| {
        let product = first * second;
        let wrong = [product - first, product + second, product + 1].map(|it| it.to_string());
        Question {
            wrong: wrong.into(),
            ..Question::new(format!("{first} × {second}"), product.to_string())
        }
    };
    pairs.map(sum).fold(draft, Draft::question).rules(forgiving(Some(Ask::Always)))
}

/// A picture and its word on every cell, to read aloud.
pub(super) fn first_words(draft: Draft, language: Language) -> Draft {
    labelled(draft, language, "lesson-words").rules(forgiving(None))
}

/// Something to talk about on every cell. Nobody is right or wrong, so nothing is asked.
pub(super) fn conversation(draft: Draft, language: Language) -> Draft {
    labelled(draft, language, "lesson-talk").rules(forgiving(None))
}

fn forgiving(ask: Option<Ask>) -> Rules {
    Rules { finish: Finish::Overshoot, ask, ..Rules::default() }
}

/// The message has a line for each cell.
fn labelled(draft: Draft, language: Language, id: &'static str) -> Draft {
    let lines = language.say(&Message::new(id));
    let labels = (1..).zip(lines.lines().map(String::from)).collect();
    Draft { labels, language: Some(language.code().into()), ..draft }
}

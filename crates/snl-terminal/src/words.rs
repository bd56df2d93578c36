//! Sentences in the player's language, safe to send to a terminal.

use snl_core::{Faults, Game, PlayError, Player, Roll, Setup, Token};
use snl_files::new_file::WriteError;
use snl_files::{printable, save_file::SaveError};
use snl_words::{Argument, Language, List, Message, message};

use crate::Answered;

/// A message of the catalogue, in a language: `say!(language, "term-wins", name = "Ann")`.
macro_rules! say {
    ($language:expr, $($message:tt)+) => {
        $crate::words::say($language, &snl_words::message!($($message)+))
    };
}

/// `message` in `language`, as one line that controls nothing.
pub fn say(language: Language, message: &Message) -> String {
    tame(&language.say(message))
}

/// Someone else's text as one line that controls nothing.
pub fn tame(text: &str) -> String {
    tame_lines(&text.replace(['\n', '\r'], " "))
}

/// Someone else's text as lines that control nothing.
pub(crate) fn tame_lines(text: &str) -> String {
    // Few terminals know the marks that set a name apart in right-to-left text.
    printable(&text.replace(['\u{2068}', '\u{2069}'], ""))
}

/// An error with its causes. Those that are messages are said in `language`.
pub fn explain(language: Language, error: &anyhow::Error) -> String {
    let faults = error.downcast_ref::<Faults>().into_iter().flat_map(|faults| faults.iter());
    let messages = [
        error.downcast_ref().cloned(),
        error.downcast_ref::<PlayError>().map(|it| it.message()),
        error.downcast_ref::<SaveError>().map(|it| it.message()),
        error.downcast_ref::<WriteError>().map(|it| it.message()),
    ];
    let messages = messages.into_iter().flatten().chain(faults.map(|fault| fault.message()));
    let translate = |text: String, message: Message| {
        text.replacen(&message.to_string(), &say(language, &message), 1)
    };
    printable(&messages.fold(format!("{error:#}"), translate))
}

/// A board's name. A built-in board has one in each language.
pub fn title(language: Language, setup: &Setup) -> String {
    setup.draft().title().map(|title| say(language, &title)).unwrap_or_default()
}

/// "Ann rolls 3: 0 to 3, climbs a ladder to 22".
pub fn told(language: Language, game: &Game, roll: &Roll) -> String {
    say(language, &roll.told(game.setup(), game.players()))
}

/// A sentence with its full stop. Some come with one, such as rolls in most languages.
pub fn ended(language: Language, sentence: &str) -> String {
    match sentence.ends_with(['?', '؟', '.', '!', '।']) {
        true => sentence.into(),
        false => say!(language, "term-sentence", sentence = sentence),
    }
}

/// "Ann is on 22 with a shield. Bo is on 0."
pub fn standing(language: Language, game: &Game) -> String {
    let sentences = |(player, token): (&Player, &Token)| {
        let name = player.name.as_str();
        let held = token.power_ups().map(|it| message!("term-held", thing = it.title()));
        let place = match held.collect::<Vec<_>>() {
            held if held.is_empty() => say!(language, "term-is-on", name = name, cell = token.cell),
            held => {
                let held = List::and(held);
                say!(language, "term-is-on-with", name = name, cell = token.cell, held = held)
            }
        };
        let owes = token.owes_turn().then(|| say!(language, "term-owes-turn", name = name));
        std::iter::once(place).chain(owes)
    };
    let seats = game.players().iter().zip(game.position().tokens());
    seats.flat_map(sentences).collect::<Vec<_>>().join(" ")
}

/// The result, or where an unfinished game stands and who is next.
pub fn summary(language: Language, game: &Game) -> String {
    if let Some(next) = game.next_player() {
        let next = say!(language, "term-next-up", name = next.name.as_str());
        return format!("{} {next}", standing(language, game));
    }
    let rolls = game.throws().len() as u64;
    // In many languages a comma is the decimal mark.
    let shown = if language == Language::ENGLISH { in_thousands(rolls) } else { rolls.to_string() };
    let place = |(place, player): (usize, &Player)| match (place, player.name.as_str()) {
        (1, name) => say!(language, "term-wins-after", name = name, rolls = rolls, shown = &shown),
        (_, name) => say!(language, "term-takes-place", name = name, place = place),
    };
    (1..).zip(game.places()).map(place).collect::<Vec<_>>().join(" ")
}

/// "1,200".
pub fn in_thousands(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", in_thousands(number / 1000), number % 1000),
    }
}

/// "Wrong. The answer is 56."
pub fn verdict(language: Language, answered: &Answered) -> String {
    let answers = List::or(answered.answers.iter().map(String::as_str));
    match (answered.right, answered.answers.is_empty()) {
        (true, true) => say!(language, "term-was-right"),
        (false, true) => say!(language, "term-was-wrong"),
        (true, false) => say!(language, "term-was-right-answer", answers = answers),
        (false, false) => say!(language, "term-was-wrong-answer", answers = answers),
    }
}

/// The better die of a pick that waits, and what it saves.
pub fn hint(language: Language, game: &Game) -> String {
    let Some((hint, pending)) = game.hint().zip(game.position().pending()) else {
        return say!(language, "term-no-hint");
    };
    let face = pending.dice()[hint.die];
    match hint.saves {
        ..0.05 => say!(language, "term-hint-close", face = face),
        saves => {
            say!(language, "term-hint-saves", face = face, turns = Argument::decimal(saves, 1))
        }
    }
}

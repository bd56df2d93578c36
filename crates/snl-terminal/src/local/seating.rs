//! Who sits down to a game on this computer.

use snl_core::{Colour, Faults, MAX_PLAYERS, Players, Seat};
use snl_words::Language;

/// Someone's name and colour, where they chose them.
pub type Person = (Option<String>, Option<Colour>);

/// Seats `people`, then so many `computers` under names that nobody has taken, and tells the
/// computers' seats.
pub fn seat(
    people: &[Person],
    computers: usize,
    language: Language,
) -> Result<(Players, Vec<Seat>), Faults> {
    let named = |(seat, (name, colour)): (Seat, &Person)| {
        (name.clone().unwrap_or_else(|| unnamed(seat, language)), *colour)
    };
    let people: Vec<_> = people.iter().enumerate().map(named).collect();
    let names = (1..).map(|number: usize| say!(language, "term-computer-name", number = number));
    let is_free =
        |name: &String| people.iter().all(|it| it.0.to_lowercase() != name.to_lowercase());
    let computers = names.filter(is_free).take(computers).map(|name| (name, None));
    let players = Players::coloured(people.iter().cloned().chain(computers))?;
    let computers = (people.len()..players.len()).collect();
    Ok((players, computers))
}

/// "Player 1", for whoever sits in `seat` and gives no name.
pub fn unnamed(seat: Seat, language: Language) -> String {
    let players = Players::numbered_in(MAX_PLAYERS, language).ok();
    players.and_then(|it| Some(it.get(seat)?.name.clone())).unwrap_or_default()
}

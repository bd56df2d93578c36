//! The people at the table.

use std::{ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize};
use snl_words::{Language, Message, message};
use strum::{Display, EnumString, VariantArray};

use crate::{Faults, Problem, Subject, unicode::normalized};

/// A place in the order of play, from 0.
pub type Seat = usize;

/// The most players in a game.
pub const MAX_PLAYERS: usize = 8;
/// The most characters in a player's name.
pub const MAX_NAME_CHARS: usize = 40;

/// A token's colour.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Colour {
    /// Red.
    Red,
    /// Blue.
    Blue,
    /// Green.
    Green,
    /// Yellow.
    Yellow,
    /// Purple.
    Purple,
    /// Orange.
    Orange,
    /// Cyan.
    Cyan,
    /// Pink.
    Pink,
}

impl Colour {
    /// The word for it.
    pub fn title(self) -> Message {
        Message::new(format!("colour-{self}"))
    }
}

/// One player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Player {
    /// Their seat.
    pub id: Seat,
    /// Their name, in any script.
    pub name: String,
    /// Their token's colour.
    pub colour: Colour,
}

/// 1 to 8 players with different names and colours, in seat order. It derefs to a slice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players(Arc<[Player]>);

impl Players {
    /// Seats these names in order.
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Faults> {
        Self::coloured(names.into_iter().map(|name| (name, None)))
    }

    /// Seats `count` players called "Player 1", "Player 2" and so on.
    pub fn numbered(count: usize) -> Result<Self, Faults> {
        Self::numbered_in(count, Language::ENGLISH)
    }

    /// The same in another language.
    pub fn numbered_in(count: usize, language: Language) -> Result<Self, Faults> {
        let name = |number: usize| language.say(&message!("player-number", number = number));
        Self::named((1..=count).map(|number| name(number).replace(is_unprintable, "")))
    }

    /// Seats these names in order. Whoever chose no colour gets the first free one.
    pub fn coloured(
        players: impl IntoIterator<Item = (impl AsRef<str>, Option<Colour>)>,
    ) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let mut wishes: Vec<_> = players.into_iter().take(MAX_PLAYERS + 1).collect();
        if wishes.is_empty() {
            faults.add(Subject::Players, Problem::NoPlayers { most: MAX_PLAYERS });
        } else if wishes.len() > MAX_PLAYERS {
            faults.add(Subject::Players, Problem::ManyPlayers { most: MAX_PLAYERS });
            wishes.truncate(MAX_PLAYERS);
        }

        let chosen = |colour: &Colour| wishes.iter().any(|wish| wish.1 == Some(*colour));
        let mut free = Colour::VARIANTS.iter().copied().filter(|colour| !chosen(colour));
        let mut seated = Vec::new();
        for (id, (name, colour)) in wishes.iter().enumerate() {
            let colour = colour.or_else(|| free.next()).expect("there is a colour for every seat");
            let player = Player { id, name: name.as_ref().trim().to_owned(), colour };
            check_player(&player, &seated, &mut faults);
            seated.push(player);
        }
        faults.or(Self(seated.into()))
    }
}

impl Deref for Players {
    type Target = [Player];

    fn deref(&self) -> &[Player] {
        &self.0
    }
}

fn check_player(player: &Player, earlier: &[Player], faults: &mut Faults) {
    let (number, name) = (player.id + 1, &player.name);
    let mut add = |problem| faults.add(Subject::Players, problem);
    if name.chars().count() > MAX_NAME_CHARS {
        add(Problem::NameLong { number, most: MAX_NAME_CHARS });
    } else if name.chars().any(is_unprintable) {
        add(Problem::NameControl { name: format!("{name:?}") });
    } else if as_read(name).is_empty() {
        add(Problem::NameEmpty { number });
    } else if earlier.iter().any(|other| as_read(&other.name) == as_read(name)) {
        add(Problem::NameTaken { name: name.clone() });
    }
    if earlier.iter().any(|other| other.colour == player.colour) {
        add(Problem::ColourTaken { colour: player.colour.title() });
    }
}

/// A name without what a reader cannot hear: case, spacing and invisible characters.
fn as_read(name: &str) -> String {
    let invisible = |c: char| {
        c.is_whitespace()
            || matches!(c, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{200b}'..='\u{200f}')
            || matches!(c, '\u{2060}'..='\u{2064}' | '\u{2800}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
    };
    normalized(name, true).chars().filter(|&c| !invisible(c)).flat_map(char::to_lowercase).collect()
}

/// Control characters, line breaks, and the overrides that reorder the text around them.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

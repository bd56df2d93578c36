//! The boards that come with the game.

use snl_words::{Language, Message};

use super::lessons;
use crate::Draft;

/// A board that can be asked for by name.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// What to ask for. Its words are the message `board-NAME`.
    pub name: &'static str,
    cells: i64,
    snakes: &'static [(i64, i64)],
    ladders: &'static [(i64, i64)],
    /// Adds all that is not a snake or a ladder.
    dress: fn(Draft, Language) -> Draft,
}

/// Every built-in board. The first is the default.
#[rustfmt::skip]
pub const BUILT_IN: &[BuiltIn] = &[
    BuiltIn {
        name: "classic",
        cells: 100,
        snakes: &[(16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78)],
        ladders: &[(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)],
        dress: |draft, _| draft,
    },
    BuiltIn {
        name: "quick",
        cells: 48,
        snakes: &[(16, 2), (29, 13), (40, 22), (45, 35)],
        ladders: &[(8, 24), (14, 18), (21, 38), (33, 47)],
        dress: |draft, _| draft,
    },
    BuiltIn {
        name: "powers",
        cells: 100,
        snakes: &[(17, 5), (26, 14), (30, 10), (41, 18), (58, 42), (74, 52), (94, 87), (98, 62), (99, 81)],
        ladders: &[(2, 21), (6, 16), (9, 47), (25, 77), (66, 95), (72, 88), (84, 96)],
        dress: |draft, _| draft.shield(3).shield(31).shield(91).boost(8).boost(60).boost(76),
    },
    BuiltIn {
        name: "long",
        cells: 196,
        snakes: &[(23, 7), (32, 2), (37, 11), (40, 17), (71, 14), (78, 4), (113, 54), (114, 82), (122, 39), (149, 76), (169, 138), (183, 153), (190, 173), (194, 170)],
        ladders: &[(13, 41), (21, 64), (22, 35), (29, 57), (61, 81), (72, 96), (88, 145), (91, 108), (125, 180), (133, 146), (158, 178), (160, 176), (166, 192)],
        dress: |draft, _| draft,
    },
    BuiltIn {
        name: "demo",
        cells: 100,
        snakes: &[(17, 7), (54, 34), (62, 19), (98, 79)],
        ladders: &[(3, 22), (5, 8), (11, 26), (20, 29), (71, 91)],
        dress: |draft, _| draft,
    },
    BuiltIn {
        name: "times-tables",
        cells: 36,
        snakes: &[(17, 7), (28, 16), (34, 23)],
        ladders: &[(4, 15), (12, 24), (20, 30)],
        dress: lessons::times_tables,
    },
    BuiltIn {
        name: "first-words",
        cells: 30,
        snakes: &[(14, 2), (27, 16)],
        ladders: &[(5, 17), (12, 24)],
        dress: lessons::first_words,
    },
    BuiltIn {
        name: "conversation",
        cells: 30,
        snakes: &[(17, 5), (26, 14)],
        ladders: &[(3, 10), (13, 24)],
        dress: lessons::conversation,
    },
];

impl BuiltIn {
    /// The built-in board called `name`, in any case.
    pub fn find(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|board| board.name.eq_ignore_ascii_case(name))
    }

    /// Its title.
    pub fn title(&self) -> Message {
        Message::new(format!("board-{}", self.name))
    }

    /// One line for a menu.
    pub fn about(&self) -> Message {
        self.title().attribute("about")
    }

    /// The board, in English.
    pub fn draft(&self) -> Draft {
        self.draft_in(Language::ENGLISH)
    }

    /// The board, with its labels and questions in `language`.
    ///
    /// Its name stays English, and [`Draft::title`] translates it for each reader.
    pub fn draft_in(&self, language: Language) -> Draft {
        let draft = Draft {
            name: Some(self.title().to_string()),
            snakes: self.snakes.into(),
            ladders: self.ladders.into(),
            ..Draft::new(self.cells)
        };
        (self.dress)(draft, language)
    }
}

impl Draft {
    /// The classic board.
    pub fn classic() -> Self {
        BUILT_IN[0].draft()
    }

    /// The built-in board called `name`, in any case.
    pub fn built_in(name: &str) -> Option<Self> {
        BuiltIn::find(name).map(BuiltIn::draft)
    }

    /// Its name, which is translated if it is a built-in board's.
    pub fn title(&self) -> Option<Message> {
        let name = self.name.as_deref()?;
        let built_in = BUILT_IN.iter().map(BuiltIn::title).find(|title| title.to_string() == name);
        Some(built_in.unwrap_or_else(|| Message::verbatim(name)))
    }
}

//! The boards that come with the game.

use crate::Draft;

/// A board that can be asked for by name.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// What to ask for.
    pub name: &'static str,
    /// One line for a menu.
    pub about: &'static str,
    title: &'static str,
    cells: i64,
    snakes: &'static [(i64, i64)],
    ladders: &'static [(i64, i64)],
    shields: &'static [i64],
    boosts: &'static [i64],
}

/// Every built-in board. The first is the default.
#[rustfmt::skip]
pub const BUILT_IN: &[BuiltIn] = &[
    BuiltIn {
        name: "classic",
        about: "The Milton Bradley numbers",
        title: "Snakes and Ladders",
        cells: 100,
        snakes: &[(16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78)],
        ladders: &[(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)],
        shields: &[],
        boosts: &[],
    },
    BuiltIn {
        name: "quick",
        about: "Five minutes, for small children",
        title: "Little Climbers",
        cells: 48,
        snakes: &[(16, 2), (29, 13), (40, 22), (45, 35)],
        ladders: &[(8, 24), (14, 18), (21, 38), (33, 47)],
        shields: &[],
        boosts: &[],
    },
    BuiltIn {
        name: "powers",
        about: "With shields and boosts",
        title: "Shields and Boosts",
        cells: 100,
        snakes: &[(17, 5), (26, 14), (30, 10), (41, 18), (58, 42), (74, 52), (94, 87), (98, 62), (99, 81)],
        ladders: &[(2, 21), (6, 16), (9, 47), (25, 77), (66, 95), (72, 88), (84, 96)],
        shields: &[3, 31, 91],
        boosts: &[8, 60, 76],
    },
    BuiltIn {
        name: "long",
        about: "Twenty minutes for two",
        title: "The Long Way Up",
        cells: 196,
        snakes: &[(23, 7), (32, 2), (37, 11), (40, 17), (71, 14), (78, 4), (113, 54), (114, 82), (122, 39), (149, 76), (169, 138), (183, 153), (190, 173), (194, 170)],
        ladders: &[(13, 41), (21, 64), (22, 35), (29, 57), (61, 81), (72, 96), (88, 145), (91, 108), (125, 180), (133, 146), (158, 178), (160, 176), (166, 192)],
        shields: &[],
        boosts: &[],
    },
    BuiltIn {
        name: "demo",
        about: "A sparse board for examples",
        title: "Demo",
        cells: 100,
        snakes: &[(17, 7), (54, 34), (62, 19), (98, 79)],
        ladders: &[(3, 22), (5, 8), (11, 26), (20, 29), (71, 91)],
        shields: &[],
        boosts: &[],
    },
];

impl BuiltIn {
    /// The board, with one fair die and the plain rules.
    pub fn draft(&self) -> Draft {
        Draft {
            name: Some(self.title.into()),
            snakes: self.snakes.into(),
            ladders: self.ladders.into(),
            shields: self.shields.into(),
            boosts: self.boosts.into(),
            ..Draft::new(self.cells)
        }
    }
}

impl Draft {
    /// The classic board.
    pub fn classic() -> Self {
        BUILT_IN[0].draft()
    }

    /// The built-in board called `name`, in any case.
    pub fn built_in(name: &str) -> Option<Self> {
        BUILT_IN.iter().find(|board| board.name.eq_ignore_ascii_case(name)).map(BuiltIn::draft)
    }
}

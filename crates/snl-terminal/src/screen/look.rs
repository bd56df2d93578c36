//! Colours and signs.
//!
//! Whatever has a colour has its own background too, and all other text keeps the terminal's
//! colours. So dark and light terminals need no telling apart.

use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::text::Span;
use snl_core::{CellKind, Colour, Players, PowerUp, Seat};
use snl_words::Language;

/// What the terminal may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The 256 colours.
    pub colour: bool,
    /// Nothing but ASCII, apart from words.
    pub ascii: bool,
    /// The language of all that is said.
    pub language: Language,
}

/// A place in the terminal's palette of 256.
pub type Paint = u8;

pub const BLACK: Paint = 16;
pub const INK: Paint = 235;
pub const WHITE: Paint = 231;
pub const GOLD: Paint = 220;
pub const WOOD: Paint = 94;
pub const PLANK: Paint = 222;
pub const LAWN: Paint = 23;
/// The grounds of a verdict.
pub const RIGHT: Paint = 28;
pub const WRONG: Paint = 124;
/// Every other tile; the rest take a tint that changes by the row.
pub const PLAIN_TILE: Paint = 231;
pub const TINTS: [Paint; 5] = [194, 195, 189, 224, 230];
/// A snake's body and its markings. They are softer than any token.
pub const SNAKES: [(Paint, Paint); 5] = [(71, 193), (174, 224), (73, 159), (140, 225), (106, 229)];

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

impl Look {
    /// Whether shapes can be built from coloured blocks.
    pub(super) fn is_rich(self) -> bool {
        self.colour && !self.ascii
    }

    pub(super) fn sign<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    pub(super) fn paint(self, paint: Paint) -> Color {
        if self.colour { Color::Indexed(paint) } else { Color::Reset }
    }

    pub(super) fn on(self, text: Paint, ground: Paint) -> Style {
        Style::new().fg(self.paint(text)).bg(self.paint(ground))
    }

    /// As [`on`](Self::on), but standing out without colour too.
    pub(super) fn badge(self, text: Paint, ground: Paint) -> Style {
        let style = self.on(text, ground).bold();
        if self.colour { style } else { style.reversed() }
    }

    pub(super) fn player(self, colour: Colour) -> Style {
        let (text, ground) = match colour {
            Colour::Red => (WHITE, 160),
            Colour::Blue => (WHITE, 26),
            Colour::Green => (WHITE, 28),
            Colour::Yellow => (BLACK, GOLD),
            Colour::Purple => (WHITE, 91),
            Colour::Orange => (BLACK, 208),
            Colour::Cyan => (BLACK, 45),
            Colour::Pink => (WHITE, 199),
        };
        self.badge(text, ground)
    }

    /// The player's initial if everyone has a different one, and otherwise a shape.
    pub(super) fn token(self, players: &Players, seat: Seat) -> char {
        let initial = |seat: Seat| {
            let first = players[seat].name.chars().next();
            first.filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase())
        };
        let distinct = (0..players.len())
            .all(|one| initial(one).is_some() && (0..one).all(|two| initial(one) != initial(two)));
        let shapes = self.sign(
            ['●', '▲', '■', '◆', '★', '♥', '♣', '♠'],
            ['@', '$', '%', '&', 'W', 'X', 'Y', 'Z'],
        );
        initial(seat).filter(|_| distinct).unwrap_or(shapes[seat])
    }

    /// The token, three columns wide.
    pub(super) fn chip(self, players: &Players, seat: Seat) -> Span<'static> {
        let token = self.token(players, seat);
        let text = if self.colour { format!(" {token} ") } else { format!("({token})") };
        Span::styled(text, self.player(players[seat].colour))
    }

    /// The sign of a kind of cell in its own colour, one column wide.
    pub(super) fn sign_of(self, kind: &CellKind) -> Span<'static> {
        // The palette has a cube of colours with these levels of red, green and blue.
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        let level = |part: u8| (0..6u8).min_by_key(|&it| LEVELS[usize::from(it)].abs_diff(part));
        let [red, green, blue] = kind.sign.colour.map(|part| level(part).unwrap_or(0));
        let text = if 3 * red + 6 * green + blue > 28 { INK } else { WHITE };
        let style = self.on(text, 16 + 36 * red + 6 * green + blue).bold();
        Span::styled(self.sign(kind.sign.symbol, kind.sign.letter).to_string(), style)
    }

    /// That sign and then `words`, with a margin.
    pub(super) fn badge_of(self, kind: &CellKind, words: &str) -> Span<'static> {
        let sign = self.sign_of(kind);
        Span::styled(format!(" {sign}{words} "), sign.style)
    }

    /// The sign of the cell that gives a power-up, which has its name.
    pub(super) fn power_up(self, power_up: PowerUp) -> Span<'static> {
        let other = Span::styled("*", self.on(INK, GOLD).bold());
        CellKind::find(&power_up.to_string()).map_or(other, |kind| self.sign_of(kind))
    }

    /// The sign of a jump from one cell to another.
    pub(super) fn arrow(self, climbs: bool) -> &'static str {
        if climbs { self.sign("↑", "^") } else { self.sign("↓", "v") }
    }

    pub(super) fn border(self) -> border::Set<'static> {
        self.sign(border::ROUNDED, ASCII_BORDER)
    }
}

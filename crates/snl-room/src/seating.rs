//! Giving players their names, colours and order.

use snl_core::{Colour, MAX_PLAYERS, Players, Seat};

use crate::key::Digest;

const COMPUTER_NAMES: [&str; MAX_PLAYERS] =
    ["Robo", "Chip", "Bolt", "Pixel", "Gizmo", "Sprocket", "Widget", "Dot"];

/// A name, and the colour that was asked for.
pub type Wish = (String, Option<Colour>);

/// The first of `names` that none of the `others` has, as the engine compares names.
pub fn free_name(others: &[Wish], mut names: impl Iterator<Item = String>) -> String {
    let clashes = |name: &str, other: &str| {
        Players::named([other]).is_ok() && Players::named([name, other]).is_err()
    };
    names.find(|name| !others.iter().any(|other| clashes(name, &other.0))).unwrap_or_default()
}

/// A name for a computer. There are as many as seats, so one is free while a seat is.
pub fn computer_name(others: &[Wish]) -> String {
    free_name(others, COMPUTER_NAMES.into_iter().map(String::from))
}

/// `count` seats in a random order.
pub fn shuffled(count: usize, random: Digest) -> Box<[Seat]> {
    let mut seats: Box<[Seat]> = (0..count).collect();
    seats.sort_by_cached_key(|&seat| random.derive((seat as u64).to_be_bytes()).word());
    seats
}

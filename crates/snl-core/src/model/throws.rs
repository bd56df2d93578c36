//! Sorts the throws into those that the rules cannot tell apart, so that one can stand for all.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::{Event, Finish, Move, Mover, Position, Setup, Throw};

/// A throw, with the die that is picked from it under `pick-die`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Play {
    pub(super) dice: Throw,
    pub(super) pick: Option<u8>,
}

/// Throws that act alike.
#[derive(Debug)]
pub(crate) struct Class {
    pub(super) throws: Vec<Throw>,
    pub(super) chance: f64,
    /// The numbers of the plays that they allow, the highest die first.
    pub(super) plays: Vec<usize>,
}

/// What a play did to a token that is alone on the board.
pub(super) struct Solo {
    pub(super) next: Mover,
    pub(super) events: Vec<Event>,
}

impl Play {
    #[inline(always)]
    pub(super) fn alone(self, setup: &Setup, mover: Mover, right: bool) -> Solo {
        let mut position = Position::alone(mover).supposing(self.dice, self.pick);
        let roll = position.step(setup, Move::Answer(right)).expect("it waits for one");
        let mut next = position.mover().unwrap_or(position.tokens()[0].into());
        // Alone, it was passed over at once. In the model that is a state of its own.
        next.token = next.token.owing(roll.events.iter().any(|it| matches!(it, Event::MissTurn)));
        Solo { next, events: roll.events }
    }
}

/// Every different play, and the classes of the throws that can happen.
pub(super) fn sort(setup: &Setup) -> (Vec<Play>, Vec<Class>) {
    let (rules, draft) = (setup.rules(), setup.draft());
    let whole_throw_counts =
        !draft.custom.is_empty() || draft.specials.iter().any(|item| item.kind.reads_throw);
    let first_die = |dice: Throw| if rules.finish == Finish::Exact { dice[0] } else { 0 };
    // All that `step` reads from a play.
    let likeness = |Play { dice, pick }| {
        let steps = pick.map_or((dice.total(), first_die(dice)), |die| (0, dice[usize::from(die)]));
        let whole = whole_throw_counts.then_some(dice);
        (steps, rules.lets_enter(dice), rules.earns_extra_roll(dice), whole)
    };

    let (mut plays, mut play_numbers) = (Vec::new(), FxHashMap::default());
    let (mut classes, mut class_numbers) = (Vec::new(), FxHashMap::default());
    for dice in setup.dice().throws() {
        let chance: f64 = dice.iter().map(|&face| setup.dice().chance(face)).product();
        if chance == 0.0 {
            continue;
        }
        let picks = if rules.pick_die { highest_first(dice) } else { Vec::new() };
        let picks = picks.iter().copied().map(Some).chain(picks.is_empty().then_some(None));
        let mut allowed: Vec<usize> = (picks.map(|pick| Play { dice, pick }))
            .map(|play| {
                *play_numbers.entry(likeness(play)).or_insert_with(|| {
                    plays.push(play);
                    plays.len() - 1
                })
            })
            .collect();
        allowed.dedup();
        let number = *class_numbers.entry(allowed).or_insert_with_key(|plays| {
            classes.push(Class { throws: Vec::new(), chance: 0.0, plays: plays.clone() });
            classes.len() - 1
        });
        classes[number].throws.push(dice);
        classes[number].chance += chance;
    }
    (plays, classes)
}

/// The numbers of the dice, the highest face first.
pub(super) fn highest_first(dice: Throw) -> Vec<u8> {
    let mut numbers: Vec<u8> = (0..dice.len() as u8).collect();
    numbers.sort_by_key(|&die| Reverse(dice[usize::from(die)]));
    numbers
}

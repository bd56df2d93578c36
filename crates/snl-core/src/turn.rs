//! The rules of the game. Everything else is derived from this file.

use crate::roll::Tell;
use crate::{BlockedBy, Board, Cell, Effect, Event, Landing, Mover, Position, PowerUp, Roll};
use crate::{ExtraRoll, Finish, Jumps, Kind, Rules, Setup, ThirdExtra, Throw, Token, Until};

/// Plays one roll: the next position and what happened, or `None` if the game is over.
///
/// It is pure: the same arguments always give the same result.
pub fn step(setup: &Setup, position: &Position, throw: Throw) -> Option<(Position, Roll)> {
    let (mut position, mut roll) = (*position, Roll::blank(position));
    step_in_place(setup, &mut position, throw, &mut roll)?;
    Some((position, roll))
}

/// [`step`] without copies. It overwrites `roll`, whose `positions` must be those of `position`.
#[inline(always)]
pub(crate) fn step_in_place(
    setup: &Setup,
    position: &mut Position,
    throw: Throw,
    roll: &mut Roll,
) -> Option<()> {
    // The same code twice: given the usual rules as a constant, the compiler drops their tests.
    match setup.0.has_usual_rules {
        true => step_under(&Rules::USUAL, setup, position, throw, roll),
        false => step_under(setup.rules(), setup, position, throw, roll),
    }
}

/// Here and below, `rules` are those of `setup`.
#[inline(always)]
fn step_under(
    rules: &Rules,
    setup: &Setup,
    position: &mut Position,
    throw: Throw,
    roll: &mut Roll,
) -> Option<()> {
    let last = setup.board().cells();
    let (seat, mover) = (position.next()?, position.mover()?);
    let events = &mut roll.events;
    events.clear();

    let moved = move_token(rules, setup, mover, throw, events);
    let to = moved.mover.token.cell;
    position.set_mover(seat, moved.mover);
    (roll.seat, roll.dice, roll.from, roll.to) = (seat, throw, mover.token.cell, to);
    roll.positions[seat] = to;
    if rules.capture {
        for other in (0..position.tokens().len()).filter(|&other| other != seat) {
            if captures(moved.landed, to, position.tokens()[other].cell, rules.start, last) {
                position.set_token(other, Token::on(rules.start));
                roll.positions[other] = rules.start;
                events.tell(Event::Capture { seat: other as u8, from: to, to: rules.start });
            }
        }
    }

    if to == last {
        position.give_place(seat);
        events.tell(Event::Finish { place: position.places().len() as u8 });
        let unfinished = position.tokens().len() - position.places().len();
        if rules.until == Until::First || unfinished == 0 {
            position.end();
        } else if unfinished == 1 {
            position.give_place(position.unfinished_after(seat));
            position.end();
        } else {
            position.pass_turn(seat);
        }
    } else if moved.rolls_again {
        events.tell(Event::ExtraRoll);
    } else {
        position.pass_turn(seat);
    }
    Some(())
}

/// Under `capture`, whether a mover that rests on `mover` sends back the token on `other`.
///
/// The one rule between tokens. It only compares, so solvers and simulators can call it with
/// whatever stands for a cell in their tables.
#[inline(always)]
pub fn captures<C: PartialEq>(landed: bool, mover: C, other: C, start: C, last: C) -> bool {
    landed & (mover == other) & (mover != start) & (mover != last)
}

/// What one roll did to the mover's own token.
pub(crate) struct Moved {
    pub(crate) mover: Mover,
    /// False if the roll was void or blocked.
    pub(crate) landed: bool,
    pub(crate) rolls_again: bool,
}

/// All that the rules read from a throw. Throws that read alike act alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Reading {
    total: u16,
    first_die: u16,
    enters: bool,
    earns_extra: bool,
}

impl Reading {
    #[inline(always)]
    pub(crate) fn of(rules: &Rules, throw: Throw) -> Self {
        Self {
            total: throw.total(),
            first_die: throw.first_die().into(),
            enters: rules.enter.is_empty() || rules.enter.iter().any(|&face| throw.shows(face)),
            earns_extra: match rules.extra_roll {
                ExtraRoll::None => false,
                ExtraRoll::Six => throw.shows(6),
                ExtraRoll::Doubles => throw.iter().all(|&face| face == throw.first_die()),
            },
        }
    }
}

/// The part of [`step`] that concerns one token alone, which the model tabulates.
#[inline(always)]
pub(crate) fn move_token(
    rules: &Rules,
    setup: &Setup,
    mover: Mover,
    throw: Throw,
    events: &mut impl Tell,
) -> Moved {
    let reading = Reading::of(rules, throw);
    let began = || mover.began.unwrap_or(mover.token);
    let mut token = mover.token;

    if reading.earns_extra && mover.extra_rolls == 2 {
        token = match rules.third_extra {
            ThirdExtra::Allow | ThirdExtra::Skip => token,
            ThirdExtra::Cancel => began(),
            ThirdExtra::Restart => Token::on(rules.start),
        };
        events.tell(Event::Void {
            rule: rules.third_extra,
            from: mover.token.cell,
            to: token.cell,
        });
        return Moved { mover: token.into(), landed: false, rolls_again: false };
    }

    let steps = walk(rules, setup, &mut token, reading, events);
    if let Some(steps) = steps {
        let known = setup.0.shortcuts.take(token, events);
        token = known
            .unwrap_or_else(|| land(rules, setup.board(), Landing { token, throw, steps }, events));
    }

    let rolls_again = reading.earns_extra && token.cell != setup.board().cells();
    let mut next = Mover::from(token);
    if rolls_again && rules.third_extra != ThirdExtra::Allow {
        next.extra_rolls = mover.extra_rolls + 1;
        next.began = (rules.third_extra == ThirdExtra::Cancel).then(began);
    }
    Moved { mover: next, landed: steps.is_some(), rolls_again }
}

/// Counts off the steps. Returns how many, or `None` if the token is blocked.
#[inline(always)]
fn walk(
    rules: &Rules,
    setup: &Setup,
    token: &mut Token,
    reading: Reading,
    events: &mut impl Tell,
) -> Option<u16> {
    let last = setup.board().cells();
    if !reading.enters && token.cell == rules.start {
        events.tell(Event::Blocked { by: BlockedBy::Enter });
        return None;
    }

    let mut steps = reading.total;
    // Otherwise several dice could strand a token beside the finish for ever.
    if rules.finish == Finish::Exact && last - token.cell < setup.dice().count().into() {
        steps = reading.first_die;
        events.tell(Event::FirstDie);
    }
    if token.spend(PowerUp::Boost) {
        steps *= 2;
        events.tell(Event::Boost { steps });
    }

    let target = token.cell + steps;
    token.cell = match rules.finish {
        _ if target <= last => target,
        Finish::Overshoot => last,
        Finish::Bounce => {
            let to = (2 * last).saturating_sub(target).max(1);
            events.tell(Event::Bounce { from: last, to });
            to
        }
        Finish::Exact => {
            events.tell(Event::Blocked { by: BlockedBy::Finish });
            return None;
        }
    };
    Some(steps)
}

/// Lets the board act on a token that has landed, and returns it at rest.
#[inline(always)]
pub(crate) fn land(
    rules: &Rules,
    board: &Board,
    mut landing: Landing,
    events: &mut impl Tell,
) -> Token {
    let acting_on = |cell: Cell| board.element(cell).filter(|_| cell != rules.start);

    // More jumps than cells is a loop. The check refuses those; the bound lets it find them.
    let most_jumps = if rules.jumps == Jumps::Once { 1 } else { board.cells() };
    for _ in 0..most_jumps {
        let from = landing.token.cell;
        let Some(element) = acting_on(from) else { return landing.token };
        match element.land(landing) {
            Effect::Nothing => break,
            Effect::Spend(power_up) => {
                if landing.token.spend(power_up) {
                    events.tell(Event::Spend { power_up, cell: from });
                }
                break;
            }
            Effect::Jump(to) => {
                let to = to.max(rules.start).min(board.cells());
                landing.token.cell = to;
                events.tell(match element.kind() {
                    Kind::Snake(_) => Event::Snake { from, to },
                    Kind::Ladder(_) => Event::Ladder { from, to },
                    _ => Event::Jump { from, to },
                });
            }
        }
    }

    let cell = landing.token.cell;
    if let Some(power_up) = acting_on(cell).and_then(|element| element.rest(landing))
        && landing.token.pick_up(power_up)
    {
        events.tell(Event::PickUp { power_up, cell });
    }
    landing.token
}

//! The rules of the game. Everything else is derived from this file.

use crate::{After, Ask, BlockedBy, Cell, Effect, Event, ExtraRoll, Finish, Jumps, Kind, Landing};
use crate::{Board, Token, Until};
use crate::{Move, Pending, Position, PowerUp, Roll, Rules, Seat, Setup, ThirdExtra, Throw};

impl Position {
    /// Plays one move, and returns what the roll did. The numbers in its comments are those of "One
    /// roll" in the manual.
    ///
    /// Most rolls are one move, a [`Throw`]. One that needs a pick or an answer stops there and says
    /// so in [`Roll::pending`]; the move that it waits for then plays it again from the top. The
    /// result is `None`, and nothing changes, if the game is over or waits for another kind of move.
    #[inline(always)]
    pub fn step(&mut self, setup: &Setup, next: Move) -> Option<Roll> {
        let (rules, board) = (setup.rules(), setup.board());
        let (start, last) = (rules.start, board.cells());
        let element_on = |cell: Cell| board.element(cell).filter(|_| cell != start);

        let (seat, mover) = (self.next()?, self.mover()?);
        let (dice, choices) = self.roll_with(next)?;
        let (from, began) = (mover.token.cell, mover.began.unwrap_or(mover.token));
        let (mut token, mut events) = (mover.token, Vec::new());
        self.waiting = None;

        let earns_extra = rules.earns_extra_roll(dice);
        let is_void = earns_extra && mover.extra_rolls == 2;
        let mut after = After::Nothing;
        'moving: {
            // 1. A third extra roll may be void.
            if is_void {
                token = match rules.third_extra {
                    ThirdExtra::Allow | ThirdExtra::Skip => token,
                    ThirdExtra::Cancel => began,
                    ThirdExtra::Restart => Token::on(start),
                };
                events.push(Event::Void { rule: rules.third_extra, from, to: token.cell });
                break 'moving;
            }

            // 2. A token may need a certain face to leave the start.
            if from == start && !rules.lets_enter(dice) {
                events.push(Event::Blocked { by: BlockedBy::Enter });
                break 'moving;
            }

            // 3. The steps are the picked die, or the total.
            let mut steps = dice.total();
            if rules.pick_die {
                let Some(die) = choices.pick.or_else(|| only_pick(setup, self, dice)) else {
                    self.waiting = Some((Pending::Pick { dice }, None));
                    return Some(Roll::leading_to(self, seat, dice, from, events));
                };
                steps = dice[usize::from(die)].into();
                events.push(Event::Pick { die: die + 1, steps });
            } else if rules.finish == Finish::Exact && usize::from(last - from) < dice.len() {
                // Otherwise several dice could strand a token beside the finish for ever.
                steps = dice[0].into();
                events.push(Event::FirstDie);
            }

            // 4. A boost doubles them.
            if token.spend(PowerUp::Boost) {
                steps *= 2;
                events.push(Event::Boost { steps });
            }

            // 5. The token walks, perhaps past the last cell.
            token.cell = match rules.finish {
                _ if from + steps <= last => from + steps,
                Finish::Overshoot => last,
                Finish::Bounce => {
                    let to = (2 * last).saturating_sub(from + steps).max(1);
                    events.push(Event::Bounce { from: last, to });
                    to
                }
                Finish::Exact => {
                    events.push(Event::Blocked { by: BlockedBy::Finish });
                    break 'moving;
                }
            };

            // 6. The player may have to answer a question.
            let mut jumps_left = if rules.jumps == Jumps::Once { 1 } else { last };
            if setup.asks_on(token.cell) {
                let cell = token.cell;
                let Some(right) = choices.answer else {
                    self.waiting = Some((Pending::Question { dice, cell }, choices.pick));
                    return Some(Roll::leading_to(self, seat, dice, from, events));
                };
                events.push(Event::Answer { cell, right });
                match (element_on(cell).map(|element| element.kind()), right) {
                    (Some(Kind::Ladder(_)), false) | (Some(Kind::Snake(_)), true) => jumps_left = 0,
                    (Some(Kind::Snake(_)), false) | (_, true) => {}
                    (_, false) => {
                        token.cell = from;
                        events.push(Event::Back { from: cell, to: from });
                        break 'moving;
                    }
                }
            }

            // 7. The token takes the jump on its cell, and under `chain` each further one. More jumps
            // than cells would be a loop: the check refuses those, and this bound lets it find them.
            for _ in 0..jumps_left {
                let (from, Some(element)) = (token.cell, element_on(token.cell)) else { break };
                let effect = element.land(Landing { token, throw: dice, steps });
                if let Effect::Spend(power_up) = effect
                    && token.spend(power_up)
                {
                    events.push(Event::Spend { power_up, cell: from });
                }
                let Some(to) = effect.target(from).map(|to| to.clamp(start, last)) else { break };
                token.cell = to;
                events.push(match (element.kind(), effect) {
                    (Kind::Snake(_), _) => Event::Snake { from, to },
                    (Kind::Ladder(_), _) => Event::Ladder { from, to },
                    (_, Effect::Move(_)) => Event::Move { from, to },
                    _ => Event::Jump { from, to },
                });
            }

            // 8. Where it rests, it picks up what lies there and captures who is there.
            let cell = token.cell;
            if let Some(element) = element_on(cell) {
                let landing = Landing { token, throw: dice, steps };
                after = element.after(landing);
                if let Some(power_up) = element.rest(landing)
                    && token.pick_up(power_up)
                {
                    events.push(Event::PickUp { power_up, cell });
                }
            }
            if rules.capture {
                for other in (0..self.tokens().len()).filter(|&other| other != seat) {
                    if captures(true, cell, self.tokens[other].cell, start, last) {
                        self.tokens[other] = Token::on(start);
                        events.push(Event::Capture { seat: other as u8, from: cell, to: start });
                    }
                }
            }

            // 9. On a swap it changes cells with the leader.
            if after == After::SwapWithLeader {
                let others = self.unfinished().filter(|&other| other != seat);
                if let Some(leader) = swaps_with(cell, others.map(|it| (it, self.tokens[it].cell)))
                {
                    token.cell = std::mem::replace(&mut self.tokens[leader].cell, cell);
                    events.push(Event::Swap { seat: leader as u8, from: cell, to: token.cell });
                } else {
                    events.push(Event::NobodyAhead);
                }
            }
        }
        self.tokens[seat] = token;

        // 10. The token has finished, or is to miss a turn, or may roll again.
        if token.cell == last {
            events.push(Event::Finish { place: self.give_place(seat) });
            if rules.until == Until::All && self.unfinished().count() == 1 {
                self.give_place(self.unfinished_after(seat));
            }
            if rules.until == Until::First || self.unfinished().count() == 0 {
                self.set_next(None);
                return Some(Roll::leading_to(self, seat, dice, from, events));
            }
        } else if after == After::MissTurn {
            self.tokens[seat] = token.owing(true);
            events.push(Event::MissTurn);
        } else if (earns_extra && !is_void) || after == After::RollAgain {
            // Only what `third-extra` will read is kept, which keeps the model small.
            self.extra_rolls += u8::from(earns_extra && rules.third_extra != ThirdExtra::Allow);
            self.began = (rules.third_extra == ThirdExtra::Cancel).then_some(began);
            events.push(Event::ExtraRoll);
            return Some(Roll::leading_to(self, seat, dice, from, events));
        }

        // 11. The turn passes, over anyone who owes one.
        let mut up = self.unfinished_after(seat);
        while self.tokens[up].owes_turn() {
            self.tokens[up] = self.tokens[up].owing(false);
            events.push(Event::PassedOver { seat: up as u8 });
            up = self.unfinished_after(up);
        }
        self.set_next(Some(up));
        Some(Roll::leading_to(self, seat, dice, from, events))
    }
}

/// [`Position::step`] as a pure function: the same arguments always give the same result.
pub fn step(setup: &Setup, position: &Position, next: impl Into<Move>) -> Option<(Position, Roll)> {
    let mut position = *position;
    position.step(setup, next.into()).map(|roll| (position, roll))
}

/// Under `capture`, whether a mover that rests on `mover` sends back the token on `other`.
///
/// This and [`swaps_with`] are the only rules between tokens. They only compare, so solvers and
/// simulators can call them with whatever stands for a cell in their tables.
#[inline]
pub fn captures<C: PartialEq>(landed: bool, mover: C, other: C, start: C, last: C) -> bool {
    landed & (mover == other) & (mover != start) & (mover != last)
}

/// Whom a mover on the swap at `cell` changes cells with: the furthest ahead of the `unfinished`
/// others, given in seat order with their cells, and of several the first.
#[inline]
pub fn swaps_with<C: Ord>(
    cell: C,
    unfinished: impl IntoIterator<Item = (Seat, C)>,
) -> Option<Seat> {
    let ahead = unfinished.into_iter().filter(|(_, other)| *other > cell);
    ahead.min_by(|a, b| b.1.cmp(&a.1)).map(|(seat, _)| seat)
}

/// The highest die, if the roll comes to the same whichever is picked: nobody is asked then.
fn only_pick(setup: &Setup, before: &Position, dice: Throw) -> Option<u8> {
    let ends = |die: u8| {
        let picked = before.supposing(dice, Some(die));
        [true, false].map(|right| step(setup, &picked, Move::Answer(right)).map(|(end, _)| end))
    };
    let mut all = 0..dice.len() as u8;
    let highest = all.clone().rev().max_by_key(|&die| dice[usize::from(die)])?;
    let same = ends(highest);
    all.all(|die| die == highest || ends(die) == same).then_some(highest)
}

impl Rules {
    #[inline]
    pub(crate) fn lets_enter(&self, dice: Throw) -> bool {
        self.enter.is_empty() || dice.iter().any(|face| self.enter.contains(face))
    }

    #[inline]
    pub(crate) fn earns_extra_roll(&self, dice: Throw) -> bool {
        match self.extra_roll {
            ExtraRoll::None => false,
            ExtraRoll::Six => dice.contains(&6),
            ExtraRoll::Doubles => dice.iter().all(|&face| face == dice[0]),
        }
    }

    pub(crate) fn asks_on(&self, board: &Board, cell: Cell) -> bool {
        let element = board.element(cell);
        let covered = match self.ask.unwrap_or_default() {
            Ask::Marked => element.is_some_and(|it| it.asks()),
            Ask::Jumps => element.is_some_and(|it| it.asks() || it.kind().end().is_some()),
            Ask::Always => true,
        };
        covered && cell != self.start
    }
}

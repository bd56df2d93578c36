//! A roll, with its pick and its answer, and the host's say over them.

use snl_core::{Card, Game, Pending, Seat, is_unprintable};
use snl_words::message;

use crate::denial::Ruling;
use crate::entry::{Entry, Verdict};
use crate::limits::ANSWER_CHARS;
use crate::room::{Actor, Play, Room};
use crate::wire::{Answer, Code, Overrule, Pick, Seq};

impl Room {
    pub(super) fn roll(&self, actor: &Actor, seen: Seq) -> Ruling<Entry> {
        self.as_mover(actor, seen)?;
        Code::Pending.require(self.pending().is_none(), || message!("room-pending"))?;
        Ok(self.play.as_ref().map(Play::throw).expect("a game with a mover has started"))
    }

    pub(super) fn pick(&self, actor: &Actor, Pick { seq, die }: Pick) -> Ruling<Entry> {
        self.as_mover(actor, seq)?;
        let dice = self.dice_to_pick_from()?;
        let no_such_die = || message!("room-no-such-die", dice = dice.len());
        Code::BadRequest.require((1..=dice.len()).contains(&die), no_such_die)?;
        Ok(Entry::Pick(die - 1))
    }

    pub(in crate::room) fn dice_to_pick_from(&self) -> Ruling<snl_core::Throw> {
        match self.pending() {
            Some(Pending::Pick { dice }) => Ok(dice),
            _ => Err(Code::NotPending.deny(message!("room-no-pick"))),
        }
    }

    pub(super) fn answer(&self, actor: &Actor, answer: &Answer) -> Ruling<Entry> {
        match (answer.answer.as_deref(), answer.right) {
            (Some(given), None) if given.trim().is_empty() => self.pass(actor, answer.seq),
            (Some(given), None) => self.mark(actor, answer.seq, given),
            (None, Some(false)) if !actor.host => self.pass(actor, answer.seq),
            (None, Some(right)) => {
                actor.as_judge()?;
                card(self.as_seen(answer.seq)?)?;
                let by_person = self.is_played_by_person(self.mover());
                Code::NotYourTurn.require(by_person, || message!("room-computer-answers"))?;
                Ok(Entry::Answer(Verdict { right, ..Verdict::default() }.into()))
            }
            _ => Err(Code::BadRequest.deny(message!("room-answer-or-verdict"))),
        }
    }

    /// Judges what the mover typed or chose.
    fn mark(&self, actor: &Actor, seen: Seq, given: &str) -> Ruling<Entry> {
        let card = card(self.as_mover(actor, seen)?)?;
        Code::NotAllowed.require(!card.answers.is_empty(), || message!("room-say-it"))?;
        let right = card.accepts(given);
        let kept = given.trim().chars().take(ANSWER_CHARS);
        let given = Some(kept.map(|c| if is_unprintable(c) { ' ' } else { c }).collect());
        Ok(Entry::Answer(Verdict { right, given, passed: false }.into()))
    }

    pub(super) fn pass(&self, actor: &Actor, seen: Seq) -> Ruling<Entry> {
        card(self.as_mover(actor, seen)?)?;
        Ok(Entry::Answer(Verdict { passed: true, ..Verdict::default() }.into()))
    }

    pub(super) fn overrule(
        &self,
        actor: &Actor,
        Overrule { seq, right }: Overrule,
    ) -> Ruling<Entry> {
        actor.as_judge()?;
        self.as_seen(seq)?;
        let answer = self.fresh_answer();
        let answer = answer.ok_or_else(|| Code::NotPending.deny(message!("room-no-verdict")))?;
        Code::NoChange.require(answer.verdict.right != right, || message!("room-same-verdict"))?;
        Ok(Entry::Overrule(right))
    }

    pub(super) fn end(&self, actor: &Actor) -> Ruling<Entry> {
        actor.as_judge()?;
        self.in_play().map(|_| Entry::End)
    }

    /// The game, if the actor has the move in it.
    fn as_mover(&self, actor: &Actor, seen: Seq) -> Ruling<&Game> {
        actor.as_player()?;
        let (game, seat) = (self.as_seen(seen)?, self.mover());
        let whose = || message!("room-not-your-turn", name = self.name(seat));
        Code::NotYourTurn.require(actor.holds(seat), whose)?;
        Code::NotYourTurn
            .require(self.is_played_by_person(seat), || message!("room-standing-in"))?;
        Ok(game)
    }

    fn mover(&self) -> Seat {
        self.next().expect("a game that goes on has a mover")
    }
}

impl Play {
    /// The entry for the next throw of the dice.
    pub(in crate::room) fn throw(&self) -> Entry {
        Entry::Roll(self.dice.throw_after(self.thrown, self.game.setup().dice()))
    }
}

fn card(game: &Game) -> Ruling<Card> {
    game.card().ok_or_else(|| Code::NotPending.deny(message!("room-no-question")))
}

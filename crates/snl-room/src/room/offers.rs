//! What a device may do. Every request that would make sense is put to [`Room::judge`], and those
//! that pass are offered, so nothing here decides who may do what.

use std::time::Duration;

use snl_core::{Move, Seat, step};
use snl_words::{Language, Message, message};

use super::{Actor, Room};
use crate::key::Keys;
use crate::request::Request;
use crate::seating::computer_name;
use crate::wire::{Action, Answer, Join, Landing, Offer, Offers, Overrule, OwnSeat, Pending, Pick};
use crate::wire::{Computer, Form, Seen, Status, Target, Vote, You};

/// The offers so far.
struct Menu<'a> {
    room: &'a Room,
    actor: &'a Actor,
    now: Duration,
    /// The request being tried.
    request: Request,
    offers: Vec<Offer>,
}

impl Room {
    /// All that the holder of `keys` may do, now or after a wait.
    pub fn offers(&self, keys: &Keys, language: Language, now: Duration) -> Offers {
        let actor = &self.actor(keys);
        let request = Request::unsent(Action::Start {}, keys.clone(), language);
        let mut menu = Menu { room: self, actor, now, request, offers: Vec::new() };
        match self.status() {
            Status::Waiting => menu.lobby(),
            Status::InProgress => menu.play(),
            Status::Finished => menu.rematch(),
        }
        let card = self.game().filter(|_| actor.host).and_then(|game| game.card());
        let players = actor.seats.iter().map(|&seat| self.player(seat).id).collect();
        Offers {
            at: self.seq,
            you: You { host: actor.host, players },
            note: language.say(&self.note(actor, keys, now)),
            answers: card.map(|card| card.answers).unwrap_or_default(),
            offers: menu.offers,
        }
    }
}

impl Menu<'_> {
    fn lobby(&mut self) {
        self.add("start", Action::Start {}, message!("room-do-start"));
        let join = Join { name: computer_name(&self.room.wishes()), ..Join::default() };
        if let Some(offer) = self.add("players", Action::Players(join), message!("room-do-join")) {
            offer.action = Action::Players(Join::default());
        }
        self.add("computers", Action::Computers(Computer::default()), message!("room-do-computer"));
        self.add("shuffle", Action::Shuffle {}, message!("room-do-shuffle"));
        for seat in self.room.seats() {
            let (player, name) = (self.room.player(seat).id, self.room.name(seat));
            self.about(
                seat,
                Action::Remove(Target { player }),
                message!("room-do-remove", name = name),
            );
            self.leave(seat);
        }
    }

    fn play(&mut self) {
        let (room, seq) = (self.room, self.room.seq);
        self.add("roll", Action::Roll(Seen { seq }), message!("room-do-roll"));
        match room.shown_pending() {
            Some(Pending::Pick { dice }) => self.picks(&dice),
            Some(Pending::Question { choices, form, .. }) => self.answers(choices, form),
            None => {}
        }
        if let Some(answer) = room.fresh_answer() {
            let right = !answer.verdict.right;
            let label = if right {
                message!("room-do-count-right")
            } else {
                message!("room-do-count-wrong")
            };
            self.add("overrule", Action::Overrule(Overrule { seq, right }), label);
        }
        if let Some(request) = &room.undo {
            let vote = |agree| Action::Vote(Vote { seq: request.seq, agree });
            self.add("agree", vote(true), message!("room-do-agree"));
            let label = match self.actor.holds(request.seat) {
                true => message!("room-do-withdraw"),
                false => message!("room-do-refuse"),
            };
            self.add("refuse", vote(false), label);
        }
        self.add("undo", Action::Undo(Seen { seq }), message!("room-do-undo"));
        room.seats().for_each(|seat| self.stand_in(seat));
        room.seats().for_each(|seat| self.leave(seat));
        self.add("end", Action::End {}, message!("room-do-end"));
    }

    fn picks(&mut self, dice: &[snl_core::Face]) {
        let room = self.room;
        for (index, &face) in dice.iter().enumerate() {
            let action = Action::Pick(Pick { seq: room.seq, die: index + 1 });
            let label = message!("room-do-pick", face = face);
            let Some(offer) = self.add(format!("pick-{}", index + 1), action, label) else {
                continue;
            };
            let played =
                room.position().and_then(|it| step(&room.config.setup, it, Move::Pick(index)));
            offer.landing = played.map(|(_, roll)| Landing { lands: roll.landed(), to: roll.to });
        }
    }

    fn answers(&mut self, choices: Vec<String>, form: Form) {
        let seq = self.room.seq;
        let answer = |answer, right| Action::Answer(Answer { seq, answer, right });
        for (index, choice) in choices.into_iter().enumerate() {
            self.offer(format!("choice-{index}"), answer(Some(choice.clone()), None), choice);
        }
        if form == Form::Typed
            && let Some(offer) =
                self.add("answer", answer(Some("?".into()), None), message!("room-do-answer"))
        {
            offer.action = answer(None, None);
        }
        // From anyone but the judge, "wrong" is a pass.
        if self.add("right", answer(None, Some(true)), message!("room-do-right")).is_some() {
            self.add("wrong", answer(None, Some(false)), message!("room-do-wrong"));
        }
        self.add("pass", Action::Pass(Seen { seq }), message!("room-do-pass"));
    }

    fn stand_in(&mut self, seat: Seat) {
        let (player, name) = (self.room.player(seat).id, self.room.name(seat));
        let (take_back, hand_over) = match self.actor.seats == [seat] {
            true => (message!("room-do-take-back-mine"), message!("room-do-hand-over-mine")),
            false => (
                message!("room-do-take-back", name = name),
                message!("room-do-hand-over", name = name),
            ),
        };
        self.about(seat, Action::TakeBack(OwnSeat { player: Some(player) }), take_back);
        self.about(seat, Action::HandOver(Target { player }), hand_over);
    }

    fn leave(&mut self, seat: Seat) {
        let label = match self.actor.seats == [seat] {
            true => message!("room-do-leave-mine"),
            false => message!("room-do-leave", name = self.room.name(seat)),
        };
        self.about(seat, Action::Leave(OwnSeat { player: Some(self.room.player(seat).id) }), label);
    }

    fn rematch(&mut self) {
        let label = match self.room.rematch {
            Some(_) if !self.room.is_on_device() => message!("room-do-join-rematch"),
            _ => message!("room-do-rematch"),
        };
        self.add("rematch", Action::Rematch {}, label);
    }

    /// Offers an action that is about one player.
    fn about(&mut self, seat: Seat, action: Action, label: Message) {
        let player = self.room.player(seat).id;
        if let Some(offer) = self.add(format!("{}-{player}", action.name()), action, label) {
            offer.player = Some(player);
        }
    }

    fn add(&mut self, id: impl Into<String>, action: Action, label: Message) -> Option<&mut Offer> {
        let language = self.request.language;
        let offer = self.offer(id.into(), action, String::new())?;
        offer.label = language.say(&label);
        Some(offer)
    }

    /// Offers `action` if it would be carried out, now or after a wait.
    fn offer(&mut self, id: String, action: Action, label: String) -> Option<&mut Offer> {
        self.request.action = action;
        let wait = match self.room.judge(&self.request, self.actor, self.now) {
            Ok(_) => None,
            Err(denial) => Some(denial.seconds()?),
        };
        let action = self.request.action.clone();
        self.offers.push(Offer { id, action, label, player: None, wait, landing: None });
        self.offers.last_mut()
    }
}

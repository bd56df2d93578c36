//! What clients get to see of a table. The secret leaves it here alone, and only at the end.

use snl_core::{PowerUp, Roll, Seat, Token};
use snl_files::saved::{DiceSource, Header};

use super::{Applied, Room};
use crate::entry::Entry;
use crate::key::Digest;
use crate::wire::{Control, Event, EventKind, PlayerId, Rolled, State, Status};

impl Room {
    /// Stands for the host among the ids of those present. Players' ids begin at 1.
    pub const HOST: PlayerId = 0;

    /// The id of whoever holds `key`.
    pub fn holder(&self, key: Digest) -> Option<PlayerId> {
        let player = self.seat_with(key).map(|seat| self.members[seat].player.id);
        player.or((key == self.config.host).then_some(Self::HOST))
    }

    /// The ids of the people who hold a seat.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        self.members.iter().filter(|member| member.key.is_some()).map(|member| member.player.id)
    }

    pub fn status(&self) -> Status {
        match self.position().map(|position| position.next()) {
            None => Status::Waiting,
            Some(Some(_)) => Status::InProgress,
            Some(None) => Status::Finished,
        }
    }

    pub fn secret(&self) -> Option<String> {
        (self.status() == Status::Finished).then(|| self.config.secret.reveal())
    }

    pub fn state(&self) -> State {
        State {
            seq: self.seq,
            status: self.status(),
            next: self.next(),
            positions: self.tokens().map(|token| token.cell).collect(),
            held: self.held(),
            owing: Vec::new(),
            pending: None,
            answered: None,
            ended_early: false,
            on_device: false,
            dice_version: 1,
            lineup: None,
            places: self.places(),
            players: self.members.iter().map(|member| member.player.clone()).collect(),
            undo: self.undo.clone(),
            commitment: self.config.secret.commitment().to_string(),
            secret: self.secret(),
            rematch: self.rematch.clone(),
        }
    }

    /// The first line of the game's record, if anyone has joined.
    pub fn header(&self) -> Option<Header> {
        let is_bot = |&seat: &Seat| self.members[seat].player.control == Control::Computer;
        Some(Header {
            setup: self.config.setup.clone(),
            players: self.players()?,
            bots: (0..self.members.len()).filter(is_bot).collect(),
            dice: DiceSource::Online {
                commitment: self.config.secret.commitment().to_string(),
                nonces: self.members.iter().map(|member| member.player.nonce.clone()).collect(),
            },
        })
    }

    /// The event for `outcome`, which must be that of the last entry applied.
    pub fn event(&self, outcome: &Applied) -> Event {
        let (entry, name) = match outcome {
            Applied::Rolled(roll) => return self.roll_event(roll),
            Applied::Changed(entry, name) => (entry, name),
        };
        let undone = |rolls| match rolls {
            1 => "the last roll".to_owned(),
            _ => format!("the last {rolls} rolls"),
        };
        let (what, text) = match *entry {
            Entry::Join(_) => {
                (EventKind::Join { seat: self.members.len() - 1 }, format!("{name} joins"))
            }
            Entry::Leave(seat) if self.status() == Status::InProgress => {
                (EventKind::Leave { seat }, format!("{name} leaves, and the computer takes over"))
            }
            Entry::Leave(seat) => (EventKind::Leave { seat }, format!("{name} leaves")),
            Entry::Start => (EventKind::Start, "The game begins".into()),
            Entry::UndoAsked { seat, rolls } => {
                (EventKind::UndoAsked { seat }, format!("{name} asks to undo {}", undone(rolls)))
            }
            Entry::UndoAgreed(seat) => {
                (EventKind::UndoAgreed { seat }, format!("{name} agrees to the undo"))
            }
            Entry::UndoRefused(seat) => {
                (EventKind::UndoRefused { seat }, format!("{name} calls off the undo"))
            }
            Entry::Undo { rolls, .. } => {
                (EventKind::Undo { rolls }, format!("{name} undoes {}", undone(rolls)))
            }
            Entry::HandOver(seat) => {
                (EventKind::HandOver { seat }, format!("The computer stands in for {name}"))
            }
            Entry::TakeBack(seat) => (EventKind::TakeBack { seat }, format!("{name} is back")),
            Entry::Rematch(_) => (EventKind::Rematch, "A rematch is ready".into()),
            Entry::Roll(_) => unreachable!("a roll has an outcome of its own"),
        };
        Event { seq: self.seq, what, text, news: Vec::new(), state: Some(self.state().into()) }
    }

    fn roll_event(&self, roll: &Roll) -> Event {
        let game = self.game().expect("only a started game has rolls");
        let rolled = Rolled {
            roll: roll.clone(),
            player: game.players()[roll.seat].name.clone(),
            owing: Vec::new(),
            answered: None,
            hops: roll.hops(),
            held: self.held(),
            status: self.status(),
            next: self.next(),
            places: self.places(),
            secret: self.secret(),
        };
        let text = roll.narrate(game.setup(), game.players());
        Event {
            seq: self.seq,
            what: EventKind::Roll(rolled.into()),
            text,
            news: Vec::new(),
            state: None,
        }
    }

    fn tokens(&self) -> impl Iterator<Item = Token> {
        let waiting = Token::on(self.config.setup.rules().start);
        (0..self.members.len())
            .map(move |seat| self.position().map_or(waiting, |position| position.tokens()[seat]))
    }

    fn held(&self) -> Vec<Vec<PowerUp>> {
        self.tokens().map(|token| token.power_ups().collect()).collect()
    }

    fn places(&self) -> Vec<Seat> {
        self.position().map(|position| position.places().to_vec()).unwrap_or_default()
    }
}

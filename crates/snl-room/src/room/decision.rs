//! Who may do what at a table, and when.

use snl_core::{Game, MAX_PLAYERS, Players, Seat};

use super::Room;
use crate::entry::{Entry, Newcomer};
use crate::key::Digest;
use crate::limits;
use crate::wire::{Code, Control, Join, PlayerId, Presence, Refusal, Seq, Status, Vote};

const COMPUTER_NAMES: [&str; MAX_PLAYERS] =
    ["Robo", "Chip", "Bolt", "Pixel", "Gizmo", "Sprocket", "Widget", "Dot"];

pub enum Command {
    /// A person asks for a seat, to be held by the key with this hash.
    Join(Box<Join>, Digest),
    /// The holder of the key with this hash acts.
    By(Digest, Action),
    /// The computer rolls, if the game is still at this `seq`.
    ComputerRoll(Seq),
}

pub enum Action {
    SeatComputer(Box<Join>),
    Remove(PlayerId),
    Start,
    Roll(Seq),
    Undo(Seq),
    Vote(Vote),
    HandOver(PlayerId),
    TakeBack,
    Leave,
    Rematch(String),
}

type Decision<T = Entry> = Result<T, Refusal>;

impl Room {
    /// The entry that `command` calls for. A refusal for a conflict carries the state.
    pub fn decide(&self, command: &Command, presence: &Presence) -> Decision {
        let entry = match command {
            Command::Join(wish, key) => self.seat(wish, Some(*key)),
            Command::By(key, action) => self.act(*key, action, presence),
            Command::ComputerRoll(seq) if *seq == self.seq && self.computer_is_due(presence) => {
                self.throw()
            }
            Command::ComputerRoll(_) => Err(Code::Stale.because("the computer is not to roll")),
        };
        let full = format_args!("this game has had {} events; start a new one", limits::EVENTS);
        let entry = entry.and_then(|entry| {
            Code::TooLong.unless(self.seq < limits::EVENTS, full).map(|()| entry)
        });
        entry.map_err(|refusal| self.with_state(refusal))
    }

    pub fn with_state(&self, refusal: Refusal) -> Refusal {
        Refusal { state: (refusal.error.status() == 409).then(|| self.state().into()), ..refusal }
    }

    /// Whether the computer has the move, and no vote to wait for.
    pub fn computer_is_due(&self, presence: &Presence) -> bool {
        self.next().is_some_and(|seat| self.members[seat].player.control != Control::Person)
            && (self.undo.is_none() || presence.stalled)
    }

    fn act(&self, key: Digest, action: &Action, presence: &Presence) -> Decision {
        let (is_host, seat) = (key == self.config.host, self.seat_with(key));
        Code::WrongKey.unless(is_host || seat.is_some(), "that key is not of this game")?;
        let own_seat = || {
            seat.ok_or_else(|| Code::NotAllowed.because("that takes a seat's key, not the host's"))
        };
        let as_host = || {
            let allowed = is_host || presence.stalled && !presence.host;
            Code::NotAllowed.unless(allowed, "only the host can do that, unless they stay away")?;
            self.in_lobby()
        };
        match *action {
            Action::SeatComputer(ref wish) => as_host().and_then(|()| self.seat_computer(wish)),
            Action::Remove(player) => as_host().and(self.seat_of(player)).map(Entry::Leave),
            Action::Start => {
                as_host()?;
                Code::NoPlayers.unless(!self.members.is_empty(), "nobody has joined yet")?;
                Ok(Entry::Start)
            }
            Action::Roll(seen) => self.roll(own_seat()?, seen),
            Action::Undo(seen) => self.ask_undo(own_seat()?, seen, presence),
            Action::Vote(vote) => self.vote(own_seat()?, vote, presence),
            Action::HandOver(player) => self.hand_over(player, is_host, seat, presence),
            Action::TakeBack => {
                let seat = own_seat()?;
                let handed_over = self.members[seat].player.control == Control::StandIn;
                Code::NoChange.unless(handed_over, "the seat is yours already")?;
                Ok(Entry::TakeBack(seat))
            }
            Action::Leave => own_seat().map(Entry::Leave),
            Action::Rematch(ref id) => {
                let finished = self.status() == Status::Finished;
                Code::NotFinished.unless(finished, "finish this game first")?;
                Code::NoChange.unless(self.rematch.is_none(), "there is a rematch already")?;
                Ok(Entry::Rematch(id.clone()))
            }
        }
    }

    fn seat(&self, wish: &Join, key: Option<Digest>) -> Decision {
        self.in_lobby()?;
        Code::Full
            .unless(self.members.len() < MAX_PLAYERS, "every seat is taken; you can watch")?;
        let nonce = wish.nonce.clone().unwrap_or_default();
        let too_long = format_args!("a nonce has at most {} bytes", limits::NONCE_BYTES);
        Code::BadPlayer.unless(nonce.len() <= limits::NONCE_BYTES, too_long)?;

        let seated = self.members.iter().map(|it| (&it.player.name, Some(it.player.colour)));
        let players = Players::coloured(seated.chain([(&wish.name, wish.colour)]))
            .map_err(|faults| Code::BadPlayer.because(faults))?;
        let snl_core::Player { name, colour, .. } = players[self.members.len()].clone();
        Ok(Entry::Join(Newcomer { name, colour, nonce, key }.into()))
    }

    fn seat_computer(&self, wish: &Join) -> Decision {
        let named = |name: &str| {
            self.seat(&Join { name: name.into(), colour: wish.colour, nonce: None }, None)
        };
        let mut free = COMPUTER_NAMES.into_iter().filter(|_| wish.name.is_empty()).map(named);
        match free.find(Result::is_ok) {
            Some(entry) => entry,
            None if wish.name.is_empty() => named("Computer"),
            None => named(&wish.name),
        }
    }

    fn roll(&self, seat: Seat, seen: Seq) -> Decision {
        let game = self.as_seen(seen)?;
        if let Some(mover) = game.next_player().filter(|mover| mover.id != seat) {
            return Err(Code::NotYourTurn.because(format_args!("it is {}'s turn", mover.name)));
        }
        let in_control = self.members[seat].player.control == Control::Person;
        Code::NotYourTurn.unless(in_control, "the computer plays this seat; take it back first")?;
        self.throw()
    }

    fn throw(&self) -> Decision {
        let play = self.play.as_ref().ok_or_else(not_started)?;
        Ok(Entry::Roll(play.dice.throw(self.config.setup.dice(), play.thrown)))
    }

    fn ask_undo(&self, seat: Seat, seen: Seq, presence: &Presence) -> Decision {
        let game = self.as_seen(seen)?;
        Code::NoUndo.unless(self.undo.is_none(), "a request to undo is open already")?;
        Code::NoUndo
            .unless(!self.undo_refused, "an undo was just called off; ask after the next roll")?;
        let movers: Vec<Seat> = game.last_rolls(limits::UNDO_ROLLS).map(|it| it.seat).collect();
        let since = movers.iter().rev().position(|&mover| mover == seat);
        let rolls = 1 + since.ok_or_else(|| Code::NoUndo.because("you have no roll to undo"))?;
        Ok(if self.voters(seat).into_iter().all(|voter| self.has_gone(voter, presence)) {
            Entry::Undo { seat, rolls }
        } else {
            Entry::UndoAsked { seat, rolls }
        })
    }

    fn vote(&self, seat: Seat, vote: Vote, presence: &Presence) -> Decision {
        let request = self.undo.as_ref().filter(|request| request.seq == vote.seq);
        let request = request.ok_or_else(|| Code::NoUndo.because("that request is closed"))?;
        if !vote.agree {
            return Ok(Entry::UndoRefused(seat));
        }
        Code::NoChange.unless(request.waiting.contains(&seat), "you have agreed already")?;
        let settled = |&voter: &Seat| voter == seat || self.has_gone(voter, presence);
        Ok(if request.waiting.iter().all(settled) {
            Entry::Undo { seat: request.seat, rolls: request.rolls }
        } else {
            Entry::UndoAgreed(seat)
        })
    }

    /// Whether the computer stands in for someone who is not there to vote.
    fn has_gone(&self, seat: Seat, presence: &Presence) -> bool {
        let player = &self.members[seat].player;
        player.control == Control::StandIn && !presence.players.contains(&player.id)
    }

    fn hand_over(
        &self,
        player: PlayerId,
        by_host: bool,
        by_seat: Option<Seat>,
        presence: &Presence,
    ) -> Decision {
        self.in_play()?;
        let seat = self.seat_of(player)?;
        let in_control = self.members[seat].player.control == Control::Person;
        Code::NoChange.unless(in_control, "the computer plays that seat already")?;
        let allowed = by_seat == Some(seat)
            || by_host && !presence.players.contains(&player)
            || presence.stalled && self.next() == Some(seat);
        Code::NotAllowed.unless(allowed, "give them a little longer to roll")?;
        Ok(Entry::HandOver(seat))
    }

    fn seat_of(&self, player: PlayerId) -> Decision<Seat> {
        let seat = self.members.iter().position(|member| member.player.id == player);
        seat.ok_or_else(|| Code::NotFound.because("no player of this game has that id"))
    }

    fn in_lobby(&self) -> Decision<()> {
        Code::Started.unless(self.play.is_none(), "the game has started; you can watch")
    }

    fn in_play(&self) -> Decision<&Game> {
        let game = self.game().ok_or_else(not_started)?;
        Code::Finished.unless(self.next().is_some(), "the game is over")?;
        Ok(game)
    }

    /// The game, if it goes on from the position that a client saw at `seen`.
    fn as_seen(&self, seen: Seq) -> Decision<&Game> {
        let game = self.in_play()?;
        let current = (self.moved..=self.seq).contains(&seen);
        Code::Stale.unless(current, "the game has moved on; look again first")?;
        Ok(game)
    }
}

fn not_started() -> Refusal {
    Code::NotStarted.because("the host has not started the game yet")
}

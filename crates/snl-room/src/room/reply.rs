//! Answering whoever asked for a change.

use serde::Serialize;
use snl_core::NamedRoll;

use super::{Applied, Change, Room};
use crate::key::Digest;
use crate::reply::Reply;
use crate::request::Request;
use crate::wire::{Action, Created, Joined, State};

#[derive(Serialize)]
struct Changed<'a> {
    #[serde(flatten)]
    state: State,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<NamedRoll<'a>>,
}

impl Room {
    /// The reply to a request that has just been carried out. A repeat applied nothing.
    pub fn reply(&self, request: &Request, applied: Option<&Applied>) -> Reply {
        let roll = match (&request.action, applied.map(|applied| &applied.change)) {
            (Action::Players(_), _) => return Reply::json(201, &self.joined(request)),
            (Action::Rematch {}, _) => return self.rematch_reply(request),
            (_, Some(Change::Moved(_, roll) | Change::Overruled(_, roll))) => Some(roll),
            _ => None,
        };
        let roll = roll.filter(|roll| roll.pending.is_none()).zip(self.game());
        let roll = roll.map(|(roll, game)| roll.named(game.players()));
        Reply::json(200, &Changed { state: self.state(), roll })
    }

    fn joined(&self, request: &Request) -> Joined {
        let key = request.origin(&self.config.id).key();
        let seat = self.members.iter().rposition(|member| member.key == Some(Digest::of(&key)));
        let seat = seat.expect("the request has just been given a seat");
        Joined { seat, id: self.player(seat).id, key }
    }

    fn rematch_reply(&self, request: &Request) -> Reply {
        let (own_id, host_key) = self.rematch_keys(request);
        let id = self.rematch.clone().expect("the rematch has just been made");
        let (made_it, on_device) = (id == own_id, self.is_on_device());
        // Someone who has a stand-in is waited for too.
        let people = self.members.iter().filter(|it| it.key.is_some() && made_it && !on_device);
        let created = Created {
            id,
            host_key: (made_it || on_device).then_some(host_key),
            warnings: Vec::new(),
            expected: people.map(|member| member.player.name.clone()).collect(),
        };
        Reply::json(if made_it { 201 } else { 200 }, &created)
    }
}

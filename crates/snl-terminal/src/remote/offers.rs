//! The room's list of what this device may do, as keys and commands. Nothing here decides any.

use snl_room::wire::{self, Offer, Pending, Status};
use snl_words::message;

use super::{Check, Connection, Remote, bounded};
use crate::{Action, Cue, Question, Request, Role};

pub fn cue(remote: &Remote) -> Cue {
    let (state, language) = (&remote.mirror.state, remote.admission.api.language);
    let status = match (remote.connection, &remote.check, remote.me()) {
        (Connection::Lost, ..) => say!(language, "term-disconnected"),
        (_, Check::Passed, _) => say!(language, "term-dice-pass"),
        (_, Check::Failed(_), _) => say!(language, "term-dice-fail"),
        (Connection::Down, ..) => say!(language, "term-reconnecting"),
        (.., Some(me)) => say!(language, "term-online-as", name = &me.name),
        _ if remote.offers.you.host => say!(language, "term-hosting"),
        _ => say!(language, "term-watching"),
    };
    let prompt = match remote.connection {
        Connection::Lost => Some(say!(language, "term-cannot-go-on")),
        _ if remote.mirror.is_behind() => Some(say!(language, "term-catching-up")),
        _ if state.status == Status::Waiting || state.undo.is_some() => {
            Some(bounded(&remote.offers.note))
        }
        _ => None,
    };
    let question = match &state.pending {
        Some(Pending::Question { text, choices, .. }) if !remote.mirror.is_behind() => {
            let answers = remote.offers.answers.clone();
            let answers = if is_current(remote) { answers } else { Vec::new() };
            Some(Question { text: text.clone(), choices: choices.clone(), answers })
        }
        _ => None,
    };
    let expecting = remote.is_sending() || !is_current(remote);
    let mut cue = Cue {
        prompt,
        status: Some(status),
        question,
        invitation: remote.invitation.clone().filter(|_| state.status == Status::Waiting),
        role: if remote.me().is_some() { Role::Seated } else { Role::Watching },
        busy: remote.check == Check::Running || expecting && remote.connection == Connection::Up,
        serving: remote.admission.served_at.is_some(),
        ..Cue::default()
    };
    for offer in allowed(remote) {
        match (action_of(remote, offer), &offer.action) {
            (None, _) => cue.more.push(bounded(&offer.label)),
            (Some(action), wire::Action::TakeBack(_)) => {
                cue.offers.push((action, message!("term-take-back")))
            }
            (Some(action), wire::Action::Rematch {}) if state.rematch.is_some() => {
                cue.offers.push((action, message!("term-join-rematch")));
            }
            (Some(action), _) => cue.offer(!cue.offers(action), action),
        }
    }
    // In the same order as in a game on this computer, which is the order of the keys.
    cue.offers.sort_by_key(|&(action, _)| action as usize);
    cue
}

/// What the room offers for `request`.
pub fn to_send(remote: &Remote, request: Request) -> Option<wire::Action> {
    let offered = |wanted: Option<Action>| {
        let fitting = allowed(remote).filter(move |offer| action_of(remote, offer) == wanted);
        fitting.map(|offer| offer.action.clone())
    };
    match request {
        Request::Do(action) => offered(Some(action)).next(),
        Request::More(index) => offered(None).nth(index),
        Request::Throw(_) => None,
        Request::Pick(die) => match offered(Some(Action::Pick)).next()? {
            wire::Action::Pick(pick) => {
                Some(wire::Action::Pick(wire::Pick { die: die + 1, ..pick }))
            }
            _ => None,
        },
        Request::Answer(answer) => match offered(Some(Action::Answer)).next()? {
            wire::Action::Answer(it) => {
                Some(wire::Action::Answer(wire::Answer { answer: Some(answer), ..it }))
            }
            _ => None,
        },
    }
}

/// Whether the list is about the state that is being shown.
fn is_current(remote: &Remote) -> bool {
    remote.offers.at == remote.mirror.state.seq && !remote.mirror.is_behind()
}

fn allowed(remote: &Remote) -> impl Iterator<Item = &Offer> {
    let current = is_current(remote) && remote.connection != Connection::Lost;
    // A terminal holds one seat, which it takes before the game is shown.
    let usable =
        |offer: &Offer| offer.wait.is_none() && !matches!(offer.action, wire::Action::Players(_));
    remote.offers.offers.iter().filter(move |offer| current && usable(offer))
}

/// The action that an offer is, if it has a key of its own.
fn action_of(remote: &Remote, offer: &Offer) -> Option<Action> {
    let state = &remote.mirror.state;
    Some(match &offer.action {
        wire::Action::Roll(_) => Action::Roll,
        wire::Action::Pick(_) => Action::Pick,
        wire::Action::Answer(answer) => match answer.right {
            Some(true) => Action::Right,
            Some(false) => Action::Wrong,
            None => Action::Answer,
        },
        wire::Action::Pass(_) => Action::Pass,
        wire::Action::Overrule(_) => Action::Overrule,
        wire::Action::Undo(_) => Action::Undo,
        wire::Action::Vote(vote) if vote.agree => Action::Agree,
        wire::Action::Vote(_) => Action::Refuse,
        wire::Action::Start {} => Action::Start,
        wire::Action::Computers(_) => Action::AddComputer,
        wire::Action::End {} => Action::End,
        wire::Action::Rematch {} => Action::Rematch,
        wire::Action::TakeBack(_) => Action::StandIn,
        wire::Action::HandOver(it) if remote.offers.you.players.contains(&it.player) => {
            Action::StandIn
        }
        wire::Action::HandOver(it) if state.seat_of(it.player) == state.next => Action::MoveOn,
        _ => return None,
    })
}

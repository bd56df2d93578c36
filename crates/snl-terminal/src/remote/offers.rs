//! What an online seat is waiting for, and can do. The server has the last word on each.

use crate::screen::{Action, Cue, Session};
use snl_room::wire::{Control, Status};

use super::Remote;

pub fn cue(remote: &Remote) -> Cue {
    let (state, game, me) = (&remote.mirror.state, remote.game(), remote.me());
    let name = |seat| game.players().get(seat).map_or("Someone", |it: &snl_core::Player| &it.name);
    let status = match (&remote.verdict, me) {
        _ if remote.lost => "Disconnected".into(),
        (Some(Ok(())), _) => "The dice were checked, and pass".into(),
        (Some(Err(_)), _) => "THE DICE FAIL THEIR CHECK".into(),
        _ if !remote.connected => "Reconnecting".into(),
        (None, Some((seat, _))) => format!("Online as {}", name(seat)),
        (None, None) => "Watching".into(),
    };
    let mut cue = Cue { status: Some(status), ..Cue::default() };
    if remote.lost || remote.mirror.is_behind() {
        cue.prompt =
            Some(if remote.lost { "The game cannot go on here" } else { "Catching up" }.into());
        return cue;
    }
    if state.status == Status::Waiting {
        cue.prompt = Some("Waiting for the host to start the game".into());
    }
    let Some((seat, me)) = me else { return cue };
    let stalled = remote.presence.as_ref().filter(|presence| presence.stalled);

    match (state.status, &state.undo) {
        (Status::Waiting, _) => {
            let hosts = remote.ticket.as_ref().is_some_and(|ticket| ticket.host_key.is_some());
            if hosts || stalled.is_some_and(|presence| !presence.host) {
                cue.prompt = Some("Start the game when everyone is here".into());
                cue.offer(true, Action::Start, "start");
            }
        }
        (Status::Finished, _) => {
            let label = if state.rematch.is_some() { "join the rematch" } else { "rematch" };
            cue.offer(!remote.joining_rematch, Action::Rematch, label);
        }
        (Status::InProgress, request) => {
            let (playing, next) = (me.control == Control::Person, game.position().next());
            cue.offer(playing && next == Some(seat), Action::Roll, "roll");
            match request {
                None => cue.offer(playing, Action::Undo, "undo"),
                Some(request) if request.waiting.contains(&seat) => {
                    let rolls = crate::output::count(request.rolls as u64, "roll");
                    cue.prompt =
                        Some(format!("{} asks to undo {rolls}. Agree?", name(request.seat)));
                    cue.offers.extend([(Action::Vote(true), "yes"), (Action::Vote(false), "no")]);
                }
                Some(request) => {
                    cue.prompt = Some("Waiting for the others to agree to the undo".into());
                    cue.offer(request.seat == seat, Action::Vote(false), "never mind");
                }
            }
            cue.offer(stalled.is_some() && next != Some(seat), Action::MoveOn, "move on");
            cue.offer(true, Action::StandIn, if playing { "computer plays" } else { "play again" });
        }
    }
    cue
}

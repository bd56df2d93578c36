//! A seat in a game on a server. Nothing here waits for the network: other threads post news.

mod admission;
mod api;
mod feed;
mod link;
mod mirror;
mod offers;
pub mod plain;
mod ticket;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::screen::{Action, Change, Cue, Session, Waker};
use anyhow::{Context, Result, anyhow};
use serde_json::json;
use snl_core::{Game, Seat};
use snl_room::wire::{Code, Control, Created, Event, EventKind, Player, Presence, Seq};

pub use admission::Admission;
pub use api::Api;
use feed::{News, Postbox};
pub use link::Link;
use {mirror::Mirror, ticket::Ticket};

/// News that may wait to be shown. Past it the socket is not read.
const BACKLOG: usize = 1024;
/// With more than this waiting, rolls are not animated.
const HURRY: usize = 12;
const DOUBLE_PRESS: Duration = Duration::from_millis(600);
const MAX_TEXT_CHARS: usize = 600;

pub struct Remote {
    api: Api,
    ticket: Option<Ticket>,
    mirror: Mirror,
    presence: Option<Presence>,
    connected: bool,
    lost: bool,
    /// The state in which a roll was last asked for. A second press must not roll again.
    rolled_at: Option<Seq>,
    joining_rematch: bool,
    /// Whether the dice passed their check, once the game is over.
    verdict: Option<Result<(), String>>,
    /// When the key to roll was last pressed.
    pressed: Option<Instant>,
    /// Plain lines tell every roll of a backlog, and may come from a script that types fast.
    on_screen: bool,
    postbox: Postbox,
    inbox: Receiver<News>,
    backlog: VecDeque<News>,
}

impl Remote {
    pub fn new(admission: Admission, wake: Waker, on_screen: bool) -> Result<Self> {
        let Admission { api, setup, state, ticket, .. } = admission;
        let mirror = Mirror::new(setup, state)?;
        let (sender, inbox) = mpsc::sync_channel(BACKLOG);
        let postbox = Postbox { sender, wake };
        let keys = ticket.iter().flat_map(|it| [Some(it.key.clone()), it.host_key.clone()]);
        feed::follow(api.clone(), keys.flatten().collect(), postbox.clone());
        Ok(Self {
            api,
            ticket,
            mirror,
            presence: None,
            connected: true,
            lost: false,
            rolled_at: None,
            joining_rematch: false,
            verdict: None,
            pressed: None,
            on_screen,
            postbox,
            inbox,
            backlog: VecDeque::new(),
        })
    }

    /// The last word to someone who leaves: how the dice fared, or how to come back.
    pub fn parting(&self) -> Result<Option<String>> {
        let back = |(_, me): (_, &Player)| {
            let name = me.name.replace('\'', r"'\''");
            format!("Your seat is kept. To come back: snl join {} --name '{name}'", self.api.link)
        };
        match &self.verdict {
            Some(Ok(())) => Ok(Some("The dice were checked, and pass.".into())),
            Some(Err(why)) => Err(anyhow!("the dice fail their check: {why}")),
            None => Ok(self.me().map(back)),
        }
    }

    fn me(&self) -> Option<(Seat, &Player)> {
        let seat = self.mirror.state.seat_of(self.ticket.as_ref()?.player)?;
        Some((seat, &self.mirror.state.players[seat])).filter(|(_, me)| me.control != Control::Left)
    }

    fn is_rolling(&self) -> bool {
        self.rolled_at == Some(self.mirror.state.seq)
    }

    /// On a six, the second half of a double press, or a held key, would roll again.
    fn is_double_press(&mut self) -> bool {
        let soon =
            self.pressed.replace(Instant::now()).is_some_and(|it| it.elapsed() < DOUBLE_PRESS);
        let last_mover = self.game().last_rolls(1).next().map(|roll| roll.seat);
        self.on_screen && soon && last_mover == self.game().position().next()
    }

    fn hear(&mut self, news: News) -> Result<Option<Change>> {
        let said = |text: &str| Ok(Some(Change::Said(Some(text.into()))));
        match news {
            News::Event(event) => return self.follow(&event),
            News::Presence(presence) => self.presence = Some(presence),
            News::Connected(now) if now != self.connected => {
                self.connected = now;
                return said(if now {
                    "Connected again."
                } else {
                    "The connection is lost. Reconnecting."
                });
            }
            News::Connected(_) => {}
            // The events that made a request stale tell all there is to tell.
            News::Refused(error) if api::code(&error) == Some(Code::Stale) => {}
            News::Refused(error) => {
                (self.rolled_at, self.joining_rematch) = (None, false);
                return said(&tame(&format!("That did not work: {error:#}.")));
            }
            News::Moved(admission) => {
                let welcome = tame(&admission.welcome);
                *self = Self::new(*admission, self.postbox.wake.clone(), self.on_screen)?;
                return Ok(Some(Change::Renewed(Some(welcome))));
            }
            News::Lost(error) => return Err(error),
        }
        Ok(None)
    }

    fn follow(&mut self, event: &Event) -> Result<Option<Change>> {
        let was_behind = self.mirror.is_behind();
        let roll = self.mirror.follow(event)?;
        if self.game().next_player().is_none() && self.verdict.is_none() {
            let verdict = self.mirror.verify(self.ticket.as_ref());
            self.verdict = Some(verdict.map_err(|error| tame(&format!("{error:#}"))));
        }
        let text = Some(tame(&event.text) + ".");
        Ok(match (roll, &event.what) {
            _ if self.mirror.is_behind() => None,
            _ if was_behind && self.game().throws().is_empty() => None,
            _ if was_behind => Some(Change::Said(None)),
            (Some(_), _) if self.on_screen && self.backlog.len() > HURRY => {
                Some(Change::Said(None))
            }
            (Some(roll), _) => Some(Change::Rolled(roll)),
            (_, EventKind::Join { .. } | EventKind::Leave { .. } | EventKind::Start) => {
                Some(Change::Renewed(text))
            }
            _ => Some(Change::Said(text)),
        })
    }

    /// Sends a request, and posts whatever news comes of it.
    fn send(&self, request: impl FnOnce(&Api) -> Result<Option<News>> + Send + 'static) {
        let (api, postbox) = (self.api.clone(), self.postbox.clone());
        thread::spawn(move || {
            request(&api)
                .unwrap_or_else(|error| Some(News::Refused(error)))
                .map(|it| postbox.post(it))
        });
    }
}

impl Session for Remote {
    fn game(&self) -> &Game {
        &self.mirror.game
    }

    fn cue(&self) -> Cue {
        offers::cue(self)
    }

    fn act(&mut self, action: Action) -> Result<Option<Change>> {
        let doubled = action == Action::Roll && self.is_double_press();
        let ((_, me), ticket) = self.me().zip(self.ticket.clone()).context("you have no seat")?;
        let (me, state, mut key) = (me.clone(), &self.mirror.state, ticket.key);
        let (path, body) = match action {
            Action::Roll if self.is_rolling() || doubled => return Ok(None),
            Action::Roll => {
                self.rolled_at = Some(state.seq);
                ("/roll", json!({ "seq": state.seq }))
            }
            Action::Undo => ("/undo", json!({ "seq": state.seq })),
            Action::Vote(agree) => {
                ("/vote", json!({ "seq": state.undo.as_ref().map(|it| it.seq), "agree": agree }))
            }
            Action::StandIn if me.control == Control::StandIn => ("/take-back", json!({})),
            Action::StandIn => ("/hand-over", json!({ "player": me.id })),
            Action::MoveOn => {
                let mover = state.next.and_then(|seat| state.players.get(seat));
                ("/hand-over", json!({ "player": mover.map(|mover| mover.id) }))
            }
            Action::Start => {
                key = ticket.host_key.unwrap_or(key);
                ("/start", json!({}))
            }
            Action::Rematch => {
                self.joining_rematch = true;
                self.send(move |api| {
                    let Created { id, host_key, .. } =
                        api.post("/rematch", Some(&key), &json!({}))?;
                    let mut admission = Admission::new(api.sibling(&id)?)?;
                    if !admission.sit_again(Some(&me.name))? {
                        let free = admission.state.players.iter().all(|it| it.colour != me.colour);
                        admission.sit(&me.name, free.then_some(me.colour), host_key)?;
                    }
                    Ok(Some(News::Moved(admission.into())))
                });
                return Ok(None);
            }
            _ => return Ok(None),
        };
        self.send(move |api| api.insist(path, &key, &body).map(|()| None));
        Ok(None)
    }

    fn advance(&mut self) -> Result<Option<Change>> {
        while !self.lost {
            self.backlog.extend(self.inbox.try_iter().take(BACKLOG - self.backlog.len()));
            let Some(news) = self.backlog.pop_front() else { break };
            let heard = self.hear(news).map_err(tame_error);
            self.lost = heard.is_err();
            if let Some(change) = heard? {
                return Ok(Some(change));
            }
        }
        Ok(None)
    }

    fn remark(&self, seat: Seat) -> Option<&'static str> {
        let player = self.mirror.state.players.get(seat)?;
        let away = self.presence.as_ref().is_some_and(|it| !it.players.contains(&player.id));
        match player.control {
            Control::Left => Some("left"),
            Control::StandIn => Some("stand-in"),
            Control::Person if away => Some("away"),
            Control::Person | Control::Computer => None,
        }
    }
}

/// A server's words, made safe for a terminal: one line of modest length that controls nothing.
pub fn tame(text: &str) -> String {
    let safe = |c| if snl_core::is_unprintable(c) { ' ' } else { c };
    text.chars().take(MAX_TEXT_CHARS).map(safe).collect()
}

/// Any error here may quote the server.
pub fn tame_error(error: anyhow::Error) -> anyhow::Error {
    if crate::output::is_closed_pipe(&error) { error } else { anyhow!(tame(&format!("{error:#}"))) }
}

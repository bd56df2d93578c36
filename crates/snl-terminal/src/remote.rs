//! A seat in a game on a server. Nothing here waits for the network: other threads post news.

mod admission;
mod api;
mod feed;
mod link;
mod mirror;
mod offers;
mod record;
mod ticket;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use snl_core::{Game, Seat};
use snl_room::wire::{self, Code, Control, Event, EventKind, Offers, Presence, Seq, Status};
use snl_words::{Message, message};

use crate::{Action, Change, Cue, Invitation, Quiz, Request, Session, Waker, words};
pub use admission::Admission;
pub use api::Api;
use feed::{News, Postbox};
pub use link::Link;
use mirror::Mirror;

/// News that may wait to be shown. Past it the socket is not read.
const BACKLOG: usize = 1024;
/// With more than this waiting, rolls are not animated.
const HURRY: usize = 24;
const DOUBLE_PRESS: Duration = Duration::from_millis(600);
const MAX_TEXT_CHARS: usize = 600;

/// A seat in an online game, or a place to watch it.
pub(crate) struct Remote {
    admission: Admission,
    mirror: Mirror,
    offers: Offers,
    presence: Option<Presence>,
    invitation: Option<Invitation>,
    connection: Connection,
    /// The state in which the last request was sent. No other goes until the game has moved on.
    sent_at: Option<Seq>,
    joining_rematch: bool,
    check: Check,
    /// When the key to roll was last pressed.
    pressed: Option<Instant>,
    /// Plain lines tell every roll of a backlog, and may come from a script that types fast.
    on_screen: bool,
    postbox: Postbox,
    inbox: Receiver<News>,
    backlog: VecDeque<News>,
}

#[derive(Clone, Copy, PartialEq)]
enum Connection {
    Up,
    Down,
    Lost,
}

/// The check of the dice, which is made once the game is over.
#[derive(PartialEq)]
enum Check {
    NotYet,
    Running,
    Passed,
    /// The record could not be had, for this reason.
    Skipped(String),
    Failed(String),
}

impl Remote {
    pub fn new(admission: Admission, wake: Waker, on_screen: bool) -> Result<Self> {
        let (api, (sender, inbox)) = (&admission.api, mpsc::sync_channel(BACKLOG));
        let mirror = Mirror::new(admission.setup.clone(), api.get("")?, api.language)?;
        let offers = api.get("/offers").map_err(|error| match api::code(&error) {
            Some(Code::NotFound) => anyhow!(message!("term-older-server")),
            _ => error,
        })?;
        let in_lobby = mirror.state.status == Status::Waiting;
        let invitation = in_lobby.then(|| admission.invitation()).transpose()?;
        // The game is safe on its server, whether or not `snl resume` can find it.
        let _ = record::begin(api, &mirror);
        let (postbox, welcome) = (Postbox { sender, wake }, admission.welcome.clone());
        feed::follow(api.clone(), postbox.clone());
        Ok(Self {
            admission,
            mirror,
            offers,
            presence: None,
            invitation,
            connection: Connection::Up,
            sent_at: None,
            joining_rematch: false,
            check: Check::NotYet,
            pressed: None,
            on_screen,
            postbox,
            inbox,
            backlog: [News::Welcome(welcome)].into(),
        })
    }

    fn me(&self) -> Option<&wire::Player> {
        let mine = |player: &&wire::Player| self.offers.you.players.contains(&player.id);
        self.mirror.state.players.iter().find(mine).filter(|me| me.control != Control::Left)
    }

    fn is_sending(&self) -> bool {
        self.joining_rematch || self.sent_at == Some(self.mirror.state.seq)
    }

    /// On a six, the second half of a double press, or a held key, would roll again.
    fn is_double_press(&mut self) -> bool {
        let soon =
            self.pressed.replace(Instant::now()).is_some_and(|it| it.elapsed() < DOUBLE_PRESS);
        let last_mover = self.game().last_rolls(1).next().map(|roll| roll.seat);
        self.on_screen && soon && last_mover == self.game().position().next()
    }

    fn hear(&mut self, news: News) -> Result<Option<Change>> {
        let language = self.admission.api.language;
        match news {
            News::Welcome(welcome) => return Ok(Some(Change::Renewed(welcome))),
            News::Event(event) => return self.follow(&event),
            News::Presence(presence) => self.presence = Some(presence),
            News::Offers(offers) => self.offers = offers,
            News::Connected(connected) if connected != (self.connection == Connection::Up) => {
                let (connection, words) = match connected {
                    true => (Connection::Up, say!(language, "term-connected-again")),
                    false => (Connection::Down, say!(language, "term-connection-lost")),
                };
                self.connection = connection;
                return Ok(Some(Change::Said(words)));
            }
            News::Connected(_) => {}
            // The events that made a request stale tell all there is to tell.
            News::Refused(error) if api::code(&error) == Some(Code::Stale) => {}
            News::Refused(error) => {
                (self.sent_at, self.joining_rematch) = (None, false);
                let cause = bounded(&words::explain(language, &error));
                return Ok(Some(Change::Said(say!(language, "term-refused", cause = cause))));
            }
            News::Record(record) => {
                let explain = |error| bounded(&words::explain(language, &error));
                let ticket = self.admission.ticket.as_ref();
                self.check = match record.map(|it| record::check(&it, &self.mirror, ticket)) {
                    Ok(Ok(())) => Check::Passed,
                    Ok(Err(error)) => Check::Failed(explain(error)),
                    Err(error) => Check::Skipped(explain(error)),
                };
            }
            News::Moved(admission) => {
                *self = Self::new(*admission, self.postbox.wake.clone(), self.on_screen)?;
            }
            News::Lost(error) => return Err(error),
        }
        Ok(None)
    }

    fn follow(&mut self, event: &Event) -> Result<Option<Change>> {
        let (was_behind, language) = (self.mirror.is_behind(), self.admission.api.language);
        let roll = self.mirror.follow(event)?;
        if self.game().next_player().is_none() && self.check == Check::NotYet {
            self.check = Check::Running;
            self.send(|api| Ok(Some(News::Record(record::fetch(api)))));
        }
        let news = event.news.iter().map(|it| format!(" {}", bounded(it))).take(4);
        let text = words::ended(language, &bounded(&event.text)) + &news.collect::<String>();
        let hurried = self.on_screen && self.backlog.len() > HURRY;
        Ok(match (roll, &event.what) {
            _ if self.mirror.is_behind() => None,
            _ if was_behind && self.mirror.thrown.is_empty() => None,
            _ if was_behind => Some(Change::Skipped),
            (Some(roll), EventKind::Overrule(_)) => Some(Change::Overruled(Vec::new(), roll)),
            (Some(roll), _) => Some(if hurried { Change::Skipped } else { Change::Rolled(roll) }),
            _ if self.game().throws().is_empty() => Some(Change::Renewed(text)),
            _ => Some(Change::Said(text)),
        })
    }

    /// Sends a request, and posts whatever news comes of it.
    fn send(&self, request: impl FnOnce(&Api) -> Result<Option<News>> + Send + 'static) {
        let (api, postbox) = (self.admission.api.clone(), self.postbox.clone());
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

    fn quiz(&self) -> &Quiz {
        &self.mirror.quiz
    }

    fn cue(&self) -> Cue {
        offers::cue(self)
    }

    fn act(&mut self, request: Request) -> Result<Option<Change>> {
        let doubled = request == Request::Do(Action::Roll) && self.is_double_press();
        match offers::to_send(self, request).filter(|_| !doubled && !self.is_sending()) {
            None => {}
            Some(wire::Action::Rematch {}) => {
                self.joining_rematch = true;
                let (admission, me) = (self.admission.clone(), self.me().cloned());
                self.send(move |_| Ok(Some(News::Moved(admission.rematch(me)?.into()))));
            }
            Some(action) => {
                self.sent_at = Some(self.mirror.state.seq);
                self.send(move |api| api.act::<serde::de::IgnoredAny>(&action).map(|_| None));
            }
        }
        Ok(None)
    }

    fn advance(&mut self) -> Result<Option<Change>> {
        while self.connection != Connection::Lost {
            self.backlog.extend(self.inbox.try_iter().take(BACKLOG - self.backlog.len()));
            let Some(news) = self.backlog.pop_front() else { break };
            let heard = self.hear(news).inspect_err(|_| self.connection = Connection::Lost);
            if let Some(change) = heard? {
                return Ok(Some(change));
            }
        }
        Ok(None)
    }

    fn is_computer(&self, seat: Seat) -> bool {
        self.mirror.state.players.get(seat).is_some_and(|it| it.control != Control::Person)
    }

    fn remark(&self, seat: Seat) -> Option<Message> {
        let player = self.mirror.state.players.get(seat)?;
        let away = self.presence.as_ref().is_some_and(|it| !it.players.contains(&player.id));
        match player.control {
            Control::Left => Some(message!("term-left")),
            Control::StandIn => Some(message!("term-has-stand-in")),
            Control::Person if away => Some(message!("term-away")),
            Control::Person | Control::Computer => None,
        }
    }

    fn leave(&mut self) -> Result<Option<String>> {
        let Admission { api, served_at, .. } = &self.admission;
        let is_playing = self.mirror.state.status == Status::InProgress;
        if self.check == Check::Running || is_playing && self.connection == Connection::Up {
            let _ = record::fetch(api);
        }
        let come_back = |me: &wire::Player| {
            let command =
                format!("snl join {} --name '{}'", api.link, me.name.replace('\'', r"'\''"));
            say!(api.language, "term-seat-kept", command = command)
        };
        Ok(match &self.check {
            Check::Passed => {
                Some(words::ended(api.language, &say!(api.language, "term-dice-pass")))
            }
            Check::Skipped(cause) => Some(say!(api.language, "term-dice-unchecked", cause = cause)),
            Check::Failed(cause) => return Err(message!("term-dice-failed", cause = cause).into()),
            Check::Running => None,
            Check::NotYet if served_at.is_some() => Some(say!(api.language, "term-server-stopped")),
            Check::NotYet => self.me().map(come_back),
        })
    }
}

/// A server's words, made safe for a terminal: one line of modest length that controls nothing.
fn bounded(text: &str) -> String {
    words::tame(&text.chars().take(MAX_TEXT_CHARS).collect::<String>())
}

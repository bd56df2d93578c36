//! A game's events, from a socket that is opened again whenever it breaks.

use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::SyncSender;
use std::{thread, time::Duration};

use crate::screen::Waker;
use anyhow::{Context, Result, anyhow, ensure};
use snl_room::wire::{self, ClientMessage, Code, Event, Notice, Presence, Seq, State};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Connector, Message};

use super::Admission;
use super::api::{self, Api, MAX_MESSAGE_BYTES, PATIENCE};

/// The server pings every 20 seconds, so a socket that is silent for this long is dead.
const SILENCE: Duration = Duration::from_secs(50);

/// What other threads tell a seat.
pub enum News {
    /// Always the next in order.
    Event(Event),
    Presence(Presence),
    Connected(bool),
    /// A request failed.
    Refused(anyhow::Error),
    /// The rematch has been joined.
    Moved(Box<Admission>),
    /// The game cannot be followed any further.
    Lost(anyhow::Error),
}

#[derive(Clone)]
pub struct Postbox {
    pub sender: SyncSender<News>,
    pub wake: Waker,
}

impl Postbox {
    /// Tells whether anyone still listens.
    pub fn post(&self, news: News) -> bool {
        let heard = self.sender.send(news).is_ok();
        (self.wake)();
        heard
    }
}

/// Follows the game from its first event, as the holder of `keys`.
pub fn follow(api: Api, keys: Vec<String>, postbox: Postbox) {
    let mut feed = Feed { api, keys, postbox, seq: 0, failures: 0 };
    thread::spawn(move || {
        while feed.listen().is_err() && feed.postbox.post(News::Connected(false)) {
            feed.failures += 1;
            thread::sleep(api::backoff(feed.failures));
            if let Some(error) = feed.hopeless() {
                feed.postbox.post(News::Lost(error));
                break;
            }
        }
    });
}

struct Feed {
    api: Api,
    keys: Vec<String>,
    postbox: Postbox,
    seq: Seq,
    failures: u32,
}

impl Feed {
    /// Returns `Ok` when there is nothing more to do.
    fn listen(&mut self) -> Result<()> {
        let link = &self.api.link;
        let stream = ((link.host.trim_matches(['[', ']']), link.port).to_socket_addrs()?)
            .find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok())
            .context("no address answers")?;
        stream.set_read_timeout(Some(SILENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let most = Some(MAX_MESSAGE_BYTES);
        let (mut socket, _) = tungstenite::client_tls_with_config(
            link.api("ws", &format!("/events?after={}", self.seq)),
            stream,
            Some(WebSocketConfig::default().max_message_size(most).max_frame_size(most)),
            Some(Connector::Rustls(self.api.tls.clone())),
        )?;
        let hello = ClientMessage::Hello { keys: self.keys.clone(), offers: false };
        socket.send(Message::text(serde_json::to_string(&hello)?))?;

        let mut news = News::Connected(true);
        while self.postbox.post(news) {
            news = loop {
                let Message::Text(text) = socket.read()? else { continue };
                match serde_json::from_str(&text) {
                    Ok(wire::Message::Event(event)) => {
                        ensure!(event.seq == self.seq + 1, "an event is out of order");
                        (self.seq, self.failures) = (event.seq, 0);
                        break News::Event(event);
                    }
                    Ok(wire::Message::Notice(Notice::Presence(it))) => break News::Presence(it),
                    Ok(wire::Message::Notice(_)) => {}
                    Err(_) => {
                        let fix = "the server sent what this snl cannot read; install a newer snl";
                        self.postbox.post(News::Lost(anyhow!(fix)));
                        return Ok(());
                    }
                }
            };
        }
        Ok(())
    }

    /// Why opening the socket again would be no use.
    fn hopeless(&self) -> Option<anyhow::Error> {
        match self.api.get::<State>("") {
            Ok(state) if state.seq < self.seq => {
                Some(anyhow!("the server has forgotten part of this game; join it again"))
            }
            Err(error) if api::code(&error) == Some(Code::NoGame) => Some(error),
            _ => None,
        }
    }
}

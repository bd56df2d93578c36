//! A game's events, from a socket that is opened again whenever it breaks.

use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::SyncSender;
use std::{thread, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use snl_room::wire::{self, ClientMessage, Code, Event, Notice, Offers, Presence, Seq, State};
use snl_words::message;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Connector, Message};

use super::Admission;
use super::api::{self, Api, MAX_MESSAGE_BYTES, PATIENCE};
use crate::Waker;

/// The server pings every 20 seconds, so a socket that is silent for this long is dead.
const SILENCE: Duration = Duration::from_secs(50);

/// What other threads tell a seat.
pub enum News {
    Welcome(String),
    /// Always the next in order.
    Event(Event),
    Presence(Presence),
    Offers(Offers),
    Connected(bool),
    /// The record of the finished game.
    Record(Result<Vec<u8>>),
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

/// Follows the game from its first event.
pub fn follow(api: Api, postbox: Postbox) {
    let mut feed = Feed { api, postbox, seq: 0, failures: 0 };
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
            link.api(
                "ws",
                &format!("/events?after={}&language={}", self.seq, self.api.language.code()),
            ),
            stream,
            Some(WebSocketConfig::default().max_message_size(most).max_frame_size(most)),
            Some(Connector::Rustls(self.api.tls.clone())),
        )?;
        let keys = self.api.keys.iter().flat_map(|keys| keys.split('.')).map(String::from);
        let hello = ClientMessage::Hello { keys: keys.collect(), offers: true };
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
                    Ok(wire::Message::Notice(Notice::Offers(it))) => break News::Offers(it),
                    Ok(wire::Message::Notice(_)) => {}
                    Err(_) => {
                        self.postbox.post(News::Lost(anyhow!(message!("term-newer-server"))));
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
            Ok(state) if state.seq < self.seq => Some(anyhow!(message!("term-server-forgot"))),
            Err(error) if api::code(&error) == Some(Code::NoGame) => Some(error),
            _ => None,
        }
    }
}

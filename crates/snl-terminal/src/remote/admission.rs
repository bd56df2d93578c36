//! Getting into a game: as its host, in one's old seat or a new one, or to watch.

use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use fast_qr::{ECL, QRBuilder};
use snl_core::{Colour, Setup};
use snl_room::wire::{
    self, Code, Control, Created, Described, Join, Joined, Offers, Share, State, Status,
};
use snl_words::message;

use super::ticket::{NO_SEAT, Ticket, WayBack};
use super::{Api, Link, Remote, api, bounded};
use crate::{App, Invitation, OwnServer, words};

/// The way into one game.
#[derive(Clone)]
pub struct Admission {
    pub(super) api: Api,
    pub(super) setup: Setup,
    /// A watcher has none.
    pub(super) ticket: Option<Ticket>,
    /// Where this program serves the game, if it does.
    pub(super) served_at: Option<SocketAddr>,
    /// What to tell whoever has come in.
    pub(super) welcome: String,
    state: State,
}

impl Admission {
    /// Comes in to watch.
    pub fn new(api: Api) -> Result<Self> {
        let state = api.get("")?;
        let draft = api.get::<Described>("/setup")?.setup;
        let setup = draft.check().context(message!("term-unplayable"))?;
        let welcome = say!(api.language, "term-you-watch");
        Ok(Self { api, setup, state, ticket: None, served_at: None, welcome })
    }

    /// Comes into a game that has just been made, as its host if it came with the key.
    fn of_created(api: &Api, created: Created, served_at: Option<SocketAddr>) -> Result<Self> {
        let mut admission = Self { served_at, ..Self::new(api.sibling(&created.id)?)? };
        if let Some(key) = created.host_key {
            let welcome = say!(api.language, "term-you-host");
            admission.hold(NO_SEAT, String::new(), Some(key), String::new(), welcome);
        }
        Ok(admission)
    }

    /// Whether there may still be a seat to take.
    pub fn is_open(&self) -> bool {
        self.state.status == Status::Waiting
    }

    /// Takes back the seat that this user has, under `name` if one is given, or the one whose
    /// keys came with the link. Tells if there is one.
    pub fn sit_again(&mut self, name: Option<&str>) -> Result<bool> {
        let mut tickets = Ticket::all(&self.api.link);
        tickets.extend(self.ticket_in_link()?);
        tickets.sort_by_key(|it| self.state.seat_of(it.player).unwrap_or(usize::MAX));
        let player = |ticket: &Ticket| {
            let player = &self.state.players[self.state.seat_of(ticket.player)?];
            (player.control != Control::Left).then(|| player.clone())
        };
        let is_named = |ticket: &&Ticket| match (player(ticket), name) {
            (Some(it), Some(name)) => name.trim().to_lowercase() == it.name.to_lowercase(),
            (seated, None) => seated.is_some() || ticket.host_key.is_some(),
            (None, Some(_)) => false,
        };
        let Some(ticket) = tickets.iter().find(is_named).cloned() else { return Ok(false) };
        let (player, language) = (player(&ticket), self.api.language);
        let welcome = match &player {
            Some(player) => say!(language, "term-welcome-back", name = &player.name),
            None => say!(language, "term-you-host"),
        };
        self.keep(ticket, welcome);
        if player.is_some_and(|it| it.control == Control::StandIn)
            && self.state.status == Status::InProgress
        {
            self.api.act::<serde::de::IgnoredAny>(&wire::Action::TakeBack(wire::OwnSeat {
                player: None,
            }))?;
        }
        Ok(true)
    }

    fn ticket_in_link(&self) -> Result<Option<Ticket>> {
        let keys = self.api.link.keys.clone();
        if keys.is_empty() {
            return Ok(None);
        }
        let you = Api { keys: keys.clone(), ..self.api.clone() }.get::<Offers>("/offers")?.you;
        let player = self.state.players.iter().find(|player| you.players.contains(&player.id));
        Ok(Some(Ticket {
            player: player.map_or(NO_SEAT, |player| player.id),
            key: keys.join("."),
            host_key: you.host.then(String::new),
            commitment: self.state.commitment.clone(),
            nonce: player.map(|player| player.nonce.clone()).unwrap_or_default(),
            way_back: None,
        }))
    }

    /// Takes a seat, or goes on watching if the game has begun or is full.
    pub fn sit(&mut self, name: &str, colour: Option<Colour>) -> Result<()> {
        let (nonce, language) = (api::random()?, self.api.language);
        let join = Join { name: name.into(), colour, nonce: Some(nonce.clone()) };
        match self.api.act(&wire::Action::Players(join)) {
            Ok(Joined { id, key, .. }) => {
                let host_key = self.ticket.take().and_then(|ticket| ticket.host_key);
                self.hold(
                    id,
                    key,
                    host_key,
                    nonce,
                    say!(language, "term-seated", name = name.trim()),
                );
            }
            Err(error) => match api::code(&error) {
                Some(Code::Started | Code::Finished) => self.missed_start(),
                Some(Code::Full) => self.welcome = say!(language, "term-full-so-watching"),
                _ => return Err(error),
            },
        }
        Ok(())
    }

    /// Goes on watching, and says that this is because the game has begun.
    pub fn missed_start(&mut self) {
        self.welcome = say!(self.api.language, "term-begun-so-watching");
    }

    /// Whether `error` refuses the name or colour given to [`sit`](Self::sit), so that another
    /// may do.
    pub fn wants_another_name(error: &anyhow::Error) -> bool {
        api::code(error) == Some(Code::BadPlayer)
    }

    fn hold(
        &mut self,
        player: u64,
        key: String,
        host_key: Option<String>,
        nonce: String,
        welcome: String,
    ) {
        let commitment = self.state.commitment.clone();
        self.keep(Ticket { player, key, host_key, commitment, nonce, way_back: None }, welcome);
    }

    fn keep(&mut self, ticket: Ticket, welcome: String) {
        let Api { link, authority, language, .. } = &self.api;
        // Joining a game that another window serves must not forget how to serve it.
        let served_at = self.served_at.or(ticket.way_back.as_ref().and_then(|it| it.served_at));
        let way_back = WayBack { link: link.to_string(), authority: authority.clone(), served_at };
        let ticket = Ticket { way_back: Some(way_back), ..ticket };
        self.welcome = ticket.keep(link).map_or_else(
            |error| say!(*language, "term-key-unsaved", cause = words::explain(*language, &error)),
            |()| welcome,
        );
        (self.api.keys, self.ticket) = (ticket.keys(), Some(ticket));
    }

    /// Asks for the next game, and sits down in it as `me`.
    pub(super) fn rematch(&self, me: Option<wire::Player>) -> Result<Self> {
        let created = self.api.act(&wire::Action::Rematch {})?;
        let mut next = Self::of_created(&self.api, created, self.served_at)?;
        if let Some(me) = me
            && !next.sit_again(Some(&me.name))?
        {
            let free = next.state.players.iter().all(|it| it.colour != me.colour);
            next.sit(&me.name, free.then_some(me.colour))?;
        }
        Ok(Self { served_at: self.served_at, ..next })
    }

    pub(super) fn invitation(&self) -> Result<Invitation> {
        let Share { url, loopback } = self.api.get("/share")?;
        let link = bounded(&url);
        let code = QRBuilder::new(&*link).ecl(ECL::L).build().ok().filter(|_| !loopback);
        let rows = |code: fast_qr::QRCode| {
            (0..code.size).map(|y| code[y].iter().map(|module| module.value()).collect()).collect()
        };
        Ok(Invitation { link, code: code.map(rows).unwrap_or_default() })
    }
}

impl App {
    /// Makes an online game on `server`, or else on one of this program's own, at `bind` if that
    /// is given. Keep that server for as long as the game is played.
    pub fn open_lobby(
        &self,
        setup: &Setup,
        server: Option<Link>,
        bind: Option<SocketAddr>,
        authority: Option<&Path>,
    ) -> Result<(Admission, Option<OwnServer>)> {
        let own = server.is_none().then(|| self.start_server(bind)).transpose()?;
        let link =
            server.map_or_else(|| Link::server(own.as_ref().map_or("", |it| &it.url)), Ok)?;
        let api = Api::new(link, authority, self.language)?;
        let served_at = own.as_ref().map(|server| server.address);
        Ok((Admission::of_created(&api, api.create(setup.draft())?, served_at)?, own))
    }

    /// Finds the game with this commitment again, and serves it again if this program did.
    pub(crate) fn come_back(&self, commitment: &str) -> Result<(Admission, Option<OwnServer>)> {
        let way = Ticket::way_back_to(commitment).context(message!("term-played-online"))?;
        let own = way.served_at.map(|address| self.start_server(Some(address))).transpose()?;
        let api = Api::new(way.link.parse()?, way.authority.as_deref(), self.language)?;
        let mut admission = Admission { served_at: way.served_at, ..Admission::new(api)? };
        admission.sit_again(None)?;
        Ok((admission, own))
    }

    fn start_server(&self, address: Option<SocketAddr>) -> Result<OwnServer> {
        self.serve.ok_or_else(|| anyhow!(message!("term-played-online")))?(address)
    }

    /// Plays or watches an online game until someone quits.
    pub fn join(&mut self, admission: Admission, warnings: Vec<String>) -> Result<()> {
        let on_screen = self.look.is_some();
        self.attend(warnings, |waker| Remote::new(admission, waker, on_screen))
    }
}

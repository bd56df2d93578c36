//! Getting into a game: one's old seat, a new one, or a place to watch.

use anyhow::{Context, Result, anyhow};
use snl_core::{Colour, Setup};
use snl_room::wire::{Code, Control, Described, Join, Joined, State, Status};

use super::{Api, api, ticket::Ticket};

pub struct Admission {
    pub api: Api,
    pub setup: Setup,
    pub state: State,
    /// A watcher has none.
    pub ticket: Option<Ticket>,
    /// What to tell whoever has come in.
    pub welcome: String,
}

impl Admission {
    /// Comes in to watch.
    pub fn new(api: Api) -> Result<Self> {
        let state = api.get("")?;
        let draft = api.get::<Described>("/setup")?.setup;
        let setup = draft.check().context("this snl cannot play the server's board")?;
        Ok(Self { api, setup, state, ticket: None, welcome: "You are watching.".into() })
    }

    /// Takes back the seat that this user has, under `name` if one is given. Tells if there is one.
    pub fn sit_again(&mut self, name: Option<&str>) -> Result<bool> {
        let seated = Ticket::all(&self.api.link).into_iter().find_map(|ticket| {
            let player = &self.state.players[self.state.seat_of(ticket.player)?];
            let named =
                name.is_none_or(|name| name.trim().to_lowercase() == player.name.to_lowercase());
            (named && player.control != Control::Left).then_some((ticket, player))
        });
        let Some((ticket, player)) = seated else { return Ok(false) };
        if player.control == Control::StandIn && self.state.status == Status::InProgress {
            self.api.insist("/take-back", &ticket.key, &serde_json::json!({}))?;
        }
        self.welcome = format!("Welcome back, {}.", player.name);
        self.ticket = Some(ticket);
        Ok(true)
    }

    /// Takes a seat, or goes on watching if the game has begun or is full.
    pub fn sit(
        &mut self,
        name: &str,
        colour: Option<Colour>,
        host_key: Option<String>,
    ) -> Result<()> {
        let mut random = [0; 16];
        getrandom::fill(&mut random).map_err(|cause| anyhow!("no randomness: {cause}"))?;
        let nonce = format!("{:032x}", u128::from_be_bytes(random));
        let join = Join { name: name.into(), colour, nonce: Some(nonce.clone()) };
        let Joined { id, key, .. } = match self.api.post("/players", None, &join) {
            Ok(joined) => joined,
            Err(error) => {
                let why = match api::code(&error) {
                    Some(Code::Started | Code::Finished) => "The game has begun",
                    Some(Code::Full) => "Every seat is taken",
                    _ => return Err(error),
                };
                self.welcome = format!("{why}, so you are watching.");
                return Ok(());
            }
        };
        let commitment = self.state.commitment.clone();
        let ticket = Ticket { player: id, key, host_key, commitment, nonce };
        self.welcome = match ticket.keep(&self.api.link) {
            Ok(()) => format!("You have a seat as {}.", name.trim()),
            Err(error) => {
                format!("If you quit you will lose your seat: its key is not saved: {error}")
            }
        };
        self.ticket = Some(ticket);
        self.state = self.api.get("")?;
        Ok(())
    }
}

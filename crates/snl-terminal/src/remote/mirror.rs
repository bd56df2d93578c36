//! A server's game, played again here from its faces.
//!
//! So the screen shows only what the engine has checked, and the dice can be checked at the end.

use anyhow::{Context, Result, anyhow, ensure};
use snl_core::{Players, Roll, Setup};
use snl_files::saved::{DiceSource, Header, Record, SavedGame};
use snl_room::wire::{Event, EventKind, Seq, State, Status};

use super::ticket::Ticket;

pub struct Mirror {
    pub game: snl_core::Game,
    /// Ahead of `game` until the events from before joining have come.
    pub state: State,
    seq: Seq,
    records: Vec<Record>,
}

impl Mirror {
    pub fn new(setup: Setup, state: State) -> Result<Self> {
        Ok(Self { game: header(setup, &state)?.game(), state, seq: 0, records: Vec::new() })
    }

    pub fn is_behind(&self) -> bool {
        self.seq < self.state.seq
    }

    /// Takes the next event, and returns its roll if it is one.
    pub fn follow(&mut self, event: &Event) -> Result<Option<Roll>> {
        if !self.is_behind() {
            let in_lobby = self.state.status == Status::Waiting;
            self.state.follow(event);
            if in_lobby {
                self.game = header(self.game.setup().clone(), &self.state)?.game();
            }
        }
        self.seq = event.seq;
        let unruly = || {
            format!(
                "event {} from the server breaks the rules; install the same snl as it has",
                event.seq
            )
        };
        match &event.what {
            EventKind::Roll(rolled) => {
                let roll = self.game.roll_faces(&rolled.roll.dice).with_context(unruly)?.clone();
                ensure!(roll == rolled.roll, unruly());
                self.records.push(Record::from(&roll));
                return Ok(Some(roll));
            }
            &EventKind::Undo { rolls } => {
                for _ in 0..rolls {
                    self.game.undo().with_context(unruly)?;
                    self.records.push(Record::Undo);
                }
            }
            _ => {}
        }
        Ok(None)
    }

    /// Checks the rolls that were seen here against the secret, and against one's own share.
    pub fn verify(&self, ticket: Option<&Ticket>) -> Result<()> {
        let secret = self.state.secret.clone().context("the server kept its secret")?;
        let mut text = header(self.game.setup().clone(), &self.state)?.line()?;
        text.extend(self.records.iter().chain([&Record::Reveal { secret }]).map(Record::line));
        let verified = snl_room::verify(&SavedGame::read(text.as_bytes())?)?;
        if let Some(ticket) = ticket.filter(|ticket| self.state.seat_of(ticket.player).is_some()) {
            ensure!(verified.commitment == ticket.commitment, "the server changed its commitment");
            ensure!(verified.nonces.contains(&ticket.nonce), "the server left out your nonce");
        }
        Ok(())
    }
}

fn header(setup: Setup, state: &State) -> Result<Header> {
    let players = match state.players.as_slice() {
        [] => Players::named(["Nobody yet"]),
        seated => Players::coloured(seated.iter().map(|it| (&it.name, Some(it.colour)))),
    };
    let players =
        players.map_err(|faults| anyhow!("the server's players will not do: {faults}"))?;
    let nonces = state.players.iter().map(|player| player.nonce.clone()).collect();
    let dice = DiceSource::Online { commitment: state.commitment.clone(), nonces };
    Ok(Header { setup, players, bots: Vec::new(), dice })
}

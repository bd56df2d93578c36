//! Making a game: its id, its host's key, its secret, and the entries that it begins with.

use std::time::Duration;

use snl_core::{MAX_PLAYERS, Players, Setup};
use snl_words::{Language, message};

use crate::denial::Denial;
use crate::dice::Secret;
use crate::entry::{Entry, Newcomer};
use crate::key::{Digest, IdempotencyKey};
use crate::room::RoomConfig;
use crate::seating::{Wish, computer_name, free_name, shuffled};
use crate::wire::{Code, Created, Play, Refusal};

/// A game that is yet to be stored. Store everything but `host_key`.
#[derive(Clone)]
pub struct NewGame {
    /// Its id. It follows from an `Idempotency-Key`, so a repeated request finds it taken.
    pub id: String,
    /// The hash of the host's key.
    pub host: Digest,
    /// The dice's secret.
    pub secret: Secret,
    /// What its log begins with: at most nine entries.
    pub entries: Vec<Entry>,
    /// The host's key.
    pub host_key: String,
}

impl NewGame {
    /// A game that waits in its lobby. `body` is the request's, and `random` must be fresh.
    pub fn online(
        setup: &Setup,
        idempotency: Option<&IdempotencyKey>,
        body: &[u8],
        random: [u8; 32],
    ) -> Self {
        let random = Digest(random);
        let (origin, host_key) = match idempotency {
            Some(key) => (key.0, key.0.derive(without_layout(body)).key()),
            None => (random, random.key()),
        };
        Self::of(setup, origin.game_id(), host_key, random)
    }

    /// A game on one device, which has started. The host's key holds every person's seat.
    pub fn on_device(
        setup: &Setup,
        play: &Play,
        idempotency: Option<&IdempotencyKey>,
        body: &[u8],
        random: [u8; 32],
        language: Language,
    ) -> Result<Self, Refusal> {
        let mut game = Self::online(setup, idempotency, body, random);
        let players = Players::coloured(wishes(play, language))
            .map_err(|faults| Denial::of_players(faults).said_in(language))?;
        let random = Digest(random).derive("seats");
        let in_order = || (0..players.len()).collect();
        let order = if play.shuffle { shuffled(players.len(), random) } else { in_order() };
        let seated = order.iter().map(|&seat| {
            let (player, asked) = (&players[seat], &play.players[seat]);
            Newcomer {
                name: player.name.clone(),
                colour: player.colour,
                nonce: String::new(),
                key: (!asked.computer).then_some(game.host),
                id: None,
                level: asked.level.filter(|_| asked.computer),
                receipt: None,
            }
        });
        game.entries = joining(seated, random).chain([Entry::StartOnDevice]).collect();
        Ok(game)
    }

    pub(crate) fn of(setup: &Setup, id: String, host_key: String, random: Digest) -> Self {
        let secret = Secret::new(random.derive("secret").0, setup);
        Self { id, host: Digest::of(&host_key), secret, entries: Vec::new(), host_key }
    }

    /// For when the id is taken: passes if the stored game was made by this same request.
    pub fn repeats(&self, stored_host: Digest, language: Language) -> Result<(), Refusal> {
        let same =
            Code::KeyReused.require(stored_host == self.host, || message!("room-key-reused"));
        same.map_err(|denial| denial.said_in(language))
    }

    /// The reply to the request that made it.
    pub fn created(&self, warnings: Vec<String>) -> Created {
        let (id, host_key) = (self.id.clone(), Some(self.host_key.clone()));
        Created { id, host_key, warnings, expected: Vec::new() }
    }

    /// What its room is made from. Apply `entries` to that.
    pub fn config(&self, setup: Setup, patience: Duration) -> RoomConfig {
        let (id, secret) = (self.id.clone(), self.secret.clone());
        RoomConfig { id, setup, host: self.host, secret, patience }
    }
}

/// The entries that seat `players`, each with a new id.
pub(crate) fn joining(
    players: impl Iterator<Item = Newcomer>,
    random: Digest,
) -> impl Iterator<Item = Entry> {
    let ids = (random.player_id()..).map(Some);
    players.zip(ids).map(|(player, id)| Entry::Join(Newcomer { id, ..player }.into()))
}

/// What was asked for, with a name for everyone who came without one.
fn wishes(play: &Play, language: Language) -> Vec<Wish> {
    let asked = play.players.iter().take(MAX_PLAYERS + 1);
    let mut wishes: Vec<Wish> = asked.map(|it| (it.name.trim().into(), it.colour)).collect();
    let numbered = Players::numbered_in(MAX_PLAYERS, language).expect("eight may play");
    for seat in 0..wishes.len() {
        if !wishes[seat].0.is_empty() {
            continue;
        }
        wishes[seat].0 = if play.players[seat].computer {
            computer_name(&wishes)
        } else {
            let names = numbered.iter().cycle().skip(seat).take(MAX_PLAYERS);
            free_name(&wishes, names.map(|player| player.name.clone()))
        };
    }
    wishes
}

/// A body as it would be with its keys in order and no spaces, if it is JSON.
fn without_layout(body: &[u8]) -> Vec<u8> {
    let Ok(mut json) = serde_json::from_slice::<serde_json::Value>(body) else {
        return body.into();
    };
    json.sort_all_objects();
    json.to_string().into()
}

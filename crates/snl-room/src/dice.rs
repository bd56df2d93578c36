//! Dice that can be checked: every throw follows from a committed secret and the players' nonces.

use sha2::{Digest as _, Sha256};
use snl_core::{Dice, DiceSet, PlayError, Setup, Throw};

use crate::key::Digest;

/// The server's share of a game's randomness. It has no `Debug`, which keeps it out of logs.
///
/// In version 2 it ends with the hash of the set-up. So the commitment pins the set-up, and by the
/// secret's length the version too: a record cannot be passed off as one of version 1.
#[derive(Clone)]
pub struct Secret {
    random: [u8; 32],
    setup: Option<Digest>,
}

impl Secret {
    /// The secret of a new game.
    pub fn new(random: [u8; 32], setup: &Setup) -> Self {
        Self { random, setup: Some(public_hash(setup)) }
    }

    /// Reads what [`reveal`](Self::reveal) gives, of either version.
    pub fn from_hex(text: &str) -> Option<Self> {
        match hex::decode(text).ok()?.as_chunks() {
            (&[random], []) => Some(Self { random, setup: None }),
            (&[random, setup], []) => Some(Self { random, setup: Some(Digest(setup)) }),
            _ => None,
        }
    }

    /// The secret in hexadecimal.
    pub fn reveal(&self) -> String {
        hex::encode(self.bytes())
    }

    /// The hash that is published before anyone joins.
    pub fn commitment(&self) -> Digest {
        Digest::of(self.bytes())
    }

    /// The version of the dice.
    pub fn version(&self) -> u32 {
        1 + u32::from(self.setup.is_some())
    }

    /// Whether it may be the secret of a game on `setup`.
    pub(crate) fn fits(&self, setup: &Setup) -> bool {
        self.setup.is_none_or(|hash| hash == public_hash(setup))
    }

    /// The dice of a game whose seats have these names and nonces.
    pub fn dice<'a>(&self, seats: impl Iterator<Item = (&'a str, &'a str)>) -> CommittedDice {
        if self.setup.is_none() {
            let seed = Digest::of_parts(&self.random, seats.map(|(_, nonce)| nonce));
            return CommittedDice { seed, lineup: None, thrown: 0 };
        }
        let seats = seats.flat_map(|(name, nonce)| [name, nonce]);
        let lineup = Digest::of_parts(&self.commitment().0, seats);
        let seed = Digest::of([self.bytes(), lineup.0.into()].concat());
        CommittedDice { seed, lineup: Some(lineup), thrown: 0 }
    }

    fn bytes(&self) -> Vec<u8> {
        self.random.into_iter().chain(self.setup.into_iter().flat_map(|hash| hash.0)).collect()
    }
}

/// The hash of all that players get of a set-up, as JSON with its keys in order.
fn public_hash(setup: &Setup) -> Digest {
    let draft = setup.draft().without_questions();
    let mut json = serde_json::to_value(draft).expect("a stored set-up is plain data");
    json.sort_all_objects();
    Digest::of(json.to_string())
}

/// All the throws of one game.
#[derive(Clone)]
pub struct CommittedDice {
    seed: Digest,
    lineup: Option<Digest>,
    thrown: u64,
}

impl CommittedDice {
    /// The hash of the players' names and nonces, from version 2 on.
    pub fn lineup(&self) -> Option<Digest> {
        self.lineup
    }

    /// The throw after `earlier` others. Undone ones count, so a throw once seen never comes again.
    pub fn throw_after(&self, earlier: u64, set: &DiceSet) -> Throw {
        let mut taken = 0_u64;
        set.draw(|| {
            let hash = Sha256::new_with_prefix(self.seed.0)
                .chain_update(earlier.to_be_bytes())
                .chain_update(taken.to_be_bytes());
            taken += 1;
            Digest(hash.finalize().into()).word()
        })
    }
}

impl Dice for CommittedDice {
    fn throw(&mut self, set: &DiceSet) -> Result<Throw, PlayError> {
        self.thrown += 1;
        Ok(self.throw_after(self.thrown - 1, set))
    }

    /// The order of the questions and the computers' choices give nothing of the throws away.
    fn seed(&self) -> Option<u64> {
        Some(self.seed.derive("deck").word())
    }
}

//! Dice that can be checked: every throw follows from a committed secret and the players' nonces.

use sha2::{Digest as _, Sha256};
use snl_core::{DiceSet, Throw};

use crate::key::Digest;

/// The server's share of a game's randomness. It has no `Debug`, which keeps it out of logs.
#[derive(Clone, Copy)]
pub struct Secret(pub [u8; 32]);

impl Secret {
    pub fn commitment(&self) -> Digest {
        Digest::of(self.0)
    }

    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    /// The dice of a game whose seats brought `nonces`.
    pub fn dice<'a>(&self, nonces: impl Iterator<Item = &'a str>) -> CommittedDice {
        let seed = nonces.fold(Sha256::new_with_prefix(self.0), |hash, nonce| {
            hash.chain_update((nonce.len() as u64).to_be_bytes()).chain_update(nonce)
        });
        CommittedDice { seed: seed.finalize().into() }
    }
}

/// All the throws of one game.
pub struct CommittedDice {
    seed: [u8; 32],
}

impl CommittedDice {
    /// The throw after `earlier` others. Undone ones count, so a throw once seen never comes again.
    pub fn throw(&self, set: &DiceSet, earlier: u64) -> Throw {
        let mut taken = 0_u64;
        set.draw(|| {
            let hash = Sha256::new_with_prefix(self.seed)
                .chain_update(earlier.to_be_bytes())
                .chain_update(taken.to_be_bytes())
                .finalize();
            taken += 1;
            u64::from_be_bytes(*hash.first_chunk().expect("a hash is longer than a word"))
        })
    }
}

//! The check of a finished online game's dice.

use hex::FromHex;
use serde::Serialize;
use snl_core::{Face, Status};
use snl_files::saved::{DiceSource, Record, SavedGame};

use crate::dice::Secret;

/// What a record that passed was checked against. Players compare it with what they saw.
#[derive(Clone, Debug, Serialize)]
pub struct Verified {
    /// The throws checked, undone ones included.
    pub rolls: u64,
    /// Those that were undone.
    pub undone: u64,
    /// The hash that the server published.
    pub commitment: String,
    /// Each seat's share of the randomness.
    pub nonces: Vec<String>,
}

/// Why a record does not pass.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    /// Its dice were not a server's.
    #[error("it is not an online game, so it has no committed dice; `snl replay` shows it")]
    NotOnline,
    /// It stops early.
    #[error("it is unfinished or has no secret; download the record again when the game is over")]
    Unfinished,
    /// The secret is not the one that was committed to.
    #[error("its secret does not match its commitment")]
    WrongSecret,
    /// It holds something that a server never writes.
    #[error("it has been altered: {0}")]
    Altered(&'static str),
    /// A roll is not the one that the dice give.
    #[error("roll {number} shows {shown:?}, but the committed dice give {due:?}")]
    WrongRoll {
        /// The roll, from 1 and counting undone ones.
        number: u64,
        /// The faces in the record.
        shown: Vec<Face>,
        /// The faces that follow from the secret and the nonces.
        due: Vec<Face>,
    },
}

/// Checks every throw of `saved`, which reading it has already held to the rules.
pub fn verify(saved: &SavedGame) -> Result<Verified, VerifyError> {
    let DiceSource::Online { commitment, nonces } = saved.header.dice.clone() else {
        return Err(VerifyError::NotOnline);
    };
    let (Some((Record::Reveal { secret }, records)), Status::Finished) =
        (saved.records.split_last(), saved.game.status())
    else {
        return Err(VerifyError::Unfinished);
    };
    let secret = (FromHex::from_hex(secret).ok().map(Secret))
        .filter(|secret| secret.commitment().to_string() == commitment)
        .ok_or(VerifyError::WrongSecret)?;
    if nonces.len() != saved.header.players.len() {
        return Err(VerifyError::Altered("it has not one nonce a seat"));
    }
    if saved.torn {
        return Err(VerifyError::Altered("something follows the secret"));
    }

    let dice = secret.dice(nonces.iter().map(String::as_str));
    let (mut game, mut rolls, mut undone) = (saved.header.game(), 0, 0);
    for record in records {
        match record {
            _ if game.status() == Status::Finished => {
                return Err(VerifyError::Altered("play goes on after the end"));
            }
            Record::Roll { dice: shown, .. } => {
                let due = dice.throw(saved.header.setup.dice(), rolls);
                rolls += 1;
                if *shown != due {
                    let (shown, due) = (shown.to_vec(), due.to_vec());
                    return Err(VerifyError::WrongRoll { number: rolls, shown, due });
                }
            }
            Record::Undo => undone += 1,
            Record::Redo => return Err(VerifyError::Altered("online games have no redo")),
            Record::Reveal { .. } => return Err(VerifyError::Altered("the secret comes early")),
        }
        record.apply(&mut game).map_err(|_| VerifyError::Altered("it breaks the rules"))?;
    }
    Ok(Verified { rolls, undone, commitment, nonces })
}

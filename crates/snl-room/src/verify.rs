//! The check of a finished online game's record.

use serde::Serialize;
use snl_core::{Cell, Face, Roll, Status};
use snl_files::saved::{DiceSource, Record, SavedGame};

use crate::dice::{CommittedDice, Secret};

/// What a record that passed holds.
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
    /// The version of the dice. Version 1 covers neither the set-up nor the names.
    pub dice_version: u32,
    /// The hash of the names and nonces, from version 2 on.
    pub lineup: Option<String>,
    /// The players' names, by seat.
    pub players: Vec<String>,
    /// The names of those who have a place, winner first.
    pub places: Vec<String>,
    /// Each seat's last cell.
    pub positions: Vec<Cell>,
    /// What people chose, which no dice can prove.
    pub unproven: Vec<Unproven>,
}

/// Something in a record that a person or the computer decided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Unproven {
    /// `undo`, `pick`, `answer`, `overrule` or `end`.
    #[serde(rename = "type")]
    pub kind: &'static str,
    /// How many throws came before it, undone ones included.
    pub roll: u64,
    /// Whose roll it was about. An early end is about nobody's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The face that was picked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
    /// The verdict on an answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right: Option<bool>,
}

/// What a player noted before the first roll. Without it a record could be made up whole.
#[derive(Clone, Debug, Default)]
pub struct Kept {
    /// The commitment that they saw before joining.
    pub commitment: Option<String>,
    /// The line-up that they saw at the start.
    pub lineup: Option<String>,
    /// The nonces that they joined with.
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
    /// The set-up is not the one that was committed to.
    #[error("its board, dice or rules are not those that its commitment was made for")]
    WrongSetup,
    /// Its dice are of a later release.
    #[error("its dice have version {0}, and this snl knows up to 2; install a newer snl")]
    Newer(u32),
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
        /// The faces that follow from the secret, the names and the nonces.
        due: Vec<Face>,
    },
    /// It is of a game with this commitment, which is not the one that was kept.
    #[error("the record has another commitment: {0}")]
    OtherCommitment(String),
    /// Its names or nonces are not those that the game began with.
    #[error("the record has another line-up: its names, their order or their nonces differ")]
    OtherLineup,
    /// This nonce was left out.
    #[error("no seat in the record has the nonce {0:?}")]
    MissingNonce(String),
}

/// Checks every throw of `saved`, which reading it has already held to the rules.
pub fn verify(saved: &SavedGame) -> Result<Verified, VerifyError> {
    let DiceSource::Online { commitment, nonces, version } = saved.header.dice.clone() else {
        return Err(VerifyError::NotOnline);
    };
    let (Some((Record::Reveal { secret }, records)), Status::Finished) =
        (saved.records.split_last(), saved.game.status())
    else {
        return Err(VerifyError::Unfinished);
    };
    require(version <= 2, VerifyError::Newer(version))?;
    let secret = Secret::from_hex(secret).filter(|it| it.commitment().to_string() == commitment);
    let secret = secret.ok_or(VerifyError::WrongSecret)?;
    let (setup, players) = (&saved.header.setup, &saved.header.players);
    require(secret.version() == version, VerifyError::Altered("its dice have another version"))?;
    require(secret.fits(setup), VerifyError::WrongSetup)?;
    require(setup.draft().questions.is_empty(), VerifyError::Altered("it has questions"))?;
    require(nonces.len() == players.len(), VerifyError::Altered("it has not one nonce a seat"))?;
    require(!saved.torn, VerifyError::Altered("something follows the secret"))?;

    let dice = secret.dice(players.iter().zip(&nonces).map(|(it, nonce)| (&*it.name, &**nonce)));
    let (rolls, unproven) = replay(saved, records, &dice)?;
    Ok(Verified {
        rolls,
        undone: unproven.iter().filter(|choice| choice.kind == "undo").count() as u64,
        commitment,
        nonces,
        dice_version: version,
        lineup: dice.lineup().map(|hash| hash.to_string()),
        players: players.iter().map(|player| player.name.clone()).collect(),
        places: saved.game.places().map(|player| player.name.clone()).collect(),
        positions: saved.game.position().cells().to_vec(),
        unproven,
    })
}

/// Holds each throw to `dice`. Gives their number, and all that was not a throw.
fn replay(
    saved: &SavedGame,
    records: &[Record],
    dice: &CommittedDice,
) -> Result<(u64, Vec<Unproven>), VerifyError> {
    let (mut game, mut rolls, mut unproven) = (saved.header.game(), 0, Vec::new());
    for record in records {
        let goes_on = game.status() != Status::Finished;
        require(goes_on, VerifyError::Altered("play goes on after the end"))?;
        let roll =
            record.apply(&mut game).map_err(|_| VerifyError::Altered("it breaks the rules"))?;
        let face = |die: usize| roll.as_ref().map(|roll: &Roll| roll.dice[die - 1]);
        let (kind, face, right) = match *record {
            Record::Roll { dice: shown, .. } | Record::Throw { dice: shown, .. } => {
                let due = dice.throw_after(rolls, saved.header.setup.dice());
                rolls += 1;
                if shown != due {
                    let (shown, due) = (shown.to_vec(), due.to_vec());
                    return Err(VerifyError::WrongRoll { number: rolls, shown, due });
                }
                continue;
            }
            Record::Pick { die, .. } => ("pick", face(die), None),
            Record::Answer { right, .. } => ("answer", None, Some(right)),
            Record::Overrule { right, .. } => ("overrule", None, Some(right)),
            Record::Undo => ("undo", None, None),
            Record::End => ("end", None, None),
            Record::Redo => return Err(VerifyError::Altered("online games have no redo")),
            Record::Reveal { .. } => return Err(VerifyError::Altered("the secret comes early")),
        };
        // After an undo, whoever made the roll is to roll again.
        let seat = roll.map(|roll| roll.seat).or(game.position().next());
        let player = seat.map(|seat| game.players()[seat].name.clone());
        unproven.push(Unproven { kind, roll: rolls, player, face, right });
    }
    Ok((rolls, unproven))
}

impl Verified {
    /// Passes if the record is of the game that a player noted `kept` of.
    pub fn matches(&self, kept: &Kept) -> Result<(), VerifyError> {
        let same = |kept: &Option<String>, found: &str| {
            kept.as_ref().is_none_or(|kept| kept.eq_ignore_ascii_case(found))
        };
        let other = VerifyError::OtherCommitment(self.commitment.clone());
        require(same(&kept.commitment, &self.commitment), other)?;
        let lineup = self.lineup.as_deref().unwrap_or("none");
        require(same(&kept.lineup, lineup), VerifyError::OtherLineup)?;
        let missing = kept.nonces.iter().find(|nonce| !self.nonces.contains(nonce));
        missing.map_or(Ok(()), |nonce| Err(VerifyError::MissingNonce(nonce.clone())))
    }
}

fn require(holds: bool, error: VerifyError) -> Result<(), VerifyError> {
    if holds { Ok(()) } else { Err(error) }
}

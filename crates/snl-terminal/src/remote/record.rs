//! An online game's record: kept among the saved games, and checked at the end.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use snl_files::new_file;
use snl_files::saved::{DiceSource, Header, Record, SavedGame};
use snl_room::Kept;
use snl_words::message;

use super::{Api, mirror::Mirror, ticket::Ticket};
use crate::data_folder;

fn path(api: &Api) -> Result<PathBuf> {
    Ok(data_folder::made("games")?.join(format!("online-{}.jsonl", api.link.id)))
}

/// Makes this the latest saved game, before any of its rolls are known.
pub fn begin(api: &Api, mirror: &Mirror) -> Result<()> {
    let Mirror { game, state, .. } = mirror;
    let nonces = state.players.iter().map(|player| player.nonce.clone()).collect();
    let (commitment, version) = (state.commitment.clone(), state.dice_version);
    let header = Header {
        setup: game.setup().without_questions(),
        players: game.players().clone(),
        bots: Vec::new(),
        level: Default::default(),
        dice: DiceSource::Online { commitment, nonces, version },
    };
    let text = std::fs::read(path(api)?).or_else(|_| header.line().map(Vec::from))?;
    Ok(new_file::create(&path(api)?, &text, true).map(drop)?)
}

/// Downloads the record, and keeps a copy if it can.
pub fn fetch(api: &Api) -> Result<Vec<u8>> {
    let record = api.download("/record")?;
    let _ = path(api).map(|path| new_file::create(&path, &record, true));
    Ok(record)
}

/// Checks that `record` passes, and that it is of the game that was seen here.
pub fn check(record: &[u8], mirror: &Mirror, ticket: Option<&Ticket>) -> Result<()> {
    let saved = SavedGame::read(record)?;
    let verified = snl_room::verify(&saved)?;
    let thrown = saved.records.iter().filter_map(|record| match record {
        Record::Roll { dice, .. } | Record::Throw { dice, .. } => Some(dice),
        _ => None,
    });
    let is_the_same = thrown.eq(&mirror.thrown)
        && saved.game.players() == mirror.game.players()
        && saved.game.history().eq(mirror.game.history());
    ensure!(is_the_same, message!("term-other-record"));
    let seated = ticket.filter(|ticket| mirror.state.seat_of(ticket.player).is_some());
    Ok(verified.matches(&Kept {
        commitment: Some(ticket.map_or(&mirror.state.commitment, |it| &it.commitment).clone()),
        lineup: mirror.state.lineup.clone(),
        nonces: Vec::from_iter(seated.map(|ticket| ticket.nonce.clone())),
    })?)
}

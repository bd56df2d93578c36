use std::path::PathBuf;

use anyhow::{Context, Result};
use snl_core::Setup;
use snl_files::{board, save_file};
use snl_room::{Kept, Unproven, Verified};

use crate::output;

/// Check a finished online game's dice, board and players
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  snl verify game.jsonl\n  snl verify game.jsonl --commitment 5d41…"
)]
pub struct Args {
    /// The game's record
    file: PathBuf,
    /// The commitment that you saw before you joined; fail unless the record has it
    #[arg(long, value_name = "HASH")]
    commitment: Option<String>,
    /// The line-up that you saw when the game began; fail unless the record has it
    #[arg(long, value_name = "HASH")]
    lineup: Option<String>,
    /// The nonce that you joined with; fail unless the record has it
    #[arg(long, value_name = "TEXT")]
    nonce: Vec<String>,
    /// Print what was checked as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let saved = save_file::read(&args.file)?;
    let verified = snl_room::verify(&saved).with_context(|| format!("{:?} fails", args.file))?;
    let kept = Kept { commitment: args.commitment, lineup: args.lineup, nonces: args.nonce };
    verified.matches(&kept)?;
    if args.json {
        return Ok(output::json(&verified)?);
    }
    let lines =
        [summary(&verified, &saved.header.setup), unproven(&verified), hashes(&verified, &kept)];
    Ok(lines.concat().iter().try_for_each(output::line)?)
}

/// What was checked, who won, and on what.
fn summary(verified: &Verified, setup: &Setup) -> Vec<String> {
    let rolls = output::count(verified.rolls, "roll");
    let undone =
        if verified.undone > 0 { format!(" ({} undone)", verified.undone) } else { "".into() };
    let cells = verified.players.iter().zip(&verified.positions);
    let cells: Vec<_> = cells.map(|(name, cell)| format!("{name} on {cell}")).collect();
    let title = setup.name().map(|name| format!("{name}, ")).unwrap_or_default();
    let mut lines = vec![
        format!("Verified: {rolls}{undone}, all by the committed dice and the rules."),
        format!("Winner: {}. The game ended with {}.", verified.places[0], cells.join(", ")),
        format!("Board: {title}{} cells, with {}.", setup.board().cells(), setup.draft().dice),
    ];
    let described = board::in_words(setup).into_iter().chain(setup.rules_told());
    lines.extend(described.map(|sentence| format!("  {sentence}")));
    lines
}

fn unproven(verified: &Verified) -> Vec<String> {
    let tell = |Unproven { kind, roll, player, face, right }: &Unproven| {
        let name = player.as_deref().unwrap_or_default();
        let verdict = if *right == Some(true) { "right" } else { "wrong" };
        match (*kind, face) {
            (_, Some(face)) => format!("  Roll {roll}: {name} picked the {face}"),
            ("answer", _) => format!("  Roll {roll}: {name}'s answer was {verdict}"),
            ("overrule", _) => format!("  Roll {roll}: {name}'s answer was overruled as {verdict}"),
            ("undo", _) => format!("  After roll {roll}: a roll of {name}'s was undone"),
            _ => format!("  After roll {roll}: the game was ended early"),
        }
    };
    let heading = "Not proved, since no dice decided these; compare them with what you remember:";
    let heading = (!verified.unproven.is_empty()).then(|| heading.into());
    heading.into_iter().chain(verified.unproven.iter().map(tell)).collect()
}

/// What a player can compare with their own notes.
fn hashes(verified: &Verified, kept: &Kept) -> Vec<String> {
    let mut lines = vec![format!("Commitment: {}", verified.commitment)];
    lines.push(match &verified.lineup {
        Some(lineup) => format!("Line-up: {lineup}"),
        None => "Its dice are of version 1, which covers neither the board nor the names.".into(),
    });
    for (name, nonce) in verified.players.iter().zip(&verified.nonces) {
        let nonce = if nonce.is_empty() { "none".into() } else { format!("{nonce:?}") };
        lines.push(format!("Nonce of {name}: {nonce}"));
    }
    if kept.commitment.is_none() || kept.nonces.is_empty() {
        lines.push(
            "Compare these with the commitment that you saw and the nonce that you sent.".into(),
        );
    } else if verified.lineup.is_some() && kept.lineup.is_none() {
        lines
            .push("To be sure of the names, compare the line-up with the one that you saw.".into());
    }
    lines
}

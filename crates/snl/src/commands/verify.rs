use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use snl_files::save_file;

use crate::output;

/// Check a finished online game's dice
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
    if let Some(seen) = &args.commitment {
        let found = &verified.commitment;
        ensure!(seen.eq_ignore_ascii_case(found), "the record has another commitment: {found}");
    }
    for nonce in &args.nonce {
        ensure!(verified.nonces.contains(nonce), "no seat in the record has the nonce {nonce:?}");
    }
    if args.json {
        return Ok(output::json(&verified)?);
    }

    let rolls = output::count(verified.rolls, "roll");
    let undone =
        if verified.undone > 0 { format!(" ({} undone)", verified.undone) } else { "".into() };
    output::line(format_args!(
        "Verified: {rolls}{undone}, all by the committed dice and the rules."
    ))?;
    output::line(format_args!("Commitment: {}", verified.commitment))?;
    for (player, nonce) in saved.header.players.iter().zip(&verified.nonces) {
        let nonce = if nonce.is_empty() { "none".into() } else { format!("{nonce:?}") };
        output::line(format_args!("Nonce of {}: {nonce}", player.name))?;
    }
    if args.commitment.is_none() || args.nonce.is_empty() {
        output::line(
            "Compare these with the commitment that you saw and the nonce that you sent.",
        )?;
    }
    Ok(())
}

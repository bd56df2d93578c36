//! Stands in for each command whose Cargo feature is off.

use std::ffi::OsString;

use anyhow::{Result, bail};

const HOW_TO_GET_IT: &str = "this snl was built without that command; to get it, install snl \
                             again without --no-default-features";

/// Left out of this build; run it to see how to get it
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    #[arg(hide = true, allow_hyphen_values = true)]
    ignored: Vec<OsString>,
}

pub fn run(_: Args) -> Result<()> {
    bail!(HOW_TO_GET_IT)
}

//! Who sits down in an online game: the flags that `join` and `host` share.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use snl_core::Colour;
use snl_terminal::{plain, remote::Admission};
use snl_words::message;

use super::{players, screen::ScreenArgs};
use crate::output;

#[derive(clap::Args)]
#[command(next_help_heading = None::<&str>)]
pub struct GuestArgs {
    /// Your name [default: it asks]
    #[arg(long)]
    pub name: Option<String>,
    /// Your token's colour [default: the first that is free]
    #[arg(long, value_parser = players::colour)]
    colour: Option<Colour>,
    /// Take no seat
    #[arg(long, conflicts_with_all = ["name", "colour"])]
    pub watch: bool,
    /// For https, trust the authority in this PEM file in place of the public ones
    #[arg(long, value_name = "FILE")]
    pub ca: Option<PathBuf>,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

impl GuestArgs {
    /// The name that was given, or else one that is asked for.
    pub fn name(&self) -> Result<String> {
        self.name.clone().map_or_else(ask_name, Ok)
    }

    /// Takes a seat as `name`. Someone at a terminal is asked again while their name is refused.
    pub fn sit(&self, admission: &mut Admission, mut name: String) -> Result<()> {
        let mut colour = self.colour;
        loop {
            match admission.sit(&name, colour) {
                Err(error)
                    if Admission::wants_another_name(&error) && io::stdin().is_terminal() =>
                {
                    output::error(&error);
                    (name, colour) = (ask_name()?, None);
                }
                seated => return seated,
            }
        }
    }
}

fn ask_name() -> Result<String> {
    ensure!(io::stdin().is_terminal(), message!("term-needs-name"));
    write!(io::stderr(), "{} ", output::say(&message!("term-ask-name")))?;
    plain::read_line()?.context(message!("term-needs-name"))
}

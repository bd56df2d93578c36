use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use snl_core::Colour;
use snl_room::wire::Status;
use snl_terminal::screen::{Console, View};

use crate::args::{players, screen::ScreenArgs};
use crate::output;
use snl_terminal::remote::{self, Admission, Api, Link, Remote};

/// Play an online game from this terminal
#[derive(clap::Args)]
#[command(after_help = "Example:\n  snl join http://192.168.1.5:8080/g/7kq2m --name Ann")]
pub struct Args {
    /// The game's link. Joining again gives you your seat back
    #[arg(value_name = "URL")]
    link: Link,
    /// Your name [default: it asks]
    #[arg(long)]
    name: Option<String>,
    /// Your token's colour [default: the first that is free]
    #[arg(long, value_parser = players::colour)]
    colour: Option<Colour>,
    /// Take no seat
    #[arg(long, conflicts_with_all = ["name", "colour", "auto"])]
    watch: bool,
    /// Roll whenever it is your turn, and agree to any undo; prints plain lines
    #[arg(long)]
    auto: bool,
    /// For https, trust the authority in this PEM file in place of the public ones
    #[arg(long, value_name = "FILE")]
    ca: Option<PathBuf>,
    #[command(flatten)]
    screen: ScreenArgs,
}

pub fn run(args: Args) -> Result<()> {
    join(args).map_err(remote::tame_error)
}

fn join(args: Args) -> Result<()> {
    let mut admission = Admission::new(Api::new(args.link, args.ca.as_deref())?)?;
    if !args.watch && !admission.sit_again(args.name.as_deref())? {
        if admission.state.status == Status::Waiting {
            admission.sit(&args.name.map_or_else(ask_name, Ok)?, args.colour, None)?;
        } else {
            admission.welcome = "The game has begun, so you are watching.".into();
        }
    }
    let Some(look) = args.screen.look().filter(|_| !args.auto) else {
        return remote::plain::play(admission, args.auto);
    };

    let (welcome, mut console) = (remote::tame(&admission.welcome), Console::open()?);
    let mut remote = Remote::new(admission, console.waker(), true)?;
    let view = View::new(&mut remote, look).with_notice(Some(welcome));
    console.run(&mut view.with_chances(console.waker()))?;
    drop(console);
    Ok(remote.parting()?.map_or(Ok(()), output::line)?)
}

fn ask_name() -> Result<String> {
    ensure!(io::stdin().is_terminal(), "a seat needs a name; add --name NAME, or --watch");
    io::stderr().write_all(b"Your name: ")?;
    let mut name = String::new();
    io::stdin().read_line(&mut name)?;
    Ok(name.trim().into())
}

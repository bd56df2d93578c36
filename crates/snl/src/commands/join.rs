use anyhow::Result;
use snl_terminal::remote::{Admission, Api, Link};

use crate::args::guest::GuestArgs;

/// Play an online game from this terminal
#[derive(clap::Args)]
#[command(after_help = "Example:\n  snl join http://192.168.1.5:8080/g/7kq2m --name Ann")]
pub struct Args {
    /// The game's link. Joining again gives you your seat back
    #[arg(value_name = "URL")]
    link: Link,
    /// Roll whenever it is your turn, pick the better die, pass on questions and agree to any
    /// undo; prints plain lines
    #[arg(long, conflicts_with = "watch")]
    auto: bool,
    #[command(flatten)]
    guest: GuestArgs,
}

pub fn run(Args { link, auto, guest }: Args) -> Result<()> {
    let mut app = guest.screen.app(false);
    (app.look, app.auto) = (app.look.filter(|_| !auto), auto);
    let mut admission = Admission::new(Api::new(link, guest.ca.as_deref(), app.language)?)?;
    if !guest.watch && !admission.sit_again(guest.name.as_deref())? {
        match admission.is_open() {
            true => guest.sit(&mut admission, guest.name()?)?,
            false => admission.missed_start(),
        }
    }
    app.join(admission, Vec::new())
}

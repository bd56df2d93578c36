//! `--shields N` and its like: a flag for each kind of cell that is no snake or ladder.

use clap::{Arg, ArgMatches, Command, Error, value_parser};
use snl_core::{CellKind, Field};

pub struct SpecialCounts(pub Vec<(&'static CellKind, usize)>);

fn kinds() -> impl Iterator<Item = &'static CellKind> {
    CellKind::all().into_iter().filter(|kind| kind.field != Field::End)
}

impl clap::Args for SpecialCounts {
    fn augment_args(command: Command) -> Command {
        command.args(kinds().map(|kind| {
            let flag = Arg::new(kind.key).long(kind.key).value_name("N").default_value("0");
            flag.value_parser(value_parser!(usize))
                .help(format!("How many to add: {}", kind.title()))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for SpecialCounts {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        Ok(Self(kinds().filter_map(|kind| Some((kind, *matches.get_one(kind.key)?))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|counts| *self = counts)
    }
}

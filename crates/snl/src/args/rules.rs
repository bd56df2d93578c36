//! A flag for each of the engine's options.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, Error};
use snl_core::{OPTIONS, RuleOption, Rules, Values};

/// The options that were given, each with a value that it takes.
#[derive(Default)]
pub struct RuleFlags(Vec<(&'static RuleOption, String)>);

impl RuleFlags {
    /// Overrides `rules`, and returns the keys of the options that it set.
    pub fn apply(&self, rules: &mut Rules) -> Vec<&'static str> {
        let set = |(option, value): &(&RuleOption, String)| {
            option.set(rules, value).ok().map(|()| option.key)
        };
        self.0.iter().filter_map(set).collect()
    }
}

fn opposite(option: &RuleOption) -> String {
    format!("no-{}", option.key)
}

fn flags(option: &'static RuleOption) -> Vec<Arg> {
    let help = option.help().to_string();
    let flag = Arg::new(option.key).long(option.key).help(help.trim_end_matches('.').to_owned());
    let checked = |value: &str| option.set(&mut Rules::default(), value).map(|()| value.to_owned());
    match option.values {
        Values::Switch => {
            let off = Arg::new(opposite(option)).long(opposite(option)).action(ArgAction::SetTrue);
            let on = flag.action(ArgAction::SetTrue).overrides_with(opposite(option));
            vec![on, off.help(format!("Switch off --{}", option.key))]
        }
        // The check refuses a cell that is no start, and says why.
        Values::OneOf(words) if words[0].parse::<u8>().is_ok() => {
            vec![flag.value_name("CELL").value_parser(checked)]
        }
        Values::OneOf(words) => {
            vec![
                flag.value_name("RULE")
                    .value_parser(PossibleValuesParser::new(words))
                    .ignore_case(true),
            ]
        }
        Values::Faces => {
            vec![
                flag.value_name("FACES")
                    .value_parser(checked)
                    .help(format!("{help}, such as 1,6; or none")),
            ]
        }
    }
}

impl clap::Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(OPTIONS.iter().flat_map(flags))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let value = |option: &RuleOption| match option.values {
            Values::Switch if matches.get_flag(&opposite(option)) => Some("off".into()),
            Values::Switch => matches.get_flag(option.key).then(|| "on".into()),
            _ => matches.get_one::<String>(option.key).cloned(),
        };
        Ok(Self(OPTIONS.iter().filter_map(|option| Some((option, value(option)?))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}

//! How a game is played and shown: the flags that `play` and `resume` share.

use anyhow::{Context, Result, ensure};
use snl_core::{Face, Pending, Setup};
use snl_terminal::local::Script;
use snl_terminal::{App, LocalGame, plain::Lines};

use super::screen::ScreenArgs;
use crate::{language, output};

#[derive(clap::Args, Default)]
#[command(next_help_heading = None::<&str>)]
pub struct ModeArgs {
    /// Play to the end without asking
    #[arg(long)]
    auto: bool,
    /// Rig the dice with these faces, in order, such as 3,6,5; implies --auto
    #[arg(long, value_name = "FACES", value_delimiter = ',')]
    rolls: Option<Vec<Face>>,
    /// With --rolls: right or wrong for each question that is asked, such as right,wrong
    #[arg(long, value_name = "LIST", requires = "rolls", value_parser = verdicts)]
    answers: Option<Box<[bool]>>,
    /// With --rolls: which die each roll moves by, counted from 1, such as 2,1
    #[arg(long, value_name = "LIST", requires = "rolls", value_parser = dice)]
    picks: Option<Box<[usize]>>,
    /// Print a line of JSON for each roll, then one for the position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    screen: ScreenArgs,
}

impl ModeArgs {
    pub fn is_interactive(&self) -> bool {
        !self.auto && self.rolls.is_none()
    }

    pub fn app(&self) -> App {
        self.screen.app(self.json)
    }

    /// The rolls, answers and picks that were given, all checked before any is played.
    pub fn script(&self, setup: &Setup, waiting: Option<Pending>) -> Result<Script> {
        let (dice, shape) = (setup.dice(), setup.dice().shape());
        let Some(faces) = &self.rolls else { return Ok(Script::default()) };
        let throws = faces.chunks_exact(dice.count().into());
        if !throws.remainder().is_empty() {
            output::warn(format_args!(
                "--rolls ends partway through a throw of {shape}, which is left out"
            ));
        }
        if self.picks.is_some() && !setup.rules().pick_die {
            output::warn("nobody picks a die in this game, so --picks is left out; see --pick-die");
        }
        let picks = self.picks.as_ref().filter(|_| setup.rules().pick_die);
        let wanted = throws.len() + usize::from(matches!(waiting, Some(Pending::Pick { .. })));
        for &pick in picks.iter().flat_map(|picks| picks.iter().take(wanted)) {
            let count = usize::from(dice.count());
            ensure!(
                pick < count,
                "--picks has {}; name a die of {shape} by 1 to {count}, not by its face",
                pick + 1
            );
        }
        let throw = |faces| dice.showing(faces).with_context(|| format!("--rolls has {faces:?}"));
        Ok(Script {
            throws: Some(throws.map(throw).collect::<Result<_>>()?),
            picks: picks.map(|picks| picks.to_vec().into()),
            answers: self.answers.as_ref().map(|answers| answers.to_vec().into()),
        })
    }

    pub fn play(&self, mut game: LocalGame, script: Script) -> Result<()> {
        if self.is_interactive() {
            return self.app().play(game, output::warnings());
        }
        let mut lines = Lines::new(language::of_output(), self.json);
        let played = game.play_unattended(script, &mut lines);
        lines.flush()?;
        played
    }
}

/// A list that may be empty.
fn list<T>(text: &str, item: impl Fn(&str) -> Option<T>) -> Option<Box<[T]>> {
    text.split_terminator(',').map(|word| item(&word.trim().to_lowercase())).collect()
}

fn verdicts(text: &str) -> Result<Box<[bool]>, &'static str> {
    let verdict = |word: &str| matches!(word, "right" | "wrong").then_some(word == "right");
    list(text, verdict).ok_or("give right or wrong for each question, such as right,wrong")
}

fn dice(text: &str) -> Result<Box<[usize]>, &'static str> {
    list(text, |word| word.parse::<usize>().ok()?.checked_sub(1))
        .ok_or("give the number of a die for each roll, counted from 1, such as 2,1")
}

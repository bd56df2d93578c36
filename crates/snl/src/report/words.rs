//! One game's odds, in sentences and small tables.

use snl_core::Throw;
use snl_odds::{JumpEffect, shares_to};

use super::figures::{Figures, Intervals};
use super::{chance, figure, table, unit};
use crate::args::analysed::Analysed;
use crate::output::count;

/// "Ann is on 45 and Bo on 67. Ann is to roll."
pub fn position(game: &Analysed) -> String {
    let Analysed { players, position, .. } = game;
    let cells =
        players.iter().zip(position.cells()).map(|(it, cell)| format!("{} on {cell}", it.name));
    let next = position.next().map(|seat| format!(" {} is to roll.", players[seat].name));
    format!("From here: {}.{}", cells.collect::<Vec<_>>().join(", "), next.unwrap_or_default())
}

pub fn summary(figures: &Figures, game: &Analysed) -> String {
    let (rounds, unit) = (figures.rounds, unit(&game.players));
    let [median, mode, p90, p99] =
        [rounds.median, rounds.mode, rounds.p90, rounds.p99].map(|count| figure(count, 0));
    let (mean, sd) = (figure(rounds.mean, 1), figure(rounds.sd, 1));
    let lasts = match (game.plays_on(), game.is_under_way()) {
        (true, _) => format!("The next finish takes {mean} {unit}s"),
        (false, true) => format!("The game lasts {mean} more {unit}s"),
        (false, false) => format!("A game lasts {mean} {unit}s"),
    };
    let (end, last) = if game.plays_on() { ("have it", "have it") } else { ("end", "be the last") };
    let mut lines = vec![
        format!("{lasts} on average, give or take {sd}."),
        format!(
            "Half of all games {end} by {unit} {median}, 9 in 10 by {p90} and 99 in 100 by {p99}."
        ),
        format!("The likeliest to {last} is {unit} {mode}."),
    ];
    if let Some(Intervals { games, rounds_mean_95: [low, high], .. }) = figures.estimate {
        lines.push(format!(
            "This game is too large to solve, as its tokens meet, so rounds and chances are estimates\n\
             from {}. The mean is {} to {} (95% interval).",
            count(games, "simulated game"),
            figure(low, 2),
            figure(high, 2)
        ));
    }
    if game.players.len() > 1 {
        let whose = if game.is_under_way() { "The token to move" } else { "One token" };
        let mean = figure(figures.solo.summary.mean, 1);
        lines.push(format!("{whose} alone takes {mean} turns on average."));
    }
    let fraction = figures.solo.mean_fraction.iter();
    lines.extend(fraction.map(|fraction| format!("Exactly, that is {fraction}.")));

    const SHOWN: usize = 30;
    let faces = |throw: &Throw| throw.iter().map(u8::to_string).collect::<Vec<_>>().join("+");
    let mut throws: Vec<String> = figures.shortest_game.iter().take(SHOWN).map(faces).collect();
    throws.extend((figures.fewest_rolls > SHOWN).then(|| "and so on (--json has them all)".into()));
    let rolls = count(figures.fewest_rolls as u64, "roll");
    lines.push(format!("The quickest finish takes {rolls}: {}.", throws.join(", ")));
    lines.join("\n")
}

pub fn wins(figures: &Figures, game: &Analysed) -> String {
    let rows = game.players.iter().zip(shares_to(&figures.win, 2)).map(|(player, share)| {
        let interval = figures.estimate.as_ref().and_then(|it| it.win_95.get(player.id));
        let margin = interval.map(|[low, high]| format!("± {:.2}", 50.0 * (high - low)));
        [player.name.clone(), share.to_string()].into_iter().chain(margin).collect()
    });
    format!("Chance to win\n{}", table(&rows.collect::<Vec<_>>()))
}

/// The whole game's turns and minutes, and the chance of a finish `within` so many rounds.
pub fn whole_game(figures: &Figures, game: &Analysed, within: Option<u64>) -> String {
    let simulated = figures.turns.mean_95.map(|[low, high]| {
        format!(
            "\nThe turns are simulated: {} to {} (95% interval).",
            figure(low, 1),
            figure(high, 1)
        )
    });
    let within = within.zip(figures.within).map(|(rounds, within)| {
        let unit = unit(&game.players);
        format!("\nThe chance that someone finishes by {unit} {rounds} is {}.", chance(within))
    });
    format!(
        "The {} takes {} turns on average: {} minutes at {} seconds a turn.{}{}",
        if game.is_under_way() { "rest of the game" } else { "whole game" },
        figure(figures.turns.mean, 1),
        figure(figures.minutes.mean, 1),
        figures.minutes.pace,
        simulated.unwrap_or_default(),
        within.unwrap_or_default()
    )
}

pub fn effects(effects: &[JumpEffect]) -> String {
    let row = |effect: &JumpEffect| {
        let (added, remark) = match effect.turns_added() {
            Some(turns @ ..-0.005) => (format!("-{}", figure(-turns, 2)), "shortens the game"),
            Some(turns @ 0.005..) => (format!("+{}", figure(turns, 2)), "lengthens the game"),
            Some(_) => ("0.00".into(), "changes little"),
            None => (String::new(), "is needed to finish"),
        };
        let jump = format!("{} {} to {}", super::jump_kind(effect), effect.from, effect.to);
        vec![jump, figure(effect.uses, 2), added, remark.into()]
    };
    let header = ["", "Times taken", "Turns it adds"].map(String::from).into();
    let rows: Vec<_> = std::iter::once(header).chain(effects.iter().map(row)).collect();
    format!("What each jump does to one token's game, the largest effect first\n{}", table(&rows))
}

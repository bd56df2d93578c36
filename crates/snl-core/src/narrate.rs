//! Rolls and rules in plain English, written to be read aloud.

use crate::{BlockedBy, Event, ExtraRoll, Finish, Jumps, Kind, Players, PowerUp, Roll, Setup};
use crate::{Face, ThirdExtra, Until};

impl Roll {
    /// One sentence without a full stop: "Ann rolls 3: 0 to 3, climbs a ladder to 22".
    pub fn narrate(&self, setup: &Setup, players: &Players) -> String {
        let (before, after): (Vec<Event>, Vec<Event>) = (self.events.iter())
            .partition(|event| matches!(event, Event::FirstDie | Event::Boost { .. }));
        let walk = match after.first() {
            Some(Event::Bounce { from, .. }) => Some(*from),
            _ => self.landed(),
        };
        let clause = |event: Event| self.clause(event, setup, players);
        let clauses: Vec<String> = (before.into_iter().map(clause))
            .chain(walk.map(|cell| format!("{} to {cell}", self.from)))
            .chain(after.into_iter().map(clause))
            .collect();
        let name = &players[self.seat].name;
        format!("{name} rolls {}: {}", list(&self.dice, "and"), clauses.join(", "))
    }

    fn clause(&self, event: Event, setup: &Setup, players: &Players) -> String {
        let element = |cell| setup.board().element(cell).map_or("jump", |it| it.kind().name());
        let third = earner(setup.rules().extra_roll);
        match event {
            Event::Void { rule: ThirdExtra::Restart, .. } => {
                format!("a third {third} in a row, goes back to the start")
            }
            Event::Void { from, to, .. } if from == to => {
                format!("a third {third} in a row, stays on {to}")
            }
            Event::Void { to, .. } => format!("a third {third} in a row, goes back to {to}"),
            Event::Blocked { by: BlockedBy::Enter } => {
                format!("needs {} to leave the start", list(&setup.rules().enter, "or"))
            }
            Event::Blocked { by: BlockedBy::Finish } => {
                let needed = setup.board().cells() - self.from;
                format!("too high, needs exactly {needed}, stays on {}", self.from)
            }
            Event::FirstDie => "only the first die counts".into(),
            Event::Boost { steps } => format!("a boost makes it {steps}"),
            Event::Bounce { to, .. } => format!("bounces back to {to}"),
            Event::Ladder { to, .. } => format!("climbs a ladder to {to}"),
            Event::Snake { to, .. } => format!("slides down a snake to {to}"),
            Event::Jump { from, to } => format!("takes the {} to {to}", element(from)),
            Event::Spend { power_up: PowerUp::Shield, cell } => {
                format!("a shield stops the {}", element(cell))
            }
            Event::Spend { power_up, cell } => {
                format!("uses a {power_up} on the {}", element(cell))
            }
            Event::PickUp { power_up, .. } => format!("picks up a {power_up}"),
            Event::Capture { seat, .. } => {
                format!("sends {} back to the start", players[usize::from(seat)].name)
            }
            Event::Finish { place: 1 } => "and wins".into(),
            Event::Finish { place } => format!("and finishes in place {place}"),
            Event::ExtraRoll => "and rolls again".into(),
        }
    }
}

impl Setup {
    /// The rules in force, one sentence each.
    pub fn describe(&self) -> Vec<String> {
        let (board, dice, rules) = (self.board(), self.dice(), self.rules());
        let last = board.cells();
        let has = |wanted: Kind| board.kinds().any(|(_, kind)| kind == wanted);
        let mut lines = Vec::new();
        let mut say = |applies: bool, line: &str| lines.extend(applies.then(|| line.to_owned()));

        let start = if rules.start == 0 { "off the board" } else { "on 1" };
        let count = ["one", "two", "three", "four"][usize::from(dice.count()) - 1];
        let weighted = if dice.is_fair() { "" } else { "weighted " };
        let sided =
            if dice.faces() == 6 { String::new() } else { format!("{}-sided ", dice.faces()) };
        let noun = if dice.count() == 1 { "die" } else { "dice" };
        say(true, &format!("Start {start} and roll {count} {weighted}{sided}{noun}."));
        say(
            !rules.enter.is_empty(),
            &format!("Roll {} to leave the start.", list(&rules.enter, "or")),
        );
        say(true, "Climb up ladders and slide down snakes.");
        if board
            .jumps()
            .any(|(_, end)| board.element(end).is_some_and(|it| it.kind().end().is_some()))
        {
            say(
                rules.jumps == Jumps::Chain,
                "If a snake or ladder ends on another, take that too.",
            );
            say(rules.jumps == Jumps::Once, "Take only one snake or ladder a roll.");
        }
        say(has(Kind::Shield), "A shield stops the next snake.");
        say(has(Kind::Boost), "A boost doubles the next roll.");

        let third = earner(rules.extra_roll);
        say(rules.extra_roll != ExtraRoll::None, &format!("Roll again after a {third}."));
        let penalty = match rules.third_extra {
            ThirdExtra::Allow => "",
            ThirdExtra::Skip => "does not count and ends it",
            ThirdExtra::Cancel => "cancels the whole turn",
            ThirdExtra::Restart => "sends you back to the start",
        };
        say(!penalty.is_empty(), &format!("A third {third} in one turn {penalty}."));
        say(rules.capture, "Land on other players to send them back to the start.");

        let finish = match rules.finish {
            Finish::Exact => {
                format!("Land exactly on {last} to win; if the roll is too high, stay.")
            }
            Finish::Bounce => {
                format!("Land exactly on {last} to win; if the roll is too high, bounce back.")
            }
            Finish::Overshoot => format!("Reach or pass {last} to win."),
        };
        say(true, &finish);
        say(
            rules.finish == Finish::Exact && dice.count() > 1,
            &format!(
                "From {} on, only the first die counts.",
                (last + 1).saturating_sub(dice.count().into())
            ),
        );
        say(rules.until == Until::All, "Play on until everyone has a place.");
        lines
    }
}

/// The name of a throw that earns another roll.
fn earner(rule: ExtraRoll) -> &'static str {
    match rule {
        ExtraRoll::None => "roll",
        ExtraRoll::Six => "six",
        ExtraRoll::Doubles => "double",
    }
}

/// "3", "3 and 4", "1, 2 and 5".
fn list(faces: &[Face], last_link: &str) -> String {
    let faces: Vec<String> = faces.iter().map(Face::to_string).collect();
    match faces.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {last_link} {last}", others.join(", "))
        }
        _ => faces.concat(),
    }
}

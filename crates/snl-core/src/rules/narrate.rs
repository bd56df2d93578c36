//! Rolls and rules as messages, written to be read aloud.

use snl_words::{List, Message, message};

use crate::{BlockedBy, CellKind, Event, Finish, Kind, LADDER, OPTIONS, Players, PowerUp, Roll};
use crate::{SNAKE, Setup, ThirdExtra};

impl Roll {
    /// One English sentence without a full stop: "Ann rolls 3: 0 to 3, climbs a ladder to 22".
    pub fn narrate(&self, setup: &Setup, players: &Players) -> String {
        self.told(setup, players).to_string()
    }

    /// The same for any language.
    pub fn told(&self, setup: &Setup, players: &Players) -> Message {
        let (before, after): (Vec<Event>, Vec<Event>) = self.events.iter().partition(|event| {
            matches!(event, Event::FirstDie | Event::Pick { .. } | Event::Boost { .. })
        });
        let walk = match after.first() {
            Some(Event::Bounce { from, .. }) => Some(*from),
            _ => self.landed(),
        };
        let name = &players[self.seat].name;
        let part = |event: Event| self.part(event, setup, players);
        let story: Vec<Message> = (before.into_iter().map(part))
            .chain(walk.map(|to| message!("roll-walk", from = self.from, to = to)))
            .chain(after.into_iter().map(part))
            .map(|part| part.with("name", name))
            .collect();
        let id = if story.is_empty() { "roll-thrown" } else { "roll-told" };
        let (dice, story) = (List::and(self.dice.to_vec()), List::separated_by("roll-then", story));
        message!(id, name = name, dice = dice, story = story)
    }

    fn part(&self, event: Event, setup: &Setup, players: &Players) -> Message {
        let kind = |cell| setup.board().element(cell).map_or(Kind::Custom("jump"), |it| it.kind());
        let name = |seat: u8| &players[usize::from(seat)].name;
        match event {
            Event::Void { rule, from, to } => {
                let id = match rule {
                    ThirdExtra::Restart => "roll-void-restart",
                    _ if from == to => "roll-void-stay",
                    _ => "roll-void-back",
                };
                message!(id, earner = setup.rules().extra_roll.to_string(), to = to)
            }
            Event::Blocked { by: BlockedBy::Enter } => {
                message!("roll-held", faces = List::or(setup.rules().enter.clone()))
            }
            Event::Blocked { by: BlockedBy::Finish } => {
                let needed = setup.board().cells() - self.from;
                message!("roll-too-high", needed = needed, cell = self.from)
            }
            Event::FirstDie => message!("roll-first-die"),
            Event::Pick { steps, .. } => message!("roll-pick", steps = steps),
            Event::Boost { steps } => message!("roll-boost", steps = steps),
            Event::Bounce { to, .. } => message!("roll-bounce", to = to),
            Event::Answer { cell, right } => message!(match (kind(cell), right) {
                (Kind::Snake(_), true) => "roll-right-snake",
                (Kind::Ladder(_), false) => "roll-wrong-ladder",
                (_, true) => "roll-right",
                (_, false) => "roll-wrong",
            }),
            Event::Back { to, .. } => message!("roll-back", to = to),
            Event::Ladder { to, .. } => message!("roll-ladder", to = to),
            Event::Snake { to, .. } => message!("roll-snake", to = to),
            Event::Move { from, to } if to < from => message!("roll-move-back", to = to),
            Event::Move { to, .. } => message!("roll-move-on", to = to),
            Event::Jump { from, to } => message!("roll-jump", kind = kind(from).title(), to = to),
            Event::Spend { power_up, cell } => match (power_up, kind(cell)) {
                (PowerUp::Shield, Kind::Snake(_)) => message!("roll-shield"),
                (_, kind) => message!("roll-spend", power = power_up.title(), kind = kind.title()),
            },
            Event::PickUp { power_up, .. } => message!("roll-pick-up", power = power_up.title()),
            Event::Capture { seat, .. } => message!("roll-capture", other = name(seat)),
            Event::Swap { seat, to, .. } => message!("roll-swap", other = name(seat), to = to),
            Event::NobodyAhead => message!("roll-nobody-ahead"),
            Event::MissTurn => message!("roll-miss-turn"),
            Event::Finish { place: 1 } => message!("roll-win"),
            Event::Finish { place } => message!("roll-finish", place = place),
            Event::ExtraRoll => message!("roll-extra"),
            Event::PassedOver { seat } => message!("roll-passed-over", other = name(seat)),
        }
    }
}

impl Setup {
    /// The rules in force, one English sentence each.
    pub fn describe(&self) -> Vec<String> {
        self.rules_told().iter().map(Message::to_string).collect()
    }

    /// The same for any language: how to begin, what the board does, and how to win.
    pub fn rules_told(&self) -> Vec<Message> {
        const BEGINNING: [&str; 2] = ["start", "enter"];
        const OWN_PLACE: [&str; 5] = ["start", "enter", "jumps", "finish", "until"];
        let (board, rules, dice) = (self.board(), self.rules(), self.dice().count());
        let leads_on = |cell: i64| board.item(cell as u16).and_then(|item| item.end());
        let has_chain =
            board.items().filter_map(|item| item.end()).any(|it| leads_on(it).is_some());
        let specials = (CellKind::all().into_iter())
            .filter(|&kind| ![&SNAKE, &LADDER].contains(&kind))
            .filter(|&kind| board.items().any(|item| item.kind == kind));

        let mut lines = self.options_told(|key| BEGINNING.contains(&key));
        lines.push(message!("rules-jumps"));
        lines.extend(self.options_told(|key| key == "jumps" && has_chain));
        lines.extend(specials.map(CellKind::rule));
        lines.extend(self.options_told(|key| !OWN_PLACE.contains(&key)));
        lines.extend(self.options_told(|key| key == "finish"));
        if rules.finish == Finish::Exact && dice > 1 && !rules.pick_die {
            let cell = (board.cells() + 1).saturating_sub(dice.into());
            lines.push(message!("rules-first-die", cell = cell));
        }
        lines.extend(self.options_told(|key| key == "until"));
        lines
    }

    /// The sentence of each wanted option whose value has one.
    fn options_told(&self, wanted: impl Fn(&str) -> bool) -> Vec<Message> {
        let (rules, dice) = (self.rules(), self.dice());
        let (count, faces, weighted) = (dice.count(), dice.faces(), !dice.is_fair());
        let dice = message!("rules-dice", count = count, faces = faces, weighted = weighted);
        (OPTIONS.iter().filter(|option| wanted(option.key)))
            .map(|option| {
                (option.value_title(&option.get(rules)).attribute("rule"))
                    .with("dice", dice.clone())
                    .with("last", self.board().cells())
                    .with("earner", rules.extra_roll.to_string())
            })
            .filter(Message::exists)
            .collect()
    }
}

//! The board, dice and rules on the start screen, which it remembers for the next time.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use snl_core::{
    BUILT_IN, BuiltIn, DiceShape, Draft, Fault, Level, OPTIONS, Players, RuleOption, Rules, Setup,
};
use snl_files::board::BoardReader;
use snl_files::{Source, new_file};
use snl_odds::Order;
use snl_words::{Language, Message, message};

use super::turn;
use crate::{data_folder, words};

const VERSION: u32 = 1;
const FILE: &str = "start-screen.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardChoice {
    BuiltIn(String),
    /// Designed on the spot.
    New,
    File(PathBuf),
}

/// The board, and what has been changed about its own dice and rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Chosen {
    version: u32,
    board: BoardChoice,
    dice: Option<DiceShape>,
    rules: BTreeMap<String, String>,
    easy: bool,
}

pub struct Settings {
    chosen: Chosen,
    /// The board as it came.
    board: Draft,
    /// The last board file, which stays among the boards to turn to.
    file: Option<PathBuf>,
    /// The last set-up that could be played, and what is wrong with the present one.
    setup: Setup,
    fault: Option<String>,
    language: Language,
    remembered: bool,
}

impl Settings {
    pub fn new(language: Language) -> Self {
        let (board, choice) = (BUILT_IN[0].draft(), BoardChoice::BuiltIn(BUILT_IN[0].name.into()));
        let rules = BTreeMap::new();
        Self {
            chosen: Chosen { version: VERSION, board: choice, dice: None, rules, easy: false },
            setup: board.check().expect("the built-in boards are sound"),
            board,
            file: None,
            fault: None,
            language,
            remembered: false,
        }
    }

    /// Takes what was chosen the last time, and keeps each change from now on.
    pub fn recall(&mut self) {
        if let Ok(text) = data_folder::root().and_then(|root| Ok(fs::read(root.join(FILE))?)) {
            self.restore(&text);
        }
        self.remembered = true;
    }

    fn restore(&mut self, text: &[u8]) {
        if let Ok(chosen @ Chosen { version: VERSION, .. }) = serde_json::from_slice(text) {
            // A board file that has gone leaves the classic board.
            let _ = self.choose_board(chosen.board.clone());
            self.chosen = Chosen { board: self.chosen.board.clone(), ..chosen };
            self.changed();
        }
    }

    pub fn board(&self) -> &BoardChoice {
        &self.chosen.board
    }

    pub fn level(&self) -> Level {
        if self.chosen.easy { Level::Easy } else { Level::Perfect }
    }

    fn draft(&self) -> Draft {
        let Chosen { dice, .. } = self.chosen;
        let weights = self
            .board
            .weights
            .clone()
            .filter(|_| dice.is_none_or(|it| it.faces == self.board.dice.faces));
        Draft { dice: self.dice(), weights, rules: self.rules(), ..self.board.clone() }
    }

    pub fn dice(&self) -> DiceShape {
        self.chosen.dice.unwrap_or(self.board.dice)
    }

    pub fn rules(&self) -> Rules {
        let mut rules = self.board.rules.clone();
        for option in OPTIONS.iter() {
            // A value that this release does not know leaves the board's own.
            let _ = self.chosen.rules.get(option.key).map(|value| option.set(&mut rules, value));
        }
        rules
    }

    /// The set-up, or what is wrong with it.
    pub fn setup(&self) -> Result<&Setup, &str> {
        self.fault.as_deref().map_or(Ok(&self.setup), Err)
    }

    pub fn preview(&self) -> &Setup {
        &self.setup
    }

    pub fn turn_level(&mut self) {
        self.chosen.easy ^= true;
        self.changed();
    }

    pub fn turn_board(&mut self, forwards: bool) -> Result<()> {
        let built_in = BUILT_IN.iter().map(|board| BoardChoice::BuiltIn(board.name.into()));
        let others = self.file.clone().map(BoardChoice::File).into_iter().chain([BoardChoice::New]);
        let board = next(built_in.chain(others).collect(), &self.chosen.board, forwards);
        // A file that no longer opens must not bar the way to the boards beyond it.
        self.choose_board(board).map(drop).inspect_err(|_| self.file = None)
    }

    /// Takes a board, whose own house rules then hold. It returns the board's warnings.
    pub fn choose_board(&mut self, choice: BoardChoice) -> Result<Option<String>> {
        let mut warnings = Vec::new();
        self.board = match &choice {
            BoardChoice::BuiltIn(name) => {
                BuiltIn::find(name).unwrap_or(&BUILT_IN[0]).draft_in(self.language)
            }
            BoardChoice::New => self.design()?,
            BoardChoice::File(path) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let source = File::open(path).and_then(|file| Source::read(&name, file));
                let reader = BoardReader::of(vec![source.map_err(|cause| {
                    anyhow!(message!("term-unreadable", file = &*name, cause = cause.to_string()))
                })?]);
                warnings.extend(
                    reader.warnings().iter().map(|it| words::say(self.language, &it.message())),
                );
                let draft = reader.check()?.draft().clone();
                self.file = Some(path.clone());
                draft
            }
        };
        let own = &self.board;
        for option in OPTIONS.iter().filter(|it| !it.is_default(&own.rules)) {
            self.chosen.rules.remove(option.key);
        }
        self.chosen.dice.take_if(|_| own.dice != DiceShape::default());
        self.chosen.board = choice;
        self.changed();
        Ok((!warnings.is_empty()).then(|| warnings.join("\n")))
    }

    fn design(&self) -> Result<Draft> {
        let base =
            Draft { name: Some(say!(self.language, "term-new-board-title")), ..Draft::default() };
        let order = Order::new(base, Players::numbered(2)?, snl_core::fresh_seed());
        // About as long as the classic game.
        Ok(Order { rounds: Some(25.0), ..order }.design()?.setup.draft().clone())
    }

    pub fn turn_dice(&mut self, forwards: bool) {
        let mut shapes = vec![DiceShape::default(), DiceShape { count: 2, ..DiceShape::default() }];
        shapes.extend(Some(self.board.dice).filter(|own| !shapes.contains(own)));
        self.chosen.dice =
            Some(next(shapes, &self.dice(), forwards)).filter(|&it| it != self.board.dice);
        self.changed();
    }

    pub fn turn_option(&mut self, option: &RuleOption, forwards: bool) {
        let own = option.get(&self.board.rules);
        let mut values: Vec<String> = option.values.offered().iter().map(|&it| it.into()).collect();
        values.extend(Some(own.clone()).filter(|own| !values.contains(own)));
        match next(values, &option.get(&self.rules()), forwards) {
            value if value == own => self.chosen.rules.remove(option.key),
            value => self.chosen.rules.insert(option.key.into(), value),
        };
        // Some rules mean nothing with one die.
        let (draft, two) = (self.draft(), DiceShape { count: 2, ..self.dice() });
        if draft.dice.count == 1
            && draft.check().is_err()
            && (Draft { dice: two, ..draft }).check().is_ok()
        {
            self.chosen.dice = Some(two);
        }
        self.changed();
    }

    fn changed(&mut self) {
        self.fault = match self.draft().check() {
            Ok(setup) => {
                self.setup = setup;
                None
            }
            Err(faults) => {
                // Where a fault has a sentence without the keys of a file, that suits a form.
                let plain =
                    |fault: &Fault| Some(fault.cause().attribute("plain")).filter(Message::exists);
                let said =
                    |fault| words::say(self.language, &plain(fault).unwrap_or(fault.message()));
                Some(faults.iter().map(said).collect::<Vec<_>>().join("\n"))
            }
        };
        if self.remembered {
            // If the folder cannot be written, the game will say so when it tries to save itself.
            let _ = self.keep();
        }
    }

    fn keep(&self) -> Result<()> {
        let (path, text) = (data_folder::made("")?.join(FILE), serde_json::to_vec(&self.chosen)?);
        Ok(new_file::create(&path, &text, true).map(drop)?)
    }
}

fn next<T: PartialEq>(mut values: Vec<T>, present: &T, forwards: bool) -> T {
    let index = values.iter().position(|value| value == present).unwrap_or(0);
    values.swap_remove(turn(index, values.len(), forwards))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let text = r#"{"version":1,"board":{"built-in":"quick"},"dice":"2d6","rules":{"finish":"bounce"},"easy":true}"#;
        let mut settings = Settings::new(Language::ENGLISH);
        settings.restore(text.as_bytes());
        let mut wanted = Draft::built_in("quick").unwrap().dice(2, 6);
        wanted.rules.finish = snl_core::Finish::Bounce;
        assert_eq!(serde_json::json!(settings.draft()), serde_json::json!(wanted));
        assert_eq!(settings.level(), Level::Easy);
        assert_eq!(serde_json::to_string(&settings.chosen).unwrap(), text);
    }

    #[test]
    fn every_value_of_every_option_can_be_reached() {
        for option in OPTIONS.iter() {
            let mut settings = Settings::new(Language::ENGLISH);
            let mut turned = || {
                settings.turn_option(option, true);
                option.get(&settings.rules())
            };
            let reached: Vec<String> = (0..8).map(|_| turned()).collect();
            assert!(
                option.values.offered().iter().all(|&it| reached.contains(&it.into())),
                "{reached:?}"
            );
        }
    }
}

//! Requests that only look at a game.

use std::time::Duration;

use snl_core::{Players, Position, Seat, Setup};
use snl_files::saved::{DiceSource, Header};
use snl_words::{Language, Message, message};

use super::{Actor, Room};
use crate::denial::Ruling;
use crate::key::Keys;
use crate::record::Recorder;
use crate::reply::Reply;
use crate::wire::{Chances, Code, Control, Described, Hint, Refusal, Seq};

/// The reply to a look at a game, or the work that is left to make it. None of it holds the room.
pub enum View {
    /// The reply.
    Ready(Reply),
    /// The picture of this set-up, which all its games can share.
    Picture(Setup),
    /// The chances to win.
    Chances(Box<ChancesJob>),
    /// Work that may have to solve the board.
    Work(Box<dyn FnOnce() -> Result<Reply, Refusal> + Send>),
    /// The record, which needs the whole log.
    Record(Box<Recorder>),
}

/// A position whose chances are wanted. The solver is worth keeping between positions.
pub struct ChancesJob {
    /// The state that it is about.
    pub seq: Seq,
    /// The set-up.
    pub setup: Setup,
    /// The players and their position, once the game has started.
    pub played: Option<(Players, Position)>,
}

impl ChancesJob {
    /// The reply, given each seat's chance and whether that is exact, if it could be had.
    pub fn reply(&self, found: Option<(Vec<f64>, bool)>) -> Reply {
        let (win, exact) = found.unzip();
        let shares = snl_odds::shares(win.as_deref().unwrap_or_default());
        let text = shares.iter().map(ToString::to_string).collect();
        Reply::json(200, &Chances { seq: self.seq, win, text, exact: exact.unwrap_or(false) })
    }
}

impl Room {
    /// Looks at the game. `name` is the last part of the path, and empty for the state.
    pub fn view(
        &self,
        name: &str,
        keys: &Keys,
        language: Language,
        now: Duration,
    ) -> Result<View, Refusal> {
        self.look(name, keys, language, now).map_err(|denial| self.refuse(denial, language))
    }

    fn look(&self, name: &str, keys: &Keys, language: Language, now: Duration) -> Ruling<View> {
        let (actor, setup) = (self.actor(keys), || self.config.setup.clone());
        Ok(View::Ready(match name {
            "" => Reply::json(200, &self.state()),
            "offers" => Reply::json(200, &self.offers(keys, language, now)),
            "setup" => Reply::json(200, &self.described(&actor, language)),
            "report" | "report.csv" => {
                Code::NoKey.require(!keys.is_empty(), || message!("room-no-key"))?;
                Code::WrongKey.require(!actor.is_stranger(), || message!("room-wrong-key"))?;
                actor.as_judge()?;
                if name == "report" {
                    Reply::json(200, &self.report(language))
                } else {
                    let csv = self.report_csv(language);
                    Reply::file(&self.config.id, "-report.csv", "text/csv; charset=utf-8", csv)
                }
            }
            "picture" => return Ok(View::Picture(setup())),
            "hint" => return self.hint(language),
            "chances" => {
                let played = self.game().map(|game| (game.players().clone(), *game.position()));
                return Ok(View::Chances(
                    ChancesJob { seq: self.seq, setup: setup(), played }.into(),
                ));
            }
            "record" => {
                Code::NoPlayers
                    .require(!self.members.is_empty(), || message!("room-no-players"))?;
                return Ok(View::Record(Recorder::new(self.config.clone()).into()));
            }
            _ if crate::wire::Action::exists(name) => {
                return Err(Code::WrongMethod.deny(message!("room-wrong-method")));
            }
            _ => return Err(Code::NotFound.deny(message!("room-no-such-path"))),
        }))
    }

    fn described(&self, actor: &Actor, language: Language) -> Described {
        let setup = &self.config.setup;
        let say = |messages: Vec<Message>| messages.iter().map(|it| language.say(it)).collect();
        Described {
            setup: if actor.host {
                setup.draft().clone()
            } else {
                setup.draft().without_questions()
            },
            rules: say(setup.rules_told()),
            words: say(snl_files::board::in_words(setup)),
            asks: setup.asks(),
        }
    }

    fn hint(&self, language: Language) -> Ruling<View> {
        let (position, dice) = (*self.in_play()?.position(), self.dice_to_pick_from()?);
        let (seq, setup) = (self.seq, self.config.setup.clone());
        Ok(View::Work(Box::new(move || {
            let hint = setup.hint(&position);
            let hint =
                hint.ok_or_else(|| Code::Busy.deny(message!("room-no-hint")).said_in(language))?;
            let (face, turns) = (dice[hint.die], (hint.saves * 10.0).round() / 10.0);
            let text = match turns > 0.0 {
                true => message!("room-hint", face = face, turns = turns),
                false => message!("room-hint-close", face = face),
            };
            let text = language.say(&text);
            Ok(Reply::json(200, &Hint { seq, die: hint.die + 1, saves: hint.saves, text }))
        })))
    }

    /// The first line of the game's record, if anyone has joined. It has no questions.
    pub(crate) fn header(&self) -> Option<Header> {
        let is_bot = |&seat: &Seat| self.player(seat).control == Control::Computer;
        Some(Header {
            setup: self.config.setup.without_questions(),
            players: self.players()?,
            bots: self.seats().filter(is_bot).collect(),
            level: Default::default(),
            dice: DiceSource::Online {
                commitment: self.config.secret.commitment().to_string(),
                nonces: self.members.iter().map(|member| member.player.nonce.clone()).collect(),
                version: self.config.secret.version(),
            },
        })
    }
}

//! What everyone gets to see. The secret leaves a room here alone, and only at the end.

use snl_core::{PowerUp, Seat, Token};

use super::Room;
use super::answers::Answer;
use crate::wire::{Answered, Form, Pending, State, Status};

impl Room {
    /// The game as anyone may see it.
    pub fn state(&self) -> State {
        let play = self.play.as_ref();
        State {
            seq: self.seq,
            status: self.status(),
            next: self.next(),
            positions: self.tokens().map(|token| token.cell).collect(),
            held: self.held(),
            owing: self.owing(),
            pending: self.shown_pending(),
            answered: self.answered(),
            places: self.places(),
            players: self.members.iter().map(|member| member.player.clone()).collect(),
            undo: self.undo.clone(),
            ended_early: play.is_some_and(|play| play.ended_early),
            on_device: self.is_on_device(),
            dice_version: self.config.secret.version(),
            lineup: play.and_then(|play| play.dice.lineup()).map(|hash| hash.to_string()),
            commitment: self.config.secret.commitment().to_string(),
            secret: self.secret(),
            rematch: self.rematch.clone(),
        }
    }

    /// The dice's secret, once the game is finished.
    pub(crate) fn secret(&self) -> Option<String> {
        (self.status() == Status::Finished).then(|| self.config.secret.reveal())
    }

    /// What the roll waits for, without the answers.
    pub(super) fn shown_pending(&self) -> Option<Pending> {
        Some(match self.pending()? {
            snl_core::Pending::Pick { dice } => Pending::Pick { dice },
            snl_core::Pending::Question { dice, cell } => {
                let card = self.game()?.card()?;
                let form = match (card.choices.is_empty(), card.answers.is_empty()) {
                    (false, _) => Form::Choices,
                    (true, false) => Form::Typed,
                    (true, true) => Form::Spoken,
                };
                Pending::Question { text: card.text, choices: card.choices, form, dice, cell }
            }
        })
    }

    pub(super) fn fresh_answer(&self) -> Option<&Answer> {
        self.play.as_ref()?.answers.fresh()
    }

    pub(super) fn answered(&self) -> Option<Answered> {
        self.fresh_answer().map(|answer| answer.shown(&self.config.setup))
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = Token> {
        let waiting = Token::on(self.config.setup.rules().start);
        self.seats().map(move |seat| self.position().map_or(waiting, |it| it.tokens()[seat]))
    }

    pub(super) fn held(&self) -> Vec<Vec<PowerUp>> {
        self.tokens().map(|token| token.power_ups().collect()).collect()
    }

    pub(super) fn owing(&self) -> Vec<Seat> {
        self.tokens()
            .zip(0..)
            .filter_map(|(token, seat)| token.owes_turn().then_some(seat))
            .collect()
    }

    pub(super) fn places(&self) -> Vec<Seat> {
        self.position().map(|position| position.places().to_vec()).unwrap_or_default()
    }
}

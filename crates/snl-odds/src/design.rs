//! Boards made to order.
//!
//! Each jump is put where it looks best among a few tries. Then jumps are moved one at a time,
//! for as long as that brings the game's length nearer to the order.

mod error;
mod guide;
mod looks;
mod order;
mod search;
mod size;
mod sketch;

use std::num::NonZero;

use snl_core::{Model, Setup};

use crate::features::steps_to_build;
use crate::simulate::Wanted;
use crate::solver::{Effort, Outlook};
use crate::{Budget, OddsError, Preview, Summary};
use error::MAX_ROUNDS;
pub use error::{DesignError, Miss};
pub use order::{Freedom, Order};
use search::Search;
use sketch::Sketch;

/// How far the mean may be from the order.
const PROMISED: f64 = 0.01;

/// A finished board.
#[derive(Clone, Debug)]
pub struct Design {
    /// The board, with the order's dice and rules.
    pub setup: Setup,
    /// The round in which its first player finishes.
    pub rounds: Summary,
    /// Its whole length, and the chances by seat.
    pub preview: Preview,
}

/// A board with its true length, in turns for each player.
struct Measured {
    design: Design,
    mean: f64,
    p90: f64,
    /// How far the mean may be out, as a share of it.
    margin: f64,
}

impl Order {
    /// Makes the board, within [`Budget::full`].
    pub fn design(&self) -> Result<Design, DesignError> {
        self.design_within(&Budget::full())
    }

    /// Makes the board. Its mean is within 1% of the order. Where minutes are ordered and no such
    /// board is found, one will do that is within 3% or half a minute, or 10% if the work ran out.
    pub fn design_within(&self, budget: &Budget) -> Result<Design, DesignError> {
        let most_p90 = self.most_p90.map(|most| self.in_rounds(most));
        let mut lengths = [self.wanted(), most_p90].into_iter().flatten();
        if let Some(length) = lengths.find(|it| !it.is_normal() || !(0.0..=MAX_ROUNDS).contains(it))
        {
            return Err(DesignError::NoLength(length));
        }
        // Faults are told of the draft as it was given, before any jump has moved.
        match self.freedom {
            Freedom::FewJumps => self.base.check()?,
            Freedom::Jumps | Freedom::JumpsAndSize => guide::Guide::new(self).base.check()?,
        };
        let (budget, whole) = (&budget.for_task("the design"), budget.left());
        match self.best_within(budget) {
            Err(DesignError::OutOfReach {
                nearest,
                minutes,
                miss: Miss::TooLong | Miss::TooShort,
            }) if budget.left() < whole / 3.0
                && self.minutes.is_some_and(|wanted| (minutes / wanted - 1.0).abs() < 0.1) =>
            {
                Ok(*nearest)
            }
            result => result,
        }
    }

    fn best_within(&self, budget: &Budget) -> Result<Design, DesignError> {
        if self.freedom != Freedom::JumpsAndSize {
            return self.judge(self.nearest(None, budget)?);
        }

        let (order, scale) = size::suited(self, budget)?;
        let first = order.nearest(scale, &budget.part(0.75 * budget.left()));
        let first = first.and_then(|nearest| order.judge(nearest));
        let ratio = match &first {
            Err(DesignError::OutOfReach { miss: Miss::Drags, .. } | DesignError::Odds(_)) => 2.0,
            Err(DesignError::OutOfReach { minutes, .. }) => {
                minutes / self.minutes.unwrap_or(*minutes)
            }
            _ => return first,
        };
        let Some(order) = size::after_miss(&order, ratio) else { return first };
        let second = order.nearest(scale, budget).and_then(|nearest| order.judge(nearest));
        let distance = |result: &Result<Design, DesignError>| match result {
            Ok(_) | Err(DesignError::Odds(OddsError::Stopped)) => 0.0,
            Err(DesignError::OutOfReach { minutes, .. }) => {
                (minutes / self.minutes.unwrap_or(*minutes)).ln().abs()
            }
            Err(_) => f64::INFINITY,
        };
        if distance(&second) < distance(&first) { second } else { first }
    }

    /// The search goes by a guide that leaves some rules out, and is corrected by the true length.
    fn nearest(&self, scale: Option<f64>, budget: &Budget) -> Result<Measured, DesignError> {
        let mut search = Search::new(self, scale, budget)?;
        let mut found = search.first_board()?;
        let mut measured = self.measure(&found.sketch, budget)?;
        let (mut mean, mut p90) = (measured.mean, measured.p90);
        for _ in 0..9 {
            if self.miss(&measured) == 0.0 || found.is_told_truly(mean, p90) {
                break;
            }
            let scale = |wanted: Option<f64>, seen: f64| wanted.map_or(1.0, |wanted| wanted / seen);
            let most_p90 = self.most_p90.map(|most| self.in_rounds(most));
            let Some(next) =
                search.correct(found, scale(self.wanted(), mean), scale(most_p90, p90))
            else {
                break;
            };
            let Ok(other) = self.measure(&next.sketch, budget) else { break };
            (found, mean, p90) = (next, other.mean, other.p90);
            if self.miss(&other) < self.miss(&measured) {
                measured = other;
            }
        }
        budget.spend(0.0)?;
        Ok(measured)
    }

    fn measure(&self, sketch: &Sketch, budget: &Budget) -> Result<Measured, DesignError> {
        let model = Model::of(&sketch.draft(&self.kept()))?;
        budget.spend(steps_to_build(&model).min(budget.left() / 2.0))?;
        let budget = &budget.part(budget.left() / 4.0);
        let sample = Wanted { games: 10_000, precision: 0.004, threads: NonZero::<usize>::MIN };
        let effort = Effort { joint_work: 1e8, sample };
        let outlook = Outlook::at_start(&model, self.players.len(), effort, budget)?;
        let (preview, rounds) =
            (Preview::of(&outlook, &model, budget)?, outlook.race.rounds.summary());
        let minutes = preview.minutes(self.pace);
        let ([mean, p90], estimate) = match self.counts_all_places() {
            true => {
                ([minutes.mean, minutes.p90].map(|it| self.in_rounds(it)), &outlook.turns_estimate)
            }
            false => ([rounds.mean, rounds.p90], &outlook.race_estimate),
        };
        let margin = estimate.as_ref().map_or(0.0, |it| it.relative_error().min(PROMISED / 2.0));
        Ok(Measured {
            design: Design { setup: model.setup().clone(), rounds, preview },
            mean,
            p90,
            margin,
        })
    }

    /// How far a board is from the order; 0 if near enough.
    fn miss(&self, board: &Measured) -> f64 {
        let off =
            self.wanted().map_or(0.0, |wanted| (board.mean / wanted - 1.0).abs() + board.margin);
        (off - PROMISED).max(0.0) + self.dragging(board)
    }

    fn dragging(&self, board: &Measured) -> f64 {
        self.most_p90.map_or(0.0, |most| (board.p90 / self.in_rounds(most) - 1.0 - 1e-9).max(0.0))
    }

    fn judge(&self, board: Measured) -> Result<Design, DesignError> {
        let minutes = board.design.preview.minutes(self.pace).mean;
        let will_do =
            |wanted: f64| (minutes - wanted).abs() <= (0.25 * wanted).min(0.5).max(0.03 * wanted);
        let miss = match self.wanted() {
            _ if self.dragging(&board) > 0.0 => Miss::Drags,
            _ if self.miss(&board) == 0.0 || self.minutes.is_some_and(will_do) => {
                return Ok(board.design);
            }
            Some(wanted) if board.mean < wanted => Miss::TooShort,
            _ => Miss::TooLong,
        };
        Err(DesignError::OutOfReach { nearest: board.design.into(), minutes, miss })
    }
}

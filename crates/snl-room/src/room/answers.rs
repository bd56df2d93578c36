//! The answers that stand in a game.

use snl_core::{Cell, Seat, Setup};

use crate::entry::Verdict;
use crate::wire::Answered;

#[derive(Default)]
pub struct Answers {
    list: Vec<Answer>,
    /// Whether the last thing to happen on the board was the last answer.
    is_fresh: bool,
}

pub struct Answer {
    pub seat: Seat,
    pub cell: Cell,
    /// Which of the set-up's questions. Without one it is the cell's label, or asked aloud.
    pub question: Option<usize>,
    pub verdict: Verdict,
    pub by_person: bool,
    /// The complete rolls before this one.
    pub after: usize,
}

impl Answers {
    pub fn all(&self) -> &[Answer] {
        &self.list
    }

    /// The answer that is still on show, and can be overruled.
    pub fn fresh(&self) -> Option<&Answer> {
        self.list.last().filter(|_| self.is_fresh)
    }

    /// Notes a move, which may have been an answer.
    pub fn note(&mut self, answer: Option<Answer>) {
        self.is_fresh = answer.is_some();
        self.list.extend(answer);
    }

    pub fn overrule(&mut self, right: bool) -> Option<()> {
        let verdict = &mut self.list.last_mut().filter(|_| self.is_fresh)?.verdict;
        (verdict.right, verdict.passed) = (right, false);
        Some(())
    }

    /// Forgets all but the answers of the first so many rolls.
    pub fn keep(&mut self, rolls: usize) {
        self.is_fresh = false;
        self.list.truncate(self.list.partition_point(|answer| answer.after < rolls));
    }
}

impl Answer {
    pub fn shown(&self, setup: &Setup) -> Answered {
        let question = self.question.map(|number| &setup.draft().questions[number]);
        let text = question.map(|it| it.text.as_str()).or(setup.label(self.cell));
        let Verdict { right, given, passed } = self.verdict.clone();
        Answered {
            seat: self.seat,
            cell: self.cell,
            text: text.unwrap_or_default().into(),
            answers: question.map(|it| it.answers.clone()).unwrap_or_default(),
            given,
            right,
            passed,
        }
    }
}

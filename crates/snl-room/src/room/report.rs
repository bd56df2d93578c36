//! What each team missed.

use std::cmp::Reverse;
use std::collections::HashMap;

use snl_core::Seat;
use snl_files::csv::{self, Field};
use snl_words::{Language, message};

use super::Room;
use super::answers::Answer;
use crate::wire::{Answered, Control, Miss, QuestionReport, Report, TeamReport};

impl Room {
    pub(super) fn report(&self, language: Language) -> Report {
        let answers: Vec<_> =
            self.answers_of_people().map(|it| self.titled(it, language)).collect();
        let places = self.places();
        let mut teams: Vec<_> = (self.seats().zip(self.tokens()))
            .filter(|&(seat, _)| self.player(seat).control != Control::Computer)
            .map(|(seat, token)| {
                let own = || answers.iter().filter(move |answer| answer.seat == seat);
                let missed = own().filter(|answer| !answer.right).cloned();
                TeamReport {
                    seat,
                    name: self.name(seat).into(),
                    colour: self.player(seat).colour,
                    cell: token.cell,
                    place: places.iter().position(|&placed| placed == seat).map(|index| index + 1),
                    asked: own().count(),
                    right: own().filter(|answer| answer.right).count(),
                    missed: missed
                        .map(|Answered { text, answers, given, passed, .. }| Miss {
                            text,
                            answers,
                            given,
                            passed,
                        })
                        .collect(),
                }
            })
            .collect();
        teams.sort_by_key(|team| (team.place.unwrap_or(Seat::MAX), Reverse(team.cell)));
        Report { teams, questions: by_question(&answers) }
    }

    /// A row for each answer, by team, with the misses first.
    pub(super) fn report_csv(&self, language: Language) -> String {
        let say = |message| Field::from(language.say(&message));
        let heading = vec![
            say(message!("room-column-team")),
            say(message!("room-column-question")),
            say(message!("room-column-result")),
            say(message!("room-column-given")),
            say(message!("room-column-answer")),
        ];
        let mut answers: Vec<_> = self.answers_of_people().collect();
        answers.sort_by_key(|answer| (answer.seat, answer.verdict.right));
        let rows = answers.into_iter().map(|answer| {
            let Answered { seat, text, answers, given, right, passed, .. } =
                self.titled(answer, language);
            let result = match (right, passed) {
                (true, _) => message!("room-result-right"),
                (false, true) => message!("room-result-passed"),
                (false, false) => message!("room-result-wrong"),
            };
            let (name, given) = (self.name(seat).to_owned(), given.unwrap_or_default());
            vec![name.into(), text.into(), say(result), given.into(), answers.join(" / ").into()]
        });
        csv::write([heading].into_iter().chain(rows))
    }

    fn answers_of_people(&self) -> impl Iterator<Item = &Answer> {
        self.play.iter().flat_map(|play| play.answers.all()).filter(|answer| answer.by_person)
    }

    /// The answer as it was shown, with words for a question that was made up aloud.
    fn titled(&self, answer: &Answer, language: Language) -> Answered {
        let mut shown = answer.shown(&self.config.setup);
        if shown.text.is_empty() {
            shown.text = language.say(&message!("room-asked-aloud", cell = shown.cell));
        }
        shown
    }
}

fn by_question(answers: &[Answered]) -> Vec<QuestionReport> {
    let (mut questions, mut rows) = (Vec::new(), HashMap::new());
    for Answered { text, answers, right, .. } in answers {
        let row = *rows.entry((text, answers)).or_insert_with(|| {
            let (text, answers) = (text.clone(), answers.clone());
            questions.push(QuestionReport { text, answers, asked: 0, missed: 0 });
            questions.len() - 1
        });
        questions[row].asked += 1;
        questions[row].missed += usize::from(!right);
    }
    questions.sort_by_key(|question| (Reverse(question.missed), question.asked));
    questions
}

//! Checks the title, the labels and the questions, and makes them safe to show.

use crate::{Draft, Faults, Problem, Question, Subject, is_unprintable};

const MAX_TITLE_CHARS: usize = 200;
/// The most characters in a label.
pub const MAX_LABEL_CHARS: usize = 200;
/// The most questions in a set-up.
pub const MAX_QUESTIONS: usize = 5000;
/// The most characters in the text of a question.
pub const MAX_QUESTION_CHARS: usize = 1000;
/// The most characters in an answer.
pub const MAX_ANSWER_CHARS: usize = 300;
/// The most answers to one question, right and wrong together.
pub const MAX_ANSWERS: usize = 26;

pub(super) fn check(draft: &mut Draft, faults: &mut Faults) {
    if let Some(name) = &draft.name
        && (is_over(name, MAX_TITLE_CHARS) || name.chars().any(is_unprintable))
    {
        faults.add(Subject::Key("name"), Problem::Title { most: MAX_TITLE_CHARS });
    }
    if let Some(code) = draft.language.as_ref().filter(|code| !is_language_code(code)) {
        faults.add(Subject::Key("language"), Problem::Language { code: format!("{code:?}") });
    }

    draft.labels.values_mut().for_each(|label| *label = one_line(label));
    draft.labels.retain(|_, label| !label.is_empty());
    for (&cell, label) in &draft.labels {
        let mut add = |problem| faults.add_on(cell, Subject::Label(cell), problem);
        if !(1..=draft.cells).contains(&cell) {
            add(Problem::LabelOff { cell, cells: draft.cells });
        } else if is_over(label, MAX_LABEL_CHARS) {
            add(Problem::LabelLong { cell, most: MAX_LABEL_CHARS });
        }
    }

    let count = draft.questions.len();
    if count > MAX_QUESTIONS {
        faults
            .add(Subject::Key("questions"), Problem::ManyQuestions { count, most: MAX_QUESTIONS });
        return;
    }
    for (index, question) in draft.questions.iter_mut().enumerate() {
        question.text = question.text.trim().lines().map(one_line).collect::<Vec<_>>().join("\n");
        question.answers.iter_mut().chain(&mut question.wrong).for_each(|it| *it = one_line(it));
        if let Some(problem) = question_problem(question, index + 1) {
            faults.add(Subject::Question(index), problem);
        }
    }
}

fn question_problem(question: &Question, number: usize) -> Option<Problem> {
    let Question { text, answers, wrong } = question;
    let all = || answers.iter().chain(wrong);
    if text.trim().is_empty() || all().any(String::is_empty) {
        Some(Problem::QuestionEmpty { number })
    } else if is_over(text, MAX_QUESTION_CHARS)
        || all().count() > MAX_ANSWERS
        || all().any(|answer| is_over(answer, MAX_ANSWER_CHARS))
    {
        let (text, answer, answers) = (MAX_QUESTION_CHARS, MAX_ANSWER_CHARS, MAX_ANSWERS);
        Some(Problem::QuestionLong { number, text, answer, answers })
    } else if answers.is_empty() && !wrong.is_empty() {
        Some(Problem::NoRightAnswer { number })
    } else {
        let answer = answers.iter().find(|answer| wrong.contains(answer))?.clone();
        Some(Problem::RightAndWrong { number, answer })
    }
}

/// Done here once, so that no screen, page or sheet can be steered by a teacher's text.
fn one_line(text: &str) -> String {
    let spaced = text.replace(|c: char| c.is_whitespace() && is_unprintable(c), " ");
    spaced.replace(is_unprintable, "").trim().into()
}

fn is_over(text: &str, most: usize) -> bool {
    text.len() > most && text.chars().count() > most
}

/// Any code will do, since a later release may have that language.
fn is_language_code(code: &str) -> bool {
    let mut parts = code.split(['-', '_']);
    let is_part = |part: &str, most| {
        (2..=most).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    code.len() <= 35
        && parts.next().is_some_and(|it| is_part(it, 3))
        && parts.all(|it| is_part(it, 8))
}

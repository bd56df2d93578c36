//! What the name of a column of questions says that it holds.

use snl_core::MAX_ANSWERS;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    Question,
    /// The right answer, or where there are choices the key to them.
    Answer,
    /// A key that is known to number the choices.
    Numbers,
    Choice,
    Wrong,
    Type,
    /// It cannot change a question.
    Aside,
    Unknown,
}

#[rustfmt::skip]
const NAMES: &[(Column, &str)] = &[
    (Column::Question, "question,question text,q,term,prompt,front,word,problem,pregunta,pergunta,frage,pertanyaan,soal,प्रश्न,सवाल,سؤال,السؤال"),
    (Column::Answer, "answer,ans,correct answer,right answer,correct,right,key,answer key,correct option,correct choice,solution,definition,back,meaning,translation,also accept,accepted answer,respuesta,respuesta correcta,resposta,resposta correta,réponse,bonne réponse,antwort,richtige antwort,lösung,jawaban,jawaban benar,उत्तर,सही उत्तर,جواب,الجواب,إجابة,الإجابة"),
    (Column::Choice, "option,opt,opcion,choice,answer option,answer choice,alternative,opción,opção,choix,pilihan,विकल्प"),
    (Column::Wrong, "wrong,wrong answer,incorrect,incorrect answer,distractor,false answer,incorrecta,respuesta incorrecta,errada,resposta errada,mauvaise réponse,falsch,falsche antwort,salah,jawaban salah,गलत उत्तर,خطأ"),
    (Column::Type, "type,question type"),
    (Column::Aside, ",no,nr,id,number,question number,question no,time,time limit,time in second,second,point,mark,score,topic,subject,category,unit,level,difficulty,hint,note,feedback,explanation,answer explanation,tag"),
];

/// Templates explain a column after its name: "Answer 1 - max 75 characters".
fn head_of(name: &str) -> &str {
    let ends = ["(", "（", "\n", " - ", " – ", " max ", " choose "].map(|mark| name.find(mark));
    &name[..ends.into_iter().flatten().min().unwrap_or(name.len())]
}

/// The place, from 1, that "Answer 3" or "C" gives a choice.
pub(super) fn ordinal(name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    let head = head_of(&name).trim_end_matches(|c: char| !c.is_alphanumeric());
    let digits = &head[head.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    let letter = head.rsplit([' ', '_']).next().filter(|word| word.len() == 1);
    digits
        .parse()
        .ok()
        .or_else(|| Some("abcdefgh".find(letter?)? + 1))
        .filter(|it| (1..=MAX_ANSWERS).contains(it))
}

pub(super) fn column(name: &str) -> Column {
    let name = name[..name.floor_char_boundary(200)].trim().to_lowercase();

    let head = head_of(&name);
    let mut words: Vec<&str> = head
        .split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic())
        .filter(|it| !it.is_empty())
        .collect();
    let lettered = words.pop_if(|word| ("a"..="h").contains(word) && word.len() == 1).is_some();
    let is_one_of_several = lettered || head.contains(|c: char| c.is_ascii_digit());
    let words = words.join(" ");
    let is_named =
        |names: &str| names.split(',').any(|it| it == words || Some(it) == words.strip_suffix('s'));
    match NAMES.iter().find(|it| is_named(it.1)).map_or(Column::Unknown, |it| it.0) {
        _ if head.starts_with(char::is_numeric) || head.contains('?') => Column::Unknown,
        Column::Question if head.contains('#') => Column::Aside,
        Column::Question if is_one_of_several => Column::Unknown,
        Column::Aside if words.is_empty() && lettered => Column::Choice,
        Column::Answer if is_one_of_several && !words.contains(' ') && words != "correct" => {
            Column::Choice
        }
        Column::Answer
            if ["#", "number", "choose at least one"].iter().any(|it| name.contains(it)) =>
        {
            Column::Numbers
        }
        Column::Unknown if words.starts_with("correct") && words.ends_with("number") => {
            Column::Numbers
        }
        column => column,
    }
}

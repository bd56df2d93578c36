//! Questions as teachers keep them.

use snl_core::{MAX_QUESTIONS, Question};
use snl_files::{Source, questions};

/// Such as "7 × 8? = 56 ~ 54", a line each, and then what is left out. Or else the problems.
pub fn summary(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let line = |it: &Question| {
        let answers = it.answers.iter().map(|it| format!(" = {it}"));
        let wrong = it.wrong.iter().map(|it| format!(" ~ {it}"));
        it.text.clone() + &answers.chain(wrong).collect::<String>()
    };
    match questions::read(Source::new(name, bytes.as_ref())) {
        Ok(found) => {
            let left_out = found.left_out.iter().map(|it| it.cause().to_string());
            found.questions.iter().map(line).chain(left_out).collect::<Vec<_>>().join("\n")
        }
        Err(problems) => format!("refused: {problems}"),
    }
}

const TYPED: &str = "6 × 7? = 42\nLe chien, in English? = dog\nA quarter of 1? = 0.25";
const CHOICE: &str = "Which flies? = Bat ~ Mole ~ Otter";
const SEVERAL: &str = "Which flies? = Bat ~ Mole ~ Otter\nWhich are even? = 4 = 8 ~ 3";

#[rustfmt::skip]
pub const FORMS: &[(&str, &str, &str)] = &[
    ("a.csv", "Question,Answer\n6 × 7?,42\n\"Le chien, in English?\",dog\nA quarter of 1?,0.25\n", TYPED),
    ("a.csv", "Week 3;;\n;;\nNo.;Answer;Question\n1;42;6 × 7?\n2;dog;Le chien, in English?\n;;\n3;0.25;A quarter of 1?", TYPED),
    ("a.csv", "6 × 7?,42\n\"Le chien, in English?\",dog\nA quarter of 1?,0.25\n", TYPED),
    ("a.csv", "6 × 7?;42\nLe chien, in English?;dog\nA quarter of 1?;0.25\n", TYPED),
    ("", "6 × 7?\t42\nLe chien, in English?\tdog\n\nA quarter of 1?\t0.25", TYPED),
    ("", "Term\tDefinition\n6 × 7?\t42\nLe chien, in English?\tdog\nA quarter of 1?\t0.25", TYPED),
    ("", "1.\t6 × 7?\t42\n2.\tLe chien, in English?\tdog\n3.\tA quarter of 1?\t0.25", TYPED),
    ("", "6 × 7? {#42}\n\n// a remark\n::dog::Le chien, in English? {=dog#Yes =%50%hound}\n\nA quarter of 1? {#=0.25:0 =%50%0.3:0.1}", TYPED),
    ("", "1. Name a river.\n2) What did you eat, and why?\n\n1.5 + 1?", "Name a river.\nWhat did you eat, and why?\n1.5 + 1?"),
    ("", "\"Dog\" in French?\tchien\nIs {1, 2} a set?\tyes", "\"Dog\" in French? = chien\nIs {1, 2} a set? = yes"),
    ("", "1\tone\n2\ttwo", "1 = one\n2 = two"),
    ("", "cat\tchat\nfront\tback\ndog\tchien", "cat = chat\nfront = back\ndog = chien"),
    ("", "yes\toui\nquestion\tla question\ndog\tchien", "yes = oui\nquestion = la question\ndog = chien"),
    ("", "Name a pet.\nQuestion\nName a river.", "Name a pet.\nQuestion\nName a river."),
    ("", "chien,dog;chat,cat;rat,rat", "chien = dog\nchat = cat\nrat = rat"),
    ("", "Q: 6 × 7?\nA: 42\n\nQ: Le chien, in English?\nA: dog\nQ: A quarter of 1?\nA: 0.25", TYPED),
    ("", "Which flies?\nA. Mole\nB. Bat\nC. Otter\nANSWER: B. Bat\nExplanation: wings", CHOICE),
    ("", "[html]2<sup>n+1</sup> is even.{T}", "2^(n+1) is even. = True ~ False"),
    ("a.csv", "1,Name a river\n2,Name a pet", "Name a river\nName a pet"),
    ("a.csv", "#,Q,A\n1,Dog?,chien", "Dog? = chien"),
    ("a.csv", "Question,Opt A,Opt B,Opt C,Answer\nWhich flies?,Mole,Bat,Otter,Option B", CHOICE),
    ("", "Name a fruit,please", "Name a fruit,please"),
    ("", "chien,dog\nchat,cat", "chien = dog\nchat = cat"),
    ("a.csv", "Question\n\"Name a river, any river.\"", "Name a river, any river."),
    ("a.csv", "Wrong 1;Question;Correct answer;Wrong 2\nMole;Which flies?;Bat;Otter", CHOICE),
    ("a.csv", "Correct,Option 3,Option 1,Option 2,Question\n2,Otter,Mole,Bat,Which flies?", CHOICE),
    ("", "| Question | Answer | Wrong | Wrong |\n|---|---|---|---|\n| Which flies? | Bat | Mole | Otter |", CHOICE),
    ("", "```\n6 × 7?\t42\nLe chien, in English?\tdog\nA quarter of 1?\t0.25\n```", TYPED),
    ("a.csv", "Question,A,B,C,Answer\nWhich flies?,Mole,Bat,Otter,b", CHOICE),
    ("a.csv", "Question,Option 1,Option 2,Option 3,Answer\nWhich flies?,Mole,Bat,Otter,Bat\n1 + 1?,2,3,1,2", "Which flies? = Bat ~ Mole ~ Otter\n1 + 1? = 2 ~ 3 ~ 1"),
    ("a.csv", "\"Our\nTemplate\",,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\"\n1,Which flies?,Mole,Bat,Otter,20,2\n2,Which are even?,4,3,8,30,\"1,3\"\n3,,,,,,", SEVERAL),
    ("a.tsv", "\tQuestion - max 120 characters\tAnswer 1 - max 75 characters\tAnswer 2 - max 75 characters\tAnswer 3 - max 75 characters\tTime limit (sec) – 5, 10, 20\tCorrect answer(s) - choose at least one\n1\tWhich flies?\tMole\tBat\tOtter\t20\t2\n2\tWhich are even?\t4\t3\t8\t30\t1.3\n3", SEVERAL),
    ("", "Which flies?\nA. Mole\nB) Bat\nC. Otter\nANSWER: B\n2. Which are even?\na) 4\nb) 3\nc) 8\n\nAnswer: A, C", SEVERAL),
    ("", "$CATEGORY: Animals\n\n::one::[html]<p>Which <b>flies</b>?</p>{\n~<p>Mole</p>#No\n=Bat\n~%50%Otter\n####See <img src\\=\"a\">}", CHOICE),
    ("", "Bats fly.{T}\n\nA mole {~flies =digs} all day.\n\nWhy\\: 1 \\= 1? {}\n\n[html]10<sup>2</sup> &gt; 99?{FALSE#a#b}", "Bats fly. = True ~ False\nA mole _____ all day. = digs ~ flies\nWhy: 1 = 1?\n10^2 > 99? = False ~ True"),
];

#[test]
fn every_form_gives_its_questions_however_it_is_saved() {
    for (name, form, wanted) in FORMS {
        for text in [form.to_string(), form.replace('\n', "\r\n"), format!("\u{feff}\n{form}\n\n")]
        {
            let wide: Vec<u8> = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect();
            assert_eq!(summary(name, &text), *wanted, "{text}");
            assert_eq!(summary(name, wide), *wanted, "{text}");
        }
    }
}

#[test]
fn a_windows_code_page_keeps_its_letters() {
    let spanish = b"Pregunta;Respuesta\n\xbfD\xf3nde est\xe1 el ni\xf1o?;Aqu\xed\n";
    assert_eq!(summary("a.csv", spanish), "¿Dónde está el niño? = Aquí");
}

#[test]
fn what_cannot_be_played_is_listed() {
    #[rustfmt::skip]
    let cases = [
        ("Pair them.{=a -> 1 =b -> 2}", "matching"),
        ("Pi?{#3.14:0.01}", "range"),
        ("Small?{#1..5}", "range"),
        ("Both?{~%50%a ~%50%b ~c}", "together"),
        ("None?{~a ~b}", "marked right"),
        ("Any?{=r*n}", "any text"),
        ("[html]This? <img src\\=\"a.png\">{=a}", "picture"),
        ("::intro::Good luck.", "description"),
        ("Twice?{=a ~a}", "both right and wrong"),
    ];
    for (question, reason) in cases {
        let read = summary("", format!("Bats fly.{{T}}\n\n{question}"));
        let (played, left_out) = read.split_once('\n').unwrap();
        assert!(
            played.starts_with("Bats fly.")
                && left_out.contains("is left out")
                && left_out.contains(reason),
            "{read}"
        );
    }
    let read = summary("", "Sum\tAnswer\n2 + 2\t4\nHalf?\t2-Jan");
    assert!(read.starts_with("2 + 2 = 4\n\"Sum Answer\"") && read.contains("\"2-Jan\""), "{read}");
    let read = summary("a.csv", "Question,Answer\nHalf?,2-Jan\n2 + 2?,4\n,5");
    assert!(
        read.starts_with("2 + 2? = 4\n") && read.contains("\"2-Jan\"") && read.contains("no text"),
        "{read}"
    );
}

#[test]
fn what_is_unclear_is_refused() {
    #[rustfmt::skip]
    let cases = [
        ("", "Which?\nA. a\nB. b\nANSWER: E", "ANSWER: E"),
        ("a.csv", "Question,Option 1,Option 2,Option 3,Answer\n2 + 1?,3,4,2,3", "\"3\" or the answer \"2\""),
        ("a.csv", "Question,Option 1,Option 2\nWhich?,a,b", "which choice is right"),
        ("a.csv", "Question,Answer\nCats, or dogs?,dogs", "more columns"),
        ("a.csv", "Question,Odpowiedź\nWhich?,a", "Odpowiedź"),
        ("a.csv", "Question,Answer\n\"Open?,a\nNext?,b", "quote"),
        ("a.csv", "Name a river.\nWhat did you eat, and why?", "which column"),
        ("", "Which?\ta\tb\tc", "which column"),
        ("a.csv", "Question,1,2,3,Correct\nWhich?,a,b,c,2", "column \"1\""),
        ("a.csv", "Question,Answer,Correct\nDog?,chien,TRUE\nDog?,chat,FALSE", "\"Correct\""),
        ("a.csv", "Question,Correct answer,Answer 2,Answer 3\n1 + 1?,2,3,4", "none of the choices"),
        ("a.csv", "question,option0,option1,correct\nDog?,chat,chien,1", "none of the choices"),
        ("a.csv", "Question,A,B,C,Answer\nHalf of 2.4?,3,4,1.20,1.2", "may mean"),
        ("a.csv", "Question\nName a river, any river.", "which column"),
        ("a.csv", "What is 1,000 + 1?\nWhat is 2,000 + 1?", "which column"),
        ("", "Which? A) x B) y\nANSWER: B)", "none of the choices"),
        ("", "Which? {\n=a\n\n~b\n}", "braces"),
        ("", "One?{=a}\nTwo?{=b}", "braces"),
        ("", "Caf\u{fffd}?\tyes", "lost"),
        ("", "\n \n", "no question"),
    ];
    for (name, text, cause) in cases {
        let read = summary(name, text);
        assert!(read.starts_with("refused") && read.contains(cause), "{text}: {read}");
    }
}

#[test]
fn there_is_a_most() {
    for (head, each) in [
        ("", "Why?\tso\n"),
        ("Question,Answer\n", "Why?,so\n"),
        ("", "Why?{=so}\n\n"),
        ("", "Why?\nA. a\nB. b\nANSWER: A\n"),
    ] {
        let read = |count| summary("", head.to_owned() + &each.repeat(count));
        assert_eq!(read(MAX_QUESTIONS).lines().count(), MAX_QUESTIONS);
        assert!(read(MAX_QUESTIONS + 1).contains("too many"));
    }
}

//! Picks, questions, labels and the newer cells, played by keys.

use crossterm::event::KeyCode::{self, *};
use snl_core::{CellKind, Draft, Field, Level, Players, Question};
use snl_files::saved::{DiceSource, Header};
use snl_terminal::local::Saving;
use snl_terminal::screen::{Look, Screen, StartScreen, View};
use snl_terminal::{LocalGame, Session};
use snl_words::Language;

use crate::{BARE, RICH, SIZES, frame};

/// Ann and Bo, who throw real dice, so that a digit is a roll.
fn game(draft: Draft, bots: &[usize], language: Language) -> LocalGame {
    let header = Header {
        setup: draft.check().unwrap(),
        players: Players::named(["Ann", "Bo"]).unwrap(),
        bots: bots.into(),
        level: Level::Perfect,
        dice: DiceSource::Real { seed: 1 },
    };
    LocalGame::new(header, Saving::No, language).unwrap()
}

/// Every cell asks this one question.
fn quiz(text: &str, answers: &[&str], wrong: &[&str]) -> Draft {
    let owned = |texts: &[&str]| texts.iter().map(|&text| text.into()).collect();
    let question = Question { text: text.into(), answers: owned(answers), wrong: owned(wrong) };
    let mut draft = Draft { questions: vec![question], ..Draft::new(30) };
    draft.rules.ask = Some(snl_core::Ask::Always);
    draft
}

/// The screen after `keys`, once nothing moves.
fn after(view: &mut View, keys: &str) -> String {
    let key = |key| match key {
        '\n' => Enter,
        '\t' => Tab,
        '\x1b' => Esc,
        '←' => Left,
        '→' => Right,
        '↓' => Down,
        key => Char(key),
    };
    keys.chars().map(key).for_each(|key: KeyCode| assert!(view.press(key).is_continue()));
    while view.tick(std::time::Duration::from_secs(9)) {}
    frame(view, SIZES[0])
}

#[track_caller]
fn shows(view: &mut View, keys: &str, words: &str) {
    let frame = after(view, keys);
    assert!(frame.contains(words), "no {words:?} in\n{frame}");
}

#[test]
fn an_answer_is_typed_judged_aloud_passed_or_overruled() {
    let mut game = game(quiz("Capital of Ecuador?", &["Quito"], &[]), &[], Language::ENGLISH);
    let view = &mut View::new(&mut game, RICH);
    let asked = after(view, "3 \n");
    assert!(asked.contains("Capital of Ecuador?") && !asked.contains("Quito"), "{asked}");
    shows(view, "quito.\n", "Right! The answer is Quito. Ann rolls 3");
    shows(view, "4Lima←", "Lima_");
    shows(view, "\n", "Wrong. The answer is Quito. Bo rolls 4");
    shows(view, "o", "Overruled: Bo rolls 4");
    shows(view, "1↓", "The answer is Quito.");
    shows(view, "→1\t", "Wrong. The answer is Quito. Bo rolls 1");
    shows(view, "ur", "Redone: Bo rolls 1");
    shows(view, "e", "End the game now?");
    shows(view, "y", "Bo answered 1 of 2 questions rightly.");
    shows(view, "", "Missed: Capital of Ecuador? (Quito)");
    shows(view, "u", "The game goes on.");
    assert_eq!(game.game().position().cells()[..], [4, 4]);
}

#[test]
fn a_choice_is_made_by_its_key_and_never_by_a_held_enter() {
    let mut game = game(quiz("7 × 8?", &["56"], &["54", "5"]), &[], Language::ENGLISH);
    let view = &mut View::new(&mut game, BARE);
    let asked = after(view, "3\n\n  ");
    let key = ('a'..='c').find(|key| asked.contains(&format!(" {key}   56 "))).expect(&asked);
    shows(view, &key.to_string(), "Right!");
    // A number is the answer itself, and never the number of a choice.
    shows(view, "35", "Question for Bo");
    shows(view, "6\n", "Right! The answer is 56. Bo");
    shows(view, "3\x1b", "Esc  question");
    shows(view, "u", "Undone: Ann rolls 3");
}

#[test]
fn a_choice_that_is_typed_out_is_never_taken_for_commands_or_marks() {
    let words = ["red", "yellow", "navy", "quince", "umber", "Apollo 1"];
    for choices in [&words[..], &["7 cm", "2 am", "both"], &["-1", "-2", "-3"]] {
        for (index, typed) in choices.iter().enumerate() {
            let draft = quiz("Which?", &choices[..1], &choices[1..]);
            let mut game = game(draft, &[], Language::ENGLISH);
            let view = &mut View::new(&mut game, BARE);
            shows(view, &format!("3{}←→", typed.to_uppercase()), "Question for Ann");
            shows(view, "\n", if index == 0 { "Right!" } else { "Wrong." });
        }
    }
}

#[test]
fn enter_after_a_choice_by_its_key_leaves_the_verdict_showing() {
    let mut game = game(quiz("Colour?", &["red"], &["blue"]), &[1], Language::ENGLISH);
    let view = &mut View::new(&mut game, BARE);
    [Char('3'), Char('1'), Enter].into_iter().for_each(|key| _ = view.press(key));
    let frame = frame(view, SIZES[0]);
    assert!(frame.contains("The answer is red."), "{frame}");
    assert_eq!(game.game().throws().len(), 1);
}

#[test]
fn what_is_typed_or_revealed_shows_below_a_question_that_fills_the_window() {
    let mut game = game(quiz(&"Why so? ".repeat(60), &["Thus"], &[]), &[], Language::ENGLISH);
    let view = &mut View::new(&mut game, BARE);
    for (keys, words) in [("3because", "because_"), ("↓", "The answer is Thus.")] {
        after(view, keys);
        let frame = frame(view, (50, 16));
        assert!(frame.contains(words), "{frame}");
    }
}

#[test]
fn a_long_sentence_is_told_whole_beside_the_tokens_on_the_start() {
    let mut game = game(quiz("Capital?", &["Sri Jayawardenepura"], &[]), &[], Language::ENGLISH);
    let view = &mut View::new(&mut game, BARE);
    shows(view, "3\t", "(B)   Wrong. The answer is Sri");
    shows(view, "", "goes back to 0.");
}

#[test]
fn a_game_cannot_be_ended_before_undo_could_bring_it_back() {
    let mut game = game(Draft::new(30), &[], Language::ENGLISH);
    let view = &mut View::new(&mut game, BARE);
    shows(view, "ey", "Ann, what did you throw?");
    shows(view, "3eyu", "The game goes on.");
}

#[test]
fn a_persons_label_stays_while_the_computer_rolls() {
    let label = |cell| (cell, if cell == 3 { "Unforgettable?" } else { "Next" }.into());
    let draft = Draft { labels: (1..100).map(label).collect(), ..Draft::new(100) };
    let mut game = game(draft, &[1], Language::ENGLISH);
    shows(&mut View::new(&mut game, BARE), "3", "Unforgettable?");
    assert_eq!(game.game().throws().len(), 2);
}

#[test]
fn no_language_has_words_cut_off_or_two_full_stops_in_the_usual_window() {
    for language in Language::all() {
        let look = Look { language, ..RICH };
        let mut start = StartScreen::new(look, true);
        let mut game = game(quiz("7 × 8?", &["56"], &[]), &[], language);
        let view = &mut View::new(&mut game, look);
        let mut frames = Vec::from(["", "?", " 3", "←", "e", "y"].map(|keys| after(view, keys)));
        assert!(frames[2].lines().last().unwrap().contains("Tab"), "{}", frames[2]);
        for _ in 0..20 {
            frames.push(frame(&mut start, SIZES[0]));
            _ = start.press(Down);
        }
        for frame in frames {
            assert!(["…", "..", "।।"].iter().all(|it| !frame.contains(it)), "{frame}");
        }
    }
}

#[test]
fn a_verdict_can_be_overruled_after_the_computer_has_rolled() {
    let mut game = game(quiz("Colour?", &["grey"], &[]), &[1], Language::ENGLISH);
    shows(&mut View::new(&mut game, RICH), "3gray\no", "Ann, what did you throw?");
    let verdicts = game.game().history().map(|roll| (roll.seat, roll.answer() == Some(true)));
    assert_eq!(verdicts.filter(|(seat, _)| *seat == 0).collect::<Vec<_>>(), [(0, true)]);
    assert_eq!(game.game().throws().len(), 2);
}

#[test]
fn a_pick_shows_where_each_die_leads_and_has_a_hint() {
    let mut draft = Draft::new(30).ladder(2, 25).dice(2, 6);
    draft.rules.pick_die = true;
    let mut game = game(draft, &[], Language::ENGLISH);
    let view = &mut View::new(&mut game, RICH);
    shows(view, "52", "5  0→5     2  0→2 ↑25");
    shows(view, " 4h", "Pick the 2: on average it saves");
    shows(view, "2", "picks the 2, 0 to 2, climbs a ladder to 25");
}

#[test]
fn every_kind_of_cell_has_its_sign_on_the_board_and_in_the_help() {
    for kind in CellKind::all().into_iter().filter(|kind| kind.field != Field::End) {
        let mut draft = Draft::new(30);
        draft.add(kind.on(9, if kind.field == Field::Steps { -2 } else { 0 }));
        for (look, sign) in [(RICH, kind.sign.symbol), (BARE, kind.sign.letter)] {
            let mut game = game(draft.clone(), &[], Language::ENGLISH);
            let view = &mut View::new(&mut game, look);
            let board = after(view, "");
            let rows = board.lines().skip(1).take(20).map(|line| line.chars().take(60));
            let marked = format!(" {sign}{}", if kind.field == Field::Steps { "-2" } else { " " });
            assert!(rows.flatten().collect::<String>().contains(&marked), "{marked} in\n{board}");
            shows(view, "?", &format!(" {sign}  {:.20}", kind.rule()));
        }
    }
}

#[test]
fn labels_in_any_script_keep_the_columns_and_hide_no_token() {
    let words = ["el gato 🐈", "साँप सीढ़ी", "蛇梯棋蛇梯棋", "a\u{1b}[2Jb\u{9b}c\u{202e}d"];
    let labels = (1..100).map(|cell| (cell, words[cell as usize % 4].into())).collect();
    let mut game = game(Draft { labels, ..Draft::new(100) }, &[], Language::ENGLISH);
    let view = &mut View::new(&mut game, BARE);
    for (keys, label) in [("2", "蛇梯棋蛇梯棋"), ("4", "el gato 🐈"), ("1", "[2J")] {
        let frame = after(view, keys);
        assert!(frame.lines().nth(20).unwrap().contains("(A)") && frame.contains(label), "{frame}");
        assert!(!frame.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{frame}");
        assert!(frame.lines().nth(19).unwrap().starts_with("1     2     3     4 "), "{frame}");
    }
}

#[test]
fn every_language_fits_the_smallest_window_and_the_usual_one() {
    for language in Language::all() {
        let look = Look { language, ..RICH };
        let mut game = game(quiz("7 × 8?", &["56"], &["54"]), &[], language);
        let (mut view, mut start) = (View::new(&mut game, look), StartScreen::new(look, true));
        for keys in ["", "?", " 3", "\t", "e", "y"] {
            after(&mut view, keys);
            (0..4).for_each(|_| _ = start.press(Down));
            for size in [(50, 16), SIZES[0]] {
                for frame in [frame(&mut view, size), frame(&mut start, size)] {
                    assert!(!frame.contains("term-") && !frame.contains('\u{2068}'), "{frame}");
                    assert!(!frame.lines().last().unwrap().is_empty(), "{frame}");
                }
            }
        }
    }
}

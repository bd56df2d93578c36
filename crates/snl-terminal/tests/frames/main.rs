//! What the full screen draws.

mod decisions;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};
use snl_core::{Draft, Game, Players, Rigged, Seeded};
use snl_terminal::screen::{Look, Screen, StartScreen, View};
use snl_terminal::{Quiz, Replay};
use snl_words::Language;
use unicode_width::UnicodeWidthStr;

const RICH: Look = Look { colour: true, ascii: false, language: Language::ENGLISH };
const BARE: Look = Look { colour: false, ascii: true, language: Language::ENGLISH };
const SIZES: [(u16, u16); 3] = [(80, 24), (110, 34), (160, 48)];

fn frame(screen: &mut impl Screen, (width, height): (u16, u16)) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    screen.draw(&mut buffer);
    let line = |cells: &[ratatui::buffer::Cell]| {
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            // A wide character covers the next cell.
            line += if line.width() > column { "" } else { cell.symbol() };
        }
        line.trim_end().to_owned() + "\n"
    };
    buffer.content.chunks(width.max(1).into()).map(line).collect()
}

fn played(draft: Draft, names: &[&str], rolls: usize) -> Replay {
    let players = Players::named(names.iter().copied()).unwrap();
    let mut game = Game::new(draft.check().unwrap(), players, Seeded::new(3)).unwrap();
    while game.throws().len() < rolls && game.roll().is_ok() {}
    Replay::new(game, Quiz::Deck, Language::ENGLISH)
}

fn rigged(draft: Draft, players: usize, faces: &[u8]) -> Replay {
    let (players, dice) = (Players::numbered(players).unwrap(), Rigged::new(faces.to_vec()));
    let mut game = Game::new(draft.check().unwrap(), players, dice).unwrap();
    while game.roll().is_ok() {}
    Replay::new(game, Quiz::Deck, Language::ENGLISH)
}

fn at_end(replay: &mut Replay, look: Look) -> View<'_> {
    let mut view = View::new(replay, look);
    let _ = view.press(KeyCode::End);
    view
}

fn form(look: Look) -> StartScreen {
    StartScreen::new(look, true)
}

#[test]
fn each_screen_at_three_sizes() {
    for size in SIZES {
        let name = |screen| format!("{screen}_{}x{}", size.0, size.1);
        insta::assert_snapshot!(name("start"), frame(&mut form(RICH), size));
        for (screen, rolls) in [("game", 10), ("end", 1000)] {
            let mut replay = played(Draft::classic(), &["Ann", "Bo", "Cy"], rolls);
            insta::assert_snapshot!(name(screen), frame(&mut at_end(&mut replay, RICH), size));
        }
    }
}

#[test]
fn ascii_without_colour() {
    let mut replay = played(Draft::built_in("powers").unwrap(), &["Ann", "Bo"], 30);
    insta::assert_snapshot!(frame(&mut at_end(&mut replay, BARE), SIZES[0]));
}

#[test]
fn every_number_shows_at_80_by_24_whatever_the_names() {
    for names in [["Ann", "Bo"], ["美咲美咲美咲美咲美咲美咲美咲", "שרה"], ["👩‍👩‍👧", "مريم"]]
    {
        let mut replay = played(Draft::classic(), &names, 9);
        let frame = frame(&mut at_end(&mut replay, RICH), SIZES[0]);
        let lines: Vec<Vec<char>> = frame.lines().map(|line| line.chars().collect()).collect();
        for cell in 1..=100 {
            let (row, step) = ((cell - 1) / 10, (cell - 1) % 10);
            let column = 6 * if row % 2 == 0 { step } else { 9 - step };
            let shown: String = lines[19 - 2 * row][column..].iter().collect();
            assert!(shown.starts_with(&cell.to_string()), "{cell} in\n{frame}");
        }
        assert!(frame.lines().all(|line| line.width() <= 80) && frame.contains("quit"), "{frame}");
    }
}

#[test]
fn the_results_give_a_long_name_the_room_that_there_is() {
    let mut replay = played(Draft::classic(), &["Ann", "Computadora 2"], 1000);
    let frame = frame(&mut at_end(&mut replay, RICH), SIZES[0]);
    assert!(!frame.contains('…'), "{frame}");
}

#[test]
fn eight_tokens_on_one_cell_all_show() {
    for size in SIZES {
        let mut replay = rigged(Draft::new(100), 8, &[5; 8]);
        let frame = frame(&mut at_end(&mut replay, BARE), size);
        let board = frame.trim_start().lines().skip(1).flat_map(|line| line.chars().take(60));
        let tokens = board.filter(|sign| "@$%&WXYZ".contains(*sign));
        assert_eq!(tokens.count(), 8, "{frame}");
    }
}

#[test]
fn a_token_hops_cell_by_cell_and_then_climbs() {
    let mut replay = rigged(Draft::new(100).ladder(4, 44), 1, &[4]);
    let (mut view, mut spots) = (View::new(&mut replay, BARE), Vec::new());
    let _ = view.press(KeyCode::Right);
    while view.tick(Duration::from_millis(10)) {
        let frame = frame(&mut view, SIZES[0]);
        let mut board = frame.lines().enumerate().take(21).skip(1);
        spots.extend(
            board.find_map(|(y, line)| Some((line.get(..60).unwrap_or(line).find("(P)")? / 6, y))),
        );
    }
    spots.dedup();
    let on_the_first_row: Vec<_> = spots.iter().filter(|it| it.1 == 20).map(|it| it.0).collect();
    assert_eq!(on_the_first_row, [0, 1, 2, 3]);
    let climb: Vec<_> = (12..=20).rev().map(|line| (3, line)).collect();
    assert!(spots.windows(climb.len()).any(|part| part == climb), "{spots:?}");
    assert_eq!(spots.last(), climb.last());
}

#[test]
fn a_large_board_scrolls_with_the_mover() {
    let mut replay = rigged(Draft::new(10_000).ladder(2, 7654), 1, &[2]);
    assert!(!frame(&mut View::new(&mut replay, BARE), SIZES[0]).contains("7655"));
    assert!(frame(&mut at_end(&mut replay, BARE), SIZES[0]).contains("7655"));
}

#[test]
fn no_window_is_too_odd_to_draw_in() {
    let names = ["Ann", "美咲美咲美咲美咲", "C", "D", "E", "F", "G", "H"];
    let drafts = [
        Draft::new(2),
        Draft::classic().dice(4, 6),
        Draft { columns: Some(1), ..Draft::classic().dice(1, 100) },
        Draft::new(10_000).snake(9999, 1).ladder(2, 9000),
    ];
    let widths = [0, 1, 49, 50, 51, 79, 255];
    let sizes = widths.into_iter().flat_map(|width| [0, 15, 16, 17, 70].map(|it| (width, it)));
    for (size, look) in sizes.zip([RICH, BARE].into_iter().cycle()) {
        let fits = |frame: String| frame.contains("quit") == (size.0 >= 50 && size.1 >= 16);
        assert!(fits(frame(&mut form(look), size)));
        for (draft, rolls) in drafts.iter().zip([99, 5, 5000, 40]) {
            let mut replay = played(draft.clone(), &names, rolls);
            let mut view = at_end(&mut replay, look);
            assert!(fits(frame(&mut view, size)));
            let _ = view.press(KeyCode::Char('?'));
            assert!(fits(frame(&mut view, size)));
        }
    }
}

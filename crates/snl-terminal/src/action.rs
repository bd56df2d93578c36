//! All that people can ask of a game, each with its keys, its command and its words.

use crossterm::event::KeyCode::{self, *};
use snl_core::Throw;
use snl_words::{Message, message};

/// Something that a [`Session`](crate::Session) may offer. Of two that share a key, the earlier
/// has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Action {
    /// Agree to a request to undo.
    Agree,
    /// Close such a request.
    Refuse,
    /// Throw the game's dice.
    Roll,
    /// Give the faces of real dice.
    Throw,
    /// Choose the die to move by.
    Pick,
    /// Choose or type an answer.
    Answer,
    /// Judge a spoken answer right.
    Right,
    /// Judge it wrong.
    Wrong,
    /// Give no answer, which is a wrong one.
    Pass,
    /// Reverse the last verdict.
    Overrule,
    /// Take back a roll, or ask to.
    Undo,
    /// Play an undone roll again.
    Redo,
    /// End the game now, with places by cell.
    End,
    /// Play again with the same people.
    Rematch,
    /// Leave the lobby and begin.
    Start,
    /// Seat a computer in the lobby.
    AddComputer,
    /// Give one's seat to the computer, or take it back.
    StandIn,
    /// Let the computer play for whoever holds the game up.
    MoveOn,
    /// Step a replay forwards.
    Forward,
    /// Step a replay backwards.
    Back,
    /// Go to a replay's beginning.
    First,
    /// Go to a replay's end.
    Last,
    /// Let a replay run, or pause it.
    Run,
}

/// An [`Action`] with all that it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// One that needs nothing more.
    Do(Action),
    /// The faces of real dice.
    Throw(Throw),
    /// The die to move by, from 0.
    Pick(usize),
    /// An answer, typed or chosen.
    Answer(String),
    /// An entry of the cue's [`more`](crate::Cue::more).
    More(usize),
}

/// How an action is asked for, and what it is called.
pub(crate) struct Binding {
    /// On the full screen. The first is the one that is shown.
    pub keys: &'static [KeyCode],
    /// In plain lines, in every language. The label does as well.
    pub commands: &'static [&'static str],
    /// A word or two, with a sentence as the attribute `help`.
    pub label: Message,
}

impl Action {
    pub(crate) fn binding(self) -> Binding {
        let (keys, commands, label): (&[_], &[_], _) = match self {
            Self::Roll => (&[Char(' '), Enter], &["", "roll"], message!("term-roll")),
            Self::Throw => (&[], &[], message!("term-throw")),
            Self::Pick => (&[], &[], message!("term-pick")),
            Self::Answer => (&[], &[], message!("term-answer")),
            Self::Right => (&[Right, Char('y')], &["right", "y", "yes"], message!("term-right")),
            Self::Wrong => (&[Left, Char('n')], &["wrong", "n", "no"], message!("term-wrong")),
            Self::Pass => (&[Tab], &["pass"], message!("term-pass")),
            Self::Overrule => (&[Char('o')], &["overrule", "o"], message!("term-overrule")),
            Self::Undo => (&[Char('u')], &["undo", "u"], message!("term-undo")),
            Self::Redo => (&[Char('r')], &["redo", "r"], message!("term-redo")),
            Self::End => (&[Char('e')], &["end"], message!("term-end")),
            Self::Rematch => (&[Char('n')], &["rematch"], message!("term-rematch")),
            Self::Agree => (&[Char('y')], &["yes", "y"], message!("term-yes")),
            Self::Refuse => (&[Char('n')], &["no", "n"], message!("term-no")),
            Self::Start => (&[Char('s')], &["start", "s"], message!("term-start")),
            Self::AddComputer => (&[Char('a')], &["add", "a"], message!("term-add-computer")),
            Self::StandIn => (&[Char('c')], &["computer", "c"], message!("term-stand-in")),
            Self::MoveOn => (&[Char('m')], &["move on", "m"], message!("term-move-on")),
            Self::Forward => (&[Right, Char(' '), Enter, Char('r')], &[], message!("term-forward")),
            Self::Back => (&[Left, Backspace, Char('u')], &[], message!("term-back")),
            Self::First => (&[Home], &[], message!("term-first")),
            Self::Last => (&[End], &[], message!("term-last")),
            Self::Run => (&[Char('p')], &[], message!("term-run")),
        };
        Binding { keys, commands, label }
    }

    /// Whether it plays a part of a roll.
    pub(crate) fn is_move(self) -> bool {
        use Action::*;
        matches!(self, Roll | Throw | Pick | Answer | Right | Wrong | Pass)
    }
}

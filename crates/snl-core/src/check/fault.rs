//! What is wrong with a set-up or its players, and how to mend it.

use std::{fmt, ops::Deref};

use snl_words::{List, Message, message};

use crate::{Cell, DiceShape, Face};

/// The part of a [`Draft`](crate::Draft) or of the players that a fault is about.
///
/// An index counts entries of the draft's list, so that a reader of files can point at the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// An entry of the list with this key in a board file, such as `"snakes"`.
    Item(&'static str, usize),
    /// An entry of `custom`.
    Custom(usize),
    /// The label on this cell.
    Label(i64),
    /// An entry of `questions`.
    Question(usize),
    /// A single value, by its key in a board file: `"cells"`, `"extra-roll"` and so on.
    Key(&'static str),
    /// The players.
    Players,
    /// Board, dice and rules taken together.
    Whole,
}

snl_words::messages! {
    /// What is wrong. Each has a message, whose attribute `fix` says how to mend it.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[allow(missing_docs, reason = "each variant's message says what it means")]
    #[non_exhaustive]
    pub enum Problem {
        Title { most: usize } = "fault-title",
        Cells { cells: i64, most: Cell } = "fault-cells",
        Columns { cells: Cell, columns: i64 } = "fault-columns",
        OwnCell { kind: Message, from: i64, to: i64 } = "fault-own-cell",
        SnakeUp { from: i64, to: i64 } = "fault-snake-up",
        LadderDown { from: i64, to: i64 } = "fault-ladder-down",
        EndsBelow { kind: Message, from: i64, to: i64, lowest: i64, cells: i64 } = "fault-ends-below",
        EndsBeyond { kind: Message, from: i64, to: i64, lowest: i64, cells: i64 } = "fault-ends-beyond",
        LiesBelow { kind: Message, cell: i64, highest: i64 } = "fault-lies-below",
        LiesBeyond { kind: Message, cell: i64, highest: i64 } = "fault-lies-beyond",
        LiesOnLast { kind: Message, cell: i64, highest: i64 } = "fault-lies-on-last",
        TwoAlike { kind: Message, cell: i64 } = "fault-two-alike",
        TwoThings { kind: Message, other: Message, cell: i64 } = "fault-two-things",
        Loop { cells: List } = "fault-loop",
        LoopThrough { cell: Cell } = "fault-loop-through",
        DoublesWithOneDie = "fault-doubles",
        PickWithOneDie = "fault-pick-die",
        NoSix { dice: DiceShape } = "fault-six",
        ThirdExtraAlone { value: String } = "fault-third-extra",
        Start { cell: Cell } = "fault-start",
        Dice { dice: DiceShape, count: u8, faces: Face, throws: u32 } = "fault-dice",
        Enter { face: Face, dice: DiceShape, faces: u32 } = "fault-enter",
        WeightCount { count: usize, dice: DiceShape, faces: u32 } = "fault-weight-count",
        Weight { weight: String } = "fault-weight",
        WeightsZero = "fault-weights-zero",
        Skill { skill: String } = "fault-skill",
        Language { code: String } = "fault-language",
        LabelOff { cell: i64, cells: i64 } = "fault-label-off",
        LabelLong { cell: i64, most: usize } = "fault-label-long",
        ManyQuestions { count: usize, most: usize } = "fault-questions-many",
        QuestionEmpty { number: usize } = "fault-question-empty",
        QuestionLong { number: usize, text: usize, answer: usize, answers: usize } = "fault-question-long",
        NoRightAnswer { number: usize } = "fault-question-no-right",
        RightAndWrong { number: usize, answer: String } = "fault-question-both",
        TooLarge { states: usize, transitions: usize } = "fault-too-large",
        DeadEnd { count: usize, cells: List } = "fault-dead-end",
        DeadEndWhenRight { count: usize, cells: List } = "fault-dead-end-when-right",
        Position { cell: Cell, lowest: Cell, highest: Cell } = "fault-position",
        PositionSeats { cells: usize, players: usize } = "fault-position-seats",
        Snapshot = "fault-snapshot",
        NoPlayers { most: usize } = "fault-no-players",
        ManyPlayers { most: usize } = "fault-many-players",
        NameLong { number: usize, most: usize } = "fault-name-long",
        NameControl { name: String } = "fault-name-control",
        NameEmpty { number: usize } = "fault-name-empty",
        NameTaken { name: String } = "fault-name-taken",
        ColourTaken { colour: Message } = "fault-colour-taken",
    }
}

/// One reason why a game cannot be built.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where it lies.
    pub subject: Subject,
    /// What is wrong.
    pub problem: Problem,
    cell: Option<i64>,
}

impl Fault {
    /// The cell to point at, if it is about one. That may be off the board.
    pub fn cell(&self) -> Option<i64> {
        self.cell
    }

    /// What is wrong, naming the cell or option.
    pub fn cause(&self) -> Message {
        self.problem.message()
    }

    /// How to mend it.
    pub fn fix(&self) -> Message {
        self.cause().attribute("fix")
    }

    /// Both, on one line.
    pub fn message(&self) -> Message {
        message!("fault", cause = self.cause(), fix = self.fix())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Every fault found. It derefs to a slice and displays one fault a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(Vec<Fault>);

impl Faults {
    pub(crate) fn one(subject: Subject, problem: Problem) -> Self {
        Self(vec![Fault { subject, problem, cell: None }])
    }

    pub(crate) fn add(&mut self, subject: Subject, problem: Problem) {
        self.0.push(Fault { subject, problem, cell: None });
    }

    pub(crate) fn add_on(&mut self, cell: i64, subject: Subject, problem: Problem) {
        self.0.push(Fault { subject, problem, cell: Some(cell) });
    }

    /// `value`, unless there is a fault.
    pub(crate) fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl Deref for Faults {
    type Target = [Fault];

    fn deref(&self) -> &[Fault] {
        &self.0
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Faults {}

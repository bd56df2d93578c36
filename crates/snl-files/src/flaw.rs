//! All that a reader can find wrong with a file.

use snl_words::Message;

snl_words::messages! {
    /// What is not understood, or is passed over. Each has a message, whose attribute `fix` says
    /// how to mend it. The file's own words in it are short and printable.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[allow(missing_docs, reason = "each variant's message says what it means")]
    #[non_exhaustive]
    pub enum Flaw {
        // Any file
        TooLarge { most: usize } = "file-too-large",
        Unpacked { most: usize } = "file-unpacked",
        TooManySheets { most: usize } = "file-too-many-sheets",
        NotText = "file-not-text",
        OtherFormat { format: String } = "file-other-format",
        Syntax { format: String, cause: String } = "file-syntax",
        TooDeep { most: usize } = "file-too-deep",
        OpenQuote = "file-open-quote",
        LostLetters = "file-lost-letters",
        // A board
        NoBoard = "file-no-board",
        TooManyLines { most: usize } = "file-too-many-lines",
NotUnderstood { text: String } = "file-not-understood",
        BecameDate { text: String } = "file-became-date",
        MaybeComment { text: String } = "file-maybe-comment",
        UnknownKind { kind: String } = "file-unknown-kind",
        WrongShape { kind: Message, cell: i64 } = "file-wrong-shape",
        SnakeOrLadder = "file-snake-or-ladder",
        MoveOrJump { cell: i64, number: i64 } = "file-move-or-jump",
        LabelOrAction { text: String } = "file-label-or-action",
        JumpOrSize { text: String, cells: i64 } = "file-jump-or-size",
        LoneNumber { number: i64, listed: usize } = "file-lone-number",
        LoneSize { cells: i64 } = "file-lone-size",
        CountDisagrees { text: String, count: i64, listed: usize } = "file-count-disagrees",
        BareCell { cell: i64 } = "file-bare-cell",
        UnknownKey { key: String } = "file-unknown-key",
        IgnoredKey { key: String } = "file-ignored-key",
        Misspelt { key: String, known: String } = "file-misspelt",
        NotARule { key: String, rules: String } = "file-not-a-rule",
        AboveRules { key: String } = "file-above-rules",
        QuestionKey { key: String } = "file-question-key",
        UnknownHeader { text: String } = "file-unknown-header",
        UnknownColumn { column: String } = "file-unknown-column",
        IgnoredColumn { column: String } = "file-ignored-column",
        IgnoredLine { text: String } = "file-ignored-line",
        NoSuchBoard { name: String } = "file-no-such-board",
        NothingToRemove { cell: String } = "file-nothing-to-remove",
        NotOneValue { key: String } = "file-not-one-value",
        BadValue { key: &'static str, text: String, fix: Message } = "file-bad-value",
        GivenTwice { key: String, line: usize } = "file-given-twice",
        RowsAlone { rows: i64 } = "file-rows-alone",
        RowsDisagree { rows: i64, columns: i64, cells: i64 } = "file-rows-disagree",
        SizeIsSide { side: i64, cells: i64, highest: i64 } = "file-size-is-side",
        MaybeSize { text: String, cells: i64 } = "file-maybe-size",
        // Labels
        NoLabels = "file-no-labels",
        BadLabel { text: String } = "file-bad-label",
        TwoLabels { cell: i64 } = "file-two-labels",
        TooManyLabels { most: usize } = "file-too-many-labels",
        // Questions that stop a file from being read
        NoQuestions = "file-no-questions",
        TooManyQuestions { most: usize } = "file-too-many-questions",
        QuestionsInBoard = "file-questions-in-board",
        NeedsHeader = "file-needs-header",
        QuestionColumn { column: String } = "file-question-column",
        NoKeyColumn = "file-no-key-column",
        ExtraField { question: String } = "file-extra-field",
        NoSuchChoice { question: String, key: String } = "file-no-such-choice",
        TwoKeys { question: String, key: String, one: String, other: String } = "file-two-keys",
        Braces { question: String } = "file-braces",
        // Questions that are left out, while the others are read
        NoText = "file-no-text",
        LongQuestion { question: String, text: usize, answer: usize, answers: usize } = "file-long-question",
        NoRightAnswer { question: String } = "file-no-right-answer",
        RightAndWrong { question: String, answer: String } = "file-right-and-wrong",
        SpoiltCell { question: String, text: String } = "file-spoilt-cell",
        Matching { question: String } = "file-matching",
        Range { question: String } = "file-range",
        SeveralAtOnce { question: String } = "file-several-at-once",
        Wildcard { question: String } = "file-wildcard",
        Picture { question: String } = "file-picture",
        Description { question: String } = "file-description",
        Unplayable { question: String, kind: String } = "file-unplayable",
        TitleLeftOut { text: String } = "file-title-left-out",
        ColumnLeftOut { column: String } = "file-column-left-out",
        SheetLeftOut = "file-sheet-left-out",
    }
}

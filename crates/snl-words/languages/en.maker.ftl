## The board maker: where it starts

maker-title = Make a board
maker-lead = Put your own words or questions on a game that fits your lesson.
maker-missing = That board is not kept in this browser. To move a board between devices, use Share.
maker-start-order = Start from your lesson
maker-name = Title
# The title of a board that has none.
maker-untitled = My board
maker-order-list = Paste your words or questions, one on each line (optional)
# An example in an empty box. Use three simple words of your language.
maker-list-example =
    cat 🐈
    dog 🐕
    fish 🐟
maker-use = What to do with the list
maker-use-labels = Write it on the cells
maker-use-asked = Write it on the cells, and ask about each one
maker-use-questions = Ask these questions on snakes and ladders
maker-use-quiz = Ask these questions on every cell
maker-minutes = Minutes
maker-teams = Teams
# How long one team's turn takes.
maker-pace = Time for a turn
maker-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
# How often the teams answer rightly. A percentage follows.
maker-skill = Right answers
maker-cells = Cells
maker-columns = Cells in a row
# In a number's box that may be left empty.
maker-automatic = Automatic
maker-number-range = Type a whole number from { $least } to { $most }.
maker-list-too-long = The list needs { $words } cells. Ask for more than { $cells }, or leave Cells empty.
maker-repeated = The board has more cells than your list has lines, so the list is repeated.
maker-make = Make my board
maker-working = Working…
maker-start-ready = Start from a ready-made board
maker-open-file = Open a board file
maker-size-assumed = { $count ->
    [one] The file gives no size, so the board has { $count } cell. You can change that under Game.
   *[other] The file gives no size, so the board has { $count } cells. You can change that under Game.
}
maker-my-boards = My boards
maker-my-boards-help = These are kept in this browser only. To keep one for good, open it and use Share.
# $date is when it was last changed.
maker-board-about = { $cells ->
    [one] { $cells } cell · { $date }
   *[other] { $cells } cells · { $date }
}
maker-remove-board = Remove { $name }
maker-board-removed = { $name } was removed.
maker-put-back = Put it back

## A board in a link

maker-link-broken = This link does not open
maker-link-broken-help = Part of the link is missing or has been changed. Copy the whole link again, or ask for the board as a file.
maker-edit-copy = Edit a copy

## The editor

maker-undo = Undo
maker-redo = Redo
# A button.
maker-share = Share
# A button.
maker-print = Print
# A button.
maker-play = Play
maker-close = Close
maker-mend-first = This board cannot be played yet. Mend what is marked in red first.
maker-not-kept = This browser cannot keep your board, because its storage is full or blocked. Use Share to save it as a file before you leave.
maker-other-tab = This board was changed in another tab, and shows that change. Undo brings back your version.
maker-other-tab-replaced = This board was also changed in another tab. Undo brings back that version.
maker-board = The board
maker-keys = Arrow keys move over the board. Space picks up an end, or starts a new snake or ladder, and puts it down. Enter edits the label. Delete takes away what lies on the cell.
maker-carrying = Picked up. Move with the arrow keys. Space puts it down, and Escape puts it back.
maker-cell = Cell { $cell }
# $kind is "snake", "ladder" or the like.
maker-jump = { $kind } from { $from } to { $to }
# The four tabs share a phone's width: keep them short.
maker-tab-cell = Cell
maker-tab-labels = Words
maker-tab-questions = Questions
maker-tab-settings = Game

## Its figures

maker-figures = Length and chances
maker-about = { $minutes ->
    [one] About { $minutes } minute
   *[other] About { $minutes } minutes
}
# What the last change did. $minutes has a sign: "+1.5". Keep it short.
maker-change = { $minutes } min
maker-spread = { $longest ->
    [one] 8 games in 10 take { $shortest } to { $longest } minute.
   *[other] 8 games in 10 take { $shortest } to { $longest } minutes.
}
# Before each team's counter and percentage.
maker-chances = Chance to win
maker-no-figures = The game's length is shown here once the board has no faults.
# A button that moves snakes and ladders until the game takes that long.
maker-fit = { $minutes ->
    [one] Fit to { $minutes } minute
   *[other] Fit to { $minutes } minutes
}
maker-fit-kept = { $count ->
    [one] The snake or ladder with a pin stayed where you put it.
   *[other] The { $count } snakes and ladders with pins stayed where you put them.
}
maker-fit-overtaken = The board changed while it was being fitted. Try again.
maker-heat = Heat map
# The two ends of the heat map's scale.
maker-heat-cold = Seldom visited
maker-heat-hot = Often visited
maker-effects = What each snake and ladder does
maker-effects-help = The number on a snake or ladder is how many turns it adds to one team's game, or saves.
# $turns has a sign: "−2.4".
maker-turns = Turns: { $turns }
maker-needed = Needed to finish

## Faults

# A button that leads to a fault's place.
maker-show = Show
maker-remove = Remove
maker-more-faults = { $count ->
    [one] There is { $count } more fault.
   *[other] There are { $count } more faults.
}
maker-small-labels = { $count ->
    [one] The label on cell { $cells } will print too small to read. Shorten it, or print on larger paper or as a poster.
   *[other] The labels on cells { $cells } will print too small to read. Shorten them, or print on larger paper or as a poster.
}
maker-many-small-labels = { $count ->
    [one] { $count } label will print too small to read. Shorten it, or print on larger paper or as a poster.
   *[other] { $count } labels will print too small to read. Shorten them, or print on larger paper or as a poster.
}
maker-label-small = This label will print too small to read.

## A cell

maker-cell-help = Tap a cell to write on it or to put something there. Drag a snake or a ladder by either end.
maker-label = Label of cell { $cell }
maker-emoji = Add an emoji
maker-kinds = What lies on this cell
maker-nothing = Nothing
maker-from = From cell
maker-to = To cell
maker-pinned = Keep it here when fitting

## Words

maker-labels-list = One line for each cell, from cell 1
maker-repeat = Repeat the list to fill the board
maker-fill = Fill the cells
maker-from-file = From a file
maker-clear-labels = Remove all labels
maker-filled = { $count ->
    [one] { $count } cell has a label.
   *[other] { $count } cells have labels.
}
maker-grown = { $count ->
    [one] The board has grown to { $count } cell, to hold the whole list.
   *[other] The board has grown to { $count } cells, to hold the whole list.
}

## Questions

maker-questions-list = Paste questions, one on each line
# An example in an empty box.
maker-questions-example = What is 7 × 8?
maker-questions-help = To bring the answers too, copy two columns from a spreadsheet. Files from Excel, Quizlet, Kahoot, Blooket and Moodle work as well.
maker-add = Add questions
maker-questions-added = { $count ->
    [one] { $count } question was added.
   *[other] { $count } questions were added.
}
maker-questions-left-out = { $count ->
    [one] { $count } was left out:
   *[other] { $count } were left out:
}
maker-question-count = { $count ->
    [one] { $count } question
   *[other] { $count } questions
}
maker-question-range = { $first } to { $last }
maker-previous = Previous
maker-next = Next
maker-question = Question
maker-answers = Right answers, one on each line
maker-wrong = Wrong answers, for multiple choice
maker-new-question = Write a question
maker-remove-question = Remove this question
maker-clear-questions = Remove all questions

## The game

maker-rules = House rules
maker-shrunk = { $count ->
    [one] { $count } thing had no place on the smaller board. Undo brings it back.
   *[other] { $count } things had no place on the smaller board. Undo brings them back.
}

## Printing

maker-paper = Paper
maker-a4 = A4
# The US paper size.
maker-letter = Letter
maker-a3 = A3
maker-style = Colours
maker-colour = Colour
maker-ink = Black ink
maker-size = Board size
# $count is the sheets across.
maker-poster = { $count ->
    [1] One sheet
   *[other] Poster, { $count } sheets wide
}
maker-sheet-language = Language
maker-part-board = The board and its rules
maker-part-pieces = Counters and a die to fold
maker-part-cards = Question cards
maker-part-answers = Answer key
maker-print-pages = { $count ->
    [one] Print { $count } page
   *[other] Print { $count } pages
}
maker-more-pages = { $count ->
    [one] And { $count } more page.
   *[other] And { $count } more pages.
}
maker-print-help = For a PDF, choose “Save as PDF” as the printer.

## Sharing

maker-holds-answers = Each of these holds the answers to your questions. Give them to colleagues rather than to your class.
maker-link = Link to this board
maker-copy = Copy
maker-copied = The link is copied.
maker-link-help = The whole board is inside the link, which can have up to { $most } characters. Later changes need a new link.
maker-link-local = This page is running on your own computer, so the link opens only there.
maker-link-too-long = This board is too large for a link: it needs { $length } characters, and a link can have { $most }. Save it as a file instead.
maker-save-file = Save as a file
maker-save-file-help = Open it again with “Open a board file”, on any device.
maker-save-page = Save as one web page
maker-save-page-help = It plays this board in any browser, with no internet.

## What the back end refuses

studio-bad-request = The request could not be understood: { $detail }
studio-too-large = That is too large: the most is { $kilobytes } kB. Leave out pictures, or split it into parts.
studio-minutes = Ask for over 0 and up to { $most } minutes.
studio-pace = Ask for over 0 and up to { $most } seconds a turn.
studio-no-board = There is no built-in board called { $name }.
studio-stopped = The work was stopped before it was done. Try again.

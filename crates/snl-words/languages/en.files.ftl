## Writing a file. $cause is the operating system's own words.

file-exists = "{ $file }" already exists; choose another name, or add --force to replace it
file-is-a-folder = "{ $file }" is a folder; give the name of a file
file-in-use = "{ $file }" is in use by another snl; quit that one first
file-no-space = cannot write "{ $file }": { $cause }; free some space and try again
file-no-folder = cannot write "{ $file }": { $cause }; create its folder first
file-not-written = cannot write "{ $file }": { $cause }; choose a place that you can write to

## Opening a saved game

# $why is one of the next three messages.
file-not-opened = cannot open "{ $file }": { $why }
file-not-a-game = it is not a saved game, or its first line is damaged; give a file that snl saved
file-game-newer = it has format version { $version }, and this snl reads up to { $most }; install a newer snl
# $why is one of the messages below.
file-game-damaged = line { $line } is damaged: { $why }; restore a copy, or cut the file off before that line
file-game-long-line = it is too long
file-game-no-record = it is no roll, undo or redo
file-game-goes-to = by the rules seat { $seat } goes to { $cell }
file-game-waits = by the rules seat { $seat } must now pick a die or answer a question
file-game-no-undo = there is no roll to undo
file-game-no-redo = there is no roll to redo

## A board in words

# $cells is a list of the next four messages. $title is the name of any other kind of cell.
file-cells-of-a-kind =
    { $kind ->
        [ladder] { $count ->
            [one] { $count } ladder: { $cells }.
           *[other] { $count } ladders: { $cells }.
        }
        [snake] { $count ->
            [one] { $count } snake: { $cells }.
           *[other] { $count } snakes: { $cells }.
        }
        [shield] { $count ->
            [one] { $count } shield: { $cells }.
           *[other] { $count } shields: { $cells }.
        }
        [boost] { $count ->
            [one] { $count } boost: { $cells }.
           *[other] { $count } boosts: { $cells }.
        }
       *[other] { $count ->
            [one] { $count } "{ $title }" cell: { $cells }.
           *[other] { $count } "{ $title }" cells: { $cells }.
        }
    }
file-on-cell = { $cell }
file-from-to = { $cell } to { $end }
file-steps-back = { $cell } (back { $steps })
file-steps-forward = { $cell } (forward { $steps })
# $labels is a list of the next message.
file-labels =
    { $count ->
        [one] { $count } label: { $labels }.
       *[other] { $count } labels: { $labels }.
    }
file-label-on = "{ $text }" on { $cell }
file-questions =
    { $count ->
        [one] { $count } question.
       *[other] { $count } questions.
    }

## The commands `snl check` and `snl boards`, and files named on the command line

file-untitled = Untitled board
file-heading = { $title }: { $cells } cells.
file-heading-assumed = { $title }: { $cells } cells, since no size is given.
file-size-assumed = No size is given, so the board has { $cells } cells.
file-playable = It can be played: a token can finish from every cell that it can reach.
file-question-open = { $number }. { $text }
file-question-typed = { $number }. { $text } (right: { $answers })
file-question-choice = { $number }. { $text } (right: { $answers }; wrong: { $wrong })
file-answer-separator = {" / "}
file-wrote = Wrote "{ $file }".
file-no-format = cannot tell the format of "{ $file }"; end its name in .toml, .json or .csv
file-not-read = cannot read "{ $file }": { $cause }; check its name
file-board-not-read = cannot read "{ $file }": { $cause }; name a board file, or one of { $boards }
file-hidden-by-built-in = { $name } is the built-in board; for the file, write ./{ $name }
file-designed = No board is named, so one of that size is designed, as for `snl play` with --seed { $seed }.
# The words before a problem and before its fix.
file-error = error
file-help = help
# Short headings of the table of built-in boards.
file-boards = Name
    .cells = Cells
    .snakes = Snakes
    .ladders = Ladders
    .power-ups = Power-ups

## What is wrong with a file. Keys and column names such as cells, from, to, type, action, Labels,
## Question, Answer and Wrong, and examples such as "3 to 22" or "7, miss a turn", are what the
## reader understands: keep them in English.

file-problem = { $cause }; { $fix }
file-problem-in = { $file }: { $cause }; { $fix }
file-problem-in-line = { $file }, line { $line }: { $cause }; { $fix }
file-problem-pasted = line { $line }: { $cause }; { $fix }
file-more-problems = and more
# Each of these follows "KEY cannot be VALUE;".
file-give-whole-number = give a whole number
file-give-dice = write 1d6 for one six-sided die, or 2d6 for two
file-give-weights = give one number for each face
file-give-skill = give a chance such as 0.75
file-give-rules = give a table of rules, such as finish = "bounce"
file-give-one-of = give { $values }
file-give-older-version = this snl reads up to version { $most }, so install a newer snl

## Any file

file-too-large = the file is over { $most } MiB
    .fix = check that it is the right file, or remove what is not needed
file-unpacked = the workbook unpacks to over { $most } MiB
    .fix = copy the cells that you need into a new one
file-too-many-sheets = the workbook has too many sheets
    .fix = keep no more than { $most }
file-not-text = the file is not text, nor a workbook that can be opened
    .fix = save it as .xlsx, .ods or CSV, with no password
file-other-format = { $format } is not a format that snl reads
    .fix = copy its content into a spreadsheet or a text file
file-syntax = this is not valid { $format }: { $cause }
    .fix = mend the file's syntax
file-too-deep = the nesting is deeper than { $most }
    .fix = keep only the board in this file
file-open-quote = a quote runs on over later lines
    .fix = close it, or remove it
file-lost-letters = some letters here were lost when the file was saved
    .fix = type them again, and save the file as UTF-8

## A board

file-no-board = the file is empty, or has no board in it
    .fix = list jumps such as "ladder 3 to 22", one a line
file-too-many-lines = the file has over { $most } lines
    .fix = no board needs that many, so check that it is the right file
file-not-understood = "{ $text }" is not understood
    .fix = write it as in "3 to 22", "7, miss a turn" or "9, go back 3", or begin the line with # if it is no part of the board
file-became-date = "{ $text }" is a date, which a spreadsheet may have made of a jump such as 3-22
    .fix = put the two ends in two columns, or write "3 to 22"
file-maybe-comment = "{ $text }" may be a jump or a comment
    .fix = remove the first mark or, if it is a comment, begin it with # and a space
file-unknown-kind = snl has no kind of cell called "{ $kind }"
    .fix = use one that it has, remove these, or put them under "Labels" if they are only words
file-wrong-shape = the numbers given for "{ $kind }" on cell { $cell } do not suit it
    .fix = give a snake or a ladder its two ends, a move its cell and steps, and anything else only its cell
file-snake-or-ladder = this may be a snake or a ladder
    .fix = add a column called type, with snake or ladder on every row
file-move-or-jump = this may be a jump from { $cell } to { $number }, or a move from { $cell } forward by { $number }
    .fix = call the list "jumps", or add "version = 2" if these are steps
file-label-or-action = "{ $text }" may be a label, or what the cell does
    .fix = call this column "action" or, if it holds labels, add an empty column called "type"
file-jump-or-size = "{ $text }" may be a jump, or give the size or the counts of what follows
    .fix = write "ladder" or "snake" before a jump, or give the size as in "cells: { $cells }"
file-lone-number = { $number } stands alone, but the jumps listed below it number { $listed }
    .fix = mend the count or, if it is half a jump, add the other end
file-lone-size = the lone { $cells } is read as the size
    .fix = write "cells:" before it to silence this warning
file-count-disagrees = "{ $text }" counts { $count }, but the board lists { $listed }
    .fix = give the cells of each one, or mend the count
file-bare-cell = cell { $cell } is listed with nothing on it
    .fix = say what it holds or where it leads, or remove it
file-unknown-key = the key "{ $key }" is not understood, and could change the game
    .fix = use snl's own key for it, such as cells, dice, snakes or ladders, or remove it
file-ignored-key = the key "{ $key }" is ignored
    .fix = remove it to silence this warning
file-misspelt = "{ $key }" is not understood
    .fix = did you mean { $known }?
file-not-a-rule = "{ $key }" is not a rule
    .fix = the rules are { $rules }
file-above-rules = "{ $key }" is not a rule
    .fix = move it above the rules
file-question-key = "{ $key }" is not understood in a question
    .fix = give a question its text, and lists of answers and wrong ones, as text, answers and wrong
file-unknown-header = the columns "{ $text }" are not understood
    .fix = call them from and to or, if this is a title, begin it with #
file-unknown-column = the numbers under "{ $column }" are not understood
    .fix = name a jump's ends from and to, give the size a line of its own, and remove the rest
file-ignored-column = what is under "{ $column }" is ignored
    .fix = remove it to silence this warning
file-ignored-line = the line "{ $text }" is ignored
    .fix = begin it with # to silence this warning
file-no-such-board = there is no built-in board called "{ $name }"
    .fix = name one such as classic, or use the key "name" for a title
file-nothing-to-remove = no included board has anything on "{ $cell }" to remove
    .fix = name the cell where it starts, after a line such as board = "classic"
file-not-one-value = { $key } cannot be a list or a table
    .fix = give one value
file-bad-value = { $key } cannot be "{ $text }"
    .fix = { $fix }
file-given-twice = { $key } is given twice, and differently on line { $line }
    .fix = remove one
file-rows-alone = the number of rows, { $rows }, does not give the board's size by itself
    .fix = give either cells, or both rows and columns
file-rows-disagree = the size { $cells } is not { $rows } rows times { $columns } columns
    .fix = give either cells, or both rows and columns
file-size-is-side = a board of { $side } cells has no cell { $highest }, so { $side } may be the length of its side
    .fix = if so, give the size as { $cells }
file-maybe-size = "{ $text }" may mean that the board has { $cells } cells
    .fix = give the size, as in "cells: { $cells }" or "cells: 100"

## Labels

file-no-labels = the file has no labels in it
    .fix = write one a line, from cell 1
file-bad-label = "{ $text }" is not one label for one cell
    .fix = write one label a line, or give the cell's number and then its label
file-two-labels = cell { $cell } has two labels
    .fix = remove one
file-too-many-labels = there are more labels than the largest board has cells
    .fix = keep no more than { $most }

## Questions that stop a file from being read. $question is the start of a question's text.

file-no-questions = the file has no question that can be played
    .fix = write one a line, with a tab before any answer
file-too-many-questions = the file has too many questions
    .fix = keep no more than { $most }
file-questions-in-board = this kind of file holds a whole board
    .fix = give it as the board, or put the questions in a spreadsheet or a text file
file-needs-header = it is not clear which column holds what
    .fix = add a first row that names each column Question, Answer or Wrong
file-question-column = it is not clear what the column "{ $column }" holds
    .fix = call one column Question and the others Answer or Wrong, or remove it
file-no-key-column = nothing says which choice is right
    .fix = add a column called Correct answer, or call the columns Answer and Wrong
file-extra-field = "{ $question }" has more columns than the header
    .fix = put text that has a comma between double quotes, or name the other columns
file-no-such-choice = "{ $key }" names none of the choices of "{ $question }"
    .fix = give the letter, the number or the text of one of them
file-two-keys = in "{ $question }", the key "{ $key }" may mean the answer "{ $one }" or the answer "{ $other }"
    .fix = give the right choice by its letter, such as B
file-braces = "{ $question }" does not have one pair of braces around its answers
    .fix = close them, and leave a blank line between questions but none inside one

## Questions that are left out, while the others are read

file-no-text = a question with no text is left out
    .fix = write the question, or remove its answers
file-long-question = "{ $question }" is left out, as it is too long
    .fix = keep to { $text } characters, and to { $answers } answers of { $answer } characters
file-no-right-answer = "{ $question }" is left out, as no answer is marked right
    .fix = mark one
file-right-and-wrong = "{ $question }" is left out, as "{ $answer }" is both right and wrong
    .fix = remove one of the two
file-spoilt-cell = "{ $question }" is left out, as the spreadsheet seems to have changed a cell into "{ $text }"
    .fix = format the cell as text, and type it again in other words if need be
file-matching = "{ $question }" is left out, as matching cannot be played
    .fix = ask for each pair in a question of its own
file-range = "{ $question }" is left out, as its answer is a range of numbers
    .fix = give one number, or a list of choices
file-several-at-once = "{ $question }" is left out, as several answers must be chosen together
    .fix = make one answer enough
file-wildcard = "{ $question }" is left out, as the * in its answer stands for any text
    .fix = list each right answer
file-picture = "{ $question }" is left out, as it needs a picture or a sound
    .fix = ask it in words alone
file-description = "{ $question }" is left out, as it is a description and not a question
    .fix = end it with a pair of braces to ask it
file-unplayable = "{ $question }" is left out, as its type "{ $kind }" cannot be played
    .fix = give it one answer, or a list of choices
file-title-left-out = "{ $text }" is left out, as it seems to be a title
    .fix = if it is a question, end it with a question mark
file-column-left-out = the column "{ $column }" is left out
    .fix = call it Answer or Wrong if it holds answers
file-sheet-left-out = this sheet is left out, as it has no header like the others
    .fix = if it holds questions, add a first row with Question and Answer

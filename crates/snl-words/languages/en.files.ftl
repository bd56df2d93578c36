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

## The language itself

# Its own name for itself.
language-name = English
# ltr or rtl.
language-direction = ltr
# A full stop or a comma.
language-decimal-mark = { "." }
language-unknown = snl does not speak { $code }; choose { $codes }
verbatim = { $text }
list-separator = { ", " }
list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Players

player-number = Player { $number }
colour-red = red
colour-blue = blue
colour-green = green
colour-yellow = yellow
colour-purple = purple
colour-orange = orange
colour-cyan = cyan
colour-pink = pink

## The built-in boards

board-classic = Snakes and Ladders
    .about = The Milton Bradley numbers
board-quick = Little Climbers
    .about = Five minutes, for small children
board-powers = Shields and Boosts
    .about = With shields and boosts
board-long = The Long Way Up
    .about = Twenty minutes for two
board-demo = Demo
    .about = A sparse board for examples
board-times-tables = Times Tables
    .about = A lesson: a sum from 2 × 2 to 10 × 10 at every roll
board-first-words = First Words
    .about = A lesson: a picture and its word on every cell
board-conversation = Let's Talk
    .about = A lesson: something to talk about on every cell
# Thirty lines, one for each cell: a picture, and the word that a small child would use for it.
lesson-words =
    🐈 cat
    🐕 dog
    ☀️ sun
    🍎 apple
    🐟 fish
    🏠 house
    ⚽ ball
    🐦 bird
    🌳 tree
    🥛 milk
    🚌 bus
    🌙 moon
    🥚 egg
    🐄 cow
    📕 book
    👟 shoe
    🌸 flower
    🐸 frog
    🍌 banana
    🚗 car
    ✋ hand
    🦆 duck
    🍞 bread
    ⛵ boat
    🐘 elephant
    🛏️ bed
    🔑 key
    🐎 horse
    🎂 cake
    ⭐ star
# Thirty lines, one for each cell. Keep them as short as these.
lesson-talk =
    What did you eat today?
    Describe your home.
    What makes you laugh?
    Name three things you can see.
    Who is your best friend?
    What is the weather like?
    Which animal would you be?
    How do you get to school?
    What are you good at?
    Talk about a film you like.
    What did you do yesterday?
    Where would you like to go?
    Describe your family.
    What are you afraid of?
    Which season do you like best?
    What can you cook?
    Talk about a game you play.
    What will you do tomorrow?
    Describe another player.
    What music do you like?
    What makes a good day?
    Talk about a holiday.
    What would you like to learn?
    Who helps you most?
    What was your best present?
    Describe your town.
    Which job would you like?
    Ask another player a question.
    What are you proud of?
    Make a wish!

## Kinds of cell: a noun, and a sentence for the rules

cell-snake = snake
    .rule = A snake takes you down to its tail.
cell-ladder = ladder
    .rule = A ladder takes you up to its top.
cell-shield = shield
    .rule = A shield stops the next snake.
cell-boost = boost
    .rule = A boost doubles the next roll.
cell-move = move
    .rule = An arrow moves you on or back by its number.
cell-miss-a-turn = miss a turn
    .rule = On an hourglass, miss your next turn.
cell-roll-again = roll again
    .rule = On a die, roll again.
cell-swap = swap
    .rule = On two arrows, change places with the leader.
cell-question = question
    .rule = On a question mark, answer a question. If you are wrong, go back to where you were.

## What a token can hold

power-up-shield = shield
power-up-boost = boost
power-up-key = key
power-up-star = star

## House rules. An option has a title and help; each value has a title, and may have a sentence
## for the rules. Those may use $last, the last cell, and $earner: six or doubles.

option-start = Start
    .help = Where tokens begin: off the board (0) or on cell 1
option-start-0 = Off the board
    .rule = Start off the board and roll { $dice }.
option-start-1 = On cell 1
    .rule = Start on 1 and roll { $dice }.
option-enter = To leave the start
    .help = Faces that let a token leave the start
option-enter-none = Any roll
option-enter-some = Roll { $faces }
    .rule = Roll { $faces } to leave the start.
option-finish = Finish
    .help = What a roll past the last cell does
option-finish-exact = Exact roll
    .rule = Land exactly on { $last } to win; if the roll is too high, stay.
option-finish-bounce = Bounce back
    .rule = Land exactly on { $last } to win; if the roll is too high, bounce back.
option-finish-overshoot = Any roll past the end
    .rule = Reach or pass { $last } to win.
option-jumps = Jumps
    .help = Whether a jump that ends on another jump goes on
option-jumps-chain = One leads to another
    .rule = If a snake or ladder ends on another, take that too.
option-jumps-once = One a roll
    .rule = Take only one snake or ladder a roll.
option-extra-roll = Roll again
    .help = Which throws earn another roll
option-extra-roll-none = Never
option-extra-roll-six = On a six
    .rule = Roll again after a six.
option-extra-roll-doubles = On a double
    .rule = Roll again after a double.
option-third-extra = Third extra roll
    .help = What the third throw of one turn that earns another roll does
option-third-extra-allow = Counts as usual
option-third-extra-skip = Does not count
    .rule = { $earner ->
        [doubles] A third double in one turn does not count and ends it.
       *[six] A third six in one turn does not count and ends it.
    }
option-third-extra-cancel = Cancels the turn
    .rule = { $earner ->
        [doubles] A third double in one turn cancels the whole turn.
       *[six] A third six in one turn cancels the whole turn.
    }
option-third-extra-restart = Back to the start
    .rule = { $earner ->
        [doubles] A third double in one turn sends you back to the start.
       *[six] A third six in one turn sends you back to the start.
    }
option-capture = Capture
    .help = Landing on other tokens sends them to the start
option-capture-off = Off
option-capture-on = On
    .rule = Land on other players to send them back to the start.
option-until = Play until
    .help = Whether the game stops at the first finisher, or goes on for every place
option-until-first = Someone wins
option-until-all = Everyone has a place
    .rule = Play on until everyone has a place.
option-pick-die = Pick a die
    .help = The mover sees all the dice, and picks the one to move by
option-pick-die-off = Off
option-pick-die-on = On
    .rule = Pick one of the dice, and move by that one alone.
option-ask = Questions
    .help = Where a token that lands is asked a question
option-ask-auto = As suits the board
option-ask-marked = On question cells
option-ask-jumps = On snakes and ladders too
    .rule = On a ladder or a snake, answer a question: a right answer climbs the ladder or escapes the snake.
option-ask-always = On every cell
    .rule = Answer a question wherever you land. On a ladder or a snake, a right answer climbs or escapes it. Anywhere else, a wrong answer takes you back.
# $key and $values are spelt as in a board file.
option-value-unknown = { $key } cannot be { $value }; choose { $values }
option-faces-unknown = { $key } cannot be { $value }; give faces such as 1,6, or none

## The rules' other sentences

# What the sentences of option-start roll. $weighted is true or false.
rules-dice = { $count ->
        [1] one
        [2] two
        [3] three
       *[4] four
    } { $weighted ->
        [true] { "weighted " }
       *[false] { "" }
    }{ $faces ->
        [6] { "" }
       *[other] { $faces }-sided{ " " }
    }{ $count ->
        [one] die
       *[other] dice
    }
rules-jumps = Climb up ladders and slide down snakes.
rules-first-die = From { $cell } on, only the first die counts.

## A roll, told. English makes one sentence of it: "Ann rolls 3: 0 to 3, climbs a ladder to 22".
## Another language may make each part a sentence of its own. Every part may use $name, the mover.

roll-told = { $name } rolls { $dice }: { $story }
# While the roll waits for a pick.
roll-thrown = { $name } rolls { $dice }
# What stands between two parts of the story.
roll-then = { ", " }
roll-walk = { $from } to { $to }
roll-void-restart = { $earner ->
    [doubles] a third double in a row, goes back to the start
   *[six] a third six in a row, goes back to the start
}
roll-void-stay = { $earner ->
    [doubles] a third double in a row, stays on { $to }
   *[six] a third six in a row, stays on { $to }
}
roll-void-back = { $earner ->
    [doubles] a third double in a row, goes back to { $to }
   *[six] a third six in a row, goes back to { $to }
}
roll-held = needs { $faces } to leave the start
roll-too-high = too high, needs exactly { $needed }, stays on { $cell }
roll-first-die = only the first die counts
roll-pick = picks the { $steps }
roll-boost = a boost makes it { $steps }
roll-bounce = bounces back to { $to }
roll-right = answers rightly
roll-right-snake = answers rightly and escapes the snake
roll-wrong = answers wrongly
roll-wrong-ladder = answers wrongly and misses the ladder
roll-back = goes back to { $to }
roll-ladder = climbs a ladder to { $to }
roll-snake = slides down a snake to { $to }
roll-move-on = moves on to { $to }
roll-move-back = moves back to { $to }
# $kind is a kind of cell that a programmer added.
roll-jump = takes the { $kind } to { $to }
roll-shield = a shield stops the snake
roll-spend = uses a { $power } on the { $kind }
roll-pick-up = picks up a { $power }
roll-capture = sends { $other } back to the start
roll-swap = swaps with { $other } and goes to { $to }
roll-nobody-ahead = has nobody ahead to swap with
roll-miss-turn = will miss a turn
roll-passed-over = { $other } misses a turn
roll-win = and wins
roll-finish = and finishes in place { $place }
roll-extra = and rolls again

## Why a move was not played

play-game-over = the game is over
play-out-of-faces = the rigged dice have run out of faces
play-bad-throw = that is not a throw of { $dice }; give { $count ->
        [one] one face
       *[other] { $count } faces
    } from 1 to { $faces }
play-too-long = stopped after { $rolls } rolls with the game unfinished: it is very long or, with capture, may never end; try fewer snakes, or no capture
play-not-your-turn = it is another player's turn
play-waits-for-pick = the roll waits for a pick; choose one of its dice
play-waits-for-answer = the roll waits for an answer
play-waits-for-roll = there is nothing to pick or answer; roll the dice
play-nothing-to-overrule = the last roll had no question
dice-unknown = { $text } names no dice; write 2d6 for two six-sided dice

## What is wrong with a set-up, and how to mend it. $kind is a kind of cell. Keys and values of a
## board file (cells, extra-roll, once…) stay as they are spelt. The page says .plain
## instead, where there is one: it names the house rules as they are on screen.

fault = { $cause }; { $fix }
fault-title = the board's name is too long or holds a control character
    .fix = use one line of up to { $most } characters
fault-cells = a board cannot have { $cells } cells
    .fix = set cells to 2 to { $most }
fault-columns = a board of { $cells } cells cannot have { $columns } columns
    .fix = set columns to 1 to { $cells }
fault-own-cell = the { $kind } from { $from } to { $to } ends on its own cell
    .fix = move one end, or remove it
fault-snake-up = the snake from { $from } to { $to } goes up
    .fix = swap its ends, or list it as a ladder
fault-ladder-down = the ladder from { $from } to { $to } goes down
    .fix = swap its ends, or list it as a snake
fault-ends-below = the { $kind } from { $from } to { $to } ends off the board of { $cells } cells
    .fix = end it on { $lowest } to { $cells }
fault-ends-beyond = the { $kind } from { $from } to { $to } ends off the board of { $cells } cells
    .fix = end it on { $lowest } to { $cells }, or set more cells
fault-lies-below = the { $kind } on { $cell } is off the board
    .fix = put it on 1 to { $highest }
fault-lies-beyond = the { $kind } on { $cell } is off the board
    .fix = put it on 1 to { $highest }, or set more cells
fault-lies-on-last = the { $kind } on { $cell } is on the last cell
    .fix = put it on 1 to { $highest }, or set more cells
fault-two-alike = cell { $cell } holds two { $kind }s
    .fix = a cell holds one thing, so move or remove one
fault-two-things = cell { $cell } holds both a { $other } and a { $kind }
    .fix = a cell holds one thing, so move or remove one
fault-loop = jumps form a loop: { $cells }
    .fix = move one end, or set jumps to once
    .plain = These snakes and ladders lead round in a circle: { $cells }. Move one of their ends.
# What stands between the cells of a loop.
fault-loop-then = { " to " }
fault-loop-through = jumps through cell { $cell } form a loop
    .fix = move one of them, or set jumps to once
    .plain = The snakes and ladders through cell { $cell } lead round in a circle. Move one of their ends.
fault-doubles = extra-roll doubles cannot happen with one die
    .fix = set dice to 2d6, or choose another extra-roll
    .plain = One die cannot roll a double. In the house rules, choose two dice, or change “Roll again”.
fault-pick-die = pick-die needs more than one die
    .fix = set dice to 2d6, or turn pick-die off
    .plain = With one die there is nothing to pick. In the house rules, choose two dice, or turn “Pick a die” off.
fault-six = extra-roll six cannot happen with { $dice }
    .fix = use dice with at least six faces
    .plain = These dice have no six. In the house rules, choose other dice, or change “Roll again”.
fault-third-extra = third-extra { $value } needs an extra-roll
    .fix = set extra-roll to six or doubles
    .plain = Nobody ever gets a third extra roll. In the house rules, change “Roll again” or “Third extra roll”.
fault-start = tokens cannot start on { $cell }
    .fix = set start to 0 or 1
fault-dice = the dice cannot be { $dice }
    .fix = use 1 to { $count } dice of 2 to { $faces } faces with at most { $throws } different throws, such as 4d6, 2d20 or 1d100
fault-enter = enter needs a { $face }, which { $dice } cannot show
    .fix = list faces from 1 to { $faces }
    .plain = These dice cannot roll a { $face }. In the house rules, choose other dice, or change “To leave the start”.
fault-weight-count = { $count } weights do not fit { $dice }
    .fix = give { $faces } weights, one a face, or set other dice
fault-weight = weights cannot include { $weight }
    .fix = use finite numbers from 0 up
fault-weights-zero = the weights are all zero
    .fix = give some face a weight above 0
fault-skill = skill cannot be { $skill }
    .fix = give the chance of a right answer, above 0 and up to 1, such as 0.75
fault-language = { $code } is not the code of a language
    .fix = use a code such as en, es or hi
fault-label-off = the label on { $cell } is off the board
    .fix = put it on 1 to { $cells }, or set more cells
fault-label-long = the label on { $cell } is over { $most } characters long
    .fix = shorten it
fault-questions-many = there are { $count } questions
    .fix = keep up to { $most }
fault-question-empty = question { $number } is empty, or has an empty answer
    .fix = fill it in, or remove it
fault-question-long = question { $number } is too long
    .fix = keep the question to { $text } characters and each answer to { $answer }, with up to { $answers } answers
fault-question-no-right = question { $number } has wrong answers but no right one
    .fix = add the right answer
fault-question-both = question { $number } has “{ $answer }” as both a right and a wrong answer
    .fix = remove one of the two
fault-too-large = this set-up is too large to check: its model passes { $states } states or { $transitions } transitions
    .fix = use fewer cells, dice or power-ups, or another third-extra
fault-dead-end = a token can reach { $count ->
        [one] cell
       *[other] cells
    } { $cells } and never finish from there
    .fix = open a way on: move a snake, add a ladder, or change the dice or the finish rule
fault-dead-end-when-right = a token that always answers rightly can never finish from { $count ->
        [one] cell
       *[other] cells
    } { $cells }
    .fix = set skill below 1, or open a way on that needs no wrong answer
# Cells in a row, in a list of cells.
fault-run = { $first } to { $last }
# The end of a long list of cells.
fault-more = and more
fault-position = a token cannot begin on { $cell }
    .fix = choose a cell from { $lowest } to { $highest }
fault-position-seats = { $cells } cells were given for { $players } players
    .fix = give one cell for each player
fault-snapshot = the saved moves do not fit the saved game
    .fix = restore it from an unchanged copy
fault-no-players = nobody is playing
    .fix = seat 1 to { $most } players
fault-many-players = too many are playing
    .fix = seat 1 to { $most } players
fault-name-long = player { $number }'s name is over { $most } characters long
    .fix = shorten it
fault-name-control = the name { $name } holds a control character
    .fix = remove it
fault-name-empty = player { $number }'s name is empty
    .fix = give each player a name
fault-name-taken = two players are called { $name }
    .fix = give each a different name
fault-colour-taken = two players chose { $colour }
    .fix = give each a different colour

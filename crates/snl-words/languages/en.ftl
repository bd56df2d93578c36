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

## The page: its frame

# The name by which this language knows the game.
page-title = Snakes and Ladders
page-language = Language
page-sound = Sound
page-zoom = Zoom in on the board
# Closes a notice.
page-dismiss = Close
page-no-answer = The server does not answer. Check your connection, then try again.
page-reconnecting = Reconnecting… Your game is safe.
page-not-loaded = A part of the page did not arrive. Reload it to try again; your games are safe.
page-storage-blocked = This browser does not let the page keep anything. You can play, but your games and boards will be gone when you close or reload it.
page-storage-full = This browser has no room left for the game. Free some space on this device, then try again.
page-no-game = No game here
page-no-game-why = Check that the whole link was copied.
page-new-game = New game

## The page: tokens. Each has a colour and a sign; small children get an animal instead. The colour
## or the animal is also the name of a player who has typed none.

page-token-red = Red heart
    .colour = Red
    .animal = Ladybird
page-token-blue = Blue star
    .colour = Blue
    .animal = Whale
page-token-green = Green triangle
    .colour = Green
    .animal = Frog
page-token-yellow = Yellow square
    .colour = Yellow
    .animal = Chick
page-token-purple = Purple moon
    .colour = Purple
    .animal = Unicorn
page-token-orange = Orange diamond
    .colour = Orange
    .animal = Fox
page-token-cyan = Turquoise drop
    .colour = Turquoise
    .animal = Dolphin
page-token-pink = Pink cross
    .colour = Pink
    .animal = Flamingo
# The name of a computer player. $token is a colour or an animal from above.
page-computer-name = Robot { $token }

## The page: home

page-welcome = Let’s play!
# The main button. It starts a game on this device.
page-play = Play
page-invite = Invite others
# Goes back to an unfinished game.
page-continue = Continue
page-continue-with = { $names } · { $board }
page-forget = Take this game off the list
page-more-games =
    { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    }
page-players = Players
page-add-player = Add a player
page-add-computer = Add a computer
page-name-of = Name of player { $number }
page-change-token = Change the token of { $name }
page-remove-name = Remove { $name }
page-easy = Easy computers
page-easy-about = They pick a die at random.
page-little = For a five-year-old
page-little-about = A short board, animals, and counting each step aloud.
page-board = Board
page-board-summary =
    A board of { $cells } cells, with { $snakes ->
        [one] { $snakes } snake
       *[other] { $snakes } snakes
    } and { $ladders ->
        [one] { $ladders } ladder
       *[other] { $ladders } ladders
    }
page-ordered = Made to order
page-ordered-about = A new board that fits your time
page-minutes = Minutes
page-minutes-wanted = Type how many minutes a game should take, from 1 to { $most }.
page-another = Make another
# Goes back to the board that was made before this one.
page-previous = The one before
page-ordering = Making your board…
page-order-wanted = No board has been made yet
page-own = Your own
page-own-about = From a file, or one that you made
page-open-files = Open board files
page-reading = Reading your board…
page-file-wanted = Open a board file first
# A board that has no name.
page-your-board = Your board
page-cells = Cells
page-no-size = The file does not say how many cells the board has. Change the number if it is wrong.
page-make = Make a board
page-edit = Change this board
page-house-rules = House rules
# After "House rules": how many differ from the usual ones.
page-rules-changed =
    { $count ->
        [one] { $count } changed
       *[other] { $count } changed
    }
page-usual-rules = Use the usual rules
page-dice-label = Dice
page-dice =
    { $count ->
        [one] One die
       *[other] { $count } dice
    }
page-dice-sided =
    { $count ->
        [one] One die, { $faces } sides
       *[other] { $count } dice, { $faces } sides
    }
# How long a game takes on average.
page-length =
    { $minutes ->
        [one] About a minute
       *[other] About { $minutes } minutes
    }
# Follows the line above; the numbers are minutes.
page-spread = Usually { $shortest } to { $longest }

## The page: the lobby, where people wait for an online game to start

page-who-plays = Who’s playing?
page-your-name = Your name
page-other-name = Someone else on this device
page-token = Token
page-join = Join
page-add = Add
page-remove = Remove
page-starts-with = { $name } will play too. To leave { $name } out, clear the name above.
page-not-back = Not back yet: { $names }.
page-removed = You were removed from this game. You can join again, or stay and watch.
page-invite-others = Invite the others
page-link = Send this link, or scan the code
page-qr = The link as a QR code
page-copy-link = Copy the link
page-copied = Copied
page-copy-by-hand = The link is selected. Copy it by hand.
page-loopback = This link works only on this computer.
# A command follows.
page-loopback-fix = To let in other devices on your network, stop the server and start it again with this command. The game will still be here.
page-move-seat = Move to another device
page-seat-link = Open this link on another device to go on there. Keep it to yourself: whoever has it can play as you.
page-copy-seat-link = Copy my own link
# A long code follows.
page-sealed = The dice are sealed before anyone joins. The seal:
# After the words of a button that cannot be pressed yet.
page-in-seconds =
    { $seconds ->
        [one] (possible in { $seconds } second)
       *[other] (possible in { $seconds } seconds)
    }

## The page: a game

page-your-turn = Your turn
page-turn-of = { $name }’s turn
page-wins = { $name } wins!
# $dice is a list of numbers, such as "2 and 5".
page-rolls = { $name } rolls { $dice }
# The button with which a small child moves her token one step.
page-hop = Hop!
page-waiting = Waiting…
page-no-connection = No connection
page-pick = Pick a die
# Beside a die, on a small button: where it would take the token.
page-pick-to = to { $cell }
page-pick-stays = stay
page-hint = Hint
page-undo-asked =
    { $rolls ->
        [0] { $name } asks to undo this roll.
        [one] { $name } asks to undo the last roll.
       *[other] { $name } asks to undo the last { $rolls } rolls.
    }
page-answer-wanted = Do you agree?
page-waiting-for = Waiting for { $names }.
page-removed-watching = You were removed before the game started, so you are watching.
page-started-without = The game started before you joined, so you are watching.

## The page: short notes under a player's name

# $count is how many people play on this device.
page-you =
    { $count ->
        [one] you
       *[other] this device
    }
page-is-computer = computer
page-has-stand-in = computer playing
page-has-left = left
page-is-away = away
page-on-cell = on { $cell }
page-at-start = at the start
page-holds =
    { $name ->
        [shield] shield
        [boost] boost
       *[other] { $name }
    }
page-misses-turn = misses a turn
# Under a percentage.
page-to-win = to win
page-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
# Under "1st", "2nd" and so on.
page-place-caption = place

## The page: under and after a game

page-history = History
page-history-order = History, latest first
# Beside a roll that was taken back.
page-undone = undone
page-rules = Rules and board
page-seats = Step away or leave
page-leave-sure = Press again to leave for good
page-end-sure = Press again to end the game for everyone
page-fair-dice = Fair dice
page-fair-dice-about = Every roll follows from a secret that was sealed before anyone joined, and from randomness that each player’s device added.
page-seal = The seal:
page-secret = The secret:
page-check-later = When the game is over, you can download its record here and check every roll.
page-download-record = Download the record
# A command follows.
page-check-with = Check it in a terminal, in the folder that it is saved in:
page-see-board = See the board
page-to-rematch = Go to the rematch

## The question card in the browser

class-question-for = A question for { $name }
# Shown where the board has no question of its own.
class-ask-aloud = Someone asks a question aloud
class-say-it = Say your answer aloud. The host will judge it.
class-waiting = Waiting for { $name } to answer
class-your-answer = Your answer
# A button for the teacher.
class-peek = Show the answer
# The three verdicts on an answer. "Passed" means that the player gave up, not that they succeeded.
class-right = Right!
class-wrong = Not quite
class-passed = Passed
class-answer-is = The answer is { $answer }

## The teacher's buttons

# Lays the game out in large letters for a whole class.
class-projector = Projector view
class-leave-projector = Normal view
class-end-sure = End the game now? Places will go by position.
class-end-now = End it now
class-play-on = Play on
class-see-report = See what was missed

## The teacher's report

class-report = What each team missed
class-download = Download for a spreadsheet
class-close = Close
class-place = Place { $place }
# How many questions a team answered rightly, of those that it was asked.
class-score = { $right } of { $asked } right
class-not-asked = No questions came up
class-missed-none = Nothing missed!
class-hardest = Worth going over
# How often a question was missed, of the times that it was asked.
class-missed-times = missed { $missed } of { $asked }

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

## What happens in a game with seats. These have no full stop.

room-joins = { $name } joins
room-leaves = { $name } leaves
room-leaves-game = { $name } leaves, and the computer takes over
room-was-removed = { $name } was removed from the game
room-shuffled = The order is shuffled, and { $name } goes first
room-begins = The game begins
# $dice is a list of numbers, such as "2 and 5".
room-to-pick = { $name } rolls { $dice }, and picks one
room-is-asked = { $name } rolls { $dice }, and gets a question on { $cell }
room-overruled-right = The answer of { $name } counts as right after all
room-overruled-wrong = The answer of { $name } counts as wrong after all
room-wins = { $name } wins!
room-came-first = The game is over, and { $name } came first
room-ends = The game ends early, and places go by position
# With 0, only a throw that is still waiting for a pick or an answer is taken back.
room-asks-to-undo = { $rolls ->
    [0] { $name } asks to undo this roll
    [one] { $name } asks to undo the last roll
   *[other] { $name } asks to undo the last { $rolls } rolls
}
room-undoes = { $rolls ->
    [0] { $name } undoes this roll
    [one] { $name } undoes the last roll
   *[other] { $name } undoes the last { $rolls } rolls
}
room-agrees = { $name } agrees to the undo
room-calls-off = { $name } calls off the undo
room-undo-dropped = The game went on, so the undo that { $name } asked for is off
room-stands-in = The computer stands in for { $name }
room-is-back = { $name } is back
room-rematch-ready = A rematch is ready
# $turns has one decimal.
room-hint = { $turns ->
    [one] Pick the { $face }: on average it saves { $turns } turn
   *[other] Pick the { $face }: on average it saves { $turns } turns
}
room-hint-close = Pick the { $face }, though it makes hardly any difference

## What the game is waiting for. The host is the person who made the game.

room-note-empty = Waiting for players to join
room-note-start = Start the game when everyone is here
room-note-join = Join the game to take a seat
room-note-full = Every seat is taken, but you can watch
room-note-removed = You were removed from this game. You can watch, or join again
room-note-host-to-start = Waiting for the host to start the game
room-note-host-away = The host is away. If they do not come back soon, you can start the game
room-note-host-idle = The host has been quiet for a long time, so you can start the game
room-note-host-gone = The host is away, so you can start the game
room-note-watching = The game has begun, so you are watching. { $name } is next
room-note-your-turn = Your turn
room-note-turn = { $name }’s turn
room-note-waiting = Waiting for { $name }
room-note-away = Waiting for { $name }, who is away
room-note-stand-in = The computer is playing for { $name }
room-note-pick = { $name }, pick a die
room-note-picking = { $name } is picking a die
room-note-question = A question for { $name }
room-note-no-judge = The host is away, so nobody can judge an answer. { $name } can wait, or pass
room-note-vote = { $rolls ->
    [0] { $name } asks to undo this roll. Do you agree?
    [one] { $name } asks to undo the last roll. Do you agree?
   *[other] { $name } asks to undo the last { $rolls } rolls. Do you agree?
}
# $names is a list of $count names.
room-note-votes = { $count ->
    [one] Waiting for { $names } to agree to the undo
   *[other] Waiting for { $names } to agree to the undo
}
room-note-host-begins-next = { $name } came first. Only the host can begin the next game

## Buttons

room-do-start = Start
room-do-join = Join
room-do-computer = Add a computer
room-do-shuffle = Shuffle the order
room-do-remove = Remove { $name }
room-do-roll = Roll
# $face is the number that a die shows.
room-do-pick = Move by the { $face }
# A verb: sends a typed answer.
room-do-answer = Answer
# A verb: gives up on a question.
room-do-pass = Pass
# The teacher's verdict on an answer.
room-do-right = Right
room-do-wrong = Wrong
room-do-count-right = Count it as right
room-do-count-wrong = Count it as wrong
room-do-undo = Undo
room-do-agree = Agree
room-do-refuse = Refuse
# Withdraws one's own request to undo.
room-do-withdraw = Never mind
room-do-hand-over = Let the computer play for { $name }
room-do-hand-over-mine = Let the computer play for me
room-do-take-back = Give { $name } the seat back
room-do-take-back-mine = Take my seat back
room-do-leave = Take { $name } out of the game
room-do-leave-mine = Leave the game
room-do-end = End the game
room-do-rematch = Play again
room-do-join-rematch = Join the next game

## The teacher's report, as a spreadsheet

room-column-team = Team
room-column-question = Question
room-column-result = Result
room-column-given = Their answer
room-column-answer = Right answer
room-result-right = right
room-result-wrong = wrong
room-result-passed = passed
room-asked-aloud = Asked aloud on cell { $cell }

## Why a request is refused. These begin with a small letter and have no full stop.

room-wrong-key = that key is not of this game
room-host-only = only the host can do that
room-host-unless-away = only the host can do that, unless they stay away
room-rematch-host-only = only the host can begin another game with these questions
room-needs-seat = that takes a seat's key, not the host's
room-not-your-seat = that seat is someone else's
room-no-such-player = no player of this game has that id
room-seat-gone = that seat has been given up since; join again to get a new one
room-started = the game has started; you can watch
room-not-started = the host has not started the game yet
room-finished = the game is over
room-not-finished = finish this game first
room-stale = the game has moved on; look again first
room-full = every seat is taken; you can watch
room-no-players = nobody has joined yet
room-too-few-to-shuffle = it takes two players to shuffle the order
room-too-many-joins = this game has had { $joins } players come and go; start a new one
room-too-long = this game has had { $events } events; start a new one
room-not-your-turn = it is { $name }'s turn
room-standing-in = the computer plays this seat; take it back first
room-pending = the dice are thrown; pick a die or answer the question first
room-no-pick = there is no die to pick just now
room-no-such-die = pick a die from 1 to { $dice }
room-no-hint = this board is too large for a hint
room-no-question = there is no question to answer just now
room-say-it = say your answer aloud for the host to judge, or pass
room-computer-answers = the computer answers this question by itself
room-no-verdict = there is no answer to overrule; that is possible only until the next roll
room-same-verdict = the answer counts as that already
room-undo-open = a request to undo is open already
room-undo-just-refused = an undo was just called off; ask after the next roll
room-no-undo = you have no roll to undo
room-undo-closed = that request is closed
room-agreed-already = you have agreed already
room-handed-over = the computer plays that seat already
room-give-them-time = give them a little longer to roll
room-yours-already = the seat is yours already
room-no-leaving = nobody leaves a game on one device; let the computer play for them

## For programmers. Keep what is in backquotes, and the header's name, as it is.

room-no-key = send your key as `Authorization: Bearer KEY`
room-no-such-path = there is nothing at that path
room-wrong-method = that path takes another method
room-no-object = send a JSON object
room-bad-json = that JSON will not do: { $error }
room-answer-or-verdict = send either `answer` or `right`
room-which-seat = these keys hold several seats; say which with `player`
room-nonce-long = a nonce has at most { $bytes } bytes
room-idempotency-short = an Idempotency-Key needs at least { $least } random characters
room-key-reused = that Idempotency-Key came with another request before; make a new one

## Why a server refuses a request. "Address" is a network address, which a whole school may share.

server-no-game = there is no such game; check the link
server-busy = the server is working on other boards; try again shortly
server-store-failed = the server cannot use its database just now; try again shortly
server-too-many-requests = too many requests from your address; wait a little and try again
server-too-many-games = too many new games from your address; wait a little and try again
server-too-many-boards = too many uploads, previews and designs from your address; wait a little and try again
server-too-much-stored = your address has stored all that it may for now; wait a few minutes and try again
server-too-many-sockets = too many open games from your address; close some
server-too-many-watchers = too many are watching this game
# KiB is the unit of 1,024 bytes.
server-too-large = that is too large to send; the most is { $size } KiB
server-too-slow = that took too long to send; try again

## Pictures and printed sheets

# On the board's first and last cells: one short word each, in capitals if the script has them.
sheet-start = START
sheet-finish = FINISH
# The key to a heat map.
sheet-heat = How often a lone token lands on each cell, on average, in one game
# In the margin of each sheet of a poster. It must fit one line.
sheet-poster = Row { $row }, column { $column }. Cut along any dashed line, and glue that edge over the next sheet.

## The kit. Each part has a heading, and below it an instruction of at most two lines.

sheet-counters = Counters
sheet-counters-how = Cut out one for each player or team. The round ones lie flat. To make a tall one stand, fold it along the dashed lines and glue its two ends together as its base.
# Above small copies of the signs for a shield, a boost or a missed turn.
sheet-reminders = Reminders: take one when you land on its sign, and put it back once it has been used.
sheet-die = A die to fold
sheet-die-how = Cut along the solid lines, fold along the dashed lines, and glue the tabs inside. It rolls best if you first stick the page on card.
sheet-spinner = A spinner in place of the dice
sheet-spinner-how = { $dice ->
    [one] Hold a paper clip on the centre with the tip of a pencil, and flick the clip. Where it stops is your roll.
   *[other] Hold a paper clip on the centre with the tip of a pencil, and flick the clip. Spin { $dice } times for each roll, once for each die.
}
sheet-cards = Question cards
sheet-cards-how = Cut along the dashed lines, shuffle the cards and put them face down.
# What the choices of a multiple-choice question are called, in order, with one space between them.
sheet-choice-letters = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
sheet-answers = Answer key

## What `snl print` says

sheet-written = { $pages ->
    [one] Wrote { $file }; on paper a cell is { $width } mm wide.
   *[other] Wrote { $pages } pages to { $file }; on paper a cell is { $width } mm wide.
}
# $first and $last are the names of files.
sheet-written-files = Wrote { $pages } files, { $first } to { $last }; on paper a cell is { $width } mm wide.
sheet-small-cells = that is small for tokens; print a PDF or SVG enlarged, or on larger paper, or over more sheets with --poster
# $cells lists the cells, and ends in … if there are many.
sheet-small-labels = { $count ->
    [one] the label on cell { $cells } is under { $points } points, too small to read; shorten it, or print larger with --paper or --poster
   *[other] { $count } labels are under { $points } points, too small to read (cells { $cells }); shorten them, or print larger with --paper or --poster
}
# $font is the name of a font, such as Noto Sans Devanagari.
sheet-no-font = no font here can draw "{ $text }"; install the font { $font }, or change those words (--title sets another title)
# $code is like U+0378.
sheet-no-such-letter = no font here can draw "{ $text }", because { $code } is not a known letter; take it out (--title sets another title)
sheet-bad-heat = a heat map needs { $wanted } values, one a cell from 0, all finite and none negative
sheet-no-grid = the board cannot be drawn until its numbers of cells and columns are right
sheet-poster-too-large = a poster of this board can be at most { $most } sheets across
sheet-failed = the picture could not be made: { $cause }

## Working out how long a game lasts, and designing a board

odds-never-ends = This game may never end, because the players can send each other back for ever. Switch off capturing, or take away a swap.
odds-too-long = This game is too long to measure, and may never end. Try fewer snakes or simpler rules.
odds-too-much-work = This game is too long or too large to measure quickly. Try fewer cells, fewer dice or simpler rules.
odds-unknown = The chances cannot be worked out from here.
odds-crowded = There is no room for so many snakes, ladders and special cells. Use fewer of them, or more cells.
odds-no-length = A game cannot last that long. Ask for an everyday length, such as 10 minutes.
# No board was found that is as short as was asked. $minutes is a whole number.
odds-cannot-shorten =
    No board that short was found for these players and rules. Try { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, or fewer players.
# No board was found that is as long as was asked. $minutes is a whole number.
odds-cannot-lengthen =
    No board that long was found for these players and rules. Try { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, or more cells.

## The terminal game. A window may be only 80 columns wide, so labels must be short.
## Flags (--plain) and commands (snl resume) stay as they are spelt.

# Ends a sentence that came without its full stop.
term-sentence = { $sentence }.
term-warning = warning: { $text }
term-error = error: { $text }
term-computer-name = { $number ->
    [1] Computer
   *[other] Computer { $number }
}

## What can be done. The label stands beside a key, and is also typed as a command in plain lines:
## one or two words in lower case, different from the other labels. The help is a line of its own.

term-roll = roll
    .help = Roll
term-throw = your throw
    .help = Type the faces that you threw
term-pick = pick
    .help = Type the face of the die that you want to move by
term-answer = answer
    .help = Choose or type your answer
# A verdict on an answer, not a direction.
term-right = right
    .help = Judge a spoken answer right
term-wrong = wrong
    .help = Judge a spoken answer wrong
term-pass = pass
    .help = Give no answer, which counts as a wrong one
term-overrule = overrule
    .help = Reverse the verdict on the last answer
term-undo = undo
    .help = Take back your last roll, and all since
term-redo = redo
    .help = Play an undone roll again
term-end = end
    .help = End the game now; whoever is furthest ahead wins
term-rematch = rematch
    .help = Play a new game with the same people
term-yes = yes
    .help = Agree to the undo
term-no = no
    .help = Close the request to undo
term-start = start
    .help = Start the game
term-add-computer = add computer
    .help = Give a seat to a computer player
term-stand-in = computer
    .help = Give your seat to the computer, or take it back
term-move-on = move on
    .help = Let the computer play for whoever has the turn
term-forward = forward
    .help = Show the next roll
term-back = back
    .help = Go back a roll
term-first = first
    .help = Go to the beginning
term-last = last
    .help = Go to the end
# Lets a replay run by itself.
term-run = play
    .help = Play by itself, or pause
term-pause = pause
# Takes one's seat back from the computer.
term-take-back = play again
term-join-rematch = join the rematch
term-hint = hint
# Shows the right answer to whoever judges.
term-show = show
# Lists the questions that were answered wrongly.
term-missed = missed
term-more = more
term-history = history
term-board = board
term-rules = rules
term-question = question
term-results = results
term-help = help
term-quit = quit
# Skips an animation.
term-skip = skip
term-back-to-game = back to the game
term-choose = choose
term-change = change
term-play = play
term-go-on = next

## Keys, as they are marked on the reader's keyboard

term-key-space = Space
term-key-enter = Enter
term-key-home = Home
term-key-end = End
term-key-down = Down
term-key-arrows = Arrows
term-key-any = Any key

## How a game stands

term-is-on = { $name } is on { $cell }.
# $held is a list of term-held.
term-is-on-with = { $name } is on { $cell } with { $held }.
# $thing is a power-up. Leave out the article if it would have to agree with it.
term-held = a { $thing }
term-owes-turn = { $name } will miss a turn.
term-next-up = { $name } is next.
term-wins-after = { $name } wins after { $rolls ->
    [one] { $shown } roll
   *[other] { $shown } rolls
}.
term-takes-place = { $place ->
    [2] Second
    [3] Third
    [4] Fourth
    [5] Fifth
    [6] Sixth
    [7] Seventh
   *[8] Eighth
}: { $name }.
term-cell-says = On { $cell }: { $label }
# $roll is a roll, told.
term-undone = Undone: { $roll }
term-redone = Redone: { $roll }
term-overruled = Overruled: { $roll }
term-no-undo = There is nothing to undo.
term-no-redo = There is nothing to redo.
term-no-rolls = Nobody has rolled yet.
term-new-game = A new game. Good luck!
term-ended = The game is ended, and places go by cell.
term-goes-on = The game goes on.

## Picks and questions

term-no-hint = There is no die to pick now.
term-hint-saves = Pick the { $face }: on average it saves { $turns } turns.
term-hint-close = Pick the { $face }, though it hardly matters.
term-question-for = Question for { $name }
term-question-line = Question for { $name }: { $question }
term-ask-aloud = Someone asks a question aloud.
term-answer-is = The answer is { $answers }.
term-was-right = Right!
term-was-wrong = Wrong.
term-was-right-answer = Right! The answer is { $answers }.
term-was-wrong-answer = Wrong. The answer is { $answers }.
term-type-or-judge = Type the answer, or judge a spoken one with the right or the left arrow.
term-judge = Answer aloud. Then press y if it is right, or n if it is wrong.
term-say-answer = Answer aloud for the host to judge, or pass.
term-score = { $name } answered { $right } of { $asked ->
    [one] { $asked } question
   *[other] { $asked } questions
} rightly.
term-missed-line = Missed: { $question } ({ $answers })
term-missed-open = Missed: { $question }

## Plain lines. A command that a sentence names must be the same word as its label above.

term-enter-rolls = Enter rolls.
term-type-faces = Type the faces that you throw.
term-commands = Commands: { $commands }.
term-roll-plain = { $name }, on { $cell }, your roll.
term-your-roll = Your roll.
term-throw-plain = { $name }, on { $cell }, what did you throw?
term-pick-plain = { $name }, on { $cell }, rolls { $faces }. Pick a die: type { $choices }.
term-lands-on = { $name } rolls { $faces } and lands on { $cell }.
term-type-answer = Type your answer, or pass.
term-type-choice = Type { $marks }, or pass.
term-judge-plain = Answer aloud. Then type right or wrong.
term-judge-or-show = To judge a spoken answer, type right or wrong. To see the answer, type show.
term-quote-answer = If your answer is one of these commands, put it between "quotation marks".
term-over-plain = The game is over. Press Enter to leave, or type undo.
term-over-serving = The game is over. Press Enter to stop the server, or type rematch.
term-type-numbers = Type { $count ->
    [one] { $count } number
   *[other] { $count } numbers
} from 1 to { $most }.
term-type-pick = Type { $choices }.
term-type-more = Type more and then one of these numbers.
term-question-waits = The question waits for its answer.
term-not-a-command = { $typed } is not a command. Enter rolls.
term-not-commands = the input is not commands; give one command a line, and type help to see them
term-not-now = That cannot be done now.
term-not-your-turn = It is not your turn.
term-nothing-to-show = There is nothing to show now.
term-cells = { $cells ->
    [one] { $cells } cell.
   *[other] { $cells } cells.
}

## The full screen. Headlines have no full stop.

term-too-small = snl needs { $needed }, and this window is { $size }. Make it larger, or use --plain.
term-your-turn = { $name }, your turn
term-is-next = { $name } is next
term-rolling = { $name } rolls
term-picking = { $name } picks a die
term-pick-headline = { $name }, which die? Type its number:
term-throw-headline = { $name }, what did you throw?
term-wins = { $name } wins!
term-no-such-face = A die shows 1 to { $most }. Type the throw again.
term-replay-at = Replay: roll { $roll } of { $rolls }
term-start-cell = Start
# On the last cell, which may be only six columns wide.
term-goal = GOAL
term-scroll-board = arrow keys scroll
term-scroll-panel = Up and Down show more
term-recent-rolls = Recent rolls
# The next four must fit in about 12 columns.
term-stays-on = stays on { $cell }
term-back-to = back to { $cell }
term-misses-turn = misses a turn
term-to-win = { $chance } to win
term-how-to-play = How to play
term-rules-title = Rules
term-keys-title = Keys
term-jump-signs = { $up } marks a ladder to 38, and { $down } a snake to 6.
term-chance-bars = The bar under each name is that player's chance to win.
term-skip-help = Skip the animation
term-scroll-help = Look around a large board
term-quit-help = Leave the game
term-failed = That did not work
term-warning-title = Please note
term-more-title = More to do
term-end-title = End the game now?
term-end-asks = Places will go by how far each player has come.
term-leave-title = Stop the server?
term-leave-asks = This program serves the game, so it stops for everyone. It is kept, and snl resume brings it back.
term-game-over = Game over
term-place = { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
}
term-on-cell = on { $cell }
# Headings in the table of results.
term-ladders = ladders
term-snakes = snakes
term-thrown = thrown
term-expected = expected
# Over how often a face was thrown: "6s". The bare number will do.
term-face-column = { $face }s

## The start screen. A row's help stands at the foot of the screen.

# The game's name in this language, as a banner.
term-title = S N A K E S   &   L A D D E R S
term-continue = Continue the last game
term-play-new = Play a new game
    .help = Press Enter to play, or go down to change anything first.
term-host = Host an online game
    .help = Others join from their phones or computers. You play on the board and by the rules below.
term-join = Join an online game
    .help = You need the link that the host has.
term-earlier = Open an earlier game
    .help = Go on with a recent game, or see how it ended.
term-people = People
    .help = How many people share this keyboard.
term-name = Name
    .help = Type a name.
term-computers = Computers
    .help = Players that roll by themselves.
term-level = Computers pick
    .help = Perfect computers always pick the better die. Easy ones pick at random.
term-level-perfect = Perfectly
term-level-easy = At random
term-board-row = Board
    .help = The board to play on.
term-open-file = Open a board file
    .help = Press Enter to open the file or folder.
term-dice = Dice
    .help = How many dice you roll.
term-new-board = A new board
    .help = Made just now, for you. Space makes another.
term-new-board-title = A New Board
term-option-about = { $option }: { $value }. { $help }.
term-your-name = Your name
    .help = The other players will see it.
term-server = Server
    .help = Leave this empty to serve the game from this computer, for people on the same network.
term-link = The game's link
    .help = Type it or paste it.
term-file-name = File
    .help = Type its name, or go down to choose it from the list.
term-about-game = { $board }: { $summary }
term-about-online = Online: { $summary }
term-no-earlier-game = There is no earlier game yet.
term-one-moment = One moment, please.

## Saved games

term-not-saved = Not saved
term-not-saving = this game is not being saved: { $cause }
term-saved = Saved. To go on: { $command }
term-torn = the last record of { $file } is half-written, and is dropped
term-no-saved-game = there is no saved game yet; start one with `snl play`, or name a file
term-earlier-unfinished = The latest game is over. An earlier one is not: { $command }
term-played-online = this game was played online; go on with `snl join`, or see it with `snl replay`
term-report-online = the questions of an online game stay on its server, where the host can download the report
term-no-folder = cannot create { $folder }: { $cause }
term-unreadable = cannot read { $file }: { $cause }

## Online

term-ask-name = Your name:
term-needs-name = a seat needs a name; add --name NAME, or --watch
term-seated = You have a seat as { $name }.
term-welcome-back = Welcome back, { $name }.
term-you-host = You are the host, and have no seat.
term-you-watch = You are watching.
term-begun-so-watching = The game has begun, so you are watching.
term-full-so-watching = Every seat is taken, so you are watching.
term-key-unsaved = If you quit you will lose your seat: its key is not saved: { $cause }
term-invite-others = Others join by opening this link in a browser, or with snl join.
term-invite-here = Only this computer can open this link.
term-link-others = Others join at { $link }
term-link-here = Only this computer can open the link: { $link }
term-nobody-yet = Nobody yet
term-online-as = Online as { $name }
term-hosting = Hosting
term-watching = Watching
term-catching-up = Catching up
term-reconnecting = Reconnecting
term-disconnected = Disconnected
term-cannot-go-on = The game cannot go on here
term-connection-lost = The connection is lost. Reconnecting.
term-connected-again = Connected again.
term-refused = That did not work: { $cause }.
# The next three stand under a player's name.
term-away = away
term-left = left
term-has-stand-in = stand-in
term-seat-kept = Your seat is kept. To come back: { $command }
term-server-stopped = The server has stopped, and the game is kept. To go on: snl resume
term-dice-pass = The dice were checked, and pass
term-dice-fail = THE DICE FAIL THEIR CHECK
term-dice-failed = the dice fail their check: { $cause }
term-dice-unchecked = The dice could not be checked: { $cause }.
term-other-record = the server's record is not of the game that was played
term-not-a-link = give a game's whole link, such as http://192.168.1.5:8080/g/7kq2m
term-not-a-server = give a server's address with no path, such as https://snl.example.org
term-no-certificate = cannot read a certificate from { $file }; give a PEM file
term-unreachable = cannot reach { $server }: { $cause }; check the link, and that the server is running
term-untrusted = cannot reach { $server }: { $cause }; if the server has its own authority, name its certificate with --ca
term-not-snl = { $server } did not answer as snl does ({ $status }); check the link
term-older-server = the server has an older snl; play in a browser, or have it upgraded
term-newer-server = the server sent what this snl cannot read; install a newer snl
term-unplayable = this snl cannot play the server's game
term-unruly-event = event { $number } from the server breaks the rules; install the same snl as it has
term-server-forgot = the server has forgotten part of this game; join it again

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

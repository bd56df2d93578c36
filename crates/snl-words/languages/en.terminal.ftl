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

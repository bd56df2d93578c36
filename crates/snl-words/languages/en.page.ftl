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
    .animal = Piglet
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

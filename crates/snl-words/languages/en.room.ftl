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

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

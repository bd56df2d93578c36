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

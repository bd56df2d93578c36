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

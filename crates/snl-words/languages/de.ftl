### Model-translated from en.ftl.

## Language

language-name = Deutsch
language-direction = ltr
language-decimal-mark = { "," }
language-unknown = snl kennt die Sprache { $code } nicht; wähle { $codes }
verbatim = { $text }
list-separator = { ", " }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }

## Players

player-number = Spieler { $number }
colour-red = Rot
colour-blue = Blau
colour-green = Grün
colour-yellow = Gelb
colour-purple = Lila
colour-orange = Orange
colour-cyan = Türkis
colour-pink = Rosa

## Built-in boards

board-classic = Schlangen und Leitern
    .about = Das Brett von Milton Bradley
board-quick = Klettermäuse
    .about = Fünf Minuten, für kleine Kinder
board-powers = Schilde und Turbos
    .about = Mit Schilden und Turbos
board-long = Der lange Aufstieg
    .about = Zwanzig Minuten zu zweit
board-demo = Demo
    .about = Ein schlichtes Brett für Beispiele
board-times-tables = Einmaleins
    .about = Zum Lernen: bei jedem Wurf eine Aufgabe von 2 × 2 bis 10 × 10
board-first-words = Erste Wörter
    .about = Zum Lernen: Bild und Wort auf jedem Feld
board-conversation = Erzähl mal
    .about = Zum Lernen: ein Gesprächsthema auf jedem Feld
lesson-words =
    🐈 Katze
    🐕 Hund
    ☀️ Sonne
    🍎 Apfel
    🐟 Fisch
    🏠 Haus
    ⚽ Ball
    🐦 Vogel
    🌳 Baum
    🥛 Milch
    🚌 Bus
    🌙 Mond
    🥚 Ei
    🐄 Kuh
    📕 Buch
    👟 Schuh
    🌸 Blume
    🐸 Frosch
    🍌 Banane
    🚗 Auto
    ✋ Hand
    🦆 Ente
    🍞 Brot
    ⛵ Boot
    🐘 Elefant
    🛏️ Bett
    🔑 Schlüssel
    🐎 Pferd
    🎂 Kuchen
    ⭐ Stern
lesson-talk =
    Was hast du heute gegessen?
    Beschreibe dein Zuhause.
    Worüber lachst du?
    Nenne drei Dinge, die du siehst.
    Mit wem spielst du am liebsten?
    Wie ist das Wetter?
    Welches Tier wärst du gern?
    Wie kommst du zur Schule?
    Was kannst du gut?
    Welchen Film magst du?
    Was hast du gestern gemacht?
    Wohin möchtest du reisen?
    Beschreibe deine Familie.
    Wovor hast du Angst?
    Welche Jahreszeit magst du?
    Was kannst du kochen?
    Erzähl von einem Spiel.
    Was machst du morgen?
    Beschreibe jemanden hier.
    Welche Musik magst du?
    Wann ist ein Tag schön?
    Erzähl von deinen Ferien.
    Was möchtest du lernen?
    Wer hilft dir am meisten?
    Was war dein schönstes Geschenk?
    Beschreibe deinen Wohnort.
    Was möchtest du mal werden?
    Stell jemandem eine Frage.
    Worauf bist du stolz?
    Wünsch dir was!

## Kinds of cell

cell-snake = Schlange
    .rule = Eine Schlange bringt dich hinunter zu ihrem Schwanz.
cell-ladder = Leiter
    .rule = Eine Leiter bringt dich hinauf zur obersten Sprosse.
cell-shield = Schild
    .rule = Ein Schild wehrt die nächste Schlange ab.
cell-boost = Turbo
    .rule = Ein Turbo verdoppelt den nächsten Wurf.
cell-move = Pfeil
    .rule = Ein Pfeil schickt dich so viele Felder vor oder zurück, wie er anzeigt.
cell-miss-a-turn = Aussetzen
    .rule = Bei der Sanduhr setzt du einmal aus.
cell-roll-again = Nochmal würfeln
    .rule = Auf einem Würfelfeld darfst du nochmal würfeln.
cell-swap = Tausch
    .rule = Beim Doppelpfeil tauschst du den Platz mit der vordersten Figur.
cell-question = Frage
    .rule = Beim Fragezeichen beantwortest du eine Frage. Liegst du falsch, geh zurück auf dein altes Feld.

## Power-ups

power-up-shield = Schild
power-up-boost = Turbo
power-up-key = Schlüssel
power-up-star = Stern

## House rules

option-start = Start
    .help = Wo die Figuren beginnen: vor dem Brett (0) oder auf Feld 1
option-start-0 = Vor dem Brett
    .rule = Starte vor dem Brett und würfle mit { $dice }.
option-start-1 = Auf Feld 1
    .rule = Starte auf Feld 1 und würfle mit { $dice }.
option-enter = Zum Losziehen
    .help = Zahlen, mit denen eine Figur den Start verlassen darf
option-enter-none = Jeder Wurf
option-enter-some = { $faces } würfeln
    .rule = Du brauchst eine { $faces }, um loszuziehen.
option-finish = Ziel
    .help = Was bei einem Wurf über das letzte Feld hinaus passiert
option-finish-exact = Genauer Wurf
    .rule = Lande genau auf { $last }, um zu gewinnen; ist der Wurf zu hoch, bleib stehen.
option-finish-bounce = Rest rückwärts
    .rule = Lande genau auf { $last }, um zu gewinnen; ist der Wurf zu hoch, zieh den Rest rückwärts.
option-finish-overshoot = Auch übers Ziel hinaus
    .rule = Erreiche Feld { $last } oder zieh darüber hinaus, um zu gewinnen.
option-jumps = Sprünge
    .help = Ob es weitergeht, wenn ein Sprung auf einem anderen endet
option-jumps-chain = Einer nach dem anderen
    .rule = Endet eine Schlange oder Leiter am Anfang einer anderen, geht es dort gleich weiter.
option-jumps-once = Einer pro Wurf
    .rule = Pro Wurf gilt nur eine Schlange oder Leiter.
option-extra-roll = Nochmal würfeln
    .help = Welche Würfe einen Extrawurf bringen
option-extra-roll-none = Nie
option-extra-roll-six = Bei einer Sechs
    .rule = Nach einer Sechs würfelst du nochmal.
option-extra-roll-doubles = Bei einem Pasch
    .rule = Nach einem Pasch würfelst du nochmal.
option-third-extra = Dritter Extrawurf
    .help = Was passiert, wenn es in einem Zug zum dritten Mal einen Extrawurf gäbe
option-third-extra-allow = Zählt wie immer
option-third-extra-skip = Zählt nicht
    .rule = { $earner ->
        [doubles] Der dritte Pasch in einem Zug zählt nicht und beendet ihn.
       *[six] Die dritte Sechs in einem Zug zählt nicht und beendet ihn.
    }
option-third-extra-cancel = Zug verfällt
    .rule = { $earner ->
        [doubles] Beim dritten Pasch in einem Zug verfällt der ganze Zug.
       *[six] Bei der dritten Sechs in einem Zug verfällt der ganze Zug.
    }
option-third-extra-restart = Zurück zum Start
    .rule = { $earner ->
        [doubles] Der dritte Pasch in einem Zug schickt dich zurück zum Start.
       *[six] Die dritte Sechs in einem Zug schickt dich zurück zum Start.
    }
option-capture = Rauswerfen
    .help = Wer auf anderen Figuren landet, schickt sie zum Start
option-capture-off = Aus
option-capture-on = An
    .rule = Landest du auf anderen Figuren, müssen sie zurück zum Start.
option-until = Spielen, bis
    .help = Ob das Spiel mit dem Sieg endet oder um alle Plätze weitergeht
option-until-first = Jemand gewinnt
option-until-all = Alle Plätze feststehen
    .rule = Spielt weiter, bis alle Plätze feststehen.
option-pick-die = Würfel wählen
    .help = Wer dran ist, sieht alle Würfel und wählt einen zum Ziehen
option-pick-die-off = Aus
option-pick-die-on = An
    .rule = Wähle einen der Würfel und zieh nur mit diesem.
option-ask = Fragen
    .help = Auf welchen Feldern eine Frage gestellt wird
option-ask-auto = Passend zum Brett
option-ask-marked = Auf Fragefeldern
option-ask-jumps = Auch bei Schlangen und Leitern
    .rule = Beantworte bei einer Leiter oder Schlange eine Frage: Stimmt die Antwort, steigst du hinauf oder entkommst der Schlange.
option-ask-always = Auf jedem Feld
    .rule = Beantworte auf jedem Feld eine Frage. Stimmt die Antwort, steigst du die Leiter hinauf oder entkommst der Schlange. Auf allen anderen Feldern musst du bei einer falschen Antwort zurück.
option-value-unknown = { $key } kann nicht { $value } sein; wähle { $values }
option-faces-unknown = { $key } kann nicht { $value } sein; gib Zahlen wie 1,6 an, oder none

## Other rules

rules-dice = { $count ->
    [1] einem
    [2] zwei
    [3] drei
   *[4] vier
} { $weighted ->
    [true] { "gezinkten " }
   *[false] { "" }
}{ $count ->
    [one] Würfel
   *[other] Würfeln
}{ $faces ->
    [6] { "" }
   *[other] { " " }({ $faces } Seiten)
}
rules-jumps = Klettere Leitern hinauf und rutsche Schlangen hinunter.
rules-first-die = Ab Feld { $cell } zählt nur der erste Würfel.

## A roll, told

roll-told = { $name } würfelt { $dice }. { $story }
roll-thrown = { $name } würfelt { $dice }.
roll-then = { " " }
roll-walk = Es geht von { $from } auf { $to }.
roll-void-restart = { $earner ->
    [doubles] Der dritte Pasch in Folge: Es geht zurück zum Start.
   *[six] Die dritte Sechs in Folge: Es geht zurück zum Start.
}
roll-void-stay = { $earner ->
    [doubles] Der dritte Pasch in Folge: Die Figur bleibt auf { $to }.
   *[six] Die dritte Sechs in Folge: Die Figur bleibt auf { $to }.
}
roll-void-back = { $earner ->
    [doubles] Der dritte Pasch in Folge: Es geht zurück auf { $to }.
   *[six] Die dritte Sechs in Folge: Es geht zurück auf { $to }.
}
roll-held = Los geht es erst mit einer { $faces }.
roll-too-high = Zu hoch: Es muss genau eine { $needed } sein. Die Figur bleibt auf { $cell }.
roll-first-die = Nur der erste Würfel zählt.
roll-pick = { $name } nimmt die { $steps }.
roll-boost = Der Turbo macht daraus { $steps }.
roll-bounce = Übers Ziel hinaus und zurück auf { $to }.
roll-right = Die Antwort ist richtig.
roll-right-snake = Richtig! Die Schlange geht leer aus.
roll-wrong = Die Antwort ist leider falsch.
roll-wrong-ladder = Leider falsch: Mit der Leiter wird es nichts.
roll-back = Es geht zurück auf { $to }.
roll-ladder = Die Leiter hinauf auf { $to }!
roll-snake = Die Schlange hinunter auf { $to }.
roll-move-on = Ein Pfeil schickt die Figur vor auf { $to }.
roll-move-back = Ein Pfeil schickt die Figur zurück auf { $to }.
roll-jump = Das Feld „{ $kind }“ führt auf { $to }.
roll-shield = Ein Schild wehrt die Schlange ab.
roll-spend = Auf dem Feld „{ $kind }“ wird „{ $power }“ eingesetzt.
roll-pick-up = { $name } bekommt ein Extra: { $power }.
roll-capture = { $other } muss zurück zum Start.
roll-swap = { $name } tauscht mit { $other } und steht jetzt auf { $to }.
roll-nobody-ahead = Vorn ist niemand zum Tauschen.
roll-miss-turn = { $name } muss einmal aussetzen.
roll-passed-over = { $other } setzt aus.
roll-win = { $name } gewinnt!
roll-finish = { $name } kommt auf Platz { $place }.
roll-extra = { $name } darf nochmal würfeln.

## Moves not played

play-game-over = das Spiel ist vorbei
play-out-of-faces = die vorgegebenen Würfelzahlen sind aufgebraucht
play-bad-throw = { $count ->
    [one] das ist kein Wurf mit { $dice }; gib eine Zahl von 1 bis { $faces } an
   *[other] das ist kein Wurf mit { $dice }; gib { $count } Zahlen von 1 bis { $faces } an
}
play-too-long = nach { $rolls } Würfen ohne Ende abgebrochen: Das Spiel ist sehr lang oder endet mit Rauswerfen vielleicht nie; versuch es mit weniger Schlangen oder ohne Rauswerfen
play-not-your-turn = jemand anderes ist dran
play-waits-for-pick = wähle erst einen der Würfel
play-waits-for-answer = erst muss die Frage beantwortet werden
play-waits-for-roll = es gibt nichts zu wählen oder zu beantworten; würfle
play-nothing-to-overrule = beim letzten Wurf gab es keine Frage
dice-unknown = { $text } bezeichnet keine Würfel; schreib 2d6 für zwei sechsseitige Würfel

## Faults in a set-up

fault = { $cause }; { $fix }
fault-title = der Name des Bretts ist zu lang oder enthält ein Steuerzeichen
    .fix = nimm eine Zeile mit bis zu { $most } Zeichen
fault-cells = { $cells ->
    [one] ein Brett kann nicht { $cells } Feld haben
   *[other] ein Brett kann nicht { $cells } Felder haben
}
    .fix = setze cells auf 2 bis { $most }
fault-columns = ein Brett mit { $cells } Feldern kann nicht { $columns } Spalten haben
    .fix = setze columns auf 1 bis { $cells }
fault-own-cell = „{ $kind }“ von { $from } nach { $to } endet auf dem eigenen Feld
    .fix = verschiebe ein Ende oder entferne den Sprung
fault-snake-up = die Schlange von { $from } nach { $to } führt nach oben
    .fix = tausche ihre Enden oder mach eine Leiter daraus
fault-ladder-down = die Leiter von { $from } nach { $to } führt nach unten
    .fix = tausche ihre Enden oder mach eine Schlange daraus
fault-ends-below = „{ $kind }“ von { $from } nach { $to } endet außerhalb des Bretts mit { $cells } Feldern
    .fix = leg das Ende auf { $lowest } bis { $cells }
fault-ends-beyond = „{ $kind }“ von { $from } nach { $to } endet außerhalb des Bretts mit { $cells } Feldern
    .fix = leg das Ende auf { $lowest } bis { $cells } oder nimm mehr Felder
fault-lies-below = „{ $kind }“ auf { $cell } liegt außerhalb des Bretts
    .fix = wähle ein Feld von 1 bis { $highest }
fault-lies-beyond = „{ $kind }“ auf { $cell } liegt außerhalb des Bretts
    .fix = wähle ein Feld von 1 bis { $highest } oder nimm mehr Felder
fault-lies-on-last = „{ $kind }“ auf { $cell } liegt auf dem letzten Feld
    .fix = wähle ein Feld von 1 bis { $highest } oder nimm mehr Felder
fault-two-alike = auf Feld { $cell } liegt zweimal „{ $kind }“
    .fix = auf ein Feld passt nur eins, also verschiebe oder entferne eins
fault-two-things = auf Feld { $cell } liegen „{ $other }“ und „{ $kind }“
    .fix = auf ein Feld passt nur eins, also verschiebe oder entferne eins
fault-loop = Sprünge führen im Kreis: { $cells }
    .fix = verschiebe ein Ende oder setze jumps auf once
    .plain = Diese Schlangen und Leitern führen im Kreis: { $cells }. Verschiebe eines ihrer Enden.
fault-loop-then = { " nach " }
fault-loop-through = Sprünge über Feld { $cell } führen im Kreis
    .fix = verschiebe einen davon oder setze jumps auf once
    .plain = Die Schlangen und Leitern über Feld { $cell } führen im Kreis. Verschiebe eines ihrer Enden.
fault-doubles = extra-roll doubles geht nicht mit einem Würfel
    .fix = setze dice auf 2d6 oder ändere extra-roll
    .plain = Mit einem Würfel gibt es keinen Pasch. Wähle in den Hausregeln zwei Würfel oder ändere „Nochmal würfeln“.
fault-pick-die = pick-die braucht mehr als einen Würfel
    .fix = setze dice auf 2d6 oder schalte pick-die aus
    .plain = Mit einem Würfel gibt es nichts zu wählen. Wähle in den Hausregeln zwei Würfel oder schalte „Würfel wählen“ aus.
fault-six = extra-roll six geht nicht mit { $dice }
    .fix = nimm Würfel mit mindestens sechs Seiten
    .plain = Diese Würfel haben keine Sechs. Wähle in den Hausregeln andere Würfel oder ändere „Nochmal würfeln“.
fault-third-extra = third-extra { $value } braucht extra-roll
    .fix = setze extra-roll auf six oder doubles
    .plain = Niemand bekommt je einen dritten Extrawurf. Ändere in den Hausregeln „Nochmal würfeln“ oder „Dritter Extrawurf“.
fault-start = Figuren können nicht auf { $cell } starten
    .fix = setze start auf 0 oder 1
fault-dice = die Würfel können nicht { $dice } sein
    .fix = nimm 1 bis { $count } Würfel mit 2 bis { $faces } Seiten und höchstens { $throws } verschiedenen Würfen, etwa 4d6, 2d20 oder 1d100
fault-enter = enter braucht eine { $face }, die es mit { $dice } nicht gibt
    .fix = nenne Zahlen von 1 bis { $faces }
    .plain = Diese Würfel haben keine { $face }. Wähle in den Hausregeln andere Würfel oder ändere „Zum Losziehen“.
fault-weight-count = { $count ->
    [one] { $count } Gewicht passt nicht zu { $dice }
   *[other] { $count } Gewichte passen nicht zu { $dice }
}
    .fix = gib { $faces } Gewichte an, eins pro Seite, oder nimm andere Würfel
fault-weight = weights darf { $weight } nicht enthalten
    .fix = nimm endliche Zahlen ab 0
fault-weights-zero = alle Gewichte sind null
    .fix = gib einer Seite ein Gewicht über 0
fault-skill = skill kann nicht { $skill } sein
    .fix = gib die Chance auf eine richtige Antwort an, über 0 und bis 1, etwa 0.75
fault-language = { $code } ist kein Sprachcode
    .fix = nimm einen Code wie en, es oder hi
fault-label-off = der Text auf { $cell } liegt außerhalb des Bretts
    .fix = leg ihn auf 1 bis { $cells } oder nimm mehr Felder
fault-label-long = der Text auf { $cell } hat mehr als { $most } Zeichen
    .fix = kürze ihn
fault-questions-many = es gibt { $count } Fragen
    .fix = behalte höchstens { $most }
fault-question-empty = Frage { $number } ist leer oder hat eine leere Antwort
    .fix = fülle sie aus oder entferne sie
fault-question-long = Frage { $number } ist zu lang
    .fix = nimm höchstens { $text } Zeichen für die Frage, { $answer } pro Antwort und bis zu { $answers } Antworten
fault-question-no-right = Frage { $number } hat falsche Antworten, aber keine richtige
    .fix = ergänze die richtige Antwort
fault-question-both = bei Frage { $number } ist „{ $answer }“ zugleich richtig und falsch
    .fix = entferne eins von beiden
fault-too-large = dieses Spiel ist zu groß zum Prüfen: Sein Modell hat über { $states } Zustände oder { $transitions } Übergänge
    .fix = nimm weniger Felder, Würfel oder Extras, oder ändere third-extra
fault-dead-end = { $count ->
    [one] eine Figur kann auf Feld { $cells } geraten und von dort nie ins Ziel kommen
   *[other] eine Figur kann auf die Felder { $cells } geraten und von dort nie ins Ziel kommen
}
    .fix = schaffe einen Ausweg: Verschiebe eine Schlange, ergänze eine Leiter oder ändere die Würfel oder die Zielregel
fault-dead-end-when-right = { $count ->
    [one] wer immer richtig antwortet, kommt von Feld { $cells } nie ins Ziel
   *[other] wer immer richtig antwortet, kommt von den Feldern { $cells } nie ins Ziel
}
    .fix = setze skill unter 1 oder schaffe einen Ausweg, der keine falsche Antwort braucht
fault-run = { $first } bis { $last }
fault-more = und weitere
fault-position = eine Figur kann nicht auf { $cell } beginnen
    .fix = wähle ein Feld von { $lowest } bis { $highest }
fault-position-seats = { $cells ->
    [one] für { $players } Spieler wurde { $cells } Feld angegeben
   *[other] für { $players } Spieler wurden { $cells } Felder angegeben
}
    .fix = gib pro Spieler ein Feld an
fault-snapshot = die gespeicherten Züge passen nicht zum gespeicherten Spiel
    .fix = stelle es aus einer unveränderten Kopie wieder her
fault-no-players = niemand spielt mit
    .fix = nimm 1 bis { $most } Spieler
fault-many-players = zu viele spielen mit
    .fix = nimm 1 bis { $most } Spieler
fault-name-long = der Name von Spieler { $number } hat mehr als { $most } Zeichen
    .fix = kürze ihn
fault-name-control = der Name { $name } enthält ein Steuerzeichen
    .fix = entferne es
fault-name-empty = der Name von Spieler { $number } ist leer
    .fix = gib allen einen Namen
fault-name-taken = zwei Spieler heißen { $name }
    .fix = gib jedem einen anderen Namen
fault-colour-taken = zwei Spieler haben { $colour } gewählt
    .fix = gib jedem eine andere Farbe

## Page: frame

page-title = Schlangen und Leitern
page-language = Sprache
page-sound = Ton
page-zoom = Brett vergrößern
page-dismiss = Schließen
page-no-answer = Der Server antwortet nicht. Prüfe deine Verbindung und versuch es nochmal.
page-reconnecting = Neu verbinden… Dein Spiel geht nicht verloren.
page-not-loaded = Ein Teil der Seite wurde nicht geladen. Lade sie neu; deine Spiele gehen nicht verloren.
page-storage-blocked = In diesem Browser darf die Seite nichts speichern. Du kannst spielen, aber deine Spiele und Bretter sind weg, wenn du die Seite schließt oder neu lädst.
page-storage-full = Dieser Browser hat keinen Platz mehr für das Spiel. Gib Speicher auf diesem Gerät frei und versuch es nochmal.
page-no-game = Hier ist kein Spiel
page-no-game-why = Prüfe, ob der ganze Link kopiert wurde.
page-new-game = Neues Spiel

## Page: tokens

page-token-red = Rotes Herz
    .colour = Rot
    .animal = Marienkäfer
page-token-blue = Blauer Stern
    .colour = Blau
    .animal = Wal
page-token-green = Grünes Dreieck
    .colour = Grün
    .animal = Frosch
page-token-yellow = Gelbes Quadrat
    .colour = Gelb
    .animal = Küken
page-token-purple = Lila Mond
    .colour = Lila
    .animal = Einhorn
page-token-orange = Orange Raute
    .colour = Orange
    .animal = Fuchs
page-token-cyan = Türkiser Tropfen
    .colour = Türkis
    .animal = Delfin
page-token-pink = Rosa Kreuz
    .colour = Rosa
    .animal = Flamingo
page-computer-name = Robo { $token }

## Page: home

page-welcome = Los geht’s!
page-play = Spielen
page-invite = Einladen
page-continue = Weiterspielen
page-continue-with = { $names } · { $board }
page-forget = Spiel aus der Liste nehmen
page-more-games = { $count ->
    [one] { $count } weiteres Spiel
   *[other] { $count } weitere Spiele
}
page-players = Spieler
page-add-player = Spieler dazu
page-add-computer = Computer dazu
page-name-of = Name von Spieler { $number }
page-change-token = Figur von { $name } ändern
page-remove-name = { $name } entfernen
page-easy = Leichte Gegner
page-easy-about = Die Computer wählen ihren Würfel zufällig.
page-little = Für Fünfjährige
page-little-about = Ein kleines Brett, Tierfiguren und lautes Mitzählen.
page-board = Brett
page-board-summary = Ein Brett mit { $cells } Feldern, { $snakes ->
    [one] { $snakes } Schlange
   *[other] { $snakes } Schlangen
} und { $ladders ->
    [one] { $ladders } Leiter
   *[other] { $ladders } Leitern
}
page-ordered = Nach Maß
page-ordered-about = Ein neues Brett, passend zu deiner Zeit
page-minutes = Minuten
page-minutes-wanted = Gib ein, wie viele Minuten ein Spiel dauern soll, von 1 bis { $most }.
page-another = Ein anderes
page-previous = Das vorige
page-ordering = Dein Brett entsteht…
page-order-wanted = Noch kein Brett erstellt
page-own = Dein eigenes
page-own-about = Aus einer Datei oder selbst gemacht
page-open-files = Brettdateien öffnen
page-reading = Dein Brett wird gelesen…
page-file-wanted = Öffne zuerst eine Brettdatei
page-your-board = Dein Brett
page-cells = Felder
page-no-size = In der Datei steht nicht, wie viele Felder das Brett hat. Ändere die Zahl, falls sie nicht stimmt.
page-make = Brett erstellen
page-edit = Brett ändern
page-house-rules = Hausregeln
page-rules-changed = { $count } geändert
page-usual-rules = Übliche Regeln nehmen
page-dice-label = Würfel
page-dice = { $count ->
    [one] Ein Würfel
   *[other] { $count } Würfel
}
page-dice-sided = { $count ->
    [one] Ein Würfel, { $faces } Seiten
   *[other] { $count } Würfel, { $faces } Seiten
}
page-length = { $minutes ->
    [one] Etwa eine Minute
   *[other] Etwa { $minutes } Minuten
}
page-spread = Meist { $shortest } bis { $longest }

## Page: lobby

page-who-plays = Wer spielt mit?
page-your-name = Dein Name
page-other-name = Noch jemand an diesem Gerät
page-token = Figur
page-join = Mitspielen
page-add = Hinzufügen
page-remove = Entfernen
page-starts-with = { $name } spielt auch mit. Um ohne { $name } zu spielen, lösche oben den Namen.
page-not-back = Noch nicht zurück: { $names }.
page-removed = Du wurdest aus diesem Spiel entfernt. Du kannst wieder mitspielen oder zuschauen.
page-invite-others = Lade die anderen ein
page-link = Link senden oder Code scannen
page-qr = Der Link als QR-Code
page-copy-link = Link kopieren
page-copied = Kopiert
page-copy-by-hand = Der Link ist markiert. Kopiere ihn selbst.
page-loopback = Dieser Link funktioniert nur auf diesem Computer.
page-loopback-fix = Damit andere Geräte in deinem Netzwerk mitspielen können, stoppe den Server und starte ihn mit diesem Befehl neu. Das Spiel bleibt erhalten.
page-move-seat = Gerät wechseln
page-seat-link = Öffne diesen Link auf einem anderen Gerät, um dort weiterzuspielen. Behalte ihn für dich: Wer ihn hat, kann unter deinem Namen spielen.
page-copy-seat-link = Meinen Link kopieren
page-sealed = Die Würfel werden versiegelt, bevor jemand beitritt. Das Siegel:
page-in-seconds = { $seconds ->
    [one] (möglich in { $seconds } Sekunde)
   *[other] (möglich in { $seconds } Sekunden)
}

## Page: a game

page-your-turn = Du bist dran
page-turn-of = { $name } ist dran
page-wins = { $name } gewinnt!
page-rolls = { $name } würfelt { $dice }
page-hop = Hüpf!
page-waiting = Warten…
page-no-connection = Keine Verbindung
page-pick = Wähle einen Würfel
page-pick-to = auf { $cell }
page-pick-stays = bleiben
page-hint = Tipp
page-undo-asked = { $rolls ->
    [0] { $name } möchte diesen Wurf zurücknehmen.
    [one] { $name } möchte den letzten Wurf zurücknehmen.
   *[other] { $name } möchte die letzten { $rolls } Würfe zurücknehmen.
}
page-answer-wanted = Einverstanden?
page-waiting-for = Warten auf { $names }.
page-removed-watching = Du wurdest vor dem Start entfernt, darum schaust du zu.
page-started-without = Das Spiel hat ohne dich begonnen, darum schaust du zu.

## Page: notes under a name

page-you = { $count ->
    [one] du
   *[other] dieses Gerät
}
page-is-computer = Computer
page-has-stand-in = Computer spielt
page-has-left = gegangen
page-is-away = abwesend
page-on-cell = auf { $cell }
page-at-start = am Start
page-holds = { $name ->
    [shield] Schild
    [boost] Turbo
   *[other] { $name }
}
page-misses-turn = setzt aus
page-to-win = Chance
page-place = { $place }.
page-place-caption = Platz

## Page: under and after a game

page-history = Verlauf
page-history-order = Verlauf, Neuestes zuerst
page-undone = zurückgenommen
page-rules = Regeln und Brett
page-seats = Pausieren oder gehen
page-leave-sure = Nochmal drücken, um endgültig zu gehen
page-end-sure = Nochmal drücken, um das Spiel für alle zu beenden
page-fair-dice = Faire Würfel
page-fair-dice-about = Jeder Wurf ergibt sich aus einem Geheimnis, das vor dem ersten Beitritt versiegelt wurde, und aus Zufall, den jedes mitspielende Gerät beigesteuert hat.
page-seal = Das Siegel:
page-secret = Das Geheimnis:
page-check-later = Nach dem Spiel kannst du hier das Protokoll herunterladen und jeden Wurf prüfen.
page-download-record = Protokoll speichern
page-check-with = Prüfe es in einem Terminal, in dem Ordner, in dem es liegt:
page-see-board = Brett ansehen
page-to-rematch = Zur Revanche

## Question card

class-question-for = Eine Frage für { $name }
class-ask-aloud = Jemand stellt mündlich eine Frage
class-say-it = Sag deine Antwort laut. Die Spielleitung bewertet sie.
class-waiting = Warten auf die Antwort von { $name }
class-your-answer = Deine Antwort
class-peek = Lösung zeigen
class-right = Richtig!
class-wrong = Nicht ganz
class-passed = Gepasst
class-answer-is = Die Lösung ist { $answer }

## Teacher's buttons

class-projector = Beamer-Ansicht
class-leave-projector = Normale Ansicht
class-end-sure = Spiel jetzt beenden? Die Plätze richten sich nach dem Spielstand.
class-end-now = Jetzt beenden
class-play-on = Weiterspielen
class-see-report = Fehler ansehen

## Teacher's report

class-report = Die Fehler jedes Teams
class-download = Als Tabelle speichern
class-close = Schließen
class-place = Platz { $place }
class-score = { $right } von { $asked } richtig
class-not-asked = Es kam keine Frage dran
class-missed-none = Keine Fehler!
class-hardest = Zum Wiederholen
class-missed-times = { $missed } von { $asked } falsch

## Board maker: start

maker-title = Brett erstellen
maker-lead = Mach aus deinen Wörtern oder Fragen ein Spiel, das zu deinem Unterricht passt.
maker-missing = Dieses Brett ist nicht in diesem Browser gespeichert. Mit „Teilen“ bringst du ein Brett auf ein anderes Gerät.
maker-start-order = Mit deinem Lernstoff beginnen
maker-name = Titel
maker-untitled = Mein Brett
maker-order-list = Wörter oder Fragen einfügen, eine Zeile pro Eintrag (optional)
maker-list-example =
    Katze 🐈
    Hund 🐕
    Fisch 🐟
maker-use = Was soll mit der Liste passieren?
maker-use-labels = Auf die Felder schreiben
maker-use-asked = Auf die Felder schreiben und abfragen
maker-use-questions = Bei Schlangen und Leitern fragen
maker-use-quiz = Auf jedem Feld fragen
maker-minutes = Minuten
maker-teams = Teams
maker-pace = Zeit pro Zug
maker-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
maker-skill = Richtige Antworten
maker-cells = Felder
maker-columns = Felder pro Reihe
maker-automatic = Automatisch
maker-number-range = Gib eine ganze Zahl von { $least } bis { $most } ein.
maker-list-too-long = Die Liste braucht { $words } Felder. Wähle mehr als { $cells } oder lass „Felder“ leer.
maker-repeated = Das Brett hat mehr Felder als deine Liste Zeilen, darum wird sie wiederholt.
maker-make = Brett erstellen
maker-working = Einen Moment…
maker-start-ready = Mit einem fertigen Brett beginnen
maker-open-file = Brettdatei öffnen
maker-size-assumed = { $count ->
    [one] Die Datei nennt keine Größe, darum hat das Brett { $count } Feld. Das kannst du unter „Spiel“ ändern.
   *[other] Die Datei nennt keine Größe, darum hat das Brett { $count } Felder. Das kannst du unter „Spiel“ ändern.
}
maker-my-boards = Meine Bretter
maker-my-boards-help = Sie sind nur in diesem Browser gespeichert. Um eins dauerhaft zu behalten, öffne es und wähle „Teilen“.
maker-board-about = { $cells ->
    [one] { $cells } Feld · { $date }
   *[other] { $cells } Felder · { $date }
}
maker-remove-board = { $name } entfernen
maker-board-removed = „{ $name }“ wurde entfernt.
maker-put-back = Zurückholen

## A board in a link

maker-link-broken = Dieser Link lässt sich nicht öffnen
maker-link-broken-help = Ein Teil des Links fehlt oder wurde verändert. Kopiere nochmal den ganzen Link oder bitte um das Brett als Datei.
maker-edit-copy = Kopie bearbeiten

## Editor

maker-undo = Rückgängig
maker-redo = Wiederholen
maker-share = Teilen
maker-print = Drucken
maker-play = Spielen
maker-close = Schließen
maker-mend-first = Dieses Brett ist noch nicht spielbar. Korrigiere zuerst, was rot markiert ist.
maker-not-kept = Dieser Browser kann dein Brett nicht speichern, weil sein Speicher voll oder gesperrt ist. Sichere es mit „Teilen“ als Datei, bevor du gehst.
maker-other-tab = Dieses Brett wurde in einem anderen Tab geändert; du siehst den neuen Stand. „Rückgängig“ holt deine Version zurück.
maker-other-tab-replaced = Dieses Brett wurde auch in einem anderen Tab geändert. „Rückgängig“ holt die Version von dort zurück.
maker-board = Das Brett
maker-keys = Mit den Pfeiltasten gehst du über das Brett. Die Leertaste nimmt ein Ende auf oder beginnt eine neue Schlange oder Leiter und legt sie ab. Enter bearbeitet den Text. Entf löscht, was auf dem Feld liegt.
maker-carrying = Aufgenommen. Bewege es mit den Pfeiltasten. Die Leertaste legt es ab, Esc legt es zurück.
maker-cell = Feld { $cell }
maker-jump = { $kind } von { $from } nach { $to }
maker-tab-cell = Feld
maker-tab-labels = Wörter
maker-tab-questions = Fragen
maker-tab-settings = Spiel

## Figures

maker-figures = Dauer und Chancen
maker-about = { $minutes ->
    [one] Etwa { $minutes } Minute
   *[other] Etwa { $minutes } Minuten
}
maker-change = { $minutes } Min.
maker-spread = { $longest ->
    [one] 8 von 10 Spielen dauern { $shortest } bis { $longest } Minute.
   *[other] 8 von 10 Spielen dauern { $shortest } bis { $longest } Minuten.
}
maker-chances = Siegchance
maker-no-figures = Die Spieldauer erscheint hier, sobald das Brett keine Fehler hat.
maker-fit = { $minutes ->
    [one] An { $minutes } Minute anpassen
   *[other] An { $minutes } Minuten anpassen
}
maker-fit-kept = { $count ->
    [one] Die angeheftete Schlange oder Leiter ist an ihrem Platz geblieben.
   *[other] Die { $count } angehefteten Schlangen und Leitern sind an ihrem Platz geblieben.
}
maker-fit-overtaken = Das Brett hat sich beim Anpassen geändert. Versuch es nochmal.
maker-heat = Heatmap
maker-heat-cold = Selten besucht
maker-heat-hot = Oft besucht
maker-effects = Wirkung der Schlangen und Leitern
maker-effects-help = Die Zahl an einer Schlange oder Leiter zeigt, wie viele Züge sie ein Team kostet oder ihm spart.
maker-turns = Züge: { $turns }
maker-needed = Nötig fürs Ziel

## Faults

maker-show = Zeigen
maker-remove = Entfernen
maker-more-faults = Es gibt noch { $count } Fehler.
maker-small-labels = { $count ->
    [one] Der Text auf Feld { $cells } wird im Druck zu klein zum Lesen. Kürze ihn oder drucke auf größerem Papier oder als Poster.
   *[other] Die Texte auf den Feldern { $cells } werden im Druck zu klein zum Lesen. Kürze sie oder drucke auf größerem Papier oder als Poster.
}
maker-many-small-labels = { $count ->
    [one] { $count } Text wird im Druck zu klein zum Lesen. Kürze ihn oder drucke auf größerem Papier oder als Poster.
   *[other] { $count } Texte werden im Druck zu klein zum Lesen. Kürze sie oder drucke auf größerem Papier oder als Poster.
}
maker-label-small = Dieser Text wird im Druck zu klein zum Lesen.

## A cell

maker-cell-help = Tippe auf ein Feld, um es zu beschriften oder etwas daraufzulegen. Zieh eine Schlange oder Leiter an einem ihrer Enden.
maker-label = Text auf Feld { $cell }
maker-emoji = Emoji einfügen
maker-kinds = Was auf diesem Feld liegt
maker-nothing = Nichts
maker-from = Von Feld
maker-to = Zu Feld
maker-pinned = Beim Anpassen hier lassen

## Words

maker-labels-list = Eine Zeile pro Feld, ab Feld 1
maker-repeat = Liste wiederholen, bis das Brett voll ist
maker-fill = Felder füllen
maker-from-file = Aus Datei
maker-clear-labels = Alle Texte entfernen
maker-filled = { $count ->
    [one] { $count } Feld hat einen Text.
   *[other] { $count } Felder haben einen Text.
}
maker-grown = { $count ->
    [one] Das Brett hat jetzt { $count } Feld, damit die ganze Liste passt.
   *[other] Das Brett hat jetzt { $count } Felder, damit die ganze Liste passt.
}

## Questions

maker-questions-list = Fragen einfügen, eine pro Zeile
maker-questions-example = Wie viel ist 7 × 8?
maker-questions-help = Um auch die Antworten zu übernehmen, kopiere zwei Spalten aus einer Tabelle. Dateien aus Excel, Quizlet, Kahoot, Blooket und Moodle gehen auch.
maker-add = Fragen hinzufügen
maker-questions-added = { $count ->
    [one] { $count } Frage wurde hinzugefügt.
   *[other] { $count } Fragen wurden hinzugefügt.
}
maker-questions-left-out = { $count ->
    [one] { $count } wurde ausgelassen:
   *[other] { $count } wurden ausgelassen:
}
maker-question-count = { $count ->
    [one] { $count } Frage
   *[other] { $count } Fragen
}
maker-question-range = { $first } bis { $last }
maker-previous = Zurück
maker-next = Weiter
maker-question = Frage
maker-answers = Richtige Antworten, eine pro Zeile
maker-wrong = Falsche Antworten, zur Auswahl
maker-new-question = Frage schreiben
maker-remove-question = Diese Frage entfernen
maker-clear-questions = Alle Fragen entfernen

## The game

maker-rules = Hausregeln
maker-shrunk = { $count ->
    [one] { $count } Element hatte auf dem kleineren Brett keinen Platz. „Rückgängig“ holt es zurück.
   *[other] { $count } Elemente hatten auf dem kleineren Brett keinen Platz. „Rückgängig“ holt sie zurück.
}

## Printing

maker-paper = Papier
maker-a4 = A4
maker-letter = US Letter
maker-a3 = A3
maker-style = Farben
maker-colour = Farbig
maker-ink = Schwarzweiß
maker-size = Brettgröße
maker-poster = { $count ->
    [1] Ein Blatt
   *[other] Poster, { $count } Blätter breit
}
maker-sheet-language = Sprache
maker-part-board = Brett und Regeln
maker-part-pieces = Figuren und Bastelwürfel
maker-part-cards = Fragekarten
maker-part-answers = Lösungen
maker-print-pages = { $count ->
    [one] { $count } Seite drucken
   *[other] { $count } Seiten drucken
}
maker-more-pages = { $count ->
    [one] Und noch { $count } Seite.
   *[other] Und noch { $count } Seiten.
}
maker-print-help = Für ein PDF wähle als Drucker „Als PDF speichern“.

## Sharing

maker-holds-answers = Alles hier enthält die Lösungen zu deinen Fragen. Gib es lieber dem Kollegium als deiner Klasse.
maker-link = Link zu diesem Brett
maker-copy = Kopieren
maker-copied = Der Link ist kopiert.
maker-link-help = Das ganze Brett steckt im Link, der bis zu { $most } Zeichen haben kann. Nach Änderungen brauchst du einen neuen Link.
maker-link-local = Diese Seite läuft auf deinem Computer, darum funktioniert der Link nur dort.
maker-link-too-long = Dieses Brett ist zu groß für einen Link: Es braucht { $length } Zeichen, ein Link fasst { $most }. Speichere es als Datei.
maker-save-file = Als Datei speichern
maker-save-file-help = Mit „Brettdatei öffnen“ öffnest du es wieder, auf jedem Gerät.
maker-save-page = Als Webseite speichern
maker-save-page-help = Damit läuft dieses Brett in jedem Browser, ohne Internet.

## Back end refusals

studio-bad-request = Die Anfrage wurde nicht verstanden: { $detail }
studio-too-large = Das ist zu groß: Erlaubt sind { $kilobytes } kB. Lass Bilder weg oder teile es auf.
studio-minutes = Wähle mehr als 0 und höchstens { $most } Minuten.
studio-pace = Wähle mehr als 0 und höchstens { $most } Sekunden pro Zug.
studio-no-board = Es gibt kein fertiges Brett namens { $name }.
studio-stopped = Der Vorgang wurde vorzeitig gestoppt. Versuch es nochmal.

## Events in a game with seats

room-joins = { $name } spielt mit
room-leaves = { $name } geht
room-leaves-game = { $name } geht, und der Computer übernimmt
room-was-removed = { $name } wurde aus dem Spiel entfernt
room-shuffled = Die Reihenfolge ist ausgelost, { $name } fängt an
room-begins = Das Spiel beginnt
room-to-pick = { $name } würfelt { $dice } und wählt einen Würfel
room-is-asked = { $name } würfelt { $dice } und bekommt auf Feld { $cell } eine Frage
room-overruled-right = Die Antwort von { $name } zählt doch als richtig
room-overruled-wrong = Die Antwort von { $name } zählt doch als falsch
room-wins = { $name } gewinnt!
room-came-first = Das Spiel ist vorbei, Platz 1 geht an { $name }
room-ends = Das Spiel endet vorzeitig, die Plätze richten sich nach dem Spielstand
room-asks-to-undo = { $rolls ->
    [0] { $name } möchte diesen Wurf zurücknehmen
    [one] { $name } möchte den letzten Wurf zurücknehmen
   *[other] { $name } möchte die letzten { $rolls } Würfe zurücknehmen
}
room-undoes = { $rolls ->
    [0] { $name } nimmt diesen Wurf zurück
    [one] { $name } nimmt den letzten Wurf zurück
   *[other] { $name } nimmt die letzten { $rolls } Würfe zurück
}
room-agrees = { $name } ist mit dem Zurücknehmen einverstanden
room-calls-off = { $name } möchte, dass der Wurf gilt
room-undo-dropped = Das Spiel ging weiter, darum kann { $name } den Wurf nicht mehr zurücknehmen
room-stands-in = Der Computer springt für { $name } ein
room-is-back = { $name } ist wieder da
room-rematch-ready = Die Revanche kann losgehen
room-hint = Nimm die { $face }: Das spart im Schnitt { $turns } Züge
room-hint-close = Nimm die { $face }, auch wenn es kaum etwas ausmacht

## What the game waits for

room-note-empty = Warten auf Mitspieler
room-note-start = Starte das Spiel, wenn alle da sind
room-note-join = Tritt bei, um mitzuspielen
room-note-full = Alle Plätze sind besetzt, aber du kannst zuschauen
room-note-removed = Du wurdest aus diesem Spiel entfernt. Du kannst zuschauen oder wieder mitspielen
room-note-host-to-start = Warten, bis die Spielleitung das Spiel startet
room-note-host-away = Die Spielleitung ist weg. Kommt sie nicht bald zurück, kannst du das Spiel starten
room-note-host-idle = Die Spielleitung hat lange nichts getan, darum kannst du das Spiel starten
room-note-host-gone = Die Spielleitung ist weg, darum kannst du das Spiel starten
room-note-watching = Das Spiel läuft schon, darum schaust du zu. { $name } ist dran
room-note-your-turn = Du bist dran
room-note-turn = { $name } ist dran
room-note-waiting = Warten auf { $name }
room-note-away = Warten auf { $name } (abwesend)
room-note-stand-in = Der Computer spielt für { $name }
room-note-pick = { $name }, wähle einen Würfel
room-note-picking = { $name } wählt einen Würfel
room-note-question = Eine Frage für { $name }
room-note-no-judge = Die Spielleitung ist weg, darum kann niemand eine Antwort bewerten. { $name } kann warten oder passen
room-note-vote = { $rolls ->
    [0] { $name } möchte diesen Wurf zurücknehmen. Einverstanden?
    [one] { $name } möchte den letzten Wurf zurücknehmen. Einverstanden?
   *[other] { $name } möchte die letzten { $rolls } Würfe zurücknehmen. Einverstanden?
}
room-note-votes = Zum Zurücknehmen fehlt noch das Ja von { $names }
room-note-host-begins-next = Platz 1 geht an { $name }. Nur die Spielleitung kann das nächste Spiel starten

## Buttons

room-do-start = Starten
room-do-join = Mitspielen
room-do-computer = Computer dazu
room-do-shuffle = Reihenfolge auslosen
room-do-remove = { $name } entfernen
room-do-roll = Würfeln
room-do-pick = Mit der { $face } ziehen
room-do-answer = Antworten
room-do-pass = Passen
room-do-right = Richtig
room-do-wrong = Falsch
room-do-count-right = Als richtig werten
room-do-count-wrong = Als falsch werten
room-do-undo = Rückgängig
room-do-agree = Zustimmen
room-do-refuse = Ablehnen
room-do-withdraw = Doch nicht
room-do-hand-over = Computer für { $name } spielen lassen
room-do-hand-over-mine = Computer für mich spielen lassen
room-do-take-back = Platz an { $name } zurückgeben
room-do-take-back-mine = Wieder selbst spielen
room-do-leave = { $name } aus dem Spiel nehmen
room-do-leave-mine = Spiel verlassen
room-do-end = Spiel beenden
room-do-rematch = Nochmal spielen
room-do-join-rematch = Wieder mitspielen

## Report as a spreadsheet

room-column-team = Team
room-column-question = Frage
room-column-result = Ergebnis
room-column-given = Gegebene Antwort
room-column-answer = Richtige Antwort
room-result-right = richtig
room-result-wrong = falsch
room-result-passed = gepasst
room-asked-aloud = Mündlich gefragt auf Feld { $cell }

## Refused requests

room-wrong-key = dieser Schlüssel gehört nicht zu diesem Spiel
room-host-only = das kann nur die Spielleitung
room-host-unless-away = das kann nur die Spielleitung, außer sie bleibt weg
room-rematch-host-only = nur die Spielleitung kann ein neues Spiel mit diesen Fragen starten
room-needs-seat = dafür braucht es den Schlüssel eines Platzes, nicht den der Spielleitung
room-not-your-seat = dieser Platz gehört jemand anderem
room-no-such-player = niemand in diesem Spiel hat diese ID
room-seat-gone = dieser Platz wurde inzwischen aufgegeben; tritt für einen neuen nochmal bei
room-started = das Spiel hat begonnen; du kannst zuschauen
room-not-started = die Spielleitung hat das Spiel noch nicht gestartet
room-finished = das Spiel ist vorbei
room-not-finished = spiel erst dieses Spiel zu Ende
room-stale = das Spiel ist schon weiter; schau erst nochmal hin
room-full = alle Plätze sind besetzt; du kannst zuschauen
room-no-players = noch ist niemand beigetreten
room-too-few-to-shuffle = zum Auslosen braucht es zwei Spieler
room-too-many-joins = in diesem Spiel sind schon { $joins } Spieler gekommen und gegangen; starte ein neues
room-too-long = dieses Spiel hatte schon { $events } Ereignisse; starte ein neues
room-not-your-turn = { $name } ist dran
room-standing-in = auf diesem Platz spielt der Computer; hol ihn dir erst zurück
room-pending = es ist schon gewürfelt; wähle erst einen Würfel oder beantworte die Frage
room-no-pick = gerade gibt es keinen Würfel zu wählen
room-no-such-die = wähle einen Würfel von 1 bis { $dice }
room-no-hint = dieses Brett ist zu groß für einen Tipp
room-no-question = gerade gibt es keine Frage zu beantworten
room-say-it = sag deine Antwort laut, damit die Spielleitung sie bewertet, oder passe
room-computer-answers = diese Frage beantwortet der Computer selbst
room-no-verdict = es gibt keine Wertung zu ändern; das geht nur bis zum nächsten Wurf
room-same-verdict = die Antwort zählt schon so
room-undo-open = jemand möchte schon einen Wurf zurücknehmen
room-undo-just-refused = das Zurücknehmen wurde gerade abgelehnt; frag nach dem nächsten Wurf
room-no-undo = du hast keinen Wurf zum Zurücknehmen
room-undo-closed = diese Bitte ist erledigt
room-agreed-already = du hast schon zugestimmt
room-handed-over = auf diesem Platz spielt schon der Computer
room-give-them-time = lass noch etwas Zeit zum Würfeln
room-yours-already = der Platz gehört schon dir
room-no-leaving = ein Spiel an einem Gerät kann niemand verlassen; lass den Computer einspringen

## For programmers

room-no-key = sende deinen Schlüssel als `Authorization: Bearer KEY`
room-no-such-path = unter diesem Pfad gibt es nichts
room-wrong-method = dieser Pfad erwartet eine andere Methode
room-no-object = sende ein JSON-Objekt
room-bad-json = dieses JSON passt nicht: { $error }
room-answer-or-verdict = sende entweder `answer` oder `right`
room-which-seat = diese Schlüssel gehören zu mehreren Plätzen; nenne einen mit `player`
room-nonce-long = eine Nonce hat höchstens { $bytes } Bytes
room-idempotency-short = ein Idempotency-Key braucht mindestens { $least } zufällige Zeichen
room-key-reused = dieser Idempotency-Key kam schon mit einer anderen Anfrage; erzeuge einen neuen

## Server refusals

server-no-game = dieses Spiel gibt es nicht; prüfe den Link
server-busy = der Server arbeitet an anderen Brettern; versuch es gleich nochmal
server-store-failed = der Server kann seine Datenbank gerade nicht nutzen; versuch es gleich nochmal
server-too-many-requests = zu viele Anfragen aus deinem Netzwerk; warte kurz und versuch es nochmal
server-too-many-games = zu viele neue Spiele aus deinem Netzwerk; warte kurz und versuch es nochmal
server-too-many-boards = zu viele Uploads, Vorschauen und Entwürfe aus deinem Netzwerk; warte kurz und versuch es nochmal
server-too-much-stored = dein Netzwerk darf vorerst nichts mehr speichern; warte ein paar Minuten und versuch es nochmal
server-too-many-sockets = zu viele offene Spiele aus deinem Netzwerk; schließe einige
server-too-many-watchers = zu viele schauen diesem Spiel zu
server-too-large = das ist zu groß zum Senden; erlaubt sind { $size } KiB
server-too-slow = das Senden hat zu lange gedauert; versuch es nochmal

## Pictures and sheets

sheet-start = START
sheet-finish = ZIEL
sheet-heat = Wie oft eine einzelne Figur pro Spiel im Schnitt auf jedem Feld landet
sheet-poster = Reihe { $row }, Spalte { $column }. An gestrichelten Linien schneiden und den Rand aufs nächste Blatt kleben.

## The kit

sheet-counters = Figuren
sheet-counters-how = Schneide pro Person oder Team eine Figur aus. Die runden liegen flach. Die hohen stehen, wenn du sie an den gestrichelten Linien faltest und die Enden als Fuß zusammenklebst.
sheet-reminders = Merkchips: Nimm einen, wenn du auf seinem Zeichen landest, und leg ihn nach Gebrauch zurück.
sheet-die = Ein Würfel zum Basteln
sheet-die-how = Schneide an den durchgezogenen Linien, falte an den gestrichelten und klebe die Laschen nach innen. Am besten rollt er, wenn du die Seite erst auf Pappe klebst.
sheet-spinner = Drehscheibe statt Würfel
sheet-spinner-how = { $dice ->
    [one] Halte eine Büroklammer mit der Bleistiftspitze in der Mitte fest und schnipse sie an. Wo sie stehen bleibt, ist dein Wurf.
   *[other] Halte eine Büroklammer mit der Bleistiftspitze in der Mitte fest und schnipse sie an. Dreh pro Wurf { $dice }-mal, einmal für jeden Würfel.
}
sheet-cards = Fragekarten
sheet-cards-how = Schneide an den gestrichelten Linien, mische die Karten und leg sie verdeckt hin.
sheet-choice-letters = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
sheet-answers = Lösungen

## snl print

sheet-written = { $pages ->
    [one] { $file } gespeichert; auf Papier ist ein Feld { $width } mm breit.
   *[other] { $pages } Seiten in { $file } gespeichert; auf Papier ist ein Feld { $width } mm breit.
}
sheet-written-files = { $pages } Dateien gespeichert, { $first } bis { $last }; auf Papier ist ein Feld { $width } mm breit.
sheet-small-cells = das ist klein für Figuren; drucke ein PDF oder SVG vergrößert, auf größerem Papier oder mit --poster auf mehr Blättern
sheet-small-labels = { $count ->
    [one] der Text auf Feld { $cells } ist kleiner als { $points } Punkt und kaum lesbar; kürze ihn oder drucke größer mit --paper oder --poster
   *[other] { $count } Texte sind kleiner als { $points } Punkt und kaum lesbar (Felder { $cells }); kürze sie oder drucke größer mit --paper oder --poster
}
sheet-no-font = keine Schrift hier kann „{ $text }“ darstellen; installiere die Schrift { $font } oder ändere diese Wörter (--title setzt einen anderen Titel)
sheet-no-such-letter = keine Schrift hier kann „{ $text }“ darstellen, weil { $code } kein bekanntes Zeichen ist; entferne es (--title setzt einen anderen Titel)
sheet-bad-heat = eine Heatmap braucht { $wanted } Werte, einen pro Feld ab 0, alle endlich und keiner negativ
sheet-no-grid = das Brett lässt sich erst zeichnen, wenn die Zahl der Felder und Spalten stimmt
sheet-poster-too-large = { $most ->
    [one] ein Poster dieses Bretts kann höchstens { $most } Blatt breit sein
   *[other] ein Poster dieses Bretts kann höchstens { $most } Blätter breit sein
}
sheet-failed = das Bild konnte nicht erstellt werden: { $cause }

## Length and design

odds-never-ends = Dieses Spiel endet vielleicht nie, weil sich alle ewig gegenseitig zurückschicken können. Schalte Rauswerfen aus oder entferne einen Tausch.
odds-too-long = Dieses Spiel ist zu lang zum Messen und endet vielleicht nie. Versuch es mit weniger Schlangen oder einfacheren Regeln.
odds-too-much-work = Dieses Spiel ist zu lang oder zu groß, um es schnell zu messen. Versuch es mit weniger Feldern, weniger Würfeln oder einfacheren Regeln.
odds-unknown = Die Chancen lassen sich von hier aus nicht berechnen.
odds-crowded = Für so viele Schlangen, Leitern und Sonderfelder ist kein Platz. Nimm weniger davon oder mehr Felder.
odds-no-length = Diese Spieldauer geht nicht. Wähle eine übliche Dauer, etwa 10 Minuten.
odds-cannot-shorten = { $minutes ->
    [one] Für diese Spieler und Regeln wurde kein so kurzes Brett gefunden. Versuch es mit { $minutes } Minute oder weniger Spielern.
   *[other] Für diese Spieler und Regeln wurde kein so kurzes Brett gefunden. Versuch es mit { $minutes } Minuten oder weniger Spielern.
}
odds-cannot-lengthen = { $minutes ->
    [one] Für diese Spieler und Regeln wurde kein so langes Brett gefunden. Versuch es mit { $minutes } Minute oder mehr Feldern.
   *[other] Für diese Spieler und Regeln wurde kein so langes Brett gefunden. Versuch es mit { $minutes } Minuten oder mehr Feldern.
}

## Terminal

term-sentence = { $sentence }.
term-warning = Warnung: { $text }
term-error = Fehler: { $text }
term-computer-name = { $number ->
    [1] Computer
   *[other] Computer { $number }
}

## Terminal: actions

term-roll = würfeln
    .help = Würfeln
term-throw = dein wurf
    .help = Gewürfelte Zahlen eingeben
term-pick = wählen
    .help = Zahl des Würfels eingeben, mit dem du ziehen willst
term-answer = antworten
    .help = Antwort wählen oder eingeben
term-right = richtig
    .help = Mündliche Antwort als richtig werten
term-wrong = falsch
    .help = Mündliche Antwort als falsch werten
term-pass = passen
    .help = Nicht antworten; das zählt als falsch
term-overrule = neu werten
    .help = Wertung der letzten Antwort umkehren
term-undo = rückgängig
    .help = Deinen letzten Wurf und alles danach zurücknehmen
term-redo = wiederholen
    .help = Zurückgenommenen Wurf wiederholen
term-end = beenden
    .help = Spiel jetzt beenden; wer vorn liegt, gewinnt
term-rematch = revanche
    .help = Neues Spiel mit denselben Leuten
term-yes = ja
    .help = Der Rücknahme zustimmen
term-no = nein
    .help = Bitte um Rücknahme schließen
term-start = starten
    .help = Spiel starten
term-add-computer = computer dazu
    .help = Einem Computer einen Platz geben
term-stand-in = computer
    .help = Deinen Platz dem Computer geben oder zurückholen
term-move-on = vertreten
    .help = Computer für die Person spielen lassen, die dran ist
term-forward = vor
    .help = Nächsten Wurf zeigen
term-back = zurück
    .help = Einen Wurf zurück
term-first = anfang
    .help = Zum Anfang
term-last = schluss
    .help = Zum Schluss
term-run = abspielen
    .help = Von selbst abspielen oder anhalten
term-pause = pause
term-take-back = selbst spielen
term-join-rematch = zur revanche
term-hint = tipp
term-show = zeigen
term-missed = fehler
term-more = mehr
term-history = verlauf
term-board = brett
term-rules = regeln
term-question = frage
term-results = ergebnis
term-help = hilfe
term-quit = verlassen
term-skip = überspringen
term-back-to-game = zum spiel
term-choose = auswahl
term-change = ändern
term-play = spielen
term-go-on = weiter

## Terminal: keys

term-key-space = Leertaste
term-key-enter = Enter
term-key-home = Pos1
term-key-end = Ende
term-key-down = Runter
term-key-arrows = Pfeile
term-key-any = Beliebige Taste

## Terminal: how a game stands

term-is-on = { $name } steht auf { $cell }.
term-is-on-with = { $name } steht auf { $cell }, mit { $held }.
term-held = { $thing }
term-owes-turn = { $name } muss einmal aussetzen.
term-next-up = { $name } ist dran.
term-wins-after = { $rolls ->
    [one] { $name } gewinnt nach { $shown } Wurf.
   *[other] { $name } gewinnt nach { $shown } Würfen.
}
term-takes-place = Platz { $place }: { $name }.
term-cell-says = Auf { $cell }: { $label }
term-undone = Zurückgenommen: { $roll }
term-redone = Wiederholt: { $roll }
term-overruled = Neu gewertet: { $roll }
term-no-undo = Es gibt nichts zurückzunehmen.
term-no-redo = Es gibt nichts zu wiederholen.
term-no-rolls = Noch hat niemand gewürfelt.
term-new-game = Ein neues Spiel. Viel Glück!
term-ended = Das Spiel ist beendet, die Plätze richten sich nach dem Spielstand.
term-goes-on = Das Spiel geht weiter.

## Terminal: picks and questions

term-no-hint = Gerade gibt es keinen Würfel zu wählen.
term-hint-saves = Nimm die { $face }: Das spart im Schnitt { $turns } Züge.
term-hint-close = Nimm die { $face }, auch wenn es fast egal ist.
term-question-for = Frage für { $name }
term-question-line = Frage für { $name }: { $question }
term-ask-aloud = Jemand stellt mündlich eine Frage.
term-answer-is = Die Lösung ist { $answers }.
term-was-right = Richtig!
term-was-wrong = Falsch.
term-was-right-answer = Richtig! Die Lösung ist { $answers }.
term-was-wrong-answer = Falsch. Die Lösung ist { $answers }.
term-type-or-judge = Gib die Antwort ein oder bewerte eine mündliche mit der rechten oder linken Pfeiltaste.
term-judge = Antworte laut. Drücke dann y für richtig oder n für falsch.
term-say-answer = Sag der Spielleitung deine Antwort oder passe.
term-score = { $asked ->
    [one] { $name }: { $right } von { $asked } Frage richtig.
   *[other] { $name }: { $right } von { $asked } Fragen richtig.
}
term-missed-line = Nicht gewusst: { $question } ({ $answers })
term-missed-open = Nicht gewusst: { $question }

## Terminal: plain lines

term-enter-rolls = Mit Enter würfelst du.
term-type-faces = Gib die Zahlen ein, die du würfelst.
term-commands = Befehle: { $commands }.
term-roll-plain = { $name }, du stehst auf { $cell } und bist dran.
term-your-roll = Dein Wurf.
term-throw-plain = { $name }, du stehst auf { $cell }. Was hast du gewürfelt?
term-pick-plain = { $name } steht auf { $cell } und würfelt { $faces }. Wähle einen Würfel: Tippe { $choices }.
term-lands-on = { $name } würfelt { $faces } und landet auf { $cell }.
term-type-answer = Tippe deine Antwort oder „passen“.
term-type-choice = Tippe { $marks }, oder „passen“.
term-judge-plain = Antworte laut. Tippe dann „richtig“ oder „falsch“.
term-judge-or-show = Bewerte eine mündliche Antwort mit „richtig“ oder „falsch“. Für die Lösung tippe „zeigen“.
term-quote-answer = Ist deine Antwort einer dieser Befehle, setze sie in "Anführungszeichen".
term-over-plain = Das Spiel ist vorbei. Drücke Enter zum Verlassen oder tippe „rückgängig“.
term-over-serving = Das Spiel ist vorbei. Drücke Enter, um den Server zu stoppen, oder tippe „revanche“.
term-type-numbers = { $count ->
    [one] Tippe { $count } Zahl von 1 bis { $most }.
   *[other] Tippe { $count } Zahlen von 1 bis { $most }.
}
term-type-pick = Tippe { $choices }.
term-type-more = Tippe „mehr“ und dann eine dieser Zahlen.
term-question-waits = Die Frage ist noch nicht beantwortet.
term-not-a-command = { $typed } ist kein Befehl. Mit Enter würfelst du.
term-not-commands = die Eingabe besteht nicht aus Befehlen; gib einen pro Zeile ein, „hilfe“ zeigt alle
term-not-now = Das geht gerade nicht.
term-not-your-turn = Du bist nicht dran.
term-nothing-to-show = Gerade gibt es nichts zu zeigen.
term-cells = { $cells ->
    [one] { $cells } Feld.
   *[other] { $cells } Felder.
}

## Terminal: full screen

term-too-small = snl braucht { $needed }, dieses Fenster hat { $size }. Vergrößere es oder nimm --plain.
term-your-turn = { $name }, du bist dran
term-is-next = { $name } ist dran
term-rolling = { $name } würfelt
term-picking = { $name } wählt einen Würfel
term-pick-headline = { $name }, welcher Würfel? Zahl eingeben:
term-throw-headline = { $name }, was hast du gewürfelt?
term-wins = { $name } gewinnt!
term-no-such-face = Ein Würfel zeigt 1 bis { $most }. Gib den Wurf neu ein.
term-replay-at = Wiedergabe: Wurf { $roll } von { $rolls }
term-start-cell = Start
term-goal = ZIEL
term-scroll-board = Pfeiltasten scrollen
term-scroll-panel = ↑ und ↓ zeigen mehr
term-recent-rolls = Letzte Würfe
term-stays-on = bleibt: { $cell }
term-back-to = zurück: { $cell }
term-misses-turn = setzt aus
term-to-win = Chance { $chance }
term-how-to-play = So geht’s
term-rules-title = Regeln
term-keys-title = Tasten
term-jump-signs = { $up } ist eine Leiter nach 38, { $down } eine Schlange nach 6.
term-chance-bars = Der Balken unter jedem Namen zeigt die Siegchance.
term-skip-help = Animation überspringen
term-scroll-help = Auf einem großen Brett umsehen
term-quit-help = Spiel verlassen
term-failed = Das hat nicht geklappt
term-warning-title = Hinweis
term-more-title = Weitere Aktionen
term-end-title = Spiel jetzt beenden?
term-end-asks = Die Plätze richten sich danach, wer wie weit gekommen ist.
term-leave-title = Server stoppen?
term-leave-asks = Dieses Programm ist der Server des Spiels, es stoppt also für alle. Das Spiel bleibt gespeichert, snl resume holt es zurück.
term-game-over = Spiel vorbei
term-place = Platz { $place }
term-on-cell = auf { $cell }
term-ladders = Leitern
term-snakes = Schlangen
term-thrown = gewürfelt
term-expected = erwartet
term-face-column = { $face }

## Terminal: start screen

term-title = S C H L A N G E N   &   L E I T E R N
term-continue = Letztes Spiel fortsetzen
term-play-new = Neues Spiel
    .help = Drücke Enter zum Spielen oder ändere erst unten etwas.
term-host = Online-Spiel leiten
    .help = Andere spielen per Handy oder Computer mit. Es gelten Brett und Regeln unten.
term-join = Online mitspielen
    .help = Du brauchst den Link der Spielleitung.
term-earlier = Früheres Spiel öffnen
    .help = Setze ein Spiel fort oder sieh nach, wie es ausging.
term-people = Personen
    .help = Wie viele sich diese Tastatur teilen.
term-name = Name
    .help = Gib einen Namen ein.
term-computers = Computer
    .help = Spieler, die von selbst würfeln.
term-level = Computer spielen
    .help = Perfekte Computer wählen immer den besseren Würfel, leichte zufällig.
term-level-perfect = Perfekt
term-level-easy = Zufällig
term-board-row = Brett
    .help = Das Brett, auf dem gespielt wird.
term-open-file = Brettdatei öffnen
    .help = Drücke Enter, um die Datei oder den Ordner zu öffnen.
term-dice = Würfel
    .help = Mit wie vielen Würfeln du spielst.
term-new-board = Ein neues Brett
    .help = Gerade für dich gemacht. Die Leertaste macht ein anderes.
term-new-board-title = Ein neues Brett
term-option-about = { $option }: { $value }. { $help }.
term-your-name = Dein Name
    .help = Die anderen sehen ihn.
term-server = Server
    .help = Leer lassen, damit dieser Computer der Server für alle im selben Netzwerk ist.
term-link = Link zum Spiel
    .help = Tippe ihn ein oder füge ihn ein.
term-file-name = Datei
    .help = Gib ihren Namen ein oder wähle sie unten aus der Liste.
term-about-game = { $board }: { $summary }
term-about-online = Online: { $summary }
term-no-earlier-game = Es gibt noch kein früheres Spiel.
term-one-moment = Einen Moment, bitte.

## Terminal: saved games

term-not-saved = Nicht gespeichert
term-not-saving = dieses Spiel wird nicht gespeichert: { $cause }
term-saved = Gespeichert. Weiter geht es mit: { $command }
term-torn = der letzte Eintrag in { $file } ist unvollständig und wird verworfen
term-no-saved-game = es gibt noch kein gespeichertes Spiel; starte eins mit `snl play` oder nenne eine Datei
term-earlier-unfinished = Das letzte Spiel ist vorbei. Ein früheres noch nicht: { $command }
term-played-online = dieses Spiel wurde online gespielt; setze es mit `snl join` fort oder sieh es mit `snl replay` an
term-report-online = die Fragen eines Online-Spiels bleiben auf dem Server, wo die Spielleitung den Bericht herunterladen kann
term-no-folder = { $folder } lässt sich nicht anlegen: { $cause }
term-unreadable = { $file } lässt sich nicht lesen: { $cause }

## Terminal: online

term-ask-name = Dein Name:
term-needs-name = ein Platz braucht einen Namen; ergänze --name NAME oder --watch
term-seated = Du spielst als { $name } mit.
term-welcome-back = Willkommen zurück, { $name }.
term-you-host = Du leitest das Spiel und spielst nicht mit.
term-you-watch = Du schaust zu.
term-begun-so-watching = Das Spiel läuft schon, darum schaust du zu.
term-full-so-watching = Alle Plätze sind besetzt, darum schaust du zu.
term-key-unsaved = Wenn du gehst, verlierst du deinen Platz, denn sein Schlüssel ist nicht gespeichert: { $cause }
term-invite-others = Andere öffnen diesen Link im Browser oder mit snl join.
term-invite-here = Nur dieser Computer kann diesen Link öffnen.
term-link-others = Andere spielen mit unter { $link }
term-link-here = Nur dieser Computer kann den Link öffnen: { $link }
term-nobody-yet = Noch niemand
term-online-as = Online als { $name }
term-hosting = Spielleitung
term-watching = Zuschauen
term-catching-up = Aktualisieren
term-reconnecting = Neu verbinden
term-disconnected = Getrennt
term-cannot-go-on = Das Spiel kann hier nicht weitergehen
term-connection-lost = Die Verbindung ist weg und wird neu aufgebaut.
term-connected-again = Wieder verbunden.
term-refused = Das hat nicht geklappt: { $cause }.
term-away = abwesend
term-left = gegangen
term-has-stand-in = vertreten
term-seat-kept = Dein Platz bleibt reserviert. Zurück kommst du mit: { $command }
term-server-stopped = Der Server ist gestoppt, das Spiel gespeichert. Weiter geht es mit: snl resume
term-dice-pass = Die Würfel sind geprüft und in Ordnung
term-dice-fail = DIE WÜRFEL BESTEHEN DIE PRÜFUNG NICHT
term-dice-failed = die Würfel bestehen die Prüfung nicht: { $cause }
term-dice-unchecked = Die Würfel konnten nicht geprüft werden: { $cause }.
term-other-record = das Protokoll des Servers gehört nicht zum gespielten Spiel
term-not-a-link = gib den ganzen Link eines Spiels an, etwa http://192.168.1.5:8080/g/7kq2m
term-not-a-server = gib die Adresse eines Servers ohne Pfad an, etwa https://snl.example.org
term-no-certificate = aus { $file } lässt sich kein Zertifikat lesen; gib eine PEM-Datei an
term-unreachable = { $server } ist nicht erreichbar: { $cause }; prüfe den Link und ob der Server läuft
term-untrusted = { $server } ist nicht erreichbar: { $cause }; hat der Server eine eigene Zertifizierungsstelle, nenne ihr Zertifikat mit --ca
term-not-snl = { $server } hat nicht wie snl geantwortet ({ $status }); prüfe den Link
term-older-server = der Server hat ein älteres snl; spiel im Browser oder lass ihn aktualisieren
term-newer-server = der Server hat etwas gesendet, das dieses snl nicht lesen kann; installiere ein neueres snl
term-unplayable = dieses snl kann das Spiel des Servers nicht spielen
term-unruly-event = Ereignis { $number } vom Server verstößt gegen die Regeln; installiere dasselbe snl wie dort
term-server-forgot = der Server hat einen Teil dieses Spiels vergessen; tritt nochmal bei

## Writing a file

file-exists = „{ $file }“ gibt es schon; wähle einen anderen Namen oder ersetze die Datei mit --force
file-is-a-folder = „{ $file }“ ist ein Ordner; gib den Namen einer Datei an
file-in-use = „{ $file }“ wird von einem anderen snl benutzt; beende das zuerst
file-no-space = „{ $file }“ lässt sich nicht schreiben: { $cause }; gib Speicher frei und versuch es nochmal
file-no-folder = „{ $file }“ lässt sich nicht schreiben: { $cause }; leg zuerst den Ordner an
file-not-written = „{ $file }“ lässt sich nicht schreiben: { $cause }; wähle einen Ort, an dem du schreiben darfst

## Opening a saved game

file-not-opened = „{ $file }“ lässt sich nicht öffnen: { $why }
file-not-a-game = es ist kein gespeichertes Spiel, oder die erste Zeile ist beschädigt; gib eine Datei an, die snl gespeichert hat
file-game-newer = die Datei hat Formatversion { $version }, dieses snl liest bis { $most }; installiere ein neueres snl
file-game-damaged = Zeile { $line } ist beschädigt: { $why }; stelle eine Kopie wieder her oder schneide die Datei vor dieser Zeile ab
file-game-long-line = sie ist zu lang
file-game-no-record = sie ist weder Wurf noch Rücknahme noch Wiederholung
file-game-goes-to = nach den Regeln zieht Spieler { $seat } auf { $cell }
file-game-waits = nach den Regeln muss Spieler { $seat } jetzt einen Würfel wählen oder eine Frage beantworten
file-game-no-undo = es gibt keinen Wurf zum Zurücknehmen
file-game-no-redo = es gibt keinen Wurf zum Wiederholen

## A board in words

file-cells-of-a-kind = { $count } { $kind ->
    [ladder] { $count ->
        [one] Leiter
       *[other] Leitern
    }
    [snake] { $count ->
        [one] Schlange
       *[other] Schlangen
    }
    [shield] { $count ->
        [one] Schild
       *[other] Schilde
    }
    [boost] { $count ->
        [one] Turbo
       *[other] Turbos
    }
   *[other] { $count ->
        [one] Feld
       *[other] Felder
    } „{ $title }“
}: { $cells }.
file-on-cell = { $cell }
file-from-to = { $cell } nach { $end }
file-steps-back = { $cell } ({ $steps } zurück)
file-steps-forward = { $cell } ({ $steps } vor)
file-labels = { $count ->
    [one] { $count } Text: { $labels }.
   *[other] { $count } Texte: { $labels }.
}
file-label-on = „{ $text }“ auf { $cell }
file-questions = { $count ->
    [one] { $count } Frage.
   *[other] { $count } Fragen.
}

## snl check and snl boards

file-untitled = Brett ohne Titel
file-heading = { $title }: { $cells } Felder.
file-heading-assumed = { $title }: { $cells } Felder, da keine Größe angegeben ist.
file-size-assumed = Es ist keine Größe angegeben, darum hat das Brett { $cells } Felder.
file-playable = Es ist spielbar: Eine Figur kommt von jedem erreichbaren Feld ins Ziel.
file-question-open = { $number }. { $text }
file-question-typed = { $number }. { $text } (richtig: { $answers })
file-question-choice = { $number }. { $text } (richtig: { $answers }; falsch: { $wrong })
file-answer-separator = { " / " }
file-wrote = „{ $file }“ gespeichert.
file-no-format = das Format von „{ $file }“ ist unklar; der Name muss auf .toml, .json oder .csv enden
file-not-read = „{ $file }“ lässt sich nicht lesen: { $cause }; prüfe den Namen
file-board-not-read = „{ $file }“ lässt sich nicht lesen: { $cause }; nenne eine Brettdatei oder eins von diesen: { $boards }
file-hidden-by-built-in = { $name } ist das mitgelieferte Brett; für die Datei schreib ./{ $name }
file-designed = Es ist kein Brett genannt, darum wird eins dieser Größe entworfen, wie bei `snl play` mit --seed { $seed }.
file-error = Fehler
file-help = Hilfe
file-boards = Name
    .cells = Felder
    .snakes = Schlangen
    .ladders = Leitern
    .power-ups = Extras

## Problems in a file

file-problem = { $cause }; { $fix }
file-problem-in = { $file }: { $cause }; { $fix }
file-problem-in-line = { $file }, Zeile { $line }: { $cause }; { $fix }
file-problem-pasted = Zeile { $line }: { $cause }; { $fix }
file-more-problems = und weitere
file-give-whole-number = gib eine ganze Zahl an
file-give-dice = schreib 1d6 für einen sechsseitigen Würfel oder 2d6 für zwei
file-give-weights = gib für jede Seite eine Zahl an
file-give-skill = gib eine Chance wie 0.75 an
file-give-rules = gib eine Tabelle mit Regeln an, etwa finish = "bounce"
file-give-one-of = gib { $values } an
file-give-older-version = dieses snl liest bis Version { $most }, installiere also ein neueres snl

## Any file

file-too-large = die Datei ist größer als { $most } MiB
    .fix = prüfe, ob es die richtige Datei ist, oder entferne Unnötiges
file-unpacked = die Arbeitsmappe ist entpackt größer als { $most } MiB
    .fix = kopiere die nötigen Zellen in eine neue
file-too-many-sheets = die Arbeitsmappe hat zu viele Blätter
    .fix = behalte höchstens { $most }
file-not-text = die Datei ist weder Text noch eine Arbeitsmappe, die sich öffnen lässt
    .fix = speichere sie als .xlsx, .ods oder CSV, ohne Passwort
file-other-format = das Format { $format } kann snl nicht lesen
    .fix = kopiere den Inhalt in eine Tabelle oder Textdatei
file-syntax = das ist kein gültiges { $format }: { $cause }
    .fix = korrigiere die Syntax der Datei
file-too-deep = die Verschachtelung ist tiefer als { $most }
    .fix = lass nur das Brett in dieser Datei
file-open-quote = ein Anführungszeichen bleibt über mehrere Zeilen offen
    .fix = schließe oder entferne es
file-lost-letters = hier gingen beim Speichern Buchstaben verloren
    .fix = tippe sie neu und speichere die Datei als UTF-8

## A board

file-no-board = die Datei ist leer oder enthält kein Brett
    .fix = liste Sprünge wie "ladder 3 to 22" auf, einen pro Zeile
file-too-many-lines = die Datei hat mehr als { $most } Zeilen
    .fix = so viele braucht kein Brett, prüfe also, ob es die richtige Datei ist
file-not-understood = „{ $text }“ wird nicht verstanden
    .fix = schreib es wie "3 to 22", "7, miss a turn" oder "9, go back 3", oder beginne die Zeile mit #, wenn sie nicht zum Brett gehört
file-became-date = „{ $text }“ ist ein Datum, das die Tabelle vielleicht aus einem Sprung wie 3-22 gemacht hat
    .fix = setze die Enden in zwei Spalten oder schreib "3 to 22"
file-maybe-comment = „{ $text }“ kann ein Sprung oder ein Kommentar sein
    .fix = entferne das erste Zeichen oder beginne einen Kommentar mit # und einem Leerzeichen
file-unknown-kind = snl kennt keine Feldart „{ $kind }“
    .fix = nimm eine bekannte, entferne diese Einträge oder setze sie unter "Labels", wenn es nur Wörter sind
file-wrong-shape = die Zahlen für „{ $kind }“ auf Feld { $cell } passen nicht dazu
    .fix = gib für Schlange oder Leiter beide Enden an, für einen Pfeil (move) Feld und Schritte, sonst nur das Feld
file-snake-or-ladder = das kann eine Schlange oder eine Leiter sein
    .fix = ergänze eine Spalte type, mit snake oder ladder in jeder Zeile
file-move-or-jump = das kann ein Sprung von { $cell } nach { $number } sein oder ein Pfeil von { $cell } um { $number } nach vorn
    .fix = nenne die Liste "jumps" oder ergänze "version = 2", wenn es Schritte sind
file-label-or-action = „{ $text }“ kann ein Text sein oder das, was das Feld tut
    .fix = nenne diese Spalte "action" oder ergänze, wenn sie Texte enthält, eine leere Spalte "type"
file-jump-or-size = „{ $text }“ kann ein Sprung sein oder die Größe oder die Anzahl des Folgenden angeben
    .fix = schreib "ladder" oder "snake" vor einen Sprung oder gib die Größe so an: "cells: { $cells }"
file-lone-number = { $number } steht allein, aber die Zahl der Sprünge darunter ist { $listed }
    .fix = korrigiere die Anzahl oder ergänze das andere Ende, wenn es ein halber Sprung ist
file-lone-size = die einzelne { $cells } wird als Größe gelesen
    .fix = schreib "cells:" davor, dann entfällt diese Warnung
file-count-disagrees = „{ $text }“ nennt { $count }, aber das Brett listet { $listed } auf
    .fix = gib jeweils die Felder an oder korrigiere die Anzahl
file-bare-cell = Feld { $cell } ist ohne Inhalt aufgeführt
    .fix = gib an, was darauf liegt oder wohin es führt, oder entferne es
file-unknown-key = der Schlüssel „{ $key }“ wird nicht verstanden und könnte das Spiel verändern
    .fix = nimm dafür einen Schlüssel von snl, etwa cells, dice, snakes oder ladders, oder entferne ihn
file-ignored-key = der Schlüssel „{ $key }“ wird ignoriert
    .fix = entferne ihn, dann entfällt diese Warnung
file-misspelt = „{ $key }“ wird nicht verstanden
    .fix = meintest du { $known }?
file-not-a-rule = „{ $key }“ ist keine Regel
    .fix = die Regeln sind { $rules }
file-above-rules = „{ $key }“ ist keine Regel
    .fix = setze es über die Regeln
file-question-key = „{ $key }“ wird in einer Frage nicht verstanden
    .fix = gib den Text der Frage und die Listen richtiger und falscher Antworten als text, answers und wrong an
file-unknown-header = die Spalten „{ $text }“ werden nicht verstanden
    .fix = nenne sie from und to oder beginne die Zeile mit #, wenn sie ein Titel ist
file-unknown-column = die Zahlen unter „{ $column }“ werden nicht verstanden
    .fix = nenne die Enden eines Sprungs from und to, gib der Größe eine eigene Zeile und entferne den Rest
file-ignored-column = was unter „{ $column }“ steht, wird ignoriert
    .fix = entferne es, dann entfällt diese Warnung
file-ignored-line = die Zeile „{ $text }“ wird ignoriert
    .fix = beginne sie mit #, dann entfällt diese Warnung
file-no-such-board = es gibt kein fertiges Brett namens „{ $name }“
    .fix = nenne eins wie classic oder nimm für einen Titel den Schlüssel "name"
file-nothing-to-remove = kein eingebundenes Brett hat auf „{ $cell }“ etwas zum Entfernen
    .fix = nenne das Feld, auf dem es beginnt, nach einer Zeile wie board = "classic"
file-not-one-value = { $key } kann keine Liste oder Tabelle sein
    .fix = gib einen einzelnen Wert an
file-bad-value = { $key } kann nicht „{ $text }“ sein
    .fix = { $fix }
file-given-twice = { $key } ist zweimal angegeben, in Zeile { $line } anders
    .fix = entferne eins
file-rows-alone = die Zahl der Reihen, { $rows }, ergibt allein noch keine Brettgröße
    .fix = gib entweder cells an oder rows und columns
file-rows-disagree = die Größe { $cells } ist nicht { $rows } Reihen mal { $columns } Spalten
    .fix = gib entweder cells an oder rows und columns
file-size-is-side = ein Brett mit { $side } Feldern hat kein Feld { $highest }, also ist { $side } vielleicht die Seitenlänge
    .fix = wenn ja, gib als Größe { $cells } an
file-maybe-size = „{ $text }“ kann bedeuten, dass das Brett { $cells } Felder hat
    .fix = gib die Größe an, etwa "cells: { $cells }" oder "cells: 100"

## Labels

file-no-labels = die Datei enthält keine Texte für Felder
    .fix = schreib einen pro Zeile, ab Feld 1
file-bad-label = „{ $text }“ ist kein einzelner Text für ein Feld
    .fix = schreib einen Text pro Zeile oder erst die Nummer des Felds und dann seinen Text
file-two-labels = Feld { $cell } hat zwei Texte
    .fix = entferne einen
file-too-many-labels = es gibt mehr Texte, als das größte Brett Felder hat
    .fix = behalte höchstens { $most }

## Questions that stop a file

file-no-questions = die Datei enthält keine spielbare Frage
    .fix = schreib eine pro Zeile, mit einem Tabulator vor jeder Antwort
file-too-many-questions = die Datei hat zu viele Fragen
    .fix = behalte höchstens { $most }
file-questions-in-board = diese Art Datei enthält ein ganzes Brett
    .fix = gib sie als Brett an oder schreib die Fragen in eine Tabelle oder Textdatei
file-needs-header = es ist unklar, welche Spalte was enthält
    .fix = ergänze eine erste Zeile, die jede Spalte Question, Answer oder Wrong nennt
file-question-column = es ist unklar, was die Spalte „{ $column }“ enthält
    .fix = nenne eine Spalte Question und die anderen Answer oder Wrong, oder entferne sie
file-no-key-column = nirgends steht, welche Antwort richtig ist
    .fix = ergänze eine Spalte Correct answer oder nenne die Spalten Answer und Wrong
file-extra-field = „{ $question }“ hat mehr Spalten als die Kopfzeile
    .fix = setze Text mit Komma in doppelte Anführungszeichen oder benenne die übrigen Spalten
file-no-such-choice = „{ $key }“ bezeichnet keine der Antworten zu „{ $question }“
    .fix = gib den Buchstaben, die Nummer oder den Text einer Antwort an
file-two-keys = bei „{ $question }“ kann die Lösung „{ $key }“ die Antwort „{ $one }“ oder die Antwort „{ $other }“ meinen
    .fix = gib die richtige Antwort mit ihrem Buchstaben an, etwa B
file-braces = „{ $question }“ hat nicht genau ein Paar geschweifter Klammern um die Antworten
    .fix = schließe sie und lass zwischen Fragen eine Leerzeile, aber keine innerhalb einer Frage

## Questions left out

file-no-text = eine Frage ohne Text wird ausgelassen
    .fix = schreib die Frage oder entferne ihre Antworten
file-long-question = „{ $question }“ wird ausgelassen, da die Frage zu lang ist
    .fix = bleib bei { $text } Zeichen und bei { $answers } Antworten mit je { $answer } Zeichen
file-no-right-answer = „{ $question }“ wird ausgelassen, da keine Antwort als richtig markiert ist
    .fix = markiere eine
file-right-and-wrong = „{ $question }“ wird ausgelassen, da „{ $answer }“ zugleich richtig und falsch ist
    .fix = entferne eins von beiden
file-spoilt-cell = „{ $question }“ wird ausgelassen, da die Tabelle wohl eine Zelle in „{ $text }“ umgewandelt hat
    .fix = formatiere die Zelle als Text und tippe sie neu, notfalls mit anderen Worten
file-matching = „{ $question }“ wird ausgelassen, da Zuordnungen nicht spielbar sind
    .fix = frag jedes Paar in einer eigenen Frage ab
file-range = „{ $question }“ wird ausgelassen, da die Antwort ein Zahlenbereich ist
    .fix = gib eine Zahl oder eine Auswahl an
file-several-at-once = „{ $question }“ wird ausgelassen, da mehrere Antworten zugleich gewählt werden müssen
    .fix = lass eine Antwort genügen
file-wildcard = „{ $question }“ wird ausgelassen, da das * in der Antwort für beliebigen Text steht
    .fix = liste jede richtige Antwort auf
file-picture = „{ $question }“ wird ausgelassen, da die Frage ein Bild oder einen Ton braucht
    .fix = stell sie nur mit Worten
file-description = „{ $question }“ wird ausgelassen, da es eine Beschreibung und keine Frage ist
    .fix = setze ein Paar geschweifter Klammern ans Ende, damit sie gefragt wird
file-unplayable = „{ $question }“ wird ausgelassen, da der Typ „{ $kind }“ nicht spielbar ist
    .fix = gib eine Antwort oder eine Auswahl an
file-title-left-out = „{ $text }“ wird ausgelassen, da es wohl ein Titel ist
    .fix = ist es eine Frage, setze ein Fragezeichen ans Ende
file-column-left-out = die Spalte „{ $column }“ wird ausgelassen
    .fix = nenne sie Answer oder Wrong, wenn sie Antworten enthält
file-sheet-left-out = dieses Blatt wird ausgelassen, da es keine Kopfzeile wie die anderen hat
    .fix = enthält es Fragen, ergänze eine erste Zeile mit Question und Answer

### Model-translated from en.ftl.

## The language itself

language-name = Français
language-direction = ltr
language-decimal-mark = { "," }
language-unknown = snl ne parle pas { $code } ; choisissez { $codes }
verbatim = { $text }
list-separator = { ", " }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }

## Players

player-number = Joueur { $number }
colour-red = rouge
colour-blue = bleu
colour-green = vert
colour-yellow = jaune
colour-purple = violet
colour-orange = orange
colour-cyan = turquoise
colour-pink = rose

## The built-in boards

board-classic = Serpents et Échelles
    .about = Le plateau de Milton Bradley
board-quick = Les petits grimpeurs
    .about = Cinq minutes, pour les petits
board-powers = Boucliers et turbos
    .about = Avec des boucliers et des turbos
board-long = La grande ascension
    .about = Vingt minutes à deux
board-demo = Démo
    .about = Un plateau tout simple pour les exemples
board-times-tables = Tables de multiplication
    .about = Une leçon : un calcul de 2 × 2 à 10 × 10 à chaque lancer
board-first-words = Premiers mots
    .about = Une leçon : une image et son mot sur chaque case
board-conversation = On discute !
    .about = Une leçon : un sujet de conversation sur chaque case
lesson-words =
    🐈 chat
    🐕 chien
    ☀️ soleil
    🍎 pomme
    🐟 poisson
    🏠 maison
    ⚽ ballon
    🐦 oiseau
    🌳 arbre
    🥛 lait
    🚌 bus
    🌙 lune
    🥚 œuf
    🐄 vache
    📕 livre
    👟 chaussure
    🌸 fleur
    🐸 grenouille
    🍌 banane
    🚗 voiture
    ✋ main
    🦆 canard
    🍞 pain
    ⛵ bateau
    🐘 éléphant
    🛏️ lit
    🔑 clé
    🐎 cheval
    🎂 gâteau
    ⭐ étoile
lesson-talk =
    Qu’as-tu mangé aujourd’hui ?
    Décris ta maison.
    Qu’est-ce qui te fait rire ?
    Cite trois choses que tu vois.
    Qui sont tes meilleurs amis ?
    Quel temps fait-il ?
    Quel animal serais-tu ?
    Comment viens-tu à l’école ?
    Que sais-tu bien faire ?
    Parle d’un film que tu aimes.
    Qu’as-tu fait hier ?
    Où aimerais-tu aller ?
    Décris ta famille.
    De quoi as-tu peur ?
    Quelle saison préfères-tu ?
    Que sais-tu cuisiner ?
    Parle d’un jeu que tu aimes.
    Que feras-tu demain ?
    Décris un autre joueur.
    Quelle musique aimes-tu ?
    C’est quoi, une belle journée ?
    Raconte tes vacances.
    Que veux-tu apprendre ?
    Qui t’aide le plus ?
    Raconte ton plus beau cadeau.
    Décris ta ville.
    Quel métier te plairait ?
    Pose une question à un joueur.
    Qu’est-ce qui fait ta fierté ?
    Fais un vœu !

## Kinds of cell

cell-snake = serpent
    .rule = Un serpent te fait descendre jusqu’à sa queue.
cell-ladder = échelle
    .rule = Une échelle te fait monter jusqu’à son sommet.
cell-shield = bouclier
    .rule = Un bouclier arrête le prochain serpent.
cell-boost = turbo
    .rule = Un turbo double le prochain lancer.
cell-move = flèche
    .rule = Une flèche te fait avancer ou reculer du nombre indiqué.
cell-miss-a-turn = passe ton tour
    .rule = Sur un sablier, passe ton prochain tour.
cell-roll-again = rejoue
    .rule = Sur un dé, rejoue.
cell-swap = échange
    .rule = Sur deux flèches, échange ta place avec le pion de tête.
cell-question = question
    .rule = Sur un point d’interrogation, réponds à une question. Si tu te trompes, retourne où tu étais.

## What a token can hold

power-up-shield = bouclier
power-up-boost = turbo
power-up-key = clé
power-up-star = étoile

## House rules

option-start = Départ
    .help = D’où partent les pions : hors du plateau (0) ou de la case 1
option-start-0 = Hors du plateau
    .rule = Commence hors du plateau et lance { $dice }.
option-start-1 = Sur la case 1
    .rule = Commence sur la case 1 et lance { $dice }.
option-enter = Pour quitter le départ
    .help = Les faces qui permettent à un pion de quitter le départ
option-enter-none = N’importe quel nombre
option-enter-some = Faire { $faces }
    .rule = Fais { $faces } pour quitter le départ.
option-finish = Arrivée
    .help = L’effet d’un lancer qui dépasse la dernière case
option-finish-exact = Tomber pile
    .rule = Tombe pile sur la case { $last } pour gagner ; si tu dépasses, reste sur place.
option-finish-bounce = Rebondir
    .rule = Tombe pile sur la case { $last } pour gagner ; si tu dépasses, recule d’autant.
option-finish-overshoot = On peut dépasser
    .rule = Atteins ou dépasse la case { $last } pour gagner.
option-jumps = Sauts
    .help = Ce qui se passe quand un saut mène à un autre
option-jumps-chain = À la chaîne
    .rule = Si un serpent ou une échelle mène à un autre, suis-le aussi.
option-jumps-once = Un par lancer
    .rule = Ne prends qu’un serpent ou une échelle par lancer.
option-extra-roll = Rejouer
    .help = Les lancers qui permettent de rejouer
option-extra-roll-none = Jamais
option-extra-roll-six = Sur un six
    .rule = Rejoue après un six.
option-extra-roll-doubles = Sur un double
    .rule = Rejoue après un double.
option-third-extra = Troisième relance
    .help = Ce qui se passe au troisième six ou double de suite
option-third-extra-allow = Compte normalement
option-third-extra-skip = Ne compte pas
    .rule = { $earner ->
        [doubles] Un troisième double de suite ne compte pas et met fin à ton tour.
       *[six] Un troisième six de suite ne compte pas et met fin à ton tour.
    }
option-third-extra-cancel = Annule le tour
    .rule = { $earner ->
        [doubles] Un troisième double de suite annule tout ton tour.
       *[six] Un troisième six de suite annule tout ton tour.
    }
option-third-extra-restart = Retour au départ
    .rule = { $earner ->
        [doubles] Un troisième double de suite te renvoie au départ.
       *[six] Un troisième six de suite te renvoie au départ.
    }
option-capture = Capture
    .help = Tomber sur d’autres pions les renvoie au départ
option-capture-off = Non
option-capture-on = Oui
    .rule = Si tu tombes sur d’autres pions, ils retournent au départ.
option-until = Fin de partie
    .help = La partie s’arrête à la première arrivée, ou continue pour classer tout le monde
option-until-first = Quelqu’un gagne
option-until-all = Tout le monde est classé
    .rule = La partie continue jusqu’à ce que tout le monde soit classé.
option-pick-die = Choisir un dé
    .help = On voit tous les dés, puis on choisit celui qui fait avancer
option-pick-die-off = Non
option-pick-die-on = Oui
    .rule = Choisis un des dés et avance avec celui-là seulement.
option-ask = Questions
    .help = Les cases où l’on doit répondre à une question
option-ask-auto = Selon le plateau
option-ask-marked = Sur les cases question
option-ask-jumps = Aussi sur serpents et échelles
    .rule = Sur une échelle ou un serpent, réponds à une question : si c’est juste, tu montes à l’échelle ou tu évites le serpent.
option-ask-always = Sur chaque case
    .rule = À chaque arrêt, réponds à une question. Si c’est juste, tu montes à l’échelle ou tu évites le serpent. Ailleurs, si c’est faux, retourne où tu étais.
option-value-unknown = { $key } ne peut pas valoir { $value } ; choisissez { $values }
option-faces-unknown = { $key } ne peut pas valoir { $value } ; indiquez des faces comme 1,6, ou none

## The rules’ other sentences

rules-dice = { $count ->
        [1] un dé
        [2] deux dés
        [3] trois dés
       *[4] quatre dés
    }{ $weighted ->
        [true] { $count ->
            [one] { " pipé" }
           *[other] { " pipés" }
        }
       *[false] { "" }
    }{ $faces ->
        [6] { "" }
       *[other] { " " }à { $faces } faces
    }
rules-jumps = Monte aux échelles et glisse le long des serpents.
rules-first-die = À partir de la case { $cell }, seul le premier dé compte.

## A roll, told

roll-told = { $name } fait { $dice }. { $story }
roll-thrown = { $name } fait { $dice }.
roll-then = { " " }
roll-walk = Son pion va de { $from } à { $to }.
roll-void-restart = { $earner ->
    [doubles] Troisième double de suite : son pion retourne au départ.
   *[six] Troisième six de suite : son pion retourne au départ.
}
roll-void-stay = { $earner ->
    [doubles] Troisième double de suite : son pion reste en case { $to }.
   *[six] Troisième six de suite : son pion reste en case { $to }.
}
roll-void-back = { $earner ->
    [doubles] Troisième double de suite : son pion retourne en case { $to }.
   *[six] Troisième six de suite : son pion retourne en case { $to }.
}
roll-held = Il faut faire { $faces } pour quitter le départ.
roll-too-high = C’est trop, il faut exactement { $needed } : son pion reste en case { $cell }.
roll-first-die = Seul le premier dé compte.
roll-pick = { $name } choisit le { $steps }.
roll-boost = Avec le turbo, ça fait { $steps }.
roll-bounce = Il rebondit jusqu’à la case { $to }.
roll-right = Bonne réponse !
roll-right-snake = Bonne réponse : le serpent est évité !
roll-wrong = Mauvaise réponse.
roll-wrong-ladder = Mauvaise réponse : pas d’échelle cette fois.
roll-back = Retour à la case { $to }.
roll-ladder = Une échelle le fait monter en case { $to }.
roll-snake = Un serpent le fait glisser en case { $to }.
roll-move-on = Une flèche le fait avancer en case { $to }.
roll-move-back = Une flèche le fait reculer en case { $to }.
roll-jump = La case « { $kind } » l’envoie en case { $to }.
roll-shield = Un bouclier arrête le serpent.
roll-spend = Le bonus « { $power } » sert sur la case « { $kind } ».
roll-pick-up = Il ramasse un bonus « { $power } ».
roll-capture = { $other } retourne au départ.
roll-swap = { $name } échange sa place avec { $other } et va en case { $to }.
roll-nobody-ahead = Il n’y a personne devant pour un échange.
roll-miss-turn = { $name } passera un tour.
roll-passed-over = { $other } passe son tour.
roll-win = { $name } a gagné !
roll-finish = { $name } termine à la { $place ->
    [1] 1re
   *[other] { $place }e
} place.
roll-extra = { $name } rejoue.

## Why a move was not played

play-game-over = la partie est terminée
play-out-of-faces = les dés truqués n’ont plus de faces en réserve
play-bad-throw = ce n’est pas un lancer de { $dice } ; indique { $count ->
        [one] une face
       *[other] { $count } faces
    } de 1 à { $faces }
play-too-long = arrêt après { $rolls } lancers, avant la fin de la partie : elle est très longue ou, avec la capture, peut ne jamais finir ; essaie avec moins de serpents ou sans capture
play-not-your-turn = c’est à quelqu’un d’autre de jouer
play-waits-for-pick = il faut d’abord choisir un des dés
play-waits-for-answer = il faut d’abord répondre à la question
play-waits-for-roll = il n’y a ni choix à faire ni question ; lance les dés
play-nothing-to-overrule = le dernier lancer n’avait pas de question
dice-unknown = { $text } ne désigne pas des dés ; écrivez 2d6 pour deux dés à six faces

## What is wrong with a set-up

fault = { $cause } ; { $fix }
fault-title = le nom du plateau est trop long ou contient un caractère de contrôle
    .fix = écrivez une seule ligne de { $most } caractères au plus
fault-cells = un plateau ne peut pas avoir { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
    .fix = réglez cells entre 2 et { $most }
fault-columns = un plateau de { $cells } cases ne peut pas avoir { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }
    .fix = réglez columns entre 1 et { $cells }
fault-own-cell = l’élément « { $kind } » de { $from } à { $to } finit sur sa propre case
    .fix = déplacez une extrémité, ou supprimez-le
fault-snake-up = le serpent de { $from } à { $to } monte
    .fix = inversez ses extrémités, ou faites-en une échelle
fault-ladder-down = l’échelle de { $from } à { $to } descend
    .fix = inversez ses extrémités, ou faites-en un serpent
fault-ends-below = l’élément « { $kind } » de { $from } à { $to } finit hors du plateau de { $cells } cases
    .fix = faites-le finir entre { $lowest } et { $cells }
fault-ends-beyond = l’élément « { $kind } » de { $from } à { $to } finit hors du plateau de { $cells } cases
    .fix = faites-le finir entre { $lowest } et { $cells }, ou ajoutez des cases
fault-lies-below = l’élément « { $kind } » de la case { $cell } est hors du plateau
    .fix = placez-le entre 1 et { $highest }
fault-lies-beyond = l’élément « { $kind } » de la case { $cell } est hors du plateau
    .fix = placez-le entre 1 et { $highest }, ou ajoutez des cases
fault-lies-on-last = l’élément « { $kind } » est sur la case { $cell }, qui est la dernière
    .fix = placez-le entre 1 et { $highest }, ou ajoutez des cases
fault-two-alike = la case { $cell } contient deux éléments « { $kind } »
    .fix = il ne peut y en avoir qu’un par case, déplacez ou supprimez l’un des deux
fault-two-things = la case { $cell } contient à la fois « { $other } » et « { $kind } »
    .fix = il ne peut y en avoir qu’un par case, déplacez ou supprimez l’un des deux
fault-loop = des sauts forment une boucle : { $cells }
    .fix = déplacez une extrémité, ou réglez jumps sur once
    .plain = Ces serpents et ces échelles font tourner en rond : { $cells }. Déplacez une de leurs extrémités.
fault-loop-then = { " puis " }
fault-loop-through = les sauts qui passent par la case { $cell } forment une boucle
    .fix = déplacez-en un, ou réglez jumps sur once
    .plain = Les serpents et les échelles qui passent par la case { $cell } font tourner en rond. Déplacez une de leurs extrémités.
fault-doubles = extra-roll doubles est impossible avec un seul dé
    .fix = réglez dice sur 2d6, ou choisissez un autre extra-roll
    .plain = Un seul dé ne peut pas faire de double. Dans les règles maison, choisissez deux dés ou changez « Rejouer ».
fault-pick-die = pick-die demande plusieurs dés
    .fix = réglez dice sur 2d6, ou désactivez pick-die
    .plain = Avec un seul dé, il n’y a rien à choisir. Dans les règles maison, choisissez deux dés ou désactivez « Choisir un dé ».
fault-six = extra-roll six est impossible avec { $dice }
    .fix = prenez des dés à six faces au moins
    .plain = Ces dés n’ont pas de six. Dans les règles maison, choisissez d’autres dés ou changez « Rejouer ».
fault-third-extra = third-extra { $value } demande un extra-roll
    .fix = réglez extra-roll sur six ou doubles
    .plain = Personne n’aura jamais de troisième relance. Dans les règles maison, changez « Rejouer » ou « Troisième relance ».
fault-start = les pions ne peuvent pas partir de la case { $cell }
    .fix = réglez start sur 0 ou 1
fault-dice = les dés ne peuvent pas être { $dice }
    .fix = prenez 1 à { $count } dés de 2 à { $faces } faces, avec au plus { $throws } lancers différents, comme 4d6, 2d20 ou 1d100
fault-enter = enter demande un { $face }, impossible avec { $dice }
    .fix = indiquez des faces de 1 à { $faces }
    .plain = Ces dés ne peuvent pas faire { $face }. Dans les règles maison, choisissez d’autres dés ou changez « Pour quitter le départ ».
fault-weight-count = le nombre de poids, { $count }, ne convient pas à { $dice }
    .fix = indiquez { $faces } poids, un par face, ou choisissez d’autres dés
fault-weight = weights ne peut pas contenir { $weight }
    .fix = utilisez des nombres finis, à partir de 0
fault-weights-zero = tous les poids sont nuls
    .fix = donnez à une face un poids supérieur à 0
fault-skill = skill ne peut pas valoir { $skill }
    .fix = indiquez la probabilité d’une bonne réponse, supérieure à 0 et jusqu’à 1, comme 0.75
fault-language = { $code } n’est pas un code de langue
    .fix = utilisez un code comme fr, en ou es
fault-label-off = l’étiquette de la case { $cell } est hors du plateau
    .fix = placez-la entre 1 et { $cells }, ou ajoutez des cases
fault-label-long = l’étiquette de la case { $cell } dépasse { $most } caractères
    .fix = raccourcissez-la
fault-questions-many = il y a { $count } questions
    .fix = gardez-en { $most } au plus
fault-question-empty = la question { $number } est vide, ou a une réponse vide
    .fix = complétez-la, ou supprimez-la
fault-question-long = la question { $number } est trop longue
    .fix = limitez la question à { $text } caractères et chaque réponse à { $answer }, avec { $answers } réponses au plus
fault-question-no-right = la question { $number } a de mauvaises réponses, mais aucune bonne
    .fix = ajoutez la bonne réponse
fault-question-both = dans la question { $number }, « { $answer } » est à la fois une bonne et une mauvaise réponse
    .fix = supprimez l’une des deux
fault-too-large = cette configuration est trop grande pour être vérifiée : son modèle dépasse { $states } états ou { $transitions } transitions
    .fix = mettez moins de cases, de dés ou de bonus, ou un autre third-extra
fault-dead-end = un pion peut atteindre { $count ->
        [one] la case
       *[other] les cases
    } { $cells } sans jamais pouvoir finir
    .fix = ouvrez un passage : déplacez un serpent, ajoutez une échelle, ou changez les dés ou la règle d’arrivée
fault-dead-end-when-right = un pion qui répond toujours juste ne peut jamais finir depuis { $count ->
        [one] la case
       *[other] les cases
    } { $cells }
    .fix = réglez skill en dessous de 1, ou ouvrez un passage qui n’exige pas de mauvaise réponse
fault-run = { $first } à { $last }
fault-more = et d’autres
fault-position = un pion ne peut pas commencer sur la case { $cell }
    .fix = choisissez une case de { $lowest } à { $highest }
fault-position-seats = le nombre de cases indiquées ({ $cells }) n’est pas celui des joueurs ({ $players })
    .fix = indiquez une case par joueur
fault-snapshot = les coups enregistrés ne correspondent pas à la partie enregistrée
    .fix = restaurez-la à partir d’une copie intacte
fault-no-players = personne ne joue
    .fix = il faut de 1 à { $most } joueurs
fault-many-players = il y a trop de joueurs
    .fix = il en faut de 1 à { $most }
fault-name-long = le nom du joueur { $number } dépasse { $most } caractères
    .fix = il faut le raccourcir
fault-name-control = le nom { $name } contient un caractère de contrôle
    .fix = il faut le retirer
fault-name-empty = le nom du joueur { $number } est vide
    .fix = il faut un nom pour chacun
fault-name-taken = deux joueurs s’appellent { $name }
    .fix = il faut un nom différent pour chacun
fault-colour-taken = deux joueurs ont choisi la même couleur, { $colour }
    .fix = il faut une couleur différente pour chacun

## The page: its frame

page-title = Serpents et Échelles
page-language = Langue
page-sound = Son
page-zoom = Zoomer sur le plateau
page-dismiss = Fermer
page-no-answer = Le serveur ne répond pas. Vérifie ta connexion, puis réessaie.
page-reconnecting = Reconnexion… Ta partie n’est pas perdue.
page-not-loaded = La page ne s’est pas chargée en entier. Recharge-la pour réessayer. Tes parties ne sont pas perdues.
page-storage-blocked = Ce navigateur empêche la page d’enregistrer tes données. Tu peux jouer, mais tes parties et tes plateaux disparaîtront si tu la fermes ou la recharges.
page-storage-full = Ce navigateur n’a plus de place pour la partie. Libère de l’espace sur cet appareil, puis réessaie.
page-no-game = Pas de partie ici
page-no-game-why = Vérifie que le lien a été copié en entier.
page-new-game = Nouvelle partie

## The page: tokens

page-token-red = Cœur rouge
    .colour = Rouge
    .animal = Coccinelle
page-token-blue = Étoile bleue
    .colour = Bleu
    .animal = Baleine
page-token-green = Triangle vert
    .colour = Vert
    .animal = Grenouille
page-token-yellow = Carré jaune
    .colour = Jaune
    .animal = Poussin
page-token-purple = Lune violette
    .colour = Violet
    .animal = Licorne
page-token-orange = Losange orange
    .colour = Orange
    .animal = Renard
page-token-cyan = Goutte turquoise
    .colour = Turquoise
    .animal = Dauphin
page-token-pink = Croix rose
    .colour = Rose
    .animal = Flamant
page-computer-name = Robot { $token }

## The page: home

page-welcome = On joue ?
page-play = Jouer
page-invite = Inviter
page-continue = Continuer
page-continue-with = { $names } · { $board }
page-forget = Retirer cette partie de la liste
page-more-games = { $count ->
    [one] { $count } autre partie
   *[other] { $count } autres parties
}
page-players = Joueurs
page-add-player = Ajouter un joueur
page-add-computer = Ajouter un robot
page-name-of = Nom du joueur { $number }
page-change-token = Changer de pion pour { $name }
page-remove-name = Retirer { $name }
page-easy = Robots faciles
page-easy-about = Ils choisissent un dé au hasard.
page-little = Pour un enfant de cinq ans
page-little-about = Un petit plateau, des animaux, et chaque pas compté à voix haute.
page-board = Plateau
page-board-summary =
    Un plateau de { $cells } cases, avec { $snakes ->
        [one] { $snakes } serpent
       *[other] { $snakes } serpents
    } et { $ladders ->
        [one] { $ladders } échelle
       *[other] { $ladders } échelles
    }
page-ordered = Sur mesure
page-ordered-about = Un nouveau plateau, selon le temps que tu as
page-minutes = Minutes
page-minutes-wanted = Écris la durée d’une partie en minutes, de 1 à { $most }.
page-another = Un autre
page-previous = Le précédent
page-ordering = Création de ton plateau…
page-order-wanted = Aucun plateau n’a encore été créé
page-own = Le tien
page-own-about = Depuis un fichier, ou créé par toi
page-open-files = Ouvrir des plateaux
page-reading = Lecture de ton plateau…
page-file-wanted = Ouvre d’abord un fichier de plateau
page-your-board = Ton plateau
page-cells = Cases
page-no-size = Le fichier ne dit pas combien de cases a le plateau. Change le nombre s’il est faux.
page-make = Créer un plateau
page-edit = Modifier ce plateau
page-house-rules = Règles maison
page-rules-changed = { $count ->
    [one] { $count } modifiée
   *[other] { $count } modifiées
}
page-usual-rules = Revenir aux règles habituelles
page-dice-label = Dés
page-dice = { $count ->
    [one] Un dé
   *[other] { $count } dés
}
page-dice-sided = { $count ->
    [one] Un dé à { $faces } faces
   *[other] { $count } dés à { $faces } faces
}
page-length = { $minutes ->
    [one] Environ une minute
   *[other] Environ { $minutes } minutes
}
page-spread = En général de { $shortest } à { $longest }

## The page: the lobby

page-who-plays = Qui joue ?
page-your-name = Ton nom
page-other-name = Quelqu’un d’autre sur cet appareil
page-token = Pion
page-join = Rejoindre
page-add = Ajouter
page-remove = Retirer
page-starts-with = { $name } jouera aussi. Pour jouer sans { $name }, efface le nom ci-dessus.
page-not-back = Pas encore de retour : { $names }.
page-removed = Tu ne fais plus partie des joueurs. Tu peux revenir dans la partie, ou rester pour regarder.
page-invite-others = Invite les autres
page-link = Envoie ce lien, ou scanne le code
page-qr = Le lien en code QR
page-copy-link = Copier le lien
page-copied = Copié
page-copy-by-hand = Le lien est sélectionné. Copie-le toi-même.
page-loopback = Ce lien ne marche que sur cet ordinateur.
page-loopback-fix = Pour accueillir d’autres appareils de ton réseau, arrête le serveur et relance-le avec cette commande. La partie sera toujours là.
page-move-seat = Changer d’appareil
page-seat-link = Ouvre ce lien sur un autre appareil pour y continuer. Garde-le pour toi : il permet de jouer à ta place.
page-copy-seat-link = Copier mon lien personnel
page-sealed = Les dés sont scellés avant l’arrivée des joueurs. Le sceau :
page-in-seconds = { $seconds ->
    [one] (possible dans { $seconds } seconde)
   *[other] (possible dans { $seconds } secondes)
}

## The page: a game

page-your-turn = À toi de jouer
page-turn-of = À { $name } de jouer
page-wins = { $name } a gagné !
page-rolls = { $name } fait { $dice }
page-hop = Hop !
page-waiting = En attente…
page-no-connection = Pas de connexion
page-pick = Choisis un dé
page-pick-to = case { $cell }
page-pick-stays = rester
page-hint = Conseil
page-undo-asked = { $rolls ->
    [0] { $name } demande à annuler ce lancer.
    [one] { $name } demande à annuler le dernier lancer.
   *[other] { $name } demande à annuler les { $rolls } derniers lancers.
}
page-answer-wanted = Tu es d’accord ?
page-waiting-for = On attend { $names }.
page-removed-watching = Ta place a été retirée avant le début de la partie, alors tu regardes.
page-started-without = La partie a commencé avant ton arrivée, alors tu regardes.

## The page: notes under a name

page-you = { $count ->
    [one] toi
   *[other] cet appareil
}
page-is-computer = robot
page-has-stand-in = le robot joue
page-has-left = a quitté
page-is-away = hors ligne
page-on-cell = case { $cell }
page-at-start = au départ
page-holds = { $name ->
    [shield] bouclier
    [boost] turbo
   *[other] { $name }
}
page-misses-turn = passe un tour
page-to-win = de chances
page-place = { $place ->
    [1] 1re
   *[other] { $place }e
}
page-place-caption = place

## The page: under and after a game

page-history = Historique
page-history-order = Historique, du plus récent au plus ancien
page-undone = annulé
page-rules = Règles et plateau
page-seats = S’absenter ou quitter
page-leave-sure = Appuie encore pour quitter pour de bon
page-end-sure = Appuie encore pour terminer la partie pour tous
page-fair-dice = Dés sans triche
page-fair-dice-about = Chaque lancer découle d’un secret scellé avant l’arrivée des joueurs, et du hasard ajouté par l’appareil de chacun.
page-seal = Le sceau :
page-secret = Le secret :
page-check-later = À la fin de la partie, tu pourras télécharger son journal ici et vérifier chaque lancer.
page-download-record = Télécharger le journal
page-check-with = Vérifie-le dans un terminal, depuis le dossier où il est enregistré :
page-see-board = Voir le plateau
page-to-rematch = Aller à la revanche

## The question card

class-question-for = Une question pour { $name }
class-ask-aloud = Quelqu’un pose une question à voix haute
class-say-it = Dis ta réponse à voix haute. L’hôte dira si elle est juste.
class-waiting = À { $name } de répondre
class-your-answer = Ta réponse
class-peek = Voir la réponse
class-right = C’est juste !
class-wrong = Pas tout à fait
class-passed = Sans réponse
class-answer-is = La réponse est { $answer }

## The teacher’s buttons

class-projector = Vue projecteur
class-leave-projector = Vue normale
class-end-sure = Terminer la partie maintenant ? Le classement suivra la position des pions.
class-end-now = Terminer
class-play-on = Continuer
class-see-report = Voir les erreurs

## The teacher’s report

class-report = Les erreurs de chaque équipe
class-download = Télécharger pour un tableur
class-close = Fermer
class-place = Place n° { $place }
class-score = { $right ->
    [one] { $right } bonne réponse sur { $asked }
   *[other] { $right } bonnes réponses sur { $asked }
}
class-not-asked = Aucune question posée
class-missed-none = Aucune erreur !
class-hardest = À revoir
class-missed-times = ratée { $missed } fois sur { $asked }

## The board maker

maker-title = Créer un plateau
maker-lead = Mettez vos mots ou vos questions dans un jeu adapté à votre leçon.
maker-missing = Ce plateau n’est pas enregistré dans ce navigateur. Pour passer un plateau d’un appareil à l’autre, utilisez « Partager ».
maker-start-order = Partir de votre leçon
maker-name = Titre
maker-untitled = Mon plateau
maker-order-list = Collez vos mots ou vos questions, un par ligne (facultatif)
maker-list-example =
    chat 🐈
    chien 🐕
    poisson 🐟
maker-use = Que faire de la liste
maker-use-labels = L’écrire sur les cases
maker-use-asked = L’écrire sur les cases, et interroger sur chacune
maker-use-questions = Poser ces questions sur les serpents et les échelles
maker-use-quiz = Poser ces questions sur chaque case
maker-minutes = Minutes
maker-teams = Équipes
maker-pace = Durée d’un tour
maker-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
maker-skill = Bonnes réponses
maker-cells = Cases
maker-columns = Cases par rangée
maker-automatic = Automatique
maker-number-range = Saisissez un nombre entier de { $least } à { $most }.
maker-list-too-long = Il faut { $words } cases pour cette liste. Demandez-en plus de { $cells }, ou laissez le champ « Cases » vide.
maker-repeated = Le plateau a plus de cases que votre liste n’a de lignes : la liste est donc répétée.
maker-make = Créer mon plateau
maker-working = En cours…
maker-start-ready = Partir d’un plateau tout prêt
maker-open-file = Ouvrir un plateau
maker-size-assumed = { $count ->
    [one] Le fichier n’indique pas de taille : le plateau a donc { $count } case. Vous pouvez changer cela dans l’onglet « Jeu ».
   *[other] Le fichier n’indique pas de taille : le plateau a donc { $count } cases. Vous pouvez changer cela dans l’onglet « Jeu ».
}
maker-my-boards = Mes plateaux
maker-my-boards-help = Ils ne sont enregistrés que dans ce navigateur. Pour en garder un durablement, ouvrez-le et utilisez « Partager ».
maker-board-about = { $cells ->
    [one] { $cells } case · { $date }
   *[other] { $cells } cases · { $date }
}
maker-remove-board = Supprimer { $name }
maker-board-removed = Le plateau « { $name } » a été supprimé.
maker-put-back = Le restaurer

## A board in a link

maker-link-broken = Ce lien ne s’ouvre pas
maker-link-broken-help = Une partie du lien manque ou a été modifiée. Copiez à nouveau le lien en entier, ou demandez le fichier du plateau.
maker-edit-copy = Modifier une copie

## The editor

maker-undo = Annuler
maker-redo = Rétablir
maker-share = Partager
maker-print = Imprimer
maker-play = Jouer
maker-close = Fermer
maker-mend-first = Ce plateau n’est pas encore jouable. Corrigez d’abord ce qui est en rouge.
maker-not-kept = Ce navigateur ne peut pas garder votre plateau, car son stockage est plein ou bloqué. Utilisez « Partager » pour l’enregistrer dans un fichier avant de partir.
maker-other-tab = Ce plateau a été modifié dans un autre onglet, et affiche cette modification. « Annuler » rétablit votre version.
maker-other-tab-replaced = Ce plateau a aussi été modifié dans un autre onglet. « Annuler » rétablit cette version-là.
maker-board = Le plateau
maker-keys = Les flèches parcourent le plateau. Espace saisit une extrémité, ou commence un serpent ou une échelle, puis la pose. Entrée modifie l’étiquette. Suppr retire ce qui est sur la case.
maker-carrying = Élément saisi. Déplacez-le avec les flèches. Espace le pose, Échap le remet en place.
maker-cell = Case { $cell }
maker-jump = { $kind } de { $from } à { $to }
maker-tab-cell = Case
maker-tab-labels = Mots
maker-tab-questions = Questions
maker-tab-settings = Jeu

## Its figures

maker-figures = Durée et chances
maker-about = { $minutes ->
    [one] Environ { $minutes } minute
   *[other] Environ { $minutes } minutes
}
maker-change = { $minutes } min
maker-spread = { $longest ->
    [one] 8 parties sur 10 durent de { $shortest } à { $longest } minute.
   *[other] 8 parties sur 10 durent de { $shortest } à { $longest } minutes.
}
maker-chances = Chances de gagner
maker-no-figures = La durée de la partie s’affichera ici quand le plateau n’aura plus d’erreur.
maker-fit = { $minutes ->
    [one] Ajuster à { $minutes } minute
   *[other] Ajuster à { $minutes } minutes
}
maker-fit-kept = { $count ->
    [one] L’échelle ou le serpent épinglé n’a pas bougé.
   *[other] Les { $count } échelles et serpents épinglés n’ont pas bougé.
}
maker-fit-overtaken = Le plateau a changé pendant l’ajustement. Réessayez.
maker-heat = Carte de chaleur
maker-heat-cold = Peu visitée
maker-heat-hot = Très visitée
maker-effects = L’effet de chaque serpent et échelle
maker-effects-help = Le nombre sur un serpent ou une échelle indique combien de tours une équipe y perd ou y gagne sur une partie.
maker-turns = Tours : { $turns }
maker-needed = Nécessaire pour finir

## Faults

maker-show = Voir
maker-remove = Supprimer
maker-more-faults = { $count ->
    [one] Il y a { $count } autre erreur.
   *[other] Il y a { $count } autres erreurs.
}
maker-small-labels = { $count ->
    [one] L’étiquette de la case { $cells } sera trop petite à l’impression. Raccourcissez-la, ou imprimez sur un papier plus grand ou en affiche.
   *[other] Les étiquettes des cases { $cells } seront trop petites à l’impression. Raccourcissez-les, ou imprimez sur un papier plus grand ou en affiche.
}
maker-many-small-labels = { $count ->
    [one] { $count } étiquette sera trop petite à l’impression. Raccourcissez-la, ou imprimez sur un papier plus grand ou en affiche.
   *[other] { $count } étiquettes seront trop petites à l’impression. Raccourcissez-les, ou imprimez sur un papier plus grand ou en affiche.
}
maker-label-small = Cette étiquette sera trop petite à l’impression.

## A cell

maker-cell-help = Touchez une case pour y écrire ou y placer quelque chose. Faites glisser un serpent ou une échelle par une extrémité.
maker-label = Étiquette de la case { $cell }
maker-emoji = Ajouter un émoji
maker-kinds = Sur cette case
maker-nothing = Rien
maker-from = De la case
maker-to = À la case
maker-pinned = Garder ici lors de l’ajustement

## Words

maker-labels-list = Une ligne par case, à partir de la case 1
maker-repeat = Répéter la liste pour remplir le plateau
maker-fill = Remplir les cases
maker-from-file = Depuis un fichier
maker-clear-labels = Supprimer toutes les étiquettes
maker-filled = { $count ->
    [one] { $count } case a une étiquette.
   *[other] { $count } cases ont une étiquette.
}
maker-grown = { $count ->
    [one] Le plateau est passé à { $count } case pour contenir toute la liste.
   *[other] Le plateau est passé à { $count } cases pour contenir toute la liste.
}

## Questions

maker-questions-list = Collez des questions, une par ligne
maker-questions-example = Combien font 7 × 8 ?
maker-questions-help = Pour ajouter aussi les réponses, copiez deux colonnes d’un tableur. Les fichiers Excel, Quizlet, Kahoot, Blooket et Moodle conviennent aussi.
maker-add = Ajouter les questions
maker-questions-added = { $count ->
    [one] { $count } question a été ajoutée.
   *[other] { $count } questions ont été ajoutées.
}
maker-questions-left-out = { $count ->
    [one] { $count } a été écartée :
   *[other] { $count } ont été écartées :
}
maker-question-count = { $count ->
    [one] { $count } question
   *[other] { $count } questions
}
maker-question-range = { $first } à { $last }
maker-previous = Précédent
maker-next = Suivant
maker-question = Question
maker-answers = Bonnes réponses, une par ligne
maker-wrong = Mauvaises réponses, pour un QCM
maker-new-question = Écrire une question
maker-remove-question = Supprimer cette question
maker-clear-questions = Supprimer toutes les questions

## The game

maker-rules = Règles maison
maker-shrunk = { $count ->
    [one] { $count } élément n’avait plus de place sur le plateau réduit. « Annuler » le rétablit.
   *[other] { $count } éléments n’avaient plus de place sur le plateau réduit. « Annuler » les rétablit.
}

## Printing

maker-paper = Papier
maker-a4 = A4
maker-letter = Lettre US
maker-a3 = A3
maker-style = Couleurs
maker-colour = Couleur
maker-ink = Noir et blanc
maker-size = Taille du plateau
maker-poster = { $count ->
    [1] Une feuille
   *[other] Affiche, { $count } feuilles de large
}
maker-sheet-language = Langue
maker-part-board = Le plateau et ses règles
maker-part-pieces = Des pions et un dé à plier
maker-part-cards = Cartes questions
maker-part-answers = Corrigé
maker-print-pages = { $count ->
    [one] Imprimer { $count } page
   *[other] Imprimer { $count } pages
}
maker-more-pages = { $count ->
    [one] Et { $count } autre page.
   *[other] Et { $count } autres pages.
}
maker-print-help = Pour un PDF, choisissez « Enregistrer au format PDF » comme imprimante.

## Sharing

maker-holds-answers = Chacun de ces formats contient les réponses à vos questions. Donnez-les à vos collègues plutôt qu’à votre classe.
maker-link = Lien vers ce plateau
maker-copy = Copier
maker-copied = Le lien est copié.
maker-link-help = Tout le plateau tient dans le lien, qui peut compter jusqu’à { $most } caractères. Après une modification, il faut un nouveau lien.
maker-link-local = Cette page tourne sur votre ordinateur : le lien ne s’ouvre donc que là.
maker-link-too-long = Ce plateau est trop grand pour un lien : il lui faut { $length } caractères, et un lien est limité à { $most }. Enregistrez-le plutôt dans un fichier.
maker-save-file = Enregistrer un fichier
maker-save-file-help = Rouvrez-le avec « Ouvrir un plateau », sur n’importe quel appareil.
maker-save-page = Enregistrer en page web
maker-save-page-help = Elle permet de jouer sur ce plateau dans tout navigateur, sans Internet.

## What the back end refuses

studio-bad-request = La demande n’a pas été comprise : { $detail }
studio-too-large = C’est trop volumineux : le maximum est de { $kilobytes } ko. Retirez les images, ou divisez le fichier en plusieurs parties.
studio-minutes = Demandez plus de 0 et au plus { $most } minutes.
studio-pace = Demandez plus de 0 et au plus { $most } secondes par tour.
studio-no-board = Aucun plateau intégré ne s’appelle { $name }.
studio-stopped = Le travail a été interrompu avant la fin. Réessayez.

## What happens in a game with seats

room-joins = { $name } rejoint la partie
room-leaves = { $name } quitte la partie
room-leaves-game = { $name } quitte la partie, et le robot prend le relais
room-was-removed = On a retiré { $name } de la partie
room-shuffled = L’ordre est tiré au sort : { $name } commence
room-begins = La partie commence
room-to-pick = { $name } fait { $dice }, et choisit un dé
room-is-asked = { $name } fait { $dice }, et tombe sur une question en case { $cell }
room-overruled-right = Finalement, la réponse donnée par { $name } est comptée juste
room-overruled-wrong = Finalement, la réponse donnée par { $name } est comptée fausse
room-wins = { $name } a gagné !
room-came-first = La partie est terminée : première place pour { $name }
room-ends = La partie s’arrête avant la fin, et le classement suit la position des pions
room-asks-to-undo = { $rolls ->
    [0] { $name } demande à annuler ce lancer
    [one] { $name } demande à annuler le dernier lancer
   *[other] { $name } demande à annuler les { $rolls } derniers lancers
}
room-undoes = { $rolls ->
    [0] { $name } annule ce lancer
    [one] { $name } annule le dernier lancer
   *[other] { $name } annule les { $rolls } derniers lancers
}
room-agrees = { $name } accepte l’annulation
room-calls-off = { $name } met fin à la demande d’annulation
room-undo-dropped = La partie a continué : l’annulation demandée par { $name } n’aura pas lieu
room-stands-in = Le robot remplace { $name }
room-is-back = { $name } est de retour
room-rematch-ready = La revanche est prête
room-hint = { $turns ->
    [one] Choisis le { $face } : il fait gagner { $turns } tour en moyenne
   *[other] Choisis le { $face } : il fait gagner { $turns } tours en moyenne
}
room-hint-close = Choisis le { $face }, même si ça ne change presque rien

## What the game is waiting for

room-note-empty = On attend des joueurs
room-note-start = Commence la partie quand tout le monde est là
room-note-join = Rejoins la partie pour avoir une place
room-note-full = Toutes les places sont prises, mais tu peux regarder
room-note-removed = Tu ne fais plus partie des joueurs. Tu peux regarder, ou revenir dans la partie
room-note-host-to-start = On attend que l’hôte commence la partie
room-note-host-away = L’hôte n’est pas là. Si son absence dure, tu pourras commencer la partie
room-note-host-idle = L’hôte ne fait rien depuis longtemps, alors tu peux commencer la partie
room-note-host-gone = L’hôte n’est pas là, alors tu peux commencer la partie
room-note-watching = La partie a commencé, alors tu regardes. À { $name } de jouer
room-note-your-turn = À toi de jouer
room-note-turn = À { $name } de jouer
room-note-waiting = On attend { $name }
room-note-away = On attend { $name } (hors ligne)
room-note-stand-in = Le robot joue pour { $name }
room-note-pick = { $name }, choisis un dé
room-note-picking = { $name } choisit un dé
room-note-question = Une question pour { $name }
room-note-no-judge = L’hôte n’est pas là, donc personne ne peut juger la réponse. { $name } peut attendre ou passer
room-note-vote = { $rolls ->
    [0] { $name } demande à annuler ce lancer. Tu es d’accord ?
    [one] { $name } demande à annuler le dernier lancer. Tu es d’accord ?
   *[other] { $name } demande à annuler les { $rolls } derniers lancers. Tu es d’accord ?
}
room-note-votes = { $count ->
    [one] On attend que { $names } accepte l’annulation
   *[other] On attend que { $names } acceptent l’annulation
}
room-note-host-begins-next = Première place pour { $name }. C’est à l’hôte de commencer la partie suivante

## Buttons

room-do-start = Commencer
room-do-join = Rejoindre
room-do-computer = Ajouter un robot
room-do-shuffle = Tirer l’ordre au sort
room-do-remove = Retirer { $name }
room-do-roll = Lancer
room-do-pick = Avancer de { $face }
room-do-answer = Répondre
room-do-pass = Passer
room-do-right = Juste
room-do-wrong = Faux
room-do-count-right = Compter juste
room-do-count-wrong = Compter faux
room-do-undo = Annuler
room-do-agree = Accepter
room-do-refuse = Refuser
room-do-withdraw = Laisser tomber
room-do-hand-over = Laisser le robot jouer pour { $name }
room-do-hand-over-mine = Laisser le robot jouer pour moi
room-do-take-back = Rendre la place à { $name }
room-do-take-back-mine = Reprendre ma place
room-do-leave = Retirer { $name } de la partie
room-do-leave-mine = Quitter la partie
room-do-end = Terminer la partie
room-do-rematch = Rejouer
room-do-join-rematch = Rejoindre la revanche

## The report, as a spreadsheet

room-column-team = Équipe
room-column-question = Question
room-column-result = Résultat
room-column-given = Réponse donnée
room-column-answer = Bonne réponse
room-result-right = juste
room-result-wrong = faux
room-result-passed = sans réponse
room-asked-aloud = Posée à voix haute sur la case { $cell }

## Why a request is refused

room-wrong-key = cette clé n’est pas celle de cette partie
room-host-only = cette action est réservée à l’hôte
room-host-unless-away = cette action est réservée à l’hôte, sauf si son absence dure
room-rematch-host-only = c’est à l’hôte de commencer une autre partie avec ces questions
room-needs-seat = il faut la clé d’une place, pas celle de l’hôte
room-not-your-seat = cette place est à quelqu’un d’autre
room-no-such-player = aucun joueur de cette partie n’a cet identifiant
room-seat-gone = cette place a été libérée depuis ; rejoins la partie pour en avoir une autre
room-started = la partie a commencé ; tu peux regarder
room-not-started = l’hôte n’a pas encore commencé la partie
room-finished = la partie est terminée
room-not-finished = termine d’abord cette partie
room-stale = la partie a avancé ; regarde d’abord où elle en est
room-full = toutes les places sont prises ; tu peux regarder
room-no-players = personne n’a encore rejoint la partie
room-too-few-to-shuffle = il faut deux joueurs pour tirer l’ordre au sort
room-too-many-joins = cette partie a vu passer { $joins } joueurs ; commences-en une nouvelle
room-too-long = cette partie compte déjà { $events } événements ; commences-en une nouvelle
room-not-your-turn = c’est à { $name } de jouer
room-standing-in = le robot joue à cette place ; reprends-la d’abord
room-pending = les dés sont lancés ; choisis d’abord un dé ou réponds à la question
room-no-pick = il n’y a pas de dé à choisir pour l’instant
room-no-such-die = choisis un dé de 1 à { $dice }
room-no-hint = ce plateau est trop grand pour un conseil
room-no-question = il n’y a pas de question pour l’instant
room-say-it = dis ta réponse à voix haute pour que l’hôte la juge, ou passe
room-computer-answers = le robot répond tout seul à cette question
room-no-verdict = il n’y a pas de verdict à inverser ; ce n’est possible que jusqu’au lancer suivant
room-same-verdict = la réponse est déjà comptée ainsi
room-undo-open = une demande d’annulation est déjà en cours
room-undo-just-refused = une demande d’annulation vient d’être close ; redemande après le prochain lancer
room-no-undo = tu n’as aucun lancer à annuler
room-undo-closed = cette demande est close
room-agreed-already = tu as déjà accepté
room-handed-over = le robot joue déjà à cette place
room-give-them-time = laisse-lui encore un peu de temps pour lancer
room-yours-already = cette place est déjà à toi
room-no-leaving = on ne quitte pas une partie sur un seul appareil ; laisse le robot prendre le relais

## For programmers

room-no-key = envoyez votre clé sous la forme `Authorization: Bearer KEY`
room-no-such-path = il n’y a rien à ce chemin
room-wrong-method = ce chemin attend une autre méthode
room-no-object = envoyez un objet JSON
room-bad-json = ce JSON ne convient pas : { $error }
room-answer-or-verdict = envoyez soit `answer`, soit `right`
room-which-seat = ces clés correspondent à plusieurs places ; précisez laquelle avec `player`
room-nonce-long = un nonce compte au plus { $bytes } octets
room-idempotency-short = une Idempotency-Key demande au moins { $least } caractères aléatoires
room-key-reused = cette Idempotency-Key a déjà servi pour une autre requête ; créez-en une nouvelle

## Why a server refuses a request

server-no-game = cette partie n’existe pas ; vérifie le lien
server-busy = le serveur travaille sur d’autres plateaux ; réessaie dans un instant
server-store-failed = le serveur n’a pas accès à sa base de données ; réessaie dans un instant
server-too-many-requests = trop de demandes depuis ton adresse réseau ; attends un peu et réessaie
server-too-many-games = trop de nouvelles parties depuis ton adresse réseau ; attends un peu et réessaie
server-too-many-boards = trop d’envois, d’aperçus et de créations depuis ton adresse réseau ; attends un peu et réessaie
server-too-much-stored = ton adresse réseau a atteint sa limite de stockage ; attends quelques minutes et réessaie
server-too-many-sockets = trop de parties ouvertes depuis ton adresse réseau ; fermes-en quelques-unes
server-too-many-watchers = trop de monde regarde cette partie
server-too-large = c’est trop gros pour être envoyé ; le maximum est de { $size } Kio
server-too-slow = l’envoi a pris trop de temps ; réessaie

## Pictures and printed sheets

sheet-start = DÉPART
sheet-finish = ARRIVÉE
sheet-heat = Nombre moyen d’arrêts d’un pion seul sur chaque case, en une partie
sheet-poster = Rangée { $row }, colonne { $column }. Coupe sur les pointillés et colle ce bord sur la feuille voisine.

## The kit

sheet-counters = Pions
sheet-counters-how = Découpe un pion par joueur ou par équipe. Les ronds se posent à plat. Pour faire tenir un grand pion, plie-le sur les pointillés et colle ses deux bouts pour faire le socle.
sheet-reminders = Jetons mémo : prends-en un quand tu tombes sur son symbole, et rends-le après usage.
sheet-die = Un dé à plier
sheet-die-how = Découpe sur les traits pleins, plie sur les pointillés et colle les languettes à l’intérieur. Il roule mieux si tu colles d’abord la page sur du carton.
sheet-spinner = Une roue à la place des dés
sheet-spinner-how = { $dice ->
    [one] Tiens un trombone au centre avec la pointe d’un crayon, et fais-le tourner. Il s’arrête sur ton résultat.
   *[other] Tiens un trombone au centre avec la pointe d’un crayon, et fais-le tourner { $dice } fois par lancer, une fois pour chaque dé.
}
sheet-cards = Cartes questions
sheet-cards-how = Découpe sur les pointillés, mélange les cartes et pose-les face cachée.
sheet-choice-letters = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
sheet-answers = Corrigé

## What `snl print` says

sheet-written = { $pages ->
    [one] Fichier { $file } enregistré ; sur papier, une case fait { $width } mm de large.
   *[other] { $pages } pages enregistrées dans { $file } ; sur papier, une case fait { $width } mm de large.
}
sheet-written-files = { $pages } fichiers enregistrés, de { $first } à { $last } ; sur papier, une case fait { $width } mm de large.
sheet-small-cells = c’est petit pour des pions ; imprimez un PDF ou un SVG agrandi, ou sur un papier plus grand, ou sur plusieurs feuilles avec --poster
sheet-small-labels = { $count ->
    [one] l’étiquette de la case { $cells } fait moins de { $points } points, trop peu pour être lue ; raccourcissez-la, ou imprimez plus grand avec --paper ou --poster
   *[other] { $count } étiquettes font moins de { $points } points, trop peu pour être lues (cases { $cells }) ; raccourcissez-les, ou imprimez plus grand avec --paper ou --poster
}
sheet-no-font = aucune police ici ne peut dessiner « { $text } » ; installez la police { $font }, ou changez ces mots (--title donne un autre titre)
sheet-no-such-letter = aucune police ici ne peut dessiner « { $text } », car { $code } n’est pas un caractère connu ; retirez-le (--title donne un autre titre)
sheet-bad-heat = une carte de chaleur demande { $wanted } valeurs, une par case à partir de 0, toutes finies et aucune négative
sheet-no-grid = le plateau ne peut pas être dessiné tant que ses nombres de cases et de colonnes sont incorrects
sheet-poster-too-large = une affiche de ce plateau fait au plus { $most ->
    [one] { $most } feuille
   *[other] { $most } feuilles
} de large
sheet-failed = l’image n’a pas pu être créée : { $cause }

## Length and design

odds-never-ends = Cette partie peut ne jamais finir, car les joueurs peuvent se renvoyer en arrière sans fin. Désactivez la capture, ou retirez un échange.
odds-too-long = Cette partie est trop longue pour être mesurée, et peut ne jamais finir. Essayez avec moins de serpents ou des règles plus simples.
odds-too-much-work = Cette partie est trop longue ou trop grande pour être mesurée vite. Essayez avec moins de cases, moins de dés ou des règles plus simples.
odds-unknown = Les chances ne peuvent pas être calculées à partir d’ici.
odds-crowded = Il n’y a pas de place pour autant de serpents, d’échelles et de cases spéciales. Mettez-en moins, ou ajoutez des cases.
odds-no-length = Une partie ne peut pas avoir cette durée. Demandez une durée courante, comme 10 minutes.
odds-cannot-shorten =
    Aucun plateau aussi court n’a été trouvé pour ces joueurs et ces règles. Essayez { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, ou moins de joueurs.
odds-cannot-lengthen =
    Aucun plateau aussi long n’a été trouvé pour ces joueurs et ces règles. Essayez { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, ou plus de cases.

## The terminal game

term-sentence = { $sentence }.
term-warning = attention : { $text }
term-error = erreur : { $text }
term-computer-name = { $number ->
    [1] Robot
   *[other] Robot { $number }
}

## What can be done

term-roll = lancer
    .help = Lancer les dés
term-throw = ton lancer
    .help = Taper les faces obtenues
term-pick = choisir
    .help = Taper la face du dé qui te fera avancer
term-answer = répondre
    .help = Choisir ou taper ta réponse
term-right = juste
    .help = Compter juste une réponse orale
term-wrong = faux
    .help = Compter fausse une réponse orale
term-pass = passer
    .help = Ne pas répondre, ce qui compte comme une erreur
term-overrule = inverser
    .help = Inverser le verdict sur la dernière réponse
term-undo = annuler
    .help = Annuler ton dernier lancer et tous les suivants
term-redo = refaire
    .help = Rejouer un lancer annulé
term-end = terminer
    .help = Terminer la partie ; le pion de tête gagne
term-rematch = revanche
    .help = Faire une nouvelle partie avec les mêmes joueurs
term-yes = oui
    .help = Accepter l’annulation
term-no = non
    .help = Clore la demande d’annulation
term-start = commencer
    .help = Commencer la partie
term-add-computer = ajouter robot
    .help = Donner une place à un robot
term-stand-in = robot
    .help = Laisser ta place au robot, ou la reprendre
term-move-on = remplacer
    .help = Laisser le robot jouer pour le joueur dont c’est le tour
term-forward = avancer
    .help = Voir le lancer suivant
term-back = retour
    .help = Revenir d’un lancer
term-first = début
    .help = Aller au début
term-last = fin
    .help = Aller à la fin
term-run = lecture
    .help = Lire automatiquement, ou mettre en pause
term-pause = pause
term-take-back = reprendre
term-join-rematch = rejoindre
term-hint = conseil
term-show = montrer
term-missed = erreurs
term-more = plus
term-history = historique
term-board = plateau
term-rules = règles
term-question = question
term-results = résultats
term-help = aide
term-quit = quitter
term-skip = sauter
term-back-to-game = revenir
term-choose = sélectionner
term-change = changer
term-play = jouer
term-go-on = suivant

## Keys

term-key-space = Espace
term-key-enter = Entrée
term-key-home = Début
term-key-end = Fin
term-key-down = Bas
term-key-arrows = Flèches
term-key-any = Une touche

## How a game stands

term-is-on = { $name } est sur la case { $cell }.
term-is-on-with = { $name } est sur la case { $cell }, avec { $held }.
term-held = { $thing }
term-owes-turn = { $name } passera un tour.
term-next-up = À { $name } de jouer.
term-wins-after = { $name } gagne après { $rolls ->
    [one] { $shown } lancer
   *[other] { $shown } lancers
}.
term-takes-place = { $place ->
    [2] Deuxième
    [3] Troisième
    [4] Quatrième
    [5] Cinquième
    [6] Sixième
    [7] Septième
   *[8] Huitième
} place : { $name }.
term-cell-says = Case { $cell } : { $label }
term-undone = Annulé : { $roll }
term-redone = Refait : { $roll }
term-overruled = Verdict inversé : { $roll }
term-no-undo = Il n’y a rien à annuler.
term-no-redo = Il n’y a rien à refaire.
term-no-rolls = Personne n’a encore lancé.
term-new-game = Nouvelle partie. Bonne chance !
term-ended = La partie est arrêtée, et le classement suit la position des pions.
term-goes-on = La partie continue.

## Picks and questions

term-no-hint = Il n’y a pas de dé à choisir pour l’instant.
term-hint-saves = Choisis le { $face } : il fait gagner { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
} en moyenne.
term-hint-close = Choisis le { $face }, même si ça ne change presque rien.
term-question-for = Question pour { $name }
term-question-line = Question pour { $name } : { $question }
term-ask-aloud = Quelqu’un pose une question à voix haute.
term-answer-is = La réponse est { $answers }.
term-was-right = C’est juste !
term-was-wrong = C’est faux.
term-was-right-answer = C’est juste ! La réponse est { $answers }.
term-was-wrong-answer = C’est faux. La réponse est { $answers }.
term-type-or-judge = Tape la réponse, ou juge une réponse orale avec la flèche droite ou gauche.
term-judge = Réponds à voix haute. Puis tape « y » si c’est juste, « n » si c’est faux.
term-say-answer = Réponds à voix haute pour que l’hôte juge, ou passe.
term-score = { $name } : { $right ->
    [one] { $right } bonne réponse
   *[other] { $right } bonnes réponses
} sur { $asked }.
term-missed-line = À revoir : { $question } ({ $answers })
term-missed-open = À revoir : { $question }

## Plain lines

term-enter-rolls = Appuie sur Entrée pour lancer.
term-type-faces = Tape les faces que tu obtiens.
term-commands = Commandes : { $commands }.
term-roll-plain = { $name }, tu es sur la case { $cell }. À toi de lancer.
term-your-roll = À toi de lancer.
term-throw-plain = { $name }, tu es sur la case { $cell }. Combien as-tu fait ?
term-pick-plain = { $name }, sur la case { $cell }, fait { $faces }. Choisis un dé : tape { $choices }.
term-lands-on = { $name } fait { $faces } et arrive sur la case { $cell }.
term-type-answer = Tape ta réponse, ou « passer ».
term-type-choice = Tape { $marks }, ou « passer ».
term-judge-plain = Réponds à voix haute. Puis tape « juste » ou « faux ».
term-judge-or-show = Pour juger une réponse orale, tape « juste » ou « faux ». Pour voir la réponse, tape « montrer ».
term-quote-answer = Si ta réponse est une de ces commandes, mets-la entre "guillemets droits".
term-over-plain = La partie est terminée. Appuie sur Entrée pour quitter, ou tape « annuler ».
term-over-serving = La partie est terminée. Appuie sur Entrée pour arrêter le serveur, ou tape « revanche ».
term-type-numbers = Tape { $count ->
    [one] { $count } nombre
   *[other] { $count } nombres
} de 1 à { $most }.
term-type-pick = Tape { $choices }.
term-type-more = Tape « plus », puis un de ces nombres.
term-question-waits = Il faut d’abord répondre à la question.
term-not-a-command = { $typed } n’est pas une commande. Appuie sur Entrée pour lancer.
term-not-commands = l’entrée ne contient pas de commandes ; donne une commande par ligne, et tape « aide » pour les voir
term-not-now = Ce n’est pas possible maintenant.
term-not-your-turn = Ce n’est pas ton tour.
term-nothing-to-show = Il n’y a rien à montrer pour l’instant.
term-cells = { $cells ->
    [one] { $cells } case.
   *[other] { $cells } cases.
}

## The full screen

term-too-small = snl demande { $needed }, et cette fenêtre fait { $size }. Agrandis-la, ou utilise --plain.
term-your-turn = { $name }, à toi de jouer
term-is-next = À { $name } de jouer
term-rolling = { $name } lance
term-picking = { $name } choisit un dé
term-pick-headline = { $name }, quel dé ? Tape son nombre :
term-throw-headline = { $name }, combien as-tu fait ?
term-wins = { $name } a gagné !
term-no-such-face = Un dé va de 1 à { $most }. Retape le lancer.
term-replay-at = Rediffusion : lancer { $roll } sur { $rolls }
term-start-cell = Départ
term-goal = FIN
term-scroll-board = flèches pour défiler
term-scroll-panel = Haut et Bas pour la suite
term-recent-rolls = Derniers lancers
term-stays-on = reste en { $cell }
term-back-to = retour en { $cell }
term-misses-turn = tour passé
term-to-win = chances { $chance }
term-how-to-play = Comment jouer
term-rules-title = Règles
term-keys-title = Touches
term-jump-signs = { $up } indique une échelle vers 38, et { $down } un serpent vers 6.
term-chance-bars = La barre sous chaque nom montre ses chances de gagner.
term-skip-help = Passer l’animation
term-scroll-help = Parcourir un grand plateau
term-quit-help = Quitter la partie
term-failed = Ça n’a pas marché
term-warning-title = Attention
term-more-title = Autres actions
term-end-title = Terminer la partie ?
term-end-asks = Le classement suivra la position des pions.
term-leave-title = Arrêter le serveur ?
term-leave-asks = Ce programme héberge la partie : elle s’arrêtera pour tout le monde. Elle est gardée, et snl resume la relance.
term-game-over = Partie terminée
term-place = { $place ->
    [1] 1re place
   *[other] { $place }e place
}
term-on-cell = case { $cell }
term-ladders = échelles
term-snakes = serpents
term-thrown = obtenus
term-expected = attendus
term-face-column = { $face }

## The start screen

term-title = S E R P E N T S   &   É C H E L L E S
term-continue = Continuer la dernière partie
term-play-new = Nouvelle partie
    .help = Appuie sur Entrée pour jouer, ou descends pour changer les réglages.
term-host = Créer une partie en ligne
    .help = Les autres te rejoignent sur téléphone ou ordinateur, avec le plateau et les règles ci-dessous.
term-join = Rejoindre une partie en ligne
    .help = Il te faut le lien de l’hôte.
term-earlier = Ouvrir une ancienne partie
    .help = Continue une partie récente, ou vois comment elle a fini.
term-people = Personnes
    .help = Combien de personnes partagent ce clavier.
term-name = Nom
    .help = Tape un nom.
term-computers = Robots
    .help = Des joueurs qui lancent tout seuls.
term-level = Choix des robots
    .help = Les robots parfaits prennent toujours le meilleur dé, les autres au hasard.
term-level-perfect = Parfait
term-level-easy = Au hasard
term-board-row = Plateau
    .help = Le plateau sur lequel jouer.
term-open-file = Ouvrir un plateau
    .help = Appuie sur Entrée pour ouvrir le fichier ou le dossier.
term-dice = Dés
    .help = Combien de dés tu lances.
term-new-board = Un nouveau plateau
    .help = Créé à l’instant, pour toi. Espace en crée un autre.
term-new-board-title = Un nouveau plateau
term-option-about = { $option } : { $value }. { $help }.
term-your-name = Ton nom
    .help = Les autres joueurs le verront.
term-server = Serveur
    .help = Laisse vide pour héberger la partie sur cet ordinateur, pour les gens du même réseau.
term-link = Lien de la partie
    .help = Tape-le ou colle-le.
term-file-name = Fichier
    .help = Tape son nom, ou descends pour le choisir dans la liste.
term-about-game = { $board } : { $summary }
term-about-online = En ligne : { $summary }
term-no-earlier-game = Il n’y a pas encore d’ancienne partie.
term-one-moment = Un instant, s’il te plaît.

## Saved games

term-not-saved = Non enregistrée
term-not-saving = cette partie n’est pas enregistrée : { $cause }
term-saved = Partie enregistrée. Pour continuer : { $command }
term-torn = la dernière entrée de { $file } est incomplète, et elle est écartée
term-no-saved-game = il n’y a pas encore de partie enregistrée ; commences-en une avec `snl play`, ou indique un fichier
term-earlier-unfinished = La dernière partie est terminée. Une plus ancienne ne l’est pas : { $command }
term-played-online = cette partie a été jouée en ligne ; continue-la avec `snl join`, ou regarde-la avec `snl replay`
term-report-online = les questions d’une partie en ligne restent sur son serveur, où l’hôte peut télécharger le bilan
term-no-folder = impossible de créer { $folder } : { $cause }
term-unreadable = impossible de lire { $file } : { $cause }

## Online

term-ask-name = Ton nom :
term-needs-name = il faut un nom pour avoir une place ; ajoute --name NOM, ou --watch
term-seated = Tu as une place sous le nom { $name }.
term-welcome-back = Te revoilà, { $name } !
term-you-host = Tu es l’hôte, et tu ne joues pas.
term-you-watch = Tu regardes.
term-begun-so-watching = La partie a commencé, alors tu regardes.
term-full-so-watching = Toutes les places sont prises, alors tu regardes.
term-key-unsaved = Si tu quittes, tu perdras ta place, car sa clé n’est pas enregistrée : { $cause }
term-invite-others = Les autres te rejoignent avec ce lien, dans un navigateur ou avec snl join.
term-invite-here = Seul cet ordinateur peut ouvrir ce lien.
term-link-others = Les autres te rejoignent sur { $link }
term-link-here = Seul cet ordinateur peut ouvrir le lien : { $link }
term-nobody-yet = Personne pour l’instant
term-online-as = En ligne : { $name }
term-hosting = Hôte
term-watching = Tu regardes
term-catching-up = Mise à jour
term-reconnecting = Reconnexion
term-disconnected = Hors ligne
term-cannot-go-on = La partie ne peut pas continuer ici
term-connection-lost = La connexion est perdue. Reconnexion en cours.
term-connected-again = La connexion est rétablie.
term-refused = Ça n’a pas marché : { $cause }.
term-away = hors ligne
term-left = a quitté
term-has-stand-in = relais robot
term-seat-kept = Ta place est gardée. Pour revenir : { $command }
term-server-stopped = Le serveur est arrêté, et la partie est gardée. Pour continuer : snl resume
term-dice-pass = Les dés ont été vérifiés : tout va bien
term-dice-fail = LES DÉS ÉCHOUENT À LA VÉRIFICATION
term-dice-failed = les dés échouent à la vérification : { $cause }
term-dice-unchecked = Les dés n’ont pas pu être vérifiés : { $cause }.
term-other-record = le journal du serveur n’est pas celui de la partie jouée
term-not-a-link = donne le lien complet d’une partie, comme http://192.168.1.5:8080/g/7kq2m
term-not-a-server = donne l’adresse d’un serveur sans chemin, comme https://snl.example.org
term-no-certificate = impossible de lire un certificat dans { $file } ; donne un fichier PEM
term-unreachable = impossible de joindre { $server } : { $cause } ; vérifie le lien, et que le serveur est en marche
term-untrusted = impossible de joindre { $server } : { $cause } ; si le serveur a sa propre autorité, indique son certificat avec --ca
term-not-snl = { $server } n’a pas répondu comme snl ({ $status }) ; vérifie le lien
term-older-server = le serveur a un snl plus ancien ; joue dans un navigateur, ou fais-le mettre à jour
term-newer-server = ce snl ne peut pas lire ce que le serveur a envoyé ; installe un snl plus récent
term-unplayable = ce snl ne peut pas jouer la partie du serveur
term-unruly-event = l’événement { $number } du serveur enfreint les règles ; installe le même snl que lui
term-server-forgot = le serveur a oublié des coups de cette partie ; rejoins-la à nouveau

## Writing a file

file-exists = « { $file } » existe déjà ; choisissez un autre nom, ou ajoutez --force pour le remplacer
file-is-a-folder = « { $file } » est un dossier ; indiquez le nom d’un fichier
file-in-use = « { $file } » est utilisé par un autre snl ; quittez d’abord celui-ci
file-no-space = impossible d’écrire « { $file } » : { $cause } ; libérez de l’espace et réessayez
file-no-folder = impossible d’écrire « { $file } » : { $cause } ; créez d’abord son dossier
file-not-written = impossible d’écrire « { $file } » : { $cause } ; choisissez un emplacement où vous pouvez écrire

## Opening a saved game

file-not-opened = impossible d’ouvrir « { $file } » : { $why }
file-not-a-game = ce n’est pas une partie enregistrée, ou sa première ligne est abîmée ; indiquez un fichier enregistré par snl
file-game-newer = son format est en version { $version }, et ce snl lit jusqu’à la version { $most } ; installez un snl plus récent
file-game-damaged = la ligne { $line } est abîmée : { $why } ; restaurez une copie, ou coupez le fichier avant cette ligne
file-game-long-line = elle est trop longue
file-game-no-record = ce n’est ni un lancer, ni une annulation, ni un lancer refait
file-game-goes-to = selon les règles, le joueur { $seat } va en case { $cell }
file-game-waits = selon les règles, le joueur { $seat } doit maintenant choisir un dé ou répondre à une question
file-game-no-undo = il n’y a aucun lancer à annuler
file-game-no-redo = il n’y a aucun lancer à refaire

## A board in words

file-cells-of-a-kind =
    { $kind ->
        [ladder] { $count ->
            [one] { $count } échelle : { $cells }.
           *[other] { $count } échelles : { $cells }.
        }
        [snake] { $count ->
            [one] { $count } serpent : { $cells }.
           *[other] { $count } serpents : { $cells }.
        }
        [shield] { $count ->
            [one] { $count } bouclier : { $cells }.
           *[other] { $count } boucliers : { $cells }.
        }
        [boost] { $count ->
            [one] { $count } turbo : { $cells }.
           *[other] { $count } turbos : { $cells }.
        }
       *[other] { $count ->
            [one] { $count } case « { $title } » : { $cells }.
           *[other] { $count } cases « { $title } » : { $cells }.
        }
    }
file-on-cell = { $cell }
file-from-to = de { $cell } à { $end }
file-steps-back = { $cell } (recule de { $steps })
file-steps-forward = { $cell } (avance de { $steps })
file-labels = { $count ->
    [one] { $count } étiquette : { $labels }.
   *[other] { $count } étiquettes : { $labels }.
}
file-label-on = « { $text } » en case { $cell }
file-questions = { $count ->
    [one] { $count } question.
   *[other] { $count } questions.
}

## `snl check` and `snl boards`

file-untitled = Plateau sans titre
file-heading = { $title } : { $cells } cases.
file-heading-assumed = { $title } : { $cells } cases, car aucune taille n’est indiquée.
file-size-assumed = Aucune taille n’est indiquée : le plateau a donc { $cells } cases.
file-playable = Il est jouable : un pion peut finir depuis chaque case qu’il peut atteindre.
file-question-open = { $number }. { $text }
file-question-typed = { $number }. { $text } (juste : { $answers })
file-question-choice = { $number }. { $text } (juste : { $answers } ; faux : { $wrong })
file-answer-separator = {" / "}
file-wrote = Fichier « { $file } » enregistré.
file-no-format = impossible de deviner le format de « { $file } » ; terminez son nom par .toml, .json ou .csv
file-not-read = impossible de lire « { $file } » : { $cause } ; vérifiez son nom
file-board-not-read = impossible de lire « { $file } » : { $cause } ; indiquez un fichier de plateau, ou un nom parmi { $boards }
file-hidden-by-built-in = { $name } est le plateau intégré ; pour le fichier, écrivez ./{ $name }
file-designed = Aucun plateau n’est indiqué : un plateau de cette taille est donc créé, comme pour `snl play` avec --seed { $seed }.
file-error = erreur
file-help = aide
file-boards = Nom
    .cells = Cases
    .snakes = Serpents
    .ladders = Échelles
    .power-ups = Bonus

## What is wrong with a file

file-problem = { $cause } ; { $fix }
file-problem-in = { $file } : { $cause } ; { $fix }
file-problem-in-line = { $file }, ligne { $line } : { $cause } ; { $fix }
file-problem-pasted = ligne { $line } : { $cause } ; { $fix }
file-more-problems = et d’autres
file-give-whole-number = indiquez un nombre entier
file-give-dice = écrivez 1d6 pour un dé à six faces, ou 2d6 pour deux
file-give-weights = indiquez un nombre par face
file-give-skill = indiquez une probabilité comme 0.75
file-give-rules = indiquez une table de règles, comme finish = "bounce"
file-give-one-of = indiquez { $values }
file-give-older-version = ce snl lit jusqu’à la version { $most }, donc installez un snl plus récent

## Any file

file-too-large = le fichier dépasse { $most } Mio
    .fix = vérifiez que c’est le bon fichier, ou retirez le superflu
file-unpacked = le classeur décompressé dépasse { $most } Mio
    .fix = copiez les cellules utiles dans un nouveau classeur
file-too-many-sheets = le classeur a trop de feuilles
    .fix = gardez-en { $most } au plus
file-not-text = le fichier n’est ni du texte, ni un classeur que l’on peut ouvrir
    .fix = enregistrez-le en .xlsx, .ods ou CSV, sans mot de passe
file-other-format = snl ne lit pas le format { $format }
    .fix = copiez son contenu dans un tableur ou un fichier texte
file-syntax = ce n’est pas du { $format } valide : { $cause }
    .fix = corrigez la syntaxe du fichier
file-too-deep = l’imbrication dépasse { $most } niveaux
    .fix = ne gardez que le plateau dans ce fichier
file-open-quote = un guillemet reste ouvert sur les lignes suivantes
    .fix = fermez-le, ou supprimez-le
file-lost-letters = des lettres ont été perdues ici à l’enregistrement du fichier
    .fix = retapez-les, et enregistrez le fichier en UTF-8

## A board

file-no-board = le fichier est vide, ou ne contient pas de plateau
    .fix = listez des sauts comme « ladder 3 to 22 », un par ligne
file-too-many-lines = le fichier a plus de { $most } lignes
    .fix = aucun plateau n’en demande autant, donc vérifiez que c’est le bon fichier
file-not-understood = le texte « { $text } » n’est pas compris
    .fix = écrivez-le comme « 3 to 22 », « 7, miss a turn » ou « 9, go back 3 », ou commencez la ligne par # si elle ne fait pas partie du plateau
file-became-date = « { $text } » est une date, qu’un tableur a pu tirer d’un saut comme 3-22
    .fix = mettez les deux extrémités dans deux colonnes, ou écrivez « 3 to 22 »
file-maybe-comment = « { $text } » peut être un saut ou un commentaire
    .fix = retirez le premier signe ou, si c’est un commentaire, commencez-le par # et une espace
file-unknown-kind = snl n’a aucun type de case nommé « { $kind } »
    .fix = utilisez un type existant, supprimez ces éléments, ou mettez-les sous « Labels » si ce ne sont que des mots
file-wrong-shape = les nombres donnés pour « { $kind } » sur la case { $cell } ne conviennent pas
    .fix = donnez à un serpent ou à une échelle ses deux extrémités, à une flèche (move) sa case et ses pas, et au reste sa case seulement
file-snake-or-ladder = cela peut être un serpent ou une échelle
    .fix = ajoutez une colonne nommée type, avec snake ou ladder sur chaque ligne
file-move-or-jump = cela peut être un saut de { $cell } à { $number }, ou un déplacement de { $number } en avant depuis { $cell }
    .fix = nommez la liste « jumps », ou ajoutez « version = 2 » si ce sont des pas
file-label-or-action = « { $text } » peut être une étiquette, ou l’effet de la case
    .fix = nommez cette colonne « action » ou, si elle contient des étiquettes, ajoutez une colonne vide nommée « type »
file-jump-or-size = « { $text } » peut être un saut, ou donner la taille ou le nombre des éléments qui suivent
    .fix = écrivez « ladder » ou « snake » devant un saut, ou indiquez la taille comme dans « cells: { $cells } »
file-lone-number = le nombre { $number } est seul, mais le nombre de sauts listés dessous est { $listed }
    .fix = corrigez le compte ou, si c’est une moitié de saut, ajoutez l’autre extrémité
file-lone-size = le nombre isolé { $cells } est lu comme la taille
    .fix = écrivez « cells: » devant pour ne plus voir cet avertissement
file-count-disagrees = « { $text } » en annonce { $count }, mais le plateau en liste { $listed }
    .fix = indiquez les cases de chacun, ou corrigez le compte
file-bare-cell = la case { $cell } est listée sans rien dessus
    .fix = dites ce qu’elle contient ou où elle mène, ou supprimez-la
file-unknown-key = la clé « { $key } » n’est pas comprise, et pourrait changer le jeu
    .fix = utilisez la clé prévue par snl, comme cells, dice, snakes ou ladders, ou supprimez-la
file-ignored-key = la clé « { $key } » est ignorée
    .fix = supprimez-la pour ne plus voir cet avertissement
file-misspelt = le mot « { $key } » n’est pas compris
    .fix = vouliez-vous dire { $known } ?
file-not-a-rule = « { $key } » n’est pas une règle
    .fix = les règles sont { $rules }
file-above-rules = « { $key } » n’est pas une règle
    .fix = placez cette clé au-dessus des règles
file-question-key = la clé « { $key } » n’est pas comprise dans une question
    .fix = donnez le texte d’une question et ses listes de bonnes et de mauvaises réponses sous text, answers et wrong
file-unknown-header = les colonnes « { $text } » ne sont pas comprises
    .fix = nommez-les from et to ou, si c’est un titre, commencez-le par #
file-unknown-column = les nombres sous « { $column } » ne sont pas compris
    .fix = nommez from et to les extrémités d’un saut, mettez la taille sur une ligne à part, et supprimez le reste
file-ignored-column = ce qui est sous « { $column } » est ignoré
    .fix = supprimez-le pour ne plus voir cet avertissement
file-ignored-line = la ligne « { $text } » est ignorée
    .fix = commencez-la par # pour ne plus voir cet avertissement
file-no-such-board = aucun plateau intégré ne s’appelle « { $name } »
    .fix = indiquez-en un comme classic, ou utilisez la clé « name » pour un titre
file-nothing-to-remove = aucun plateau inclus n’a d’élément à retirer sur « { $cell } »
    .fix = indiquez la case où il commence, après une ligne comme board = "classic"
file-not-one-value = { $key } ne peut pas être une liste ou une table
    .fix = indiquez une seule valeur
file-bad-value = { $key } ne peut pas valoir « { $text } »
    .fix = { $fix }
file-given-twice = { $key } figure deux fois, avec une autre valeur à la ligne { $line }
    .fix = supprimez l’une des deux
file-rows-alone = le nombre de rangées, { $rows }, ne suffit pas à donner la taille du plateau
    .fix = indiquez soit cells, soit rows et columns
file-rows-disagree = la taille { $cells } n’est pas égale à { $rows } × { $columns } (rangées × colonnes)
    .fix = indiquez soit cells, soit rows et columns
file-size-is-side = un plateau de { $side } cases n’a pas de case { $highest } : { $side } est peut-être la longueur de son côté
    .fix = dans ce cas, indiquez { $cells } comme taille
file-maybe-size = « { $text } » veut peut-être dire que le plateau a { $cells } cases
    .fix = indiquez la taille, comme dans « cells: { $cells } » ou « cells: 100 »

## Labels

file-no-labels = le fichier ne contient aucune étiquette
    .fix = écrivez-en une par ligne, à partir de la case 1
file-bad-label = « { $text } » n’est pas une seule étiquette pour une seule case
    .fix = écrivez une étiquette par ligne, ou le numéro de la case suivi de son étiquette
file-two-labels = la case { $cell } a deux étiquettes
    .fix = supprimez-en une
file-too-many-labels = il y a plus d’étiquettes que de cases sur le plus grand plateau
    .fix = gardez-en { $most } au plus

## Questions that stop a file

file-no-questions = le fichier ne contient aucune question jouable
    .fix = écrivez-en une par ligne, avec une tabulation avant chaque réponse
file-too-many-questions = le fichier a trop de questions
    .fix = gardez-en { $most } au plus
file-questions-in-board = ce type de fichier contient un plateau entier
    .fix = ouvrez-le comme plateau, ou mettez les questions dans un tableur ou un fichier texte
file-needs-header = le contenu de chaque colonne n’est pas clair
    .fix = ajoutez une première ligne qui nomme chaque colonne Question, Answer ou Wrong
file-question-column = le contenu de la colonne « { $column } » n’est pas clair
    .fix = nommez une colonne Question et les autres Answer ou Wrong, ou supprimez-la
file-no-key-column = rien n’indique quel choix est le bon
    .fix = ajoutez une colonne nommée Correct answer, ou nommez les colonnes Answer et Wrong
file-extra-field = « { $question } » a plus de colonnes que l’en-tête
    .fix = mettez entre guillemets droits tout texte qui contient une virgule, ou nommez les autres colonnes
file-no-such-choice = « { $key } » ne désigne aucun des choix de « { $question } »
    .fix = indiquez la lettre, le numéro ou le texte de l’un d’eux
file-two-keys = dans « { $question } », le corrigé « { $key } » peut désigner la réponse « { $one } » ou la réponse « { $other } »
    .fix = indiquez le bon choix par sa lettre, comme B
file-braces = « { $question } » n’a pas une seule paire d’accolades autour de ses réponses
    .fix = fermez-les, et laissez une ligne vide entre les questions, mais aucune à l’intérieur

## Questions that are left out

file-no-text = une question sans texte est écartée
    .fix = écrivez la question, ou supprimez ses réponses
file-long-question = la question « { $question } » est écartée, car elle est trop longue
    .fix = limitez-vous à { $text } caractères, et à { $answers } réponses de { $answer } caractères
file-no-right-answer = la question « { $question } » est écartée, car aucune réponse n’est marquée juste
    .fix = marquez-en une
file-right-and-wrong = la question « { $question } » est écartée, car la réponse « { $answer } » est à la fois juste et fausse
    .fix = supprimez l’une des deux
file-spoilt-cell = la question « { $question } » est écartée, car le tableur semble avoir changé une cellule en « { $text } »
    .fix = mettez la cellule au format texte et retapez-la, autrement s’il le faut
file-matching = la question « { $question } » est écartée, car les appariements ne sont pas jouables
    .fix = faites une question pour chaque paire
file-range = la question « { $question } » est écartée, car sa réponse est un intervalle de nombres
    .fix = donnez un seul nombre, ou une liste de choix
file-several-at-once = la question « { $question } » est écartée, car il faut choisir plusieurs réponses à la fois
    .fix = faites qu’une seule réponse suffise
file-wildcard = la question « { $question } » est écartée, car le * de sa réponse remplace n’importe quel texte
    .fix = listez chaque bonne réponse
file-picture = la question « { $question } » est écartée, car il lui faut une image ou un son
    .fix = posez-la avec des mots seulement
file-description = le texte « { $question } » est écarté, car c’est une description et non une question
    .fix = terminez-le par une paire d’accolades pour en faire une question
file-unplayable = la question « { $question } » est écartée, car son type « { $kind } » n’est pas jouable
    .fix = donnez-lui une seule réponse, ou une liste de choix
file-title-left-out = le texte « { $text } » est écarté, car il ressemble à un titre
    .fix = si c’est une question, terminez-le par un point d’interrogation
file-column-left-out = la colonne « { $column } » est écartée
    .fix = nommez-la Answer ou Wrong si elle contient des réponses
file-sheet-left-out = cette feuille est écartée, car elle n’a pas d’en-tête comme les autres
    .fix = si elle contient des questions, ajoutez une première ligne avec Question et Answer

### Model-translated from en.ftl.

## Language

language-name = Español
language-direction = ltr
language-decimal-mark = { "." }
language-unknown = snl no habla { $code }; elige { $codes }
verbatim = { $text }
list-separator = { ", " }
list-and = { $others } y { $last }
list-or = { $others } o { $last }

## Players

player-number = Jugador { $number }
colour-red = rojo
colour-blue = azul
colour-green = verde
colour-yellow = amarillo
colour-purple = morado
colour-orange = naranja
colour-cyan = turquesa
colour-pink = rosa

## Built-in boards

board-classic = Serpientes y Escaleras
    .about = El tablero de Milton Bradley
board-quick = Pequeños escaladores
    .about = Cinco minutos, para los más pequeños
board-powers = Escudos y turbos
    .about = Con escudos y turbos
board-long = La gran subida
    .about = Veinte minutos para dos
board-demo = Demo
    .about = Un tablero sencillo para ejemplos
board-times-tables = Tablas de multiplicar
    .about = Para aprender: una multiplicación de 2 × 2 a 10 × 10 en cada tiro
board-first-words = Primeras palabras
    .about = Para aprender: un dibujo y su palabra en cada casilla
board-conversation = Vamos a hablar
    .about = Para aprender: un tema de conversación en cada casilla
lesson-words =
    🐈 gato
    🐕 perro
    ☀️ sol
    🍎 manzana
    🐟 pez
    🏠 casa
    ⚽ pelota
    🐦 pájaro
    🌳 árbol
    🥛 leche
    🚌 autobús
    🌙 luna
    🥚 huevo
    🐄 vaca
    📕 libro
    👟 zapato
    🌸 flor
    🐸 rana
    🍌 banana
    🚗 auto
    ✋ mano
    🦆 pato
    🍞 pan
    ⛵ barco
    🐘 elefante
    🛏️ cama
    🔑 llave
    🐎 caballo
    🎂 pastel
    ⭐ estrella
lesson-talk =
    ¿Qué comiste hoy?
    Describe tu casa.
    ¿Qué te hace reír?
    Nombra tres cosas que veas.
    ¿Quién es tu mejor amigo o amiga?
    ¿Cómo está el clima?
    ¿Qué animal serías?
    ¿Cómo vas a la escuela?
    ¿Qué sabes hacer bien?
    Habla de tu película favorita.
    ¿Qué hiciste ayer?
    ¿Adónde te gustaría ir?
    Describe a tu familia.
    ¿Qué te da miedo?
    ¿Qué estación del año prefieres?
    ¿Qué sabes cocinar?
    Habla de un juego que te guste.
    ¿Qué harás mañana?
    Describe a otro jugador.
    ¿Qué música te gusta?
    ¿Cómo es un buen día?
    Habla de unas vacaciones.
    ¿Qué te gustaría aprender?
    ¿Quién te ayuda más?
    ¿Cuál fue tu mejor regalo?
    Describe tu ciudad.
    ¿En qué quieres trabajar?
    Hazle una pregunta a alguien.
    ¿Qué logro te enorgullece?
    ¡Pide un deseo!

## Kinds of cell

cell-snake = serpiente
    .rule = Una serpiente te baja hasta su cola.
cell-ladder = escalera
    .rule = Una escalera te sube hasta arriba.
cell-shield = escudo
    .rule = Un escudo detiene a la próxima serpiente.
cell-boost = turbo
    .rule = Un turbo duplica el próximo tiro.
cell-move = flecha
    .rule = Una flecha te hace avanzar o retroceder las casillas que indica.
cell-miss-a-turn = pierde un turno
    .rule = Si caes en un reloj de arena, pierdes tu próximo turno.
cell-roll-again = tira otra vez
    .rule = Si caes en un dado, tira otra vez.
cell-swap = intercambio
    .rule = Si caes en las dos flechas, cambia de lugar con quien va ganando.
cell-question = pregunta
    .rule = Si caes en un signo de interrogación, responde una pregunta. Si fallas, vuelve a donde estabas.

## Power-ups

power-up-shield = escudo
power-up-boost = turbo
power-up-key = llave
power-up-star = estrella

## House rules

option-start = Salida
    .help = Dónde empiezan las fichas: fuera del tablero (0) o en la casilla 1
option-start-0 = Fuera del tablero
    .rule = Empieza fuera del tablero y tira { $dice }.
option-start-1 = En la casilla 1
    .rule = Empieza en la casilla 1 y tira { $dice }.
option-enter = Para salir
    .help = Números con los que una ficha puede dejar la salida
option-enter-none = Cualquier tiro
option-enter-some = Sacar { $faces }
    .rule = Saca { $faces } para dejar la salida.
option-finish = Meta
    .help = Qué ocurre si un tiro se pasa de la última casilla
option-finish-exact = Tiro exacto
    .rule = Cae justo en la casilla { $last } para ganar; si te pasas, te quedas donde estás.
option-finish-bounce = Rebotar
    .rule = Cae justo en la casilla { $last } para ganar; si te pasas, retrocede lo que sobre.
option-finish-overshoot = Vale pasarse
    .rule = Llega a la casilla { $last } o pásala para ganar.
option-jumps = Saltos
    .help = Si un salto que termina en otro continúa
option-jumps-chain = Uno lleva a otro
    .rule = Si una serpiente o escalera termina en otra, síguela también.
option-jumps-once = Uno por tiro
    .rule = Sigue solo una serpiente o escalera por tiro.
option-extra-roll = Tirar otra vez
    .help = Qué resultados dan otro tiro
option-extra-roll-none = Nunca
option-extra-roll-six = Con un seis
    .rule = Si sacas un seis, tira otra vez.
option-extra-roll-doubles = Con dobles
    .rule = Si sacas dobles, tira otra vez.
option-third-extra = Tercer tiro extra
    .help = Qué ocurre al ganar otro tiro por tercera vez en un turno
option-third-extra-allow = Cuenta como siempre
option-third-extra-skip = No cuenta
    .rule = { $earner ->
        [doubles] El tercer doble seguido no cuenta y termina tu turno.
       *[six] El tercer seis seguido no cuenta y termina tu turno.
    }
option-third-extra-cancel = Anula el turno
    .rule = { $earner ->
        [doubles] El tercer doble seguido anula todo tu turno.
       *[six] El tercer seis seguido anula todo tu turno.
    }
option-third-extra-restart = Volver a la salida
    .rule = { $earner ->
        [doubles] El tercer doble seguido te devuelve a la salida.
       *[six] El tercer seis seguido te devuelve a la salida.
    }
option-capture = Comer fichas
    .help = Caer sobre otras fichas las manda a la salida
option-capture-off = No
option-capture-on = Sí
    .rule = Si caes sobre otras fichas, las mandas a la salida.
option-until = Jugar hasta que
    .help = Si la partida acaba cuando alguien llega o sigue hasta que lleguen todos
option-until-first = Alguien gane
option-until-all = Todos lleguen
    .rule = La partida sigue hasta que todos lleguen a la meta.
option-pick-die = Elegir un dado
    .help = Quien tira ve todos los dados y elige con cuál avanzar
option-pick-die-off = No
option-pick-die-on = Sí
    .rule = Elige uno de los dados y avanza solo con ese.
option-ask = Preguntas
    .help = En qué casillas se hace una pregunta
option-ask-auto = Según el tablero
option-ask-marked = En casillas de pregunta
option-ask-jumps = También en serpientes y escaleras
    .rule = En una escalera o serpiente, responde una pregunta: si aciertas, subes la escalera o escapas de la serpiente.
option-ask-always = En todas las casillas
    .rule = Cada vez que caigas en una casilla, responde una pregunta. Si aciertas, subes la escalera o escapas de la serpiente. En las demás casillas, si fallas, vuelves a donde estabas.
option-value-unknown = { $key } no puede ser { $value }; elige { $values }
option-faces-unknown = { $key } no puede ser { $value }; indica caras como 1,6, o none

## Other rules

rules-dice = { $count ->
    [1] un dado
    [2] dos dados
    [3] tres dados
   *[4] cuatro dados
}{ $weighted ->
    [true] { " " }{ $count ->
        [one] cargado
       *[other] cargados
    }
   *[false] { "" }
}{ $faces ->
    [6] { "" }
   *[other] { " " }de { $faces } caras
}
rules-jumps = Sube por las escaleras y baja por las serpientes.
rules-first-die = Desde la casilla { $cell }, solo cuenta el primer dado.

## A roll, told

roll-told = { $name } saca { $dice }. { $story }
roll-thrown = { $name } saca { $dice }.
roll-then = { " " }
roll-walk = Va de la casilla { $from } a la { $to }.
roll-void-restart = { $earner ->
    [doubles] Tercer doble seguido: vuelve a la salida.
   *[six] Tercer seis seguido: vuelve a la salida.
}
roll-void-stay = { $earner ->
    [doubles] Tercer doble seguido: se queda en la { $to }.
   *[six] Tercer seis seguido: se queda en la { $to }.
}
roll-void-back = { $earner ->
    [doubles] Tercer doble seguido: vuelve a la { $to }.
   *[six] Tercer seis seguido: vuelve a la { $to }.
}
roll-held = Necesita { $faces } para salir.
roll-too-high = Se pasa: necesita justo { $needed }. Se queda en la casilla { $cell }.
roll-first-die = Solo cuenta el primer dado.
roll-pick = Elige el { $steps }.
roll-boost = Con el turbo, vale { $steps }.
roll-bounce = Rebota hasta la { $to }.
roll-right = Acierta la pregunta.
roll-right-snake = Acierta y escapa de la serpiente.
roll-wrong = Falla la pregunta.
roll-wrong-ladder = Falla y no sube la escalera.
roll-back = Vuelve a la { $to }.
roll-ladder = Sube por una escalera hasta la { $to }.
roll-snake = Baja por una serpiente hasta la { $to }.
roll-move-on = Avanza hasta la { $to }.
roll-move-back = Retrocede hasta la { $to }.
roll-jump = La casilla “{ $kind }” lleva a la { $to }.
roll-shield = Su escudo detiene a la serpiente.
roll-spend = Usa su { $power } en la casilla “{ $kind }”.
roll-pick-up = Consigue un poder: { $power }.
roll-capture = Manda a { $other } a la salida.
roll-swap = Cambia de lugar con { $other } y va a la { $to }.
roll-nobody-ahead = No hay nadie adelante con quien cambiar.
roll-miss-turn = Perderá un turno.
roll-passed-over = { $other } pierde su turno.
roll-win = ¡{ $name } gana!
roll-finish = Llega a la meta en el puesto { $place }.
roll-extra = Tira otra vez.

## Moves not played

play-game-over = la partida terminó
play-out-of-faces = se acabaron los resultados de los dados trucados
play-bad-throw = { $count ->
    [one] ese no es un tiro de { $dice }; indica un número del 1 al { $faces }
   *[other] ese no es un tiro de { $dice }; indica { $count } números del 1 al { $faces }
}
play-too-long = la partida se detuvo sin terminar tras { $rolls } tiros: es muy larga o, si se comen fichas, quizá no acabe nunca; prueba con menos serpientes o sin comer fichas
play-not-your-turn = es el turno de otro jugador
play-waits-for-pick = falta elegir uno de los dados
play-waits-for-answer = falta responder la pregunta
play-waits-for-roll = no hay nada que elegir ni responder; tira los dados
play-nothing-to-overrule = el último tiro no tuvo pregunta
dice-unknown = { $text } no indica dados; escribe 2d6 para dos dados de seis caras

## Faults in a set-up

fault = { $cause }; { $fix }
fault-title = el nombre del tablero es muy largo o tiene un carácter de control
    .fix = usa una línea de hasta { $most } caracteres
fault-cells = { $cells ->
    [one] un tablero no puede tener { $cells } casilla
   *[other] un tablero no puede tener { $cells } casillas
}
    .fix = pon cells entre 2 y { $most }
fault-columns = un tablero de { $cells } casillas no puede tener { $columns } columnas
    .fix = pon columns entre 1 y { $cells }
fault-own-cell = “{ $kind }” de { $from } a { $to } termina en su propia casilla
    .fix = mueve un extremo o quita el salto
fault-snake-up = la serpiente de { $from } a { $to } sube
    .fix = invierte sus extremos o ponla como escalera
fault-ladder-down = la escalera de { $from } a { $to } baja
    .fix = invierte sus extremos o ponla como serpiente
fault-ends-below = “{ $kind }” de { $from } a { $to } termina fuera del tablero de { $cells } casillas
    .fix = haz que termine entre { $lowest } y { $cells }
fault-ends-beyond = “{ $kind }” de { $from } a { $to } termina fuera del tablero de { $cells } casillas
    .fix = haz que termine entre { $lowest } y { $cells }, o pon más casillas
fault-lies-below = “{ $kind }” en la casilla { $cell } queda fuera del tablero
    .fix = elige una casilla de 1 a { $highest }
fault-lies-beyond = “{ $kind }” en la casilla { $cell } queda fuera del tablero
    .fix = elige una casilla de 1 a { $highest }, o pon más casillas
fault-lies-on-last = “{ $kind }” está en la { $cell }, que es la última casilla
    .fix = elige una casilla de 1 a { $highest }, o pon más casillas
fault-two-alike = la casilla { $cell } tiene “{ $kind }” dos veces
    .fix = en una casilla solo cabe una cosa, así que mueve o quita una
fault-two-things = la casilla { $cell } tiene “{ $other }” y “{ $kind }” a la vez
    .fix = en una casilla solo cabe una cosa, así que mueve o quita una
fault-loop = los saltos forman un círculo: { $cells }
    .fix = mueve un extremo o pon jumps = "once"
    .plain = Estas serpientes y escaleras dan vueltas en círculo: { $cells }. Mueve uno de sus extremos.
fault-loop-then = { " a " }
fault-loop-through = los saltos que pasan por la casilla { $cell } forman un círculo
    .fix = mueve uno o pon jumps = "once"
    .plain = Las serpientes y escaleras que pasan por la casilla { $cell } dan vueltas en círculo. Mueve uno de sus extremos.
fault-doubles = extra-roll doubles es imposible con un solo dado
    .fix = pon dice = "2d6" o elige otro extra-roll
    .plain = Con un solo dado no salen dobles. En las reglas de la casa, elige dos dados o cambia “Tirar otra vez”.
fault-pick-die = pick-die necesita más de un dado
    .fix = pon dice = "2d6" o desactiva pick-die
    .plain = Con un solo dado no hay nada que elegir. En las reglas de la casa, elige dos dados o desactiva “Elegir un dado”.
fault-six = extra-roll six es imposible con { $dice }
    .fix = usa dados de al menos seis caras
    .plain = Estos dados no tienen seis. En las reglas de la casa, elige otros dados o cambia “Tirar otra vez”.
fault-third-extra = third-extra { $value } necesita un extra-roll
    .fix = pon extra-roll en six o doubles
    .plain = Nadie llega a tener un tercer tiro extra. En las reglas de la casa, cambia “Tirar otra vez” o “Tercer tiro extra”.
fault-start = las fichas no pueden empezar en la casilla { $cell }
    .fix = pon start en 0 o 1
fault-dice = los dados no pueden ser { $dice }
    .fix = usa de 1 a { $count } dados de 2 a { $faces } caras, con hasta { $throws } tiros distintos, como 4d6, 2d20 o 1d100
fault-enter = enter necesita un { $face }, que no puede salir con { $dice }
    .fix = indica caras de 1 a { $faces }
    .plain = Con estos dados no puede salir un { $face }. En las reglas de la casa, elige otros dados o cambia “Para salir”.
fault-weight-count = { $count ->
    [one] { $count } peso no sirve para { $dice }
   *[other] { $count } pesos no sirven para { $dice }
}
    .fix = indica { $faces } pesos, uno por cara, o usa otros dados
fault-weight = weights no puede incluir { $weight }
    .fix = usa números finitos de 0 en adelante
fault-weights-zero = todos los pesos son cero
    .fix = dale a alguna cara un peso mayor que 0
fault-skill = skill no puede ser { $skill }
    .fix = indica la probabilidad de acertar, mayor que 0 y hasta 1, como 0.75
fault-language = { $code } no es el código de un idioma
    .fix = usa un código como “es”, “en” o “hi”
fault-label-off = el texto de la casilla { $cell } queda fuera del tablero
    .fix = ponlo entre 1 y { $cells }, o pon más casillas
fault-label-long = el texto de la casilla { $cell } tiene más de { $most } caracteres
    .fix = acórtalo
fault-questions-many = hay { $count } preguntas
    .fix = deja { $most } como máximo
fault-question-empty = la pregunta { $number } está vacía o tiene una respuesta vacía
    .fix = complétala o quítala
fault-question-long = la pregunta { $number } es muy larga
    .fix = usa hasta { $text } caracteres en la pregunta y { $answer } en cada respuesta, con { $answers } respuestas como máximo
fault-question-no-right = la pregunta { $number } tiene respuestas incorrectas, pero ninguna correcta
    .fix = agrega la respuesta correcta
fault-question-both = la pregunta { $number } tiene “{ $answer }” como respuesta correcta e incorrecta
    .fix = quita una de las dos
fault-too-large = este juego es demasiado grande para revisarlo: su modelo supera los { $states } estados o las { $transitions } transiciones
    .fix = usa menos casillas, dados o poderes, u otro third-extra
fault-dead-end = { $count ->
    [one] una ficha puede caer en la casilla { $cells } y nunca llegar a la meta desde ahí
   *[other] una ficha puede caer en las casillas { $cells } y nunca llegar a la meta desde ahí
}
    .fix = abre un camino: mueve una serpiente, agrega una escalera o cambia los dados o la regla de la meta
fault-dead-end-when-right = { $count ->
    [one] quien siempre acierta nunca llega a la meta desde la casilla { $cells }
   *[other] quien siempre acierta nunca llega a la meta desde las casillas { $cells }
}
    .fix = pon skill por debajo de 1 o abre un camino que no exija fallar
fault-run = { $first } a { $last }
fault-more = y más
fault-position = una ficha no puede empezar en la casilla { $cell }
    .fix = elige una casilla de { $lowest } a { $highest }
fault-position-seats = hay { $cells } { $cells ->
    [one] casilla
   *[other] casillas
} para { $players } { $players ->
    [one] jugador
   *[other] jugadores
}
    .fix = indica una casilla por jugador
fault-snapshot = los movimientos guardados no coinciden con la partida guardada
    .fix = restáurala desde una copia sin cambios
fault-no-players = no hay nadie jugando
    .fix = pon de 1 a { $most } jugadores
fault-many-players = hay demasiados jugadores
    .fix = pon de 1 a { $most } jugadores
fault-name-long = el nombre del jugador { $number } tiene más de { $most } caracteres
    .fix = acórtalo
fault-name-control = el nombre { $name } tiene un carácter de control
    .fix = quítalo
fault-name-empty = el nombre del jugador { $number } está vacío
    .fix = ponle un nombre a cada jugador
fault-name-taken = dos jugadores se llaman { $name }
    .fix = ponle a cada uno un nombre distinto
fault-colour-taken = dos jugadores eligieron el color { $colour }
    .fix = dale a cada uno un color distinto

## Page: frame

page-title = Serpientes y Escaleras
page-language = Idioma
page-sound = Sonido
page-zoom = Acercar el tablero
page-dismiss = Cerrar
page-no-answer = El servidor no responde. Revisa tu conexión e inténtalo de nuevo.
page-reconnecting = Reconectando… Tu partida está a salvo.
page-not-loaded = No se cargó una parte de la página. Recárgala para intentarlo de nuevo; tus partidas están a salvo.
page-storage-blocked = Este navegador no deja que la página guarde nada. Puedes jugar, pero tus partidas y tableros se perderán al cerrarla o recargarla.
page-storage-full = Este navegador ya no tiene espacio para la partida. Libera espacio en este dispositivo e inténtalo de nuevo.
page-no-game = Aquí no hay ninguna partida
page-no-game-why = Revisa que el enlace esté completo.
page-new-game = Nueva partida

## Page: tokens

page-token-red = Corazón rojo
    .colour = Rojo
    .animal = Mariquita
page-token-blue = Estrella azul
    .colour = Azul
    .animal = Ballena
page-token-green = Triángulo verde
    .colour = Verde
    .animal = Rana
page-token-yellow = Cuadrado amarillo
    .colour = Amarillo
    .animal = Pollito
page-token-purple = Luna morada
    .colour = Morado
    .animal = Unicornio
page-token-orange = Rombo naranja
    .colour = Naranja
    .animal = Zorro
page-token-cyan = Gota turquesa
    .colour = Turquesa
    .animal = Delfín
page-token-pink = Cruz rosa
    .colour = Rosa
    .animal = Flamenco
page-computer-name = Robot { $token }

## Page: home

page-welcome = ¡A jugar!
page-play = Jugar
page-invite = Invitar
page-continue = Continuar
page-continue-with = { $names } · { $board }
page-forget = Quitar esta partida de la lista
page-more-games = { $count ->
    [one] { $count } partida más
   *[other] { $count } partidas más
}
page-players = Jugadores
page-add-player = Agregar jugador
page-add-computer = Agregar computadora
page-name-of = Nombre del jugador { $number }
page-change-token = Cambiar la ficha de { $name }
page-remove-name = Quitar a { $name }
page-easy = Computadoras fáciles
page-easy-about = Eligen un dado al azar.
page-little = Para niños de cinco años
page-little-about = Un tablero corto, animales y cada paso contado en voz alta.
page-board = Tablero
page-board-summary = Un tablero de { $cells } casillas, con { $snakes ->
    [one] { $snakes } serpiente
   *[other] { $snakes } serpientes
} y { $ladders ->
    [one] { $ladders } escalera
   *[other] { $ladders } escaleras
}
page-ordered = A tu medida
page-ordered-about = Un tablero nuevo para el tiempo que tienes
page-minutes = Minutos
page-minutes-wanted = Escribe cuántos minutos debe durar la partida, de 1 a { $most }.
page-another = Crear otro
page-previous = El anterior
page-ordering = Creando tu tablero…
page-order-wanted = Aún no se creó ningún tablero
page-own = El tuyo
page-own-about = De un archivo, o uno que creaste
page-open-files = Abrir archivos de tablero
page-reading = Leyendo tu tablero…
page-file-wanted = Primero abre un archivo de tablero
page-your-board = Tu tablero
page-cells = Casillas
page-no-size = El archivo no dice cuántas casillas tiene el tablero. Cambia el número si está mal.
page-make = Crear un tablero
page-edit = Editar este tablero
page-house-rules = Reglas de la casa
page-rules-changed = { $count ->
    [one] { $count } cambiada
   *[other] { $count } cambiadas
}
page-usual-rules = Usar las reglas de siempre
page-dice-label = Dados
page-dice = { $count ->
    [one] Un dado
   *[other] { $count } dados
}
page-dice-sided = { $count ->
    [one] Un dado de { $faces } caras
   *[other] { $count } dados de { $faces } caras
}
page-length = { $minutes ->
    [one] Cerca de un minuto
   *[other] Unos { $minutes } minutos
}
page-spread = Por lo general, de { $shortest } a { $longest }

## Page: lobby

page-who-plays = ¿Quién juega?
page-your-name = Tu nombre
page-other-name = Alguien más en este dispositivo
page-token = Ficha
page-join = Unirme
page-add = Agregar
page-remove = Quitar
page-starts-with = { $name } también jugará. Si no quieres que juegue, borra el nombre de arriba.
page-not-back = Falta por volver: { $names }.
page-removed = Te quitaron de esta partida. Puedes volver a unirte o quedarte a mirar.
page-invite-others = Invita a los demás
page-link = Envía este enlace o escanea el código
page-qr = El enlace como código QR
page-copy-link = Copiar enlace
page-copied = Copiado
page-copy-by-hand = El enlace está seleccionado. Cópialo a mano.
page-loopback = Este enlace solo funciona en esta computadora.
page-loopback-fix = Para que entren otros dispositivos de tu red, detén el servidor y vuelve a iniciarlo con este comando. La partida seguirá aquí.
page-move-seat = Pasar a otro dispositivo
page-seat-link = Abre este enlace en otro dispositivo para seguir ahí. No lo compartas: quien lo tenga puede jugar como si fueras tú.
page-copy-seat-link = Copiar mi enlace
page-sealed = Los dados se sellan antes de que alguien se una. El sello:
page-in-seconds = { $seconds ->
    [one] (disponible en { $seconds } segundo)
   *[other] (disponible en { $seconds } segundos)
}

## Page: a game

page-your-turn = Tu turno
page-turn-of = Turno de { $name }
page-wins = ¡{ $name } gana!
page-rolls = { $name } saca { $dice }
page-hop = ¡Salta!
page-waiting = Esperando…
page-no-connection = Sin conexión
page-pick = Elige un dado
page-pick-to = a la { $cell }
page-pick-stays = quedarse
page-hint = Pista
page-undo-asked = { $rolls ->
    [0] { $name } pide deshacer este tiro.
    [one] { $name } pide deshacer el último tiro.
   *[other] { $name } pide deshacer los últimos { $rolls } tiros.
}
page-answer-wanted = ¿Aceptas?
page-waiting-for = Esperando a { $names }.
page-removed-watching = Te quitaron antes de empezar la partida, así que estás mirando.
page-started-without = La partida empezó antes de que te unieras, así que estás mirando.

## Page: notes under a name

page-you = { $count ->
    [one] tú
   *[other] este dispositivo
}
page-is-computer = computadora
page-has-stand-in = juega la computadora
page-has-left = se fue
page-is-away = ausente
page-on-cell = en la { $cell }
page-at-start = en la salida
page-holds = { $name ->
    [shield] escudo
    [boost] turbo
   *[other] { $name }
}
page-misses-turn = pierde un turno
page-to-win = de ganar
page-place = { $place }.º
page-place-caption = puesto

## Page: under and after a game

page-history = Historial
page-history-order = Historial, lo más reciente primero
page-undone = deshecho
page-rules = Reglas y tablero
page-seats = Ausentarse o salir
page-leave-sure = Presiona otra vez para salir definitivamente
page-end-sure = Presiona otra vez para terminar la partida para todos
page-fair-dice = Dados sin trampa
page-fair-dice-about = Cada tiro sale de un secreto que se selló antes de que alguien se uniera, y del azar que aportó el dispositivo de cada jugador.
page-seal = El sello:
page-secret = El secreto:
page-check-later = Cuando termine la partida, podrás descargar aquí su registro y verificar cada tiro.
page-download-record = Descargar el registro
page-check-with = Verifícalo en una terminal, en la carpeta donde se guardó:
page-see-board = Ver el tablero
page-to-rematch = Ir a la revancha

## Question card

class-question-for = Una pregunta para { $name }
class-ask-aloud = Alguien hace una pregunta en voz alta
class-say-it = Di tu respuesta en voz alta. El anfitrión dirá si es correcta.
class-waiting = Esperando la respuesta de { $name }
class-your-answer = Tu respuesta
class-peek = Ver la respuesta
class-right = ¡Correcto!
class-wrong = No es correcto
class-passed = Sin responder
class-answer-is = La respuesta es { $answer }

## Teacher's buttons

class-projector = Vista de proyector
class-leave-projector = Vista normal
class-end-sure = ¿Terminar la partida ahora? Los puestos dependerán de la posición en el tablero.
class-end-now = Terminar ya
class-play-on = Seguir jugando
class-see-report = Ver los errores

## Teacher's report

class-report = Los errores de cada equipo
class-download = Descargar como hoja de cálculo
class-close = Cerrar
class-place = Puesto { $place }
class-score = Aciertos: { $right } de { $asked }
class-not-asked = No salió ninguna pregunta
class-missed-none = ¡Ningún error!
class-hardest = Para repasar
class-missed-times = errores: { $missed } de { $asked }

## Board maker: start

maker-title = Crear un tablero
maker-lead = Pon tus propias palabras o preguntas en un juego a la medida de tu clase.
maker-missing = Ese tablero no está guardado en este navegador. Para pasar un tablero a otro dispositivo, usa “Compartir”.
maker-start-order = Empieza con tu lección
maker-name = Título
maker-untitled = Mi tablero
maker-order-list = Pega tus palabras o preguntas, una por línea (opcional)
maker-list-example =
    gato 🐈
    perro 🐕
    pez 🐟
maker-use = Qué hacer con la lista
maker-use-labels = Escribirla en las casillas
maker-use-asked = Escribirla en las casillas y preguntar por cada una
maker-use-questions = Hacer estas preguntas en serpientes y escaleras
maker-use-quiz = Hacer estas preguntas en todas las casillas
maker-minutes = Minutos
maker-teams = Equipos
maker-pace = Tiempo por turno
maker-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
maker-skill = Aciertos
maker-cells = Casillas
maker-columns = Casillas por fila
maker-automatic = Automático
maker-number-range = Escribe un número entero de { $least } a { $most }.
maker-list-too-long = La lista necesita { $words } casillas. Pide más de { $cells } o deja “Casillas” en blanco.
maker-repeated = Tu lista no alcanza para todas las casillas, así que se repite.
maker-make = Crear mi tablero
maker-working = Preparando…
maker-start-ready = Empieza con un tablero ya hecho
maker-open-file = Abrir archivo de tablero
maker-size-assumed = { $count ->
    [one] El archivo no indica el tamaño, así que el tablero tiene { $count } casilla. Puedes cambiarlo en “Juego”.
   *[other] El archivo no indica el tamaño, así que el tablero tiene { $count } casillas. Puedes cambiarlo en “Juego”.
}
maker-my-boards = Mis tableros
maker-my-boards-help = Solo se guardan en este navegador. Para conservar uno, ábrelo y usa “Compartir”.
maker-board-about = { $cells ->
    [one] { $cells } casilla · { $date }
   *[other] { $cells } casillas · { $date }
}
maker-remove-board = Quitar { $name }
maker-board-removed = Se quitó el tablero “{ $name }”.
maker-put-back = Recuperar

## A board in a link

maker-link-broken = Este enlace no se abre
maker-link-broken-help = Falta una parte del enlace o se modificó. Vuelve a copiarlo completo o pide el tablero como archivo.
maker-edit-copy = Editar una copia

## Editor

maker-undo = Deshacer
maker-redo = Rehacer
maker-share = Compartir
maker-print = Imprimir
maker-play = Jugar
maker-close = Cerrar
maker-mend-first = Aún no se puede jugar en este tablero. Primero corrige lo marcado en rojo.
maker-not-kept = Este navegador no puede guardar tu tablero porque su almacenamiento está lleno o bloqueado. Usa “Compartir” para guardarlo como archivo antes de salir.
maker-other-tab = Este tablero se cambió en otra pestaña y muestra ese cambio. “Deshacer” recupera tu versión.
maker-other-tab-replaced = Este tablero también se cambió en otra pestaña. “Deshacer” recupera esa versión.
maker-board = El tablero
maker-keys = Las flechas del teclado recorren el tablero. Espacio toma un extremo, o empieza una serpiente o escalera, y lo suelta. Enter edita el texto. Supr quita lo que hay en la casilla.
maker-carrying = Ya lo tienes. Muévelo con las flechas. Espacio lo suelta y Esc lo devuelve.
maker-cell = Casilla { $cell }
maker-jump = { $kind } de { $from } a { $to }
maker-tab-cell = Casilla
maker-tab-labels = Palabras
maker-tab-questions = Preguntas
maker-tab-settings = Juego

## Figures

maker-figures = Duración y probabilidades
maker-about = { $minutes ->
    [one] Cerca de { $minutes } minuto
   *[other] Unos { $minutes } minutos
}
maker-change = { $minutes } min
maker-spread = { $longest ->
    [one] 8 de cada 10 partidas duran de { $shortest } a { $longest } minuto.
   *[other] 8 de cada 10 partidas duran de { $shortest } a { $longest } minutos.
}
maker-chances = Probabilidad de ganar
maker-no-figures = La duración aparecerá aquí cuando el tablero no tenga errores.
maker-fit = { $minutes ->
    [one] Ajustar a { $minutes } minuto
   *[other] Ajustar a { $minutes } minutos
}
maker-fit-kept = { $count ->
    [one] La serpiente o escalera fijada se quedó donde la pusiste.
   *[other] Las { $count } serpientes y escaleras fijadas se quedaron donde las pusiste.
}
maker-fit-overtaken = El tablero cambió mientras se ajustaba. Inténtalo de nuevo.
maker-heat = Mapa de calor
maker-heat-cold = Pocas visitas
maker-heat-hot = Muchas visitas
maker-effects = Qué hace cada serpiente y escalera
maker-effects-help = El número de una serpiente o escalera indica cuántos turnos le suma o le ahorra a un equipo.
maker-turns = Turnos: { $turns }
maker-needed = Hace falta para llegar

## Faults

maker-show = Ver
maker-remove = Quitar
maker-more-faults = { $count ->
    [one] Hay { $count } error más.
   *[other] Hay { $count } errores más.
}
maker-small-labels = { $count ->
    [one] El texto de la casilla { $cells } saldrá muy pequeño para leerlo. Acórtalo, o imprime en papel más grande o como póster.
   *[other] Los textos de las casillas { $cells } saldrán muy pequeños para leerlos. Acórtalos, o imprime en papel más grande o como póster.
}
maker-many-small-labels = { $count ->
    [one] { $count } texto saldrá muy pequeño para leerlo. Acórtalo, o imprime en papel más grande o como póster.
   *[other] { $count } textos saldrán muy pequeños para leerlos. Acórtalos, o imprime en papel más grande o como póster.
}
maker-label-small = Este texto saldrá muy pequeño al imprimirlo.

## A cell

maker-cell-help = Toca una casilla para escribir o poner algo en ella. Arrastra una serpiente o escalera por cualquiera de sus extremos.
maker-label = Texto de la casilla { $cell }
maker-emoji = Agregar un emoji
maker-kinds = Qué hay en esta casilla
maker-nothing = Nada
maker-from = De la casilla
maker-to = A la casilla
maker-pinned = Fijar aquí al ajustar

## Words

maker-labels-list = Una línea por casilla, desde la 1
maker-repeat = Repetir la lista hasta llenar el tablero
maker-fill = Llenar las casillas
maker-from-file = De un archivo
maker-clear-labels = Quitar todos los textos
maker-filled = { $count ->
    [one] { $count } casilla tiene texto.
   *[other] { $count } casillas tienen texto.
}
maker-grown = { $count ->
    [one] El tablero creció a { $count } casilla para que quepa toda la lista.
   *[other] El tablero creció a { $count } casillas para que quepa toda la lista.
}

## Questions

maker-questions-list = Pega las preguntas, una por línea
maker-questions-example = ¿Cuánto es 7 × 8?
maker-questions-help = Para traer también las respuestas, copia dos columnas de una hoja de cálculo. También sirven archivos de Excel, Quizlet, Kahoot, Blooket y Moodle.
maker-add = Agregar preguntas
maker-questions-added = { $count ->
    [one] Se agregó { $count } pregunta.
   *[other] Se agregaron { $count } preguntas.
}
maker-questions-left-out = { $count ->
    [one] Se omitió { $count }:
   *[other] Se omitieron { $count }:
}
maker-question-count = { $count ->
    [one] { $count } pregunta
   *[other] { $count } preguntas
}
maker-question-range = { $first } a { $last }
maker-previous = Anterior
maker-next = Siguiente
maker-question = Pregunta
maker-answers = Respuestas correctas, una por línea
maker-wrong = Respuestas incorrectas, para opción múltiple
maker-new-question = Escribir una pregunta
maker-remove-question = Quitar esta pregunta
maker-clear-questions = Quitar todas las preguntas

## The game

maker-rules = Reglas de la casa
maker-shrunk = { $count ->
    [one] { $count } cosa no cupo en el tablero más pequeño. “Deshacer” la recupera.
   *[other] { $count } cosas no cupieron en el tablero más pequeño. “Deshacer” las recupera.
}

## Printing

maker-paper = Papel
maker-a4 = A4
maker-letter = Carta
maker-a3 = A3
maker-style = Colores
maker-colour = A color
maker-ink = Tinta negra
maker-size = Tamaño del tablero
maker-poster = { $count ->
    [1] Una hoja
   *[other] Póster de { $count } hojas de ancho
}
maker-sheet-language = Idioma
maker-part-board = El tablero y sus reglas
maker-part-pieces = Fichas y un dado para armar
maker-part-cards = Tarjetas de preguntas
maker-part-answers = Hoja de respuestas
maker-print-pages = { $count ->
    [one] Imprimir { $count } página
   *[other] Imprimir { $count } páginas
}
maker-more-pages = { $count ->
    [one] Y { $count } página más.
   *[other] Y { $count } páginas más.
}
maker-print-help = Para obtener un PDF, elige “Guardar como PDF” como impresora.

## Sharing

maker-holds-answers = Todas estas opciones incluyen las respuestas a tus preguntas. Compártelas con colegas, no con tu clase.
maker-link = Enlace a este tablero
maker-copy = Copiar
maker-copied = Se copió el enlace.
maker-link-help = Todo el tablero va dentro del enlace, que admite hasta { $most } caracteres. Si haces cambios, necesitarás otro enlace.
maker-link-local = Esta página funciona en tu propia computadora, así que el enlace solo se abre ahí.
maker-link-too-long = Este tablero es muy grande para un enlace: necesita { $length } caracteres y un enlace admite { $most }. Guárdalo como archivo.
maker-save-file = Guardar como archivo
maker-save-file-help = Vuelve a abrirlo con “Abrir archivo de tablero”, en cualquier dispositivo.
maker-save-page = Guardar como página web
maker-save-page-help = Permite jugar este tablero en cualquier navegador, sin internet.

## Back end refusals

studio-bad-request = No se pudo entender la solicitud: { $detail }
studio-too-large = Es demasiado grande: el máximo es { $kilobytes } kB. Quita las imágenes o divídelo en partes.
studio-minutes = Pide más de 0 y hasta { $most } minutos.
studio-pace = Pide más de 0 y hasta { $most } segundos por turno.
studio-no-board = No hay ningún tablero incluido que se llame { $name }.
studio-stopped = El trabajo se detuvo antes de terminar. Inténtalo de nuevo.

## Events in a game with seats

room-joins = { $name } se une
room-leaves = { $name } se va
room-leaves-game = { $name } se va y la computadora toma su lugar
room-was-removed = Quitaron a { $name } de la partida
room-shuffled = Se sorteó el orden: empieza { $name }
room-begins = Empieza la partida
room-to-pick = { $name } saca { $dice }, y elige un dado
room-is-asked = { $name } saca { $dice }, y le toca una pregunta en la casilla { $cell }
room-overruled-right = Al final, la respuesta de { $name } cuenta como correcta
room-overruled-wrong = Al final, la respuesta de { $name } cuenta como incorrecta
room-wins = ¡{ $name } gana!
room-came-first = La partida terminó y ganó { $name }
room-ends = La partida termina antes de tiempo, y los puestos dependen de la posición
room-asks-to-undo = { $rolls ->
    [0] { $name } pide deshacer este tiro
    [one] { $name } pide deshacer el último tiro
   *[other] { $name } pide deshacer los últimos { $rolls } tiros
}
room-undoes = { $rolls ->
    [0] { $name } deshace este tiro
    [one] { $name } deshace el último tiro
   *[other] { $name } deshace los últimos { $rolls } tiros
}
room-agrees = { $name } acepta deshacer
room-calls-off = { $name } cancela la petición de deshacer
room-undo-dropped = La partida siguió, así que ya no se deshace lo que pidió { $name }
room-stands-in = La computadora reemplaza a { $name }
room-is-back = { $name } está de vuelta
room-rematch-ready = La revancha está lista
room-hint = Elige el { $face }: en promedio ahorra { $turns } turnos
room-hint-close = Elige el { $face }, aunque casi da lo mismo

## What the game waits for

room-note-empty = Esperando a que se unan jugadores
room-note-start = Empieza la partida cuando estén todos
room-note-join = Únete a la partida para tener un lugar
room-note-full = No quedan lugares, pero puedes mirar
room-note-removed = Te quitaron de esta partida. Puedes mirar o volver a unirte
room-note-host-to-start = Esperando a que el anfitrión empiece la partida
room-note-host-away = El anfitrión está ausente. Si no vuelve pronto, podrás empezar la partida
room-note-host-idle = El anfitrión lleva mucho sin actividad, así que puedes empezar la partida
room-note-host-gone = El anfitrión está ausente, así que puedes empezar la partida
room-note-watching = La partida ya empezó, así que estás mirando. Turno de { $name }
room-note-your-turn = Tu turno
room-note-turn = Turno de { $name }
room-note-waiting = Esperando a { $name }
room-note-away = Esperando el regreso de { $name }
room-note-stand-in = La computadora juega por { $name }
room-note-pick = { $name }, elige un dado
room-note-picking = { $name } está eligiendo un dado
room-note-question = Una pregunta para { $name }
room-note-no-judge = El anfitrión está ausente, así que nadie puede evaluar la respuesta. { $name } puede esperar o pasar
room-note-vote = { $rolls ->
    [0] { $name } pide deshacer este tiro. ¿Aceptas?
    [one] { $name } pide deshacer el último tiro. ¿Aceptas?
   *[other] { $name } pide deshacer los últimos { $rolls } tiros. ¿Aceptas?
}
room-note-votes = { $count ->
    [one] Falta que { $names } acepte deshacer
   *[other] Falta que { $names } acepten deshacer
}
room-note-host-begins-next = Ganó { $name }. Solo el anfitrión puede empezar otra partida

## Buttons

room-do-start = Empezar
room-do-join = Unirme
room-do-computer = Agregar computadora
room-do-shuffle = Sortear el orden
room-do-remove = Quitar a { $name }
room-do-roll = Tirar
room-do-pick = Avanzar con el { $face }
room-do-answer = Responder
room-do-pass = Pasar
room-do-right = Correcto
room-do-wrong = Incorrecto
room-do-count-right = Contar como correcta
room-do-count-wrong = Contar como incorrecta
room-do-undo = Deshacer
room-do-agree = Aceptar
room-do-refuse = Rechazar
room-do-withdraw = Mejor no
room-do-hand-over = Que la computadora juegue por { $name }
room-do-hand-over-mine = Que la computadora juegue por mí
room-do-take-back = Devolver su lugar a { $name }
room-do-take-back-mine = Recuperar mi lugar
room-do-leave = Sacar a { $name } de la partida
room-do-leave-mine = Salir de la partida
room-do-end = Terminar la partida
room-do-rematch = Jugar otra vez
room-do-join-rematch = Unirme a la siguiente

## Report as a spreadsheet

room-column-team = Equipo
room-column-question = Pregunta
room-column-result = Resultado
room-column-given = Su respuesta
room-column-answer = Respuesta correcta
room-result-right = correcta
room-result-wrong = incorrecta
room-result-passed = sin responder
room-asked-aloud = Pregunta en voz alta en la casilla { $cell }

## Refused requests

room-wrong-key = esa clave no es de esta partida
room-host-only = solo el anfitrión puede hacer eso
room-host-unless-away = solo el anfitrión puede hacer eso, salvo que siga ausente
room-rematch-host-only = solo el anfitrión puede empezar otra partida con estas preguntas
room-needs-seat = eso requiere la clave de un lugar, no la del anfitrión
room-not-your-seat = ese lugar es de otra persona
room-no-such-player = ningún jugador de esta partida tiene ese id
room-seat-gone = ese lugar ya se liberó; vuelve a unirte para tener otro
room-started = la partida ya empezó; puedes mirar
room-not-started = el anfitrión aún no ha empezado la partida
room-finished = la partida terminó
room-not-finished = primero termina esta partida
room-stale = la partida ya avanzó; primero vuelve a mirar
room-full = no quedan lugares; puedes mirar
room-no-players = aún no se ha unido nadie
room-too-few-to-shuffle = se necesitan dos jugadores para sortear el orden
room-too-many-joins = por esta partida ya pasaron { $joins } jugadores; empieza otra
room-too-long = esta partida ya tuvo { $events } eventos; empieza otra
room-not-your-turn = es el turno de { $name }
room-standing-in = la computadora juega en este lugar; primero recupéralo
room-pending = ya se tiraron los dados; primero elige un dado o responde la pregunta
room-no-pick = ahora no hay ningún dado que elegir
room-no-such-die = elige un dado del 1 al { $dice }
room-no-hint = este tablero es muy grande para dar una pista
room-no-question = ahora no hay ninguna pregunta que responder
room-say-it = di tu respuesta en voz alta para que el anfitrión la evalúe, o pasa
room-computer-answers = la computadora responde sola esta pregunta
room-no-verdict = no hay respuesta que corregir; solo se puede hasta el siguiente tiro
room-same-verdict = la respuesta ya cuenta así
room-undo-open = ya hay una petición de deshacer
room-undo-just-refused = se acaba de cancelar una petición de deshacer; pídelo tras el siguiente tiro
room-no-undo = no tienes ningún tiro que deshacer
room-undo-closed = esa petición ya se cerró
room-agreed-already = ya aceptaste
room-handed-over = la computadora ya juega en ese lugar
room-give-them-time = espera un poco más a que tire
room-yours-already = el lugar ya es tuyo
room-no-leaving = nadie sale de una partida en un solo dispositivo; deja que la computadora juegue en su lugar

## For programmers

room-no-key = envía tu clave como `Authorization: Bearer KEY`
room-no-such-path = no hay nada en esa ruta
room-wrong-method = esa ruta usa otro método
room-no-object = envía un objeto JSON
room-bad-json = ese JSON no sirve: { $error }
room-answer-or-verdict = envía `answer` o `right`, solo uno
room-which-seat = estas claves tienen varios lugares; indica cuál con `player`
room-nonce-long = un nonce tiene { $bytes } bytes como máximo
room-idempotency-short = una Idempotency-Key necesita al menos { $least } caracteres aleatorios
room-key-reused = esa Idempotency-Key ya llegó con otra solicitud; crea una nueva

## Server refusals

server-no-game = esa partida no existe; revisa el enlace
server-busy = el servidor está ocupado con otros tableros; inténtalo en un momento
server-store-failed = el servidor no puede usar su base de datos ahora; inténtalo en un momento
server-too-many-requests = demasiadas solicitudes desde tu red; espera un poco e inténtalo de nuevo
server-too-many-games = demasiadas partidas nuevas desde tu red; espera un poco e inténtalo de nuevo
server-too-many-boards = demasiadas cargas, vistas previas y diseños desde tu red; espera un poco e inténtalo de nuevo
server-too-much-stored = tu red ya guardó todo lo permitido por ahora; espera unos minutos e inténtalo de nuevo
server-too-many-sockets = demasiadas partidas abiertas desde tu red; cierra algunas
server-too-many-watchers = hay demasiada gente mirando esta partida
server-too-large = es demasiado grande para enviarlo; el máximo es { $size } KiB
server-too-slow = el envío tardó demasiado; inténtalo de nuevo

## Pictures and sheets

sheet-start = SALIDA
sheet-finish = META
sheet-heat = Cuántas veces cae una ficha sola en cada casilla, en promedio, por partida
sheet-poster = Fila { $row }, columna { $column }. Corta por las líneas punteadas y pega ese borde sobre la hoja siguiente.

## The kit

sheet-counters = Fichas
sheet-counters-how = Recorta una por jugador o equipo. Las redondas se usan tal cual. Para que las altas queden de pie, dóblalas por las líneas punteadas y pega los dos extremos como base.
sheet-reminders = Recordatorios: toma uno al caer en su símbolo y devuélvelo después de usarlo.
sheet-die = Un dado para armar
sheet-die-how = Corta por las líneas continuas, dobla por las punteadas y pega las pestañas por dentro. Rueda mejor si antes pegas la hoja en cartulina.
sheet-spinner = Una ruleta en lugar de los dados
sheet-spinner-how = { $dice ->
    [one] Sujeta un clip en el centro con la punta de un lápiz y hazlo girar. Donde se detenga, ese es tu tiro.
   *[other] Sujeta un clip en el centro con la punta de un lápiz y hazlo girar. Gíralo { $dice } veces por tiro, una por cada dado.
}
sheet-cards = Tarjetas de preguntas
sheet-cards-how = Corta por las líneas punteadas, mezcla las tarjetas y ponlas boca abajo.
sheet-choice-letters = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
sheet-answers = Hoja de respuestas

## snl print

sheet-written = { $pages ->
    [one] Se guardó { $file }; en papel, una casilla mide { $width } mm de ancho.
   *[other] Se guardaron { $pages } páginas en { $file }; en papel, una casilla mide { $width } mm de ancho.
}
sheet-written-files = Se guardaron { $pages } archivos, de { $first } a { $last }; en papel, una casilla mide { $width } mm de ancho.
sheet-small-cells = es poco para las fichas; imprime un PDF o SVG ampliado, en papel más grande o en más hojas con --poster
sheet-small-labels = { $count ->
    [one] el texto de la casilla { $cells } mide menos de { $points } puntos, muy poco para leerlo; acórtalo o imprime más grande con --paper o --poster
   *[other] { $count } textos miden menos de { $points } puntos, muy poco para leerlos (casillas { $cells }); acórtalos o imprime más grande con --paper o --poster
}
sheet-no-font = ninguna fuente de aquí puede dibujar “{ $text }”; instala la fuente { $font } o cambia esas palabras (--title pone otro título)
sheet-no-such-letter = ninguna fuente de aquí puede dibujar “{ $text }”, porque { $code } no es una letra conocida; quítala (--title pone otro título)
sheet-bad-heat = un mapa de calor necesita { $wanted } valores, uno por casilla desde la 0, todos finitos y ninguno negativo
sheet-no-grid = el tablero no se puede dibujar hasta que sus números de casillas y columnas estén bien
sheet-poster-too-large = { $most ->
    [one] un póster de este tablero puede tener hasta { $most } hoja de ancho
   *[other] un póster de este tablero puede tener hasta { $most } hojas de ancho
}
sheet-failed = no se pudo crear la imagen: { $cause }

## Length and design

odds-never-ends = Esta partida quizá no acabe nunca, porque los jugadores pueden hacerse retroceder sin fin. Desactiva “Comer fichas” o quita un intercambio.
odds-too-long = Esta partida es muy larga para medirla y quizá no acabe nunca. Prueba con menos serpientes o reglas más simples.
odds-too-much-work = Esta partida es muy larga o muy grande para medirla rápido. Prueba con menos casillas, menos dados o reglas más simples.
odds-unknown = Desde aquí no se pueden calcular las probabilidades.
odds-crowded = No caben tantas serpientes, escaleras y casillas especiales. Usa menos, o pon más casillas.
odds-no-length = Una partida no puede durar eso. Pide una duración normal, como 10 minutos.
odds-cannot-shorten = { $minutes ->
    [one] No se encontró un tablero tan corto para estos jugadores y reglas. Prueba con { $minutes } minuto, o con menos jugadores.
   *[other] No se encontró un tablero tan corto para estos jugadores y reglas. Prueba con { $minutes } minutos, o con menos jugadores.
}
odds-cannot-lengthen = { $minutes ->
    [one] No se encontró un tablero tan largo para estos jugadores y reglas. Prueba con { $minutes } minuto, o con más casillas.
   *[other] No se encontró un tablero tan largo para estos jugadores y reglas. Prueba con { $minutes } minutos, o con más casillas.
}

## Terminal

term-sentence = { $sentence }.
term-warning = aviso: { $text }
term-error = error: { $text }
term-computer-name = { $number ->
    [1] Computadora
   *[other] Computadora { $number }
}

## Terminal: actions

term-roll = tirar
    .help = Tirar
term-throw = tu tiro
    .help = Escribe los números que sacaste
term-pick = elegir
    .help = Escribe el número del dado con el que quieres avanzar
term-answer = responder
    .help = Elige o escribe tu respuesta
term-right = bien
    .help = Dar por correcta una respuesta hablada
term-wrong = mal
    .help = Dar por incorrecta una respuesta hablada
term-pass = pasar
    .help = No responder, lo que cuenta como error
term-overrule = corregir
    .help = Invertir la evaluación de la última respuesta
term-undo = deshacer
    .help = Deshacer tu último tiro y todo lo que siguió
term-redo = rehacer
    .help = Volver a jugar un tiro deshecho
term-end = terminar
    .help = Terminar ya; gana quien va más adelante
term-rematch = revancha
    .help = Jugar otra partida con las mismas personas
term-yes = sí
    .help = Aceptar que se deshaga
term-no = no
    .help = Cerrar la petición de deshacer
term-start = empezar
    .help = Empezar la partida
term-add-computer = otra computadora
    .help = Dar un lugar a una computadora
term-stand-in = computadora
    .help = Ceder tu lugar a la computadora, o recuperarlo
term-move-on = seguir
    .help = Dejar que la computadora juegue por quien tiene el turno
term-forward = adelante
    .help = Mostrar el siguiente tiro
term-back = atrás
    .help = Retroceder un tiro
term-first = inicio
    .help = Ir al inicio
term-last = final
    .help = Ir al final
term-run = reproducir
    .help = Reproducir o pausar
term-pause = pausa
term-take-back = retomar
term-join-rematch = unirme
term-hint = pista
term-show = mostrar
term-missed = errores
term-more = más
term-history = historial
term-board = tablero
term-rules = reglas
term-question = pregunta
term-results = resultados
term-help = ayuda
term-quit = salir
term-skip = omitir
term-back-to-game = volver al juego
term-choose = seleccionar
term-change = cambiar
term-play = jugar
term-go-on = siguiente

## Terminal: keys

term-key-space = Espacio
term-key-enter = Enter
term-key-home = Inicio
term-key-end = Fin
term-key-down = Abajo
term-key-arrows = Flechas
term-key-any = Cualquier tecla

## Terminal: how a game stands

term-is-on = { $name } está en la casilla { $cell }.
term-is-on-with = { $name } está en la casilla { $cell }, con { $held }.
term-held = { $thing }
term-owes-turn = { $name } perderá un turno.
term-next-up = Turno de { $name }.
term-wins-after = { $rolls ->
    [one] { $name } gana tras { $shown } tiro.
   *[other] { $name } gana tras { $shown } tiros.
}
term-takes-place = Puesto { $place }: { $name }.
term-cell-says = En la { $cell }: { $label }
term-undone = Deshecho: { $roll }
term-redone = Rehecho: { $roll }
term-overruled = Corregido: { $roll }
term-no-undo = No hay nada que deshacer.
term-no-redo = No hay nada que rehacer.
term-no-rolls = Nadie ha tirado todavía.
term-new-game = Nueva partida. ¡Suerte!
term-ended = La partida terminó, y los puestos dependen de la posición.
term-goes-on = La partida sigue.

## Terminal: picks and questions

term-no-hint = Ahora no hay ningún dado que elegir.
term-hint-saves = Elige el { $face }: en promedio ahorra { $turns } turnos.
term-hint-close = Elige el { $face }, aunque casi da lo mismo.
term-question-for = Pregunta para { $name }
term-question-line = Pregunta para { $name }: { $question }
term-ask-aloud = Alguien hace una pregunta en voz alta.
term-answer-is = La respuesta es { $answers }.
term-was-right = ¡Correcto!
term-was-wrong = Incorrecto.
term-was-right-answer = ¡Correcto! La respuesta es { $answers }.
term-was-wrong-answer = Incorrecto. La respuesta es { $answers }.
term-type-or-judge = Escribe la respuesta, o evalúa una oral con la flecha derecha o izquierda.
term-judge = Responde en voz alta. Luego presiona “y” si está bien, o “n” si está mal.
term-say-answer = Responde en voz alta para que el anfitrión evalúe, o pasa.
term-score = { $asked ->
    [one] { $name } acertó { $right } de { $asked } pregunta.
   *[other] { $name } acertó { $right } de { $asked } preguntas.
}
term-missed-line = Para repasar: { $question } ({ $answers })
term-missed-open = Para repasar: { $question }

## Terminal: plain lines

term-enter-rolls = Presiona Enter para tirar.
term-type-faces = Escribe los números que saques.
term-commands = Comandos: { $commands }.
term-roll-plain = { $name }, estás en la casilla { $cell }. Te toca tirar.
term-your-roll = Te toca tirar.
term-throw-plain = { $name }, estás en la casilla { $cell }. ¿Qué sacaste?
term-pick-plain = { $name }, en la casilla { $cell }, saca { $faces }. Elige un dado: escribe { $choices }.
term-lands-on = { $name } saca { $faces } y cae en la casilla { $cell }.
term-type-answer = Escribe tu respuesta, o “pasar”.
term-type-choice = Escribe { $marks }, o “pasar”.
term-judge-plain = Responde en voz alta. Luego escribe “bien” o “mal”.
term-judge-or-show = Para evaluar una respuesta hablada, escribe “bien” o “mal”. Para ver la respuesta, escribe “mostrar”.
term-quote-answer = Si tu respuesta es uno de estos comandos, ponla entre "comillas".
term-over-plain = La partida terminó. Presiona Enter para salir, o escribe “deshacer”.
term-over-serving = La partida terminó. Presiona Enter para detener el servidor, o escribe “revancha”.
term-type-numbers = { $count ->
    [one] Escribe { $count } número del 1 al { $most }.
   *[other] Escribe { $count } números del 1 al { $most }.
}
term-type-pick = Escribe { $choices }.
term-type-more = Escribe “más” y luego uno de estos números.
term-question-waits = Falta responder la pregunta.
term-not-a-command = { $typed } no es un comando. Presiona Enter para tirar.
term-not-commands = la entrada no contiene comandos; pon uno por línea, y escribe “ayuda” para verlos
term-not-now = Eso no se puede hacer ahora.
term-not-your-turn = No es tu turno.
term-nothing-to-show = Ahora no hay nada que mostrar.
term-cells = { $cells ->
    [one] { $cells } casilla.
   *[other] { $cells } casillas.
}

## Terminal: full screen

term-too-small = snl necesita { $needed } y esta ventana mide { $size }. Agrándala o usa --plain.
term-your-turn = { $name }, te toca
term-is-next = Turno de { $name }
term-rolling = Tira { $name }
term-picking = { $name } elige un dado
term-pick-headline = { $name }, ¿qué dado? Escribe su número:
term-throw-headline = { $name }, ¿qué sacaste?
term-wins = ¡{ $name } gana!
term-no-such-face = Un dado va del 1 al { $most }. Escribe el tiro otra vez.
term-replay-at = Repetición: tiro { $roll } de { $rolls }
term-start-cell = Salida
term-goal = META
term-scroll-board = desplaza con las flechas
term-scroll-panel = ↑ y ↓ muestran más
term-recent-rolls = Últimos tiros
term-stays-on = queda en { $cell }
term-back-to = vuelve a { $cell }
term-misses-turn = pierde turno
term-to-win = gana: { $chance }
term-how-to-play = Cómo jugar
term-rules-title = Reglas
term-keys-title = Teclas
term-jump-signs = { $up } marca una escalera a la 38, y { $down } una serpiente a la 6.
term-chance-bars = La barra bajo cada nombre es su probabilidad de ganar.
term-skip-help = Omitir la animación
term-scroll-help = Recorrer un tablero grande
term-quit-help = Salir de la partida
term-failed = Eso no funcionó
term-warning-title = Atención
term-more-title = Más opciones
term-end-title = ¿Terminar la partida ahora?
term-end-asks = Los puestos dependerán de cuánto avanzó cada jugador.
term-leave-title = ¿Detener el servidor?
term-leave-asks = Este programa es el servidor de la partida, así que se detiene para todos. Queda guardada, y snl resume la recupera.
term-game-over = Fin de la partida
term-place = { $place }.º
term-on-cell = en la { $cell }
term-ladders = escaleras
term-snakes = serpientes
term-thrown = salieron
term-expected = esperado
term-face-column = { $face }

## Terminal: start screen

term-title = S E R P I E N T E S   Y   E S C A L E R A S
term-continue = Continuar la última partida
term-play-new = Jugar una partida nueva
    .help = Presiona Enter para jugar, o baja para cambiar algo antes.
term-host = Crear una partida en línea
    .help = Los demás se unen desde su celular o computadora. Se usan el tablero y las reglas de abajo.
term-join = Unirme a una partida en línea
    .help = Necesitas el enlace que tiene el anfitrión.
term-earlier = Abrir una partida anterior
    .help = Sigue una partida reciente, o mira cómo terminó.
term-people = Personas
    .help = Cuántas personas comparten este teclado.
term-name = Nombre
    .help = Escribe un nombre.
term-computers = Computadoras
    .help = Jugadores que tiran solos.
term-level = Cómo eligen
    .help = Las computadoras perfectas eligen el mejor dado. Las fáciles, al azar.
term-level-perfect = A la perfección
term-level-easy = Al azar
term-board-row = Tablero
    .help = El tablero en el que se juega.
term-open-file = Abrir archivo de tablero
    .help = Presiona Enter para abrir el archivo o la carpeta.
term-dice = Dados
    .help = Cuántos dados tiras.
term-new-board = Un tablero nuevo
    .help = Recién hecho para ti. Espacio crea otro.
term-new-board-title = Un tablero nuevo
term-option-about = { $option }: { $value }. { $help }.
term-your-name = Tu nombre
    .help = Los demás jugadores lo verán.
term-server = Servidor
    .help = Déjalo vacío para que esta computadora sea el servidor en tu misma red.
term-link = Enlace de la partida
    .help = Escríbelo o pégalo.
term-file-name = Archivo
    .help = Escribe su nombre, o baja para elegirlo de la lista.
term-about-game = { $board }: { $summary }
term-about-online = En línea: { $summary }
term-no-earlier-game = Aún no hay partidas anteriores.
term-one-moment = Un momento, por favor.

## Terminal: saved games

term-not-saved = Sin guardar
term-not-saving = esta partida no se está guardando: { $cause }
term-saved = Partida guardada. Para seguir: { $command }
term-torn = el último registro de { $file } está incompleto y se descarta
term-no-saved-game = aún no hay partidas guardadas; empieza una con `snl play` o indica un archivo
term-earlier-unfinished = La última partida terminó. Una anterior, no: { $command }
term-played-online = esta partida se jugó en línea; síguela con `snl join` o mírala con `snl replay`
term-report-online = las preguntas de una partida en línea quedan en su servidor, donde el anfitrión puede descargar el informe
term-no-folder = no se puede crear { $folder }: { $cause }
term-unreadable = no se puede leer { $file }: { $cause }

## Terminal: online

term-ask-name = Tu nombre:
term-needs-name = para jugar hace falta un nombre; agrega --name NOMBRE o --watch
term-seated = Juegas como { $name }.
term-welcome-back = Hola de nuevo, { $name }.
term-you-host = Diriges la partida y no juegas.
term-you-watch = Estás mirando.
term-begun-so-watching = La partida ya empezó, así que estás mirando.
term-full-so-watching = No quedan lugares, así que estás mirando.
term-key-unsaved = Si sales, perderás tu lugar, porque su clave no se guardó: { $cause }
term-invite-others = Los demás se unen abriendo este enlace en un navegador, o con snl join.
term-invite-here = Solo esta computadora puede abrir este enlace.
term-link-others = Los demás se unen en { $link }
term-link-here = Solo esta computadora puede abrir el enlace: { $link }
term-nobody-yet = Nadie todavía
term-online-as = En línea como { $name }
term-hosting = Anfitrión
term-watching = Mirando
term-catching-up = Actualizando
term-reconnecting = Reconectando
term-disconnected = Sin conexión
term-cannot-go-on = La partida no puede seguir aquí
term-connection-lost = Se perdió la conexión. Reconectando.
term-connected-again = Volvió la conexión.
term-refused = Eso no funcionó: { $cause }.
term-away = ausente
term-left = se fue
term-has-stand-in = suplente
term-seat-kept = Tu lugar queda guardado. Para volver: { $command }
term-server-stopped = El servidor se detuvo y la partida quedó guardada. Para seguir: snl resume
term-dice-pass = Los dados se verificaron y están bien
term-dice-fail = LOS DADOS NO PASAN LA VERIFICACIÓN
term-dice-failed = los dados no pasan la verificación: { $cause }
term-dice-unchecked = No se pudieron verificar los dados: { $cause }.
term-other-record = el registro del servidor no es de la partida que se jugó
term-not-a-link = indica el enlace completo de una partida, como http://192.168.1.5:8080/g/7kq2m
term-not-a-server = indica la dirección de un servidor sin ruta, como https://snl.example.org
term-no-certificate = no se puede leer un certificado de { $file }; indica un archivo PEM
term-unreachable = no hay conexión con { $server }: { $cause }; revisa el enlace y que el servidor esté activo
term-untrusted = no hay conexión con { $server }: { $cause }; si el servidor tiene su propia autoridad, indica su certificado con --ca
term-not-snl = { $server } no respondió como snl ({ $status }); revisa el enlace
term-older-server = el servidor tiene un snl más antiguo; juega en un navegador o pide que lo actualicen
term-newer-server = el servidor envió algo que este snl no puede leer; instala un snl más reciente
term-unplayable = este snl no puede jugar la partida del servidor
term-unruly-event = el evento { $number } del servidor rompe las reglas; instala la misma versión de snl que el servidor
term-server-forgot = el servidor olvidó parte de esta partida; vuelve a unirte

## Writing a file

file-exists = “{ $file }” ya existe; elige otro nombre o agrega --force para reemplazarlo
file-is-a-folder = “{ $file }” es una carpeta; indica el nombre de un archivo
file-in-use = otro snl está usando “{ $file }”; ciérralo primero
file-no-space = no se puede escribir “{ $file }”: { $cause }; libera espacio e inténtalo de nuevo
file-no-folder = no se puede escribir “{ $file }”: { $cause }; primero crea su carpeta
file-not-written = no se puede escribir “{ $file }”: { $cause }; elige un lugar donde puedas escribir

## Opening a saved game

file-not-opened = no se puede abrir “{ $file }”: { $why }
file-not-a-game = no es una partida guardada, o su primera línea está dañada; indica un archivo guardado por snl
file-game-newer = su formato es de la versión { $version } y este snl lee hasta la { $most }; instala un snl más reciente
file-game-damaged = la línea { $line } está dañada: { $why }; restaura una copia o corta el archivo antes de esa línea
file-game-long-line = es demasiado larga
file-game-no-record = no es un tiro ni una acción de deshacer o rehacer
file-game-goes-to = según las reglas, el jugador { $seat } va a la casilla { $cell }
file-game-waits = según las reglas, el jugador { $seat } debe elegir un dado o responder una pregunta
file-game-no-undo = no hay ningún tiro que deshacer
file-game-no-redo = no hay ningún tiro que rehacer

## A board in words

file-cells-of-a-kind = { $count } { $kind ->
    [ladder] { $count ->
        [one] escalera
       *[other] escaleras
    }
    [snake] { $count ->
        [one] serpiente
       *[other] serpientes
    }
    [shield] { $count ->
        [one] escudo
       *[other] escudos
    }
    [boost] { $count ->
        [one] turbo
       *[other] turbos
    }
   *[other] { $count ->
        [one] casilla
       *[other] casillas
    } “{ $title }”
}: { $cells }.
file-on-cell = { $cell }
file-from-to = de { $cell } a { $end }
file-steps-back = { $cell } (retrocede { $steps })
file-steps-forward = { $cell } (avanza { $steps })
file-labels = { $count ->
    [one] { $count } texto: { $labels }.
   *[other] { $count } textos: { $labels }.
}
file-label-on = “{ $text }” en la { $cell }
file-questions = { $count ->
    [one] { $count } pregunta.
   *[other] { $count } preguntas.
}

## snl check and snl boards

file-untitled = Tablero sin título
file-heading = { $title }: { $cells } casillas.
file-heading-assumed = { $title }: { $cells } casillas, ya que no se indica el tamaño.
file-size-assumed = No se indica el tamaño, así que el tablero tiene { $cells } casillas.
file-playable = Se puede jugar: una ficha puede llegar a la meta desde cualquier casilla que alcance.
file-question-open = { $number }. { $text }
file-question-typed = { $number }. { $text } (correcto: { $answers })
file-question-choice = { $number }. { $text } (correcto: { $answers }; incorrecto: { $wrong })
file-answer-separator = { " / " }
file-wrote = Se guardó “{ $file }”.
file-no-format = no se reconoce el formato de “{ $file }”; termina su nombre en .toml, .json o .csv
file-not-read = no se puede leer “{ $file }”: { $cause }; revisa su nombre
file-board-not-read = no se puede leer “{ $file }”: { $cause }; indica un archivo de tablero o uno de estos: { $boards }
file-hidden-by-built-in = { $name } es el tablero incluido; para el archivo, escribe ./{ $name }
file-designed = No se indicó un tablero, así que se diseña uno de ese tamaño, como en `snl play` con --seed { $seed }.
file-error = error
file-help = ayuda
file-boards = Nombre
    .cells = Casillas
    .snakes = Serpientes
    .ladders = Escaleras
    .power-ups = Poderes

## Problems in a file

file-problem = { $cause }; { $fix }
file-problem-in = { $file }: { $cause }; { $fix }
file-problem-in-line = { $file }, línea { $line }: { $cause }; { $fix }
file-problem-pasted = línea { $line }: { $cause }; { $fix }
file-more-problems = y más
file-give-whole-number = indica un número entero
file-give-dice = escribe 1d6 para un dado de seis caras, o 2d6 para dos
file-give-weights = indica un número por cara
file-give-skill = indica una probabilidad como 0.75
file-give-rules = indica una tabla de reglas, como finish = "bounce"
file-give-one-of = indica { $values }
file-give-older-version = este snl lee hasta la versión { $most }, así que instala uno más reciente

## Any file

file-too-large = el archivo pesa más de { $most } MiB
    .fix = revisa que sea el archivo correcto, o quita lo que sobre
file-unpacked = el libro ocupa más de { $most } MiB al descomprimirlo
    .fix = copia las celdas que necesitas en uno nuevo
file-too-many-sheets = el libro tiene demasiadas hojas
    .fix = deja { $most } como máximo
file-not-text = el archivo no es texto ni un libro que se pueda abrir
    .fix = guárdalo como .xlsx, .ods o CSV, sin contraseña
file-other-format = { $format } no es un formato que snl lea
    .fix = copia su contenido en una hoja de cálculo o un archivo de texto
file-syntax = esto no es { $format } válido: { $cause }
    .fix = corrige la sintaxis del archivo
file-too-deep = hay más de { $most } niveles de anidación
    .fix = deja solo el tablero en este archivo
file-open-quote = unas comillas siguen abiertas en las líneas siguientes
    .fix = ciérralas o quítalas
file-lost-letters = aquí se perdieron algunas letras al guardar el archivo
    .fix = vuelve a escribirlas y guarda el archivo como UTF-8

## A board

file-no-board = el archivo está vacío o no tiene un tablero
    .fix = escribe saltos como "ladder 3 to 22", uno por línea
file-too-many-lines = el archivo tiene más de { $most } líneas
    .fix = ningún tablero necesita tantas, así que revisa que sea el archivo correcto
file-not-understood = no se entiende “{ $text }”
    .fix = escríbelo como "3 to 22", "7, miss a turn" o "9, go back 3", o empieza la línea con # si no es parte del tablero
file-became-date = “{ $text }” es una fecha, que una hoja de cálculo quizá creó a partir de un salto como 3-22
    .fix = pon los dos extremos en dos columnas, o escribe "3 to 22"
file-maybe-comment = “{ $text }” puede ser un salto o un comentario
    .fix = quita el primer signo o, si es un comentario, empiézalo con # y un espacio
file-unknown-kind = snl no tiene un tipo de casilla llamado “{ $kind }”
    .fix = usa uno que exista, quita estas casillas o ponlas bajo "Labels" si son solo palabras
file-wrong-shape = los números de “{ $kind }” en la casilla { $cell } no le corresponden
    .fix = indica los dos extremos de una serpiente o escalera, la casilla y los pasos de una flecha (move), y solo la casilla de lo demás
file-snake-or-ladder = esto puede ser una serpiente o una escalera
    .fix = agrega una columna llamada type, con snake o ladder en cada fila
file-move-or-jump = esto puede ser un salto de { $cell } a { $number }, o un avance de { $number } desde la casilla { $cell }
    .fix = llama "jumps" a la lista, o agrega "version = 2" si son pasos
file-label-or-action = “{ $text }” puede ser un texto o lo que hace la casilla
    .fix = llama "action" a esta columna o, si tiene textos, agrega una columna vacía llamada "type"
file-jump-or-size = “{ $text }” puede ser un salto, o indicar el tamaño o las cantidades de lo que sigue
    .fix = escribe "ladder" o "snake" antes de un salto, o indica el tamaño así: "cells: { $cells }"
file-lone-number = el { $number } está solo, pero la cantidad de saltos debajo es { $listed }
    .fix = corrige la cantidad o, si es medio salto, agrega el otro extremo
file-lone-size = el { $cells } suelto se lee como el tamaño
    .fix = escribe "cells:" antes para quitar este aviso
file-count-disagrees = “{ $text }” cuenta { $count }, pero el tablero tiene { $listed }
    .fix = indica las casillas de cada elemento, o corrige la cantidad
file-bare-cell = la casilla { $cell } aparece sin nada
    .fix = di qué tiene o adónde lleva, o quítala
file-unknown-key = no se entiende la clave “{ $key }”, y podría cambiar el juego
    .fix = usa la clave propia de snl, como cells, dice, snakes o ladders, o quítala
file-ignored-key = se ignora la clave “{ $key }”
    .fix = bórrala para quitar este aviso
file-misspelt = no se entiende “{ $key }”
    .fix = ¿quisiste decir { $known }?
file-not-a-rule = “{ $key }” no es una regla
    .fix = las reglas son { $rules }
file-above-rules = “{ $key }” no es una regla
    .fix = ponlo arriba de las reglas
file-question-key = no se entiende “{ $key }” en una pregunta
    .fix = indica el texto de la pregunta y sus listas de respuestas correctas e incorrectas como text, answers y wrong
file-unknown-header = no se entienden las columnas “{ $text }”
    .fix = llámalas from y to o, si es un título, empiézalo con #
file-unknown-column = no se entienden los números bajo “{ $column }”
    .fix = llama from y to a los extremos de un salto, pon el tamaño en su propia línea y quita lo demás
file-ignored-column = se ignora lo que hay bajo “{ $column }”
    .fix = bórralo para quitar este aviso
file-ignored-line = se ignora la línea “{ $text }”
    .fix = empiézala con # para quitar este aviso
file-no-such-board = no hay ningún tablero incluido que se llame “{ $name }”
    .fix = indica uno como classic, o usa la clave "name" para un título
file-nothing-to-remove = ningún tablero de base tiene nada que quitar en “{ $cell }”
    .fix = indica la casilla donde empieza, después de una línea como board = "classic"
file-not-one-value = { $key } no puede ser una lista ni una tabla
    .fix = indica un solo valor
file-bad-value = { $key } no puede ser “{ $text }”
    .fix = { $fix }
file-given-twice = { $key } aparece dos veces, con otro valor en la línea { $line }
    .fix = quita uno
file-rows-alone = el número de filas, { $rows }, no basta para saber el tamaño del tablero
    .fix = indica cells, o bien rows y columns
file-rows-disagree = el tamaño { $cells } no es { $rows } filas por { $columns } columnas
    .fix = indica cells, o bien rows y columns
file-size-is-side = un tablero de { $side } casillas no tiene casilla { $highest }, así que { $side } quizá sea el largo de su lado
    .fix = si es así, indica { $cells } como tamaño
file-maybe-size = “{ $text }” puede significar que el tablero tiene { $cells } casillas
    .fix = indica el tamaño, como "cells: { $cells }" o "cells: 100"

## Labels

file-no-labels = el archivo no tiene textos para las casillas
    .fix = escribe uno por línea, desde la casilla 1
file-bad-label = “{ $text }” no es un solo texto para una casilla
    .fix = escribe un texto por línea, o el número de la casilla y luego su texto
file-two-labels = la casilla { $cell } tiene dos textos
    .fix = quita uno
file-too-many-labels = hay más textos que casillas en el tablero más grande
    .fix = deja { $most } como máximo

## Questions that stop a file

file-no-questions = el archivo no tiene ninguna pregunta que se pueda jugar
    .fix = escribe una por línea, con una tabulación antes de cada respuesta
file-too-many-questions = el archivo tiene demasiadas preguntas
    .fix = deja { $most } como máximo
file-questions-in-board = este tipo de archivo contiene un tablero entero
    .fix = úsalo como tablero, o pon las preguntas en una hoja de cálculo o un archivo de texto
file-needs-header = no está claro qué hay en cada columna
    .fix = agrega una primera fila que llame a cada columna Question, Answer o Wrong
file-question-column = no está claro qué hay en la columna “{ $column }”
    .fix = llama Question a una columna y Answer o Wrong a las demás, o quítala
file-no-key-column = nada indica qué opción es la correcta
    .fix = agrega una columna llamada Correct answer, o llama a las columnas Answer y Wrong
file-extra-field = “{ $question }” tiene más columnas que el encabezado
    .fix = pon entre comillas dobles el texto que tenga comas, o nombra las otras columnas
file-no-such-choice = “{ $key }” no es ninguna de las opciones de “{ $question }”
    .fix = indica la letra, el número o el texto de una de ellas
file-two-keys = en “{ $question }”, la clave “{ $key }” puede ser la respuesta “{ $one }” o la respuesta “{ $other }”
    .fix = indica la opción correcta con su letra, como B
file-braces = “{ $question }” no tiene un único par de llaves alrededor de sus respuestas
    .fix = ciérralas y deja una línea en blanco entre preguntas, pero ninguna dentro de ellas

## Questions left out

file-no-text = se omite una pregunta sin texto
    .fix = escribe la pregunta o quita sus respuestas
file-long-question = se omite “{ $question }” porque es muy larga
    .fix = no pases de { $text } caracteres, ni de { $answers } respuestas de { $answer } caracteres
file-no-right-answer = se omite “{ $question }” porque ninguna respuesta está marcada como correcta
    .fix = marca una
file-right-and-wrong = se omite “{ $question }” porque “{ $answer }” es correcta e incorrecta a la vez
    .fix = quita una de las dos
file-spoilt-cell = se omite “{ $question }” porque parece que la hoja de cálculo convirtió una celda en “{ $text }”
    .fix = dale formato de texto a la celda y vuelve a escribirla, con otras palabras si hace falta
file-matching = se omite “{ $question }” porque las preguntas de relacionar no se pueden jugar
    .fix = haz una pregunta para cada pareja
file-range = se omite “{ $question }” porque su respuesta es un intervalo de números
    .fix = indica un solo número o una lista de opciones
file-several-at-once = se omite “{ $question }” porque hay que elegir varias respuestas a la vez
    .fix = haz que baste una respuesta
file-wildcard = se omite “{ $question }” porque el * de su respuesta vale por cualquier texto
    .fix = escribe cada respuesta correcta
file-picture = se omite “{ $question }” porque necesita una imagen o un sonido
    .fix = hazla solo con palabras
file-description = se omite “{ $question }” porque es una descripción y no una pregunta
    .fix = termínala con un par de llaves para preguntarla
file-unplayable = se omite “{ $question }” porque su tipo, “{ $kind }”, no se puede jugar
    .fix = ponle una respuesta o una lista de opciones
file-title-left-out = se omite “{ $text }” porque parece un título
    .fix = si es una pregunta, termínala con un signo de interrogación
file-column-left-out = se omite la columna “{ $column }”
    .fix = llámala Answer o Wrong si tiene respuestas
file-sheet-left-out = se omite esta hoja porque no tiene un encabezado como las demás
    .fix = si tiene preguntas, agrega una primera fila con Question y Answer

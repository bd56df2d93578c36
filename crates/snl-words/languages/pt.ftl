### Model-translated from en.ftl.

## Language

language-name = Português
language-direction = ltr
language-decimal-mark = { "," }
language-unknown = o snl não fala { $code }; escolha { $codes }
verbatim = { $text }
list-separator = { ", " }
list-and = { $others } e { $last }
list-or = { $others } ou { $last }

## Players

player-number = Jogador { $number }
colour-red = vermelho
colour-blue = azul
colour-green = verde
colour-yellow = amarelo
colour-purple = roxo
colour-orange = laranja
colour-cyan = turquesa
colour-pink = rosa

## Built-in boards

board-classic = Cobras e Escadas
    .about = O tabuleiro da Milton Bradley
board-quick = Pequenos Alpinistas
    .about = Cinco minutos, para os pequenos
board-powers = Escudos e Turbos
    .about = Com escudos e turbos
board-long = A Grande Subida
    .about = Vinte minutos para dois
board-demo = Demo
    .about = Um tabuleiro simples para exemplos
board-times-tables = Tabuada
    .about = Para aprender: uma conta de 2 × 2 a 10 × 10 a cada jogada
board-first-words = Primeiras Palavras
    .about = Para aprender: uma figura e sua palavra em cada casa
board-conversation = Vamos Conversar
    .about = Para aprender: um assunto para conversar em cada casa
lesson-words =
    🐈 gato
    🐕 cachorro
    ☀️ sol
    🍎 maçã
    🐟 peixe
    🏠 casa
    ⚽ bola
    🐦 passarinho
    🌳 árvore
    🥛 leite
    🚌 ônibus
    🌙 lua
    🥚 ovo
    🐄 vaca
    📕 livro
    👟 tênis
    🌸 flor
    🐸 sapo
    🍌 banana
    🚗 carro
    ✋ mão
    🦆 pato
    🍞 pão
    ⛵ barco
    🐘 elefante
    🛏️ cama
    🔑 chave
    🐎 cavalo
    🎂 bolo
    ⭐ estrela
lesson-talk =
    O que você comeu hoje?
    Descreva sua casa.
    O que faz você rir?
    Diga três coisas que você vê.
    Quem é seu melhor amigo ou amiga?
    Como está o tempo?
    Que animal você seria?
    Como você vai à escola?
    O que você faz bem?
    Fale do seu filme favorito.
    O que você fez ontem?
    Aonde você gostaria de ir?
    Descreva sua família.
    Do que você tem medo?
    Qual estação do ano você prefere?
    O que você sabe cozinhar?
    Fale de um jogo que você joga.
    O que você vai fazer amanhã?
    Descreva outro jogador.
    De que música você gosta?
    Como é um dia bom?
    Fale das suas férias.
    O que você quer aprender?
    Quem mais ajuda você?
    Qual foi seu melhor presente?
    Descreva sua cidade.
    Que profissão você quer ter?
    Faça uma pergunta a alguém.
    Do que você se orgulha?
    Faça um pedido!

## Kinds of cell

cell-snake = cobra
    .rule = A cobra faz você descer até a cauda.
cell-ladder = escada
    .rule = A escada faz você subir até o topo.
cell-shield = escudo
    .rule = O escudo protege da próxima cobra.
cell-boost = turbo
    .rule = O turbo dobra a próxima jogada.
cell-move = seta
    .rule = A seta faz você avançar ou voltar o número de casas indicado.
cell-miss-a-turn = perca a vez
    .rule = Se cair na ampulheta, fique uma rodada sem jogar.
cell-roll-again = jogue de novo
    .rule = Se cair no dado, jogue de novo.
cell-swap = troca
    .rule = Se cair nas duas setas, troque de lugar com quem está em primeiro.
cell-question = pergunta
    .rule = Se cair no ponto de interrogação, responda a uma pergunta. Se errar, volte para onde estava.

## Power-ups

power-up-shield = escudo
power-up-boost = turbo
power-up-key = chave
power-up-star = estrela

## House rules

option-start = Início
    .help = Onde os peões começam: fora do tabuleiro (0) ou na casa 1
option-start-0 = Fora do tabuleiro
    .rule = Comece fora do tabuleiro e jogue { $dice }.
option-start-1 = Na casa 1
    .rule = Comece na casa 1 e jogue { $dice }.
option-enter = Para sair do início
    .help = Números com que um peão pode sair do início
option-enter-none = Qualquer número
option-enter-some = Tirar { $faces }
    .rule = Tire { $faces } para sair do início.
option-finish = Chegada
    .help = O que acontece se a jogada passa da última casa
option-finish-exact = Número exato
    .rule = Caia exatamente na casa { $last } para vencer; se tirar mais, fique onde está.
option-finish-bounce = Bate e volta
    .rule = Caia exatamente na casa { $last } para vencer; se tirar mais, volte o que sobrar.
option-finish-overshoot = Vale passar do fim
    .rule = Chegue à casa { $last } ou passe dela para vencer.
option-jumps = Saltos
    .help = Se um salto que termina em outro continua
option-jumps-chain = Um leva a outro
    .rule = Se uma cobra ou escada terminar em outra, siga por ela também.
option-jumps-once = Um por jogada
    .rule = Siga só uma cobra ou escada por jogada.
option-extra-roll = Jogar de novo
    .help = Quais resultados dão outra jogada
option-extra-roll-none = Nunca
option-extra-roll-six = Com um seis
    .rule = Se tirar seis, jogue de novo.
option-extra-roll-doubles = Com dados iguais
    .rule = Se tirar dados iguais, jogue de novo.
option-third-extra = Terceira jogada extra
    .help = O que acontece ao ganhar a terceira jogada extra na mesma vez
option-third-extra-allow = Vale normalmente
option-third-extra-skip = Não vale
    .rule = { $earner ->
        [doubles] Se tirar dados iguais três vezes seguidas, a terceira não vale e sua vez acaba.
       *[six] Se tirar seis três vezes seguidas, a terceira não vale e sua vez acaba.
    }
option-third-extra-cancel = Anula a vez
    .rule = { $earner ->
        [doubles] Tirar dados iguais três vezes seguidas anula toda a sua vez.
       *[six] Tirar seis três vezes seguidas anula toda a sua vez.
    }
option-third-extra-restart = Volta ao início
    .rule = { $earner ->
        [doubles] Se tirar dados iguais três vezes seguidas, volte ao início.
       *[six] Se tirar seis três vezes seguidas, volte ao início.
    }
option-capture = Captura
    .help = Cair na casa de outros peões manda todos eles ao início
option-capture-off = Não
option-capture-on = Sim
    .rule = Se você cair na casa de outros jogadores, eles voltam ao início.
option-until = Jogar até
    .help = Se o jogo acaba quando alguém chega ou segue até todos chegarem
option-until-first = Alguém vencer
option-until-all = Todos chegarem
    .rule = O jogo segue até todos chegarem ao fim.
option-pick-die = Escolher um dado
    .help = Quem joga vê todos os dados e escolhe com qual andar
option-pick-die-off = Não
option-pick-die-on = Sim
    .rule = Escolha um dos dados e ande só com ele.
option-ask = Perguntas
    .help = Em quais casas há uma pergunta
option-ask-auto = Conforme o tabuleiro
option-ask-marked = Nas casas de pergunta
option-ask-jumps = Também nas cobras e escadas
    .rule = Na escada ou na cobra, responda a uma pergunta: se acertar, você sobe a escada ou escapa da cobra.
option-ask-always = Em todas as casas
    .rule = Em toda casa em que cair, responda a uma pergunta. Se acertar, você sobe a escada ou escapa da cobra. Nas outras casas, se errar, volte para onde estava.
option-value-unknown = { $key } não pode ser { $value }; escolha { $values }
option-faces-unknown = { $key } não pode ser { $value }; informe faces como 1,6, ou none

## Other rules

rules-dice = { $count ->
    [1] um dado
    [2] dois dados
    [3] três dados
   *[4] quatro dados
}{ $weighted ->
    [true] { " " }{ $count ->
        [one] viciado
       *[other] viciados
    }
   *[false] { "" }
}{ $faces ->
    [6] { "" }
   *[other] { " " }de { $faces } faces
}
rules-jumps = Suba pelas escadas e escorregue pelas cobras.
rules-first-die = A partir da casa { $cell }, só vale o primeiro dado.

## A roll, told

roll-told = { $name } tira { $dice }. { $story }
roll-thrown = { $name } tira { $dice }.
roll-then = { " " }
roll-walk = Vai da casa { $from } para a { $to }.
roll-void-restart = { $earner ->
    [doubles] Dados iguais pela terceira vez seguida: volta ao início.
   *[six] Terceiro seis seguido: volta ao início.
}
roll-void-stay = { $earner ->
    [doubles] Dados iguais pela terceira vez seguida: fica na casa { $to }.
   *[six] Terceiro seis seguido: fica na casa { $to }.
}
roll-void-back = { $earner ->
    [doubles] Dados iguais pela terceira vez seguida: volta à casa { $to }.
   *[six] Terceiro seis seguido: volta à casa { $to }.
}
roll-held = Precisa tirar { $faces } para sair do início.
roll-too-high = Passou do fim: precisa tirar exatamente { $needed }. Fica na casa { $cell }.
roll-first-die = Só vale o primeiro dado.
roll-pick = Escolhe o { $steps }.
roll-boost = Com o turbo, vale { $steps }.
roll-bounce = Bate e volta até a casa { $to }.
roll-right = Acerta a pergunta.
roll-right-snake = Acerta e escapa da cobra.
roll-wrong = Erra a pergunta.
roll-wrong-ladder = Erra e não sobe a escada.
roll-back = Volta à casa { $to }.
roll-ladder = Sobe pela escada até a casa { $to }.
roll-snake = Escorrega pela cobra até a casa { $to }.
roll-move-on = Avança até a casa { $to }.
roll-move-back = Recua até a casa { $to }.
roll-jump = A casa “{ $kind }” leva à casa { $to }.
roll-shield = O escudo protege da cobra.
roll-spend = Usa o item “{ $power }” na casa “{ $kind }”.
roll-pick-up = Pega um item: { $power }.
roll-capture = Manda { $other } de volta ao início.
roll-swap = Troca de lugar com { $other } e vai para a casa { $to }.
roll-nobody-ahead = Não há ninguém à frente para trocar.
roll-miss-turn = Vai ficar uma rodada sem jogar.
roll-passed-over = { $other } perde a vez.
roll-win = { $name } venceu!
roll-finish = Chega em { $place }º lugar.
roll-extra = Joga de novo.

## Moves not played

play-game-over = o jogo acabou
play-out-of-faces = os resultados dos dados programados acabaram
play-bad-throw = { $count ->
    [one] isso não é uma jogada de { $dice }; informe um número de 1 a { $faces }
   *[other] isso não é uma jogada de { $dice }; informe { $count } números de 1 a { $faces }
}
play-too-long = o jogo parou sem terminar após { $rolls } jogadas: é muito longo ou, com captura, pode nunca acabar; tente com menos cobras ou sem captura
play-not-your-turn = é a vez de outro jogador
play-waits-for-pick = falta escolher um dos dados
play-waits-for-answer = falta responder à pergunta
play-waits-for-roll = não há nada para escolher nem responder; jogue os dados
play-nothing-to-overrule = a última jogada não teve pergunta
dice-unknown = { $text } não indica dados; escreva 2d6 para dois dados de seis faces

## Faults in a set-up

fault = { $cause }; { $fix }
fault-title = o nome do tabuleiro é longo demais ou tem um caractere de controle
    .fix = use uma linha de até { $most } caracteres
fault-cells = { $cells ->
    [one] um tabuleiro não pode ter { $cells } casa
   *[other] um tabuleiro não pode ter { $cells } casas
}
    .fix = defina cells entre 2 e { $most }
fault-columns = um tabuleiro de { $cells } casas não pode ter { $columns } colunas
    .fix = defina columns entre 1 e { $cells }
fault-own-cell = “{ $kind }” de { $from } a { $to } termina na própria casa
    .fix = mova uma ponta ou remova o salto
fault-snake-up = a cobra de { $from } a { $to } sobe
    .fix = inverta as pontas ou transforme-a em escada
fault-ladder-down = a escada de { $from } a { $to } desce
    .fix = inverta as pontas ou transforme-a em cobra
fault-ends-below = “{ $kind }” de { $from } a { $to } termina fora do tabuleiro de { $cells } casas
    .fix = faça terminar entre { $lowest } e { $cells }
fault-ends-beyond = “{ $kind }” de { $from } a { $to } termina fora do tabuleiro de { $cells } casas
    .fix = faça terminar entre { $lowest } e { $cells }, ou use mais casas
fault-lies-below = “{ $kind }” na casa { $cell } fica fora do tabuleiro
    .fix = escolha uma casa de 1 a { $highest }
fault-lies-beyond = “{ $kind }” na casa { $cell } fica fora do tabuleiro
    .fix = escolha uma casa de 1 a { $highest }, ou use mais casas
fault-lies-on-last = “{ $kind }” está na casa { $cell }, que é a última
    .fix = escolha uma casa de 1 a { $highest }, ou use mais casas
fault-two-alike = a casa { $cell } tem “{ $kind }” duas vezes
    .fix = em cada casa só cabe uma coisa, então mova ou remova uma
fault-two-things = a casa { $cell } tem “{ $other }” e “{ $kind }” ao mesmo tempo
    .fix = em cada casa só cabe uma coisa, então mova ou remova uma
fault-loop = os saltos formam um círculo: { $cells }
    .fix = mova uma ponta ou defina jumps como once
    .plain = Estas cobras e escadas andam em círculo: { $cells }. Mova uma das pontas.
fault-loop-then = { " para " }
fault-loop-through = os saltos que passam pela casa { $cell } formam um círculo
    .fix = mova um deles ou defina jumps como once
    .plain = As cobras e escadas que passam pela casa { $cell } andam em círculo. Mova uma das pontas.
fault-doubles = extra-roll doubles é impossível com um só dado
    .fix = defina dice como 2d6 ou escolha outro extra-roll
    .plain = Com um só dado, não dá para tirar dados iguais. Nas regras da casa, escolha dois dados ou mude “Jogar de novo”.
fault-pick-die = pick-die precisa de mais de um dado
    .fix = defina dice como 2d6 ou desative pick-die
    .plain = Com um só dado, não há o que escolher. Nas regras da casa, escolha dois dados ou desative “Escolher um dado”.
fault-six = extra-roll six é impossível com { $dice }
    .fix = use dados de pelo menos seis faces
    .plain = Estes dados não têm o seis. Nas regras da casa, escolha outros dados ou mude “Jogar de novo”.
fault-third-extra = third-extra { $value } precisa de um extra-roll
    .fix = defina extra-roll como six ou doubles
    .plain = Ninguém chega a ter uma terceira jogada extra. Nas regras da casa, mude “Jogar de novo” ou “Terceira jogada extra”.
fault-start = os peões não podem começar na casa { $cell }
    .fix = defina start como 0 ou 1
fault-dice = os dados não podem ser { $dice }
    .fix = use de 1 a { $count } dados de 2 a { $faces } faces, com até { $throws } resultados diferentes, como 4d6, 2d20 ou 1d100
fault-enter = enter precisa de um { $face }, que não sai com { $dice }
    .fix = informe faces de 1 a { $faces }
    .plain = Com estes dados, não dá para tirar { $face }. Nas regras da casa, escolha outros dados ou mude “Para sair do início”.
fault-weight-count = { $count ->
    [one] { $count } peso não serve para { $dice }
   *[other] { $count } pesos não servem para { $dice }
}
    .fix = informe { $faces } pesos, um por face, ou use outros dados
fault-weight = weights não pode incluir { $weight }
    .fix = use números finitos a partir de 0
fault-weights-zero = todos os pesos são zero
    .fix = dê a alguma face um peso maior que 0
fault-skill = skill não pode ser { $skill }
    .fix = informe a chance de acerto, maior que 0 e até 1, como 0.75
fault-language = { $code } não é o código de um idioma
    .fix = use um código como pt, en ou es
fault-label-off = o texto da casa { $cell } fica fora do tabuleiro
    .fix = coloque-o entre 1 e { $cells }, ou use mais casas
fault-label-long = o texto da casa { $cell } tem mais de { $most } caracteres
    .fix = encurte-o
fault-questions-many = há { $count } perguntas
    .fix = deixe no máximo { $most }
fault-question-empty = a pergunta { $number } está vazia ou tem uma resposta vazia
    .fix = preencha-a ou remova-a
fault-question-long = a pergunta { $number } é longa demais
    .fix = use até { $text } caracteres na pergunta e { $answer } em cada resposta, com no máximo { $answers } respostas
fault-question-no-right = a pergunta { $number } tem respostas erradas, mas nenhuma certa
    .fix = adicione a resposta certa
fault-question-both = a pergunta { $number } tem “{ $answer }” como resposta certa e errada
    .fix = remova uma das duas
fault-too-large = este jogo é grande demais para verificar: o modelo passa de { $states } estados ou { $transitions } transições
    .fix = use menos casas, dados ou itens, ou outro third-extra
fault-dead-end = { $count ->
    [one] um peão pode cair na casa { $cells } e nunca chegar ao fim a partir dali
   *[other] um peão pode cair nas casas { $cells } e nunca chegar ao fim a partir dali
}
    .fix = abra um caminho: mova uma cobra, adicione uma escada ou mude os dados ou a regra de chegada
fault-dead-end-when-right = { $count ->
    [one] quem sempre acerta nunca chega ao fim a partir da casa { $cells }
   *[other] quem sempre acerta nunca chega ao fim a partir das casas { $cells }
}
    .fix = defina skill abaixo de 1 ou abra um caminho que não exija errar
fault-run = { $first } a { $last }
fault-more = e outras
fault-position = um peão não pode começar na casa { $cell }
    .fix = escolha uma casa de { $lowest } a { $highest }
fault-position-seats = há { $cells } { $cells ->
    [one] casa
   *[other] casas
} para { $players } { $players ->
    [one] jogador
   *[other] jogadores
}
    .fix = informe uma casa por jogador
fault-snapshot = as jogadas salvas não batem com o jogo salvo
    .fix = restaure-o de uma cópia sem alterações
fault-no-players = ninguém está jogando
    .fix = use de 1 a { $most } jogadores
fault-many-players = há jogadores demais
    .fix = use de 1 a { $most } jogadores
fault-name-long = o nome do jogador { $number } tem mais de { $most } caracteres
    .fix = encurte-o
fault-name-control = o nome { $name } tem um caractere de controle
    .fix = remova-o
fault-name-empty = o nome do jogador { $number } está vazio
    .fix = dê um nome a cada jogador
fault-name-taken = dois jogadores se chamam { $name }
    .fix = dê um nome diferente a cada um
fault-colour-taken = dois jogadores escolheram { $colour }
    .fix = dê uma cor diferente a cada um

## Page: frame

page-title = Cobras e Escadas
page-language = Idioma
page-sound = Som
page-zoom = Ampliar o tabuleiro
page-dismiss = Fechar
page-no-answer = O servidor não responde. Confira sua conexão e tente de novo.
page-reconnecting = Reconectando… Seu jogo está a salvo.
page-not-loaded = Uma parte da página não carregou. Recarregue para tentar de novo; seus jogos estão a salvo.
page-storage-blocked = Este navegador não deixa a página guardar nada. Você pode jogar, mas seus jogos e tabuleiros vão sumir ao fechá-la ou recarregá-la.
page-storage-full = Este navegador não tem mais espaço para o jogo. Libere espaço neste aparelho e tente de novo.
page-no-game = Não há jogo aqui
page-no-game-why = Confira se o link foi copiado inteiro.
page-new-game = Novo jogo

## Page: tokens

page-token-red = Coração vermelho
    .colour = Vermelho
    .animal = Joaninha
page-token-blue = Estrela azul
    .colour = Azul
    .animal = Baleia
page-token-green = Triângulo verde
    .colour = Verde
    .animal = Sapo
page-token-yellow = Quadrado amarelo
    .colour = Amarelo
    .animal = Pintinho
page-token-purple = Lua roxa
    .colour = Roxo
    .animal = Unicórnio
page-token-orange = Losango laranja
    .colour = Laranja
    .animal = Raposa
page-token-cyan = Gota turquesa
    .colour = Turquesa
    .animal = Golfinho
page-token-pink = Cruz rosa
    .colour = Rosa
    .animal = Flamingo
page-computer-name = Robô { $token }

## Page: home

page-welcome = Vamos jogar!
page-play = Jogar
page-invite = Convidar
page-continue = Continuar
page-continue-with = { $names } · { $board }
page-forget = Tirar este jogo da lista
page-more-games = { $count ->
    [one] Mais { $count } jogo
   *[other] Mais { $count } jogos
}
page-players = Jogadores
page-add-player = Adicionar jogador
page-add-computer = Adicionar computador
page-name-of = Nome do jogador { $number }
page-change-token = Trocar o peão de { $name }
page-remove-name = Remover { $name }
page-easy = Computadores fáceis
page-easy-about = Eles escolhem o dado ao acaso.
page-little = Para crianças de cinco anos
page-little-about = Um tabuleiro curto, bichinhos e cada passo contado em voz alta.
page-board = Tabuleiro
page-board-summary = Um tabuleiro de { $cells } casas, { $snakes ->
    [0] sem cobras
    [one] com { $snakes } cobra
   *[other] com { $snakes } cobras
} e { $ladders ->
    [0] sem escadas
    [one] com { $ladders } escada
   *[other] com { $ladders } escadas
}
page-ordered = Sob medida
page-ordered-about = Um tabuleiro novo que cabe no seu tempo
page-minutes = Minutos
page-minutes-wanted = Digite quantos minutos o jogo deve durar, de 1 a { $most }.
page-another = Criar outro
page-previous = O anterior
page-ordering = Criando seu tabuleiro…
page-order-wanted = Nenhum tabuleiro foi criado ainda
page-own = O seu
page-own-about = De um arquivo, ou um que você criou
page-open-files = Abrir arquivos de tabuleiro
page-reading = Lendo seu tabuleiro…
page-file-wanted = Primeiro abra um arquivo de tabuleiro
page-your-board = Seu tabuleiro
page-cells = Casas
page-no-size = O arquivo não diz quantas casas o tabuleiro tem. Mude o número se estiver errado.
page-make = Criar tabuleiro
page-edit = Editar este tabuleiro
page-house-rules = Regras da casa
page-rules-changed = { $count ->
    [one] { $count } alterada
   *[other] { $count } alteradas
}
page-usual-rules = Usar as regras de sempre
page-dice-label = Dados
page-dice = { $count ->
    [one] Um dado
   *[other] { $count } dados
}
page-dice-sided = { $count ->
    [one] Um dado de { $faces } faces
   *[other] { $count } dados de { $faces } faces
}
page-length = { $minutes ->
    [one] Cerca de um minuto
   *[other] Cerca de { $minutes } minutos
}
page-spread = Em geral, de { $shortest } a { $longest }

## Page: lobby

page-who-plays = Quem vai jogar?
page-your-name = Seu nome
page-other-name = Mais alguém neste aparelho
page-token = Peão
page-join = Entrar
page-add = Adicionar
page-remove = Remover
page-starts-with = { $name } também vai jogar. Se não for jogar, apague o nome acima.
page-not-back = Ainda falta voltar: { $names }.
page-removed = Tiraram você deste jogo. Você pode entrar de novo ou ficar assistindo.
page-invite-others = Convide os outros
page-link = Envie este link ou escaneie o código
page-qr = O link como código QR
page-copy-link = Copiar link
page-copied = Copiado
page-copy-by-hand = O link está selecionado. Copie-o manualmente.
page-loopback = Este link só funciona neste computador.
page-loopback-fix = Para outros aparelhos da sua rede entrarem, pare o servidor e inicie-o de novo com este comando. O jogo vai continuar aqui.
page-move-seat = Mudar de aparelho
page-seat-link = Abra este link em outro aparelho para continuar nele. Não compartilhe: quem tiver o link pode jogar como se fosse você.
page-copy-seat-link = Copiar meu link
page-sealed = Os dados são lacrados antes de alguém entrar. O lacre:
page-in-seconds = { $seconds ->
    [one] (disponível em { $seconds } segundo)
   *[other] (disponível em { $seconds } segundos)
}

## Page: a game

page-your-turn = Sua vez
page-turn-of = Vez de { $name }
page-wins = { $name } venceu!
page-rolls = { $name } tira { $dice }
page-hop = Pule!
page-waiting = Esperando…
page-no-connection = Sem conexão
page-pick = Escolha um dado
page-pick-to = até { $cell }
page-pick-stays = ficar
page-hint = Dica
page-undo-asked = { $rolls ->
    [0] { $name } pede para desfazer esta jogada.
    [one] { $name } pede para desfazer a última jogada.
   *[other] { $name } pede para desfazer as últimas { $rolls } jogadas.
}
page-answer-wanted = Você concorda?
page-waiting-for = Esperando { $names }.
page-removed-watching = Tiraram você antes de o jogo começar, então você está assistindo.
page-started-without = O jogo começou antes de você entrar, então você está assistindo.

## Page: notes under a name

page-you = { $count ->
    [one] você
   *[other] este aparelho
}
page-is-computer = computador
page-has-stand-in = computador jogando
page-has-left = saiu
page-is-away = ausente
page-on-cell = na casa { $cell }
page-at-start = no início
page-holds = { $name ->
    [shield] escudo
    [boost] turbo
   *[other] { $name }
}
page-misses-turn = perde a vez
page-to-win = de chance
page-place = { $place }º
page-place-caption = lugar

## Page: under and after a game

page-history = Histórico
page-history-order = Histórico, do mais recente ao mais antigo
page-undone = desfeita
page-rules = Regras e tabuleiro
page-seats = Dar um tempo ou sair
page-leave-sure = Aperte de novo para sair de vez
page-end-sure = Aperte de novo para encerrar o jogo para todos
page-fair-dice = Dados sem trapaça
page-fair-dice-about = Cada jogada vem de um segredo lacrado antes de alguém entrar e de números aleatórios que o aparelho de cada jogador acrescentou.
page-seal = O lacre:
page-secret = O segredo:
page-check-later = Quando o jogo acabar, você poderá baixar o registro aqui e conferir cada jogada.
page-download-record = Baixar o registro
page-check-with = Confira em um terminal, na pasta em que ele foi salvo:
page-see-board = Ver o tabuleiro
page-to-rematch = Ir para a revanche

## Question card

class-question-for = Uma pergunta para { $name }
class-ask-aloud = Alguém faz uma pergunta em voz alta
class-say-it = Diga sua resposta em voz alta. O anfitrião vai dizer se está certa.
class-waiting = Esperando a resposta de { $name }
class-your-answer = Sua resposta
class-peek = Ver a resposta
class-right = Certo!
class-wrong = Não foi dessa vez
class-passed = Sem resposta
class-answer-is = A resposta é { $answer }

## Teacher's buttons

class-projector = Modo projetor
class-leave-projector = Modo normal
class-end-sure = Encerrar o jogo agora? A colocação vai seguir a posição no tabuleiro.
class-end-now = Encerrar agora
class-play-on = Continuar
class-see-report = Ver os erros

## Teacher's report

class-report = Os erros de cada equipe
class-download = Baixar como planilha
class-close = Fechar
class-place = { $place }º lugar
class-score = Acertos: { $right } de { $asked }
class-not-asked = Não saiu nenhuma pergunta
class-missed-none = Nenhum erro!
class-hardest = Vale revisar
class-missed-times = erros: { $missed } de { $asked }

## Board maker: start

maker-title = Criar tabuleiro
maker-lead = Coloque suas palavras ou perguntas em um jogo que cabe na sua aula.
maker-missing = Esse tabuleiro não está guardado neste navegador. Para levar um tabuleiro a outro aparelho, use “Compartilhar”.
maker-start-order = Comece pela sua aula
maker-name = Título
maker-untitled = Meu tabuleiro
maker-order-list = Cole suas palavras ou perguntas, uma por linha (opcional)
maker-list-example =
    gato 🐈
    cachorro 🐕
    peixe 🐟
maker-use = O que fazer com a lista
maker-use-labels = Escrever nas casas
maker-use-asked = Escrever nas casas e perguntar sobre cada uma
maker-use-questions = Fazer estas perguntas nas cobras e escadas
maker-use-quiz = Fazer estas perguntas em todas as casas
maker-minutes = Minutos
maker-teams = Equipes
maker-pace = Tempo por jogada
maker-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
maker-skill = Acertos
maker-cells = Casas
maker-columns = Casas por fileira
maker-automatic = Automático
maker-number-range = Digite um número inteiro de { $least } a { $most }.
maker-list-too-long = A lista precisa de { $words } casas. Peça mais de { $cells } ou deixe “Casas” em branco.
maker-repeated = Sua lista não dá para todas as casas, então ela se repete.
maker-make = Criar meu tabuleiro
maker-working = Preparando…
maker-start-ready = Comece por um tabuleiro pronto
maker-open-file = Abrir arquivo de tabuleiro
maker-size-assumed = { $count ->
    [one] O arquivo não informa o tamanho, então o tabuleiro tem { $count } casa. Você pode mudar isso em “Jogo”.
   *[other] O arquivo não informa o tamanho, então o tabuleiro tem { $count } casas. Você pode mudar isso em “Jogo”.
}
maker-my-boards = Meus tabuleiros
maker-my-boards-help = Eles ficam só neste navegador. Para guardar um de vez, abra-o e use “Compartilhar”.
maker-board-about = { $cells ->
    [one] { $cells } casa · { $date }
   *[other] { $cells } casas · { $date }
}
maker-remove-board = Remover { $name }
maker-board-removed = O tabuleiro “{ $name }” foi removido.
maker-put-back = Recuperar

## A board in a link

maker-link-broken = Este link não abre
maker-link-broken-help = Parte do link está faltando ou foi alterada. Copie o link inteiro de novo ou peça o tabuleiro como arquivo.
maker-edit-copy = Editar uma cópia

## Editor

maker-undo = Desfazer
maker-redo = Refazer
maker-share = Compartilhar
maker-print = Imprimir
maker-play = Jogar
maker-close = Fechar
maker-mend-first = Ainda não dá para jogar neste tabuleiro. Primeiro corrija o que está em vermelho.
maker-not-kept = Este navegador não pode guardar seu tabuleiro porque o armazenamento está cheio ou bloqueado. Use “Compartilhar” para salvá-lo como arquivo antes de sair.
maker-other-tab = Este tabuleiro foi alterado em outra aba e mostra essa alteração. “Desfazer” traz sua versão de volta.
maker-other-tab-replaced = Este tabuleiro também foi alterado em outra aba. “Desfazer” traz aquela versão de volta.
maker-board = O tabuleiro
maker-keys = As setas do teclado percorrem o tabuleiro. Espaço pega uma ponta, ou começa uma cobra ou escada, e a solta. Enter edita o texto. Delete tira o que está na casa.
maker-carrying = Você pegou a ponta. Mova com as setas. Espaço solta e Esc devolve.
maker-cell = Casa { $cell }
maker-jump = { $kind } de { $from } a { $to }
maker-tab-cell = Casa
maker-tab-labels = Palavras
maker-tab-questions = Perguntas
maker-tab-settings = Jogo

## Figures

maker-figures = Duração e chances
maker-about = { $minutes ->
    [one] Cerca de { $minutes } minuto
   *[other] Cerca de { $minutes } minutos
}
maker-change = { $minutes } min
maker-spread = { $longest ->
    [one] 8 em cada 10 jogos duram de { $shortest } a { $longest } minuto.
   *[other] 8 em cada 10 jogos duram de { $shortest } a { $longest } minutos.
}
maker-chances = Chance de vencer
maker-no-figures = A duração vai aparecer aqui quando o tabuleiro não tiver erros.
maker-fit = { $minutes ->
    [one] Ajustar para { $minutes } minuto
   *[other] Ajustar para { $minutes } minutos
}
maker-fit-kept = { $count ->
    [one] A cobra ou escada fixada ficou onde você a colocou.
   *[other] As { $count } cobras e escadas fixadas ficaram onde você as colocou.
}
maker-fit-overtaken = O tabuleiro mudou durante o ajuste. Tente de novo.
maker-heat = Mapa de calor
maker-heat-cold = Poucas visitas
maker-heat-hot = Muitas visitas
maker-effects = O que cada cobra e escada faz
maker-effects-help = O número em uma cobra ou escada mostra quantas rodadas ela acrescenta ou poupa a uma equipe.
maker-turns = Rodadas: { $turns }
maker-needed = Essencial para chegar

## Faults

maker-show = Mostrar
maker-remove = Remover
maker-more-faults = { $count ->
    [one] Há mais { $count } erro.
   *[other] Há mais { $count } erros.
}
maker-small-labels = { $count ->
    [one] O texto da casa { $cells } vai sair pequeno demais para ler. Encurte-o, ou imprima em papel maior ou como pôster.
   *[other] Os textos das casas { $cells } vão sair pequenos demais para ler. Encurte-os, ou imprima em papel maior ou como pôster.
}
maker-many-small-labels = { $count ->
    [one] { $count } texto vai sair pequeno demais para ler. Encurte-o, ou imprima em papel maior ou como pôster.
   *[other] { $count } textos vão sair pequenos demais para ler. Encurte-os, ou imprima em papel maior ou como pôster.
}
maker-label-small = Este texto vai sair pequeno demais na impressão.

## A cell

maker-cell-help = Toque em uma casa para escrever ou colocar algo nela. Arraste uma cobra ou escada por qualquer ponta.
maker-label = Texto da casa { $cell }
maker-emoji = Adicionar emoji
maker-kinds = O que há nesta casa
maker-nothing = Nada
maker-from = Da casa
maker-to = Para a casa
maker-pinned = Fixar aqui ao ajustar

## Words

maker-labels-list = Uma linha por casa, a partir da casa 1
maker-repeat = Repetir a lista até encher o tabuleiro
maker-fill = Preencher as casas
maker-from-file = De um arquivo
maker-clear-labels = Remover todos os textos
maker-filled = { $count ->
    [0] Nenhuma casa tem texto.
    [one] { $count } casa tem texto.
   *[other] { $count } casas têm texto.
}
maker-grown = { $count ->
    [one] O tabuleiro cresceu para { $count } casa, para caber a lista toda.
   *[other] O tabuleiro cresceu para { $count } casas, para caber a lista toda.
}

## Questions

maker-questions-list = Cole as perguntas, uma por linha
maker-questions-example = Quanto é 7 × 8?
maker-questions-help = Para trazer também as respostas, copie duas colunas de uma planilha. Arquivos do Excel, Quizlet, Kahoot, Blooket e Moodle também funcionam.
maker-add = Adicionar perguntas
maker-questions-added = { $count ->
    [0] Nenhuma pergunta foi adicionada.
    [one] { $count } pergunta foi adicionada.
   *[other] { $count } perguntas foram adicionadas.
}
maker-questions-left-out = { $count ->
    [one] { $count } ficou de fora:
   *[other] { $count } ficaram de fora:
}
maker-question-count = { $count ->
    [0] Nenhuma pergunta
    [one] { $count } pergunta
   *[other] { $count } perguntas
}
maker-question-range = { $first } a { $last }
maker-previous = Anterior
maker-next = Próxima
maker-question = Pergunta
maker-answers = Respostas certas, uma por linha
maker-wrong = Respostas erradas, para múltipla escolha
maker-new-question = Escrever pergunta
maker-remove-question = Remover esta pergunta
maker-clear-questions = Remover todas as perguntas

## The game

maker-rules = Regras da casa
maker-shrunk = { $count ->
    [one] { $count } coisa não coube no tabuleiro menor. Use “Desfazer” para recuperar.
   *[other] { $count } coisas não couberam no tabuleiro menor. Use “Desfazer” para recuperar.
}

## Printing

maker-paper = Papel
maker-a4 = A4
maker-letter = Carta
maker-a3 = A3
maker-style = Cores
maker-colour = Colorido
maker-ink = Preto e branco
maker-size = Tamanho do tabuleiro
maker-poster = { $count ->
    [1] Uma folha
   *[other] Pôster com { $count } folhas de largura
}
maker-sheet-language = Idioma
maker-part-board = O tabuleiro e as regras
maker-part-pieces = Peões e um dado para montar
maker-part-cards = Cartas de perguntas
maker-part-answers = Gabarito
maker-print-pages = { $count ->
    [one] Imprimir { $count } página
   *[other] Imprimir { $count } páginas
}
maker-more-pages = { $count ->
    [one] E mais { $count } página.
   *[other] E mais { $count } páginas.
}
maker-print-help = Para gerar um PDF, escolha “Salvar como PDF” como impressora.

## Sharing

maker-holds-answers = Todas estas opções incluem as respostas das suas perguntas. Compartilhe com colegas, não com a turma.
maker-link = Link deste tabuleiro
maker-copy = Copiar
maker-copied = O link foi copiado.
maker-link-help = O tabuleiro inteiro vai dentro do link, que pode ter até { $most } caracteres. Se mudar algo, vai precisar de um link novo.
maker-link-local = Esta página está rodando no seu computador, então o link só abre nele.
maker-link-too-long = Este tabuleiro é grande demais para um link: precisa de { $length } caracteres, e em um link cabem { $most }. Salve-o como arquivo.
maker-save-file = Salvar como arquivo
maker-save-file-help = Abra de novo com “Abrir arquivo de tabuleiro”, em qualquer aparelho.
maker-save-page = Salvar como página da web
maker-save-page-help = Com ela, dá para jogar este tabuleiro em qualquer navegador, sem internet.

## Back end refusals

studio-bad-request = Não foi possível entender o pedido: { $detail }
studio-too-large = É grande demais: o máximo é { $kilobytes } kB. Tire as imagens ou divida em partes.
studio-minutes = Peça mais de 0 e até { $most } minutos.
studio-pace = Peça mais de 0 e até { $most } segundos por jogada.
studio-no-board = Não há tabuleiro pronto chamado { $name }.
studio-stopped = O trabalho parou antes de terminar. Tente de novo.

## Events in a game with seats

room-joins = { $name } entrou
room-leaves = { $name } saiu
room-leaves-game = { $name } saiu, e o computador assume
room-was-removed = Tiraram { $name } do jogo
room-shuffled = A ordem foi sorteada, e { $name } começa
room-begins = O jogo começou
room-to-pick = { $name } tira { $dice }, e escolhe um dado
room-is-asked = { $name } tira { $dice }, e recebe uma pergunta na casa { $cell }
room-overruled-right = No fim, a resposta de { $name } vale como certa
room-overruled-wrong = No fim, a resposta de { $name } vale como errada
room-wins = { $name } venceu!
room-came-first = O jogo acabou, e { $name } ficou em primeiro
room-ends = O jogo acaba mais cedo, e a colocação segue a posição no tabuleiro
room-asks-to-undo = { $rolls ->
    [0] { $name } pede para desfazer esta jogada
    [one] { $name } pede para desfazer a última jogada
   *[other] { $name } pede para desfazer as últimas { $rolls } jogadas
}
room-undoes = { $rolls ->
    [0] { $name } desfaz esta jogada
    [one] { $name } desfaz a última jogada
   *[other] { $name } desfaz as últimas { $rolls } jogadas
}
room-agrees = { $name } aceita desfazer
room-calls-off = { $name } cancela o pedido para desfazer
room-undo-dropped = O jogo seguiu, então o pedido de { $name } para desfazer foi cancelado
room-stands-in = O computador joga no lugar de { $name }
room-is-back = { $name } voltou
room-rematch-ready = A revanche está pronta
room-hint = { $turns ->
    [one] Escolha o { $face }: em média, poupa { $turns } rodada
   *[other] Escolha o { $face }: em média, poupa { $turns } rodadas
}
room-hint-close = Escolha o { $face }, mas quase não faz diferença

## What the game waits for

room-note-empty = Esperando os jogadores entrarem
room-note-start = Comece o jogo quando todos chegarem
room-note-join = Entre no jogo para pegar um lugar
room-note-full = Não há mais lugares, mas você pode assistir
room-note-removed = Tiraram você deste jogo. Você pode assistir ou entrar de novo
room-note-host-to-start = Esperando o anfitrião começar o jogo
room-note-host-away = O anfitrião está ausente. Se não voltar logo, você poderá começar o jogo
room-note-host-idle = O anfitrião está sem atividade há muito tempo, então você pode começar o jogo
room-note-host-gone = O anfitrião está ausente, então você pode começar o jogo
room-note-watching = O jogo já começou, então você está assistindo. Vez de { $name }
room-note-your-turn = Sua vez
room-note-turn = Vez de { $name }
room-note-waiting = Esperando { $name }
room-note-away = Esperando { $name } voltar
room-note-stand-in = O computador está jogando por { $name }
room-note-pick = { $name }, escolha um dado
room-note-picking = { $name } está escolhendo um dado
room-note-question = Uma pergunta para { $name }
room-note-no-judge = O anfitrião está ausente, então ninguém pode avaliar a resposta. { $name } pode esperar ou passar
room-note-vote = { $rolls ->
    [0] { $name } pede para desfazer esta jogada. Você concorda?
    [one] { $name } pede para desfazer a última jogada. Você concorda?
   *[other] { $name } pede para desfazer as últimas { $rolls } jogadas. Você concorda?
}
room-note-votes = { $count ->
    [one] Esperando { $names } aceitar o pedido para desfazer
   *[other] Esperando { $names } aceitarem o pedido para desfazer
}
room-note-host-begins-next = { $name } ficou em primeiro. Só o anfitrião pode começar o próximo jogo

## Buttons

room-do-start = Começar
room-do-join = Entrar
room-do-computer = Adicionar computador
room-do-shuffle = Sortear a ordem
room-do-remove = Remover { $name }
room-do-roll = Jogar
room-do-pick = Andar com o { $face }
room-do-answer = Responder
room-do-pass = Passar
room-do-right = Certo
room-do-wrong = Errado
room-do-count-right = Contar como certa
room-do-count-wrong = Contar como errada
room-do-undo = Desfazer
room-do-agree = Aceitar
room-do-refuse = Recusar
room-do-withdraw = Deixa pra lá
room-do-hand-over = Deixar o computador jogar por { $name }
room-do-hand-over-mine = Deixar o computador jogar por mim
room-do-take-back = Devolver o lugar a { $name }
room-do-take-back-mine = Voltar ao meu lugar
room-do-leave = Tirar { $name } do jogo
room-do-leave-mine = Sair do jogo
room-do-end = Encerrar o jogo
room-do-rematch = Jogar outra partida
room-do-join-rematch = Entrar no próximo jogo

## Report as a spreadsheet

room-column-team = Equipe
room-column-question = Pergunta
room-column-result = Resultado
room-column-given = Resposta dada
room-column-answer = Resposta certa
room-result-right = certa
room-result-wrong = errada
room-result-passed = sem resposta
room-asked-aloud = Pergunta em voz alta na casa { $cell }

## Refused requests

room-wrong-key = essa chave não é deste jogo
room-host-only = só o anfitrião pode fazer isso
room-host-unless-away = só o anfitrião pode fazer isso, a menos que continue ausente
room-rematch-host-only = só o anfitrião pode começar outro jogo com estas perguntas
room-needs-seat = isso exige a chave de um lugar, não a do anfitrião
room-not-your-seat = esse lugar é de outra pessoa
room-no-such-player = nenhum jogador deste jogo tem esse id
room-seat-gone = esse lugar já foi liberado; entre de novo para pegar outro
room-started = o jogo já começou; você pode assistir
room-not-started = o anfitrião ainda não começou o jogo
room-finished = o jogo acabou
room-not-finished = termine este jogo primeiro
room-stale = o jogo já avançou; olhe de novo primeiro
room-full = não há mais lugares; você pode assistir
room-no-players = ninguém entrou ainda
room-too-few-to-shuffle = é preciso ter dois jogadores para sortear a ordem
room-too-many-joins = já passaram { $joins } jogadores por este jogo; comece outro
room-too-long = este jogo já teve { $events } eventos; comece outro
room-not-your-turn = é a vez de { $name }
room-standing-in = o computador joga neste lugar; retome-o primeiro
room-pending = os dados já foram jogados; primeiro escolha um dado ou responda à pergunta
room-no-pick = não há dado para escolher agora
room-no-such-die = escolha um dado de 1 a { $dice }
room-no-hint = este tabuleiro é grande demais para uma dica
room-no-question = não há pergunta para responder agora
room-say-it = diga sua resposta em voz alta para o anfitrião avaliar, ou passe
room-computer-answers = o computador responde a esta pergunta sozinho
room-no-verdict = não há resposta para corrigir; isso só vale até a próxima jogada
room-same-verdict = a resposta já conta assim
room-undo-open = já há um pedido para desfazer
room-undo-just-refused = um pedido para desfazer acabou de ser cancelado; peça depois da próxima jogada
room-no-undo = você não tem jogada para desfazer
room-undo-closed = esse pedido já foi encerrado
room-agreed-already = você já aceitou
room-handed-over = o computador já joga nesse lugar
room-give-them-time = dê mais um tempinho para a jogada
room-yours-already = o lugar já é seu
room-no-leaving = ninguém sai de um jogo em um só aparelho; deixe o computador jogar no lugar

## For programmers

room-no-key = envie sua chave como `Authorization: Bearer KEY`
room-no-such-path = não há nada nesse caminho
room-wrong-method = esse caminho usa outro método
room-no-object = envie um objeto JSON
room-bad-json = esse JSON não serve: { $error }
room-answer-or-verdict = envie `answer` ou `right`, só um deles
room-which-seat = estas chaves têm vários lugares; indique qual com `player`
room-nonce-long = um nonce tem no máximo { $bytes } bytes
room-idempotency-short = uma Idempotency-Key precisa de pelo menos { $least } caracteres aleatórios
room-key-reused = essa Idempotency-Key já veio com outro pedido; crie uma nova

## Server refusals

server-no-game = esse jogo não existe; confira o link
server-busy = o servidor está ocupado com outros tabuleiros; tente daqui a pouco
server-store-failed = o servidor não consegue usar o banco de dados agora; tente daqui a pouco
server-too-many-requests = pedidos demais vindos da sua rede; espere um pouco e tente de novo
server-too-many-games = jogos novos demais vindos da sua rede; espere um pouco e tente de novo
server-too-many-boards = envios, prévias e criações demais vindos da sua rede; espere um pouco e tente de novo
server-too-much-stored = sua rede já guardou tudo o que podia por enquanto; espere alguns minutos e tente de novo
server-too-many-sockets = jogos abertos demais na sua rede; feche alguns
server-too-many-watchers = há gente demais assistindo a este jogo
server-too-large = é grande demais para enviar; o máximo é { $size } KiB
server-too-slow = o envio demorou demais; tente de novo

## Pictures and sheets

sheet-start = INÍCIO
sheet-finish = FIM
sheet-heat = Quantas vezes um peão sozinho cai em cada casa, em média, por jogo
sheet-poster = Linha { $row }, coluna { $column }. Corte nas linhas tracejadas e cole essa borda sobre a folha seguinte.

## The kit

sheet-counters = Peões
sheet-counters-how = Recorte um por jogador ou equipe. Os redondos ficam deitados. Para os altos ficarem em pé, dobre nas linhas tracejadas e cole as duas pontas para formar a base.
sheet-reminders = Lembretes: pegue um ao cair no símbolo dele e devolva depois de usar.
sheet-die = Um dado para montar
sheet-die-how = Corte nas linhas contínuas, dobre nas tracejadas e cole as abas por dentro. Ele rola melhor se você colar a folha em cartolina antes.
sheet-spinner = Uma roleta no lugar dos dados
sheet-spinner-how = { $dice ->
    [one] Prenda um clipe no centro com a ponta de um lápis e dê um peteleco nele. O número em que ele parar é o que você tirou.
   *[other] Prenda um clipe no centro com a ponta de um lápis e dê um peteleco nele. Gire { $dice } vezes por jogada, uma para cada dado.
}
sheet-cards = Cartas de perguntas
sheet-cards-how = Corte nas linhas tracejadas, embaralhe as cartas e deixe-as viradas para baixo.
sheet-choice-letters = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
sheet-answers = Gabarito

## snl print

sheet-written = { $pages ->
    [one] Arquivo { $file } salvo; no papel, cada casa tem { $width } mm de largura.
   *[other] { $pages } páginas salvas em { $file }; no papel, cada casa tem { $width } mm de largura.
}
sheet-written-files = { $pages } arquivos salvos, de { $first } a { $last }; no papel, cada casa tem { $width } mm de largura.
sheet-small-cells = é pouco para os peões; imprima um PDF ou SVG ampliado, em papel maior ou em mais folhas com --poster
sheet-small-labels = { $count ->
    [one] o texto da casa { $cells } tem menos de { $points } pontos, pouco para ler; encurte-o ou imprima maior com --paper ou --poster
   *[other] { $count } textos têm menos de { $points } pontos, pouco para ler (casas { $cells }); encurte-os ou imprima maior com --paper ou --poster
}
sheet-no-font = nenhuma fonte daqui desenha “{ $text }”; instale a fonte { $font } ou mude essas palavras (--title define outro título)
sheet-no-such-letter = nenhuma fonte daqui desenha “{ $text }”, porque { $code } não é uma letra conhecida; remova-a (--title define outro título)
sheet-bad-heat = um mapa de calor precisa de { $wanted } valores, um por casa a partir da 0, todos finitos e nenhum negativo
sheet-no-grid = o tabuleiro só pode ser desenhado quando os números de casas e colunas estiverem certos
sheet-poster-too-large = { $most ->
    [one] um pôster deste tabuleiro pode ter no máximo { $most } folha de largura
   *[other] um pôster deste tabuleiro pode ter no máximo { $most } folhas de largura
}
sheet-failed = não foi possível criar a imagem: { $cause }

## Length and design

odds-never-ends = Este jogo pode nunca acabar, porque os jogadores podem mandar uns aos outros de volta para sempre. Desative a captura ou tire uma troca.
odds-too-long = Este jogo é longo demais para medir e pode nunca acabar. Tente menos cobras ou regras mais simples.
odds-too-much-work = Este jogo é longo ou grande demais para medir rápido. Tente menos casas, menos dados ou regras mais simples.
odds-unknown = Não dá para calcular as chances a partir daqui.
odds-crowded = Não cabem tantas cobras, escadas e casas especiais. Use menos delas, ou mais casas.
odds-no-length = Um jogo não pode ter essa duração. Peça uma duração comum, como 10 minutos.
odds-cannot-shorten = { $minutes ->
    [one] Não foi encontrado um tabuleiro tão curto para estes jogadores e regras. Tente { $minutes } minuto, ou menos jogadores.
   *[other] Não foi encontrado um tabuleiro tão curto para estes jogadores e regras. Tente { $minutes } minutos, ou menos jogadores.
}
odds-cannot-lengthen = { $minutes ->
    [one] Não foi encontrado um tabuleiro tão longo para estes jogadores e regras. Tente { $minutes } minuto, ou mais casas.
   *[other] Não foi encontrado um tabuleiro tão longo para estes jogadores e regras. Tente { $minutes } minutos, ou mais casas.
}

## Terminal

term-sentence = { $sentence }.
term-warning = aviso: { $text }
term-error = erro: { $text }
term-computer-name = { $number ->
    [1] Computador
   *[other] Computador { $number }
}

## Terminal: actions

term-roll = jogar
    .help = Jogar os dados
term-throw = sua jogada
    .help = Digite os números que você tirou
term-pick = escolher
    .help = Digite o número do dado com que quer andar
term-answer = responder
    .help = Escolha ou digite sua resposta
term-right = certo
    .help = Marcar uma resposta falada como certa
term-wrong = errado
    .help = Marcar uma resposta falada como errada
term-pass = passar
    .help = Não responder, o que conta como erro
term-overrule = corrigir
    .help = Inverter a avaliação da última resposta
term-undo = desfazer
    .help = Desfazer sua última jogada e tudo o que veio depois
term-redo = refazer
    .help = Repetir uma jogada desfeita
term-end = encerrar
    .help = Encerrar agora; vence quem estiver mais à frente
term-rematch = revanche
    .help = Jogar outra partida com as mesmas pessoas
term-yes = sim
    .help = Aceitar desfazer
term-no = não
    .help = Encerrar o pedido para desfazer
term-start = começar
    .help = Começar o jogo
term-add-computer = novo computador
    .help = Dar um lugar a um computador
term-stand-in = computador
    .help = Dar seu lugar ao computador, ou retomá-lo
term-move-on = seguir
    .help = Deixar o computador jogar por quem está na vez
term-forward = avançar
    .help = Mostrar a próxima jogada
term-back = voltar
    .help = Voltar uma jogada
term-first = início
    .help = Ir para o início
term-last = fim
    .help = Ir para o fim
term-run = reproduzir
    .help = Reproduzir ou pausar
term-pause = pausar
term-take-back = retomar
term-join-rematch = entrar
term-hint = dica
term-show = mostrar
term-missed = erros
term-more = mais
term-history = histórico
term-board = tabuleiro
term-rules = regras
term-question = pergunta
term-results = resultados
term-help = ajuda
term-quit = sair
term-skip = pular
term-back-to-game = voltar ao jogo
term-choose = selecionar
term-change = mudar
term-play = iniciar
term-go-on = próximo

## Terminal: keys

term-key-space = Espaço
term-key-enter = Enter
term-key-home = Home
term-key-end = End
term-key-down = Baixo
term-key-arrows = Setas
term-key-any = Qualquer tecla

## Terminal: how a game stands

term-is-on = { $name } está na casa { $cell }.
term-is-on-with = { $name } está na casa { $cell }, com { $held }.
term-held = { $thing }
term-owes-turn = { $name } vai ficar uma rodada sem jogar.
term-next-up = Vez de { $name }.
term-wins-after = { $rolls ->
    [one] { $name } venceu após { $shown } jogada.
   *[other] { $name } venceu após { $shown } jogadas.
}
term-takes-place = { $place }º lugar: { $name }.
term-cell-says = Na casa { $cell }: { $label }
term-undone = Desfeito: { $roll }
term-redone = Refeito: { $roll }
term-overruled = Corrigido: { $roll }
term-no-undo = Não há nada para desfazer.
term-no-redo = Não há nada para refazer.
term-no-rolls = Ninguém jogou ainda.
term-new-game = Novo jogo. Boa sorte!
term-ended = O jogo foi encerrado, e a colocação segue a posição no tabuleiro.
term-goes-on = O jogo continua.

## Terminal: picks and questions

term-no-hint = Não há dado para escolher agora.
term-hint-saves = { $turns ->
    [one] Escolha o { $face }: em média, poupa { $turns } rodada.
   *[other] Escolha o { $face }: em média, poupa { $turns } rodadas.
}
term-hint-close = Escolha o { $face }, mas quase não faz diferença.
term-question-for = Pergunta para { $name }
term-question-line = Pergunta para { $name }: { $question }
term-ask-aloud = Alguém faz uma pergunta em voz alta.
term-answer-is = A resposta é { $answers }.
term-was-right = Certo!
term-was-wrong = Errado.
term-was-right-answer = Certo! A resposta é { $answers }.
term-was-wrong-answer = Errado. A resposta é { $answers }.
term-type-or-judge = Digite a resposta, ou avalie uma falada com a seta direita ou esquerda.
term-judge = Responda em voz alta. Depois aperte “y” se acertou, ou “n” se errou.
term-say-answer = Responda em voz alta para o anfitrião avaliar, ou passe.
term-score = { $asked ->
    [one] { $name } acertou { $right } de { $asked } pergunta.
   *[other] { $name } acertou { $right } de { $asked } perguntas.
}
term-missed-line = Para revisar: { $question } ({ $answers })
term-missed-open = Para revisar: { $question }

## Terminal: plain lines

term-enter-rolls = Aperte Enter para jogar.
term-type-faces = Digite os números que você tirar.
term-commands = Comandos: { $commands }.
term-roll-plain = { $name }, você está na casa { $cell }. É sua vez.
term-your-roll = Sua vez de jogar.
term-throw-plain = { $name }, você está na casa { $cell }. Quanto tirou?
term-pick-plain = { $name }, na casa { $cell }, tira { $faces }. Escolha um dado: digite { $choices }.
term-lands-on = { $name } tira { $faces } e cai na casa { $cell }.
term-type-answer = Digite sua resposta, ou “passar”.
term-type-choice = Digite { $marks }, ou “passar”.
term-judge-plain = Responda em voz alta. Depois digite “certo” ou “errado”.
term-judge-or-show = Para avaliar uma resposta falada, digite “certo” ou “errado”. Para ver a resposta, digite “mostrar”.
term-quote-answer = Se sua resposta for um destes comandos, coloque-a entre "aspas".
term-over-plain = O jogo acabou. Aperte Enter para sair, ou digite “desfazer”.
term-over-serving = O jogo acabou. Aperte Enter para parar o servidor, ou digite “revanche”.
term-type-numbers = { $count ->
    [one] Digite { $count } número de 1 a { $most }.
   *[other] Digite { $count } números de 1 a { $most }.
}
term-type-pick = Digite { $choices }.
term-type-more = Digite “mais” e depois um destes números.
term-question-waits = Falta responder à pergunta.
term-not-a-command = { $typed } não é um comando. Aperte Enter para jogar.
term-not-commands = a entrada não contém comandos; use um por linha, e digite “ajuda” para vê-los
term-not-now = Não dá para fazer isso agora.
term-not-your-turn = Não é a sua vez.
term-nothing-to-show = Não há nada para mostrar agora.
term-cells = { $cells ->
    [one] { $cells } casa.
   *[other] { $cells } casas.
}

## Terminal: full screen

term-too-small = O snl precisa de { $needed }, e esta janela tem { $size }. Aumente-a ou use --plain.
term-your-turn = { $name }, é sua vez
term-is-next = Vez de { $name }
term-rolling = { $name } joga
term-picking = { $name } escolhe um dado
term-pick-headline = { $name }, qual dado? Digite o número:
term-throw-headline = { $name }, quanto você tirou?
term-wins = { $name } venceu!
term-no-such-face = Um dado vai de 1 a { $most }. Digite a jogada de novo.
term-replay-at = Replay: jogada { $roll } de { $rolls }
term-start-cell = Início
term-goal = FIM
term-scroll-board = as setas rolam a tela
term-scroll-panel = ↑ e ↓ mostram mais
term-recent-rolls = Últimas jogadas
term-stays-on = fica na { $cell }
term-back-to = volta à { $cell }
term-misses-turn = perde a vez
term-to-win = chance { $chance }
term-how-to-play = Como jogar
term-rules-title = Regras
term-keys-title = Teclas
term-jump-signs = { $up } marca uma escada até a 38, e { $down } uma cobra até a 6.
term-chance-bars = A barra sob cada nome mostra a chance de vencer.
term-skip-help = Pular a animação
term-scroll-help = Percorrer um tabuleiro grande
term-quit-help = Sair do jogo
term-failed = Não deu certo
term-warning-title = Atenção
term-more-title = Mais opções
term-end-title = Encerrar o jogo agora?
term-end-asks = A colocação vai depender de quanto cada jogador avançou.
term-leave-title = Parar o servidor?
term-leave-asks = Este programa é o servidor, então o jogo vai parar para todos. Ele fica salvo, e snl resume o traz de volta.
term-game-over = Fim de jogo
term-place = { $place }º
term-on-cell = casa { $cell }
term-ladders = escadas
term-snakes = cobras
term-thrown = saíram
term-expected = esperado
term-face-column = { $face }

## Terminal: start screen

term-title = C O B R A S   E   E S C A D A S
term-continue = Continuar o último jogo
term-play-new = Começar um novo jogo
    .help = Aperte Enter para jogar, ou desça para mudar algo antes.
term-host = Criar um jogo on-line
    .help = Os outros entram pelo celular ou computador. Valem o tabuleiro e as regras abaixo.
term-join = Entrar em um jogo on-line
    .help = Você precisa do link do anfitrião.
term-earlier = Abrir um jogo anterior
    .help = Continue um jogo recente, ou veja como ele terminou.
term-people = Pessoas
    .help = Quantas pessoas dividem este teclado.
term-name = Nome
    .help = Digite um nome.
term-computers = Computadores
    .help = Adversários que jogam sozinhos.
term-level = Como escolhem
    .help = Computadores perfeitos escolhem o melhor dado. Os fáceis, ao acaso.
term-level-perfect = Com perfeição
term-level-easy = Ao acaso
term-board-row = Tabuleiro
    .help = O tabuleiro em que se joga.
term-open-file = Abrir arquivo de tabuleiro
    .help = Aperte Enter para abrir o arquivo ou a pasta.
term-dice = Dados
    .help = Quantos dados você joga.
term-new-board = Um tabuleiro novo
    .help = Feito agora, para você. Espaço cria outro.
term-new-board-title = Um Tabuleiro Novo
term-option-about = { $option }: { $value }. { $help }.
term-your-name = Seu nome
    .help = Os outros jogadores vão vê-lo.
term-server = Servidor
    .help = Deixe vazio para este computador ser o servidor de quem está na mesma rede.
term-link = Link do jogo
    .help = Digite ou cole.
term-file-name = Arquivo
    .help = Digite o nome, ou desça para escolher na lista.
term-about-game = { $board }: { $summary }
term-about-online = On-line: { $summary }
term-no-earlier-game = Ainda não há jogos anteriores.
term-one-moment = Um momento, por favor.

## Terminal: saved games

term-not-saved = Não salvo
term-not-saving = este jogo não está sendo salvo: { $cause }
term-saved = Salvo. Para continuar: { $command }
term-torn = o último registro de { $file } está incompleto e foi descartado
term-no-saved-game = ainda não há jogo salvo; comece um com `snl play` ou informe um arquivo
term-earlier-unfinished = O último jogo acabou. Um anterior, não: { $command }
term-played-online = este jogo foi on-line; continue com `snl join` ou assista com `snl replay`
term-report-online = as perguntas de um jogo on-line ficam no servidor, onde o anfitrião pode baixar o relatório
term-no-folder = não foi possível criar { $folder }: { $cause }
term-unreadable = não foi possível ler { $file }: { $cause }

## Terminal: online

term-ask-name = Seu nome:
term-needs-name = para jogar é preciso um nome; adicione --name NOME ou --watch
term-seated = Você joga como { $name }.
term-welcome-back = Olá de novo, { $name }.
term-you-host = Você conduz o jogo e não joga.
term-you-watch = Você está assistindo.
term-begun-so-watching = O jogo já começou, então você está assistindo.
term-full-so-watching = Não há mais lugares, então você está assistindo.
term-key-unsaved = Se sair, você perde seu lugar, pois a chave dele não foi salva: { $cause }
term-invite-others = Os outros entram abrindo este link no navegador, ou com snl join.
term-invite-here = Só este computador pode abrir este link.
term-link-others = Os outros entram em { $link }
term-link-here = Só este computador pode abrir o link: { $link }
term-nobody-yet = Ninguém ainda
term-online-as = On-line como { $name }
term-hosting = Anfitrião
term-watching = Assistindo
term-catching-up = Atualizando
term-reconnecting = Reconectando
term-disconnected = Sem conexão
term-cannot-go-on = O jogo não pode continuar aqui
term-connection-lost = A conexão caiu. Reconectando.
term-connected-again = A conexão voltou.
term-refused = Não deu certo: { $cause }.
term-away = ausente
term-left = saiu
term-has-stand-in = substituto
term-seat-kept = Seu lugar fica guardado. Para voltar: { $command }
term-server-stopped = O servidor parou, e o jogo ficou salvo. Para continuar: snl resume
term-dice-pass = Os dados foram conferidos e aprovados
term-dice-fail = OS DADOS NÃO PASSARAM NA CONFERÊNCIA
term-dice-failed = os dados não passaram na conferência: { $cause }
term-dice-unchecked = Não foi possível conferir os dados: { $cause }.
term-other-record = o registro do servidor não é o desta partida
term-not-a-link = informe o link inteiro de um jogo, como http://192.168.1.5:8080/g/7kq2m
term-not-a-server = informe o endereço de um servidor sem caminho, como https://snl.example.org
term-no-certificate = não foi possível ler um certificado de { $file }; informe um arquivo PEM
term-unreachable = não foi possível acessar { $server }: { $cause }; confira o link e se o servidor está rodando
term-untrusted = não foi possível acessar { $server }: { $cause }; se o servidor tem autoridade própria, informe o certificado dela com --ca
term-not-snl = { $server } não respondeu como o snl ({ $status }); confira o link
term-older-server = o servidor tem um snl mais antigo; jogue no navegador ou peça para atualizá-lo
term-newer-server = o servidor enviou algo que este snl não lê; instale um snl mais novo
term-unplayable = este snl não consegue rodar o jogo do servidor
term-unruly-event = o evento { $number } do servidor quebra as regras; instale o mesmo snl que ele usa
term-server-forgot = o servidor esqueceu parte deste jogo; entre de novo

## Writing a file

file-exists = “{ $file }” já existe; escolha outro nome ou adicione --force para substituí-lo
file-is-a-folder = “{ $file }” é uma pasta; informe o nome de um arquivo
file-in-use = outro snl está usando “{ $file }”; feche-o primeiro
file-no-space = não foi possível gravar “{ $file }”: { $cause }; libere espaço e tente de novo
file-no-folder = não foi possível gravar “{ $file }”: { $cause }; crie a pasta primeiro
file-not-written = não foi possível gravar “{ $file }”: { $cause }; escolha um local onde você possa gravar

## Opening a saved game

file-not-opened = não foi possível abrir “{ $file }”: { $why }
file-not-a-game = não é um jogo salvo, ou a primeira linha está danificada; informe um arquivo salvo pelo snl
file-game-newer = o formato é da versão { $version }, e este snl lê até a { $most }; instale um snl mais novo
file-game-damaged = a linha { $line } está danificada: { $why }; restaure uma cópia ou corte o arquivo antes dessa linha
file-game-long-line = é longa demais
file-game-no-record = não é uma jogada nem uma ação de desfazer ou refazer
file-game-goes-to = pelas regras, o jogador { $seat } vai para a casa { $cell }
file-game-waits = pelas regras, o jogador { $seat } deve escolher um dado ou responder a uma pergunta
file-game-no-undo = não há jogada para desfazer
file-game-no-redo = não há jogada para refazer

## A board in words

file-cells-of-a-kind = { $count } { $kind ->
    [ladder] { $count ->
        [one] escada
       *[other] escadas
    }
    [snake] { $count ->
        [one] cobra
       *[other] cobras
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
        [one] casa
       *[other] casas
    } “{ $title }”
}: { $cells }.
file-on-cell = { $cell }
file-from-to = de { $cell } a { $end }
file-steps-back = { $cell } (volta { $steps })
file-steps-forward = { $cell } (avança { $steps })
file-labels = { $count ->
    [one] { $count } texto: { $labels }.
   *[other] { $count } textos: { $labels }.
}
file-label-on = “{ $text }” na casa { $cell }
file-questions = { $count ->
    [one] { $count } pergunta.
   *[other] { $count } perguntas.
}

## snl check and snl boards

file-untitled = Tabuleiro sem título
file-heading = { $title }: { $cells } casas.
file-heading-assumed = { $title }: { $cells } casas, já que o tamanho não foi informado.
file-size-assumed = O tamanho não foi informado, então o tabuleiro tem { $cells } casas.
file-playable = Dá para jogar: um peão pode chegar ao fim a partir de qualquer casa que alcance.
file-question-open = { $number }. { $text }
file-question-typed = { $number }. { $text } (certo: { $answers })
file-question-choice = { $number }. { $text } (certo: { $answers }; errado: { $wrong })
file-answer-separator = { " / " }
file-wrote = Arquivo “{ $file }” salvo.
file-no-format = não dá para saber o formato de “{ $file }”; termine o nome com .toml, .json ou .csv
file-not-read = não foi possível ler “{ $file }”: { $cause }; confira o nome
file-board-not-read = não foi possível ler “{ $file }”: { $cause }; informe um arquivo de tabuleiro ou um destes: { $boards }
file-hidden-by-built-in = { $name } é o tabuleiro pronto; para o arquivo, escreva ./{ $name }
file-designed = Nenhum tabuleiro foi informado, então é criado um desse tamanho, como em `snl play` com --seed { $seed }.
file-error = erro
file-help = ajuda
file-boards = Nome
    .cells = Casas
    .snakes = Cobras
    .ladders = Escadas
    .power-ups = Itens

## Problems in a file

file-problem = { $cause }; { $fix }
file-problem-in = { $file }: { $cause }; { $fix }
file-problem-in-line = { $file }, linha { $line }: { $cause }; { $fix }
file-problem-pasted = linha { $line }: { $cause }; { $fix }
file-more-problems = e outros
file-give-whole-number = informe um número inteiro
file-give-dice = escreva 1d6 para um dado de seis faces, ou 2d6 para dois
file-give-weights = informe um número para cada face
file-give-skill = informe uma chance como 0.75
file-give-rules = informe uma tabela de regras, como finish = "bounce"
file-give-one-of = informe { $values }
file-give-older-version = este snl lê até a versão { $most }, então instale um mais novo

## Any file

file-too-large = o arquivo tem mais de { $most } MiB
    .fix = confira se é o arquivo certo, ou remova o que não precisa
file-unpacked = a planilha passa de { $most } MiB ao ser descompactada
    .fix = copie as células necessárias para uma nova
file-too-many-sheets = a planilha tem abas demais
    .fix = deixe no máximo { $most }
file-not-text = o arquivo não é texto nem uma planilha que possa ser aberta
    .fix = salve-o como .xlsx, .ods ou CSV, sem senha
file-other-format = { $format } não é um formato que o snl lê
    .fix = copie o conteúdo para uma planilha ou um arquivo de texto
file-syntax = isto não é { $format } válido: { $cause }
    .fix = corrija a sintaxe do arquivo
file-too-deep = há mais de { $most } níveis de aninhamento
    .fix = deixe só o tabuleiro neste arquivo
file-open-quote = há aspas que continuam abertas nas linhas seguintes
    .fix = feche-as ou remova-as
file-lost-letters = algumas letras daqui se perderam quando o arquivo foi salvo
    .fix = digite-as de novo e salve o arquivo como UTF-8

## A board

file-no-board = o arquivo está vazio ou não tem um tabuleiro
    .fix = liste saltos como "ladder 3 to 22", um por linha
file-too-many-lines = o arquivo tem mais de { $most } linhas
    .fix = nenhum tabuleiro precisa de tantas, então confira se é o arquivo certo
file-not-understood = não foi possível entender “{ $text }”
    .fix = escreva como "3 to 22", "7, miss a turn" ou "9, go back 3", ou comece a linha com # se ela não faz parte do tabuleiro
file-became-date = “{ $text }” é uma data, que a planilha pode ter criado a partir de um salto como 3-22
    .fix = coloque as duas pontas em duas colunas, ou escreva "3 to 22"
file-maybe-comment = “{ $text }” pode ser um salto ou um comentário
    .fix = remova o primeiro sinal ou, se for um comentário, comece com # e um espaço
file-unknown-kind = o snl não tem um tipo de casa chamado “{ $kind }”
    .fix = use um que exista, remova estas casas ou coloque-as em "Labels" se forem só palavras
file-wrong-shape = os números de “{ $kind }” na casa { $cell } não servem para esse tipo
    .fix = informe as duas pontas de uma cobra ou escada, a casa e os passos de uma seta (move), e só a casa para o resto
file-snake-or-ladder = isto pode ser uma cobra ou uma escada
    .fix = adicione uma coluna chamada type, com snake ou ladder em cada linha
file-move-or-jump = isto pode ser um salto de { $cell } a { $number }, ou um avanço de { $number } a partir da casa { $cell }
    .fix = chame a lista de "jumps", ou adicione "version = 2" se forem passos
file-label-or-action = “{ $text }” pode ser um texto ou o que a casa faz
    .fix = chame esta coluna de "action" ou, se ela tem textos, adicione uma coluna vazia chamada "type"
file-jump-or-size = “{ $text }” pode ser um salto, ou indicar o tamanho ou as quantidades do que vem depois
    .fix = escreva "ladder" ou "snake" antes de um salto, ou informe o tamanho assim: "cells: { $cells }"
file-lone-number = o { $number } está sozinho, mas a quantidade de saltos abaixo é { $listed }
    .fix = corrija a quantidade ou, se for metade de um salto, adicione a outra ponta
file-lone-size = o { $cells } sozinho é lido como o tamanho
    .fix = escreva "cells:" antes para tirar este aviso
file-count-disagrees = “{ $text }” conta { $count }, mas o tabuleiro lista { $listed }
    .fix = informe as casas de cada um, ou corrija a quantidade
file-bare-cell = a casa { $cell } aparece sem nada
    .fix = diga o que ela tem ou aonde leva, ou remova-a
file-unknown-key = a chave “{ $key }” não foi entendida e pode mudar o jogo
    .fix = use a chave própria do snl, como cells, dice, snakes ou ladders, ou remova-a
file-ignored-key = a chave “{ $key }” é ignorada
    .fix = remova-a para tirar este aviso
file-misspelt = não foi possível entender “{ $key }”
    .fix = você quis dizer { $known }?
file-not-a-rule = “{ $key }” não é uma regra
    .fix = as regras são { $rules }
file-above-rules = “{ $key }” não é uma regra
    .fix = coloque essa chave antes das regras
file-question-key = não foi possível entender “{ $key }” em uma pergunta
    .fix = informe o texto da pergunta e as listas de respostas certas e erradas como text, answers e wrong
file-unknown-header = as colunas “{ $text }” não foram entendidas
    .fix = chame-as de from e to ou, se for um título, comece com #
file-unknown-column = os números em “{ $column }” não foram entendidos
    .fix = chame as pontas de um salto de from e to, ponha o tamanho em uma linha própria e remova o resto
file-ignored-column = o que está em “{ $column }” é ignorado
    .fix = remova-o para tirar este aviso
file-ignored-line = a linha “{ $text }” é ignorada
    .fix = comece-a com # para tirar este aviso
file-no-such-board = não há tabuleiro pronto chamado “{ $name }”
    .fix = informe um como classic, ou use a chave "name" para um título
file-nothing-to-remove = nenhum tabuleiro incluído tem algo para remover em “{ $cell }”
    .fix = informe a casa onde começa, depois de uma linha como board = "classic"
file-not-one-value = { $key } não pode ser uma lista nem uma tabela
    .fix = informe um só valor
file-bad-value = { $key } não pode ser “{ $text }”
    .fix = { $fix }
file-given-twice = { $key } aparece duas vezes, com outro valor na linha { $line }
    .fix = remova um
file-rows-alone = o número de fileiras, { $rows }, não basta para saber o tamanho do tabuleiro
    .fix = informe cells, ou então rows e columns
file-rows-disagree = o tamanho { $cells } não é { $rows } fileiras vezes { $columns } colunas
    .fix = informe cells, ou então rows e columns
file-size-is-side = um tabuleiro de { $side } casas não tem a casa { $highest }, então { $side } pode ser a medida do lado
    .fix = se for, informe { $cells } como tamanho
file-maybe-size = “{ $text }” pode significar que o tabuleiro tem { $cells } casas
    .fix = informe o tamanho, como "cells: { $cells }" ou "cells: 100"

## Labels

file-no-labels = o arquivo não tem textos para as casas
    .fix = escreva um por linha, a partir da casa 1
file-bad-label = “{ $text }” não é um só texto para uma casa
    .fix = escreva um texto por linha, ou o número da casa e depois o texto
file-two-labels = a casa { $cell } tem dois textos
    .fix = remova um
file-too-many-labels = há mais textos do que casas no maior tabuleiro
    .fix = deixe no máximo { $most }

## Questions that stop a file

file-no-questions = o arquivo não tem nenhuma pergunta que sirva para jogar
    .fix = escreva uma por linha, com uma tabulação antes de cada resposta
file-too-many-questions = o arquivo tem perguntas demais
    .fix = deixe no máximo { $most }
file-questions-in-board = este tipo de arquivo contém um tabuleiro inteiro
    .fix = use-o como tabuleiro, ou coloque as perguntas em uma planilha ou um arquivo de texto
file-needs-header = não está claro o que há em cada coluna
    .fix = adicione uma primeira linha que chame cada coluna de Question, Answer ou Wrong
file-question-column = não está claro o que há na coluna “{ $column }”
    .fix = chame uma coluna de Question e as outras de Answer ou Wrong, ou remova-a
file-no-key-column = nada indica qual alternativa é a certa
    .fix = adicione uma coluna chamada Correct answer, ou chame as colunas de Answer e Wrong
file-extra-field = “{ $question }” tem mais colunas que o cabeçalho
    .fix = ponha entre aspas duplas o texto que tem vírgula, ou dê nome às outras colunas
file-no-such-choice = “{ $key }” não é nenhuma das alternativas de “{ $question }”
    .fix = informe a letra, o número ou o texto de uma delas
file-two-keys = em “{ $question }”, o gabarito “{ $key }” pode ser a resposta “{ $one }” ou a resposta “{ $other }”
    .fix = indique a alternativa certa pela letra, como B
file-braces = “{ $question }” não tem um único par de chaves em volta das respostas
    .fix = feche-as e deixe uma linha em branco entre as perguntas, mas nenhuma dentro delas

## Questions left out

file-no-text = uma pergunta sem texto ficou de fora
    .fix = escreva a pergunta ou remova as respostas
file-long-question = “{ $question }” ficou de fora, pois é longa demais
    .fix = não passe de { $text } caracteres, nem de { $answers } respostas de { $answer } caracteres
file-no-right-answer = “{ $question }” ficou de fora, pois nenhuma resposta está marcada como certa
    .fix = marque uma
file-right-and-wrong = “{ $question }” ficou de fora, pois “{ $answer }” é certa e errada ao mesmo tempo
    .fix = remova uma das duas
file-spoilt-cell = “{ $question }” ficou de fora, pois a planilha parece ter transformado uma célula em “{ $text }”
    .fix = formate a célula como texto e digite de novo, com outras palavras se for preciso
file-matching = “{ $question }” ficou de fora, pois perguntas de associação não servem para jogar
    .fix = faça uma pergunta para cada par
file-range = “{ $question }” ficou de fora, pois a resposta é um intervalo de números
    .fix = informe um só número ou uma lista de alternativas
file-several-at-once = “{ $question }” ficou de fora, pois é preciso escolher várias respostas juntas
    .fix = faça uma resposta bastar
file-wildcard = “{ $question }” ficou de fora, pois o * da resposta vale por qualquer texto
    .fix = liste cada resposta certa
file-picture = “{ $question }” ficou de fora, pois precisa de uma imagem ou de um som
    .fix = pergunte só com palavras
file-description = “{ $question }” ficou de fora, pois é uma descrição e não uma pergunta
    .fix = termine com um par de chaves para virar pergunta
file-unplayable = “{ $question }” ficou de fora, pois o tipo “{ $kind }” não serve para jogar
    .fix = dê a ela uma resposta ou uma lista de alternativas
file-title-left-out = “{ $text }” ficou de fora, pois parece um título
    .fix = se for uma pergunta, termine com um ponto de interrogação
file-column-left-out = a coluna “{ $column }” ficou de fora
    .fix = chame-a de Answer ou Wrong se ela tem respostas
file-sheet-left-out = esta aba ficou de fora, pois não tem cabeçalho como as outras
    .fix = se ela tem perguntas, adicione uma primeira linha com Question e Answer

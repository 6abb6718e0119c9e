button-garden = Jogar um jardim
button-levels = Níveis
button-yesterday = Ontem
button-race-again = Outra corrida
private-board-closed = Esse tabuleiro fechou. `/trail` e `/daily` abrem um novo.
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · treino
daily-forgiven = Você faltou ontem, mas sua sequência continua. Um dia em cada sete é de folga.
daily-post-heading =
    📅 **{ $title }**
    O mesmo mapa para todo mundo, e uma só tentativa.
daily-post-be-first = Ninguém chegou em casa ainda. Saia na frente!
daily-post-home = Já estão em casa:
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }: { $names }
daily-post-more = …e mais { $count }
daily-post-streak =
    🔥 Há { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } sempre tem alguém daqui chegando em casa.
daily-post-yesterday =
    Ontem { $count ->
        [one] { $count } chegou
       *[other] { $count } chegaram
    } em casa. Melhor resultado, com { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }: { $names }.
trail-not-reached = Você ainda não chegou a esse nível. Vença o nível { $level } primeiro.
trail-hint-cost = Com dica, esta tentativa vale no máximo duas estrelas.
trail-levels = {"**"}A trilha** · ⭐ { $stars } de { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } de { $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = Escolha um nível, de { $first } a { $last }
trail-level-choice = Nível { $level } · { $chapter } { $stars }
race-title = Corrida · { $map }
race-open =
    🏁 **{ $title }**
    Aperte Jogar para ver o mapa. Você tem uma tentativa. Vence quem usar menos jogadas e, no empate, quem levar menos tempo.
race-ends = A corrida acaba { $when }.
race-playing = 🐇 { $count } a caminho
race-place =
    { $place } { $name } · { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } em { $time }
race-won = 🏆 { $name } venceu, com esta rota:
race-nobody = O tempo acabou, e ninguém chegou em casa. O mapa era este.
race-your-try = Você tem uma tentativa. A corrida acaba { $when }.
race-your-place = Você levou { $time } e está na posição { $place } de { $count }.
race-one-try = Na corrida, cada pessoa tem uma tentativa, sem dicas.
race-is-full = Esta corrida lotou: { $most } já jogaram. `/race` começa outra.
race-is-over = Essa corrida acabou. `/race` começa outra.

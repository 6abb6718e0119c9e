## Empty seats

name-computer = CPU
name-forgotten = Alguém

## Buttons

button-more = Mais
button-route = Digitar rota
button-undo = Desfazer
button-try-again = Tentar de novo
button-harder = Mais difícil
button-hint = Dica
button-resign = Desistir
button-offer-draw = Propor empate
button-accept-draw = Aceitar empate
button-next-game = Próxima partida
button-everybody-plays = Todos jogam
button-everybody-plays-on = Todos jogam ✓

## Titles


## Deadlines

duration-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
duration-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
duration-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}

## A challenge

challenge-not-yours = Este desafio é para outra pessoa.

## A lobby

lobby-opener-only = Só { $opener }, que abriu a sala, pode fazer isso.
lobby-too-few = Precisa de { $least ->
    [2] duas
   *[other] { $least }
} pessoas para jogar. Espere alguém entrar.

## News on a board

notice-resigned = { $name } desistiu.
notice-timed-out = { $name } ficou sem tempo.
notice-back = { $name } voltou.
draw-offered = { $name } propõe empate.
rematch-wanted = { $name } quer revanche.

## Series

series-ready = { $name } já espera a próxima partida.
score-of = { $name } { $wins }
score-series = Melhor de { $games }: { $wins }.
score-after-a-win = { $score } { $name } venceu a última.

## An end with no winner

because-idle = o tempo acabou
because-stopped = foi encerrada pela moderação
because-stopped-by = foi encerrada por { $name }

## Refusals

nothing-due = Nenhum prazo venceu ainda.
hint-not-in-this-game = Este jogo não tem dicas.
rematch-opponent-left = O outro lado saiu.
review-none = Este jogo não tem análise.

button-challenge-a-friend = Chamar para um desafio
challenge-whom = Contra quem você quer jogar?
heading-with = { $heading } · { $rule }
button-stand-in = Substituir
button-join-next = Entrar na próxima partida
notice-stands-in = { $name } substitui uma pessoa ausente.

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
button-describe = Em palavras
button-offer-draw = Propor empate
button-accept-draw = Aceitar empate
button-next-game = Próxima partida
button-everybody-plays = Todos jogam
button-everybody-plays-on = Todos jogam ✓
button-remove = Remover

## Titles

daily-title = Coelho do dia #{ $number }
title-computer = { $level ->
    [easy] CPU fácil
   *[normal] CPU normal
    [perfect] CPU perfeita
}
title-hinted = com dica, não conta
title-chosen-seed = semente fixa, não conta
title-practice = treino, não conta

## Deadlines

deadline-challenge = Expira
deadline-lobby = Fecha
deadline-idle = Se parar, acaba
deadline-team = Jogo por quem demorar
deadline-move = O tempo acaba
deadline-offer = A oferta expira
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

challenge = { $name } te desafiou! Primeira vez? Use `/help`.
challenge-is-yours = Só quem você desafiou pode aceitar. Recusar retira o seu desafio.
challenge-not-yours = Este desafio é para outra pessoa.
challenge-unanswered = A partida não começou: o desafio ainda espera resposta.

## A lobby

lobby-places = Vagas ocupadas: { $taken } de { $most }.
lobby-common = Rebate pelos dois: { $name }
lobby-everybody-plays = Todos jogam: o time se reveza.
lobby-looking = { $opener } busca jogadores. Aperte Entrar!
lobby-ready = { $opener } aperta Começar; após um minuto, qualquer pessoa da sala.
lobby-not-in = Você não está nesta sala. Aperte Entrar para jogar.
lobby-already-in = Você já está nesta sala.
lobby-already-gone = Essa pessoa não está mais na sala.
lobby-full = A sala está cheia: o jogo tem { $most } vagas.
lobby-has-company = A CPU só joga um contra um, e você tem companhia.
lobby-opener-only = Só { $opener }, que abriu a sala, pode fazer isso.
lobby-openers-minute = { $opener } começa a partida. Quando a sala completar um minuto, você também pode.
lobby-too-few = Precisa de { $least ->
    [2] duas
   *[other] { $least }
} pessoas para jogar. Espere alguém entrar.
lobby-common-has-no-side = Você é curinga: rebate pelos dois times.
lobby-nobody-to-change-with = Ainda não tem com quem trocar.
lobby-still-open = A partida não começou: a sala ainda está aberta.

## News on a board

notice-resigned = { $name } desistiu.
notice-timed-out = { $name } ficou sem tempo.
notice-picked-for = O tempo acabou para { $names }.
notice-back = { $name } voltou.
away = Cubro a ausência de { $names }.
away-many = Cubro a ausência de { $count ->
    [one] { $count } pessoa
   *[other] { $count } pessoas
}.
draw-offered = { $name } propõe empate.
rematch-wanted = { $name } quer revanche.

## Series

series-of = Melhor de { $games }.
series-ready = { $name } já espera a próxima partida.
series-won = 🏅 { $name } levou a série!
score-of = { $name } { $wins }
score = Placar: { $wins }.
score-series = Melhor de { $games }: { $wins }.
score-after-a-win = { $score } { $name } venceu a última.
score-after-a-draw = { $score } A última deu empate.

## An end with no winner

no-game-declined = Sem partida: o desafio foi recusado.
no-game-withdrawn = Sem partida: o convite foi retirado.
no-game-redealt = Sem partida: um novo mapa foi gerado.
no-game = Sem partida: { $why }.
no-result = Sem resultado: { $why }.
because-idle = o tempo acabou
because-stopped = foi encerrada pela moderação
because-stopped-by = foi encerrada por { $name }
because-replaced = ficou parada, e outra tomou o lugar
because-unreachable = não deu para mostrar o tabuleiro
because-unplayed = acabou antes de os dois lados jogarem
because-too-long = chegou ao limite de jogadas

## Refusals

nothing-due = Nenhum prazo venceu ainda.
not-playing = Você não está nesta partida. `/help` mostra como começar a sua.
already-begun = Esta partida já começou.
button-of-an-earlier-move = Esse botão era de uma jogada anterior. O tabuleiro já mudou.
you-are-away = Você está ausente, então jogo por você. Aperte Voltei no tabuleiro.
already-away = Você já está ausente. Aperte Voltei para jogar de novo.
already-out = Você já está fora desta partida.
not-away = Você não está ausente.
away-too-often = Você se ausentou vezes demais, então jogo por você até o fim.
draw-not-here = Nesta partida não dá para combinar empate.
draw-already-offered = Você já propôs empate. A proposta vale até o outro lado jogar.
too-late-to-redeal = Só dá para trocar de mapa antes da primeira jogada. Use `/resign` para desistir deste.
nothing-to-undo = Não tem mais jogada para desfazer.
no-second-try = Esta partida não tem segunda tentativa.
hint-not-on-the-daily = O mapa do dia não tem dicas: a chance é igual para todo mundo.
hint-not-against-people = Não tem dica contra uma pessoa. Para treinar, jogue contra a CPU.
hint-not-in-this-game = Este jogo não tem dicas.
daily-no-resigning = Não dá para desistir do mapa do dia. Ele espera por você até a meia-noite UTC.
daily-played = Você já jogou o mapa de hoje. Sai outro à meia-noite UTC.
over-offers-another = Esta partida já acabou. Dá para começar outra pelo tabuleiro.
rematch-opponent-left = O outro lado saiu.
rematch-already-asked = Você já pediu outra partida. Ela começa quando o outro lado topar.
review-erased = As jogadas dessa partida foram apagadas quando alguém me pediu para esquecer seus dados.
review-unfinished = Só dá para analisar partidas terminadas, e nunca o mapa do dia.
review-none = Este jogo não tem análise.

button-harder-computer = Dificultar
button-easier = Facilitar
button-challenge-a-friend = Chamar para um desafio
challenge-whom = Contra quem você quer jogar?
challenge-from-my-dm = Ninguém mais vê esta DM. Desafie alguém em um servidor em comum ou na sua DM com a pessoa.
heading-with = { $heading } · { $rule }
button-stand-in = Substituir
button-join-next = Entrar na próxima partida
notice-stands-in = { $name } substitui uma pessoa ausente.
latecomers-waiting = Esperando a próxima partida: { $count }.
latecomer-is-playing = Você já está nesta partida, e estará na próxima.
latecomer-nobody-away = Ninguém está ausente agora. Você pode entrar na próxima partida.

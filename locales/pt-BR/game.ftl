# Model-translated from locales/en.
# Brazilian Portuguese, with "você". Glossary:
# board: tabuleiro · game: partida (a kind of game: jogo) · move: jogada · draw: empate
# lobby: sala · challenge: desafio · resign: desistir · hint: dica · review: análise · computer: CPU
# thread: tópico · DM: DM · look: visual · record: histórico · rating: rating
# streak: sequência (in the ASCII columns of /stats: seguidas)
# leaderboard, rankings: ranking · season: temporada
# tournament match: duelo · bracket: chave · seed in a tournament: cabeça de chave · walkover: W.O.
# Chopsticks: Jogo dos dedos · hand: mão · hit: bater · split: dividir · dead: morta
# rollover: com volta · cutoff: com corte
# Hand cricket: Hand cricket · run: ponto · wicket: vida · ball: bola · over: rodada
# super over: super-rodada · innings: entrada · toss: sorteio · bat: rebater · bowl: lançar
# target: meta · side: time · the common: curinga
# Rabbit: Coelho · Mr. Bunny: Seu Coelho · carrot: cenoura · hole: toca · par: par · route: rota
# seed of a map: semente · pick: pegar · drop: soltar
# Directions are compass points, which fit three buttons to a row with no abbreviation.
# The plural form `one` takes in 0, so an amount that can be 0 has a variant [0].

verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } e { $last }
list-or = { $rest } ou { $last }
game-over = Esta partida já acabou.

## Buttons

control-accept = Aceitar
control-decline = Recusar
control-join = Entrar
control-leave = Sair
control-start = Começar
control-change-sides = Trocar de time
control-play-computer = Contra a CPU
control-back = Voltei
control-rematch = Revanche
control-new-map = Novo mapa
control-review = Análise
control-share = Compartilhar

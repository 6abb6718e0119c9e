## Small print under a finished board

result-ratings = Ratings: { $changes }
rating-new = { $rating } (novo)
result-over-daily-limit = Só as primeiras { $games } partidas do dia entre vocês mudam o rating.
result-head-to-head = Total de vitórias entre vocês: { $first } { $won }, { $second } { $lost }{ $drawn ->
    [0] {""}
    [one] , e { $drawn } empate
   *[other] , e { $drawn } empates
}

## `/stats`

stats-title = { $place ->
   *[server] Estatísticas de { $name } neste servidor
    [dm] Estatísticas de { $name } nas DMs
}
stats-game = { $against ->
   *[people] { $game } contra pessoas
    [computer] { $game } contra a CPU
}
stats-score = venceu { $won }, perdeu { $lost }, empatou { $drawn }
stats-streak = sequência de vitórias: { $now } (recorde: { $best })
stats-rating = rating: { $rating }
stats-level-beaten = { $level ->
    [easy] já venceu no nível fácil
   *[normal] já venceu no nível normal
    [perfect] já venceu no nível perfeito
}
stats-level-held = { $level ->
    [easy] já empatou no nível fácil
   *[normal] já empatou no nível normal
    [perfect] já empatou no nível perfeito
}
stats-figure = { $label }: { $value }
stats-head-to-head = Contra a turma
stats-rival = Contra { $name }: { $score }
stats-daily = 📅 Sequência no mapa do dia: { $days } (recorde: { $best })
stats-trail = 🐾 Trilha: { $won } de { $levels } níveis resolvidos, ⭐ { $stars }
stats-titles = 🏆 Títulos: { $titles }
stats-none = Nenhuma partida ainda. Termine uma, e ela aparece aqui!
stats-only-your-own = Na DM, só posso mostrar as suas estatísticas. Peça num servidor que vocês tenham em comum.
button-post = Postar aqui

## `/leaderboard`

table-ratings = Ratings de { $game }
leaderboard-row = { $place } { $name } · { $figure } · { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
leaderboard-empty = Ninguém ainda. Saia na frente!
leaderboard-legend = Jogue pelo menos uma vez a cada 30 dias para continuar na lista.
leaderboard-season = Assim terminou a temporada { $season }.
leaderboard-in-a-dm = Só os servidores têm ranking. Use `/stats` para ver como você está indo nas DMs.
leaderboard-unknown = Não tenho nenhum ranking chamado { $name }.
page-of = Página { $page } de { $pages }

## `/settings`

settings =
    ## Configurações
    Já funciono bem assim, então mude só o que quiser. Se mudar o tempo, ele só vale para as novas partidas. Vocês estão na temporada { $season }.
    Para me limitar a alguns canais, escolha quais em Config. do servidor > Integrações > Recess.
settings-unranked = Fora dos rankings: { $names }
settings-need-permission = Você precisa da permissão Gerenciar servidor para mudar minhas configurações.
settings-time = Tempo por jogada: { $wait }
settings-time-default = Tempo por jogada: { $wait } (padrão)
settings-language = Idioma: { $language }
settings-language-default = Idioma: o de quem começa a partida
settings-daily-channel = Canal do mapa do dia
settings-daily-failed = ⚠️ Não consigo postar o mapa do dia no canal dele. Me dê as permissões Ver canal e Enviar mensagens lá.
settings-daily-gone = ⚠️ O canal do mapa do dia foi excluído. Escolha outro para as postagens voltarem.
settings-daily-refused = ⚠️ Não consigo postar o mapa do dia no canal dele: { $why }.
settings-daily-paused = Pausei as postagens diárias, porque ninguém joga aqui há uma semana. Elas voltam assim que alguém jogar.
settings-rankings = Escolha uma pessoa para ocultar dos rankings deste servidor, ou para mostrar de novo. As partidas dela continuam contando para quem joga contra ela.
settings-house-rules =
    ## Regras da casa
    Valem para as novas partidas daqui, a não ser que quem começar uma escolha outras.
button-pins = Fixar: { $state ->
   *[on] sim
    [off] não
}
button-pings = Menções: { $state ->
   *[on] sim
    [off] não
}
# The third of a row, with no room for "Regras da casa".
button-house-rules = Regras
button-new-season = Nova temporada
button-rankings = Ocultar alguém
button-end-season = Encerrar temporada
season-are-you-sure = Quer encerrar a temporada { $season }? Vou postar aqui os rankings finais, e o rating de todo mundo vai recomeçar. Não dá para desfazer.
season-already-ended = Essa temporada já acabou.
season-ended = 🏁 A temporada { $season } acabou, e os ratings recomeçam! Para rever como foi, use `/leaderboard` com a opção `season`.

table-daily-name = Mapa do dia
table-week = Esta semana
table-last-week = Semana passada
table-week-title = Semanas do mapa do dia
leaderboard-daily-row = { $place } { $name } · { $score }
leaderboard-week-legend = Igualar o mínimo na primeira tentativa vale 7 pontos, e cada tentativa a mais tira um. Qualquer outra vitória vale 1. Contam seus cinco melhores dias, de segunda a domingo.

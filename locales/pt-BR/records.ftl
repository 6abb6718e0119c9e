## Under a finished board

result-ratings = Ratings: { $changes }
result-over-daily-limit = Entre as mesmas pessoas, só as primeiras { $games } partidas do dia valem rating.
result-head-to-head = Confrontos: { $first } { $won }–{ $lost } { $second }{ $drawn ->
    [0] {""}
    [one] , { $drawn } empate
   *[other] , { $drawn } empates
}

## /stats

stats-title = { $name } · { $place ->
   *[server] neste servidor
    [dm] nas DMs
}
stats-people = PvP
stats-computer = CPU
stats-played = partidas
stats-score = V-D-E
stats-streak = seguidas/max
stats-rating = rating
stats-head-to-head = CONFRONTOS
stats-daily = Mapa do dia: sequência { $days }, recorde { $best }
stats-titles = 🏆 Títulos: { $titles }
stats-none = Nenhuma partida contou ainda.
stats-only-your-own = Na DM, só mostro o seu histórico. Peça em um servidor em comum.
provisional = ? indica rating provisório.
button-post = Postar aqui

## /leaderboard

table-ratings = { $game } · ratings
table-daily = { $title } · jogadas
table-daily-name = Mapa do dia
leaderboard-empty = Ninguém ainda.
leaderboard-legend = A última coluna é o total de partidas. Só aparece quem jogou nos últimos 30 dias.
leaderboard-season = Assim terminou a temporada { $season }.
leaderboard-in-a-dm = Os rankings são dos servidores. `/stats` mostra seu histórico nas DMs.
leaderboard-unknown = Não tenho a tabela { $name }.
page-of = Página { $page } de { $pages }

## /settings

settings =
    ## Configurações
    Não precisa mudar nada aqui. Se mudar o tempo, ele vale para as novas partidas. Esta é a temporada { $season }.
    Para limitar o Recess a alguns canais, escolha-os em Config. do servidor > Integrações > Recess.
settings-unranked = Fora do ranking: { $names }
settings-need-permission = As configurações exigem a permissão Gerenciar servidor.
settings-time = Por jogada: { $wait }
settings-time-default = Por jogada: { $wait } (padrão)
settings-language = Idioma: { $language }
settings-language-default = Idioma: o de quem abre a partida
settings-daily-channel = Canal do mapa do dia
settings-daily-failed = ⚠️ Não consigo postar nesse canal. Libere Ver canal e Enviar mensagens para mim lá e escolha o canal de novo.
settings-rankings = Escolha um membro para tirar do ranking deste servidor, ou para colocar de volta. As partidas dessa pessoa continuam valendo para os oponentes.
button-pins = Fixar: { $state ->
   *[on] sim
    [off] não
}
button-pings = Menções: { $state ->
   *[on] sim
    [off] não
}
button-new-season = Nova temporada
button-rankings = Ranking
button-end-season = Encerrar temporada
season-are-you-sure = Isso encerra a temporada { $season }: posto aqui as tabelas finais, e o rating de todo mundo recomeça. Não dá para desfazer.
season-already-ended = Essa temporada já acabou.
season-ended = 🏁 A temporada { $season } acabou, e os ratings recomeçam. As tabelas dela ficam em `/leaderboard`, na opção `season`.

settings-daily-gone = ⚠️ O canal do mapa do dia foi excluído. Escolha outro para as postagens voltarem.
settings-daily-refused = ⚠️ Não consigo postar o mapa do dia no canal dele: { $why }.
stats-trail = Trilha: { $won } de { $levels } níveis vencidos, ⭐ { $stars }
settings-daily-paused = As postagens diárias estão em pausa, porque ninguém joga aqui há uma semana. Elas voltam quando alguém jogar.

stats-level-beaten = { $game }: venceu a { $level }
stats-level-held = { $game }: empatou com a { $level }
button-house-rules = Regras
settings-house-rules =
    ## Regras da casa
    Valem para as novas partidas daqui, a não ser que quem começar uma escolha outras.

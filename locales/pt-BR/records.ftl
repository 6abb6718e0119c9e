## Under a finished board

result-ratings = Ratings: { $changes }

## /stats

stats-titles = 🏆 Títulos: { $titles }
button-post = Postar aqui

## /leaderboard

page-of = Página { $page } de { $pages }

## /settings

settings-time = Por jogada: { $wait }
settings-time-default = Por jogada: { $wait } (padrão)
settings-language = Idioma: { $language }
button-pins = Fixar: { $state ->
   *[on] sim
    [off] não
}
button-pings = Menções: { $state ->
   *[on] sim
    [off] não
}
button-new-season = Nova temporada
button-end-season = Encerrar temporada
season-already-ended = Essa temporada já acabou.


button-house-rules = Regras
settings-house-rules =
    ## Regras da casa
    Valem para as novas partidas daqui, a não ser que quem começar uma escolha outras.

## Under a finished board

result-ratings = Ratings: { $changes }

## /stats

stats-titles = 🏆 Títulos: { $titles }
button-post = Publicar aquí

## /leaderboard

page-of = Página { $page } de { $pages }

## /settings

settings-time = Por jugada: { $wait }
settings-time-default = Por jugada: { $wait } (por defecto)
settings-language = Idioma: { $language }
button-pins = Fijar: { $state ->
   *[on] sí
    [off] no
}
button-pings = Menciones: { $state ->
   *[on] sí
    [off] no
}
button-new-season = Nueva temporada
button-end-season = Cerrar temporada
season-already-ended = Esa temporada ya terminó.


button-house-rules = Reglas
settings-house-rules =
    ## Reglas de la casa
    Las partidas nuevas de aquí las usan, salvo que quien empiece una elija otras.

## Under a finished board

result-ratings = Ratings: { $changes }
result-over-daily-limit = Entre las mismas personas, solo las primeras { $games } partidas del día cuentan para el rating.
result-head-to-head = Cara a cara: { $first } { $won }–{ $lost } { $second }{ $drawn ->
    [0] {""}
    [one] , { $drawn } empate
   *[other] , { $drawn } empates
}

## /stats

stats-title = { $name } · { $place ->
   *[server] en este servidor
    [dm] en MD
}
stats-people = PvP
stats-computer = CPU
stats-played = partidas
stats-score = G-P-E
stats-streak = racha/mejor
stats-rating = rating
stats-head-to-head = CARA A CARA
stats-daily = Mapa diario: racha { $days }, mejor racha { $best }
stats-titles = 🏆 Títulos: { $titles }
stats-none = Aún no hay partidas que cuenten.
stats-only-your-own = En un MD solo muestro tu historial. Pregunta en un servidor en común.
provisional = ? indica un rating provisional.
button-post = Publicar aquí

## /leaderboard

table-ratings = { $game } · ratings
table-daily = { $title } · jugadas
table-daily-name = Mapa diario
leaderboard-empty = Nadie todavía.
leaderboard-legend = Última columna: partidas jugadas. Solo sale quien jugó en los últimos 30 días.
leaderboard-season = Así terminó la temporada { $season }.
leaderboard-in-a-dm = Las clasificaciones son de los servidores. `/stats` muestra tu historial en MD.
leaderboard-unknown = No tengo la tabla { $name }.
page-of = Página { $page } de { $pages }

## /settings

settings =
    ## Ajustes
    No hace falta cambiar nada. Si cambias el tiempo, vale para las partidas nuevas. Esta es la temporada { $season }.
    Para limitar Recess a ciertos canales, elígelos en Ajustes del servidor > Integraciones > Recess.
settings-unranked = Fuera de la clasificación: { $names }
settings-need-permission = Los ajustes requieren el permiso Gestionar servidor.
settings-time = Por jugada: { $wait }
settings-time-default = Por jugada: { $wait } (por defecto)
settings-language = Idioma: { $language }
settings-language-default = Idioma: el de quien abre la partida
settings-daily-channel = Canal del mapa diario
settings-daily-failed = ⚠️ No puedo publicar en ese canal. Dame ahí los permisos Ver canal y Enviar mensajes, y vuelve a elegirlo.
settings-rankings = Elige a un miembro para que salga de la clasificación de este servidor, o para que vuelva. Sus partidas siguen contando para sus rivales.
button-pins = Fijar: { $state ->
   *[on] sí
    [off] no
}
button-pings = Menciones: { $state ->
   *[on] sí
    [off] no
}
button-new-season = Nueva temporada
button-rankings = Clasificación
button-end-season = Cerrar temporada
season-are-you-sure = Esto cierra la temporada { $season }: publico aquí sus tablas finales y todos los ratings se reinician. No se puede deshacer.
season-already-ended = Esa temporada ya terminó.
season-ended = 🏁 Terminó la temporada { $season } y los ratings se reinician. Sus tablas siguen en `/leaderboard`, con la opción `season`.

settings-daily-gone = ⚠️ Se eliminó el canal del mapa diario. Elige otro para que vuelvan las publicaciones.
settings-daily-refused = ⚠️ No puedo publicar el mapa diario en su canal: { $why }.
stats-trail = Sendero: { $won } de { $levels } niveles ganados, ⭐ { $stars }
settings-daily-paused = Las publicaciones diarias están en pausa porque nadie ha jugado aquí en una semana. Volverán cuando alguien juegue.

stats-level-beaten = { $game }: victoria contra la { $level }
stats-level-held = { $game }: empate con la { $level }
button-house-rules = Reglas
settings-house-rules =
    ## Reglas de la casa
    Las partidas nuevas de aquí las usan, salvo que quien empiece una elija otras.

## Small print under a finished board

result-ratings = Puntuación: { $changes }
# "Nueva" would seem to describe the player.
rating-new = { $rating } (provisional)
result-over-daily-limit = Entre las mismas personas, solo las primeras { $games } partidas del día cambian la puntuación.
result-head-to-head = Victorias cara a cara: { $first } { $won }, { $second } { $lost }{ $drawn ->
    [0] {""}
    [one] , y { $drawn } empate
   *[other] , y { $drawn } empates
}

## `/stats`

stats-title = { $place ->
   *[server] Estadísticas de { $name } en este servidor
    [dm] Estadísticas de { $name } en los MD
}
stats-game = { $against ->
   *[people] { $game } contra personas
    [computer] { $game } contra la CPU
}
stats-score = ganó { $won }, perdió { $lost }, empató { $drawn }
stats-streak = racha de victorias: { $now } (récord: { $best })
stats-rating = puntuación: { $rating }
stats-level-beaten = { $level ->
    [easy] le ganó en nivel fácil
   *[normal] le ganó en nivel normal
    [perfect] le ganó en nivel perfecto
}
stats-level-held = { $level ->
    [easy] empató en nivel fácil
   *[normal] empató en nivel normal
    [perfect] empató en nivel perfecto
}
stats-figure = { $label }: { $value }
stats-head-to-head = Contra amigos
# Without "Contra", the verbs of stats-score would seem to be the rival's.
stats-rival = Contra { $name }: { $score }
stats-daily = 📅 Racha del puzle del día: { $days } (récord: { $best })
stats-trail = 🐾 Sendero: { $won } de { $levels } niveles resueltos, ⭐ { $stars }
stats-titles = 🏆 Títulos: { $titles }
stats-none = Aún no hay partidas. ¡Termina una y aparecerá aquí!
stats-only-your-own = En un MD solo puedo mostrar tus estadísticas. Pregunta en un servidor donde también esté esa persona.
button-post = Publicar aquí

## `/leaderboard`

table-ratings = Puntuación en { $game }
leaderboard-row = { $place } { $name } · { $figure } · { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
leaderboard-empty = Aún no hay nadie. ¡Estrena la lista!
leaderboard-legend = Juega al menos una vez cada 30 días para seguir en la lista.
leaderboard-season = Así terminó la temporada { $season }.
leaderboard-in-a-dm = Solo hay clasificaciones en los servidores. Usa `/stats` para ver cómo te va en los MD.
leaderboard-unknown = No tengo ninguna clasificación llamada { $name }.
page-of = Página { $page } de { $pages }

## `/settings`

settings =
    ## Ajustes
    Funciono bien tal como estoy, así que cambia solo lo que quieras. Si cambias el tiempo, solo vale para las partidas nuevas. Esta es la temporada { $season }.
    Para limitarme a ciertos canales, elígelos en Ajustes del servidor > Integraciones > Recess.
settings-unranked = Sin mostrar en las clasificaciones: { $names }
settings-need-permission = Para cambiar mis ajustes necesitas el permiso Gestionar servidor.
settings-time = Por jugada: { $wait }
settings-time-default = Por jugada: { $wait } (por defecto)
settings-language = Idioma: { $language }
settings-language-default = Idioma: el de quien abre la partida
settings-daily-channel = Canal del puzle del día
settings-daily-failed = ⚠️ No puedo publicar el puzle del día en su canal. Dame ahí los permisos Ver canal y Enviar mensajes.
settings-daily-gone = ⚠️ Se eliminó el canal del puzle del día. Elige otro para que vuelva a publicarlo.
settings-daily-refused = ⚠️ No puedo publicar el puzle del día en su canal: { $why }.
settings-daily-paused = Dejé de publicar el puzle del día porque hace una semana que nadie juega aquí. Volverá en cuanto alguien juegue.
settings-rankings = Elige a una persona para ocultarla en las clasificaciones de este servidor, o para mostrarla de nuevo. Sus partidas siguen contando para sus rivales.
settings-house-rules =
    ## Variantes
    Las partidas nuevas de aquí usan estas reglas, salvo que quien abra una elija otras.
button-pins = Fijar: { $state ->
   *[on] sí
    [off] no
}
button-pings = Avisos: { $state ->
   *[on] sí
    [off] no
}
button-house-rules = Variantes
button-new-season = Nueva temporada
button-rankings = Ocultar jugador
button-end-season = Cerrar temporada
season-are-you-sure = ¿Quieres cerrar la temporada { $season }? Publicaré aquí sus clasificaciones finales y se reiniciarán todas las puntuaciones. No se puede deshacer.
season-already-ended = Esa temporada ya terminó.
season-ended = 🏁 ¡Terminó la temporada { $season } y las puntuaciones se reinician! Para ver cómo quedó, usa `/leaderboard` con la opción `season`.

table-daily-name = Puzle del día
table-week = Esta semana
table-last-week = Semana pasada
table-week-title = Semanas de puzles
leaderboard-daily-row = { $place } { $name } · { $score }
leaderboard-week-legend = El mínimo al primer intento da 7 puntos, y cada intento más resta uno. Cualquier otra victoria da 1. Cuentan tus cinco mejores días, de lunes a domingo.

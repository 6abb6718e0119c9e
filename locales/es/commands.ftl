command-race = Compite con todos en un mismo mapa del conejo: gana quien use menos jugadas
command-games = Mira tus partidas y cuáles te están esperando
command-move = Escribe una jugada en la partida de este canal
command-board = Vuelve a poner el tablero al final del chat
command-resign = Ríndete, sal de una sala o retira tu reto
command-stop = Detén la partida de este canal para que no cuente (requiere Gestionar mensajes)
command-hint = Pide la mejor jugada, si juegas en solitario o contra la CPU
command-tournament = Organiza una eliminatoria, o una arena donde nadie deja de jugar
command-stats = Mira tus estadísticas en este servidor, o las de otra persona
command-leaderboard = Mira quién va ganando en este servidor
command-look = Elige letras, emojis o palabras para tus tableros
command-settings = Configura Recess para este servidor
command-forget = Borra todo lo que sé de ti
command-help = Aprende a jugar

option-opponent = A quién retas. Déjalo vacío para que se una cualquiera
option-opponent-or-computer = A quién retas. Elígeme para jugar contra la CPU, o déjalo vacío para que se una cualquiera
option-level = Juega contra la CPU en este nivel (por defecto, normal)
option-best-of = Juega una serie: ¿al mejor de cuántas partidas?
option-seed = Un número cualquiera. Con el mismo número sale el mismo mapa
option-move = Tu jugada
option-member = De quién son las estadísticas (por defecto, las tuyas)
option-table = Qué clasificación mostrar (por defecto, los primeros puestos de cada una)
option-season = El número de una temporada pasada
option-look = Letras, emojis, o palabras para un lector de pantalla
option-help = La página que quieres leer
option-tournament-game = El juego del torneo
option-format = Una eliminatoria (por defecto), o una arena donde nadie deja de jugar
option-arena-minutes = Cuántos minutos dura la arena (por defecto, 30)
option-time = Tiempo por jugada. Con una hora o más, la partida tiene su propio hilo
option-race-difficulty = Fácil, normal (por defecto) o difícil
option-race-minutes = Cuántos minutos dura la carrera (por defecto, 5; un día entero son 1440)

choice-level = { $level ->
    [easy] fácil
   *[normal] normal
    [perfect] perfecto
}
choice-look = { $look ->
   *[letters] letras
    [emoji] emojis
    [words] palabras
}
choice-format = { $format ->
   *[knockout] eliminatoria
    [arena] arena
}

command-daily = Juega el puzle del día: es igual para todos, con seis intentos para lograr el mínimo
command-trail = Sigue un sendero de 64 puzles del conejo, en un tablero que solo ves tú
option-day = El día en que empieza. También hace falta la hora
choice-day =
    { $day ->
        [today] Hoy
        [monday] Lunes
        [tuesday] Martes
        [wednesday] Miércoles
        [thursday] Jueves
        [friday] Viernes
        [saturday] Sábado
       *[sunday] Domingo
    }
option-at = La hora de inicio automático, como 20:00 u 8pm
option-zone = La zona horaria de esa hora. Escribe una ciudad
option-weekly = Repetir cada semana. Requiere Gestionar eventos o Gestionar servidor
option-trail-level = Un nivel alcanzado, o el primero de un capítulo (por defecto, el primero sin resolver)
option-race-map = Un jardín con setos y hielo (por defecto), un huerto o un patio
option-race-draw = Dibuja tú el mapa

command-daily = El mapa del conejo de hoy: igual para todos y con un solo intento
command-move = Escribe una jugada en la partida de este canal
command-board = Baja el tablero al final del chat
command-resign = Ríndete, sal de la sala o retira tu reto
command-stop = Detén la partida de este canal sin resultado (requiere Gestionar mensajes)
command-hint = La mejor jugada y por qué, en solitario o contra la CPU
command-tournament = Abre un torneo eliminatorio de 3 a 64 jugadores
command-stats = El historial de un miembro en este servidor
command-leaderboard = Los ratings, las tablas y el mapa diario de hoy en este servidor
command-look = Elige cómo se dibujan tus tableros
command-settings = Configura Recess para este servidor
command-forget = Borra todo lo que tengo guardado sobre ti
command-help = Cómo se juega

option-opponent = A quién retar; déjalo vacío para abrir una sala
option-opponent-or-computer = A quién retar. Elígeme para jugar contra la CPU, o déjalo vacío para abrir una sala
option-level = El nivel de la CPU (por defecto, normal)
option-best-of = Juega una serie: ¿al mejor de cuántas partidas?
option-seed = La misma semilla con las mismas opciones da el mismo mapa
option-move = Tu jugada
option-member = De quién es el historial (por defecto, el tuyo)
option-table = Qué tabla mostrar (por defecto, los primeros puestos de cada una)
option-season = El número de una temporada pasada
option-look = Letras, emojis o palabras para un lector de pantalla
option-help = La página que quieres leer
option-tournament-game = El juego del torneo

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

command-trail = Recorre un sendero de 48 puzles del conejo, en un tablero que solo ves tú
option-trail-level = Un nivel al que ya llegaste (por defecto, el primero que no has ganado)
command-race = Una carrera para todos en un mapa del conejo: gana quien use menos jugadas
option-race-map = Un jardín con setos y hielo (por defecto) o un patio abierto
option-race-difficulty = Fácil, normal (por defecto) o difícil
option-race-minutes = Cuántos minutos dura la carrera (por defecto, 5; un día entero son 1440)

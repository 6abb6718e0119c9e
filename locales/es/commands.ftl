command-move = Escribe una jugada en la partida de este canal
command-settings = Configura Recess para este servidor

option-best-of = Juega una serie: ¿al mejor de cuántas partidas?
option-move = Tu jugada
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

# Model-translated from locales/en.
# One text for Spain and Latin America, with "tú". Glossary:
# board: tablero · game: partida (a kind of game: juego) · move: jugada · draw: empate
# lobby: sala · challenge: reto · resign: rendirse · hint: pista · review: análisis · computer: CPU
# thread: hilo · DM: MD · look: estilo · record: historial · rating: rating · streak: racha
# leaderboard, rankings: clasificación · season: temporada
# tournament match: duelo · bracket: cuadro · seed in a tournament: cabeza de serie
# Chopsticks: Palillos · hand: mano · hit: golpear · split: repartir · dead: muerta
# rollover: con vuelta · cutoff: con tope
# Hand cricket: Cricket de mano · run: carrera · wicket: vida · ball: bola · over: tanda
# super over: supertanda · innings: entrada · toss: sorteo · bat: batear · bowl: lanzar
# target: meta · side: equipo · the common: comodín
# Rabbit: Conejo · Mr. Bunny: Don Conejo · carrot: zanahoria · hole: hoyo · par: par · route: ruta
# seed of a map: semilla · pick: tomar · drop: soltar
# Directions are compass points, which fit three buttons to a row with no abbreviation.

verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } y { $last }
list-or = { $rest } o { $last }
game-over = Esta partida ya terminó.

## Buttons

control-accept = Aceptar
control-decline = Rechazar
control-join = Unirse
control-leave = Salir
control-start = Empezar
control-change-sides = Cambiar equipo
control-play-computer = Contra la CPU
control-back = Ya volví
control-rematch = Revancha
control-new-map = Otro mapa
control-review = Análisis
control-share = Compartir

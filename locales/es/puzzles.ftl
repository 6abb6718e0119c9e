## Buttons

button-levels = Niveles
# It stands beside "Puzle de hoy", so it can't begin with "Puzle".
button-yesterday = Jugar el de ayer
button-race-again = Otra carrera
private-board-closed =
    Ese tablero se cerró.
    Usa `/trail` o `/daily` para abrir otro.

## The daily map

title-and-map = { $title } · { $map }
daily-as-practice = { $title } · práctica
daily-forgiven = Ayer faltaste, ¡pero tu racha sigue viva! Puedes faltar un día por semana.
daily-post-be-first = Nadie lo ha resuelto aún. ¡Estrena la lista!
daily-post-home = Resuelto por:
list-more = …y { $count } más
daily-post-streak = 🔥 ¡Este servidor lo ha resuelto { $days } días seguidos!

## The trail

trail-not-reached = Aún no has llegado a ese nivel. Primero resuelve el nivel { $level }.
trail-hint-cost = Con una pista, este intento da dos estrellas como máximo.
trail-levels = {"**"}El sendero** · ⭐ { $stars } de { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } de { $most }
trail-choose = Elige un nivel, del { $first } al { $last }
trail-level-choice = Nivel { $level } · { $chapter } { $stars }

## Races

race-title = Carrera · { $map }
race-open =
    🏁 **{ $title }**
    Pulsa Jugar para ver el mapa. Tienes un intento. Gana quien use menos jugadas, y el tiempo desempata.
race-ends = La carrera termina { $when }.
race-playing = 🐇 { $count } aún jugando
race-place = { $place } { $name } · { $moves } jugadas en { $time }
race-won = 🏆 ¡Gana { $name }! Así lo hizo:
race-your-try = Tienes un intento. La carrera termina { $when }.
race-your-place = Tardaste { $time }. Vas en el puesto { $place } de { $count }.
race-one-try = En una carrera todos tienen un solo intento, sin pistas.
race-is-full =
    Lo siento, esta carrera está llena. Caben { $most } personas.
    Usa `/race` para empezar otra.
race-is-over =
    Esa carrera ya terminó.
    Usa `/race` para empezar otra.

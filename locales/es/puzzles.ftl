button-garden = Jugar un jardín
button-levels = Niveles
button-yesterday = Ayer
button-race-again = Otra carrera
private-board-closed = Ese tablero se cerró. `/trail` y `/daily` abren uno nuevo.
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · práctica
daily-forgiven = Ayer faltaste, pero tu racha sigue viva. Tienes un día libre de cada siete.
daily-post-heading =
    📅 **{ $title }**
    El mismo mapa para todos, y un solo intento.
daily-post-be-first = Nadie ha llegado a casa todavía. ¡Llega antes que nadie!
daily-post-home = Ya están en casa:
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }: { $names }
daily-post-more = …y { $count } más
daily-post-streak =
    🔥 Aquí siempre llega alguien a casa desde hace { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
daily-post-yesterday =
    Ayer { $count ->
        [one] llegó
       *[other] llegaron
    } { $count } a casa. Lo mejor, con { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }: { $names }.
trail-not-reached = Aún no llegas a ese nivel. Primero gana el nivel { $level }.
trail-hint-cost = Con una pista, este intento da dos estrellas como máximo.
trail-levels = {"**"}El sendero** · ⭐ { $stars } de { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } de { $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = Elige un nivel, del { $first } al { $last }
trail-level-choice = Nivel { $level } · { $chapter } { $stars }
race-title = Carrera · { $map }
race-open =
    🏁 **{ $title }**
    Toca Jugar para ver el mapa. Tienes un intento. Gana quien use menos jugadas y, si hay empate, quien tarde menos.
race-ends = La carrera acaba { $when }.
race-playing = 🐇 { $count } en camino
race-place =
    { $place } { $name } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } en { $time }
race-won = 🏆 Gana { $name }, con esta ruta:
race-nobody = Se acabó el tiempo y nadie llegó a casa. Este era el mapa.
race-your-try = Tienes un intento. La carrera acaba { $when }.
race-your-place = Tardaste { $time } y vas en el puesto { $place } de { $count }.
race-one-try = En una carrera todos tienen un solo intento, sin pistas.
race-is-full = Esta carrera está llena: ya jugaron { $most }. `/race` empieza otra.
race-is-over = Esa carrera ya terminó. `/race` empieza otra.

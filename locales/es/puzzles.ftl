button-levels = Niveles
button-race-again = Otra carrera
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · práctica
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }: { $names }
daily-post-more = …y { $count } más
trail-hint-cost = Con una pista, este intento da dos estrellas como máximo.
trail-levels = {"**"}El sendero** · ⭐ { $stars } de { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } de { $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = Elige un nivel, del { $first } al { $last }
trail-level-choice = Nivel { $level } · { $chapter } { $stars }
race-title = Carrera · { $map }
race-ends = La carrera acaba { $when }.
race-place =
    { $place } { $name } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } en { $time }
race-your-try = Tienes un intento. La carrera acaba { $when }.

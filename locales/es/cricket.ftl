cricket-title = Cricket de mano
cricket-pitch = Elige números y anota carreras hasta que adivinen el tuyo
cricket-option-overs = Cuántas tandas de seis tiros tiene cada lado (por defecto, sin límite)
cricket-option-wickets = Cuántas vidas tiene quien batea (por defecto, 1)
cricket-figure-runs = carreras
cricket-figure-best-score = mejor marca
cricket-figure-average = carreras por vida
cricket-figure-strike-rate = carreras cada 100 tiros
cricket-figure-wickets = vidas quitadas
cricket-table-runs = Carreras en cricket
cricket-table-wickets = Vidas quitadas en cricket
cricket-help =
    {""}**🏏 Cricket de mano**
    ¡Es un juego de adivinar! Una persona batea y la otra lanza. En cada tiro, las dos eligen en secreto un número del 1 al 6.
    🏃 **Números distintos:** quien batea suma tantas carreras como indica su número.
    💥 **El mismo número:** quien batea pierde una vida y queda fuera.
    Luego se cambia, y **gana quien anote más carreras.** `14/1` significa 14 carreras y 1 vida perdida.
    Pueden jugar hasta 23 personas, en dos equipos.
    -# Para escribir una jugada, usa `/move` con lo que dice su botón.

## The heading

cricket-heading-super-over = Cricket de mano · tanda extra { $number }
cricket-wickets-each = { $wickets ->
    [one] { $wickets } vida por persona
   *[other] { $wickets } vidas por persona
}
cricket-overs = { $overs ->
    [one] { $overs } tanda ({ $balls } tiros)
   *[other] { $overs } tandas ({ $balls } tiros)
}
cricket-everybody-plays = juegan todos

## Amounts. No verb can agree with them in another message, so they follow "hay" or a preposition, or are objects.

cricket-runs = { $runs ->
    [one] { $runs } carrera
   *[other] { $runs } carreras
}
cricket-balls = { $balls ->
    [one] { $balls } tiro
   *[other] { $balls } tiros
}
cricket-wickets = { $wickets ->
    [one] { $wickets } vida
   *[other] { $wickets } vidas
}
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } y { $balls } tiro
   *[other] { $wickets } y { $balls } tiros
}

## The scorecard

cricket-legend = `6(2)` son 6 carreras en 2 tiros. `1-9` es que quitó 1 vida y le anotaron 9 carreras. `*` batea, `>` lanza y `+` batea para los dos equipos.
cricket-runs-scored = Carreras anotadas: { $players }.
cricket-wickets-taken = Vidas quitadas: { $players }.
cricket-score = { $side }: anotó { $runs } en { $balls } y perdió { $wickets }.
cricket-super-over = Tanda extra { $number }:
cricket-over = Los últimos tiros: { $balls }.
cricket-over-wicket = vida perdida
cricket-shown = { $one } eligió el { $first }; { $other }, el { $second }.

## Buttons and suggestions

cricket-button-call = { $parity ->
    [odd] Impar
   *[even] Par
}
cricket-button-choose = { $role ->
    [bat] Batear
   *[bowl] Lanzar
}
cricket-meaning-call = { $parity ->
    [odd] Pedir impar
   *[even] Pedir par
}
cricket-meaning-choose = { $role ->
    [bat] Batear primero
   *[bowl] Lanzar primero
}
cricket-meaning-show = Elegir el { $number }

## The toss

cricket-to-call = { $who ->
    [you] Primero, un sorteo para ver quién batea. ¿Pides par o impar?
   *[other] Primero, un sorteo para ver quién batea. { $name }, ¿pides par o impar?
}
cricket-called = { $who ->
    [you] { $parity ->
        [odd] Pediste impar.
       *[even] Pediste par.
    }
   *[other] { $parity ->
        [odd] { $name } pidió impar.
       *[even] { $name } pidió par.
    }
}
cricket-tossing = { $parity ->
    [odd] { $one }, { $other }: cada cual elige un número. Si la suma es impar, { $one } gana el sorteo.
   *[even] { $one }, { $other }: cada cual elige un número. Si la suma es par, { $one } gana el sorteo.
}
cricket-tossing-alone = { $parity ->
    [odd] Elige un número. Si la suma es impar, ganas el sorteo.
   *[even] Elige un número. Si la suma es par, ganas el sorteo.
}
cricket-toss-total = { $parity ->
    [odd] { $sum }, que es impar.
   *[even] { $sum }, que es par.
}
cricket-toss-won = { $who ->
    [you] { $total } ¡Ganas el sorteo!
   *[other] { $total } ¡{ $name } gana el sorteo!
}
cricket-to-choose = { $who ->
    [you] ¿Quieres empezar bateando (anotas carreras) o lanzando (quitas vidas)?
   *[other] { $name }, ¿quieres empezar bateando (anotas carreras) o lanzando (quitas vidas)?
}

## A ball

cricket-ball-wicket = ¡Mismo número! { $batter } pierde una vida ante { $bowler }, pero sigue bateando.
cricket-ball-bowled = ¡FUERA! { $bowler } adivinó el número de { $batter }.
cricket-ball-caught = ¡FUERA! Mismo número: { $bowler } elimina a { $batter }.
cricket-ball-fence = ¡SEIS! { $batter } manda la pelota más allá del patio.
cricket-ball-roof = ¡SEIS! { $batter } manda la pelota al tejado.
cricket-ball-drive = ¡CUATRO! { $batter } manda la pelota lejos de { $bowler }.
cricket-ball-gap = ¡CUATRO! ¡Qué batazo, { $batter }!
cricket-ball-single = { $batter } anota 1 carrera.
cricket-ball-worked = { $runs ->
    [one] { $batter } anota { $runs } carrera.
   *[other] { $batter } anota { $runs } carreras.
}
cricket-ball-run = { $runs ->
    [one] { $batter } vuela y anota { $runs } carrera.
   *[other] { $batter } vuela y anota { $runs } carreras.
}
cricket-ball-zero = ¡{ $batter } eligió el 0 y le roba el { $runs } a { $bowler }!
cricket-retires = { $batter } ya jugó sus tiros, y quizá vuelva a batear al final.

## How the match stands

cricket-team = Equipo { $captain }
cricket-how-to-score = Quien batea suma su número en carreras, o pierde una vida si quien lanza elige el mismo. Tras perder { $wickets } se cambia. Gana quien anote más.
cricket-how-to-score-zero = Quien batea suma su número (con un 0, el de quien lanza), o pierde una vida si los dos números coinciden. Tras perder { $wickets } se cambia.
cricket-score-explained = El marcador `{ $runs }/{ $wickets }` indica carreras anotadas y vidas perdidas.
cricket-setting = { $runs ->
    [one] Va { $runs } carrera, y aún hay { $left }.
   *[other] Van { $runs } carreras, y aún hay { $left }.
}
cricket-innings-over = { $who ->
    [you] ¡Cambio! Necesitas { $runs } para ganar.
   *[other] ¡Cambio! { $side } necesita { $runs } para ganar.
}
cricket-chasing = { $runs ->
    [one] Meta { $target }: falta { $runs } carrera para ganar, y aún hay { $left }.
   *[other] Meta { $target }: faltan { $runs } carreras para ganar, y aún hay { $left }.
}
cricket-chased = { $who ->
    [you] Necesitabas { $target } y anotaste { $runs }.
   *[other] { $side } necesitaba { $target } y anotó { $runs }.
}
cricket-scores-level = ¡Empate! Se decide en una tanda extra: seis tiros más por lado, y dos vidas por persona.
cricket-facing = Batea { $batter } y lanza { $bowler }. Cada cual elige un número.
cricket-facing-alone = { $role ->
    [bat] Bateas tú. Elige un número.
   *[bowl] Lanzas tú. Intenta adivinar su número.
}
cricket-one-has-picked = { $name } ya eligió. { $waiting }, ¡elige un número!
cricket-wins-by-runs = { $who ->
    [you] 🏆 ¡Ganaste por { $runs }!
    [computer] La CPU gana por { $runs }. ¡Buena partida!
   *[other] 🏆 ¡{ $side } gana por { $runs }!
}
cricket-wins-by-wickets = { $who ->
    [you] 🏆 ¡Ganaste con { $wickets } de sobra!
    [computer] La CPU gana con { $wickets } de sobra. ¡Buena partida!
   *[other] 🏆 ¡{ $side } gana con { $wickets } de sobra!
}
cricket-wins-by-forfeit = 🏆 { $side } gana porque su rival se fue.

## Refused moves and options

cricket-unreadable = No entiendo { $typed } como jugada. Escribe lo que dice un botón, por ejemplo un número.
cricket-no-such-pick = Elige un número del 1 al 6. El { $number } no vale.
cricket-pick-is-final = Ya elegiste y no se puede cambiar. Ahora espera a tu rival.
cricket-not-your-turn = Aún no es tu turno. El tablero dice quién juega.
cricket-call-first = Primero va el sorteo. Pide par o impar.
cricket-choose-first = ¡Ganaste el sorteo! Elige batear o lanzar.
cricket-pick-now = Ahora hay que elegir un número.

## The house rule for numbers

cricket-option-numbers = Qué números valen (por defecto, del 1 al 6). Si bateas con un 0, sumas el número de quien lanza
cricket-numbers-to-six = números del 1 al 6
cricket-numbers-to-ten = números del 1 al 10
cricket-numbers-from-zero = números del 0 al 6
cricket-pick-from = En esta partida, elige un número del { $least } al { $most }.

## The end of a match of teams

cricket-best-batter = 🏏 Mejor bateando: { $name }, con { $runs }.
cricket-best-bowler = 🎯 Mejor lanzando: { $name }, que quitó { $wickets }.

## The review

cricket-review-title = Análisis · ¿era fácil adivinar tu número?
cricket-review-favourite = 🔎 { $name } eligió el { $number } en { $times } de { $picks } tiros. ¡Un número favorito es fácil de adivinar!
cricket-review-after = 🔎 Después de un { $highest }, { $name } eligió el { $number } en { $times } de { $picks } ocasiones.
cricket-review-no-habit = { $picks ->
    [one] No vi ningún patrón en el único tiro de { $name }.
   *[other] No vi ningún patrón en los { $picks } tiros de { $name }.
}
cricket-review-no-habits = No vi ningún patrón en los números de nadie.

cricket-title = Cricket de mano
cricket-pitch = Par o impar: anota carreras hasta que adivinen tu número
cricket-option-overs = Tandas de seis bolas por entrada (por defecto, sin límite)
cricket-option-wickets = Vidas de cada bateador (por defecto, 1)
cricket-figure-runs = carreras
cricket-figure-best-score = mejor marca
cricket-figure-average = promedio
cricket-figure-strike-rate = por 100 bolas
cricket-figure-wickets = vidas quitadas
cricket-table-runs = Cricket · carreras
cricket-table-wickets = Cricket · vidas quitadas
cricket-help =
    {""}**🏏 Cricket de mano**
    Un juego de adivinar: cada cual elige en secreto un número del 1 al 6. Se sortea quién batea primero.
    🏃 **Números distintos:** quien batea anota el suyo, en carreras.
    💥 **El mismo número:** quien batea pierde una vida y sale.
    Luego se cambia. **Gana quien anote más.** `14/1` son 14 carreras y 1 vida perdida.
    En una sala juegan hasta 23, en dos equipos.
    -# Para escribir jugadas, usa `/move`: `odd` (impar), `even` (par), `bat` (batear), `bowl` (lanzar) o de `1` a `6`.

## The heading

cricket-heading = Cricket de mano · { $options }
cricket-heading-everybody-plays = Cricket de mano · { $options } · juegan todos
cricket-heading-super-over = Cricket de mano · supertanda { $number }
cricket-wickets-each = { $wickets ->
    [one] { $wickets } vida c/u
   *[other] { $wickets } vidas c/u
}
cricket-overs-and-wickets = { $overs ->
    [one] { $overs } tanda, { $wickets }
   *[other] { $overs } tandas, { $wickets }
}

## Amounts

cricket-runs = { $runs ->
    [one] { $runs } carrera
   *[other] { $runs } carreras
}
cricket-balls = { $balls ->
    [one] { $balls } bola
   *[other] { $balls } bolas
}
cricket-wickets = { $wickets ->
    [one] { $wickets } vida
   *[other] { $wickets } vidas
}
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } y { $balls } bola
   *[other] { $wickets } y { $balls } bolas
}

## The scorecard

cricket-legend = `*` batea; `6(2)`: 6 carreras en 2 bolas. `>` lanza; `1-9`: quitó 1 vida y cedió 9 carreras. `+` batea para ambos.
cricket-score = { $side }: { $runs } en { $balls }; perdió { $wickets }.
cricket-super-over = Supertanda { $number }:
cricket-over = Última tanda: { $balls }.
cricket-over-wicket = vida perdida
cricket-shown = { $one } sacó { $first } y { $other } sacó { $second }.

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
cricket-meaning-show = Sacar { $number }

## The toss

cricket-to-call = Sorteo: { $name } pide par o impar.
cricket-called = { $parity ->
    [odd] { $name } pide impar.
   *[even] { $name } pide par.
}
cricket-tossing = Sorteo entre { $one } y { $other }. { $picks }
cricket-toss-won = { $parity ->
    [odd] { $sum }, que es impar: { $name } gana el sorteo.
   *[even] { $sum }, que es par: { $name } gana el sorteo.
}
cricket-to-choose = { $name } elige: ¿batear o lanzar?
cricket-chose = { $parity ->
    [odd] { $role ->
        [bat] { $sum }, que es impar: { $name } gana el sorteo y batea primero.
       *[bowl] { $sum }, que es impar: { $name } gana el sorteo y lanza primero.
    }
   *[even] { $role ->
        [bat] { $sum }, que es par: { $name } gana el sorteo y batea primero.
       *[bowl] { $sum }, que es par: { $name } gana el sorteo y lanza primero.
    }
}

## A ball

cricket-ball-wicket = ¡Uy! { $batter } pierde una vida ante { $bowler }, pero sigue.
cricket-ball-bowled = ¡FUERA! { $bowler } le derriba los palos a { $batter }.
cricket-ball-caught = ¡FUERA! { $bowler } atrapa el batazo de { $batter }.
cricket-ball-fence = ¡SEIS! { $batter } saca del patio la bola de { $bowler }.
cricket-ball-roof = ¡SEIS! { $batter } la manda al tejado.
cricket-ball-drive = ¡CUATRO! Batazo de { $batter } ante { $bowler }.
cricket-ball-gap = ¡CUATRO! { $batter } encuentra el hueco.
cricket-ball-single = { $batter } roba una carrera.
cricket-ball-worked = { $runs ->
    [one] { $batter } le anota { $runs } carrera a { $bowler }.
   *[other] { $batter } le anota { $runs } carreras a { $bowler }.
}
cricket-ball-run = { $runs ->
    [one] { $batter } vuela y suma { $runs } carrera.
   *[other] { $batter } vuela y suma { $runs } carreras.
}
cricket-retires = { $batter } cede el bate y puede volver al final.

## How the match stands

cricket-team = Equipo { $captain }
cricket-how-to-score = Quien batea anota su número. Si los dos coinciden, pierde una vida.
cricket-setting = { $runs ->
    [one] Lleva { $runs } carrera y aún tiene { $left }.
   *[other] Lleva { $runs } carreras y aún tiene { $left }.
}
cricket-innings-over = { $target ->
    [one] Fin de la entrada. Meta { $target }: { $side } gana si anota { $target } carrera.
   *[other] Fin de la entrada. Meta { $target }: { $side } gana si anota { $target } carreras.
}
cricket-chasing = { $runs ->
    [one] Meta { $target }: le falta { $runs } carrera y aún tiene { $left }.
   *[other] Meta { $target }: le faltan { $runs } carreras y aún tiene { $left }.
}
cricket-chased = { $runs ->
    [one] Meta { $target }: { $side } anotó { $runs } carrera.
   *[other] Meta { $target }: { $side } anotó { $runs } carreras.
}
cricket-scores-level = ¡Empate! Supertanda: seis bolas y dos vidas por bateador.
cricket-facing = { $batter } batea, { $bowler } lanza. { $picks }
cricket-both-pick = Cada cual elige un número.
cricket-one-has-picked = { $name } ya eligió. Falta { $waiting }.
cricket-wins-by-runs = { $when ->
    [super-over] { $runs ->
        [one] 🏆 ¡{ $side } gana por { $runs } carrera en la supertanda!
       *[other] 🏆 ¡{ $side } gana por { $runs } carreras en la supertanda!
    }
   *[match] { $runs ->
        [one] 🏆 ¡{ $side } gana por { $runs } carrera!
       *[other] 🏆 ¡{ $side } gana por { $runs } carreras!
    }
}
cricket-wins-by-wickets = { $when ->
    [super-over] { $wickets ->
        [one] 🏆 ¡{ $side } gana la supertanda con { $wickets } vida de sobra!
       *[other] 🏆 ¡{ $side } gana la supertanda con { $wickets } vidas de sobra!
    }
   *[match] { $wickets ->
        [one] 🏆 ¡{ $side } gana con { $wickets } vida de sobra!
       *[other] 🏆 ¡{ $side } gana con { $wickets } vidas de sobra!
    }
}
cricket-wins-by-forfeit = 🏆 ¡{ $side } gana por abandono!

## Refusals

cricket-unreadable = No entiendo { $typed } como jugada. Valen `odd` (impar), `even` (par), `bat` (batear), `bowl` (lanzar) y de `1` a `6`.
cricket-no-such-pick = Elige del 1 al 6; { $number } no vale.
cricket-pick-is-final = Ya elegiste y no se puede cambiar. Espera a tu rival.
cricket-not-your-turn = No es tu turno. El tablero dice a quién le toca.
cricket-call-first = Primero va el sorteo: pide `odd` (impar) o `even` (par).
cricket-choose-first = Ganaste el sorteo: elige `bat` (batear) o `bowl` (lanzar).
cricket-pick-now = Toca sacar un número: elige de `1` a `6`.

cricket-option-numbers = Qué números puedes elegir (por defecto, del 1 al 6). Batear con 0 anota el número de quien lanza
cricket-numbers-to-six = números del 1 al 6
cricket-numbers-to-ten = números del 1 al 10
cricket-numbers-from-zero = números del 0 al 6
cricket-pick-from = En esta partida eliges un número del { $least } al { $most }.
cricket-how-to-score-zero = Quien batea anota su número o, con 0, el rival. Si coinciden, pierde una vida.
cricket-ball-zero = ¡{ $batter } saca 0 y le roba el { $runs } a { $bowler }!
cricket-best-batter = 🏏 Mejor al bate: { $name }, con { $runs }.
cricket-best-bowler = 🎯 Mejor lanzando: { $name }, que quitó { $wickets } y cedió { $runs }.
cricket-review-title = Análisis · lo que delatan los números
cricket-review-favourite = 🔎 { $name } eligió el { $number } en { $times } de { $picks } bolas. Un favorito es fácil de adivinar.
cricket-review-after = 🔎 Después de un { $highest }, { $name } eligió el { $number } en { $times } de { $picks } ocasiones.
cricket-review-no-habit = { $picks ->
    [one] { $name } no mostró ningún hábito claro en { $picks } bola.
   *[other] { $name } no mostró ningún hábito claro en { $picks } bolas.
}
cricket-review-no-habits = Nadie mostró un hábito claro al elegir.

cricket-title = Cricket de mano
cricket-figure-runs = carreras
cricket-figure-best-score = mejor marca

## The heading

cricket-heading-super-over = Cricket de mano · supertanda { $number }
cricket-wickets-each = { $wickets ->
    [one] { $wickets } vida c/u
   *[other] { $wickets } vidas c/u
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

cricket-score = { $side }: { $runs } en { $balls }; perdió { $wickets }.
cricket-super-over = Supertanda { $number }:
cricket-over-wicket = vida perdida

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

## The toss


## A ball

cricket-ball-roof = ¡SEIS! { $batter } la manda al tejado.
cricket-ball-run = { $runs ->
    [one] { $batter } vuela y suma { $runs } carrera.
   *[other] { $batter } vuela y suma { $runs } carreras.
}

## How the match stands

cricket-team = Equipo { $captain }
cricket-setting = { $runs ->
    [one] Lleva { $runs } carrera y aún tiene { $left }.
   *[other] Lleva { $runs } carreras y aún tiene { $left }.
}
cricket-chasing = { $runs ->
    [one] Meta { $target }: le falta { $runs } carrera y aún tiene { $left }.
   *[other] Meta { $target }: le faltan { $runs } carreras y aún tiene { $left }.
}

## Refusals


cricket-option-numbers = Qué números puedes elegir (por defecto, del 1 al 6). Batear con 0 anota el número de quien lanza
cricket-numbers-to-six = números del 1 al 6
cricket-numbers-to-ten = números del 1 al 10
cricket-numbers-from-zero = números del 0 al 6
cricket-best-batter = 🏏 Mejor al bate: { $name }, con { $runs }.
cricket-review-after = 🔎 Después de un { $highest }, { $name } eligió el { $number } en { $times } de { $picks } ocasiones.

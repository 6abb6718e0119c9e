cricket-title = Cricket
cricket-figure-runs = points
cricket-figure-best-score = record

## The heading

cricket-heading-super-over = Cricket · super over { $number }
cricket-wickets-each = { $wickets ->
    [one] { $wickets } vie par batteur
   *[other] { $wickets } vies par batteur
}

## Amounts

cricket-runs = { $runs ->
    [one] { $runs } point
   *[other] { $runs } points
}
cricket-balls = { $balls ->
    [one] { $balls } balle
   *[other] { $balls } balles
}
cricket-wickets = { $wickets ->
    [one] { $wickets } vie
   *[other] { $wickets } vies
}
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } et { $balls } balle
   *[other] { $wickets } et { $balls } balles
}

## The scorecard

cricket-score = { $side } : { $runs } en { $balls }, { $wickets } en moins.
cricket-super-over = Super over { $number } :
cricket-over-wicket = une vie perdue

## Buttons and suggestions

cricket-button-call = { $parity ->
    [odd] Impair
   *[even] Pair
}
cricket-button-choose = { $role ->
    [bat] Batter
   *[bowl] Lancer
}
cricket-meaning-call = { $parity ->
    [odd] Annoncer impair
   *[even] Annoncer pair
}
cricket-meaning-choose = { $role ->
    [bat] Commencer à la batte
   *[bowl] Commencer au lancer
}

## The toss


## A ball

cricket-ball-roof = SIX ! { $batter } l'envoie sur le toit.
cricket-ball-run = { $runs ->
    [one] { $batter } fonce : { $runs } point.
   *[other] { $batter } fonce : { $runs } points.
}

## How the match stands

cricket-team = Équipe { $captain }
cricket-setting = { $runs ->
    [one] Score : { $runs } point. Il reste { $left }.
   *[other] Score : { $runs } points. Il reste { $left }.
}
cricket-chasing = { $runs ->
    [one] Objectif { $target } : encore { $runs } point. Il reste { $left }.
   *[other] Objectif { $target } : encore { $runs } points. Il reste { $left }.
}

## Refused moves


cricket-option-numbers = Les chiffres à choisir (1 à 6 par défaut). Avec un 0, le batteur marque le chiffre du lanceur
cricket-numbers-to-six = chiffres de 1 à 6
cricket-numbers-to-ten = nombres de 1 à 10
cricket-numbers-from-zero = chiffres de 0 à 6
cricket-best-batter = 🏏 En tête à la batte : { $name }, avec { $runs }.
cricket-review-after = 🔎 Après un { $highest }, { $name } a choisi le { $number }, { $times } fois sur { $picks }.

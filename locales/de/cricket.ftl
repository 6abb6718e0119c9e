cricket-title = Handcricket
cricket-figure-runs = Punkte
cricket-figure-best-score = Bestwert

## The heading

cricket-heading-super-over = Handcricket · Super-Over { $number }
cricket-wickets-each = { $wickets ->
    [one] je { $wickets } Wicket
   *[other] je { $wickets } Wickets
}

## Amounts, in the nominative

cricket-runs = { $runs ->
    [one] { $runs } Punkt
   *[other] { $runs } Punkte
}
cricket-balls = { $balls ->
    [one] { $balls } Ball
   *[other] { $balls } Bälle
}
cricket-wickets = { $wickets ->
    [one] { $wickets } Wicket
   *[other] { $wickets } Wickets
}
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } und { $balls } Ball
   *[other] { $wickets } und { $balls } Bälle
}

## The scorecard

cricket-score = { $side }: { $runs }, { $balls } gespielt, { $wickets } verloren.
cricket-super-over = Super-Over { $number }:
cricket-over-wicket = ein Wicket

## Buttons and meanings

cricket-button-call = { $parity ->
    [odd] Ungerade
   *[even] Gerade
}
cricket-button-choose = { $role ->
    [bat] Schlagen
   *[bowl] Werfen
}
cricket-meaning-call = { $parity ->
    [odd] Auf ungerade setzen
   *[even] Auf gerade setzen
}
cricket-meaning-choose = { $role ->
    [bat] Zuerst schlagen
   *[bowl] Zuerst werfen
}

## The toss


## A ball

cricket-ball-roof = SECHS! { $batter } trifft das Schuldach.
cricket-ball-run = { $runs ->
    [one] { $batter } flitzt los: { $runs } Punkt.
   *[other] { $batter } flitzt los: { $runs } Punkte.
}

## How the match stands

cricket-team = Team { $captain }
cricket-setting = { $runs ->
    [one] Bisher { $runs } Punkt, noch { $left }.
   *[other] Bisher { $runs } Punkte, noch { $left }.
}
cricket-chasing = { $runs ->
    [one] Ziel { $target }: { $runs } Punkt fehlt, noch { $left }.
   *[other] Ziel { $target }: { $runs } Punkte fehlen, noch { $left }.
}

## Refused moves


cricket-option-numbers = Welche Zahlen es gibt (Standard: 1 bis 6). Wer mit 0 schlägt, bekommt die Zahl der Gegenseite
cricket-numbers-to-six = Zahlen 1 bis 6
cricket-numbers-to-ten = Zahlen 1 bis 10
cricket-numbers-from-zero = Zahlen 0 bis 6
cricket-best-batter = 🏏 Am besten geschlagen: { $name }, { $runs }.
cricket-review-after = 🔎 Nach einer { $highest } wählte { $name } in { $times } von { $picks } Fällen die { $number }.

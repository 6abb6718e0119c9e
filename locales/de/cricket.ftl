cricket-title = Handcricket
cricket-pitch = Gerade oder ungerade: Sammle Punkte, bis deine Zahl erraten wird
cricket-option-overs = Over (je 6 Bälle) pro Durchgang (Standard: unbegrenzt)
cricket-option-wickets = Wickets (Leben) pro Person (Standard: 1)
cricket-figure-runs = Punkte
cricket-figure-best-score = Bestwert
cricket-figure-average = Schnitt
cricket-figure-strike-rate = Schlagquote
cricket-figure-wickets = Wickets
cricket-table-runs = Handcricket · Punkte
cricket-table-wickets = Handcricket · Wickets
cricket-help =
    {""}**🏏 Handcricket**
    Ein Ratespiel: Beide wählen geheim eine Zahl von 1 bis 6. Wer zuerst schlägt, wird ausgelost.
    🏃 **Verschiedene Zahlen:** Wer schlägt, bekommt die eigene als Punkte.
    💥 **Gleiche Zahl:** Wicket! Wer schlägt, ist raus.
    Dann wird getauscht. **Wer mehr Punkte hat, gewinnt.** `14/1` heißt 14 Punkte, 1 Wicket verloren.
    In einer Lobby spielen bis zu 23 in zwei Teams.
    -# Züge eingeben mit `/move`: `odd` (ungerade), `even` (gerade), `bat` (schlagen), `bowl` (werfen), `1` bis `6`.

## The heading

cricket-heading = Handcricket · { $options }
cricket-heading-everybody-plays = Handcricket · { $options } · alle spielen
cricket-heading-super-over = Handcricket · Super-Over { $number }
cricket-wickets-each = { $wickets ->
    [one] je { $wickets } Wicket
   *[other] je { $wickets } Wickets
}
cricket-overs-and-wickets = { $overs } Over, { $wickets }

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

cricket-legend = `*` schlägt, `6(2)` heißt 6 Punkte aus 2 Bällen. `>` wirft, `1-9` heißt 1 Wicket bei 9 Gegenpunkten. `+` schlägt für beide.
cricket-score = { $side }: { $runs }, { $balls } gespielt, { $wickets } verloren.
cricket-super-over = Super-Over { $number }:
cricket-over = Das letzte Over: { $balls }.
cricket-over-wicket = ein Wicket
cricket-shown = { $one } zeigte { $first }, { $other } zeigte { $second }.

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
cricket-meaning-show = { $number } zeigen

## The toss

cricket-to-call = Auslosung! { $name }: ungerade oder gerade?
cricket-called = { $parity ->
    [odd] { $name } setzt auf ungerade.
   *[even] { $name } setzt auf gerade.
}
cricket-tossing = { $one } und { $other } losen aus. { $picks }
cricket-toss-won = { $parity ->
    [odd] { $sum }, also ungerade: { $name } gewinnt die Auslosung.
   *[even] { $sum }, also gerade: { $name } gewinnt die Auslosung.
}
cricket-to-choose = { $name } wählt: schlagen oder werfen?
cricket-chose = { $parity ->
    [odd] { $role ->
        [bat] { $sum }, also ungerade: { $name } darf wählen und schlägt zuerst.
       *[bowl] { $sum }, also ungerade: { $name } darf wählen und wirft zuerst.
    }
   *[even] { $role ->
        [bat] { $sum }, also gerade: { $name } darf wählen und schlägt zuerst.
       *[bowl] { $sum }, also gerade: { $name } darf wählen und wirft zuerst.
    }
}

## A ball

cricket-ball-wicket = Wicket! { $batter } verliert eins an { $bowler }, bleibt aber drin.
cricket-ball-bowled = RAUS! { $batter } haut daneben, { $bowler } räumt ab.
cricket-ball-caught = RAUS! { $batter } schlägt hoch, { $bowler } fängt.
cricket-ball-fence = SECHS! { $batter } schickt { $bowler } zum Ballholen.
cricket-ball-roof = SECHS! { $batter } trifft das Schuldach.
cricket-ball-drive = VIER! { $batter } drischt an { $bowler } vorbei.
cricket-ball-gap = VIER! { $batter } findet die Lücke.
cricket-ball-single = { $batter } stibitzt einen Punkt.
cricket-ball-worked = { $runs ->
    [one] { $batter } holt { $runs } Punkt gegen { $bowler }.
   *[other] { $batter } holt { $runs } Punkte gegen { $bowler }.
}
cricket-ball-run = { $runs ->
    [one] { $batter } flitzt los: { $runs } Punkt.
   *[other] { $batter } flitzt los: { $runs } Punkte.
}
cricket-retires = { $batter } macht Platz, darf zuletzt wieder ran.

## How the match stands

cricket-team = Team { $captain }
cricket-how-to-score = Wer schlägt, bekommt die eigene Zahl als Punkte. Gleiche Zahl: Wicket.
cricket-setting = { $runs ->
    [one] Bisher { $runs } Punkt, noch { $left }.
   *[other] Bisher { $runs } Punkte, noch { $left }.
}
cricket-innings-over = { $target ->
    [one] Wechsel! Ziel { $target }: { $side } braucht { $target } Punkt zum Sieg.
   *[other] Wechsel! Ziel { $target }: { $side } braucht { $target } Punkte zum Sieg.
}
cricket-chasing = { $runs ->
    [one] Ziel { $target }: { $runs } Punkt fehlt, noch { $left }.
   *[other] Ziel { $target }: { $runs } Punkte fehlen, noch { $left }.
}
cricket-chased = { $runs ->
    [one] Ziel { $target }: { $side } holte { $runs } Punkt.
   *[other] Ziel { $target }: { $side } holte { $runs } Punkte.
}
cricket-scores-level = Gleichstand! Super-Over: sechs Bälle, zwei Wickets pro Person.
cricket-facing = { $batter } schlägt, { $bowler } wirft. { $picks }
cricket-both-pick = Wählt je eine Zahl.
cricket-one-has-picked = { $name } hat gewählt, { $waiting } noch nicht.
cricket-wins-by-runs = { $when ->
    [super-over] { $runs ->
        [one] 🏆 { $side } siegt im Super-Over mit { $runs } Punkt Vorsprung!
       *[other] 🏆 { $side } siegt im Super-Over mit { $runs } Punkten Vorsprung!
    }
   *[match] { $runs ->
        [one] 🏆 { $side } siegt mit { $runs } Punkt Vorsprung!
       *[other] 🏆 { $side } siegt mit { $runs } Punkten Vorsprung!
    }
}
cricket-wins-by-wickets = { $when ->
    [super-over] { $wickets ->
        [one] 🏆 { $side } siegt im Super-Over, { $wickets } Wicket übrig!
       *[other] 🏆 { $side } siegt im Super-Over, { $wickets } Wickets übrig!
    }
   *[match] { $wickets ->
        [one] 🏆 { $side } siegt, { $wickets } Wicket übrig!
       *[other] 🏆 { $side } siegt, { $wickets } Wickets übrig!
    }
}
cricket-wins-by-forfeit = 🏆 { $side } siegt durch Aufgabe!

## Refused moves

cricket-unreadable = { $typed } verstehe ich nicht als Zug. Es gibt `odd` (ungerade), `even` (gerade), `bat` (schlagen), `bowl` (werfen) und `1` bis `6`.
cricket-no-such-pick = Wähle 1 bis 6, nicht { $number }.
cricket-pick-is-final = Deine Zahl steht fest. Warte auf die Gegenseite.
cricket-not-your-turn = Du bist nicht dran. Das Brett zeigt, wer am Zug ist.
cricket-call-first = Erst kommt die Auslosung: Setz auf `odd` (ungerade) oder `even` (gerade).
cricket-choose-first = Du hast die Auslosung gewonnen: Wähle `bat` (schlagen) oder `bowl` (werfen).
cricket-pick-now = Jetzt zeigst du eine Zahl: Wähle `1` bis `6`.

cricket-option-numbers = Welche Zahlen es gibt (Standard: 1 bis 6). Wer mit 0 schlägt, bekommt die Zahl der Gegenseite
cricket-numbers-to-six = Zahlen 1 bis 6
cricket-numbers-to-ten = Zahlen 1 bis 10
cricket-numbers-from-zero = Zahlen 0 bis 6
cricket-pick-from = In diesem Spiel wählst du eine Zahl von { $least } bis { $most }.
cricket-how-to-score-zero = Wer schlägt, bekommt die eigene Zahl, bei 0 die andere. Gleiche Zahl: Wicket.
cricket-ball-zero = { $batter } zeigt 0 und stibitzt die { $runs } von { $bowler }!
cricket-best-batter = 🏏 Am besten geschlagen: { $name }, { $runs }.
cricket-best-bowler = 🎯 Am besten geworfen: { $name }, { $wickets } geholt, { $runs } abgegeben.
cricket-review-title = Analyse · was die Zahlen verraten
cricket-review-favourite = 🔎 { $name } wählte die { $number } bei { $times } von { $picks } Bällen. Eine Lieblingszahl ist leicht zu erraten.
cricket-review-after = 🔎 Nach einer { $highest } wählte { $name } in { $times } von { $picks } Fällen die { $number }.
cricket-review-no-habit = { $picks ->
    [one] { $name } zeigte bei { $picks } Ball kein klares Muster.
   *[other] { $name } zeigte bei { $picks } Bällen kein klares Muster.
}
cricket-review-no-habits = Niemand zeigte ein klares Muster.

# "Schlagen" never takes a person as its object here, and is never used for winning.

cricket-title = Handcricket
cricket-pitch = Wähle Zahlen und sammle Punkte, bis deine Zahl erraten wird
cricket-option-overs = Höchstens so viele Over (je sechs Bälle) pro Seite (Standard: unbegrenzt)
cricket-option-wickets = Wie viele Leben jede Person am Schläger hat (Standard: 1)
cricket-figure-runs = Punkte
cricket-figure-best-score = bestes Ergebnis
cricket-figure-average = Punkte pro Leben
cricket-figure-strike-rate = Punkte pro 100 Bälle
cricket-figure-wickets = abgejagte Leben
cricket-table-runs = Punkte im Handcricket
cricket-table-wickets = Abgejagte Leben im Handcricket
cricket-help =
    {""}**🏏 Handcricket**
    Ein Ratespiel! Eine Seite wirft den Ball, die andere schlägt ihn. Für jeden Ball wählt ihr beide geheim eine Zahl von 1 bis 6.
    🏃 **Verschiedene Zahlen:** Wer schlägt, bekommt die eigene Zahl als Punkte.
    💥 **Gleiche Zahl:** Wer schlägt, verliert ein Leben und ist raus.
    Dann tauscht ihr. **Wer mehr Punkte hat, gewinnt.** `14/1` heißt 14 Punkte und 1 Leben verloren.
    Bis zu 23 Leute können in zwei Teams spielen.
    -# Züge eingeben: Nutze `/move` mit den Worten auf dem Button.

## The heading

cricket-heading-super-over = Handcricket · { $number }. Verlängerung
cricket-wickets-each = je { $wickets } Leben
cricket-overs = { $overs } Over ({ $balls } Bälle)
cricket-everybody-plays = alle spielen

## Amounts. They are nominative or accusative, so never put Punkte or Bälle after "mit" or "aus".

cricket-runs = { $runs ->
    [one] { $runs } Punkt
   *[other] { $runs } Punkte
}
cricket-balls = { $balls ->
    [one] { $balls } Ball
   *[other] { $balls } Bälle
}
cricket-wickets = { $wickets } Leben
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } und { $balls } Ball
   *[other] { $wickets } und { $balls } Bälle
}

## The scorecard

cricket-legend = `6(2)` heißt 6 Punkte aus 2 Bällen. `1-9` heißt 1 Leben abgejagt und dabei 9 Punkte zugelassen. `*` schlägt, `>` wirft, und `+` schlägt für beide Teams.
cricket-runs-scored = Geholte Punkte: { $players }.
cricket-wickets-taken = Abgejagte Leben: { $players }.
cricket-score = { $side }: { $runs } geholt, { $balls } gespielt, { $wickets } verloren.
cricket-super-over = Verlängerung { $number }:
cricket-over = Die letzten Bälle: { $balls }.
cricket-over-wicket = ein verlorenes Leben
cricket-shown = { $one } hat die { $first } gewählt und { $other } die { $second }.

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
cricket-meaning-show = Die { $number } wählen

## The toss

cricket-to-call = { $who ->
    [you] Erst losen wir aus, wer den Ball schlägt. Setzt du auf ungerade oder gerade?
   *[other] Erst losen wir aus, wer den Ball schlägt. { $name }, setzt du auf ungerade oder gerade?
}
cricket-called = { $who ->
    [you] { $parity ->
        [odd] Du setzt auf ungerade.
       *[even] Du setzt auf gerade.
    }
   *[other] { $parity ->
        [odd] { $name } setzt auf ungerade.
       *[even] { $name } setzt auf gerade.
    }
}
cricket-tossing = { $parity ->
    [odd] { $one } und { $other }, wählt je eine Zahl. Ist die Summe ungerade, gewinnt { $one } die Auslosung.
   *[even] { $one } und { $other }, wählt je eine Zahl. Ist die Summe gerade, gewinnt { $one } die Auslosung.
}
cricket-tossing-alone = { $parity ->
    [odd] Wähle eine Zahl. Ist die Summe ungerade, gewinnst du die Auslosung.
   *[even] Wähle eine Zahl. Ist die Summe gerade, gewinnst du die Auslosung.
}
cricket-toss-total = { $parity ->
    [odd] { $sum }, also ungerade.
   *[even] { $sum }, also gerade.
}
cricket-toss-won = { $who ->
    [you] { $total } Du gewinnst die Auslosung!
   *[other] { $total } { $name } gewinnt die Auslosung!
}
cricket-to-choose = { $who ->
    [you] Willst du den Ball zuerst schlagen (Punkte holen) oder werfen (die Zahl erraten)?
   *[other] { $name }, willst du den Ball zuerst schlagen (Punkte holen) oder werfen (die Zahl erraten)?
}

## A ball

cricket-ball-wicket = Gleiche Zahl! { $batter } verliert ein Leben an { $bowler }, spielt aber weiter.
cricket-ball-bowled = RAUS! { $bowler } hat die Zahl von { $batter } erraten.
cricket-ball-caught = RAUS! Gleiche Zahl: { $bowler } erwischt { $batter }.
cricket-ball-fence = SECHS! { $batter } jagt den Ball über den Schulzaun.
cricket-ball-roof = SECHS! { $batter } schickt den Ball aufs Dach.
cricket-ball-drive = VIER! { $batter } schmettert den Ball an { $bowler } vorbei.
cricket-ball-gap = VIER! Super getroffen, { $batter }!
cricket-ball-single = { $batter } holt 1 Punkt.
cricket-ball-worked = { $runs ->
    [one] { $batter } holt { $runs } Punkt.
   *[other] { $batter } holt { $runs } Punkte.
}
cricket-ball-run = { $runs ->
    [one] { $batter } flitzt los und holt { $runs } Punkt.
   *[other] { $batter } flitzt los und holt { $runs } Punkte.
}
cricket-ball-zero = { $batter } wählt 0 und stibitzt die { $runs } von { $bowler }!
cricket-retires = { $batter } macht Platz für die anderen und darf am Ende vielleicht noch mal.

## How the match stands

cricket-team = Team { $captain }
cricket-how-to-score = Wer schlägt, bekommt die eigene Zahl als Punkte. Gleiche Zahlen kosten ein Leben. Hat eine Seite { $wickets } verloren, tauscht ihr. Wer mehr Punkte hat, gewinnt.
cricket-how-to-score-zero = Wer schlägt, bekommt die eigene Zahl als Punkte, bei 0 die gegnerische. Gleiche Zahlen kosten ein Leben. Hat eine Seite { $wickets } verloren, tauscht ihr.
cricket-score-explained = Der Stand `{ $runs }/{ $wickets }` zeigt erst die Punkte, dann die verlorenen Leben.
cricket-setting = { $runs ->
    [one] Bisher { $runs } Punkt, noch { $left } übrig.
   *[other] Bisher { $runs } Punkte, noch { $left } übrig.
}
cricket-innings-over = { $who ->
    [you] Jetzt wird getauscht! Du brauchst { $runs } zum Sieg.
   *[other] Jetzt wird getauscht! { $side } braucht { $runs } zum Sieg.
}
cricket-chasing = { $runs ->
    [one] Ziel { $target }: Zum Sieg fehlt { $runs } Punkt, noch { $left } übrig.
   *[other] Ziel { $target }: Zum Sieg fehlen { $runs } Punkte, noch { $left } übrig.
}
cricket-chased = { $who ->
    [you] Du hast { $target } gebraucht und { $runs } geholt.
   *[other] { $side } hat { $target } gebraucht und { $runs } geholt.
}
cricket-scores-level = Gleichstand! Es geht in die Verlängerung: noch sechs Bälle pro Seite und zwei Leben pro Person.
cricket-facing = { $batter } schlägt den Ball, { $bowler } wirft. Wählt beide eine Zahl.
cricket-facing-alone = { $role ->
    [bat] Du schlägst den Ball. Wähle eine Zahl.
   *[bowl] Du wirfst. Errate die gegnerische Zahl!
}
cricket-one-has-picked = { $name } hat gewählt. { $waiting }, wähle eine Zahl!
cricket-wins-by-runs = { $who ->
    [you] 🏆 Du gewinnst! Vorsprung: { $runs }.
    [computer] Der Computer gewinnt. Vorsprung: { $runs }. Gut gespielt!
   *[other] 🏆 { $side } gewinnt! Vorsprung: { $runs }.
}
cricket-wins-by-wickets = { $who ->
    [you] 🏆 Du gewinnst und hast noch { $wickets } übrig!
    [computer] Der Computer gewinnt und hat noch { $wickets } übrig. Gut gespielt!
   *[other] 🏆 { $side } gewinnt und hat noch { $wickets } übrig!
}
cricket-wins-by-forfeit = 🏆 { $side } gewinnt, weil die Gegenseite das Spiel verlassen hat.

## Refused moves and options

cricket-unreadable = { $typed } verstehe ich nicht als Zug. Gib ein, was auf einem der Buttons steht, zum Beispiel eine Zahl.
cricket-no-such-pick = Wähle eine Zahl von 1 bis 6, nicht { $number }.
cricket-pick-is-final = Du hast schon gewählt und kannst es nicht mehr ändern. Warte jetzt auf die Gegenseite.
cricket-not-your-turn = Du bist noch nicht dran. Das Brett zeigt, wer gerade spielt.
cricket-call-first = Erst kommt die Auslosung. Setz auf ungerade oder gerade.
cricket-choose-first = Du hast die Auslosung gewonnen! Wähle „Schlagen“ oder „Werfen“.
cricket-pick-now = Wähle jetzt eine Zahl.

## The house rule for numbers

cricket-option-numbers = Welche Zahlen es gibt (Standard: 1 bis 6). Wer mit 0 schlägt, bekommt die gegnerische Zahl
cricket-numbers-to-six = Zahlen 1 bis 6
cricket-numbers-to-ten = Zahlen 1 bis 10
cricket-numbers-from-zero = Zahlen 0 bis 6
cricket-pick-from = In diesem Spiel wählst du eine Zahl von { $least } bis { $most }.

## The end of a match of teams

cricket-best-batter = 🏏 Top am Schläger: { $name } hat { $runs } geholt.
cricket-best-bowler = 🎯 Top im Werfen: { $name } hat den anderen { $wickets } abgejagt.

## The review

cricket-review-title = Analyse · warst du leicht zu durchschauen?
cricket-review-favourite = 🔎 { $name } hat bei { $times } von { $picks } Bällen die { $number } gewählt. Eine Lieblingszahl ist leicht zu erraten!
cricket-review-after = 🔎 Nach einer { $highest } hat { $name } in { $times } von { $picks } Fällen die { $number } gewählt.
cricket-review-no-habit = { $picks ->
    [one] Bei { $name } sehe ich in { $picks } Zahl kein Muster.
   *[other] Bei { $name } sehe ich in { $picks } Zahlen kein Muster.
}
cricket-review-no-habits = Ich sehe bei niemandem ein Muster in den Zahlen.

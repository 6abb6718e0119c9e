chopsticks-title = Chopsticks
chopsticks-pitch = Schalte zuerst beide gegnerischen Hände aus
chopsticks-option-rules = Über fünf läuft eine Hand über (Rollover, Standard) oder ist tot (Cutoff)
chopsticks-rollover = Rollover
chopsticks-cutoff = Cutoff
chopsticks-help =
    {""}**✋ Chopsticks**
    Alle starten mit einem Finger pro Hand. **Sind beide gegnerischen Hände tot, gewinnst du.** Pro Zug wählst du:
    👉 **Schlagen:** Die getroffene Hand bekommt deine Finger dazu. Bei fünf ist sie tot 💀. Darüber läuft sie über: 4 und 3 macht 2. Mit `cutoff` ist sie auch dann tot.
    🤲 **Aufteilen:** Verteile deine Finger neu, etwa 1 3 zu 2 2. So kann eine tote Hand zurückkommen.
    Dreimal dieselbe Stellung ist remis.
    -# Züge eingeben mit `/move`: `A L R` schlägt mit deiner Linken die gegnerische Rechte, `S 2 2` teilt auf.

## The board

chopsticks-heading = { $rules ->
    [cutoff] Chopsticks · Cutoff
   *[rollover] Chopsticks · Rollover
}
chopsticks-to-move = { $name } ist dran.
chopsticks-wins = 🏆 { $name } gewinnt!
chopsticks-drawn = 🤝 Remis für { $names }: dreimal dieselbe Stellung.
chopsticks-draw-agreed = 🤝 { $names } einigen sich auf Remis.
chopsticks-buttons-explained = Ein Button wie `3R→2` schlägt die rechte Hand von Nr. 3 und macht sie zur 2.
chopsticks-stood-twice = Zweimal diese Stellung: Noch einmal, dann ist es remis.
chopsticks-hit = { $with ->
    [left] { $on ->
        [left] { $name } (links) schlägt { $target } (links): { $result }.
       *[right] { $name } (links) schlägt { $target } (rechts): { $result }.
    }
   *[right] { $on ->
        [left] { $name } (rechts) schlägt { $target } (links): { $result }.
       *[right] { $name } (rechts) schlägt { $target } (rechts): { $result }.
    }
}
chopsticks-result-grows = { $from } wird { $to }
chopsticks-result-rolls = { $from } läuft über auf { $to }
chopsticks-result-dead = Hand tot
chopsticks-split = { $name } teilt auf: { $left } und { $right }.

## The hands in words

chopsticks-numbered = Nummer { $number } ({ $name })
chopsticks-holds = { $name } hat links { $left } und rechts { $right }.
chopsticks-is-out = { $name } ist raus: links { $left }, rechts { $right }.

## Buttons

chopsticks-button-hit = { $on ->
    [left] Links: { $from }→{ $to }
   *[right] Rechts: { $from }→{ $to }
}
chopsticks-button-split = Aufteilen { $hands }

## An attack in full

chopsticks-meaning-hit = { $on ->
    [left] Linke Hand schlagen: { $result }
   *[right] Rechte Hand schlagen: { $result }
}
chopsticks-meaning-hit-player = { $on ->
    [left] { $name } (links) schlagen: { $result }
   *[right] { $name } (rechts) schlagen: { $result }
}

## Refused moves

chopsticks-unreadable = { $typed } verstehe ich nicht als Zug. `A L R` schlägt mit deiner Linken die gegnerische Rechte, und `S 1 1` teilt deine Finger in 1 und 1 auf.
chopsticks-no-such-count = Eine Hand zeigt 0 bis 4 Finger, nicht { $count }.
chopsticks-no-such-player = Es gibt die Nummern 1 bis 4, nicht { $player }.
chopsticks-you-are-out = Du bist aus diesem Spiel raus.
chopsticks-not-your-turn = Du bist nicht dran. Das Brett zeigt, wer am Zug ist.
chopsticks-name-a-target = Wen greifst du an? Schreib { $choices } hinter `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] Nr. { $player } bist du. Greif Nr. { $choices } an.
    [out] Nr. { $player } ist raus. Greif Nr. { $choices } an.
   *[absent] Nr. { $player } gibt es hier nicht. Greif Nr. { $choices } an.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Deine linke Hand ist tot. Schlag mit der rechten.
   *[right] Deine rechte Hand ist tot. Schlag mit der linken.
}
chopsticks-their-hand-is-dead = { $side ->
    [left] Die gegnerische Linke ist tot. Schlag die Rechte.
   *[right] Die gegnerische Rechte ist tot. Schlag die Linke.
}
chopsticks-split-giver = { $side ->
    [left] Von { $from } zu { $into } gibt deine linke Hand ab. Versuch { $typed }.
   *[right] Von { $from } zu { $into } gibt deine rechte Hand ab. Versuch { $typed }.
}
chopsticks-split-total = Beim Aufteilen bleibt deine Summe { $total }, aber { $hands } ergibt { $sum }.
chopsticks-split-same = Du hast schon { $hands }.
chopsticks-split-swap = Nur links und rechts zu tauschen ist kein Zug.
chopsticks-split-try = { $why } Versuch { $splits }.
chopsticks-split-none = { $why } { $hands } lässt sich nicht aufteilen, also greif an.

## Hints

chopsticks-hint = { $meaning } (`{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] Das gewinnt sofort.
   *[other] Das gewinnt gegen jede Verteidigung, in höchstens { $moves } eigenen Zügen.
}
chopsticks-hint-draw = Spielen beide perfekt, endet es remis.
chopsticks-hint-loss = { $moves ->
    [one] Gegen perfektes Spiel verlierst du, aber so hältst du am längsten durch: { $moves } gegnerischen Zug.
   *[other] Gegen perfektes Spiel verlierst du, aber so hältst du am längsten durch: { $moves } gegnerische Züge.
}

## The review

chopsticks-review-title = Analyse · die Schlüsselmomente
chopsticks-review-move = 🔎 Zug { $number }: { $players }.
chopsticks-review-held = { $name } hatte { $hands }
chopsticks-review-mistake = { $lost ->
    [win] Das hat den Sieg verschenkt. Besser war „{ $better }“.
   *[draw] Das hat das Remis verschenkt. Besser war „{ $better }“.
}
chopsticks-review-gave-up = { $name } hat das Spiel verlassen.
chopsticks-review-flawless = { $rules ->
    [cutoff] Niemand hat Sieg oder Remis verschenkt. Spielen beide perfekt, siegt bei Cutoff, wer nicht anfängt.
   *[rollover] Niemand hat Sieg oder Remis verschenkt.
}
chopsticks-review-flawless-end = { $moves ->
    [one] Im letzten Zug hat niemand Sieg oder Remis verschenkt.
   *[other] In den letzten { $moves } Zügen hat niemand Sieg oder Remis verschenkt.
}
chopsticks-review-unjudged = Züge werden nur in Spielen zu zweit bewertet.
chopsticks-review-empty = Es wurde kein Zug gespielt.

chopsticks-option-splits = Eine Hausregel fürs Aufteilen (Standard: frei aufteilen)
chopsticks-splits-free = frei aufteilen
chopsticks-splits-no-empty = Aufteilen darf keine Hand leeren
chopsticks-splits-even = nur gleichmäßig aufteilen
chopsticks-splits-no-revive = eine tote Hand bleibt tot
chopsticks-splits-none = kein Aufteilen
chopsticks-splits = { $splits ->
    [no-empty] kein Aufteilen auf 0
    [even] gleichmäßig aufteilen
    [no-revive] tot bleibt tot
   *[none] kein Aufteilen
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] Nach der Hausregel `no-empty` müssen beim Aufteilen an beiden Händen Finger bleiben.
    [even] Nach der Hausregel `even` müssen beide Hände nach dem Aufteilen gleich sein.
    [no-revive] Nach der Hausregel `no-revive` kannst du nicht aufteilen, solange eine Hand tot ist.
   *[none] Nach der Hausregel `none` wird in diesem Spiel nicht aufgeteilt. Greif stattdessen an.
}
chopsticks-summit-draw = Perfektes Spiel ist hier unschlagbar. Mehr als ein Remis geht nicht.
chopsticks-summit-second = Bei perfektem Spiel siegt, wer nicht anfängt. Bei der Revanche fängt die andere Seite an.
chopsticks-review-you-were-flawless = { $moves ->
    [one] In { $moves } Zug hast du weder Sieg noch Remis verschenkt.
   *[other] In den letzten { $moves } Zügen hast du weder Sieg noch Remis verschenkt.
}

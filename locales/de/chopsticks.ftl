chopsticks-title = Chopsticks
chopsticks-pitch = Wirf beide gegnerischen Hände raus, bevor es deine erwischt
chopsticks-option-rules = Über 5 Finger: Werden 5 abgezogen (Rollover, Standard), oder ist die Hand raus (Cutoff)?
chopsticks-rollover = Rollover
chopsticks-cutoff = Cutoff
chopsticks-help =
    {""}**✋ Chopsticks**
    Du startest mit einem Finger an jeder Hand. **Wirf beide gegnerischen Hände raus, um zu gewinnen.** Bist du dran, wählst du:
    👉 **Antippen:** Eine gegnerische Hand bekommt deine Finger dazu. Bei genau 5 ist sie raus 💀. Über 5 ziehst du 5 ab: Aus 7 wird 2. (Mit `rules: cutoff` ist sie auch über 5 raus.)
    🤲 **Aufteilen:** Verteil deine Finger neu, etwa 1 und 3 zu 2 und 2. So kannst du sogar eine Hand zurückholen.
    Dreimal dieselben Hände heißt unentschieden.
    -# Züge eingeben: Nutze `/move` mit den Worten auf dem Button.

## The board

chopsticks-to-move = { $who ->
    [you] Du bist dran.
   *[other] { $name } ist dran.
}
chopsticks-wins = { $who ->
    [you] 🏆 Du gewinnst!
    [computer] Diesmal gewinnt der Computer. Gut gespielt!
   *[other] 🏆 { $name } gewinnt!
}
chopsticks-drawn = 🤝 Unentschieden zwischen { $names }: Dieselben Hände gab es dreimal.
# "Tipp eine Hand an" would send a newcomer's finger to the drawing.
chopsticks-lesson = Eine angetippte Hand bekommt deine Finger dazu. Bei 5 ist sie raus. Wirf beide raus und gewinne! Aufteilen verteilt deine Finger neu und kann eine Hand zurückholen.
chopsticks-rollover-lesson = Nur bei genau 5 ist eine Hand raus. Über 5 werden 5 abgezogen: Aus 6 wird 1.
chopsticks-draw-agreed = 🤝 { $names } einigen sich auf ein Unentschieden.
chopsticks-buttons-explained = Mit `1▸3R` tippt deine 1 die rechte Hand von Nr. 3 an. Die bekommt deine Finger dazu und ist bei 5 raus.
chopsticks-stood-twice = Diese Hände gab es schon zweimal. Beim dritten Mal endet es unentschieden.
chopsticks-hit = { $who ->
    [you] Deine { $with } tippt die { $on } des Computers an, { $result }.
    [computer] Die { $with } des Computers tippt deine { $on } an, { $result }.
   *[other] Die { $with } von { $name } tippt die { $on } von { $target } an, { $result }.
}
chopsticks-knocked-out = { $who ->
    [you] Du wirfst die { $on } des Computers raus!
    [computer] Der Computer wirft deine { $on } raus.
   *[other] { $name } wirft die { $on } von { $target } raus!
}
# Each follows a comma, in chopsticks-hit and in both chopsticks-meaning messages.
chopsticks-result-grows = das macht { $to }
chopsticks-result-rolls = das macht { $sum }, minus 5 bleibt { $to }
chopsticks-result-dead = die ist dann raus
chopsticks-split = { $who ->
    [you] Du teilst deine Finger in { $left } und { $right } auf.
    [computer] Der Computer teilt seine Finger in { $left } und { $right } auf.
   *[other] { $name } teilt die Finger in { $left } und { $right } auf.
}

## The hands in words

chopsticks-numbered = Nummer { $number } ({ $name })
chopsticks-holds = { $who ->
    [you] Du hast links { $left } und rechts { $right } Finger.
   *[other] { $name } hat links { $left } und rechts { $right } Finger.
}
chopsticks-is-out = { $name } ist ausgeschieden und hat links { $left } und rechts { $right } Finger.

## Buttons

# $on is the ninth character, so the verb can't be any longer.
chopsticks-button-hit = { $with } tippt { $on } → { $to }
chopsticks-button-split = { $left }+{ $right } aufteilen
chopsticks-typed = { $letter ->
    [a] tippe, tipp, tippt, tippen, antippen
    [s] aufteilen, teile, teil, teilen
    [l] links, linke
   *[r] rechts, rechte
}

## A hit in full

chopsticks-meaning-hit = { $with } tippt die { $on } an, { $result }
chopsticks-meaning-hit-player = { $with } tippt die { $on } von { $name } an, { $result }

## Refused moves

chopsticks-unreadable = { $typed } verstehe ich nicht als Zug. Mit `tippe links rechts` tippt deine linke Hand die gegnerische rechte an. Mit `aufteilen 1 1` hast du an jeder Hand 1 Finger.
chopsticks-no-such-count = Eine Hand kann 0 bis 4 Finger zeigen, nicht { $count }.
chopsticks-no-such-player = Es gibt die Nummern 1 bis 4, nicht { $player }.
chopsticks-you-are-out = Du bist aus diesem Spiel ausgeschieden.
chopsticks-not-your-turn = Du bist noch nicht dran. Das Brett zeigt, wer am Zug ist.
chopsticks-name-a-target = Wessen Hand willst du antippen? Schreib { $choices } hinter `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] Nr. { $player } bist du selbst! Tipp eine Hand von Nr. { $choices } an.
    [out] Nr. { $player } ist ausgeschieden. Tipp eine Hand von Nr. { $choices } an.
   *[absent] Nr. { $player } gibt es in diesem Spiel nicht. Tipp eine Hand von Nr. { $choices } an.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Deine linke Hand ist raus. Nimm zum Antippen deine rechte.
   *[right] Deine rechte Hand ist raus. Nimm zum Antippen deine linke.
}
chopsticks-their-hand-is-dead = { $side ->
    [left] Die linke Hand deines Gegenübers ist schon raus. Tipp die rechte Hand an.
   *[right] Die rechte Hand deines Gegenübers ist schon raus. Tipp die linke Hand an.
}
chopsticks-split-giver = { $side ->
    [left] Damit aus { $from } dann { $into } wird, muss deine linke Hand Finger abgeben. Versuch { $typed }.
   *[right] Damit aus { $from } dann { $into } wird, muss deine rechte Hand Finger abgeben. Versuch { $typed }.
}
chopsticks-split-total = Deine Finger müssen zusammen { $total } ergeben, aber { $hands } macht { $sum }.
chopsticks-split-same = Du hast schon { $hands }.
chopsticks-split-swap = Nur links und rechts zu tauschen zählt nicht als Zug.
chopsticks-split-try = { $why } Versuch { $splits }.
chopsticks-split-none = { $why } Mit { $hands } kannst du nicht aufteilen, also tipp eine Hand an.

## Hints

chopsticks-hint = Versuch das: { $meaning } (zum Eingeben: `{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] Damit gewinnst du sofort!
   *[other] Egal, was dann kommt: Du kannst in höchstens { $moves } Zügen gewinnen.
}
chopsticks-hint-draw = Damit bist du sicher. Macht niemand einen Fehler, endet es unentschieden.
chopsticks-hint-loss = { $moves ->
    [one] Dein Gegenüber kann den Sieg erzwingen, braucht so aber noch { $moves } Zug.
   *[other] Dein Gegenüber kann den Sieg erzwingen, braucht so aber noch { $moves } Züge.
}

## The review

chopsticks-review-title = Analyse · die entscheidenden Momente
chopsticks-review-move = 🔎 Zug { $number }: { $players }.
chopsticks-review-held = { $name } hatte ({ $left }, { $right })
chopsticks-review-mistake = { $lost ->
    [win] Damit war der Sieg verschenkt. Besser war: „{ $better }“.
   *[draw] Danach konnte die Gegenseite den Sieg erzwingen. Besser war: „{ $better }“.
}
chopsticks-review-gave-up = { $name } hat das Spiel verlassen.
chopsticks-review-flawless = { $rules ->
    [cutoff] Niemand hat einen Fehler gemacht. Bei Cutoff kann immer gewinnen, wer nicht anfängt.
   *[rollover] Niemand hat einen Fehler gemacht. Gut gespielt!
}
chopsticks-review-flawless-end = { $moves ->
    [one] Im letzten Zug hat niemand einen Fehler gemacht.
   *[other] In den letzten { $moves } Zügen hat niemand einen Fehler gemacht.
}
chopsticks-review-you-were-flawless = { $moves ->
    [one] In { $moves } Zug hast du keinen Fehler gemacht.
   *[other] In den letzten { $moves } Zügen hast du keinen Fehler gemacht. Gut gespielt!
}
chopsticks-review-unjudged = Fehler erkenne ich nur in Spielen zu zweit.
chopsticks-review-empty = Niemand hat einen Zug gemacht.

## House rules for splits, and the computer's top level

chopsticks-option-splits = Eine Hausregel fürs Aufteilen (Standard: frei aufteilen)
chopsticks-splits-free = frei aufteilen
chopsticks-splits-no-empty = Aufteilen darf keine Hand leeren
chopsticks-splits-even = nur gleichmäßig aufteilen
chopsticks-splits-no-revive = ist eine Hand raus, bleibt sie raus
chopsticks-splits-none = kein Aufteilen
chopsticks-splits = { $splits ->
    [no-empty] kein Aufteilen auf 0
    [even] gleichmäßig aufteilen
    [no-revive] raus bleibt raus
   *[none] kein Aufteilen
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] Mit der Hausregel `no-empty` müssen beim Aufteilen an beiden Händen Finger bleiben.
    [even] Mit der Hausregel `even` müssen beide Hände nach dem Aufteilen gleich sein.
    [no-revive] Mit der Hausregel `no-revive` kannst du nicht aufteilen, wenn eine Hand raus ist.
   *[none] Mit der Hausregel `none` gibt es in diesem Spiel kein Aufteilen. Tipp stattdessen eine Hand an.
}
chopsticks-summit-draw = Den perfekten Computer kann hier niemand besiegen. Mehr als ein Unentschieden geht nicht.
chopsticks-summit-second = Bei perfektem Spiel gewinnt, wer nicht anfängt. Bei der Revanche fängt die andere Seite an.

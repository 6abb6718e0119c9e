chopsticks-title = Chopsticks
chopsticks-rollover = Rollover
chopsticks-cutoff = Cutoff

## The board

chopsticks-draw-agreed = 🤝 { $names } einigen sich auf Remis.

## The hands in words

chopsticks-numbered = Nummer { $number } ({ $name })
chopsticks-is-out = { $name } ist raus: links { $left }, rechts { $right }.

## Buttons


## An attack in full


## Refused moves

chopsticks-no-such-player = Es gibt die Nummern 1 bis 4, nicht { $player }.
chopsticks-split-same = Du hast schon { $hands }.
chopsticks-split-try = { $why } Versuch { $splits }.

## Hints


## The review

chopsticks-review-title = Analyse · die Schlüsselmomente
chopsticks-review-move = 🔎 Zug { $number }: { $players }.
chopsticks-review-gave-up = { $name } hat das Spiel verlassen.

chopsticks-option-splits = Eine Hausregel fürs Aufteilen (Standard: frei aufteilen)
chopsticks-splits-free = frei aufteilen
chopsticks-splits-no-empty = Aufteilen darf keine Hand leeren
chopsticks-splits-even = nur gleichmäßig aufteilen
chopsticks-splits-none = kein Aufteilen

chopsticks-title = Chopsticks
chopsticks-rollover = report (rollover)
chopsticks-cutoff = couperet (cutoff)

## The board

chopsticks-draw-agreed = 🤝 { $names } conviennent du nul.

## The hands in words

chopsticks-numbered = Joueur { $number } ({ $name })
chopsticks-is-out = { $name } est hors jeu, avec { $left } à gauche et { $right } à droite.

## Buttons


## An attack in full


## Refused moves

chopsticks-no-such-player = Les joueurs vont de 1 à 4 : il n'y a pas de { $player }.
chopsticks-split-same = Tu as déjà { $hands }.
chopsticks-split-try = { $why } Essaie { $splits }.

## Hints


## The review

chopsticks-review-title = Analyse · les moments décisifs
chopsticks-review-move = 🔎 Coup { $number } : { $players }.
chopsticks-review-gave-up = { $name } a quitté la partie.

chopsticks-option-splits = Une règle maison pour répartir les doigts (répartition libre par défaut)
chopsticks-splits-free = répartition libre
chopsticks-splits-no-empty = répartir ne peut pas vider une main
chopsticks-splits-even = répartitions égales seulement
chopsticks-splits-none = sans répartition

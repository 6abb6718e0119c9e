chopsticks-title = Palillos
chopsticks-rollover = con vuelta (rollover)
chopsticks-cutoff = con tope (cutoff)

## The board

chopsticks-draw-agreed = 🤝 { $names } acuerdan un empate.

## The hands in words

chopsticks-numbered = Jugador { $number } ({ $name })
chopsticks-is-out = { $name } está fuera, con { $left } en la mano izquierda y { $right } en la derecha.

## Buttons


## An attack in full


## Refused moves

chopsticks-no-such-player = Los jugadores van del 1 al 4; { $player } no vale.
chopsticks-split-same = Ya tienes { $hands }.
chopsticks-split-try = { $why } Prueba { $splits }.

## Hints


## The review

chopsticks-review-title = Análisis · los momentos decisivos
chopsticks-review-move = 🔎 Jugada { $number }: { $players }.
chopsticks-review-gave-up = { $name } dejó la partida.

chopsticks-option-splits = Una regla de la casa para repartir (por defecto, reparto libre)
chopsticks-splits-free = reparto libre
chopsticks-splits-no-empty = repartir no puede vaciar una mano
chopsticks-splits-even = solo repartos iguales
chopsticks-splits-none = sin repartos

chopsticks-title = Palillos
chopsticks-pitch = Elimina las manos rivales sin perder las tuyas
chopsticks-option-rules = Al pasar de cinco, la mano da la vuelta (por defecto) o muere (con tope)
chopsticks-rollover = con vuelta (rollover)
chopsticks-cutoff = con tope (cutoff)
chopsticks-help =
    {""}**✋ Palillos**
    Empiezas con un dedo en cada mano. **Elimina las dos manos de tu rival para ganar.** En tu turno, elige:
    👉 **Golpea** una mano suya con una tuya y le sumas tus dedos. Con cinco muere 💀. Si se pasa, da la vuelta: 4 y 3 son 2. Con tope (`cutoff`), también muere si se pasa.
    🤲 **Reparte** tus dedos: 1 3 puede pasar a 2 2. Así puedes revivir una mano.
    Si salen tres veces las mismas manos, empate.
    -# Para escribir jugadas, usa `/move`: `A L R` golpea su derecha con tu izquierda y `S 2 2` reparte.

## The board

chopsticks-heading = { $rules ->
    [cutoff] Palillos · con tope
   *[rollover] Palillos · con vuelta
}
chopsticks-to-move = Juega { $name }.
chopsticks-wins = 🏆 ¡Gana { $name }!
chopsticks-drawn = 🤝 { $names } empatan: tres veces las mismas manos.
chopsticks-draw-agreed = 🤝 { $names } acuerdan un empate.
chopsticks-buttons-explained = El botón `3R→2` deja en 2 la derecha (R) del jugador 3. L es la izquierda.
chopsticks-stood-twice = Estas manos ya salieron dos veces: una más y es empate.
chopsticks-hit = { $with ->
    [left] { $on ->
        [left] Izquierda de { $name } a izquierda de { $target }: { $result }.
       *[right] Izquierda de { $name } a derecha de { $target }: { $result }.
    }
   *[right] { $on ->
        [left] Derecha de { $name } a izquierda de { $target }: { $result }.
       *[right] Derecha de { $name } a derecha de { $target }: { $result }.
    }
}
chopsticks-result-grows = { $from } sube a { $to }
chopsticks-result-rolls = { $from } vuelve a { $to }
chopsticks-result-dead = muere
chopsticks-split = { $name } repartió en { $left } y { $right }.

## The hands in words

chopsticks-numbered = Jugador { $number } ({ $name })
chopsticks-holds = { $name } tiene { $left } en la mano izquierda y { $right } en la derecha.
chopsticks-is-out = { $name } está fuera, con { $left } en la mano izquierda y { $right } en la derecha.

## Buttons

chopsticks-button-hit = { $on ->
    [left] Izquierda: { $from }→{ $to }
   *[right] Derecha: { $from }→{ $to }
}
chopsticks-button-split = Repartir { $hands }

## An attack in full

chopsticks-meaning-hit = { $on ->
    [left] Golpear su izquierda: { $result }
   *[right] Golpear su derecha: { $result }
}
chopsticks-meaning-hit-player = { $on ->
    [left] Golpear la izquierda de { $name }: { $result }
   *[right] Golpear la derecha de { $name }: { $result }
}

## Refused moves

chopsticks-unreadable = No entiendo { $typed } como jugada. `A L R` golpea su mano derecha con tu izquierda y `S 1 1` reparte tus dedos en 1 y 1.
chopsticks-no-such-count = Una mano tiene de 0 a 4 dedos, no { $count }.
chopsticks-no-such-player = Los jugadores van del 1 al 4; { $player } no vale.
chopsticks-you-are-out = Estás fuera de esta partida.
chopsticks-not-your-turn = No es tu turno. El tablero dice a quién le toca.
chopsticks-name-a-target = Indica a quién atacas: pon { $choices } después de `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] El { $player } eres tú. Ataca al jugador { $choices }.
    [out] El jugador { $player } está fuera. Ataca al { $choices }.
   *[absent] No hay jugador { $player } en esta partida. Ataca al { $choices }.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Tu mano izquierda está muerta. Golpea con la derecha.
   *[right] Tu mano derecha está muerta. Golpea con la izquierda.
}
chopsticks-their-hand-is-dead = { $side ->
    [left] Su mano izquierda está muerta. Golpea su derecha.
   *[right] Su mano derecha está muerta. Golpea su izquierda.
}
chopsticks-split-giver = { $side ->
    [left] De { $from } a { $into }, la que da dedos es tu izquierda. Prueba { $typed }.
   *[right] De { $from } a { $into }, la que da dedos es tu derecha. Prueba { $typed }.
}
chopsticks-split-total = Al repartir mantienes tu total de { $total }, y { $hands } suma { $sum }.
chopsticks-split-same = Ya tienes { $hands }.
chopsticks-split-swap = Intercambiar izquierda y derecha no cuenta como jugada.
chopsticks-split-try = { $why } Prueba { $splits }.
chopsticks-split-none = { $why } Con { $hands } no se puede repartir, así que ataca.

## Hints

chopsticks-hint = { $meaning } (`{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] Así ganas ya mismo.
    [one] Así ganas contra cualquier defensa, en { $moves } jugada tuya como máximo.
   *[other] Así ganas contra cualquier defensa, en { $moves } jugadas tuyas como máximo.
}
chopsticks-hint-draw = Si nadie se equivoca, la partida acaba en empate.
chopsticks-hint-loss = { $moves ->
    [one] Si tu rival no falla, pierdes, pero así aguantas más: { $moves } jugada suya.
   *[other] Si tu rival no falla, pierdes, pero así aguantas más: { $moves } jugadas suyas.
}

## The review

chopsticks-review-title = Análisis · los momentos decisivos
chopsticks-review-move = 🔎 Jugada { $number }: { $players }.
chopsticks-review-held = { $name } tenía { $hands }
chopsticks-review-mistake = { $lost ->
    [win] Ahí se escapó la victoria. Era mejor «{ $better }».
   *[draw] Ahí se escapó el empate. Era mejor «{ $better }».
}
chopsticks-review-gave-up = { $name } dejó la partida.
chopsticks-review-flawless = { $rules ->
    [cutoff] Nadie dejó escapar una victoria ni un empate. Con tope y sin errores, gana quien no empieza.
   *[rollover] Nadie dejó escapar una victoria ni un empate.
}
chopsticks-review-flawless-end = { $moves ->
    [one] Nadie dejó escapar una victoria ni un empate en la última jugada.
   *[other] Nadie dejó escapar una victoria ni un empate en las últimas { $moves } jugadas.
}
chopsticks-review-unjudged = Solo se evalúan las jugadas en partidas de dos.
chopsticks-review-empty = No hubo ninguna jugada.

chopsticks-option-splits = Una regla de la casa para repartir (por defecto, reparto libre)
chopsticks-splits-free = reparto libre
chopsticks-splits-no-empty = repartir no puede vaciar una mano
chopsticks-splits-even = solo repartos iguales
chopsticks-splits-no-revive = una mano muerta no revive
chopsticks-splits-none = sin repartos
chopsticks-splits = { $splits ->
    [no-empty] sin repartir a 0
    [even] repartos iguales
    [no-revive] sin revivir
   *[none] sin repartos
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] Por la regla de la casa `no-empty`, al repartir deben quedar dedos en las dos manos.
    [even] Por la regla de la casa `even`, al repartir las dos manos deben quedar iguales.
    [no-revive] Por la regla de la casa `no-revive`, no puedes repartir con una mano muerta.
   *[none] Por la regla de la casa `none`, en esta partida no se reparte. Te toca atacar.
}
chopsticks-summit-draw = Aquí nadie le gana al juego perfecto, así que empatar es lo máximo.
chopsticks-summit-second = Con juego perfecto, gana quien no empieza. En la revancha empieza el otro lado.
chopsticks-review-you-were-flawless = { $moves ->
    [one] En { $moves } jugada, no dejaste escapar una victoria ni un empate.
   *[other] En las últimas { $moves } jugadas, no dejaste escapar una victoria ni un empate.
}

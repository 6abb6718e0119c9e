rabbit-title = Conejo
rabbit-pitch = Lleva a Don Conejo a casa con una zanahoria, en el mínimo de jugadas
rabbit-option-size = Casillas por lado (por defecto, 10; en un teléfono caben 28)
rabbit-option-carrots = Cuántas zanahorias (por defecto, 3)
rabbit-option-holes = Cuántos hoyos (por defecto, 2)
rabbit-option-goal = Llevar a casa la primera zanahoria (por defecto) o todas
rabbit-option-difficulty = Fácil (por defecto); normal exige un plan; difícil, todas las zanahorias y saltos
rabbit-goal-first = la primera (first)
rabbit-goal-all = todas (all)
rabbit-difficulty-easy = fácil (easy)
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = difícil (hard)
rabbit-figure-played = mapas jugados
rabbit-figure-won = mapas ganados
rabbit-figure-at-par = en el par
rabbit-help =
    ## 🐇 Conejo
    Eres Don Conejo, `r`. **Toma una zanahoria `c` y suéltala en un hoyo `O`.**
    ```
    r - - c - - O
    ```
    Aquí: ➡️ ➡️ 🥕 ➡️ ➡️ ➡️ 🕳️
    Las flechas te mueven. 🥕 toma una zanahoria vecina y 🕳️ la suelta en un hoyo vecino. Valen diagonales. **Saltar** cruza un hoyo en línea recta.
    El **par** es el mínimo de jugadas para ganar. Iguálalo y tendrás ⭐⭐⭐.
    Para escribir rutas: `w` `a` `s` `d` mueven, `wd` es ↗️, `j` salta, `p` toma o suelta.
    `/daily` es un mapa al día para todos.

## Refused options

rabbit-count-out-of-range = En un mapa de tamaño { $size }, `{ $option }` va de { $least } a { $most }; { $given } no vale.
rabbit-no-room = En un mapa de tamaño { $size } caben { $room } entre zanahorias y hoyos, no { $asked }. Pide menos, o un mapa más grande.
rabbit-too-many-for-all =
    `goal: all` admite como máximo { $most ->
        [one] { $most } zanahoria
       *[other] { $most } zanahorias
    }, no { $asked }.
rabbit-too-much-above-easy = Con `difficulty: { $difficulty }`, el máximo de `size` es { $size }, el de `carrots` { $carrots } y el de `holes` { $holes }. Pide menos, o usa `difficulty: easy` (fácil).
rabbit-hard-needs-all = En `difficulty: hard` (difícil) importa el orden de las zanahorias, así que requiere `goal: all` (todas) y al menos { $carrots } en `carrots`.

## The board

rabbit-heading =
    { $difficulty ->
        [hard] Conejo · { $size } por { $size } · difícil
        [normal] Conejo · { $size } por { $size } · normal
       *[easy] Conejo · { $size } por { $size }
    }
rabbit-board-title =
    { $difficulty ->
        [hard] Conejo · { $name } · difícil
        [normal] Conejo · { $name } · normal
       *[easy] Conejo · { $name }
    }
rabbit-moves-and-par = jugadas { $moves } · par { $par }
rabbit-home = en casa { $home }/{ $all }
rabbit-seed = semilla { $seed }
rabbit-dealt = Eres { $rabbit }.
rabbit-stepped =
    Paso al { $way ->
        [up-left] noroeste
        [up] norte
        [up-right] noreste
        [left] oeste
        [right] este
        [down-left] suroeste
        [down] sur
       *[down-right] sureste
    }.
rabbit-jumped =
    Salto al { $way ->
        [up] norte
        [left] oeste
        [right] este
       *[down] sur
    }.
rabbit-picked = ¡La tienes!
rabbit-dropped = ¡Una en casa!
rabbit-undone = Jugada deshecha.
rabbit-next-fetch = Busca una zanahoria { $carrot }.
rabbit-next-drop = Suéltala en un hoyo { $hole }.
rabbit-won =
    ¡Ganaste! En casa en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, { $over ->
        [0] justo el par
       *[other] { $over } sobre par
    }.
rabbit-gave-up = Don Conejo vuelve a casa con hambre.
rabbit-ask-jump = ¿Hacia dónde saltas? Toca { $ways }.
rabbit-button-jump = Saltar

## Refused moves

rabbit-blocked =
    Al { $way ->
        [up-left] noroeste
        [up] norte
        [up-right] noreste
        [left] oeste
        [right] este
        [down-left] suroeste
        [down] sur
       *[down-right] sureste
    } te cierra el paso { $by ->
        [edge] el borde del patio
        [carrot] una zanahoria
       *[hole] un hoyo
    }.
rabbit-no-jump = Para saltar necesitas un hoyo justo delante, con espacio detrás.
rabbit-no-hole-to-jump =
    Al { $way ->
        [up] norte
        [left] oeste
        [right] este
       *[down] sur
    } no hay ningún hoyo que saltar.
rabbit-no-landing =
    Detrás de ese hoyo { $by ->
        [edge] se acaba el patio
        [carrot] hay una zanahoria
       *[hole] hay otro hoyo
    }.
rabbit-which-jump = ¿Qué salto: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (norte)
        [left] `ja` (oeste)
        [right] `jd` (este)
       *[down] `js` (sur)
    }
rabbit-paws-full = Solo lleva una zanahoria a la vez. Suelta esta en un hoyo.
rabbit-paws-empty = No lleva nada. Primero toma una zanahoria.
rabbit-no-hole = No hay hoyos al alcance. Ponte junto a uno para soltarla.
rabbit-no-carrot = No hay zanahorias al alcance. Ponte junto a una.
rabbit-for-one = El conejo se juega en solitario.

## Typed moves

rabbit-line-fails = La jugada { $number }, `{ $key }`, falla, así que no se hizo ninguna. { $why }
rabbit-line-too-long =
    Una línea admite como máximo { $most ->
        [one] { $most } jugada
       *[other] { $most } jugadas
    }, no { $moves }.
rabbit-unreadable = No entiendo { $typed } como jugada. `w` `a` `s` `d` dan un paso, `wd` y similares van en diagonal, `j` salta y `p` toma o suelta.

## What a move does

rabbit-meaning-step =
    Paso al { $way ->
        [up-left] noroeste
        [up] norte
        [up-right] noreste
        [left] oeste
        [right] este
        [down-left] suroeste
        [down] sur
       *[down-right] sureste
    }
rabbit-meaning-named-jump =
    Saltar al { $way ->
        [up] norte
        [left] oeste
        [right] este
       *[down] sur
    }
rabbit-meaning-jump = Saltar
rabbit-meaning-pick = Tomar la zanahoria
rabbit-meaning-drop = Soltar la zanahoria
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }

## Hints and reviews

rabbit-hint =
    { $meaning }: `{ $key }`. Así empieza una ruta óptima, que gana en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
rabbit-review-title = Análisis · una ruta óptima

## The board in words

rabbit-words-you = Mapa { $size } por { $size }. Estás en fila { $row }, columna { $column }.
rabbit-words-carrots =
    { $count ->
        [one] { $count } zanahoria: { $places }.
       *[other] { $count } zanahorias, por cercanía: { $places }.
    }
rabbit-words-holes =
    { $count ->
        [one] { $count } hoyo: { $places }.
       *[other] { $count } hoyos, por cercanía: { $places }.
    }
rabbit-words-place = fila { $row } columna { $column } ({ $offset })
rabbit-words-leg =
    { $cells } { $way ->
        [up] norte
        [left] oeste
        [right] este
       *[down] sur
    }
rabbit-words-blocked = Sin paso: { $ways }.
rabbit-words-jumps = Puedes saltar al { $ways }.
rabbit-words-way =
    { $way ->
        [up-left] noroeste
        [up] norte
        [up-right] noreste
        [left] oeste
        [right] este
        [down-left] suroeste
        [down] sur
       *[down-right] sureste
    }
rabbit-words-fetch = Ponte junto a una zanahoria.
rabbit-words-pick = Tienes una zanahoria al alcance.
rabbit-words-carry = Lleva la zanahoria a un hoyo.
rabbit-words-drop = Tienes un hoyo al alcance para tu zanahoria.
rabbit-words-review =
    Se gana en { $par ->
        [one] { $par } jugada
       *[other] { $par } jugadas
    }. Esta partida tuvo { $moves }.
rabbit-button-step =
    { $way ->
        [up-left] Noroeste
        [up] Norte
        [up-right] Noreste
        [left] Oeste
        [right] Este
        [down-left] Suroeste
        [down] Sur
       *[down-right] Sureste
    }
rabbit-button-pick = Tomar
rabbit-button-drop = Soltar

rabbit-option-map = Un patio abierto (por defecto) o un jardín con setos y hielo
rabbit-map-yard = patio (yard)
rabbit-map-garden = jardín (garden)
garden-has-its-own = Un jardín siempre mide 10 por 10, y su dificultad decide las zanahorias y los hoyos. Quita `{ $option }` o elige `map: yard` (patio).
garden-takes-all = En un jardín hay que llevar a casa todas las zanahorias. Quita `goal` o elige `map: yard` (patio).
garden-heading =
    { $difficulty ->
        [hard] Jardín difícil
        [normal] Jardín normal
       *[easy] Jardín fácil
    }
garden-board-title =
    { $difficulty ->
        [hard] Jardín difícil · { $name }
        [normal] Jardín normal · { $name }
       *[easy] Jardín fácil · { $name }
    }
garden-lesson = Si pisas hielo { $ice }, resbalas por él.
rabbit-slid =
    Resbalaste { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    } al { $way }, hasta { $by ->
        [edge] el borde
        [carrot] una zanahoria
        [hole] un hoyo
        [hedge] un seto
        [corners] dos setos
       *[stone] salir del hielo
    }.
rabbit-blocked-by-hedge = Un seto te cierra el paso.
rabbit-blocked-by-corners = No puedes pasar entre dos setos que se tocan.
rabbit-hedge-behind-hole = Detrás de ese hoyo hay un seto.
garden-words-you = Estás en la fila { $row } de { $rows }, columna { $column } de { $columns }.
garden-words-slide = { $way }: resbalas hasta la fila { $row }, columna { $column }.
garden-words-hedges = Setos: { $rows }.
garden-words-ice = Hielo: { $rows }.
garden-words-row = fila { $row } en { $columns }
trail-title = Nivel { $level } de { $levels } · { $chapter }
trail-chapter =
    { $chapter ->
        [carrying] Llevar
        [jumping] Saltar
        [hedges] Setos
        [ice] Hielo
        [stopping] Frenar en el hielo
       *[order] ¿Qué zanahoria va primero?
    }
trail-lesson =
    { $chapter ->
        [carrying] Junto a una zanahoria, toca 🥕. Junto a un hoyo, toca 🕳️. Iguala el par y tendrás tres estrellas.
        [jumping] Saltar cruza un hoyo en línea recta.
        [hedges] No puedes cruzar un seto ni pasar entre dos que se tocan.
        [ice] Si pisas hielo, lo cruzas resbalando en una sola jugada.
        [stopping] Si chocas con algo al resbalar, te paras en el hielo. Desde ahí puedes girar.
       *[order] Una zanahoria te frena al resbalar, pero solo hasta que la tomas.
    }
trail-hint-cost-a-star = Usaste una pista. Reinténtalo para ganar la tercera estrella.
trail-end = 🏆 ¡Ese era el último nivel del sendero!

rabbit-review-slip = Perdiste una jugada por primera vez en la jugada { $number }. Ahí era mejor: { $better }.
rabbit-review-slip-by = Al llegar a la jugada { $number }, ya habías perdido una.
rabbit-review-no-slip = No perdiste ni una sola jugada.

rabbit-title = Conejo
rabbit-option-carrots = Cuántas zanahorias (por defecto, 3)
rabbit-option-holes = Cuántos hoyos (por defecto, 2)
rabbit-option-goal = Llevar a casa la primera zanahoria (por defecto) o todas
rabbit-goal-first = la primera (first)
rabbit-goal-all = todas (all)
rabbit-difficulty-easy = fácil (easy)
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = difícil (hard)
rabbit-figure-played = mapas jugados

## Refused options

rabbit-no-room = En un mapa de tamaño { $size } caben { $room } entre zanahorias y hoyos, no { $asked }. Pide menos, o un mapa más grande.
rabbit-too-much-above-easy = Con `difficulty: { $difficulty }`, el máximo de `size` es { $size }, el de `carrots` { $carrots } y el de `holes` { $holes }. Pide menos, o usa `difficulty: easy` (fácil).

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
rabbit-seed = semilla { $seed }
rabbit-picked = ¡La tienes!
rabbit-ask-jump = ¿Hacia dónde saltas? Toca { $ways }.
rabbit-button-jump = Saltar

## Refused moves

rabbit-which-jump = ¿Qué salto: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (norte)
        [left] `ja` (oeste)
        [right] `jd` (este)
       *[down] `js` (sur)
    }
rabbit-for-one = El conejo se juega en solitario.

## Typed moves


## What a move does

rabbit-meaning-named-jump =
    Saltar al { $way ->
        [up] norte
        [left] oeste
        [right] este
       *[down] sur
    }
rabbit-meaning-jump = Saltar
rabbit-meaning-drop = Soltar la zanahoria
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }

## Hints and reviews


## The board in words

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
rabbit-blocked-by-hedge = Un seto te cierra el paso.
rabbit-blocked-by-corners = No puedes pasar entre dos setos que se tocan.
garden-words-slide = { $way }: resbalas hasta la fila { $row }, columna { $column }.
garden-words-hedges = Setos: { $rows }.
garden-words-ice = Hielo: { $rows }.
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
trail-hint-cost-a-star = Usaste una pista. Reinténtalo para ganar la tercera estrella.
trail-end = 🏆 ¡Ese era el último nivel del sendero!


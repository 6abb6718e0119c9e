rabbit-title = Lapin
rabbit-option-carrots = Nombre de carottes (3 par défaut)
rabbit-option-holes = Nombre de trous (2 par défaut)
rabbit-option-goal = Rentrer la première carotte (par défaut), ou toutes
rabbit-goal-first = la première (first)
rabbit-goal-all = toutes (all)
rabbit-difficulty-easy = facile (easy)
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = difficile (hard)
rabbit-figure-played = cartes

## Refused options

rabbit-no-room = Une carte de taille { $size } peut contenir { $room } carottes et trous en tout, pas { $asked }. Demandes-en moins, ou agrandis la carte.
rabbit-too-much-above-easy = Avec `difficulty: { $difficulty }`, le maximum est de { $size } pour `size`, { $carrots } pour `carrots` et { $holes } pour `holes`. Demande moins, ou choisis `difficulty: easy`.

## The board

rabbit-heading =
    { $difficulty ->
        [hard] Lapin · { $size } × { $size } · difficile
        [normal] Lapin · { $size } × { $size } · normal
       *[easy] Lapin · { $size } × { $size }
    }
rabbit-board-title =
    { $difficulty ->
        [hard] Lapin · { $name } · difficile
        [normal] Lapin · { $name } · normal
       *[easy] Lapin · { $name }
    }
rabbit-moves-and-par = coups { $moves } · par { $par }
rabbit-seed = graine { $seed }
rabbit-picked = Carotte prise !
rabbit-ask-jump = Sauter où ? Choisis : { $ways }.
rabbit-button-jump = Sauter

## Refused moves

rabbit-which-jump = Quel saut : { $jumps } ?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (haut)
        [left] `ja` (gauche)
        [right] `jd` (droite)
       *[down] `js` (bas)
    }
rabbit-for-one = Le lapin se joue en solo.

## Typed moves


## What a move does

rabbit-meaning-named-jump =
    Sauter { $way ->
        [up] en haut
        [left] à gauche
        [right] à droite
       *[down] en bas
    }
rabbit-meaning-jump = Sauter
rabbit-meaning-drop = Déposer la carotte
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }

## Hints and reviews


## The board in words

rabbit-words-carrots =
    { $count ->
        [one] { $count } carotte : { $places }.
       *[other] { $count } carottes, la plus proche d'abord : { $places }.
    }
rabbit-words-holes =
    { $count ->
        [one] { $count } trou : { $places }.
       *[other] { $count } trous, le plus proche d'abord : { $places }.
    }
rabbit-words-place = ligne { $row } colonne { $column } ({ $offset })
rabbit-words-leg =
    { $cells } { $way ->
        [up] en haut
        [left] à gauche
        [right] à droite
       *[down] en bas
    }
rabbit-words-jumps = Tu peux sauter { $ways }.
rabbit-words-way =
    { $way ->
        [up-left] en haut à gauche
        [up] en haut
        [up-right] en haut à droite
        [left] à gauche
        [right] à droite
        [down-left] en bas à gauche
        [down] en bas
       *[down-right] en bas à droite
    }
rabbit-button-step =
    { $way ->
        [up-left] Haut-gauche
        [up] Haut
        [up-right] Haut-droite
        [left] Gauche
        [right] Droite
        [down-left] Bas-gauche
        [down] Bas
       *[down-right] Bas-droite
    }
rabbit-button-pick = Prendre
rabbit-button-drop = Déposer

rabbit-option-map = Une pelouse dégagée (par défaut), ou un jardin avec des haies et de la glace
rabbit-map-yard = pelouse (yard)
rabbit-map-garden = jardin (garden)
garden-has-its-own = Un jardin fait toujours 10 sur 10, et sa difficulté fixe les carottes et les trous. Retire `{ $option }`, ou choisis `map: yard`.
garden-takes-all = Dans un jardin, il faut rentrer toutes les carottes. Retire `goal`, ou choisis `map: yard`.
garden-heading =
    { $difficulty ->
        [hard] Jardin difficile
        [normal] Jardin normal
       *[easy] Jardin facile
    }
garden-board-title =
    { $difficulty ->
        [hard] Jardin difficile · { $name }
        [normal] Jardin normal · { $name }
       *[easy] Jardin facile · { $name }
    }
rabbit-blocked-by-hedge = Une haie bloque le passage.
rabbit-blocked-by-corners = Tu ne peux pas passer entre deux haies qui se touchent.
garden-words-slide = { $way } : tu glisses jusqu'à la ligne { $row }, colonne { $column }.
garden-words-hedges = Haies : { $rows }.
garden-words-ice = Glace : { $rows }.
trail-title = Niveau { $level } sur { $levels } · { $chapter }
trail-chapter =
    { $chapter ->
        [carrying] Porter
        [jumping] Sauter
        [hedges] Haies
        [ice] Glace
        [stopping] S'arrêter sur la glace
       *[order] Quelle carotte d'abord ?
    }
trail-hint-cost-a-star = Tu as eu un indice : réessaie pour la troisième étoile.
trail-end = 🏆 C'était le dernier niveau du sentier !


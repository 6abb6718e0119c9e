rabbit-title = Lapin
rabbit-pitch = Aide M. Lapin à rentrer une carotte en un minimum de coups
rabbit-option-size = Cases par côté (10 par défaut ; un téléphone en affiche 28)
rabbit-option-carrots = Nombre de carottes (3 par défaut)
rabbit-option-holes = Nombre de trous (2 par défaut)
rabbit-option-goal = Rentrer la première carotte (par défaut), ou toutes
rabbit-option-difficulty = Facile (par défaut) ; normal demande un plan ; difficile, toutes les carottes et des sauts
rabbit-goal-first = la première (first)
rabbit-goal-all = toutes (all)
rabbit-difficulty-easy = facile (easy)
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = difficile (hard)
rabbit-figure-played = cartes
rabbit-figure-won = victoires
rabbit-figure-at-par = dans le par
rabbit-help =
    ## 🐇 Lapin
    Tu es M. Lapin, `r`. **Prends une carotte `c` et dépose-la dans un trou `O`.**
    ```
    r - - c - - O
    ```
    Ici : ➡️ ➡️ 🥕 ➡️ ➡️ ➡️ 🕳️
    Avance avec les flèches. 🥕 prend une carotte voisine, 🕳️ la dépose dans un trou voisin, même en diagonale. **Sauter** franchit un trou tout droit.
    Le **par** est le minimum de coups pour gagner. Égale-le pour ⭐⭐⭐.
    Au clavier : `w` `a` `s` `d` avancent, `wd` fait ↗️, `j` saute, `p` prend ou dépose.
    `/daily` : une carte par jour pour tous.

## Refused options

rabbit-count-out-of-range = Sur une carte de taille { $size }, `{ $option }` va de { $least } à { $most } : { $given } ne convient pas.
rabbit-no-room = Une carte de taille { $size } peut contenir { $room } carottes et trous en tout, pas { $asked }. Demandes-en moins, ou agrandis la carte.
rabbit-too-many-for-all =
    `goal: all` accepte { $most ->
        [one] { $most } carotte
       *[other] { $most } carottes
    } au plus, pas { $asked }.
rabbit-too-much-above-easy = Avec `difficulty: { $difficulty }`, le maximum est de { $size } pour `size`, { $carrots } pour `carrots` et { $holes } pour `holes`. Demande moins, ou choisis `difficulty: easy`.
rabbit-hard-needs-all = Avec `difficulty: hard`, tout est dans l'ordre des carottes : il faut donc `goal: all`, et au moins { $carrots } pour `carrots`.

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
rabbit-home = rentré { $home }/{ $all }
rabbit-seed = graine { $seed }
rabbit-dealt = Tu es { $rabbit }.
rabbit-stepped =
    Un pas { $way ->
        [up-left] en haut à gauche
        [up] en haut
        [up-right] en haut à droite
        [left] à gauche
        [right] à droite
        [down-left] en bas à gauche
        [down] en bas
       *[down-right] en bas à droite
    }.
rabbit-jumped =
    Un saut { $way ->
        [up] en haut
        [left] à gauche
        [right] à droite
       *[down] en bas
    }.
rabbit-picked = Carotte prise !
rabbit-dropped = Et une de rentrée !
rabbit-undone = Coup annulé.
rabbit-next-fetch = Va chercher une carotte { $carrot }.
rabbit-next-drop = Dépose la carotte dans un trou { $hole }.
rabbit-won =
    Gagné en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $over ->
        [0] pile dans le par
       *[other] { $over } au-dessus du par
    } !
rabbit-gave-up = M. Lapin rentre le ventre vide.
rabbit-ask-jump = Sauter où ? Choisis : { $ways }.
rabbit-button-jump = Sauter

## Refused moves

rabbit-blocked =
    Bloqué { $way ->
        [up-left] en haut à gauche
        [up] en haut
        [up-right] en haut à droite
        [left] à gauche
        [right] à droite
        [down-left] en bas à gauche
        [down] en bas
       *[down-right] en bas à droite
    } par { $by ->
        [edge] le bord du jardin
        [carrot] une carotte
       *[hole] un trou
    }.
rabbit-no-jump = Pas de saut ici. Il faut un trou droit devant, et de la place derrière.
rabbit-no-hole-to-jump =
    Aucun trou à sauter { $way ->
        [up] en haut
        [left] à gauche
        [right] à droite
       *[down] en bas
    }.
rabbit-no-landing =
    Derrière ce trou, il y a { $by ->
        [edge] le bord du jardin
        [carrot] une carotte
       *[hole] un autre trou
    }.
rabbit-which-jump = Quel saut : { $jumps } ?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (haut)
        [left] `ja` (gauche)
        [right] `jd` (droite)
       *[down] `js` (bas)
    }
rabbit-paws-full = Une seule carotte à la fois. Dépose celle-ci dans un trou.
rabbit-paws-empty = Il a les pattes vides. Prends d'abord une carotte.
rabbit-no-hole = Aucun trou à portée. Va à côté d'un trou pour déposer la carotte.
rabbit-no-carrot = Aucune carotte à portée. Va à côté d'une carotte.
rabbit-for-one = Le lapin se joue en solo.

## Typed moves

rabbit-line-fails = Le coup { $number }, `{ $key }`, échoue : aucun n'a été joué. { $why }
rabbit-line-too-long =
    Une ligne contient { $most ->
        [one] { $most } coup
       *[other] { $most } coups
    } au plus, pas { $moves }.
rabbit-unreadable = Je ne comprends pas le coup { $typed }. `w` `a` `s` `d` vont en haut, à gauche, en bas et à droite, `wd` et compagnie en diagonale, `j` saute et `p` prend ou dépose.

## What a move does

rabbit-meaning-step =
    Aller { $way ->
        [up-left] en haut à gauche
        [up] en haut
        [up-right] en haut à droite
        [left] à gauche
        [right] à droite
        [down-left] en bas à gauche
        [down] en bas
       *[down-right] en bas à droite
    }
rabbit-meaning-named-jump =
    Sauter { $way ->
        [up] en haut
        [left] à gauche
        [right] à droite
       *[down] en bas
    }
rabbit-meaning-jump = Sauter
rabbit-meaning-pick = Prendre la carotte
rabbit-meaning-drop = Déposer la carotte
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }

## Hints and reviews

rabbit-hint =
    { $meaning } : `{ $key }`. C'est le début d'un trajet optimal, qui gagne en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
rabbit-review-title = Analyse · un trajet optimal

## The board in words

rabbit-words-you = Tu es ligne { $row }, colonne { $column }, sur une carte de { $size } sur { $size }.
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
rabbit-words-blocked = Bloqué : { $ways }.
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
rabbit-words-fetch = Va à côté d'une carotte.
rabbit-words-pick = Une carotte est à portée.
rabbit-words-carry = Porte la carotte jusqu'à un trou.
rabbit-words-drop = Un trou est à portée pour ta carotte.
rabbit-words-review =
    Il faut { $par ->
        [one] { $par } coup
       *[other] { $par } coups
    }. Cette partie en compte { $moves }.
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
garden-lesson = Marche sur la glace { $ice } et tu glisses.
rabbit-slid =
    Glissade de { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    } { $way }, { $by ->
        [edge] jusqu'au bord
        [carrot] jusqu'à une carotte
        [hole] jusqu'à un trou
        [hedge] jusqu'à une haie
        [corners] jusqu'à deux haies
       *[stone] hors de la glace
    }.
rabbit-blocked-by-hedge = Une haie bloque le passage.
rabbit-blocked-by-corners = Tu ne peux pas passer entre deux haies qui se touchent.
rabbit-hedge-behind-hole = Derrière ce trou, il y a une haie.
garden-words-you = Tu es ligne { $row } sur { $rows }, colonne { $column } sur { $columns }.
garden-words-slide = { $way } : tu glisses jusqu'à la ligne { $row }, colonne { $column }.
garden-words-hedges = Haies : { $rows }.
garden-words-ice = Glace : { $rows }.
garden-words-row = ligne { $row } en { $columns }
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
trail-lesson =
    { $chapter ->
        [carrying] À côté d'une carotte, appuie sur 🥕. À côté d'un trou, sur 🕳️. Égale le par pour trois étoiles.
        [jumping] Sauter franchit un trou tout droit.
        [hedges] Tu ne peux ni traverser une haie, ni passer entre deux haies qui se touchent.
        [ice] Marche sur la glace et tu la traverses en glissant, en un seul coup.
        [stopping] Glisse contre un obstacle et tu t'arrêtes sur la glace. De là, tu peux tourner.
       *[order] Une carotte arrête une glissade, mais seulement tant que tu ne l'as pas prise.
    }
trail-hint-cost-a-star = Tu as eu un indice : réessaie pour la troisième étoile.
trail-end = 🏆 C'était le dernier niveau du sentier !

rabbit-review-slip = Tu as perdu un coup pour la première fois au coup { $number }. Il valait mieux : { $better }.
rabbit-review-slip-by = Au coup { $number }, tu avais déjà perdu un coup.
rabbit-review-no-slip = Tu n'as pas perdu un seul coup.

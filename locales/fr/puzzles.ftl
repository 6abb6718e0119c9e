## Buttons

button-levels = Niveaux
# It stands beside "Énigme du jour", so it can't begin with "Énigme".
button-yesterday = Carte d'hier
button-race-again = Autre course
private-board-closed =
    Ce plateau est fermé.
    Utilise `/trail` ou `/daily` pour en ouvrir un nouveau.

## The daily puzzle

title-and-map = { $title } · { $map }
daily-as-practice = { $title } · entraînement
daily-forgiven = Tu as manqué l'énigme d'hier, mais ta série continue ! Tu peux rater un jour par semaine.
daily-post-be-first = Personne ne l'a encore résolue. À toi !
daily-post-home = Déjà résolue par :
list-more = …et { $count } de plus
daily-post-streak = 🔥 Ce serveur l'a résolue { $days } jours d'affilée !

## The trail

trail-not-reached = Tu n'as pas encore atteint ce niveau. Réussis d'abord le niveau { $level }.
trail-hint-cost = Avec un indice, cet essai rapporte deux étoiles au plus.
trail-levels = {"**"}Le sentier** · ⭐ { $stars } sur { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } sur { $most }
trail-choose = Choisis un niveau, de { $first } à { $last }
trail-level-choice = Niveau { $level } · { $chapter } { $stars }

## Races

race-title = Course · { $map }
race-open =
    🏁 **{ $title }**
    Appuie sur « Jouer » pour voir la carte. Tu as un seul essai. Fais le moins de coups possible. À égalité, le meilleur temps gagne.
race-ends = La course se termine { $when }.
race-playing = 🐇 { $count } encore en course
race-place = { $place } { $name } · { $moves } coups en { $time }
race-won = 🏆 { $name } gagne ! Voici son trajet :
race-your-try = Tu as un seul essai. La course se termine { $when }.
race-your-place = Ton temps : { $time }. Tu es numéro { $place } sur { $count }.
race-one-try = Dans une course, tout le monde a un seul essai, sans indice.
race-is-full =
    Désolé, cette course est complète. Elle a { $most } places.
    Utilise `/race` pour en commencer une autre.
race-is-over =
    Cette course est terminée.
    Utilise `/race` pour en commencer une autre.

button-garden = Jouer sur glace
button-orchard = Essayer un verger
button-gardens = Glace et vergers
button-edit-the-map = Modifier la carte
daily-post-heading =
    📅 **{ $title }**
    { $map ->
        [orchard] Tout le monde a la même carte, et six essais pour atteindre le minimum.
       *[other] Tout le monde a la même carte, et un seul essai.
    }
daily-post-group = 🥕 { $score } : { $names }
daily-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
daily-moves = { $moves } coups
daily-post-champions =
    { $count ->
        [one] 👑 { $names } a gagné la semaine dernière, avec { $score } !
       *[other] 👑 { $names } ont gagné la semaine dernière, à égalité avec { $score } !
    }
daily-post-yesterday =
    Hier, { $count ->
        [one] { $count } personne l'a résolue
       *[other] { $count } personnes l'ont résolue
    }. Meilleur résultat : { $score }, par { $names }.
race-nobody = Le temps est écoulé, et personne n'a réussi. Voici la solution :
race-drawn-by = ✏️ { $name } a dessiné cette carte.
race-your-own-map = Tu as dessiné cette carte, donc tu es hors classement.
drawing-title = Dessine ta carte
drawing-label = r lapin c carotte O terrier # haie . glace
drawing-example = Jusqu'à 10 lignes de 10, avec - pour l'herbe. Par exemple : r - . . O # c
drawing-key = `r` lapin, `c` carotte, `O` terrier, `#` haie, `.` glace, `-` herbe. Les émojis du plateau marchent aussi.
drawing-no-yards = Tu peux dessiner un jardin ou un verger. Choisis l'un des deux pour `map`.
drawing-not-weekly = Une carte dessinée ne sert que pour une course, alors laisse `weekly` vide.
drawing-no-difficulty = C'est ton dessin qui fait la difficulté, alors laisse `difficulty` vide.

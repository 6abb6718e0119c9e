button-garden = Jouer au jardin
button-levels = Niveaux
button-yesterday = Hier
button-race-again = Autre course
private-board-closed = Ce plateau est fermé. `/trail` et `/daily` en ouvrent un nouveau.
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · entraînement
daily-forgiven = Tu as manqué la carte d'hier, mais ta série continue. Un jour sur sept est offert.
daily-post-heading =
    📅 **{ $title }**
    La même carte pour tout le monde, et un seul essai.
daily-post-be-first = Personne n'a encore fini. À toi d'ouvrir la voie !
daily-post-home = Ont déjà fini :
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } : { $names }
daily-post-more = …et { $count } de plus
daily-post-streak =
    🔥 Ici, quelqu'un finit la carte chaque jour depuis { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
daily-post-yesterday =
    Hier, { $count ->
        [one] { $count } personne a
       *[other] { $count } personnes ont
    } fini. En tête, avec { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } : { $names }.
trail-not-reached = Tu n'as pas encore atteint ce niveau. Gagne d'abord le niveau { $level }.
trail-hint-cost = Avec un indice, cet essai rapporte deux étoiles au plus.
trail-levels = {"**"}Le sentier** · ⭐ { $stars } sur { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } sur { $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = Choisis un niveau, de { $first } à { $last }
trail-level-choice = Niveau { $level } · { $chapter } { $stars }
race-title = Course · { $map }
race-open =
    🏁 **{ $title }**
    Appuie sur Jouer pour voir la carte. Tu as un seul essai. Le moins de coups l'emporte, puis le meilleur temps.
race-ends = La course se termine { $when }.
race-playing = 🐇 { $count } en route
race-place =
    { $place } { $name } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } en { $time }
race-won = 🏆 { $name } gagne, avec ce trajet :
race-nobody = Le temps est écoulé, et personne n'a fini. Voici la carte.
race-your-try = Tu as un seul essai. La course se termine { $when }.
race-your-place = Tu as mis { $time }, et te voilà au rang { $place } sur { $count }.
race-one-try = Dans une course, tout le monde a un seul essai, sans indice.
race-is-full = Cette course est complète : { $most } personnes ont joué. `/race` en lance une autre.
race-is-over = Cette course est terminée. `/race` en lance une autre.

button-levels = Niveaux
button-race-again = Autre course
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · entraînement
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } : { $names }
daily-post-more = …et { $count } de plus
trail-hint-cost = Avec un indice, cet essai rapporte deux étoiles au plus.
trail-levels = {"**"}Le sentier** · ⭐ { $stars } sur { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } sur { $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = Choisis un niveau, de { $first } à { $last }
trail-level-choice = Niveau { $level } · { $chapter } { $stars }
race-title = Course · { $map }
race-ends = La course se termine { $when }.
race-place =
    { $place } { $name } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } en { $time }
race-your-try = Tu as un seul essai. La course se termine { $when }.

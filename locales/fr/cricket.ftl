cricket-title = Cricket
cricket-pitch = Pair ou impair : marque des points tant qu'on ne devine pas ton chiffre
cricket-option-overs = Overs (6 balles chacun) par manche (sans limite par défaut)
cricket-option-wickets = Vies par batteur (1 par défaut)
cricket-figure-runs = points
cricket-figure-best-score = record
cricket-figure-average = moyenne
cricket-figure-strike-rate = cadence
cricket-figure-wickets = vies prises
cricket-table-runs = Cricket · points
cricket-table-wickets = Cricket · vies prises
cricket-help =
    {""}**🏏 Cricket à la main**
    Les deux camps choisissent en secret un chiffre de 1 à 6. Un tirage décide qui commence à la batte.
    🏃 **Chiffres différents :** le batteur marque le sien en points.
    💥 **Même chiffre :** le batteur perd une vie et sort.
    Puis on inverse. **Le plus gros score gagne.** `14/1`, c'est 14 points et 1 vie perdue.
    En lobby, jusqu'à 23 en deux équipes.
    -# Pour taper un coup, `/move` : `odd` (impair), `even` (pair), `bat` (batter), `bowl` (lancer), ou `1` à `6`.

## The heading

cricket-heading = Cricket · { $options }
cricket-heading-everybody-plays = Cricket · { $options } · chacun son tour
cricket-heading-super-over = Cricket · super over { $number }
cricket-wickets-each = { $wickets ->
    [one] { $wickets } vie par batteur
   *[other] { $wickets } vies par batteur
}
cricket-overs-and-wickets = { $overs ->
    [one] { $overs } over, { $wickets }
   *[other] { $overs } overs, { $wickets }
}

## Amounts

cricket-runs = { $runs ->
    [one] { $runs } point
   *[other] { $runs } points
}
cricket-balls = { $balls ->
    [one] { $balls } balle
   *[other] { $balls } balles
}
cricket-wickets = { $wickets ->
    [one] { $wickets } vie
   *[other] { $wickets } vies
}
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } et { $balls } balle
   *[other] { $wickets } et { $balls } balles
}

## The scorecard

cricket-legend = `*` batte, `6(2)` : 6 points en 2 balles. `>` lance, `1-9` : 1 vie prise, 9 points cédés. `+` batte pour les deux équipes.
cricket-score = { $side } : { $runs } en { $balls }, { $wickets } en moins.
cricket-super-over = Super over { $number } :
cricket-over = Dernier over : { $balls }.
cricket-over-wicket = une vie perdue
cricket-shown = { $one } a montré { $first }, et { $other } a montré { $second }.

## Buttons and suggestions

cricket-button-call = { $parity ->
    [odd] Impair
   *[even] Pair
}
cricket-button-choose = { $role ->
    [bat] Batter
   *[bowl] Lancer
}
cricket-meaning-call = { $parity ->
    [odd] Annoncer impair
   *[even] Annoncer pair
}
cricket-meaning-choose = { $role ->
    [bat] Commencer à la batte
   *[bowl] Commencer au lancer
}
cricket-meaning-show = Montrer { $number }

## The toss

cricket-to-call = Tirage : { $name }, pair ou impair ?
cricket-called = { $parity ->
    [odd] { $name } annonce impair.
   *[even] { $name } annonce pair.
}
cricket-tossing = Tirage entre { $one } et { $other }. { $picks }
cricket-toss-won = { $parity ->
    [odd] { $sum }, c'est impair : { $name } gagne le tirage.
   *[even] { $sum }, c'est pair : { $name } gagne le tirage.
}
cricket-to-choose = { $name } choisit : batter ou lancer ?
cricket-chose = { $parity ->
    [odd] { $role ->
        [bat] { $sum }, c'est impair : { $name } gagne le tirage et prend la batte.
       *[bowl] { $sum }, c'est impair : { $name } gagne le tirage et va lancer.
    }
   *[even] { $role ->
        [bat] { $sum }, c'est pair : { $name } gagne le tirage et prend la batte.
       *[bowl] { $sum }, c'est pair : { $name } gagne le tirage et va lancer.
    }
}

## A ball

cricket-ball-wicket = Aïe ! { $bowler } prend une vie à { $batter }, qui continue.
cricket-ball-bowled = OUT ! { $bowler } fait voler les piquets, { $batter } sort.
cricket-ball-caught = OUT ! { $batter } frappe, { $bowler } attrape au vol.
cricket-ball-fence = SIX ! { $batter } vise hors de la cour, { $bowler } n'y peut rien.
cricket-ball-roof = SIX ! { $batter } l'envoie sur le toit.
cricket-ball-drive = QUATRE ! { $batter } prend { $bowler } à contre-pied.
cricket-ball-gap = QUATRE ! { $batter } trouve la faille.
cricket-ball-single = { $batter } chipe un point.
cricket-ball-worked = { $runs ->
    [one] { $batter } met { $runs } point à { $bowler }.
   *[other] { $batter } met { $runs } points à { $bowler }.
}
cricket-ball-run = { $runs ->
    [one] { $batter } fonce : { $runs } point.
   *[other] { $batter } fonce : { $runs } points.
}
cricket-retires = { $batter } cède la batte et pourra revenir à la fin.

## How the match stands

cricket-team = Équipe { $captain }
cricket-how-to-score = Le batteur marque son chiffre. Si c'est le même en face, il perd une vie.
cricket-setting = { $runs ->
    [one] Score : { $runs } point. Il reste { $left }.
   *[other] Score : { $runs } points. Il reste { $left }.
}
cricket-innings-over = { $target ->
    [one] Fin de manche : { $side } doit marquer { $target } point pour gagner.
   *[other] Fin de manche : { $side } doit marquer { $target } points pour gagner.
}
cricket-chasing = { $runs ->
    [one] Objectif { $target } : encore { $runs } point. Il reste { $left }.
   *[other] Objectif { $target } : encore { $runs } points. Il reste { $left }.
}
cricket-chased = { $runs ->
    [one] Objectif { $target } : { $side } a fait { $runs } point.
   *[other] Objectif { $target } : { $side } a fait { $runs } points.
}
cricket-scores-level = Égalité ! Super over : six balles, deux vies par batteur.
cricket-facing = { $batter } batte, { $bowler } lance. { $picks }
cricket-both-pick = À vos chiffres !
cricket-one-has-picked = { $name } a choisi. On attend { $waiting }.
cricket-wins-by-runs = { $when ->
    [super-over] { $runs ->
        [one] 🏆 { $side } gagne de { $runs } point au super over !
       *[other] 🏆 { $side } gagne de { $runs } points au super over !
    }
   *[match] { $runs ->
        [one] 🏆 { $side } gagne de { $runs } point !
       *[other] 🏆 { $side } gagne de { $runs } points !
    }
}
cricket-wins-by-wickets = { $when ->
    [super-over] { $wickets ->
        [one] 🏆 { $side } gagne au super over avec encore { $wickets } vie !
       *[other] 🏆 { $side } gagne au super over avec encore { $wickets } vies !
    }
   *[match] { $wickets ->
        [one] 🏆 { $side } gagne avec encore { $wickets } vie !
       *[other] 🏆 { $side } gagne avec encore { $wickets } vies !
    }
}
cricket-wins-by-forfeit = 🏆 { $side } gagne par forfait !

## Refused moves

cricket-unreadable = Je ne comprends pas le coup { $typed }. Tape `odd` (impair), `even` (pair), `bat` (batter), `bowl` (lancer) ou `1` à `6`.
cricket-no-such-pick = Choisis un chiffre de 1 à 6, pas { $number }.
cricket-pick-is-final = Ton chiffre est choisi, et c'est définitif. Attends celui d'en face.
cricket-not-your-turn = Ce n'est pas ton tour. Le plateau indique qui doit jouer.
cricket-call-first = D'abord le tirage : annonce `odd` (impair) ou `even` (pair).
cricket-choose-first = Tu as gagné le tirage : choisis `bat` (batter) ou `bowl` (lancer).
cricket-pick-now = C'est le moment de montrer un chiffre, de `1` à `6`.

cricket-option-numbers = Les chiffres à choisir (1 à 6 par défaut). Avec un 0, le batteur marque le chiffre du lanceur
cricket-numbers-to-six = chiffres de 1 à 6
cricket-numbers-to-ten = nombres de 1 à 10
cricket-numbers-from-zero = chiffres de 0 à 6
cricket-pick-from = Dans cette partie, tu choisis de { $least } à { $most }.
cricket-how-to-score-zero = Le batteur marque son chiffre, ou avec 0 celui d'en face. Même chiffre : vie perdue.
cricket-ball-zero = { $batter } montre 0 et chipe son { $runs } à { $bowler } !
cricket-best-batter = 🏏 En tête à la batte : { $name }, avec { $runs }.
cricket-best-bowler = 🎯 En tête au lancer : { $name }, qui a pris { $wickets } et cédé { $runs }.
cricket-review-title = Analyse · ce que les choix révèlent
cricket-review-favourite = 🔎 { $name } a choisi le { $number } sur { $times } des { $picks } balles. Un chiffre favori se devine facilement.
cricket-review-after = 🔎 Après un { $highest }, { $name } a choisi le { $number }, { $times } fois sur { $picks }.
cricket-review-no-habit = { $picks ->
    [one] { $name } n'a montré aucune habitude nette en { $picks } balle.
   *[other] { $name } n'a montré aucune habitude nette en { $picks } balles.
}
cricket-review-no-habits = Personne n'a montré d'habitude nette.

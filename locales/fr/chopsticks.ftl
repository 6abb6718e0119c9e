chopsticks-title = Chopsticks
chopsticks-pitch = Élimine ses deux mains avant de perdre les tiennes
chopsticks-option-rules = Au-delà de cinq, la main garde le surplus (report, par défaut) ou meurt (couperet)
chopsticks-rollover = report (rollover)
chopsticks-cutoff = couperet (cutoff)
chopsticks-help =
    {""}**✋ Chopsticks**
    On commence avec un doigt levé par main. **Élimine les deux mains adverses pour gagner.** À ton tour, au choix :
    👉 **Frappe** une main adverse : tes doigts s'ajoutent aux siens. À cinq, elle meurt 💀. Au-delà, elle garde le surplus : 4 et 3 font 2. Avec `cutoff`, elle meurt aussi.
    🤲 **Répartis** tes doigts : 1 3 peut devenir 2 2. Ça peut ranimer une main morte.
    Trois fois les mêmes mains : match nul.
    -# Pour taper un coup, `/move` : `A L R` frappe sa droite avec ta gauche, et `S 2 2` répartit.

## The board

chopsticks-heading = { $rules ->
    [cutoff] Chopsticks · couperet
   *[rollover] Chopsticks · report
}
chopsticks-to-move = À { $name } de jouer.
chopsticks-wins = 🏆 { $name } gagne !
chopsticks-drawn = 🤝 { $names } font match nul : trois fois les mêmes mains.
chopsticks-draw-agreed = 🤝 { $names } conviennent du nul.
chopsticks-buttons-explained = Le bouton `3R→2` frappe la droite (R) du joueur 3, qui passe à 2.
chopsticks-stood-twice = Mêmes mains 2 fois : à la 3e, match nul.
chopsticks-hit = { $with ->
    [left] { $on ->
        [left] { $name } (gauche) frappe { $target } (gauche) : { $result }.
       *[right] { $name } (gauche) frappe { $target } (droite) : { $result }.
    }
   *[right] { $on ->
        [left] { $name } (droite) frappe { $target } (gauche) : { $result }.
       *[right] { $name } (droite) frappe { $target } (droite) : { $result }.
    }
}
chopsticks-result-grows = { $from } passe à { $to }
chopsticks-result-rolls = { $from } retombe à { $to }
chopsticks-result-dead = main morte
chopsticks-split = { $name } répartit en { $left } et { $right }.

## The hands in words

chopsticks-numbered = Joueur { $number } ({ $name })
chopsticks-holds = { $name } a { $left } à gauche et { $right } à droite.
chopsticks-is-out = { $name } est hors jeu, avec { $left } à gauche et { $right } à droite.

## Buttons

chopsticks-button-hit = { $on ->
    [left] Sa gauche : { $from }→{ $to }
   *[right] Sa droite : { $from }→{ $to }
}
chopsticks-button-split = Répartir { $hands }

## An attack in full

chopsticks-meaning-hit = { $on ->
    [left] Frapper sa gauche : { $result }
   *[right] Frapper sa droite : { $result }
}
chopsticks-meaning-hit-player = { $on ->
    [left] Frapper { $name } (gauche) : { $result }
   *[right] Frapper { $name } (droite) : { $result }
}

## Refused moves

chopsticks-unreadable = Je ne comprends pas le coup { $typed }. `A L R` frappe sa main droite (R) avec ta gauche (L), et `S 1 1` répartit tes doigts en 1 et 1.
chopsticks-no-such-count = Une main a de 0 à 4 doigts, pas { $count }.
chopsticks-no-such-player = Les joueurs vont de 1 à 4 : il n'y a pas de { $player }.
chopsticks-you-are-out = Tu n'es plus dans cette partie.
chopsticks-not-your-turn = Ce n'est pas ton tour. Le plateau indique qui doit jouer.
chopsticks-name-a-target = Précise qui tu attaques : ajoute { $choices } après `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] Le joueur { $player }, c'est toi. Attaque le joueur { $choices }.
    [out] Le joueur { $player } est hors jeu. Attaque le joueur { $choices }.
   *[absent] Il n'y a pas de joueur { $player } ici. Attaque le joueur { $choices }.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Ta main gauche est morte. Frappe avec la droite.
   *[right] Ta main droite est morte. Frappe avec la gauche.
}
chopsticks-their-hand-is-dead = { $side ->
    [left] Sa main gauche est morte. Frappe sa droite.
   *[right] Sa main droite est morte. Frappe sa gauche.
}
chopsticks-split-giver = { $side ->
    [left] De { $from } à { $into }, c'est ta main gauche qui donne. Essaie { $typed }.
   *[right] De { $from } à { $into }, c'est ta main droite qui donne. Essaie { $typed }.
}
chopsticks-split-total = Ton total doit rester de { $total }, or { $hands } fait { $sum }.
chopsticks-split-same = Tu as déjà { $hands }.
chopsticks-split-swap = Juste inverser gauche et droite, ce n'est pas un coup.
chopsticks-split-try = { $why } Essaie { $splits }.
chopsticks-split-none = { $why } Impossible de répartir { $hands }, alors attaque.

## Hints

chopsticks-hint = { $meaning } (`{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] Ça gagne tout de suite.
    [one] Ça gagne contre toute défense : il te faut { $moves } coup au plus.
   *[other] Ça gagne contre toute défense : il te faut { $moves } coups au plus.
}
chopsticks-hint-draw = Si les deux camps jouent au mieux, c'est match nul.
chopsticks-hint-loss = { $moves ->
    [one] Face à un jeu parfait, tu perds, mais c'est ce qui tient le plus longtemps : { $moves } coup adverse.
   *[other] Face à un jeu parfait, tu perds, mais c'est ce qui tient le plus longtemps : { $moves } coups adverses.
}

## The review

chopsticks-review-title = Analyse · les moments décisifs
chopsticks-review-move = 🔎 Coup { $number } : { $players }.
chopsticks-review-held = { $name } avait { $hands }
chopsticks-review-mistake = { $lost ->
    [win] La victoire s'envole. Il valait mieux « { $better } ».
   *[draw] Le nul s'envole. Il valait mieux « { $better } ».
}
chopsticks-review-gave-up = { $name } a quitté la partie.
chopsticks-review-flawless = { $rules ->
    [cutoff] Personne n'a laissé filer de victoire ni de nul. Au couperet, avec un jeu parfait, qui joue en second gagne.
   *[rollover] Personne n'a laissé filer de victoire ni de nul.
}
chopsticks-review-flawless-end = { $moves ->
    [one] Personne n'a laissé filer de victoire ni de nul au dernier coup.
   *[other] Personne n'a laissé filer de victoire ni de nul dans les { $moves } derniers coups.
}
chopsticks-review-unjudged = Les coups ne sont évalués que dans les parties à deux.
chopsticks-review-empty = Aucun coup n'a été joué.

chopsticks-option-splits = Une règle maison pour répartir les doigts (répartition libre par défaut)
chopsticks-splits-free = répartition libre
chopsticks-splits-no-empty = répartir ne peut pas vider une main
chopsticks-splits-even = répartitions égales seulement
chopsticks-splits-no-revive = une main morte reste morte
chopsticks-splits-none = sans répartition
chopsticks-splits = { $splits ->
    [no-empty] sans répartir à 0
    [even] répartitions égales
    [no-revive] sans ranimer
   *[none] sans répartition
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] Avec la règle maison `no-empty`, répartir doit laisser des doigts aux deux mains.
    [even] Avec la règle maison `even`, répartir doit rendre les deux mains égales.
    [no-revive] Avec la règle maison `no-revive`, tu ne peux pas répartir tant qu'une main est morte.
   *[none] Avec la règle maison `none`, on ne répartit pas dans cette partie. Attaque plutôt.
}
chopsticks-summit-draw = Ici, personne ne bat un jeu parfait : le nul, c'est le sommet.
chopsticks-summit-second = Avec un jeu parfait, qui joue en second gagne. À la revanche, l'autre camp commence.
chopsticks-review-you-were-flawless = { $moves ->
    [one] En { $moves } coup, tu n'as laissé filer ni victoire ni nul.
   *[other] Dans les { $moves } derniers coups, tu n'as laissé filer ni victoire ni nul.
}

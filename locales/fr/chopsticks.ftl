chopsticks-title = Chopsticks
chopsticks-pitch = Élimine les deux mains adverses avant de perdre les tiennes
chopsticks-option-rules = Au-delà de 5, la main retombe (par défaut) ou elle est éliminée (cutoff) ?
chopsticks-rollover = la main retombe (rollover)
chopsticks-cutoff = élimination dès 5 (cutoff)
chopsticks-help =
    {""}**✋ Chopsticks**
    Tu commences avec un doigt levé à chaque main. **Élimine les deux mains adverses pour gagner.** À ton tour, tape ou répartis.
    👉 **Tape** une main adverse pour y ajouter tes doigts. À 5 pile, elle est éliminée 💀. Au-delà, elle retombe : on enlève 5, donc 7 devient 2. (Avec `rules: cutoff`, dépasser 5 l'élimine aussi.)
    🤲 **Répartis** tes doigts entre tes deux mains : 1 et 3 peuvent devenir 2 et 2. Ça peut même ranimer une main.
    Si la même position revient trois fois, c'est match nul.
    -# Pour écrire un coup, utilise `/move` avec le texte de son bouton.

## The board. "chez" before a name avoids choosing between "de" and "d'".

chopsticks-to-move = { $who ->
    [you] À toi de jouer.
   *[other] À { $name } de jouer.
}
chopsticks-wins = { $who ->
    [you] 🏆 Tu as gagné !
    [computer] L'ordi gagne cette fois. Belle partie !
   *[other] 🏆 { $name } gagne !
}
chopsticks-drawn = 🤝 Match nul entre { $names } : trois fois la même position.
chopsticks-lesson = Tape une main adverse pour y ajouter tes doigts. À 5, elle est éliminée. Élimine les deux pour gagner ! Répartir tes doigts peut ranimer une de tes mains.
chopsticks-rollover-lesson = Il faut 5 pile pour éliminer une main. Au-delà, elle retombe : 6 devient 1.
chopsticks-draw-agreed = 🤝 { $names } acceptent le match nul.
chopsticks-buttons-explained = Avec `1▸3R`, ton 1 tape la main droite (R) du joueur 3. Tes doigts s'y ajoutent, et à 5 elle est éliminée.
chopsticks-stood-twice = Deux fois la même position. Encore une, et c'est match nul.
chopsticks-hit = { $who ->
    [you] Ton { $with } tape le { $on } de l'ordi, { $result }.
    [computer] Le { $with } de l'ordi tape ton { $on }, { $result }.
   *[other] Avec son { $with }, { $name } tape un { $on } chez { $target }, { $result }.
}
chopsticks-knocked-out = { $who ->
    [you] Tu élimines le { $on } de l'ordi !
    [computer] L'ordi élimine ton { $on }.
   *[other] { $name } élimine un { $on } chez { $target } !
}
chopsticks-result-grows = ce qui fait { $to }
chopsticks-result-rolls = ce qui fait { $sum } et retombe à { $to }
chopsticks-result-dead = ce qui élimine cette main
chopsticks-split = { $who ->
    [you] Tu répartis tes doigts en { $left } et { $right }.
    [computer] L'ordi répartit ses doigts en { $left } et { $right }.
   *[other] { $name } répartit ses doigts en { $left } et { $right }.
}

## The hands in words

chopsticks-numbered = Joueur { $number } ({ $name })
chopsticks-holds = { $who ->
    [you] Tu as { $left ->
        [one] { $left } doigt
       *[other] { $left } doigts
    } à la main gauche et { $right } à la droite.
   *[other] { $name } a { $left ->
        [one] { $left } doigt
       *[other] { $left } doigts
    } à la main gauche et { $right } à la droite.
}
chopsticks-is-out = { $name } est hors jeu, avec { $left ->
    [one] { $left } doigt
   *[other] { $left } doigts
} à la main gauche et { $right } à la droite.

## Buttons. With "touche", the second number would come too late for a phone.

chopsticks-button-hit = { $with } tape { $on } → { $to }
chopsticks-button-split = { $left }+{ $right } répartir
chopsticks-typed = { $letter ->
    [a] tape, taper, touche, toucher, frappe, frapper
    [s] répartir, répartis, partage, partager
    [l] gauche
   *[r] droite
}

## A hit in full

chopsticks-meaning-hit = { $with } tape le { $on } adverse, { $result }
chopsticks-meaning-hit-player = { $with } tape un { $on } chez { $name }, { $result }

## Refused moves

chopsticks-unreadable = Je ne comprends pas le coup { $typed }. Essaie `tape gauche droite` pour taper sa main droite avec ta gauche, ou `répartir 1 1` pour avoir 1 doigt à chaque main.
chopsticks-no-such-count = Une main peut avoir de 0 à 4 doigts, pas { $count }.
chopsticks-no-such-player = Les joueurs vont de 1 à 4 : il n'y a pas de { $player }.
chopsticks-you-are-out = Tu es hors jeu pour cette partie.
chopsticks-not-your-turn = Ce n'est pas encore ton tour. Le plateau indique qui doit jouer.
chopsticks-name-a-target = Quel joueur vises-tu ? Ajoute { $choices } après `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] Le joueur { $player }, c'est toi ! Vise le joueur { $choices }.
    [out] Le joueur { $player } est hors jeu. Vise le joueur { $choices }.
   *[absent] Il n'y a pas de joueur { $player } dans cette partie. Vise le joueur { $choices }.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Ta main gauche est éliminée. Tape avec la droite.
   *[right] Ta main droite est éliminée. Tape avec la gauche.
}
chopsticks-their-hand-is-dead = { $side ->
    [left] Sa main gauche est déjà éliminée. Tape sa main droite.
   *[right] Sa main droite est déjà éliminée. Tape sa main gauche.
}
chopsticks-split-giver = { $side ->
    [left] Pour passer de { $from } à { $into }, les doigts viennent de ta main gauche. Essaie { $typed }.
   *[right] Pour passer de { $from } à { $into }, les doigts viennent de ta main droite. Essaie { $typed }.
}
chopsticks-split-total = Tes doigts doivent faire { $total } en tout, mais { $hands }, ça fait { $sum }.
chopsticks-split-same = Tu as déjà { $hands }.
chopsticks-split-swap = Juste inverser gauche et droite, ça ne compte pas comme un coup.
chopsticks-split-try = { $why } Essaie { $splits }.
chopsticks-split-none = { $why } Avec { $hands }, tu ne peux pas répartir : tape plutôt une main.

## Hints

chopsticks-hint = Essaie ça : { $meaning } (pour l'écrire : `{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] Ça gagne tout de suite !
    [one] Quoi que fasse l'autre, tu peux alors gagner en { $moves } coup au plus.
   *[other] Quoi que fasse l'autre, tu peux alors gagner en { $moves } coups au plus.
}
chopsticks-hint-draw = Avec ça, tu ne risques rien. Si personne ne se trompe, c'est match nul.
chopsticks-hint-loss = { $moves ->
    [one] L'autre peut gagner à coup sûr, mais avec ça, il lui faudra { $moves } coup.
   *[other] L'autre peut gagner à coup sûr, mais avec ça, il lui faudra { $moves } coups.
}

## The review

chopsticks-review-title = Analyse · les moments décisifs
chopsticks-review-move = 🔎 Coup { $number } : { $players }.
chopsticks-review-held = { $name } avait ({ $left }, { $right })
chopsticks-review-mistake = { $lost ->
    [win] Ce coup a laissé filer la victoire. Il valait mieux jouer « { $better } ».
   *[draw] Après ça, l'autre pouvait gagner à coup sûr. Il valait mieux jouer « { $better } ».
}
chopsticks-review-gave-up = { $name } a quitté la partie.
chopsticks-review-flawless = { $rules ->
    [cutoff] Personne n'a fait d'erreur. Avec la règle cutoff, qui joue en second peut toujours gagner.
   *[rollover] Personne n'a fait d'erreur. Bien joué !
}
chopsticks-review-flawless-end = { $moves ->
    [one] Personne n'a fait d'erreur au dernier coup.
   *[other] Personne n'a fait d'erreur dans les { $moves } derniers coups.
}
chopsticks-review-you-were-flawless = { $moves ->
    [one] Tu n'as fait aucune erreur en { $moves } coup.
   *[other] Tu n'as fait aucune erreur dans les { $moves } derniers coups. Bien joué !
}
chopsticks-review-unjudged = Je ne repère les erreurs que dans les parties à deux.
chopsticks-review-empty = Personne n'a joué de coup.

## House rules for splits, and the computer's top level

chopsticks-option-splits = Une règle maison pour répartir les doigts (répartition libre par défaut)
chopsticks-splits-free = répartition libre
chopsticks-splits-no-empty = répartir ne peut pas vider une main
chopsticks-splits-even = répartitions égales seulement
chopsticks-splits-no-revive = une main éliminée ne revient pas
chopsticks-splits-none = sans répartition
chopsticks-splits = { $splits ->
    [no-empty] sans vider de main
    [even] répartitions égales
    [no-revive] sans ranimer de main
   *[none] sans répartition
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] Avec la règle maison `no-empty`, répartir doit laisser des doigts aux deux mains.
    [even] Avec la règle maison `even`, répartir doit donner autant de doigts à chaque main.
    [no-revive] Avec la règle maison `no-revive`, tu ne peux pas répartir si une de tes mains est éliminée.
   *[none] Avec la règle maison `none`, on ne répartit pas dans cette partie. Tape plutôt une main.
}
chopsticks-summit-draw = Ici, personne ne peut battre l'ordi parfait : le nul est le meilleur résultat possible.
chopsticks-summit-second = Sans erreur, qui joue en second gagne. À la revanche, c'est l'autre qui commence.

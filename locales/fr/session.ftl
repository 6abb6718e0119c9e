## Names of empty seats

name-computer = Ordi
name-forgotten = Anonyme

## Buttons

button-more = Plus
button-route = Taper un trajet
button-undo = Annuler le coup
button-try-again = Réessayer
button-harder = Plus difficile
button-hint = Indice
button-resign = Abandonner
button-describe = En mots
button-offer-draw = Proposer le nul
button-accept-draw = Accepter le nul
button-next-game = Partie suivante
button-everybody-plays = Chacun son tour
button-everybody-plays-on = Chacun son tour ✓
button-remove = Retirer

## Parts of a title

daily-title = Lapin du jour n°{ $number }
title-computer = { $level ->
    [easy] ordi facile
   *[normal] ordi normal
    [perfect] ordi parfait
}
title-hinted = indice, hors stats
title-chosen-seed = graine fixée, hors stats
title-practice = entraînement, hors stats

## Deadlines

deadline-challenge = Expire
deadline-lobby = Ferme
deadline-idle = Sans action, fin
deadline-team = Je choisis d'office
deadline-move = Fin du délai
deadline-offer = L'offre expire
duration-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
duration-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
duration-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}

## A challenge

challenge = { $name } te défie ! Tu débutes ? Essaie `/help`.
challenge-is-yours = Seule la personne défiée peut accepter. « Refuser » retire ton défi.
challenge-not-yours = Ce défi est pour quelqu'un d'autre.
challenge-unanswered = La partie n'a pas commencé : le défi attend toujours une réponse.

## A lobby

lobby-places = Places prises : { $taken } sur { $most }.
lobby-common = Joker des deux équipes : { $name }
lobby-everybody-plays = Chacun son tour : tout le monde joue.
lobby-looking = { $opener } cherche des joueurs. Appuie sur Rejoindre !
lobby-ready = À { $opener } d'appuyer sur Démarrer. Après une minute, chacun le peut.
lobby-not-in = Tu n'es pas dans ce lobby. Appuie sur Rejoindre pour jouer.
lobby-already-in = Tu es déjà dans ce lobby.
lobby-already-gone = Cette personne n'est plus dans ce lobby.
lobby-full = Ce lobby est complet : le jeu a { $most } places.
lobby-has-company = L'ordi ne joue qu'en un contre un, et tu as de la compagnie.
lobby-opener-only = C'est réservé à { $opener }, qui a ouvert le lobby.
lobby-openers-minute = C'est à { $opener } de démarrer. Une minute après l'ouverture du lobby, tu le pourras aussi.
lobby-too-few = Il faut être { $least ->
    [2] deux
   *[other] { $least }
} pour jouer. Attends que quelqu'un arrive.
lobby-common-has-no-side = Tu es le joker : tu passes à la batte pour les deux équipes.
lobby-nobody-to-change-with = Il n'y a encore personne avec qui échanger.
lobby-still-open = La partie n'a pas commencé : le lobby est encore ouvert.

## News on a board

notice-resigned = { $name } abandonne.
notice-timed-out = { $name } a dépassé le délai.
notice-picked-for = Délai écoulé pour { $names }.
notice-back = { $name } est de retour.
away = En pause, je joue pour : { $names }.
away-many = En pause, je joue pour : { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}.
draw-offered = { $name } propose le nul.
rematch-wanted = { $name } veut une revanche.

## The score of several games

series-of = Série en { $games }.
series-ready = { $name } attend la partie suivante.
series-won = 🏅 { $name } remporte la série !
score-of = { $name } { $wins }
score = Score : { $wins }.
score-series = Série en { $games } : { $wins }.
score-after-a-win = { $score } { $name } a gagné la dernière.
score-after-a-draw = { $score } Dernière partie : match nul.

## An end with no winner

no-game-declined = Pas de partie : le défi a été refusé.
no-game-withdrawn = Pas de partie : elle a été annulée.
no-game-redealt = Pas de partie : une autre carte a été tirée.
no-game = Pas de partie : { $why }.
no-result = Pas de résultat : { $why }.
because-idle = le délai est écoulé
because-stopped = un modo a arrêté la partie
because-stopped-by = { $name } a tout arrêté
because-replaced = rien ne bougeait, et une autre partie a pris la place
because-unreachable = le plateau n'a pas pu être affiché
because-unplayed = tout s'est arrêté avant que chaque camp ait joué
because-too-long = le nombre maximal de coups a été atteint

## Refusals

nothing-due = Aucun délai n'est encore écoulé.
not-playing = Tu ne joues pas dans cette partie. `/help` explique comment lancer la tienne.
already-begun = Cette partie a déjà commencé.
button-of-an-earlier-move = Ce bouton valait pour un coup précédent. Le plateau a changé depuis.
you-are-away = Tu es en pause, alors je joue pour toi. Appuie sur « Me revoilà », sous le plateau.
already-away = Tu es déjà en pause. Appuie sur « Me revoilà » pour reprendre.
already-out = Tu n'es déjà plus dans cette partie.
not-away = Tu n'es pas en pause.
away-too-often = Tu as quitté cette partie trop souvent, alors je joue pour toi jusqu'à la fin.
draw-not-here = On ne peut pas convenir d'un nul dans cette partie.
draw-already-offered = Tu as proposé le nul. L'offre tient jusqu'au prochain coup adverse.
too-late-to-redeal = On ne change de carte qu'avant le premier coup. `/resign` abandonne celle-ci.
nothing-to-undo = Il n'y a plus de coup à annuler.
no-second-try = Cette partie n'a pas de second essai.
hint-not-on-the-daily = Pas d'indice sur la carte du jour : tout le monde a les mêmes chances.
hint-not-against-people = Pas d'indice contre une vraie personne. Affronte l'ordi pour t'entraîner.
hint-not-in-this-game = Ce jeu n'a pas d'indices.
daily-no-resigning = La carte du jour ne s'abandonne pas. Elle t'attend jusqu'à minuit UTC.
daily-played = Tu as déjà joué la carte du jour. La prochaine arrive à minuit UTC.
over-offers-another = Cette partie est terminée. Son plateau en propose une autre.
rematch-opponent-left = Ton adversaire n'est plus là.
rematch-already-asked = Tu as demandé une autre partie. Elle commencera dès que ton adversaire acceptera.
review-erased = Les coups de cette partie ont été effacés quand quelqu'un a demandé la suppression de ses données.
review-unfinished = Seule une partie terminée peut être analysée, et jamais la carte du jour.
review-none = Ce jeu n'a pas d'analyse.

button-harder-computer = Plus dur
button-easier = Moins dur
button-challenge-a-friend = Défier quelqu'un
challenge-whom = Contre qui veux-tu jouer ?
challenge-from-my-dm = Personne d'autre ne voit ce MP. Défie quelqu'un sur un serveur en commun, ou dans ton MP avec cette personne.
heading-with = { $heading } · { $rule }
button-stand-in = Remplacer
button-join-next = Jouer la prochaine partie
notice-stands-in = { $name } remplace une personne en pause.
latecomers-waiting = En attente de la prochaine partie : { $count }.
latecomer-is-playing = Tu es déjà dans cette partie, et tu seras dans la prochaine.
latecomer-nobody-away = Personne n'est en pause pour l'instant. Tu peux jouer la prochaine partie.

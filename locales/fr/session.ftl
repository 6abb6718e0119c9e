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
button-offer-draw = Proposer le nul
button-accept-draw = Accepter le nul
button-next-game = Partie suivante
button-everybody-plays = Chacun son tour
button-everybody-plays-on = Chacun son tour ✓

## Parts of a title


## Deadlines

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

challenge-not-yours = Ce défi est pour quelqu'un d'autre.

## A lobby

lobby-opener-only = C'est réservé à { $opener }, qui a ouvert le lobby.
lobby-too-few = Il faut être { $least ->
    [2] deux
   *[other] { $least }
} pour jouer. Attends que quelqu'un arrive.

## News on a board

notice-resigned = { $name } abandonne.
notice-timed-out = { $name } a dépassé le délai.
notice-back = { $name } est de retour.
draw-offered = { $name } propose le nul.
rematch-wanted = { $name } veut une revanche.

## The score of several games

series-ready = { $name } attend la partie suivante.
score-of = { $name } { $wins }
score-series = Série en { $games } : { $wins }.
score-after-a-win = { $score } { $name } a gagné la dernière.

## An end with no winner

because-idle = le délai est écoulé
because-stopped = un modo a arrêté la partie
because-stopped-by = { $name } a tout arrêté

## Refusals

nothing-due = Aucun délai n'est encore écoulé.
hint-not-in-this-game = Ce jeu n'a pas d'indices.
rematch-opponent-left = Ton adversaire n'est plus là.
review-none = Ce jeu n'a pas d'analyse.

button-challenge-a-friend = Défier quelqu'un
challenge-whom = Contre qui veux-tu jouer ?
heading-with = { $heading } · { $rule }
button-stand-in = Remplacer
button-join-next = Jouer la prochaine partie
notice-stands-in = { $name } remplace une personne en pause.

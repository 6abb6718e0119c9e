language-name = Français

## Buttons

button-cancel = Annuler
button-rules = Règles
button-stop = Arrêter
button-forget = Oui, oublie-moi
button-previous = Précédent
button-next = Suivant
button-thread = Jouer dans un fil
button-start-your-own = Lancer ta propre partie

## Small print under a board

board-no-longer-kept = Cette partie est terminée, et je ne peux plus l'afficher.

## Calls

call-turn = À toi de jouer !

## Starting a game

challenge-a-bot = Les autres bots ne jouent pas. Défie-moi pour affronter l'ordi.
challenge-yourself = Tu ne peux pas te défier toi-même. Défie-moi pour affronter l'ordi.
permission-view = « Voir le salon »
permission-send = « Envoyer des messages »
permission-send-in-threads = « Envoyer des messages dans les fils »
permission-create-threads = « Créer des fils publics »

## A busy channel, and threads

busy = Une partie est déjà en cours ici.
busy-game = Une partie est déjà en cours ici. { $link }
thread-with = { $game } avec { $name }
thread-opened = Ta partie est dans { $thread }.
thread-too-many = Impossible d'ouvrir un fil : ce serveur a atteint la limite de fils actifs de Discord.
thread-wrong-channel = Impossible d'ouvrir un fil : ce type de salon n'en a pas.
thread-automod = Impossible d'ouvrir un fil : AutoMod a bloqué son nom.
thread-not-now = Discord ne m'a pas laissé ouvrir un fil. Réessaie dans un instant.
signpost-lobby = { $name } cherche des joueurs dans { $thread } : { $game }
signpost-challenge = Un défi entre { $players } attend dans { $thread } : { $game }

## Playing

done = C'est fait.
nothing-changed = Rien n'a changé.
route-label = Tes coups, dans l'ordre
route-example = d d sd p  (w haut, a gauche, s bas, d droite, j sauter, p prendre ou déposer)
review-too-long = Cette partie est trop longue pour être analysée.

## The board

board-not-posted = Je ne peux pas publier le plateau : { $why }.
cause-locked = ce fil est verrouillé, sa partie est donc terminée
cause-automod = AutoMod l'a bloqué
cause-other = Discord l'a refusé

## The daily map


## Being forgotten


## Faults

apology = Désolé, j'ai eu un problème de mon côté. Réessaie.

thread-limited = Discord limite la vitesse à laquelle j'ouvre des fils. Le prochain doit attendre jusqu'à { $wait }.

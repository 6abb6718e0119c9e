help =
    ## Recess
    Salut ! J'anime des jeux de récré, ici même. Choisis-en un pour l'apprendre et y jouer.
help-game = { $emoji } { $command } { $pitch }
help-race = 🏁 `/race` Fais la course entre amis sur une carte du lapin
help-daily = 📅 `/daily` Résous l'énigme du jour, la même pour tout le monde
help-contact = Un souci ? Préviens la personne qui m'héberge : { $contact }
help-commands =
    ## Commandes
    Les boutons suffisent pour jouer, mais ça aussi, ça aide.
    `/games` montre les parties qui t'attendent.
    `/move` sert à écrire un coup.
    `/board` republie le plateau en bas de la discussion.
    `/hint` te donne le meilleur coup.
    `/resign` sert à abandonner.
    `/tournament` ouvre un tournoi.
    `/stats` et `/leaderboard` montrent où en est tout le monde.
    `/look` passe aux émojis, ou aux mots pour un lecteur d'écran.
    `/forget` efface tout ce que je sais sur toi.
    `/help` t'apprend les jeux.
    Les modos ont `/stop` pour arrêter une partie, et `/settings` pour me configurer.
help-privacy =
    ## Vie privée
    Je ne peux pas lire tes messages. Je ne vois que les commandes et les boutons que tu utilises, et je ne partage rien, sauf avec Discord.
    Je garde ton identifiant, ton nom, tes résultats, cotes, titres, séries et étoiles, et ton style de plateau, jusqu'à ce que tu me demandes de t'oublier. Je garde les coups d'une partie 30 jours.
    `/forget` efface tout ça, sur tous les serveurs, mais pas les messages déjà publiés ni les sauvegardes de mon hébergeur.
    Pour le reste, demande à la personne qui m'héberge. Mon profil renvoie à sa politique de confidentialité complète.

## Buttons

button-commands = Commandes
button-privacy = Vie privée
button-back = Retour
button-play = Jouer
button-trail = Vers le sentier
button-lobby = Jouer entre amis
button-play-todays = Énigme du jour

help-trail = 🐾 `/trail` Résous 64 énigmes du lapin, des premiers pas aux casse-tête

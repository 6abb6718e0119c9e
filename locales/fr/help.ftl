help =
    ## Recess
    Les jeux de la récré, ici même. Choisis-en un pour l'apprendre et y jouer.
help-game = { $emoji } { $command } { $pitch }
help-daily = 📅 `/daily` Une carte du lapin par jour, la même pour tout le monde
help-privacy =
    ## Vie privée
    Je ne lis aucun message. Je ne vois que les commandes et boutons que tu utilises, et ne partage rien, sauf avec Discord.
    Je garde ton identifiant, ton nom, tes résultats, cotes, titres, séries, étoiles et ton affichage jusqu'à ce que tu demandes leur effacement. Les coups d'une partie sont gardés 30 jours.
    `/forget` efface tout ça, sur tous les serveurs, mais pas les messages déjà publiés ni les sauvegardes de mon hébergeur.
    Pour le reste, contacte-le. Mon profil renvoie à sa politique complète.

## Buttons

button-commands = Commandes
button-privacy = Vie privée
button-back = Retour
button-play = Jouer
button-lobby = Ouvrir un lobby
button-play-todays = Lapin du jour

help-trail = 🐾 `/trail` 48 casse-têtes du lapin, du facile au corsé
help-race = 🏁 `/race` Une carte du lapin, et tout le monde fait la course
help-contact = Un souci ? Préviens mon hébergeur : { $contact }
button-trail = Vers le sentier

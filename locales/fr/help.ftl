help-game = { $emoji } { $command } { $pitch }

## Buttons

button-commands = Commandes
button-privacy = Vie privée
button-back = Retour
button-play = Jouer

help-contact = Un souci ? Préviens mon hébergeur : { $contact }
button-trail = Vers le sentier

help-game = { $emoji } { $command } { $pitch }

## Buttons

button-commands = Befehle
button-privacy = Datenschutz
button-back = Zurück
button-play = Spielen

help-contact = Stimmt etwas nicht? Sag es meinem Host: { $contact }
button-trail = Pfad starten

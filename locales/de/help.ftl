help =
    ## Recess
    Schulhofspiele, direkt im Chat. Tipp eins an, lern es und spiel los.
help-game = { $emoji } { $command } { $pitch }
help-daily = 📅 `/daily` Jeden Tag eine Hasenkarte, für alle dieselbe
help-privacy =
    ## Datenschutz
    Ich lese keine Nachrichten. Ich sehe nur, welche Befehle und Buttons du nutzt, und teile mit niemandem etwas außer mit Discord.
    Ich speichere ID, Namen, Ergebnisse, Wertungen, Titel, Serien, Sterne und Ansicht von dir, bis ich dich vergessen soll. Spielzüge bleiben 30 Tage.
    `/forget` löscht all das auf allen Servern, aber keine schon geposteten Nachrichten und keine Backups meines Hosts.
    Bei Fragen wende dich an meinen Host. Mein Profil verlinkt die Datenschutzerklärung.

## Buttons

button-commands = Befehle
button-privacy = Datenschutz
button-back = Zurück
button-play = Spielen
button-lobby = Lobby öffnen
button-play-todays = Tageskarte

help-trail = 🐾 `/trail` 48 Hasenrätsel, von leicht bis knifflig
help-race = 🏁 `/race` Eine Hasenkarte, alle um die Wette
help-contact = Stimmt etwas nicht? Sag es meinem Host: { $contact }
button-trail = Pfad starten

## Refusals

tournament-not-for-two = Ein Turnier braucht ein Spiel, das man zu zweit spielen kann.
tournament-has-started = Dieses Turnier hat schon begonnen.
tournament-channel-has-one = In diesem Kanal läuft schon ein Turnier. Warte, bis es endet, oder nimm einen anderen Kanal.
tournament-not-in-charge = Das können nur die Turnierleitung und Mods mit „Nachrichten verwalten“.
tournament-needs-threads = Ein Turnier braucht für jedes Match einen Thread. { $why }
option-of-another-game = `{ $option }` ist keine Option von { $game }.

## The sign-up and the bracket

tournament-match-score = { $line } { $first }–{ $second }
tournament-champion = 🏆 **{ $name }** holt den Titel in { $game }!
tournament-cancelled = Das Turnier wurde abgesagt.
tournament-cancelled-by = { $name } hat das Turnier abgesagt.
thread-match-of = Match { $number }: { $first } vs { $second }
thread-match = Match { $number }

## The private menu

tournament-your-match = Dein Match: { $line }
button-bracket = Turnierbaum
button-withdraw = Turnier verlassen
button-cancel-tournament = Turnier absagen

tournament-bracket-behind = ⚠️ Ich kann den Turnierbaum nicht aktualisieren: { $why }.

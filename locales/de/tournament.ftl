## Refusals

tournament-not-for-two = Ein Turnier braucht ein Spiel, das man zu zweit spielen kann.
tournament-bad-best-of = Ein Match geht über 1, 3, 5 oder 7 Spiele.
tournament-already-joined = Du bist diesem Turnier schon beigetreten.
tournament-is-full = Dieses Turnier ist voll. Mehr als { $most } können nicht mitspielen.
tournament-too-few = Es sind noch zu wenige. Ein Turnier startet ab { $fewest } Leuten.
tournament-you-are-not-in = Du bist nicht in diesem Turnier oder schon ausgeschieden.
tournament-they-are-not-in = Das Mitglied ist nicht in diesem Turnier oder schon ausgeschieden.
tournament-has-started = Dieses Turnier hat schon begonnen.
tournament-is-over = Dieses Turnier ist vorbei. `/tournament` eröffnet ein neues.
tournament-channel-has-one = In diesem Kanal läuft schon ein Turnier. Warte, bis es endet, oder nimm einen anderen Kanal.
tournament-too-many-organised = Du hast schon so viele offene Turniere wie erlaubt: { $most }. Bring erst eins zu Ende oder sag es ab.
tournament-not-in-charge = Das können nur die Turnierleitung und Mods mit „Nachrichten verwalten“.
tournament-needs-threads = Ein Turnier braucht für jedes Match einen Thread. { $why }
option-of-another-game = `{ $option }` ist keine Option von { $game }.

## The sign-up and the bracket

tournament-entrants = { $count ->
    [0] Noch ist niemand dabei.
   *[other] Dabei ({ $count } von { $most }): { $names }
}
tournament-sign-up = Mach mit: Drück „Beitreten“. Ab { $least } Leuten drückt { $organiser } „Start“.
tournament-tie-break = Remis werden wiederholt. Nach { $draws } Remis siegt, wer führt, sonst wer höher gesetzt ist.
tournament-player = { $name } ({ $seed })
tournament-player-unknown = …
tournament-match = ▫️ { $first } vs { $second }
tournament-match-live = ▶️ { $first } vs { $second } · [live]({ $link })
tournament-match-score = { $line } { $first }–{ $second }
tournament-match-won = ✅ **{ $winner }** { $score } { $loser }
tournament-match-walkover = ✅ **{ $winner }** vs { $loser }, kampflos
tournament-match-tie-break = ✅ **{ $winner }** vs { $loser }, per Tiebreak
tournament-champion = 🏆 **{ $name }** holt den Titel in { $game }!
tournament-cancelled = Das Turnier wurde abgesagt.
tournament-cancelled-by = { $name } hat das Turnier abgesagt.
tournament-sign-up-ran-out = Das Turnier wurde nicht innerhalb eines Tages gestartet und ist abgesagt.
tournament-no-threads = Das Turnier ist abgesagt, weil ich die Threads für die Matches nicht öffnen oder nutzen konnte. Ich brauche „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“.
thread-match-of = Match { $number }: { $first } vs { $second }
thread-match = Match { $number }

## The private menu

tournament-your-match = Dein Match: { $line }
tournament-remove-a-player = Jemanden entfernen
tournament-leave-are-you-sure = Wenn du das Turnier verlässt, verlierst du dein Match. Wirklich verlassen?
tournament-cancel-are-you-sure = Das stoppt alle Matches, und niemand holt den Titel. Turnier absagen?
button-bracket = Turnierbaum
button-withdraw = Turnier verlassen
button-cancel-tournament = Turnier absagen

tournament-too-many-threads = Das Turnier ist abgesagt, weil dieser Server eine ganze Stunde lang so viele aktive Threads hatte, wie Discord erlaubt. Schließ ein paar und versuch es noch mal.
tournament-held-up = ⚠️ Einige Matches müssen warten. { $why } Ich versuche es weiter, und für sie läuft keine Uhr.
tournament-bracket-behind = ⚠️ Ich kann den Turnierbaum nicht aktualisieren: { $why }.

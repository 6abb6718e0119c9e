## Small print under a finished board

result-ratings = Wertung: { $changes }
result-over-daily-limit = Zwischen denselben Leuten werden nur die ersten { $games } Spiele am Tag gewertet.
result-head-to-head = Duelle: { $first } { $won }–{ $lost } { $second }{ $drawn ->
    [0] {""}
   *[other] , { $drawn } Remis
}

## `/stats`

stats-title = { $name } · { $place ->
   *[server] auf diesem Server
    [dm] in DMs
}
stats-people = Mensch
stats-computer = Computer
stats-played = Spiele
stats-score = S-N-R
stats-streak = Serie/max.
stats-rating = Wertung
stats-head-to-head = DUELLE
stats-daily = Tageskarte: Serie { $days }, beste Serie { $best }
stats-titles = 🏆 Titel: { $titles }
stats-none = Bisher hat noch kein Spiel gezählt.
stats-only-your-own = In DMs zeige ich nur deine eigene Statistik. Frag auf einem gemeinsamen Server.
provisional = ? heißt: Die Wertung ist vorläufig.
button-post = Hier posten

## `/leaderboard`

table-ratings = { $game } · Wertung
table-daily = { $title } · Züge
table-daily-name = Tageskarte
leaderboard-empty = Noch niemand.
leaderboard-legend = Letzte Spalte: Zahl der Spiele. Nur wer in den letzten 30 Tagen gespielt hat.
leaderboard-season = Endstand von Saison { $season }.
leaderboard-in-a-dm = Ranglisten gibt es nur auf Servern. `/stats` zeigt deine Statistik in DMs.
leaderboard-unknown = Die Rangliste { $name } habe ich nicht.
page-of = Seite { $page } von { $pages }

## `/settings`

settings =
    ## Einstellungen
    Hier musst du nichts ändern. Eine neue Zeit gilt für neue Spiele. Es läuft Saison { $season }.
    Soll Recess nur in bestimmten Kanälen laufen, wähle sie unter Servereinstellungen > Integrationen > Recess.
settings-unranked = Nicht in den Ranglisten: { $names }
settings-need-permission = Für die Einstellungen brauchst du die Berechtigung „Server verwalten“.
settings-time = Zeit pro Zug: { $wait }
settings-time-default = Zeit pro Zug: { $wait } (Standard)
settings-language = Sprache: { $language }
settings-language-default = Sprache: je nachdem, wer startet
settings-daily-channel = Kanal für die Tageskarte
settings-daily-failed = ⚠️ In dem Kanal kann ich nicht posten. Gib mir dort „Kanal anzeigen“ und „Nachrichten senden“ und wähle ihn noch mal.
settings-rankings = Wähle ein Mitglied, um es aus den Ranglisten dieses Servers zu nehmen oder wieder aufzunehmen. Seine Spiele zählen für die Gegenseite weiter.
button-pins = Pins: { $state ->
   *[on] an
    [off] aus
}
button-pings = Pings: { $state ->
   *[on] an
    [off] aus
}
button-new-season = Neue Saison
button-rankings = Ranglisten
button-end-season = Saison beenden
season-are-you-sure = Das beendet Saison { $season }: Ich poste hier den Endstand, und alle Wertungen beginnen von vorn. Das lässt sich nicht rückgängig machen.
season-already-ended = Diese Saison ist schon vorbei.
season-ended = 🏁 Saison { $season } ist vorbei, die Wertungen beginnen von vorn. Ihre Ranglisten zeigt `/leaderboard` unter `season`.

settings-daily-gone = ⚠️ Der Kanal für die Tageskarte wurde gelöscht. Wähle einen anderen, damit ich wieder poste.
settings-daily-refused = ⚠️ Ich kann die Tageskarte nicht in ihrem Kanal posten: { $why }.
stats-trail = Pfad: { $won } von { $levels } Leveln geschafft, ⭐ { $stars }
settings-daily-paused = Die täglichen Posts pausieren, weil hier seit einer Woche niemand gespielt hat. Sobald jemand spielt, geht es weiter.

stats-level-beaten = { $game }: Sieg gegen „{ $level }“
stats-level-held = { $game }: Remis gegen „{ $level }“
button-house-rules = Hausregeln
settings-house-rules =
    ## Hausregeln
    Sie gelten hier für neue Spiele, außer jemand wählt beim Start etwas anderes.

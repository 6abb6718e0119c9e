## Small print under a finished board

result-ratings = Wertung: { $changes }

## `/stats`

stats-titles = 🏆 Titel: { $titles }
button-post = Hier posten

## `/leaderboard`

page-of = Seite { $page } von { $pages }

## `/settings`

settings-time = Zeit pro Zug: { $wait }
settings-time-default = Zeit pro Zug: { $wait } (Standard)
settings-language = Sprache: { $language }
button-pins = Pins: { $state ->
   *[on] an
    [off] aus
}
button-pings = Pings: { $state ->
   *[on] an
    [off] aus
}
button-new-season = Neue Saison
button-end-season = Saison beenden
season-already-ended = Diese Saison ist schon vorbei.


button-house-rules = Hausregeln
settings-house-rules =
    ## Hausregeln
    Sie gelten hier für neue Spiele, außer jemand wählt beim Start etwas anderes.

## Empty seats

name-computer = Computer
name-forgotten = Jemand

## Buttons

button-more = Mehr
button-route = Route eingeben
button-undo = Rückgängig
button-try-again = Noch mal
button-harder = Schwerere Karte
button-hint = Tipp
button-resign = Aufgeben
button-offer-draw = Remis anbieten
button-accept-draw = Remis annehmen
button-next-game = Nächstes Spiel
button-everybody-plays = Alle spielen
button-everybody-plays-on = Alle spielen ✓

## Parts of a title


## Deadlines

duration-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
duration-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
duration-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}

## A challenge

challenge-not-yours = Diese Herausforderung gilt jemand anderem.

## A lobby

lobby-opener-only = Das kann nur, wer die Lobby geöffnet hat: { $opener }.
lobby-too-few = Zum Spielen braucht es { $least ->
    [2] zwei
   *[other] { $least }
}. Warte, bis jemand beitritt.

## News on a board

notice-resigned = { $name } gibt auf.
notice-timed-out = Zeit um für { $name }.
notice-back = { $name } ist zurück.
draw-offered = { $name } bietet Remis an.
rematch-wanted = { $name } will eine Revanche.

## The score of several games

series-ready = { $name } ist bereit fürs nächste Spiel.
score-of = { $name } { $wins }
score-series = Best of { $games }: { $wins }.
score-after-a-win = { $score } Zuletzt gewann { $name }.

## An end with no winner

because-idle = Die Zeit ist um
because-stopped = Ein Mod hat es gestoppt
because-stopped-by = { $name } hat es gestoppt

## Refusals

nothing-due = Noch steht nichts an.
hint-not-in-this-game = In diesem Spiel gibt es keine Tipps.
rematch-opponent-left = Dein Gegenüber ist gegangen.
review-none = Für dieses Spiel gibt es keine Analyse.

button-challenge-a-friend = Jemanden herausfordern
challenge-whom = Gegen wen willst du spielen?
heading-with = { $heading } · { $rule }
button-stand-in = Vertreten
button-join-next = Nächstes Mal mitspielen
notice-stands-in = { $name } vertritt eine abwesende Person.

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
button-describe = In Worten
button-offer-draw = Remis anbieten
button-accept-draw = Remis annehmen
button-next-game = Nächstes Spiel
button-everybody-plays = Alle spielen
button-everybody-plays-on = Alle spielen ✓
button-remove = Entfernen

## Parts of a title

daily-title = Hase des Tages #{ $number }
title-computer = { $level ->
    [easy] Computer: leicht
   *[normal] Computer: normal
    [perfect] Computer: perfekt
}
title-hinted = mit Tipp, zählt nicht
title-chosen-seed = eigener Seed, zählt nicht
title-practice = Training, zählt nicht

## Deadlines

deadline-challenge = Verfällt
deadline-lobby = Schließt
deadline-idle = Endet ohne Zug
deadline-team = Notfalls wähle ich
deadline-move = Zug fällig
deadline-offer = Angebot endet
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

challenge = { $name } fordert dich heraus! Neu hier? Probier `/help`.
challenge-is-yours = Annehmen kann nur dein Gegenüber. Mit „Ablehnen“ ziehst du die Herausforderung zurück.
challenge-not-yours = Diese Herausforderung gilt jemand anderem.
challenge-unanswered = Das Spiel hat noch nicht begonnen: Die Herausforderung wartet auf Antwort.

## A lobby

lobby-places = { $taken } von { $most } Plätzen belegt.
lobby-common = Schlägt für beide: { $name }
lobby-everybody-plays = Alle spielen: Die Bälle werden verteilt.
lobby-looking = { $opener } sucht Leute. Drück „Beitreten“!
lobby-ready = { $opener } drückt „Start“. Ist die Lobby eine Minute alt, dürfen alle.
lobby-not-in = Du bist nicht in dieser Lobby. Drück „Beitreten“, um mitzuspielen.
lobby-already-in = Du bist schon in dieser Lobby.
lobby-already-gone = Die Person ist nicht mehr in dieser Lobby.
lobby-full = Die Lobby ist voll: Das Spiel hat { $most } Plätze.
lobby-has-company = Der Computer spielt nur eins gegen eins, und du hast Gesellschaft.
lobby-opener-only = Das kann nur, wer die Lobby geöffnet hat: { $opener }.
lobby-openers-minute = { $opener } startet das Spiel. Sobald die Lobby eine Minute alt ist, darfst du auch.
lobby-too-few = Zum Spielen braucht es { $least ->
    [2] zwei
   *[other] { $least }
}. Warte, bis jemand beitritt.
lobby-common-has-no-side = Du bist der Joker: Du schlägst für beide Teams.
lobby-nobody-to-change-with = Es ist noch niemand zum Tauschen da.
lobby-still-open = Das Spiel hat noch nicht begonnen: Die Lobby ist noch offen.

## News on a board

notice-resigned = { $name } gibt auf.
notice-timed-out = Zeit um für { $name }.
notice-picked-for = Zeit um für { $names }.
notice-back = { $name } ist zurück.
away = Abwesend, ich vertrete: { $names }.
away-many = Abwesend, ich vertrete: { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}.
draw-offered = { $name } bietet Remis an.
rematch-wanted = { $name } will eine Revanche.

## The score of several games

series-of = Best of { $games }.
series-ready = { $name } ist bereit fürs nächste Spiel.
series-won = 🏅 { $name } holt die Serie!
score-of = { $name } { $wins }
score = Stand: { $wins }.
score-series = Best of { $games }: { $wins }.
score-after-a-win = { $score } Zuletzt gewann { $name }.
score-after-a-draw = { $score } Zuletzt gab es ein Remis.

## An end with no winner

no-game-declined = Kein Spiel: Herausforderung abgelehnt.
no-game-withdrawn = Kein Spiel: Es wurde zurückgezogen.
no-game-redealt = Kein Spiel: Es gibt eine neue Karte.
no-game = Kein Spiel: { $why }.
no-result = Kein Ergebnis: { $why }.
because-idle = Die Zeit ist um
because-stopped = Ein Mod hat es gestoppt
because-stopped-by = { $name } hat es gestoppt
because-replaced = Es stand still, und ein neues Spiel hat es ersetzt
because-unreachable = Das Brett ließ sich nicht anzeigen
because-unplayed = Es endete, bevor beide gezogen hatten
because-too-long = Die Höchstzahl an Zügen ist erreicht

## Refusals

nothing-due = Noch steht nichts an.
not-playing = Du spielst hier nicht mit. `/help` zeigt, wie du ein eigenes Spiel startest.
already-begun = Dieses Spiel hat schon begonnen.
button-of-an-earlier-move = Der Button galt für einen früheren Zug. Das Brett ist schon weiter.
you-are-away = Du bist abwesend, also spiele ich für dich. Drück am Brett „Bin zurück“.
already-away = Du bist schon abwesend. Drück „Bin zurück“, um weiterzuspielen.
already-out = Du bist schon aus diesem Spiel raus.
not-away = Du bist nicht abwesend.
away-too-often = Du hast dieses Spiel zu oft verlassen, also spiele ich bis zum Ende für dich.
draw-not-here = In diesem Spiel kann man sich nicht auf Remis einigen.
draw-already-offered = Du hast Remis angeboten. Das gilt, bis dein Gegenüber zieht.
too-late-to-redeal = Eine neue Karte gibt es nur vor dem ersten Zug. Mit `/resign` gibst du diese auf.
nothing-to-undo = Es gibt keinen Zug mehr zum Zurücknehmen.
no-second-try = In diesem Spiel gibt es keinen zweiten Versuch.
hint-not-on-the-daily = Zur Tageskarte gibt es keine Tipps: gleiche Chancen für alle.
hint-not-against-people = Gegen Menschen gibt es keine Tipps. Üben kannst du gegen den Computer.
hint-not-in-this-game = In diesem Spiel gibt es keine Tipps.
daily-no-resigning = Die Tageskarte kannst du nicht aufgeben. Sie wartet bis Mitternacht (UTC) auf dich.
daily-played = Die heutige Karte hast du schon gespielt. Um Mitternacht (UTC) kommt eine neue.
over-offers-another = Dieses Spiel ist vorbei. An seinem Brett kannst du ein neues starten.
rematch-opponent-left = Dein Gegenüber ist gegangen.
rematch-already-asked = Du hast schon nach einem neuen Spiel gefragt. Es beginnt, sobald dein Gegenüber zustimmt.
review-erased = Die Züge dieses Spiels wurden gelöscht, weil jemand vergessen werden wollte.
review-unfinished = Eine Analyse gibt es nur für beendete Spiele, und nie für die Tageskarte.
review-none = Für dieses Spiel gibt es keine Analyse.

button-harder-computer = Schwerer
button-easier = Leichter
button-challenge-a-friend = Jemanden herausfordern
challenge-whom = Gegen wen willst du spielen?
challenge-from-my-dm = Diese DM sieht sonst niemand. Fordere jemanden auf einem gemeinsamen Server oder in eurer DM heraus.
heading-with = { $heading } · { $rule }
button-stand-in = Vertreten
button-join-next = Nächstes Mal mitspielen
notice-stands-in = { $name } vertritt eine abwesende Person.
latecomers-waiting = Fürs nächste Spiel vorgemerkt: { $count }.
latecomer-is-playing = Du spielst schon mit und bist auch im nächsten Spiel dabei.
latecomer-nobody-away = Gerade ist niemand abwesend. Du kannst nächstes Mal mitspielen.

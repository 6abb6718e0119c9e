language-name = Deutsch

## Buttons

button-cancel = Abbrechen
button-rules = Regeln
button-stop = Spiel stoppen
button-forget = Ja, vergiss mich
button-previous = Vorherige
button-next = Nächste
button-thread = Im Thread spielen
button-start-your-own = Eigenes Spiel starten

## Small print under a board

board-no-longer-kept = Dieses Spiel ist vorbei, und ich kann es nicht mehr zeigen.

## Calls

call-turn = Zeit für den nächsten Zug!

## Starting a game

challenge-a-bot = Andere Bots können nicht spielen. Fordere mich heraus, um gegen den Computer zu spielen.
challenge-yourself = Du kannst dich nicht selbst herausfordern. Fordere mich heraus, um gegen den Computer zu spielen.
permission-view = „Kanal anzeigen“
permission-send = „Nachrichten senden“
permission-send-in-threads = „Nachrichten in Threads senden“
permission-create-threads = „Öffentliche Threads erstellen“

## A busy channel, and threads

busy = Hier läuft schon ein Spiel.
busy-game = Hier läuft schon ein Spiel. { $link }
thread-with = { $game } mit { $name }
thread-opened = Dein Spiel ist in { $thread }.
thread-too-many = Ich kann keinen Thread öffnen: Dieser Server hat schon so viele aktive Threads, wie Discord erlaubt.
thread-wrong-channel = Ich kann keinen Thread öffnen: In solchen Kanälen gibt es keine.
thread-automod = Ich kann keinen Thread öffnen: AutoMod hat den Namen blockiert.
thread-not-now = Discord lässt mich gerade keinen Thread öffnen. Versuch es gleich noch mal.
signpost-lobby = { $name } sucht in { $thread } Leute für { $game }
signpost-challenge = Eine Herausforderung zwischen { $players } wartet in { $thread }: { $game }

## Playing

done = Erledigt.
nothing-changed = Nichts hat sich geändert.
route-label = Deine Züge, der Reihe nach
route-example = d d sd p  (w hoch, a links, s runter, d rechts, j springen, p nehmen oder ablegen)
review-too-long = Das Spiel ist zu lang für eine Analyse.

## The board

board-not-posted = Ich kann das Brett nicht posten: { $why }.
cause-locked = Dieser Thread ist gesperrt, also ist sein Spiel beendet
cause-automod = AutoMod hat es blockiert
cause-other = Discord hat es abgelehnt

## The daily map


## Being forgotten


## Faults

apology = Sorry, bei mir ist etwas schiefgegangen. Bitte versuch es noch mal.

thread-limited = Discord begrenzt, wie schnell ich Threads öffnen darf. Der nächste muss bis zu { $wait } warten.

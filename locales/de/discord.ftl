language-name = Deutsch

## Buttons

button-cancel = Abbrechen
button-rules = Regeln
button-refresh = Aktualisieren
button-stop = Spiel stoppen
button-forget = Ja, vergiss mich
button-previous = Vorherige
button-next = Nächste
button-thread = Im Thread spielen
button-start-your-own = Eigenes Spiel starten

## Small print under a board

deadline = { $what } { $when } · Limit { $wait }
unpinned-no-permission = Kein Pin: Mir fehlt „Nachrichten anheften“.
unpinned-full = Kein Pin: Hier ist kein Platz mehr.
unpinned-other = Kein Pin: Discord erlaubt es hier nicht.
board-no-longer-kept = Dieses Spiel ist vorbei, und ich kann es nicht mehr zeigen.

## Calls

call-begun = Das Spiel hat begonnen!
call-match = Euer Match geht los!
call-rematch = Revanche! Wer nicht „Verlassen“ drückt, ist dabei.
call-turn = Zeit für den nächsten Zug!

## Starting a game

which-game = Zu welchem Spiel soll ich { $name } herausfordern?
challenge-a-bot = Andere Bots können nicht spielen. Fordere mich heraus, um gegen den Computer zu spielen.
challenge-yourself = Du kannst dich nicht selbst herausfordern. Fordere mich heraus, um gegen den Computer zu spielen.
challenge-in-my-dm = Diese DM sieht sonst niemand. Lass `opponent` weg, um gegen den Computer zu spielen.
challenge-a-stranger = { $name } ist nicht auf diesem Server und könnte nicht antworten.
challenge-out-of-sight = { $name } sieht diesen Kanal nicht und könnte nicht antworten. Nimm einen, den ihr beide seht.
no-computer = Dieses Spiel kann der Computer nicht. Fordere ein Mitglied heraus oder öffne auf einem Server eine Lobby.
series-length = `best-of` muss 3, 5 oder 7 sein.
series-needs-an-opponent = Eine Serie spielt man zu zweit. Gib `opponent` an oder lass `best-of` weg.
too-many-games = Du hast { $most } offene Spiele, mehr geht nicht. Spiel eins zu Ende oder nutze dort `/resign`.
one-has-too-many-games = Jemand von euch hat { $most } offene Spiele, mehr geht nicht. Erst eins zu Ende spielen oder dort `/resign` nutzen.
just-declined = Die Person hat gerade abgelehnt. Frag in { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
} noch mal, oder lass dich von ihr herausfordern.
answers-are-private-here = Discord zeigt meine Antworten hier nur dir, weil du in diesem Kanal keine externen Apps verwenden darfst. Also könnte niemand mitmachen. Du kannst allein oder gegen den Computer spielen.
lack-permission = Das kann ich hier nicht: Mir fehlt die Berechtigung { $permissions }. Ein Server-Admin kann sie erteilen.
permission-view = „Kanal anzeigen“
permission-send = „Nachrichten senden“
permission-send-in-threads = „Nachrichten in Threads senden“
permission-create-threads = „Öffentliche Threads erstellen“
needs-a-server = Das geht nur auf einem Server, der mich hinzugefügt hat.

## A busy channel, and threads

busy = Hier läuft schon ein Spiel.
busy-game = Hier läuft schon ein Spiel. { $link }
busy-lobby = Für dieses Spiel ist hier eine Lobby offen, und du kannst beitreten. { $link }
busy-yours = `/board` holt es zu dir runter, mit `/resign` steigst du aus.
busy-replaceable = Tut sich dort nichts, kann es { $when } durch ein neues ersetzt werden.
no-threads-in-a-dm = In DMs gibt es keine Threads, also geht nur ein Spiel auf einmal.
no-threads-in-a-thread = In einem Thread geht kein weiterer Thread. Versuch es in seinem Kanal.
no-threads-in-voice = Der Chat eines Sprachkanals hat keine Threads. Versuch es in einem Textkanal.
no-threads-as-a-guest = Threads kann ich nur auf einem Server öffnen, der mich hinzugefügt hat.
thread-with = { $game } mit { $name }
thread-opened = Dein Spiel ist in { $thread }.
thread-too-many = Ich kann keinen Thread öffnen: Dieser Server hat schon so viele aktive Threads, wie Discord erlaubt.
thread-wrong-channel = Ich kann keinen Thread öffnen: In solchen Kanälen gibt es keine.
thread-automod = Ich kann keinen Thread öffnen: AutoMod hat den Namen blockiert.
thread-not-now = Discord lässt mich gerade keinen Thread öffnen. Versuch es gleich noch mal.
signpost-lobby = { $name } sucht in { $thread } Leute für { $game }
signpost-challenge = Eine Herausforderung zwischen { $players } wartet in { $thread }: { $game }

## Playing

no-game-here = Hier läuft kein Spiel. Über `/help` startest du eins mit zwei Klicks.
button-of-an-earlier-game = Der Button gehört zu einem früheren Spiel. `/help` zeigt, wie du eins startest.
played = Gespielt: { $text }.
already-played = Das wurde schon gezählt.
done = Erledigt.
nothing-changed = Nichts hat sich geändert.
your-pick = Du hast `{ $pick }` gewählt.
resign-are-you-sure = Willst du dieses Spiel aufgeben?
resigned = Du hast das Spiel verlassen.
stop-or-resign = Du spielst hier selbst mit. Willst du das Spiel als Mod stoppen, ohne Ergebnis und mit deinem Namen auf dem Brett, oder ganz normal aufgeben?
stop-needs-permission = Um fremde Spiele zu stoppen, brauchst du die Berechtigung „Nachrichten verwalten“.
stopped = Gestoppt, ohne Ergebnis.
remove-whom = Wer soll die Lobby verlassen?
route-label = Deine Züge, der Reihe nach
route-example = d d sd p  (w hoch, a links, s runter, d rechts, j springen, p nehmen oder ablegen)
hint-no-record = Spiele mit Tipp zählen nicht für die Statistik.
still-thinking = Ich sitze noch an deinem letzten Tipp oder deiner Analyse.
review-not-kept = Die Züge dieses Spiels sind nicht mehr gespeichert.
review-too-long = Das Spiel ist zu lang für eine Analyse.
look-chosen = { $look ->
   *[letters] Deine eigenen Bretter siehst du jetzt in Buchstaben.
    [emoji] Deine eigenen Bretter siehst du jetzt in Emojis, sofern sie aufs Handy passen.
    [words] Deine eigenen Bretter bekommst du jetzt in Worten. Bei gemeinsamen Brettern findest du das unter „Mehr“.
}

## The board

board-is-coming = Kommt sofort.
board-is-not-yours = Nur wer mitspielt, kann das Brett verschieben. { $link }
board-just-moved = Das Brett wurde gerade erst verschoben. { $link }
board-is-slow = Das zählt, aber Discord hinkt gerade hinterher. Hier ist eine Kopie des Bretts.
board-is-held = Das zählt, aber Discord hält das Brett zurück und nimmt es erst { $when } wieder an. Bis dahin läuft keine Uhr. Hier ist eine Kopie.
board-not-posted = Ich kann das Brett nicht posten: { $why }.
board-not-updated = Das zählt, aber ich kann das Brett nicht aktualisieren: { $why }.
cause-forbidden = Mir fehlt die Berechtigung „Kanal anzeigen“ oder „Nachrichten senden“ (im Thread „Nachrichten in Threads senden“). Ein Server-Admin kann sie erteilen
cause-no-access = Discord erlaubt mir das hier nur direkt nach einem Klick. Drück einen Button am Brett oder nutze `/board`
cause-locked = Dieser Thread ist gesperrt, also ist sein Spiel beendet
cause-automod = AutoMod hat es blockiert
cause-other = Discord hat es abgelehnt

## The daily map

daily-one-try = Ein Versuch, `/daily` setzt ihn fort. Endet { $when }
daily-standing = Heute Platz { $rank } von { $winners } · Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} · neue Karte { $when }
daily-tried = Deinen heutigen Versuch hattest du schon. Um Mitternacht (UTC) kommt eine neue Karte.
daily-is-over = Der Tag dieser Karte ist vorbei. Die heutige gibt es mit `/daily`.
daily-shared =
    🐇 { $title }
    { $picture }
    { $stars } { $name } war in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } daheim (Par { $par }). Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }.
daily-shared-already = Du hast dein heutiges Ergebnis schon hier geteilt, oder in so vielen Kanälen wie erlaubt.
daily-post-nobody = Gestern hat es hier niemand nach Hause geschafft.

## Being forgotten

forget-are-you-sure = Das löscht deine Ergebnisse, Wertungen, Titel, Serien, deine Ansicht und frühere Spiele auf allen Servern und nimmt dich aus deinen laufenden Spielen und Turnieren. Das lässt sich nicht rückgängig machen.
forget-cancelled = Es wurde nichts gelöscht.
forget-done = Gelöscht. Bis Mitternacht (UTC) bleibt ein Vermerk zur Tageskarte und zu den heute gewerteten Spielen, damit sich beides nicht von vorn spielen lässt.
forget-nearly-done = Du bist aus allen Einträgen gelöscht. Gerade liest ein Backup die Datenbank, deshalb bleibt eine Spur in ihrem Protokoll. Die überschreibe ich, sobald das Backup fertig ist.

## Faults

apology = Sorry, bei mir ist etwas schiefgegangen. Bitte versuch es noch mal.
store-failed = Sorry, ich komme gerade nicht an meine Spielstände, also hat sich nichts geändert. Bitte versuch es gleich noch mal.
answer-refused = Discord hat meine Antwort abgelehnt ({ $why }).
unknown-button = Den Button kenne ich nicht. `/help` zeigt, was ich kann.
unknown-command = Den Befehl { $name } habe ich nicht. `/help` zeigt meine Befehle.
too-fast = Zu schnell, das hat nicht gezählt. Versuch es in { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
} noch mal.

thread-limited = Discord begrenzt, wie schnell ich Threads öffnen darf. Der nächste muss bis zu { $wait } warten.

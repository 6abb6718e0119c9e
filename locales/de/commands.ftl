command-daily = Die heutige Hasenkarte: für alle dieselbe, nur ein Versuch
command-move = Gib einen Zug für das Spiel in diesem Kanal ein
command-board = Hol das Brett ans Ende des Chats
command-resign = Gib auf, verlass die Lobby oder zieh deine Herausforderung zurück
command-stop = Beende das Spiel in diesem Kanal ohne Ergebnis (erfordert „Nachrichten verwalten“)
command-hint = Der beste Zug mit Begründung, allein oder gegen den Computer
command-tournament = Eröffne ein K.-o.-Turnier für 3 bis 64 Leute
command-stats = Die Statistik eines Mitglieds auf diesem Server
command-leaderboard = Wertungen und Ranglisten dieses Servers, auch zur Tageskarte
command-look = Wähle, wie deine eigenen Bretter aussehen
command-settings = Richte Recess für diesen Server ein
command-forget = Lösche alles, was ich über dich gespeichert habe
command-help = So wird gespielt

option-opponent = Wen du herausforderst. Leer lassen öffnet eine Lobby
option-opponent-or-computer = Wen du herausforderst. Wählst du mich, spielt der Computer. Leer lassen öffnet eine Lobby
option-level = Wie gut der Computer spielt (Standard: normal)
option-best-of = Spiel eine Serie über so viele Spiele
option-seed = Gleicher Seed und gleiche Optionen ergeben dieselbe Karte
option-move = Dein Zug
option-member = Wessen Statistik (Standard: deine)
option-table = Welche Rangliste (Standard: die Spitze von jeder)
option-season = Die Nummer einer früheren Saison
option-look = Buchstaben, Emojis oder Worte für Screenreader
option-help = Welche Seite du lesen willst
option-tournament-game = Was gespielt wird

choice-level = { $level ->
    [easy] leicht
   *[normal] normal
    [perfect] perfekt
}
choice-look = { $look ->
   *[letters] Buchstaben
    [emoji] Emojis
    [words] Worte
}

command-trail = Folge einem Pfad aus 48 Hasenrätseln, auf einem Brett, das nur du siehst
option-trail-level = Ein Level, das du erreicht hast (Standard: das erste, das du noch nicht geschafft hast)
command-race = Ein Rennen für alle hier auf einer Hasenkarte: Wer die wenigsten Züge braucht, gewinnt
option-race-map = Ein Garten mit Hecken und Eis (Standard) oder eine offene Wiese
option-race-difficulty = Leicht, normal (Standard) oder schwer
option-race-minutes = Wie viele Minuten das Rennen offen ist (Standard: 5, ein ganzer Tag: 1440)

# Each has 100 characters at most.

command-race = Ein Rennen für alle hier auf einer Hasenkarte: Wer die wenigsten Züge braucht, gewinnt
command-games = Sieh nach, welche Spiele du hast und welche auf dich warten
command-move = Gib einen Zug für das Spiel in diesem Kanal ein
command-board = Hol das Brett ans Ende des Chats
command-resign = Gib ein Spiel auf, verlass eine Lobby oder zieh deine Herausforderung zurück
command-stop = Stopp das Spiel in diesem Kanal, sodass es nicht zählt (braucht „Nachrichten verwalten“)
command-hint = Frag nach dem besten Zug, wenn du allein oder gegen den Computer spielst
command-tournament = Veranstalte ein K.-o.-Turnier oder eine Arena, in der alle immer weiterspielen
command-stats = Sieh nach, wie es für dich oder andere auf diesem Server gelaufen ist
command-leaderboard = Sieh nach, wer auf diesem Server vorn liegt
command-look = Wähle Buchstaben, Emojis oder Text für deine eigenen Spielbretter
command-settings = Richte Recess für diesen Server ein
command-forget = Lösche alles, was ich über dich weiß
command-help = Lerne, wie man spielt

option-opponent = Wen du herausforderst. Lass es weg, dann können alle mitmachen
option-opponent-or-computer = Wen du herausforderst. Wählst du mich, spielt der Computer. Ohne Angabe können alle mitmachen
option-level = Spiel auf dieser Stufe gegen den Computer (Standard: normal)
option-best-of = Spiel eine Best-of-Serie über so viele Spiele
option-seed = Eine beliebige Zahl. Dieselbe Zahl ergibt wieder dieselbe Karte
option-move = Dein Zug
option-member = Wessen Statistik du sehen willst (Standard: deine)
option-table = Welche Rangliste du sehen willst (Standard: die Spitze von jeder)
option-season = Die Nummer einer früheren Saison
option-look = Buchstaben, Emojis oder Text für einen Screenreader
option-help = Welche Seite du lesen willst
option-tournament-game = Was gespielt wird
option-format = Ein K.-o.-Turnier (Standard) oder eine Arena, in der alle immer weiterspielen
option-arena-minutes = Wie viele Minuten eine Arena dauert (Standard: 30)
option-time = Zeit pro Zug. Ab einer Stunde bekommt das Spiel einen eigenen Thread
option-race-difficulty = Leicht, normal (Standard) oder schwer
option-race-minutes = Wie viele Minuten das Rennen offen ist (Standard: 5, ein ganzer Tag: 1440)

choice-level = { $level ->
    [easy] leicht
   *[normal] normal
    [perfect] perfekt
}
choice-look = { $look ->
   *[letters] Buchstaben
    [emoji] Emojis
    [words] Text
}
choice-format = { $format ->
   *[knockout] K.-o.-Turnier
    [arena] Arena
}

command-daily = Spiel das Tagesrätsel: für alle gleich, mit sechs Versuchen fürs Minimum
command-trail = Folge einem Pfad aus 64 Hasenrätseln, auf einem Brett nur für dich
option-day = Der Starttag. Braucht auch eine Uhrzeit
choice-day = { $day ->
    [today] Heute
    [monday] Montag
    [tuesday] Dienstag
    [wednesday] Mittwoch
    [thursday] Donnerstag
    [friday] Freitag
    [saturday] Samstag
   *[sunday] Sonntag
}
option-at = Wann es von selbst startet, etwa 20:00
option-zone = Die Zeitzone dazu. Gib eine Stadt ein
option-weekly = Jede Woche wiederholen. Braucht „Events verwalten“ oder „Server verwalten“
option-trail-level = Ein erreichtes Level oder das erste eines Kapitels (Standard: dein erstes ungelöstes)
option-race-map = Garten mit Hecken und Eis (Standard), Obstgarten oder offene Wiese
option-race-draw = Zeichne die Karte selbst

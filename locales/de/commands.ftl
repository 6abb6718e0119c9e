command-move = Gib einen Zug für das Spiel in diesem Kanal ein
command-settings = Richte Recess für diesen Server ein

option-best-of = Spiel eine Serie über so viele Spiele
option-move = Dein Zug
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

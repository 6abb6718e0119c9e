# Model-translated from locales/en.
# Glossary (players are "du"):
#   board = Brett, move = Zug, game = Spiel, match = Match, series = Serie, draw = Remis,
#   rematch = Revanche, resign = aufgeben, hint = Tipp, review = Analyse, look = Ansicht,
#   challenge = Herausforderung, lobby = Lobby, thread = Thread, channel = Kanal, away = abwesend
#   hand = Hand, dead = tot, hit = schlagen, split = aufteilen, roll over = überlaufen
#   run = Punkt, wicket = Wicket, over = Over, ball = Ball, innings = Durchgang, toss = Auslosung,
#   bat = schlagen, bowl = werfen, target = Ziel, side = Team, the common = Joker
#   rabbit = Hase, Mr. Bunny = Hoppel, map = Karte, daily map = Tageskarte, carrot = Möhre,
#   hole = Loch, par = Par, route = Route, pick = nehmen, drop = ablegen, seed of a map = Seed
#   rating = Wertung, record = Statistik, leaderboard = Rangliste, streak = Serie, season = Saison,
#   tournament = Turnier, bracket = Turnierbaum, seeded in a tournament = gesetzt, walkover = kampflos

verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } und { $last }
list-or = { $rest } oder { $last }
game-over = Dieses Spiel ist vorbei.

## Buttons

control-accept = Annehmen
control-decline = Ablehnen
control-join = Beitreten
control-leave = Verlassen
control-start = Start
control-change-sides = Team wechseln
control-play-computer = Gegen Computer
control-back = Bin zurück
control-rematch = Revanche
control-new-map = Neue Karte
control-review = Analyse
control-share = Teilen

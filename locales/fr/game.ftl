# Model-translated from locales/en.
# Glossary. The player is "tu". A no-break space stands before ! ? : ; and inside « ».
# All games: board = plateau; move = coup; game (one played) = partie; draw = match nul, nul;
#   resign = abandonner; challenge = défi; lobby = lobby; rematch = revanche; series = série;
#   hint = indice; review = analyse; computer = ordi; look = affichage; away = en pause.
# Discord: channel = salon; thread = fil; DM = MP; pin = épingler; host = hébergeur.
# Records: record = stats; rating = cote; leaderboard, table = classement; streak = série
#   ("suite" in the columns of `/stats`, which must be ASCII); season = saison; head to head = duels.
# Tournaments: bracket = tableau; round = tour; seed = tête de série; walkover = forfait;
#   tie-break = départage.
# Chopsticks: hand = main; hit = frapper; split = répartir; dead = morte; rollover = report;
#   cutoff = couperet.
# Cricket: run = point; wicket = vie; ball = balle; over = over; innings = manche; toss = tirage;
#   bat = batter; bowl = lancer; pick = chiffre; side = équipe; target = objectif; common = joker.
# Rabbit: Mr. Bunny = M. Lapin; map = carte; daily map = carte du jour; carrot = carotte;
#   hole = trou; par = par; seed = graine; route = trajet; pick = prendre; drop = déposer.

verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } et { $last }
list-or = { $rest } ou { $last }
game-over = Cette partie est terminée.

## Buttons

control-accept = Accepter
control-decline = Refuser
control-join = Rejoindre
control-leave = Quitter
control-start = Démarrer
control-change-sides = Changer d'équipe
control-play-computer = Affronter l'ordi
control-back = Me revoilà
control-rematch = Revanche
control-new-map = Autre carte
control-review = Analyse
control-share = Partager

command-move = Taper un coup dans la partie de ce salon
command-settings = Configurer Recess pour ce serveur

option-best-of = Jouer une série au meilleur de ce nombre de parties
option-move = Ton coup
option-season = Le numéro d'une saison passée
option-look = Lettres, émojis, ou mots pour un lecteur d'écran
option-help = La page à lire
option-tournament-game = Le jeu du tournoi

choice-level = { $level ->
    [easy] facile
   *[normal] normal
    [perfect] parfait
}
choice-look = { $look ->
   *[letters] lettres
    [emoji] émojis
    [words] mots
}

command-trail = Suis un sentier de 48 casse-têtes du lapin, sur un plateau visible par toi uniquement
option-trail-level = Un niveau que tu as atteint (par défaut, le premier que tu n'as pas gagné)
command-race = Fais la course avec tout le monde sur une carte du lapin : le moins de coups l'emporte
option-race-map = Un jardin avec des haies et de la glace (par défaut), ou une pelouse dégagée
option-race-difficulty = Facile, normal (par défaut) ou difficile
option-race-minutes = Durée de la course en minutes (5 par défaut ; 1440 pour une journée entière)

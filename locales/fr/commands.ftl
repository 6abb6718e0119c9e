command-daily = La carte du jour du lapin : la même pour tout le monde, un seul essai
command-move = Taper un coup dans la partie de ce salon
command-board = Ramener le plateau en bas de la discussion
command-resign = Abandonner, quitter le lobby ou retirer ton défi
command-stop = Arrêter la partie de ce salon, sans résultat (permission « Gérer les messages »)
command-hint = Le meilleur coup et pourquoi, en solo ou contre l'ordi
command-tournament = Ouvrir un tournoi à élimination directe, de 3 à 64 joueurs
command-stats = Les stats d'un membre sur ce serveur
command-leaderboard = Les cotes, les classements et la carte du jour de ce serveur
command-look = Choisir l'affichage de tes plateaux
command-settings = Configurer Recess pour ce serveur
command-forget = Effacer tout ce que j'ai enregistré sur toi
command-help = Comment jouer

option-opponent = Qui défier. Laisse vide pour ouvrir un lobby
option-opponent-or-computer = Qui défier. Choisis-moi pour affronter l'ordi, ou laisse vide pour ouvrir un lobby
option-level = Le niveau de l'ordi (normal par défaut)
option-best-of = Jouer une série au meilleur de ce nombre de parties
option-seed = Même graine et mêmes options, même carte
option-move = Ton coup
option-member = Les stats de qui (les tiennes par défaut)
option-table = Le classement à afficher (le haut de chacun par défaut)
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

## Small print under a finished board

result-ratings = Cotes : { $changes }
result-over-daily-limit = Entre les mêmes personnes, seules les { $games } premières parties du jour sont cotées.
result-head-to-head = Duels : { $first } { $won }–{ $lost } { $second }{ $drawn ->
    [0] {""}
    [one] , { $drawn } nul
   *[other] , { $drawn } nuls
}

## `/stats`

stats-title = { $name } · { $place ->
   *[server] sur ce serveur
    [dm] en MP
}
stats-people = humains
stats-computer = ordi
stats-played = parties
stats-score = V-D-N
stats-streak = suite/max
stats-rating = cote
stats-head-to-head = DUELS
stats-daily = Carte du jour : série { $days }, record { $best }
stats-titles = 🏆 Titres : { $titles }
stats-none = Aucune partie n'a encore compté.
stats-only-your-own = En MP, je ne montre que tes propres stats. Demande sur un serveur en commun.
provisional = ? signale une cote provisoire.
button-post = Publier ici

## `/leaderboard`

table-ratings = { $game } · cotes
table-daily = { $title } · coups
table-daily-name = Carte du jour
leaderboard-empty = Personne pour l'instant.
leaderboard-legend = Dernière colonne : parties jouées. Seuls les joueurs des 30 derniers jours figurent ici.
leaderboard-season = Saison { $season }, classement final.
leaderboard-in-a-dm = Les classements sont propres aux serveurs. `/stats` montre tes stats en MP.
leaderboard-unknown = Je n'ai pas de classement { $name }.
page-of = Page { $page } sur { $pages }

## `/settings`

settings =
    ## Paramètres
    Tout marche sans rien changer. Un nouveau délai vaut pour les prochaines parties. C'est la saison { $season }.
    Pour limiter Recess à certains salons, choisis-les dans Paramètres du serveur > Intégrations > Recess.
settings-unranked = Hors classement : { $names }
settings-need-permission = Pour les paramètres, il faut la permission « Gérer le serveur ».
settings-time = Délai par coup : { $wait }
settings-time-default = Délai par coup : { $wait } (défaut)
settings-language = Langue : { $language }
settings-language-default = Langue : selon qui lance la partie
settings-daily-channel = Salon de la carte du jour
settings-daily-failed = ⚠️ Je ne peux pas publier dans ce salon. Donne-moi les permissions « Voir le salon » et « Envoyer des messages », puis choisis-le à nouveau.
settings-rankings = Choisis un membre pour le retirer des classements de ce serveur, ou l'y remettre. Ses parties comptent toujours pour ses adversaires.
button-pins = Épingles : { $state ->
   *[on] oui
    [off] non
}
button-pings = Pings : { $state ->
   *[on] oui
    [off] non
}
button-new-season = Nouvelle saison
button-rankings = Classements
button-end-season = Clore la saison
season-are-you-sure = Ça clôt la saison { $season } : je publie ses derniers classements ici, et toutes les cotes sont réinitialisées. C'est irréversible.
season-already-ended = Cette saison est déjà terminée.
season-ended = 🏁 La saison { $season } est terminée, et les cotes sont réinitialisées. `/leaderboard` garde ses classements sous `season`.

settings-daily-gone = ⚠️ Le salon de la carte du jour a été supprimé. Choisis-en un autre pour retrouver les publications.
settings-daily-refused = ⚠️ Je ne peux pas publier la carte du jour dans son salon : { $why }.
stats-trail =
    Sentier : { $won ->
        [one] { $won } niveau gagné
       *[other] { $won } niveaux gagnés
    } sur { $levels }, ⭐ { $stars }
settings-daily-paused = Les publications quotidiennes sont en pause, car personne n'a joué ici depuis une semaine. Elles reprendront dès que quelqu'un jouera.

stats-level-beaten = { $game } : victoire contre l'{ $level }
stats-level-held = { $game } : nul contre l'{ $level }
button-house-rules = Règles
settings-house-rules =
    ## Règles maison
    Elles valent ici pour les nouvelles parties, sauf si la personne qui en lance une choisit autre chose.

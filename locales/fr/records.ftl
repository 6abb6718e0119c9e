## Small print under a finished board

result-ratings = Cotes : { $changes }

## `/stats`

stats-titles = 🏆 Titres : { $titles }
button-post = Publier ici

## `/leaderboard`

page-of = Page { $page } sur { $pages }

## `/settings`

settings-time = Délai par coup : { $wait }
settings-time-default = Délai par coup : { $wait } (défaut)
settings-language = Langue : { $language }
button-pins = Épingles : { $state ->
   *[on] oui
    [off] non
}
button-pings = Pings : { $state ->
   *[on] oui
    [off] non
}
button-new-season = Nouvelle saison
button-end-season = Clore la saison
season-already-ended = Cette saison est déjà terminée.


button-house-rules = Règles
settings-house-rules =
    ## Règles maison
    Elles valent ici pour les nouvelles parties, sauf si la personne qui en lance une choisit autre chose.

## Refusals

tournament-not-for-two = Pour un tournoi, il faut un jeu qui se joue à deux.
tournament-bad-best-of = Un match se joue au meilleur de 1, 3, 5 ou 7 parties.
tournament-already-joined = Tu as déjà rejoint ce tournoi.
tournament-is-full = Ce tournoi est complet : { $most } joueurs au maximum.
tournament-too-few = Pas assez de monde. Il faut être au moins { $fewest } pour démarrer un tournoi.
tournament-you-are-not-in = Tu n'es pas, ou plus, dans ce tournoi.
tournament-they-are-not-in = Ce membre n'est pas, ou plus, dans ce tournoi.
tournament-has-started = Ce tournoi a déjà commencé.
tournament-is-over = Ce tournoi est terminé. `/tournament` en ouvre un autre.
tournament-channel-has-one = Ce salon a déjà un tournoi. Attends la fin, ou change de salon.
tournament-too-many-organised = Tu as atteint le maximum de tournois en cours par membre : { $most }. Termines-en ou annules-en un d'abord.
tournament-not-in-charge = C'est réservé à la personne qui organise, et aux modos ayant la permission « Gérer les messages ».
tournament-needs-threads = Un tournoi a besoin d'un fil par match. { $why }
option-of-another-game = `{ $option }` n'est pas une option du jeu { $game }.

## The sign-up and the bracket

tournament-entrants = { $count ->
    [0] Aucune inscription pour l'instant.
   *[other] En lice ({ $count } sur { $most }) : { $names }
}
tournament-sign-up = Appuie sur Rejoindre pour jouer. Dès { $least } joueurs, { $organiser } peut appuyer sur Démarrer.
tournament-tie-break = Un nul se rejoue. Après { $draws } nuls, le match revient à qui mène, sinon à la meilleure tête de série.
tournament-player = { $name } ({ $seed })
tournament-player-unknown = …
tournament-match = ▫️ { $first } vs { $second }
tournament-match-live = ▶️ { $first } vs { $second } · [voir]({ $link })
tournament-match-score = { $line } { $first }–{ $second }
tournament-match-won = ✅ **{ $winner }** { $score } { $loser }
tournament-match-walkover = ✅ **{ $winner }** vs { $loser }, forfait
tournament-match-tie-break = ✅ **{ $winner }** vs { $loser }, au départage
tournament-champion = 🏆 **{ $name }** remporte le tournoi de { $game } !
tournament-cancelled = Le tournoi a été annulé.
tournament-cancelled-by = { $name } a annulé le tournoi.
tournament-sign-up-ran-out = Le tournoi n'a pas démarré dans les 24 heures, il est donc annulé.
tournament-no-threads = Le tournoi est annulé, car je n'ai pas pu ouvrir ou utiliser les fils de ses matchs. Il me faut les permissions « Créer des fils publics » et « Envoyer des messages dans les fils ».
thread-match-of = Match { $number } : { $first } vs { $second }
thread-match = Match { $number }

## Its private menu

tournament-your-match = Ton match : { $line }
tournament-remove-a-player = Retirer un joueur
tournament-leave-are-you-sure = Si tu quittes le tournoi, tu perds ton match. Tu confirmes ?
tournament-cancel-are-you-sure = Tous les matchs s'arrêteront, et personne n'aura le titre. Annuler le tournoi ?
button-bracket = Tableau
button-withdraw = Quitter le tournoi
button-cancel-tournament = Annuler le tournoi

tournament-too-many-threads = Le tournoi est annulé, car ce serveur est resté une heure entière à la limite de fils actifs de Discord. Fermes-en quelques-uns, puis réessaie.
tournament-held-up = ⚠️ Certains matchs doivent attendre. { $why } Je continue d'essayer, et leur chrono ne tourne pas.
tournament-bracket-behind = ⚠️ Je ne peux pas mettre à jour le tableau : { $why }.

## Refusals

tournament-not-for-two = Pour un tournoi, il faut un jeu qui se joue à deux.
tournament-has-started = Ce tournoi a déjà commencé.
tournament-channel-has-one = Ce salon a déjà un tournoi. Attends la fin, ou change de salon.
tournament-not-in-charge = C'est réservé à la personne qui organise, et aux modos ayant la permission « Gérer les messages ».
tournament-needs-threads = Un tournoi a besoin d'un fil par match. { $why }
option-of-another-game = `{ $option }` n'est pas une option du jeu { $game }.

## The sign-up and the bracket

tournament-match-score = { $line } { $first }–{ $second }
tournament-champion = 🏆 **{ $name }** remporte le tournoi de { $game } !
tournament-cancelled = Le tournoi a été annulé.
tournament-cancelled-by = { $name } a annulé le tournoi.
thread-match-of = Match { $number } : { $first } vs { $second }
thread-match = Match { $number }

## Its private menu

tournament-your-match = Ton match : { $line }
button-bracket = Tableau
button-withdraw = Quitter le tournoi
button-cancel-tournament = Annuler le tournoi

tournament-bracket-behind = ⚠️ Je ne peux pas mettre à jour le tableau : { $why }.

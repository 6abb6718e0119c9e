verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } et { $last }
list-or = { $rest } ou { $last }
list-and-more = { $names } et { $more } de plus
bold = {"**"}{ $text }**
heading-with = { $heading } · { $rule }
game-over = Cette partie est terminée.
option-not-a-number = `{ $option }` doit être un nombre entier.
option-out-of-range = Pour { $option }, choisis de { $least } à { $most }, pas { $given }.
option-unknown-word = Pour `{ $option }`, choisis { $allowed }, pas { $given }.
move-too-long =
    C'est trop long. Un coup peut faire { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    } au plus.

## Buttons

control-accept = Accepter
control-decline = Refuser
control-join = Rejoindre
control-leave = Quitter
control-start = Démarrer
control-shuffle = Mélanger
control-change-sides = Changer d'équipe
control-play-computer = Affronter l'ordi
control-back = Me revoilà
control-rematch = Revanche
control-new-map = Autre carte
control-review = Analyse
control-share = Partager

decimal = { $whole },{ $tenths }

verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } und { $last }
list-or = { $rest } oder { $last }
list-and-more = { $names } und { $more } mehr
bold = {"**"}{ $text }**
heading-with = { $heading } · { $rule }
game-over = Dieses Spiel ist vorbei.
option-not-a-number = `{ $option }` muss eine ganze Zahl sein.
option-out-of-range = Für { $option } sind { $least } bis { $most } erlaubt, nicht { $given }.
option-unknown-word = `{ $option }` kann { $allowed } sein, nicht { $given }.
move-too-long = Das ist zu lang. Ein Zug darf höchstens { $most } Zeichen haben.

## Buttons

control-accept = Annehmen
control-decline = Ablehnen
control-join = Mitmachen
control-leave = Verlassen
control-start = Start
# It stands beside the next one, so it can't begin with "Team".
control-shuffle = Neu mischen
control-change-sides = Team wechseln
control-play-computer = Gegen den Computer
control-back = Bin zurück
control-rematch = Revanche
control-new-map = Neue Karte
control-review = Analyse
control-share = Teilen

decimal = { $whole },{ $tenths }

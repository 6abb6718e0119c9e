verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } e { $last }
decimal = { $whole },{ $tenths }
list-or = { $rest } o { $last }
list-and-more = { $names } e { $more } in più
bold = {"**"}{ $text }**
heading-with = { $heading } · { $rule }
game-over = Questa partita è finita.
option-not-a-number = `{ $option }` deve essere un numero intero.
option-out-of-range = { $option } va da { $least } a { $most }, non può essere { $given }.
option-unknown-word = `{ $option }` può essere { $allowed }, non { $given }.
move-too-long =
    È troppo lunga. Una mossa può avere al massimo { $most ->
        [one] { $most } carattere
       *[other] { $most } caratteri
    }.
control-accept = Accetta
control-decline = Rifiuta
control-join = Partecipa
control-leave = Esci
control-start = Inizia
control-shuffle = Mescola
control-change-sides = Cambia squadra
control-play-computer = Contro il computer
control-back = Rieccomi
control-rematch = Rivincita
control-new-map = Nuova mappa
control-review = Analisi
control-share = Condividi

verbatim = { $text }
list-comma = { $rest }, { $next }
# "y" becomes "e" before an i sound (Ana e Iván), and Fluent can't see how a name begins. So this is a
# plain comma, and a list of names goes after a colon or in brackets. Never write "y" before a name.
list-and = { $rest }, { $last }
# "o" would become "u" before an o sound, but this never takes names.
list-or = { $rest } o { $last }
list-and-more = { $names } y { $more } más
bold = {"**"}{ $text }**
heading-with = { $heading } · { $rule }
game-over = Esta partida ya terminó.
option-not-a-number = `{ $option }` tiene que ser un número entero.
option-out-of-range = { $option } puede ir de { $least } a { $most }, así que { $given } no vale.
option-unknown-word = `{ $option }` puede ser { $allowed }, pero no { $given }.
move-too-long =
    Eso es demasiado largo. Una jugada puede tener { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    } como máximo.

## Buttons

control-accept = Aceptar
control-decline = Rechazar
control-join = Unirse
control-leave = Salir
control-start = Empezar
control-shuffle = Mezclar
control-change-sides = Cambiar de equipo
control-play-computer = Contra la CPU
control-back = Ya volví
control-rematch = Revancha
control-new-map = Otro mapa
control-review = Análisis
control-share = Compartir

decimal = { $whole },{ $tenths }

verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } e { $last }
list-or = { $rest } ou { $last }
list-and-more = { $names } e mais { $more }
bold = {"**"}{ $text }**
heading-with = { $heading } · { $rule }
game-over = Esta partida já acabou.
option-not-a-number = `{ $option }` precisa ser um número inteiro.
option-out-of-range = { $option } pode ser de { $least } a { $most }, não { $given }.
option-unknown-word = `{ $option }` pode ser { $allowed }, não { $given }.
move-too-long =
    Ficou longo demais. Uma jogada tem no máximo { $most ->
        [one] { $most } caractere
       *[other] { $most } caracteres
    }.

## Buttons

control-accept = Aceitar
control-decline = Recusar
control-join = Entrar
control-leave = Sair
control-start = Começar
control-shuffle = Sortear times
control-change-sides = Trocar de time
control-play-computer = Jogar contra a CPU
control-back = Voltei
control-rematch = Revanche
control-new-map = Novo mapa
control-review = Análise
control-share = Compartilhar

decimal = { $whole },{ $tenths }

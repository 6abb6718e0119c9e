verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } i { $last }
decimal = { $whole },{ $tenths }
list-or = { $rest } lub { $last }
list-and-more = { $names } i jeszcze { $more }
bold = {"**"}{ $text }**
heading-with = { $heading } · { $rule }
game-over = Ta gra już się skończyła.
option-not-a-number = W `{ $option }` trzeba podać liczbę całkowitą.
option-out-of-range = W { $option } można podać od { $least } do { $most }, a nie { $given }.
option-unknown-word = W `{ $option }` można podać { $allowed }, a nie { $given }.
move-too-long = To za długie. Ruch może mieć najwyżej { $most ->
    [one] { $most } znak
    [few] { $most } znaki
   *[many] { $most } znaków
}.

control-accept = Przyjmij
control-decline = Odrzuć
control-join = Dołącz
control-leave = Wyjdź
control-start = Start
control-shuffle = Losuj składy
control-change-sides = Zmień drużynę
control-play-computer = Graj z komputerem
control-back = Wracam
control-rematch = Rewanż
control-new-map = Nowa mapa
control-review = Analiza
control-share = Udostępnij

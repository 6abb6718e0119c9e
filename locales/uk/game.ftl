verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } і { $last }
decimal = { $whole },{ $tenths }
list-or = { $rest } або { $last }
list-and-more = { $names } і ще { $more }
bold = {"**"}{ $text }**
heading-with = { $heading } · { $rule }
game-over = Цю гру закінчено.
option-not-a-number = `{ $option }` має бути цілим числом.
option-out-of-range = { $option } може бути від { $least } до { $most }, а не { $given }.
option-unknown-word = `{ $option }` може бути { $allowed }, а не { $given }.
move-too-long = Задовго. Хід може мати щонайбільше { $most ->
        [one] { $most } символ
        [few] { $most } символи
       *[other] { $most } символів
    }.
control-accept = Прийняти
control-decline = Відхилити
control-join = Долучитися
control-leave = Вийти
control-start = Почати
control-shuffle = Перемішати
control-change-sides = Змінити команду
control-play-computer = Гра з комп’ютером
control-back = Я знову тут
control-rematch = Реванш
control-new-map = Нова мапа
control-review = Розбір
control-share = Поділитися

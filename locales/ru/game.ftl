verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } и { $last }
list-or = { $rest } или { $last }
list-and-more = { $names } и ещё { $more }
bold = {"**"}{ $text }**
heading-with = { $heading } · { $rule }
game-over = Эта игра окончена.
option-not-a-number = В `{ $option }` нужно указать целое число.
option-out-of-range = В { $option } можно указать от { $least } до { $most }, а не { $given }.
option-unknown-word = В `{ $option }` можно указать { $allowed }, а не { $given }.
move-too-long = Слишком длинно. На один ход — максимум { $most ->
    [one] { $most } символ
    [few] { $most } символа
   *[many] { $most } символов
}.

## Buttons

control-accept = Принять
control-decline = Отклонить
# Not «Войти», which looks too like «Выйти» beside it.
control-join = Участвовать
control-leave = Выйти
control-start = Старт
control-shuffle = Перемешать
control-change-sides = Сменить команду
control-play-computer = Против компьютера
control-back = Я здесь
control-rematch = Реванш
control-new-map = Новая карта
control-review = Разбор
control-share = Поделиться

decimal = { $whole },{ $tenths }

## Names of empty seats

name-computer = Компьютер
name-forgotten = Некто

## Buttons

button-more = Ещё
button-route = Ввести маршрут
button-undo = Ход назад
button-try-again = Ещё раз
button-harder = Посложнее
button-hint = Подсказка
button-resign = Сдаться
button-offer-draw = Предложить ничью
button-accept-draw = Принять ничью
button-next-game = Следующая игра
button-everybody-plays = Играют все
button-everybody-plays-on = Играют все ✓

## Parts of a title


## Deadlines

duration-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
   *[many] { $count } секунд
}
duration-minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[many] { $count } минут
}
duration-hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
   *[many] { $count } часов
}

## A challenge

challenge-not-yours = Этот вызов не для тебя.

## A lobby

lobby-opener-only = Это может только создатель лобби — { $opener }.
lobby-too-few = { $least ->
    [2] Для игры нужны двое.
    [one] Для игры нужен { $least } игрок.
    [few] Для игры нужно { $least } игрока.
   *[many] Для игры нужно { $least } игроков.
} Подожди, пока кто-нибудь войдёт.

## News on a board

notice-resigned = { $name } сдаётся.
notice-timed-out = { $name }: время вышло.
notice-back = { $name } снова в игре.
draw-offered = { $name } предлагает ничью.
rematch-wanted = { $name } хочет реванш.

## The score of several games

series-ready = { $name } ждёт следующую игру.
score-of = { $name } { $wins }
score-series = Серия из { $games }: { $wins }.
score-after-a-win = { $score } Прошлую игру берёт { $name }.

## An end with no winner

because-idle = время вышло
because-stopped = остановлено модератором
because-stopped-by = { $name } останавливает игру

## Refusals

nothing-due = Время ещё не вышло.
hint-not-in-this-game = В этой игре нет подсказок.
rematch-opponent-left = Соперник ушёл.
review-none = У этой игры нет разбора.

button-challenge-a-friend = Бросить вызов другу
challenge-whom = С кем хочешь сыграть?
heading-with = { $heading } · { $rule }
button-stand-in = Заменить
button-join-next = Войти в следующую игру
notice-stands-in = { $name } заменяет отошедшего игрока.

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
button-describe = Словами
button-offer-draw = Предложить ничью
button-accept-draw = Принять ничью
button-next-game = Следующая игра
button-everybody-plays = Играют все
button-everybody-plays-on = Играют все ✓
button-remove = Убрать

## Parts of a title

daily-title = Кролик дня №{ $number }
title-computer = { $level ->
    [easy] лёгкий компьютер
   *[normal] обычный компьютер
    [perfect] идеальный компьютер
}
title-hinted = подсказка, вне зачёта
title-chosen-seed = свой сид, вне зачёта
title-practice = тренировка, вне зачёта

## Deadlines

deadline-challenge = Истечёт
deadline-lobby = Закроется
deadline-idle = Без ходов конец
deadline-team = Выберу за вас
deadline-move = Время выйдет
deadline-offer = Предложение истечёт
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

challenge = { $name } бросает тебе вызов! Впервые? Загляни в `/help`.
challenge-is-yours = Принять вызов может только твой соперник. Чтобы отозвать вызов, нажми «Отклонить».
challenge-not-yours = Этот вызов не для тебя.
challenge-unanswered = Игра не началась: вызов ещё ждёт ответа.

## A lobby

lobby-places = Занято мест: { $taken } из { $most }.
lobby-common = Бьёт за обе стороны: { $name }
lobby-everybody-plays = Играют все: ходы делятся на всех.
lobby-looking = { $opener } ищет игроков. Жми «Войти»!
lobby-ready = «Старт» жмёт { $opener }, а через минуту после открытия — любой игрок.
lobby-not-in = Тебя нет в этом лобби. Нажми «Войти», чтобы играть.
lobby-already-in = Ты уже в этом лобби.
lobby-already-gone = Этого игрока уже нет в лобби.
lobby-full = { $most ->
    [one] Лобби заполнено: в игре { $most } место.
    [few] Лобби заполнено: в игре { $most } места.
   *[many] Лобби заполнено: в игре { $most } мест.
}
lobby-has-company = Компьютер играет только один на один, а у тебя уже есть компания.
lobby-opener-only = Это может только создатель лобби — { $opener }.
lobby-openers-minute = Игру запускает { $opener }. Через минуту после открытия лобби сможешь и ты.
lobby-too-few = { $least ->
    [2] Для игры нужны двое.
    [one] Для игры нужен { $least } игрок.
    [few] Для игры нужно { $least } игрока.
   *[many] Для игры нужно { $least } игроков.
} Подожди, пока кто-нибудь войдёт.
lobby-common-has-no-side = Ты общий игрок: бьёшь за обе стороны.
lobby-nobody-to-change-with = Меняться пока не с кем.
lobby-still-open = Игра не началась: лобби ещё открыто.

## News on a board

notice-resigned = { $name } сдаётся.
notice-timed-out = { $name }: время вышло.
notice-picked-for = Время вышло: { $names }.
notice-back = { $name } снова в игре.
away = Играю за отошедших: { $names }.
away-many = { $count ->
    [one] Играю за отошедших: { $count } игрок.
    [few] Играю за отошедших: { $count } игрока.
   *[many] Играю за отошедших: { $count } игроков.
}
draw-offered = { $name } предлагает ничью.
rematch-wanted = { $name } хочет реванш.

## The score of several games

series-of = { $games ->
    [one] Серия из { $games } игры.
    [few] Серия из { $games } игр.
   *[many] Серия из { $games } игр.
}
series-ready = { $name } ждёт следующую игру.
series-won = 🏅 { $name } выигрывает серию!
score-of = { $name } { $wins }
score = Счёт: { $wins }.
score-series = Серия из { $games }: { $wins }.
score-after-a-win = { $score } Прошлую игру берёт { $name }.
score-after-a-draw = { $score } В прошлой игре ничья.

## An end with no winner

no-game-declined = Игры не будет: вызов отклонён.
no-game-withdrawn = Игры не будет: её отменили.
no-game-redealt = Игры не будет: выдана новая карта.
no-game = Игры не будет: { $why }.
no-result = Без результата: { $why }.
because-idle = время вышло
because-stopped = остановлено модератором
because-stopped-by = { $name } останавливает игру
because-replaced = ходов не было, и место заняла новая игра
because-unreachable = не удалось показать поле
because-unplayed = одна из сторон не сделала хода
because-too-long = достигнут лимит ходов

## Refusals

nothing-due = Время ещё не вышло.
not-playing = Ты не участвуешь в этой игре. `/help` подскажет, как начать свою.
already-begun = Эта игра уже началась.
button-of-an-earlier-move = Это кнопка для прошлого хода. Поле уже изменилось.
you-are-away = Тебя нет на месте, и я играю за тебя. Нажми «Я здесь» под полем.
already-away = Я уже играю за тебя. Нажми «Я здесь», чтобы вернуться.
already-out = Ты уже вне игры.
not-away = Ты и так в игре.
away-too-often = Ты слишком часто уходишь, так что эту игру я доиграю за тебя.
draw-not-here = В этой игре нельзя договориться о ничьей.
draw-already-offered = Ничья уже предложена. Предложение действует до хода соперника.
too-late-to-redeal = Новую карту можно взять только до первого хода. Сдаться на этой — `/resign`.
nothing-to-undo = Отменять больше нечего.
no-second-try = В этой игре нет второй попытки.
hint-not-on-the-daily = На карте дня подсказок нет: у всех равные шансы.
hint-not-against-people = В игре с человеком подсказок нет. Потренируйся с компьютером.
hint-not-in-this-game = В этой игре нет подсказок.
daily-no-resigning = На карте дня нельзя сдаться. Она ждёт тебя до полуночи по UTC.
daily-played = Сегодняшняя карта уже сыграна. Новая — в полночь по UTC.
over-offers-another = Эта игра окончена. Начать новую можно кнопкой под полем.
rematch-opponent-left = Соперник ушёл.
rematch-already-asked = Новая игра уже предложена. Она начнётся, когда соперник согласится.
review-erased = Ходов той игры больше нет: один из игроков попросил стереть свои данные.
review-unfinished = Разбор есть только у законченных игр, а у карты дня его не бывает.
review-none = У этой игры нет разбора.

button-harder-computer = Сложнее
button-easier = Легче
button-challenge-a-friend = Бросить вызов другу
challenge-whom = С кем хочешь сыграть?
challenge-from-my-dm = Эти ЛС больше никто не видит. Брось вызов другу на общем сервере или в ЛС с ним.
heading-with = { $heading } · { $rule }
button-stand-in = Заменить
button-join-next = Войти в следующую игру
notice-stands-in = { $name } заменяет отошедшего игрока.
latecomers-waiting = Ждут следующую игру: { $count }.
latecomer-is-playing = Ты уже в этой игре и будешь в следующей.
latecomer-nobody-away = Сейчас все на месте. Можешь войти в следующую игру.

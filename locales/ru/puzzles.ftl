button-garden = Сыграть в саду
button-levels = Уровни
button-yesterday = Вчера
button-race-again = Новая гонка
private-board-closed = Это поле закрыто. `/trail` и `/daily` откроют новое.
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · тренировка
daily-forgiven = Вчера был пропуск, но твой стрик цел. Один день из семи можно пропустить.
daily-post-heading =
    📅 **{ $title }**
    Одна карта на всех и одна попытка.
daily-post-be-first = Дома пока никого. Опереди всех!
daily-post-home = Уже дома:
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }: { $names }
daily-post-more = …и ещё { $count }
daily-post-streak =
    🔥 Здесь кто-нибудь проходит карту уже { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд.
daily-post-yesterday =
    Вчера карту { $count ->
        [one] прошёл { $count } игрок
        [few] прошли { $count } игрока
       *[many] прошли { $count } игроков
    }. Лучший результат — { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }: { $names }.
trail-not-reached = Этот уровень ещё закрыт. Сначала пройди уровень { $level }.
trail-hint-cost = С подсказкой эта попытка принесёт не больше двух звёзд.
trail-levels = {"**"}Тропа** · ⭐ { $stars } из { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } из { $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = Выбери уровень от { $first } до { $last }
trail-level-choice = Уровень { $level } · { $chapter } { $stars }
race-title = Гонка · { $map }
race-open =
    🏁 **{ $title }**
    Нажми «Играть», чтобы увидеть карту. У тебя одна попытка. Побеждает тот, у кого меньше ходов, а при равенстве — кто быстрее.
race-ends = Гонка закончится { $when }.
race-playing = 🐇 В пути: { $count }
race-place =
    { $place } { $name } · { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    } за { $time }
race-won = 🏆 Побеждает { $name }, вот маршрут:
race-nobody = Время вышло, и никто не прошёл карту. Вот какой она была.
race-your-try = У тебя одна попытка. Гонка закончится { $when }.
race-your-place = Твоё время — { $time }, место — { $place } из { $count }.
race-one-try = В гонке у всех одна попытка и нет подсказок.
race-is-full = В этой гонке нет мест: участников уже { $most }. `/race` начнёт новую.
race-is-over = Эта гонка окончена. `/race` начнёт новую.

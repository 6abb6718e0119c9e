## Buttons

button-levels = Уровни
button-yesterday = Вчерашняя задача
button-race-again = Новая гонка
private-board-closed =
    Это поле уже закрыто.
    Набери `/trail` или `/daily`, чтобы открыть новое.

## The daily map

title-and-map = { $title } · { $map }
daily-as-practice = { $title } · тренировка
daily-forgiven = Вчера был пропуск, но твои дни подряд не сгорели! Один день в неделю можно пропустить.
daily-post-be-first = Пока никто не решил. Опереди всех!
daily-post-home = Уже решили:
list-more = …и ещё { $count }
daily-post-streak = 🔥 На этом сервере справляются с задачей дня { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
} подряд!

## The trail

trail-not-reached = Этот уровень ещё закрыт. Сначала пройди уровень { $level }.
trail-hint-cost = С подсказкой эта попытка принесёт не больше двух звёзд.
trail-levels = {"**"}Тропа** · ⭐ { $stars } из { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } из { $most }
trail-choose = Выбери уровень от { $first } до { $last }
trail-level-choice = Уровень { $level } · { $chapter } { $stars }

## Races

race-title = Гонка · { $map }
race-open =
    🏁 **{ $title }**
    Нажми «Играть», чтобы увидеть карту. Попытка одна. Побеждает тот, у кого меньше ходов, а если поровну — кто быстрее.
race-ends = Гонка закончится { $when }.
race-playing = 🐇 Ещё в пути: { $count }
race-place = { $place } { $name } · { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
} за { $time }
race-won = 🏆 Побеждает { $name }! Вот маршрут:
race-your-try = У тебя одна попытка. Гонка закончится { $when }.
race-your-place = Твоё время — { $time }. Ты на { $place }-м месте из { $count }.
race-one-try = В гонке у всех одна попытка и нет подсказок.
race-is-full =
    Извини, в этой гонке все места заняты, а их всего { $most }.
    Набери `/race`, чтобы начать ещё одну.
race-is-over =
    Эта гонка окончена.
    Набери `/race`, чтобы начать новую.

button-garden = Играть на льду
button-orchard = В огород
button-gardens = Лёд и огороды
button-edit-the-map = Изменить карту
daily-post-heading =
    📅 **{ $title }**
    У всех одна и та же карта и { $map ->
    [orchard] шесть попыток уложиться в минимум
   *[other] одна попытка
}.
daily-post-group = 🥕 { $score }: { $names }
daily-points = { $points ->
    [one] { $points } балл
    [few] { $points } балла
   *[many] { $points } баллов
}
daily-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
daily-post-champions = 👑 По итогам прошлой недели { $count ->
    [1] побеждает { $names }: { $score }
   *[other] побеждают { $names }: у каждого { $score }
}!
daily-post-yesterday = Вчера задачу { $count ->
    [one] решил { $count } игрок
    [few] решили { $count } игрока
   *[many] решили { $count } игроков
}. Лучший результат — { $score }: { $names }.
race-nobody = Время вышло, и никто не справился. Вот решение:
race-drawn-by = ✏️ Автор карты — { $name }.
race-your-own-map = Это твоя карта, поэтому ты играешь вне зачёта.
drawing-title = Нарисуй свою карту
drawing-label = r кролик, c морковка, O нора, # куст, . лёд
drawing-example = До 10 рядов по 10 клеток, латиницей. Трава: -. Например: r - . . O # c
drawing-key = Латиницей: `r` кролик, `c` морковка, `O` нора, `#` куст, `.` лёд, `-` трава. Эмодзи с поля тоже подойдут.
drawing-no-yards = Нарисовать можно сад или огород. Выбери один из них в `map`.
drawing-not-weekly = На нарисованной карте гонка бывает только раз, так что убери `weekly`.
drawing-no-difficulty = Сложность своей карты зависит от рисунка, так что убери `difficulty`.

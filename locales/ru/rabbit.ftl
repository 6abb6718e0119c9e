rabbit-title = Кролик
rabbit-option-carrots = Сколько морковок (по умолчанию 3)
rabbit-option-holes = Сколько нор (по умолчанию 2)
rabbit-option-goal = Донести до норы первую морковку (по умолчанию) или все
rabbit-goal-first = первая (first)
rabbit-goal-all = все (all)
rabbit-difficulty-easy = легко (easy)
rabbit-difficulty-normal = средне (normal)
rabbit-difficulty-hard = сложно (hard)
rabbit-figure-played = сыграно карт

## Refused options

rabbit-no-room = На карте размера { $size } морковок и нор вместе — максимум { $room }, а не { $asked }. Укажи меньше или увеличь карту.
rabbit-too-much-above-easy = При `difficulty: { $difficulty }` максимум для `size` — { $size }, для `carrots` — { $carrots }, для `holes` — { $holes }. Укажи меньше или выбери `difficulty: easy`.

## The board

rabbit-heading = { $difficulty ->
    [hard] Кролик · { $size } на { $size } · сложно
    [normal] Кролик · { $size } на { $size } · средне
   *[easy] Кролик · { $size } на { $size }
}
rabbit-board-title = { $difficulty ->
    [hard] Кролик · { $name } · сложно
    [normal] Кролик · { $name } · средне
   *[easy] Кролик · { $name }
}
rabbit-moves-and-par = ходы { $moves } · пар { $par }
rabbit-seed = сид { $seed }
rabbit-picked = Есть морковка!
rabbit-ask-jump = Куда прыгать? Нажми { $ways }.
rabbit-button-jump = Прыжок

## Refused moves

rabbit-which-jump = Какой прыжок: { $jumps }?
rabbit-jump-choice = { $way ->
    [up] `jw` (вверх)
    [left] `ja` (влево)
    [right] `jd` (вправо)
   *[down] `js` (вниз)
}
rabbit-for-one = «Кролик» — игра для одного.

## Typed moves


## What a move does

rabbit-meaning-named-jump = Прыжок { $way ->
    [up] вверх
    [left] влево
    [right] вправо
   *[down] вниз
}
rabbit-meaning-jump = Прыжок
rabbit-meaning-drop = Бросить морковку
rabbit-meaning-line = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}

## Hints and reviews


## The board in words

rabbit-words-carrots = { $count ->
    [1] { $count } морковка: { $places }.
    [one] { $count } морковка, от ближней: { $places }.
    [few] { $count } морковки, от ближней: { $places }.
   *[many] { $count } морковок, от ближней: { $places }.
}
rabbit-words-holes = { $count ->
    [1] { $count } нора: { $places }.
    [one] { $count } нора, от ближней: { $places }.
    [few] { $count } норы, от ближней: { $places }.
   *[many] { $count } нор, от ближней: { $places }.
}
rabbit-words-place = ряд { $row } столбец { $column } ({ $offset })
rabbit-words-leg = { $cells } { $way ->
    [up] вверх
    [left] влево
    [right] вправо
   *[down] вниз
}
rabbit-words-jumps = Можно прыгнуть { $ways }.
rabbit-words-way = { $way ->
    [up-left] вверх-влево
    [up] вверх
    [up-right] вверх-вправо
    [left] влево
    [right] вправо
    [down-left] вниз-влево
    [down] вниз
   *[down-right] вниз-вправо
}
rabbit-button-step = { $way ->
    [up-left] Верх-лево
    [up] Вверх
    [up-right] Верх-право
    [left] Влево
    [right] Вправо
    [down-left] Низ-лево
    [down] Вниз
   *[down-right] Низ-право
}
rabbit-button-pick = Взять
rabbit-button-drop = Бросить

rabbit-option-map = Открытый двор (по умолчанию) или сад с кустами и льдом
rabbit-map-yard = двор (yard)
rabbit-map-garden = сад (garden)
garden-has-its-own = Сад всегда 10 на 10, а число морковок и нор зависит от сложности. Убери `{ $option }` или выбери `map: yard`.
garden-takes-all = В саду нужно донести все морковки. Убери `goal` или выбери `map: yard`.
garden-heading =
    { $difficulty ->
        [hard] Сложный сад
        [normal] Средний сад
       *[easy] Лёгкий сад
    }
garden-board-title =
    { $difficulty ->
        [hard] Сложный сад · { $name }
        [normal] Средний сад · { $name }
       *[easy] Лёгкий сад · { $name }
    }
rabbit-blocked-by-hedge = На пути куст.
rabbit-blocked-by-corners = Между кустами, которые касаются друг друга, не пролезть.
garden-words-slide = { $way }: скольжение до ряда { $row }, столбца { $column }.
garden-words-hedges = Кусты: { $rows }.
garden-words-ice = Лёд: { $rows }.
trail-title = Уровень { $level } из { $levels } · { $chapter }
trail-chapter =
    { $chapter ->
        [carrying] Несём морковку
        [jumping] Прыжки
        [hedges] Кусты
        [ice] Лёд
        [stopping] Остановка на льду
       *[order] С какой морковки начать?
    }
trail-hint-cost-a-star = Была подсказка, так что за третьей звездой — ещё раз.
trail-end = 🏆 Это был последний уровень тропы!


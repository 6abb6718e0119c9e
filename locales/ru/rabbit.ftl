rabbit-title = Кролик
rabbit-pitch = Помоги мистеру Кролику донести морковку за минимум ходов
rabbit-option-size = Сторона карты в клетках (по умолчанию 10; на телефоне помещается 28)
rabbit-option-carrots = Сколько морковок (по умолчанию 3)
rabbit-option-holes = Сколько нор (по умолчанию 2)
rabbit-option-goal = Донести до норы первую морковку (по умолчанию) или все
rabbit-option-difficulty = Легко (по умолчанию); средне — нужен план; сложно — все морковки и прыжки
rabbit-goal-first = первая (first)
rabbit-goal-all = все (all)
rabbit-difficulty-easy = легко (easy)
rabbit-difficulty-normal = средне (normal)
rabbit-difficulty-hard = сложно (hard)
rabbit-figure-played = сыграно карт
rabbit-figure-won = пройдено
rabbit-figure-at-par = ровно в пар
rabbit-help =
    ## 🐇 Кролик
    Ты — мистер Кролик, `r`. **Возьми морковку `c` и брось в нору `O`.**
    ```
    r - - c - - O
    ```
    Здесь: ➡️ ➡️ 🥕 ➡️ ➡️ ➡️ 🕳️
    Стрелки — шаги. 🥕 берёт морковку рядом, 🕳️ бросает её в нору рядом. Можно и наискось. **Прыжок** — по прямой через одну нору.
    {""}**Пар** — минимум ходов для победы. Уложишься — будет ⭐⭐⭐.
    Текстом: `w` `a` `s` `d` — шаги, `wd` — ↗️, `j` — прыжок, `p` — взять или бросить.
    `/daily` — карта дня, одна на всех.

## Refused options

rabbit-count-out-of-range = На карте размера { $size } в `{ $option }` нужно от { $least } до { $most }, а не { $given }.
rabbit-no-room = На карте размера { $size } морковок и нор вместе — максимум { $room }, а не { $asked }. Укажи меньше или увеличь карту.
rabbit-too-many-for-all = { $most ->
    [one] При `goal: all` максимум { $most } морковка, а не { $asked }.
    [few] При `goal: all` максимум { $most } морковки, а не { $asked }.
   *[many] При `goal: all` максимум { $most } морковок, а не { $asked }.
}
rabbit-too-much-above-easy = При `difficulty: { $difficulty }` максимум для `size` — { $size }, для `carrots` — { $carrots }, для `holes` — { $holes }. Укажи меньше или выбери `difficulty: easy`.
rabbit-hard-needs-all = В `difficulty: hard` всё дело в порядке морковок, поэтому нужны `goal: all` и `carrots` не меньше { $carrots }.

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
rabbit-home = дома { $home } из { $all }
rabbit-seed = сид { $seed }
rabbit-dealt = Ты — { $rabbit }.
rabbit-stepped = Шаг { $way ->
    [up-left] вверх-влево
    [up] вверх
    [up-right] вверх-вправо
    [left] влево
    [right] вправо
    [down-left] вниз-влево
    [down] вниз
   *[down-right] вниз-вправо
}.
rabbit-jumped = Прыжок { $way ->
    [up] вверх
    [left] влево
    [right] вправо
   *[down] вниз
}.
rabbit-picked = Есть морковка!
rabbit-dropped = Одна дома!
rabbit-undone = Ход отменён.
rabbit-next-fetch = Возьми морковку { $carrot }.
rabbit-next-drop = Брось её в нору { $hole }.
rabbit-won = Победа за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}! { $over ->
    [0] Ровно в пар
   *[other] { $over } сверх пара
}.
rabbit-gave-up = Мистер Кролик уходит домой голодным.
rabbit-ask-jump = Куда прыгать? Нажми { $ways }.
rabbit-button-jump = Прыжок

## Refused moves

rabbit-blocked = Шагнуть { $way ->
    [up-left] вверх-влево
    [up] вверх
    [up-right] вверх-вправо
    [left] влево
    [right] вправо
    [down-left] вниз-влево
    [down] вниз
   *[down-right] вниз-вправо
} мешает { $by ->
    [edge] край двора
    [carrot] морковка
   *[hole] нора
}.
rabbit-no-jump = Не прыгнуть: нужна нора рядом по прямой и место за ней.
rabbit-no-hole-to-jump = Для прыжка { $way ->
    [up] вверх
    [left] влево
    [right] вправо
   *[down] вниз
} нет норы.
rabbit-no-landing = За этой норой — { $by ->
    [edge] край двора
    [carrot] морковка
   *[hole] нора
}.
rabbit-which-jump = Какой прыжок: { $jumps }?
rabbit-jump-choice = { $way ->
    [up] `jw` (вверх)
    [left] `ja` (влево)
    [right] `jd` (вправо)
   *[down] `js` (вниз)
}
rabbit-paws-full = Две морковки не унести. Брось эту в нору.
rabbit-paws-empty = В лапах пусто. Сначала возьми морковку.
rabbit-no-hole = До норы не достать. Встань рядом, чтобы бросить морковку.
rabbit-no-carrot = До морковки не достать. Встань рядом.
rabbit-for-one = «Кролик» — игра для одного.

## Typed moves

rabbit-line-fails = Ход { $number }, `{ $key }`, невозможен, поэтому не сделан ни один. { $why }
rabbit-line-too-long = { $most ->
    [one] В строке максимум { $most } ход, а не { $moves }.
    [few] В строке максимум { $most } хода, а не { $moves }.
   *[many] В строке максимум { $most } ходов, а не { $moves }.
}
rabbit-unreadable = Не понимаю ход { $typed }. Нужна латиница: `w` `a` `s` `d` — шаги, `wd` и подобные — по диагонали, `j` — прыжок, `p` — взять или бросить.

## What a move does

rabbit-meaning-step = Шаг { $way ->
    [up-left] вверх-влево
    [up] вверх
    [up-right] вверх-вправо
    [left] влево
    [right] вправо
    [down-left] вниз-влево
    [down] вниз
   *[down-right] вниз-вправо
}
rabbit-meaning-named-jump = Прыжок { $way ->
    [up] вверх
    [left] влево
    [right] вправо
   *[down] вниз
}
rabbit-meaning-jump = Прыжок
rabbit-meaning-pick = Взять морковку
rabbit-meaning-drop = Бросить морковку
rabbit-meaning-line = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}

## Hints and reviews

rabbit-hint = { $meaning }: `{ $key }`. Это начало кратчайшего маршрута, до победы { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.
rabbit-review-title = Разбор · кратчайший маршрут

## The board in words

rabbit-words-you = Ты в ряду { $row }, столбце { $column }, карта { $size } на { $size }.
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
rabbit-words-blocked = Не пройти: { $ways }.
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
rabbit-words-fetch = Подойди к морковке.
rabbit-words-pick = Морковка рядом.
rabbit-words-carry = Отнеси морковку к норе.
rabbit-words-drop = Нора рядом, бросай морковку.
rabbit-words-review = { $par ->
    [one] В нём { $par } ход. В этой игре — { $moves }.
    [few] В нём { $par } хода. В этой игре — { $moves }.
   *[many] В нём { $par } ходов. В этой игре — { $moves }.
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
garden-lesson = Ступишь на лёд { $ice } — заскользишь по нему.
rabbit-slid =
    Скольжение на { $cells ->
        [one] { $cells } клетку
        [few] { $cells } клетки
       *[many] { $cells } клеток
    } { $way }, до { $by ->
        [edge] края
        [carrot] морковки
        [hole] норы
        [hedge] куста
        [corners] двух кустов
       *[stone] конца льда
    }.
rabbit-blocked-by-hedge = На пути куст.
rabbit-blocked-by-corners = Между кустами, которые касаются друг друга, не пролезть.
rabbit-hedge-behind-hole = За этой норой — куст.
garden-words-you = Ты в ряду { $row } из { $rows }, столбце { $column } из { $columns }.
garden-words-slide = { $way }: скольжение до ряда { $row }, столбца { $column }.
garden-words-hedges = Кусты: { $rows }.
garden-words-ice = Лёд: { $rows }.
garden-words-row = ряд { $row } на { $columns }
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
trail-lesson =
    { $chapter ->
        [carrying] Рядом с морковкой нажми 🥕, рядом с норой — 🕳️. Уложишься в пар — получишь три звезды.
        [jumping] «Прыжок» переносит по прямой через одну нору.
        [hedges] Нельзя пройти через куст или между двумя кустами, которые касаются друг друга.
        [ice] Ступишь на лёд — проскользишь по нему за один ход.
        [stopping] Упрёшься во что-нибудь — остановишься на льду. Оттуда можно повернуть.
       *[order] Морковка останавливает скольжение, но только пока ты её не возьмёшь.
    }
trail-hint-cost-a-star = Была подсказка, так что за третьей звездой — ещё раз.
trail-end = 🏆 Это был последний уровень тропы!

rabbit-review-slip = Первая потеря хода — на ходу { $number }. Лучше было: { $better }.
rabbit-review-slip-by = К ходу { $number } один ход уже был потерян.
rabbit-review-no-slip = У тебя ни одного лишнего хода.

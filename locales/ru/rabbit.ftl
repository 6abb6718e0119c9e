rabbit-title = Кролик
rabbit-pitch = Помоги кролику донести морковку до норы за минимум ходов
rabbit-option-size = Ширина карты в клетках (по умолчанию 10; на телефоне помещается 28)
rabbit-option-carrots = Сколько морковок (по умолчанию 3)
rabbit-option-holes = Сколько нор (по умолчанию 2)
rabbit-option-goal = Донести до норы первую морковку (по умолчанию) или все
rabbit-option-difficulty = Легко (по умолчанию); средне — нужен план; сложно — нужны все морковки и прыжки
# Refusals name these choices in English, so each shows its English word too.
rabbit-map-yard = двор (yard)
rabbit-goal-first = первую (first)
rabbit-goal-all = все (all)
rabbit-difficulty-easy = легко (easy)
rabbit-difficulty-normal = средне (normal)
rabbit-difficulty-hard = сложно (hard)
rabbit-figure-played = сыграно карт
rabbit-figure-won = пройдено
rabbit-figure-at-par = на три звезды
rabbit-help =
    ## 🐇 Кролик
    Ты — кролик. **Возьми морковку, донеси её до норы и положи туда.**
    Ходи стрелками. Рядом с морковкой нажми 🥕, чтобы её взять. Рядом с норой нажми 🕳️, чтобы положить. Наискосок — это тоже рядом.
    {""}**Прыжок** переносит по прямой через одну нору.
    {""}**Минимум** — самое малое число ходов для победы. Уложись в него — и получишь ⭐⭐⭐!
    -# Можно ввести и целый маршрут, латиницей: `w` вверх, `a` влево, `s` вниз, `d` вправо, `wd` вверх-вправо, `j` прыжок, `p` взять или положить.

## Refused options

rabbit-count-out-of-range = Для карты размера { $size } в `{ $option }` можно указать от { $least } до { $most }, а не { $given }.
rabbit-no-room = На карте размера { $size } морковок и нор вместе может быть максимум { $room }, а не { $asked }. Укажи меньше или увеличь карту.
rabbit-too-many-for-all = При `goal: all` может быть максимум { $most ->
    [one] { $most } морковка
    [few] { $most } морковки
   *[many] { $most } морковок
}, а не { $asked }.
rabbit-too-much-above-easy = При `difficulty: { $difficulty }` максимум для `size` — { $size }, для `carrots` — { $carrots }, для `holes` — { $holes }. Укажи меньше или выбери `difficulty: easy`.
rabbit-hard-needs-all = На сложной карте главное — с какой морковки начать, поэтому нужно `goal: all`, а морковок — хотя бы { $carrots }.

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
rabbit-moves-and-par = ходов { $moves } · минимум { $par }
rabbit-par-explained = ходов 0 · минимум { $par } (короче пути нет)
rabbit-home = морковок в норе { $home } из { $all }
rabbit-bring-all = { $all ->
    [2] Отнеси в нору обе морковки, по одной.
    [one] Отнеси в нору { $all } морковку, по одной.
    [few] Отнеси в нору все { $all } морковки, по одной.
   *[many] Отнеси в нору все { $all } морковок, по одной.
}
rabbit-bring-one = Для победы отнеси любую морковку в нору ({ $hole }).
rabbit-seed = сид { $seed }
rabbit-dealt = Ты — { $rabbit }. Встань рядом с морковкой ({ $carrot }), можно наискосок.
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
rabbit-picked = Морковка у тебя!
rabbit-dropped = Морковка в норе!
rabbit-undone = Ход отменён.
rabbit-next-fetch = Подойди к морковке ({ $carrot }).
rabbit-next-drop = Теперь подойди к норе ({ $hole }).
rabbit-tap-to-pick = Нажми 🥕, чтобы взять морковку.
rabbit-tap-to-drop = Нажми 🕳️, чтобы положить морковку.
rabbit-won = Победа за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}! { $over ->
    [0] Лучше и быть не может.
   *[other] Это на { $over } больше минимума.
}
rabbit-gave-up = На этот раз без морковки. Попробуй снова, когда захочешь!
rabbit-ask-jump = Куда прыгать? Нажми { $ways }.
rabbit-button-jump = Прыжок

## Refused moves

rabbit-blocked = Не пройти { $way ->
    [up-left] вверх-влево
    [up] вверх
    [up-right] вверх-вправо
    [left] влево
    [right] вправо
    [down-left] вниз-влево
    [down] вниз
   *[down-right] вниз-вправо
}: { $by ->
    [edge] там край карты
    [carrot] на пути морковка
   *[hole] на пути нора
}.
rabbit-no-jump = Здесь не прыгнуть. Встань прямо перед норой, за которой есть место.
rabbit-no-hole-to-jump = { $way ->
    [up] Сверху от тебя
    [left] Слева от тебя
    [right] Справа от тебя
   *[down] Снизу от тебя
} нет норы, чтобы её перепрыгнуть.
rabbit-no-landing = Некуда приземлиться: за этой норой { $by ->
    [edge] край карты
    [carrot] морковка
   *[hole] ещё одна нора
}.
rabbit-which-jump = Куда прыгать: { $jumps }?
rabbit-jump-choice = { $way ->
    [up] `jw` (вверх)
    [left] `ja` (влево)
    [right] `jd` (вправо)
   *[down] `js` (вниз)
}
rabbit-paws-full = Две морковки не унести. Сначала положи эту в нору.
rabbit-paws-empty = В лапах пусто. Сначала возьми морковку.
rabbit-no-hole = До норы далеко. Сначала встань рядом с ней.
rabbit-no-carrot = До морковки далеко. Сначала встань рядом с ней.
rabbit-for-one = В «Кролика» играют в одиночку.

## Typed moves

rabbit-line-fails = Ход { $number } (`{ $key }`) невозможен, поэтому не сделан ни один. { $why }
rabbit-line-too-long = В маршруте может быть максимум { $most ->
    [one] { $most } ход
    [few] { $most } хода
   *[many] { $most } ходов
}, а не { $moves }.
rabbit-unreadable = Не понимаю ход { $typed }. Набирай латиницей: `w` вверх, `a` влево, `s` вниз, `d` вправо, две буквы сразу — наискосок, `j` прыжок, `p` взять или положить.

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
rabbit-meaning-drop = Положить морковку
rabbit-meaning-line = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}

## Hints and reviews

rabbit-hint = { $meaning } (текстом — `{ $key }`). Отсюда можно победить за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.
rabbit-review-title = Разбор · самый короткий путь
rabbit-review-slip = На { $number }-м ходу ты впервые сходишь с самого короткого пути. Лучше было так: «{ $better }».
rabbit-review-slip-by = К { $number }-му ходу твой путь уже не был самым коротким.
rabbit-review-no-slip = У тебя ни одного лишнего хода!

## The board in words

rabbit-words-you = Ты в ряду { $row } из { $rows }, в столбце { $column } из { $columns }.
rabbit-words-carrots = { $count ->
    [1] { $count } морковка: { $places }.
    [one] { $count } морковка, начиная с ближайшей: { $places }.
    [few] { $count } морковки, начиная с ближайшей: { $places }.
   *[many] { $count } морковок, начиная с ближайшей: { $places }.
}
rabbit-words-holes = { $count ->
    [1] { $count } нора: { $places }.
    [one] { $count } нора, начиная с ближайшей: { $places }.
    [few] { $count } норы, начиная с ближайшей: { $places }.
   *[many] { $count } нор, начиная с ближайшей: { $places }.
}
rabbit-words-place = ряд { $row } столбец { $column } ({ $offset })
rabbit-words-leg = { $cells } { $way ->
    [up] вверх
    [left] влево
    [right] вправо
   *[down] вниз
}
rabbit-words-blocked = Нельзя пойти { $ways }.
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
rabbit-words-pick = Отсюда можно взять морковку.
rabbit-words-carry = Теперь подойди к норе.
rabbit-words-drop = Отсюда можно положить морковку в нору.
rabbit-words-review = Можно пройти за { $par ->
    [one] { $par } ход
    [few] { $par } хода
   *[many] { $par } ходов
}. У тебя — { $moves }.
rabbit-button-step = { $way ->
    [up-left] Вверх-влево
    [up] Вверх
    [up-right] Вверх-вправо
    [left] Влево
    [right] Вправо
    [down-left] Вниз-влево
    [down] Вниз
   *[down-right] Вниз-вправо
}
rabbit-button-pick = Взять
rabbit-button-drop = Положить

## Gardens

garden-heading = { $difficulty ->
    [hard] Сад · сложно
    [normal] Сад · средне
   *[easy] Сад · легко
}
garden-lesson = По льду ({ $ice }) ты скользишь до его края. Через кусты ({ $hedge }) не пройти.
rabbit-blocked-by-hedge = На пути куст.
rabbit-blocked-by-corners = Эти два куста растут вплотную, между ними не пролезть.
rabbit-hedge-behind-hole = Некуда приземлиться: за этой норой куст.
garden-words-slide = { $way }: доедешь по льду до ряда { $row }, столбца { $column }.
garden-words-hedges = Кусты: { $rows }.
garden-words-ice = Лёд: { $rows }.
garden-words-row = ряд { $row } (столбец { $columns })

## The trail

trail-title = Уровень { $level } из { $levels } · { $chapter }
trail-hint-cost-a-star = Хочешь третью звезду — пройди уровень без подсказки.
trail-end = 🏆 Это был последний уровень тропы!

button-levels = Уровни
button-race-again = Новая гонка
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · тренировка
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }: { $names }
daily-post-more = …и ещё { $count }
trail-hint-cost = С подсказкой эта попытка принесёт не больше двух звёзд.
trail-levels = {"**"}Тропа** · ⭐ { $stars } из { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } из { $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = Выбери уровень от { $first } до { $last }
trail-level-choice = Уровень { $level } · { $chapter } { $stars }
race-title = Гонка · { $map }
race-ends = Гонка закончится { $when }.
race-place =
    { $place } { $name } · { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    } за { $time }
race-your-try = У тебя одна попытка. Гонка закончится { $when }.

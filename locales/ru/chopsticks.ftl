chopsticks-title = Палочки
chopsticks-pitch = Выбей из игры обе руки соперника, пока не выбили твои
chopsticks-option-rules = Если пальцев больше 5, счёт идёт по кругу (по умолчанию) или рука выбита (cutoff)?
chopsticks-rollover = по кругу (rollover)
chopsticks-cutoff = до пяти (cutoff)
chopsticks-help =
    {""}**✋ Палочки**
    Сначала у тебя поднято по одному пальцу на каждой руке. **Выбей из игры обе руки соперника — и победишь.** В свой ход хлопай или дели.
    👉 **Хлопни** по руке соперника, и к ней прибавятся твои пальцы. Ровно 5 — рука выбита 💀. Больше 5 — счёт идёт по кругу: отними 5, и из 7 выйдет 2. (Если выбрать `rules: cutoff`, такая рука тоже выбита.)
    🤲 **Дели** пальцы между своими руками: из 1 и 3 можно сделать 2 и 2. Так можно даже вернуть выбитую руку.
    Если одна и та же позиция встретится три раза, будет ничья.
    -# Чтобы ввести ход текстом, набери `/move` и то, что написано на кнопке.

## The board

chopsticks-to-move = { $who ->
    [you] Твой ход.
   *[other] Ходит { $name }.
}
chopsticks-wins = { $who ->
    [you] 🏆 Победа за тобой!
    [computer] На этот раз побеждает компьютер. Спасибо за игру!
   *[other] 🏆 Побеждает { $name }!
}
chopsticks-drawn = 🤝 { $names } играют вничью: одна и та же позиция встретилась три раза.
chopsticks-lesson = Хлопни по чужой руке — к ней прибавятся твои пальцы. Станет 5 — она выбита. Выбей обе — и победишь! Поделив свои пальцы, можно вернуть руку.
chopsticks-rollover-lesson = Рука выбита, только если на ней ровно 5. Дальше счёт по кругу: из 6 выйдет 1.
chopsticks-draw-agreed = 🤝 { $names } согласны на ничью.
chopsticks-buttons-explained = `1▸3R` — хлопнуть единицей по правой (R) руке игрока 3. К ней прибавятся твои пальцы. Станет 5 — она выбита.
chopsticks-stood-twice = Такая позиция уже второй раз. Ещё раз — и ничья.
# A hand is named by its fingers, in a word, because a digit shows no case.
chopsticks-hit = { $who ->
    [you] Ты хлопаешь
    [computer] Компьютер хлопает
   *[other] { $name } хлопает
} { $with ->
    [1] единицей
    [2] двойкой
    [3] тройкой
   *[4] четвёркой
} по { $who ->
    [you] { $on ->
        [1] единице
        [2] двойке
        [3] тройке
       *[4] четвёрке
    } компьютера
    [computer] твоей { $on ->
        [1] единице
        [2] двойке
        [3] тройке
       *[4] четвёрке
    }
   *[other] { $on ->
        [1] единице
        [2] двойке
        [3] тройке
       *[4] четвёрке
    } игрока { $target }
}, { $result }.
chopsticks-knocked-out = { $who ->
    [you] Ты выбиваешь { $on ->
        [1] единицу
        [2] двойку
        [3] тройку
       *[4] четвёрку
    } компьютера!
    [computer] Компьютер выбивает твою { $on ->
        [1] единицу
        [2] двойку
        [3] тройку
       *[4] четвёрку
    }.
   *[other] { $name } выбивает { $on ->
        [1] единицу
        [2] двойку
        [3] тройку
       *[4] четвёрку
    } игрока { $target }!
}
chopsticks-result-grows = итого { $to }
chopsticks-result-rolls = итого { $sum }, а по кругу это { $to }
chopsticks-result-dead = и та выбита
chopsticks-split = { $who ->
    [you] Ты делишь пальцы: теперь { $left } и { $right }.
    [computer] Компьютер делит пальцы: теперь { $left } и { $right }.
   *[other] { $name } делит пальцы: теперь { $left } и { $right }.
}

## The hands in words

chopsticks-numbered = Игрок { $number } ({ $name })
chopsticks-holds = { $who ->
    [you] У тебя на левой руке { $left }, на правой { $right }.
   *[other] { $name }: на левой руке { $left }, на правой { $right }.
}
chopsticks-is-out = { $name } вне игры: на левой руке { $left }, на правой { $right }.

## Buttons

chopsticks-button-hit = { $with } хлоп { $on } → { $to }
chopsticks-button-split = { $left }+{ $right } делить
# The forms with «по» let a player type «хлоп левой по правой».
chopsticks-typed = { $letter ->
    [a] хлоп, хлопнуть, хлопать, хлопни, хлопай, хлопаю, хлопает
    [s] делить, дели, делю, поделить, разделить
    [l] левой, левая, левую, по левой
   *[r] правой, правая, правую, по правой
}

## A hit in full

chopsticks-meaning-hit = { $with } хлопает по чужой { $on }, { $result }
chopsticks-meaning-hit-player = { $with } хлопает по { $on } у игрока { $name }, { $result }

## Refused moves

chopsticks-unreadable = Не понимаю ход { $typed }. Набери `хлоп левой по правой`, чтобы хлопнуть своей левой по правой руке соперника, или `делить 1 1`, чтобы оставить по 1 пальцу на каждой руке.
chopsticks-no-such-count = На руке может быть от 0 до 4 пальцев, а не { $count }.
chopsticks-no-such-player = Номер игрока — от 1 до 4, а не { $player }.
chopsticks-you-are-out = Ты уже вне игры.
chopsticks-not-your-turn = Сейчас не твой ход. На поле видно, кто ходит.
chopsticks-name-a-target = По чьей руке хлопнуть? Добавь номер игрока, { $choices }, после `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] Игрок { $player } — это ты! Выбери игрока { $choices }.
    [out] Игрок { $player } уже вне игры. Выбери игрока { $choices }.
   *[absent] В этой игре нет игрока { $player }. Выбери игрока { $choices }.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Твоя левая рука выбита. Хлопни правой.
   *[right] Твоя правая рука выбита. Хлопни левой.
}
chopsticks-their-hand-is-dead = { $side ->
    [left] Левая рука соперника уже выбита. Хлопни по правой.
   *[right] Правая рука соперника уже выбита. Хлопни по левой.
}
chopsticks-split-giver = { $side ->
    [left] Чтобы из { $from } вышло { $into }, пальцы отдаёт левая рука. Попробуй { $typed }.
   *[right] Чтобы из { $from } вышло { $into }, пальцы отдаёт правая рука. Попробуй { $typed }.
}
chopsticks-split-total = Всего пальцев должно остаться { $total }, а { $hands } — это в сумме { $sum }.
chopsticks-split-same = У тебя и так { $hands }.
chopsticks-split-swap = Просто поменять руки местами — это не ход.
chopsticks-split-try = { $why } Попробуй { $splits }.
chopsticks-split-none = { $why } По-другому { $hands } не поделить, так что хлопни по руке соперника.

## Hints

chopsticks-hint = Попробуй так: { $meaning } (текстом — `{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] Это сразу победа!
    [one] Что бы ни делал соперник, ты сможешь победить максимум за { $moves } ход.
    [few] Что бы ни делал соперник, ты сможешь победить максимум за { $moves } хода.
   *[many] Что бы ни делал соперник, ты сможешь победить максимум за { $moves } ходов.
}
chopsticks-hint-draw = Так тебе ничего не грозит. Если никто не ошибётся, будет ничья.
chopsticks-hint-loss = Если соперник не ошибётся, он победит, но так ему придётся сделать { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.

## The review

chopsticks-review-title = Разбор · решающие моменты
chopsticks-review-move = 🔎 Перед ходом { $number }: { $players }.
chopsticks-review-held = { $name } ({ $left }, { $right })
chopsticks-review-mistake = { $lost ->
    [win] Этот ход упускает победу. Лучше было так: «{ $better }».
   *[draw] После этого хода соперник может победить наверняка. Лучше было так: «{ $better }».
}
chopsticks-review-gave-up = { $name } выходит из игры.
chopsticks-review-flawless = { $rules ->
    [cutoff] Никто не ошибся. В игре «до пяти» тот, кто ходит вторым, всегда может победить.
   *[rollover] Никто не ошибся. Отличная игра!
}
chopsticks-review-flawless-end = За { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
} в конце игры никто не ошибся.
chopsticks-review-you-were-flawless = { $moves ->
    [1] За { $moves } ход у тебя ни одной ошибки.
    [one] За последний { $moves } ход у тебя ни одной ошибки. Отличная игра!
    [few] За последние { $moves } хода у тебя ни одной ошибки. Отличная игра!
   *[many] За последние { $moves } ходов у тебя ни одной ошибки. Отличная игра!
}
chopsticks-review-unjudged = Я умею находить ошибки только в игре на двоих.
chopsticks-review-empty = Не было ни одного хода.

## House rules for splits, and the computer's top level

chopsticks-option-splits = Как можно делить пальцы (по умолчанию как угодно)
chopsticks-splits-free = делить как угодно
chopsticks-splits-no-empty = нельзя оставлять руку пустой
chopsticks-splits-even = делить только поровну
chopsticks-splits-no-revive = выбитую руку не вернуть
chopsticks-splits-none = делить нельзя
chopsticks-splits = { $splits ->
    [no-empty] делить без нулей
    [even] делить поровну
    [no-revive] руку не вернуть
   *[none] делить нельзя
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] По правилу `no-empty` делить нужно так, чтобы пальцы остались на обеих руках.
    [even] По правилу `even` делить можно только поровну.
    [no-revive] По правилу `no-revive` нельзя делить, если одна рука выбита.
   *[none] По правилу `none` в этой игре делить нельзя. Хлопни по руке соперника.
}
chopsticks-summit-draw = Здесь никто не обыграет безошибочный компьютер, так что ничья — лучший результат.
chopsticks-summit-second = Если не ошибаться, побеждает тот, кто ходит вторым. В реванше вы поменяетесь очередью.

chopsticks-title = Палочки
chopsticks-pitch = Выбей сопернику обе руки, пока не выбили твои
chopsticks-option-rules = Больше пяти: счёт идёт по кругу (по умолчанию) или рука выбита
chopsticks-rollover = по кругу (rollover)
chopsticks-cutoff = до пяти (cutoff)
chopsticks-help =
    {""}**✋ Палочки**
    Сначала у всех по пальцу на каждой руке. **Выбей сопернику обе руки.** В свой ход выбери одно:
    👉 **Бей** своей рукой по чужой: к ней прибавятся твои пальцы. Пять — рука выбита 💀. Больше пяти — счёт по кругу: 4 и 3 дают 2. С `cutoff` (до пяти) она тоже выбита.
    🤲 **Дели** свои пальцы заново: из 1 3 выйдет 2 2. Так можно вернуть выбитую руку.
    Та же позиция в третий раз — ничья.
    -# Ход текстом, через `/move`: `A L R` бьёт твоей левой по правой, `S 2 2` делит.

## The board

chopsticks-heading = { $rules ->
    [cutoff] Палочки · до пяти
   *[rollover] Палочки · по кругу
}
chopsticks-to-move = Ходит { $name }.
chopsticks-wins = 🏆 Побеждает { $name }!
chopsticks-drawn = 🤝 { $names } — ничья: одна позиция три раза.
chopsticks-draw-agreed = 🤝 { $names } согласны на ничью.
chopsticks-buttons-explained = Кнопка вида `3R→2` бьёт по правой руке игрока 3, и на ней станет 2.
chopsticks-stood-twice = Позиция была дважды: ещё раз — и ничья.
chopsticks-hit = { $with ->
    [left] { $on ->
        [left] { $name } левой по левой ({ $target }): { $result }.
       *[right] { $name } левой по правой ({ $target }): { $result }.
    }
   *[right] { $on ->
        [left] { $name } правой по левой ({ $target }): { $result }.
       *[right] { $name } правой по правой ({ $target }): { $result }.
    }
}
chopsticks-result-grows = из { $from } в { $to }
chopsticks-result-rolls = из { $from } в { $to } по кругу
chopsticks-result-dead = выбита
chopsticks-split = { $name } делит на { $left } и { $right }.

## The hands in words

chopsticks-numbered = Игрок { $number } ({ $name })
chopsticks-holds = { $name }: на левой руке { $left }, на правой { $right }.
chopsticks-is-out = { $name } вне игры: на левой руке { $left }, на правой { $right }.

## Buttons

chopsticks-button-hit = { $on ->
    [left] По левой: { $from }→{ $to }
   *[right] По правой: { $from }→{ $to }
}
chopsticks-button-split = Делить: { $hands }

## An attack in full

chopsticks-meaning-hit = { $on ->
    [left] Бить по левой: { $result }
   *[right] Бить по правой: { $result }
}
chopsticks-meaning-hit-player = { $on ->
    [left] Бить по левой ({ $name }): { $result }
   *[right] Бить по правой ({ $name }): { $result }
}

## Refused moves

chopsticks-unreadable = Не понимаю ход { $typed }. `A L R` бьёт твоей левой по правой руке соперника, а `S 1 1` делит твои пальцы на 1 и 1.
chopsticks-no-such-count = На руке бывает от 0 до 4 пальцев, а не { $count }.
chopsticks-no-such-player = Номер игрока — от 1 до 4, а не { $player }.
chopsticks-you-are-out = Ты уже вне игры.
chopsticks-not-your-turn = Сейчас не твой ход. На поле видно, кто ходит.
chopsticks-name-a-target = Укажи, кого бить: добавь { $choices } после `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] Игрок { $player } — это ты. Бей игрока { $choices }.
    [out] Игрок { $player } вне игры. Бей игрока { $choices }.
   *[absent] Игрока { $player } за этим столом нет. Бей игрока { $choices }.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Твоя левая рука выбита. Бей правой.
   *[right] Твоя правая рука выбита. Бей левой.
}
chopsticks-their-hand-is-dead = { $side ->
    [left] Левая рука соперника выбита. Бей по правой.
   *[right] Правая рука соперника выбита. Бей по левой.
}
chopsticks-split-giver = { $side ->
    [left] Чтобы из { $from } вышло { $into }, пальцы отдаёт левая рука. Попробуй { $typed }.
   *[right] Чтобы из { $from } вышло { $into }, пальцы отдаёт правая рука. Попробуй { $typed }.
}
chopsticks-split-total = Всего пальцев должно остаться { $total }, а { $hands } — это { $sum }.
chopsticks-split-same = У тебя и так { $hands }.
chopsticks-split-swap = Просто поменять руки местами — не ход.
chopsticks-split-try = { $why } Попробуй { $splits }.
chopsticks-split-none = { $why } По-другому { $hands } не поделить, так что бей.

## Hints

chopsticks-hint = { $meaning } (`{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] Это сразу победа.
    [one] Это победа при любой защите, максимум за { $moves } твой ход.
    [few] Это победа при любой защите, максимум за { $moves } твоих хода.
   *[many] Это победа при любой защите, максимум за { $moves } твоих ходов.
}
chopsticks-hint-draw = При лучшей игре обеих сторон будет ничья.
chopsticks-hint-loss = { $moves ->
    [one] Если соперник не ошибётся, ты проиграешь, но так продержишься дольше всего: { $moves } ход соперника.
    [few] Если соперник не ошибётся, ты проиграешь, но так продержишься дольше всего: { $moves } хода соперника.
   *[many] Если соперник не ошибётся, ты проиграешь, но так продержишься дольше всего: { $moves } ходов соперника.
}

## The review

chopsticks-review-title = Разбор · решающие моменты
chopsticks-review-move = 🔎 Ход { $number }: { $players }.
chopsticks-review-held = { $name } ({ $hands })
chopsticks-review-mistake = { $lost ->
    [win] Так упущена победа. Лучше было «{ $better }».
   *[draw] Так упущена ничья. Лучше было «{ $better }».
}
chopsticks-review-gave-up = { $name } выходит из игры.
chopsticks-review-flawless = { $rules ->
    [cutoff] Никто не упустил ни победу, ни ничью. При лучшей игре «до пяти» побеждает тот, кто ходит вторым.
   *[rollover] Никто не упустил ни победу, ни ничью.
}
chopsticks-review-flawless-end = { $moves ->
    [one] За { $moves } ход в конце игры никто не упустил ни победу, ни ничью.
    [few] За { $moves } хода в конце игры никто не упустил ни победу, ни ничью.
   *[many] За { $moves } ходов в конце игры никто не упустил ни победу, ни ничью.
}
chopsticks-review-unjudged = Ходы оцениваются только в игре на двоих.
chopsticks-review-empty = Не было ни одного хода.

chopsticks-option-splits = Своё правило для деления пальцев (по умолчанию делить можно как угодно)
chopsticks-splits-free = делить как угодно
chopsticks-splits-no-empty = нельзя делить до пустой руки
chopsticks-splits-even = делить только поровну
chopsticks-splits-no-revive = выбитую руку не вернуть
chopsticks-splits-none = без деления
chopsticks-splits = { $splits ->
    [no-empty] без деления до 0
    [even] делить поровну
    [no-revive] без возврата руки
   *[none] без деления
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] По правилу `no-empty` после деления пальцы должны остаться на обеих руках.
    [even] По правилу `even` делить можно только поровну.
    [no-revive] По правилу `no-revive` нельзя делить, пока одна рука выбита.
   *[none] По правилу `none` в этой игре делить нельзя. Бей по руке соперника.
}
chopsticks-summit-draw = Идеальную игру здесь не победить, так что ничья — это вершина.
chopsticks-summit-second = При идеальной игре побеждает тот, кто ходит вторым. В реванше начинает другая сторона.
chopsticks-review-you-were-flawless = { $moves ->
    [one] За { $moves } ход в конце игры тобой не упущены ни победа, ни ничья.
    [few] За { $moves } хода в конце игры тобой не упущены ни победа, ни ничья.
   *[many] За { $moves } ходов в конце игры тобой не упущены ни победа, ни ничья.
}

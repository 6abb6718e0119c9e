cricket-title = Ручной крикет
cricket-figure-runs = очки
cricket-figure-best-score = лучший счёт

## The heading

cricket-heading-super-over = Ручной крикет · суперовер { $number }
cricket-wickets-each = { $wickets ->
    [one] по { $wickets } калитке
    [few] по { $wickets } калитки
   *[many] по { $wickets } калиток
}

## Amounts

cricket-runs = { $runs ->
    [one] { $runs } очко
    [few] { $runs } очка
   *[many] { $runs } очков
}
cricket-balls = { $balls ->
    [one] { $balls } мяч
    [few] { $balls } мяча
   *[many] { $balls } мячей
}
cricket-wickets = { $wickets ->
    [one] { $wickets } калитка
    [few] { $wickets } калитки
   *[many] { $wickets } калиток
}
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } и { $balls } мяч
    [few] { $wickets } и { $balls } мяча
   *[many] { $wickets } и { $balls } мячей
}

## The scorecard

cricket-score = { $side }: { $runs } за { $balls }, потери — { $wickets }.
cricket-super-over = Суперовер { $number }:
cricket-over-wicket = калитка

## Buttons and meanings

cricket-button-call = { $parity ->
    [odd] Нечет
   *[even] Чёт
}
cricket-button-choose = { $role ->
    [bat] Бить
   *[bowl] Подавать
}
cricket-meaning-call = { $parity ->
    [odd] Загадать нечет
   *[even] Загадать чёт
}
cricket-meaning-choose = { $role ->
    [bat] Сначала бить
   *[bowl] Сначала подавать
}

## The toss


## A ball

cricket-ball-roof = ШЕСТЬ! { $batter } шлёт мяч на крышу.
cricket-ball-run = { $runs ->
    [one] { $batter } хватает { $runs } очко.
    [few] { $batter } хватает { $runs } очка.
   *[many] { $batter } хватает { $runs } очков.
}

## How the match stands

cricket-team = Команда «{ $captain }»
cricket-setting = { $runs ->
    [one] Пока { $runs } очко, в запасе { $left }.
    [few] Пока { $runs } очка, в запасе { $left }.
   *[many] Пока { $runs } очков, в запасе { $left }.
}
cricket-chasing = { $runs ->
    [one] Цель { $target }: до победы { $runs } очко, в запасе { $left }.
    [few] Цель { $target }: до победы { $runs } очка, в запасе { $left }.
   *[many] Цель { $target }: до победы { $runs } очков, в запасе { $left }.
}

## Refused moves


cricket-option-numbers = Какие числа можно выбирать (по умолчанию от 1 до 6). За 0 бьющий получает число подающего
cricket-numbers-to-six = числа от 1 до 6
cricket-numbers-to-ten = числа от 1 до 10
cricket-numbers-from-zero = числа от 0 до 6
cricket-best-batter = 🏏 Лучший бьющий: { $name }, { $runs }.
cricket-review-after = 🔎 После числа { $highest } { $name } выбирает { $number } { $times ->
    [one] в { $times } случае
    [few] в { $times } случаях
   *[many] в { $times } случаях
} из { $picks }.

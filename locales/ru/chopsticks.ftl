chopsticks-title = Палочки
chopsticks-rollover = по кругу (rollover)
chopsticks-cutoff = до пяти (cutoff)

## The board

chopsticks-draw-agreed = 🤝 { $names } согласны на ничью.

## The hands in words

chopsticks-numbered = Игрок { $number } ({ $name })
chopsticks-is-out = { $name } вне игры: на левой руке { $left }, на правой { $right }.

## Buttons


## An attack in full


## Refused moves

chopsticks-no-such-player = Номер игрока — от 1 до 4, а не { $player }.
chopsticks-split-same = У тебя и так { $hands }.
chopsticks-split-try = { $why } Попробуй { $splits }.

## Hints


## The review

chopsticks-review-title = Разбор · решающие моменты
chopsticks-review-move = 🔎 Ход { $number }: { $players }.
chopsticks-review-gave-up = { $name } выходит из игры.

chopsticks-option-splits = Своё правило для деления пальцев (по умолчанию делить можно как угодно)
chopsticks-splits-free = делить как угодно
chopsticks-splits-no-empty = нельзя делить до пустой руки
chopsticks-splits-even = делить только поровну
chopsticks-splits-none = без деления

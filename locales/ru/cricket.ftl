cricket-title = Ручной крикет
cricket-pitch = Чёт или нечет: набирай очки, пока не угадают твоё число
cricket-option-overs = Сколько оверов по 6 мячей в иннинге (по умолчанию без лимита)
cricket-option-wickets = Сколько калиток (жизней) у каждого бьющего (по умолчанию 1)
cricket-figure-runs = очки
cricket-figure-best-score = лучший счёт
cricket-figure-average = в среднем
cricket-figure-strike-rate = на 100 мячей
cricket-figure-wickets = калитки
cricket-table-runs = Ручной крикет · очки
cricket-table-wickets = Ручной крикет · калитки
cricket-help =
    {""}**🏏 Ручной крикет**
    Угадайка: вы оба тайно выбираете число от 1 до 6. Один бьёт, другой подаёт — решает жребий.
    🏃 **Числа разные:** число бьющего идёт ему в очки.
    💥 **Числа совпали:** калитка сбита, бьющий выбывает.
    Потом меняетесь. **Кто набрал больше — победил.** `14/1` — 14 очков и минус 1 калитка.
    В лобби — две команды, до 23 игроков.
    -# Ход текстом, через `/move`: `odd` (нечет), `even` (чёт), `bat` (бить), `bowl` (подавать), `1`–`6`.

## The heading

cricket-heading = Ручной крикет · { $options }
cricket-heading-everybody-plays = Ручной крикет · { $options } · играют все
cricket-heading-super-over = Ручной крикет · суперовер { $number }
cricket-wickets-each = { $wickets ->
    [one] по { $wickets } калитке
    [few] по { $wickets } калитки
   *[many] по { $wickets } калиток
}
cricket-overs-and-wickets = { $overs ->
    [one] { $overs } овер, { $wickets }
    [few] { $overs } овера, { $wickets }
   *[many] { $overs } оверов, { $wickets }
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

cricket-legend = `*` бьёт, `6(2)` — 6 очков за 2 мяча. `>` подаёт, `1-9` — сбита 1 калитка, отдано 9 очков. `+` бьёт за обе стороны.
cricket-score = { $side }: { $runs } за { $balls }, потери — { $wickets }.
cricket-super-over = Суперовер { $number }:
cricket-over = Последний овер: { $balls }.
cricket-over-wicket = калитка
cricket-shown = { $one } показывает { $first }, а { $other } — { $second }.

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
cricket-meaning-show = Показать { $number }

## The toss

cricket-to-call = Жребий. { $name }, чёт или нечет?
cricket-called = { $parity ->
    [odd] { $name } загадывает нечет.
   *[even] { $name } загадывает чёт.
}
cricket-tossing = Жребий тянут { $one } и { $other }. { $picks }
cricket-toss-won = { $parity ->
    [odd] { $sum }, это нечет: { $name } выигрывает жребий.
   *[even] { $sum }, это чёт: { $name } выигрывает жребий.
}
cricket-to-choose = { $name } решает: бить или подавать?
cricket-chose = { $parity ->
    [odd] { $role ->
        [bat] { $sum }, это нечет: { $name } выигрывает жребий и будет бить.
       *[bowl] { $sum }, это нечет: { $name } выигрывает жребий и будет подавать.
    }
   *[even] { $role ->
        [bat] { $sum }, это чёт: { $name } выигрывает жребий и будет бить.
       *[bowl] { $sum }, это чёт: { $name } выигрывает жребий и будет подавать.
    }
}

## A ball

cricket-ball-wicket = { $bowler } сбивает калитку! Но { $batter } бьёт дальше.
cricket-ball-bowled = АУТ! { $batter } мажет, { $bowler } сносит калитку.
cricket-ball-caught = АУТ! { $batter } бьёт, а { $bowler } ловит мяч.
cricket-ball-fence = ШЕСТЬ! { $batter } бьёт за забор, { $bowler } в шоке.
cricket-ball-roof = ШЕСТЬ! { $batter } шлёт мяч на крышу.
cricket-ball-drive = ЧЕТЫРЕ! { $batter } лупит, { $bowler } не достаёт.
cricket-ball-gap = ЧЕТЫРЕ! { $batter } находит брешь.
cricket-ball-single = { $batter } урывает очко.
cricket-ball-worked = { $runs ->
    [one] { $batter } берёт { $runs } очко, { $bowler } зевает.
    [few] { $batter } берёт { $runs } очка, { $bowler } зевает.
   *[many] { $batter } берёт { $runs } очков, { $bowler } зевает.
}
cricket-ball-run = { $runs ->
    [one] { $batter } хватает { $runs } очко.
    [few] { $batter } хватает { $runs } очка.
   *[many] { $batter } хватает { $runs } очков.
}
cricket-retires = { $batter } уступает биту, но может вернуться в конце.

## How the match stands

cricket-team = Команда «{ $captain }»
cricket-how-to-score = Число бьющего идёт ему в очки. Числа совпали — калитка сбита.
cricket-setting = { $runs ->
    [one] Пока { $runs } очко, в запасе { $left }.
    [few] Пока { $runs } очка, в запасе { $left }.
   *[many] Пока { $runs } очков, в запасе { $left }.
}
cricket-innings-over = { $target ->
    [one] Смена ролей. Цель { $target }: { $side } победит, набрав { $target } очко.
    [few] Смена ролей. Цель { $target }: { $side } победит, набрав { $target } очка.
   *[many] Смена ролей. Цель { $target }: { $side } победит, набрав { $target } очков.
}
cricket-chasing = { $runs ->
    [one] Цель { $target }: до победы { $runs } очко, в запасе { $left }.
    [few] Цель { $target }: до победы { $runs } очка, в запасе { $left }.
   *[many] Цель { $target }: до победы { $runs } очков, в запасе { $left }.
}
cricket-chased = { $runs ->
    [one] Цель { $target }: { $side } набирает { $runs } очко.
    [few] Цель { $target }: { $side } набирает { $runs } очка.
   *[many] Цель { $target }: { $side } набирает { $runs } очков.
}
cricket-scores-level = Счёт равный! Суперовер: шесть мячей, по две калитки на бьющего.
cricket-facing = { $batter } бьёт, { $bowler } подаёт. { $picks }
cricket-both-pick = Выбирайте числа.
cricket-one-has-picked = { $name } ждёт, { $waiting } выбирает.
cricket-wins-by-runs = { $when ->
    [super-over] { $runs ->
        [one] 🏆 { $side } берёт суперовер с отрывом в { $runs } очко!
        [few] 🏆 { $side } берёт суперовер с отрывом в { $runs } очка!
       *[many] 🏆 { $side } берёт суперовер с отрывом в { $runs } очков!
    }
   *[match] { $runs ->
        [one] 🏆 { $side } побеждает с отрывом в { $runs } очко!
        [few] 🏆 { $side } побеждает с отрывом в { $runs } очка!
       *[many] 🏆 { $side } побеждает с отрывом в { $runs } очков!
    }
}
cricket-wins-by-wickets = { $when ->
    [super-over] { $wickets ->
        [one] 🏆 { $side } берёт суперовер, сохранив { $wickets } калитку!
        [few] 🏆 { $side } берёт суперовер, сохранив { $wickets } калитки!
       *[many] 🏆 { $side } берёт суперовер, сохранив { $wickets } калиток!
    }
   *[match] { $wickets ->
        [one] 🏆 { $side } побеждает, сохранив { $wickets } калитку!
        [few] 🏆 { $side } побеждает, сохранив { $wickets } калитки!
       *[many] 🏆 { $side } побеждает, сохранив { $wickets } калиток!
    }
}
cricket-wins-by-forfeit = 🏆 { $side } — техническая победа!

## Refused moves

cricket-unreadable = Не понимаю ход { $typed }. Ходы такие: `odd` (нечет), `even` (чёт), `bat` (бить), `bowl` (подавать) и числа от `1` до `6`.
cricket-no-such-pick = Нужно число от 1 до 6, а не { $number }.
cricket-pick-is-final = Твоё число принято, менять его нельзя. Жди соперника.
cricket-not-your-turn = Сейчас не твой ход. На поле видно, кто ходит.
cricket-call-first = Сначала жребий: загадай `odd` (нечет) или `even` (чёт).
cricket-choose-first = Жребий за тобой: выбери `bat` (бить) или `bowl` (подавать).
cricket-pick-now = Пора показать число: выбери от `1` до `6`.

cricket-option-numbers = Какие числа можно выбирать (по умолчанию от 1 до 6). За 0 бьющий получает число подающего
cricket-numbers-to-six = числа от 1 до 6
cricket-numbers-to-ten = числа от 1 до 10
cricket-numbers-from-zero = числа от 0 до 6
cricket-pick-from = В этой игре выбирай число от { $least } до { $most }.
cricket-how-to-score-zero = Бьющему идёт в очки его число, а при 0 — чужое. Числа совпали — калитка сбита.
cricket-ball-zero = { $batter } показывает 0 и крадёт { $runs }, { $bowler } в шоке!
cricket-best-batter = 🏏 Лучший бьющий: { $name }, { $runs }.
cricket-best-bowler = 🎯 Лучший подающий: { $name }, { $wickets }, у соперника — { $runs }.
cricket-review-title = Разбор · что выдали числа
cricket-review-favourite = 🔎 { $name } выбирает { $number } { $times ->
    [one] в { $times } случае
    [few] в { $times } случаях
   *[many] в { $times } случаях
} из { $picks }. Любимое число легко угадать.
cricket-review-after = 🔎 После числа { $highest } { $name } выбирает { $number } { $times ->
    [one] в { $times } случае
    [few] в { $times } случаях
   *[many] в { $times } случаях
} из { $picks }.
cricket-review-no-habit = { $picks ->
    [one] { $name }: за { $picks } мяч явных привычек не видно.
    [few] { $name }: за { $picks } мяча явных привычек не видно.
   *[many] { $name }: за { $picks } мячей явных привычек не видно.
}
cricket-review-no-habits = Явных привычек ни у кого не видно.

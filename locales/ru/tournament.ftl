## Refusals

tournament-not-for-two = Для турнира нужна игра, в которую можно играть вдвоём.
tournament-bad-best-of = Матч — это серия из 1, 3, 5 или 7 игр.
tournament-already-joined = Ты уже участвуешь в этом турнире.
tournament-is-full = Мест в турнире больше нет. Максимум игроков — { $most }.
tournament-too-few = Игроков пока мало. Для старта турнира нужно хотя бы { $fewest }.
tournament-you-are-not-in = Ты не участвуешь в этом турнире или уже вне игры.
tournament-they-are-not-in = Этот участник не играет в турнире или уже выбыл.
tournament-has-started = Этот турнир уже начался.
tournament-is-over = Этот турнир окончен. `/tournament` откроет новый.
tournament-channel-has-one = В этом канале уже есть турнир. Дождись его конца или выбери другой канал.
tournament-too-many-organised = У тебя уже максимум незаконченных турниров: { $most }. Сначала заверши или отмени один.
tournament-not-in-charge = Это может только организатор или модератор с правом «Управлять сообщениями».
tournament-needs-threads = Турниру нужна ветка для каждого матча. { $why }
option-of-another-game = У игры «{ $game }» нет параметра `{ $option }`.

## The sign-up and the bracket

tournament-entrants = { $count ->
    [0] Пока никто не записался.
   *[other] Игроки ({ $count } из { $most }): { $names }
}
tournament-sign-up = Жми «Войти», чтобы играть. { $organiser } нажмёт «Старт», когда вас будет хотя бы { $least }.
tournament-tie-break = Ничья переигрывается. После { $draws ->
    [one] { $draws } ничьей
    [few] { $draws } ничьих
   *[many] { $draws } ничьих
} матч берёт тот, кто ведёт, а при равном счёте — у кого выше посев.
tournament-player = { $name } ({ $seed })
tournament-player-unknown = …
tournament-match = ▫️ { $first } — { $second }
tournament-match-live = ▶️ { $first } — { $second } · [идёт]({ $link })
tournament-match-score = { $line } { $first }–{ $second }
tournament-match-won = ✅ **{ $winner }** { $score } { $loser }
tournament-match-walkover = ✅ **{ $winner }** — { $loser }, техпобеда
tournament-match-tie-break = ✅ **{ $winner }** — { $loser }, тай-брейк
tournament-champion = 🏆 **{ $name }** выигрывает турнир по игре «{ $game }»!
tournament-cancelled = Турнир отменён.
tournament-cancelled-by = { $name } отменяет турнир.
tournament-sign-up-ran-out = Турнир не начали за сутки, поэтому он отменён.
tournament-no-threads = Турнир отменён: мне не удалось создать ветки для матчей или писать в них. Мне нужны права «Создавать публичные ветки» и «Отправлять сообщения в ветках».
thread-match-of = Матч { $number }: { $first } — { $second }
thread-match = Матч { $number }

## Its private menu

tournament-your-match = Твой матч: { $line }
tournament-remove-a-player = Убрать игрока
tournament-leave-are-you-sure = Если выйдешь из турнира, проиграешь свой матч. Выйти?
tournament-cancel-are-you-sure = Все матчи остановятся, и чемпиона не будет. Отменить турнир?
button-bracket = Сетка
button-withdraw = Выйти из турнира
button-cancel-tournament = Отменить турнир

tournament-too-many-threads = Турнир отменён: сервер целый час был на лимите Discord на активные ветки. Закрой несколько и попробуй снова.
tournament-held-up = ⚠️ Некоторым матчам придётся подождать. { $why } Я буду пробовать ещё, а время в них пока не идёт.
tournament-bracket-behind = ⚠️ Не могу обновить пост с сеткой: { $why }.

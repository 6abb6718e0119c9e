## Refusals

tournament-not-for-two = Для турнира нужна игра, в которую можно играть вдвоём.
tournament-has-started = Этот турнир уже начался.
tournament-channel-has-one = В этом канале уже есть турнир. Дождись его конца или выбери другой канал.
tournament-not-in-charge = Это может только организатор или модератор с правом «Управлять сообщениями».
tournament-needs-threads = Турниру нужна ветка для каждого матча. { $why }
option-of-another-game = У игры «{ $game }» нет параметра `{ $option }`.

## The sign-up and the bracket

tournament-match-score = { $line } { $first }–{ $second }
tournament-champion = 🏆 **{ $name }** выигрывает турнир по игре «{ $game }»!
tournament-cancelled = Турнир отменён.
tournament-cancelled-by = { $name } отменяет турнир.
thread-match-of = Матч { $number }: { $first } — { $second }
thread-match = Матч { $number }

## Its private menu

tournament-your-match = Твой матч: { $line }
button-bracket = Сетка
button-withdraw = Выйти из турнира
button-cancel-tournament = Отменить турнир

tournament-bracket-behind = ⚠️ Не могу обновить пост с сеткой: { $why }.

## Small print under a finished board

result-ratings = Рейтинг: { $changes }
result-over-daily-limit = { $games ->
    [one] В рейтинг идёт максимум { $games } игра в день тем же составом.
    [few] В рейтинг идёт максимум { $games } игры в день тем же составом.
   *[many] В рейтинг идёт максимум { $games } игр в день тем же составом.
}
result-head-to-head = Личный счёт: { $first } { $won }–{ $lost } { $second }{ $drawn ->
    [0] {""}
    [one] , { $drawn } ничья
    [few] , { $drawn } ничьи
   *[many] , { $drawn } ничьих
}

## Statistics

stats-title = { $name } · { $place ->
   *[server] на этом сервере
    [dm] в ЛС
}
stats-people = люди
stats-computer = компьютер
stats-played = игры
stats-score = В-П-Н
stats-streak = стрик/рекорд
stats-rating = рейтинг
stats-head-to-head = ЛИЧНЫЙ СЧЁТ
stats-daily = Карта дня: стрик { $days }, рекорд { $best }
stats-titles = 🏆 Титулы: { $titles }
stats-none = Засчитанных игр пока нет.
stats-only-your-own = В ЛС я показываю только твою статистику. Спроси на общем для вас сервере.
provisional = ? — рейтинг предварительный.
button-post = Показать всем

## Leaderboards

table-ratings = { $game } · рейтинг
table-daily = { $title } · ходы
table-daily-name = Карта дня
leaderboard-empty = Пока никого.
leaderboard-legend = Последний столбец — число игр. В списке только игравшие за последние 30 дней.
leaderboard-season = Итоги сезона { $season }.
leaderboard-in-a-dm = Таблицы лидеров есть только на серверах. Твою статистику в ЛС покажет `/stats`.
leaderboard-unknown = У меня нет таблицы { $name }.
page-of = Страница { $page } из { $pages }

## Settings

settings =
    ## Настройки
    Менять ничего не обязательно. Новое время действует для новых игр. Идёт сезон { $season }.
    Чтобы оставить Recess только в некоторых каналах, выбери их здесь: Настройки сервера > Интеграция > Recess.
settings-unranked = Скрыты из таблиц: { $names }
settings-need-permission = Для настроек нужно право «Управлять сервером».
settings-time = На ход: { $wait }
settings-time-default = На ход: { $wait } (по умолчанию)
settings-language = Язык: { $language }
settings-language-default = Язык: как у начавшего игру
settings-daily-channel = Канал для карты дня
settings-daily-failed = ⚠️ Не могу писать в тот канал. Дай мне там права «Просмотр канала» и «Отправлять сообщения» и выбери его снова.
settings-rankings = Выбери участника, чтобы скрыть его из таблиц сервера или вернуть в них. Его соперникам эти игры по-прежнему засчитываются.
button-pins = Закреп: { $state ->
   *[on] вкл
    [off] выкл
}
button-pings = Пинги: { $state ->
   *[on] вкл
    [off] выкл
}
button-new-season = Новый сезон
button-rankings = Таблицы
button-end-season = Завершить сезон
season-are-you-sure = Сезон { $season } завершится: я отправлю сюда итоговые таблицы, а все рейтинги сбросятся. Отменить это нельзя.
season-already-ended = Тот сезон уже завершён.
season-ended = 🏁 Сезон { $season } завершён, рейтинги сброшены. Его таблицы — в `/leaderboard` с параметром `season`.

settings-daily-gone = ⚠️ Канал для карты дня удалён. Выбери другой, чтобы посты вернулись.
settings-daily-refused = ⚠️ Не могу отправить пост с картой дня в её канал: { $why }.
stats-trail = Тропа: пройдено уровней — { $won } из { $levels }, ⭐ { $stars }
settings-daily-paused = Ежедневные посты на паузе: здесь неделю никто не играл. Они вернутся, как только кто-нибудь сыграет.

stats-level-beaten = { $game }: побеждён { $level }
stats-level-held = { $game }: ничья, соперник — { $level }
button-house-rules = Правила
settings-house-rules =
    ## Свои правила
    Они действуют здесь в новых играх, если при запуске не выбрать другие.

## Small print under a finished board

result-ratings = Рейтинг: { $changes }

## Statistics

stats-titles = 🏆 Титулы: { $titles }
button-post = Показать всем

## Leaderboards

page-of = Страница { $page } из { $pages }

## Settings

settings-time = На ход: { $wait }
settings-time-default = На ход: { $wait } (по умолчанию)
settings-language = Язык: { $language }
button-pins = Закреп: { $state ->
   *[on] вкл
    [off] выкл
}
button-pings = Пинги: { $state ->
   *[on] вкл
    [off] выкл
}
button-new-season = Новый сезон
button-end-season = Завершить сезон
season-already-ended = Тот сезон уже завершён.


button-house-rules = Правила
settings-house-rules =
    ## Свои правила
    Они действуют здесь в новых играх, если при запуске не выбрать другие.

command-move = Ввести ход для игры в этом канале
command-settings = Настроить Recess для этого сервера

option-best-of = Сыграть серию: сколько в ней игр
option-move = Твой ход
option-season = Номер прошедшего сезона
option-look = Буквы, эмодзи или слова для чтения с экрана
option-help = Какую страницу открыть
option-tournament-game = Во что играть

choice-level = { $level ->
    [easy] лёгкий
   *[normal] обычный
    [perfect] идеальный
}
choice-look = { $look ->
   *[letters] буквы
    [emoji] эмодзи
    [words] слова
}

command-trail = Пройди тропу из 48 кроличьих задачек на поле, которое видишь только ты
option-trail-level = Уже открытый уровень (по умолчанию первый непройденный)
command-race = Гонка для всех на одной кроличьей карте: побеждает тот, у кого меньше ходов
option-race-map = Сад с кустами и льдом (по умолчанию) или открытый двор
option-race-difficulty = Легко, средне (по умолчанию) или сложно
option-race-minutes = Сколько минут идёт гонка (по умолчанию 5; целые сутки — 1440)

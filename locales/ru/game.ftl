# Model-translated from locales/en.
#
# The player is «ты». Players act in the present tense, which has no gender, and names stay in the
# nominative.
#
# board: поле · move: ход · game: игра · series: серия · match: матч · draw: ничья
# challenge: вызов · lobby: лобби · thread: ветка · DM: ЛС · member: участник · permission: право
# resign: сдаться · rematch: реванш · review: разбор · hint: подсказка · look: вид поля
# record: статистика · no record: вне зачёта · rating: рейтинг · leaderboard: таблица лидеров
# season: сезон · streak: стрик · title: титул · bracket: сетка · seed in a tournament: посев
# walkover, forfeit: техническая победа · tie-break: тай-брейк
# Chopsticks: Палочки · hand: рука · hit: удар, бить · split: делить · dead: выбита
# rollover: по кругу · cutoff: до пяти
# Hand cricket: Ручной крикет · run: очко · wicket: калитка · over: овер · ball: мяч
# innings: иннинг · toss: жребий · bat: бить · bowl: подавать · target: цель
# Rabbit: Кролик · Mr. Bunny: мистер Кролик · map: карта · daily map: карта дня · par: пар
# carrot: морковка · hole: нора · route: маршрут · seed of a map: сид

verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } и { $last }
list-or = { $rest } или { $last }
game-over = Эта игра окончена.

## Buttons

control-accept = Принять
control-decline = Отклонить
control-join = Войти
control-leave = Выйти
control-start = Старт
control-change-sides = Сменить сторону
control-play-computer = С компьютером
control-back = Я здесь
control-rematch = Реванш
control-new-map = Новая карта
control-review = Разбор
control-share = Поделиться

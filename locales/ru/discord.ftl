language-name = Русский

## Buttons

button-cancel = Отмена
button-rules = Правила
button-stop = Остановить
button-forget = Да, забудь меня
button-previous = Назад
button-next = Дальше
button-thread = Играть в ветке
button-start-your-own = Начать свою игру

## Small print under a board

board-no-longer-kept = Эта игра закончилась, и показать её я уже не могу.

## Calls

call-turn = Пора ходить!

## Starting a game

challenge-a-bot = Другие боты играть не умеют. Вызови меня, чтобы сыграть с компьютером.
challenge-yourself = Себя вызвать нельзя. Вызови меня, чтобы сыграть с компьютером.
permission-view = «Просмотр канала»
permission-send = «Отправлять сообщения»
permission-send-in-threads = «Отправлять сообщения в ветках»
permission-create-threads = «Создавать публичные ветки»

## A busy channel, and threads

busy = Здесь уже идёт игра.
busy-game = Здесь уже идёт игра. { $link }
thread-with = { $game } · { $name }
thread-opened = Твоя игра — в ветке { $thread }.
thread-too-many = Не могу создать ветку: сервер достиг лимита Discord на активные ветки.
thread-wrong-channel = Не могу создать ветку: в таких каналах их не бывает.
thread-automod = Не могу создать ветку: Автомод заблокировал её название.
thread-not-now = Discord сейчас не дал создать ветку. Попробуй чуть позже.
signpost-lobby = { $name } ищет игроков в ветке { $thread }: { $game }
signpost-challenge = Вызов ({ $players }) ждёт ответа в ветке { $thread }: { $game }

## Playing

done = Готово.
nothing-changed = Ничего не изменилось.
route-label = Твои ходы по порядку
route-example = d d sd p  (w вверх, a влево, s вниз, d вправо, j прыжок, p взять или бросить)
review-too-long = Та игра слишком длинная для разбора.

## The board

board-not-posted = Не могу отправить поле: { $why }.
cause-locked = ветка заблокирована, поэтому игра в ней окончена
cause-automod = его заблокировал Автомод
cause-other = Discord его отклонил

## The daily map


## Being forgotten


## Faults

apology = Извини, у меня что-то пошло не так. Попробуй ещё раз.

thread-limited = Discord ограничивает, как часто я создаю ветки. До следующей — максимум { $wait }.

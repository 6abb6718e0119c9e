help-game = { $emoji } { $command } { $pitch }

## Buttons

button-commands = Команды
button-privacy = Приватность
button-back = Назад
button-play = Играть

help-contact = Что-то не так? Напиши моему владельцу: { $contact }
button-trail = На тропу

help-game = { $emoji } { $command } { $pitch }

## Buttons

button-commands = Comandos
button-privacy = Privacidad
button-back = Volver
button-play = Jugar

help-contact = ¿Algo va mal? Avisa a quien me aloja: { $contact }
button-trail = Ir al sendero

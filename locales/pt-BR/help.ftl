help-game = { $emoji } { $command } { $pitch }

## Buttons

button-commands = Comandos
button-privacy = Privacidade
button-back = Voltar
button-play = Jogar

help-contact = Algo errado? Avise quem me hospeda: { $contact }
button-trail = Começar trilha

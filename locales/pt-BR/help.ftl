help =
    ## Recess
    Os jogos do recreio, aqui no chat. Toque em um para aprender e jogar.
help-game = { $emoji } { $command } { $pitch }
help-daily = 📅 `/daily` Um mapa do coelho por dia, igual para todos
help-privacy =
    ## Privacidade
    Não leio mensagens. Só vejo os comandos e botões que você usa, e não compartilho nada com ninguém além do Discord.
    Guardo seu ID, nome, resultados, ratings, títulos, sequências, estrelas e visual até você me pedir para esquecer. As jogadas de uma partida ficam por 30 dias.
    `/forget` apaga tudo isso, em todos os servidores. Não alcança mensagens já postadas nem os backups de quem me hospeda.
    Para o resto, fale com quem me hospeda. O link da política completa está no meu perfil.

## Buttons

button-commands = Comandos
button-privacy = Privacidade
button-back = Voltar
button-play = Jogar
button-lobby = Abrir uma sala
button-play-todays = Mapa de hoje

help-trail = 🐾 `/trail` 48 quebra-cabeças do coelho, do fácil ao difícil
help-race = 🏁 `/race` Um mapa do coelho, e todo mundo corre
help-contact = Algo errado? Avise quem me hospeda: { $contact }
button-trail = Começar trilha

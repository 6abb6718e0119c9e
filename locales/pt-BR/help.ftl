help =
    ## Recess
    Oi! Eu trago os jogos do recreio aqui para o chat. Escolha um para aprender e jogar.
help-game = { $emoji } { $command } { $pitch }
help-race = 🏁 `/race` Aposte corrida com a turma num mapa do coelho
help-daily = 📅 `/daily` Resolva o mapa do coelho de hoje, igual para todo mundo
help-contact = Algo errado? Avise quem me hospeda: { $contact }
help-commands =
    ## Comandos
    Dá para jogar só com os botões, mas os comandos ajudam.
    `/games` mostra quais partidas esperam por você.
    `/move` serve para digitar uma jogada.
    `/board` traz o tabuleiro para o fim do chat.
    `/hint` diz qual é a melhor jogada.
    `/resign` serve para desistir da partida.
    `/tournament` abre um torneio.
    `/stats` e `/leaderboard` mostram como a turma está indo.
    `/look` muda para emojis, ou para palavras (leitor de tela).
    `/forget` apaga tudo o que sei sobre você.
    `/help` ensina os jogos.
    A moderação pode usar `/stop` para encerrar uma partida e `/settings` para me configurar.
help-privacy =
    ## Privacidade
    Não consigo ler suas mensagens. Só vejo os comandos e botões que você usa, e não compartilho nada com ninguém além do Discord.
    Guardo seu ID e nome, seus resultados, ratings, títulos, sequências e estrelas, e o visual do seu tabuleiro, até você pedir que eu te esqueça. Guardo as jogadas de uma partida por 30 dias.
    `/forget` apaga tudo isso, em todos os servidores. Só não apaga as mensagens já postadas nem os backups de quem me hospeda.
    Para outras dúvidas, fale com quem me hospeda. O link da política completa está no meu perfil.

## Buttons

button-commands = Comandos
button-privacy = Privacidade
button-back = Voltar
button-play = Jogar
button-trail = Começar a trilha
button-lobby = Chamar a turma
button-play-todays = Mapa de hoje

help-trail = 🐾 `/trail` Resolva 64 mapas do coelho, dos primeiros passos aos mais difíceis

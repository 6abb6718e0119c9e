command-daily = O mapa do coelho de hoje: igual para todo mundo, com uma só tentativa
command-move = Digite uma jogada na partida deste canal
command-board = Traga o tabuleiro para o fim do chat
command-resign = Desista, saia da sala ou retire seu desafio
command-stop = Encerre a partida deste canal sem resultado (requer Gerenciar mensagens)
command-hint = A melhor jogada e o porquê, em jogo solo ou contra a CPU
command-tournament = Abra um torneio mata-mata para 3 a 64 pessoas
command-stats = O histórico de um membro neste servidor
command-leaderboard = Os ratings, as tabelas e o mapa do dia neste servidor
command-look = Escolha o visual dos seus tabuleiros
command-settings = Configure o Recess neste servidor
command-forget = Apague tudo o que guardei sobre você
command-help = Como jogar

option-opponent = Quem desafiar; deixe em branco para abrir uma sala
option-opponent-or-computer = Quem desafiar. Me escolha para jogar contra a CPU, ou deixe em branco para abrir uma sala
option-level = O nível da CPU (padrão: normal)
option-best-of = Jogue uma série: melhor de quantas partidas?
option-seed = A mesma semente com as mesmas opções gera o mesmo mapa
option-move = Sua jogada
option-member = De quem é o histórico (padrão: o seu)
option-table = Qual tabela mostrar (padrão: o topo de cada uma)
option-season = O número de uma temporada passada
option-look = Letras, emojis ou palavras para leitor de tela
option-help = A página que você quer ler
option-tournament-game = O jogo do torneio

choice-level = { $level ->
    [easy] fácil
   *[normal] normal
    [perfect] perfeito
}
choice-look = { $look ->
   *[letters] letras
    [emoji] emojis
    [words] palavras
}

command-trail = Siga uma trilha de 48 quebra-cabeças do coelho, num tabuleiro que só você vê
option-trail-level = Um nível que você já alcançou (padrão: o primeiro que ainda não venceu)
command-race = Aposte corrida com todo mundo num mapa do coelho: vence quem usar menos jogadas
option-race-map = Um jardim com arbustos e gelo (padrão) ou um quintal aberto
option-race-difficulty = Fácil, normal (padrão) ou difícil
option-race-minutes = Quantos minutos a corrida fica aberta (padrão: 5; um dia inteiro são 1440)

command-move = Digite uma jogada na partida deste canal
command-settings = Configure o Recess neste servidor

option-best-of = Jogue uma série: melhor de quantas partidas?
option-move = Sua jogada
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

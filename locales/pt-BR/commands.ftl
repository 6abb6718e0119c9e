command-race = Aposte corrida com a turma num mapa do coelho: vence quem usar menos jogadas
command-games = Veja suas partidas, e quais estão esperando por você
command-move = Digite uma jogada na partida deste canal
command-board = Traga o tabuleiro para o fim do chat
command-resign = Desista de uma partida, saia de uma sala ou retire seu desafio
command-stop = Encerre a partida deste canal, e ela não conta (precisa de Gerenciar mensagens)
command-hint = Peça a melhor jogada, quando estiver jogando solo ou contra a CPU
command-tournament = Organize um mata-mata, ou uma arena em que todo mundo joga sem parar
command-stats = Veja como você ou outra pessoa está indo neste servidor
command-leaderboard = Veja quem está no topo neste servidor
command-look = Escolha letras, emojis ou palavras para os seus tabuleiros
command-settings = Configure o Recess neste servidor
command-forget = Apague tudo o que sei sobre você
command-help = Aprenda a jogar

option-opponent = Quem desafiar. Deixe em branco para qualquer pessoa poder entrar
option-opponent-or-computer = Quem desafiar. Me escolha para jogar contra a CPU, ou deixe em branco para qualquer pessoa entrar
option-level = Jogue contra a CPU neste nível (padrão: normal)
option-best-of = Jogue uma série: melhor de quantas partidas?
option-seed = Qualquer número. O mesmo número gera o mesmo mapa de novo
option-move = Sua jogada
option-member = De quem mostrar as estatísticas (padrão: as suas)
option-table = Qual ranking mostrar (padrão: o topo de cada um)
option-season = O número de uma temporada passada
option-look = Letras, emojis ou palavras para leitor de tela
option-help = A página que você quer ler
option-tournament-game = O jogo do torneio
option-format = Um mata-mata (padrão), ou uma arena em que todo mundo joga sem parar
option-arena-minutes = Quantos minutos a arena dura (padrão: 30)
option-time = Tempo para cada jogada. Com uma hora ou mais, a partida ganha um tópico só dela
option-race-difficulty = Fácil, normal (padrão) ou difícil
option-race-minutes = Quantos minutos a corrida fica aberta (padrão: 5; um dia inteiro tem 1440)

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
choice-format = { $format ->
   *[knockout] mata-mata
    [arena] arena
}

command-daily = Jogue o mapa do dia: é igual para todo mundo, com seis tentativas para igualar o mínimo
command-trail = Siga uma trilha de 64 mapas do coelho, num tabuleiro que só você vê
option-day = O dia em que começa. Precisa de um horário também
choice-day = { $day ->
    [today] Hoje
    [monday] Segunda-feira
    [tuesday] Terça-feira
    [wednesday] Quarta-feira
    [thursday] Quinta-feira
    [friday] Sexta-feira
    [saturday] Sábado
   *[sunday] Domingo
}
option-at = O horário do início automático, como 20:00
option-zone = O fuso desse horário. Digite uma cidade
option-weekly = Repetir toda semana. Precisa de Gerenciar eventos ou Gerenciar servidor
option-trail-level = Um nível já alcançado, ou o primeiro de um capítulo (padrão: o primeiro que falta vencer)
option-race-map = Um jardim com arbustos e gelo (padrão), um pomar ou um quintal aberto
option-race-draw = Desenhe seu próprio mapa

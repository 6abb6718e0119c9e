language-name = Português do Brasil

## Buttons

button-cancel = Cancelar
button-rules = Regras
button-stop = Encerrar partida
button-forget = Sim, me esqueça
button-previous = Anterior
button-next = Próxima
button-thread = Jogar em um tópico
button-start-your-own = Começar minha partida

## Small print

board-no-longer-kept = Esta partida acabou, e não consigo mais mostrá-la.

## Calls

call-turn = É a sua vez!

## Starting a game

challenge-a-bot = Outros bots não jogam. Me desafie para jogar contra a CPU.
challenge-yourself = Você não pode se desafiar. Me desafie para jogar contra a CPU.
permission-view = Ver canal
permission-send = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-create-threads = Criar tópicos públicos

## A busy channel, and threads

busy = Já tem uma partida rolando aqui.
busy-game = Já tem uma partida rolando aqui. { $link }
thread-with = { $game } com { $name }
thread-opened = Sua partida está em { $thread }.
thread-too-many = Não consigo abrir um tópico: este servidor chegou ao limite de tópicos ativos do Discord.
thread-wrong-channel = Não consigo abrir um tópico: este tipo de canal não tem tópicos.
thread-automod = Não consigo abrir um tópico: o AutoMod bloqueou o nome.
thread-not-now = O Discord não me deixou abrir um tópico agora. Tente de novo daqui a pouco.
signpost-lobby = { $name } busca jogadores em { $thread }: { $game }
signpost-challenge = Tem um desafio entre { $players } esperando em { $thread }: { $game }

## Playing

done = Pronto.
nothing-changed = Nada mudou.
route-label = Suas jogadas, em ordem
route-example = d d sd p  (w cima, a esquerda, s baixo, d direita, j pular, p pegar ou soltar)
review-too-long = Essa partida é longa demais para analisar.

## The board

board-not-posted = Não consigo postar o tabuleiro: { $why }.
cause-locked = este tópico está trancado, então a partida acabou
cause-automod = o AutoMod bloqueou
cause-other = o Discord recusou

## The daily map


## Being forgotten


## Faults

apology = Foi mal, algo deu errado do meu lado. Tente de novo.

thread-limited = O Discord limita a rapidez com que abro tópicos. O próximo precisa esperar até { $wait }.

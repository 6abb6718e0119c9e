language-name = Português do Brasil

## Buttons

button-cancel = Cancelar
button-rules = Regras
button-refresh = Atualizar
button-stop = Encerrar partida
button-forget = Sim, me esqueça
button-previous = Anterior
button-next = Próxima
button-thread = Jogar em um tópico
button-start-your-own = Começar minha partida

## Small print

deadline = { $what } { $when } · máx. { $wait }
unpinned-no-permission = Não fixei: preciso de Fixar mensagens.
unpinned-full = Não fixei: os fixados estão lotados.
unpinned-other = Não fixei: o Discord não deixa aqui.
board-no-longer-kept = Esta partida acabou, e não consigo mais mostrá-la.

## Calls

call-begun = A partida começou!
call-match = Hora do duelo!
call-rematch = Revanche! Você está dentro, a não ser que aperte Sair.
call-turn = É a sua vez!

## Starting a game

which-game = Para qual jogo você quer desafiar { $name }?
challenge-a-bot = Outros bots não jogam. Me desafie para jogar contra a CPU.
challenge-yourself = Você não pode se desafiar. Me desafie para jogar contra a CPU.
challenge-in-my-dm = Ninguém mais vê esta DM. Deixe `opponent` em branco para jogar contra a CPU.
challenge-a-stranger = { $name } não está neste servidor, então não teria como responder.
challenge-out-of-sight = { $name } não vê este canal, então não teria como responder. Tente um canal em comum.
no-computer = A CPU não sabe jogar este jogo. Desafie um membro ou abra uma sala em um servidor.
series-length = `best-of` pode ser 3, 5 ou 7.
series-needs-an-opponent = Uma série é entre duas pessoas. Indique um `opponent` ou deixe `best-of` em branco.
too-many-games = Você já tem { $most } partidas abertas, que é o limite. Termine uma ou use `/resign` nela.
one-has-too-many-games = Uma das duas pessoas já tem { $most } partidas abertas, que é o limite. Dá para terminar uma ou usar `/resign` nela.
just-declined = Essa pessoa acabou de recusar. Tente de novo em { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}, ou espere ela te desafiar.
answers-are-private-here = Aqui o Discord mostra minhas respostas só para você, porque você não pode usar apps externos neste canal. Ninguém conseguiria entrar, mas dá para jogar solo ou contra a CPU.
lack-permission = Não posso fazer isso aqui: preciso de permissão para { $permissions }. Quem administra o servidor pode liberar.
permission-view = Ver canal
permission-send = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-create-threads = Criar tópicos públicos
needs-a-server = Isso só funciona em um servidor que me adicionou.

## A busy channel, and threads

busy = Já tem uma partida rolando aqui.
busy-game = Já tem uma partida rolando aqui. { $link }
busy-lobby = Tem uma sala desse jogo aberta aqui, e você pode entrar. { $link }
busy-yours = Use `/board` para trazer o tabuleiro, ou `/resign` para sair.
busy-replaceable = Se continuar parada, outra partida pode tomar o lugar { $when }.
no-threads-in-a-dm = DMs não têm tópicos, então só cabe uma partida por vez.
no-threads-in-a-thread = Não dá para abrir um tópico dentro de outro. Tente no canal dele.
no-threads-in-voice = O chat de um canal de voz não tem tópicos. Tente um canal de texto.
no-threads-as-a-guest = Só posso abrir tópicos em um servidor que me adicionou.
thread-with = { $game } com { $name }
thread-opened = Sua partida está em { $thread }.
thread-too-many = Não consigo abrir um tópico: este servidor chegou ao limite de tópicos ativos do Discord.
thread-wrong-channel = Não consigo abrir um tópico: este tipo de canal não tem tópicos.
thread-automod = Não consigo abrir um tópico: o AutoMod bloqueou o nome.
thread-not-now = O Discord não me deixou abrir um tópico agora. Tente de novo daqui a pouco.
signpost-lobby = { $name } busca jogadores em { $thread }: { $game }
signpost-challenge = Tem um desafio entre { $players } esperando em { $thread }: { $game }

## Playing

no-game-here = Não tem partida rolando aqui. Com `/help` você começa uma em dois toques.
button-of-an-earlier-game = Esse botão é de uma partida anterior. `/help` mostra como começar outra.
played = Você jogou { $text }.
already-played = Isso já contou.
done = Pronto.
nothing-changed = Nada mudou.
your-pick = Você escolheu `{ $pick }`.
resign-are-you-sure = Quer desistir desta partida?
resigned = Você saiu da partida.
stop-or-resign = Você está jogando esta partida. Quer encerrá-la com sua permissão de moderação, sem resultado e com seu nome no tabuleiro, ou desistir?
stop-needs-permission = Para encerrar a partida dos outros, você precisa da permissão Gerenciar mensagens.
stopped = Partida encerrada, sem resultado.
remove-whom = Quem deve sair da sala?
route-label = Suas jogadas, em ordem
route-example = d d sd p  (w cima, a esquerda, s baixo, d direita, j pular, p pegar ou soltar)
hint-no-record = Partida com dica não conta para o histórico.
still-thinking = Ainda estou pensando na sua última dica ou análise.
review-not-kept = Não guardo mais as jogadas dessa partida.
review-too-long = Essa partida é longa demais para analisar.
look-chosen = { $look ->
   *[letters] Agora seus tabuleiros são desenhados com letras.
    [emoji] Agora seus tabuleiros são desenhados com emojis, quando cabem no celular.
    [words] Agora seus tabuleiros são descritos em palavras. Nos compartilhados, a descrição fica em “Mais”.
}

## The board

board-is-coming = Lá vai.
board-is-not-yours = Só quem está jogando pode mover o tabuleiro. { $link }
board-just-moved = O tabuleiro acabou de ser movido. { $link }
board-is-slow = Isso contou, mas o Discord está demorando para mostrar. Aqui vai uma cópia do tabuleiro.
board-is-held = Isso contou, mas o Discord está segurando o tabuleiro e volta a aceitá-lo { $when }. Até lá, o relógio fica parado. Aqui vai uma cópia.
board-not-posted = Não consigo postar o tabuleiro: { $why }.
board-not-updated = Isso contou, mas não consigo atualizar o tabuleiro: { $why }.
cause-forbidden = falta a permissão Ver canal ou Enviar mensagens (em um tópico, Enviar mensagens em tópicos). Quem administra o servidor pode liberar
cause-no-access = aqui o Discord só me deixa fazer isso logo depois de um toque. Aperte um dos botões dele ou use `/board`
cause-locked = este tópico está trancado, então a partida acabou
cause-automod = o AutoMod bloqueou
cause-other = o Discord recusou

## The daily map

daily-one-try = Uma tentativa; retome com `/daily`. Acaba { $when }
daily-standing = Posição { $rank } de { $winners } hoje · sequência de { $days ->
    [one] { $days } dia
   *[other] { $days } dias
} · novo mapa { $when }
daily-tried = Você já usou a tentativa de hoje. Sai outro mapa à meia-noite UTC.
daily-is-over = O dia desse mapa já passou. O de hoje está em `/daily`.
daily-shared =
    🐇 { $title }
    { $picture }
    { $stars } { $name } chegou em casa em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } (par { $par }) e tem uma sequência de { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }.
daily-shared-already = Você já compartilhou o resultado de hoje aqui, ou chegou ao limite de canais.
daily-post-nobody = Ontem ninguém daqui chegou em casa.

## Being forgotten

forget-are-you-sure = Isso apaga seus resultados, ratings, títulos, sequências, visual e partidas passadas, em todos os servidores, e tira você das partidas e dos torneios em que estiver. Não dá para desfazer.
forget-cancelled = Nada foi apagado.
forget-done = Dados apagados. Até a meia-noite UTC fica uma marca do mapa do dia e das partidas de hoje que valeram rating, para que não possam ser jogados do zero.
forget-nearly-done = Você saiu de todos os históricos. Um backup está lendo o banco de dados agora, então resta um rastro no log dele. Vou sobrescrevê-lo assim que o backup terminar.

## Faults

apology = Foi mal, algo deu errado do meu lado. Tente de novo.
store-failed = Foi mal, não consigo acessar minhas partidas salvas agora, então nada mudou. Tente de novo daqui a pouco.
answer-refused = O Discord recusou minha resposta ({ $why }).
unknown-button = Não conheço esse botão. `/help` mostra o que sei fazer.
unknown-command = Não tenho o comando { $name }. Os meus estão em `/help`.
too-fast = Rápido demais, então essa não contou. Tente de novo em { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}.

thread-limited = O Discord limita a rapidez com que abro tópicos. O próximo precisa esperar até { $wait }.

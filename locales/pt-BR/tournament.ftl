## Refusals

tournament-not-for-two = Um torneio precisa de um jogo para duas pessoas.
tournament-bad-best-of = Um duelo é uma melhor de 1, 3, 5 ou 7 partidas.
tournament-already-joined = Você já entrou neste torneio.
tournament-is-full = Este torneio está lotado. O limite é { $most }.
tournament-too-few = Falta gente. Um torneio começa com { $fewest } ou mais.
tournament-you-are-not-in = Você não está neste torneio, ou já saiu dele.
tournament-they-are-not-in = Esse membro não está neste torneio, ou já saiu dele.
tournament-has-started = Este torneio já começou.
tournament-is-over = Este torneio já acabou. `/tournament` abre outro.
tournament-channel-has-one = Este canal já tem um torneio. Espere acabar ou use outro canal.
tournament-too-many-organised = Você chegou ao limite de torneios em aberto: { $most }. Termine ou cancele um antes.
tournament-not-in-charge = Só quem organiza o torneio ou tem a permissão Gerenciar mensagens pode fazer isso.
tournament-needs-threads = Um torneio precisa de um tópico por duelo. { $why }
option-of-another-game = `{ $option }` não é uma opção de { $game }.

## The sign-up and the bracket

tournament-entrants = { $count ->
    [0] Ninguém entrou ainda.
   *[other] Participantes ({ $count } de { $most }): { $names }
}
tournament-sign-up = Aperte Entrar para jogar. { $organiser } aperta Começar quando houver { $least } ou mais.
tournament-tie-break = Empatou, joga de novo. Após { $draws } empates, passa quem lidera o duelo, ou então o melhor cabeça de chave.
tournament-player = { $name } ({ $seed })
tournament-player-unknown = …
tournament-match = ▫️ { $first } x { $second }
tournament-match-live = ▶️ { $first } x { $second } · [ver]({ $link })
tournament-match-score = { $line } { $first }–{ $second }
tournament-match-won = ✅ **{ $winner }** { $score } { $loser }
tournament-match-walkover = ✅ **{ $winner }** x { $loser }, W.O.
tournament-match-tie-break = ✅ **{ $winner }** x { $loser }, no desempate
tournament-champion = 🏆 **{ $name }** venceu o torneio de { $game }!
tournament-cancelled = O torneio foi cancelado.
tournament-cancelled-by = { $name } cancelou o torneio.
tournament-sign-up-ran-out = O torneio passou um dia sem começar, então foi cancelado.
tournament-no-threads = O torneio foi cancelado porque não consegui abrir ou usar os tópicos dos duelos. Preciso de Criar tópicos públicos e Enviar mensagens em tópicos.
thread-match-of = Duelo { $number }: { $first } x { $second }
thread-match = Duelo { $number }

## The private menu

tournament-your-match = Seu duelo: { $line }
tournament-remove-a-player = Remover alguém
tournament-leave-are-you-sure = Se sair do torneio, você perde seu duelo. Quer sair?
tournament-cancel-are-you-sure = Isso encerra todos os duelos, e ninguém leva o título. Cancelar o torneio?
button-bracket = Chave
button-withdraw = Sair do torneio
button-cancel-tournament = Cancelar o torneio

tournament-too-many-threads = O torneio foi cancelado porque este servidor passou uma hora inteira no limite de tópicos ativos do Discord. Feche alguns e tente de novo.
tournament-held-up = ⚠️ Alguns duelos precisam esperar. { $why } Vou continuar tentando, e o relógio deles fica parado.
tournament-bracket-behind = ⚠️ Não consigo atualizar a chave: { $why }.

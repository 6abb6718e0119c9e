## Refusals

tournament-not-for-two = Um torneio precisa de um jogo para duas pessoas.
tournament-has-started = Este torneio já começou.
tournament-channel-has-one = Este canal já tem um torneio. Espere acabar ou use outro canal.
tournament-not-in-charge = Só quem organiza o torneio ou tem a permissão Gerenciar mensagens pode fazer isso.
tournament-needs-threads = Um torneio precisa de um tópico por duelo. { $why }
option-of-another-game = `{ $option }` não é uma opção de { $game }.

## The sign-up and the bracket

tournament-match-score = { $line } { $first }–{ $second }
tournament-champion = 🏆 **{ $name }** venceu o torneio de { $game }!
tournament-cancelled = O torneio foi cancelado.
tournament-cancelled-by = { $name } cancelou o torneio.
thread-match-of = Duelo { $number }: { $first } x { $second }
thread-match = Duelo { $number }

## The private menu

tournament-your-match = Seu duelo: { $line }
button-bracket = Chave
button-withdraw = Sair do torneio
button-cancel-tournament = Cancelar o torneio

tournament-bracket-behind = ⚠️ Não consigo atualizar a chave: { $why }.

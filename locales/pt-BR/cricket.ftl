cricket-title = Hand cricket
cricket-pitch = Par ou ímpar: faça pontos até adivinharem o seu número
cricket-option-overs = Rodadas de seis bolas por entrada (padrão: sem limite)
cricket-option-wickets = Vidas de cada pessoa que rebate (padrão: 1)
cricket-figure-runs = pontos
cricket-figure-best-score = recorde
cricket-figure-average = pts/vida
cricket-figure-strike-rate = pts/100 bolas
cricket-figure-wickets = vidas tiradas
cricket-table-runs = Hand cricket · pontos
cricket-table-wickets = Hand cricket · vidas tiradas
cricket-help =
    {""}**🏏 Hand cricket**
    Jogo de adivinhar: cada lado escolhe em segredo um número de 1 a 6. Um sorteio decide quem rebate primeiro.
    🏃 **Números diferentes:** quem rebate marca o seu, em pontos.
    💥 **Números iguais:** quem rebate perde uma vida e sai.
    Depois, vocês trocam. **Vence quem fizer mais pontos.** `14/1` são 14 pontos e 1 vida perdida.
    Numa sala, jogam até 23, em dois times.
    -# Para digitar jogadas, use `/move`: `odd` (ímpar), `even` (par), `bat` (rebater), `bowl` (lançar) ou de `1` a `6`.

## The heading

cricket-heading = Hand cricket · { $options }
cricket-heading-everybody-plays = Hand cricket · { $options } · todos jogam
cricket-heading-super-over = Hand cricket · super-rodada { $number }
cricket-wickets-each = { $wickets ->
    [one] { $wickets } vida cada
   *[other] { $wickets } vidas cada
}
cricket-overs-and-wickets = { $overs ->
    [one] { $overs } rodada, { $wickets }
   *[other] { $overs } rodadas, { $wickets }
}

## Amounts

cricket-runs = { $runs ->
    [0] { $runs } pontos
    [one] { $runs } ponto
   *[other] { $runs } pontos
}
cricket-balls = { $balls ->
    [0] { $balls } bolas
    [one] { $balls } bola
   *[other] { $balls } bolas
}
cricket-wickets = { $wickets ->
    [0] { $wickets } vidas
    [one] { $wickets } vida
   *[other] { $wickets } vidas
}
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } e { $balls } bola
   *[other] { $wickets } e { $balls } bolas
}

## The scorecard

cricket-legend = `*` rebate; `6(2)`: 6 pontos em 2 bolas. `>` lança; `1-9`: tirou 1 vida e cedeu 9 pontos. `+` rebate pelos dois times.
cricket-score = { $side }: { $runs } em { $balls }; perdeu { $wickets }.
cricket-super-over = Super-rodada { $number }:
cricket-over = Última rodada: { $balls }.
cricket-over-wicket = vida perdida
cricket-shown = { $one } mostrou { $first }, e { $other } mostrou { $second }.

## Buttons and suggestions

cricket-button-call = { $parity ->
    [odd] Ímpar
   *[even] Par
}
cricket-button-choose = { $role ->
    [bat] Rebater
   *[bowl] Lançar
}
cricket-meaning-call = { $parity ->
    [odd] Pedir ímpar
   *[even] Pedir par
}
cricket-meaning-choose = { $role ->
    [bat] Rebater primeiro
   *[bowl] Lançar primeiro
}
cricket-meaning-show = Mostrar { $number }

## The toss

cricket-to-call = Sorteio: { $name } pede par ou ímpar.
cricket-called = { $parity ->
    [odd] { $name } pediu ímpar.
   *[even] { $name } pediu par.
}
cricket-tossing = Sorteio entre { $one } e { $other }. { $picks }
cricket-toss-won = { $parity ->
    [odd] { $sum }, deu ímpar: { $name } ganha o sorteio.
   *[even] { $sum }, deu par: { $name } ganha o sorteio.
}
cricket-to-choose = { $name } escolhe: rebater ou lançar?
cricket-chose = { $parity ->
    [odd] { $role ->
        [bat] { $sum }, deu ímpar: { $name } ganha o sorteio e rebate primeiro.
       *[bowl] { $sum }, deu ímpar: { $name } ganha o sorteio e lança primeiro.
    }
   *[even] { $role ->
        [bat] { $sum }, deu par: { $name } ganha o sorteio e rebate primeiro.
       *[bowl] { $sum }, deu par: { $name } ganha o sorteio e lança primeiro.
    }
}

## A ball

cricket-ball-wicket = Opa! { $batter } perde uma vida para { $bowler }, mas segue.
cricket-ball-bowled = FORA! { $bowler } derruba a casinha de { $batter }.
cricket-ball-caught = FORA! { $bowler } pega no ar a bola de { $batter }.
cricket-ball-fence = SEIS! { $batter } manda a bola de { $bowler } por cima do muro.
cricket-ball-roof = SEIS! { $batter } manda no telhado.
cricket-ball-drive = QUATRO! Tacada de { $batter } para cima de { $bowler }.
cricket-ball-gap = QUATRO! { $batter } acha a brecha.
cricket-ball-single = { $batter } rouba um pontinho.
cricket-ball-worked = { $runs ->
    [one] { $batter } faz { $runs } ponto em cima de { $bowler }.
   *[other] { $batter } faz { $runs } pontos em cima de { $bowler }.
}
cricket-ball-run = { $runs ->
    [one] { $batter } dispara e faz { $runs } ponto.
   *[other] { $batter } dispara e faz { $runs } pontos.
}
cricket-retires = { $batter } passa o taco e pode voltar no fim.

## How the match stands

cricket-team = Time de { $captain }
cricket-how-to-score = Quem rebate marca o que escolheu. Com números iguais, perde uma vida.
cricket-setting = { $runs ->
    [0] Nenhum ponto até agora; ainda tem { $left }.
    [one] { $runs } ponto até agora; ainda tem { $left }.
   *[other] { $runs } pontos até agora; ainda tem { $left }.
}
cricket-innings-over = { $target ->
    [one] Fim da entrada. Meta { $target }: { $side } vence se fizer { $target } ponto.
   *[other] Fim da entrada. Meta { $target }: { $side } vence se fizer { $target } pontos.
}
cricket-chasing = { $runs ->
    [one] Meta { $target }: falta { $runs } ponto; ainda tem { $left }.
   *[other] Meta { $target }: faltam { $runs } pontos; ainda tem { $left }.
}
cricket-chased = { $runs ->
    [0] Meta { $target }: { $side } não pontuou.
    [one] Meta { $target }: { $side } fez { $runs } ponto.
   *[other] Meta { $target }: { $side } fez { $runs } pontos.
}
cricket-scores-level = Tudo igual! Super-rodada: seis bolas, duas vidas por pessoa.
cricket-facing = { $batter } rebate, { $bowler } lança. { $picks }
cricket-both-pick = Escolham um número.
cricket-one-has-picked = { $name } já escolheu. Falta { $waiting }.
cricket-wins-by-runs = { $when ->
    [super-over] { $runs ->
        [one] 🏆 { $side } venceu por { $runs } ponto na super-rodada!
       *[other] 🏆 { $side } venceu por { $runs } pontos na super-rodada!
    }
   *[match] { $runs ->
        [one] 🏆 { $side } venceu por { $runs } ponto!
       *[other] 🏆 { $side } venceu por { $runs } pontos!
    }
}
cricket-wins-by-wickets = { $when ->
    [super-over] { $wickets ->
        [one] 🏆 { $side } venceu a super-rodada com { $wickets } vida de sobra!
       *[other] 🏆 { $side } venceu a super-rodada com { $wickets } vidas de sobra!
    }
   *[match] { $wickets ->
        [one] 🏆 { $side } venceu com { $wickets } vida de sobra!
       *[other] 🏆 { $side } venceu com { $wickets } vidas de sobra!
    }
}
cricket-wins-by-forfeit = 🏆 { $side } venceu por desistência!

## Refusals

cricket-unreadable = Não entendi { $typed } como jogada. Valem `odd` (ímpar), `even` (par), `bat` (rebater), `bowl` (lançar) e de `1` a `6`.
cricket-no-such-pick = Escolha de 1 a 6; { $number } não vale.
cricket-pick-is-final = Você já escolheu, e não dá para trocar. Espere o outro lado.
cricket-not-your-turn = Não é a sua vez. O tabuleiro mostra quem joga.
cricket-call-first = Primeiro vem o sorteio: peça `odd` (ímpar) ou `even` (par).
cricket-choose-first = Você ganhou o sorteio: escolha `bat` (rebater) ou `bowl` (lançar).
cricket-pick-now = É hora de mostrar um número: escolha de `1` a `6`.

cricket-option-numbers = Quais números valem (padrão: de 1 a 6). Quem rebate com 0 marca o número de quem lança
cricket-numbers-to-six = números de 1 a 6
cricket-numbers-to-ten = números de 1 a 10
cricket-numbers-from-zero = números de 0 a 6
cricket-pick-from = Nesta partida, você escolhe um número de { $least } a { $most }.
cricket-how-to-score-zero = Quem rebate marca seu número ou, com 0, o rival. Se forem iguais, perde uma vida.
cricket-ball-zero = { $batter } mostra 0 e rouba o { $runs } de { $bowler }!
cricket-best-batter = 🏏 Quem rebateu melhor: { $name }, com { $runs }.
cricket-best-bowler = 🎯 Quem lançou melhor: { $name }, que tirou { $wickets } e cedeu { $runs }.
cricket-review-title = Análise · o que as escolhas entregaram
cricket-review-favourite = 🔎 { $name } escolheu o { $number } em { $times } de { $picks } bolas. Um favorito é fácil de adivinhar.
cricket-review-after = 🔎 Depois de um { $highest }, { $name } escolheu o { $number } em { $times } de { $picks } vezes.
cricket-review-no-habit = { $picks ->
    [0] { $name } não mostrou nenhum hábito claro em { $picks } bolas.
    [one] { $name } não mostrou nenhum hábito claro em { $picks } bola.
   *[other] { $name } não mostrou nenhum hábito claro em { $picks } bolas.
}
cricket-review-no-habits = Ninguém mostrou um hábito claro nas escolhas.

cricket-title = Hand cricket
cricket-figure-runs = pontos
cricket-figure-best-score = recorde

## The heading

cricket-heading-super-over = Hand cricket · super-rodada { $number }
cricket-wickets-each = { $wickets ->
    [one] { $wickets } vida cada
   *[other] { $wickets } vidas cada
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

cricket-score = { $side }: { $runs } em { $balls }; perdeu { $wickets }.
cricket-super-over = Super-rodada { $number }:
cricket-over-wicket = vida perdida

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

## The toss


## A ball

cricket-ball-roof = SEIS! { $batter } manda no telhado.
cricket-ball-run = { $runs ->
    [one] { $batter } dispara e faz { $runs } ponto.
   *[other] { $batter } dispara e faz { $runs } pontos.
}

## How the match stands

cricket-team = Time de { $captain }
cricket-setting = { $runs ->
    [0] Nenhum ponto até agora; ainda tem { $left }.
    [one] { $runs } ponto até agora; ainda tem { $left }.
   *[other] { $runs } pontos até agora; ainda tem { $left }.
}
cricket-chasing = { $runs ->
    [one] Meta { $target }: falta { $runs } ponto; ainda tem { $left }.
   *[other] Meta { $target }: faltam { $runs } pontos; ainda tem { $left }.
}

## Refusals


cricket-option-numbers = Quais números valem (padrão: de 1 a 6). Quem rebate com 0 marca o número de quem lança
cricket-numbers-to-six = números de 1 a 6
cricket-numbers-to-ten = números de 1 a 10
cricket-numbers-from-zero = números de 0 a 6
cricket-best-batter = 🏏 Quem rebateu melhor: { $name }, com { $runs }.
cricket-review-after = 🔎 Depois de um { $highest }, { $name } escolheu o { $number } em { $times } de { $picks } vezes.

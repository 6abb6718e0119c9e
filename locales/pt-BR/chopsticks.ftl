chopsticks-title = Jogo dos dedos
chopsticks-pitch = Elimine as duas mãos rivais antes de perder as suas
chopsticks-option-rules = Ao passar de cinco, a mão dá a volta (padrão) ou morre (com corte)
chopsticks-rollover = com volta (rollover)
chopsticks-cutoff = com corte (cutoff)
chopsticks-help =
    {""}**✋ Jogo dos dedos**
    Todo mundo começa com um dedo em cada mão. **Elimine as duas mãos rivais para vencer.** Na sua vez, escolha:
    👉 **Bater** numa mão rival com uma sua: ela ganha seus dedos. Com cinco, morre 💀. Se passar, dá a volta: 4 e 3 dão 2. Com corte (`cutoff`), também morre se passar.
    🤲 **Dividir** seus dedos: 1 3 pode virar 2 2. Isso pode reviver uma mão.
    As mesmas mãos pela terceira vez dão empate.
    -# Para digitar jogadas, use `/move`: `A L R` bate na direita rival com a sua esquerda, e `S 2 2` divide.

## The board

chopsticks-heading = { $rules ->
    [cutoff] Jogo dos dedos · com corte
   *[rollover] Jogo dos dedos · com volta
}
chopsticks-to-move = Vez de { $name }.
chopsticks-wins = 🏆 { $name } venceu!
chopsticks-drawn = 🤝 { $names } empataram: três vezes as mesmas mãos.
chopsticks-draw-agreed = 🤝 { $names } combinaram um empate.
chopsticks-buttons-explained = O botão `3R→2` deixa com 2 a direita (R) do jogador 3. L é a esquerda.
chopsticks-stood-twice = Estas mãos já saíram duas vezes: mais uma e dá empate.
chopsticks-hit = { $with ->
    [left] { $on ->
        [left] Esquerda de { $name } na esquerda de { $target }: { $result }.
       *[right] Esquerda de { $name } na direita de { $target }: { $result }.
    }
   *[right] { $on ->
        [left] Direita de { $name } na esquerda de { $target }: { $result }.
       *[right] Direita de { $name } na direita de { $target }: { $result }.
    }
}
chopsticks-result-grows = { $from } vira { $to }
chopsticks-result-rolls = { $from } volta para { $to }
chopsticks-result-dead = mão morta
chopsticks-split = { $name } dividiu em { $left } e { $right }.

## The hands in words

chopsticks-numbered = Jogador { $number } ({ $name })
chopsticks-holds = { $name } tem { $left } na mão esquerda e { $right } na direita.
chopsticks-is-out = { $name } está fora, com { $left } na mão esquerda e { $right } na direita.

## Buttons

chopsticks-button-hit = { $on ->
    [left] Esquerda: { $from }→{ $to }
   *[right] Direita: { $from }→{ $to }
}
chopsticks-button-split = Dividir { $hands }

## An attack in full

chopsticks-meaning-hit = { $on ->
    [left] Bater na esquerda rival: { $result }
   *[right] Bater na direita rival: { $result }
}
chopsticks-meaning-hit-player = { $on ->
    [left] Bater na esquerda de { $name }: { $result }
   *[right] Bater na direita de { $name }: { $result }
}

## Refused moves

chopsticks-unreadable = Não entendi { $typed } como jogada. `A L R` bate na direita rival com a sua esquerda, e `S 1 1` divide seus dedos em 1 e 1.
chopsticks-no-such-count = Uma mão tem de 0 a 4 dedos, não { $count }.
chopsticks-no-such-player = Os jogadores vão de 1 a 4; { $player } não vale.
chopsticks-you-are-out = Você está fora desta partida.
chopsticks-not-your-turn = Não é a sua vez. O tabuleiro mostra quem joga.
chopsticks-name-a-target = Diga quem quer atacar: coloque { $choices } depois de `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] O { $player } é você. Ataque o jogador { $choices }.
    [out] O jogador { $player } está fora. Ataque o { $choices }.
   *[absent] Não tem jogador { $player } nesta partida. Ataque o { $choices }.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Sua mão esquerda está morta. Bata com a direita.
   *[right] Sua mão direita está morta. Bata com a esquerda.
}
chopsticks-their-hand-is-dead = { $side ->
    [left] A esquerda rival está morta. Bata na direita.
   *[right] A direita rival está morta. Bata na esquerda.
}
chopsticks-split-giver = { $side ->
    [left] De { $from } para { $into }, quem cede dedos é a sua esquerda. Tente { $typed }.
   *[right] De { $from } para { $into }, quem cede dedos é a sua direita. Tente { $typed }.
}
chopsticks-split-total = Dividir mantém o seu total de { $total }, e { $hands } dá { $sum }.
chopsticks-split-same = Você já tem { $hands }.
chopsticks-split-swap = Só inverter esquerda e direita não vale como jogada.
chopsticks-split-try = { $why } Tente { $splits }.
chopsticks-split-none = { $why } Com { $hands } não dá para dividir, então ataque.

## Hints

chopsticks-hint = { $meaning } (`{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] Assim você vence na hora.
    [one] Assim você vence qualquer defesa, em até { $moves } jogada sua.
   *[other] Assim você vence qualquer defesa, em até { $moves } jogadas suas.
}
chopsticks-hint-draw = Se ninguém errar, a partida termina empatada.
chopsticks-hint-loss = { $moves ->
    [one] Se o outro lado não errar, você perde, mas assim aguenta mais: { $moves } jogada dele.
   *[other] Se o outro lado não errar, você perde, mas assim aguenta mais: { $moves } jogadas dele.
}

## The review

chopsticks-review-title = Análise · os momentos decisivos
chopsticks-review-move = 🔎 Jogada { $number }: { $players }.
chopsticks-review-held = { $name } tinha { $hands }
chopsticks-review-mistake = { $lost ->
    [win] Aí a vitória escapou. Era melhor “{ $better }”.
   *[draw] Aí o empate escapou. Era melhor “{ $better }”.
}
chopsticks-review-gave-up = { $name } saiu da partida.
chopsticks-review-flawless = { $rules ->
    [cutoff] Ninguém deixou escapar vitória nem empate. Com corte e sem erros, vence quem joga em segundo.
   *[rollover] Ninguém deixou escapar vitória nem empate.
}
chopsticks-review-flawless-end = { $moves ->
    [one] Ninguém deixou escapar vitória nem empate na última jogada.
   *[other] Ninguém deixou escapar vitória nem empate nas últimas { $moves } jogadas.
}
chopsticks-review-unjudged = Só avalio as jogadas em partidas um contra um.
chopsticks-review-empty = Não houve nenhuma jogada.

chopsticks-option-splits = Uma regra da casa para dividir (padrão: divisão livre)
chopsticks-splits-free = divisão livre
chopsticks-splits-no-empty = dividir não pode esvaziar uma mão
chopsticks-splits-even = só divisões iguais
chopsticks-splits-no-revive = mão morta não revive
chopsticks-splits-none = sem divisões
chopsticks-splits = { $splits ->
    [no-empty] sem dividir para 0
    [even] divisões iguais
    [no-revive] sem reviver
   *[none] sem divisões
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] Pela regra da casa `no-empty`, a divisão tem que deixar dedos nas duas mãos.
    [even] Pela regra da casa `even`, a divisão tem que deixar as duas mãos iguais.
    [no-revive] Pela regra da casa `no-revive`, não dá para dividir com uma mão morta.
   *[none] Pela regra da casa `none`, não há divisões nesta partida. Então ataque.
}
chopsticks-summit-draw = Aqui ninguém vence o jogo perfeito, então empatar é o máximo.
chopsticks-summit-second = Com jogo perfeito, vence quem joga em segundo. A revanche troca quem começa.
chopsticks-review-you-were-flawless = { $moves ->
    [one] Em { $moves } jogada, você não deixou escapar vitória nem empate.
   *[other] Nas últimas { $moves } jogadas, você não deixou escapar vitória nem empate.
}

chopsticks-title = Jogo dos dedos
chopsticks-pitch = Elimine as duas mãos rivais antes de perder as suas
chopsticks-option-rules = Ao passar de 5, a mão dá a volta (padrão) ou é eliminada (com corte)?
chopsticks-rollover = com volta
# The help names this choice by its English word.
chopsticks-cutoff = com corte (cutoff)
chopsticks-help =
    {""}**✋ Jogo dos dedos**
    Você começa com um dedo levantado em cada mão. **Elimine as duas mãos rivais para vencer.** Na sua vez, ataque ou divida.
    👉 **Atacar** é encostar numa mão rival e somar seus dedos aos dela. Com 5 certinho, ela é eliminada 💀. Se passar de 5, dá a volta: tire 5, e 7 vira 2. (Com `rules: cutoff`, passar de 5 também elimina.)
    🤲 **Dividir** é passar dedos de uma mão sua para a outra: 1 e 3 podem virar 2 e 2. Dá até para trazer uma mão de volta.
    Se as mesmas mãos aparecerem três vezes, dá empate.
    -# Para digitar uma jogada, use `/move` com o texto do botão.

## The board

chopsticks-to-move = { $who ->
    [you] Sua vez.
   *[other] Vez de { $name }.
}
chopsticks-wins = { $who ->
    [you] 🏆 Você venceu!
    [computer] Desta vez a CPU venceu. Bom jogo!
   *[other] 🏆 { $name } venceu!
}
chopsticks-drawn = 🤝 Deu empate entre { $names }: as mesmas mãos apareceram três vezes.
chopsticks-lesson = Ataque uma mão para somar seus dedos aos dela. Com 5, ela é eliminada. Elimine as duas e vença! Dividir reparte seus dedos e pode trazer uma mão de volta.
chopsticks-rollover-lesson = Só 5 certinho elimina. Se passar de 5, a mão dá a volta: 6 vira 1.
chopsticks-draw-agreed = 🤝 { $names } combinaram um empate.
chopsticks-buttons-explained = O botão `1▸3R` ataca a mão direita (R) do jogador 3 com o seu 1. Os dedos se somam, e com 5 a mão é eliminada.
chopsticks-stood-twice = Estas mãos já apareceram duas vezes. Na terceira, dá empate.
chopsticks-hit = { $who ->
    [you] Seu { $with } atacou o { $on } da CPU, { $result }.
    [computer] O { $with } da CPU atacou o seu { $on }, { $result }.
   *[other] O { $with } de { $name } atacou o { $on } de { $target }, { $result }.
}
chopsticks-knocked-out = { $who ->
    [you] Você eliminou o { $on } da CPU!
    [computer] A CPU eliminou o seu { $on }.
   *[other] { $name } eliminou o { $on } de { $target }!
}
# Gerunds, which follow both "atacou" and "ataca".
chopsticks-result-grows = formando { $to }
chopsticks-result-rolls = formando { $sum }, que dá a volta e vira { $to }
chopsticks-result-dead = eliminando essa mão
chopsticks-split = { $who ->
    [you] Você dividiu os dedos em { $left } e { $right }.
    [computer] A CPU dividiu os dedos em { $left } e { $right }.
   *[other] { $name } dividiu os dedos em { $left } e { $right }.
}

## The hands in words

chopsticks-numbered = Jogador { $number } ({ $name })
chopsticks-holds = { $who ->
    [you] Você tem { $left } na mão esquerda e { $right } na direita.
   *[other] { $name } tem { $left } na mão esquerda e { $right } na direita.
}
chopsticks-is-out = { $name } está fora, com { $left } na mão esquerda e { $right } na direita.

## Buttons

chopsticks-button-hit = { $with } ataca { $on } → { $to }
chopsticks-button-split = { $left }+{ $right } dividir
chopsticks-typed = { $letter ->
    [a] atacar, ataca, ataque
    [s] dividir, divide, divida
    [l] esquerda
   *[r] direita
}

## A hit in full

chopsticks-meaning-hit = { $with } ataca o { $on } rival, { $result }
chopsticks-meaning-hit-player = { $with } ataca o { $on } de { $name }, { $result }

## Refused moves

chopsticks-unreadable = Não entendi { $typed } como jogada. Tente `atacar esquerda direita` para usar a sua esquerda contra a direita rival, ou `dividir 1 1` para ficar com 1 dedo em cada mão.
chopsticks-no-such-count = Uma mão pode ter de 0 a 4 dedos, não { $count }.
chopsticks-no-such-player = O número do jogador vai de 1 a 4, e { $player } não vale.
chopsticks-you-are-out = Você está fora desta partida.
chopsticks-not-your-turn = Ainda não é a sua vez. O tabuleiro mostra quem joga agora.
chopsticks-name-a-target = Qual jogador você quer atacar? Coloque { $choices } depois de `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] O jogador { $player } é você! Ataque o jogador { $choices }.
    [out] O jogador { $player } está fora. Ataque o jogador { $choices }.
   *[absent] Não tem jogador { $player } nesta partida. Ataque o jogador { $choices }.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Sua mão esquerda foi eliminada. Ataque com a direita.
   *[right] Sua mão direita foi eliminada. Ataque com a esquerda.
}
chopsticks-their-hand-is-dead = { $side ->
    [left] A mão esquerda rival já foi eliminada. Ataque a direita.
   *[right] A mão direita rival já foi eliminada. Ataque a esquerda.
}
chopsticks-split-giver = { $side ->
    [left] Para ir de { $from } para { $into }, os dedos saem da sua mão esquerda. Tente { $typed }.
   *[right] Para ir de { $from } para { $into }, os dedos saem da sua mão direita. Tente { $typed }.
}
chopsticks-split-total = Seus dedos têm que somar { $total }, mas { $hands } dá { $sum }.
chopsticks-split-same = Você já tem { $hands }.
chopsticks-split-swap = Só inverter esquerda e direita não vale como jogada.
chopsticks-split-try = { $why } Tente { $splits }.
chopsticks-split-none = { $why } Com { $hands } não dá para dividir, então ataque.

## Hints

chopsticks-hint = Tente isto: { $meaning } (para digitar, `{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] Assim você vence na hora!
    [one] Aí, não importa o que o outro lado faça, dá para vencer em até { $moves } jogada.
   *[other] Aí, não importa o que o outro lado faça, dá para vencer em até { $moves } jogadas.
}
chopsticks-hint-draw = Assim você não corre perigo. Se ninguém errar, dá empate.
chopsticks-hint-loss = { $moves ->
    [one] O outro lado vence se não errar, mas assim vai precisar de { $moves } jogada.
   *[other] O outro lado vence se não errar, mas assim vai precisar de { $moves } jogadas.
}

## The review

chopsticks-review-title = Análise · os momentos decisivos
chopsticks-review-move = 🔎 Jogada { $number }: { $players }.
chopsticks-review-held = { $name } tinha ({ $left }, { $right })
chopsticks-review-mistake = { $lost ->
    [win] Aí a vitória escapou. Era melhor jogar “{ $better }”.
   *[draw] Com isso, o outro lado podia garantir a vitória. Era melhor jogar “{ $better }”.
}
chopsticks-review-gave-up = { $name } saiu da partida.
chopsticks-review-flawless = { $rules ->
    [cutoff] Ninguém errou. Com corte, quem joga em segundo sempre tem como vencer.
   *[rollover] Ninguém errou. Mandaram bem!
}
chopsticks-review-flawless-end = { $moves ->
    [one] Ninguém errou na última jogada.
   *[other] Ninguém errou nas últimas { $moves } jogadas.
}
chopsticks-review-you-were-flawless = { $moves ->
    [one] Em { $moves } jogada, você não errou.
   *[other] Você não errou nas últimas { $moves } jogadas. Mandou bem!
}
chopsticks-review-unjudged = Só consigo achar erros em partidas de um contra um.
chopsticks-review-empty = Ninguém fez nenhuma jogada.

## House rules for splits, and the computer's top level

chopsticks-option-splits = Uma regra da casa para dividir (padrão: divisão livre)
chopsticks-splits-free = divisão livre
chopsticks-splits-no-empty = dividir não pode esvaziar uma mão
chopsticks-splits-even = só divisões em partes iguais
chopsticks-splits-no-revive = mão eliminada não volta
chopsticks-splits-none = sem divisões
chopsticks-splits = { $splits ->
    [no-empty] sem zerar a mão
    [even] divisões iguais
    [no-revive] saiu, não volta
   *[none] sem divisões
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] Pela regra da casa `no-empty`, a divisão tem que deixar dedos nas duas mãos.
    [even] Pela regra da casa `even`, a divisão tem que deixar as duas mãos iguais.
    [no-revive] Pela regra da casa `no-revive`, não dá para dividir se uma mão sua foi eliminada.
   *[none] Pela regra da casa `none`, não dá para dividir nesta partida. Então ataque.
}
chopsticks-summit-draw = Aqui ninguém vence a CPU perfeita, então o empate é o melhor resultado possível.
chopsticks-summit-second = Se ninguém errar, vence quem joga em segundo. A revanche troca quem começa.

rabbit-title = Coelho
rabbit-pitch = Ajude o coelho a levar uma cenoura à toca com o mínimo de jogadas
rabbit-option-size = Quantas casas de largura (padrão: 10; no celular cabem 28)
rabbit-option-carrots = Quantas cenouras (padrão: 3)
rabbit-option-holes = Quantas tocas (padrão: 2)
rabbit-option-goal = Levar para a toca só a primeira cenoura (padrão) ou todas
rabbit-option-difficulty = Fácil (padrão); normal pede um plano; difícil pede todas as cenouras, e pulos
# Refusals name these choices by their English words, so each shows its own.
rabbit-map-yard = quintal (yard)
rabbit-goal-first = a primeira (first)
rabbit-goal-all = todas (all)
rabbit-difficulty-easy = fácil (easy)
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = difícil (hard)
rabbit-figure-played = mapas jogados
rabbit-figure-won = resolvidos
rabbit-figure-at-par = com três estrelas
rabbit-help =
    ## 🐇 Coelho
    Você é o coelho. **Pegue uma cenoura e solte numa toca para guardá-la.**
    Aperte as setas para andar. Ao lado de uma cenoura, aperte 🥕 para pegar. Ao lado de uma toca, aperte 🕳️ para soltar. Na diagonal também vale.
    {""}**Pular** passa em linha reta por cima de uma toca.
    {""}**Mínimo** é o menor número de jogadas para vencer. Iguale e ganhe ⭐⭐⭐!
    -# Também dá para digitar uma rota inteira: `w` é cima, `a` esquerda, `s` baixo, `d` direita, `wd` cima à direita, `j` pula e `p` pega ou solta.

## Refused options

rabbit-count-out-of-range = Num mapa de tamanho { $size }, `{ $option }` pode ser de { $least } a { $most }, não { $given }.
rabbit-no-room = Num mapa de tamanho { $size } cabem { $room } cenouras e tocas ao todo, não { $asked }. Peça menos, ou um mapa maior.
rabbit-too-many-for-all =
    Com `goal: all`, dá para ter no máximo { $most ->
        [one] { $most } cenoura
       *[other] { $most } cenouras
    }, não { $asked }.
rabbit-too-much-above-easy = Com `difficulty: { $difficulty }`, `size` vai até { $size }, `carrots` até { $carrots } e `holes` até { $holes }. Peça menos, ou use `difficulty: easy`.
rabbit-hard-needs-all = A graça do mapa difícil é decidir qual cenoura buscar primeiro, então ele precisa de `goal: all` e de pelo menos { $carrots } cenouras.

## The board

rabbit-heading =
    { $difficulty ->
        [hard] Coelho · { $size } por { $size } · difícil
        [normal] Coelho · { $size } por { $size } · normal
       *[easy] Coelho · { $size } por { $size }
    }
rabbit-board-title =
    { $difficulty ->
        [hard] Coelho · { $name } · difícil
        [normal] Coelho · { $name } · normal
       *[easy] Coelho · { $name }
    }
rabbit-moves-and-par = jogadas { $moves } · mínimo { $par }
rabbit-par-explained = jogadas 0 · mínimo { $par } (o melhor possível)
rabbit-home = { $home } de { $all } na toca
rabbit-bring-all = { $all ->
    [2] Leve as duas cenouras à toca, uma a uma.
   *[other] Leve as { $all } cenouras à toca, uma a uma.
}
rabbit-bring-one = Para vencer, solte qualquer cenoura numa toca ({ $hole }).
rabbit-seed = seed { $seed }
rabbit-dealt = Você é o { $rabbit }. Fique ao lado de uma cenoura ({ $carrot }). Vale na diagonal.
rabbit-stepped =
    Você andou { $way ->
        [up-left] para cima à esquerda
        [up] para cima
        [up-right] para cima à direita
        [left] para a esquerda
        [right] para a direita
        [down-left] para baixo à esquerda
        [down] para baixo
       *[down-right] para baixo à direita
    }.
rabbit-jumped =
    Você pulou { $way ->
        [up] para cima
        [left] para a esquerda
        [right] para a direita
       *[down] para baixo
    }.
rabbit-picked = Pegou uma cenoura!
rabbit-dropped = Cenoura guardada!
rabbit-undone = Você desfez uma jogada.
rabbit-next-fetch = Fique ao lado de uma cenoura ({ $carrot }).
rabbit-next-drop = Agora fique ao lado de uma toca ({ $hole }).
rabbit-tap-to-pick = Aperte 🥕 para pegar a cenoura.
rabbit-tap-to-drop = Aperte 🕳️ para soltar a cenoura.
rabbit-won =
    Você venceu em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }! { $over ->
        [0] Ninguém faria melhor.
        [one] Foi { $over } a mais que o mínimo.
       *[other] Foram { $over } a mais que o mínimo.
    }
rabbit-gave-up = Desta vez não deu. Tente de novo quando quiser!
rabbit-ask-jump = Pular para onde? Aperte { $ways }.
rabbit-button-jump = Pular

## Refused moves

rabbit-blocked =
    Não dá para ir { $way ->
        [up-left] para cima à esquerda
        [up] para cima
        [up-right] para cima à direita
        [left] para a esquerda
        [right] para a direita
        [down-left] para baixo à esquerda
        [down] para baixo
       *[down-right] para baixo à direita
    }: { $by ->
        [edge] o mapa acaba ali
        [carrot] tem uma cenoura no caminho
       *[hole] tem uma toca no caminho
    }.
rabbit-no-jump = Aqui não dá para pular. Fique ao lado de uma toca com espaço depois dela.
rabbit-no-hole-to-jump =
    Não tem toca { $way ->
        [up] acima de você
        [left] à sua esquerda
        [right] à sua direita
       *[down] abaixo de você
    } para pular.
rabbit-no-landing =
    Não dá para pular ali: depois dessa toca { $by ->
        [edge] o mapa acaba
        [carrot] tem uma cenoura
       *[hole] tem outra toca
    }.
rabbit-which-jump = Qual pulo: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (cima)
        [left] `ja` (esquerda)
        [right] `jd` (direita)
       *[down] `js` (baixo)
    }
rabbit-paws-full = Você só carrega uma cenoura por vez. Solte esta numa toca primeiro.
rabbit-paws-empty = Suas patas estão vazias. Pegue uma cenoura primeiro.
rabbit-no-hole = Não tem toca por perto. Fique ao lado de uma primeiro.
rabbit-no-carrot = Não tem cenoura por perto. Fique ao lado de uma primeiro.
rabbit-for-one = O jogo do coelho é para uma pessoa só.

## Typed moves

rabbit-line-fails = A jogada { $number } (`{ $key }`) não dá certo, então não fiz nenhuma. { $why }
rabbit-line-too-long =
    Uma rota pode ter no máximo { $most ->
        [one] { $most } jogada
       *[other] { $most } jogadas
    }, não { $moves }.
rabbit-unreadable = Não entendi { $typed } como jogada. Use `w` para cima, `a` esquerda, `s` baixo, `d` direita, duas dessas letras juntas para a diagonal, `j` para pular e `p` para pegar ou soltar.

## What a move does

rabbit-meaning-step =
    Andar { $way ->
        [up-left] para cima à esquerda
        [up] para cima
        [up-right] para cima à direita
        [left] para a esquerda
        [right] para a direita
        [down-left] para baixo à esquerda
        [down] para baixo
       *[down-right] para baixo à direita
    }
rabbit-meaning-named-jump =
    Pular { $way ->
        [up] para cima
        [left] para a esquerda
        [right] para a direita
       *[down] para baixo
    }
rabbit-meaning-jump = Pular
rabbit-meaning-pick = Pegar a cenoura
rabbit-meaning-drop = Soltar a cenoura
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }

## Hints and reviews

rabbit-hint =
    { $meaning } (para digitar, `{ $key }`). Daqui, dá para vencer em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
rabbit-review-title = Análise · o caminho mais curto
rabbit-review-slip = Você saiu do caminho mais curto pela primeira vez na jogada { $number }. Ali era melhor: { $better }.
rabbit-review-slip-by = Na jogada { $number }, você já tinha saído do caminho mais curto.
rabbit-review-no-slip = Você não desperdiçou nenhuma jogada!

## The board in words

rabbit-words-you = Você está na linha { $row } de { $rows }, coluna { $column } de { $columns }.
rabbit-words-carrots =
    { $count ->
        [one] { $count } cenoura: { $places }.
       *[other] { $count } cenouras, começando pela mais próxima: { $places }.
    }
rabbit-words-holes =
    { $count ->
        [one] { $count } toca: { $places }.
       *[other] { $count } tocas, começando pela mais próxima: { $places }.
    }
rabbit-words-place = linha { $row } coluna { $column } ({ $offset })
rabbit-words-leg =
    { $cells } { $way ->
        [up] acima
        [left] à esquerda
        [right] à direita
       *[down] abaixo
    }
rabbit-words-blocked = Você não pode ir { $ways }.
rabbit-words-jumps = Você pode pular { $ways }.
# Each brings its own "para". A diagonal has no "e", which would blur a list of ways.
rabbit-words-way =
    { $way ->
        [up-left] para cima à esquerda
        [up] para cima
        [up-right] para cima à direita
        [left] para a esquerda
        [right] para a direita
        [down-left] para baixo à esquerda
        [down] para baixo
       *[down-right] para baixo à direita
    }
rabbit-words-fetch = Fique ao lado de uma cenoura.
rabbit-words-pick = Daqui você pode pegar uma cenoura.
rabbit-words-carry = Agora fique ao lado de uma toca.
rabbit-words-drop = Daqui você pode soltar a cenoura na toca.
rabbit-words-review =
    Dá para vencer em { $par ->
        [one] { $par } jogada
       *[other] { $par } jogadas
    }. Você fez { $moves }.
# Not abbreviated, though the rows run a little long: screen readers say them, and players type them.
rabbit-button-step =
    { $way ->
        [up-left] Cima-esquerda
        [up] Cima
        [up-right] Cima-direita
        [left] Esquerda
        [right] Direita
        [down-left] Baixo-esquerda
        [down] Baixo
       *[down-right] Baixo-direita
    }
rabbit-button-pick = Pegar
rabbit-button-drop = Soltar

## Gardens

garden-heading =
    { $difficulty ->
        [hard] Jardim difícil
        [normal] Jardim normal
       *[easy] Jardim fácil
    }
garden-lesson = No gelo ({ $ice }), você desliza até ele acabar. Arbustos ({ $hedge }) fecham o caminho.
rabbit-blocked-by-hedge = Tem um arbusto no caminho.
rabbit-blocked-by-corners = Não dá para passar entre dois arbustos encostados.
rabbit-hedge-behind-hole = Não dá para pular ali: depois dessa toca tem um arbusto.
garden-words-slide = { $way }: você desliza até a linha { $row }, coluna { $column }.
garden-words-hedges = Arbustos: { $rows }.
garden-words-ice = Gelo: { $rows }.
garden-words-row = linha { $row } (coluna { $columns })

## The trail

trail-title = Nível { $level } de { $levels } · { $chapter }
trail-hint-cost-a-star = Você usou uma dica. Jogue de novo para ganhar a terceira estrela.
trail-end = 🏆 Esse foi o último nível da trilha!

rabbit-title = Coelho
rabbit-pitch = Leve uma cenoura à casa do Seu Coelho com o mínimo de jogadas
rabbit-option-size = Quadrados por lado (padrão: 10; no celular cabem 28)
rabbit-option-carrots = Quantas cenouras (padrão: 3)
rabbit-option-holes = Quantas tocas (padrão: 2)
rabbit-option-goal = Levar para casa a primeira cenoura (padrão) ou todas
rabbit-option-difficulty = Fácil (padrão); normal pede um plano; difícil pede todas as cenouras, e pulos
rabbit-goal-first = a primeira (first)
rabbit-goal-all = todas (all)
rabbit-difficulty-easy = fácil (easy)
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = difícil (hard)
rabbit-figure-played = mapas jogados
rabbit-figure-won = mapas vencidos
rabbit-figure-at-par = no par
rabbit-help =
    ## 🐇 Coelho
    Você é o Seu Coelho, `r`. **Pegue uma cenoura `c` e solte numa toca `O`.**
    ```
    r - - c - - O
    ```
    Aqui: ➡️ ➡️ 🥕 ➡️ ➡️ ➡️ 🕳️
    As setas movem. 🥕 pega uma cenoura vizinha, e 🕳️ a solta numa toca vizinha. Diagonais valem. **Pular** passa reto por cima de uma toca.
    O **par** é o mínimo de jogadas para vencer. Iguale e ganhe ⭐⭐⭐.
    Para digitar a rota: `w` `a` `s` `d` andam, `wd` é ↗️, `j` pula, `p` pega ou solta.
    `/daily` é um mapa por dia para todos.

## Refused options

rabbit-count-out-of-range = Num mapa de tamanho { $size }, `{ $option }` vai de { $least } a { $most }; { $given } não vale.
rabbit-no-room = Num mapa de tamanho { $size } cabem { $room } cenouras e tocas ao todo, não { $asked }. Peça menos, ou um mapa maior.
rabbit-too-many-for-all =
    `goal: all` aceita no máximo { $most ->
        [one] { $most } cenoura
       *[other] { $most } cenouras
    }, não { $asked }.
rabbit-too-much-above-easy = Com `difficulty: { $difficulty }`, `size` vai até { $size }, `carrots` até { $carrots } e `holes` até { $holes }. Peça menos, ou use `difficulty: easy` (fácil).
rabbit-hard-needs-all = Em `difficulty: hard` (difícil), o que importa é a ordem das cenouras, então precisa de `goal: all` (todas) e de pelo menos { $carrots } em `carrots`.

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
rabbit-moves-and-par = jogadas { $moves } · par { $par }
rabbit-home = em casa { $home }/{ $all }
rabbit-seed = semente { $seed }
rabbit-dealt = Você é { $rabbit }.
rabbit-stepped =
    Foi para o { $way ->
        [up-left] noroeste
        [up] norte
        [up-right] nordeste
        [left] oeste
        [right] leste
        [down-left] sudoeste
        [down] sul
       *[down-right] sudeste
    }.
rabbit-jumped =
    Pulou para o { $way ->
        [up] norte
        [left] oeste
        [right] leste
       *[down] sul
    }.
rabbit-picked = Pegou a cenoura!
rabbit-dropped = Uma em casa!
rabbit-undone = Jogada desfeita.
rabbit-next-fetch = Busque uma cenoura { $carrot }.
rabbit-next-drop = Solte numa toca { $hole }.
rabbit-won =
    Venceu! Chegou em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }, { $over ->
        [0] bem no par
       *[other] { $over } acima do par
    }.
rabbit-gave-up = O Seu Coelho volta para casa com fome.
rabbit-ask-jump = Pular para onde? Aperte { $ways }.
rabbit-button-jump = Pular

## Refused moves

rabbit-blocked =
    Não dá para ir para o { $way ->
        [up-left] noroeste
        [up] norte
        [up-right] nordeste
        [left] oeste
        [right] leste
        [down-left] sudoeste
        [down] sul
       *[down-right] sudeste
    }: { $by ->
        [edge] o quintal acaba ali
        [carrot] tem uma cenoura ali
       *[hole] tem uma toca ali
    }.
rabbit-no-jump = Para pular, precisa de uma toca bem na frente, com espaço atrás.
rabbit-no-hole-to-jump =
    Não tem toca para pular no lado { $way ->
        [up] norte
        [left] oeste
        [right] leste
       *[down] sul
    }.
rabbit-no-landing =
    Atrás dessa toca { $by ->
        [edge] o quintal acaba
        [carrot] tem uma cenoura
       *[hole] tem outra toca
    }.
rabbit-which-jump = Qual pulo: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (norte)
        [left] `ja` (oeste)
        [right] `jd` (leste)
       *[down] `js` (sul)
    }
rabbit-paws-full = Ele só leva uma cenoura por vez. Solte esta numa toca.
rabbit-paws-empty = As patas estão vazias. Pegue uma cenoura primeiro.
rabbit-no-hole = Nenhuma toca ao alcance. Fique ao lado de uma para soltar.
rabbit-no-carrot = Nenhuma cenoura ao alcance. Fique ao lado de uma.
rabbit-for-one = O coelho é um jogo solo.

## Typed moves

rabbit-line-fails = A jogada { $number }, `{ $key }`, falha, então nenhuma foi feita. { $why }
rabbit-line-too-long =
    Uma linha aceita no máximo { $most ->
        [one] { $most } jogada
       *[other] { $most } jogadas
    }, não { $moves }.
rabbit-unreadable = Não entendi { $typed } como jogada. `w` `a` `s` `d` andam, `wd` e afins andam na diagonal, `j` pula e `p` pega ou solta.

## What a move does

rabbit-meaning-step =
    Andar para o { $way ->
        [up-left] noroeste
        [up] norte
        [up-right] nordeste
        [left] oeste
        [right] leste
        [down-left] sudoeste
        [down] sul
       *[down-right] sudeste
    }
rabbit-meaning-named-jump =
    Pular para o { $way ->
        [up] norte
        [left] oeste
        [right] leste
       *[down] sul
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
    { $meaning }: `{ $key }`. Assim começa uma rota ideal, que vence em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
rabbit-review-title = Análise · uma rota ideal

## The board in words

rabbit-words-you = Mapa { $size } por { $size }. Você na linha { $row }, coluna { $column }.
rabbit-words-carrots =
    { $count ->
        [one] { $count } cenoura: { $places }.
       *[other] { $count } cenouras, por proximidade: { $places }.
    }
rabbit-words-holes =
    { $count ->
        [one] { $count } toca: { $places }.
       *[other] { $count } tocas, por proximidade: { $places }.
    }
rabbit-words-place = linha { $row } coluna { $column } ({ $offset })
rabbit-words-leg =
    { $cells } { $way ->
        [up] norte
        [left] oeste
        [right] leste
       *[down] sul
    }
rabbit-words-blocked = Sem passagem: { $ways }.
rabbit-words-jumps = Você pode pular para o { $ways }.
rabbit-words-way =
    { $way ->
        [up-left] noroeste
        [up] norte
        [up-right] nordeste
        [left] oeste
        [right] leste
        [down-left] sudoeste
        [down] sul
       *[down-right] sudeste
    }
rabbit-words-fetch = Fique ao lado de uma cenoura.
rabbit-words-pick = Tem uma cenoura ao alcance.
rabbit-words-carry = Leve a cenoura até uma toca.
rabbit-words-drop = Tem uma toca ao alcance para a sua cenoura.
rabbit-words-review =
    Dá para vencer em { $par ->
        [one] { $par } jogada
       *[other] { $par } jogadas
    }. Esta partida teve { $moves }.
rabbit-button-step =
    { $way ->
        [up-left] Noroeste
        [up] Norte
        [up-right] Nordeste
        [left] Oeste
        [right] Leste
        [down-left] Sudoeste
        [down] Sul
       *[down-right] Sudeste
    }
rabbit-button-pick = Pegar
rabbit-button-drop = Soltar

rabbit-option-map = Um quintal aberto (padrão) ou um jardim com arbustos e gelo
rabbit-map-yard = quintal (yard)
rabbit-map-garden = jardim (garden)
garden-has-its-own = Um jardim é sempre 10 por 10, e a dificuldade define as cenouras e as tocas. Tire `{ $option }` ou escolha `map: yard` (quintal).
garden-takes-all = Num jardim, todas as cenouras têm que ir para casa. Tire `goal` ou escolha `map: yard` (quintal).
garden-heading =
    { $difficulty ->
        [hard] Jardim difícil
        [normal] Jardim normal
       *[easy] Jardim fácil
    }
garden-board-title =
    { $difficulty ->
        [hard] Jardim difícil · { $name }
        [normal] Jardim normal · { $name }
       *[easy] Jardim fácil · { $name }
    }
garden-lesson = Pise no gelo { $ice } e você desliza por ele.
rabbit-slid =
    Deslizou { $cells ->
        [one] { $cells } quadrado
       *[other] { $cells } quadrados
    } para o { $way }, até { $by ->
        [edge] a borda
        [carrot] uma cenoura
        [hole] uma toca
        [hedge] um arbusto
        [corners] dois arbustos
       *[stone] sair do gelo
    }.
rabbit-blocked-by-hedge = Tem um arbusto no caminho.
rabbit-blocked-by-corners = Não dá para passar entre dois arbustos que se tocam.
rabbit-hedge-behind-hole = Atrás dessa toca tem um arbusto.
garden-words-you = Você está na linha { $row } de { $rows }, coluna { $column } de { $columns }.
garden-words-slide = { $way }: você desliza até a linha { $row }, coluna { $column }.
garden-words-hedges = Arbustos: { $rows }.
garden-words-ice = Gelo: { $rows }.
garden-words-row = linha { $row } em { $columns }
trail-title = Nível { $level } de { $levels } · { $chapter }
trail-chapter =
    { $chapter ->
        [carrying] Carregar
        [jumping] Pular
        [hedges] Arbustos
        [ice] Gelo
        [stopping] Parar no gelo
       *[order] Qual cenoura primeiro?
    }
trail-lesson =
    { $chapter ->
        [carrying] Ao lado de uma cenoura, aperte 🥕. Ao lado de uma toca, aperte 🕳️. Iguale o par e ganhe três estrelas.
        [jumping] Pular passa reto por cima de uma toca.
        [hedges] Não dá para atravessar um arbusto, nem passar entre dois que se tocam.
        [ice] Pise no gelo e você desliza por ele, numa jogada só.
        [stopping] Se bater em algo ao deslizar, você para no gelo. Dali dá para virar.
       *[order] Uma cenoura faz você parar de deslizar, mas só até ser pega.
    }
trail-hint-cost-a-star = Você usou uma dica. Tente de novo para ganhar a terceira estrela.
trail-end = 🏆 Esse foi o último nível da trilha!

rabbit-review-slip = Você perdeu uma jogada pela primeira vez na jogada { $number }. Ali era melhor: { $better }.
rabbit-review-slip-by = Até a jogada { $number }, você já tinha perdido uma.
rabbit-review-no-slip = Você não perdeu nenhuma jogada.

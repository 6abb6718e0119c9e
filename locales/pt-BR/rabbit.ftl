rabbit-title = Coelho
rabbit-option-carrots = Quantas cenouras (padrão: 3)
rabbit-option-holes = Quantas tocas (padrão: 2)
rabbit-option-goal = Levar para casa a primeira cenoura (padrão) ou todas
rabbit-goal-first = a primeira (first)
rabbit-goal-all = todas (all)
rabbit-difficulty-easy = fácil (easy)
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = difícil (hard)
rabbit-figure-played = mapas jogados

## Refused options

rabbit-no-room = Num mapa de tamanho { $size } cabem { $room } cenouras e tocas ao todo, não { $asked }. Peça menos, ou um mapa maior.
rabbit-too-much-above-easy = Com `difficulty: { $difficulty }`, `size` vai até { $size }, `carrots` até { $carrots } e `holes` até { $holes }. Peça menos, ou use `difficulty: easy` (fácil).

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
rabbit-seed = semente { $seed }
rabbit-picked = Pegou a cenoura!
rabbit-ask-jump = Pular para onde? Aperte { $ways }.
rabbit-button-jump = Pular

## Refused moves

rabbit-which-jump = Qual pulo: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (norte)
        [left] `ja` (oeste)
        [right] `jd` (leste)
       *[down] `js` (sul)
    }
rabbit-for-one = O coelho é um jogo solo.

## Typed moves


## What a move does

rabbit-meaning-named-jump =
    Pular para o { $way ->
        [up] norte
        [left] oeste
        [right] leste
       *[down] sul
    }
rabbit-meaning-jump = Pular
rabbit-meaning-drop = Soltar a cenoura
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }

## Hints and reviews


## The board in words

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
rabbit-blocked-by-hedge = Tem um arbusto no caminho.
rabbit-blocked-by-corners = Não dá para passar entre dois arbustos que se tocam.
garden-words-slide = { $way }: você desliza até a linha { $row }, coluna { $column }.
garden-words-hedges = Arbustos: { $rows }.
garden-words-ice = Gelo: { $rows }.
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
trail-hint-cost-a-star = Você usou uma dica. Tente de novo para ganhar a terceira estrela.
trail-end = 🏆 Esse foi o último nível da trilha!


button-levels = Níveis
button-race-again = Outra corrida
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · treino
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }: { $names }
daily-post-more = …e mais { $count }
trail-hint-cost = Com dica, esta tentativa vale no máximo duas estrelas.
trail-levels = {"**"}A trilha** · ⭐ { $stars } de { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } de { $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = Escolha um nível, de { $first } a { $last }
trail-level-choice = Nível { $level } · { $chapter } { $stars }
race-title = Corrida · { $map }
race-ends = A corrida acaba { $when }.
race-place =
    { $place } { $name } · { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } em { $time }
race-your-try = Você tem uma tentativa. A corrida acaba { $when }.

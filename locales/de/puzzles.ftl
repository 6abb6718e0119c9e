button-levels = Levelauswahl
button-race-again = Neues Rennen
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · Training
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }: { $names }
daily-post-more = …und { $count } mehr
trail-hint-cost = Mit einem Tipp bringt dieser Versuch höchstens zwei Sterne.
trail-levels = {"**"}Der Pfad** · ⭐ { $stars } von { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } von { $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = Wähle ein Level von { $first } bis { $last }
trail-level-choice = Level { $level } · { $chapter } { $stars }
race-title = Rennen · { $map }
race-ends = Das Rennen endet { $when }.
race-place =
    { $place } { $name } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } in { $time }
race-your-try = Du hast einen Versuch. Das Rennen endet { $when }.

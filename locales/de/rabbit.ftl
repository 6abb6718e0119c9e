rabbit-title = Hase
rabbit-option-carrots = Wie viele Möhren (Standard: 3)
rabbit-option-holes = Wie viele Löcher (Standard: 2)
rabbit-option-goal = Bring die erste Möhre heim (Standard) oder alle
rabbit-goal-first = erste (first)
rabbit-goal-all = alle (all)
rabbit-difficulty-easy = leicht (easy)
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = schwer (hard)
rabbit-figure-played = Karten gespielt

## Refused options

rabbit-no-room = Auf eine Karte der Größe { $size } passen zusammen { $room } Möhren und Löcher, nicht { $asked }. Nimm weniger oder eine größere Karte.
rabbit-too-much-above-easy = Mit `difficulty: { $difficulty }` geht für `size` höchstens { $size }, für `carrots` { $carrots } und für `holes` { $holes }. Nimm weniger oder `difficulty: easy`.

## The board

rabbit-heading =
    { $difficulty ->
        [hard] Hase · { $size } mal { $size } · schwer
        [normal] Hase · { $size } mal { $size } · normal
       *[easy] Hase · { $size } mal { $size }
    }
rabbit-board-title =
    { $difficulty ->
        [hard] Hase · { $name } · schwer
        [normal] Hase · { $name } · normal
       *[easy] Hase · { $name }
    }
rabbit-moves-and-par = Züge { $moves } · Par { $par }
rabbit-seed = Seed { $seed }
rabbit-picked = Möhre geschnappt!
rabbit-ask-jump = Wohin springen? Drück { $ways }.
rabbit-button-jump = Springen

## Refused moves

rabbit-which-jump = Welcher Sprung: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (oben)
        [left] `ja` (links)
        [right] `jd` (rechts)
       *[down] `js` (unten)
    }
rabbit-for-one = Das Hasenspiel spielt man allein.

## Typed moves


## What a move does

rabbit-meaning-named-jump =
    Sprung nach { $way ->
        [up] oben
        [left] links
        [right] rechts
       *[down] unten
    }
rabbit-meaning-jump = Springen
rabbit-meaning-drop = Möhre ablegen
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }

## Hints and reviews


## The board in words

rabbit-words-carrots =
    { $count ->
        [one] { $count } Möhre: { $places }.
       *[other] { $count } Möhren, die nächste zuerst: { $places }.
    }
rabbit-words-holes =
    { $count ->
        [one] { $count } Loch: { $places }.
       *[other] { $count } Löcher, das nächste zuerst: { $places }.
    }
rabbit-words-place = Zeile { $row } Spalte { $column } ({ $offset })
rabbit-words-leg =
    { $cells } { $way ->
        [up] hoch
        [left] links
        [right] rechts
       *[down] runter
    }
rabbit-words-jumps = Du kannst nach { $ways } springen.
rabbit-words-way =
    { $way ->
        [up-left] oben links
        [up] oben
        [up-right] oben rechts
        [left] links
        [right] rechts
        [down-left] unten links
        [down] unten
       *[down-right] unten rechts
    }
rabbit-button-step =
    { $way ->
        [up-left] Oben links
        [up] Oben
        [up-right] Oben rechts
        [left] Links
        [right] Rechts
        [down-left] Unten links
        [down] Unten
       *[down-right] Unten rechts
    }
rabbit-button-pick = Nehmen
rabbit-button-drop = Ablegen

rabbit-option-map = Eine offene Wiese (Standard) oder ein Garten mit Hecken und Eis
rabbit-map-yard = Wiese (yard)
rabbit-map-garden = Garten (garden)
garden-has-its-own = Ein Garten ist immer 10 mal 10 groß, und die Schwierigkeit bestimmt Möhren und Löcher. Lass `{ $option }` weg oder wähle `map: yard`.
garden-takes-all = Im Garten müssen alle Möhren heim. Lass `goal` weg oder wähle `map: yard`.
garden-heading =
    { $difficulty ->
        [hard] Schwerer Garten
        [normal] Normaler Garten
       *[easy] Leichter Garten
    }
garden-board-title =
    { $difficulty ->
        [hard] Schwerer Garten · { $name }
        [normal] Normaler Garten · { $name }
       *[easy] Leichter Garten · { $name }
    }
rabbit-blocked-by-hedge = Eine Hecke ist im Weg.
rabbit-blocked-by-corners = Zwischen zwei Hecken, die sich berühren, passt du nicht durch.
garden-words-slide = { $way }: Du rutschst bis Zeile { $row }, Spalte { $column }.
garden-words-hedges = Hecken: { $rows }.
garden-words-ice = Eis: { $rows }.
trail-title = Level { $level } von { $levels } · { $chapter }
trail-chapter =
    { $chapter ->
        [carrying] Tragen
        [jumping] Springen
        [hedges] Hecken
        [ice] Eis
        [stopping] Anhalten auf Eis
       *[order] Welche Möhre zuerst?
    }
trail-hint-cost-a-star = Du hattest einen Tipp. Versuch es für den dritten Stern noch mal.
trail-end = 🏆 Das war das letzte Level des Pfads!


rabbit-title = Hase
rabbit-pitch = Bring mit Hoppel in möglichst wenigen Zügen eine Möhre heim
rabbit-option-size = Felder pro Seite (Standard: 10, aufs Handy passen 28)
rabbit-option-carrots = Wie viele Möhren (Standard: 3)
rabbit-option-holes = Wie viele Löcher (Standard: 2)
rabbit-option-goal = Bring die erste Möhre heim (Standard) oder alle
rabbit-option-difficulty = Leicht (Standard), normal braucht einen Plan, schwer verlangt alle Möhren und Sprünge
rabbit-goal-first = erste (first)
rabbit-goal-all = alle (all)
rabbit-difficulty-easy = leicht (easy)
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = schwer (hard)
rabbit-figure-played = Karten gespielt
rabbit-figure-won = Karten geschafft
rabbit-figure-at-par = mit Par
rabbit-help =
    ## 🐇 Hase
    Du bist Hoppel, `r`. **Hol eine Möhre `c` und leg sie in ein Loch `O`.**
    ```
    r - - c - - O
    ```
    Hier: ➡️ ➡️ 🥕 ➡️ ➡️ ➡️ 🕳️
    Pfeile sind Schritte. 🥕 nimmt eine Möhre neben dir, 🕳️ legt sie in ein Loch neben dir, auch diagonal. **Springen** führt geradeaus über ein Loch.
    {""}**Par** ist die kleinste Zugzahl zum Sieg. Dafür gibt es ⭐⭐⭐.
    Route eingeben: `w` `a` `s` `d` gehen, `wd` ist ↗️, `j` springt, `p` nimmt oder legt ab.
    `/daily` ist die Tageskarte für alle.

## Refused options

rabbit-count-out-of-range = Bei Kartengröße { $size } sind für `{ $option }` { $least } bis { $most } erlaubt, nicht { $given }.
rabbit-no-room = Auf eine Karte der Größe { $size } passen zusammen { $room } Möhren und Löcher, nicht { $asked }. Nimm weniger oder eine größere Karte.
rabbit-too-many-for-all =
    `goal: all` erlaubt höchstens { $most ->
        [one] { $most } Möhre
       *[other] { $most } Möhren
    }, nicht { $asked }.
rabbit-too-much-above-easy = Mit `difficulty: { $difficulty }` geht für `size` höchstens { $size }, für `carrots` { $carrots } und für `holes` { $holes }. Nimm weniger oder `difficulty: easy`.
rabbit-hard-needs-all = Bei `difficulty: hard` geht es um die Reihenfolge der Möhren. Dafür braucht es `goal: all` und für `carrots` mindestens { $carrots }.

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
rabbit-home = daheim { $home }/{ $all }
rabbit-seed = Seed { $seed }
rabbit-dealt = Du bist { $rabbit }.
rabbit-stepped =
    Schritt nach { $way ->
        [up-left] oben links
        [up] oben
        [up-right] oben rechts
        [left] links
        [right] rechts
        [down-left] unten links
        [down] unten
       *[down-right] unten rechts
    }.
rabbit-jumped =
    Sprung nach { $way ->
        [up] oben
        [left] links
        [right] rechts
       *[down] unten
    }.
rabbit-picked = Möhre geschnappt!
rabbit-dropped = Eine ist daheim!
rabbit-undone = Zug zurückgenommen.
rabbit-next-fetch = Hol eine Möhre { $carrot }.
rabbit-next-drop = Leg sie in ein Loch { $hole }.
rabbit-won =
    Gewonnen! Daheim in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }, { $over ->
        [0] genau Par
       *[other] { $over } über Par
    }.
rabbit-gave-up = Hoppel geht hungrig nach Hause.
rabbit-ask-jump = Wohin springen? Drück { $ways }.
rabbit-button-jump = Springen

## Refused moves

rabbit-blocked =
    Nach { $way ->
        [up-left] oben links
        [up] oben
        [up-right] oben rechts
        [left] links
        [right] rechts
        [down-left] unten links
        [down] unten
       *[down-right] unten rechts
    } ist { $by ->
        [edge] der Gartenzaun
        [carrot] eine Möhre
       *[hole] ein Loch
    } im Weg.
rabbit-no-jump = Zum Springen brauchst du geradeaus ein Loch mit Platz dahinter.
rabbit-no-hole-to-jump =
    Nach { $way ->
        [up] oben
        [left] links
        [right] rechts
       *[down] unten
    } gibt es kein Loch zum Überspringen.
rabbit-no-landing =
    Hinter dem Loch ist { $by ->
        [edge] der Gartenzaun
        [carrot] eine Möhre
       *[hole] ein Loch
    }.
rabbit-which-jump = Welcher Sprung: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (oben)
        [left] `ja` (links)
        [right] `jd` (rechts)
       *[down] `js` (unten)
    }
rabbit-paws-full = Er trägt nur eine Möhre auf einmal. Leg diese in ein Loch.
rabbit-paws-empty = Seine Pfoten sind leer. Nimm erst eine Möhre.
rabbit-no-hole = Kein Loch in Reichweite. Stell dich zum Ablegen neben eins.
rabbit-no-carrot = Keine Möhre in Reichweite. Stell dich neben eine.
rabbit-for-one = Das Hasenspiel spielt man allein.

## Typed moves

rabbit-line-fails = Zug { $number }, `{ $key }`, geht nicht, also wurde keiner gemacht. { $why }
rabbit-line-too-long =
    Eine Zeile fasst höchstens { $most ->
        [one] { $most } Zug
       *[other] { $most } Züge
    }, nicht { $moves }.
rabbit-unreadable = { $typed } verstehe ich nicht als Zug. `w` `a` `s` `d` sind Schritte, `wd` und Co. gehen diagonal, `j` springt und `p` nimmt oder legt ab.

## What a move does

rabbit-meaning-step =
    Schritt nach { $way ->
        [up-left] oben links
        [up] oben
        [up-right] oben rechts
        [left] links
        [right] rechts
        [down-left] unten links
        [down] unten
       *[down-right] unten rechts
    }
rabbit-meaning-named-jump =
    Sprung nach { $way ->
        [up] oben
        [left] links
        [right] rechts
       *[down] unten
    }
rabbit-meaning-jump = Springen
rabbit-meaning-pick = Möhre nehmen
rabbit-meaning-drop = Möhre ablegen
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }

## Hints and reviews

rabbit-hint =
    { $meaning }: `{ $key }`. So beginnt eine kürzeste Route, die in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } gewinnt.
rabbit-review-title = Analyse · eine kürzeste Route

## The board in words

rabbit-words-you = Du bist in Zeile { $row }, Spalte { $column }, von { $size } mal { $size }.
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
rabbit-words-blocked = Versperrt: { $ways }.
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
rabbit-words-fetch = Geh neben eine Möhre.
rabbit-words-pick = Eine Möhre ist in Reichweite.
rabbit-words-carry = Trag die Möhre zu einem Loch.
rabbit-words-drop = Ein Loch für deine Möhre ist in Reichweite.
rabbit-words-review =
    Es geht in { $par ->
        [one] { $par } Zug
       *[other] { $par } Zügen
    }. In diesem Spiel: { $moves }.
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
garden-lesson = Betrittst du Eis { $ice }, rutschst du darüber.
rabbit-slid =
    { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    } nach { $way } gerutscht, { $by ->
        [edge] bis zum Zaun
        [carrot] bis vor eine Möhre
        [hole] bis vor ein Loch
        [hedge] bis vor eine Hecke
        [corners] bis vor zwei Hecken
       *[stone] runter vom Eis
    }.
rabbit-blocked-by-hedge = Eine Hecke ist im Weg.
rabbit-blocked-by-corners = Zwischen zwei Hecken, die sich berühren, passt du nicht durch.
rabbit-hedge-behind-hole = Hinter dem Loch ist eine Hecke.
garden-words-you = Du bist in Zeile { $row } von { $rows }, Spalte { $column } von { $columns }.
garden-words-slide = { $way }: Du rutschst bis Zeile { $row }, Spalte { $column }.
garden-words-hedges = Hecken: { $rows }.
garden-words-ice = Eis: { $rows }.
garden-words-row = Zeile { $row } Spalte { $columns }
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
trail-lesson =
    { $chapter ->
        [carrying] Drück neben einer Möhre 🥕 und neben einem Loch 🕳️. Schaffst du Par, gibt es drei Sterne.
        [jumping] Mit Springen hüpfst du geradeaus über ein Loch.
        [hedges] Du kommst nicht über Hecken, und auch nicht zwischen zweien durch, die sich berühren.
        [ice] Betrittst du Eis, rutschst du in einem einzigen Zug darüber.
        [stopping] Rutschst du gegen etwas, bleibst du auf dem Eis stehen. Von dort kannst du abbiegen.
       *[order] Eine Möhre stoppt dich beim Rutschen, aber nur, bis du sie nimmst.
    }
trail-hint-cost-a-star = Du hattest einen Tipp. Versuch es für den dritten Stern noch mal.
trail-end = 🏆 Das war das letzte Level des Pfads!

rabbit-review-slip = Bei Zug { $number } hast du erstmals einen Zug verschenkt. Besser war: { $better }.
rabbit-review-slip-by = Spätestens bei Zug { $number } hattest du einen Zug verschenkt.
rabbit-review-no-slip = Du hast keinen einzigen Zug verschenkt.

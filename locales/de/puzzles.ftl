button-garden = Garten spielen
button-levels = Levelauswahl
button-yesterday = Gestern
button-race-again = Neues Rennen
private-board-closed = Das Brett ist geschlossen. `/trail` und `/daily` öffnen ein neues.
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · Training
daily-forgiven = Du hast gestern ausgesetzt, aber deine Serie geht weiter. Einen von sieben Tagen hast du frei.
daily-post-heading =
    📅 **{ $title }**
    Dieselbe Karte für alle, nur ein Versuch.
daily-post-be-first = Noch ist niemand daheim. Mach den Anfang!
daily-post-home = Schon daheim:
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }: { $names }
daily-post-more = …und { $count } mehr
daily-post-streak =
    🔥 Seit { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } schafft es hier täglich jemand nach Hause.
daily-post-yesterday =
    Gestern { $count ->
        [one] hat
       *[other] haben
    } es { $count } nach Hause geschafft. Am besten, mit { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }: { $names }.
trail-not-reached = So weit bist du noch nicht. Schaff zuerst Level { $level }.
trail-hint-cost = Mit einem Tipp bringt dieser Versuch höchstens zwei Sterne.
trail-levels = {"**"}Der Pfad** · ⭐ { $stars } von { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } von { $most }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = Wähle ein Level von { $first } bis { $last }
trail-level-choice = Level { $level } · { $chapter } { $stars }
race-title = Rennen · { $map }
race-open =
    🏁 **{ $title }**
    Drück Spielen, um die Karte zu sehen. Du hast einen Versuch. Wer die wenigsten Züge braucht, gewinnt. Bei Gleichstand zählt die Zeit.
race-ends = Das Rennen endet { $when }.
race-playing = 🐇 { $count } unterwegs
race-place =
    { $place } { $name } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } in { $time }
race-won = 🏆 { $name } gewinnt mit dieser Route:
race-nobody = Die Zeit ist um, und niemand hat es nach Hause geschafft. Das war die Karte.
race-your-try = Du hast einen Versuch. Das Rennen endet { $when }.
race-your-place = Mit einer Zeit von { $time } bist du auf Platz { $place } von { $count }.
race-one-try = Im Rennen haben alle einen Versuch, ohne Tipps.
race-is-full = Dieses Rennen ist voll: { $most } haben schon mitgespielt. `/race` startet ein neues.
race-is-over = Das Rennen ist vorbei. `/race` startet ein neues.

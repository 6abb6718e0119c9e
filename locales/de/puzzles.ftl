## Buttons

button-levels = Alle Level
button-yesterday = Gestriges Rätsel
button-race-again = Neues Rennen
private-board-closed =
    Dieses Brett ist geschlossen.
    Mit `/trail` oder `/daily` öffnest du ein neues.

## The daily puzzle

title-and-map = { $title } · { $map }
daily-as-practice = { $title } · Training
daily-forgiven = Du hast gestern ausgesetzt, aber deine Serie geht weiter! Einen Tag pro Woche darfst du auslassen.
daily-post-be-first = Noch hat es niemand gelöst. Mach den Anfang!
daily-post-home = Schon gelöst:
list-more = … und { $count } mehr
daily-post-streak = 🔥 Dieser Server hat es { $days } Tage in Folge gelöst!

## The trail

trail-not-reached = So weit bist du noch nicht. Löse zuerst Level { $level }.
trail-hint-cost = Mit einem Tipp bringt dieser Versuch höchstens zwei Sterne.
trail-levels = {"**"}Der Pfad** · ⭐ { $stars } von { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } von { $most }
trail-choose = Wähle ein Level von { $first } bis { $last }
trail-level-choice = Level { $level } · { $chapter } { $stars }

## Races

race-title = Rennen · { $map }
race-open =
    🏁 **{ $title }**
    Drück „Spielen“, um die Karte zu sehen. Du hast einen Versuch. Wer die wenigsten Züge braucht, gewinnt. Bei Gleichstand zählt die Zeit.
race-ends = Das Rennen endet { $when }.
race-playing = 🐇 { $count } noch unterwegs
race-place = { $place } { $name } · { $moves } Züge in { $time }
race-won = 🏆 { $name } gewinnt! Und zwar so:
race-your-try = Du hast einen Versuch. Das Rennen endet { $when }.
race-your-place = Deine Zeit: { $time }. Du bist auf Platz { $place } von { $count }.
race-one-try = Im Rennen haben alle einen Versuch, ohne Tipps.
race-is-full =
    Sorry, dieses Rennen ist voll. Es hat Platz für { $most } Leute.
    Mit `/race` startest du ein neues.
race-is-over =
    Das Rennen ist vorbei.
    Mit `/race` startest du ein neues.

button-garden = Mit Eis spielen
button-orchard = Zum Obstgarten
button-gardens = Eis & Obstgärten
button-edit-the-map = Karte ändern
daily-post-heading =
    📅 **{ $title }**
    { $map ->
        [orchard] Alle bekommen dieselbe Karte und sechs Versuche, das Minimum zu schaffen.
       *[other] Alle bekommen dieselbe Karte und einen Versuch.
    }
daily-post-group = 🥕 { $score }: { $names }
# The sentences that take these two keep them in the nominative.
daily-points = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
daily-moves = { $moves } Züge
daily-post-champions = { $count ->
        [one] 👑 { $names } hat die letzte Woche gewonnen: { $score }!
       *[other] 👑 { $names } haben die letzte Woche gewonnen: je { $score }!
    }
daily-post-yesterday = Gestern { $count ->
        [one] hat es { $count } Person
       *[other] haben es { $count } von euch
    } gelöst. Bestes Ergebnis: { $score }, von { $names }.
race-nobody = Die Zeit ist um, und niemand hat es gelöst. So geht's:
race-drawn-by = ✏️ { $name } hat diese Karte gezeichnet.
race-your-own-map = Du hast diese Karte gezeichnet und spielst deshalb außer Konkurrenz.
drawing-title = Zeichne deine eigene Karte
drawing-label = r Hase, c Möhre, O Loch, # Hecke, . Eis
drawing-example = Bis zu 10 Zeilen mit je 10 Feldern, - ist Gras. Zum Beispiel: r - . . O # c
drawing-key = `r` Hase, `c` Möhre, `O` Loch, `#` Hecke, `.` Eis, `-` Gras. Die Emojis vom Brett gehen auch.
drawing-no-yards = Du kannst einen Garten oder einen Obstgarten zeichnen. Wähle eins davon als `map`.
drawing-not-weekly = Auf einer gezeichneten Karte gibt es nur ein Rennen, also lass `weekly` weg.
drawing-no-difficulty = Deine Karte ist so schwer, wie du sie zeichnest, also lass `difficulty` weg.

# Around the rabbit: the daily post, the trail and races. A $when reads like "in 4 minutes".

## Buttons. Two stand side by side on a phone, so keep each to about 14 letters.

button-garden = Play a garden
button-levels = Levels
button-yesterday = Yesterday
button-race-again = Race again
private-board-closed = That board has closed. `/trail` and `/daily` open a new one.

## The daily map. $title is its name and number, and $map is the kind of map.

title-and-map = { $title } · { $map }
daily-as-practice = { $title } · practice
daily-forgiven = You missed yesterday, but your streak lives on. One day in seven is free.
daily-post-heading =
    📅 **{ $title }**
    The same map for everybody, and one try.
daily-post-be-first = Nobody is home yet. Be the first!
daily-post-home = Home so far:
daily-post-group = 🥕 { $moves } moves: { $names }
daily-post-more = …and { $count } more
daily-post-streak = 🔥 Somebody here has got home { $days } days running.
daily-post-yesterday = Yesterday { $count } got home. The best took { $moves } moves: { $names }.

## The trail

trail-not-reached = You haven't reached that level yet. Win level { $level } first.
trail-hint-cost = With a hint, this try can earn two stars at most.
trail-levels = {"**"}The trail** · ⭐ { $stars } of { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } of { $most }
trail-chapter-locked = 🔒 { $chapter }
# These two are a menu and one of its choices. $stars is up to three stars.
trail-choose = Choose a level, { $first } to { $last }
trail-level-choice = Level { $level } · { $chapter } { $stars }

## Races. $time reads like "1:05".

race-title = Race · { $map }
race-open =
    🏁 **{ $title }**
    Tap Play to see the map. You get one try. The fewest moves wins, and then the quickest.
race-ends = The race ends { $when }.
race-playing = 🐇 { $count } on the way
# $place is a medal, or a carrot and a number.
race-place = { $place } { $name } · { $moves } moves in { $time }
race-won = 🏆 { $name } wins, by this route:
race-nobody = Time is up, and nobody got home. This was the map.
race-your-try = You get one try. The race ends { $when }.
race-your-place = That took { $time }, and puts you at number { $place } of { $count }.
race-one-try = A race gives everybody one try, with no hints.
race-is-full = This race is full: { $most } have played. `/race` starts another.
race-is-over = That race is over. `/race` starts another.

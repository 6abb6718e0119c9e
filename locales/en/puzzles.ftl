# Around the rabbit: the daily post, the trail and races. A $when reads like "in 4 minutes".

## Buttons. Two stand side by side on a phone, so keep each to about 14 letters.

button-garden = Play with ice
button-orchard = Try an orchard
button-gardens = Ice and orchards
button-edit-the-map = Edit the map
button-levels = Levels
button-yesterday = Yesterday's puzzle
button-race-again = Race again
private-board-closed =
    That board has closed.
    Use `/trail` or `/daily` to open a new one.

## The daily map. $title is its name and number, and $map is the kind of map.

title-and-map = { $title } · { $map }
daily-as-practice = { $title } · practice
daily-forgiven = You missed yesterday, but your streak lives on! You can skip one day a week.
daily-post-heading =
    📅 **{ $title }**
    { $map ->
        [orchard] Everybody gets the same map, and six tries to match par.
       *[other] Everybody gets the same map, and one try.
    }
daily-post-be-first = Nobody has solved it yet. Be the first!
daily-post-home = Solved so far:
# $score is one of the next two.
daily-post-group = 🥕 { $score }: { $names }
daily-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
daily-moves = { $moves } moves
daily-post-champions = { $count ->
        [one] 👑 { $names } won last week, with { $score }!
       *[other] 👑 { $names } won last week, with { $score } each!
    }
list-more = …and { $count } more
daily-post-streak = 🔥 This server has solved it { $days } days in a row!
daily-post-yesterday = Yesterday { $count } of you solved it. The best was { $score }, by { $names }.

## The trail

trail-not-reached = You haven't reached that level yet. Solve level { $level } first.
trail-hint-cost = With a hint, this try can earn two stars at most.
trail-levels = {"**"}The trail** · ⭐ { $stars } of { $most }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $stars } of { $most }
# These two are a menu and one of its choices. $stars is up to three stars.
trail-choose = Choose a level, { $first } to { $last }
trail-level-choice = Level { $level } · { $chapter } { $stars }

## Races. $time reads like "1:05".

race-title = Race · { $map }
race-open =
    🏁 **{ $title }**
    Tap Play to see the map. You get one try. The fewest moves wins, and time breaks a tie.
race-ends = The race ends { $when }.
race-playing = 🐇 { $count } still playing
# $place is a medal, or a carrot and a number.
race-place = { $place } { $name } · { $moves } moves in { $time }
race-won = 🏆 { $name } wins! Here's how:
race-nobody = Time is up, and nobody solved it. Here's how it's done:
race-drawn-by = ✏️ { $name } drew this map.
race-your-own-map = You drew this map, so you're not ranked.
# The text box for a map of one's own. Its title and label have 45 characters at most, and the example 100.
drawing-title = Draw your own map
drawing-label = r rabbit, c carrot, O hole, # hedge, . ice
drawing-example = Up to 10 rows of 10, with - for grass. Like this: r - . . O # c
drawing-key = `r` rabbit, `c` carrot, `O` hole, `#` hedge, `.` ice, `-` grass. The board's emoji work too.
drawing-no-yards = You can draw a garden or an orchard. Choose one of those as the `map`.
drawing-not-weekly = A drawn map can be raced only once, so leave `weekly` out.
drawing-no-difficulty = Your own map is as hard as you draw it, so leave `difficulty` out.
race-your-try = You get one try. The race ends { $when }.
race-your-place = That took { $time }. You're number { $place } of { $count }.
race-one-try = In a race everybody gets one try, with no hints.
race-is-full =
    Sorry, this race is full. It has room for { $most } players.
    Use `/race` to start another.
race-is-over =
    That race is over.
    Use `/race` to start another.

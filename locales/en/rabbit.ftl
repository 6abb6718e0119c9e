rabbit-title = Rabbit
rabbit-pitch = Help the rabbit bring a carrot home in the fewest moves
rabbit-option-size = How many squares across (default 10; a phone fits 28)
rabbit-option-carrots = How many carrots (default 3)
rabbit-option-holes = How many holes (default 2)
rabbit-option-goal = Bring home the first carrot (default), or all of them
rabbit-option-difficulty = Easy (default); normal needs a plan; hard needs every carrot, and jumps
rabbit-option-map = An open yard (default), a garden with hedges and ice, or an orchard, where order matters
rabbit-map-yard = yard
rabbit-map-garden = garden
rabbit-map-orchard = orchard
rabbit-goal-first = first
rabbit-goal-all = all
rabbit-difficulty-easy = easy
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = hard
rabbit-figure-played = maps played
rabbit-figure-won = solved
rabbit-figure-at-par = with three stars
# With its buttons it must fit a phone's screen, so add no lines. Screen readers get it too, so it draws nothing.
rabbit-help =
    ## 🐇 Rabbit
    You're the rabbit. **Pick up a carrot and drop it in a hole to bring it home.**
    Tap the arrows to hop about. When you're next to a carrot, tap 🥕 to pick it up. When you're next to a hole, tap 🕳️ to drop it in. Diagonals count as next to.
    {""}**Jump** takes you straight over one hole.
    {""}**Par** is the fewest moves that can win. Match it for ⭐⭐⭐!
    -# You can type a whole route too: `w` is up, `a` left, `s` down, `d` right, `wd` up-right, `j` jumps, and `p` picks up or drops.

## Options that are refused. What stands in backticks is typed, and is the same in every language.

# $option is `carrots` or `holes`.
rabbit-count-out-of-range = On a map of size { $size }, `{ $option }` can be { $least } to { $most }, not { $given }.
# $room is 50 or more.
rabbit-no-room = A map of size { $size } has room for { $room } carrots and holes together, not { $asked }. Ask for fewer, or for a bigger map.
rabbit-too-many-for-all =
    With `goal: all` you can have { $most ->
        [one] { $most } carrot
       *[other] { $most } carrots
    } at most, not { $asked }.
rabbit-too-much-above-easy = With `difficulty: { $difficulty }`, `size` is at most { $size }, `carrots` { $carrots } and `holes` { $holes }. Ask for less, or for `difficulty: easy`.
rabbit-hard-needs-all = A hard map is about which carrot to fetch first, so it needs `goal: all` and at least { $carrots } carrots.

## The board. A phone shows about 42 characters a line. $way is a direction on the map.

rabbit-heading =
    { $difficulty ->
        [hard] Rabbit · { $size } by { $size } · hard
        [normal] Rabbit · { $size } by { $size } · normal
       *[easy] Rabbit · { $size } by { $size }
    }
rabbit-board-title =
    { $difficulty ->
        [hard] Rabbit · { $name } · hard
        [normal] Rabbit · { $name } · normal
       *[easy] Rabbit · { $name }
    }
# This and the next two share one line. Par, as in golf, is the fewest moves that win the map.
rabbit-moves-and-par = moves { $moves } · par { $par }
# Takes its place before the first move.
rabbit-par-explained = moves 0 · par { $par } (the fewest that can win)
# Carrots brought home so far.
rabbit-home = { $home } of { $all } carrots home
# The goal, before the first move.
rabbit-bring-all = { $all ->
    [2] Bring both carrots to a hole, one by one.
   *[other] Bring all { $all } carrots to a hole, one by one.
}
rabbit-bring-one = To win, drop any one carrot in a hole ({ $hole }).
# The number that deals this map again, through the option `seed`.
rabbit-seed = seed { $seed }
# What just happened. After a move, one of the rabbit-next or rabbit-tap sentences follows, and together
# they may take two lines. $rabbit, $carrot and $hole are the symbols on the map.
rabbit-dealt = You're { $rabbit }. Get next to a carrot ({ $carrot }), even diagonally.
# Directions are those of the screen, as on arrow keys, and never points of the compass.
rabbit-stepped =
    You hopped { $way ->
        [up-left] up-left
        [up] up
        [up-right] up-right
        [left] left
        [right] right
        [down-left] down-left
        [down] down
       *[down-right] down-right
    }.
rabbit-jumped =
    You jumped { $way ->
        [up] up
        [left] left
        [right] right
       *[down] down
    }.
rabbit-picked = Got a carrot!
rabbit-dropped = That carrot is home!
rabbit-undone = You took a move back.
rabbit-next-fetch = Get next to a carrot ({ $carrot }).
rabbit-next-drop = Now get next to a hole ({ $hole }).
rabbit-tap-to-pick = Tap 🥕 to pick up the carrot.
rabbit-tap-to-drop = Tap 🕳️ to drop the carrot in.
# $over is how many moves more than par it took. Par is the fewest possible.
rabbit-won =
    You win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }! { $over ->
        [0] Nobody could do better.
       *[other] That's { $over } more than par.
    }
rabbit-gave-up = No carrots this time. Try again whenever you like!
# $ways is a list of arrows, or of rabbit-words-way.
rabbit-ask-jump = Jump which way? Tap { $ways }.
# A button, of 10 characters at most.
rabbit-button-jump = Jump

## Moves that are refused. They are shown on the board too, so keep each to 75 characters.

rabbit-blocked =
    You can't go { $way ->
        [up-left] up-left
        [up] up
        [up-right] up-right
        [left] left
        [right] right
        [down-left] down-left
        [down] down
       *[down-right] down-right
    }: { $by ->
        [edge] that's the edge of the map
        [carrot] a carrot is in the way
       *[hole] a hole is in the way
    }.
rabbit-no-jump = You can't jump here. Stand beside a hole that has room behind it.
rabbit-no-hole-to-jump =
    There's no hole { $way ->
        [up] above you
        [left] on your left
        [right] on your right
       *[down] below you
    } to jump over.
rabbit-no-landing =
    You can't land there: behind that hole is { $by ->
        [edge] the edge of the map
        [carrot] a carrot
       *[hole] another hole
    }.
# $jumps is a list of rabbit-jump-choice.
rabbit-which-jump = Which jump: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (up)
        [left] `ja` (left)
        [right] `jd` (right)
       *[down] `js` (down)
    }
rabbit-paws-full = You can only carry one carrot. Drop this one in a hole first.
rabbit-paws-empty = Your paws are empty. Pick up a carrot first.
rabbit-no-hole = You're too far from a hole. Get next to one first.
rabbit-no-carrot = You're too far from a carrot. Get next to one first.
rabbit-for-one = The rabbit is a game for one.

## Typed moves. A line is several moves typed at once.

# $why is one of the refusals above.
rabbit-line-fails = Move { $number } (`{ $key }`) doesn't work, so I played none of them. { $why }
rabbit-line-too-long =
    A route can have { $most ->
        [one] { $most } move
       *[other] { $most } moves
    } at most, not { $moves }.
# $typed is what the player typed, in backticks.
rabbit-unreadable = I can't read { $typed } as a move. Use `w` for up, `a` left, `s` down, `d` right, two of them for a diagonal, `j` to jump, and `p` to pick up or drop.

## What a move does, in the suggestions of `/move` and in hints.

rabbit-meaning-step =
    Hop { $way ->
        [up-left] up-left
        [up] up
        [up-right] up-right
        [left] left
        [right] right
        [down-left] down-left
        [down] down
       *[down-right] down-right
    }
rabbit-meaning-named-jump =
    Jump { $way ->
        [up] up
        [left] left
        [right] right
       *[down] down
    }
rabbit-meaning-jump = Jump
rabbit-meaning-pick = Pick up the carrot
rabbit-meaning-drop = Drop the carrot
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

## Hints and reviews.

# $meaning is one of the rabbit-meaning messages, and $key is how that move is typed.
rabbit-hint =
    { $meaning } (to type it, `{ $key }`). From here you can win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
rabbit-review-title = Review · the quickest way
# $better is one of the rabbit-meaning messages.
rabbit-review-slip = You first left the quickest way at move { $number }. A better move there: { $better }.
rabbit-review-slip-by = You had left the quickest way by move { $number }.
rabbit-review-no-slip = You didn't waste a single move!

## The board in words, for screen readers. Rows count from the top and columns from the left.

rabbit-words-you = You're in row { $row } of { $rows }, column { $column } of { $columns }.
# $places is a list of rabbit-words-place, with eight at most.
rabbit-words-carrots =
    { $count ->
        [one] { $count } carrot: { $places }.
       *[other] { $count } carrots, nearest first: { $places }.
    }
rabbit-words-holes =
    { $count ->
        [one] { $count } hole: { $places }.
       *[other] { $count } holes, nearest first: { $places }.
    }
# $offset is one or two of rabbit-words-leg: "2 up, 1 left". Keep both short.
rabbit-words-place = row { $row } column { $column } ({ $offset })
rabbit-words-leg =
    { $cells } { $way ->
        [up] up
        [left] left
        [right] right
       *[down] down
    }
# $ways is a list of rabbit-words-way.
rabbit-words-blocked = You can't go { $ways }.
rabbit-words-jumps = You can jump { $ways }.
rabbit-words-way =
    { $way ->
        [up-left] up-left
        [up] up
        [up-right] up-right
        [left] left
        [right] right
        [down-left] down-left
        [down] down
       *[down-right] down-right
    }
rabbit-words-fetch = Get next to a carrot.
rabbit-words-pick = You can pick up a carrot from here.
rabbit-words-carry = Now get next to a hole.
rabbit-words-drop = You can drop the carrot in from here.
rabbit-words-review =
    It can be done in { $par ->
        [one] { $par } move
       *[other] { $par } moves
    }. You made { $moves }.
# Buttons, three in a row. Keep a row to 28 characters in all.
rabbit-button-step =
    { $way ->
        [up-left] Up-left
        [up] Up
        [up-right] Up-right
        [left] Left
        [right] Right
        [down-left] Down-left
        [down] Down
       *[down-right] Down-right
    }
rabbit-button-pick = Pick
rabbit-button-drop = Drop

## Gardens: maps with hedges, which block, and ice, on which the rabbit slides.

# $option is `size`, `carrots` or `holes`.
garden-has-its-own = The difficulty of a garden or an orchard sets its size, carrots and holes. Leave `{ $option }` out, or choose `map: yard`.
garden-takes-all = In a garden or an orchard every carrot must go home. Leave `goal` out, or choose `map: yard`.
garden-heading =
    { $difficulty ->
        [hard] Hard garden
        [normal] Normal garden
       *[easy] Easy garden
    }
# $ice and $hedge are symbols on the map.
garden-lesson = Ice ({ $ice }) slides you along until it ends. Hedges ({ $hedge }) block your way.
# $way is a rabbit-words-way, and $by is what ended the slide. $cells is 2 or more.
rabbit-slid =
    You slid { $cells } squares { $way }, { $by ->
        [edge] to the edge
        [carrot] until you met a carrot
        [hole] until you met a hole
        [hedge] until you met a hedge
        [corners] until you met two hedges
       *[stone] and stopped on grass
    }.
# The first pick on a map with ice.
garden-picked = Got a carrot! It stood on grass, which stops a slide.
garden-review-numbers = The numbers show where each hop ends.
# The rules of gardens and orchards. With its buttons it must fit a phone's screen.
garden-help =
    ## 🐇 Gardens and orchards
    {""}**Bring every carrot to a hole,** one at a time. You can reach the eight squares around you. **Jump** takes you straight over a hole.
    {""}**Ice** slides you along, all in one move, until something is in the way or you reach grass. The rabbit starts on grass, and every carrot stands on it.
    {""}**Hedges** block you, and you can't squeeze between two that touch.
    {""}**In an orchard** a hole takes one carrot, and then grows a hedge. Next to two, you fill the higher one, or else the left one.
    {""}**Par** is the fewest moves that can win.
orchard-heading =
    { $difficulty ->
        [hard] Hard orchard
        [normal] Normal orchard
       *[easy] Easy orchard
    }
# A map that a member has drawn.
drawn-heading =
    { $map ->
        [orchard] Home-made orchard
       *[garden] Home-made garden
    }
orchard-dealt = You're { $rabbit }. Take each { $carrot } to its own { $hole }.
# These two have one line of a phone each.
orchard-lesson-ice = You slide on ice { $ice }, and stop on grass { $grass }.
orchard-lesson-hedges = A filled hole grows a hedge. Plan ahead!
orchard-dropped = That carrot is home, and a hedge has grown.
orchard-stuck = Oh no, you're stuck! There's no way to win from here.
orchard-try-has-ended = This try can't go any further. You can try again.
# The daily puzzle's board.
daily-figures = Try { $number } of { $tries } · moves { $moves } · par { $par }
daily-match-par = Can you match par?
daily-legend = A square for each pick and drop: 🟩 par was still possible, 🟨 only a longer win, 🟥 stuck.
# $marks is a list of daily-mark.
daily-row-in-words = Try { $number }, at each pick and drop: { $marks }.
daily-mark =
    { $mark ->
        [par] on par
        [longer] over par
        [stuck] stuck
       *[none] none made
    }
daily-par = 🎉 Par on try { $number }! That's { $points } points.
daily-longer-win = You're home, { $over } over par, for 1 point. Try again and match par for more!
daily-no-par = That's it for today. Your best was { $moves } moves, for 1 point.
daily-no-win = That's it for today. That was a tricky one! Review shows the way.
daily-move-first = This try hasn't started yet. Make a move!
# Why a map that a member has drawn is refused.
drawing-unknown = Row { $row } has { $typed }, which is no part of a map.
drawing-ragged = Rows have to be equally long. Squares in row 1: { $first }. In row { $row }: { $squares }.
drawing-too-wide = Row { $row } has { $squares } squares, and a map can be { $most } wide at most.
drawing-too-tall = A map can have { $most } rows at most.
drawing-rabbits = A map needs exactly one rabbit, and this one has { $rabbits }.
drawing-carrots = A map needs 1 to { $most } carrots, and this one has { $carrots }.
drawing-holes = An orchard needs one hole for each carrot. Carrots: { $carrots }. Holes: { $holes }.
drawing-no-hole = A map needs a hole, for the carrots to go in.
drawing-impossible = This map can't be won: there's no way to bring every carrot home.
drawing-dead-end = This garden has a dead end: the rabbit can slide to a place from which he can't win. Add some grass, or make it an orchard.
rabbit-blocked-by-hedge = A hedge is in the way.
rabbit-blocked-by-corners = You can't squeeze between two hedges that touch.
rabbit-hedge-behind-hole = You can't land there: behind that hole is a hedge.
# $way is a rabbit-button-step.
garden-words-slide = { $way } slides to row { $row }, column { $column }.
# $rows is a list of garden-words-row, and $columns reads like "3–5 and 8".
garden-words-hedges = Hedges: { $rows }.
garden-words-ice = Ice: { $rows }.
garden-words-row = row { $row } (column { $columns })

## The trail: 64 levels in eight chapters.

# $chapter is a trail-chapter.
trail-title = Level { $level } of { $levels } · { $chapter }
trail-chapter =
    { $chapter ->
        [carrying] Carrying
        [jumping] Jumping
        [hedges] Hedges
        [ice] Ice
        [stopping] Stopping on ice
        [order] Which carrot first?
        [orchards] Orchards
       *[plans] Making a plan
    }
# On the first level of each chapter. 🥕, 🕳️ and Jump are buttons.
trail-lesson =
    { $chapter ->
        [carrying] Take the carrot to the hole. Match par for three stars!
        [jumping] Jump takes you straight over one hole.
        [hedges] You can't cross a hedge, or squeeze between two that touch.
        [ice] Hop onto ice and you slide across it, all in one move. Grass stops you, even where you started.
        [stopping] Slide into something and you stop on the ice. From there you can turn.
       *[order] A carrot stops a slide. Once you've picked it up, you stop on its grass instead.
    }
trail-idea =
    { $level ->
        [49] A hole takes one carrot, and then a hedge grows there. Which will you fill first?
        [50] A hole in a hedge is a gate, until you fill it.
        [51] A new hedge can close a gap between two corners.
        [52] Next to two holes, you fill the higher one, or else the left one.
        [53] A carrot leaves grass behind. Use it as a stepping stone.
        [54] Save the nearest carrot for last.
        [55] Grow a hedge to give yourself something to stop against.
        [56] There's no place like the grass that you started on.
        [57] Keep your favourite hole open: you'll jump it three times.
        [58] Think like a bishop: corner to corner.
        [59] Find the spot where you can do four things without a hop.
        [60] No hedges at all, until you grow them.
        [61] Straight lines only.
        [62] The handiest hole is the one to fill last.
        [63] Jump all three holes before they're gone.
       *[64] Four carrots, and everything that you've learnt.
    }
trail-hint-cost-a-star = You had a hint, so try again for the third star.
trail-end = 🏆 That was the last level of the trail!

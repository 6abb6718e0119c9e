rabbit-title = Rabbit
rabbit-pitch = Help Mr. Bunny bring a carrot home in the fewest moves
rabbit-option-size = Cells along a side (default 10; phones show 28)
rabbit-option-carrots = How many carrots (default 3)
rabbit-option-holes = How many holes (default 2)
rabbit-option-goal = Bring home the first carrot (default), or all of them
rabbit-option-difficulty = Easy (default); normal needs a plan; hard takes every carrot, and jumps
rabbit-option-map = An open yard (default), or a garden with hedges and ice
rabbit-map-yard = yard
rabbit-map-garden = garden
rabbit-goal-first = first
rabbit-goal-all = all
rabbit-difficulty-easy = easy
rabbit-difficulty-normal = normal
rabbit-difficulty-hard = hard
rabbit-figure-played = maps played
rabbit-figure-won = maps won
rabbit-figure-at-par = at par
# With its buttons it must fit a phone's screen, so add no lines. Keep the code block as it is.
rabbit-help =
    ## 🐇 Rabbit
    You are Mr. Bunny, `r`. **Fetch a carrot `c` and drop it in a hole `O`.**
    ```
    r - - c - - O
    ```
    Here: ➡️ ➡️ 🥕 ➡️ ➡️ ➡️ 🕳️
    The arrows step. 🥕 picks a carrot next to you, and 🕳️ drops it in a hole next to you. Diagonals count. **Jump** hops straight over one hole.
    {""}**Par** is the fewest moves that win. Match it for ⭐⭐⭐.
    To type a route: `w` `a` `s` `d` step, `wd` is ↗️, `j` jumps, `p` picks or drops.
    `/daily` is one map a day for everybody.

## Options that are refused. What stands in backticks is typed, and is the same in every language.

# $option is `carrots` or `holes`.
rabbit-count-out-of-range = On a map of size { $size }, `{ $option }` is { $least } to { $most }, not { $given }.
# $room is 50 or more.
rabbit-no-room = A map of size { $size } has room for { $room } carrots and holes together, not { $asked }. Ask for fewer, or for a bigger map.
rabbit-too-many-for-all =
    `goal: all` takes { $most ->
        [one] { $most } carrot
       *[other] { $most } carrots
    } at most, not { $asked }.
rabbit-too-much-above-easy = With `difficulty: { $difficulty }`, `size` is at most { $size }, `carrots` { $carrots } and `holes` { $holes }. Ask for less, or for `difficulty: easy`.
rabbit-hard-needs-all = `difficulty: hard` is about the order of the carrots, so it takes `goal: all`, with `carrots` at least { $carrots }.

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
# Carrots brought home so far.
rabbit-home = home { $home } of { $all }
# The number that deals this map again, through the option `seed`.
rabbit-seed = seed { $seed }
# What just happened, which one of the two rabbit-next sentences follows. Together they may take two
# lines. $rabbit, $carrot and $hole are the symbols on the map.
rabbit-dealt = You are { $rabbit }.
rabbit-stepped =
    Stepped { $way ->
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
    Jumped { $way ->
        [up] up
        [left] left
        [right] right
       *[down] down
    }.
rabbit-picked = Got a carrot!
rabbit-dropped = One is home!
rabbit-undone = Took a move back.
rabbit-next-fetch = Fetch a carrot { $carrot }.
rabbit-next-drop = Drop it in a hole { $hole }.
# $over is how many moves more than par it took.
rabbit-won =
    You win! Home in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, { $over ->
        [0] right on par
       *[other] { $over } over par
    }.
rabbit-gave-up = Mr. Bunny goes home hungry.
# $ways is a list of arrows, or of rabbit-words-way.
rabbit-ask-jump = Jump which way? Tap { $ways }.
# A button, of 10 characters at most.
rabbit-button-jump = Jump

## Moves that are refused. They are shown on the board too, so keep each to 75 characters.

rabbit-blocked =
    The way { $way ->
        [up-left] up-left
        [up] up
        [up-right] up-right
        [left] left
        [right] right
        [down-left] down-left
        [down] down
       *[down-right] down-right
    } is blocked by { $by ->
        [edge] the edge of the yard
        [carrot] a carrot
       *[hole] a hole
    }.
rabbit-no-jump = No jump here. It takes a hole straight ahead, with room behind it.
rabbit-no-hole-to-jump =
    There is no hole { $way ->
        [up] above you
        [left] on your left
        [right] on your right
       *[down] below you
    } to jump over.
rabbit-no-landing =
    Behind that hole is { $by ->
        [edge] the edge of the yard
        [carrot] a carrot
       *[hole] a hole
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
rabbit-paws-full = He holds one carrot at a time. Drop this one in a hole.
rabbit-paws-empty = His paws are empty. Pick a carrot first.
rabbit-no-hole = No hole is within reach. Stand next to one to drop the carrot.
rabbit-no-carrot = No carrot is within reach. Stand next to one.
rabbit-for-one = The rabbit is a game for one.

## Typed moves. A line is several moves typed at once.

# $why is one of the refusals above.
rabbit-line-fails = Move { $number }, `{ $key }`, fails, so none was made. { $why }
rabbit-line-too-long =
    A line holds { $most ->
        [one] { $most } move
       *[other] { $most } moves
    } at most, not { $moves }.
# $typed is what the player typed, in backticks.
rabbit-unreadable = I can't read { $typed } as a move. `w` `a` `s` `d` step, `wd` and the like step diagonally, `j` jumps and `p` picks or drops.

## What a move does, in the suggestions of `/move` and in hints.

rabbit-meaning-step =
    Step { $way ->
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
rabbit-meaning-pick = Pick the carrot
rabbit-meaning-drop = Drop the carrot
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

## Hints and reviews.

# $meaning is one of the rabbit-meaning messages, and $key is how that move is typed.
rabbit-hint =
    { $meaning }: `{ $key }`. It begins a shortest route, which wins in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
rabbit-review-title = Review · a shortest route
# $better is one of the rabbit-meaning messages.
rabbit-review-slip = You first lost a move at move { $number }. Better there: { $better }.
rabbit-review-slip-by = You had lost a move by move { $number }.
rabbit-review-no-slip = You didn't lose a single move.

## The board in words, for screen readers. Rows count from the top and columns from the left.

rabbit-words-you = You are in row { $row }, column { $column }, of { $size } by { $size }.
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
rabbit-words-blocked = Blocked: { $ways }.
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
rabbit-words-fetch = Go next to a carrot.
rabbit-words-pick = A carrot is in reach.
rabbit-words-carry = Carry the carrot to a hole.
rabbit-words-drop = A hole is in reach for your carrot.
rabbit-words-review =
    It takes { $par ->
        [one] { $par } move
       *[other] { $par } moves
    }. This game had { $moves }.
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
garden-has-its-own = A garden is always 10 by 10, and its difficulty sets the carrots and holes. Leave `{ $option }` out, or choose `map: yard`.
garden-takes-all = In a garden every carrot must go home. Leave `goal` out, or choose `map: yard`.
garden-heading =
    { $difficulty ->
        [hard] Hard garden
        [normal] Normal garden
       *[easy] Easy garden
    }
garden-board-title =
    { $difficulty ->
        [hard] Hard garden · { $name }
        [normal] Normal garden · { $name }
       *[easy] Easy garden · { $name }
    }
# $ice is its symbol on the map.
garden-lesson = Step on ice { $ice } and you slide across it.
# $way is a rabbit-words-way, and $by is what ended the slide. $cells is 2 or more.
rabbit-slid =
    Slid { $cells } squares { $way }, { $by ->
        [edge] to the edge
        [carrot] up to a carrot
        [hole] up to a hole
        [hedge] up to a hedge
        [corners] up to two hedges
       *[stone] off the ice
    }.
rabbit-blocked-by-hedge = A hedge is in the way.
rabbit-blocked-by-corners = You can't squeeze between two hedges that touch.
rabbit-hedge-behind-hole = Behind that hole is a hedge.
garden-words-you = You are in row { $row } of { $rows }, column { $column } of { $columns }.
# $way is a rabbit-button-step.
garden-words-slide = { $way } slides to row { $row }, column { $column }.
# $rows is a list of garden-words-row, and $columns reads like "3–5 and 8".
garden-words-hedges = Hedges: { $rows }.
garden-words-ice = Ice: { $rows }.
garden-words-row = row { $row } at { $columns }

## The trail: 48 levels in six chapters.

# $chapter is a trail-chapter.
trail-title = Level { $level } of { $levels } · { $chapter }
trail-chapter =
    { $chapter ->
        [carrying] Carrying
        [jumping] Jumping
        [hedges] Hedges
        [ice] Ice
        [stopping] Stopping on ice
       *[order] Which carrot first?
    }
# On the first level of each chapter. 🥕, 🕳️ and Jump are buttons.
trail-lesson =
    { $chapter ->
        [carrying] Next to a carrot, tap 🥕. Next to a hole, tap 🕳️. Win in par moves for three stars.
        [jumping] Jump hops straight over one hole.
        [hedges] You can't cross a hedge, or squeeze between two that touch.
        [ice] Step on ice and you slide across it, all in one move.
        [stopping] Slide into something and you stop on the ice. From there you can turn.
       *[order] A carrot stops a slide, but only until you pick it.
    }
trail-hint-cost-a-star = You had a hint, so try again for the third star.
trail-end = 🏆 That was the last level of the trail!

cricket-title = Hand cricket
cricket-pitch = Play hand cricket (odd or even), one against one or in teams
cricket-option-overs = Overs in an innings (default no limit)
cricket-option-wickets = Wickets for each batter (default 1)
cricket-figure-runs = runs
cricket-figure-best-score = best score
cricket-figure-average = average
cricket-figure-strike-rate = strike rate
cricket-figure-wickets = wickets
cricket-table-runs = Hand cricket · runs
cricket-table-wickets = Hand cricket · wickets
cricket-help =
    ## 🏏 Hand cricket
    No cricket needed: it is a guessing game. Both of you secretly pick a number from 1 to 6, and I show them together.

    {""}**The toss.** One of you calls odd or even, and both pick a number. Whether the sum is odd or even decides who chooses to bat or bowl first.

    {""}**Each ball.** The batter scores their own number as runs, unless the bowler picked the same one. That is a wicket, and the batter is out.
    ```
    batter 6, bowler 2 -> 6 runs
    batter 4, bowler 4 -> OUT
    ```
    Then you swap, and the second batter chases the first one's total. **Most runs wins.** `14/1` means 14 runs for 1 wicket. Level scores go to a super over: six balls each, with two wickets a batter.

    `wickets` gives each batter more lives, and `overs` limits an innings to that many sets of six balls.

    {""}**Teams.** `/cricket` with no opponent opens a lobby for up to 23. Batters (`*`) go in turn until out, and the bowler (`>`) changes every six balls. An odd one out is the common (`+`), who bats last for both sides. You have 45 seconds a pick; miss three running and I play for you until you press I'm back.

    {""}**Typing, with `/move`:** `odd`, `even`, `bat`, `bowl`, `1` to `6`. Nobody else sees it.

## The heading

# $options is one of the two below, and $wickets in the second is the first.
cricket-heading = Hand cricket · { $options }
cricket-wickets-each = { $wickets ->
    [one] { $wickets } wicket each
   *[other] { $wickets } wickets each
}
cricket-overs-and-wickets = { $overs ->
    [one] { $overs } over, { $wickets }
   *[other] { $overs } overs, { $wickets }
}

## The scorecard

cricket-card-columns = bat - bowl
cricket-card-bat = bat { $figures }
cricket-card-bowl = bowl { $figures }
cricket-card-yet-to-bat = yet to bat
cricket-card-super-over = SUPER OVER { $number }
cricket-card-target = Target { $target }
cricket-card-need = need { $runs }
cricket-card-need-off = need { $runs } off { $balls }
cricket-card-balls-left = { $balls ->
    [one] { $balls } ball left
   *[other] { $balls } balls left
}
cricket-card-this-over = This over

## Buttons, two to a row, and what a move means in the list that `/move` suggests

cricket-button-call = { $parity ->
    [odd] Odd
   *[even] Even
}
cricket-button-choose = { $role ->
    [bat] Bat
   *[bowl] Bowl
}
cricket-meaning-call = { $parity ->
    [odd] Call odd
   *[even] Call even
}
cricket-meaning-choose = { $role ->
    [bat] Choose to bat first
   *[bowl] Choose to bowl first
}
cricket-meaning-show = Show { $number }

## The toss. $sum is the sum of the two numbers.

cricket-to-call = { $name } calls the toss: odd or even?
cricket-called = { $parity ->
    [odd] { $name } calls odd.
   *[even] { $name } calls even.
}
# $picks is cricket-both-pick or cricket-one-has-picked.
cricket-tossing = The toss is between { $one } and { $other }. { $picks }
cricket-toss-won = { $parity ->
    [odd] { $sum } is odd: { $name } wins the toss.
   *[even] { $sum } is even: { $name } wins the toss.
}
cricket-to-choose = { $name } chooses: bat or bowl?
cricket-chose = { $parity ->
    [odd] { $role ->
        [bat] { $sum } is odd: { $name } wins the toss and will bat first.
       *[bowl] { $sum } is odd: { $name } wins the toss and will bowl first.
    }
   *[even] { $role ->
        [bat] { $sum } is even: { $name } wins the toss and will bat first.
       *[bowl] { $sum } is even: { $name } wins the toss and will bowl first.
    }
}

## A ball, as a playground commentator would tell it. Be free with the picture, and keep it short.

cricket-ball-wicket = Wicket! { $bowler } reads it, but { $batter } bats on.
cricket-ball-bowled = OUT! { $bowler } knocks { $batter }'s stumps flying.
cricket-ball-caught = OUT! { $batter } is caught and bowled by { $bowler }.
cricket-ball-fence = SIX! { $batter } sends { $bowler } over the school fence.
cricket-ball-roof = SIX! { $batter } puts it on the roof.
cricket-ball-drive = FOUR! { $batter } drives { $bowler } through the covers.
cricket-ball-gap = FOUR! { $batter } finds the gap.
cricket-ball-single = { $batter } steals a single.
cricket-ball-worked = { $batter } works { $bowler } away for { $runs }.
cricket-ball-run = { $batter } runs hard for { $runs }.

## How the match stands. $side is a player's name, or cricket-team.

cricket-team = Team { $captain }
cricket-innings-over = Innings over. { $side } needs { $target } to win.
cricket-scores-level = Scores level! A super over: six balls, two wickets a batter.
# $picks is one of the two below.
cricket-facing = { $batter } bats, { $bowler } bowls. { $picks }
cricket-both-pick = Both pick a number.
cricket-one-has-picked = { $name } has picked. Waiting for { $waiting }.
cricket-wins-by-runs = { $when ->
    [super-over] { $runs ->
        [one] 🏆 { $side } wins by { $runs } run in the super over!
       *[other] 🏆 { $side } wins by { $runs } runs in the super over!
    }
   *[match] { $runs ->
        [one] 🏆 { $side } wins by { $runs } run!
       *[other] 🏆 { $side } wins by { $runs } runs!
    }
}
cricket-wins-by-wickets = { $when ->
    [super-over] { $wickets ->
        [one] 🏆 { $side } wins by { $wickets } wicket in the super over!
       *[other] 🏆 { $side } wins by { $wickets } wickets in the super over!
    }
   *[match] { $wickets ->
        [one] 🏆 { $side } wins by { $wickets } wicket!
       *[other] 🏆 { $side } wins by { $wickets } wickets!
    }
}
cricket-wins-by-forfeit = 🏆 { $side } wins by forfeit!

## Refused moves and options. What stands in backticks is typed, and stays as it is.

cricket-unreadable = I can't read { $typed } as a move. The moves are `odd`, `even`, `bat`, `bowl` and `1` to `6`.
cricket-no-such-pick = A pick is 1 to 6, not { $number }.
cricket-pick-is-final = Your pick is in, and it is final. Wait for the other side's.
cricket-not-your-turn = It is not your turn. The board shows who is to play.
cricket-call-first = The toss comes first: call `odd` or `even`.
cricket-choose-first = You won the toss: choose `bat` or `bowl`.
cricket-pick-now = It is time to show a number: pick `1` to `6`.
cricket-out-of-range = `{ $option }` is { $least } to { $most }, not { $value }.

# Hand cricket, also called odd or even. Many players have never seen cricket, so prefer plain
# words. A "wicket" is one of a batter's lives, an "over" is six balls, and an "innings" is one
# side's turn to bat. Where both are named, the batter comes before the bowler. What stands in
# backticks is typed or drawn, and stays as it is.

cricket-title = Hand cricket
# These three have 100 characters at most.
cricket-pitch = Odd or even: score runs until the bowler guesses your number
cricket-option-overs = Overs in an innings (default no limit)
cricket-option-wickets = Wickets for each batter (default 1)
# Lines of a member's statistics. The average is runs for each wicket lost, and the strike rate
# runs for each 100 balls.
cricket-figure-runs = runs
cricket-figure-best-score = best score
cricket-figure-average = average
cricket-figure-strike-rate = strike rate
cricket-figure-wickets = wickets
cricket-table-runs = Hand cricket · runs
cricket-table-wickets = Hand cricket · wickets
# Markdown. It must fit a phone's screen with two buttons under it. A line can't begin with a star,
# so an empty {""} goes before one.
cricket-help =
    {""}**🏏 Hand cricket**
    A guessing game: you both pick a number from 1 to 6 in secret. A toss decides who bats first.
    🏃 **Different numbers:** the batter scores their own, as runs.
    💥 **The same number:** that is a wicket, and the batter is out.
    Then you swap. **Most runs wins.** `14/1` is 14 runs, with 1 wicket lost.
    In a lobby, up to 23 play in two teams.
    -# To type a move, use `/move`: `odd`, `even`, `bat`, `bowl`, or `1` to `6`.

## The heading

# $options is cricket-wickets-each, or cricket-overs-and-wickets with that as its $wickets.
cricket-heading = Hand cricket · { $options }
cricket-heading-everybody-plays = Hand cricket · { $options } · everybody plays
# The tie-break. There can be several, so it has a number.
cricket-heading-super-over = Hand cricket · super over { $number }
cricket-wickets-each = { $wickets ->
    [one] { $wickets } wicket each
   *[other] { $wickets } wickets each
}
cricket-overs-and-wickets = { $overs ->
    [one] { $overs } over, { $wickets }
   *[other] { $overs } overs, { $wickets }
}

## Amounts, which other messages take as arguments

cricket-runs = { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
}
cricket-balls = { $balls ->
    [one] { $balls } ball
   *[other] { $balls } balls
}
cricket-wickets = { $wickets ->
    [one] { $wickets } wicket
   *[other] { $wickets } wickets
}
# $wickets is cricket-wickets.
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } and { $balls } ball
   *[other] { $wickets } and { $balls } balls
}

## The scorecard: what its marks mean, and the whole of it in words for screen readers

cricket-legend = `*` bats, and `6(2)` is 6 runs from 2 balls. `>` bowls, and `1-9` is 1 wicket for 9 runs. `+` bats for both sides.
# $side is a name or cricket-team. The other three are the amounts above, as in "14 runs".
cricket-score = { $side }: { $runs } from { $balls }, with { $wickets } lost.
# Heads the scores of the tie-break.
cricket-super-over = Super over { $number }:
# $balls is a list of each ball's runs, with cricket-over-wicket for a wicket.
cricket-over = The latest over: { $balls }.
cricket-over-wicket = a wicket
# $one and $other are names, and $first and $second their numbers.
cricket-shown = { $one } showed { $first }, and { $other } showed { $second }.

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

## The toss. $sum reads like "5 + 3 = 8".

cricket-to-call = { $name } calls the toss: odd or even?
cricket-called = { $parity ->
    [odd] { $name } calls odd.
   *[even] { $name } calls even.
}
# $picks is cricket-both-pick or cricket-one-has-picked.
cricket-tossing = The toss is between { $one } and { $other }. { $picks }
cricket-toss-won = { $parity ->
    [odd] { $sum }, which is odd. { $name } wins the toss.
   *[even] { $sum }, which is even. { $name } wins the toss.
}
cricket-to-choose = { $name } chooses: bat or bowl?
cricket-chose = { $parity ->
    [odd] { $role ->
        [bat] { $sum }, which is odd. { $name } wins the toss and will bat first.
       *[bowl] { $sum }, which is odd. { $name } wins the toss and will bowl first.
    }
   *[even] { $role ->
        [bat] { $sum }, which is even. { $name } wins the toss and will bat first.
       *[bowl] { $sum }, which is even. { $name } wins the toss and will bowl first.
    }
}

## A ball, as a playground commentator would tell it. Be free with the picture, and keep it short.

cricket-ball-wicket = Wicket! { $batter } loses one to { $bowler }, but bats on.
cricket-ball-bowled = OUT! { $batter }'s stumps are sent flying by { $bowler }.
cricket-ball-caught = OUT! { $batter } is caught and bowled by { $bowler }.
cricket-ball-fence = SIX! { $batter } sends { $bowler } over the school fence.
cricket-ball-roof = SIX! { $batter } puts it on the roof.
cricket-ball-drive = FOUR! { $batter } drives { $bowler } through the covers.
cricket-ball-gap = FOUR! { $batter } finds the gap.
cricket-ball-single = { $batter } steals one run.
# In these two, $runs is 2 or more.
cricket-ball-worked = { $runs ->
    [one] { $batter } takes { $runs } run off { $bowler }.
   *[other] { $batter } takes { $runs } runs off { $bowler }.
}
cricket-ball-run = { $runs ->
    [one] { $batter } dashes for { $runs } run.
   *[other] { $batter } dashes for { $runs } runs.
}
# The batter has had their share of the balls, and is not out.
cricket-retires = { $batter } retires, and may come back last.

## How the match stands. $side is a player's name, or cricket-team.

cricket-team = Team { $captain }
# This and the next five have two lines on a phone, about 80 characters.
cricket-how-to-score = The batter scores their number. If both pick the same, that is a wicket.
# $left is cricket-wickets or cricket-wickets-and-balls.
cricket-setting = { $runs ->
    [one] { $runs } run so far, with { $left } left.
   *[other] { $runs } runs so far, with { $left } left.
}
# The target is the total that wins.
cricket-innings-over = { $target ->
    [one] Innings over. Target { $target }: { $side } needs { $target } run to win.
   *[other] Innings over. Target { $target }: { $side } needs { $target } runs to win.
}
cricket-chasing = { $runs ->
    [one] Target { $target }: { $runs } more run to win, with { $left } left.
   *[other] Target { $target }: { $runs } more runs to win, with { $left } left.
}
# Once the match is over.
cricket-chased = { $runs ->
    [one] Target { $target }: { $side } made { $runs } run.
   *[other] Target { $target }: { $side } made { $runs } runs.
}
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

## The house rule for numbers

cricket-option-numbers = Which numbers you can pick (default 1 to 6). A batter's 0 scores the bowler's number
# These three are choices in a menu, and stand in a heading.
cricket-numbers-to-six = numbers 1 to 6
cricket-numbers-to-ten = numbers 1 to 10
cricket-numbers-from-zero = numbers 0 to 6
cricket-pick-from = In this match you pick a number from { $least } to { $most }.
cricket-how-to-score-zero = The batter scores their number, or with a 0 the bowler's. The same number is a wicket.
cricket-ball-zero = { $batter } shows 0, and steals { $bowler }'s { $runs }!

## The end of a match of teams. $runs is cricket-runs, and $wickets is cricket-wickets.

cricket-best-batter = 🏏 Best batter: { $name }, with { $runs }.
cricket-best-bowler = 🎯 Best bowler: { $name }, with { $wickets } for { $runs }.

## The review. $times is 3 or more, and $picks at least as many.

cricket-review-title = Review · what the picks gave away
cricket-review-favourite = 🔎 { $name } picked { $number } in { $times } of { $picks } balls. A favourite is easy to guess.
cricket-review-after = 🔎 After a { $highest }, { $name } picked { $number } next { $times } times out of { $picks }.
cricket-review-no-habit = { $picks ->
    [one] { $name } showed no clear habit in { $picks } ball.
   *[other] { $name } showed no clear habit in { $picks } balls.
}
cricket-review-no-habits = Nobody's picks showed a clear habit.

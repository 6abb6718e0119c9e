# Hand cricket, also called odd or even. Many players have never seen cricket, so prefer plain
# words. A "wicket" is one of a batter's lives, an "over" is six balls, and an "innings" is one
# side's turn to bat. Where both are named, the batter comes before the bowler. What stands in
# backticks is typed or drawn, and stays as it is. In a match against the computer, $who is `you` or
# `computer` for the player that a message is about. Between people it is `other`.

cricket-title = Hand cricket
# These three have 100 characters at most.
cricket-pitch = Pick numbers to score runs, until they guess yours
cricket-option-overs = Limit each side to this many overs of six balls (default no limit)
cricket-option-wickets = How many wickets (lives) each batter has (default 1)
# Lines of a member's statistics. The average is runs for each wicket lost, and the strike rate
# runs for each 100 balls.
cricket-figure-runs = runs
cricket-figure-best-score = best score
cricket-figure-average = runs per life
cricket-figure-strike-rate = runs per 100 balls
# The times that this player, as the bowler, got a batter out.
cricket-figure-wickets = wickets taken
cricket-table-runs = Runs in hand cricket
cricket-table-wickets = Wickets in hand cricket
# Markdown. It must fit a phone's screen with two buttons under it. A line can't begin with a star,
# so an empty {""} goes before one.
cricket-help =
    {""}**🏏 Hand cricket**
    It's a guessing game! One of you bats and the other bowls. For each ball, you both pick a number from 1 to 6 in secret.
    🏃 **Different numbers:** the batter scores their number as runs.
    💥 **The same number:** the batter loses their wicket (their life), and is out.
    Then you swap, and **the most runs wins.** A score of `14/1` means 14 runs and 1 wicket lost.
    Up to 23 friends can play, in two teams.
    -# To type a move, use `/move` with the words on its button.

## The heading

# The tie-break. There can be several, so it has a number.
cricket-heading-super-over = Hand cricket · super over { $number }
cricket-wickets-each = { $wickets ->
    [one] { $wickets } wicket each
   *[other] { $wickets } wickets each
}
cricket-overs = { $overs ->
    [one] { $overs } over ({ $balls } balls)
   *[other] { $overs } overs ({ $balls } balls)
}
cricket-everybody-plays = everybody plays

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

cricket-legend = `6(2)` means 6 runs from 2 balls. `1-9` means 1 wicket taken, for 9 runs given away. `*` is batting, `>` is bowling, and `+` bats for both teams.
# $players is a list of `score-of`.
cricket-runs-scored = Runs scored: { $players }.
cricket-wickets-taken = Wickets taken: { $players }.
# $side is a name or cricket-team. The other three are the amounts above, as in "14 runs".
cricket-score = { $side }: { $runs } from { $balls }, with { $wickets } lost.
# Heads the scores of the tie-break.
cricket-super-over = Super over { $number }:
# $balls is a list of each ball's runs, with cricket-over-wicket for a wicket.
cricket-over = The last few balls: { $balls }.
cricket-over-wicket = a wicket
# $one and $other are names, and $first and $second their numbers.
cricket-shown = { $one } picked { $first }, and { $other } picked { $second }.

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
cricket-meaning-show = Pick { $number }

## The toss. $sum reads like "5 + 3 = 8".

cricket-to-call = { $who ->
    [you] First, a toss to see who bats. Do you call odd or even?
   *[other] First, a toss to see who bats. { $name }, do you call odd or even?
}
cricket-called = { $who ->
    [you] { $parity ->
        [odd] You called odd.
       *[even] You called even.
    }
   *[other] { $parity ->
        [odd] { $name } called odd.
       *[even] { $name } called even.
    }
}
# $one has called $parity.
cricket-tossing = { $parity ->
    [odd] { $one } and { $other }, pick a number each. If the total is odd, { $one } wins the toss.
   *[even] { $one } and { $other }, pick a number each. If the total is even, { $one } wins the toss.
}
cricket-tossing-alone = { $parity ->
    [odd] Pick a number. If the total is odd, you win the toss.
   *[even] Pick a number. If the total is even, you win the toss.
}
cricket-toss-total = { $parity ->
    [odd] { $sum }, which is odd.
   *[even] { $sum }, which is even.
}
# $total is cricket-toss-total.
cricket-toss-won = { $who ->
    [you] { $total } You win the toss!
   *[other] { $total } { $name } wins the toss!
}
cricket-to-choose = { $who ->
    [you] Do you want to bat first (score runs) or bowl first (get them out)?
   *[other] { $name }, do you want to bat first (score runs) or bowl first (get them out)?
}

## A ball, as a playground commentator would tell it. Be free with the picture, and keep it short.

cricket-ball-wicket = Same number! { $batter } loses a wicket to { $bowler }, but bats on.
cricket-ball-bowled = OUT! { $bowler } guessed { $batter }'s number.
cricket-ball-caught = OUT! Same number, so { $bowler } gets { $batter } out.
cricket-ball-fence = SIX! { $batter } hits it over the school fence.
cricket-ball-roof = SIX! { $batter } puts it on the roof.
cricket-ball-drive = FOUR! { $batter } smacks it past { $bowler }.
cricket-ball-gap = FOUR! Great shot, { $batter }!
cricket-ball-single = { $batter } scores 1 run.
# In these two, $runs is 2 or more.
cricket-ball-worked = { $runs ->
    [one] { $batter } scores { $runs } run.
   *[other] { $batter } scores { $runs } runs.
}
cricket-ball-run = { $runs ->
    [one] { $batter } dashes for { $runs } run.
   *[other] { $batter } dashes for { $runs } runs.
}
cricket-ball-zero = { $batter } picked 0, and steals { $bowler }'s { $runs }!
# The batter has had their share of the balls, and is not out.
cricket-retires = { $batter } has had their share, and may bat again at the end.

## How the match stands. $side is a player's name, or cricket-team.

cricket-team = Team { $captain }
# Before the first ball. $wickets is cricket-wickets. Keep each to four lines of a phone.
cricket-how-to-score = The batter scores the number they pick, unless the bowler picks it too: that costs a wicket (a life). After { $wickets } you swap, and most runs wins.
cricket-how-to-score-zero = The batter scores their number, or with a 0 the bowler's. If both pick the same, that costs a wicket (a life). After { $wickets } you swap.
# After the first ball. The two numbers are those beside the batter's name.
cricket-score-explained = The score `{ $runs }/{ $wickets }` is runs scored, then wickets lost.
# $left is cricket-wickets or cricket-wickets-and-balls.
cricket-setting = { $runs ->
    [one] { $runs } run so far, with { $left } left.
   *[other] { $runs } runs so far, with { $left } left.
}
# The target is the total that wins.
cricket-innings-over = { $who ->
    [you] Now swap! You need { $runs } to win.
   *[other] Now swap! { $side } needs { $runs } to win.
}
# $target is the total that wins.
cricket-chasing = { $runs ->
    [one] Target { $target }: { $runs } more run to win, with { $left } left.
   *[other] Target { $target }: { $runs } more runs to win, with { $left } left.
}
# Once the match is over.
cricket-chased = { $who ->
    [you] You needed { $target }, and scored { $runs }.
   *[other] { $side } needed { $target }, and scored { $runs }.
}
cricket-scores-level = It's a tie! A super over will settle it: six more balls each, and two wickets for each batter.
# Both choose a number at the same time, in secret.
cricket-facing = { $batter } bats and { $bowler } bowls. Both pick a number.
cricket-facing-alone = { $role ->
    [bat] You're batting. Pick a number.
   *[bowl] You're bowling. Try to guess their number.
}
cricket-one-has-picked = { $name } has picked. { $waiting }, pick a number!
# $runs is cricket-runs, the lead of the side that batted first.
cricket-wins-by-runs = { $who ->
    [you] 🏆 You win by { $runs }!
    [computer] The computer wins by { $runs }. Good game!
   *[other] 🏆 { $side } wins by { $runs }!
}
# The side that batted second has reached its target. $wickets is cricket-wickets.
cricket-wins-by-wickets = { $who ->
    [you] 🏆 You win with { $wickets } to spare!
    [computer] The computer wins with { $wickets } to spare. Good game!
   *[other] 🏆 { $side } wins with { $wickets } to spare!
}
cricket-wins-by-forfeit = 🏆 { $side } wins, because the other side has left.

## Refused moves and options. What stands in backticks is typed, and stays as it is.

cricket-unreadable = I can't read { $typed } as a move. Type what one of the buttons says, such as a number.
cricket-no-such-pick = Pick a number from 1 to 6, not { $number }.
cricket-pick-is-final = You've already picked, and you can't change it. Now wait for the other side.
cricket-not-your-turn = It's not your turn yet. The board shows who's playing.
cricket-call-first = The toss comes first. Call odd or even.
cricket-choose-first = You won the toss! Choose to bat or bowl.
cricket-pick-now = It's time to pick a number.

## The house rule for numbers

cricket-option-numbers = Which numbers you can pick (default 1 to 6). A batter's 0 scores the bowler's number
# These three are choices in a menu, and stand in a heading.
cricket-numbers-to-six = numbers 1 to 6
cricket-numbers-to-ten = numbers 1 to 10
cricket-numbers-from-zero = numbers 0 to 6
cricket-pick-from = In this match, pick a number from { $least } to { $most }.

## The end of a match of teams. $runs is cricket-runs, and $wickets is cricket-wickets.

cricket-best-batter = 🏏 Best batter: { $name }, with { $runs }.
cricket-best-bowler = 🎯 Best bowler: { $name }, with { $wickets }.

## The review. $times is 3 or more, and $picks at least as many.

cricket-review-title = Review · were you easy to guess?
cricket-review-favourite = 🔎 { $name } picked { $number } for { $times } of their { $picks } balls. A favourite is easy to guess!
cricket-review-after = 🔎 After a { $highest }, { $name } picked { $number } next { $times } times out of { $picks }.
cricket-review-no-habit = { $picks ->
    [one] I spotted no habit in { $name }'s { $picks } pick.
   *[other] I spotted no habit in { $name }'s { $picks } picks.
}
cricket-review-no-habits = I spotted no habits in anybody's picks.

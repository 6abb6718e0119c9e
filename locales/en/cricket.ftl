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

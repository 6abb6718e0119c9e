chopsticks-title = Chopsticks
chopsticks-pitch = Play Chopsticks: knock out their hands before they get yours
chopsticks-option-rules = Above five a hand rolls over (default), or is cut off
chopsticks-rollover = rollover
chopsticks-cutoff = cutoff
chopsticks-help =
    ## ✋ Chopsticks
    You have two hands, each holding up one finger to begin with. **Knock out both of your opponent's hands to win.** On your turn, do one of two things.

    {""}**Attack.** Tap one of their hands with one of yours. Theirs gains as many fingers as yours holds up, and yours stays as it is.
    ```
    your 2 hits their 1 -> 3
    your 2 hits their 3 -> dead
    ```
    A hand that reaches exactly five is dead: it can't hit or be hit. Above five it rolls over, so 4 and 3 make 2. With `rules: cutoff`, five or more is dead.

    {""}**Split.** Move fingers between your own hands, up to four on each: 1 3 can become 2 2, and 0 4 can become 1 3, which brings a dead hand back. Only swapping left and right is no move.

    If the same hands come up three times with the same player to move, it is a draw. With three or four players, the last one in wins.

    {""}**Typing, with `/move`**
    `A L R` my left attacks their right
    `A L R 3` the same, against player 3
    `S 1 1` split, ending with 1 and 1

    Start with `/chopsticks`. To practise, pick me as the `opponent` and ask for a `/hint`.

## The board

chopsticks-heading = { $rules ->
    [cutoff] Chopsticks · cutoff
   *[rollover] Chopsticks · rollover
}
chopsticks-mark-number = no. { $number }
chopsticks-mark-out = out
chopsticks-mark-go = << go
chopsticks-to-move = { $name } to move.
chopsticks-wins = 🏆 { $name } wins!
chopsticks-drawn = 🤝 { $names } draw: the same hands stood three times.
chopsticks-stood-twice = These hands have stood twice: once more is a draw.
# $with is the hand that struck, $on the hand that was struck, and $result one of the three below.
chopsticks-hit = { $with ->
    [left] { $on ->
        [left] { $name }'s left hit { $target }'s left: { $result }.
       *[right] { $name }'s left hit { $target }'s right: { $result }.
    }
   *[right] { $on ->
        [left] { $name }'s right hit { $target }'s left: { $result }.
       *[right] { $name }'s right hit { $target }'s right: { $result }.
    }
}
# What became of the hand that was struck. $from and $to are its fingers before and after.
chopsticks-result-grows = { $from } becomes { $to }
chopsticks-result-rolls = { $from } rolls over to { $to }
chopsticks-result-dead = it is dead
# $left and $right are the fingers on each hand.
chopsticks-split = { $name } split into { $left } and { $right }.

## Buttons

chopsticks-button-hit = { $with ->
    [left] { $on ->
        [left] My left hits their left
       *[right] My left hits their right
    }
   *[right] { $on ->
        [left] My right hits their left
       *[right] My right hits their right
    }
}
chopsticks-button-hit-player = { $with ->
    [left] { $on ->
        [left] L hits { $name }'s L
       *[right] L hits { $name }'s R
    }
   *[right] { $on ->
        [left] R hits { $name }'s L
       *[right] R hits { $name }'s R
    }
}
chopsticks-button-split = Split { $hands }

## Refused moves. $hands, $from and $into are two counts, as in "1 3". $typed is a move as it is typed.

chopsticks-unreadable = I can't read { $typed } as a move. `A L R` strikes their right hand with your left, and `S 1 1` splits your fingers into 1 and 1.
chopsticks-no-such-count = The count on a hand is 0 to 4, not { $count }.
chopsticks-no-such-player = A player's number is 1 to 4, not { $player }.
chopsticks-you-are-out = You are out of this game.
chopsticks-not-your-turn = It is not your turn. The board shows whose move it is.
# $choices are players' numbers, as in "2 or 3".
chopsticks-name-a-target = Say whom to attack: put { $choices } after `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] Player { $player } is you. Attack player { $choices }.
    [out] Player { $player } is out. Attack player { $choices }.
   *[absent] Player { $player } is not at this table. Attack player { $choices }.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Your left hand is dead. Strike with your right.
   *[right] Your right hand is dead. Strike with your left.
}
chopsticks-their-hand-is-dead = { $side ->
    [left] Their left hand is dead. Strike their right.
   *[right] Their right hand is dead. Strike their left.
}
chopsticks-split-giver = { $side ->
    [left] From { $from } to { $into } it is your left hand that gives. Try { $typed }.
   *[right] From { $from } to { $into } it is your right hand that gives. Try { $typed }.
}
chopsticks-split-total = A split keeps your total of { $total }, and { $hands } makes { $sum }.
chopsticks-split-same = You already have { $hands }.
chopsticks-split-swap = Only swapping left and right is no move.
# $why is one of the three sentences above, and $splits a list of moves to type.
chopsticks-split-try = { $why } Try { $splits }.
chopsticks-split-none = { $why } There is no split from { $hands }, so attack.

## Hints

# $meaning says what the move does, and $why is one of the three sentences below.
chopsticks-hint = Play `{ $typed }` ({ $meaning }). { $why }
chopsticks-hint-win = { $moves ->
    [1] It wins at once.
    [one] It wins against any defence, in at most { $moves } move of yours.
   *[other] It wins against any defence, in at most { $moves } moves of yours.
}
chopsticks-hint-draw = With best play on both sides the game is a draw.
chopsticks-hint-loss = { $moves ->
    [one] Against best play you lose, but this holds out longest: { $moves } move of theirs.
   *[other] Against best play you lose, but this holds out longest: { $moves } moves of theirs.
}

## The review

chopsticks-review-title = Review · each move, then the hands after it
chopsticks-review-slip = { $lost ->
    [win] threw away a win
   *[draw] threw away a draw
}
chopsticks-review-better = better: { $typed }
chopsticks-review-empty = No move was played.
chopsticks-review-unjudged = Moves are judged in two-player games only.
chopsticks-review-slips = { $slips ->
    [0] Nobody threw away a win or a draw.
    [one] { $slips } move threw away a win or a draw.
   *[other] { $slips } moves threw away a win or a draw.
}

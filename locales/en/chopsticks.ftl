# Chopsticks, the finger game. What stands in backticks is typed, and stays as it is.
# A hand with no fingers is "dead", an attack is a "hit", and "rollover" and "cutoff" are the two
# sets of rules.

chopsticks-title = Chopsticks
# These two have 100 characters at most.
chopsticks-pitch = Knock out their two hands before they get yours
chopsticks-option-rules = Above five a hand rolls over (default), or is cut off
chopsticks-rollover = rollover
chopsticks-cutoff = cutoff
# Markdown. It must fit a phone's screen with two buttons under it. A line can't begin with a star,
# so an empty {""} goes before one.
chopsticks-help =
    {""}**✋ Chopsticks**
    Everybody starts with one finger up on each hand. **Knock out both of their hands to win.** On your turn, do one of these:
    👉 **Hit** one of their hands with one of yours, and it gains your fingers. At five it is dead 💀. Above five it rolls over: 4 and 3 make 2. With `cutoff`, above five is dead too.
    🤲 **Split** your own fingers anew: 1 3 can become 2 2. That can bring a dead hand back.
    The same hands a third time is a draw.
    -# To type a move, use `/move`: `A L R` hits their right with your left, and `S 2 2` splits.

## The board

chopsticks-heading = { $rules ->
    [cutoff] Chopsticks · cutoff
   *[rollover] Chopsticks · rollover
}
chopsticks-to-move = { $name } to move.
chopsticks-wins = 🏆 { $name } wins!
chopsticks-drawn = 🤝 { $names } draw: the same hands stood three times.
chopsticks-draw-agreed = 🤝 { $names } agree to a draw.
# With three or four players, a button reads like this in every language. Two lines on a phone.
chopsticks-buttons-explained = A button such as `3R→2` hits player 3's right hand, and makes it 2.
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
chopsticks-result-dead = it dies
# $left and $right are the fingers on each hand.
chopsticks-split = { $name } split into { $left } and { $right }.

## The hands in words, for screen readers. $left and $right are counts of fingers.

# Takes the place of $name below, where there are more than two players.
chopsticks-numbered = Player { $number } ({ $name })
chopsticks-holds = { $name } has { $left } on the left hand and { $right } on the right.
chopsticks-is-out = { $name } is out, with { $left } on the left hand and { $right } on the right.

## Buttons. Two share a row on a phone, so each has 16 characters at most, numbers included.

# The opponent's hand goes from $from fingers to $to, which is 💀 if it dies. "Left: 1→2" will do.
chopsticks-button-hit = { $on ->
    [left] Hit left: { $from }→{ $to }
   *[right] Hit right: { $from }→{ $to }
}
# $hands is two counts, as in "1 3".
chopsticks-button-split = Split { $hands }

## An attack in full, in a hint, a review or a screen reader's button. With $result, which is one
## of chopsticks-result-*, and without $name, it has 45 characters at most.

chopsticks-meaning-hit = { $on ->
    [left] Hit their left: { $result }
   *[right] Hit their right: { $result }
}
chopsticks-meaning-hit-player = { $on ->
    [left] Hit { $name }'s left: { $result }
   *[right] Hit { $name }'s right: { $result }
}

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

# $meaning is chopsticks-meaning-hit or chopsticks-button-split, and $why one of the three below.
chopsticks-hint = { $meaning } (`{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] That wins at once.
    [one] That wins against any defence, in at most { $moves } move of yours.
   *[other] That wins against any defence, in at most { $moves } moves of yours.
}
chopsticks-hint-draw = With best play on both sides the game is a draw.
chopsticks-hint-loss = { $moves ->
    [one] Against best play you lose, but this holds out longest: { $moves } move of theirs.
   *[other] Against best play you lose, but this holds out longest: { $moves } moves of theirs.
}

## The review

chopsticks-review-title = Review · the moments that decided it
# Heads a moment. $players is a list of chopsticks-review-held, with the hands before the move.
chopsticks-review-move = 🔎 Move { $number }: { $players }.
# $hands is two counts, as in "1 3".
chopsticks-review-held = { $name } had { $hands }
# Follows the move. $better is chopsticks-meaning-hit or chopsticks-button-split.
chopsticks-review-mistake = { $lost ->
    [win] That threw away a win. Better was “{ $better }”.
   *[draw] That threw away a draw. Better was “{ $better }”.
}
# By resigning, or by running out of time.
chopsticks-review-gave-up = { $name } left the game.
chopsticks-review-flawless = { $rules ->
    [cutoff] Nobody threw away a win or a draw. With best play, cutoff is won by whoever moves second.
   *[rollover] Nobody threw away a win or a draw.
}
chopsticks-review-flawless-end = { $moves ->
    [one] Nobody threw away a win or a draw in the last { $moves } move.
   *[other] Nobody threw away a win or a draw in the last { $moves } moves.
}
chopsticks-review-unjudged = Moves are judged in two-player games only.
chopsticks-review-empty = No move was played.

## House rules for splits, and the computer's top level

chopsticks-option-splits = A house rule for splits (default: any split)
# These five are choices in a menu.
chopsticks-splits-free = any split
chopsticks-splits-no-empty = a split can't empty a hand
chopsticks-splits-even = only even splits
chopsticks-splits-no-revive = a dead hand stays dead
chopsticks-splits-none = no splits
# The same, in a heading.
chopsticks-splits = { $splits ->
    [no-empty] no splitting to 0
    [even] even splits
    [no-revive] dead stays dead
   *[none] no splits
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] By the house rule `no-empty`, a split must leave fingers on both hands.
    [even] By the house rule `even`, a split must make both hands equal.
    [no-revive] By the house rule `no-revive`, you can't split while a hand is dead.
   *[none] By the house rule `none`, there are no splits in this game. Attack instead.
}
chopsticks-summit-draw = Nobody can beat perfect play here, so a draw is the summit.
chopsticks-summit-second = With perfect play, whoever moves second wins. A rematch swaps who starts.
# $moves counts both sides' moves.
chopsticks-review-you-were-flawless = { $moves ->
    [one] In { $moves } move, you never threw away a win or a draw.
   *[other] In the last { $moves } moves, you never threw away a win or a draw.
}

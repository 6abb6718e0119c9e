# Chopsticks, the finger game. What stands in backticks is typed, and stays as it is.
# A hand with no fingers is "knocked out", and a "hit" is a tap that adds fingers, never a blow.
# "Rollover" and "cutoff" are the two sets of rules. In a game against the computer, $who is `you` or
# `computer` for the player that a message is about. Between people it is `other`.

chopsticks-title = Chopsticks
# These two have 100 characters at most.
chopsticks-pitch = Knock out both of their hands before they get yours
chopsticks-option-rules = Past 5, does a hand roll over (default) or get knocked out (cutoff)?
chopsticks-rollover = rollover
chopsticks-cutoff = cutoff
# Markdown. It must fit a phone's screen with two buttons under it. A line can't begin with a star,
# so an empty {""} goes before one.
chopsticks-help =
    {""}**✋ Chopsticks**
    You start with one finger up on each hand. **Knock out both of their hands to win.** On your turn, hit or split.
    👉 **Hit** one of their hands to add your fingers to it. At exactly 5, that hand is knocked out 💀. Past 5 it rolls over: take away 5, so 7 becomes 2. (If you choose `rules: cutoff`, past 5 is a knockout too.)
    🤲 **Split** to move fingers between your own hands: 1 and 3 can become 2 and 2. That can even bring a hand back.
    If the same hands come up three times, it's a draw.
    -# To type a move, use `/move` with the words on its button.

## The board

chopsticks-to-move = { $who ->
    [you] Your move.
   *[other] { $name }'s move.
}
chopsticks-wins = { $who ->
    [you] 🏆 You win!
    [computer] The computer wins this one. Good game!
   *[other] 🏆 { $name } wins!
}
chopsticks-drawn = 🤝 It's a draw between { $names }: the same hands came up three times.
# Until both players have had a turn.
chopsticks-lesson = Hit a hand to add your fingers to it. At 5 it's knocked out. Knock out both to win! A split shares out your own fingers, and can bring a hand back.
# In the first few moves, when a button would take a hand past 5.
chopsticks-rollover-lesson = Only exactly 5 is a knockout. Past 5 a hand rolls over, so 6 becomes 1.
chopsticks-draw-agreed = 🤝 { $names } agree to a draw.
# The same with three or four players, whose buttons read like this in every language. Three lines on a phone.
chopsticks-buttons-explained = Tapping `1▸3R` hits player 3's right hand with your 1. Your fingers add to theirs, and 5 is a knockout.
chopsticks-stood-twice = These hands have come up twice. Once more, and it's a draw.
# $name's hand with $with fingers has tapped $target's hand with $on fingers. $result is one of the three below.
chopsticks-hit = { $who ->
    [you] Your { $with } hit the computer's { $on }, { $result }.
    [computer] The computer's { $with } hit your { $on }, { $result }.
   *[other] { $name }'s { $with } hit { $target }'s { $on }, { $result }.
}
chopsticks-knocked-out = { $who ->
    [you] You knocked out the computer's { $on }!
    [computer] The computer knocked out your { $on }.
   *[other] { $name } knocked out { $target }'s { $on }!
}
# What becomes of the hand that is hit. Each must also fit chopsticks-meaning-hit, which is in the present.
chopsticks-result-grows = making { $to }
chopsticks-result-rolls = making { $sum }, which rolls over to { $to }
chopsticks-result-dead = knocking it out
# $left and $right are the fingers on each hand.
chopsticks-split = { $who ->
    [you] You split your fingers into { $left } and { $right }.
    [computer] The computer split its fingers into { $left } and { $right }.
   *[other] { $name } split their fingers into { $left } and { $right }.
}

## The hands in words, for screen readers. $left and $right are counts of fingers.

# Takes the place of $name below, where there are more than two players.
chopsticks-numbered = Player { $number } ({ $name })
chopsticks-holds = { $who ->
    [you] You have { $left } on your left hand and { $right } on your right.
   *[other] { $name } has { $left } on the left hand and { $right } on the right.
}
chopsticks-is-out = { $name } is out, with { $left } on the left hand and { $right } on the right.

## Buttons. Two share a row on a phone, so each has 16 characters at most, numbers included.

# Your hand with $with fingers hits their hand with $on, which then has $to, or is 💀. Phones cut a
# label's end, so both numbers come early: keep them within the first nine characters, and keep the arrow.
chopsticks-button-hit = { $with } hits { $on } → { $to }
# Leaves your own hands with these fingers. The numbers come first.
chopsticks-button-split = { $left }+{ $right } split
# What a player can type in place of A, S, L and R, as in "hit left right". Each is a list with
# commas, the most natural word first. Include the verbs that the buttons use.
chopsticks-typed = { $letter ->
    [a] hit, hits
    [s] split
    [l] left
   *[r] right
}

## A hit in full, in a hint, a review or a screen reader's button. With $result, which is one
## of chopsticks-result-*, and without $name, it has 60 characters at most.

chopsticks-meaning-hit = { $with } hits their { $on }, { $result }
chopsticks-meaning-hit-player = { $with } hits { $name }'s { $on }, { $result }

## Refused moves. $hands, $from and $into are two counts, as in "1 3". $typed is a move as it is typed.

# The two examples may be in your own words from chopsticks-typed.
chopsticks-unreadable = I can't read { $typed } as a move. Try `hit left right` to hit their right hand with your left, or `split 1 1` to put 1 finger on each hand.
chopsticks-no-such-count = A hand can have 0 to 4 fingers, not { $count }.
chopsticks-no-such-player = A player's number is 1 to 4, not { $player }.
chopsticks-you-are-out = You're out of this game.
chopsticks-not-your-turn = It's not your turn yet. The board shows whose move it is.
# $choices are players' numbers, as in "2 or 3".
chopsticks-name-a-target = Which player do you want to hit? Put { $choices } after `{ $typed }`.
chopsticks-wrong-target = { $why ->
    [you] Player { $player } is you! Hit player { $choices }.
    [out] Player { $player } is out. Hit player { $choices }.
   *[absent] There's no player { $player } in this game. Hit player { $choices }.
}
chopsticks-your-hand-is-dead = { $side ->
    [left] Your left hand is knocked out. Hit with your right.
   *[right] Your right hand is knocked out. Hit with your left.
}
# "Their" is the opponent's.
chopsticks-their-hand-is-dead = { $side ->
    [left] Their left hand is already knocked out. Hit their right.
   *[right] Their right hand is already knocked out. Hit their left.
}
chopsticks-split-giver = { $side ->
    [left] To get from { $from } to { $into }, the fingers come from your left hand. Try { $typed }.
   *[right] To get from { $from } to { $into }, the fingers come from your right hand. Try { $typed }.
}
chopsticks-split-total = Your fingers have to add up to { $total }, but { $hands } makes { $sum }.
chopsticks-split-same = You already have { $hands }.
chopsticks-split-swap = Just swapping your left and right doesn't count as a move.
# $why is one of the three sentences above, and $splits a list of moves to type.
chopsticks-split-try = { $why } Try { $splits }.
chopsticks-split-none = { $why } You can't split from { $hands }, so hit instead.

## Hints

# $meaning is chopsticks-meaning-hit or chopsticks-button-split, and $why one of the three below.
chopsticks-hint = Try this: { $meaning } (to type it, `{ $typed }`). { $why }
chopsticks-hint-win = { $moves ->
    [1] That wins straight away!
    [one] Whatever they do, you can then win within { $moves } move.
   *[other] Whatever they do, you can then win within { $moves } moves.
}
chopsticks-hint-draw = That keeps you safe. If nobody slips up, it's a draw.
chopsticks-hint-loss = { $moves ->
    [one] They can force a win, but this makes them take { $moves } move.
   *[other] They can force a win, but this makes them take { $moves } moves.
}

## The review

chopsticks-review-title = Review · the moments that decided it
# Heads a moment. $players is a list of chopsticks-review-held, with the hands before the move.
chopsticks-review-move = 🔎 Move { $number }: { $players }.
# The fingers on each hand.
chopsticks-review-held = { $name } had ({ $left }, { $right })
# Follows the move. $better is chopsticks-meaning-hit or chopsticks-button-split.
chopsticks-review-mistake = { $lost ->
    [win] That let a win slip away. A better move was “{ $better }”.
   *[draw] That let the other player force a win. A better move was “{ $better }”.
}
# By resigning, or by running out of time.
chopsticks-review-gave-up = { $name } left the game.
chopsticks-review-flawless = { $rules ->
    [cutoff] Nobody made a mistake. With cutoff, whoever goes second can always win.
   *[rollover] Nobody made a mistake. Well played!
}
chopsticks-review-flawless-end = { $moves ->
    [one] Nobody made a mistake in the last { $moves } move.
   *[other] Nobody made a mistake in the last { $moves } moves.
}
# $moves counts both sides' moves.
chopsticks-review-you-were-flawless = { $moves ->
    [one] You made no mistake in { $moves } move.
   *[other] You made no mistakes in the last { $moves } moves. Well played!
}
chopsticks-review-unjudged = I can only spot mistakes in a game for two.
chopsticks-review-empty = Nobody made a move.

## House rules for splits, and the computer's top level

chopsticks-option-splits = A house rule for splits (default: any split)
# These five are choices in a menu.
chopsticks-splits-free = any split
chopsticks-splits-no-empty = a split can't empty a hand
chopsticks-splits-even = only even splits
chopsticks-splits-no-revive = a knocked-out hand stays out
chopsticks-splits-none = no splits
# The same, in a heading.
chopsticks-splits = { $splits ->
    [no-empty] no splitting to 0
    [even] even splits
    [no-revive] out stays out
   *[none] no splits
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] With the house rule `no-empty`, a split has to leave fingers on both hands.
    [even] With the house rule `even`, a split has to make both hands the same.
    [no-revive] With the house rule `no-revive`, you can't split while a hand is knocked out.
   *[none] With the house rule `none`, there are no splits in this game. Hit instead.
}
chopsticks-summit-draw = Nobody can beat the perfect computer here, so a draw is the best you can get.
chopsticks-summit-second = With perfect play, whoever goes second wins. A rematch swaps who starts.

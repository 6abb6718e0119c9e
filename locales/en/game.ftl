# What all games share.

verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } and { $last }
# A number with a fraction, such as 12.5.
decimal = { $whole }.{ $tenths }
list-or = { $rest } or { $last }
list-and-more = { $names } and { $more } more
bold = {"**"}{ $text }**
# A game's heading, and a house rule.
heading-with = { $heading } · { $rule }
game-over = This game is over.
option-not-a-number = `{ $option }` has to be a whole number.
# $option brings its own backticks.
option-out-of-range = { $option } can be { $least } to { $most }, not { $given }.
# $allowed is a list such as "`a`, `b` or `c`". $given is what the player typed, in backticks.
option-unknown-word = `{ $option }` can be { $allowed }, not { $given }.
move-too-long =
    That's too long. A move can have { $most ->
        [one] { $most } character
       *[other] { $most } characters
    } at most.

## Buttons. Up to three share a row on a phone, so keep each to about 10 characters.

control-accept = Accept
control-decline = Decline
control-join = Join
control-leave = Leave
control-start = Start
# Deals the players to the two teams at random.
control-shuffle = Shuffle teams
# This one and the next have room for 18 characters.
control-change-sides = Change sides
control-play-computer = Play the computer
# Pressed by a player who was away.
control-back = I'm back
control-rematch = Rematch
control-new-map = New map
# Looks back over a finished game.
control-review = Review
control-share = Share

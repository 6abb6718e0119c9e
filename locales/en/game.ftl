# What all games share.

verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
game-over = This game is over.
option-not-a-number = `{ $option }` is a whole number.

# A table: its challenge or lobby, what it adds to a game's board, and its refusals.

## Names of seats with nobody in them. Twelve characters at most.

name-computer = Computer
name-forgotten = Somebody

## Buttons. Two stand side by side on a phone, so keep each to about 16 letters.

button-more = More
button-route = Type a route
button-undo = Undo
button-try-again = Try again
button-harder = Harder map
button-hint = Hint
button-resign = Resign
# Describes the board with no drawing, for screen readers.
button-describe = In words
button-offer-draw = Offer a draw
button-accept-draw = Accept the draw
button-next-game = Next game
button-everybody-plays = Everybody plays
button-everybody-plays-on = Everybody plays ✓
# Takes an absent player out of the lobby. About 10 letters.
button-remove = Remove

## Parts of a board's title, after the game's name.

daily-title = Daily rabbit #{ $number }
title-computer = { $level ->
    [easy] easy computer
   *[normal] normal computer
    [perfect] perfect computer
}
title-hinted = hinted, no record
title-chosen-seed = chosen seed, no record
title-practice = practice, no record

## Deadlines. Each of the first six is $what in `deadline`, where $when reads like "in 4 minutes".

deadline-challenge = Runs out
deadline-lobby = Closes
deadline-idle = Ends if left idle
deadline-team = I pick for the slow
deadline-move = Time is up
deadline-offer = The offer ends
duration-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
duration-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
duration-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}

## A challenge

# Follows a mention of the challenged member and a comma.
challenge = { $name } challenges you! New to it? Try `/help`.
challenge-is-yours = Only the member you challenged can accept. Decline withdraws your challenge.
challenge-not-yours = This challenge is for somebody else.
challenge-unanswered = This game has not begun: the challenge is still waiting for an answer.

## A lobby

lobby-places = { $taken } of { $most } places taken.
lobby-common = Bats for both: { $name }
lobby-everybody-plays = Everybody plays: the turns are shared out.
lobby-looking = { $opener } is looking for players. Press Join!
lobby-ready = { $opener } presses Start, or any player once the lobby is a minute old.
lobby-not-in = You are not in this lobby. Press Join to play.
lobby-already-in = You are already in this lobby.
lobby-already-gone = They are no longer in this lobby.
lobby-full = This lobby is full: the game has { $most } places.
lobby-has-company = The computer plays one against one, and you have company.
lobby-opener-only = Only { $opener }, who opened the lobby, can do that.
lobby-openers-minute = { $opener } starts the game. Once the lobby is a minute old, you can too.
lobby-too-few = It takes { $least ->
    [2] two
   *[other] { $least }
} to play. Wait for somebody to join.
lobby-common-has-no-side = You are the common: you bat for both sides.
lobby-nobody-to-change-with = There is nobody to change with yet.
lobby-still-open = This game has not begun: the lobby is still open.

## News on a board

notice-resigned = { $name } resigned.
notice-timed-out = { $name } ran out of time.
notice-picked-for = Time ran out for { $names }.
notice-back = { $name } is back.
away = Away and played for: { $names }.
away-many = Away and played for: { $count ->
    [one] { $count } player
   *[other] { $count } players
}.
draw-offered = { $name } offers a draw.
rematch-wanted = { $name } wants a rematch.

## The score of several games. $wins is a list of `score-of`, and $score is `score` or `score-series`.

series-of = Best of { $games }.
series-ready = { $name } is ready for the next game.
series-won = 🏅 { $name } takes the series!
score-of = { $name } { $wins }
score = Score: { $wins }.
score-series = Best of { $games }: { $wins }.
score-after-a-win = { $score } { $name } won the last game.
score-after-a-draw = { $score } The last game was drawn.

## An end with no winner. $why is one of the `because-` messages.

no-game-declined = No game: the challenge was declined.
no-game-withdrawn = No game: it was withdrawn.
no-game-redealt = No game: a new map was dealt.
no-game = No game: { $why }.
no-result = No result: { $why }.
because-idle = time ran out
because-stopped = a moderator stopped it
because-stopped-by = { $name } stopped it
because-replaced = it stood idle, and a new game took its place
because-unreachable = its board could not be shown
because-unplayed = it ended before both sides had moved
because-too-long = it reached the most moves that a game can have

## Refusals

nothing-due = Nothing is due yet.
not-playing = You are not playing in this game. `/help` shows how to start your own.
already-begun = This game has already begun.
button-of-an-earlier-move = That button was for an earlier move. The board has moved on.
you-are-away = You are away, so I play for you. Press I'm back on the board.
already-away = You are already away. Press I'm back to play again.
already-out = You are already out of this game.
not-away = You are not away.
away-too-often = You have left this game too often, so I play for you until it ends.
draw-not-here = This game can't be drawn by agreement.
draw-already-offered = You have offered a draw. It stands until your opponent moves.
too-late-to-redeal = A new map can be dealt before the first move. `/resign` gives this one up.
nothing-to-undo = There is no move left to take back.
no-second-try = This game has no second try.
hint-not-on-the-daily = The daily map has no hints: everybody gets the same chance.
hint-not-against-people = There are no hints against a person. Try the computer to practise.
hint-not-in-this-game = This game has no hints.
daily-no-resigning = The daily map can't be given up. It waits for you until midnight UTC.
daily-played = You have played today's map. A new one comes at midnight UTC.
over-offers-another = This game is over. Its board offers another.
rematch-opponent-left = Your opponent has left.
rematch-already-asked = You have asked for another game. It starts when your opponent agrees.
review-erased = The moves of that game were erased when a player asked to be forgotten.
review-unfinished = Only a finished game can be reviewed, and never the daily map.
review-none = This game has no review.

## Against the computer. Two buttons stand side by side, so keep each to about 14 letters.

button-harder-computer = Harder
button-easier = Easier
# It has a row of its own.
button-challenge-a-friend = Challenge a friend
challenge-whom = Who do you want to play?
challenge-from-my-dm = Nobody else can see this DM. Challenge a friend in a server that you share, or in your DM with them.
# A game's heading, and a house rule.
heading-with = { $heading } · { $rule }

## Somebody who comes late to a match of teams. The first button is one of three in a row.

button-stand-in = Stand in
button-join-next = Join the next match
notice-stands-in = { $name } stands in for a player who is away.
latecomers-waiting = Waiting for the next match: { $count }.
latecomer-is-playing = You are in this match already, and will be in the next.
latecomer-nobody-away = Nobody is away just now. You can join the next match.

you-were-removed = You were removed from this one, so you can't join it again.
removal-is-anothers = Somebody else removed them, and only that person can let them back in.
let-back-in = Let { $name } back in
time-for-a-move = You get { $wait } for each move.

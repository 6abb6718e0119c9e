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
# Opens a private board with no drawing, for screen readers.
button-describe = Board in words
button-offer-draw = Offer a draw
button-accept-draw = Accept the draw
button-next-game = Next game
button-everybody-plays = Everybody plays
button-everybody-plays-on = Everybody plays ✓
# Takes somebody out of a lobby or a tournament.
button-remove = Remove a player

## Parts of a board's title, after the game's name.

daily-title = Daily puzzle #{ $number }
title-computer = { $level ->
    [easy] against the easy computer
   *[normal] against the computer
    [perfect] against the perfect computer
}
# A game that counts for no record: it had a hint, an undo, a second try or a chosen seed.
title-practice = practice
title-practice-computer = practice against the computer

## Deadlines, in small print under a board. $wait is one of the `duration-` messages.

# In these, $when is a time of day, such as 20:15:30.
deadline-challenge = Answer by { $when }.
deadline-lobby = I'll wait { $wait } after each player joins.
deadline-idle = I'll wait { $wait } for your next move.
deadline-team = Pick by { $when }, or I'll pick for you.
# The time that the player has for this one move.
deadline-move = Move by { $when } ({ $wait } a move)
# $call is a whole sentence.
call-time-left = { $call } You have { $wait } left, until { $when }.
# Takes the place of any of those when the wait is long. $when reads like "in 23 hours".
deadline-far = Time runs out { $when }.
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
time-for-a-move = You get { $wait } for each move.

## A challenge

# Follows a mention of the challenged member and a comma.
challenge = { $name } challenges you!
challenge-is-yours = Only the person you challenged can accept. To take your challenge back, tap Decline.
challenge-not-yours = This challenge is for somebody else.
challenge-unanswered = This game hasn't started: the challenge is still waiting for an answer.

## A lobby

# A captain, and all the players of that team.
lobby-team = Team { $captain }: { $names }
lobby-count = { $taken } of { $most } players have joined.
lobby-players = Players ({ $taken } of { $most }): { $names }
lobby-common = The teams are uneven, so { $name } bats for both.
lobby-everybody-plays = Everybody plays is on: batters and bowlers change often, so you all get a turn.
lobby-looking = { $opener } is looking for players. Tap Join!
lobby-ready = { $opener } can tap Start now. After a minute, any player can.
lobby-not-in = You're not in this lobby. Tap Join to play.
lobby-already-in = You're already in this lobby.
lobby-already-gone = They're no longer in this lobby.
lobby-full = Sorry, this lobby is full. The game has room for { $most } players.
lobby-has-company = The computer only plays one against one, and somebody has joined you.
lobby-opener-only = Only { $opener }, who opened the lobby, can do that.
lobby-openers-minute = For the first minute only { $opener } can start the game. After that, you can too.
lobby-too-few = It takes { $least ->
    [2] two
   *[other] { $least }
} to play. Wait for somebody to join.
lobby-common-has-no-side = You bat for both teams, so you can't change sides.
lobby-nobody-to-change-with = There's nobody to swap with yet.
lobby-still-open = This game hasn't started: the lobby is still open.
you-were-removed = You were removed from this one, so you can't join it again.
you-were-in-this-one = You've been in this match already, so you can't come back as somebody else.
removal-is-anothers = Somebody else removed them, and only that person can let them back in.
let-back-in = Let { $name } back in

## News on a board

notice-resigned = { $name } resigned.
notice-timed-out = { $name } ran out of time.
notice-picked-for = Time ran out for { $names }, so I picked for them.
notice-back = { $name } is back.
away = { $count ->
    [one] { $names } is away, so I'm playing for them.
   *[other] { $names } are away, so I'm playing for them.
}
away-many = { $count ->
    [one] { $count } player is away, so I'm playing for them.
   *[other] { $count } players are away, so I'm playing for them.
}
draw-offered = { $name } offers a draw.
rematch-wanted = { $name } wants a rematch.
button-longer-match = Longer match
longer-match-wanted = { $name } wants a longer match, with three wickets each. Tap Longer match to play it!

## The score of several games. $wins is a list of `score-of`, and $score is `score` or `score-series`.

# A series of 3, 5 or 7 games, won by whoever wins more than half of them.
series-of = Best of { $games } games.
series-ready = { $name } is ready for the next game.
series-won = 🏅 { $name } wins the series!
score-of = { $name } { $wins }
score = Games won: { $wins }.
score-series = Best of { $games }: { $wins }.
score-after-a-win = { $score } { $name } won the last game.
score-after-a-draw = { $score } The last game was a draw.

## An end with no winner. $why is one of the `because-` messages.

no-game-declined = The challenge was declined. Maybe another time!
no-game-withdrawn = This game was called off.
no-game-redealt = This map was swapped for a new one.
no-game = This game never started, because { $why }.
no-result = This game doesn't count, because { $why }.
because-idle = time ran out
because-stopped = a moderator stopped it
because-stopped-by = { $name } stopped it
because-replaced = nobody was moving, and a new game took its place
because-unreachable = I couldn't show the board
because-unplayed = somebody left before both sides had made a move
because-too-long = the game went on for too many moves

## Refusals

nothing-due = Nothing is due yet.
not-playing =
    You're not playing in this game.
    Use `/help` to start your own.
already-begun = This game has already started.
button-of-an-earlier-move = That button was for an earlier move. Have a look at the board, and try again.
you-are-away = You're away, so I'm playing for you. Tap I'm back to take over.
you-are-stood-in-for = Somebody is standing in for you. Tap I'm back to take your place again.
too-many-taps = This game has had too many taps that weren't moves. From here on I can only take moves.
already-away = You're already away. Tap I'm back to play again.
already-out = You're already out of this game.
not-away = You're not away, so there's no need to tap that.
away-too-often = You've left this game too many times, so I'll play for you until it ends.
draw-not-here = You can't offer a draw in this game.
draw-already-offered = You've already offered a draw. Your offer stands until your opponent moves.
too-late-to-redeal = You can only get a new map before your first move. To give this one up, tap More, then Resign.
nothing-to-undo = There's no move left to take back.
no-second-try = You only get one try at this game.
daily-no-undo = The daily puzzle has no undo, so that everybody gets the same chance.
hint-not-on-the-daily = The daily puzzle has no hints, so that everybody gets the same chance.
hint-not-against-people = No hints against a real person! Play the computer if you'd like to practise.
hint-not-in-this-game = This game has no hints.
daily-no-resigning = There's no need to resign the daily puzzle. It'll wait for you until midnight UTC.
daily-played = You've already played today's puzzle. A new one comes at midnight UTC.
over-offers-another = This game is over. You can start another from its board.
rematch-opponent-left = Your opponent has left.
rematch-already-asked = You've already asked for another game. It starts when your opponent agrees.
review-erased = I deleted the moves of that game when a player asked me to forget them.
review-unfinished = I can only review a finished game, and not a race.
review-none = This game has no review.

## Against the computer. Two buttons stand side by side, so keep each to about 14 letters.

button-harder-computer = Harder level
button-easier = Easier level
# It has a row of its own.
button-challenge-a-friend = Challenge a friend
challenge-whom = Who do you want to play?
challenge-from-my-dm = It's just us in this DM. Challenge a friend in a server that you share, or in your DM with them.

## Somebody who comes late to a match of teams. The first button is one of three in a row.

button-stand-in = Stand in
button-join-next = Join the next match
notice-stands-in = { $name } stands in for a player who is away.
latecomers-waiting = { $count ->
    [one] { $count } player is waiting for the next match.
   *[other] { $count } players are waiting for the next match.
}
latecomer-is-playing = You're already in this match, and you'll be in the next one too.
latecomer-nobody-away = Nobody is away right now. You can join the next match.

## Why something was refused in a tournament.

tournament-not-for-two = A tournament needs a game that two can play.
tournament-bad-best-of = A match is the best of 1, 3, 5 or 7 games.
tournament-already-joined = You have already joined this tournament.
tournament-is-full = This tournament is full. The most that can play is { $most }.
tournament-too-few = Too few have joined. A tournament starts with { $fewest } or more.
tournament-you-are-not-in = You are not in this tournament, or you are already out of it.
tournament-they-are-not-in = That member is not in this tournament, or is already out of it.
tournament-has-started = This tournament has already started.
tournament-is-over = This tournament is over. `/tournament` opens another.
tournament-channel-has-one = This channel already has a tournament. Wait for it to end, or use another channel.
tournament-too-many-organised = You have as many unfinished tournaments as one member may: { $most }. Finish or cancel one first.
tournament-not-in-charge = Only the organiser, or a moderator with Manage Messages, can do that.
tournament-needs-threads = A tournament needs a thread for each match. { $why }
option-of-another-game = `{ $option }` is not an option of { $game }.

## The sign-up and the bracket, in Discord's Markdown.

tournament-entrants = { $count ->
    [0] Nobody has joined yet.
   *[other] Entrants ({ $count } of { $most }): { $names }
}
tournament-sign-up = Press Join to play. { $organiser } presses Start once there are { $least } or more.
tournament-tie-break = A draw is replayed. After { $draws } draws a match goes to whoever leads it, or else to the higher seed.
tournament-player = { $name } ({ $seed })
# The winner of a match that is still to be decided.
tournament-player-unknown = …
tournament-match = ▫️ { $first } v { $second }
# The word in brackets is a link to the match's thread. Keep it short.
tournament-match-live = ▶️ { $first } v { $second } · [live]({ $link })
# $line is the message above, and the two numbers are the games that each has won.
tournament-match-score = { $line } { $first }–{ $second }
tournament-match-won = ✅ **{ $winner }** { $score } { $loser }
tournament-match-walkover = ✅ **{ $winner }** v { $loser }, walkover
tournament-match-tie-break = ✅ **{ $winner }** v { $loser }, on the tie-break
tournament-champion = 🏆 **{ $name }** wins the { $game } tournament!
tournament-cancelled = The tournament was cancelled.
tournament-cancelled-by = { $name } cancelled the tournament.
tournament-sign-up-ran-out = The tournament was not started within a day, so it is cancelled.
tournament-no-threads = The tournament is cancelled, because I could not open or use the threads for its matches. I need Create Public Threads and Send Messages in Threads.
tournament-too-many-threads = The tournament is cancelled, because this server had as many active threads as Discord allows for a whole hour. Close some, and try again.
# $why is a whole sentence.
tournament-held-up = ⚠️ Some matches have to wait. { $why } I'll keep trying, and no clock runs for them.
# $why is one of the `cause-` messages.
tournament-bracket-behind = ⚠️ I can't update the bracket: { $why }.
# The names of a match's thread.
thread-match-of = Match { $number }: { $first } v { $second }
thread-match = Match { $number }

## Its private menu

tournament-your-match = Your match: { $line }
tournament-remove-a-player = Remove a player
tournament-leave-are-you-sure = If you leave the tournament, you lose your match. Leave it?
tournament-cancel-are-you-sure = This stops every match, and there will be no champion. Cancel the tournament?
button-bracket = Bracket
button-withdraw = Leave the tournament
button-cancel-tournament = Cancel the tournament

tournament-title = Tournament · { $game }
tournament-title-series = Tournament · { $game } · best of { $games }
tournament-how-it-works = A knockout: win your match to reach the next round.
tournament-invited = Invited: { $names }
# $after is how many rounds come after this one.
tournament-round = __{ $after ->
    [0] Final
    [1] Semi-finals
    [2] Quarter-finals
   *[other] Round { $round }
}__
tournament-player-left = (player left)
tournament-match-decided = ✅ **{ $winner }** v { $loser }
tournament-more-matches = Tap More for { $count ->
    [one] { $count } more match
   *[other] { $count } more matches
}.
tournament-no-title = The tournament is over. No game was played, so nobody gets the title.
tournament-well-played = Well played, { $names }!
tournament-board = { $after ->
    [0] The final! The winner is the champion.
    [1] Semi-final: the winner plays in the final.
    [2] Quarter-final: the winner plays in a semi-final.
   *[other] Round { $round }: the winner plays in the next round.
} [Bracket]({ $link })
tournament-board-over = [See the bracket]({ $link })
tournament-replay = A knockout needs a winner, so a drawn game is played again, up to { $draws } draws.
tournament-goes-on = { $after ->
    [0] { $name } wins the final!
    [1] { $name } goes through to the final.
    [2] { $name } goes through to the semi-finals.
    [3] { $name } goes through to the quarter-finals.
   *[other] { $name } goes through to round { $round }.
}
tournament-after-a-walkover = { $name } didn't play this one out. { $next }
tournament-after-a-tie-break = That makes { $draws } draws, so the tie-break decides. { $next }
tournament-you-have-not-joined = You haven't joined your own tournament. Do you want to play too?
tournament-again-not-yours = Only somebody who took part can run it again. `/tournament` opens a new one.
tournament-removed = Removed: { $names }. To let somebody back in, choose them again below.
knockout-has-no-minutes = A knockout lasts until its final. To choose `minutes`, set `format` to arena.
button-run-it-again = Run it again
button-join-and-start = Join and start
button-start-without-me = Start without me
button-pause = Pause
button-standings = Standings
thread-table = Arena table { $number }
arena-title = Arena · { $game }
arena-how-it-works = Play game after game for { $minutes } minutes. Nobody is knocked out, and you can join at any time. The most points wins.
arena-scoring = A win is 2 points and a draw is 1. If points are level, more wins come first, then whoever got there first.
arena-ends = Join at any time! It ends { $when }.
arena-last-games = Time is up! The last games have { $wait } to finish.
arena-place = { $place } { $name } · { $points ->
    [one] { $points } point
   *[other] { $points } points
}
arena-place-playing = { $line } · [playing]({ $link })
arena-place-paused = { $line } · paused
arena-more-players = Tap More for { $count ->
    [one] { $count } more player
   *[other] { $count } more players
}.
arena-your-place = You are number { $place } of { $count }, with { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
arena-your-game = [Go to your game]({ $link })
arena-you-are-paused = You are paused, so you get no new games. Tap I'm back to play on.
arena-you-are-waiting = Your next game starts as soon as an opponent is free.
arena-champion = 🏆 **{ $name }** wins the { $game } arena!
arena-board = Arena game: 2 points for a win, 1 for a draw. [Standings]({ $link })
arena-board-over = While the arena lasts, your next game starts by itself. [Standings]({ $link })
arena-won = { $name } gets { $points } points.
arena-drawn = You each get { $points } point.
arena-no-points = Nobody gets points for this game.
arena-no-show = { $name } didn't play, so nobody gets points. { $name } is paused until they tap I'm back.
arena-play-it-out = You two have already ended a game early, so this one only scores if you play it to the end.
arena-not-played-out = No points this time: you two have already ended a game early.
arena-time-is-up = This arena's time is up, so no new games can start.
arena-too-slow = Arena games have to be quick. Choose a `time` of 5 minutes or less.
arena-has-no-series = An arena is played one game at a time, so leave `best-of` out.

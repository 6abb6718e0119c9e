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

tournament-title = {"**"}Tournament · { $game }**
tournament-entrants = { $count ->
    [0] Nobody has joined yet.
   *[other] Entrants ({ $count } of { $most }): { $names }
}
tournament-sign-up = Press Join to play. { $organiser } presses Start once there are { $least } or more.
tournament-tie-break = A draw is replayed. After { $draws } draws a match goes to whoever leads it, or else to the higher seed.
tournament-round = __Round { $round }__
tournament-quarter-finals = __Quarter-finals__
tournament-semi-finals = __Semi-finals__
tournament-final = __Final__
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
tournament-more-matches = { $count ->
    [one] { $count } other match is on.
   *[other] { $count } other matches are on.
} More has the whole bracket.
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
# On the board of a match's last game.
tournament-won-by-walkover = ✅ { $name } wins the match by a walkover.
tournament-won-by-tie-break = ✅ { $name } wins the match on the tie-break.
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

# Results, `/stats`, `/leaderboard` and `/settings`.

## Small print under a finished board

result-ratings = Ratings: { $changes }
# A player whose rating comes from fewer than ten games, and may still swing.
rating-new = { $rating } (new)
result-over-daily-limit = Only your first { $games } games together each day change your ratings.
result-head-to-head = All wins against each other: { $first } { $won }, { $second } { $lost }{ $drawn ->
    [0] {""}
   *[other] , and { $drawn } drawn
}

## `/stats`. The phrases of one game are joined with dots, so keep each short.

stats-title = { $place ->
   *[server] { $name }'s stats in this server
    [dm] { $name }'s stats in DMs
}
# $game is its name in bold.
stats-game = { $against ->
   *[people] { $game } against people
    [computer] { $game } against the computer
}
stats-score = won { $won }, lost { $lost }, drew { $drawn }
# The wins in a row just now, and the most ever.
stats-streak = win streak { $now } (best { $best })
stats-rating = rating { $rating }
stats-level-beaten = { $level ->
    [easy] has beaten it on easy
   *[normal] has beaten it on normal
    [perfect] has beaten it on perfect
}
stats-level-held = { $level ->
    [easy] has drawn with it on easy
   *[normal] has drawn with it on normal
    [perfect] has drawn with it on perfect
}
# One of a game's own figures: $label is a `-figure-` message.
stats-figure = { $label } { $value }
stats-head-to-head = Against friends
# $score is stats-score.
stats-rival = { $name }: { $score }
stats-daily = 📅 Daily puzzle streak: { $days } (best { $best })
stats-trail = 🐾 Trail: { $won } of { $levels } levels solved, ⭐ { $stars }
# Tournaments won. $titles is a list of `score-of`: a game and a number.
stats-titles = 🏆 Titles: { $titles }
stats-none = No games yet. Finish one, and it'll show up here!
stats-only-your-own = In a DM I can only show your own stats. Ask in a server that you share.
# Shows a private record to the whole channel. About 14 letters.
button-post = Post here

## `/leaderboard`

table-ratings = { $game } ratings
table-daily-name = Daily puzzle
table-week = This week
table-last-week = Last week
# Among a member's titles, before the number of weeks that they have won.
table-week-title = Puzzle weeks
# $place reads like "1." and $figure is a rating, or a count of runs or wickets.
leaderboard-row = { $place } { $name } · { $figure } · { $games ->
    [one] { $games } game
   *[other] { $games } games
}
leaderboard-daily-row = { $place } { $name } · { $score }
leaderboard-week-legend = Par on the first try is 7 points, and each further try takes one off. Any other win is 1. Your five best days count, Monday to Sunday.
leaderboard-empty = Nobody yet. Be the first!
leaderboard-legend = Play at least once in 30 days to stay on the list.
leaderboard-season = This is how season { $season } ended.
leaderboard-in-a-dm = Leaderboards are for servers. Use `/stats` to see how you've done in DMs.
leaderboard-unknown = I don't have a leaderboard called { $name }.
page-of = Page { $page } of { $pages }

## `/settings`. The path is through Discord's own menus, so name them as Discord does.

settings =
    ## Settings
    I work fine as I am, so change only what you like. A new time only applies to new games. You're in season { $season }.
    To keep me to some channels, choose them in Server Settings > Integrations > Recess.
settings-unranked = Hidden from the leaderboards: { $names }
settings-need-permission = You need the Manage Server permission to change my settings.
settings-time = Time for a move: { $wait }
settings-time-default = Time for a move: { $wait } (default)
settings-language = Language: { $language }
settings-language-default = Language: whoever starts the game
settings-daily-channel = Channel for the daily puzzle
settings-daily-failed = ⚠️ I can't post the daily puzzle in its channel. Give me View Channel and Send Messages there.
settings-daily-gone = ⚠️ The channel for the daily puzzle has been deleted. Choose another to get the posts back.
# $why is one of the `cause-` messages.
settings-daily-refused = ⚠️ I can't post the daily puzzle in its channel: { $why }.
settings-daily-paused = I've paused the daily posts, because nobody here has played for a week. They'll be back as soon as somebody does.
settings-rankings = Pick a member to hide them from this server's leaderboards, or to show them again. Their games still count for their opponents.
settings-house-rules =
    ## House rules
    New games here use these, unless whoever starts one chooses otherwise.
button-pins = Pins: { $state ->
   *[on] on
    [off] off
}
button-pings = Pings: { $state ->
   *[on] on
    [off] off
}
button-house-rules = House rules
button-new-season = New season
button-rankings = Hide a player
button-end-season = End the season
season-are-you-sure = Do you want to end season { $season }? I'll post its final leaderboards here, and everybody's rating will start again. This can't be undone.
season-already-ended = That season has already ended.
season-ended = 🏁 Season { $season } is over, and ratings start again! To look back, use `/leaderboard` with its `season` option.

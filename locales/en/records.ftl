# Results, `/stats`, `/leaderboard` and `/settings`.

## Small print under a finished board

result-ratings = Ratings: { $changes }
result-over-daily-limit = Only the first { $games } games a day between the same people are rated.
result-head-to-head = Head to head: { $first } { $won }–{ $lost } { $second }{ $drawn ->
    [0] {""}
   *[other] , { $drawn } drawn
}

## `/stats`. Its labels stand in columns if all are ASCII and short (about 11 letters), and
## otherwise in lines of prose.

stats-title = { $name } · { $place ->
   *[server] in this server
    [dm] in DMs
}
stats-people = people
stats-computer = computer
stats-played = played
# Won, lost and drawn.
stats-score = W-L-D
# Wins running now, and the most ever.
stats-streak = streak/best
stats-rating = rating
stats-head-to-head = HEAD TO HEAD
stats-daily = Daily map: streak { $days }, best streak { $best }
# Tournaments won. $titles is a list of `score-of`: a game and a number.
stats-titles = 🏆 Titles: { $titles }
stats-none = No game has counted yet.
stats-only-your-own = In a DM I show only your own record. Ask in a server that you share.
provisional = ? marks a provisional rating.
# Shows a private record to the whole channel. About 14 letters.
button-post = Post here

## `/leaderboard`

table-ratings = { $game } · ratings
table-daily = { $title } · moves
table-daily-name = Daily map
leaderboard-empty = Nobody yet.
leaderboard-legend = The last column is games played. Only players of the last 30 days are listed.
leaderboard-season = Season { $season }, as it ended.
leaderboard-in-a-dm = Leaderboards belong to servers. `/stats` shows your record in DMs.
leaderboard-unknown = I have no table { $name }.
page-of = Page { $page } of { $pages }

## `/settings`. The path is through Discord's own menus, so name them as Discord does.

settings =
    ## Settings
    Nothing here needs changing. A new time applies to new games. This is season { $season }.
    To confine Recess to some channels, open Server Settings > Integrations > Recess and choose them there.
settings-unranked = Off the rankings: { $names }
settings-need-permission = The settings take the Manage Server permission.
settings-time = Time for a move: { $wait }
settings-time-default = Time for a move: { $wait } (default)
settings-language = Language: { $language }
settings-language-default = Language: whoever begins a game
settings-daily-channel = Channel for the daily map
settings-daily-failed = ⚠️ I can't post the daily map in its channel. Give me View Channel and Send Messages there.
settings-daily-gone = ⚠️ The channel for the daily map has been deleted. Choose another to get the posts back.
# $why is one of the `cause-` messages.
settings-daily-refused = ⚠️ I can't post the daily map in its channel: { $why }.
settings-rankings = Pick a member to take them off this server's rankings, or to put them back. Their games still count for their opponents.
button-pins = Pins: { $state ->
   *[on] on
    [off] off
}
button-pings = Pings: { $state ->
   *[on] on
    [off] off
}
button-new-season = New season
button-rankings = Rankings
button-end-season = End the season
season-are-you-sure = This ends season { $season }: I post its final tables here, and everybody's rating starts afresh. It can't be undone.
season-already-ended = That season has already ended.
season-ended = 🏁 Season { $season } is over, and ratings start afresh. `/leaderboard` keeps its tables under `season`.

stats-trail = Trail: { $won } of { $levels } levels won, ⭐ { $stars }
settings-daily-paused = The daily posts are resting, because nobody here has played for a week. They come back with the next player.

# $level reads like "normal computer".
stats-level-beaten = { $game }: beat the { $level }
stats-level-held = { $game }: drew with the { $level }
button-house-rules = House rules
settings-house-rules =
    ## House rules
    New games here use these, unless whoever starts one chooses otherwise.

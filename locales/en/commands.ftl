# What Discord shows in its list of commands. Each has 100 characters at most.
# The names of commands and options stay in English.

command-daily = Play today's rabbit puzzle. It's the same for everybody, with six tries to match par
command-trail = Follow a trail of 64 rabbit puzzles, on a board that only you see
command-race = Race everybody here on one rabbit map: the fewest moves wins
command-games = List your games, and see which are waiting for you
command-move = Type a move in this channel's game
command-board = Repost the board at the end of the chat
command-resign = Give up a game, leave a lobby, or take back your challenge
command-stop = Stop this channel's game, so that it doesn't count (needs Manage Messages)
command-hint = Ask for the best move, when you play alone or against the computer
command-tournament = Host a knockout, or an arena where everybody keeps playing
command-stats = See how you or a friend have done in this server
command-leaderboard = See who's on top in this server
command-look = Choose letters, emoji or words for your own boards
command-settings = Set Recess up for this server
command-forget = Delete everything I know about you
command-help = Learn how to play

option-opponent = Who to challenge. Leave it out to let anybody join
option-opponent-or-computer = Who to challenge. Pick me to play the computer, or leave it out to let anybody join
option-level = Play the computer at this level (default normal)
option-best-of = Play a series of this many games
option-seed = Any number. The same number gives the same map again
option-move = Your move
option-member = Whose stats to show (default yours)
option-table = Which leaderboard to show (default the top of each)
option-season = The number of a past season
option-look = Letters, emoji, or words for a screen reader
option-help = The page to read
option-tournament-game = The game to play
option-format = A knockout (default), or an arena where everybody keeps playing
option-day = The day that it starts. Needs a time too
choice-day = { $day ->
    [today] Today
    [monday] Monday
    [tuesday] Tuesday
    [wednesday] Wednesday
    [thursday] Thursday
    [friday] Friday
    [saturday] Saturday
   *[sunday] Sunday
}
option-at = The time that it starts by itself, such as 20:00 or 8pm
option-zone = The time zone of that time. Type a city
option-weekly = Repeat it every week. Needs Manage Events or Manage Server
option-arena-minutes = How long an arena lasts (default 30)
option-time = Time for each move. With an hour or more, the game gets its own thread
option-trail-level = A level that you have reached, or the first of a chapter (default: the first you haven't won)
option-race-map = A garden with hedges and ice (default), an orchard, or an open yard
option-race-draw = Draw the map yourself
option-race-difficulty = Easy, normal (default) or hard
option-race-minutes = How long the race is open (default 5, and 1440 for a whole day)

choice-level = { $level ->
    [easy] easy
   *[normal] normal
    [perfect] perfect
}
choice-look = { $look ->
   *[letters] letters
    [emoji] emoji
    [words] words
}
choice-format = { $format ->
   *[knockout] knockout
    [arena] arena
}

# What Discord shows in its list of commands. Each has 100 characters at most.
# The names of commands and options stay in English.

command-daily = Today's rabbit map: the same for everybody, and one try
command-move = Type a move in this channel's game
command-board = Bring the board down to the end of the chat
command-resign = Give up, leave the lobby, or withdraw your challenge
command-stop = End this channel's game with no result (needs Manage Messages)
command-hint = The best move and why, alone or against the computer
command-tournament = Open a knockout tournament for 3 to 64 players
command-stats = A member's record in this server
command-leaderboard = This server's ratings, tables and today's daily map
command-look = Choose how your own boards are drawn
command-settings = Set Recess up for this server
command-forget = Erase everything that I have stored about you
command-help = How to play

option-opponent = Whom to challenge, or nobody to open a lobby
option-opponent-or-computer = Whom to challenge. Pick me to play the computer, or nobody to open a lobby
option-level = How well the computer plays (default normal)
option-best-of = Play a series of this many games
option-seed = The same seed and options deal the same map
option-move = Your move
option-member = Whose record (default yours)
option-table = Which table to show (default the top of each)
option-season = The number of a past season
option-look = Letters, emoji, or words for a screen reader
option-help = The page to read
option-tournament-game = The game to play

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

command-trail = Follow a trail of 48 rabbit puzzles, on a board that only you see
option-trail-level = A level that you have reached (default: the first you haven't won)
command-race = Race everybody here on one rabbit map: the fewest moves wins
option-race-map = A garden with hedges and ice (default), or an open yard
option-race-difficulty = Easy, normal (default) or hard
option-race-minutes = How long the race is open (default 5, and 1440 for a whole day)

command-games = List your games, and see which are waiting for you
option-time = Time for each move. With an hour or more, the game gets its own thread
option-format = A knockout (default), or an arena where everybody keeps playing
option-arena-minutes = How long an arena lasts (default 30)
choice-format = { $format ->
   *[knockout] knockout
    [arena] arena
}

# `/help`, in Discord's Markdown. Each page must fit a phone's screen, so keep it about this short.

help =
    ## Recess
    Hi! I run playground games, right here in the chat. Tap one to learn it and play.
help-game = { $emoji } { $command } { $pitch }
help-trail = 🐾 `/trail` Solve 64 rabbit puzzles, from first steps to tricky
help-race = 🏁 `/race` Race your friends on one rabbit map
help-daily = 📅 `/daily` Solve the same rabbit puzzle as everybody else today
# $contact is a link or an email address.
help-contact = Something wrong? Tell the person who runs me: { $contact }
help-commands =
    ## Commands
    You can play with buttons alone, but these help too.
    `/games` shows which games are waiting for you.
    `/move` lets you type a move.
    `/board` reposts the board at the end of the chat.
    `/hint` tells you the best move.
    `/resign` gives up your game.
    `/tournament` starts a game night.
    `/stats` and `/leaderboard` show how everybody's doing.
    `/look` switches to emoji, or to words for a screen reader.
    `/forget` deletes everything I know about you.
    `/help` teaches you the games.
    Moderators can use `/stop` to end a game, and `/settings` to set me up.
help-privacy =
    ## Privacy
    I can't read your messages. I only see the commands and buttons that you use, and I share nothing with anybody but Discord.
    I keep your id and name, your results, ratings, titles, streaks and stars, and your board style, until you ask me to forget you. I keep the moves of a game for 30 days.
    `/forget` deletes all of that, in every server. It can't remove messages that are already posted, or my host's backups.
    For anything else, ask the person who hosts me. My profile links to their full policy.

## Buttons. Two stand side by side on a phone, so keep each to about 14 letters.

button-commands = Commands
button-privacy = Privacy
button-back = Back
button-play = Play
button-trail = Start the trail
button-lobby = Play with friends
button-play-todays = Today's puzzle

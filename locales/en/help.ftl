# `/help`, in Discord's Markdown. Each page must fit a phone's screen, so keep it about this short.

help =
    ## Recess
    Playground games, right here in the chat. Tap one to learn it and play.
help-game = { $emoji } { $command } { $pitch }
help-trail = 🐾 `/trail` 48 rabbit puzzles, from first steps to tricky
help-race = 🏁 `/race` One rabbit map, and everybody races
help-daily = 📅 `/daily` One rabbit map a day, the same for everybody
# $contact is a link or an email address.
help-contact = Something wrong? Tell the person who runs me: { $contact }
help-commands =
    ## Commands
    A board's buttons do it all, but you can type too.
    `/move` plays a move.
    `/board` brings the board down to you.
    `/hint` gives the best move.
    `/resign` gives up, or leaves.
    `/games` lists your games.
    `/tournament` opens a knockout or an arena.
    `/stats` and `/leaderboard` show the records.
    `/look` draws your boards in emoji, or in words for a screen reader.
    `/forget` erases you.
    `/help` teaches the games.
    For moderators: `/stop` ends a game, and `/settings` sets Recess up.
help-privacy =
    ## Privacy
    I read no messages. I see only the commands and buttons that you use, and share nothing with anybody but Discord.
    I keep your id and name, your results, ratings, titles, streaks and stars, and your look, until you ask me to forget you. The moves of a game are kept for 30 days.
    `/forget` erases all of that, in every server. It can't reach messages already posted, or the backups of whoever hosts me.
    For anything else, ask my host. My profile links their full policy.

## Buttons. Two stand side by side on a phone, so keep each to about 14 letters.

button-commands = Commands
button-privacy = Privacy
button-back = Back
button-play = Play
button-trail = Start the trail
button-lobby = Open a lobby
button-play-todays = Play today's

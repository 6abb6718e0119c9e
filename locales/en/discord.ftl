# What the bot says around the games. "I" is the bot. A $link is the address of a message, a $thread
# shows as its name, and a $when reads like "in 4 minutes".

# This language's own name for itself.
language-name = English

## Buttons. Two stand side by side on a phone, so keep each to about 14 letters.

button-cancel = Cancel
button-rules = Rules
button-refresh = Refresh
button-stop = Stop the game
button-forget = Yes, forget me
button-previous = Previous
button-next = Next
# These two have a row of their own.
button-thread = Play in a thread
button-start-your-own = Start your own game

## Small print under a board

# $what is one of the `deadline-` messages, and $wait one of the `duration-` messages.
deadline = { $what } { $when } · limit { $wait }
unpinned-no-permission = Not pinned: I lack Pin Messages.
unpinned-full = Not pinned: the pins here are full.
unpinned-other = Not pinned: Discord won't pin here.
board-no-longer-kept = This game has ended, and I can't show it any more.

## Calls. Each follows the mentions of one or more members.

call-begun = The game has begun!
call-match = Your match is on!
call-rematch = A rematch! You are in it, unless you press Leave.
call-turn = It's your move!

## Starting a game

which-game = Which game shall I challenge { $name } to?
challenge-a-bot = Other bots can't play. Challenge me to play the computer.
challenge-yourself = You can't challenge yourself. Challenge me to play the computer.
challenge-in-my-dm = Nobody else can see this DM. Leave `opponent` out to play the computer.
challenge-a-stranger = { $name } is not in this server, so they could not answer.
challenge-out-of-sight = { $name } can't see this channel, so they could not answer. Try one that you share.
no-computer = The computer can't play this game. Challenge a member, or open a lobby in a server.
series-length = `best-of` is 3, 5 or 7.
series-needs-an-opponent = A series is between two. Name an `opponent`, or leave `best-of` out.
too-many-games = You have { $most } games open, which is the most. Finish one, or use `/resign` in it.
one-has-too-many-games = One of you has { $most } games open, which is the most. They can finish one, or use `/resign` in it.
just-declined = They have just declined. You can ask again in { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}, or they can challenge you.
answers-are-private-here = Discord shows my answers here to you alone, because you may not use external apps in this channel. So nobody could join you. You can play alone or against the computer.
lack-permission = I can't do that here: I lack the permission { $permissions }. A server admin can grant it.
# As Discord's own settings name them.
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-create-threads = Create Public Threads
needs-a-server = That works only in a server that has added me.

## A busy channel, and threads

busy = A game is already running here.
busy-game = A game is already running here. { $link }
busy-lobby = A lobby for that game is open here, and you can join it. { $link }
busy-yours = `/board` brings it down to you, and `/resign` leaves it.
busy-replaceable = If it stays idle, a new game can take its place { $when }.
no-threads-in-a-dm = A DM has no threads, so it holds one game at a time.
no-threads-in-a-thread = A thread can't hold another thread. Try its channel.
no-threads-in-voice = The chat of a voice channel has no threads. Try a text channel.
no-threads-as-a-guest = I can open threads only in a server that has added me.
# The name of a thread.
thread-with = { $game } with { $name }
thread-opened = Your game is in { $thread }.
thread-too-many = I can't open a thread: this server has as many active threads as Discord allows.
thread-wrong-channel = I can't open a thread: this kind of channel has no threads.
thread-automod = I can't open a thread: AutoMod blocked its name.
thread-limited = Discord limits how fast I can open threads. The next one has to wait up to { $wait }.
thread-not-now = Discord would not let me open a thread just now. Try again in a moment.
signpost-lobby = { $name } is looking for players in { $thread }: { $game }
signpost-challenge = A challenge between { $players } is waiting in { $thread }: { $game }

## Playing

no-game-here = No game is running here. `/help` starts one in two taps.
button-of-an-earlier-game = That button is from an earlier game. `/help` shows how to start one.
played = Played { $text }.
already-played = That has counted already.
done = Done.
nothing-changed = Nothing has changed.
your-pick = Your pick is `{ $pick }`.
resign-are-you-sure = Do you give this game up?
resigned = You have left the game.
stop-or-resign = You are playing in this game. Stop it as a moderator, with no result and your name on the board, or resign it as a player?
stop-needs-permission = Stopping other people's game takes the Manage Messages permission.
stopped = Stopped, with no result.
remove-whom = Who is to leave the lobby?
# The label of a text box, 45 characters at most, and an example of what goes in it.
route-label = Your moves, in order
route-example = d d sd p  (w up, a left, s down, d right, j jump, p pick or drop)
hint-no-record = A hinted game counts for no record.
still-thinking = I am still working on your last hint or review.
review-not-kept = The moves of that game are no longer kept.
review-too-long = That game is too long to review.
look-chosen = { $look ->
   *[letters] Your own boards are now drawn in letters.
    [emoji] Your own boards are now drawn in emoji, where they fit a phone.
    [words] Your own boards are now told in words. On a shared board, More has the words for it.
}

## The board. $why is one of the `cause-` messages.

board-is-coming = Here it comes.
board-is-not-yours = Only its players can move the board. { $link }
board-just-moved = The board has only just moved. { $link }
board-is-slow = That counts, but Discord is slow to show it. Here is a copy of the board.
board-is-held = That counts, but Discord is holding the board back, and will take it again { $when }. No clock runs until then. Here is a copy.
board-not-posted = I can't post the board: { $why }.
board-not-updated = That counts, but I can't update the board: { $why }.
cause-forbidden = I lack the permission View Channel or Send Messages (in a thread, Send Messages in Threads). A server admin can grant it
cause-no-access = Discord lets me do that here only just after a tap. Tap one of its buttons, or use `/board`
cause-locked = this thread is locked, so its game has ended
cause-automod = AutoMod blocked it
cause-other = Discord refused it

## The daily map

daily-one-try = One try, which `/daily` resumes. It ends { $when }
daily-standing = Rank { $rank } of { $winners } today · streak of { $days ->
    [one] { $days } day
   *[other] { $days } days
} · next map { $when }
daily-tried = You have had today's try. A new map comes at midnight UTC.
daily-is-over = That map's day is over. `/daily` has today's.
daily-shared =
    🐇 { $title }
    { $picture }
    { $stars } { $name } got home in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } (par { $par }), for a streak of { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
daily-shared-already = You have shared today's result here already, or in as many channels as you may.
daily-post-nobody = Nobody here got home yesterday.

## Being forgotten

forget-are-you-sure = This erases your results, ratings, titles, streaks, look and past games, in every server, and takes you out of the games and tournaments that you are in. It can't be undone.
forget-cancelled = Nothing was erased.
forget-done = Erased. Until midnight UTC a mark stays of today's daily map and of today's rated games, so that neither can be played afresh.
forget-nearly-done = You are gone from every record. A backup is reading the database just now, so one trace stays in its log. I will overwrite that as soon as the backup has finished.

## Faults

apology = Sorry, something went wrong on my side. Please try again.
store-failed = Sorry, I can't reach my saved games just now, so nothing has changed. Please try again in a moment.
answer-refused = Discord refused my answer ({ $why }).
unknown-button = I don't know that button. `/help` shows what I can do.
unknown-command = I have no command { $name }. `/help` lists mine.
too-fast = Too fast, so that one was not taken. Try again in { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}.

call-hurry = It's still your move, and your time is nearly up!
call-next-game = Your opponent is ready for another game!
signpost-next-game = Next game for { $players }: { $thread }
games-title = ## Your games
games-none = You have no games going on. `/help` starts one.
games-waiting-for-you = {"**"}Waiting for you**
games-waiting-for-others = {"**"}Waiting for others**
games-line = {"["}{ $title }]({ $link })
games-challenge-from = { $line }: { $name } challenged you
games-challenge-to = { $line }: you challenged { $name }
games-lobby = { $line }: not started yet
games-against = { $line } against { $name }
games-with-others = { $line } with { $count } others

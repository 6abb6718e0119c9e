# What the bot says around the games. "I" is the bot. A $link is the address of a message, a $thread
# shows as its name, and a $when reads like "in 4 minutes". Somebody who has not added the bot has no
# commands, and is shown no line that names one, so keep such a line apart wherever the English does.

# This language's own name for itself.
language-name = English

## Buttons. Two stand side by side on a phone, so keep each to about 14 letters.

button-cancel = Cancel
button-rules = Rules
button-forget = Yes, forget me
button-previous = Previous
button-next = Next
# These two have a row of their own.
button-thread = Play in a thread
button-start-your-own = Start your own game

## Small print under a board

unpinned-no-permission = I can't pin this board, because I don't have the Pin Messages permission.
unpinned-full = I can't pin this board, because the pins here are full.
unpinned-other = Discord won't let me pin this board here.
# Under the private board that `Board in words` opens.
words-board-follows = This board follows the game for about a quarter of an hour after your last tap on it.
board-no-longer-kept = This game has ended, and I can't show it any more.

## Calls. Each follows the mentions of one or more members.

call-begun = Your game has started!
call-match = Your match is starting!
call-rematch = Rematch time! You're in, unless you tap Leave.
call-turn = It's your move!
call-hurry = It's still your move, and your time is nearly up!
call-next-game = Your opponent is ready for another game!
call-challenged = You've been challenged!
call-draw-offered = Your opponent offers a draw.
call-ended = Your game is over. Come and see how it ended!

## Starting a game

which-game = Which game do you want to play with { $name }?
challenge-a-bot = Other bots can't play. Challenge me to play the computer.
challenge-yourself = You can't challenge yourself. Challenge me to play the computer.
challenge-in-my-dm = It's just us in this DM. Leave `opponent` out to play the computer.
challenge-a-stranger = { $name } isn't in this server, so they can't answer your challenge.
challenge-out-of-sight = { $name } can't see this channel. Challenge them in one that you share.
no-computer = The computer can't play this game. Challenge a friend, or open a lobby in a server.
series-length = `best-of` can be 3, 5 or 7.
series-needs-an-opponent = A series is for two players. Choose an `opponent`, or leave `best-of` out.
too-many-games =
    You already have { $most } games going. Finish one before you start another.
    `/games` lists them.
one-has-too-many-games = One of you already has { $most } games going, and has to finish one first.
just-declined = They just said no. You can ask again in { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}, or they can challenge you.
answers-are-private-here = Nobody could join you here: you can't use external apps in this channel, so only you see my messages. You can still play alone or against the computer.
lack-permission = I can't do that here without the { $permissions } permission. A server admin can give it to me.
# As Discord's own settings name them.
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-create-threads = Create Public Threads
needs-a-server = That only works in a server that has added me.

## A busy channel, and threads

busy = A game is already running here.
busy-game = A game is already running here. { $link }
busy-lobby = Somebody here is already looking for players. You can join them! { $link }
busy-yours = You're in it. `/board` reposts the board here, and `/resign` takes you out.
busy-replaceable = If nobody moves, a new game can take its place { $when }.
no-threads-in-a-dm = A DM has no threads, so it only has room for one game at a time.
no-threads-in-a-thread = I can't open a thread inside another thread. Try the main channel.
no-threads-in-voice = I can't open a thread in a voice channel. Try a text channel.
no-threads-as-a-guest = I can only open threads in a server that has added me.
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
signpost-next-game = Next game for { $players }: { $thread }

## Playing

no-game-here = No game is running here. Use `/help` to start one.
last-board-is-over = No game is running here, and your last puzzle is over. Use `/daily`, `/trail` or `/help` to open a board.
button-of-an-earlier-game =
    That button belongs to an earlier game.
    Use `/help` to start a new one.
played = You played { $text }.
already-played = I got that one already.
done = Done.
nothing-changed = Nothing has changed.
your-pick = You picked `{ $pick }`.
# $seed is a number that deals the same map again.
your-seed = To get this map again, start a game with the option `seed: { $seed }`.
resign-are-you-sure = Do you want to resign, and give up this game?
resigned = You've left the game.
stop-needs-permission = You need the Manage Messages permission to stop other people's games.
stopped = I've stopped the game. It doesn't count.
remove-whom = Who do you want to remove from the lobby?
# The label of a text box, 45 characters at most, and an example of what goes in it.
route-label = Your moves, in order
route-example = d d sd p  (w up, a left, s down, d right, j jump, p pick or drop)
hint-no-record = With a hint, a game counts as practice.
still-thinking = I'm still working on your last hint or review.
review-not-kept = I don't have the moves of that game any more.
review-too-long = That game is too long to review.
look-chosen = { $look ->
   *[letters] I'll draw your own boards in letters from now on.
    [emoji] I'll draw your own boards in emoji from now on, as long as they fit a phone.
    [words] I'll describe your own boards in words from now on. In a game with other people, tap More, then Board in words.
}

## The board. $why is one of the `cause-` messages.

board-is-coming = Here comes the board.
board-is-not-yours = Only the players can move the board. Here it is: { $link }
board-just-moved = I've only just moved the board. Here it is: { $link }
board-is-slow = I got that, but Discord is slow to show it. Here's a copy of the board.
board-is-held = I got that, but Discord won't let me update the board yet. I can try again { $when }, and nobody loses time until then. Here's a copy.
board-not-posted = I can't post the board: { $why }.
board-not-updated = I got that, but I can't update the board: { $why }.
cause-forbidden = I need the View Channel and Send Messages permissions (in a thread, Send Messages in Threads). A server admin can give them to me
cause-no-access = Discord only lets me do that here just after a tap. Tap one of the board's buttons
cause-locked = this thread is locked, so its game has ended
cause-automod = AutoMod blocked it
cause-other = Discord refused it

## The daily puzzle

daily-standing = You're number { $rank } of { $winners } today, and your streak is { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
daily-your-week = This week you're number { $place } of { $count } here, with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
daily-tried = You've had your tries today. A new puzzle comes at midnight UTC.
daily-closes = Today's puzzle closes { $when }.
daily-next = The next puzzle comes { $when }.
daily-is-over = That daily puzzle has closed, but there's a new one!
# $result reads like "2/6", the try that matched par. Rows of squares follow.
daily-shared = 🐇 { $title } · { $name } · **{ $result }**
daily-shared-streak = 🔥 { $days } days in a row
daily-offer = You manage this server. Shall I post the daily puzzle in this channel every day, with a table for the week?
daily-offer-taken = Done! I'll post the daily puzzle here, now and at each midnight UTC. You can change that in `/settings`.
# It has a row of its own.
button-daily-here = Post the puzzle here daily
daily-shared-already = You've already shared today's result, either here or in three other channels.
daily-post-nobody = Nobody here solved yesterday's puzzle.

## Being forgotten

forget-are-you-sure = I'll delete your results, ratings, titles, streaks, stars, board style and past games, in every server. You'll also leave any game or tournament that you're in. This can't be undone. Are you sure?
forget-cancelled = OK, I haven't deleted anything.
forget-done = Done, I've forgotten you. Until midnight UTC I only keep a note of whether you tried today's puzzle and how many rated games you played, so that nobody gets extra goes.
forget-nearly-done = I've deleted you from every record. A backup is running right now, so one last trace is still on disk. I'll wipe it as soon as the backup finishes.
forget-unfinished = Sorry, I can't reach my saved games right now, so I haven't finished forgetting you. Please use `/forget` again in a moment.

## Faults

apology = Sorry, something went wrong on my side. Please try again.
store-failed = Sorry, I can't reach my saved games right now, so nothing has changed. Please try again in a moment.
answer-refused = Sorry, Discord refused my answer ({ $why }).
unknown-button =
    I don't know that button.
    Use `/help` to see what I can do.
unknown-command = I don't have a command called { $name }. Use `/help` to see what I can do.
too-fast = That was too fast, so I skipped it. Try again in { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}.

## `/games`. $line is games-line.

games-title = ## Your games
games-none = You have no games going. Use `/help` to start one.
games-waiting-for-you = {"**"}Waiting for you**
games-waiting-for-others = {"**"}Waiting for others**
games-line = {"["}{ $title }]({ $link })
games-challenge-from = { $line }: { $name } challenged you
games-challenge-to = { $line }: you challenged { $name }
games-lobby = { $line }: not started yet
games-against = { $line } against { $name }
games-with-others = { $line } with { $count } others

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

### One thing has one name: on its button, in the news, in help, and when it is typed. Each language
### keeps its own names in a file like this one, which holds only comments.

## board: the message that shows a game. tap: what you do to a button.
## lobby: where players gather before a game. challenge: an invitation to one person.
## game: one play to its end. series: the best of several. match: two players' part in a tournament.
## resign: give up. draw: a game that nobody wins. practice: a game that counts for no record.
## rating, title, streak, leaderboard, season: the records.
## knockout, arena: the two kinds of tournament. bracket, standings: what each one's post shows.

## Chopsticks. hit: tap their hand, to add your fingers to it. split: share out your own fingers.
## knocked out: a hand with no fingers. roll over: go past 5 and start again.

## Hand cricket. bat, batter: score. bowl, bowler: guess. ball: one pick each. over: six balls.
## run: a point. wicket: a life. toss: the odd-or-even that decides who chooses. pick: a secret number.

## The rabbit. hop: one square. jump: over a hole. map: any puzzle. yard: an open map.
## garden: one with hedges and ice. par: the fewest moves that win. route: several moves.
## orchard: a garden where a filled hole grows a hedge. try: one go at a map. points: what a daily is worth.
## trail: the 64 levels. daily puzzle: today's map for everybody. race: one map for a crowd.

-- The interaction that opened a game or caused an event, so that one delivered again is known.
ALTER TABLE games ADD COLUMN interaction INTEGER;
ALTER TABLE events ADD COLUMN interaction INTEGER;

-- The closed games that each member keeps, in the order in which they closed. `total` is a running
-- sum of their bytes, so the size of any run of them is a subtraction. Member 0 keeps the games
-- that have nobody left in them.
CREATE TABLE kept_games (
    member INTEGER NOT NULL,
    total INTEGER NOT NULL,
    game INTEGER NOT NULL,
    PRIMARY KEY (member, total)
) WITHOUT ROWID;
CREATE INDEX kept_games_by_game ON kept_games (game);

-- What a game did to a member's rating, as it is shown. The ratings are NULL if it did nothing.
ALTER TABLE results ADD COLUMN rating_before INTEGER;
ALTER TABLE results ADD COLUMN rating_after INTEGER;
ALTER TABLE results ADD COLUMN is_provisional INTEGER;
ALTER TABLE results ADD COLUMN is_over_limit INTEGER;

-- A server's seasons that have ended. The present one has the next number, starting from 1.
CREATE TABLE seasons (
    server INTEGER NOT NULL,
    number INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    PRIMARY KEY (server, number)
) WITHOUT ROWID;

-- All that the leaderboards read. A season's rows are left as they stand when it ends. The last
-- five columns are sums of the fields of `Tally`, under the same names.
CREATE TABLE standings (
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,
    kind TEXT NOT NULL,
    member INTEGER NOT NULL,
    name TEXT NOT NULL,
    last_day INTEGER NOT NULL,
    played INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    rating REAL NOT NULL,
    uncertainty REAL NOT NULL,
    runs INTEGER NOT NULL,
    balls INTEGER NOT NULL,
    outs INTEGER NOT NULL,
    wickets INTEGER NOT NULL,
    at_par INTEGER NOT NULL,
    PRIMARY KEY (server, season, kind, member)
) WITHOUT ROWID;

INSERT INTO standings
SELECT server, 1, kind, member, name,
       ifnull((SELECT game / 86400000000 FROM results INDEXED BY results_by_member
               WHERE member = records.member AND server = records.server AND kind = records.kind
                     AND NOT against_computer
               ORDER BY game DESC), 0),
       played, won + lost + drawn, rating, uncertainty, runs, balls, outs, wickets, at_par
FROM records WHERE rating IS NOT NULL ORDER BY server, kind, member;
CREATE INDEX standings_by_member ON standings (member);
-- By the rating as it is shown. A query uses this only if it spells the expression the same way.
-- Without the last column, SQLite would look each row up in the table too.
CREATE INDEX standings_by_rating
ON standings (server, season, kind, CAST(round(rating * 40) AS INT) DESC, member, last_day, rating);

DROP INDEX records_by_rating;
ALTER TABLE records DROP COLUMN rating;
ALTER TABLE records DROP COLUMN uncertainty;

-- The key of the hashes that stand for members in the next three tables, which outlast `/forget`.
INSERT INTO meta VALUES ('hash_secret', randomblob(32));

-- How many rated games two opponents have had on a day.
CREATE TABLE pairs (
    day INTEGER NOT NULL,
    hash BLOB NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (day, hash)
) WITHOUT ROWID;

-- Who was forgotten in the middle of a game, until it ends and can be counted in `pairs`.
CREATE TABLE forgotten_players (
    game INTEGER NOT NULL,
    hash BLOB NOT NULL,
    PRIMARY KEY (game, hash)
) WITHOUT ROWID;

-- Who is off a server's rankings. `member` and `name` are NULL from `/forget` until they play again.
CREATE TABLE unranked (
    hash BLOB NOT NULL,
    server INTEGER NOT NULL,
    member INTEGER,
    name TEXT,
    PRIMARY KEY (hash, server)
) WITHOUT ROWID;
CREATE INDEX unranked_by_server ON unranked (server, member);

-- Yesterday's winners of the daily map, by server.
CREATE TABLE past_dailies (
    server INTEGER NOT NULL,
    day INTEGER NOT NULL,
    member INTEGER NOT NULL,
    name TEXT NOT NULL,
    moves INTEGER NOT NULL,
    PRIMARY KEY (server, day, member)
) WITHOUT ROWID;
CREATE INDEX past_dailies_by_member ON past_dailies (member);

CREATE TABLE daily_shares (
    member INTEGER NOT NULL,
    day INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    PRIMARY KEY (member, day, channel)
) WITHOUT ROWID;

-- `state` is JSON. `closed_on` is NULL until nothing is left to do for it.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    organiser INTEGER,
    closed_on INTEGER,
    state TEXT NOT NULL
);
CREATE INDEX open_tournaments ON tournaments (channel) WHERE closed_on IS NULL;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE titles (
    member INTEGER NOT NULL,
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (member, server, kind)
) WITHOUT ROWID;

-- Both hold JSON, and have no row for a server or a member with the defaults.
CREATE TABLE settings (
    server INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE looks (
    member INTEGER PRIMARY KEY,
    look TEXT NOT NULL
);

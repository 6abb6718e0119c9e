CREATE INDEX results_by_member ON results (member);

-- The sums of `results`, kept up in the same transaction, so that no question has to add them up.
-- `rating` is NULL until a game between people.
CREATE TABLE records (
    member INTEGER NOT NULL,
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    against_computer INTEGER NOT NULL,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    runs INTEGER NOT NULL,
    balls INTEGER NOT NULL,
    outs INTEGER NOT NULL,
    wickets INTEGER NOT NULL,
    best_score INTEGER NOT NULL,
    at_par INTEGER NOT NULL,
    rating REAL,
    uncertainty REAL,
    PRIMARY KEY (member, server, kind, against_computer)
) WITHOUT ROWID;
CREATE INDEX records_by_rating ON records (server, kind, rating DESC) WHERE rating IS NOT NULL;

-- Head-to-head sums. Every row has its mirror image.
CREATE TABLE rivals (
    member INTEGER NOT NULL,
    server INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    PRIMARY KEY (member, server, rival)
) WITHOUT ROWID;

-- A row marks a member's one try at a day's map. `name` and `moves` come with the win.
CREATE TABLE dailies (
    member INTEGER NOT NULL,
    day INTEGER NOT NULL,
    name TEXT,
    moves INTEGER,
    PRIMARY KEY (member, day)
) WITHOUT ROWID;
CREATE INDEX dailies_by_moves ON dailies (day, moves);

-- The servers in which a member opened a day's map, and on whose leaderboards they appear.
CREATE TABLE daily_servers (
    server INTEGER NOT NULL,
    day INTEGER NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (server, day, member)
) WITHOUT ROWID;
CREATE INDEX daily_servers_by_member ON daily_servers (member);

CREATE TABLE streaks (
    member INTEGER PRIMARY KEY,
    last_day INTEGER NOT NULL,
    days INTEGER NOT NULL,
    best INTEGER NOT NULL
);

-- With the date, this decides the daily map. SQLite seeds its generator from the system's.
INSERT INTO meta VALUES ('daily_secret', randomblob(32));

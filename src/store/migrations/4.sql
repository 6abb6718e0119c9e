-- A game's figures go by name, in JSON, so that a new one needs no column. Zeros are left out.
-- This table can be large, so it is copied once instead of being rewritten for each column.
CREATE TABLE new_results (
    game INTEGER NOT NULL,
    member INTEGER NOT NULL,
    name TEXT NOT NULL,
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    against_computer INTEGER NOT NULL,
    side INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    figures TEXT NOT NULL,
    rating_before INTEGER,
    rating_after INTEGER,
    is_provisional INTEGER,
    is_over_limit INTEGER,
    PRIMARY KEY (game, member)
) WITHOUT ROWID;
INSERT INTO new_results
SELECT game, member, name, server, kind, against_computer, side, outcome, json_patch('{}', json_object(
    'runs', nullif(runs, 0), 'balls', nullif(balls, 0), 'outs', nullif(outs, 0),
    'wickets', nullif(wickets, 0), 'at_par', nullif(at_par, 0))),
    rating_before, rating_after, is_provisional, is_over_limit
FROM results;
DROP TABLE results;
ALTER TABLE new_results RENAME TO results;
CREATE INDEX results_by_member ON results (member);

-- `bests` has the highest of each figure in a single game.
ALTER TABLE records ADD COLUMN sums TEXT;
ALTER TABLE records ADD COLUMN bests TEXT;
UPDATE records SET bests = json_patch('{}', json_object('runs', nullif(best_score, 0)));
UPDATE records SET sums = json_patch('{}', json_object(
    'runs', nullif(runs, 0), 'balls', nullif(balls, 0), 'outs', nullif(outs, 0),
    'wickets', nullif(wickets, 0), 'at_par', nullif(at_par, 0)));
ALTER TABLE records DROP COLUMN runs;
ALTER TABLE records DROP COLUMN balls;
ALTER TABLE records DROP COLUMN outs;
ALTER TABLE records DROP COLUMN wickets;
ALTER TABLE records DROP COLUMN best_score;
ALTER TABLE records DROP COLUMN at_par;

ALTER TABLE standings ADD COLUMN figures TEXT;
UPDATE standings SET figures = json_patch('{}', json_object(
    'runs', nullif(runs, 0), 'balls', nullif(balls, 0), 'outs', nullif(outs, 0),
    'wickets', nullif(wickets, 0), 'at_par', nullif(at_par, 0)));
ALTER TABLE standings DROP COLUMN runs;
ALTER TABLE standings DROP COLUMN balls;
ALTER TABLE standings DROP COLUMN outs;
ALTER TABLE standings DROP COLUMN wickets;
ALTER TABLE standings DROP COLUMN at_par;

-- The daily map is a garden from the first day that nobody has opened.
INSERT INTO meta SELECT 'first_garden_day', max(
    coalesce((SELECT value FROM meta WHERE key = 'today'), 0),
    coalesce((SELECT max(day) + 1 FROM dailies), 0));

-- The last missed day that a streak forgave.
ALTER TABLE streaks ADD COLUMN forgiven INTEGER;

-- The days on which somebody in a server won, as in `streaks`.
CREATE TABLE server_streaks (
    server INTEGER PRIMARY KEY,
    last_day INTEGER NOT NULL,
    days INTEGER NOT NULL,
    best INTEGER NOT NULL,
    forgiven INTEGER
);

-- The last day on which somebody opened the daily map in a server, or chose a channel for it.
CREATE TABLE daily_interest (
    server INTEGER PRIMARY KEY,
    day INTEGER NOT NULL
);
INSERT INTO daily_interest SELECT server, value FROM settings, meta WHERE key = 'today';

-- How long nobody could play on each day. `seen_at` is the Unix time up to which that is known.
CREATE TABLE downtime (
    day INTEGER PRIMARY KEY,
    seconds INTEGER NOT NULL
);
INSERT INTO meta SELECT 'seen_at', (value + 1) * 86400 FROM meta WHERE key = 'today';

CREATE TABLE trail (
    member INTEGER NOT NULL,
    level INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    PRIMARY KEY (member, level)
) WITHOUT ROWID;

-- `state` is JSON.
CREATE TABLE races (
    number INTEGER PRIMARY KEY,
    state TEXT NOT NULL
);

-- `began` and `took` are in milliseconds of the deadlines' clock. The last three come with a win.
CREATE TABLE racers (
    race INTEGER NOT NULL,
    member INTEGER NOT NULL,
    game INTEGER NOT NULL,
    began INTEGER NOT NULL,
    name TEXT,
    moves INTEGER,
    took INTEGER,
    PRIMARY KEY (race, member)
) WITHOUT ROWID;
CREATE INDEX racers_by_member ON racers (member);

-- The day on which a game opened. Until now its id told that, in microseconds.
ALTER TABLE games ADD COLUMN day INTEGER;
UPDATE games SET day = id / 86400000000;
CREATE INDEX games_by_day ON games (day);

DELETE FROM meta WHERE key = 'today';
DROP INDEX standings_by_rating;

-- Chopsticks' options are an object. They were the rules alone, or the rules and the splits in a list.
UPDATE sessions SET state = json_set(state, '$.setup.Chopsticks', iif(json_type(state, '$.setup.Chopsticks') = 'text',
    json_object('rules', state ->> '$.setup.Chopsticks'),
    json_object('rules', state ->> '$.setup.Chopsticks[0]', 'splits', state ->> '$.setup.Chopsticks[1]')))
WHERE json_valid(state) AND state -> '$.setup.Chopsticks' NOT NULL;
UPDATE games SET start = json_set(start, '$.setup.Chopsticks', iif(json_type(start, '$.setup.Chopsticks') = 'text',
    json_object('rules', start ->> '$.setup.Chopsticks'),
    json_object('rules', start ->> '$.setup.Chopsticks[0]', 'splits', start ->> '$.setup.Chopsticks[1]')))
WHERE json_valid(start) AND start -> '$.setup.Chopsticks' NOT NULL;
UPDATE games SET final = json_set(final, '$.setup.Chopsticks', iif(json_type(final, '$.setup.Chopsticks') = 'text',
    json_object('rules', final ->> '$.setup.Chopsticks'),
    json_object('rules', final ->> '$.setup.Chopsticks[0]', 'splits', final ->> '$.setup.Chopsticks[1]')))
WHERE json_valid(final) AND final -> '$.setup.Chopsticks' NOT NULL;
UPDATE tournaments SET state = json_set(state, '$.setup.Chopsticks', iif(json_type(state, '$.setup.Chopsticks') = 'text',
    json_object('rules', state ->> '$.setup.Chopsticks'),
    json_object('rules', state ->> '$.setup.Chopsticks[0]', 'splits', state ->> '$.setup.Chopsticks[1]')))
WHERE json_valid(state) AND state -> '$.setup.Chopsticks' NOT NULL;

-- Format 3 stored some events as moves whose text begins with `!`, as no real move does.
UPDATE events SET event = (
    SELECT CASE
        WHEN text = '!unrate' THEN '"Unrate"'
        WHEN text GLOB '!stop *' THEN
            json_object('End', json_object('StoppedBy', json_object('id', mover, 'name', substr(text, 7))))
        WHEN text GLOB '!remove *' THEN json_object('Remove',
            json_object('by', mover, 'member', CAST(substr(text, 9) AS INT), 'holds', json('false')))
        WHEN request NOT NULL THEN json_object('Press',
            json_object('by', json_object('id', mover, 'name', '?'), 'control', request))
        ELSE event END
    FROM (SELECT event ->> '$.Move.by' mover, event ->> '$.Move.text' text,
        CASE event ->> '$.Move.text' WHEN '!undo' THEN 'Undo' WHEN '!again' THEN 'TryAgain'
            WHEN '!harder' THEN 'Harder' WHEN '!draw' THEN 'Draw' WHEN '!everybody' THEN 'EverybodyPlays'
        END request))
WHERE instr(event, '"text":"!') AND json_valid(event);

-- Formats 1 and 2 knew a channel's board, its ping and a list of requests that it was owed. Each of
-- those is now one of its messages. `tried` and `posted` were in seconds.
UPDATE screens SET record = json_object('messages', json((
    SELECT json_group_array(json_patch('{}', message)) FROM (
        SELECT json_object(
            'subject', json_object('Game', record -> '$.board.game'),
            'message', record -> '$.board.message',
            'posted', (record ->> '$.board.posted') * 1000,
            'draft', iif(record ->> '$.board.draft' IS NULL, NULL, json_object(
                'nonce', record -> '$.board.draft.nonce',
                'repeat_until', (record ->> '$.board.draft.tried') * 1000)),
            'drawn', record -> '$.board.drawn',
            'pin', replace(record -> '$.board.pin', '"Asked"', '"Unknown"') -> '$') message
        WHERE record ->> '$.board' NOT NULL
        UNION ALL SELECT json_object(
            'subject', json_object('Call', json_array(
                ifnull(record ->> '$.board.game', 0), json_object('Reminder', record -> '$.ping.since'))),
            'message', record -> '$.ping.sent.As',
            'draft', iif(record ->> '$.ping.sent.NotYet' IS NULL, NULL, json_object(
                'nonce', record -> '$.ping.sent.NotYet.nonce',
                'repeat_until', (record ->> '$.ping.sent.NotYet.tried') * 1000)))
        WHERE record ->> '$.ping.sent' != 'Refused'
        UNION ALL SELECT json_object('subject', 'Leftover', 'message', record -> '$.stuck_pin', 'pin', 'Stuck')
        WHERE record ->> '$.stuck_pin' NOT NULL
        UNION ALL SELECT CASE
            WHEN value -> 'Delete' NOT NULL THEN
                json_object('subject', 'OldCopy', 'message', value -> 'Delete', 'pin', 'Unknown')
            WHEN value -> 'Unpin' NOT NULL THEN
                json_object('subject', 'Leftover', 'message', value -> 'Unpin', 'pin', 'Unknown')
            WHEN value -> 'Farewell' NOT NULL THEN json_object(
                'subject', json_object('Game', value -> '$.Farewell[1]'), 'message', value -> '$.Farewell[0]')
            ELSE json_object('draft', json_object('nonce', 0, 'repeat_until', 0), 'subject', iif(
                value -> '$.Sweep.Board' NOT NULL,
                json_object('Game', value -> '$.Sweep.Board'),
                json_object('Call', json_array(ifnull(record ->> '$.board.game', 0), json_object('Reminder', 0)))))
            END
        FROM json_each(record, '$.owed')))))
WHERE json_valid(record) AND record -> '$.messages' IS NULL;

-- Knockouts, arenas and races. `state` is JSON. `closed_on` is NULL until nothing is left to do.
CREATE TABLE competitions (
    id INTEGER PRIMARY KEY,
    organiser INTEGER,
    closed_on INTEGER,
    state TEXT NOT NULL
);
CREATE INDEX competitions_by_organiser ON competitions (organiser);
CREATE INDEX competitions_by_closing ON competitions (closed_on);

-- They ended by the calendar, and now end by the players' clock. Each gets what it had left when the
-- bot was last seen, and a sign-up gets a whole day.
CREATE TEMP TABLE stopped AS SELECT
    max(ifnull((SELECT value FROM meta WHERE key = 'clock'), 0),
        ifnull((SELECT max(state ->> 'since') FROM sessions WHERE json_valid(state)), 0)) clock,
    ifnull((SELECT value FROM meta WHERE key = 'seen_at'), 0) seen_at;

INSERT INTO competitions
SELECT id, organiser, closed_on, iif(NOT json_valid(state), state, json_remove(json_set(state,
    '$.ends_on', json_object('secs', 0, 'nanos', 0),
    '$.ends', clock + 1000 * iif(state ->> 'stage' = 'SignUp', 86400, ifnull(max(0,
        (state ->> '$.arena.minutes') * 60 - max(0, seen_at - (state ->> '$.arena.started_at.secs'))), 0)),
    '$.mode', iif(state -> 'arena' IS NULL,
        json_object('Knockout', json_object('best_of', state -> 'best_of')),
        json_object('Arena', json_set(json_remove(state -> 'arena', '$.started_at'), '$.standings', json((
            SELECT json_group_array(json_set(value, '$.waiting_since', NULL))
            FROM json_each(state, '$.arena.standings'))))))),
    '$.arena', '$.best_of'))
FROM tournaments, stopped;

-- A racer's name was stored only with a win, so the others' come from their boards.
CREATE TEMP TABLE seeded AS SELECT racers.*,
    row_number() OVER (PARTITION BY race ORDER BY game, member) - 1 seed,
    coalesce(name, (SELECT start ->> '$.stage.Playing.players[0].name' FROM games
                    WHERE id = game AND json_valid(start)), '?') known_as
FROM racers;

INSERT INTO competitions
SELECT number, NULL, iif(state ->> 'winning_route' IS NULL, NULL, number / 86400000000), json_object(
    'id', number, 'channel', state -> '$.id.channel', 'server', state -> 'server', 'organiser', NULL,
    'setup', state -> 'setup', 'language', state -> 'language', 'revision', 1,
    'stage', iif(state ->> 'winning_route' IS NULL, 'Running', 'Won'),
    'ends', clock + 1000 * max(0, (state ->> 'minutes') * 60 - max(0, seen_at - number / 1000000)),
    'ends_on', json_object('secs', 0, 'nanos', 0),
    'bracket', json_object('matches', json_array(), 'withdrawn', json_array()),
    'entrants', json((
        SELECT json_group_array(iif(game = 0, NULL, json_object('id', member, 'name', known_as)) ORDER BY seed)
        FROM seeded WHERE race = number)),
    'forgotten', json((
        SELECT json_group_array(json_object(
            'hash', member, 'seed', seed, 'was_removed', json('false'), 'was_organiser', json('false')))
        FROM seeded WHERE race = number AND game = 0)),
    'mode', json_object('Race', json_object(
        'minutes', state -> 'minutes', 'map', state -> 'seed',
        'route', json(ifnull(state ->> 'winning_route', '[]')),
        'tries', json((
            SELECT json_group_array(json_object('seed', seed, 'game', game, 'began', began,
                'home', iif(moves IS NULL, NULL, json_array(moves, took))) ORDER BY seed)
            FROM seeded WHERE race = number AND game != 0)))))
FROM races, stopped WHERE json_valid(state);

DROP TABLE stopped;
DROP TABLE seeded;
DROP TABLE tournaments;
DROP TABLE races;
DROP TABLE racers;

-- A table counts its moves.
UPDATE sessions SET state = json_set(state, '$.stage.Playing.moves', (SELECT count(*) FROM events
    WHERE events.game = sessions.game AND (event GLOB '{"Move"*' OR event GLOB '{"Computer"*')))
WHERE json_valid(state) AND state -> '$.stage.Playing' NOT NULL;

-- The private board that each member used last, where a typed move goes. `location` is JSON.
CREATE TABLE last_boards (
    member INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    location TEXT NOT NULL
);
INSERT OR REPLACE INTO last_boards
SELECT state ->> '$.venue.Daily.member', (SELECT max(day) FROM games), state -> 'venue' FROM sessions
WHERE json_valid(state) AND state -> '$.venue.Daily' NOT NULL ORDER BY state ->> 'since';

-- The invited and the challenged have names, which come from the records where those have one.
UPDATE competitions SET state = json_set(state, '$.invited', json((
    SELECT json_group_array(json_object('id', value,
        'name', ifnull((SELECT name FROM records WHERE member = value), '?')))
    FROM json_each(state, '$.invited'))))
WHERE json_valid(state) AND state -> 'invited' NOT NULL;
UPDATE sessions SET state = json_set(state, '$.challenged',
    (SELECT name FROM records WHERE member = state ->> '$.stage.Challenge.to'))
WHERE json_valid(state) AND state -> '$.stage.Challenge' NOT NULL;

-- The daily is an orchard from the first day that nobody has opened.
INSERT INTO meta SELECT 'first_orchard_day', ifnull(max(day) + 1, 0) FROM (
    SELECT day FROM dailies UNION ALL SELECT day FROM past_dailies
    UNION ALL SELECT start ->> '$.venue.Daily.day' FROM games WHERE json_valid(start));

-- A day's tries stay for their week. `score` is a win's points, or before orchards its moves below zero.
INSERT OR IGNORE INTO dailies (member, day, name, moves) SELECT member, day, name, moves FROM past_dailies;
INSERT OR IGNORE INTO daily_servers SELECT server, day, member FROM past_dailies;
DROP TABLE past_dailies;
ALTER TABLE dailies RENAME COLUMN moves TO score;
UPDATE dailies SET score = -score;

-- Each member who opened the daily in a server in the week of that Monday, with their points anywhere.
CREATE TABLE weeks (
    server INTEGER NOT NULL,
    monday INTEGER NOT NULL,
    member INTEGER NOT NULL,
    name TEXT,
    points INTEGER NOT NULL DEFAULT 0,
    played INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, monday, member)
) WITHOUT ROWID;
CREATE INDEX weeks_by_member ON weeks (member, monday);

-- What the running bot last said of itself, for `recess status`. It has one row.
CREATE TABLE status (
    id INTEGER PRIMARY KEY,
    report TEXT NOT NULL
);

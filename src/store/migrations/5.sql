-- The day on which a game opened. Until now its id told that, in microseconds.
ALTER TABLE games ADD COLUMN day INTEGER;
UPDATE games SET day = id / 86400000000;
CREATE INDEX games_by_day ON games (day);

DELETE FROM meta WHERE key = 'today';

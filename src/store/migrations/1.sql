-- Sessions, events and screens are JSON, as serde writes the types of those names.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;

-- The newest state of each open session: all that a start needs to read.
CREATE TABLE sessions (
    game INTEGER PRIMARY KEY,
    state TEXT NOT NULL
);

-- Every session's first state, and its last once it is closed. The id is the Unix time of its
-- opening in microseconds.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    start TEXT NOT NULL,
    final TEXT
);

CREATE TABLE events (
    game INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    at INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (game, revision)
) WITHOUT ROWID;

-- Whose id or name a game's states and events hold.
CREATE TABLE mentions (
    game INTEGER NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (game, member)
) WITHOUT ROWID;
CREATE INDEX mentions_by_member ON mentions (member);

-- Sessions that could not be read or played, kept for whoever wants to find out why.
CREATE TABLE set_aside (
    game INTEGER PRIMARY KEY,
    state NOT NULL
);

-- What a channel shows, and the requests that it is still owed.
CREATE TABLE screens (
    channel INTEGER PRIMARY KEY,
    record TEXT NOT NULL
);

-- One row for each member of each game that counts. `server` is 0 for a DM.
CREATE TABLE results (
    game INTEGER NOT NULL,
    member INTEGER NOT NULL,
    name TEXT NOT NULL,
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    against_computer INTEGER NOT NULL,
    side INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    runs INTEGER NOT NULL,
    balls INTEGER NOT NULL,
    outs INTEGER NOT NULL,
    wickets INTEGER NOT NULL,
    at_par INTEGER NOT NULL,
    PRIMARY KEY (game, member)
) WITHOUT ROWID;

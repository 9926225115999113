-- Times are milliseconds since the Unix epoch, and codes are their 40 bits.

CREATE TABLE IF NOT EXISTS rules (
    id   INTEGER PRIMARY KEY,
    json TEXT NOT NULL UNIQUE
) STRICT;

-- An expired room stays, without its code, for as long as it has records.
CREATE TABLE rooms (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    code       INTEGER UNIQUE,
    watch      INTEGER NOT NULL UNIQUE,
    rules      INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    arena      INTEGER -- the code for watching the arena that it is or belongs to
) STRICT;

-- A room's settings, players and current race, until it expires.
CREATE TABLE states (
    room INTEGER PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;

-- All that a turn changes in a room. Rows are narrow, so that many share a page.
CREATE TABLE progress (
    room    INTEGER PRIMARY KEY,
    used_at INTEGER NOT NULL,
    json    TEXT NOT NULL
) STRICT;

-- Finished races, each appended once. Columns that end in 0 or 1 are by racer.
CREATE TABLE races (
    room    INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    rules   INTEGER NOT NULL,
    name0   TEXT NOT NULL,
    name1   TEXT NOT NULL,
    script  TEXT, -- a JSON list for test dice, and null for committed dice
    secret  BLOB NOT NULL,
    commit0 BLOB, -- null if it is the hash of the seed
    commit1 BLOB,
    seed0   BLOB,
    seed1   BLOB,
    auto    BLOB NOT NULL, -- bit N is set if the server rolled turn N
    choices TEXT NOT NULL,
    turns   INTEGER, -- this and the rest are null for a race that was finished under schema 1
    result  TEXT, -- JSON
    date    INTEGER,
    PRIMARY KEY (room, number)
) STRICT;

-- An arena's races, as JSON.
CREATE TABLE results (
    room   INTEGER NOT NULL,
    number INTEGER NOT NULL,
    json   TEXT NOT NULL,
    PRIMARY KEY (room, number)
) STRICT;

-- Times are milliseconds since the Unix epoch, and codes are their 40 bits.

CREATE TABLE rules (
    id   INTEGER PRIMARY KEY,
    json TEXT NOT NULL UNIQUE
) STRICT;

-- An expired room stays, without its code, for as long as it has records.
CREATE TABLE rooms (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    code         INTEGER UNIQUE,
    watch        INTEGER NOT NULL UNIQUE,
    rules        INTEGER NOT NULL,
    turn_seconds INTEGER NOT NULL,
    created_at   INTEGER NOT NULL
) STRICT;

-- All that a turn or a rematch changes in a room. Rows are narrow, so that many share a page.
-- Columns that end in 0 or 1 are by seat.
CREATE TABLE progress (
    room       INTEGER PRIMARY KEY,
    race       INTEGER NOT NULL DEFAULT 0,
    turns      INTEGER NOT NULL DEFAULT 0,
    auto       BLOB NOT NULL DEFAULT x'', -- bit N is set if the server rolled turn N
    racer0     INTEGER NOT NULL DEFAULT 0, -- the other seat has the other side
    wins0      INTEGER NOT NULL DEFAULT 0,
    wins1      INTEGER NOT NULL DEFAULT 0,
    time_spent INTEGER NOT NULL DEFAULT 0,
    used_at    INTEGER NOT NULL
) STRICT;

CREATE TABLE players (
    room       INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    name       TEXT NOT NULL,
    token_hash BLOB NOT NULL,
    gone_since INTEGER,
    away       INTEGER NOT NULL,
    has_raced  INTEGER NOT NULL,
    has_left   INTEGER NOT NULL,
    PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;

-- Columns that end in 0 or 1 are by racer. A commit is kept only until its seed is.
-- Rows lie in the order that races began, so those under way share the last few pages.
CREATE TABLE races (
    room     INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    name0    TEXT NOT NULL,
    name1    TEXT NOT NULL,
    script   TEXT, -- a JSON list for test dice, and null for committed dice
    secret   BLOB NOT NULL,
    commit0  BLOB,
    commit1  BLOB,
    seed0    BLOB,
    seed1    BLOB,
    auto     BLOB NOT NULL,
    finished INTEGER NOT NULL,
    PRIMARY KEY (room, number)
) STRICT;

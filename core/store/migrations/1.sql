-- Ids are never used twice, so a window that still shows a deleted game cannot write to a new one.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    revision    INTEGER NOT NULL DEFAULT 0,
    created_at  INTEGER NOT NULL,
    updated_at  INTEGER NOT NULL,
    width       INTEGER NOT NULL,
    height      INTEGER NOT NULL,
    rules       TEXT NOT NULL,
    komi        REAL NOT NULL,
    handicap    INTEGER NOT NULL,
    black_name  TEXT NOT NULL,
    white_name  TEXT NOT NULL,
    black_level TEXT,
    white_level TEXT,
    dead        TEXT,
    result      TEXT
);
CREATE INDEX games_by_age ON games (updated_at, id);

CREATE TABLE moves (
    game    INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    color   TEXT NOT NULL,
    vertex  TEXT NOT NULL,
    resumed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;

CREATE TABLE records (
    game  INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    moves INTEGER NOT NULL,
    board TEXT NOT NULL,
    file  BLOB NOT NULL
);

CREATE TABLE tallies (
    opponent TEXT NOT NULL,
    outcome  TEXT NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (opponent, outcome)
) WITHOUT ROWID;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

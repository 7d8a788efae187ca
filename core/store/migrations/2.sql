ALTER TABLE games ADD helped INTEGER NOT NULL DEFAULT 0;

CREATE TABLE findings (
    game       INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    basis      TEXT NOT NULL,
    pass       INTEGER NOT NULL,
    black_lead REAL NOT NULL,
    line       TEXT NOT NULL,
    ownership  BLOB,
    PRIMARY KEY (game, position)
) WITHOUT ROWID;

CREATE TABLE progress (
    item   TEXT PRIMARY KEY,
    done   INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    due    INTEGER
) WITHOUT ROWID;

CREATE TABLE problem_sets (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT,
    problems INTEGER NOT NULL,
    file     BLOB NOT NULL
);

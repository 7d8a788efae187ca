-- A game that was begun from a position of the study board.
ALTER TABLE games ADD start TEXT;

CREATE TABLE studies (
    game      INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    recording INTEGER NOT NULL DEFAULT 0,
    file      BLOB
);

CREATE TABLE edits (
    game   INTEGER NOT NULL REFERENCES studies (game) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    edit   TEXT NOT NULL,
    PRIMARY KEY (game, number)
);

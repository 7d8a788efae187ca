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

-- What the library searches and sorts. It is read from each entry later, and not at a start.
ALTER TABLE games ADD indexed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD fingerprint INTEGER;
ALTER TABLE games ADD date TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD event TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD words TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD deleted INTEGER NOT NULL DEFAULT 0;

-- What a backup knows an entry by. Two copies of an older database must come to the same names.
ALTER TABLE games ADD uid TEXT;
ALTER TABLE games ADD versions TEXT NOT NULL DEFAULT '';
UPDATE games SET uid = id || '-' || created_at WHERE NOT imported;

DROP INDEX games_by_age;
CREATE INDEX games_by_age ON games (deleted, updated_at, id);
CREATE INDEX games_by_day ON games (deleted, day, id);
CREATE INDEX games_by_fingerprint ON games (fingerprint) WHERE fingerprint IS NOT NULL;
CREATE INDEX games_by_uid ON games (uid) WHERE uid IS NOT NULL;
CREATE INDEX games_to_index ON games (id) WHERE NOT indexed;

CREATE TABLE tags (
    game INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    tag  TEXT NOT NULL,
    PRIMARY KEY (game, tag)
) WITHOUT ROWID;
CREATE INDEX tags_by_name ON tags (tag);

-- The part of each tally that was counted under another origin than this database's own.
CREATE TABLE tally_shares (
    origin   TEXT NOT NULL,
    opponent TEXT NOT NULL,
    outcome  TEXT NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (origin, opponent, outcome)
) WITHOUT ROWID;
INSERT INTO tally_shares
SELECT coalesce((SELECT uid FROM games WHERE NOT imported ORDER BY id LIMIT 1), ''), * FROM tallies;

CREATE TABLE origin (name TEXT NOT NULL);
INSERT INTO origin VALUES (hex(randomblob(12)));

ALTER TABLE meetings ADD uid TEXT;
UPDATE meetings
SET uid = id || '-' || coalesce((SELECT uid FROM games WHERE NOT imported ORDER BY id LIMIT 1), '');
CREATE INDEX meetings_by_uid ON meetings (uid);

-- For both databases. SERIAL_KEY is each one's own key that is never used twice.
-- Times are milliseconds since 1970, and truths are 0 or 1.

-- When some process was last running.
CREATE TABLE pulse (beat_at BIGINT NOT NULL);
INSERT INTO pulse VALUES (0);

-- A guest has no name and no password.
CREATE TABLE players (
    id SERIAL_KEY,
    name TEXT NOT NULL DEFAULT '',
    folded_name TEXT UNIQUE,
    password_hash TEXT,
    email TEXT,
    banned BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL
);
CREATE INDEX guests ON players (seen_at) WHERE name = '';

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);
CREATE INDEX sessions_of_player ON sessions (player);
CREATE INDEX sessions_by_age ON sessions (created_at);

CREATE TABLE resets (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    secret_hash TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

CREATE TABLE blocks (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, blocked)
);
CREATE INDEX blocks_of_blocked ON blocks (blocked);

CREATE TABLE invites (
    code TEXT PRIMARY KEY,
    creator BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    terms TEXT NOT NULL,
    seat TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    taker BIGINT,
    game BIGINT
);
CREATE INDEX invites_of_creator ON invites (creator);
CREATE INDEX invites_by_age ON invites (expires_at);

CREATE TABLE seeks (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    size BIGINT NOT NULL,
    since BIGINT NOT NULL
);

-- A game outlasts a player, for the opponent's sake. The columns from `moves` to `result` repeat
-- what the log says, for lists.
CREATE TABLE games (
    id SERIAL_KEY,
    black BIGINT NOT NULL,
    white BIGINT NOT NULL,
    terms TEXT NOT NULL,
    began_at BIGINT NOT NULL,
    moves BIGINT NOT NULL DEFAULT 0,
    board TEXT NOT NULL DEFAULT '',
    waits_for_black BIGINT NOT NULL DEFAULT 0,
    waits_for_white BIGINT NOT NULL DEFAULT 0,
    updated_at BIGINT NOT NULL DEFAULT 0,
    deadline BIGINT,
    result TEXT,
    black_published BIGINT NOT NULL DEFAULT 0,
    white_published BIGINT NOT NULL DEFAULT 0,
    hidden BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX games_of_black ON games (black, id);
CREATE INDEX games_of_white ON games (white, id);
CREATE INDEX deadlines ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX archive ON games (id) WHERE (black_published = 1 OR white_published = 1) AND hidden = 0;

CREATE TABLE entries (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    number BIGINT NOT NULL,
    action_key TEXT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, number)
);

-- A report outlasts whoever made it, since a guest is soon gone.
CREATE TABLE reports (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    reporter BIGINT NOT NULL,
    reason TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (reporter, game)
);
CREATE INDEX reports_of_game ON reports (game);

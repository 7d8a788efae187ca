-- When a player last called. While the server is idle, `beat_at` is 0.
ALTER TABLE pulse ADD COLUMN called_at BIGINT NOT NULL DEFAULT 0;

-- Guesses, which all processes count together. The key is a hash of the limit and of who is counted.
CREATE TABLE counters (
    counter_key TEXT PRIMARY KEY,
    spent BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX counters_by_age ON counters (expires_at);

CREATE INDEX players_by_email ON players (LOWER(email));

-- Glicko-2. An account has a row once it has named a rank or finished a rated game.
CREATE TABLE ratings (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    points DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL
);
-- Both players', in a rated game.
ALTER TABLE games ADD COLUMN ratings TEXT;
ALTER TABLE seeks ADD COLUMN rated BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seeks ADD COLUMN takes_handicap BIGINT NOT NULL DEFAULT 0;

-- One that `lasts` stays listed while its creator is away.
ALTER TABLE invites ADD COLUMN rated BIGINT NOT NULL DEFAULT 0;
ALTER TABLE invites ADD COLUMN listed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE invites ADD COLUMN lasts BIGINT NOT NULL DEFAULT 0;
CREATE INDEX challenges ON invites (expires_at) WHERE listed = 1 AND game IS NULL;

-- It is drawn afresh with each entry, so a process can tell that its copy of the game is current.
ALTER TABLE games ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;

ALTER TABLE entries ADD COLUMN phrase TEXT;

-- A session that has asked for notices. A phone has no push address: it comes to look.
CREATE TABLE subscriptions (
    token_hash TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    player BIGINT NOT NULL,
    endpoint TEXT UNIQUE,
    push_address TEXT
);
CREATE INDEX subscriptions_of_player ON subscriptions (player);
-- It repeats whether there is a subscription, so that a move need not look.
ALTER TABLE players ADD COLUMN wants_notices BIGINT NOT NULL DEFAULT 0;

CREATE TABLE notices (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    pushed BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, game)
);
CREATE INDEX notices_of_game ON notices (game);

-- The one key that signs every push. Browsers' subscriptions are bound to it.
CREATE TABLE push_keys (secret TEXT NOT NULL);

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

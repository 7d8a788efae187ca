ALTER TABLE games ADD timing TEXT NOT NULL DEFAULT 'none';
ALTER TABLE games ADD turn_millis INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD capture_go INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD free_handicap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD unaided INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD color_drawn INTEGER NOT NULL DEFAULT 0;

-- Until now nobody noted who was helped.
ALTER TABLE games ADD helped_colors TEXT NOT NULL DEFAULT '';
UPDATE games SET helped_colors = 'BW' WHERE helped;

ALTER TABLE moves ADD millis INTEGER;

CREATE TABLE meetings (
    id       INTEGER PRIMARY KEY,
    black    TEXT NOT NULL,
    white    TEXT NOT NULL,
    width    INTEGER NOT NULL,
    height   INTEGER NOT NULL,
    handicap INTEGER NOT NULL,
    winner   TEXT
);
INSERT INTO meetings (black, white, width, height, handicap, winner)
SELECT black_name, white_name, width, height, handicap,
       CASE WHEN substr(result, 2, 1) = '+' THEN substr(result, 1, 1) END
FROM games
WHERE result IS NOT NULL AND black_level IS NULL AND white_level IS NULL
  AND black_name <> '' AND white_name <> '' AND id NOT IN (SELECT game FROM records)
ORDER BY updated_at, id;

-- The game to continue is found without a walk through the library.
ALTER TABLE games ADD imported INTEGER NOT NULL DEFAULT 0;
UPDATE games SET imported = 1 WHERE id IN (SELECT game FROM records);
CREATE INDEX games_in_progress ON games (updated_at, id) WHERE result IS NULL AND NOT imported;

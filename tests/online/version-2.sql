-- What version 2 added, as it wrote it, with a count that lasts: 100 wrong passwords for "Third".
INSERT INTO counters (counter_key, spent, expires_at) VALUES
('529928bf6e436ea6587a101065d0be42f2a8a0976f357dfa38e10268e7d7a2df', 100, 9000000000000);
UPDATE pulse SET called_at = 1798678980392;
-- The rest builds on the rows of version 1. The session's token is "frozen".
INSERT INTO ratings VALUES (9001, 1662.31, 290.32, 0.06, 1, 1798678980392);
UPDATE games SET ratings = '[{"points":1662,"is_provisional":true,"games":1},{"points":1338,"is_provisional":true,"games":1}]' WHERE id = 9001;
UPDATE invites SET rated = 1, listed = 1, lasts = 1;
INSERT INTO entries (game, number, action_key, entry, phrase) VALUES
(9001, 14, 'Bthanks', '{"at":1798678980392,"by":"black","fact":{"kind":"paused","millis":0}}', '"thanks"');
INSERT INTO sessions VALUES ('ffb304816a1090313e833215c08dae3d209cfad1ffd1f674f0909a2ae99e1394', 9001, 9000000000000);
INSERT INTO subscriptions VALUES ('ffb304816a1090313e833215c08dae3d209cfad1ffd1f674f0909a2ae99e1394', 9001, NULL, NULL);
UPDATE players SET wants_notices = 1 WHERE id = 9001;
INSERT INTO notices VALUES (9001, 9002, '"turn"', 9000000000000, 0);

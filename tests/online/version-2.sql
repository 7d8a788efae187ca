-- What version 2 added, as it wrote it, with a count that lasts: 100 wrong passwords for "Third".
INSERT INTO counters (counter_key, spent, expires_at) VALUES
('529928bf6e436ea6587a101065d0be42f2a8a0976f357dfa38e10268e7d7a2df', 100, 9000000000000);
UPDATE pulse SET called_at = 1798678980392;

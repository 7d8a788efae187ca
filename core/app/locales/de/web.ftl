web-description = Spiele Go gegen den Computer oder mit Freunden. Kostenlos, ohne Konto und auch offline.
web-loading = Das Brett wird aufgebaut …
web-unsupported = Hoshi konnte nicht starten. Es braucht beim ersten Besuch eine Internetverbindung und einen aktuellen Browser, in dem JavaScript und WebAssembly eingeschaltet sind.

web-elsewhere-title = Hoshi ist in einem anderen Tab geöffnet
web-elsewhere = Deine Partien sind sicher. Spielen kannst du immer nur in einem Tab.
web-held = Deine Partien sind sicher, aber der andere Tab hat sie nicht freigegeben. Schließe ihn und versuche es nochmal, oder mach ohne sie weiter: Dann wird hier nichts gespeichert.
web-go-on-unkept = Ohne sie weiter
web-play-here = Hier spielen

web-link-copied = Der Link wurde kopiert.
web-ready-offline = Bereit zum Spielen ohne Internet.

status-downloading = Die KI des Computers wird geladen … { $percent } %

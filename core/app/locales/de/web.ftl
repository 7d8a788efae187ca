web-description = Spiele Go gegen den Computer oder mit Freunden. Kostenlos, ohne Konto und auch offline.
web-loading = Das Brett wird aufgebaut …
web-unsupported = Hoshi konnte nicht starten. Es braucht beim ersten Besuch eine Internetverbindung und einen aktuellen Browser, in dem JavaScript und WebAssembly eingeschaltet sind.

web-elsewhere-title = Hoshi ist in einem anderen Tab geöffnet
web-elsewhere = Deine Partien sind sicher. Spielen kannst du immer nur in einem Tab.
web-held = Deine Partien sind sicher, aber der andere Tab hat sie nicht freigegeben. Schließe ihn und versuche es nochmal, oder mach ohne sie weiter: Dann wird hier nichts gespeichert.
web-go-on-unkept = Ohne sie weiter
web-play-here = Hier spielen

web-absent-title = Noch nicht geladen
web-absent = Dieser Teil von Hoshi ist noch nicht auf diesem Gerät. Prüfe die Verbindung und versuche es noch einmal.

web-link-copied = Der Link wurde kopiert.
web-ready-offline = Bereit zum Spielen ohne Internet.

status-downloading = Die KI des Computers wird geladen … { $percent } %

offer-heading = Max noch stärker
offer-absent = Mit einer größeren KI-Datei spielt „Max“ besser. Der Download hat { $size } MB, bleibt auf diesem Gerät und funktioniert offline.
offer-download = Laden ({ $size } MB)
offer-downloading = Wird geladen … { $percent } % von { $size } MB
offer-no-connection = Die größere KI-Datei konnte nicht geladen werden. Prüfe deine Verbindung.
offer-wrong-sum = Die größere KI-Datei kam beschädigt an und wurde nicht gespeichert.
offer-no-room = Die größere KI-Datei konnte nicht gespeichert werden. Sie braucht { $size } MB freien Platz.
offer-kept = Die größere KI-Datei für „Max“ ist auf diesem Gerät ({ $size } MB) und funktioniert offline.
offer-lost = Die größere KI-Datei ließ sich nicht lesen, daher spielt „Max“ mit der üblichen.
action-remove-large = Download entfernen
network-default-ranks = „Rang“ und „Auto“ nutzen die KI-Datei, die Hoshi mitbringt. Du kannst ein anderes KataGo-Modell mit bis zu 48 MB wählen; ein größeres ist stärker, aber langsamer und verschiebt die Ränge.

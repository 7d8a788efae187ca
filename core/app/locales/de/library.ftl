library-manage = Mehr
library-manage-title = Partien verwalten
library-import = Dateien importieren
library-import-note = Viele Partiedateien auf einmal, Sammlungen und ZIP-Dateien
library-paste = Partie einfügen
library-paste-note = SGF-Text, den du kopiert hast
library-paste-title = Keine Partie zum Einfügen
library-paste-empty = Die Zwischenablage ist leer, oder Hoshi darf sie nicht lesen. Kopiere den SGF-Text einer Partie und versuche es noch einmal.
library-paste-other = Der kopierte Text ist keine Partie. SGF-Text beginnt mit „(;“.
library-select-games = Partien auswählen
library-select-note = Mehrere teilen, taggen oder löschen
library-back-up = Alles sichern
library-back-up-note = Eine Datei mit deinen Partien, Fortschritten und Einstellungen
library-open-backup = Sicherung wiederherstellen
library-open-backup-note = Sie wird zum Vorhandenen hinzugefügt

library-find-title = Partien finden
library-find = Spieler, Turnier oder Jahr
library-sort = Sortieren nach
library-recent = Zuletzt
library-date = Datum
library-player = Spieler
library-filter = Tag
library-any-tag = Alle
library-found = { $count ->
    [0] Keine Partie gefunden
    [one] { $count } Partie
   *[other] { $count } Partien
}
library-indexing = Ältere Partien werden noch gelesen…
library-show-more = Mehr Partien zeigen
library-select = Auswählen
library-select-all = Alle auswählen
library-selected = { $count } ausgewählt
library-done = Fertig
library-ask-delete-title = Die ausgewählten Partien löschen?
library-ask-delete = Das lässt sich widerrufen, solange diese Seite offen ist.
library-deleted = { $count ->
    [one] { $count } Partie gelöscht
   *[other] { $count } Partien gelöscht
}
library-undo = Löschen widerrufen
library-tag = Taggen
library-tags-title = Tags
library-new-tag = Neuer Tag
library-add-tag = Hinzufügen
library-progress = { $done } von { $total }
library-share-limit-title = So viele Partien lassen sich nicht auf einmal teilen
library-share-limit = Eine Datei fasst bis zu { $most } Partien und { $size } MB. Wähle weniger aus, oder erstelle eine Sicherung.

library-import-title = Import
library-reading = Wird gelesen…
library-reading-files = Datei { $done } von { $total } wird gelesen…
library-stopped = Angehalten. Öffne dieselben Dateien noch einmal, um fortzufahren.
library-added = { $count ->
    [0] Keine Partie wurde hinzugefügt.
    [one] { $count } Partie wurde hinzugefügt.
   *[other] { $count } Partien wurden hinzugefügt.
}
library-updated = { $count ->
    [one] { $count } Partie wurde aktualisiert.
   *[other] { $count } Partien wurden aktualisiert.
}
library-doubles = { $count ->
    [one] { $count } Partie war schon da.
   *[other] { $count } Partien waren schon da.
}
library-sets = { $count ->
    [one] { $count } Problemsammlung steht jetzt unter „Probleme“.
   *[other] { $count } Problemsammlungen stehen jetzt unter „Probleme“.
}
library-unrelated = { $count ->
    [one] { $count } andere Datei ist keine Partie.
   *[other] { $count } andere Dateien sind keine Partien.
}
library-failed = Nicht geöffnet ({ $count })
library-game-number = Partie { $number }
library-share-all = Alle teilen
library-unreadable = Nicht lesbar: { $cause }.
library-too-large = Das ist mehr als die { $size } MB, die Hoshi auf einmal öffnet.
library-zip-limit = Eine ZIP-Datei darf bis zu { $most } Dateien mit zusammen { $size } MB enthalten. Diese enthält mehr.
library-zip-damaged = Die ZIP-Datei ist beschädigt oder unvollständig.
library-zip-locked = Sie ist mit einem Passwort geschützt oder ungewöhnlich gepackt. Entpacke sie zuerst.
library-zip-nested = Eine ZIP-Datei in einer anderen wird nicht geöffnet. Entpacke zuerst die äußere.

library-backup-title = Sicherung
library-backing-up = Partie { $done } von { $total } wird gesichert…
library-backup-ready = { $count ->
    [one] Die Sicherung mit { $count } Partie ist fertig. Speichere sie außerhalb dieses Geräts.
   *[other] Die Sicherung mit { $count } Partien ist fertig. Speichere sie außerhalb dieses Geräts.
}
library-backup-part = Deine Partien passen nicht in eine Datei von { $size } MB. Speichere Teil { $number } und fahre dann mit dem nächsten fort.
library-backup-contents = Sie enthält deine Partien, Studien, Analysen, Problemsammlungen, Fortschritte, Statistik und Einstellungen, aber nicht deine Anmeldung. Zum Wiederherstellen öffnest du sie in Hoshi, auf jedem Gerät. Die Partien darin sind SGF-Dateien, die auch andere Programme lesen.
library-left-out = { $count ->
    [one] { $count } Partie ist nicht lesbar und fehlt darin.
   *[other] { $count } Partien sind nicht lesbar und fehlen darin.
}
library-save = Datei speichern
library-next-part = Nächster Teil
library-backup-failed-title = Die Sicherung lässt sich nicht erstellen
library-backup-limit = Eine Partie oder deine Problemsammlungen würden die Grenze von { $size } MB überschreiten.
library-ask-restore = { $count ->
    [one] Das ist eine Sicherung mit { $count } Partie. Die Partien, Fortschritte und Ergebnisse darin kommen zu deinen hinzu. Nichts wird gelöscht.
   *[other] Das ist eine Sicherung mit { $count } Partien. Die Partien, Fortschritte und Ergebnisse darin kommen zu deinen hinzu. Nichts wird gelöscht.
}
library-restore = Wiederherstellen
library-restored = Die Sicherung ist wiederhergestellt.
library-backup-newer = Diese Sicherung stammt von einer neueren Version. Aktualisiere Hoshi, um sie wiederherzustellen.
library-backup-damaged = Die Sicherung ist beschädigt: { $cause }.

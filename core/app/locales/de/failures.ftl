failure-open-title = Hoshi kann die gespeicherten Partien nicht öffnen
failure-open = Es wurde nichts gelöscht. Prüfe, ob noch Speicherplatz frei ist und ob der Ordner beschreibbar ist. Ursache: { $cause }.

failure-newer-title = Diese Partien stammen aus einer neueren Version von Hoshi
failure-newer = Sie wurden nicht verändert. Aktualisiere Hoshi, um sie weiterzuspielen.

failure-full-title = Der Speicher ist voll
failure-full = Die letzte Änderung ließ sich nicht speichern und wurde deshalb nicht übernommen. Schaffe etwas Platz und versuche es noch einmal.

failure-disk-title = Der Zugriff auf den Speicher ist fehlgeschlagen
failure-disk = Die letzte Änderung ließ sich nicht speichern und wurde deshalb nicht übernommen. Vielleicht ist der Speicher voll. Ursache: { $cause }.

failure-damaged-title = Die gespeicherten Partien sind beschädigt
failure-damaged = Die letzte Änderung wurde nicht übernommen. Starte Hoshi neu: Es legt die beschädigte Datei beiseite und beginnt eine neue.
failure-set-aside = Hoshi hat eine neue Liste begonnen. Es wurde nichts gelöscht: Die beschädigte Datei heißt jetzt { $file }

failure-stale-title = Die Partie ging in einem anderen Fenster weiter
failure-stale = Deine letzte Änderung wurde nicht übernommen. So steht die Partie jetzt.

failure-missing-title = Die Partie ist nicht mehr da
failure-missing = Vielleicht wurde sie in einem anderen Fenster gelöscht.

failure-unreadable-title = Eine Partie lässt sich nicht lesen
failure-unreadable = Deine anderen Partien sind nicht betroffen. Im Einzelnen: { $cause }.

failure-record-title = Die Datei lässt sich nicht öffnen
failure-record = Hoshi liest Partien in den Formaten SGF, GIB, NGF und UGF. Ursache: { $cause }.

failure-set = Hoshi liest Probleme im Format SGF. Ursache: { $cause }.
failure-review-title = Die Partie lässt sich nicht analysieren
failure-review = Für eine Analyse muss die Partie 1 bis { $most } Züge haben.
failure-unfair = Diese Partie läuft online noch. Sie lässt sich analysieren, sobald sie beendet ist.
failure-unaided = Diese Partie wird ohne Hilfe gespielt. Sie lässt sich analysieren, wenn sie vorbei ist.
failure-link-title = Der Link lässt sich nicht öffnen
failure-link = Du kannst die Adresse in einen Browser eintippen. Ursache: { $cause }.
failure-share-title = Die Partie lässt sich nicht teilen
failure-share = Sie bleibt hier gespeichert. Ursache: { $cause }.

failure-network-title = Die KI-Datei lässt sich nicht verwenden
failure-network-file = Es hat sich nichts geändert. Ursache: { $cause }.
failure-network-chosen = Hoshi nutzt bis zum nächsten Start seine eigene. Ursache: { $cause }.
failure-network-lost-title = Der Rat ist vorerst gröber
failure-network-lost = Die KI-Datei des Computers ließ sich nicht laden. Tipps, Schätzungen und Analysen kommen daher ohne sie aus. Ursache: { $cause }.
failure-level-title = { $level } kann gerade nicht spielen
failure-level = Diese Stufe braucht die KI-Datei des Computers, die sich nicht laden ließ. Du kannst gegen „{ $other }“ weiterspielen; die Partie zählt dann für jene Stufe. Ursache: { $cause }.
action-stand-in = Gegen „{ $other }“

failure-not-kept-title = Partien werden hier nicht gespeichert
failure-not-kept = Dieser Browser gibt Hoshi keinen Speicherplatz. Du kannst spielen, aber deine Partien gehen verloren, wenn du die Seite schließt. Teile eine Partie, um sie als Datei zu behalten. Ursache: { $cause }.

failure-setup-title = Diese Partie lässt sich so nicht beginnen

failure-bug-title = Etwas ist schiefgegangen
failure-bug = Das ist ein Fehler in Hoshi. Deine Partie ist bis zum letzten angezeigten Zug gespeichert. Ursache: { $cause }.

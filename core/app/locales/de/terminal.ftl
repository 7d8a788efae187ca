terminal-menu-keys = Pfeile bewegen · Enter wählt · Esc zurück · Q beendet
terminal-game-keys = Punkt anklicken oder Pfeile und Enter · Q beendet; Partie ist gespeichert
terminal-replay-keys = ← → ein Zug · ↑ ↓ zehn · Pos1, Ende · Esc zurück · Q beendet
terminal-too-small = Das Fenster ist zu klein für dieses Brett. Mach es größer oder die Schrift kleiner.
terminal-which-file = Gib den Pfad der Datei ein oder ziehe sie hierher, und drücke Enter.
terminal-link = Öffne dies im Browser: { $detail }
terminal-saved = Gespeichert als { $detail }
terminal-not-saved = Die Datei ließ sich nicht schreiben: { $detail }

action-hint = Tipp
action-estimate = Schätzung
action-review = Analyse
action-again = Von vorn
action-skip = Auslassen
action-open-set = Problemsammlung öffnen
action-stop = Anhalten
action-go-on = Fortsetzen
action-mistakes = Fehler
action-try = Nochmal
action-line = Bessere Züge
action-keep = Als Problem merken

advice-looking = Die Stellung wird geprüft …
advice-hint = Tipp: Spiel auf { $point }, den grünen Punkt.
advice-hint-pass = Tipp: Nichts mehr zu holen, also passe.
advice-even = Die Partie ist etwa ausgeglichen.
advice-lead = { $color } führt mit etwa { $points }.
advice-atari = { $count ->
    [one] Der markierte Stein steht im Atari.
   *[other] Die { $count } markierten Steine stehen im Atari.
}
advice-self-atari = { $point } stünde im Atari. Trotzdem spielen?
advice-too-early = Ein großer Teil des Bretts ist noch offen.
advice-pass-anyway = Trotzdem passen? Dann passe noch einmal.

review-progress = Analyse läuft … { $percent } %
review-stopped = Bei { $percent } % angehalten.
review-graph = Verlauf des Vorsprungs. Über der Linie führt Schwarz, darunter Weiß.
review-heading = Die teuersten Züge
review-own-heading = Deine teuersten Züge
review-clean = Kein Zug hat viel gekostet. Gut gespielt!
review-explore = Du kannst bei jedem Zug aufs Brett setzen und etwas anderes ausprobieren.
review-loss = { $points ->
    [one] Zug { $number }: { $move } kostete { $color } etwa 1 Punkt
   *[other] Zug { $number }: { $move } kostete { $color } etwa { $points } Punkte
}
review-pass = Passen
review-better = { $point } war besser.
review-better-pass = Passen war besser.
review-mistake-title = Fehler { $number } von { $total }
review-kept = Du findest es jetzt unter „Probleme“.
title-variation = Variante
variation-start = Probiere einen Zug für { $color }.
variation-both = Hier spielst du beide Farben.
variation-best = Letzter Zug: der beste.
variation-good = Letzter Zug: etwa so gut wie der beste.
variation-loss = { $points ->
    [one] Letzter Zug: etwa 1 Punkt verloren.
   *[other] Letzter Zug: etwa { $points } Punkte verloren.
}

reason-passed = Es gab noch etwas zu holen.
reason-atari = { $count ->
    [one] Danach stand der Stein auf { $point } im Atari.
   *[other] Danach standen { $count } Steine bei { $point } im Atari.
}
reason-missed-capture = { $count ->
    [one] Der Stein auf { $point } hätte sich schlagen lassen.
   *[other] { $count } Steine bei { $point } hätten sich schlagen lassen.
}
reason-lost-group = { $count ->
    [one] Der Stein auf { $point } war zu retten und stirbt jetzt wahrscheinlich.
   *[other] { $count } Steine waren zu retten und sterben jetzt wahrscheinlich. Einer steht auf { $point }.
}
reason-spared-group = { $count ->
    [one] Der gegnerische Stein auf { $point } war zu fangen und überlebt jetzt wahrscheinlich.
   *[other] { $count } gegnerische Steine waren zu fangen und überleben jetzt wahrscheinlich. Einer steht auf { $point }.
}
reason-doomed = Dieser Stein wird wahrscheinlich gefangen.
reason-needless = Hier war schon alles sicher, also hat der Zug wenig gebracht.
reason-forestalled = Das überließ die wichtigste Stelle dem Gegner, der jetzt auf { $point } spielen kann.
reason-ground = Das gab Boden um { $point } preis.
reason-edge = Ein einzelner Stein auf der ersten Linie umschließt fast nichts.
reason-elsewhere = Woanders ging es um mehr.
reason-nearby = Die richtige Gegend, aber nicht der beste Punkt.
reason-should-pass = Es gab nichts mehr zu holen.

spoken-target = markiert
spoken-hint = vorgeschlagen
spoken-mistake = der Fehler
spoken-number = Zug { $number } der Variante
spoken-likely = zählt wahrscheinlich für { $color }

title-habits = Deine Gewohnheiten
habits-none = Noch zeigt sich keine Gewohnheit. Analysiere ein paar eigene Partien, dann stehen hier die Fehler, die wiederkehren.

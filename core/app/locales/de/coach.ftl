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
review-best = Zug { $number }: { $move } war der beste Zug für { $color }
review-good = Zug { $number }: { $move } war ein guter Zug für { $color }
status-best-move = { $color } { $move }: der beste Zug
status-good-move = { $color } { $move }: ein guter Zug
status-costly-move = { $points ->
    [one] { $color } { $move }: { $points } Punkt verloren
   *[other] { $color } { $move }: { $points } Punkte verloren
}
review-best-was = Am besten: { $move }
review-punished = Er bestrafte den Fehler davor.
review-rough = Es ist kein neuronales Netz im Einsatz, daher ist diese Analyse grob.
review-lost-large = Das große neuronale Netz war nicht nutzbar, daher ist diese Analyse gröber.
review-unfinished = Die Analyse ist nicht fertig, die Zahlen können sich noch ändern.
review-none-listed = Kein Zug hat so viel gekostet.
review-keeping = Weitere gute Züge werden gesucht…
title-summary = Übersicht
review-losses = Verlorene Punkte
review-good-moves = Gute Züge
review-side = Wessen Fehler
review-both = Beide
review-least = Welche, nach Punktverlust
review-worst = Größte
stage-opening = Eröffnung
stage-middle-game = Mittelspiel
stage-endgame = Endspiel
kept-stone = { $points ->
    [one] In der Partie spielte { $color } auf das Kreuz und verlor etwa 1 Punkt. Finde einen besseren Zug.
   *[other] In der Partie spielte { $color } auf das Kreuz und verlor etwa { $points } Punkte. Finde einen besseren Zug.
}
kept-pass = In der Partie passte { $color } hier. Finde einen besseren Zug.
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
reason-laddered = Die Steine bei { $point } stecken in einer Treppe. Wegzulaufen kostet nur mehr.
reason-broken-ladder = Die Treppe gegen { $point } läuft nicht: Der Gegner entkommt.
reason-cut = Danach kann der Gegner auf { $point } schneiden.
reason-race = Die Gruppe bei { $point } verliert das Semeai nun um eine Freiheit.
reason-weak-group = Danach blieb die Gruppe bei { $point } schwach.
reason-missed-attack = Das versäumte einen Angriff auf die gegnerische Gruppe bei { $point }.
reason-small = Das war ein kleiner Zug, während auf { $point } ein großer wartete.
reason-doomed = Dieser Stein wird wahrscheinlich gefangen.
reason-needless = Hier war schon alles sicher, also hat der Zug wenig gebracht.
reason-forestalled = Das überließ dem Gegner den Schlüsselpunkt.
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
habits-cost = In { $count } von { $total } Partien, zusammen etwa { $points } Punkte.
habits-keeping = Diese Stellungen kommen zu den Problemen des Tages: { $done } von { $total }…
habits-kept = Diese Stellungen sind gespeichert und kommen bei den Problemen des Tages dran.
habits-whose = Es zählen deine letzten zehn analysierten Partien: die gegen den Computer und die, in denen ein Spieler deinen Namen trägt.
habit-weak-group = Schwache Gruppe allein gelassen
cure-weak-group = Frag dich, ob alle deine Gruppen sicher sind, bevor du woanders spielst.
habit-atari = Steine im Atari gelassen
cure-atari = Zähle nach jedem gegnerischen Zug die Freiheiten der Steine, die er berührt.
habit-cut = Schnitt zugelassen
cure-cut = Suche deine Schnittpunkte und lies, was passiert, wenn der Gegner dort spielt.
habit-ladder = Treppe falsch gelesen
cure-ladder = Lies eine Treppe bis zum Ende, bevor du sie spielst.
habit-race = Semeai verloren
cure-race = Zähle die Freiheiten beider Seiten und besetze zuerst die äußeren.
habit-missed-chance = Angriff versäumt
cure-missed-chance = Achte auf gegnerische Steine, denen Freiheiten oder Augen fehlen.
habit-small-move = Kleiner Zug statt eines großen
cure-small-move = Sieh dir das ganze Brett an, bevor du antwortest.
habit-overplay = Ein Stein, der nicht leben kann
cure-overplay = Frag dich vor dem Zug, wie der Stein leben oder anbinden soll.
habit-early-pass = Zu früh gepasst
cure-early-pass = Prüfe jede Grenze, bevor du passt.

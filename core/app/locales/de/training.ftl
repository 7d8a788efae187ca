title-daily = Probleme des Tages
drill-count = { $count ->
    [one] 1 Problem
   *[other] { $count } Probleme
}
drill-daily-progress = { $done } von { $total } erledigt
drill-daily-open = Passend zu deiner Stärke
drill-daily-done = Für heute geschafft!
drill-tomorrow = Morgen gibt es neue Probleme.
drill-more = Weitere Probleme
drill-rating = Deine Stärke: { $rank }
drill-rating-up = Deine Stärke: { $rank } (↑ { $change })
drill-rating-down = Deine Stärke: { $rank } (↓ { $change })
drill-streak = Deine Serie: { $days } Tage

title-problems = Probleme
drill-grade-first = Erste Schritte
drill-grade-kyu = { $weakest }. bis { $strongest }. Kyu
drill-grade-top = Einstellige Kyu-Ränge
drill-solved-count = { $done } von { $total } gelöst
drill-due = Zum Wiederholen
drill-due-count = { $count ->
    [one] 1 Problem, bei dem du falsch lagst
   *[other] { $count } Probleme, bei denen du falsch lagst
}
drill-sets-heading = Deine eigenen Probleme
drill-personal = Aus deinen Partien
drill-sets-note = Öffne eine SGF-Datei mit Problemen oder merke dir einen Fehler aus einer Analyse.
ask-delete-set-title = Diese Probleme löschen?
ask-delete-set = Dein Fortschritt darin wird auch gelöscht.
drill-life-heading = Leben und Tod, Schritt für Schritt
drill-kinds-heading = Nach Thema
drill-share = { $done } von { $total }
kind-capture = Fangen
kind-escape = Entkommen
kind-ladder = Treppe
kind-net = Netz
kind-snapback = Mausefalle
kind-connect = Verbinden
kind-cut = Schneiden
kind-race = Semeai
kind-live = Leben
kind-kill = Töten
kind-ko = Ko
kind-seki = Seki
kind-endgame = Endspiel
kind-whole-board = Ganzes Brett
drill-no-problem = Die Datei enthält kein Problem: Jedes braucht Steine, die vor dem ersten Zug aufgestellt sind
drill-too-many = Die Datei enthält mehr als { $most } Probleme

drill-grid = Alle Probleme der Sammlung
drill-band = Stufe
drill-band-top = Ab { $rank }
drill-legend = ✓ gelöst · ✗ verfehlt
drill-cell = { $number }
drill-cell-solved = { $number } ✓
drill-cell-missed = { $number } ✗
drill-end = Das war das letzte Problem.
drill-set-name = Name der Sammlung

drill-title = Problem { $number } von { $total }
drill-student = Du hast { $color }.
drill-live = Rette die markierten Steine ohne Ko. Seki zählt als Leben.
drill-kill = Töte die markierten Steine ohne Ko.
drill-capture = Fange die markierten Steine.
drill-escape = Rette die markierten Steine.
drill-race = Gewinne das Semeai gegen die markierten Steine.
drill-get-ko = Mehr als ein Ko um das Leben der markierten Steine ist nicht zu holen. Finde es.
drill-best = Finde den besten Zug.
drill-solved = Gelöst!
drill-failed = Das klappt nicht.
drill-ko = Das führt nur zu einem Ko.
drill-play-on = Spiel es aus oder fang von vorn an.
drill-returns = Dieses Problem kommt später noch einmal.
drill-alive = Gelöst! { $color } lebt.
drill-dead = Gelöst! { $color } ist tot.
drill-test = Wenn du nicht überzeugt bist, probiere einen Zug für { $color }.
drill-was-ladder = Der Schlüssel war eine Treppe.
drill-was-net = Der Schlüssel war ein Netz.
drill-was-snapback = Der Schlüssel war eine Mausefalle.
drill-was-seki = Der Schlüssel war ein Seki.
drill-was-connection = Es kam darauf an, zu verbinden.
drill-was-cut = Es kam darauf an, zu schneiden.

drill-explore = Die Datei enthält keine Lösung, also spielst du beide Farben.
drill-unlisted = Dieser Zug steht nicht in der Lösung.
drill-solution = Alle Varianten zeigen
drill-line-right = Teil einer Lösung
drill-line-other = Nicht Teil einer Lösung
drill-no-verdict = Die Datei sagt nicht, welche Variante richtig ist, also gilt die erste als Lösung.
drill-contradiction = Die Datei nennt einen Zug zugleich richtig und falsch, das Urteil kann also irren.
drill-left-out = Eine Variante der Datei endet früher, weil dort eine Farbe zweimal zieht oder Steine aufgestellt werden.

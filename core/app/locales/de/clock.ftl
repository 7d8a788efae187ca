title-clock = Spieluhr
new-pace = Tempo
time-absolute = Absolut
time-fischer = Fischer
time-canadian = Kanadisch
time-quick = Kurz
time-club = Verein
time-long = Lang
time-custom = Eigenes
time-main = Grundzeit
time-increment = Bonus pro Zug
time-period = Periode
time-periods = Perioden
time-stones = Züge je Periode
time-minutes = { $count } min
time-seconds = { $count } s
time-absolute-terms = { $main } je Seite, mehr nicht
time-fischer-terms = { $main } + { $extra } pro Zug
time-byo-yomi-terms = { $main }, dann { $count } × { $extra }
time-canadian-terms = { $main }, dann { $extra } für { $count ->
    [one] jeden Zug
   *[other] je { $count } Züge
}
time-in-stones = { $large }:{ $small } /{ $count }
time-periods-left = { $count ->
    [one] Letzte Periode
   *[other] Noch { $count } Perioden
}
time-stones-due = { $count ->
    [one] Noch 1 Zug
   *[other] Noch { $count } Züge
}

action-pause = Pause
action-unpause = Weiter
status-paused = Die Uhr steht.
status-clock-waits = Die Uhr läuft, sobald beide gezogen haben.

board-clock-note = Für eine Partie am echten Brett. Legt das Telefon zwischen euch und tippt nach jedem Zug auf die eigene Hälfte.
action-set-clock = Uhr stellen
board-clock-start = Tippen startet die Gegenseite
board-clock-press = Nach dem Zug tippen
board-clock-paused = Angehalten
board-clock-lost = Zeit abgelaufen
board-clock-won = Auf Zeit gewonnen
action-reset = Zurücksetzen
ask-reset-clock-title = Uhr zurücksetzen?

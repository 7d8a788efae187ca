join-facts = { " · " }
join-items = { ", " }
join-sentences = { " " }

color-black = Schwarz
color-white = Weiß
board-size = { $width }×{ $height }

player-you = Du
player-computer = Computer ({ $level })
player-pairing = { $black } gegen { $white }
player-to-move = Am Zug
player-komi = Komi { $komi }
terms-handicap = Vorgabe { $count }
terms-rules = Regeln: { $rules }
player-captures = { $count ->
    [one] 1 Gefangener
   *[other] { $count } Gefangene
}

title-move = Zug { $number }
title-scoring = Auszählen
title-finished = Partie beendet
title-replay = Zug { $number } von { $total }

action-pass = Passen
action-undo = Rückgängig
action-redo = Wiederherstellen
action-reset-marks = Vorgeschlagene Markierung
action-resign = Aufgeben
action-resume = Fortsetzen
action-accept = Annehmen
action-retry = Nochmal
action-play-again = Noch eine
action-replay = Nachspielen
action-share = Teilen
action-previous = Vorheriger
action-next = Weiter

status-your-turn = Du bist am Zug.
status-to-play = { $name } ist am Zug.
status-thinking = Der Computer denkt nach …
status-tap-again = Tippe noch einmal, um { $point } zu spielen.
status-lift = Lass los, um { $point } zu spielen.
status-tap-again-here = Tippe noch einmal, um den Stein zu setzen.
status-lift-here = Lass los, um den Stein zu setzen.
status-place-stones = { $count ->
    [one] Schwarz setzt noch 1 Vorgabestein.
   *[other] Schwarz setzt { $count } Vorgabesteine.
}
status-capture-go = Wer zuerst schlägt, gewinnt.
status-passed = { $color } hat gepasst.
status-pass-to-end = Passe auch, wenn nichts mehr zu holen ist.
status-resumed = Die Partie geht weiter.
status-stalled = Der Computer spielt nicht weiter.
status-finding-dead = Tote Steine werden gesucht …
status-lead = { $color } führt mit { $points }.
status-lead-named = { $name } ({ $color }) führt mit { $points }.
status-lead-you = Du führst mit { $points }.
status-lead-computer = Der Computer führt mit { $points }.
status-level = Es steht unentschieden.
status-mark-dead = Tippe Gruppen an: tot oder lebendig.
status-all-alive = Nach diesen Regeln leben alle Steine.
status-open-borders = Grenzen mit × sind noch offen.
status-after-win = Gut gespielt!
status-after-loss = Die Analyse zeigt, wo es kippte.
status-after-auto = „Auto“ spielt jetzt etwa als { $rank }.
status-after-game = Danke für die Partie.

dispute-title = Der Computer widerspricht
dispute-text = Er nimmt diese Markierungen nicht an, also geht die Partie weiter. Schlage die Steine, die du für tot hältst, oder passe erneut.

refusal-occupied = Dort steht schon ein Stein.
refusal-suicide = Selbstmord: Der Stein wäre ohne Freiheit.
refusal-ko = Ko: Spiel erst woanders, dann schlage.
refusal-superko = Das würde eine Stellung wiederholen.
refusal-not-your-turn = Der Computer ist am Zug.

ask-resign-title = Partie aufgeben?
ask-resign-computer = Der Computer gewinnt diese Partie.
ask-resign-person = { $loser } gibt auf, und { $winner } gewinnt.

result-draw = Die Partie endet unentschieden
result-resignation = { $who ->
    [person] Du hast durch Aufgabe gewonnen
    [computer] Der Computer hat durch Aufgabe gewonnen
   *[named] { $name }: durch Aufgabe gewonnen
}
result-void = Die Partie wurde annulliert
result-time = { $who ->
    [person] Du hast auf Zeit gewonnen
   *[named] { $name }: auf Zeit gewonnen
}
result-time-lost = Deine Zeit ist abgelaufen
result-capture = { $name }: zuerst geschlagen und gewonnen
result-forfeit = { $who ->
    [person] Du hast gewonnen: Der Gegner ist gegangen
   *[named] { $name }: gewonnen, Gegner ist gegangen
}
result-margin = { $who ->
    [person] Du hast
    [computer] Der Computer hat
   *[named] { $name }:
} mit { $points ->
    [1] 1 Punkt
   *[other] { $points } Punkten
} gewonnen

table-chinese = { $decides ->
    [yes] Chinesische Zählung (entscheidet diese Partie)
   *[no] Chinesische Zählung
}
table-japanese = { $decides ->
    [yes] Japanische Zählung (entscheidet diese Partie)
   *[no] Japanische Zählung
}
table-stones = Steine
table-prisoners = Gefangene
table-pass-stones = Pass-Steine
table-area = Gebiet
table-komi = Komi
table-handicap = Vorgabe
table-total = Summe
table-ahead = Vorsprung
table-nothing = –

shape-heading = Gruppen
shape-alive = lebendig
shape-unconditionally-alive = bedingungslos lebendig
shape-dead = tot
shape-seki = im Seki
shape-line = { $color }, { $status }: { $count ->
    [one] 1 Stein
   *[other] { $count } Steine
} ({ $points })
shape-open-borders = { $count ->
    [one] Ein Punkt zählt
   *[other] { $count } Punkte zählen
} für niemanden, weil eine Grenze offen ist. Setze die Partie fort, um sie zu schließen, oder markiere die toten Steine im Gebiet.

replay-slider = Zug
replay-result = Ergebnis: { $result }
replay-warnings = Reparaturen an dieser Aufzeichnung

spoken-board = Go-Brett, { $size }
spoken-black = schwarz
spoken-white = weiß
spoken-empty = leer
spoken-liberties = { $count ->
    [one] im Atari
   *[other] { $count } Freiheiten
}
spoken-last-move = letzter Zug
spoken-ko = Ko
spoken-ghost = ausgewählt
spoken-open-border = offene Grenze
spoken-owner = zählt für { $color }

spoken-move = { $count ->
    [0] { $color } hat { $point } gespielt.
    [one] { $color } hat { $point } gespielt und einen Stein geschlagen.
   *[other] { $color } hat { $point } gespielt und { $count } Steine geschlagen.
}
spoken-suicide = { $color } hat { $point } gespielt und { $count } eigene Steine geopfert.
spoken-undone = Zug zurückgenommen.
spoken-now-dead = Die Gruppe bei { $point } ist als tot markiert.
spoken-now-alive = Die Gruppe bei { $point } ist als lebendig markiert.

title-home = Hoshi
title-new-game = Neue Partie
title-saved-games = Gespeicherte Partien
title-statistics = Statistik
title-settings = Einstellungen
title-help = Hilfe

action-back = Zurück
action-ok = OK
action-cancel = Abbrechen
action-continue = Fortsetzen
action-start = Starten
action-less = { $what } verringern
action-more = { $what } erhöhen
action-delete = Löschen
action-show-more = Ältere Partien zeigen
action-open-record = Öffnen

home-picture = Ein kleines Go-Brett mit ein paar Steinen
home-computer = Gegen den Computer
home-people = Zu zweit
home-people-note = An diesem Gerät
home-online-note = Laufende Partien: { $count }

welcome-heading = Willkommen! Wie gut kennst du Go?
welcome-beginner = Go ist neu für mich
welcome-knows-rules = Ich kenne die Regeln
welcome-has-rank = Ich habe einen Rang
welcome-rank-heading = Welcher kommt deinem am nächsten?
welcome-skip = Überspringen

new-players = Gegner
lineup-computer = Computer
lineup-friend = Freund
lineup-watch = Zuschauen
new-level = Stufe
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-max = Max
level-by-rank = Rang
level-auto = Auto
level-kyu = { $number }. Kyu
level-dan = { $number }. Dan
level-rank-note = Die Ränge sind Richtwerte.
level-like-rank = Auf diesem Brett etwa { $rank }.
level-suits-30k = Für deine allerersten Partien.
level-suits-25k = Für alle, die schon eine Handvoll Partien gespielt haben.
level-suits-21k = Für alle, die die Regeln kennen und Steine fangen können.
level-suits-18k = Für alle mit ein paar Dutzend Partien Erfahrung.
level-suits-15k = Für alle, die zwei Augen machen und eine Partie beenden können.
level-suits-12k = Für alle, die regelmäßig spielen und Treppen lesen.
level-suits-9k = Für Vereinsspieler.
level-suits-6k = Für erfahrene Vereinsspieler.
level-suits-3k = Für Turnierspieler auf dem Weg zum Dan.
level-suits-1d = Für Dan-Spieler.
level-suits-3d = Für starke Dan-Spieler.
level-suits-max = Das Beste, was dieses Gerät kann. Nimm Vorgabe und lerne dabei.
level-auto-note = Spielt zurzeit etwa als { $rank }. Wird stärker, wenn du gewinnst, und schwächer, wenn du verlierst.
level-no-network = „Rang“, „Auto“ und „Max“ brauchen eine KI-Datei, und es ist keine installiert. Du kannst in den Einstellungen eine wählen.
new-rank = Stärke
new-around = Etwa
new-size = Brett
new-other-size = Andere
new-width = Breite
new-height = Höhe
new-color = Deine Farbe
color-random = Zufall
new-terms = Vorgabe und Regeln
new-handicap = Vorgabe
new-handicap-stones = { $count ->
    [0] Keine
   *[other] { $count } Steine
}
new-komi = Komi
new-rules = Regeln
rules-chinese = Chinesisch
rules-japanese = Japanisch
rules-korean = Koreanisch
rules-aga = AGA
rules-new-zealand = Neuseeland
rules-tromp-taylor = Tromp-Taylor
new-names = Namen
new-own-name = Dein Name
new-black-name = Name für Schwarz
new-white-name = Name für Weiß
new-capture-go = Atari-Go
new-free-handicap = Freie Vorgabe
new-free-note = Schwarz wählt die Punkte der Vorgabesteine
new-hints = Tipps und Schätzungen
new-hints-note = Für eine ernste Partie ausschalten

rivals-heading = Unter Freunden
rivals-record = { $first } { $won } – { $lost } { $second }
rivals-play = Tippen für eine neue Partie
rivals-someone-else = Andere
rivals-suggestion = { $count ->
    [0] Vorschlag: ohne Vorgabe, { $name } hat Schwarz.
   *[other] Vorschlag: { $name } hat Schwarz und { $count } Steine.
}
rivals-rule = Nach zwei Siegen in Folge auf einer Brettgröße ändert er sich um einen Stein.
action-use-suggestion = Vorschlag übernehmen
action-forget = Vergessen
ask-forget-rivals-title = Diese Bilanz vergessen?

saved-none = Hier sammeln sich deine Partien. Jede wird Zug für Zug gespeichert, du kannst also jederzeit aufhören.
saved-in-progress = Läuft noch
saved-helped = mit Tipps oder Rücknahme
saved-unreadable = Die anderen Partien sind nicht betroffen.
saved-moves = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}
saved-minutes-ago = { $count ->
    [0] gerade eben
    [one] vor einer Minute
   *[other] vor { $count } Minuten
}
saved-hours-ago = { $count ->
    [one] vor einer Stunde
   *[other] vor { $count } Stunden
}
saved-days-ago = { $count ->
    [one] vor einem Tag
   *[other] vor { $count } Tagen
}
ask-delete-title = Diese Partie löschen?
ask-delete = Sie lässt sich nicht wiederherstellen. Deine Statistik bleibt, wie sie ist.

statistics-computer = Gegen den Computer
statistics-people = Zu zweit an diesem Gerät
statistics-won = Gewonnen
statistics-lost = Verloren
statistics-drawn = Remis
statistics-helped-heading = Davon Siege mit Tipps oder Rücknahme
statistics-result = Ergebnis
statistics-games = Partien
statistics-black-won = Sieg Schwarz
statistics-white-won = Sieg Weiß
statistics-note = Jede Partie zählt einmal, wenn sie endet. Geöffnete Dateien und Partien, bei denen du nur zuschaust, zählen nicht.

setting-board-heading = Brett
setting-play-heading = Spielen
setting-sound-heading = Ton und Vibration
setting-display-heading = Design und Sprache
setting-style-wood = Holz
setting-style-celadon = Seladon
setting-style-contrast = Hoher Kontrast
setting-numbers = Zugnummern
setting-numbers-note = Auf den Steinen: in Partien, beim Nachspielen und in Analysen
setting-language = Sprache
setting-theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
setting-coordinates = Koordinaten
setting-coordinates-note = Buchstaben und Zahlen am Brettrand
setting-confirm-taps = Züge bestätigen
setting-confirm-note = Das erste Tippen zielt, das zweite setzt den Stein
setting-face-to-face = Gegenübersitzen
setting-face-note = Dreht beim Spiel zu zweit die Anzeige von Weiß zur anderen Seite
setting-atari = Atari-Warnung
setting-atari-note = Markiert deine Steine, wenn sie nur noch eine Freiheit haben
setting-borders = Grenzwarnung
setting-borders-note = Fragt nach, bevor du bei offener Grenze passt
setting-sound = Ton
setting-sound-note = Das Klacken des Steins auf dem Brett
setting-haptics = Vibration
setting-haptics-note = Ein leichter Impuls beim Zielen und Setzen
network-heading = KI des Computers
network-default = „Rang“, „Auto“ und „Max“ nutzen die KI-Datei, die Hoshi mitbringt. Du kannst ein anderes KataGo-Modell mit bis zu 48 MB wählen; ein größeres ist stärker, aber langsamer und verschiebt die Ränge.
network-chosen = „Rang“, „Auto“ und „Max“ nutzen die KI-Datei „{ $name }“.
network-none = Es ist keine KI-Datei installiert, daher gibt es nur „Leicht“, „Normal“ und „Schwer“. Du kannst ein KataGo-Modell mit bis zu 48 MB wählen.
network-licence = Die mitgelieferte KI-Datei stammt von KataGo und steht unter dieser Lizenz
action-choose-network = KI-Datei wählen
action-forget-network = Diese KI-Datei entfernen
action-measure-speed = Tempo testen
speed-measuring = Wird gemessen …
speed-measured = Stellungen, die „Max“ auf 19×19 pro Sekunde liest: { $count }
speed-meaning = Je mehr es liest, desto stärker spielt es.
speed-reduced = Dieses Gerät ist heiß oder spart Strom. So lange rechnen „Schwer“, „Max“ und Tipps weniger, und Analysen dauern länger.
title-about = Über Hoshi
title-licences = Lizenzen
setting-free = Hoshi ist freie Software unter der MIT-Lizenz, ohne Werbung und ohne Tracker.
setting-no-licences = Die Liste der Lizenzen ist nicht auf diesem Gerät.
setting-failure-heading = Der letzte Fehler
setting-no-failure = Es wurde keiner vermerkt.
setting-failure-note = Das ist der ganze Bericht. Er wird nur verschickt, wenn du ihn teilst.
action-share-failure = Bericht teilen
setting-about = Hoshi { $version }. Offline-Partien bleiben auf diesem Gerät.

title-learn = Lernen
learn-intro = Jede Lektion dauert 1–2 Minuten am Brett.
learn-begin = Anfangen
learn-problems = Probleme lösen
learn-done = Geschafft
learn-progress = { $done } von { $total } Schritten
learn-title = { $lesson } { $step }/{ $total }
learn-right = Richtig!
learn-wrong = Nicht ganz. Versuch es noch einmal.
learn-choose = Wähle unten die Antwort.
learn-won = Du hast zuerst geschlagen und gewinnst!
learn-lost = Diesmal gewinnt Weiß.

lesson-liberties = Freiheiten
    .place = Go spielt man auf den Schnittpunkten der Linien. Schwarz beginnt, und Steine werden nie verschoben. Setze irgendwo einen schwarzen Stein.
    .place-done = Das war schon ein ganzer Zug. Gespielt wird abwechselnd, und wer mehr vom Brett umschließt, gewinnt.
    .middle = Die leeren Punkte, die entlang der Linien an einen Stein grenzen, sind seine Freiheiten. Wie viele hat dieser Stein?
    .middle-done = Vier: oben, unten, links und rechts. Diagonalen zählen nicht.
    .corner = Am Rand gibt es weniger Linien. Wie viele Freiheiten hat dieser Stein?
    .corner-done = Zwei. Ein Stein an der Seite hat drei. Steine am Rand sind also leichter zu fangen.
    .string = Steine, die sich entlang der Linien berühren, bilden eine Kette und teilen sich ihre Freiheiten. Wie viele haben die markierten Steine?
    .string-done = Sieben. Die achte hat der weiße Stein besetzt.

lesson-capture = Schlagen
    .one = Ein Stein mit nur noch einer Freiheit steht im Atari. Besetze die letzte Freiheit des weißen Steins.
    .one-done = Ein Stein ohne Freiheit ist geschlagen und kommt vom Brett.
    .chain = Eine Kette wird als Ganzes geschlagen. Schlage die beiden weißen Steine.
    .chain-done = Sie teilten sich eine letzte Freiheit und sind zusammen vom Brett gegangen.
    .escape = Jetzt steht dein eigener Stein im Atari. Baue einen Stein an, damit er mehr Freiheiten bekommt.
    .escape-done = Zusammen haben sie drei Freiheiten und sind fürs Erste sicher.
    .double = Finde den Zug, der beide weißen Steine ins Atari setzt. Schlage dann den, den Weiß nicht rettet.
    .double-done = Das war ein Doppel-Atari.

lesson-capture-go = Atari-Go
    .play = Jetzt eine kleine Partie: Wer zuerst schlägt, gewinnt. Achte auf deine Freiheiten und suche nach einem Doppel-Atari.

lesson-suicide = Selbstmord
    .forbidden = Versuche, zwischen die vier weißen Steine zu setzen.
    .forbidden-done = Dein Stein hätte dort keine Freiheit, deshalb ist der Zug verboten.
    .capturing = Es gibt eine Ausnahme: einen Zug, der schlägt. Setze auf die letzte Freiheit der weißen Steine.
    .capturing-done = Zuerst kommen die geschlagenen Steine vom Brett, und so hat dein Stein Freiheiten.

lesson-eyes = Zwei Augen
    .safe = Weiß ist umzingelt, hat aber zwei getrennte Lücken, die man Augen nennt. Versuche, in eines hineinzusetzen.
    .safe-done = Beides wäre Selbstmord, und beide zugleich kannst du nicht besetzen. Eine Gruppe mit zwei Augen kann nie geschlagen werden: Sie lebt.
    .live = Deine Gruppe hat Platz für zwei Augen. Bilde sie.
    .live-done = Zwei getrennte Augen: Deine Gruppe lebt.
    .live-wrong = So bleibt kein Platz für zwei Augen. Ein Auge reicht nicht. Suche den Punkt, der deinen Raum teilt.
    .kill = Jetzt gehört die Gruppe Weiß. Verhindere, dass sie zwei Augen bekommt.
    .kill-done = Weiß hat nur ein Auge und ist tot. Du brauchst die Gruppe nicht zu schlagen: Tote Steine kommen am Ende vom Brett.

lesson-ko = Ko
    .take = Schlage den markierten Stein.
    .take-done = Jetzt steht dein Stein genauso im Atari. Würde Weiß sofort zurückschlagen, könnte das ewig so weitergehen. Diese Form heißt Ko.
    .retake = Diesmal hat Weiß gerade das Ko geschlagen. Versuche, sofort zurückzuschlagen.
    .retake-done = Du musst erst woanders spielen. Das gestrichelte Quadrat zeigt, wo du nicht setzen darfst.
    .threat = Setze die drei markierten Steine ins Atari. Wenn Weiß sie rettet, schlage das Ko zurück.
    .threat-done = So ein Zug heißt Ko-Drohung. Weiß muss darauf antworten oder das Ko beenden und die Steine verlieren.

lesson-false-eyes = Unechte Augen
    .take = Weiß scheint zwei Augen zu haben, aber die markierten Steine sind nicht mit dem Rest verbunden. Schlage sie.
    .take-done = Ein Auge ist unecht, wenn sich ein Teil der Steine, die es bilden, einzeln schlagen lässt. Weiß hat nur ein echtes Auge.
    .kill = Mach eines der weißen Augen unecht.
    .kill-done = Der weiße Stein am Rand ist nun abgeschnitten, das Auge daneben also unecht. Weiß ist tot.
    .live = Sorge dafür, dass deine beiden Augen echt sind.
    .live-done = Die diagonalen Punkte entscheiden, ob ein Auge echt ist. Am Rand brauchst du beide.

lesson-ladders = Treppe und Netz
    .ladder = Setze den markierten Stein ins Atari. Versperre ihm jedes Mal, wenn er flieht, den Weg so, dass er wieder im Atari steht, bis du ihn schlägst.
    .ladder-done = Dieser Zickzack heißt Treppe. Steckt dein eigener Stein in einer, lauf nicht weg.
    .ladder-wrong = Weiß ist entkommen. Jeder deiner Züge muss ein Atari sein, gesetzt vor die fliehenden Steine.
    .net = Hier würde eine Treppe auf den anderen weißen Stein zulaufen und scheitern. Fange den markierten Stein ohne Atari, indem du ihm beide Auswege versperrst.
    .net-then = Weiß ist im Netz und versucht auszubrechen. Blocke jeden Versuch mit einem Atari, bis du schlägst.
    .net-done = Das ist ein Netz. Anders als eine Treppe hängt es nicht von fernen Steinen ab.
    .net-wrong = Weiß entkommt. Suche den Punkt, der an beide Freiheiten von Weiß grenzt.

lesson-borders = Grenzen schließen
    .gap = Die leeren Punkte, die du mit einer Mauer abgrenzt, sind dein Gebiet. Auch der Rand ist eine Mauer. Schließe die Lücke in deiner, ohne zurückzuweichen.
    .gap-done = Jetzt kommt Weiß nicht mehr hinein. Die linke Seite ist dein Gebiet.
    .gap-wrong = Spiel direkt an die weiße Mauer. Weiter hinten verschenkst du Punkte, und sonst dringt Weiß ein.
    .edge = Eine Mauer muss bis ganz an den Rand reichen. Bau deine fertig.
    .edge-done = Jetzt kommt Weiß nicht mehr hinein. Die linke Seite ist dein Gebiet.
    .edge-wrong = Spiel direkt an die weiße Mauer. Weiter hinten verschenkst du Punkte, und sonst dringt Weiß ein.
    .pass = Alle Grenzen sind geschlossen. Ein Stein in deinem Gebiet bringt nichts, und einer im weißen würde gefangen. Also passe.
    .pass-done = Wenn beide passen, wird die Partie ausgezählt.

lesson-counting = Auszählen
    .territory = Der graue Stein ist tot und wird dein Gefangener. Die kleinen Quadrate zeigen das Gebiet. Wie viele Punkte umschließt du?
    .japanese = Bei der japanischen Zählung kommen deine Gefangenen zu deinem Gebiet hinzu. Wie viele Punkte hast du?
    .japanese-done = 18, und Weiß hat 17. Du führst mit einem Punkt.
    .chinese = Bei der chinesischen Zählung kommen deine lebenden Steine zu deinem Gebiet hinzu, und Gefangene zählen nicht. Wie viele Punkte hast du?
    .chinese-done = 25, und Weiß hat 24. Wieder führst du mit einem Punkt: Beide Zählungen ergeben fast immer denselben Sieger.
    .komi = In einer echten Partie bekommt Weiß noch etwa sieben Punkte, das Komi, weil Schwarz beginnen darf. Hoshi zählt für dich, auf beide Arten.

lesson-corners = Ecken zuerst
    .compare = Jede dieser Mauern umschließt vier Punkte. In der Ecke waren dafür vier Steine nötig, an der Seite sechs. Wie viele in der Mitte?
    .compare-done = Besetze also zuerst die Ecken, dann die Seiten und zuletzt die Mitte.
    .open = Eröffne die Partie in einer Ecke, auf der dritten oder vierten Linie von beiden Rändern aus.
    .open-done = Näher am Rand bekämst du zu wenig. Weiter innen hättest du keinen Halt in der Ecke.

lesson-first-game = Deine erste Partie
    .start = Du weißt jetzt genug für eine echte Partie auf 9×9 gegen einen Anfänger. Hoshi warnt dich bei Atari und offenen Grenzen; in den Einstellungen kannst du das abschalten. Die Glühbirne gibt dir einen Tipp. Wähle nach der Partie „Analyse“.

lesson-seki = Seki
    .make = Deine beiden markierten Steine können in der weißen Gruppe keine Augen bilden. Verbinde sie und sieh, was passiert.
    .make-done = Zwei Freiheiten sind übrig, und beide Seiten teilen sie sich.
    .stand = Besetzt Weiß eine davon, schlägst du Weiß. Besetzt du eine, schlägt Weiß vier Steine und lebt. Also spielt dort keiner, und beide Gruppen leben. Das ist Seki.

lesson-superko = Superko
    .give = Zuletzt ein seltener Fall. Setze in der Ecke an den markierten Stein an und sieh, was Weiß tut.
    .give-done = Weiß hat beide geschlagen. Vorher stand dort ein Stein von dir, und die Punkte daneben waren frei.
    .superko = Du hast in der Ecke einen Stein angebaut, und Weiß hat beide geschlagen. Versuche, den weißen Stein zu schlagen, der das getan hat.
    .superko-done = Das Brett sähe genauso aus wie vor drei Zügen. Das verbietet die Superko-Regel. In den japanischen und koreanischen Regeln gibt es sie nicht.

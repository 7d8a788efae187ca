title-daily = Problèmes du jour
drill-count = { $count ->
    [one] { $count } problème
   *[other] { $count } problèmes
}
drill-daily-progress = Faits : { $done } sur { $total }
drill-daily-open = Choisis pour votre niveau
drill-daily-done = Terminé pour aujourd’hui !
drill-tomorrow = Une nouvelle série vous attend demain.
drill-more = D’autres problèmes
drill-rating = Votre niveau : { $rank }
drill-rating-up = Votre niveau : { $rank } (↑ { $change })
drill-rating-down = Votre niveau : { $rank } (↓ { $change })
drill-streak = Votre assiduité : { $days } jours

title-problems = Problèmes
drill-grade-first = Premiers pas
drill-grade-kyu = De { $weakest } à { $strongest } kyu
drill-grade-top = Kyu à un chiffre
drill-solved-count = Résolus : { $done } sur { $total }
drill-due = À refaire
drill-due-count = { $count ->
    [one] { $count } problème manqué
   *[other] { $count } problèmes manqués
}
drill-sets-heading = Vos propres problèmes
drill-personal = Tirés de vos parties
drill-sets-note = Ouvrez un fichier SGF de problèmes, ou gardez une erreur relevée par une analyse.
ask-delete-set-title = Supprimer ces problèmes ?
ask-delete-set = Votre progression dans cette série sera aussi supprimée.
drill-life-heading = Vie et mort, pas à pas
drill-kinds-heading = Par thème
drill-share = { $done } sur { $total }
kind-capture = Capture
kind-escape = Fuite
kind-ladder = Shichō
kind-net = Geta
kind-snapback = Snapback
kind-connect = Connexion
kind-cut = Coupe
kind-race = Semeai
kind-live = Vivre
kind-kill = Tuer
kind-ko = Ko
kind-seki = Seki
kind-endgame = Yose
kind-whole-board = Tout le goban
drill-no-problem = il ne contient aucun problème : chacun demande des pierres posées avant le premier coup
drill-too-many = il contient plus de { $most } problèmes

drill-grid = Tous les problèmes de la série
drill-band = Niveau
drill-band-top = Dès { $rank }
drill-legend = ✓ résolu · ✗ manqué
drill-cell = { $number }
drill-cell-solved = { $number } ✓
drill-cell-missed = { $number } ✗
drill-end = C’était le dernier problème.
drill-set-name = Nom de la série

drill-title = Problème { $number } sur { $total }
drill-student = Vous avez { $color }.
drill-live = Sauvez les pierres marquées sans ko. Un seki suffit.
drill-kill = Tuez les pierres marquées sans ko.
drill-capture = Capturez les pierres marquées.
drill-escape = Sauvez les pierres marquées.
drill-race = Gagnez le semeai contre les pierres marquées.
drill-get-ko = Le mieux possible est un ko pour la vie des pierres marquées. Trouvez-le.
drill-best = Trouvez le meilleur coup.
drill-solved = Résolu !
drill-failed = Cela ne marche pas.
drill-ko = Cela ne donne qu’un ko.
drill-play-on = Jouez la suite pour voir, ou recommencez.
drill-returns = Ce problème vous sera reproposé plus tard.
drill-alive = Résolu ! { $color } vit.
drill-dead = Résolu ! { $color } est mort.
drill-test = Si vous avez un doute, essayez un coup pour { $color }.
drill-was-ladder = La clé était un shichō.
drill-was-net = La clé était un geta.
drill-was-snapback = La clé était un snapback.
drill-was-seki = La clé était un seki.
drill-was-connection = Il fallait connecter.
drill-was-cut = Il fallait couper.

drill-explore = Le fichier ne donne pas de solution : vous jouez les deux couleurs.
drill-unlisted = Ce coup n’est pas dans la solution.
drill-solution = Voir toutes les variantes
drill-line-right = Fait partie d’une solution
drill-line-other = Ne fait pas partie d’une solution
drill-no-verdict = Le fichier ne dit pas quelle variante est correcte : la première sert de solution.
drill-contradiction = Le fichier dit un même coup correct et incorrect : le verdict peut donc être faux.
drill-left-out = Une variante du fichier s’arrête là où une couleur joue deux fois ou des pierres sont ajoutées.

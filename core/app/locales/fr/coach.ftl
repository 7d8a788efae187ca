action-hint = Indice
action-estimate = Estimation
action-review = Analyser
action-again = Recommencer
action-skip = Sauter
action-open-set = Ouvrir une série de problèmes
action-stop = Arrêter
action-go-on = Continuer
action-mistakes = Erreurs
action-try = Réessayer
action-line = Bonne suite
action-keep = Garder comme problème

advice-looking = Examen de la position…
advice-hint = Indice : jouez en { $point }, le point vert.
advice-hint-pass = Indice : il ne reste rien, passez.
advice-even = La partie est à peu près équilibrée.
advice-lead = { $color } mène d’environ { $points }.
advice-atari = { $count ->
    [one] La pierre marquée est en atari.
   *[other] Les { $count } pierres marquées sont en atari.
}
advice-self-atari = { $point } serait en atari. Jouer quand même ?
advice-too-early = Une grande partie du goban reste ouverte.
advice-pass-anyway = Pour confirmer, passez de nouveau.

review-progress = Analyse… { $percent } %
review-stopped = Analyse arrêtée à { $percent } %.
review-graph = Courbe de l’avance : celle de Noir au-dessus de la ligne, celle de Blanc au-dessous.
review-heading = Les coups les plus coûteux
review-own-heading = Vos coups les plus coûteux
review-clean = Aucun coup n’a coûté cher. Bien joué.
review-explore = À n’importe quel coup, jouez sur le goban pour essayer autre chose.
review-loss = { $points ->
    [one] Coup { $number } ({ $move }) : { $color } perd environ { $points } point
   *[other] Coup { $number } ({ $move }) : { $color } perd environ { $points } points
}
review-pass = passe
review-better = Mieux valait jouer en { $point }.
review-better-pass = Mieux valait passer.
review-mistake-title = Erreur { $number } sur { $total }
review-kept = Vous la retrouverez dans « Problèmes ».
title-variation = Variante
variation-start = Essayez un coup pour { $color }.
variation-both = Ici, vous jouez les deux couleurs.
variation-best = Dernier coup : le meilleur.
variation-good = Dernier coup : proche du meilleur.
variation-loss = { $points ->
    [one] Dernier coup : environ { $points } point perdu.
   *[other] Dernier coup : environ { $points } points perdus.
}

reason-passed = Il restait encore quelque chose à jouer.
reason-atari = { $count ->
    [one] Ce coup a laissé la pierre { $point } en atari.
   *[other] Ce coup a laissé { $count } pierres en atari, en { $point }.
}
reason-missed-capture = { $count ->
    [one] Il était possible de capturer la pierre en { $point }.
   *[other] Il était possible de capturer { $count } pierres, en { $point }.
}
reason-lost-group = { $count ->
    [one] La pierre en { $point } pouvait être sauvée ; elle va maintenant probablement mourir.
   *[other] { $count } pierres pouvaient être sauvées ; elles vont maintenant probablement mourir. L’une d’elles est en { $point }.
}
reason-spared-group = { $count ->
    [one] La pierre adverse en { $point } pouvait être prise ; elle va maintenant probablement vivre.
   *[other] { $count } pierres adverses pouvaient être prises ; elles vont maintenant probablement vivre. L’une d’elles est en { $point }.
}
reason-doomed = Cette pierre sera probablement capturée.
reason-needless = Cette zone était déjà sûre : le coup a peu rapporté.
reason-forestalled = Ce coup a laissé la zone clé à l’adversaire, qui peut maintenant jouer en { $point }.
reason-ground = Ce coup cède du terrain autour de { $point }.
reason-edge = Une pierre isolée sur la première ligne n’entoure presque rien.
reason-elsewhere = Il y avait plus gros à jouer ailleurs.
reason-nearby = La bonne zone, mais pas le meilleur point.
reason-should-pass = Il n’y avait plus rien à gagner.

spoken-target = marqué
spoken-hint = suggéré
spoken-mistake = l’erreur
spoken-number = coup { $number } de la variante
spoken-likely = comptera probablement pour { $color }

title-habits = Vos habitudes
habits-none = Aucune habitude ne ressort encore. Analysez quelques-unes de vos parties, et les erreurs qui reviennent seront nommées ici.

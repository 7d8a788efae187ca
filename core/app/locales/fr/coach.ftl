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
review-best = Coup { $number } ({ $move }) : { $color } joue le meilleur coup
review-good = Coup { $number } ({ $move }) : { $color } joue un bon coup
status-best-move = { $color } { $move } : le meilleur coup
status-good-move = { $color } { $move } : un bon coup
status-costly-move = { $points ->
    [one] { $color } { $move } : { $points } point perdu
   *[other] { $color } { $move } : { $points } points perdus
}
review-best-was = Meilleur : { $move }
review-punished = Il punit l’erreur précédente.
review-rough = Aucun réseau de neurones n’est utilisé : cette analyse est donc grossière.
review-lost-large = Le grand réseau de neurones n’a pas pu servir : cette analyse est donc moins précise.
review-unfinished = L’analyse n’est pas terminée : ces chiffres peuvent changer.
review-none-listed = Aucun coup n’a coûté autant.
review-keeping = Recherche d’autres bons coups…
title-summary = Bilan
review-losses = Points perdus
review-good-moves = Bons coups
review-side = Erreurs de
review-both = Les deux
review-least = Lesquelles, en points perdus
review-worst = Pires
stage-opening = Ouverture
stage-middle-game = Milieu de partie
stage-endgame = Fin de partie
kept-stone = { $points ->
    [one] Dans la partie, { $color } a joué sur la croix et perdu environ { $points } point. Trouvez mieux.
   *[other] Dans la partie, { $color } a joué sur la croix et perdu environ { $points } points. Trouvez mieux.
}
kept-pass = Dans la partie, { $color } a passé ici. Trouvez mieux.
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
reason-laddered = Les pierres en { $point } sont prises en shicho : fuir ne fait que perdre davantage.
reason-broken-ladder = Le shicho contre { $point } ne marche pas : l’adversaire s’échappe.
reason-cut = Ce coup laisse l’adversaire couper en { $point }.
reason-race = Le groupe en { $point } perd maintenant le semeai d’une liberté.
reason-weak-group = Ce coup laisse faible le groupe en { $point }.
reason-missed-attack = Ce coup manque une attaque sur le groupe adverse en { $point }.
reason-small = C’était un petit coup, alors qu’un gros attendait en { $point }.
reason-doomed = Cette pierre sera probablement capturée.
reason-needless = Cette zone était déjà sûre : le coup a peu rapporté.
reason-forestalled = Ce coup a laissé le point clé à l’adversaire.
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
habits-cost = Dans { $count } parties sur { $total }, pour environ { $points } points en tout.
habits-keeping = Ajout de ces positions à vos problèmes du jour : { $done } sur { $total }…
habits-kept = Ces positions sont gardées et reviendront dans vos problèmes du jour.
habits-whose = Vos dix dernières parties analysées comptent : celles contre l’ordinateur, et celles où un joueur porte votre nom.
habit-weak-group = Un groupe faible délaissé
cure-weak-group = Avant de jouer ailleurs, vérifiez que chacun de vos groupes est en sécurité.
habit-atari = Des pierres laissées en atari
cure-atari = Après chaque coup adverse, comptez les libertés des pierres qu’il touche.
habit-cut = Une coupe permise
cure-cut = Repérez vos points de coupe et lisez ce qui arrive si l’adversaire y joue.
habit-ladder = Un shicho mal lu
cure-ladder = Lisez un shicho jusqu’au bout avant de le jouer.
habit-race = Un semeai perdu
cure-race = Comptez les libertés des deux camps et prenez d’abord celles de l’extérieur.
habit-missed-chance = Une attaque manquée
cure-missed-chance = Cherchez les pierres adverses qui manquent de libertés ou d’yeux.
habit-small-move = Un petit coup quand un gros attend
cure-small-move = Regardez tout le goban avant de répondre.
habit-overplay = Une pierre qui ne peut pas vivre
cure-overplay = Avant de poser une pierre, demandez-vous comment elle vivra ou se connectera.
habit-early-pass = Passer trop tôt
cure-early-pass = Vérifiez chaque frontière avant de passer.

join-facts = { " · " }
join-items = { ", " }
join-sentences = { " " }

color-black = Noir
color-white = Blanc
board-size = { $width }×{ $height }

player-you = Vous
player-computer = Ordinateur ({ $level })
player-pairing = { $black } contre { $white }
player-to-move = Au trait
player-komi = komi { $komi }
terms-handicap = handicap { $count }
terms-rules = Règle : { $rules }
player-captures = { $count ->
    [one] { $count } prise
   *[other] { $count } prises
}

title-move = Coup { $number }
title-scoring = Décompte
title-finished = Partie terminée
title-replay = Coup { $number } sur { $total }

action-pass = Passer
action-undo = Défaire
action-redo = Rétablir
action-reset-marks = Rétablir les marques proposées
action-resign = Abandonner
action-resume = Reprendre
action-accept = Accepter
action-retry = Réessayer
action-play-again = Rejouer
action-replay = Revoir
action-share = Partager
action-previous = Précédent
action-next = Suivant

status-your-turn = À vous de jouer.
status-to-play = À { $name } de jouer.
status-thinking = L’ordinateur réfléchit…
status-tap-again = Touchez encore pour jouer en { $point }.
status-lift = Levez le doigt pour jouer en { $point }.
status-tap-again-here = Touchez encore pour poser la pierre.
status-lift-here = Levez le doigt pour poser la pierre.
status-place-stones = { $count ->
    [one] Noir pose encore 1 pierre de handicap.
   *[other] Noir pose { $count } pierres de handicap.
}
status-capture-go = La première prise gagne.
status-passed = { $color } a passé.
status-pass-to-end = Passez aussi s’il ne reste rien.
status-resumed = La partie reprend.
status-stalled = L’ordinateur s’est arrêté.
status-finding-dead = Recherche des pierres mortes…
status-lead = { $color } mène de { $points }.
status-lead-named = { $name } ({ $color }) mène de { $points }.
status-lead-you = Vous menez de { $points }.
status-lead-computer = L’ordinateur mène de { $points }.
status-level = Les scores sont à égalité.
status-mark-dead = Touchez un groupe : mort ou vivant.
status-all-alive = Avec cette règle, toute pierre est en vie.
status-open-borders = Les frontières marquées × sont ouvertes.
status-after-win = Bien joué !
status-after-loss = L’analyse montre le tournant.
status-after-auto = Auto joue désormais à environ { $rank }.
status-after-game = Merci pour la partie.

dispute-title = L’ordinateur conteste
dispute-text = Il n’accepte pas ces marques, la partie reprend donc. Capturez les pierres que vous jugez mortes, ou passez de nouveau.

refusal-occupied = Il y a déjà une pierre ici.
refusal-suicide = Suicide : la pierre serait sans liberté.
refusal-ko = Ko : jouez ailleurs avant de reprendre.
refusal-superko = Cela répéterait une position antérieure.
refusal-not-your-turn = C’est à l’ordinateur de jouer.

ask-resign-title = Abandonner la partie ?
ask-resign-computer = L’ordinateur gagne cette partie.
ask-resign-person = { $loser } abandonne, et { $winner } gagne.

result-draw = La partie est nulle
result-resignation = { $who ->
    [person] Vous avez gagné par abandon
    [computer] L’ordinateur a gagné par abandon
   *[named] { $name } a gagné par abandon
}
result-void = La partie a été annulée
result-time = { $who ->
    [person] Vous avez gagné au temps
   *[named] { $name } a gagné au temps
}
result-time-lost = Votre temps est écoulé
result-capture = { $name } a capturé en premier et gagne
result-forfeit = { $who ->
    [person] Vous avez gagné : l’adversaire a quitté le jeu
   *[named] { $name } a gagné : l’adversaire a quitté le jeu
}
result-margin = { $who ->
    [person] Vous avez gagné
    [computer] L’ordinateur a gagné
   *[named] { $name } a gagné
} de { $points ->
    [1] 1 point
    [one] { $points } point
   *[other] { $points } points
}

table-chinese = { $decides ->
    [yes] Décompte chinois (décide de la partie)
   *[no] Décompte chinois
}
table-japanese = { $decides ->
    [yes] Décompte japonais (décide de la partie)
   *[no] Décompte japonais
}
table-stones = Pierres
table-prisoners = Prisonniers
table-pass-stones = Pierres de passe
table-area = Territoire
table-komi = Komi
table-handicap = Handicap
table-total = Total
table-ahead = Avance
table-nothing = –

shape-heading = Formes
shape-alive = vivant
shape-unconditionally-alive = inconditionnellement vivant
shape-dead = mort
shape-seki = en seki
shape-line = { $color }, { $status } : { $count ->
    [one] { $count } pierre
   *[other] { $count } pierres
} ({ $points })
shape-open-borders = { $count ->
    [one] { $count } point ne compte
   *[other] { $count } points ne comptent
} pour personne, car une frontière n’est pas fermée. Reprenez la partie pour la fermer, ou marquez les pierres mortes à l’intérieur.

replay-slider = Coup
replay-result = Résultat : { $result }
replay-warnings = Corrections apportées à ce kifu

spoken-board = Goban, { $size }
spoken-black = noir
spoken-white = blanc
spoken-empty = vide
spoken-liberties = { $count ->
    [one] en atari
   *[other] { $count } libertés
}
spoken-last-move = dernier coup
spoken-ko = ko
spoken-ghost = choisi
spoken-open-border = frontière ouverte
spoken-owner = compte pour { $color }

spoken-move = { $count ->
    [0] { $color } a joué en { $point }.
    [one] { $color } a joué en { $point } et capturé { $count } pierre.
   *[other] { $color } a joué en { $point } et capturé { $count } pierres.
}
spoken-suicide = { $color } a joué en { $point } et sacrifié { $count } pierres.
spoken-undone = Coup repris.
spoken-now-dead = Le groupe en { $point } est marqué comme mort.
spoken-now-alive = Le groupe en { $point } est marqué comme vivant.

title-clock = Pendule
new-pace = Rythme
time-absolute = Absolu
time-fischer = Fischer
time-canadian = Canadien
time-quick = Rapide
time-club = Club
time-long = Long
time-custom = Autre
time-main = Temps principal
time-increment = Ajout par coup
time-period = Période
time-periods = Périodes
time-stones = Coups par période
time-minutes = { $count } min
time-seconds = { $count } s
time-absolute-terms = { $main } chacun, sans plus
time-fischer-terms = { $main } + { $extra } par coup
time-byo-yomi-terms = { $main }, puis { $count } × { $extra }
time-canadian-terms = { $main }, puis { $extra } pour { $count ->
    [one] chaque coup
   *[other] { $count } coups
}
time-in-stones = { $large }:{ $small } /{ $count }
time-periods-left = { $count ->
    [one] Dernière période
   *[other] Encore { $count } périodes
}
time-stones-due = { $count ->
    [one] Encore 1 coup
   *[other] Encore { $count } coups
}

action-pause = Pause
action-unpause = Reprendre
status-paused = La pendule est en pause.
status-clock-waits = La pendule part après un coup chacun.

board-clock-note = Pour une partie sur un vrai goban. Posez le téléphone entre vous, et touchez votre moitié après chaque coup.
action-set-clock = Régler
board-clock-start = Touchez pour lancer l’autre
board-clock-press = Touchez après votre coup
board-clock-paused = En pause
board-clock-lost = Temps écoulé
board-clock-won = Gagné au temps
action-reset = Remettre à zéro
ask-reset-clock-title = Remettre la pendule à zéro ?

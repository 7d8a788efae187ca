title-clock = Reloj de juego
new-pace = Ritmo
time-absolute = Absoluto
time-fischer = Fischer
time-canadian = Canadiense
time-quick = Rápido
time-club = Club
time-long = Largo
time-custom = A medida
time-main = Tiempo inicial
time-increment = Extra por jugada
time-period = Periodo
time-periods = Periodos
time-stones = Jugadas por periodo
time-minutes = { $count } min
time-seconds = { $count } s
time-absolute-terms = { $main } por jugador, sin más
time-fischer-terms = { $main } + { $extra } por jugada
time-byo-yomi-terms = { $main }, luego { $count } × { $extra }
time-canadian-terms = { $main }, luego { $extra } por cada { $count ->
    [one] jugada
   *[other] { $count } jugadas
}
time-in-stones = { $large }:{ $small } /{ $count }
time-periods-left = { $count ->
    [one] Último periodo
   *[other] Quedan { $count } periodos
}
time-stones-due = { $count ->
    [one] Falta 1 jugada
   *[other] Faltan { $count } jugadas
}

action-pause = Pausa
action-unpause = Seguir
status-paused = El reloj está en pausa.
status-clock-waits = El reloj arranca cuando ambos juegan.

board-clock-note = Para jugar en un tablero real. Poned el teléfono entre los dos y tocad vuestra mitad tras cada jugada.
action-set-clock = Poner el reloj
board-clock-start = Toca para que corra el rival
board-clock-press = Toca tras tu jugada
board-clock-paused = En pausa
board-clock-lost = Sin tiempo
board-clock-won = Gana por tiempo
action-reset = Reiniciar
ask-reset-clock-title = ¿Reiniciar el reloj?
